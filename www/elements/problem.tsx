// A discard problem. Nothing of the answer shows until the reader has chosen, or has given up.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Scene } from "../app/embed/scene.js";
import type { ProblemWorking } from "../app/embed/working.js";
import { Button } from "../app/ui/controls.js";
import { useLanguage, usePhrases } from "../app/ui/language.js";
import { Hand, Tile, TileRow } from "../app/ui/tile.js";
import { Toolbar } from "../app/ui/toolbar.js";
import { EMBEDDED, FIGURE_CONTROLS } from "../locales/page/figure.js";
import { RESULTS } from "../locales/page/results.js";
import { describeHand, tileName } from "../tiles/describe.js";
import { layOut, type HandData } from "../tiles/layout.js";
import { Felt } from "./felt.js";
import { ProblemFigures } from "./problem-figures.js";

interface Choice {
  tile: string;
  /** Which of the buttons, as a hand may hold several such tiles. */
  place: string;
}

function Choosable({
  hand,
  pick,
  onPick,
}: {
  hand: HandData;
  pick: Choice | undefined;
  onPick: (pick: Choice) => void;
}): VNode {
  const r = usePhrases(RESULTS);
  const t = usePhrases(EMBEDDED);
  const lang = useLanguage();
  const { tiles, drawn, gaps, highlight, ...rest } = hand;
  // The hand is laid out whole, with its melds last, so that a highlight lights one copy of a tile.
  const groups = layOut({ ...hand, gaps: gaps?.map((gap) => ({ ...gap, melds: 0 })) });
  const held = groups.slice(0, groups.length - layOut({ ...rest, tiles: [] }).length);
  const shown = groups.slice(held.length);
  return (
    <div class="tiles">
      <Toolbar label={t("question")} name="tiles">
        {held.map((group, line) => (
          <span key={line} class="tile-group">
            {group.map((placed, at) => {
              const place = `${line} ${at}`;
              return (
                <button
                  key={at}
                  type="button"
                  class="tile-button"
                  aria-label={r("discardTile", { tile: tileName(placed.tile, lang, placed.mark) })}
                  aria-pressed={pick?.place === place}
                  onClick={() => onPick({ tile: placed.tile, place })}
                >
                  <Tile {...placed} />
                </button>
              );
            })}
          </span>
        ))}
      </Toolbar>
      {shown.length > 0 && (
        <span class="tiles" role="img" aria-label={describeHand({ ...rest, tiles: [] }, lang)}>
          {shown.map((group, line) => (
            <TileRow key={line} tiles={group} />
          ))}
        </span>
      )}
    </div>
  );
}

export function Problem({ host, scene, working }: { host: Element; scene: Scene; working: ProblemWorking }): VNode {
  const t = usePhrases(FIGURE_CONTROLS);
  const question = usePhrases(EMBEDDED)("question");
  const [answered, setAnswered] = useState<{ pick?: Choice }>();
  const { answer, board } = working;
  const picked = answered?.pick?.tile;
  // The fold that hides the explanation where no script runs would now ask for a second tap.
  useLayoutEffect(() => {
    if (answered) host.querySelector(":scope > details:not([data-question])")?.setAttribute("open", "");
  }, [answered]);
  const verdict = picked && answer.length > 0 ? t(answer.includes(picked) ? "agreed" : "differed") : question;
  const explained = [...host.childNodes].some(
    (node) => node.textContent?.trim() && !(node as Element).hasAttribute?.("data-question"),
  );
  return (
    <>
      <Felt scene={scene}>
        <Choosable hand={scene.hand} pick={answered?.pick} onPick={(pick) => setAnswered({ pick })} />
      </Felt>
      <div class="asking">
        <p role="status">
          <b class={picked && answer.includes(picked) ? "gain" : undefined}>{verdict}</b>{" "}
          {!answered && <small>{t("tap")}</small>}
        </p>
        <Button label={t(answered ? "again" : "reveal")} onClick={() => setAnswered(answered ? undefined : {})} />
      </div>
      {answered && (
        <div class="answered">
          {(answer.length > 0 || explained) && (
            <section class="card author">
              {answer.length > 0 && (
                <p class="row">
                  <span class="label">{t("authors")}</span>
                  <Hand tiles={answer} marks={board.table.marks} />
                </p>
              )}
              {explained && (
                <div class="explanation">
                  <slot />
                </div>
              )}
            </section>
          )}
          <ProblemFigures working={working} picked={picked} />
        </div>
      )}
    </>
  );
}
