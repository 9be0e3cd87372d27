import type { PresetNames } from "../shared/types.js";

export const PRESETS = {
  mcr: ["Chinese Official (MCR)", "中国麻将（国際ルール）", "国标麻将"],
} satisfies PresetNames;

export type Preset = keyof typeof PRESETS;
