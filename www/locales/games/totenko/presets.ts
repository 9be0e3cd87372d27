import type { FeaturedGame, PresetNames } from "../shared/types.js";

export const PRESETS = {
  totenko: ["Totenko", "東天紅", "东天红"],
  tsukasadori: ["Tsukasadori", "司り", "司（司り）"],
} satisfies PresetNames;

export type Preset = keyof typeof PRESETS;

export const FEATURED: FeaturedGame<Preset> = {
  id: "tsukasadori",
  name: ["Tsukasadori", "司り", "司り"],
  place: 4,
  presets: ["tsukasadori"],
};
