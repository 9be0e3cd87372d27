import type { FeaturedGame, PresetNames } from "../shared/types.js";

export const PRESETS = {
  wuhan: ["Wuhan", "武漢麻雀", "武汉红中赖子杠"],
  "wuhan-red-green": ["Wuhan, Red and Green", "武漢 紅中發財頼子槓", "武汉红中发财赖子杠"],
  "wuhan-seven-skins": ["Wuhan, seven skins", "武漢 七皮四頼", "武汉七皮四赖"],
  "wuhan-seven-skins-red": ["Wuhan, seven skins and Red", "武漢 紅中七皮四頼", "武汉红中七皮四赖"],
  jingzhou: ["Jingzhou, 3 players", "荊州三麻", "荆州三麻"],
} satisfies PresetNames;

export type Preset = keyof typeof PRESETS;

export const FEATURED: FeaturedGame<Preset> = {
  id: "wuhan",
  name: ["Wuhan", "武漢", "武汉"],
  place: 3,
  presets: ["wuhan", "wuhan-red-green", "wuhan-seven-skins", "wuhan-seven-skins-red"],
};
