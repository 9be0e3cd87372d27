// Asks the engine which tiles and melds of a draft one ruleset can read, wherever they lie.
import { inspect, type Bars, type ErrorCode, type KindInfo, type Ruleset } from "../../api/index.js";
import { ifPossible } from "./attempt.js";
import { described } from "./described.js";
import { meldsAt, tilesAt, type Draft, type DraftMeld, type Place } from "./draft.js";
import { rulesOf, type Rules } from "./input.js";
import { seatingOf, type Seating, type Side } from "./sides.js";
import { seatedMeld, tilesText } from "./written.js";

/** Errors that do not leave a tile out of the position. The player is shown them, and corrects the count. */
const MISCOUNTS: (ErrorCode | undefined)[] = [undefined, "too-many", "too-many-copies"];

/** Fields that every ruleset takes, since their tiles are gone from the wall even where they change no score. */
const ALWAYS_SEEN = ["discards", "pool"];

/** A tile or meld as some rules read it, and its index in the draft. */
export interface FittedItem<Item> {
  item: Item;
  at: number;
}

const indexed = <Item>(items: Item[]): FittedItem<Item>[] => items.map((item, at) => ({ item, at }));

export class RulesContext {
  readonly rules: Rules;
  readonly ruleset: Ruleset;
  readonly seating: Seating;
  private known: KindInfo[] | undefined;

  constructor(
    private readonly draft: Draft,
    rules: Rules,
  ) {
    this.rules = rulesOf(rules);
    this.ruleset = described(rules);
    const { seats } = this.ruleset;
    this.seating = seatingOf(seats, seats.includes(draft.seat) ? draft.seat : "south");
  }

  /** What `inspect` says of each tile when only the indicators are out. Those decide what the other places accept. */
  get kinds(): KindInfo[] {
    if (this.known) return this.known;
    const under = (turned: string[]): KindInfo[] | undefined =>
      ifPossible(() => inspect({ ...this.rules, indicators: tilesText(turned.slice(0, this.ruleset.mostIndicators)) }))
        ?.kinds;
    const entered = this.draft.indicators.map((tile) => this.face(tile));
    return (this.known = under(entered) ?? under(entered.filter((tile) => under([tile]))) ?? inspect(this.rules).kinds);
  }

  /** Whether the table has anyone on that side. */
  seats(side: Side): boolean {
    return this.ruleset.seats.includes(this.seating[side]);
  }

  /** A red five is a plain one where the set has none, and a plain one is red where all are. */
  face(tile: string): string {
    const inSet = (wanted: string): boolean => this.ruleset.tiles.some((face) => face.tile === wanted);
    if (!/^[05]/.test(tile) || inSet(tile)) return tile;
    const suit = tile.slice(1);
    return inSet(`0${suit}`) ? `0${suit}` : `5${suit}`;
  }

  kind(tile: string): KindInfo | undefined {
    return this.kinds.find((kind) => kind.tile === tile);
  }

  /** Whether such a tile can ever lie in a place. The hand takes any, so that the engine can say what is wrong with it. */
  takes({ field, side }: Place, tile: string): boolean {
    if (field === "hand" || field === "win") return true;
    const isRead = side ? this.seats(side) : ALWAYS_SEEN.includes(field) || this.ruleset.fields.includes(field);
    const kind = this.kind(tile);
    return isRead && kind !== undefined && MISCOUNTS.includes(kind.barred[field as keyof Bars]);
  }

  tilesAt(place: Place): FittedItem<string>[] {
    const tiles = indexed(tilesAt(this.draft, place).map((tile) => this.face(tile))).filter(({ item }) =>
      this.takes(place, item),
    );
    return place.field === "indicators" ? tiles.slice(0, this.ruleset.mostIndicators) : tiles;
  }

  meldsAt(place: Place): FittedItem<DraftMeld>[] {
    const asRead = ({ kind, tiles, from }: DraftMeld): DraftMeld => ({
      kind,
      tiles: tiles.map((tile) => this.face(tile)),
      from: from && this.seats(from) ? from : undefined,
    });
    const melds = indexed(meldsAt(this.draft, place).map(asRead));
    const { side } = place;
    return side ? melds.filter(({ item }) => this.seats(side) && this.canShow(side, item)) : melds;
  }

  private canShow(side: Side, meld: DraftMeld): boolean {
    const others = { [this.seating[side]]: { melds: seatedMeld(meld, this.seating).text } };
    const indicators = tilesText(this.tilesAt({ field: "indicators" }).map(({ item }) => item));
    return ifPossible(() => inspect({ ...this.rules, seat: this.seating.self, indicators, others })) !== undefined;
  }
}
