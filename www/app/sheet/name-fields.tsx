import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { say, type Language } from "../../locales/page/phrases.js";
import { SHEET } from "../../locales/page/sheet.js";
import { useLanguage } from "../ui/language.js";

const LONGEST_NAME = 60;

const standIn = (player: number, lang: Language): string => say(SHEET.player, lang, { number: player + 1 });

/** The names as they are kept. The evening's totals go by name, so two that are the same give nothing. */
export function namesFrom(typed: string[], lang: Language): string[] | undefined {
  const names = typed.map((name, player) => name.trim() || standIn(player, lang));
  return new Set(names).size === names.length ? names : undefined;
}

interface Props {
  labels: string[];
  typed: string[];
  /** Names to suggest. */
  known: string[];
  onChange: (typed: string[]) => void;
}

export function NameFields({ labels, typed, known, onChange }: Props): VNode {
  const lang = useLanguage();
  const id = useId();
  return (
    <>
      <div class="names">
        {labels.map((label, player) => (
          <label key={player} class="field">
            <span class="label">{label}</span>
            <input
              class="text"
              list={id}
              maxLength={LONGEST_NAME}
              autocomplete="off"
              autocapitalize="words"
              placeholder={standIn(player, lang)}
              value={typed[player]}
              onInput={(event) => onChange(typed.with(player, event.currentTarget.value))}
            />
          </label>
        ))}
        <datalist id={id}>
          {known.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      {!namesFrom(typed, lang) && (
        <p class="loss" role="alert">
          {say(SHEET.sameNames, lang)}
        </p>
      )}
    </>
  );
}
