import type { ErrorCode } from "../api/types.js";
import { GAMES } from "./games/index.js";
import type { CommonError, ErrorWords } from "./games/shared/types.js";
import { column, gather } from "./glossary.js";
import type { Phrase } from "./page/phrases.js";

/** What the page says of each error that belongs to no game. English alone takes its translations from `ERRORS`. */
const COMMON: Record<CommonError, string | Phrase> = {
  "wrong-type": ["this is not the kind of value that it takes", "この形の値は使えません", "不能使用这种类型的值"],
  "missing-field": "this must be filled in",
  "unknown-field": "nothing here is called “{name}”",
  "unknown-preset": "none are called “{name}”",
  "unknown-option": "these rules have no option called “{name}”",
  "unknown-value": ["“{name}” is not one of the choices", "「{name}」は選択肢にありません", "“{name}”不在可选范围内"],
  "unknown-number": ["that number is not one of the choices", "その数は選択肢にありません", "这个数不在可选范围内"],
  "out-of-range": "use a whole number from {min} to {max}",
  "not-a-multiple": "use a multiple of {step}",
  "too-long": "the text is longer than {limit} characters",
  "too-large": ["this is too much to read", "入力が大きすぎます", "输入的内容过多"],
  overflow: "the score is too large to be counted exactly",

  "unknown-character": "“{text}” is no tile, suit or bracket",
  "missing-suit": "these digits have no suit; add m, p, s or z after them",
  "missing-rank": "the suit “{text}” has no digits",
  "no-such-tile": "there is no tile {text}",
  "misplaced-red": "“{text}” must stand beside exactly one five; or write 0m, 0p or 0s",
  "ambiguous-sign":
    "“{text}” could mark a call or be a separator; write a call in brackets, as in (789s), and part tiles with a space",
  "ambiguous-quote":
    "the mark {text} could be a called tile or an unclosed quotation; write a call in brackets, as in (789s)",
  "ambiguous-brackets":
    "beside kanji numerals, {text} could be circles or a call; give the digits their suit, as in 456p or (456s)",
  "ambiguous-suit": "the suit “{text}” could be {first} or {second}; write m, p, s or z",
  "ambiguous-name": "“{text}” could be {first} or {second}; write the one that you mean",
  "unmatched-bracket": "the bracket “{text}” has no partner",
  "not-a-meld": "{text} is no chow, pung or kong",
  "unknown-supplier": "write the supplier inside the meld, as @east, @south, @west or @north",
  "expected-one-tile": "there is room for one tile, not {count}",
  "unexpected-meld": "only single tiles go here, not melds",
  "expected-melds": "only melds go here, in brackets, such as (123m)",

  "tile-not-in-set": "these rules are played without {tile}",
  "too-many-copies": "there are {count} of {tile}, but the set has {limit}",
  "wrong-tile-count": "it has {count} {count|tile|tiles}, a kong counting as three, but needs {expected}",
  "too-many": [
    "there are {count} tiles here, but these rules allow only {limit}",
    "{count}枚ありますが、このルールでは{limit}枚までです",
    "现有{count}张，本规则最多{limit}张",
  ],
  "not-in-hand": "{tile} cannot stay in a hand, and must be set aside",
  "cannot-set-aside": "these rules do not let {tile} be set aside",
  "belongs-aside": "{tile} belongs with the tiles that are set aside",
  "not-an-indicator": "{tile} cannot be an indicator",
  "illegal-meld": "these rules allow no meld of {meld}",
  "face-down-kong": "only an opponent's closed kong can lie face down",
  "wrong-supplier": [
    "{seat} cannot have supplied {meld}; a call takes another player's discard, and a chow only from the left",
    "{meld}を{seat}から鳴くことはできません。鳴けるのは他家の捨て牌で、チーは上家からだけです",
    "{meld}不可能来自{seat}：只能要别家打出的牌，吃只能吃上家",
  ],
  "no-such-seat": "a game of three players has no North",
  "own-seat": "{seat} holds this hand, so cannot also be an opponent",
  "field-not-read": "these rules have no use for this",
  "field-needs-flag": "this counts only with “{flag}”",
  "field-conflict": [
    "this does not go with the rest of what was entered",
    "ほかの入力と両立しません",
    "与其他输入相矛盾",
  ],
  "ending-not-in-rules": "these rules have no payment for “{ending}”",
  "no-such-win": ["a hand counted this way cannot win", "この数え方では和了になりません", "这样算出的牌不能和"],

  "flag-not-in-rules": "“{flag}” has no place here under these rules",
  "flag-conflict": "“{flag}” and “{other}” cannot both be true",
  "flag-needs-flag": "“{flag}” counts only with “{other}”",
  "flag-needs-ron": "“{flag}” needs a win on another player's tile",
  "flag-needs-tsumo": "“{flag}” needs a win on your own draw",
  "flag-needs-closed": "“{flag}” needs a closed hand",
  "flag-needs-kong": "“{flag}” needs a kong, or a tile set aside, to draw the replacement for",
  "flag-needs-first-turn": "“{flag}” cannot come after the melds, discards or declarations shown",

  "deal-too-long": "so much of the wall is fixed that too few tiles are left to deal",
  "hand-over": "the hand is over",
  "not-asked": "it is not {seat}'s turn",
  "illegal-action": ["{seat} cannot make that move now", "{seat}は今その操作をできません", "{seat}现在不能这样做"],
  "not-called": "the last meld is no chow or pung with {tile}",
  "never-offered": "nobody can claim the tile of “{action}”",
  "other-preset": "the table and the match have different rules",
  "already-recorded": "this hand has been recorded already",
  frozen: ["this game can no longer be changed", "この対局はもう変更できません", "这场对局已不能改动"],
  "not-over": "the hand is not over yet",
  "nothing-to-undo": "no hand has been recorded yet",
  "wins-conflict": "several players can win only on the same discard, and only where the rules allow it",
  unbalanced: "the gains and losses do not add up to the riichi sticks put down or collected",
  "unbalanced-chips": "the chips that are gained and lost do not add up to nothing",
  "match-over": "the match is over",
  "damaged-save": "the saved game is damaged",
  "newer-save": [
    "the saved game needs a later version of this page",
    "この保存データには新しい版のページが必要です",
    "此存档需要更新版本的页面",
  ],
};

/** Better words for some of those errors, by the error's reason or by the last name in its field. */
const COMMON_PARTICULAR: Readonly<Partial<Record<`${ErrorCode}/${string}`, Phrase>>> = {
  "too-many/melds": [
    "there are {count} melds, but a hand has room for only {limit}",
    "副露が{count}組ありますが、{limit}組までです",
    "现有{count}组副露，最多{limit}组",
  ],
  "no-such-win/below-minimum": [
    "the hand is worth less than these rules' minimum for a win",
    "このルールの縛りに届かないため、和了できません",
    "未达到本规则的起和要求，不能和",
  ],
};

export const PLAYER_ERRORS = /* @__PURE__ */ gather(
  GAMES,
  ({ errors }) => column<ErrorWords, "player">(errors, "player"),
  COMMON,
);

export const PARTICULAR_ERRORS = /* @__PURE__ */ gather(
  GAMES,
  ({ particularErrors }) => particularErrors,
  COMMON_PARTICULAR,
);
