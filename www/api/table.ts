import { shareAcrossCopies } from "./brand.js";
import { Game } from "./game.js";
import type { Position, TableInput } from "./inputs.js";
import { withMovesOf1, withNotationOf1 } from "./migrations.js";
import { checkParts, seal, unseal, type Envelope } from "./save.js";
import { snapshot } from "./tape.js";
import type { Action, Moment, Outlook, PresetId, Seat, TableEvent, TableResult } from "./types.js";

const FORMAT = "mahjong-rules/table";

/** All that one seat knows. `advise`, `suggest`, `legalActions`, `analyze` and `shanten` take it as it is. */
export interface View extends Moment, Outlook {
  /** What the seat sees, without the tile just drawn. */
  position: Position & { seat: Seat };
  wallLeft: number;
  scores: { [seat in Seat]?: number };
  /** What the seat can do; nothing unless it has to decide. */
  actions: Action[];
  /** Whose turn it is. */
  turn: Seat;
  /** How many concealed tiles each seat holds, a drawn one included. */
  handSizes: { [seat in Seat]?: number };
}

/** A table as it is stored. Its seed gives away the wall, so it is not for the players' eyes. */
export interface SavedTable extends Envelope<typeof FORMAT> {
  setup: TableInput;
  actions: string[];
}

/** One hand in play. */
export class Table<P extends PresetId = PresetId> {
  /** @internal */
  static readonly brand = /* @__PURE__ */ shareAcrossCopies(this, "Table");
  private readonly game: Game<TableInput, string>;

  /** Builds the wall, deals, and plays on until some seat has to decide. */
  constructor(input: TableInput<P>) {
    this.game = new Game("table", input);
  }

  /** Resumes a table from `JSON.stringify(table)`, or from the value of that text. */
  static fromJSON(save: SavedTable | string): Table {
    return unseal<SavedTable, Table>(FORMAT, save, {
      resume({ setup, actions }) {
        checkParts(setup, actions);
        const table = new Table(setup);
        table.game.resume(actions);
        return table;
      },
      fromVersion1(content) {
        const setup = withNotationOf1(content.setup);
        return [setup, withMovesOf1(setup) ?? []].flat().map((each) => ({ ...content, setup: each }));
      },
    });
  }

  /** The seed of the wall. */
  get seed(): number {
    return this.game.setup.seed;
  }

  /** How the hand ended, once it has. */
  get result(): TableResult | undefined {
    return this.game.call("tableResult");
  }

  /** The actions of every seat that has to decide now; none once the hand is over. */
  legalActions(): Action[] {
    return this.game.call("tableActions");
  }

  /** Plays a legal action, and gives what its seat then sees happen. An illegal one throws and changes nothing. */
  play(action: Action): TableEvent[] {
    const [, events] = this.game.move<[string, TableEvent[]]>("tablePlay", action, ([entry]) =>
      this.game.log.push(entry),
    );
    return events;
  }

  /** All that a seat has seen since the deal. */
  events(seat: Seat): TableEvent[] {
    return this.game.call("tableEvents", seat);
  }

  /** What a seat knows now. It shows no hidden tile. */
  view(seat: Seat): View {
    return this.game.call("tableView", seat);
  }

  toJSON(): SavedTable {
    return seal(FORMAT, { setup: snapshot(this.game.setup), actions: [...this.game.log] });
  }
}
