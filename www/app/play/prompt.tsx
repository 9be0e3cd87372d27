import type { VNode } from "preact";
import type { Ruleset } from "../../api/index.js";
import { PLAY } from "../../locales/page/play.js";
import { tileName } from "../../tiles/describe.js";
import { useFigures, useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { discardRestrictionOf } from "./discard-restriction.js";
import { lostClaim, type LostClaim } from "./claims.js";
import { depositOf } from "./game.js";
import type { GameControls } from "./use-game.js";
import { useTableWords } from "./words.js";

interface Props {
  ruleset: Ruleset;
  playing: GameControls;
}

/** What the player is asked, or how the hand ended. */
export function Question({ ruleset, playing: { setup, frame, waiting } }: Props): VNode {
  const t = usePhrases(PLAY);
  const lang = useLanguage();
  const names = useNames(ruleset);
  const words = useTableWords(ruleset);
  const { signed } = useFigures();
  const {
    view: { offered, actions },
    events,
    result,
  } = frame;
  if (waiting) return <span aria-hidden="true">{t("waiting")}</span>;
  // A screen reader is told of every event since the player's own last move.
  const since =
    events.findLastIndex(
      ({ seat, type }) => seat === setup.seat && !["draw", "replacement", "flower", "reveal"].includes(type),
    ) + 1;
  const news = (
    <span class="spoken">
      {events
        .slice(since)
        .filter(({ tiles }) => tiles)
        .map(words.event)
        .join(". ")}
      .{" "}
    </span>
  );
  if (result)
    return (
      <>
        {news}
        <strong>{words.ending(result, setup.seat)}</strong>{" "}
        <span class="outcome">{t("yourChange", { change: signed(result.changes[setup.seat] ?? 0) })}</span>
      </>
    );
  if (offered)
    return (
      <>
        {news}
        {t("claim", { seat: names.field(offered.from), tile: tileName(offered.tile, lang) })}
      </>
    );
  return (
    <>
      {news}
      {t(actions.some(({ type }) => type === "discard") ? "discard" : "decide")}
    </>
  );
}

/** The reasons for whatever might surprise the player just now. */
export function Reasons({ ruleset, playing: { setup, game, match, frame, waiting, shelved } }: Props): VNode {
  const t = usePhrases(PLAY);
  const names = useNames(ruleset);
  const words = useTableWords(ruleset);
  const { signed } = useFigures();
  const whyLost = ({ claim, rival, nearer }: LostClaim): string => {
    const own = words.actionType(claim.type);
    if (!rival?.seat) return t("claimVoid", { own });
    return t(nearer ? "claimNearer" : claim.type === rival.type ? "claimOutranked" : "claimBeaten", {
      own,
      seat: names.field(rival.seat),
      theirs: words.eventType(rival),
    });
  };
  const lost = lostClaim(game, ruleset.seats);
  const bar = waiting ? undefined : discardRestrictionOf(frame.view, ruleset);
  const deposit = depositOf(game, setup.seat);
  const change = frame.result?.changes[setup.seat];
  const rank = match.standings.find(({ player }) => player === match.player)?.rank ?? 0;
  const reasons = [
    shelved && t("shelved"),
    lost && whyLost(lost),
    bar && t(bar),
    change !== undefined && deposit > 0 && t("lessDeposit", { gross: signed(change + deposit), deposit }),
    frame.result && match.over && t("matchOver", { rank, count: match.standings.length }),
  ];
  return (
    <>
      {reasons.filter(Boolean).map((reason, index) => (
        <small key={index} class="reason">
          {" "}
          {reason}
        </small>
      ))}
    </>
  );
}
