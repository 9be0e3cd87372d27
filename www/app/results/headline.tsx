import type { VNode } from "preact";
import type { Ruleset, Win } from "../../api/index.js";
import { RESULTS } from "../../locales/page/results.js";
import type { Verdict } from "../model/verdict.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Hand } from "../ui/tile.js";
import { bestOf, gainWords, isFuriten, standingText } from "./wording.js";

const WAITS_SHOWN = 8;

export function useStanding(): (shanten: number) => string {
  const lang = useLanguage();
  return (shanten) => standingText(shanten, lang);
}

function Plain({ title, loss, children }: { title: string; loss?: boolean; children?: VNode | string | false }): VNode {
  return (
    <p class="headline plain">
      <strong class={loss ? "loss" : undefined}>{title}</strong> {children && <span class="detail">{children}</span>}
    </p>
  );
}

function Gain({ ruleset, win }: { ruleset: Ruleset; win: Win }): VNode {
  const { amount, unit, size, parts } = gainWords(win, useLanguage(), ruleset);
  return (
    <p class="headline">
      <strong class="amount">
        {amount} <small>{unit}</small>
      </strong>{" "}
      <span class="detail">
        {size && <b>{size}</b>} <span>{parts}</span>
      </span>
    </p>
  );
}

/** The verdict in a line or two. */
export function Headline({
  ruleset,
  verdict: { error, result, analysis, wanted },
  advised,
}: {
  ruleset: Ruleset;
  verdict: Verdict;
  /** The advised choice, which takes the place of the discards that leave the most tiles. */
  advised?: VNode | undefined;
}): VNode {
  const t = usePhrases(RESULTS);
  const names = useNames(ruleset);
  const standing = useStanding();
  if (error)
    return (
      <Plain title={t("impossible")} loss>
        {names.error(error)}
      </Plain>
    );
  if (result?.win) return <Gain ruleset={ruleset} win={result} />;
  if (result && (result.reason !== "incomplete" || !analysis))
    return (
      <Plain title={t("noWin")} loss>
        {names.reason(result)}
      </Plain>
    );
  if (!analysis || wanted > 1) return <Plain title={t("wanted", { count: wanted })} />;
  const { shanten, waits = [], discards = [] } = analysis;
  if (wanted === 0) {
    const best = bestOf(discards);
    return (
      <Plain title={t(result ? "notComplete" : "justCalled")}>
        {advised ?? (
          <span>
            {t("afterDiscard", { standing: standing(best[0]?.shanten ?? shanten) })}{" "}
            <Hand tiles={best.map(({ tile }) => tile)} />
          </span>
        )}
      </Plain>
    );
  }
  return (
    <Plain title={standing(shanten) + (isFuriten(analysis) ? ` · ${t("furiten")}` : "")}>
      {waits.length > 0 && waits.length <= WAITS_SHOWN && <Hand tiles={waits.map(({ tile }) => tile)} />}
    </Plain>
  );
}
