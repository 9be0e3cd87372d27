import type { VNode } from "preact";
import type { Ruleset } from "../../api/index.js";
import { ADVICE } from "../../locales/page/advice.js";
import { topRows } from "../model/advice.js";
import { usePhrases } from "../ui/language.js";
import { Hand } from "../ui/tile.js";
import { tilesOf, useAdviceWords } from "./advice-words.js";
import { useStanding } from "./headline.js";
import { BETWEEN } from "./left-out.js";
import type { HandAnswer } from "./use-hand-advice.js";

/** The first of the ranked choices, and any that tie with it, for the headline. */
export function BestChoice({ ruleset, answer }: { ruleset: Ruleset; answer: HandAnswer | undefined }): VNode {
  const t = usePhrases(ADVICE);
  const words = useAdviceWords(ruleset);
  const standing = useStanding();
  const top = topRows(answer?.rows ?? []);
  const best = top[0]?.best;
  if (!answer || !best) return <small class="pending">{t("working")}</small>;
  const figures = [standing(best.shanten), t("toWin", { win: words.chance(best.win) })];
  return (
    <span class={answer.stale ? "best-choice stale" : "best-choice"} inert={answer.stale}>
      <b>{words.type(best.action)}</b> <Hand tiles={top.flatMap((row) => tilesOf(row.best.action))} />{" "}
      <span>{figures.join(BETWEEN)}</span>
    </span>
  );
}
