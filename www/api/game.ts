// A table or match is plain data: its setup and its log. The wasm's copy is a cache, which is rebuilt from those.
import { ask } from "./engine.js";
import { anySeed } from "./seed.js";
import { newStamp, slotsOf, type GameKind } from "./slots.js";
import { askAbout, send, snapshot } from "./tape.js";
import type { ErrorCode } from "./types.js";

/** The exports that read a slot, and those that change it. */
type Question =
  | `table${"Result" | "Actions" | "Events" | "View"}`
  | `match${"State" | "History" | "Standings" | "Table" | "Dealt" | "Ledger" | "Recordable"}`;
type Move = "tablePlay" | `match${"Record" | "Undo" | "Splice"}` | `${GameKind}Replay`;

/** Throws the error of a table or match that cannot do what is asked of it. */
export const refuseWith = (code: ErrorCode): never => askAbout<never>(code, (wasm) => wasm.refuse());

export class Game<Setup, Entry> {
  readonly setup: Setup & { seed: number };
  readonly log: Entry[] = [];
  /**
   * Names the present state, and changes with every move. So a copy shares a slot with its original only until either
   * moves. It is not `#private`, which fails behind the proxies that Vue and MobX wrap objects in.
   */
  private stamp = newStamp();

  constructor(
    private readonly kind: GameKind,
    input: Setup,
  ) {
    const fallbackSeed = anySeed();
    send(input);
    const slots = slotsOf(kind);
    const slot = slots.spare;
    const seed = ask<number>((wasm) => wasm[`${kind}Open`](slot, fallbackSeed));
    slots.note(this.stamp, slot);
    this.setup = { ...snapshot(input), seed };
  }

  call<Result>(name: Question, input?: unknown): Result {
    const slot = this.slotFor(input);
    return ask((wasm) => wasm[name](slot));
  }

  /** Makes a move, and has `log` write it down. Until both are done no stamp leads to the slot, whatever is thrown. */
  move<Result>(name: Move, input: unknown, log: (result: Result) => void): Result {
    if (Object.isFrozen(this) || !Object.isExtensible(this.log)) refuseWith("frozen");
    const [slot, slots, stamp] = [this.slotFor(input), slotsOf(this.kind), newStamp()];
    slots.forget(this.stamp);
    let result: Result;
    try {
      result = ask((wasm) => wasm[name](slot));
    } catch (error) {
      // A refused move changes nothing, and after any other error these slots are no longer the engine's.
      slots.note(this.stamp, slot);
      throw error;
    }
    this.stamp = stamp;
    log(result);
    slots.note(stamp, slot);
    return result;
  }

  /** Goes on with the entries of a saved log. */
  resume(log: readonly Entry[]): void {
    for (const entry of log) this.move(`${this.kind}Replay`, entry, () => this.log.push(snapshot(entry)));
  }

  /** The slot that holds this game, once `input` is on the tape. */
  private slotFor(input: unknown): number {
    const slot = slotsOf(this.kind).find(this.stamp) ?? this.rebuild();
    send(input);
    // A getter of the input may have used the package, and so taken the slot.
    return slotsOf(this.kind).find(this.stamp) === slot ? slot : this.slotFor(snapshot(input));
  }

  private rebuild(): number {
    const { kind, setup, log } = this;
    const slots = slotsOf(kind);
    const slot = slots.spare;
    askAbout(setup, (wasm) => wasm[`${kind}Open`](slot, 0));
    for (const entry of log) askAbout(entry, (wasm) => wasm[`${kind}Replay`](slot));
    slots.makeRoom();
    slots.note(this.stamp, slot);
    return slot;
  }
}
