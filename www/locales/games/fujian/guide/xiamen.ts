// Xiamen and Quanzhou.
import type { Phrase } from "../../../page/phrases.js";
import { joined, type ChosenRules, type GameGuide, type GuideText } from "../../shared/guide.js";
import { DIFFERENCES, GOLD, OPENING_WINS, payers, SHAPE, THREE_GOLDS, TURNS } from "./common.js";

type Rules = ChosenRules<"xiamen" | "quanzhou">;
type Chapter = GuideText["play"];

const play = (rules: Rules): Chapter => [
  [
    "Four play, with 144 tiles. Each takes 16, and the dealer, East, one more. The eight **flowers** [[1234f]] [[5678f]] are laid face up as they come, and replaced from the far end of the wall.",
    "4人で144枚を使います。配牌は16枚で、親（東家）は1枚多く取ります。8枚の**花牌** [[1234f]] [[5678f]] は、来たらすぐ表向きに出して山の最後から補充します。",
    "四人对局，共144张。每人16张，庄家（东家）多一张。八张**花牌** [[1234f]] [[5678f]] 摸到就亮出，从牌墙尾补牌。",
  ],
  GOLD,
  rules.whiteStandsIn && [
    "The White dragons take the place of the tile that became the gold. If the gold is [[1m]], then [[23m5z]] is a run. They are not wild.",
    "白は、金になった牌の代役です。金が [[1m]] なら [[23m5z]] が順子になります。白はオールマイティではありません。",
    "白板代替成为金的那张牌：金是 [[1m]] 时，[[23m5z]] 就是顺子。白板不是百搭。",
  ],
  TURNS,
  rules.followHonours && [
    "You must **follow honours**: if you hold a single copy of an honour that anyone has discarded, it goes before your other tiles.",
    "**字牌は合わせ打ち**が義務です。誰かが捨てた字牌を1枚だけ持っていたら、ほかの牌より先に捨てます。",
    "字牌要**跟打**：有人打过的字牌，你手里若只有一张，必须先打它。",
  ],
  [
    "The last 16 tiles are never drawn. The dealer deals again after winning or after a drawn hand, and either counts as a repeat.",
    "最後の16枚は残します。親の和了と流局は連荘で、どちらも連荘数が1つ増えます。",
    "最后16张不摸。庄家胡牌或流局都连庄，连庄数加一。",
  ],
];

const GOLD_HOLDER: Record<Rules["goldHolder"], Phrase> = {
  free: [
    "Holding golds does not stop you from winning on a discard.",
    "金を持っていてもロンできます。",
    "手里有金也可以胡别家的牌。",
  ],
  "two-self-draw": [
    "With two or more golds you cannot win on another player's tile.",
    "金を2枚以上持っているとロンできません。",
    "手里有两张以上的金，就不能胡别家的牌。",
  ],
  "self-draw-only": [
    "While you hold a gold you cannot win on another player's tile.",
    "金を持っているとロンできません。",
    "手里有金，就不能胡别家的牌。",
  ],
  "two-must-swim": [
    "While you hold a gold you cannot win on another player's tile, and with two a plain self-draw will not do either.",
    "金を持っているとロンできず、2枚以上あれば通常のツモ和了もできません。",
    "手里有金，就不能胡别家的牌；有两张以上时，普通自摸也不行。",
  ],
  "must-swim": [
    "While you hold a gold you can win neither on another player's tile nor by a plain self-draw.",
    "金を持っていると、ロンも通常のツモ和了もできません。",
    "手里有金，既不能胡别家的牌，也不能普通自摸。",
  ],
};

const win = (rules: Rules): Chapter => [
  SHAPE,
  joined(
    GOLD_HOLDER[rules.goldHolder],
    rules.goldDiscardCommits
      ? [
          "Once you have discarded a gold, only a double or triple swim wins for you.",
          "金を捨てた後は、双游か三游でしか和了できません。",
          "打过金之后，只能以双游或三游胡牌。",
        ]
      : [
          "After discarding a gold, you cannot win on a discard until your next turn.",
          "金を捨てると、次の自分の番までロンできません。",
          "打出金之后，到自己下一轮之前不能胡别家的牌。",
        ],
    rules.goldDiscardRound === "locked" && [
      "For one round after any gold is discarded, nobody may claim a tile.",
      "金が捨てられた後の一巡は、誰も鳴きもロンもできません。",
      "有人打金后的一圈内，谁都不能吃、碰、胡别家的牌。",
    ],
    rules.passedTileLock && [
      "If you pass a win or a pung, you cannot take it on that kind of tile until your next turn.",
      "ロンやポンを見逃すと、次の自分の番まで同じ牌ではできません。",
      "放过胡或碰之后，到自己下一轮之前不能再胡或碰同一种牌。",
    ],
  ),
  [
    "If your discard leaves you five sets and a gold, any tile would make the pair. You are **swimming**, and your next draw wins as a swim. You announce nothing, and the others play on.",
    "打牌して5面子と金1枚が残れば、何を引いても雀頭になります。これが**游金**で、次のツモで和了できます。宣言は要らず、他家は普通に打ち続けます。",
    "出牌后剩下五组牌加一张金，摸什么都能成对，这就是**游金**，下一次摸牌即可胡。不必声明，别家照常行牌。",
  ],
  [
    "If that draw leaves you a gold to spare, you may discard it and stay swimming, for a **double swim**, and once more for a **triple swim**. After each such discard the others draw once, and can win only by self-draw and call nothing.",
    "そのツモで金が1枚余ったら、和了せずに金を捨てて**双游**に、もう一度繰り返せば**三游**に進めます。その後の一巡、他家は鳴きもロンもできず、ツモ和了だけができます。",
    "若这次摸牌后多出一张金，可以不胡而把金打出，成为**双游**；再来一次就是**三游**。此后一圈，别家各摸一张，不能吃碰，只能自摸。",
  ],
  joined(
    THREE_GOLDS,
    rules.threeGoldsRestrict && [
      "Whoever holds all three must win that way, or by a swim.",
      "金を3枚持っている人は、三金倒か游金でしか和了できません。",
      "持有三张金的人，只能以三金倒或游金胡牌。",
    ],
    rules.eightFlowers && [
      "All **eight flowers** win by themselves too.",
      "花牌を8枚そろえた**八仙過海**も、それだけで和了です。",
      "集齐八张花是**八仙过海**，同样直接胡牌。",
    ],
  ),
  rules.openingWins && OPENING_WINS,
];

function pay(rules: Rules): Chapter {
  const [swim, double, triple] = rules.swimLadder.split("-");
  const openPung = rules.openPung === "plain" ? 0 : 1;
  const addedKong = rules.addedKong === "as-open-kong" ? 2 : 1;
  return [
    joined(payers(rules), [
      "A share is the base plus the winner's water, times one multiplier. There is no cap.",
      "1人分は、底に和了者の水を足し、倍率を1つ掛けた額です。上限はありません。",
      "每份是底加上赢家的水，再乘一个倍数，不封顶。",
    ]),
    joined(
      [
        "The **base** is {unit}, or twice that between the dealer and another player.",
        "**底**は{unit}で、親と子の間ではその2倍です。",
        "**底**是{unit}，庄家与闲家之间加倍。",
      ],
      rules.repeatBase === "doubling"
        ? [
            "Each repeat doubles the dealer's base again.",
            "親の底は連荘のたびにさらに2倍になります。",
            "每连一庄，庄家的底再翻一倍。",
          ]
        : [
            "Each repeat adds {unit} to the dealer's base.",
            "親の底は連荘のたびに{unit}増えます。",
            "每连一庄，庄家的底加{unit}。",
          ],
    ),
    [
      `**Water** is 1 for each gold in the hand and 1 for each flower, with {flowerSet} for a full set of four flowers. In a suit, an open pung is ${openPung}, a concealed pung 1, an added kong ${addedKong}, a kong on a discard 2 and a concealed kong 3. Honours earn 1 more. A pung with a gold in it earns nothing.`,
      `**水**は、手の内の金と花牌が1枚につき1で、花牌は4枚一組そろうと{flowerSet}です。数牌は明刻${openPung}、暗刻1、加槓${addedKong}、明槓2、暗槓3で、字牌ならそれぞれ1多くなります。金を含む刻子には付きません。`,
      `**水**：手里每张金1水，每张花1水，一套四张花共{flowerSet}水。序数牌的明刻${openPung}水、暗刻1水、加杠${addedKong}水、明杠2水、暗杠3水，字牌各多1水。含金的刻子不算水。`,
    ],
    joined(
      [
        `The **multiplier** is 1 on a discard, and 2 for a self-draw or a robbed kong. The three swims are ${swim}, ${double} and ${triple}. Three golds are 3, and {threeGoldsOpening} as dealt. Only the way that pays best counts.`,
        `**倍率**はロンが1、ツモと槍槓が2、游金・双游・三游が${swim}・${double}・${triple}です。三金倒は3、配牌時なら{threeGoldsOpening}です。いちばん高くなる1つだけを使います。`,
        `**倍数**：平胡1倍，自摸、抢杠2倍，游金、双游、三游分别是${swim}、${double}、${triple}倍。三金倒3倍，起手时{threeGoldsOpening}倍。只取得分最高的一种。`,
      ],
      rules.swimPrize > 0 && [
        "Any swim then adds a prize of {swimPrize} from each payer.",
        "游金・双游・三游には、最後に各家から{swimPrize}点の賞が付きます。",
        "任何一种游金，每家最后再加付游金奖{swimPrize}分。",
      ],
    ),
  ];
}

export const xiamenGuide: GameGuide<"xiamen" | "quanzhou"> = (rules) => ({
  play: play(rules),
  win: win(rules),
  pay: pay(rules),
  differences: [
    ...DIFFERENCES,
    [
      "Flushes, all pungs and the last tile add nothing. The big wins are swims, so a gold is often worth more kept apart than spent on a set.",
      "清一色、対々和、海底などの加点はありません。大きな和了は游金なので、金は面子に使わず浮かせておくほうが得なことがよくあります。",
      "清一色、碰碰胡、海底都不加分。大牌靠游金，所以金常常留着单吊比用来凑牌更值。",
    ],
  ],
});
