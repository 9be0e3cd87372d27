import type { VNode } from "preact";
import type { Advice } from "../../api/index.js";
import { ADVICE } from "../../locales/page/advice.js";
import { usePhrases } from "../ui/language.js";

/** What the figures are figures of. */
export function Basis({ advice }: { advice: Advice }): VNode {
  const t = usePhrases(ADVICE);
  return (
    <small class="basis">
      {t("alone", { count: advice.draws })} {advice.choices.length > 1 && t("ranked")}
    </small>
  );
}

export function Estimated({ advice }: { advice: Advice }): VNode | null {
  const t = usePhrases(ADVICE);
  return advice.exact ? null : <small class="estimated">{t("estimated")}</small>;
}
