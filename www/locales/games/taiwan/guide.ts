import { joined, type ChosenRules, type GameGuide, type GuideText } from "../shared/guide.js";
import type { Preset } from "./presets.js";

type Rules = ChosenRules<Preset>;
type Chapter = GuideText["play"];

const play = (rules: Rules): Chapter => [
  joined(
    [
      "Four play, and each holds **sixteen** tiles. The dealer, East, draws a seventeenth and discards first.",
      "4人で、手牌は**16枚**です。親（東家）が17枚目を引いて最初に捨てます。",
      "四人对局，每人**十六张**。庄家（东家）摸第十七张并先出牌。",
    ],
    rules.flowers !== "none" && [
      "The eight **flowers** are shown and replaced as they come.",
      "8枚の**花牌**は、引いたらすぐに見せて補充します。",
      "八张**花牌**摸到即亮出补牌。",
    ],
  ),
  rules.seatWinds === "dice" && [
    "The dice pick the **door**, the seat where the wall is broken. That seat has the East wind and the flowers numbered 1, and the others follow in turn. The dealer stays the dealer, wherever the door is.",
    "サイコロで山を割る位置（**開門**）が決まります。その席が東と1番の花牌を持ち、ほかの席は順に続きます。開門がどこでも、親は変わりません。",
    "掷骰决定**开门**的一家。这一家的门风是东，正花是1号，其余依次类推。不论在哪里开门，庄家不变。",
  ],
  joined(
    [
      "Draw and discard in turn. You may chow from the player before you, and pung from anyone, but then not throw a tile that could have made the same meld. If you pass a pung, you cannot pung that kind until your next turn.",
      "順にツモって捨てます。チーは上家から、ポンは誰からでもできますが、喰い替えはできません。ポンを見送ると、次の手番まで同じ牌をポンできません。",
      "轮流摸牌、出牌。可以吃上家，碰任何一家，但之后不能马上打出同样可以成副的牌。过碰之后，轮到自己之前不能碰同一张牌。",
    ],
    rules.directKong === "restricted" && [
      "You may not kong the discard of the player before you, nor win on the replacement of a kong made on a discard.",
      "上家の捨て牌は槓できず、大明槓の補充牌では和了できません。",
      "不能明杠上家的牌，明杠后补到的牌也不能自摸。",
    ],
  ),
  joined(
    ["The last sixteen tiles are never drawn.", "最後の16枚は引きません。", "牌墙最后留十六张不摸。"],
    rules.deadWall === "grows" && ["Each kong adds one to them.", "槓のたびに1枚増えます。", "每开一杠多留一张。"],
    [
      "If nobody wins, nothing is paid. The dealer deals again after winning and after every drawn hand.",
      "誰も和了しなければ支払いはありません。親は和了したときと流局のときに連荘します。",
      "无人胡牌则流局，不计分。庄家胡牌或流局都连庄。",
    ],
  ),
];

const win = (rules: Rules): Chapter => [
  joined(
    [
      "A hand is **five sets and a pair**, such as [[123456m234567p123s55z]]. It needs no pattern.",
      "和了形は [[123456m234567p123s55z]] のような**5面子1雀頭**です。役は要りません。",
      "牌型为**五副加一对眼**，如 [[123456m234567p123s55z]]。没有台也能胡。",
    ],
    rules.eightPairs && [
      "Seven pairs and a triplet win too.",
      "対子7つと刻子1つでも和了できます。",
      "七个对子加一副刻子也能胡。",
    ],
  ),
  rules.flowers !== "none" &&
    rules.flowerWins && [
      "All eight flowers win by themselves. If they lie seven and one, the player with seven takes the odd one and wins, and its owner pays.",
      "花牌8枚はそれだけで和了です。7枚と1枚に分かれたら、7枚の人が残りを奪って和了し、その持ち主が払います。",
      "摸齐八张花即胡。若一家七张、一家一张，七张的一家抢花胡牌，由另一家付。",
    ],
  (rules.earlyReady > 0 || rules.declaredReady) &&
    joined(
      rules.earlyReady > 0 && [
        "If nobody has called, you may **declare ready** with one of the hand's first eight discards, for {earlyReady} tai.",
        "誰も鳴いていなければ、場の8枚目の捨て牌までに**聴牌を宣言**でき、{earlyReady}台が付きます。",
        "无人吃碰杠时，海里八张牌以内可以**宣告听牌**，加{earlyReady}台。",
      ],
      rules.declaredReady && [
        "A declaration at any other time is worth 1 tai.",
        "それ以外のときの宣言は1台です。",
        "其他时候宣告听牌加一台。",
      ],
      [
        "It costs nothing, but the hand cannot change, and you must take any win.",
        "供託は不要ですが、手は変えられず、見逃しもできません。",
        "宣告不用押注，但不能再换牌，能胡必须胡。",
      ],
    ),
  joined(
    [
      "If you pass a win, you cannot win on any kind until you have thrown a tile that would not have won.",
      "和了を見逃すと、和了牌でない牌を捨てるまで、どの牌でも和了できません。",
      "**过水**之后，要先打出一张不能胡的牌，才能再胡。",
    ],
    rules.passedWin === "claims" && ["A self-draw is still allowed.", "ただしツモ和了はできます。", "自摸不受此限。"],
  ),
];

const pay = (): Chapter => [
  [
    "Patterns are worth **tai**, which are added up. A payer owes the **base** of {base}, and {perTai} for each tai. A discarder pays alone, and on a self-draw all three pay in full.",
    "役の**台**を合計します。支払いは**底**の{base}に、1台につき{perTai}を足した額です。ロンは放銃者だけが、ツモは3人がそれぞれ全額を払います。",
    "各项**台数**相加。应付的是**底**{base}，每台再加{perTai}。放枪者独付，自摸则三家各付全数。",
  ],
  [
    "Whenever the dealer wins or pays, 1 tai is added, and 2 more for each repeat. So after two repeats, every payment to or from the dealer has 5 tai more.",
    "親が受け取るときも払うときも1台を加え、連荘1回につきさらに2台を加えます。2連荘なら、親が関わる支払いはすべて5台増えます。",
    "庄家胡牌或付款时加一台，每连庄一次再加两台。连二拉二时，庄家的每笔输赢都多五台。",
  ],
  [
    "A false win pays each opponent as for a hand of 8 tai, and the hand is dealt again.",
    "錯和は8台の手と同じ額を各家に払い、その局をやり直します。",
    "诈胡按八台赔给每家，这一局重打。",
  ],
];

const differences = (): Chapter => [
  [
    "There are three more tiles in hand, and no yaku is needed. There is no dora, no fu, no thirteen orphans, and your own discards never bar a win.",
    "手牌が3枚多く、役は要りません。ドラ・符・国士無双はなく、自分の捨て牌によるフリテンもありません。",
    "手牌多三张，不需要役。没有宝牌、符和十三幺，自己打过的牌也不影响胡牌。",
  ],
  [
    "Tai add up and never double, and the base is worth several of them, so a quick hand beats a pretty one. A self-draw collects three times what a discard does.",
    "台は足し算で倍にならず、底が数台分あるので、手役より速さが大切です。ツモはロンの3倍になります。",
    "台数只加不翻，而底抵得上好几台，所以快比大重要。自摸收的是放枪的三倍。",
  ],
  [
    "The dealer has no better rate, only a greater stake, and keeps the deal at a draw whether ready or not.",
    "親は得をするのではなく、賭ける額が増えるだけです。流局では聴牌に関係なく連荘します。",
    "庄家并不占便宜，只是输赢更大；流局不论是否听牌都连庄。",
  ],
];

export const GUIDE: GameGuide<Preset> = (rules) => ({
  play: play(rules),
  win: win(rules),
  pay: pay(),
  differences: differences(),
});
