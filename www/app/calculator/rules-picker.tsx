import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { rulesets, type PresetId } from "../../api/index.js";
import { presetName } from "../../locales/presets.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { GAME_IDS, gameOf, GAMES, type Game } from "../model/games.js";
import type { Rules } from "../model/input.js";
import { Segments } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";

/** The four main games, each one tap away. */
export function GamePicker({ rules, onPick }: { rules: Rules; onPick: (game: Game) => void }): VNode {
  const t = usePhrases(CONTROLS);
  return (
    <div class="games">
      <Segments label={t("game")} choices={GAME_IDS} value={gameOf(rules.rules)} name={t} onChange={onPick} />
    </div>
  );
}

/** Every preset, under its game. */
export function RulesPicker({ rules, onPick }: { rules: Rules; onPick: (rules: PresetId) => void }): VNode {
  const t = usePhrases(CONTROLS);
  const lang = useLanguage();
  const [others] = useState(() =>
    rulesets()
      .map(({ id }) => id)
      .filter((id) => !gameOf(id)),
  );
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
      {GAME_IDS.map((game) => group(t(game), GAMES[game]))}
      {group(t("otherGames"), others)}
    </select>
  );
}
