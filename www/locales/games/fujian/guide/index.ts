import type { GameGuide } from "../../shared/guide.js";
import type { Preset } from "../presets.js";
import { fuzhouGuide } from "./fuzhou.js";
import { xiamenGuide } from "./xiamen.js";

export const GUIDE: GameGuide<Preset> = (rules) => (rules.id === "fuzhou" ? fuzhouGuide(rules) : xiamenGuide(rules));
