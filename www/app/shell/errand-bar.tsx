import type { VNode } from "preact";
import { SHELL } from "../../locales/page/shell.js";
import { ifPossible } from "../model/attempt.js";
import type { HandState } from "../model/board.js";
import { resultFor } from "../model/verdict.js";
import { Button } from "../ui/controls.js";
import { errands } from "../ui/errand.js";
import { usePhrases } from "../ui/language.js";
import type { Go } from "../ui/view-props.js";

/** Takes the hand back to the view that asked for it. */
export function ErrandBar({ handState, go }: { handState: HandState; go: Go }): VNode | null {
  const t = usePhrases(SHELL);
  const errand = errands.current;
  if (!errand) return null;
  const isEnough = errand.needsWin ? ifPossible(() => resultFor(handState))?.win : handState.input.hand;
  const bring = (): void => {
    errand.brought = handState.input;
    go({ view: errand.view });
  };
  return (
    <div class="notice errand">
      <p>{errand.purpose}</p>
      <Button primary label={t("useHand")} unavailable={!isEnough} onClick={bring} />
      <Button icon="close" iconOnly label={t("withoutHand")} onClick={() => go({ view: errand.view })} />
    </div>
  );
}
