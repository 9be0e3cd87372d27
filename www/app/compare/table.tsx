import type { VNode } from "preact";
import { COMPARE } from "../../locales/page/compare.js";
import { familyName } from "../../locales/presets.js";
import { BETWEEN } from "../results/left-out.js";
import { singleTap } from "../ui/double-tap.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { cellsOf } from "./cells.js";
import { holds, type Entry } from "./entries.js";

interface Props {
  entries: Entry[];
  /** The entry to mark as the one in use. */
  inUse?: Entry | undefined;
  /** Makes each row a button. */
  onOpen?: ((entry: Entry) => void) | undefined;
}

/** The rows under one heading. What is true of them all is said once, beside it. */
function Section({ heading, entries, inUse, onOpen }: Props & { heading: string }): VNode {
  const t = usePhrases(COMPARE);
  const lang = useLanguage();
  const rows = entries.map((entry) => ({ entry, ...cellsOf(entry, lang) }));
  const common = (note: "why" | "leftOut"): string | undefined =>
    rows.length > 1 && rows.every((row) => row[note] === rows[0]?.[note]) ? rows[0]?.[note] : undefined;
  const shared = [common("why"), common("leftOut")];
  const notes = (texts: (string | undefined)[]): VNode[] =>
    texts.filter(Boolean).map((text) => <small key={text}>{text}</small>);
  return (
    <tbody>
      <tr class="heading">
        <th scope="rowgroup" colSpan={2}>
          {heading} {notes(shared)}
        </th>
      </tr>
      {rows.map(({ entry, name, figure, size, why, leftOut }, index) => (
        <tr key={index}>
          <th scope="row">
            {onOpen ? (
              <button type="button" onClick={singleTap(() => onOpen(entry))}>
                {name}
              </button>
            ) : (
              <b>{name}</b>
            )}{" "}
            {entry === inUse && <span class="badge">{t("current")}</span>}{" "}
            {notes([entry.note, why, leftOut].filter((note) => !shared.includes(note)))}
          </th>
          <td>
            <b class={entry.verdict.result?.win ? "figure" : entry.verdict.result && "loss"}>{figure}</b>{" "}
            {size && <small>{size}</small>}
          </td>
        </tr>
      ))}
    </tbody>
  );
}

/** Rules that fail for the same reason share a line. */
function Misfits({ entries, open }: { entries: [Entry, ...Entry[]]; open: boolean }): VNode {
  const t = usePhrases(COMPARE);
  const names = useNames(entries[0].rulesContext.ruleset);
  const byReason = new Map<string, string[]>();
  for (const {
    name,
    rulesContext: { ruleset },
    verdict: { error, wanted },
  } of entries) {
    const reason = error ? names.error(error) : t("needsMore", { count: wanted });
    byReason.set(reason, [...(byReason.get(reason) ?? []), name ?? names.preset(ruleset.id)]);
  }
  return (
    <details class="misfits" open={open}>
      <summary>{t("cannotHold", { count: entries.length })}</summary>
      <ul class="stack">
        {[...byReason].map(([reason, rules]) => (
          <li key={reason}>
            {rules.join(BETWEEN)} <small>{reason}</small>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** One hand under several sets of rules, by family. Those that cannot hold it are listed beneath, with the reason. */
export function ComparisonTable({ entries, inUse, onOpen }: Props): VNode {
  const t = usePhrases(COMPARE);
  const lang = useLanguage();
  const rows = entries.filter(({ verdict }) => holds(verdict));
  const [misfit, ...misfits] = entries.filter((entry) => !rows.includes(entry));
  const headingOf = (entry: Entry): string =>
    entry.name === undefined ? familyName(entry.rulesContext.ruleset.family, lang) : t("own");
  const firstRows = rows.filter((entry) => entry === rows.find((other) => headingOf(other) === headingOf(entry)));
  return (
    <div class="comparison">
      {rows.length > 0 && (
        <table>
          <thead class="spoken">
            <tr>
              <th scope="col">{t("rules")}</th>
              <th scope="col">{t("worth")}</th>
            </tr>
          </thead>
          {firstRows.map((first) => {
            const heading = headingOf(first);
            return (
              <Section
                key={heading}
                heading={heading}
                entries={rows.filter((entry) => headingOf(entry) === heading)}
                inUse={inUse}
                onOpen={onOpen}
              />
            );
          })}
        </table>
      )}
      {misfit && <Misfits entries={[misfit, ...misfits]} open={rows.length === 0} />}
    </div>
  );
}
