import { errorMessage as withNames, type ErrorDetails } from "../errors.js";
import type { RulesScope } from "../glossary.js";
import { OPTION_NAMES } from "./names.js";

/** A `MahjongError` as a sentence, with its field, its place in the text and its suggestion. */
export const errorMessage = (error: ErrorDetails, lang: string, rules?: RulesScope): string =>
  withNames(error, lang, rules, OPTION_NAMES);
