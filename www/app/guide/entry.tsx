import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { score, type Ruleset } from "../../api/index.js";
import { GUIDE } from "../../locales/page/guide.js";
import { SHELL } from "../../locales/page/shell.js";
import { amountText } from "../../locales/amounts.js";
import { sceneOf } from "../embed/scene.js";
import { worthOf } from "../embed/pattern.js";
import type { PricedPattern } from "../model/patterns.js";
import { gainOf } from "../model/verdict.js";
import { Button } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Example } from "./example.js";

interface Props {
  ruleset: Ruleset;
  pattern: PricedPattern;
  isOpen: boolean;
  onToggle: () => void;
  onCalculate: () => void;
  onEmbed: () => void;
}

export const entryId = (id: string): string => `entry-${id}`;

function Shown({ ruleset, pattern: { id, example }, onCalculate, onEmbed }: Props): VNode {
  const t = usePhrases(GUIDE);
  const lang = useLanguage();
  const { rules, options } = example;
  const [scene, gain] = useMemo(
    () => [
      sceneOf({ show: "tiles", presets: [rules], position: { hand: "", options }, pattern: id }, lang),
      gainOf(score(example)),
    ],
    [example, lang],
  );
  return (
    <div class="stack unfolded">
      <Example scene={scene} />
      <div class="row">
        <Button primary label={t("open")} onClick={onCalculate} />
        <Button icon="code" label={usePhrases(SHELL)("embed")} onClick={onEmbed} />
        <small>{t("wins", { amount: amountText(gain, "points", lang, ruleset) })}</small>
      </div>
    </div>
  );
}

/** A pattern's name, value and explanation, which unfold to its example. */
export function Entry(props: Props): VNode {
  const { ruleset, pattern, isOpen, onToggle } = props;
  const names = useNames(ruleset);
  const [worth, whenOpen] = worthOf(pattern, useLanguage(), ruleset);
  return (
    <li class="entry">
      <button type="button" id={entryId(pattern.id)} aria-expanded={isOpen} onClick={onToggle}>
        <span>
          <b>{names.line(pattern.id)}</b> <small>{names.explanation(pattern.id)}</small>
        </span>{" "}
        <span class="worth">
          <b>{worth}</b> {whenOpen && <small>{whenOpen}</small>}
        </span>
        <Icon name="down" />
      </button>
      {isOpen && <Shown {...props} />}
    </li>
  );
}
