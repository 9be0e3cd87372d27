import type { Phrases } from "./phrases.js";

export const COMPARE = {
  title: ["One hand, every table", "同じ手をルール別に", "同一手牌，各种规则"],
  rules: ["Rules", "ルール", "规则"],
  worth: ["Worth", "点数", "得分"],
  own: ["Your rules", "ハウスルール", "自定规则"],
  current: ["In use", "使用中", "当前"],
  leftOut: ["Left out: {things}", "除外：{things}", "已去掉：{things}"],
  waitsOn: ["{count} {count|wait|waits}", "待ち{count}種", "听{count}种"],
  upTo: ["up to {points}", "最高{points}", "最高{points}"],
  cannotHold: [
    "{count} {count|ruleset|rulesets} cannot hold this hand",
    "この手が成り立たないルール：{count}件",
    "{count}种规则不适用于这手牌",
  ],
  needsMore: [
    "A hand has {count} more {count|tile|tiles} here.",
    "手牌があと{count}枚必要です。",
    "手牌还需要{count}张。",
  ],
  note: [
    "Points are each game's own, and each game reads the turned tile in its own way. Pick a row to see its working.",
    "点数の単位も表示牌の意味もゲームごとに異なります。行を選ぶと内訳を表示します。",
    "各玩法的分数单位不同，翻开的牌的含义也不同。点击一行可查看明细。",
  ],
  start: [
    "Build or type a hand, and see what it is worth under each ruleset. Or start from an example.",
    "手牌を入力すると、各ルールでの点数を並べて表示します。例から始めることもできます。",
    "输入一手牌，即可查看它在各种规则下的得分。也可以从示例开始。",
  ],
} as const satisfies Phrases;
