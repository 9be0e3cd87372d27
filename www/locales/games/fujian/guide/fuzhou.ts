import type { Phrase } from "../../../page/phrases.js";
import { joined, type ChosenRules, type GameGuide, type GuideText } from "../../shared/guide.js";
import { DIFFERENCES, GOLD, OPENING_WINS, payers, SHAPE, THREE_GOLDS, TURNS } from "./common.js";

type Rules = ChosenRules<"fuzhou">;
type Chapter = GuideText["play"];

const AFTER_A_DRAW: Record<Rules["drawDealer"], Phrase> = {
  passes: ["After a drawn hand the deal moves on.", "流局では親が移ります。", "流局则下家坐庄。"],
  stays: [
    "After a drawn hand the dealer stays, but it is no repeat.",
    "流局でも親は続きますが、連荘数は増えません。",
    "流局时庄家不变，但连庄数不增加。",
  ],
  "stays-and-counts": ["A drawn hand is a repeat too.", "流局も連荘に数えます。", "流局也算连庄。"],
};

function play(rules: Rules): Chapter {
  const flowers = rules.tiles === 128 ? "[[12347z]]" : "[[1234567z]] [[1234f]] [[5678f]]";
  return [
    [
      `Four play, with {tiles} tiles. Each takes 16, and the dealer, East, one more. Every tile outside the three suits is a **flower**: ${flowers}. Flowers are laid face up as they come, and replaced.`,
      `4人で{tiles}枚を使います。配牌は16枚で、親（東家）は1枚多く取ります。数牌以外の ${flowers} はすべて**花牌**で、来たらすぐ表向きに出して補充します。`,
      `四人对局，共{tiles}张。每人16张，庄家（东家）多一张。万、筒、条以外的 ${flowers} 都是**花**，摸到就亮出并补牌。`,
    ],
    joined(GOLD, [
      "If a flower is turned up, the dealer keeps it and turns another tile.",
      "花牌がめくれたら親の花牌に加え、次の牌をめくります。",
      "若翻到花，归庄家，再翻下一张。",
    ]),
    TURNS,
    [
      "The last 18 tiles are never drawn, and each open kong adds one to them, and each concealed kong or set of four flowers two. On the last four draws a player may win, but does not discard.",
      "最後の18枚は残し、明槓1つにつき1枚、暗槓と花槓（花牌4枚一組）は1つにつき2枚、残す牌が増えます。最後の4回のツモでは、和了はできますが打牌はしません。",
      "最后留18张不摸；每个明杠多留一张，每个暗杠或花杠（一套四张花）多留两张。最后四张只摸不打，能胡就胡。",
    ],
    joined(
      ["A dealer who wins deals again, and that is a repeat.", "親が和了すると連荘です。", "庄家胡牌则连庄。"],
      AFTER_A_DRAW[rules.drawDealer],
    ),
  ];
}

const WIN: Chapter = [
  SHAPE,
  [
    "You may win on a discard while you hold golds, but never after you have discarded one. If you pass a win, you cannot take that kind of tile until your next turn. A hand whose pair is two golds goes before any other claim.",
    "金を持っていてもロンできますが、金を捨てた局ではもうロンできません。ロンを見逃すと、次の自分の番まで同じ牌ではロンできません。金2枚が雀頭の手（金雀）は、ほかの人のロンより優先です。",
    "手里有金也能胡别家的牌，但打过金之后本局就不能了。放过一张胡牌，到自己下一轮之前不能再胡同一种牌。两张金作将（金雀）的人优先胡。",
  ],
  THREE_GOLDS,
  OPENING_WINS,
];

const pay = (rules: Rules): Chapter => [
  payers(rules),
  [
    "Add up the **points**: {base} to begin with, and 1 for each repeat, flower, gold in the hand and open kong. A concealed kong is 2, and a set of four flowers 2 on top of its flowers. Pungs earn nothing, and the dealer pays and receives like anyone else.",
    "まず**点数**を足します。底が{base}点で、連荘・花牌・手の内の金・明槓は1つにつき1点、暗槓は2点、花槓は花牌の分に加えて2点です。刻子に点はなく、親と子の差もありません。",
    "先算**分数**：底{base}分，每个连庄、每张花、手里每张金、每个明杠各1分，暗杠2分，花杠在花之外另加2分。刻子不算分，庄闲没有区别。",
  ],
  rules.scoring === "additive"
    ? [
        "A share is those points on a discard, and twice them for any other win. Then add the **bonus** of the best special hand that fits, and of that one only.",
        "1人分は、ロンならその点数、それ以外の和了なら2倍です。そこに、当てはまる役のうち最も高い1つの**加点**を足します。",
        "每份：平胡就是这个分数，其他胡法乘2。再加上所符合的特殊牌型中最高一种的**奖分**。",
      ]
    : [
        "A share is those points times one **multiplier**: 1 on a discard, 2 for a self-draw or a robbed kong, or that of the best special hand that fits.",
        "1人分は、その点数に**倍率**を1つ掛けた額です。ロンは1、ツモと槍槓は2で、役があれば最も高い役の倍率を使います。",
        "每份是这个分数乘一个**倍数**：平胡1倍，自摸、抢杠2倍；有特殊牌型则取其中最高的倍数。",
      ],
];

export const fuzhouGuide: GameGuide<"fuzhou"> = (rules) => ({
  play: play(rules),
  win: WIN,
  pay: pay(rules),
  differences: [
    ...DIFFERENCES,
    [
      "Honours never stay in a hand, so every set is in a suit.",
      "字牌は手牌に残らないので、面子はすべて数牌です。",
      "字牌不留在手里，所以每一组都是序数牌。",
    ],
  ],
});
