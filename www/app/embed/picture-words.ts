// Every word of ours that a picture can hold. `npm run lettering` draws outlines for their characters.
import { rulesets, type Ruleset } from "../../api/index.js";
import { buffers } from "../../api/memory.js";
import { amountText, limitName, unitName } from "../../locales/amounts.js";
import { lineName } from "../../locales/lines.js";
import { choiceName } from "../../locales/options/choices.js";
import { optionName } from "../../locales/options/names.js";
import { COMPARE } from "../../locales/page/compare.js";
import { CONTROLS } from "../../locales/page/controls.js";
import { EMBEDDED, FIGURE } from "../../locales/page/figure.js";
import { say, type Language, type Phrase } from "../../locales/page/phrases.js";
import { RESULTS } from "../../locales/page/results.js";
import { tileWords } from "../../locales/page/tile-words.js";
import { fieldName, flagName, priceFieldName, waitName } from "../../locales/position.js";
import { presetName } from "../../locales/presets.js";
import { reasonMessage } from "../../locales/reasons.js";

function phrases(): Phrase[] {
  const r = RESULTS;
  return [
    ...Object.values(FIGURE),
    EMBEDDED.question,
    ...[COMPARE.leftOut, COMPARE.waitsOn, COMPARE.upTo, COMPARE.cannotHold],
    ...[CONTROLS.houseRules, CONTROLS.ofOpponents, CONTROLS.someTiles, CONTROLS.readAs, CONTROLS.separator],
    ...[CONTROLS.seat, CONTROLS.across, CONTROLS.redFives],
    ...[r.noWin, r.onePays, r.somePay, r.eachPays, r.sticks, r.handAlone, r.pays, r.complete, r.ready, r.shanten],
    ...[r.noYaku, r.furiten, r.improving, r.tilesLeft, r.discards],
  ];
}

function wordsOf(rules: Ruleset, lang: Language): string[] {
  const { lines, units, reasons, seats } = buffers().names;
  const fields = [...rules.fields, ...rules.otherFields, ...seats, "ron", "tsumo", "from", "hand", "win"] as const;
  return [
    presetName(rules.id, lang),
    ...fields.flatMap((id) => [fieldName(id, lang, rules), fieldName(id, lang)]),
    ...[...rules.flags, ...rules.otherFlags].flatMap((id) => [flagName(id, lang, rules), flagName(id, lang)]),
    ...rules.priceFields.map(({ id }) => priceFieldName(id, lang, rules)),
    ...lines.map((id) => lineName(id, lang, rules)),
    ...units.flatMap((id) => [
      unitName(id, lang, rules),
      ...[1, 2, 3, 4].map((value) => amountText(value, id, lang, rules)),
    ]),
    ...reasons.map((reason) => reasonMessage({ reason, message: "" }, lang, rules)),
    ...rules.options.flatMap(({ id, value, choices = [value] }) => [
      optionName(id, lang, rules),
      ...[...choices, 0, 1].map((choice) => choiceName(id, choice, lang, rules)),
    ]),
  ];
}

export function pictureWords(lang: Language): string[] {
  const { ranks, suits, red, honours, flowers } = tileWords(lang);
  const { limits, messages } = buffers().names;
  return [
    ...phrases().map((phrase) => say(phrase, lang)),
    ...[...ranks, ...Object.values(suits), red, ...honours, ...flowers],
    ...limits.map((id) => limitName(id, lang)),
    ...(["two-sided", "closed", "edge", "single", "double-pair"] as const).map((id) => waitName(id, lang)),
    ...messages,
    ...rulesets().flatMap((rules) => wordsOf(rules, lang)),
  ];
}
