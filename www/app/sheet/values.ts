// The table of values that a win is picked from. The engine prices every cell, so it holds only what the rules allow.
import { price, type PriceField, type PriceInput, type Ruleset, type Win } from "../../api/index.js";
import { ifPossible } from "../model/attempt.js";

export interface Cell {
  /** What a tap on it enters. */
  count: Partial<Record<"han" | "fu" | "yakuman" | PriceField["id"], number>>;
  win: Win;
}

const HAN_COLUMNS = [1, 2, 3, 4];
const LIMIT_HAN = [5, 6, 7, 8, 9, 10, 11, 12, 13];
const MOST_FU_SHOWN = 70;
const MOST_CELLS = 20;

/** The number that says how big a hand is. */
export const mainField = ({ priceFields }: Ruleset): PriceField | undefined =>
  priceFields.find(({ min }) => min !== undefined);

function cellOf(base: PriceInput, count: Cell["count"]): Cell | undefined {
  const win = ifPossible(() => price({ ...base, ...count } as PriceInput));
  return win && { count, win };
}

export interface HanTable {
  columns: number[];
  rows: { fu: number; cells: (Cell | undefined)[] }[];
  limits: Cell[];
}

/** The table of han by fu as players know it, without counters; nothing if these rules have no fu. */
export function hanTable({ priceFields }: Ruleset, counted: PriceInput): HanTable | undefined {
  const field = priceFields.find(({ id }) => id === "fu");
  if (!field) return undefined;
  const base = { ...counted, han: undefined, fu: undefined, yakuman: undefined, repeats: 0, sticks: 0 };
  const rows = (field.steps ?? [])
    .filter((fu) => fu <= MOST_FU_SHOWN)
    .map((fu) => ({ fu, cells: HAN_COLUMNS.map((han) => cellOf(base, { han, fu })) }));
  const [yakuman, ...byHan] = [{ yakuman: 1 }, ...LIMIT_HAN.map((han) => ({ han, fu: field.initial }))].map((count) =>
    cellOf(base, count),
  );
  const limits = byHan.filter(
    (cell, at) => cell && ![byHan[at - 1], yakuman].some((other) => other?.win.points === cell.win.points),
  );
  return {
    columns: HAN_COLUMNS,
    rows: rows.filter(({ cells }) => cells.some(Boolean)),
    limits: [...limits, yakuman].filter((cell) => cell !== undefined),
  };
}

/** The lowest values of the main field that win, as far as they make a difference. */
export function ladder({ id, min = 0, max = Infinity }: PriceField, counted: PriceInput): Cell[] {
  const cells: Cell[] = [];
  for (let value = min; value <= Math.min(max, min + 2 * MOST_CELLS) && cells.length < MOST_CELLS; value++) {
    const cell = cellOf(counted, { [id]: value });
    if (cell) cells.push(cell);
  }
  const top = cells.findIndex(({ win }) => win.points === cells.at(-1)?.win.points);
  return cells.slice(0, top + 1);
}
