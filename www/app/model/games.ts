// The games that have a button of their own on the page.
import type { PresetId } from "../../api/index.js";
import { GAMES } from "../../locales/games/index.js";
import type { FeaturedGame } from "../../locales/games/shared/types.js";

export const FEATURED_GAMES = Object.values(GAMES)
  .flatMap(({ featured }): FeaturedGame[] => (featured ? [featured] : []))
  .sort((first, second) => first.place - second.place);

export const gameOf = (preset: PresetId): FeaturedGame | undefined =>
  FEATURED_GAMES.find(({ presets }) => presets.includes(preset));
