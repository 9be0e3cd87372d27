import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { inspect, type Ruleset, type View } from "../../api/index.js";
import { PLAY } from "../../locales/page/play.js";
import { wildName } from "../../locales/table.js";
import { tableOf } from "../../tiles/hand-data.js";
import type { Table } from "../../tiles/layout.js";
import type { Draft } from "../model/draft.js";
import { draftFromTable } from "../model/edits.js";
import type { ViewProps } from "../ui/view-props.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Hand } from "../ui/tile.js";
import { Aftermath } from "./aftermath.js";
import { scoredInput } from "./claims.js";
import { Console } from "./console.js";
import { draftFromView, tilesIn } from "./position.js";
import { Seats } from "./seats.js";
import { DealCard, Log } from "./sidebar.js";
import { useGame } from "./use-game.js";

/** What belongs to no player: the tiles turned up, and how much of the wall is left. */
function Centre({
  ruleset,
  table: { marks },
  view: { position, wallLeft },
}: {
  ruleset: Ruleset;
  table: Table;
  view: View;
}): VNode {
  const t = usePhrases(PLAY);
  const lang = useLanguage();
  const names = useNames(ruleset);
  const wilds = ruleset.tiles
    .map(({ tile }) => tile)
    .filter((tile) => marks?.[tile] === "wild" && tile !== position.indicators);
  return (
    <div class="centre">
      {(["indicators", "pool"] as const)
        .filter((field) => position[field])
        .map((field) => (
          <div key={field}>
            <span class="label">{names.field(field)}</span>
            <Hand tiles={tilesIn(position[field])} />
          </div>
        ))}
      {wilds.length > 0 && (
        <div>
          <span class="label">{wildName(lang, ruleset)}</span>
          <Hand tiles={wilds} marks={marks} />
        </div>
      )}
      <b>{t("wall", { count: wallLeft })}</b>
    </div>
  );
}

/** One hand against the bots. Its link holds `seed`, `seat`, `under`, `house` and `moves`. */
export function Play(props: ViewProps): VNode {
  const t = usePhrases(PLAY);
  const { ruleset } = props.handState;
  const playing = useGame(props, ruleset);
  const { view, events, result } = playing.frame;
  const table = useMemo(() => tableOf(ruleset, inspect(view.position).kinds, playing.setup.seat), [view]);
  const open = (draft: Draft): void => props.go({ view: "hand", draft });
  const openOwn = (): void => {
    const scored = playing.waiting ? undefined : scoredInput(playing.setup, playing.game, view);
    open(scored ? draftFromTable(scored) : draftFromView(view));
  };
  return (
    <div class="play">
      <section class="felt cloth">
        <h2 class="spoken">{t("table")}</h2>
        <div class="spread">
          <Centre ruleset={ruleset} table={table} view={view} />
          <Seats ruleset={ruleset} table={table} frame={playing.frame} dealt={playing.game.dealt} />
        </div>
        <Console ruleset={ruleset} table={table} playing={playing} onOpen={openOwn} />
      </section>
      <div class="stack">
        {result && (
          <Aftermath
            ruleset={ruleset}
            game={playing.game}
            result={result}
            onOpen={(input) => open(draftFromTable(input))}
          />
        )}
        <DealCard ruleset={ruleset} playing={playing} />
        <Log ruleset={ruleset} table={table} events={events} />
      </div>
    </div>
  );
}
