import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { SHEET } from "../../locales/page/sheet.js";
import { Button, Notice } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import type { ViewProps } from "../ui/view-props.js";
import { comeBack } from "./calculating.js";
import { EveningTools } from "./evening-tools.js";
import { GameView } from "./game-view.js";
import { opened, withoutEntry } from "./game.js";
import { NewGame } from "./new-game.js";
import { EveningTotals } from "./results.js";
import { useEvening } from "./use-evening.js";

/** The score of an evening at a real table. */
export function Sheet(props: ViewProps): VNode {
  const t = usePhrases(SHEET);
  const undoLabel = usePhrases(CALCULATOR)("undo");
  const { evening, isVisiting, trouble, keep, undo, redo, retreat, show } = useEvening(props);
  const chosen = props.handState.ruleset;
  const names = useNames(chosen);
  const saves = evening.games;
  const games = useMemo(() => saves.map(opened), [evening]);
  const [trip] = useState(comeBack);
  const tripAt = saves.findIndex(({ check }) => check === trip?.game.save.check);
  // The game in sight, which is the last unless another is picked. One past the last is a new game.
  const [picked, setPicked] = useState(tripAt < 0 ? undefined : { at: tripAt, among: saves.length });
  const at = picked?.among === saves.length ? picked.at : saves.length - 1;
  const game = games[at];
  const pick = (next: number): void => {
    setPicked({ at: next, among: saves.length });
    // A new game begins under the rules of the last.
    const last = games.at(-1);
    if (next === saves.length && last) props.adopt({ name: "", ...last.rules });
  };
  const lastEntry = (game?.ledger.length ?? 0) - 1;
  const takeBack =
    undo ??
    (game && lastEntry >= 0 ? () => retreat(saves.with(at, withoutEntry(game, lastEntry).toJSON())) : undefined);
  const ofTheEvening = (
    <>
      {games.filter(({ ledger }) => ledger.length > 0).length > 1 && <EveningTotals games={games} />}
      <EveningTools evening={evening} games={games} onShow={show} />
    </>
  );

  return (
    <div class="stack sheet">
      {trouble && <Notice>{t(trouble)}</Notice>}
      {isVisiting && <Notice offer={{ label: t("keepCopy"), onClick: () => keep(saves) }}>{t("visiting")}</Notice>}
      {game && at === saves.length - 1 && game.ruleset.id !== chosen.id && (
        <Notice offer={{ label: t("newGame"), onClick: () => setPicked({ at: saves.length, among: saves.length }) }}>
          {t("otherRules", { kept: names.preset(game.ruleset.id), chosen: names.preset(chosen.id) })}
        </Notice>
      )}
      {(games.length > 0 || undo || redo) && (
        <div class="sheet-bar">
          <select
            aria-label={t("games")}
            value={Math.max(at, 0)}
            onChange={({ currentTarget }) => pick(Number(currentTarget.value))}
          >
            {games.map((_, index) => (
              <option key={index} value={index}>
                {t("game", { number: index + 1 })}
              </option>
            ))}
            <option value={games.length}>{t("newGame")}</option>
          </select>
          <Button icon="undo" label={undoLabel} unavailable={!takeBack} onClick={() => takeBack?.()} />
          <Button icon="redo" iconOnly label={t("redo")} unavailable={!redo} onClick={() => redo?.()} />
        </div>
      )}
      {game ? (
        <GameView
          key={`${evening.started}/${at}`}
          game={game}
          started={evening.started}
          resumed={at === tripAt ? trip : undefined}
          adopt={props.adopt}
          onChange={(match) => keep(saves.with(at, match.toJSON()))}
          onDelete={() => keep(saves.toSpliced(at, 1))}
          onNext={at === saves.length - 1 ? () => pick(saves.length) : undefined}
        >
          {ofTheEvening}
        </GameView>
      ) : (
        <div class="sheet-sides">
          <NewGame
            key={evening.started}
            {...props}
            earlier={games}
            onStart={(match) => keep([...saves, match.toJSON()])}
          />
          <div class="stack">{ofTheEvening}</div>
        </div>
      )}
    </div>
  );
}
