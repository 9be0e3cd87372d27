import type { VNode } from "preact";
import type { KindInfo } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { tileName } from "../../tiles/describe.js";
import type { Board } from "../model/board.js";
import type { Input } from "../model/input.js";
import type { Picks } from "../model/pick.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { Tile } from "../ui/tile.js";
import { Toolbar } from "../ui/toolbar.js";

interface Props {
  board: Board;
  picks: Picks;
  onPick: (input: Input) => void;
}

/** A row for each suit, with its red five last so that the ranks line up in columns. */
function rowsOf(kinds: KindInfo[]): KindInfo[][] {
  const column = ({ tile }: KindInfo): number => Number(tile[0]) || 10;
  return [..."mpszf"]
    .map((suit) => kinds.filter(({ tile }) => tile[1] === suit).sort((a, b) => column(a) - column(b)))
    .filter((row) => row.length > 0);
}

function cornerIndex(tile: string): string | undefined {
  const rank = Number(tile[0]);
  if (tile[1] === "z") return "ESWN"[rank - 1];
  return tile[1] === "m" && rank > 0 ? String(rank) : undefined;
}

export function Picker({ board, picks, onPick }: Props): VNode {
  const lang = useLanguage();
  const t = usePhrases(CALCULATOR);
  const rows = rowsOf(board.kinds);
  const button = ({ tile }: KindInfo): VNode => {
    const mark = board.table.marks?.[tile];
    const picked = picks.get(tile);
    return (
      <button
        key={tile}
        type="button"
        class="tile-button"
        data-tile={tile}
        data-index={cornerIndex(tile)}
        aria-label={tileName(tile, lang, mark)}
        title={tileName(tile, lang, mark)}
        aria-disabled={!picked}
        onClick={picked && (() => onPick(picked()))}
      >
        <Tile tile={tile} mark={mark} />
      </button>
    );
  };
  return (
    <Toolbar name={rows.some((row) => row.length > 9) ? "picker ten" : "picker"} label={t("picker")}>
      {rows.map((row, index) => <div key={index}>{row.map(button)}</div>)}
    </Toolbar>
  );
}
