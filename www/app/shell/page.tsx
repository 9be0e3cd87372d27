import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LANGUAGES, pickLanguage, translator, type Language } from "../../locales/page/phrases.js";
import { RELEASE } from "../../locales/page/release.js";
import { SHELL } from "../../locales/page/shell.js";
import { useUndo } from "../ui/use-undo.js";
import { handStateOf, type HandState } from "../model/board.js";
import { EMPTY_DRAFT } from "../model/draft.js";
import { writeLink } from "../model/link.js";
import { GuideContext, type GuideAddress } from "../results/entry-link.js";
import { useRulesName } from "../rules/naming.js";
import { Button, Notice, Segments } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { Surface } from "../ui/surface.js";
import { ErrandBar } from "./errand-bar.js";
import { Footer } from "./footer.js";
import { Masthead } from "./masthead.js";
import { NewRelease } from "./new-release.js";
import { storageWorks } from "../model/storage.js";
import { usePageState, type PageControls } from "./use-page-state.js";
import { usePreference } from "./use-preference.js";
import { VIEWS, viewsBeside } from "./views.js";

function CurrentView({
  page: { state, earlier, go, adopt },
  handState,
}: {
  page: PageControls;
  handState: HandState;
}): VNode | null {
  const { view, draft, rules, name, params } = state;
  const t = usePhrases(SHELL);
  const undoable = useUndo(draft, (next, how) => go({ draft: next }, how), earlier);
  const [failure, retry] = useErrorBoundary((error) => console.error(error)) as [Error | undefined, () => void];
  useLayoutEffect(() => void (failure && retry()), [state]);
  useLayoutEffect(() => () => scrollTo(0, 0), [view]);
  if (failure) {
    return (
      <div class="stack">
        <Notice>{t("broken")}</Notice>
        <Button label={t("startAgain")} onClick={() => go({ view: "hand", draft: EMPTY_DRAFT })} />
      </div>
    );
  }
  const View = VIEWS.find(({ id }) => id === view)?.View;
  return View ? (
    <View handState={handState} rules={rules} name={name} params={params} go={go} adopt={adopt} {...undoable} />
  ) : null;
}

/** Chooses among the views that share the current tab. */
function ViewsBeside({ page: { state, go } }: { page: PageControls }): VNode | null {
  const t = usePhrases(SHELL);
  const views = viewsBeside(state.view);
  if (views.length < 2) return null;
  return (
    <div class="pages">
      <Segments
        label={t("views")}
        choices={views}
        value={views.find(({ id }) => id === state.view)}
        name={({ id, label = id }) => t(label)}
        onChange={({ id }) => go({ view: id })}
      />
    </div>
  );
}

/** Messages that disappear by themselves. They float over the page, so that nothing moves when they go. */
function FloatingNotices({ page: { fault, replaced, adopt, dismiss } }: { page: PageControls }): VNode {
  const t = usePhrases(SHELL);
  const rulesName = useRulesName();
  return (
    <div class="passing">
      {fault && <Notice onDismiss={dismiss}>{t(fault)}</Notice>}
      {replaced && (
        <Notice offer={{ label: t("bringBack"), onClick: () => adopt(replaced) }} onDismiss={dismiss}>
          {t("replaced", { rules: replaced.name || rulesName(replaced) })}
        </Notice>
      )}
    </div>
  );
}

function Frame({ onLanguage }: { onLanguage: (lang: Language) => void }): VNode {
  const t = usePhrases(SHELL);
  const page = usePageState(VIEWS.map(({ id }) => id));
  const { draft, rules } = page.state;
  const handState = useMemo(() => handStateOf(draft, rules), [draft, rules]);
  const [storageBlocked, setStorageBlocked] = useState(() => !storageWorks());
  const guide: GuideAddress = {
    rules,
    link: (entry) => writeLink({ ...page.state, view: "guide", params: entry ? { entry } : {} }),
  };
  return (
    <div class="page">
      <FloatingNotices page={page} />
      <Masthead page={page} onLanguage={onLanguage} />
      <main class="stack">
        {storageBlocked && <Notice onDismiss={() => setStorageBlocked(false)}>{t("storageBlocked")}</Notice>}
        <ViewsBeside page={page} />
        {page.state.view === "hand" && <ErrandBar handState={handState} go={page.go} />}
        <GuideContext.Provider value={guide}>
          <CurrentView page={page} handState={handState} />
        </GuideContext.Provider>
      </main>
      <Footer state={page.state} handState={handState} />
    </div>
  );
}

/** Says why the wasm did not start, and offers to try again where that could help. */
function NoEngine(): VNode {
  const t = usePhrases(SHELL);
  const reload = { label: usePhrases(RELEASE)("reload"), onClick: () => location.reload() };
  return typeof WebAssembly === "undefined" ? (
    <Notice>{t("noWasm")}</Notice>
  ) : (
    <Notice offer={reload}>{t("wasmNotLoaded")}</Notice>
  );
}

export function Page({ hasEngine }: { hasEngine: boolean }): VNode {
  const [chosen, choose] = usePreference("language", LANGUAGES);
  const lang = chosen ?? pickLanguage(...navigator.languages);
  const t = translator(SHELL, lang);
  const [failure] = useErrorBoundary((error) => console.error(error)) as [Error | undefined, unknown];
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.title = t("title");
  }, [lang]);
  return (
    <Surface lang={lang}>
      {!hasEngine ? <NoEngine /> : failure ? <Notice>{t("broken")}</Notice> : <Frame onLanguage={choose} />}
      <NewRelease />
    </Surface>
  );
}
