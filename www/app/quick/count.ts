// The quick form's state: a link's parameters on one side, an input of `price` on the other.
import {
  MahjongError,
  price,
  type Fever,
  type PriceField,
  type PriceFieldId,
  type PriceInput,
  type Ruleset,
  type Seat,
} from "../../api/index.js";
import { attempt } from "../model/attempt.js";
import { rulesOf, type Rules } from "../model/input.js";
import { dealtInBy } from "../model/sides.js";

type Params = Record<string, string>;

export type Changes = Record<string, string | number | boolean | undefined>;

type BySeat = Partial<Record<Seat, number>>;

/** A number from a link, or the field's first value if it is none that the field takes. */
function numberIn({ min = 0, max = Infinity, initial = min }: PriceField, text: string | undefined): number {
  const value = text ? Number(text) : initial;
  return value >= min && value <= max ? value : initial;
}

function bySeat(field: PriceField, seats: Seat[], params: Params): BySeat {
  return Object.fromEntries(seats.map((seat) => [seat, numberIn(field, params[`${field.id}-${seat}`])]));
}

/**
 * Makes a fever's counts include its first win, which `first` dealt in, or which was self-drawn if there is no
 * `first`.
 */
function withFirstWin({ tsumo, dealIns }: { tsumo: number; dealIns: BySeat }, first: Seat | undefined): Fever {
  return first ? { tsumo, dealIns: { ...dealIns, [first]: dealIns[first] || 1 } } : { tsumo: tsumo || 1, dealIns };
}

/** The lowest value of a number field. Each chosen field that it `includes` counts for one. */
export const leastOf = (
  { min = 0, includes = [] }: PriceField,
  chosen: Partial<Record<PriceFieldId, unknown>>,
): number => Math.max(min, includes.filter((id) => chosen[id]).length);

function valueOf(
  field: PriceField,
  { seats }: Ruleset,
  opponents: Seat[],
  first: Seat | undefined,
  params: Params,
): unknown {
  const text = params[field.id];
  switch (field.id) {
    case "way":
    case "pattern":
      return field.choices?.find((choice) => choice === text);
    case "liable":
      return opponents.find((seat) => seat === text);
    case "hard":
      return text === "true";
    case "bare":
      return text === undefined ? undefined : opponents.filter((seat) => text.includes(seat));
    case "fan":
      return bySeat(field, seats, params);
    case "fever": {
      const fever = { tsumo: numberIn(field, params["fever-tsumo"]), dealIns: bySeat(field, opponents, params) };
      return [fever.tsumo, ...Object.values(fever.dealIns)].some(Boolean) ? withFirstWin(fever, first) : undefined;
    }
    default:
      return numberIn(field, text);
  }
}

/** Whatever these rules do not read is passed over, so the form survives a change of rules. */
export function countOf(rules: Rules, ruleset: Ruleset, params: Params): PriceInput & { seat: Seat } {
  const seat = ruleset.seats.find((known) => known === params.seat) ?? "south";
  const opponents = ruleset.seats.filter((other) => other !== seat);
  const parties = {
    seat,
    by: params.by === "tsumo" ? "tsumo" : "ron",
    from: opponents.find((other) => other === params.from),
  } as const;
  const first = dealtInBy(ruleset, parties);
  const values: Partial<Record<PriceFieldId, unknown>> = Object.fromEntries(
    ruleset.priceFields.map((field) => [field.id, valueOf(field, ruleset, opponents, first, params)]),
  );
  for (const field of ruleset.priceFields)
    if (field.includes?.length) values[field.id] = Math.max(Number(values[field.id]), leastOf(field, values));
  const counted = values.yakuman ? { han: undefined, fu: undefined } : { yakuman: undefined };
  return { ...rulesOf(rules), ...parties, ...(values as object), ...counted };
}

function merged(params: Params, changes: Changes): Params {
  return Object.fromEntries(
    Object.entries({ ...params, ...changes }).flatMap(([name, value]) =>
      value === undefined || value === "" ? [] : [[name, String(value)]],
    ),
  );
}

/** Raises or lowers a number field when a choice that it `includes` is made or taken back. */
function recounted(rules: Rules, ruleset: Ruleset, before: Params, after: Params): Params {
  const [was, now] = [countOf(rules, ruleset, before), countOf(rules, ruleset, after)];
  const following = ruleset.priceFields.filter(
    ({ id, includes }) => includes?.length && after[id] !== undefined && after[id] === before[id],
  );
  return merged(
    after,
    Object.fromEntries(
      following.map((field) => [
        field.id,
        Math.min(field.max ?? Infinity, Number(was[field.id]) - leastOf(field, was) + leastOf(field, now)),
      ]),
    ),
  );
}

/** Applies a change. If a choice then clashes with ron or tsumo, the one just tapped stays and the other gives way. */
export function edited(rules: Rules, ruleset: Ruleset, params: Params, changes: Changes): Params {
  const next = merged(params, changes);
  const refusal = attempt(() => price(countOf(rules, ruleset, next)));
  const givesWay =
    refusal instanceof MahjongError && (refusal.code === "flag-needs-ron" || refusal.code === "flag-needs-tsumo");
  const agreed = givesWay
    ? merged(next, changes.by ? { [refusal.field]: undefined } : { by: next.by === "tsumo" ? "ron" : "tsumo" })
    : next;
  return recounted(rules, ruleset, params, agreed);
}
