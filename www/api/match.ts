import { ask } from "./error.js";
import { Game } from "./game.js";
import { ruleset } from "./hands.js";
import type { HandRecord, MatchInput, TableInput } from "./inputs.js";
import { seal, unseal, type Envelope } from "./save.js";
import { Table, type SavedTable } from "./table.js";
import { send, snapshot } from "./tape.js";
import type { ErrorCode, MatchState, PresetId, RecordedHand, Standing } from "./types.js";

const FORMAT = "mahjong-rules/match";

/** A match as it is stored, with the hand in play if there is one. */
export interface SavedMatch extends Envelope<typeof FORMAT> {
  setup: MatchInput;
  records: HandRecord[];
  table?: SavedTable;
}

/** A record whose payments are known needs only the seats of its wins. */
function kept(record: HandRecord): HandRecord {
  const copy = snapshot(record);
  return copy.changes && copy.wins ? { ...copy, wins: copy.wins.map(({ seat }) => ({ seat })) } : copy;
}

/** The entry that each table was last recorded as, by which a second recording shows. */
const entries = /* @__PURE__ */ new WeakMap<Table, HandRecord>();

const refuseTable = (code: ErrorCode): never => ask<never>(send(code).refuseTable);

/** A table's result, if the match can take it. */
function resultFor(match: Game<MatchInput, HandRecord>, table: Table): HandRecord {
  const [own, expected, entry] = [table.toJSON().setup.rules, match.setup.rules, entries.get(table)];
  if (own !== expected && ruleset({ rules: own }).id !== ruleset({ rules: expected }).id) refuseTable("other-preset");
  if (entry && match.log.includes(entry)) refuseTable("already-recorded");
  return table.result ?? refuseTable("not-over");
}

/** A game of several hands, played at its own tables or with real tiles. */
export class Match<P extends PresetId = PresetId> {
  private readonly game: Game<MatchInput, HandRecord>;
  private inPlay: Table | undefined;

  constructor(input: MatchInput<P>) {
    this.game = new Game("match", input);
  }

  /** Resumes a match from `JSON.stringify(match)`, or from the value of that text. */
  static fromJSON(save: SavedMatch | string): Match {
    return unseal(FORMAT, save, ({ setup, records, table }: SavedMatch) => {
      const match = new Match(setup);
      match.game.resume(records);
      match.inPlay = table && Table.fromJSON(table);
      return match;
    });
  }

  /** The seed of all its walls. */
  get seed(): number {
    return this.game.setup.seed;
  }

  /** Who deals, who sits where, the counters and the scores. */
  get state(): MatchState {
    return this.game.call("matchState");
  }

  /** Whether the match has ended. */
  get over(): boolean {
    return this.state.over;
  }

  /** The hands recorded, in order. */
  get history(): RecordedHand[] {
    return this.game.call("matchHistory");
  }

  /** The players, best first, as they would be placed if the match ended now. */
  standings(): Standing[] {
    return this.game.call("matchStandings");
  }

  /** The table of the coming hand: the same one until a hand is recorded or undone. */
  table(): Table {
    return (this.inPlay ??= new Table(this.game.call<TableInput>("matchTable")));
  }

  /** Pays a hand and moves on to the next. It takes a finished table, or what happened with real tiles. */
  record(hand: HandRecord | Table): RecordedHand {
    const record = hand instanceof Table ? resultFor(this.game, hand) : hand;
    const recorded = this.game.call<RecordedHand>("matchRecord", record);
    const entry = kept(record);
    this.game.log.push(entry);
    if (hand instanceof Table) entries.set(hand, entry);
    this.inPlay = undefined;
    return recorded;
  }

  /** Takes the last hand off the sheet, and gives it. */
  undo(): RecordedHand {
    const undone = this.game.call<RecordedHand>("matchUndo");
    this.game.log.pop();
    this.inPlay = undefined;
    return undone;
  }

  toJSON(): SavedMatch {
    return seal(FORMAT, snapshot({ setup: this.game.setup, records: this.game.log, table: this.inPlay?.toJSON() }));
  }
}
