import type { Phrases } from "./phrases.js";

/** The few words that the light script says too. */
export const EMBEDDED = {
  open: ["Open in the calculator", "計算機で開く", "在算分器中打开"],
  question: ["What would you discard?", "何を切りますか？", "你会打哪一张？"],
  answer: ["Answer", "答え", "答案"],
} as const satisfies Phrases;

/** What a figure says of its table. Pictures draw these from outlines: after a change, run `npm run lettering`. */
export const FIGURE = {
  round: ["{wind} round", "{wind}場", "{wind}场"],
  seat: ["{wind} seat", "{wind}家", "{wind}家"],
  turn: ["Turn {turn}", "{turn}巡目", "第{turn}巡"],
  own: ["{seat} (you)", "{seat}（自分）", "{seat}（自家）"],
  pair: ["{name}: {value}", "{name}：{value}", "{name}：{value}"],
  turnedUp: ["Turned up", "表示牌", "翻开的牌"],
  whenOpen: ["{amount} if open", "鳴くと{amount}", "副露时{amount}"],
  left: ["{count} left", "残り{count}枚", "剩{count}张"],
} as const satisfies Phrases;

/** What a figure's reader can do. */
export const FIGURE_CONTROLS = {
  working: ["The working", "計算の内訳", "计算过程"],
  tap: ["Tap a tile.", "牌をタップしてください。", "请点一张牌。"],
  reveal: ["Show the answer", "答えを見る", "查看答案"],
  again: ["Try again", "もう一度", "再试一次"],
  agreed: ["The author agrees", "出題者と同じ答えです", "与作者的答案一致"],
  differed: ["The author chose otherwise", "出題者の答えは違います", "作者的答案不同"],
  yours: ["Your choice", "あなたの選択", "你的选择"],
  authors: ["The author's answer", "出題者の答え", "作者的答案"],
  figures: ["By the numbers", "数値で比較", "数据对比"],
} as const satisfies Phrases;

/** What can be wrong with a figure, beyond what the engine refuses. */
export const FIGURE_FAULTS = {
  misspelt: [
    'There is no attribute "{name}". Did you mean {suggestion}?',
    "属性「{name}」はありません。{suggestion} の誤りではありませんか。",
    "没有属性“{name}”，是否想写 {suggestion}？",
  ],
  severalRules: [
    'Several rules need show="compare".',
    '複数のルールを指定するには show="compare" が必要です。',
    '指定多种规则时需要 show="compare"。',
  ],
  unknownChoice: [
    '{name}: "{value}" is not one of {choices}.',
    "{name}：「{value}」は使えません。{choices} から選んでください。",
    "{name}：不能用“{value}”，请从 {choices} 中选择。",
  ],
  needsShow: [
    '"{name}" is drawn only where show is {shows}.',
    "「{name}」を使えるのは、show が {shows} のときだけです。",
    "只有 show 为 {shows} 时才能使用“{name}”。",
  ],
  useInstead: [
    'With show="{show}", write "{other}" in place of "{name}".',
    'show="{show}" では「{name}」ではなく「{other}」を使います。',
    'show="{show}" 时请用“{other}”代替“{name}”。',
  ],
  notHeld: [
    '"{name}" has a {tile} that the hand lacks.',
    "「{name}」の {tile} が手牌にありません。",
    "“{name}”中的 {tile} 不在手牌里。",
  ],
  noSuchPattern: [
    'There is no pattern "{value}". Did you mean "{suggestion}"?',
    "「{value}」という役や項目はありません。「{suggestion}」の誤りではありませんか。",
    "没有“{value}”这一项，是否想写“{suggestion}”？",
  ],
  patternElsewhere: [
    'No hand earns the pattern "{value}" under {rules}. Give "rules" or "options" that have it.',
    "{rules} では「{value}」は付きません。これを採用している「rules」か「options」を指定してください。",
    "{rules} 中没有“{value}”，请指定包含它的“rules”或“options”。",
  ],
  besidePattern: [
    '"pattern" brings its own hand and table, so it cannot stand beside "{name}".',
    "「pattern」は手牌と場の状況を含むため、「{name}」と一緒には使えません。",
    "“pattern”自带手牌和场况，不能与“{name}”同时使用。",
  ],
  needsDraw: [
    'A problem needs a hand that is about to discard. Give the tile just drawn as "drawn".',
    "何切る問題には打牌前の手牌が必要です。ツモ牌を「drawn」に書いてください。",
    "何切题需要即将出牌的手牌，请把摸到的牌写在“drawn”里。",
  ],
  noSuchDiscard: [
    '"{name}" names discard {place} of {seat}, whose river has {count}.',
    "「{name}」は {seat} の{place}枚目を指していますが、捨て牌は{count}枚です。",
    "“{name}”指向 {seat} 的第{place}张舍牌，但牌河里只有{count}张。",
  ],
} as const satisfies Phrases;
