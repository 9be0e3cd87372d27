import { joined, type ChosenRules, type GameGuide, type GuideText } from "../shared/guide.js";
import type { Preset } from "./presets.js";

type Rules = ChosenRules<Preset>;
type Chapter = GuideText["play"];

const play = (rules: Rules): Chapter => [
  rules.flowers
    ? [
        "Four play, with 144 tiles: three suits, the honours and eight **flowers**. Each takes 13, and the dealer, East, takes one more and discards first. A flower is shown and replaced, and its number means nothing.",
        "4人で、**花牌**8枚を含む144枚を使います。配牌は13枚で、親（東家）が1枚多く取って最初に捨てます。花牌は見せて補充し、番号に意味はありません。",
        "四人对局，用144张牌，含八张**花牌**。每人13张，庄家（东家）多拿一张并先出牌。花牌亮出后补牌，号码没有意义。",
      ]
    : [
        "Four play, with 136 tiles and no flowers. Each takes 13, and the dealer, East, takes one more and discards first.",
        "4人で、花牌のない136枚を使います。配牌は13枚で、親（東家）が1枚多く取って最初に捨てます。",
        "四人对局，用136张牌，没有花牌。每人13张，庄家（东家）多拿一张并先出牌。",
      ],
  [
    "Draw and discard in turn. You may chow from the player before you, and pung or kong from anyone. A concealed kong lies face down. The wall is drawn to its last tile, and if nobody wins, nothing is paid.",
    "順にツモって捨てます。チーは上家から、ポンとカンは誰からでもできます。暗槓は伏せて置きます。山は最後の1枚まで使い、誰も和了しなければ支払いはありません。",
    "轮流摸牌、出牌。可以吃上家，碰或杠任何一家。暗杠扣着放。牌墙摸完仍无人和牌则荒庄，不计分。",
  ],
  joined(
    [
      "A match is 16 hands, and the deal moves on after every one.",
      "1ゲームは16局で、親は毎局移ります。",
      "一局比赛十六盘，每盘都过庄。",
    ],
    rules.seatChanges && [
      "Players change seats after each round of four.",
      "4局ごとに席を替えます。",
      "每圈四盘之后换位。",
    ],
    [
      "The four places earn 4, 2, 1 and 0 **table points**.",
      "順位に応じて4・2・1・0の**順位点**が付きます。",
      "按名次得4、2、1、0**标准分**。",
    ],
  ),
];

const win = (rules: Rules): Chapter => [
  [
    "A hand is four sets and a pair, seven pairs, or thirteen orphans. Two more shapes use the **knitted tiles**, such as [[147m258p369s]]: all nine with a set and a pair, or any fourteen different ones out of those and the honours.",
    "和了形は4面子1雀頭、七対子、国士無双のほか、[[147m258p369s]] のような**筋の9種**を使う形が2つあります。9種すべてに1面子1雀頭を加えた形と、この9種と字牌から異なる14種を集めた形です。",
    "和牌型有四副加一对将、七对和十三幺，另有两种用到 [[147m258p369s]] 这样的**不靠牌**：九张齐全再加一副和一对将，或从这九张和字牌中取十四张各不相同的牌。",
  ],
  rules.minimum > 0
    ? [
        "Each pattern, or **fan**, is worth from 1 to 88 points, and a hand needs {minimum} without its flowers. Most hands start from three chows, such as the mixed shifted chows [[123m234p345s]] for 6, and add small fan such as all chows.",
        "役（**番**）は1〜88点で、和了には花牌を除いて{minimum}点が必要です。多くは三色三歩高 [[123m234p345s]]（6点）のような3順子の役に、平和などの小さな役を足します。",
        "每个**番种**值1至88分，不计花牌须有{minimum}分才能和。多数牌从三副顺子入手，如三色三步高 [[123m234p345s]] 六分，再加平和等小番。",
      ]
    : [
        "Each pattern, or **fan**, is worth from 1 to 88 points. Under these rules any complete hand wins.",
        "役（**番**）は1〜88点です。このルールでは、形ができればどんな手でも和了できます。",
        "每个**番种**值1至88分。在本规则下，成和牌型即可和。",
      ],
  [
    "A fan that another implies is not counted again. The hand is read in one way only, the one that scores most. A set that has made a fan joins the other sets once more at most, so four chows make no more than three fan between them.",
    "ある役に必ず含まれる役は数えません。面子の取り方は、最も高くなる1通りだけです。役に使った面子は、ほかの面子ともう1回だけ組めるので、順子4つから作れる役は3つまでです。",
    "必然并存的番种不重复计。一手牌只按分数最高的一种拆法计。已成番的一副牌只能再与别的牌套算一次，所以四副顺子之间最多计三个番种。",
  ],
  [
    "A tile has one winner, the first in turn. Letting a win pass has no effect.",
    "同時ロンは頭ハネです。見逃しに制限はありません。",
    "一张牌只有一家能和，由下家起先到先得。放过不和没有任何限制。",
  ],
];

const pay = (rules: Rules): Chapter => [
  [
    "Add the points of all the fan, flowers included. Every loser pays a **base** of 8. The discarder pays the total too, and on a self-draw everyone does. So a hand of 8 collects 32 on a discard, and 48 self-drawn.",
    "花牌を含めて役の点数を合計します。全員が**底分**の8点を払い、放銃者はさらに合計点を払います。ツモなら全員が合計点も払います。8点の手はロンで32点、ツモで48点です。",
    "把各番种连同花牌的分值相加。每家付**底分**八分，点和者再付番种分；自摸则三家都付。所以八分的牌点和得32分，自摸得48分。",
  ],
  [
    "There is no cap and no liability, and the dealer pays and receives like anyone else.",
    "上限も責任払いもなく、親と子の差もありません。",
    "不封顶，不包牌，庄家与闲家一样。",
  ],
  rules.falseWin === "pay-each"
    ? [
        "A complete hand that is claimed below the minimum pays 10 to each opponent, and any other false win 20. The hand then goes on.",
        "縛りに足りない和了宣言は各家に10点、それ以外の錯和は20点を払います。その局は続行します。",
        "不够起和分而报和，付每家10分；其他诈和付每家20分。之后这一盘继续。",
      ]
    : [
        "A false win costs 40, or 80 if the hand was not even ready, and nobody gains it. The hand then goes on.",
        "錯和は40点、聴牌もしていなければ80点の減点で、他家には入りません。その局は続行します。",
        "错和扣40分，未听牌的诈和扣80分，不付给别家。之后这一盘继续。",
      ],
];

const differences = (): Chapter => [
  [
    "There is no riichi, no dora, no fu and no furiten. Points add up and never double, so one more small fan changes little.",
    "立直・ドラ・符・フリテンはありません。点数は足し算で倍にならないため、小さな役が1つ増えても大差はありません。",
    "没有立直、宝牌、符和振听。分数只加不翻，多一个小番差别不大。",
  ],
  [
    "Calling costs a fan nothing, but for the few that reward a concealed hand, so most winning hands are open.",
    "門前の役を除き、鳴いても点数は下がりません。和了の多くは鳴いた手です。",
    "除门前清、不求人等以外，吃碰不减分，所以多数和牌都有副露。",
  ],
  [
    "A discarder pays only a little more than the others, and a self-draw pays far more than a discard. Defence matters less than speed.",
    "放銃者の負担はほかの人より少し重いだけで、ツモはロンよりずっと高くなります。守備より速さが大切です。",
    "点和只比别家多付一些，自摸却比点和高得多，因此速度比防守重要。",
  ],
];

export const GUIDE: GameGuide<Preset> = (rules) => ({
  play: play(rules),
  win: win(rules),
  pay: pay(rules),
  differences: differences(),
});
