import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { score } from "../../api/index.js";
import { GUIDE } from "../../locales/page/guide.js";
import { say } from "../../locales/page/phrases.js";
import { sceneOf } from "../embed/scene.js";
import { boardOf } from "../model/board.js";
import { examplesFor } from "../model/example-hands.js";
import type { Input, Rules } from "../model/input.js";
import { Understand } from "../results/understand.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { Example } from "./example.js";

function Working({ input }: { input: Input }): VNode {
  const scene = sceneOf({ show: "score", presets: [input.rules], position: input }, useLanguage());
  return (
    <>
      <Example scene={scene} />
      <Understand {...boardOf(input)} result={score(input)} />
    </>
  );
}

/** The first of the game's example hands, folded, with the calculator's own working. */
export function WorkedHand({ rules }: { rules: Rules }): VNode | null {
  const t = usePhrases(GUIDE);
  const lang = useLanguage();
  const [example] = useMemo(() => examplesFor(rules), [rules]);
  const [isOpen, setOpen] = useState(false);
  if (!example) return null;
  return (
    <details class="worked" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("worked", { title: say(example.title, lang) })}</summary>
      <div class="stack">{isOpen && <Working input={example.input} />}</div>
    </details>
  );
}
