import type { ComponentChildren, VNode } from "preact";
import { inspect, type Ruleset, type View } from "../../api/index.js";
import { PLAY } from "../../locales/page/play.js";
import { wildName } from "../../locales/table.js";
import { tableOf } from "../../tiles/hand-data.js";
import type { Table } from "../../tiles/layout.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Hand } from "../ui/tile.js";
import { tilesIn } from "./position.js";
import { Seats, type SeatsProps } from "./seats.js";
import { smallInputsIn } from "../results/small-inputs.js";

/** The marks on the tiles, and the viewer's own seat. */
export const tableFor = (ruleset: Ruleset, { position }: View): Table =>
  tableOf(ruleset, inspect(position).kinds, position.seat);

/** What belongs to no player: the hand's title, the wall, the counters and the tiles turned up. */
function Shared({ ruleset, table: { marks }, frame, title }: SeatsProps & { title: string }): VNode {
  const t = usePhrases(PLAY);
  const lang = useLanguage();
  const names = useNames(ruleset);
  const { position, wallLeft } = frame.view;
  const wilds = ruleset.tiles
    .map(({ tile }) => tile)
    .filter((tile) => marks?.[tile] === "wild" && tile !== position.indicators);
  return (
    <div class="shared">
      <p>
        <b class="round">{title}</b> <span class="wall">{t("wall", { count: wallLeft })}</span>{" "}
        {(["repeats", "sticks"] as const)
          .filter((field) => position[field])
          .map((field) => (
            <small key={field}>
              {names.field(field)} {position[field]}{" "}
            </small>
          ))}
        {smallInputsIn(ruleset, position, names).map(({ name, value }) => (
          <small key={name}>
            {name} {value}{" "}
          </small>
        ))}
      </p>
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
    </div>
  );
}

/** The table as one seat sees it. The children are that seat's hand and buttons. */
export function Cloth({ children, ...props }: SeatsProps & { title: string; children: ComponentChildren }): VNode {
  const t = usePhrases(PLAY);
  return (
    <section class="felt cloth">
      <h2 class="spoken">{t("table")}</h2>
      <div class="spread">
        <Shared {...props} />
        <div class="square">
          <Seats {...props} />
        </div>
      </div>
      {children}
    </section>
  );
}
