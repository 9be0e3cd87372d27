import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PresetId } from "../../api/index.js";
import { LANGUAGES, type Language } from "../../locales/page/phrases.js";
import { SHELL } from "../../locales/page/shell.js";
import { GamePicker, RulesPicker } from "../calculator/rules-picker.js";
import { Button } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { Tile } from "../ui/tile.js";
import { writeLink } from "../model/link.js";
import { inView, underPreset } from "./moves.js";
import { useSystemTheme } from "./system-theme.js";
import type { PageControls } from "./use-page-state.js";
import { usePreference } from "./use-preference.js";
import { VIEWS, viewsBeside } from "./views.js";

const LANGUAGE_NAMES: Record<Language, string> = { en: "English", ja: "日本語", "zh-Hans": "简体中文" };

function ThemeButton(): VNode {
  const [chosen, choose] = usePreference("theme", ["light", "dark"] as const);
  const system = useSystemTheme();
  const theme = chosen ?? system;
  const other = theme === "dark" ? "light" : "dark";
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  return (
    <Button
      icon={other === "dark" ? "moon" : "sun"}
      iconOnly
      label={usePhrases(SHELL)(other)}
      onClick={() => choose(other)}
    />
  );
}

function LanguagePicker({ onPick }: { onPick: (lang: Language) => void }): VNode {
  return (
    <div class="language">
      <Icon name="globe" />
      <select
        aria-label={usePhrases(SHELL)("language")}
        value={useLanguage()}
        onChange={(event) => onPick(event.currentTarget.value as Language)}
      >
        {LANGUAGES.map((lang) => (
          <option key={lang} value={lang} lang={lang}>
            {LANGUAGE_NAMES[lang]}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The game, its variant, the settings and the views. */
export function Masthead({
  page: { state, memory, go },
  onLanguage,
}: {
  page: PageControls;
  onLanguage: (lang: Language) => void;
}): VNode {
  const t = usePhrases(SHELL);
  const switchTo = (preset: PresetId): void => go(underPreset(state, preset, memory));
  return (
    <header class="masthead">
      <GamePicker rules={state.rules} onPick={(game) => switchTo(memory.presetOf(game))} />
      <h1>
        <Tile tile="7z" />
        <span>{t("title")}</span>
      </h1>
      <RulesPicker rules={state.rules} onPick={switchTo} />
      <LanguagePicker onPick={onLanguage} />
      <ThemeButton />
      <nav aria-label={t("views")}>
        {VIEWS.filter(({ beside }) => !beside).map(({ id }) => {
          const isCurrent = viewsBeside(id).some((view) => view.id === state.view);
          const href = writeLink(isCurrent ? state : inView(state, id, memory));
          return (
            <a key={id} href={href} aria-current={isCurrent ? "page" : undefined}>
              {t(id)}
            </a>
          );
        })}
      </nav>
    </header>
  );
}
