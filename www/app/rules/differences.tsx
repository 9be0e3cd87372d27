import type { VNode } from "preact";
import { choiceName, optionName, presetName } from "../../locales/index.js";
import { TRIAL } from "../../locales/page/trial.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { SideBySide, type Row, type RulesColumn } from "./side-by-side.js";

const ROWS_SHOWN = 6;

/** What sets two rule sets apart: their presets, and each option that both have but set differently. */
export function Differences({ sides }: { sides: RulesColumn[] }): VNode {
  const t = usePhrases(TRIAL);
  const lang = useLanguage();
  const rulesets = sides.map(({ ruleset }) => ruleset);
  const [own] = rulesets;
  const unlessAlike = (label: string, values: string[]): Row[] =>
    new Set(values).size > 1 ? [{ label, cells: values.map((value, index) => <td key={index}>{value}</td>) }] : [];
  const rows = [
    ...unlessAlike(
      t("preset"),
      rulesets.map(({ id }) => presetName(id, lang)),
    ),
    ...(own?.options ?? []).flatMap(({ id }) => {
      const values = rulesets.flatMap((ruleset) =>
        ruleset.options.filter((option) => option.id === id).map(({ value }) => choiceName(id, value, lang, ruleset)),
      );
      return unlessAlike(optionName(id, lang, own), values);
    }),
  ];
  return rows.length > 0 ? (
    <SideBySide title={t("differences")} sides={sides} rows={rows} most={ROWS_SHOWN} />
  ) : (
    <p>{t("same")}</p>
  );
}
