import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { CONTROLS } from "../../locales/page/controls.js";
import type { LeftOut } from "../model/fit.js";
import { Button } from "../ui/controls.js";
import { jumpTo } from "../ui/jump.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { holdSteady } from "../ui/steady.js";
import { leftOutNames } from "./left-out.js";

interface Props {
  input: ComponentChildren;
  headline: VNode;
  /** What was entered but does not count towards the headline. */
  leftOut?: LeftOut[];
  children: ComponentChildren;
}

/** An input and its working, with the headline always in sight. */
export function Split({ input, headline, leftOut = [], children }: Props): VNode {
  const t = usePhrases(CONTROLS);
  const things = leftOutNames(leftOut, useLanguage());
  const working = useRef<HTMLDivElement>(null);
  const showWorking = (): void => {
    jumpTo(working.current, { behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth" });
  };
  return (
    <div class="split">
      <div class="stack" onClickCapture={holdSteady}>
        {input}
      </div>
      <div class="stack working" ref={working} tabIndex={-1}>
        {children}
      </div>
      <div class="score-bar">
        <div class="announced" role="status">
          {headline}
          {things && <small class="left-out">{t("leftOut", { things })}</small>}
        </div>
        <Button icon="down" label={usePhrases(CALCULATOR)("toResult")} onClick={showWorking} />
      </div>
    </div>
  );
}
