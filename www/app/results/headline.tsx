import type { VNode } from "preact";
import type { Analysis, Ruleset, Win } from "../../api/index.js";
import { RESULTS } from "../../locales/page/results.js";
import type { Verdict } from "../model/verdict.js";
import { useFigures, usePhrases } from "../ui/language.js";
import { useNames, type Names } from "../ui/names.js";
import { Hand } from "../ui/tile.js";

const WAITS_SHOWN = 8;
const DISCARDS_SHOWN = 3;

/** A win's size as its players say it, such as "5 han 30 fu · Mangan"; empty in games with no such words. */
export function sizeOf(win: Win, names: Names): string {
  const counted = [win.han && names.amount(win.han, "han"), win.fu && names.amount(win.fu, "fu")];
  const parts = [win.yakuman && names.amount(win.yakuman, "yakuman"), counted.filter(Boolean).join(" "), win.limit && !win.yakuman && names.limit(win.limit), win.chips && names.amount(win.chips, "chips")];
  return parts.filter(Boolean).join(" · ");
}

export const isFuriten = ({ waits = [] }: Analysis): boolean => waits.some(({ ron }) => !ron.win && ron.reason === "furiten");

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

/** The verdict in a line or two. */
export function Headline({ ruleset, verdict: { error, result, analysis, wanted } }: { ruleset: Ruleset; verdict: Verdict }): VNode {
  const t = usePhrases(RESULTS);
  const names = useNames(ruleset);
  const { plain } = useFigures();
  const standing = useStanding();
  if (error) return <Plain title={t("impossible")} loss>{names.error(error)}</Plain>;
  if (result?.win) {
    const size = sizeOf(result, names);
    const payers = result.payments.filter(({ amount }) => amount !== 0);
    const shares = [...new Set(payers.map(({ amount }) => amount))].map((share) => {
      const seats = payers.filter(({ amount }) => amount === share).map(({ from }) => names.field(from));
      const who = seats.length === 1 ? "onePays" : seats.length === ruleset.seats.length - 1 ? "eachPays" : "othersPay";
      return { alone: seats.length === 1, text: t(who, { seat: seats[0] ?? "", amount: share }) };
    });
    return (
      <p class="headline">
        <strong class="amount">{plain(result.points)} <small>{t("points", { count: result.points })}</small></strong>{" "}
        <span class="detail">
          {size && <b>{size}</b>} <span>{shares.sort((a, b) => Number(b.alone) - Number(a.alone)).map(({ text }) => text.replaceAll(" ", "\u00a0")).join(" · ")}</span>
        </span>
      </p>
    );
  }
  if (result && (result.reason !== "incomplete" || !analysis)) return <Plain title={t("noWin")} loss>{names.reason(result)}</Plain>;
  if (!analysis || wanted > 1) return <Plain title={t("wanted", { count: wanted })} />;
  const { shanten, waits = [], discards = [] } = analysis;
  const [best] = discards;
  if (result) {
    const tiles = discards.filter(({ shanten, total }) => shanten === best?.shanten && total === best.total).map(({ tile }) => tile);
    return <Plain title={t("notComplete")}><span>{t("afterDiscard", { standing: standing(best?.shanten ?? shanten) })} <Hand tiles={tiles.slice(0, DISCARDS_SHOWN)} /></span></Plain>;
  }
  return <Plain title={standing(shanten) + (isFuriten(analysis) ? ` · ${t("furiten")}` : "")}>{waits.length > 0 && waits.length <= WAITS_SHOWN && <Hand tiles={waits.map(({ tile }) => tile)} />}</Plain>;
}
