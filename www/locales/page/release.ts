import type { Phrases } from "./phrases.js";

export const RELEASE = {
  ready: ["A new version is ready.", "新しいバージョンがあります。", "新版本已就绪。"],
  reload: ["Reload", "再読み込み", "刷新"],
} as const satisfies Phrases;
