import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Draft } from "../model/draft.js";
import { draftFromTable } from "../model/edits.js";
import type { ViewProps } from "../ui/view-props.js";
import { Aftermath } from "./aftermath.js";
import { scoredInput } from "./claims.js";
import { Cloth, tableFor } from "./cloth.js";
import { Console } from "./console.js";
import { draftFromView } from "./position.js";
import { Review } from "./review.js";
import { DealCard, Log } from "./sidebar.js";
import { Standings, useHandTitle } from "./standings.js";
import { useGame } from "./use-game.js";

/** A match against the bots. */
export function AgainstBots(props: ViewProps): VNode {
  const { ruleset } = props.handState;
  const playing = useGame(props, ruleset);
  const { frame, game, match } = playing;
  const { view, events, result } = frame;
  const table = useMemo(() => tableFor(ruleset, view), [view]);
  const title = useHandTitle(ruleset)(playing.before);
  const open = (draft: Draft): void => props.go({ view: "hand", draft });
  const openOwn = (): void => {
    const scored = playing.waiting ? undefined : scoredInput(playing.setup, game, view);
    open(scored ? draftFromTable(scored) : draftFromView(view));
  };
  const standings = <Standings ruleset={ruleset} playing={playing} />;
  const isFinal = match.over && result !== undefined;
  return (
    <div class="play">
      <Cloth ruleset={ruleset} table={table} frame={frame} dealt={game.dealt} title={title}>
        <Console ruleset={ruleset} table={table} playing={playing} onOpen={openOwn} />
      </Cloth>
      <div class="stack">
        {isFinal && standings}
        {result && (
          <>
            <Aftermath ruleset={ruleset} game={game} result={result} onOpen={(input) => open(draftFromTable(input))} />
            <Review ruleset={ruleset} game={game} onRetry={playing.rewind} />
          </>
        )}
        {!isFinal && standings}
        <DealCard ruleset={ruleset} playing={playing} />
        <Log ruleset={ruleset} table={table} events={events} />
      </div>
    </div>
  );
}
