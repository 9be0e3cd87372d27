// A hand on its table.
import type { ComponentChildren, VNode } from "preact";
import { hasTiles, riverRows, type Scene, type SeatScene } from "../app/embed/scene.js";
import { BETWEEN } from "../app/results/left-out.js";
import { useLanguage } from "../app/ui/language.js";
import { Hand, TileRow } from "../app/ui/tile.js";
import { describeHand } from "../tiles/describe.js";
import { layOut, spanOf } from "../tiles/layout.js";

function Seat({ heading, shown, river }: SeatScene): VNode {
  const lang = useLanguage();
  return (
    <div class="seat">
      <span class="label">{heading}</span>
      {hasTiles(shown) && <Hand {...shown} />}
      {hasTiles(river) && (
        <span class="river" role="img" aria-label={describeHand(river, lang)}>
          {riverRows(river).map((tiles, line) => (
            <TileRow key={line} tiles={layOut(tiles).flat()} />
          ))}
        </span>
      )}
    </div>
  );
}

/** `children` draw the hand itself, which lies nearest to the reader. */
export function Felt({
  scene: { hand, facts, places, seats },
  children,
}: {
  scene: Scene;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="felt laid" style={{ "--span": spanOf(hand).toFixed(2) }}>
      {facts.length > 0 && <p class="facts">{facts.join(BETWEEN)}</p>}
      {seats.length > 0 && (
        <div class="seats">
          {seats.map((seat) => (
            <Seat key={seat.heading} {...seat} />
          ))}
        </div>
      )}
      {places.length > 0 && (
        <div class="beside">
          {places.map(({ label, tiles }) => (
            <span key={label}>
              <span class="label">{label}</span>
              <Hand {...tiles} />
            </span>
          ))}
        </div>
      )}
      {children}
    </div>
  );
}
