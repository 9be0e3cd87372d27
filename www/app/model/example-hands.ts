import { score } from "../../api/index.js";
import { GAMES } from "../../locales/games/index.js";
import type { Phrase } from "../../locales/page/phrases.js";
import { ifPossible } from "./attempt.js";
import { described } from "./described.js";
import { rulesOf, type Input, type Rules } from "./input.js";

/** Those of the family's example hands that win under the given preset and options. */
export function examplesFor(given: Rules): { title: Phrase; input: Input }[] {
  const rules = rulesOf(given);
  return GAMES[described(rules).family].examples
    .map(({ title, ...hand }) => ({ title, input: { ...rules, ...hand } }))
    .filter(({ input }) => ifPossible(() => score(input))?.win);
}
