import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { parse, ruleset, type NoWin, type ScoreInput, type Win } from "../api/index.js";
import { Calculator } from "../app/calculator/calculator.js";
import { RulesPicker, useRulesSwitch } from "../app/calculator/rules-picker.js";
import { fitTo } from "../app/model/fit.js";
import { rulesOf, type Input } from "../app/model/input.js";
import { slotsOf, slotText } from "../app/model/slots.js";
import { verdictOn } from "../app/model/verdict.js";
import type { Request } from "./request.js";

/** The `detail` of a calculator's `change` event. There is a `result` once the hand is full and possible. */
export interface CalculatorChange {
  input: ScoreInput;
  result: Win | NoWin | undefined;
}

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The reader's work survives new rules, and a page that writes each change back to the attributes. */
function followed(work: Input, before: Input, after: Input): Input {
  const fields = Object.keys({ ...before, ...after }) as (keyof Input)[];
  const news = fields.filter((field) => !same(before[field], after[field]) && !same(work[field], after[field]));
  if (news.length === 0) return work;
  return news.every((field) => field === "rules" || field === "options") ? fitTo(work, after.rules, after.options ?? {}).input : after;
}

function Embedded({ host, given, fixed }: { host: Element; given: Input; fixed: boolean }): VNode {
  const held = useRef({ given, input: given });
  const [, redraw] = useState(given);
  const input = followed(held.current.input, held.current.given, given);
  held.current = { given, input };

  const edit = (next: Input): void => {
    held.current.input = next;
    redraw(next);
    const detail: CalculatorChange = { input: structuredClone(next), result: verdictOn(next).result };
    host.dispatchEvent(new CustomEvent("change", { bubbles: true, detail }));
  };
  const { switchTo, notice } = useRulesSwitch(input, edit);
  return (
    <>
      {!fixed && <RulesPicker input={input} onPick={switchTo} />}
      {notice}
      <Calculator input={input} onChange={edit} />
    </>
  );
}

/** Throws `MahjongError` for rules or tiles that cannot be read. An impossible position is the calculator's to explain. */
export function calculatorFor(host: Element, { input, presets }: Request): VNode {
  ruleset(rulesOf(input));
  for (const slot of slotsOf(input)) parse(slotText(input, slot));
  return <Embedded host={host} given={input} fixed={presets.length > 0} />;
}
