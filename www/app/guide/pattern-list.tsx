import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { LineId } from "../../api/index.js";
import { GUIDE } from "../../locales/page/guide.js";
import { EmbedDialog } from "../embed/lazy-dialog.js";
import { draftFromTable } from "../model/edits.js";
import { patternsOf, priced } from "../model/patterns.js";
import { Notice, Toggle } from "../ui/controls.js";
import { jumpTo } from "../ui/jump.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { SearchBox } from "../ui/search-box.js";
import type { ViewProps } from "../ui/view-props.js";
import { Entry, entryId } from "./entry.js";
import { Jumps } from "./jumps.js";
import { searched, sectionsOf } from "./sections.js";

export const PATTERNS_ID = "patterns";

/** Brings into sight the entry that the address names, unless a tap here has just named it. Gives the way to say so. */
function useArrival(entry: string | undefined): (tapped: string) => void {
  const inSight = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (entry && entry !== inSight.current)
      jumpTo(document.getElementById(entryId(entry)) ?? document.getElementById(PATTERNS_ID));
    inSight.current = entry;
  }, [entry]);
  return (tapped) => (inSight.current = tapped);
}

/** Every pattern of the rules in use. The link holds the `entry` last unfolded, and the `search`. */
export function PatternList({ handState, rules, name, params, go }: ViewProps): VNode {
  const t = usePhrases(GUIDE);
  const lang = useLanguage();
  const { ruleset } = handState;
  const names = useNames(ruleset);
  const { entry, search = "" } = params;
  const entries = useMemo(() => patternsOf(rules).map(priced), [JSON.stringify(rules)]);
  const sections = searched(sectionsOf(entries, lang, ruleset), search, ruleset);
  const found = sections.flatMap((section) => section.entries).length;
  // Earlier entries stay unfolded, so that nothing moves under the finger.
  const [unfolded, setUnfolded] = useState<string[]>([]);
  const [embedded, setEmbedded] = useState<LineId>();
  const noteTap = useArrival(entry);

  const open = new Set([...unfolded, ...(entry ? [entry] : [])]);
  const amend = (changes: typeof params): void => go({ params: { ...params, ...changes } }, { replace: true });
  const unfold = (ids: string[], named: string): void => {
    setUnfolded(ids);
    noteTap(named);
    amend({ entry: named });
  };
  const toggle = (id: LineId): void => {
    const others = [...open].filter((other) => other !== id);
    unfold(others, open.has(id) ? "" : id);
  };
  const label = t("search", { count: entries.length });
  const places = sections.map(({ title }, at) => ({ id: `${PATTERNS_ID}-${at}`, title }));

  return (
    <section class="card patterns">
      <h2 id={PATTERNS_ID} tabIndex={-1}>
        {t("patterns")}
      </h2>
      {entry && !entries.some(({ id }) => id === entry) && (
        <Notice onDismiss={() => amend({ entry: "" })}>{t("notHere", { name: names.line(entry as LineId) })}</Notice>
      )}
      <small>{t("valuesHint")}</small>
      <div class="option-search">
        <SearchBox label={label} query={search} onChange={(query) => amend({ search: query, entry: "" })} />
        <Toggle
          label={t("allExamples")}
          on={entries.every(({ id }) => open.has(id))}
          onChange={(on) => unfold(on ? entries.map(({ id }) => id) : [], "")}
        />
      </div>
      <p class={found > 0 ? "spoken" : undefined} aria-live="polite">
        {search.trim() && (found > 0 ? t("found", { count: found }) : t("nothingFound"))}
      </p>
      {places.length > 1 && <Jumps label={t("patterns")} places={places} />}
      {sections.map((section, at) => (
        <div key={section.title}>
          <h3 id={places[at]?.id} tabIndex={-1}>
            {section.title}
          </h3>
          <ul>
            {section.entries.map((pattern) => (
              <Entry
                key={pattern.id}
                ruleset={ruleset}
                pattern={pattern}
                isOpen={open.has(pattern.id)}
                onToggle={() => toggle(pattern.id)}
                onCalculate={() => go({ view: "hand", draft: draftFromTable(pattern.example) })}
                onEmbed={() => setEmbedded(pattern.id)}
              />
            ))}
          </ul>
        </div>
      ))}
      {embedded && (
        <EmbedDialog
          state={{ view: "guide", draft: handState.draft, rules, name, params: { entry: embedded } }}
          handState={handState}
          onClose={() => setEmbedded(undefined)}
        />
      )}
    </section>
  );
}
