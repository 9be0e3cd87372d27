import type { VNode } from "preact";
import { PRACTICE } from "../../../locales/page/practice.js";
import type { Board } from "../../model/board.js";
import { changed } from "../../model/input.js";
import { HandSummary } from "../../results/hand-summary.js";
import { BETWEEN } from "../../results/left-out.js";
import { usePhrases } from "../../ui/language.js";
import { useNames } from "../../ui/names.js";
import { Hand } from "../../ui/tile.js";
import { meldsIn, tilesIn } from "../position.js";
import { smallInputsIn } from "../../results/small-inputs.js";

/** Reading the indicators is part of the question. */
function withoutDora(board: Board): Board {
  const marks = Object.entries(board.table.marks ?? {}).filter(([, mark]) => mark !== "dora");
  return { ...board, table: { ...board.table, marks: Object.fromEntries(marks) } };
}

function Circumstances({ board: { input, ruleset } }: { board: Board }): VNode {
  const t = usePhrases(PRACTICE);
  const names = useNames(ruleset);
  const { round = "east", from, liable, wait, repeats, sticks, fever } = input;
  const wins = Object.entries({ tsumo: fever?.tsumo, ...fever?.dealIns }).filter(([, count]) => count);
  const values = {
    from: input.by === "ron" && from && names.field(from),
    liable: liable && names.field(liable),
    wait: wait && names.wait(wait),
    repeats,
    sticks,
    fever: wins.map(([who, count]) => `${names.field(who)} ${count}`).join(BETWEEN),
  };
  const facts = [
    ruleset.fields.includes("round") && t("round", { wind: names.wind(round) }),
    ...Object.entries(values).map(([field, value]) => value && t("fact", { name: names.field(field), value })),
    ...smallInputsIn(ruleset, input, names).map((fact) => t("fact", fact)),
  ];
  return <p>{facts.filter(Boolean).join(BETWEEN)}</p>;
}

/** A winning hand with all that its payments depend on, and nothing that gives them away. */
export function WonHand({ board: marked }: { board: Board }): VNode {
  const board = withoutDora(marked);
  const { input, ruleset, table } = board;
  const names = useNames(ruleset);
  const opponents = ruleset.seats.flatMap((seat) => {
    const { melds, setAside, flags = [] } = input.others?.[seat] ?? {};
    const shown = { tiles: [], melds: meldsIn(melds), setAside: tilesIn(setAside) };
    const hasTiles = Boolean(melds || setAside);
    if (!hasTiles && flags.length === 0) return [];
    return (
      <div key={seat} class="slot">
        <span class="label">{[names.field(seat), ...flags.map(names.flag)].join(BETWEEN)}</span>
        {hasTiles && <Hand {...table} {...shown} seat={seat} />}
      </div>
    );
  });
  return (
    <HandSummary board={{ ...board, input: changed(input, { discards: undefined }) }}>
      <div class="slots">
        {input.winAs && (
          <div class="slot">
            <span class="label">{names.field("winAs")}</span>
            <Hand tiles={[input.winAs]} />
          </div>
        )}
        {opponents}
        <Circumstances board={board} />
      </div>
    </HandSummary>
  );
}
