import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { CALCULATOR } from "../../locales/page/calculator.js";
import { Button } from "../ui/controls.js";
import { usePhrases } from "../ui/language.js";

/** An input and its working, with the headline always in sight. */
export function Split({ input, headline, children }: { input: ComponentChildren; headline: VNode; children: ComponentChildren }): VNode {
  const working = useRef<HTMLDivElement>(null);
  const showWorking = (): void => {
    working.current?.focus({ preventScroll: true });
    working.current?.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth" });
  };
  return (
    <div class="split">
      <div class="stack">{input}</div>
      <div class="stack working" ref={working} tabIndex={-1}>{children}</div>
      <div class="score-bar">
        <div class="announced" role="status">{headline}</div>
        <Button icon="down" iconOnly label={usePhrases(CALCULATOR)("toResult")} onClick={showWorking} />
      </div>
    </div>
  );
}
