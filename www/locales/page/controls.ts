import type { Phrases } from "./phrases.js";

export const CONTROLS = {
  less: ["{label}: less", "{label}を減らす", "减少{label}"],
  more: ["{label}: more", "{label}を増やす", "增加{label}"],
  dismiss: ["Dismiss", "閉じる", "关闭"],
  rules: ["Rules", "ルール", "规则"],
  houseRules: ["{count} house {count|rule|rules}", "ハウスルール{count}件", "{count}条自定规则"],
  dropped: ["Left out under {rules}: {things}.", "{rules}では使えないため外しました：{things}", "{rules}不适用，已去掉：{things}"],
  redFives: ["the red of the fives", "赤五の赤", "赤五的红色"],
  separator: [", ", "、", "、"],
} as const satisfies Phrases;
