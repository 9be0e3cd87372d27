import type { Family, LineId } from "../api/types.js";
import { GAMES } from "./games/index.js";
import type { LineWords } from "./games/shared/types.js";
import { column, gather, lookUp, type Glossary, type RulesScope } from "./glossary.js";

const linesBy = (part: "name" | "explanation", common?: Glossary): Glossary =>
  gather(GAMES, ({ lines }) => column<Partial<LineWords>, typeof part>(lines, part), common);

// The first game that has a base calls it "Banban", which would mean nothing without its rules.
const NAMES = /* @__PURE__ */ linesBy("name", { base: ["Base", "底", "底"] });
const EXPLANATIONS = /* @__PURE__ */ linesBy("explanation");

/** The name of a line of a calculation. */
export const lineName = (id: LineId, lang: string, rules?: RulesScope): string => lookUp(NAMES, id, lang, rules);

/** One line on what earns a line of a calculation. */
export const lineExplanation = (id: LineId, lang: string, rules?: RulesScope): string =>
  lookUp(EXPLANATIONS, id, lang, rules);

/** Whether a line is only a step of one family's arithmetic. */
export const isBookkeeping = (id: LineId, family: Family): boolean =>
  (GAMES[family].lines as Glossary<Partial<LineWords>>)[id]?.bookkeeping ?? false;
