import { NEEDS_DEALER } from "../shared/chinese.js";
import type { RefusalWords } from "../shared/types.js";

export const REFUSALS: RefusalWords<"taiwan"> = {
  reasons: {
    furiten: ["和了を見逃した後は、まだ和了できません。", "过水之后还不能胡。"],
    "unclaimable-tile": ["花牌では和了できません。七搶一だけが例外です。", "不能胡花牌，七抢一除外。"],
    "direct-kong": ["大明槓の補充牌では和了できません。", "明杠后补到的牌不能自摸。"],
  },
  errors: {
    "needs-dealer": NEEDS_DEALER,
    "flag-needs-direct-kong": {
      message: ["「{flag}」には、最後の副露が大明槓である必要があります", "“{flag}”要求最后一副是明杠"],
      player: "“{flag}” needs the last meld to be a kong made on a discard",
    },
  },
};
