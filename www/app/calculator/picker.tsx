import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { KindInfo } from "../../api/index.js";
import { CALCULATOR, REFUSALS } from "../../locales/page/calculator.js";
import { tileName } from "../../tiles/describe.js";
import { isRedBesidePlain, type Board } from "../model/board.js";
import type { Draft } from "../model/draft.js";
import type { Picks, Refusal } from "../model/pick.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { Tile } from "../ui/tile.js";
import { Toolbar } from "../ui/toolbar.js";

const REFUSAL_MS = 5000;

interface Props {
  board: Board;
  picks: Picks;
  onPick: (draft: Draft) => void;
}

/** A row for each suit, with its red five last, unless it has no other, so that the ranks line up in columns. */
function rowsOf(kinds: KindInfo[]): KindInfo[][] {
  const column = ({ tile }: KindInfo): number => Number(tile[0]) || (isRedBesidePlain(kinds, tile) ? 10 : 5);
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
  const why = usePhrases(REFUSALS);
  const [refused, setRefused] = useState<{ among: Picks; reason: string }>();
  useEffect(() => {
    const timer = refused && setTimeout(() => setRefused(undefined), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refused]);
  const rows = rowsOf(board.kinds);
  const button = ({ tile }: KindInfo): VNode => {
    const mark = board.table.marks?.[tile];
    const name = tileName(tile, lang, mark);
    const pick = picks.get(tile) ?? "no-room";
    const explain = (refusal: Refusal): string =>
      why(refusal in REFUSALS ? (refusal as keyof typeof REFUSALS) : "not-here", { tile: tileName(tile, lang) });
    return (
      <button
        key={tile}
        type="button"
        class="tile-button"
        data-tile={tile}
        data-index={cornerIndex(tile)}
        aria-label={name}
        title={typeof pick === "string" ? explain(pick) : name}
        aria-disabled={typeof pick === "string"}
        onClick={() =>
          typeof pick === "string" ? setRefused({ among: picks, reason: explain(pick) }) : onPick(pick())
        }
      >
        <Tile tile={tile} mark={mark} />
      </button>
    );
  };
  return (
    <div class="picking">
      <Toolbar name={rows.some((row) => row.length > 9) ? "picker ten" : "picker"} label={t("picker")}>
        {rows.map((row, index) => (
          <div key={index}>{row.map(button)}</div>
        ))}
      </Toolbar>
      <p class="refusal" role="status">
        {refused?.among === picks && refused.reason}
      </p>
    </div>
  );
}
