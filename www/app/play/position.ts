import { parse, type Meld, type View } from "../../api/index.js";
import { unsettled, type Draft } from "../model/draft.js";
import { draftFromTable } from "../model/edits.js";
import { changed, type Input } from "../model/input.js";

export const tilesIn = (text = ""): string[] => parse(text).tiles;

export const meldsIn = (text = ""): Meld[] => parse(text).melds;

/** A seat's concealed tiles, the drawn one last. */
export const heldIn = ({ position, drawn }: View): string[] => [...tilesIn(position.hand), ...tilesIn(drawn)];

/** What a seat sees, as the calculator takes it. A tile drawn, or offered by another seat, is tried as the winning one. */
function triedInput({ position, drawn, offered }: View): Input {
  const input = changed({ ...position, by: "ron" }, {});
  if (drawn) return changed(input, { win: drawn, by: "tsumo" });
  return offered && offered.from !== position.seat ? changed(input, { win: offered.tile, from: offered.from }) : input;
}

export function draftFromView(view: View): Draft {
  const draft = draftFromTable(triedInput(view));
  return view.called ? { ...unsettled(draft), called: true } : draft;
}
