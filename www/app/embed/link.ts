// The address at which the calculator shows a figure's hand. It needs no engine.
import type { Figure } from "./figure.js";
import { countParams } from "../model/count-params.js";
import { DEFAULT_PRESET, type Input } from "../model/input.js";
import { linkFor } from "../model/link.js";

/** `hand` is the figure's without its face-down tiles, which the calculator does not take. */
export function fragmentFor(figure: Figure, hand = figure.position.hand): string {
  const { show, presets, position, drawn, pattern } = figure;
  const rules = presets[0] ?? DEFAULT_PRESET;
  if (pattern)
    return linkFor({ rules, options: position.options, view: { entry: pattern } } as unknown as Input, "guide");
  if (show === "payments") {
    const { options, seat, by, from, liable, repeats, sticks, fever } = position;
    const view = countParams({
      seat,
      by,
      from,
      liable,
      repeats,
      sticks,
      ...figure.count,
      fever,
    });
    return linkFor({ rules, options, view } as unknown as Input, "quick");
  }
  const input: Input = { by: "ron", ...position, hand, rules, ...(drawn && { win: drawn, by: "tsumo" }) };
  return linkFor(input, show === "compare" ? show : "hand");
}

export function linkTo(site: string | undefined, figure: Figure, hand?: string): string | undefined {
  if (!site) return undefined;
  const link = Object.assign(document.createElement("a"), { href: site });
  link.hash = fragmentFor(figure, hand);
  // A `javascript:` address would turn an attribute into code.
  return /^(https?|file):$/.test(link.protocol) ? link.href : undefined;
}
