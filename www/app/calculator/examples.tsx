import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ruleset, score } from "../../api/index.js";
import { EXAMPLES } from "../../locales/page/examples.js";
import { handData } from "../../tiles/hand-data.js";
import { layOut } from "../../tiles/layout.js";
import { ifPossible } from "../model/attempt.js";
import { EXAMPLE_HANDS } from "../model/example-hands.js";
import { rulesOf, type Input } from "../model/input.js";
import { usePhrases } from "../ui/language.js";
import { Hand } from "../ui/tile.js";

const SHOWN = 4;
const GAP_ROOM = 2.4;

/** The first few hands of the family that win under these very rules. */
function examplesFor(current: Input): { id: keyof typeof EXAMPLES; input: Input }[] {
  return EXAMPLE_HANDS[ruleset(rulesOf(current)).family]
    .map(({ id, ...hand }) => ({ id, input: { ...rulesOf(current), ...hand } }))
    .filter(({ input }) => ifPossible(() => score(input))?.win)
    .slice(0, SHOWN);
}

export function Examples({ input, onPick }: { input: Input; onPick: (input: Input) => void }): VNode {
  const t = usePhrases(EXAMPLES);
  const examples = useMemo(() => examplesFor(input).map((example) => ({ ...example, hand: handData(example.input) })), [input.rules, input.options]);
  return (
    <ul class="examples">
      {examples.map((example) => (
        <li key={example.id}>
          <button type="button" style={{ "--across": layOut({ ...example.hand, setAside: [] }).flat().length + GAP_ROOM }} onClick={() => onPick(example.input)}>
            {t(example.id)}
            <span aria-hidden="true"><Hand {...example.hand} setAside={[]} /></span>
          </button>
        </li>
      ))}
    </ul>
  );
}
