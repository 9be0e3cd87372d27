// The evenings in the browser's storage. Each has a key of its own, so that a write to one cannot harm another.
import { store, stored, storedNames } from "../model/storage.js";
import { asEvening, freshId, type Evening } from "./evening.js";

const START = "sheet/";

/** The evening that is stored under `id`, unless it is damaged or comes from a newer release. */
export function shelved(id: string): Evening | undefined {
  const evening = asEvening(stored(START + id));
  return typeof evening === "object" && evening.id === id ? evening : undefined;
}

/** The stored evenings, latest first, and how many more cannot be read. */
export function allShelved(): { evenings: Evening[]; unreadable: number } {
  const names = storedNames(START);
  const evenings = names.flatMap((name) => shelved(name.slice(START.length)) ?? []);
  return { evenings: evenings.sort((a, b) => b.started - a.started), unreadable: names.length - evenings.length };
}

/** The evening with other games. One that this browser does not hold becomes a copy, so that two keepers never clash. */
export const revised = (evening: Evening, games: Evening["games"]): Evening => ({
  ...evening,
  id: shelved(evening.id) ? evening.id : freshId(),
  revision: evening.revision + 1,
  games,
});

/** False if the browser refuses. */
export const shelve = (evening: Evening): boolean => store(START + evening.id, evening);

export const unshelve = ({ id }: Evening): boolean => store(START + id, undefined);
