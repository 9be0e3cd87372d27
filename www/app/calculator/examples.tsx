import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { say } from "../../locales/page/phrases.js";
import { handData } from "../../tiles/hand-data.js";
import { layOut } from "../../tiles/layout.js";
import type { Draft } from "../model/draft.js";
import { examplesFor } from "../model/example-hands.js";
import type { Rules } from "../model/input.js";
import { draftOf } from "../model/written.js";
import { singleTap } from "../ui/double-tap.js";
import { useLanguage } from "../ui/language.js";
import { Hand } from "../ui/tile.js";

const SHOWN = 4;
const GAP_ROOM = 2.4;

export function Examples({ rules, onPick }: { rules: Rules; onPick: (draft: Draft) => void }): VNode {
  const lang = useLanguage();
  const examples = useMemo(
    () =>
      examplesFor(rules)
        .slice(0, SHOWN)
        .map((example) => ({ ...example, hand: handData(example.input) })),
    [rules.rules, rules.options],
  );
  return (
    <ul class="examples">
      {examples.map((example) => (
        <li key={example.input.hand}>
          <button
            type="button"
            style={{ "--across": layOut({ ...example.hand, setAside: [] }).flat().length + GAP_ROOM }}
            onClick={singleTap(() => onPick(draftOf(example.input)))}
          >
            {say(example.title, lang)}
            <span aria-hidden="true">
              <Hand {...example.hand} setAside={[]} />
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
