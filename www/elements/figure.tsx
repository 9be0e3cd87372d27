// A hand on its table, with its score, its waits, a comparison or a question under it.
import type { VNode } from "preact";
import { ComparisonTable } from "../app/compare/table.js";
import { hasTiles, type Scene } from "../app/embed/scene.js";
import type { Working } from "../app/embed/working.js";
import { Analyse } from "../app/results/analyse.js";
import { BETWEEN } from "../app/results/left-out.js";
import { usePhrases } from "../app/ui/language.js";
import { Hand } from "../app/ui/tile.js";
import { EMBEDDED } from "../locales/page/figure.js";
import { Felt } from "./felt.js";
import { Problem } from "./problem.js";
import { CountedScore, Score } from "./score.js";

function Result({ working }: { working: Exclude<Working, { show: "problem" }> }): VNode {
  switch (working.show) {
    case "score":
      return <Score {...working} />;
    case "waits":
      return <Analyse {...working} />;
    case "compare":
      return (
        <div class="card">
          <ComparisonTable entries={working.entries} />
        </div>
      );
    case "payments":
      return <CountedScore {...working} />;
  }
}

interface Props {
  host: Element;
  scene: Scene;
  /** What a copy of the figure has for its tiles. */
  notation: string;
  link: string | undefined;
}

export function FigureView({ host, scene, notation, link }: Props): VNode {
  const t = usePhrases(EMBEDDED);
  const { hand, working, caption, rules } = scene;
  return (
    <figure class="stack">
      <span class="notation" aria-hidden="true">
        {notation}
      </span>
      {working?.show === "problem" ? (
        <Problem host={host} scene={scene} working={working} />
      ) : (
        <>
          <Felt scene={scene}>{hasTiles(hand) && <Hand {...hand} />}</Felt>
          {working && <Result working={working} />}
        </>
      )}
      <figcaption class="under">
        {caption && <span class="caption">{caption}</span>}
        {rules.length > 0 && <span>{rules.join(BETWEEN)}</span>}
        {link && <a href={link}>{t("open")}</a>}
      </figcaption>
    </figure>
  );
}
