import type { VNode } from "preact";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { tileName } from "../../tiles/describe.js";
import { pick, type Board, type KindFacts, type Mode } from "../model/board.js";
import type { Input } from "../model/input.js";
import type { Slot } from "../model/slots.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { Tile } from "../ui/tile.js";
import { Toolbar } from "../ui/toolbar.js";

interface Props {
  board: Board;
  target: Slot;
  mode: Mode;
  onPick: (input: Input) => void;
}

/** A row for each suit, with its red five last so that the ranks line up in columns. */
function rowsOf(kinds: KindFacts[]): KindFacts[][] {
  const column = ({ tile }: KindFacts): number => Number(tile[0]) || 10;
  return [..."mpszf"]
    .map((suit) => kinds.filter(({ tile }) => tile[1] === suit).sort((a, b) => column(a) - column(b)))
    .filter((row) => row.length > 0);
}

function cornerIndex(tile: string): string | undefined {
  const rank = Number(tile[0]);
  if (tile[1] === "z") return "ESWN"[rank - 1];
  return tile[1] === "m" && rank > 0 ? String(rank) : undefined;
}

export function Picker({ board, target, mode, onPick }: Props): VNode {
  const lang = useLanguage();
  const t = usePhrases(CALCULATOR);
  const rows = rowsOf(board.kinds);
  const button = (kind: KindFacts): VNode => {
    const { tile } = kind;
    const mark = board.table.marks?.[tile];
    const picked = pick(board, target, mode, kind);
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
