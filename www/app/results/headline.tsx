import type { VNode } from "preact";
import type { Analysis, DiscardChoice, Ruleset, Win } from "../../api/index.js";
import { pointsUnit } from "../../locales/amounts.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { RESULTS } from "../../locales/page/results.js";
import { gainOf, type Verdict } from "../model/verdict.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { useNames, type Names } from "../ui/names.js";
import { Hand } from "../ui/tile.js";
import { BETWEEN } from "./left-out.js";

const WAITS_SHOWN = 8;

/** A win's size as its players say it, such as "5 han 30 fu · Mangan"; empty in games with no such words. */
export function sizeOf(win: Win, names: Names): string {
  const counted = [win.han && names.amount(win.han, "han"), win.fu && names.amount(win.fu, "fu")];
  const parts = [
    win.yakuman && names.amount(win.yakuman, "yakuman"),
    counted.filter(Boolean).join(" "),
    win.limit && !win.yakuman && names.limit(win.limit),
    win.chips && names.amount(win.chips, "chips"),
  ];
  return parts.filter(Boolean).join(" · ");
}

export const isFuriten = ({ waits = [] }: Analysis): boolean =>
  waits.some(({ ron }) => !ron.win && ron.reason === "furiten");

/** The first discard, and all that tie with it. */
export const bestOf = (discards: DiscardChoice[]): DiscardChoice[] =>
  discards.filter(({ shanten, total }) => shanten === discards[0]?.shanten && total === discards[0].total);

export function useStanding(): (shanten: number) => string {
  const t = usePhrases(RESULTS);
  return (shanten) => (shanten < 0 ? t("complete") : shanten === 0 ? t("ready") : t("shanten", { count: shanten }));
}

function Plain({ title, loss, children }: { title: string; loss?: boolean; children?: VNode | string | false }): VNode {
  return (
    <p class="headline plain">
      <strong class={loss ? "loss" : undefined}>{title}</strong> {children && <span class="detail">{children}</span>}
    </p>
  );
}

/** What the winner gains, and the parts that add up to it: each payer's, and the sticks on the table. */
function Gain({ ruleset, win }: { ruleset: Ruleset; win: Win }): VNode {
  const t = usePhrases(RESULTS);
  const separator = usePhrases(CONTROLS)("separator");
  const names = useNames(ruleset);
  const { plain } = useFigures();
  const lang = useLanguage();
  const gain = gainOf(win);
  const payers = win.payments.filter(({ amount }) => amount !== 0);
  const groups = [...new Set(payers.map(({ amount }) => amount))].map((amount) => ({
    amount,
    seats: payers.filter((payer) => payer.amount === amount).map(({ from }) => names.field(from)),
  }));
  const shares = groups
    .sort((a, b) => a.seats.length - b.seats.length)
    .map(({ amount, seats }) => {
      const who = seats.length === 1 ? "onePays" : seats.length === ruleset.seats.length - 1 ? "eachPays" : "somePay";
      return t(who, { seats: seats.join(separator), amount });
    });
  const sticks = payers.reduce((rest, { amount }) => rest - amount, gain);
  const parts = sticks > 0 ? [...shares, t("sticks", { amount: sticks })] : shares;
  const size = [sizeOf(win, names), gain !== win.points && t("handAlone", { amount: win.points })]
    .filter(Boolean)
    .join(BETWEEN);
  return (
    <p class="headline">
      <strong class="amount">
        {plain(gain)} <small>{pointsUnit(gain, lang, ruleset)}</small>
      </strong>{" "}
      <span class="detail">
        {size && <b>{size}</b>} <span>{parts.map((part) => part.replaceAll(" ", "\u00a0")).join(BETWEEN)}</span>
      </span>
    </p>
  );
}

/** The verdict in a line or two. */
export function Headline({
  ruleset,
  verdict: { error, result, analysis, wanted },
}: {
  ruleset: Ruleset;
  verdict: Verdict;
}): VNode {
  const t = usePhrases(RESULTS);
  const names = useNames(ruleset);
  const standing = useStanding();
  if (error)
    return (
      <Plain title={t("impossible")} loss>
        {names.error(error)}
      </Plain>
    );
  if (result?.win) return <Gain ruleset={ruleset} win={result} />;
  if (result && (result.reason !== "incomplete" || !analysis))
    return (
      <Plain title={t("noWin")} loss>
        {names.reason(result)}
      </Plain>
    );
  if (!analysis || wanted > 1) return <Plain title={t("wanted", { count: wanted })} />;
  const { shanten, waits = [], discards = [] } = analysis;
  if (wanted === 0) {
    const best = bestOf(discards);
    return (
      <Plain title={t(result ? "notComplete" : "justCalled")}>
        <span>
          {t("afterDiscard", { standing: standing(best[0]?.shanten ?? shanten) })}{" "}
          <Hand tiles={best.map(({ tile }) => tile)} />
        </span>
      </Plain>
    );
  }
  return (
    <Plain title={standing(shanten) + (isFuriten(analysis) ? ` · ${t("furiten")}` : "")}>
      {waits.length > 0 && waits.length <= WAITS_SHOWN && <Hand tiles={waits.map(({ tile }) => tile)} />}
    </Plain>
  );
}
