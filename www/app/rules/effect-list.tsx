import type { VNode } from "preact";
import type { NoWin, OptionId, Ruleset, Win } from "../../api/index.js";
import { HOUSE_RULES } from "../../locales/page/house-rules.js";
import { RESULTS } from "../../locales/page/results.js";
import { gainOf } from "../model/verdict.js";
import { sizeOf } from "../results/wording.js";
import { singleTap } from "../ui/double-tap.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Toolbar } from "../ui/toolbar.js";
import type { Effect } from "./effects.js";
import { useOptionWords } from "./naming.js";
import type { Value } from "./options.js";

export type Effects = ReadonlyMap<OptionId, Effect[]>;

/** A result in a word: its points, or that it is no win. */
export function useWorth(): (result: Win | NoWin) => string {
  const r = usePhrases(RESULTS);
  const { plain } = useFigures();
  return (result) => (result.win ? plain(gainOf(result)) : r("noWin"));
}

interface Props {
  ruleset: Ruleset;
  now: Win | NoWin;
  effects: Effects;
  onPick: (id: OptionId, value: Value) => void;
}

/** Each option that would change the score, with a button for each such value. */
export function EffectList({ ruleset, now, effects, onPick }: Props): VNode {
  const t = usePhrases(HOUSE_RULES);
  const words = useOptionWords(ruleset);
  const names = useNames(ruleset);
  const lang = useLanguage();
  const worth = useWorth();
  const { plain, signed } = useFigures();
  const detail = (result: Win | NoWin): string => {
    if (!result.win) return names.reason(result);
    const payers = result.payments
      .filter(({ amount }) => amount !== 0)
      .map(({ from, amount }) => `${names.field(from)}\u00a0${plain(amount)}`);
    return (gainOf(result) !== gainOf(now) && sizeOf(result, lang, ruleset)) || payers.join(" · ");
  };
  const button = (id: OptionId, { value, result }: Effect): VNode => {
    const gain = gainOf(result) - gainOf(now);
    return (
      <button key={String(value)} type="button" class="effect" onClick={singleTap(() => onPick(id, value))}>
        <span>
          <span class="spoken">{words.name(id)}: </span>
          {words.choice(id, value)}
        </span>{" "}
        <b class={result.win ? undefined : "loss"}>{worth(result)}</b> <small>{detail(result)}</small>{" "}
        {result.win && now.win && gain !== 0 && <small class={gain > 0 ? "gain" : "loss"}>{signed(gain)}</small>}
      </button>
    );
  };
  const options = ruleset.options.filter(({ id }) => effects.get(id)?.length);
  if (options.length === 0) return <p>{t("noEffects")}</p>;
  return (
    <>
      <small>{t("effectsNote")}</small>
      <Toolbar label={t("effects")} name="effects">
        {options.map(({ id, value }) => (
          <div key={id}>
            <h3>
              <b>{words.name(id)}</b> {words.choice(id, value)}
            </h3>
            {effects.get(id)?.map((effect) => button(id, effect))}
          </div>
        ))}
      </Toolbar>
    </>
  );
}
