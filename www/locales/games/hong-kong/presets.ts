import type { PresetNames } from "../shared/types.js";

export const PRESETS = {
  "hong-kong": ["Hong Kong, old style", "香港麻雀（清章）", "香港麻雀（清章）"],
} satisfies PresetNames;

export type Preset = keyof typeof PRESETS;
