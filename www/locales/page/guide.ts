import type { Phrases } from "./phrases.js";

export const GUIDE = {
  title: ["A guide to {rules}", "{rules}の遊び方", "{rules}玩法指南"],
  contents: ["Contents", "目次", "目录"],
  play: ["How a hand goes", "1局の流れ", "一局怎么打"],
  win: ["What wins", "和了の条件", "怎样算和"],
  pay: ["How it is paid", "点数と支払い", "怎样计分"],
  differences: ["How it differs from {rules}", "{rules}との違い", "与{rules}的区别"],
  patterns: ["Patterns", "役と加点の一覧", "计分项目一览"],
  worked: ["A hand worked through: {title}", "計算の例：{title}", "计分示例：{title}"],
  houseRules: ["With your house rules: {changes}", "適用中のハウスルール：{changes}", "当前的自定规则：{changes}"],
  valuesHint: [
    "All that a hand can earn under these rules. Tap one for its example. Where a value varies, it is the example's.",
    "このルールで付くものの一覧です。タップすると例が開きます。手によって変わる数値は、例の手での値です。",
    "本规则下所有能得到的项目，点一下可看示例。数值因牌而异时，以示例手牌为准。",
  ],
  ofPayers: ["For each payer", "支払う人ごと", "按各家分别计算"],
  search: ["Search {count} patterns", "{count}項目から検索", "搜索{count}个项目"],
  found: ["{count} found", "{count}件見つかりました", "找到{count}项"],
  nothingFound: ["No pattern has those words.", "該当する項目はありません。", "没有符合的项目。"],
  allExamples: ["Examples", "例を表示", "显示示例"],
  wins: ["Wins {amount} in all", "収入は合計{amount}", "共得{amount}"],
  open: ["Open in the calculator", "計算機で開く", "在算分器中打开"],
  notHere: [
    "These rules have no entry for “{name}”.",
    "このルールには「{name}」の項目がありません。",
    "本规则中没有“{name}”这一项。",
  ],
} as const satisfies Phrases;
