// The wasm keeps only the tables and matches that were opened last, so that nobody has to free one.
import { engine } from "./engine.js";
import { ask } from "./error.js";
import { send, snapshot } from "./tape.js";

const SLOTS = 64;

type Kind = "table" | "match";

/** The exports that work on a slot. */
type Export = `table${"Result" | "Actions" | "Events" | "View" | "Play"}` | `match${"State" | "History" | "Standings" | "Table" | "Record" | "Undo"}`;

/** A claim on a slot, which lapses when the slot is lent again. It is all that the slots hold of their borrowers. */
interface Lease {
  readonly slot: number;
  held: boolean;
}

const leases: Record<Kind, Lease[]> = { table: [], match: [] };
const lent: Record<Kind, number> = { table: 0, match: 0 };

function lend(kind: Kind): Lease {
  const slot = lent[kind]++ % SLOTS;
  const earlier = leases[kind][slot];
  if (earlier) earlier.held = false;
  return (leases[kind][slot] = { slot, held: true });
}

export function anySeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

/** A table or match: its setup and its log, from which it is rebuilt whenever its slot has gone to another. */
export class Game<Setup, Entry> {
  readonly setup: Setup & { seed: number };
  readonly log: Entry[] = [];
  // Not `#private`, which fails behind the proxies that Vue and MobX wrap objects in.
  private lease: Lease;

  constructor(
    private readonly kind: Kind,
    input: Setup,
  ) {
    const wasm = send(input);
    const { slot } = (this.lease = lend(kind));
    const seed = ask<number>(() => wasm[`${kind}Open`](slot, anySeed()));
    this.setup = { ...snapshot(input), seed };
  }

  call<Result>(name: Export, input?: unknown): Result {
    if (!this.lease.held) this.rebuild();
    send(input);
    // A getter of the input may have opened other games, and so taken the slot.
    return this.lease.held ? ask(() => engine()[name](this.lease.slot)) : this.call(name, snapshot(input));
  }

  /** Goes on with the entries of a saved log. */
  resume(log: readonly Entry[]): void {
    for (const entry of log) {
      ask(() => this.replay(entry));
      this.log.push(snapshot(entry));
    }
  }

  private rebuild(): void {
    this.lease = lend(this.kind);
    send(this.setup)[`${this.kind}Open`](this.lease.slot, 0);
    for (const entry of this.log) this.replay(entry);
  }

  private replay(entry: Entry): void {
    send(entry)[this.kind === "table" ? "tableReplay" : "matchRecord"](this.lease.slot);
  }
}
