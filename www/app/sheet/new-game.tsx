import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MahjongError, Match, type Seat } from "../../api/index.js";
import { SHEET } from "../../locales/page/sheet.js";
import { attempt } from "../model/attempt.js";
import { withoutEmpty } from "../model/input.js";
import { endsByItself } from "../model/match-length.js";
import { WINDS } from "../model/sides.js";
import { RuleSetSelect } from "../rules/rule-set-select.js";
import { useSaved } from "../rules/saved.js";
import { Button, Choice, More, Stepper } from "../ui/controls.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import type { ViewProps } from "../ui/view-props.js";
import type { Game } from "./game.js";
import { NameFields, namesFrom } from "./name-fields.js";

const MOST_HANDS = 999;

interface Props extends Pick<ViewProps, "handState" | "rules" | "name" | "adopt"> {
  earlier: Game[];
  onStart: (match: Match) => void;
}

/** Who plays, and under what. The rules are the page's, and the game keeps them once it has begun. */
export function NewGame({ handState: { ruleset }, rules, name, adopt, earlier, onStart }: Props): VNode {
  const t = usePhrases(SHEET);
  const lang = useLanguage();
  const words = useNames(ruleset);
  const { sets } = useSaved();
  const [entered, setEntered] = useState(earlier.at(-1)?.names ?? []);
  const [hands, setHands] = useState(0);
  const [round, setRound] = useState<Seat>("east");
  const [deal, setDeal] = useState(0);
  const typed = ruleset.seats.map((_, player) => entered[player] ?? "");
  const names = namesFrom(typed, lang);
  const hasRounds = endsByItself(rules);
  const dealer = Math.min(deal, typed.length - 1);
  const opening = hasRounds && (round !== "east" || dealer > 0) ? { round, dealer } : {};
  const match = attempt(() => new Match(withoutEmpty({ ...rules, ...opening, names, hands: hands || undefined })));
  const isRefused = match instanceof MahjongError;
  return (
    <section class="card new-game">
      <h2>{earlier.length > 0 ? t("game", { number: earlier.length + 1 }) : t("newSheet")}</h2>
      {earlier.length === 0 && <p>{t("introduction")}</p>}
      <RuleSetSelect label={t("rules")} value={{ ...rules, name }} saved={sets} onPick={(set) => adopt(set)} />
      <NameFields
        labels={ruleset.seats.map(words.wind)}
        typed={typed}
        known={[...new Set(earlier.flatMap((game) => game.names))]}
        onChange={(next) => setEntered([...next, ...entered.slice(next.length)])}
      />
      {typed.some(Boolean) && (
        <div class="row">
          <Button
            icon="swap"
            label={t("rotate")}
            onClick={() => setEntered([...typed.slice(1), ...typed.slice(0, 1)])}
          />
        </div>
      )}
      <More title={t(hasRounds ? "lengthAndStart" : "length")} inUse={hands > 0 || "round" in opening}>
        <Stepper label={t("hands")} value={hands} max={MOST_HANDS} onChange={setHands} />
        {hasRounds && (
          <>
            <Choice label={t("firstRound")} choices={WINDS} value={round} name={words.wind} onChange={setRound} />
            <Choice
              label={t("firstDealer")}
              choices={[...typed.keys()]}
              value={dealer}
              name={(player) => names?.[player] ?? String(player + 1)}
              onChange={setDeal}
            />
          </>
        )}
      </More>
      {isRefused && (
        <p class="loss" role="alert">
          {words.error(match)}
        </p>
      )}
      <Button primary label={t("start")} unavailable={!names || isRefused} onClick={() => onStart(match as Match)} />
    </section>
  );
}
