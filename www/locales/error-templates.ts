import { GAMES } from "./games/index.js";
import type { CommonError, ErrorWords } from "./games/shared/types.js";
import { column, gather, type Translations } from "./glossary.js";

/** The message of each error that belongs to no game. A `{name}` is one of its `params`. */
const COMMON: Record<CommonError, Translations> = {
  "wrong-type": ["{expected}が必要ですが、{got}が渡されました", "应为{expected}，实际是{got}"],
  "missing-field": ["この項目は必須です", "此项必填"],
  "unknown-field": ["「{name}」という項目はありません", "没有“{name}”这一项"],
  "unknown-preset": ["「{name}」というルールはありません", "没有名为“{name}”的规则"],
  "unknown-option": ["このルールに「{name}」という設定はありません", "本规则没有“{name}”这个选项"],
  "unknown-value": ["「{name}」は使えません。使えるのは {choices} です", "“{name}”无效，可用的值有 {choices}"],
  "unknown-number": ["使えるのは {choices} です", "可用的值有 {choices}"],
  "out-of-range": ["{min}から{max}までの整数にしてください", "应为{min}到{max}之间的整数"],
  "not-a-multiple": ["{step}の倍数にしてください", "应为{step}的倍数"],
  "too-long": ["{limit}文字を超えています", "超过了{limit}个字符"],
  "too-large": ["入力が大きすぎるか、入れ子が深すぎるか、循環しています", "输入过大、嵌套过深或含有循环引用"],
  overflow: ["点数が大きすぎて正確に扱えません", "数额过大，无法精确表示"],

  "unknown-character": ["「{text}」は牌でも色でも括弧でもありません", "“{text}”不是牌、花色或括号"],
  "missing-suit": ["数字の後に m・p・s・z のどれかを付けてください", "数字后缺少花色，请加上 m、p、s 或 z"],
  "missing-rank": ["「{text}」に数字がありません", "花色“{text}”缺少数字"],
  "no-such-tile": ["{text}という牌はありません", "没有{text}这张牌"],
  "misplaced-red": [
    "「{text}」は五1枚の隣に書いてください。0m・0p・0s なら確実です",
    "“{text}”必须紧挨着一张五；写成 0m、0p、0s 不会有歧义",
  ],
  "ambiguous-sign": [
    "「{text}」は鳴きの印とも区切りとも読めます。鳴きは (789s) のように括弧で書き、区切りには空白を使ってください",
    "“{text}”可能表示副露，也可能只是分隔符；副露请写在括号里，如 (789s)，分隔请用空格",
  ],
  "ambiguous-quote": [
    "記号 {text} は鳴いた牌の横向きとも、閉じていない引用符とも読めます。鳴きは (789s) のように括弧で書いてください",
    "符号 {text} 可能表示横放的副露牌，也可能是没有配对的引号；副露请写在括号里，如 (789s)",
  ],
  "ambiguous-brackets": [
    "漢数字と並んだ{text}は筒子とも鳴きとも読めます。456p や (456s) のように色を付けてください",
    "与汉字数字并用时，{text}可能是筒子，也可能是副露；请写明花色，如 456p 或 (456s)",
  ],
  "ambiguous-suit": [
    "「{text}」は {first} とも {second} とも読めます。m・p・s・z で書いてください",
    "花色“{text}”可能是 {first}，也可能是 {second}；请写 m、p、s 或 z",
  ],
  "ambiguous-name": [
    "「{text}」は {first} とも {second} とも読めます。どちらかの形で書いてください",
    "“{text}”可能是 {first}，也可能是 {second}；请写明其中一种",
  ],
  "unmatched-bracket": ["括弧「{text}」が対になっていません", "括号“{text}”没有配对"],
  "not-a-meld": ["{text}はチーでもポンでもカンでもありません", "{text}不是吃、碰或杠"],
  "unknown-supplier": [
    "鳴いた相手は括弧の中に @east・@south・@west・@north と書きます",
    "供牌者应在括号内写作 @east、@south、@west 或 @north",
  ],
  "expected-one-tile": ["1枚のところに{count}枚あります", "应为一张牌，实际有{count}张"],
  "unexpected-meld": ["ここには副露ではなく牌を書きます", "此处应写牌，不能写副露"],
  "expected-melds": ["ここには (123m) のように括弧で副露を書きます", "此处应写带括号的副露，如 (123m)"],

  "tile-not-in-set": ["このルールでは{tile}を使いません", "本规则不使用{tile}"],
  "too-many-copies": [
    "{tile}が{count}枚ありますが、{limit}枚しか存在しません",
    "{tile}有{count}张，但一共只有{limit}张",
  ],
  "wrong-tile-count": [
    "{expected}枚必要ですが、槓を3枚と数えて{count}枚です",
    "需要{expected}张，现有{count}张（杠算三张）",
  ],
  "too-many": ["{count}ありますが、このルールでは{limit}までです", "现有{count}个，本规则最多{limit}个"],
  "not-in-hand": ["{tile}は手牌に残せません。抜いてください", "{tile}不能留在手里，应当亮出"],
  "cannot-set-aside": ["このルールでは{tile}を抜けません", "本规则下{tile}不能单独亮出"],
  "belongs-aside": ["{tile}は抜き牌に入れてください", "{tile}应算作亮出的牌"],
  "not-an-indicator": ["{tile}は表示牌になりません", "{tile}不能作为翻开的指示牌"],
  "illegal-meld": ["このルールでは{meld}の副露はできません", "本规则不允许{meld}这样的副露"],
  "face-down-kong": ["伏せたままにできるのは他家の暗槓だけです", "只有别家的暗杠可以扣着"],
  "wrong-supplier": ["{meld}を{seat}から鳴くことはできません", "{meld}不可能来自{seat}"],
  "no-such-seat": ["三人打ちに北家はいません", "三人麻将没有北家"],
  "own-seat": ["{seat}は自分の席です", "{seat}是自己的座位"],
  "field-not-read": ["このルールでは使わない項目です", "本规则不使用此项"],
  "field-conflict": ["この項目は「{other}」と同時に指定できません", "此项不能与“{other}”同时给出"],
  "field-needs-flag": ["この項目には「{flag}」が必要です", "此项需要“{flag}”"],
  "ending-not-in-rules": ["このルールに「{ending}」の精算はありません", "本规则不结算“{ending}”"],
  "no-such-win": ["この数え方では和了になりません（{reason}）", "这样算出的牌不能和（{reason}）"],

  "flag-not-in-rules": ["このルールでは、ここに「{flag}」は付けられません", "本规则下此处没有“{flag}”"],
  "flag-conflict": ["「{flag}」と「{other}」は両立しません", "“{flag}”与“{other}”不能同时成立"],
  "flag-needs-flag": ["「{flag}」には「{other}」が必要です", "“{flag}”需要“{other}”"],
  "flag-needs-ron": ["「{flag}」はロンのときだけです", "“{flag}”必须是和别家的牌"],
  "flag-needs-tsumo": ["「{flag}」はツモのときだけです", "“{flag}”必须是自摸"],
  "flag-needs-closed": ["「{flag}」は門前のときだけです", "“{flag}”必须是门前清"],
  "flag-needs-kong": ["「{flag}」には槓か抜き牌が必要です", "“{flag}”需要有杠或亮出的牌"],
  "flag-needs-first-turn": [
    "この副露・捨て牌・宣言の後では「{flag}」になりません",
    "已有这些副露、舍牌或宣言，不可能是“{flag}”",
  ],

  "deal-too-long": ["山の指定が多すぎて、配牌の分が残りません", "预设的牌山太长，剩下的牌不够发"],
  "hand-over": ["この局は終わっています", "本局已结束"],
  "not-asked": ["今は{seat}の番ではありません", "现在不需要{seat}做决定"],
  "illegal-action": [
    "{seat}は今「{action}」できません。できるのは {legal} です",
    "{seat}现在不能“{action}”，可以做的是 {legal}",
  ],
  "not-called": ["最後の副露は{tile}を含むチーでもポンでもありません", "最后一组副露不是含{tile}的吃或碰"],
  "never-offered": ["「{action}」の牌を他家が取ることはできません", "“{action}”的牌别家不能要"],
  "other-preset": ["この卓は対局と異なるルールで行われています", "这一桌与本场比赛的规则不同"],
  "already-recorded": ["この卓はすでに記録されています", "这一桌已经记录过了"],
  frozen: [
    "凍結された卓や対局は進められません。fromJSON で作った複製を使ってください",
    "已冻结的牌桌或比赛不能改动，请用 fromJSON 生成的副本继续",
  ],
  "not-over": ["この局はまだ終わっていません", "本局尚未结束"],
  "nothing-to-undo": ["記録された局がありません", "还没有记录任何一局"],
  "wins-conflict": [
    "複数の和了は、それを認めるルールで、別々の人が同じ捨て牌でロンした場合に限ります",
    "多家和牌须是规则允许、且不同玩家和同一张舍牌",
  ],
  unbalanced: ["収支の合計が供託の増減と合いません", "各家得失之和与立直棒的收支不符"],
  "unbalanced-chips": ["チップの収支の合計が0になりません", "各家筹码得失之和不为零"],
  "match-over": ["対局は終わっています", "对局已结束"],
  "damaged-save": ["保存データが壊れています", "存档已损坏"],
  "newer-save": [
    "保存データの形式{version}は、より新しい版でしか読めません",
    "存档格式为{version}，需要更新的版本才能读取",
  ],
};

export const ERRORS = /* @__PURE__ */ gather(
  GAMES,
  ({ errors }) => column<ErrorWords, "message">(errors, "message"),
  COMMON,
);
