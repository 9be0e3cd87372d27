import type { VNode } from "preact";
import type { Ruleset, Seat, TableEvent } from "../../api/index.js";
import { PLAY } from "../../locales/page/play.js";
import { BACK } from "../../tiles/art.js";
import { describeTiles } from "../../tiles/describe.js";
import { spanOf, type Table } from "../../tiles/layout.js";
import { isOn } from "../model/flags.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Hand, TileRow } from "../ui/tile.js";
import type { TableSnapshot } from "./game.js";
import { meldsIn, tilesIn } from "./position.js";

const throwsTile = ({ discardActions }: Ruleset, { type }: TableEvent): boolean =>
  discardActions.some((action) => action === type);

const declaresByTile = (ruleset: Ruleset, event: TableEvent): boolean =>
  throwsTile(ruleset, event) && ruleset.flagRules.some(({ declaredBy }) => declaredBy === event.type);

/** Where in a seat's river the riichi tile lies, or -1. If it is called away, the next takes its place. */
export function riichiPlace(ruleset: Ruleset, events: TableEvent[], seat: Seat): number {
  const declared = events.findIndex((event) => event.seat === seat && declaresByTile(ruleset, event));
  const before = events.slice(0, Math.max(0, declared));
  return declared < 0
    ? -1
    : before.filter((event) => event.seat === seat && throwsTile(ruleset, event)).length -
        before.filter(({ from }) => from === seat).length;
}

export interface SeatsProps {
  ruleset: Ruleset;
  /** The marks on the tiles, and the player's own seat. */
  table: Table;
  frame: TableSnapshot;
  /** The moment that the hand's gains and losses count from. */
  dealt: TableSnapshot;
}

type Props = SeatsProps & { seat: Seat };

type Side = "right" | "across" | "left" | "own";

/** Where the players sit, in turn order from the one after the viewer. */
export const sidesOf = ({ seats }: Ruleset): Side[] =>
  seats.length === 4 ? ["right", "across", "left", "own"] : ["right", "left", "own"];

/** A river has three rows of six. The last runs on into the corner, and when that is full the others do too. */
const [RIVER_WIDTH, LONGEST_ROW] = [6, 10];

function inRows<Item>(tiles: Item[]): Item[][] {
  const width = Math.max(RIVER_WIDTH, Math.ceil((tiles.length - LONGEST_ROW) / 2));
  return [tiles.slice(0, width), tiles.slice(width, 2 * width), tiles.slice(2 * width)];
}

function River({
  ruleset,
  table,
  frame: { view, events },
  seat,
  discards,
}: Props & { discards: string[] }): VNode | null {
  const names = useNames(ruleset);
  const lang = useLanguage();
  const offered = view.offered?.from === seat ? [view.offered.tile] : [];
  const tiles = [...discards, ...offered];
  const last = events.findLast((event) => throwsTile(ruleset, event) || (event.from && event.type !== "win"));
  const fresh = offered.length > 0 || (last?.seat === seat && throwsTile(ruleset, last) && last.tiles === tiles.at(-1));
  const turned = riichiPlace(ruleset, events, seat);
  if (tiles.length === 0) return null;
  const placed = tiles.map((tile, index) => ({ tile, mark: table.marks?.[tile], sideways: index === turned }));
  return (
    <div
      class={fresh ? "river fresh" : "river"}
      role="img"
      aria-label={`${names.field("discards")}: ${describeTiles(tiles, lang, table)}`}
    >
      {inRows(placed).map((row, line) => row.length > 0 && <TileRow key={line} tiles={row} />)}
    </div>
  );
}

/** The length of a table's edge, in the widths of a river's tiles. */
const EDGE = 15.4;
/** Face-down tiles give way to those that can be read, until they are this narrow. */
const NARROWEST_BACK = 0.55;

/** What lies along a player's edge of the table. The viewer's own concealed tiles are in the console. */
function Edge({ table, frame: { view, events }, seat }: Props): VNode {
  const t = usePhrases(PLAY);
  const own = seat === table.seat;
  const other = view.position.others?.[seat];
  const open = {
    ...table,
    seat,
    tiles: own ? [] : tilesIn(events.findLast((event) => event.type === "reveal" && event.seat === seat)?.tiles),
    melds: meldsIn(own ? view.position.hand : other?.melds),
    setAside: tilesIn(own ? view.position.setAside : other?.setAside),
  };
  const hidden = own || open.tiles.length > 0 ? 0 : (view.handSizes[seat] ?? 0);
  const span = spanOf(open);
  const openSize = Math.min(1, (EDGE - hidden * NARROWEST_BACK) / span);
  const backSize = Math.min(0.85, (EDGE - span * openSize) / hidden);
  return (
    <div class="edge">
      {hidden > 0 && (
        <span class="backs" role="img" aria-label={t("concealed", { count: hidden })} style={{ "--size": backSize }}>
          <TileRow tiles={Array.from({ length: hidden }, () => ({ tile: BACK }))} />
        </span>
      )}
      {span > 0 && (
        <span style={{ "--size": openSize }}>
          <Hand {...open} />
        </span>
      )}
    </div>
  );
}

/** One player: their name and score in the middle, and their tiles turned to face them. */
function Place({ side, ...props }: Props & { side: Side | undefined }): VNode {
  const { ruleset, table, frame, dealt, seat } = props;
  const { view, result } = frame;
  const t = usePhrases(PLAY);
  const names = useNames(ruleset);
  const { plain, signed } = useFigures();
  const own = seat === table.seat;
  const { discards, flags = [] } = (own ? view.position : view.position.others?.[seat]) ?? {};
  const change = result && (result.changes[seat] ?? 0);
  const start = dealt.view.scores[seat] ?? 0;
  const score = change === undefined ? (view.scores[seat] ?? 0) : start + change;
  // Of the player's own flags, those that describe a tile or a turn would only be noise.
  const lasting = flags.filter((flag) => !own || ruleset.flagRules.some(({ id, lasting }) => id === flag && lasting));
  const declared = lasting.filter(
    (flag) =>
      !isOn(
        ruleset,
        lasting.filter((other) => other !== flag),
        flag,
      ),
  );
  return (
    <li class={`place ${side}${!result && view.turn === seat ? " turn" : ""}`}>
      <div class="plate">
        <h3>{own ? `${t("own")} · ${names.field(seat)}` : names.field(seat)}</h3>
        {seat === ruleset.seats[0] && <span class="spoken">{t("dealer")}</span>}
        {score !== change && <small class="score">{plain(score)}</small>}
        {change !== undefined && <b class="change">{change === 0 ? `±${plain(0)}` : signed(change)}</b>}
        {declared.map((flag) => (
          <span key={flag} class="declared">
            {names.flag(flag)}
          </span>
        ))}
      </div>
      <div class="facing">
        <Edge {...props} />
        <River {...props} discards={tilesIn(discards)} />
      </div>
    </li>
  );
}

/** Every seat in turn order, ending with the player's own. */
export function Seats(props: SeatsProps): VNode {
  const { seats } = props.ruleset;
  const next = seats.indexOf(props.table.seat as Seat) + 1;
  const sides = sidesOf(props.ruleset);
  return (
    <ul class="places">
      {[...seats.slice(next), ...seats.slice(0, next)].map((seat, index) => (
        <Place key={seat} {...props} seat={seat} side={sides[index]} />
      ))}
    </ul>
  );
}
