// Words for options' choices that any game may need.
import type { Phrase, Phrases } from "../../page/phrases.js";

export const NOT_PLAYED: Phrase = ["Not played", "なし", "不采用"];

/** A phrase that is written alike in every language. */
export const same = (text: string): Phrase => [text, text, text];

/** The phrase for any number that an option takes. */
export const numbers = (phrase: Phrase): Phrases => ({ number: phrase });
export const TILES = numbers(["{value} {value|tile|tiles}", "{value}枚", "{value}张"]);
export const TIMES = numbers(same("×{value}"));
