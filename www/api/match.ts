import { shareAcrossCopies } from "./brand.js";
import { Game, refuseWith } from "./game.js";
import { ruleset } from "./hands.js";
import type { HandRecord, MatchInput, TableInput } from "./inputs.js";
import { playedOnFrom, withNotationOf1 } from "./migrations.js";
import { checkParts, seal, unseal, type Envelope } from "./save.js";
import { isObject } from "./settings.js";
import { Table, type SavedTable } from "./table.js";
import { snapshot } from "./tape.js";
import type { MatchState, PresetId, RecordedHand, Standing } from "./types.js";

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

type Sheet = Game<MatchInput, HandRecord>;

/** What a match needs of a table, which may come from another copy of the package. */
type PlayedTable = Pick<Table, "seed" | "result" | "toJSON">;

/** The entry that each table was last recorded as. */
const entries = /* @__PURE__ */ new WeakMap<PlayedTable, HandRecord>();

function hasPresetOf(match: Sheet, table: PlayedTable): boolean {
  const [own, expected] = [table.toJSON().setup.rules, match.setup.rules];
  return own === expected || ruleset({ rules: own }).id === ruleset({ rules: expected }).id;
}

/** Whether `value` has all that `part` has, whatever the order of their fields. */
function holds(value: unknown, part: unknown): boolean {
  if (!isObject(value) || !isObject(part)) return value === part;
  return value.length === part.length && Object.entries(part).every(([name, each]) => holds(value[name], each));
}

/**
 * A table that the match dealt is known by its seed, and so is any copy: it is on the sheet once its own result has been
 * recorded since. Any other is known only as an object, since a program may deal one wall again and again.
 */
function isRecorded(match: Sheet, table: PlayedTable, result: HandRecord): boolean {
  const entry = entries.get(table);
  if (entry && match.log.includes(entry)) return true;
  if (table.toJSON().setup.deal) return false;
  const [dealtAs, own] = [match.call<number | undefined>("matchDealt", table.seed), kept(result)];
  return dealtAs !== undefined && match.log.slice(dealtAs).some((later) => holds(later, own));
}

/** A table's result, if the match can take it. */
function resultFor(match: Sheet, table: PlayedTable): HandRecord {
  if (!hasPresetOf(match, table)) refuseWith("other-preset");
  const result = table.result ?? refuseWith("not-over");
  return isRecorded(match, table, result) ? refuseWith("already-recorded") : result;
}

const isTable = (hand: HandRecord | PlayedTable): hand is PlayedTable => hand instanceof Table;

/** A game of several hands, played at its own tables or with real tiles. */
export class Match<P extends PresetId = PresetId> {
  /** @internal */
  static readonly brand = /* @__PURE__ */ shareAcrossCopies(this, "Match");
  private readonly game: Game<MatchInput, HandRecord>;
  private readonly inPlay: { table?: Table | undefined } = {};

  constructor(input: MatchInput<P>) {
    this.game = new Game("match", input);
  }

  /** Resumes a match from `JSON.stringify(match)`, or from the value of that text. */
  static fromJSON(save: SavedMatch | string): Match {
    return unseal<SavedMatch, Match>(FORMAT, save, {
      resume({ setup, records, table }) {
        checkParts(setup, records);
        const match = new Match(setup);
        match.game.resume(records);
        if (table === undefined) return match;
        match.inPlay.table = Table.fromJSON(table);
        return hasPresetOf(match.game, match.inPlay.table) && !match.over ? match : refuseWith("damaged-save");
      },
      fromVersion1(content) {
        const records = withNotationOf1(content.records);
        return [records, playedOnFrom(records, content.table !== undefined)].map((each) => ({
          ...content,
          records: each,
        }));
      },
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
    if (!this.inPlay.table && !Object.isExtensible(this.inPlay)) refuseWith("frozen");
    return (this.inPlay.table ??= new Table(this.game.call<TableInput>("matchTable")));
  }

  /** Pays a hand and moves on to the next. It takes a finished table, or what happened with real tiles. */
  record(hand: HandRecord | PlayedTable): RecordedHand {
    const record = isTable(hand) ? resultFor(this.game, hand) : hand;
    return this.game.move("matchRecord", record, () => {
      const entry = kept(record);
      this.game.log.push(entry);
      this.inPlay.table = undefined;
      if (isTable(hand)) entries.set(hand, entry);
    });
  }

  /** Takes the last hand off the sheet, and gives it. */
  undo(): RecordedHand {
    return this.game.move("matchUndo", undefined, () => {
      this.game.log.pop();
      this.inPlay.table = undefined;
    });
  }

  toJSON(): SavedMatch {
    return seal(
      FORMAT,
      snapshot({ setup: this.game.setup, records: this.game.log, table: this.inPlay.table?.toJSON() }),
    );
  }
}
