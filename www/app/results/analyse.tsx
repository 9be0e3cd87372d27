import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Analysis, DiscardChoice, NoWin, Win } from "../../api/index.js";
import { RESULTS } from "../../locales/page/results.js";
import { tileName } from "../../tiles/describe.js";
import type { Board } from "../model/board.js";
import { gainOf, type HandProgress } from "../model/verdict.js";
import { Button, Card } from "../ui/controls.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Hand, Tile } from "../ui/tile.js";
import { useStanding } from "./headline.js";
import { bestOf, isFuriten, shortReason, sizeOf } from "./wording.js";

export const DISCARDS_SHOWN = 5;
const FORM_NAMES = {
  standard: "standard",
  sevenPairs: "sevenPairs",
  thirteenOrphans: "thirteenOrphans",
  loose: "looseForm",
} as const;

interface Props {
  board: Board;
  analysis: Analysis;
  unfit?: HandProgress["unfit"] | undefined;
  /** Makes each discard a button. Without it they are only listed. */
  onDiscard?: ((tile: string) => void) | undefined;
  /** Advice, which takes the place of the list of discards. */
  children?: ComponentChildren;
}

export function Counted({
  board,
  tiles,
}: {
  board: Pick<Board, "table">;
  tiles: { tile: string; left: number }[];
}): VNode {
  const t = usePhrases(RESULTS);
  const lang = useLanguage();
  return (
    <div class="counted">
      {tiles.map(({ tile, left }) => (
        <span key={tile} role="img" aria-label={t("tileLeft", { tile: tileName(tile, lang), count: left })}>
          <Tile tile={tile} mark={board.table.marks?.[tile]} />
          {left}
        </span>
      ))}
    </div>
  );
}

function Waits({ board, waits }: { board: Board; waits: NonNullable<Analysis["waits"]> }): VNode {
  const t = usePhrases(RESULTS);
  const names = useNames(board.ruleset);
  const lang = useLanguage();
  const { plain } = useFigures();
  const outcome = (result: Win | NoWin): VNode =>
    result.win ? (
      <td>
        <b>{plain(gainOf(result))}</b> <small>{sizeOf(result, lang, board.ruleset)}</small>
      </td>
    ) : (
      <td class="loss">{shortReason(result, lang)}</td>
    );
  const reasons = new Set(
    waits.flatMap(({ ron, tsumo }) => [ron, tsumo]).flatMap((result) => (result.win ? [] : [names.reason(result)])),
  );
  return (
    <table class="waits">
      {reasons.size > 0 && (
        <caption>
          <small>{[...reasons].join(" ")}</small>
        </caption>
      )}
      <thead>
        <tr>
          {[t("waits"), t("left"), names.field("ron"), names.field("tsumo")].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {waits.map(({ tile, left, ron, tsumo }) => (
          <tr key={tile}>
            <th scope="row">
              <Hand tiles={[tile]} marks={board.table.marks} />
            </th>
            <td>{left}</td>
            {outcome(ron)}
            {outcome(tsumo)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A tile that leaves the hand when it is tapped: by a discard, unless `label` says otherwise. */
export function LeavingTile({
  board,
  tile,
  label,
  onClick,
}: {
  board: Pick<Board, "table">;
  tile: string;
  label?: string | undefined;
  onClick: () => void;
}): VNode {
  const discard = usePhrases(RESULTS)("discardTile", { tile: tileName(tile, useLanguage()) });
  return (
    <button type="button" class="tile-button" aria-label={label ?? discard} title={label ?? discard} onClick={onClick}>
      <Tile tile={tile} mark={board.table.marks?.[tile]} />
    </button>
  );
}

interface DiscardsProps extends Pick<Props, "board" | "onDiscard"> {
  discards: DiscardChoice[];
  /** Anything more to say of a tile. */
  remark?: (tile: string) => ComponentChildren;
}

export function DiscardList({ board, discards, onDiscard, remark }: DiscardsProps): VNode {
  const t = usePhrases(RESULTS);
  const standing = useStanding();
  return (
    <ol class="discards">
      {discards.map(({ tile, shanten, improving, total }) => (
        <li key={tile}>
          {onDiscard ? (
            <LeavingTile board={board} tile={tile} onClick={() => onDiscard(tile)} />
          ) : (
            <Hand tiles={[tile]} marks={board.table.marks} />
          )}
          <div class="ways">
            {remark?.(tile)}
            <p>
              <b>{standing(shanten)}</b> <small>{t("tilesLeft", { count: total })}</small>
            </p>
          </div>
          <Counted board={board} tiles={improving} />
        </li>
      ))}
    </ol>
  );
}

/** Discards by the count of tiles that help, for hands that get no advice. */
export function Discards({ discards, ...shared }: DiscardsProps): VNode {
  const t = usePhrases(RESULTS);
  const [all, setAll] = useState(false);
  const shown = all ? discards.length : Math.max(DISCARDS_SHOWN, bestOf(discards).length);
  return (
    <>
      <h3>{t("discards")}</h3>
      <DiscardList discards={discards.slice(0, shown)} {...shared} />
      {discards.length > shown && (
        <Button label={t("showAll", { count: discards.length })} onClick={() => setAll(true)} />
      )}
    </>
  );
}

/** How far a hand is from winning, and the ways forward. */
export function Analyse({ board, analysis, unfit = [], onDiscard, children }: Props): VNode {
  const { shanten, forms, waits = [], improving, discards } = analysis;
  const t = usePhrases(RESULTS);
  const names = useNames(board.ruleset);
  const standing = useStanding();
  const byForm = Object.entries(forms).map(
    ([form, distance]) => `${t(FORM_NAMES[form as keyof typeof FORM_NAMES])}: ${standing(distance as number)}`,
  );
  return (
    <Card title={t("analysis")} name="analysis">
      <div>
        <p class="standing">
          {standing(shanten)} {isFuriten(analysis) && <span class="loss">· {t("furiten")}</span>}
        </p>
        {shanten > 0 && byForm.length > 1 && <small>{byForm.join(" · ")}</small>}
      </div>
      {unfit.map(({ flag, needs }) => (
        <p key={flag} class="notice unfit">
          {t(needs === "closed" ? "needsClosed" : "needsReady", { flag: names.flag(flag) })}
        </p>
      ))}
      {waits.length > 0 && <Waits board={board} waits={waits} />}
      {improving && (shanten > 0 || waits.length === 0) && (
        <>
          <h3>
            {t("improving")} · {t("tilesLeft", { count: improving.reduce((sum, { left }) => sum + left, 0) })}
          </h3>
          <Counted board={board} tiles={improving} />
        </>
      )}
      {children ?? (discards && <Discards board={board} discards={discards} onDiscard={onDiscard} />)}
    </Card>
  );
}
