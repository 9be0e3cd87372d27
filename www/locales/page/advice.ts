import type { Phrases } from "./phrases.js";

export const ADVICE = {
  chances: ["Your chances", "和了の見込み", "和牌机会"],
  working: ["Working out the chances…", "見込みを計算中…", "正在计算和牌机会…"],
  draws: ["Draws to come", "残りツモ回数", "剩余摸牌次数"],
  usualDraws: ["Reset", "元に戻す", "恢复默认"],
  ready: ["Ready", "聴牌率", "听牌率"],
  win: ["Win", "和了率", "和牌率"],
  points: ["Expected points", "期待値", "期望得分"],
  danger: ["Deals in", "放銃率", "放铳率"],
  toWin: ["{win} to win", "和了率{win}", "和牌率{win}"],
  alone: [
    "The chances and points are for playing on for {count} {count|draw|draws}, with nobody else winning.",
    "確率と期待値は、他家が和了しないまま{count}回ツモった場合のものです。",
    "概率与得分按再摸{count}次、且他家不和牌计算。",
  ],
  ranked: [
    "The order also weighs claims, danger and any stake.",
    "順位には、鳴きやロン、危険度、供託も加味しています。",
    "排序还考虑了吃碰与荣和、危险度和所押点数。",
  ],
  estimated: [
    "These are estimates: the hand has too many ways forward to search in full.",
    "変化が多く読み切れないため、数値は概算です。",
    "变化太多，无法穷举，以下数字为估算。",
  ],
  barred: [
    "The rules do not let you discard the other tiles just now.",
    "このルールでは、今は他の牌を捨てられません。",
    "按此规则，现在不能打出其他牌。",
  ],
  barredWith: [
    "With {flags} on, the rules do not let you discard the other tiles.",
    "{flags}がオンのため、他の牌は捨てられません。",
    "已选{flags}，按规则不能打出其他牌。",
  ],
  chart: ["Chance to have won, by draw", "ツモ回数ごとの和了率", "各巡累计和牌率"],
  chartPoint: ["draw {draw}: {chance}", "{draw}巡目 {chance}", "第{draw}巡 {chance}"],
  plotted: ["Choice to plot", "グラフにする選択肢", "要绘制的选择"],
} as const satisfies Phrases;

/** What each of the engine's notes warns of. */
export const ADVICE_NOTES = {
  "no-yaku": ["No yaku on a discard", "ロンでは役なし", "荣和无役"],
  "below-minimum": ["Worth less than the minimum to win", "縛りに届きません", "不够起胡"],
  furiten: ["Furiten: no win on a discard", "フリテン（ロンできません）", "振听，不能荣和"],
  "dead-wait": ["No winning tile is left", "和了牌が残っていません", "所听的牌已经没有了"],
} as const satisfies Phrases;

/** Why a hint is what it is. `other` is the choice that it is set against. */
export const HINT_REASONS = {
  only: ["You have no other move.", "他に選択肢はありません。", "没有别的选择。"],
  wins: ["Take the win.", "和了しましょう。", "和牌吧。"],
  safest: [
    "It is the safest tile against {threat}: it deals in {danger} of the time, and {otherTile} {otherDanger}.",
    "{threat}に対して最も安全です。放銃率は{danger}で、{otherTile}なら{otherDanger}です。",
    "对{threat}最安全：放铳率{danger}，而{otherTile}为{otherDanger}。",
  ],
  safer: [
    "It is safer against {threat}: it deals in {danger} of the time, and {otherTile} {otherDanger}.",
    "{threat}に対してより安全です。放銃率は{danger}で、{otherTile}なら{otherDanger}です。",
    "对{threat}更安全：放铳率{danger}，而{otherTile}为{otherDanger}。",
  ],
  likeliest: [
    "It gives the best chance to win: {win} in {draws} {draws|draw|draws}.",
    "和了率が最も高く、ツモ{draws}回で{win}です。",
    "和牌率最高：再摸{draws}次为{win}。",
  ],
  richer: [
    "It expects more points than {otherTile}, {points} to {otherPoints}, though it wins less often, {win} to {otherWin}.",
    "和了率は{otherTile}が上（{otherWin}対{win}）ですが、期待値はこちらが上（{points}対{otherPoints}）です。",
    "{otherTile}的和牌率更高（{otherWin}对{win}），但这样期望得分更高（{points}对{otherPoints}）。",
  ],
  balanced: [
    "It does best once claims, danger and the scores are weighed.",
    "鳴きやロン、危険度、点数状況まで考えると最善です。",
    "综合吃碰与荣和、危险度和点数形势，这样最好。",
  ],
  declare: [
    "Declaring expects {points} points, against {otherPoints} without.",
    "宣言すると期待値は{points}で、しなければ{otherPoints}です。",
    "宣告后期望得分为{points}，不宣告则为{otherPoints}。",
  ],
  quiet: [
    "{otherType} is not worth its risk: it expects {otherPoints} points, against {points} without.",
    "{otherType}はリスクに見合いません。期待値は{otherPoints}で、しなくても{points}です。",
    "{otherType}不值得冒险：期望得分为{otherPoints}，不宣告也有{points}。",
  ],
  callFaster: [
    "It raises the chance to win from {otherWin} to {win}.",
    "和了率が{otherWin}から{win}に上がります。",
    "和牌率从{otherWin}升到{win}。",
  ],
  callRicher: [
    "It raises the expected points from {otherPoints} to {points}.",
    "期待値が{otherPoints}から{points}に上がります。",
    "期望得分从{otherPoints}升到{points}。",
  ],
  passFaster: [
    "{otherType} would lower the chance to win from {win} to {otherWin}.",
    "{otherType}すると和了率が{win}から{otherWin}に下がります。",
    "{otherType}会使和牌率从{win}降到{otherWin}。",
  ],
  passRicher: [
    "{otherType} would lower the expected points from {points} to {otherPoints}.",
    "{otherType}すると期待値が{points}から{otherPoints}に下がります。",
    "{otherType}会使期望得分从{points}降到{otherPoints}。",
  ],
  passAnyway: [
    "{otherType} gains too little, once later claims and danger are weighed.",
    "この後の鳴きや危険度まで考えると、{otherType}の得は小さすぎます。",
    "考虑到之后的吃碰和危险度，{otherType}的收益太小。",
  ],
  thenDiscard: ["Then discard {tile}.", "その後は{tile}を切ります。", "然后打出{tile}。"],
  beware: ["{warning}.", "注意：{warning}。", "注意：{warning}。"],
  estimates: ["The figures are estimates.", "数値は概算です。", "数字为估算。"],
  declaredBy: ["{seat}'s {flag}", "{seat}の{flag}", "{seat}的{flag}"],
  opponents: ["the others", "他家", "其他玩家"],
} as const satisfies Phrases;
