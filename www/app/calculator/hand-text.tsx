import type { VNode } from "preact";
import { useId, useMemo, useRef, useState } from "preact/hooks";
import { MahjongError } from "../../api/index.js";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { attempt } from "../model/attempt.js";
import type { HandState } from "../model/board.js";
import { withTypedHand, type Change } from "../model/edits.js";
import { examplesFor } from "../model/example-hands.js";
import { fit } from "../model/fit.js";
import type { Input } from "../model/input.js";
import { same } from "../model/same.js";
import { usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";

/** The text in the box, and the notation of the hand that it was last read as. */
interface Typing {
  text: string;
  written: string;
  fault?: MahjongError;
}

const textOf = ({ hand, win }: Partial<Input> = {}): string => [hand, win].filter(Boolean).join(" ");

/** The hand as text, with the winning tile last. Text that cannot be read stays, with the reason. */
export function HandText({ handState, onChange }: { handState: HandState; onChange: Change }): VNode {
  const {
    input,
    ruleset,
    draft,
    rulesContext: { rules },
  } = handState;
  const t = usePhrases(CALCULATOR);
  const names = useNames(ruleset);
  const id = useId();
  const example = useMemo(() => textOf(examplesFor(rules)[0]?.input), [rules.rules, rules.options]);
  const [last, setTyping] = useState<Typing>();
  // A run of keystrokes is one step to undo. Each is applied to the draft from before the run, so flowers do not
  // pile up.
  const before = useRef(draft);
  const typing = last?.written === textOf(input) ? last : undefined;

  const type = (text: string): void => {
    if (!typing) before.current = draft;
    const next = attempt(() =>
      withTypedHand({ ...handState, draft: { ...draft, setAside: before.current.setAside } }, text),
    );
    if (next instanceof MahjongError) return setTyping({ text, written: textOf(input), fault: next });
    setTyping({ text, written: textOf(fit(next, rules).input) });
    onChange(next, { replace: !same(draft, before.current) });
  };

  return (
    <div class="field hand-text">
      <label class="label" for={id}>
        {t("typed")}
      </label>
      <input
        id={id}
        class="text"
        value={typing?.text ?? textOf(input)}
        placeholder={example}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        aria-invalid={Boolean(typing?.fault)}
        aria-describedby={`${id}-fault`}
        onFocus={() => (before.current = draft)}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => typing?.fault || setTyping(undefined)}
      />
      <small id={`${id}-fault`} class="loss" aria-live="polite">
        {typing?.fault && names.error(typing.fault)}
      </small>
    </div>
  );
}
