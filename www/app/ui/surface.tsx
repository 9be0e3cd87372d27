import type { ComponentChildren, VNode } from "preact";
import { pickLanguage } from "../../locales/page/phrases.js";
import { LanguageContext } from "./language.js";

/** The root of any view. It takes any language tag, and speaks English for one that we lack. */
export function Surface({ lang, children }: { lang: string | undefined; children: ComponentChildren }): VNode {
  const language = pickLanguage(lang);
  return (
    <LanguageContext.Provider value={language}>
      <div class="surface stack" lang={language}>
        {children}
      </div>
    </LanguageContext.Provider>
  );
}
