import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { translator, type Language, type Phrases, type Translate } from "../../locales/page/phrases.js";

export const LanguageContext = createContext<Language>("en");

export const useLanguage = (): Language => useContext(LanguageContext);

/** `const t = usePhrases(TABLE)`, then `t("undo")` or `t("left", { count })`. */
export function usePhrases<Table extends Phrases>(table: Table): Translate<Table> {
  return translator(table, useLanguage());
}

export interface Figures {
  plain: (value: number) => string;
  signed: (value: number) => string;
  percent: (share: number) => string;
}

export function useFigures(): Figures {
  const lang = useLanguage();
  const format = (options: Intl.NumberFormatOptions) => (value: number) =>
    value.toLocaleString(lang, options).replace("-", "−");
  return {
    plain: format({}),
    signed: format({ signDisplay: "exceptZero" }),
    percent: format({ style: "percent", minimumFractionDigits: 1 }),
  };
}
