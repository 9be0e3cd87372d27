import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { MahjongError, parse } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { attempt } from "../model/attempt.js";
import { withFlowersAside, withWinApart, type Board } from "../model/board.js";
import { changed, type Change, type Input } from "../model/input.js";
import { editTiles, HAND } from "../model/slots.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";

/** What is being typed, and the input that it last gave. */
interface Draft {
  text: string;
  written: string;
  fault?: MahjongError;
}

const textOf = ({ hand, win }: Input): string => [hand, win].filter(Boolean).join(" ");

const tilesOf = (input: Input): string => `${textOf(input)}/${input.setAside ?? ""}`;

/** The hand as text, with the winning tile last. Text that cannot be read stays, with the reason. */
export function HandText({ board: { input, ruleset, kinds }, onChange }: { board: Board; onChange: Change }): VNode {
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  const id = useId();
  const [lastDraft, setDraft] = useState<Draft>();
  // One spell of typing is one step to undo, and each keystroke starts from the tiles that were set aside before it.
  const lastSettled = useRef(input);
  const draft = lastDraft?.written === textOf(input) ? lastDraft : undefined;

  const type = (text: string): void => {
    if (!draft) lastSettled.current = input;
    const fault = attempt(() => parse(text));
    if (fault instanceof MahjongError) return setDraft({ text, written: textOf(input), fault });
    const { setAside } = lastSettled.current;
    const typed = withFlowersAside(changed(input, { hand: text, win: undefined, setAside }), kinds);
    const next = editTiles(withWinApart(typed), HAND, (tiles) => tiles);
    setDraft({ text, written: textOf(next) });
    onChange(next, { replace: tilesOf(input) !== tilesOf(lastSettled.current) });
  };

  return (
    <div class="field hand-text">
      <label class="label" for={id}>{t("typed")}</label>
      <input
        id={id}
        class="text"
        value={draft?.text ?? textOf(input)}
        placeholder="23m456p789s11z (555s) 1m"
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        aria-invalid={Boolean(draft?.fault)}
        aria-describedby={`${id}-fault`}
        onFocus={() => (lastSettled.current = input)}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => draft?.fault || setDraft(undefined)}
      />
      <small id={`${id}-fault`} class="loss" aria-live="polite">{draft?.fault && names.error(draft.fault)}</small>
    </div>
  );
}
