import type { Phrases } from "./phrases.js";

export const TRIAL = {
  title: ["Two rule sets, side by side", "2つのルールを比べる", "两套规则对比模拟"],
  about: [
    "Bots play whole hands under {rules} and under another set, to show what the rules do to the game.",
    "{rules}と別のルールでボットに打たせ、ゲームがどう変わるかを比べます。",
    "让电脑分别按{rules}和另一套规则打完整的牌局，看看规则对牌局有何影响。",
  ],
  against: ["Compare with", "比べるルール", "对比规则"],
  hands: ["Hands for each", "それぞれの局数", "各打局数"],
  done: [
    "{hands} hands each, with 95% intervals. The bots play for speed, so people's figures will differ.",
    "各{hands}局の結果と95%区間です。ボットは速さ重視なので、人の対局とは数字が異なります。",
    "各{hands}局的结果及95%区间。电脑以速度为先，真人对局的数字会有不同。",
  ],
  edited: ["{name} (edited)", "{name}（編集中）", "{name}（修改后）"],
  asSaved: ["{name} (saved)", "{name}（保存版）", "{name}（保存的）"],
  inUse: ["{name} (in use)", "{name}（使用中）", "{name}（当前）"],
  other: ["{name} (the other)", "{name}（比較対象）", "{name}（对比）"],
  differences: ["What differs", "ルールの違い", "规则差异"],
  preset: ["Starts from", "基にするルール", "基础规则"],
  same: ["The two rule sets are the same.", "2つのルールは同じ内容です。", "两套规则完全相同。"],
  beyondNoise: ["The gap exceeds the noise", "誤差を超える差", "差距超出误差"],
  gaps: [
    "◆ marks {count} {count|gap that exceeds|gaps that exceed} the noise. Chance alone can mark one row in twenty.",
    "◆は誤差を超える差で、{count}件あります。偶然だけでも20行に1行ほど付くことがあります。",
    "◆表示超出误差的差距，共{count}处。仅凭偶然，每二十行也可能标出一行。",
  ],
  noGaps: [
    "No gap exceeds the noise of this many hands.",
    "この局数では、誤差を超える差はありません。",
    "在这个局数下，没有超出误差的差距。",
  ],
  outcomes: ["How hands end", "局の結果", "牌局结果"],
  win: ["Won", "和了", "有人和牌"],
  dealIn: ["Won on a discard", "うちロン", "其中点炮"],
  draw: ["Drawn", "流局", "流局"],
  value: ["Mean win", "平均打点", "平均得分"],
  dealerEdge: ["Dealer's gain a hand", "親の1局収支", "庄家每局得失"],
  values: ["Points of a win", "打点の分布", "得分分布"],
  lines: ["In how many wins", "出現率", "出现率"],
  interval: ["{low} to {high}", "{low}〜{high}", "{low}～{high}"],
} as const satisfies Phrases;
