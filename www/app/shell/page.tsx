import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { LANGUAGES, pickLanguage, translator, type Language } from "../../locales/page/phrases.js";
import { SHELL } from "../../locales/page/shell.js";
import { RulesPicker, useRulesSwitch } from "../calculator/rules-picker.js";
import { EmbedButton } from "../embed/dialog.js";
import { Button, Notice } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { Surface } from "../ui/surface.js";
import { Tile } from "../ui/tile.js";
import { writeLink, type PageState } from "./link.js";
import { NewRelease } from "./new-release.js";
import { storageWorks, store, stored } from "./storage.js";
import { useSystemTheme } from "./system-theme.js";
import { freshState, usePageState, type Go } from "./use-page-state.js";
import { VIEWS } from "./views.js";

const LANGUAGE_NAMES: Record<Language, string> = { en: "English", ja: "日本語", "zh-Hans": "简体中文" };

/** A choice that is remembered once it has been made. */
function usePreference<Value extends string>(name: string, allowed: readonly Value[]): [Value | undefined, (value: Value) => void] {
  const [value, setValue] = useState(() => allowed.find((choice) => choice === stored(name)));
  const choose = (chosen: Value): void => {
    store(name, chosen);
    setValue(chosen);
  };
  return [value, choose];
}

function ThemeButton(): VNode {
  const [chosen, choose] = usePreference("theme", ["light", "dark"] as const);
  const system = useSystemTheme();
  const theme = chosen ?? system;
  const other = theme === "dark" ? "light" : "dark";
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  return <Button icon={other === "dark" ? "moon" : "sun"} iconOnly label={usePhrases(SHELL)(other)} onClick={() => choose(other)} />;
}

function LanguagePicker({ onPick }: { onPick: (lang: Language) => void }): VNode {
  return (
    <div class="language">
      <Icon name="globe" />
      <select aria-label={usePhrases(SHELL)("language")} value={useLanguage()} onChange={(event) => onPick(event.currentTarget.value as Language)}>
        {LANGUAGES.map((lang) => <option key={lang} value={lang} lang={lang}>{LANGUAGE_NAMES[lang]}</option>)}
      </select>
    </div>
  );
}

function Share({ state }: { state: PageState }): VNode {
  const t = usePhrases(SHELL);
  const link = new URL(writeLink(state), location.href).href;
  const [outcome, setOutcome] = useState<{ link: string; message: "copied" | "copyFailed" }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome({ link, message: "copied" });
    } catch {
      setOutcome({ link, message: "copyFailed" });
    }
  };
  return (
    <>
      <div class="row">
        <Button icon="link" label={t("copyLink")} onClick={() => void copy()} />
        <EmbedButton input={state.input} />
      </div>
      <p aria-live="polite">{outcome?.link === link && t(outcome.message)}</p>
    </>
  );
}

function CurrentView({ state: { view, input, params }, go }: { state: PageState; go: Go }): VNode | null {
  const t = usePhrases(SHELL);
  const [failure, retry] = useErrorBoundary() as [Error | undefined, () => void];
  useLayoutEffect(() => void (failure && retry()), [view, input, params]);
  if (failure) {
    return (
      <div class="stack">
        <Notice>{t("broken", { reason: failure.message })}</Notice>
        <Button label={t("startAgain")} onClick={() => go(freshState())} />
      </div>
    );
  }
  const View = VIEWS.find(({ id }) => id === view)?.View;
  return View ? <View input={input} params={params} go={go} /> : null;
}

function Frame({ onLanguage }: { onLanguage: (lang: Language) => void }): VNode {
  const t = usePhrases(SHELL);
  const { state, fault, go } = usePageState(VIEWS.map(({ id }) => id));
  const { switchTo, notice } = useRulesSwitch(state.input, (input) => go({ input }));
  const [storageBlocked, setStorageBlocked] = useState(() => !storageWorks());
  return (
    <div class="page">
      <header class="masthead">
        <h1><Tile tile="7z" /><span>{t("title")}</span></h1>
        <RulesPicker input={state.input} onPick={switchTo} />
        <LanguagePicker onPick={onLanguage} />
        <ThemeButton />
        <nav aria-label={t("views")}>
          {VIEWS.map(({ id }) => (
            <a key={id} href={writeLink(id === state.view ? state : { view: id, input: state.input, params: {} })} aria-current={id === state.view ? "page" : undefined}>{t(id)}</a>
          ))}
        </nav>
      </header>
      <main class="stack">
        {fault && <Notice onDismiss={() => go({})}>{t(fault)}</Notice>}
        {storageBlocked && <Notice onDismiss={() => setStorageBlocked(false)}>{t("storageBlocked")}</Notice>}
        {notice}
        <CurrentView state={state} go={go} />
      </main>
      <footer>
        <Share state={state} />
        <small>{t("footer")} {t("credit")}</small>
      </footer>
    </div>
  );
}

export function Page(): VNode {
  const [chosen, choose] = usePreference("language", LANGUAGES);
  const lang = chosen ?? pickLanguage(...navigator.languages);
  const t = translator(SHELL, lang);
  const [failure] = useErrorBoundary() as [Error | undefined, unknown];
  useLayoutEffect(() => {
    document.documentElement.lang = lang;
    document.title = t("title");
  }, [lang]);
  return (
    <Surface lang={lang}>
      {failure ? <Notice>{typeof WebAssembly === "undefined" ? t("noWasm") : t("broken", { reason: failure.message })}</Notice> : <Frame onLanguage={choose} />}
      <NewRelease />
    </Surface>
  );
}
