import type { VNode } from "preact";
import type { Ruleset, Seat, TableEvent } from "../../api/index.js";
import { PLAY } from "../../locales/page/play.js";
import { describeTiles } from "../../tiles/describe.js";
import type { Table } from "../../tiles/layout.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Hand, Tile } from "../ui/tile.js";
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

interface Props {
  ruleset: Ruleset;
  /** The marks on the tiles, and the player's own seat. */
  table: Table;
  frame: TableSnapshot;
  dealt: TableSnapshot;
}

function River({
  ruleset,
  table,
  frame: { view, events },
  seat,
  discards,
}: Props & { seat: Seat; discards: string[] }): VNode {
  const names = useNames(ruleset);
  const lang = useLanguage();
  const offered = view.offered?.from === seat ? [view.offered.tile] : [];
  const tiles = [...discards, ...offered];
  const last = events.findLast((event) => throwsTile(ruleset, event) || (event.from && event.type !== "win"));
  const fresh = offered.length > 0 || (last?.seat === seat && throwsTile(ruleset, last) && last.tiles === tiles.at(-1));
  const turned = riichiPlace(ruleset, events, seat);
  if (tiles.length === 0) return <div class="river" />;
  return (
    <div
      class={fresh ? "river fresh" : "river"}
      role="img"
      aria-label={`${names.field("discards")}: ${describeTiles(tiles, lang, table)}`}
    >
      {tiles.map((tile, index) => (
        <Tile key={index} tile={tile} mark={table.marks?.[tile]} sideways={index === turned} />
      ))}
    </div>
  );
}

/** All that lies open before one player. */
function Place({ side, ...props }: Props & { seat: Seat; side: string }): VNode {
  const {
    ruleset,
    table,
    frame: { view, events, result },
    dealt,
    seat,
  } = props;
  const t = usePhrases(PLAY);
  const names = useNames(ruleset);
  const { plain, signed } = useFigures();
  const own = seat === table.seat;
  const { discards, setAside, flags = [] } = (own ? view.position : view.position.others?.[seat]) ?? {};
  const shown = {
    tiles: own ? [] : tilesIn(events.findLast((event) => event.type === "reveal" && event.seat === seat)?.tiles),
    melds: meldsIn(own ? view.position.hand : view.position.others?.[seat]?.melds),
    setAside: tilesIn(setAside),
  };
  const change = result && (result.changes[seat] ?? 0);
  const start = dealt.view.scores[seat] ?? 0;
  const score = change === undefined ? (view.scores[seat] ?? 0) : start + change;
  // Of the player's own flags, those that describe a tile or a turn would only be noise.
  const declared = flags.filter((flag) => !own || ruleset.flagRules.some(({ id, lasting }) => id === flag && lasting));
  return (
    <li class={`place ${side}${!result && view.turn === seat ? " turn" : ""}`}>
      <div class="plate">
        <h3>{own ? `${t("you")} · ${names.field(seat)}` : names.field(seat)}</h3>
        {seat === ruleset.seats[0] && <small>{t("dealer")}</small>}
        {score !== (change ?? 0) && <small class="score">{plain(score)}</small>}
        {change !== undefined && <b class="change">{change === 0 ? `±${plain(0)}` : signed(change)}</b>}
        {declared.map((flag) => (
          <span key={flag} class="declared">
            {names.flag(flag)}
          </span>
        ))}
      </div>
      {Object.values(shown).some(({ length }) => length > 0) && <Hand {...table} {...shown} seat={seat} />}
      <River {...props} discards={tilesIn(discards)} />
    </li>
  );
}

/** Every seat in turn order, ending with the player's own. */
export function Seats(props: Props): VNode {
  const { seats } = props.ruleset;
  const next = seats.indexOf(props.table.seat as Seat) + 1;
  const sides = seats.length === 4 ? ["right", "across", "left", "own"] : ["right", "left", "own"];
  return (
    <ul class="places">
      {[...seats.slice(next), ...seats.slice(0, next)].map((seat, index) => (
        <Place key={seat} {...props} seat={seat} side={sides[index] ?? ""} />
      ))}
    </ul>
  );
}
