import type { VNode } from "preact";
import type { Advice, Ruleset, View } from "../../api/index.js";
import { ADVICE, ADVICE_NOTES, HINT_REASONS } from "../../locales/page/advice.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { PLAY } from "../../locales/page/play.js";
import { describeTiles, tileName } from "../../tiles/describe.js";
import { isOn, plainDeclarations } from "../model/flags.js";
import { tilesOf, useAdviceWords } from "../results/advice-words.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { whyBest, type Why as Reason } from "./why.js";
import { useTableWords } from "./words.js";

/** Whom a tile may deal in to: those who have declared, or else the table at large. */
function useThreat(ruleset: Ruleset, { position: { others = {} } }: View): string {
  const t = usePhrases(HINT_REASONS);
  const separator = usePhrases(CONTROLS)("separator");
  const names = useNames(ruleset);
  const threats = plainDeclarations(ruleset).flatMap((flag) =>
    ruleset.seats
      .filter((seat) => isOn(ruleset, others[seat]?.flags ?? [], flag))
      .map((seat) => t("declaredBy", { seat: names.field(seat), flag: names.flag(flag) })),
  );
  return threats.join(separator) || t("opponents");
}

/** Why the first of the choices is first. */
export function Why({ ruleset, view, advice }: { ruleset: Ruleset; view: View; advice: Advice }): VNode | null {
  const t = usePhrases(HINT_REASONS);
  const warnings = usePhrases(ADVICE_NOTES);
  const lang = useLanguage();
  const words = useAdviceWords(ruleset);
  const threat = useThreat(ruleset, view);
  const best = advice.choices[0];
  if (!best) return null;
  const sentence = ({ reason, other = best }: Reason): string =>
    t(reason, {
      threat,
      draws: advice.draws,
      win: words.chance(best.win),
      points: words.points(best.points),
      danger: words.chance(best.danger),
      otherType: words.type(other.action),
      otherTile: describeTiles(tilesOf(other.action), lang),
      otherWin: words.chance(other.win),
      otherPoints: words.points(other.points),
      otherDanger: words.chance(other.danger),
    });
  return (
    <small class="why">
      {whyBest(ruleset, advice.choices).map(sentence).join(" ")}{" "}
      {best.discard && t("thenDiscard", { tile: tileName(best.discard, lang) })}{" "}
      {best.notes.map((note) => t("beware", { warning: warnings(note) })).join(" ")}{" "}
      {!advice.exact && best.action.type !== "win" && t("estimates")}
    </small>
  );
}

/** The advised action, and why. Without `advice` it is still being worked out. */
export function Hint({ ruleset, view, advice }: { ruleset: Ruleset; view: View; advice: Advice | undefined }): VNode {
  const t = usePhrases(PLAY);
  const a = usePhrases(ADVICE);
  const words = useTableWords(ruleset);
  const best = advice?.choices[0];
  if (!advice || !best) return <>{a("working")}</>;
  return (
    <>
      {t("hintIs", { action: words.action(best.action) })} <Why ruleset={ruleset} view={view} advice={advice} />
    </>
  );
}
