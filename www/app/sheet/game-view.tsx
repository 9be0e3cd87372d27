import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MahjongError, type Match, type Seat } from "../../api/index.js";
import { SHEET } from "../../locales/page/sheet.js";
import { attempt } from "../model/attempt.js";
import { Button, Notice } from "../ui/controls.js";
import { jumpTo } from "../ui/jump.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import type { Adopt } from "../ui/view-props.js";
import { setOut, type Entering } from "./calculating.js";
import { EntryForm } from "./entry-form.js";
import { EMPTY_FORM, formOf } from "./form.js";
import { GameTools } from "./game-tools.js";
import { endOf, namesBySeat, stateAt, type Game } from "./game.js";
import { Ledger } from "./ledger.js";
import { Results } from "./results.js";
import { ScoreChart } from "./score-chart.js";
import { keepUnrecorded, unrecorded } from "./unrecorded.js";
import { handTitle } from "./words.js";

interface Props {
  game: Game;
  /** When its sheet was begun, which tells it from a like game on another sheet. */
  started: number;
  /** The form that was left for the calculator. */
  resumed: Entering | undefined;
  adopt: Adopt;
  onChange: (match: Match) => void;
  onDelete: () => void;
  onNext: (() => void) | undefined;
  /** What belongs to the whole evening. */
  children: ComponentChildren;
}

/** One game: the next entry on one side, and all that has come of it on the other. */
export function GameView({ game, started, resumed, adopt, onChange, onDelete, onNext, children }: Props): VNode {
  const t = usePhrases(SHEET);
  const lang = useLanguage();
  const names = useNames(game.ruleset);
  const top = useRef<HTMLDivElement>(null);
  // Both are for one state of the game, and lapse when it changes.
  const [work, setWork] = useState<{ check: unknown; entering?: Entering | undefined; refusal?: MahjongError }>(() => ({
    check: game.save.check,
    entering: resumed ?? unrecorded(started, game),
  }));
  useLayoutEffect(() => void (resumed && keepUnrecorded(started, game, resumed)), []);
  const { entering = { slot: endOf(game), form: EMPTY_FORM }, refusal } = work.check === game.save.check ? work : {};
  const enter = (next: Entering | undefined): void => {
    keepUnrecorded(started, game, next);
    setWork({ check: game.save.check, entering: next });
  };
  const showTop = (): void => jumpTo(top.current);
  const apply = (change: () => Match): void => {
    const match = attempt(change);
    if (match instanceof MahjongError) setWork({ check: game.save.check, entering, refusal: match });
    else {
      enter(undefined);
      onChange(match);
    }
    showTop();
  };
  const correct = (at: number): void => {
    const entry = game.entries[at];
    enter(entry && { slot: { at, replaces: true }, form: formOf(entry) });
    showTop();
  };
  const calculate = (seat: Seat): void => {
    const state = stateAt(game, entering.slot);
    const purpose = t("errand", { name: namesBySeat(game, state)[seat] ?? "", hand: handTitle(game, state, lang) });
    adopt({ name: "", ...game.rules }, "hand", setOut(game, state, entering, seat, purpose));
  };
  const remove = (): void => {
    enter(undefined);
    onDelete();
  };
  const showsEnd = game.state.over && entering.slot.at === game.ledger.length;
  return (
    <div class="sheet-sides">
      <div class="stack sheet-entry" ref={top} tabIndex={-1}>
        {refusal && <Notice onDismiss={() => enter(entering)}>{names.error(refusal)}</Notice>}
        {showsEnd && <Results game={game} />}
        {showsEnd && onNext && <Button primary label={t("nextGame")} onClick={onNext} />}
        <EntryForm game={game} entering={entering} onEnter={enter} onCalculate={calculate} onApply={apply} />
      </div>
      <div class="stack">
        {game.ledger.length > 0 && (
          <>
            <Ledger game={game} onPick={correct} />
            <ScoreChart game={game} />
            {!showsEnd && <Results game={game} />}
          </>
        )}
        <GameTools key={game.names.join()} game={game} onApply={apply} onDelete={remove} />
        {children}
      </div>
    </div>
  );
}
