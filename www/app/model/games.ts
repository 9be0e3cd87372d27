// The games that the page names first. Any preset that is not listed here is under "Other games".
import type { PresetId } from "../../api/index.js";

/** Each game's presets, the usual one first. */
export const GAMES = {
  riichi: [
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
  xiamen: ["xiamen"],
  wuhan: ["wuhan", "wuhan-red-green", "wuhan-seven-skins", "wuhan-seven-skins-red"],
  tsukasadori: ["tsukasadori"],
} as const satisfies Record<string, readonly PresetId[]>;

export type Game = keyof typeof GAMES;

export const GAME_IDS = Object.keys(GAMES) as Game[];

export const gameOf = (preset: PresetId): Game | undefined =>
  GAME_IDS.find((game) => GAMES[game].some((id) => id === preset));
