import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { NoWin, ScoreInput, Win } from "../api/index.js";
import { Calculator } from "../app/calculator/calculator.js";
import { RulesPicker } from "../app/calculator/rules-picker.js";
import { useUndo } from "../app/ui/use-undo.js";
import { rulesWords } from "../app/embed/facts.js";
import { checkFigure, type Figure } from "../app/embed/figure.js";
import { inputOf } from "../app/embed/scene.js";
import { BETWEEN } from "../app/results/left-out.js";
import { handStateOf } from "../app/model/board.js";
import type { Draft } from "../app/model/draft.js";
import { fit, fitOptions } from "../app/model/fit.js";
import { rulesOf, type Input, type Rules } from "../app/model/input.js";
import { same } from "../app/model/same.js";
import { verdictOn } from "../app/model/verdict.js";
import { checkReadable, draftOf } from "../app/model/written.js";
import { useLanguage } from "../app/ui/language.js";

/** The `detail` of a calculator's `change` event. There is a `result` once the hand is full and possible. */
export interface CalculatorChange {
  input: ScoreInput;
  result: Win | NoWin | undefined;
}

/** What the reader has made of the hand and rules that were given. */
interface Work {
  draft: Draft;
  rules: Rules;
}

const workOn = (input: Input): Work => ({ draft: draftOf(input), rules: rulesOf(input) });

/** The reader's work survives new rules, and a page that writes each change back to the attributes. */
function followed(work: Work, before: Input, after: Input): Work {
  if (same(before, after)) return work;
  const [shown, asked] = [work, workOn(after)].map(({ draft, rules }) => fit(draft, rules).input);
  const fields = Object.keys({ ...before, ...after }) as (keyof Input)[];
  const news = fields.filter((field) => !same(before[field], after[field]) && !same(shown?.[field], asked?.[field]));
  if (news.length === 0) return work;
  return news.every((field) => field === "rules" || field === "options")
    ? { ...work, rules: rulesOf(after) }
    : workOn(after);
}

function Embedded({ host, given, fixed }: { host: Element; given: Input; fixed: boolean }): VNode {
  const [first, redraw] = useState(() => workOn(given));
  const held = useRef({ given, work: first });
  const work = followed(held.current.work, held.current.given, given);
  held.current = { given, work };
  const handState = useMemo(() => handStateOf(work.draft, work.rules), [work]);

  const edit = (next: Work): void => {
    held.current.work = next;
    redraw(next);
    const fitted = fit(next.draft, next.rules);
    const detail: CalculatorChange = { input: structuredClone(fitted.input), result: verdictOn(fitted).result };
    host.dispatchEvent(new CustomEvent("change", { bubbles: true, detail }));
  };
  const [preset, ...house] = rulesWords(work.rules, useLanguage());
  const undoable = useUndo(work.draft, (draft) => edit({ ...work, draft }));
  return (
    <>
      {!fixed && (
        <RulesPicker
          rules={work.rules}
          onPick={(preset) => edit({ ...work, rules: fitOptions(preset, given.options) })}
        />
      )}
      {(fixed || house.length > 0) && <p class="under">{[...(fixed ? [preset] : []), ...house].join(BETWEEN)}</p>}
      <Calculator handState={handState} {...undoable} />
    </>
  );
}

/** Throws `MahjongError` for rules, names or tiles that cannot be read. An impossible position is the calculator's to explain. */
export function calculatorFor(host: Element, figure: Figure): VNode {
  const input = inputOf(figure);
  checkFigure(figure);
  checkReadable(input);
  return (
    <>
      <Embedded host={host} given={input} fixed={figure.presets.length > 0} />
      {figure.caption && (
        <p class="under">
          <span class="caption">{figure.caption}</span>
        </p>
      )}
    </>
  );
}
