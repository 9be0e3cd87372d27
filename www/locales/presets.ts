import type { Family, PresetId } from "../api/types.js";
import { lookUp, type Glossary } from "./glossary.js";

const FAMILIES: Glossary<Family> = {
  riichi: ["Riichi", "リーチ麻雀", "立直麻将"],
  totenko: ["Totenko", "東天紅", "东天红"],
  fujian: ["Fujian", "福建麻雀", "福建麻将"],
  hubei: ["Hubei", "湖北麻雀", "湖北麻将"],
};

const PRESETS: Glossary<PresetId> = {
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
  totenko: ["Totenko", "東天紅", "东天红"],
  tsukasadori: ["Tsukasadori", "司り", "司（司り）"],
  xiamen: ["Xiamen", "厦門麻雀", "厦门麻将"],
  quanzhou: ["Quanzhou", "泉州麻雀", "泉州麻将"],
  fuzhou: ["Fuzhou", "福州麻雀", "福州麻将"],
  wuhan: ["Wuhan", "武漢麻雀", "武汉红中赖子杠"],
  "wuhan-red-green": ["Wuhan, Red and Green", "武漢 紅中發財頼子槓", "武汉红中发财赖子杠"],
  "wuhan-seven-skins": ["Wuhan, seven skins", "武漢 七皮四頼", "武汉七皮四赖"],
  "wuhan-seven-skins-red": ["Wuhan, seven skins and Red", "武漢 紅中七皮四頼", "武汉红中七皮四赖"],
  jingzhou: ["Jingzhou, 3 players", "荊州三麻", "荆州三麻"],
};

/** The name of a family of games. */
export const familyName = (id: Family, lang: string): string => lookUp(FAMILIES, id, lang);

/** The name of a preset. */
export const presetName = (id: PresetId, lang: string): string => lookUp(PRESETS, id, lang);
