// Functions from one state of the page to the next. None of them changes the draft.
import type { PresetId } from "../../api/index.js";
import { EMPTY_DRAFT } from "../model/draft.js";
import { rulesOf, type NamedRules } from "../model/input.js";
import { readSaved, sameRules } from "../rules/saved.js";
import { readLink, type LinkFault, type PageState } from "../model/link.js";
import type { Memory } from "./memory.js";

export const underRules = (state: PageState, rules: NamedRules): PageState => ({
  ...state,
  rules: rulesOf(rules),
  name: rules.name,
});

export const underPreset = (state: PageState, preset: PresetId, memory: Memory): PageState =>
  underRules(state, memory.rulesUnder(preset));

export const inView = (state: PageState, view: string, memory: Memory): PageState =>
  view === state.view ? state : { ...state, view, params: memory.paramsOf(view) };

/** House rules that have been saved go by that name, unless they have another. */
function named(state: PageState): PageState {
  return state.name || !state.rules.options
    ? state
    : { ...state, name: readSaved().sets.find((set) => sameRules(set, state.rules))?.name ?? "" };
}

export interface AddressState {
  state: PageState;
  fault?: LinkFault | undefined;
}

/** The state that an address holds. One that holds none gives the last work, and a damaged one an empty hand. */
export function locate(fragment: string, views: readonly string[], memory: Memory): AddressState {
  if (fragment.length <= 1) return { state: named(memory.last()) };
  const read = readLink(fragment, views);
  return typeof read === "object"
    ? { state: named(read) }
    : { state: { ...named(memory.last()), draft: EMPTY_DRAFT }, fault: read };
}
