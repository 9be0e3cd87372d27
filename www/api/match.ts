import { shareAcrossCopies } from "./brand.js";
import { Game, refuseWith } from "./game.js";
import { ruleset } from "./hands.js";
import type { EarlyEnd, HandRecord, LedgerEntry, MatchInput, TableInput } from "./inputs.js";
import { playedOnFrom, withNotationOf1 } from "./migrations.js";
import { checkParts, seal, unseal, type Envelope } from "./save.js";
import { isObject } from "./settings.js";
import { Table, type SavedTable } from "./table.js";
import { snapshot } from "./tape.js";
import type { Adjustment, LedgerLine, MatchState, PresetId, Recordable, RecordedHand, Standing } from "./types.js";

const FORMAT = "mahjong-rules/match";
/** The version of a match with an opening or interludes. Any other keeps the version that earlier releases read. */
const LEDGER_VERSION = 3;
const OPENING = ["names", "round", "dealer", "repeats", "sticks"] as const;

/** An entry that is no hand, with its index in the ledger. */
interface Interlude {
  at: number;
  entry: Adjustment | EarlyEnd;
}

/** A match as it is stored, with the hand in play if there is one. */
export interface SavedMatch extends Envelope<typeof FORMAT> {
  setup: MatchInput;
  records: HandRecord[];
  interludes?: Interlude[];
  table?: SavedTable;
}

const isHand = (entry: LedgerEntry): entry is HandRecord => (entry as HandRecord).ending !== undefined;

function logOf({ records, interludes = [] }: Pick<SavedMatch, "records" | "interludes">): LedgerEntry[] {
  const log: LedgerEntry[] = [...records];
  if (!Array.isArray(interludes)) refuseWith("damaged-save");
  for (const { at, entry } of interludes) {
    if (!Number.isInteger(at) || at < 0 || at > log.length) refuseWith("damaged-save");
    log.splice(at, 0, entry);
  }
  return log;
}

/** The engine does not keep why a hand was aborted, so the entries that it rewrote take that from the `earlier` ones. */
function withAborts(rewritten: LedgerEntry[], earlier: LedgerEntry[]): LedgerEntry[] {
  const aborts = earlier.filter(isHand).map(({ abort }) => abort);
  return rewritten.map((entry) => {
    const abort = isHand(entry) && aborts.shift();
    return abort ? { ...entry, abort } : entry;
  });
}

/** A record whose payments are known needs only the seats of its wins. */
function kept(record: HandRecord): HandRecord {
  const copy = snapshot(record);
  return copy.changes && copy.wins ? { ...copy, wins: copy.wins.map(({ seat }) => ({ seat })) } : copy;
}

type Sheet = Game<MatchInput, LedgerEntry>;

/** What a match needs of a table, which may come from another copy of the package. */
type PlayedTable = Pick<Table, "seed" | "result" | "toJSON">;

/** The entry that each table was last recorded as. */
const recordedAs = /* @__PURE__ */ new WeakMap<PlayedTable, HandRecord>();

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
  const entry = recordedAs.get(table);
  if (entry && match.log.includes(entry)) return true;
  if (table.toJSON().setup.deal) return false;
  const [dealtAs, own] = [match.call<number | undefined>("matchDealt", table.seed), kept(result)];
  return (
    dealtAs !== undefined &&
    match.log
      .filter(isHand)
      .slice(dealtAs)
      .some((later) => holds(later, own))
  );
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
  private readonly game: Sheet;
  private readonly inPlay: { table?: Table | undefined } = {};

  constructor(input: MatchInput<P>) {
    this.game = new Game("match", input);
  }

  /** Resumes a match from `JSON.stringify(match)`, or from the value of that text. */
  static fromJSON(save: SavedMatch | string): Match {
    return unseal<SavedMatch, Match>(FORMAT, save, {
      newest: LEDGER_VERSION,
      resume({ setup, records, interludes, table }) {
        checkParts(setup, records);
        const match = new Match(setup);
        match.game.resume(logOf({ records, interludes }));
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

  /** Each player's name, or none at all if the match was given none. */
  get names(): string[] {
    return [...(this.game.setup.names ?? [])];
  }

  /** What its rules let it record. */
  get recordable(): Recordable {
    return this.game.call("matchRecordable");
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

  /** What came of every entry, by player: the hands, the adjustments and an early end. */
  get ledger(): LedgerLine[] {
    return this.game.call("matchLedger");
  }

  /** The entry behind each line of the ledger, as `correct` and `insert` take it. */
  get entries(): LedgerEntry[] {
    return this.game.log.map((entry) => snapshot(entry));
  }

  /** The players, best first, as they would be placed if the match ended now. */
  standings(): Standing[] {
    return this.game.call("matchStandings");
  }

  /** The table of the coming hand: the same one until the ledger changes. */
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
      if (isTable(hand)) recordedAs.set(hand, entry);
    });
  }

  /** Takes the last hand off the sheet, with any adjustment or early end after it, and gives it. */
  undo(): RecordedHand {
    return this.game.move("matchUndo", undefined, () => {
      this.game.log.splice(this.game.log.findLastIndex(isHand));
      this.inPlay.table = undefined;
    });
  }

  /** Adds each player's `changes` to their score, outside any hand. It can follow the end of the match. */
  adjust(changes: readonly number[], note?: string): void {
    this.insert(this.game.log.length, { adjustment: changes, note });
  }

  /** Ends the match here, whatever its rules say. */
  end(): void {
    this.insert(this.game.log.length, { end: true });
  }

  /**
   * Replaces the entry at an index of the ledger, and pays the later ones again. They stay with the players who played
   * them, in whatever seats they now have. If the match would now have ended before one of them, it is played on.
   */
  correct(at: number, entry: LedgerEntry): void {
    this.splice(at, true, [entry]);
  }

  /** Puts a forgotten entry before the one at an index of the ledger, or last. The later ones follow as for `correct`. */
  insert(at: number, entry: LedgerEntry): void {
    this.splice(at, false, [entry]);
  }

  /** Takes the entry at an index off the ledger. The later ones follow as for `correct`. */
  remove(at: number): void {
    this.splice(at, true, []);
  }

  toJSON(): SavedMatch {
    const { setup, log } = this.game;
    const interludes = log.flatMap((entry, at) => (isHand(entry) ? [] : [{ at, entry }]));
    const isPlain = interludes.length === 0 && OPENING.every((field) => setup[field] === undefined);
    const content = {
      setup,
      records: log.filter(isHand),
      interludes: interludes.length > 0 ? interludes : undefined,
      table: this.inPlay.table?.toJSON(),
    };
    return seal(FORMAT, snapshot(content), isPlain ? undefined : LEDGER_VERSION);
  }

  private splice(at: number, replaces: boolean, added: LedgerEntry[]): void {
    const { log } = this.game;
    // An entry that is missing has to be refused, and not taken for a removal.
    const input = { at, replaces, entry: added.map((entry) => entry ?? null)[0] };
    this.game.move<LedgerEntry[]>("matchSplice", input, (rewritten) => {
      const earlier = [...added, ...log.splice(at).slice(Number(replaces))];
      log.push(...withAborts(rewritten, earlier));
      this.inPlay.table = undefined;
    });
  }
}
