import type { ComponentChildren, VNode } from "preact";
import type { Board } from "../model/board.js";
import { OWN_FIELDS } from "../model/draft.js";
import { seatOf } from "../model/input.js";
import { read } from "../model/slots.js";
import { useNames } from "../ui/names.js";
import { Hand } from "../ui/tile.js";

/** The hand that a view is about, drawn with whatever else decides its score. */
export function HandSummary({
  board: { input, ruleset, table },
  children,
}: {
  board: Board;
  children?: ComponentChildren;
}): VNode {
  const names = useNames(ruleset);
  const facts = [
    names.field(seatOf(input)),
    ...(input.win ? [names.field(input.by)] : []),
    ...(input.flags ?? []).map(names.flag),
  ];
  return (
    <div class="felt hand-summary">
      <div class={ruleset.handSize > 13 ? "shown long" : "shown"}>
        <Hand {...table} {...read(input, { field: "hand" })} win={read(input, { field: "win" }).tiles[0]} />
      </div>
      <div class="slots">
        {OWN_FIELDS.filter((field) => input[field]).map((field) => (
          <div key={field} class="slot">
            <span class="label">{names.field(field)}</span>
            <Hand tiles={read(input, { field }).tiles} marks={field === "setAside" ? table.marks : undefined} />
          </div>
        ))}
        <p>{facts.join(" · ")}</p>
      </div>
      {children}
    </div>
  );
}
