import type { VNode } from "preact";
import { CALCULATOR } from "../../locales/page/calculator.js";
import type { Mark } from "../../tiles/art.js";
import { tileName } from "../../tiles/describe.js";
import { isRedBesidePlain, type Board } from "../model/board.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { Hand } from "../ui/tile.js";

const MARKS: Mark[] = ["wild", "stand-in", "dead", "dora"];

/** What the badges on the tiles mean. */
export function Legend({ board: { kinds, table } }: { board: Board }): VNode | null {
  const t = usePhrases(CALCULATOR);
  const lang = useLanguage();
  const entries = MARKS.flatMap((mark) => {
    const marked = kinds.filter(({ tile }) => table.marks?.[tile] === mark && !isRedBesidePlain(kinds, tile));
    if (marked.length === 0) return [];
    return (
      <li key={mark}>
        <Hand tiles={marked.map(({ tile }) => tile)} marks={table.marks} />
        <small>{t(mark, { role: tileName(marked[0]?.standsFor ?? "", lang) })}</small>
      </li>
    );
  });
  return entries.length > 0 ? <ul class="legend">{entries}</ul> : null;
}
