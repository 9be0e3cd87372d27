// Remembers what a link does not hold: the work left in other views and under other presets, and the last hand and
// rules.
import type { PresetId } from "../../api/index.js";
import type { FeaturedGame } from "../../locales/games/shared/types.js";
import { EMPTY_DRAFT, type Draft } from "../model/draft.js";
import { gameOf } from "../model/games.js";
import { DEFAULT_PRESET, rulesOf, type NamedRules } from "../model/input.js";
import { asRuleSet, readSaved, sameRules } from "../rules/saved.js";
import { readLink, writeLink, type PageState } from "../model/link.js";
import { store, stored } from "../model/storage.js";

export class Memory {
  /** This tab's own values, which hold where storage is blocked and whatever another tab stores. */
  private readonly own = new Map<string, unknown>();
  private readonly shown = new Set<string>();

  keep(state: PageState): void {
    const { view, draft, rules, name, params } = state;
    this.shown.add(writeLink(state));
    const game = gameOf(rules.rules);
    this.put("rules", rules);
    this.put(`preset/${rules.rules}`, rules.options || name ? { name, ...rules } : undefined);
    if (game) this.put(`game/${game.id}`, rules.rules);
    this.put(`view/${view}`, Object.keys(params).length > 0 ? params : undefined);
    this.put("hand", writeLink({ view: "hand", draft, rules: { rules: rules.rules }, name: "", params: {} }));
  }

  /** Whether this tab has been in that state, as it has after Back or Forward. */
  hasShown(state: PageState): boolean {
    return this.shown.has(writeLink(state));
  }

  /** The Hand view, with the hand and the rules that were last used. */
  last(): PageState {
    const used = rulesOf(asRuleSet({ name: "", ...(this.get("rules") as object) }) ?? { rules: DEFAULT_PRESET });
    const named = this.rulesUnder(used.rules);
    return {
      view: "hand",
      draft: this.draft(),
      rules: used,
      name: sameRules(named, used) ? named.name : "",
      params: {},
    };
  }

  /** A preset with the house rules that it was left with. */
  rulesUnder(preset: PresetId): NamedRules {
    const kept = asRuleSet(this.get(`preset/${preset}`));
    return kept?.rules === preset ? kept : { name: "", rules: preset };
  }

  /** The house rules that `next` would take the place of, if they are saved nowhere. */
  displacedBy(next: PageState["rules"]): NamedRules | undefined {
    const kept = this.rulesUnder(next.rules);
    return kept.options && ![next, ...readSaved().sets].some((rules) => sameRules(rules, kept)) ? kept : undefined;
  }

  presetOf({ id, presets }: FeaturedGame): PresetId {
    return presets.find((preset) => preset === this.get(`game/${id}`)) ?? presets[0];
  }

  paramsOf(view: string): PageState["params"] {
    const kept = this.get(`view/${view}`);
    return Object.fromEntries(
      Object.entries(typeof kept === "object" ? { ...kept } : {}).filter(
        (entry): entry is [string, string] => /^[a-z][\w-]*$/i.test(entry[0]) && typeof entry[1] === "string",
      ),
    );
  }

  private draft(): Draft {
    const link = this.get("hand");
    const state = typeof link === "string" ? readLink(link, ["hand"]) : undefined;
    return typeof state === "object" ? state.draft : EMPTY_DRAFT;
  }

  private get(name: string): unknown {
    return this.own.has(name) ? this.own.get(name) : stored(name);
  }

  private put(name: string, value: unknown): void {
    this.own.set(name, value);
    store(name, value);
  }
}
