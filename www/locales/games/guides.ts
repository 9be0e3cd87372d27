// The games' guides. They have a list of their own so that only the guide's view loads them.
import type { Family } from "../../api/types.js";
import { GUIDE as fujian } from "./fujian/guide/index.js";
import { GUIDE as hongKong } from "./hong-kong/guide.js";
import { GUIDE as hubei } from "./hubei/guide.js";
import { GUIDE as mcr } from "./mcr/guide.js";
import { GUIDE as riichi } from "./riichi/guide.js";
import { GUIDE as taiwan } from "./taiwan/guide.js";
import { GUIDE as totenko } from "./totenko/guide.js";

export const GAME_GUIDES = { riichi, totenko, fujian, hubei, "hong-kong": hongKong, mcr, taiwan } satisfies Record<
  Family,
  unknown
>;
