import type { Phrases } from "./phrases.js";

export const CONTROLS = {
  less: ["{label}: less", "{label}を減らす", "减少{label}"],
  more: ["{label}: more", "{label}を増やす", "增加{label}"],
  dismiss: ["Dismiss", "閉じる", "关闭"],
  rules: ["Rules", "ルール", "规则"],
  houseRules: ["{count} house {count|rule|rules}", "ハウスルール{count}件", "{count}条自定规则"],
  game: ["Game", "ゲーム", "玩法"],
  otherGames: ["Other games", "その他のゲーム", "其他玩法"],
  leftOut: [
    "Kept, but not counted here: {things}",
    "このルールでは数えません（入力は保持）：{things}",
    "已保留，但此规则不计：{things}",
  ],
  ofOpponents: ["Opponents: {thing}", "他家の{thing}", "其他玩家的{thing}"],
  someTiles: ["{place} ({tiles})", "{place}（{tiles}）", "{place}（{tiles}）"],
  readAs: ["{flag} (counts as {plainer})", "{flag}（{plainer}として計算）", "{flag}（按{plainer}计）"],
  seat: ["the North seat", "北家の席", "北家座位"],
  across: ["the player opposite", "対面", "对家"],
  redFives: ["the red of the fives", "赤五の赤", "赤五的红色"],
  separator: [", ", "、", "、"],
} as const satisfies Phrases;
