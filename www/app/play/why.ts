// Why the first of `advise`'s choices is first, as far as its figures show.
import type { AdvisedChoice, Ruleset } from "../../api/index.js";
import type { HINT_REASONS } from "../../locales/page/advice.js";
import { exceeds, letsTileGo } from "../model/advice.js";

export interface Why {
  reason: keyof typeof HINT_REASONS;
  /** The choice that the reason sets the best one against. */
  other?: AdvisedChoice;
}

/** The least gap in the chance to deal in that is worth giving as a reason. */
const NOTABLE_DANGER = 0.01;

const mostOf = (figure: "win" | "points", choices: AdvisedChoice[]): AdvisedChoice | undefined =>
  choices.toSorted((a, b) => b[figure] - a[figure])[0];

/** Why this tile, or this kong, and no other. */
function whyThisTile(best: AdvisedChoice, rivals: AdvisedChoice[]): Why[] {
  const [likeliest, richest] = [mostOf("win", rivals), mostOf("points", rivals)];
  if (!likeliest || !richest) return [];
  const tempting = [richest, likeliest].find(
    (rival) =>
      (exceeds(rival.points, best.points) || exceeds(rival.win, best.win)) &&
      rival.danger - best.danger >= NOTABLE_DANGER,
  );
  const safety = rivals.some(({ danger }) => exceeds(best.danger, danger)) ? "safer" : "safest";
  if (tempting && !exceeds(best.points, tempting.points)) return [{ reason: safety, other: tempting }];
  if (best.win > 0 && !exceeds(likeliest.win, best.win)) return [{ reason: "likeliest" }];
  if (exceeds(best.points, likeliest.points)) return [{ reason: "richer", other: likeliest }];
  const riskier = rivals.find(({ danger }) => danger - best.danger >= NOTABLE_DANGER);
  return [best.win === 0 && riskier ? { reason: safety, other: riskier } : { reason: "balanced" }];
}

/** Why the tile goes with a declaration or without, where it could go either way. */
function whyDeclare(best: AdvisedChoice, sameTile: AdvisedChoice[]): Why[] {
  const declares = best.action.type !== "discard";
  const other = sameTile.find(({ action }) => (action.type === "discard") === declares);
  if (!other || (declares && !exceeds(best.points, other.points))) return [];
  return [{ reason: declares ? "declare" : "quiet", other }];
}

function whyCall(best: AdvisedChoice, pass: AdvisedChoice): Why {
  if (exceeds(best.win, pass.win)) return { reason: "callFaster", other: pass };
  return exceeds(best.points, pass.points) ? { reason: "callRicher", other: pass } : { reason: "balanced" };
}

function whyPass(pass: AdvisedChoice, call: AdvisedChoice): Why {
  if (exceeds(pass.win, call.win)) return { reason: "passFaster", other: call };
  return { reason: exceeds(pass.points, call.points) ? "passRicher" : "passAnyway", other: call };
}

/** One or two reasons for the first of `choices`, which are best first. */
export function whyBest(ruleset: Ruleset, choices: AdvisedChoice[]): Why[] {
  const [best, ...rest] = choices;
  if (best?.action.type === "win") return [{ reason: "wins" }];
  if (!best || !rest[0]) return [{ reason: "only" }];
  if (best.action.type === "pass") return [whyPass(best, rest[0])];
  const pass = rest.find(({ action }) => action.type === "pass");
  if (pass) return [whyCall(best, pass)];
  const sameTile = rest.filter(
    (choice) => letsTileGo(ruleset, best) && letsTileGo(ruleset, choice) && choice.action.tiles === best.action.tiles,
  );
  const rivals = rest.filter((choice) => !sameTile.includes(choice));
  const reasons = [...whyThisTile(best, rivals), ...whyDeclare(best, sameTile)];
  return reasons.length > 0 ? reasons : [{ reason: "balanced" }];
}
