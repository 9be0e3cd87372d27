import type { ComponentChildren, VNode } from "preact";
import type { Action, AdviceNote, AdvisedChoice } from "../../api/index.js";
import { ADVICE, ADVICE_NOTES } from "../../locales/page/advice.js";
import { RESULTS } from "../../locales/page/results.js";
import { isNoticeable, letsTileGo, type AdviceRow } from "../model/advice.js";
import type { Board } from "../model/board.js";
import { usePhrases } from "../ui/language.js";
import { Hand } from "../ui/tile.js";
import { tilesOf, useAdviceWords } from "./advice-words.js";
import { Counted, LeavingTile } from "./analyse.js";
import { useStanding } from "./headline.js";
import { BETWEEN } from "./left-out.js";

type Column = "win" | "points" | "danger";

interface Props {
  board: Pick<Board, "ruleset" | "table">;
  rows: AdviceRow[];
  /** Makes a button of each tile that is discarded or set aside. */
  onPlay?: ((action: Action) => void) | undefined;
  /** Anything more to say of a tile that leaves the hand. */
  remark?: (tile: string) => ComponentChildren;
}

export function Warnings({ notes }: { notes: AdviceNote[] }): VNode | null {
  const t = usePhrases(ADVICE_NOTES);
  return notes.length > 0 ? <p class="loss warning">{notes.map((note) => t(note)).join(BETWEEN)}</p> : null;
}

function Row({
  board,
  row,
  columns,
  onPlay,
  remark,
}: Omit<Props, "rows"> & { row: AdviceRow; columns: Column[] }): VNode {
  const t = usePhrases(ADVICE);
  const r = usePhrases(RESULTS);
  const words = useAdviceWords(board.ruleset);
  const standing = useStanding();
  const { best, ways, left } = row;
  const [tile = "", ...more] = tilesOf(best.action);
  const playable = more.length === 0 && (letsTileGo(board.ruleset, best) || best.action.type === "set-aside");
  const title = (
    <>
      <b>{standing(best.shanten)}</b> {left && <small>{r("tilesLeft", { count: left.total })}</small>}
    </>
  );
  const plain = ways.length === 1 && best.action.type === "discard";
  const shared = best.notes.filter((note) => ways.every(({ notes }) => notes.includes(note)));
  const line = (way: AdvisedChoice): VNode => (
    <div key={way.action.type} class="way">
      {plain ? <p class="title">{title}</p> : <p>{words.type(way.action)}</p>}
      {columns.map((column) => (
        <p key={column} class={`figure ${column}`}>
          <span class="spoken">{t(column)} </span>
          {column === "points" ? words.points(way.points) : words.chance(way[column])}
        </p>
      ))}
      <Warnings notes={way.notes.filter((note) => !shared.includes(note))} />
    </div>
  );
  return (
    <li>
      {onPlay && playable ? (
        <LeavingTile
          board={board}
          tile={tile}
          label={letsTileGo(board.ruleset, best) ? undefined : words.action(best.action)}
          onClick={() => onPlay(best.action)}
        />
      ) : (
        <Hand tiles={tile ? [tile] : []} marks={board.table.marks} />
      )}
      <div class="ways">
        {left && remark?.(tile)}
        {!plain && <p>{title}</p>}
        {ways.map(line)}
        <Warnings notes={shared} />
      </div>
      {left && <Counted board={board} tiles={left.improving} />}
    </li>
  );
}

/** Ways to play on, each with its figures, its warnings and the tiles that would then help. */
export function ChoiceList({ rows, ...shared }: Props): VNode {
  const t = usePhrases(ADVICE);
  const threatened = rows.some(({ best }) => isNoticeable(best.danger));
  const columns: Column[] = threatened ? ["win", "points", "danger"] : ["win", "points"];
  return (
    <div class={threatened ? "choice-list threatened" : "choice-list"} style={{ "--figures": columns.length }}>
      <div class="way heads" aria-hidden="true">
        <span />
        {columns.map((column) => (
          <small key={column}>{t(column)}</small>
        ))}
      </div>
      <ol class="discards">
        {rows.map((row) => (
          <Row key={JSON.stringify(row.best.action)} row={row} columns={columns} {...shared} />
        ))}
      </ol>
    </div>
  );
}
