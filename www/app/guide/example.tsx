import type { VNode } from "preact";
import { spanOf } from "../../tiles/layout.js";
import { hasTiles, type Scene } from "../embed/scene.js";
import { BETWEEN } from "../results/left-out.js";
import { Hand } from "../ui/tile.js";

/** A hand with all that its score depends on. */
export function Example({ scene: { hand, facts, places, seats } }: { scene: Scene }): VNode {
  const beside = [...places, ...seats.map(({ heading, shown }) => ({ label: heading, tiles: shown }))];
  return (
    <div class="felt example" style={{ "--span": spanOf(hand).toFixed(2) }}>
      <Hand {...hand} />
      <div class="beside">
        {beside.map(({ label, tiles }) => (
          <span key={label}>
            <span class="label">{label}</span>
            {hasTiles(tiles) && <Hand {...tiles} />}
          </span>
        ))}
        <span class="label">{facts.join(BETWEEN)}</span>
      </div>
    </div>
  );
}
