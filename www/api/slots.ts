// The wasm keeps only the tables and matches that were played last, so that nobody has to free one.
import { engine } from "./engine.js";
import type { Engine } from "./instance.js";
import { anySeed } from "./seed.js";

export type GameKind = "table" | "match";

const FEWEST = 64;
const MOST = 8192;

let lastStamp: number | undefined;

/** A name for one state of one game. Stamps start anywhere, so that two copies of the package share none. */
export function newStamp(): number {
  return (lastStamp = (lastStamp ?? Math.floor(anySeed() / 2)) + 1);
}

/** Which game state each slot of one wasm instance holds. States are known by stamp, so no caller's object is kept. */
class Slots {
  /** The state that was played longest ago comes first. */
  private readonly byStamp = new Map<number, number>();
  private capacity = FEWEST;
  private made = 1;
  /** A slot that holds nobody's state, for the next game to be built in. */
  spare = 0;

  constructor(readonly wasm: Engine) {}

  find(stamp: number): number | undefined {
    return this.byStamp.get(stamp);
  }

  forget(stamp: number): void {
    this.byStamp.delete(stamp);
  }

  note(stamp: number, slot: number): void {
    if (slot === this.spare) this.spare = this.byStamp.size < this.capacity ? this.made++ : this.evict();
    this.byStamp.set(stamp, slot);
  }

  /** Called when a game had to be rebuilt, which shows that more games are in use than there are slots. */
  makeRoom(): void {
    this.capacity = Math.min(this.capacity + 1, MOST);
  }

  private evict(): number {
    const [stamp, slot] = this.byStamp.entries().next().value as [number, number];
    this.byStamp.delete(stamp);
    return slot;
  }
}

const known: Partial<Record<GameKind, Slots>> = {};

export function slotsOf(kind: GameKind): Slots {
  const [wasm, slots] = [engine(), known[kind]];
  return slots?.wasm === wasm ? slots : (known[kind] = new Slots(wasm));
}
