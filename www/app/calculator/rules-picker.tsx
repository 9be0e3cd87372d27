import type { VNode } from "preact";
import type { PresetId } from "../../api/index.js";
import type { FeaturedGame } from "../../locales/games/shared/types.js";
import { presetName } from "../../locales/presets.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { say } from "../../locales/page/phrases.js";
import { allPresets } from "../model/described.js";
import { FEATURED_GAMES, gameOf } from "../model/games.js";
import type { Rules } from "../model/input.js";
import { Segments } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";

/** The main games, each one tap away. */
export function GamePicker({ rules, onPick }: { rules: Rules; onPick: (game: FeaturedGame) => void }): VNode {
  const t = usePhrases(CONTROLS);
  const lang = useLanguage();
  return (
    <div class="games">
      <Segments
        label={t("game")}
        choices={FEATURED_GAMES}
        value={gameOf(rules.rules)}
        name={({ name }) => say(name, lang)}
        onChange={onPick}
      />
    </div>
  );
}

/** Every preset, under its game. */
export function RulesPicker({ rules, onPick }: { rules: Rules; onPick: (rules: PresetId) => void }): VNode {
  const t = usePhrases(CONTROLS);
  const lang = useLanguage();
  const others = allPresets()
    .map(({ id }) => id)
    .filter((id) => !gameOf(id));
  const count = Object.keys(rules.options ?? {}).length;
  const group = (label: string, presets: readonly PresetId[]): VNode => (
    <optgroup key={label} label={label}>
      {presets.map((id) => (
        <option key={id} value={id}>
          {presetName(id, lang) + (id === rules.rules && count > 0 ? ` + ${t("houseRules", { count })}` : "")}
        </option>
      ))}
    </optgroup>
  );
  return (
    <select
      class="rules-picker"
      aria-label={t("rules")}
      value={rules.rules}
      onChange={(event) => onPick(event.currentTarget.value as PresetId)}
    >
      {FEATURED_GAMES.map(({ name, presets }) => group(say(name, lang), presets))}
      {group(t("otherGames"), others)}
    </select>
  );
}
