import type { PresetNames } from "../shared/types.js";

export const PRESETS = {
  taiwan: ["Taiwanese, 16 tiles", "台湾麻雀（16枚）", "台湾十六张"],
} satisfies PresetNames;

export type Preset = keyof typeof PRESETS;
