import type { FeaturedGame, PresetNames } from "../shared/types.js";

export const PRESETS = {
  xiamen: ["Xiamen", "厦門麻雀", "厦门麻将"],
  quanzhou: ["Quanzhou", "泉州麻雀", "泉州麻将"],
  fuzhou: ["Fuzhou", "福州麻雀", "福州麻将"],
} satisfies PresetNames;

export type Preset = keyof typeof PRESETS;

export const FEATURED: FeaturedGame<Preset> = {
  id: "xiamen",
  name: ["Xiamen", "厦門", "厦门"],
  place: 2,
  presets: ["xiamen"],
};
