import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Analysis, NoWin, Win } from "../../api/index.js";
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

const DISCARDS_SHOWN = 5;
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
}

export function Counted({ board, tiles }: { board: Board; tiles: { tile: string; left: number }[] }): VNode {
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

function Discards({
  board,
  discards,
  onDiscard,
}: Omit<Props, "analysis"> & { discards: NonNullable<Analysis["discards"]> }): VNode {
  const t = usePhrases(RESULTS);
  const lang = useLanguage();
  const standing = useStanding();
  const [all, setAll] = useState(false);
  const { marks } = board.table;
  const shown = all ? discards.length : Math.max(DISCARDS_SHOWN, bestOf(discards).length);
  return (
    <>
      <h3>{t("discards")}</h3>
      <ol class="discards">
        {discards.slice(0, shown).map(({ tile, shanten, improving, total }) => {
          const label = t("discardTile", { tile: tileName(tile, lang) });
          return (
            <li key={tile}>
              {onDiscard ? (
                <button
                  type="button"
                  class="tile-button"
                  aria-label={label}
                  title={label}
                  onClick={() => onDiscard(tile)}
                >
                  <Tile tile={tile} mark={marks?.[tile]} />
                </button>
              ) : (
                <Hand tiles={[tile]} marks={marks} />
              )}
              <p>
                <b>{standing(shanten)}</b> <small>{t("tilesLeft", { count: total })}</small>
              </p>
              <Counted board={board} tiles={improving} />
            </li>
          );
        })}
      </ol>
      {discards.length > shown && (
        <Button label={t("showAll", { count: discards.length })} onClick={() => setAll(true)} />
      )}
    </>
  );
}

/** How far a hand is from winning, and the ways forward. */
export function Analyse({ board, analysis, unfit = [], onDiscard }: Props): VNode {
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
      {discards && <Discards board={board} discards={discards} onDiscard={onDiscard} />}
    </Card>
  );
}
