// The engine's ids in English, Japanese and Simplified Chinese. The translations are model-made.
export { amountText, limitName, unitName } from "./amounts.js";
export type { ErrorDetails } from "./errors.js";
export type { RulesScope } from "./glossary.js";
export { lineExplanation, lineName } from "./lines.js";
export { paymentText, roundLabel } from "./match.js";
export { choiceName } from "./options/choices.js";
export { errorMessage } from "./options/errors.js";
export { optionDescription, optionGroupName, optionName } from "./options/names.js";
export { LANGUAGES, pickLanguage, type Language } from "./page/phrases.js";
export { fieldName, flagName, priceFieldName, waitName } from "./position.js";
export { familyName, presetName } from "./presets.js";
export { reasonMessage } from "./reasons.js";
export { abortName, actionName, endingName, eventName } from "./table.js";
export { faceName as tileName } from "./tile-names.js";
