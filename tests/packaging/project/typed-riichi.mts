import { rulesets, score } from "mahjong-rules/riichi";

const hand = "23m456p789s11122z";
score({ rules: "riichi", options: { countedYakuman: "none" }, hand, by: "ron" });
rulesets().map(({ id }) => score({ rules: id, hand, by: "ron" }));
// @ts-expect-error A preset of another game
score({ rules: "wuhan", hand, by: "ron" });
