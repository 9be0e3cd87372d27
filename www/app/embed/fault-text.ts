import type { MahjongError, Ruleset } from "../../api/index.js";
import { say, type Language } from "../../locales/page/phrases.js";
import { errorText } from "../ui/names.js";
import { attributeOf, type Attributes } from "./attributes.js";
import type { FigureFault } from "./figure.js";

/** Why a figure cannot be drawn, with the attribute that is at fault. The hand itself is in sight beside it. */
export function faultText(error: MahjongError, attributes: Attributes, lang: Language, rules?: Ruleset): string {
  if ("phrase" in error) return say((error as FigureFault).phrase, lang, error.params);
  const name = attributeOf(error.field);
  const value = name !== "hand" && Object.hasOwn(attributes, name) && attributes[name];
  return errorText(error, lang, rules) + (value ? ` (${name}="${value}")` : "");
}
