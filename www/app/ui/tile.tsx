import { h, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Placed } from "../../tiles/art.js";
import { describeHand } from "../../tiles/describe.js";
import { layOut, type HandData } from "../../tiles/layout.js";
import type { Shape } from "../../tiles/shape.js";
import { tileShape } from "../../tiles/view.js";
import { useLanguage } from "./language.js";

function toNode({ tag, attributes, children }: Shape): VNode {
  return h(tag, attributes as object, ...children.map((child) => (typeof child === "string" ? child : toNode(child))));
}

/** A tile that says nothing to a screen reader: whatever holds it gives the name. */
export function Tile({ tile, mark, sideways, lit }: Placed): VNode {
  return useMemo(() => toNode(tileShape({ tile, mark, sideways, lit })), [tile, mark, sideways, lit]);
}

export function TileRow({ tiles }: { tiles: Placed[] }): VNode {
  return (
    <span class="tile-group">
      {tiles.map((placed, index) => (
        <Tile key={index} {...placed} />
      ))}
    </span>
  );
}

/** Any tiles and melds as one labelled picture. */
export function Hand(hand: HandData): VNode {
  return (
    <span class="tiles" role="img" aria-label={describeHand(hand, useLanguage())}>
      {layOut(hand).map((group, index) => (
        <TileRow key={index} tiles={group} />
      ))}
    </span>
  );
}
