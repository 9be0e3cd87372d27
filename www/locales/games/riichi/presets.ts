import type { FeaturedGame, PresetNames } from "../shared/types.js";

export const PRESETS = {
  tenhou: ["Tenhou", "天鳳", "天凤"],
  riichi: ["Riichi", "リーチ麻雀", "立直麻将"],
  "tenhou-3p": ["Tenhou, 3 players", "天鳳 三麻", "天凤三麻"],
  "mahjong-soul": ["Mahjong Soul", "雀魂", "雀魂"],
  "mahjong-soul-3p": ["Mahjong Soul, 3 players", "雀魂 三麻", "雀魂三麻"],
  "mahjong-soul-astrology": ["Mahjong Soul, astrology", "雀魂 占星の戦", "雀魂占星之战"],
  "m-league": ["M.League", "Mリーグ", "M联赛"],
  wrc: ["WRC 2025", "WRC 2025", "WRC 2025"],
  ema: ["EMA 2016", "EMA 2016", "EMA 2016"],
  "ema-2025": ["EMA 2025", "EMA 2025", "EMA 2025"],
  "jpml-a": ["JPML A rules", "連盟公式ルール", "日本职业麻将联盟A规"],
} satisfies PresetNames;

export type Preset = keyof typeof PRESETS;

export const FEATURED: FeaturedGame<Preset> = {
  id: "riichi",
  name: ["Riichi", "リーチ", "立直"],
  place: 1,
  presets: [
    "tenhou",
    "tenhou-3p",
    "mahjong-soul",
    "mahjong-soul-3p",
    "mahjong-soul-astrology",
    "m-league",
    "wrc",
    "ema-2025",
    "ema",
    "jpml-a",
  ],
};
