import type { OptionId, Ruleset } from "../../api/index.js";
import { choiceName, optionDescription, optionName, presetName } from "../../locales/index.js";
import { CONTROLS } from "../../locales/page/controls.js";
import type { Rules } from "../model/input.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import type { Value } from "./options.js";

/** Rules by their preset, such as "Tenhou + 2 house rules". */
export function useRulesName(): (rules: Rules) => string {
  const t = usePhrases(CONTROLS);
  const lang = useLanguage();
  return ({ rules, options }) => {
    const count = Object.keys(options ?? {}).length;
    return presetName(rules, lang) + (count > 0 ? ` + ${t("houseRules", { count })}` : "");
  };
}

export interface OptionWords {
  name: (id: OptionId) => string;
  description: (id: OptionId) => string;
  choice: (id: OptionId, value: Value) => string;
}

export const optionWords = (ruleset: Ruleset, lang: string): OptionWords => ({
  name: (id) => optionName(id, lang, ruleset),
  description: (id) => optionDescription(id, lang, ruleset),
  choice: (id, value) => choiceName(id, value, lang, ruleset),
});

export const useOptionWords = (ruleset: Ruleset): OptionWords => optionWords(ruleset, useLanguage());
