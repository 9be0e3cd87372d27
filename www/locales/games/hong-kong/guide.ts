import { joined, type ChosenRules, type GameGuide, type GuideText } from "../shared/guide.js";
import type { Preset } from "./presets.js";

type Rules = ChosenRules<Preset>;
type Chapter = GuideText["play"];

const play = (rules: Rules): Chapter => [
  rules.flowers
    ? [
        "Four play, with 144 tiles: three suits, the honours and eight **flowers** [[12345678f]]. Each takes 13, and the dealer, East, takes one more and discards first. A flower is shown at once and replaced.",
        "4人で、**花牌** [[12345678f]] を含む144枚を使います。配牌は13枚で、親（東家）が1枚多く取って最初に捨てます。花牌はすぐに見せて補充します。",
        "四人对局，用144张牌，含八张**花牌** [[12345678f]]。每人13张，庄家（东家）多拿一张并先出牌。摸到花即亮出补牌。",
      ]
    : [
        "Four play, with 136 tiles and no flowers. Each takes 13, and the dealer, East, takes one more and discards first.",
        "4人で、花牌のない136枚を使います。配牌は13枚で、親（東家）が1枚多く取って最初に捨てます。",
        "四人对局，用136张牌，不打花。每人13张，庄家（东家）多拿一张并先出牌。",
      ],
  rules.flowers && [
    "Each seat owns the two flowers with its number: East 1, South 2, West 3 and North 4. Go by the number and not the picture. Hong Kong sets mostly print 菊 as 3 and 竹 as 4, the other way round from the tiles here.",
    "各席には同じ番号の花牌が2枚あります。東家が1、南家が2、西家が3、北家が4です。絵柄ではなく番号で決まります。香港の牌は菊が3、竹が4のものが多く、ここの牌とは逆です。",
    "每个座位有两张同号的花：东1、南2、西3、北4。以号码为准，不看图案。香港的牌多以菊为3、竹为4，与这里的牌相反。",
  ],
  joined(
    [
      "Draw and discard in turn. You may chow from the player before you, and pung or kong from anyone. Every kong draws a replacement.",
      "順にツモって捨てます。チーは上家から、ポンとカンは誰からでもできます。カンのたびに補充牌を引きます。",
      "轮流摸牌、出牌。可以上上家的牌，碰或杠任何一家。每次杠都补一张。",
    ],
    rules.swapCalling === "forbidden" && [
      "After a call you may not throw a tile that could have made the same meld.",
      "鳴いた直後に、同じ面子を作れる牌は捨てられません。",
      "上碰之后，不能马上打出同样可以成副的牌。",
    ],
  ),
  [
    "The wall is drawn to its last tile. If nobody wins, nothing is paid. A match is four rounds, East to North.",
    "山は最後の1枚まで使います。誰も和了しなければ、支払いはありません。東場から北場までの4場で1ゲームです。",
    "牌墙摸到最后一张为止。无人食糊则流局，不计分。东南西北四圈为一场。",
  ],
  (
    {
      win: ["The dealer deals again only after winning.", "親は和了したときだけ連荘します。", "庄家食糊才冧庄。"],
      "win-or-draw": [
        "The dealer deals again after winning, and after a drawn hand.",
        "親は和了したときと流局のときに連荘します。",
        "庄家食糊或流局则冧庄。",
      ],
      never: ["The deal moves on after every hand.", "親は毎局移ります。", "每局都过庄。"],
    } as const
  )[rules.dealerRepeats],
];

const win = (rules: Rules): Chapter => [
  joined(
    [
      "A hand is four sets and a pair, or thirteen orphans.",
      "和了形は4面子1雀頭か、国士無双です。",
      "牌型为四副加一对眼，或十三幺。",
    ],
    rules.sevenPairs > 0
      ? ["Seven pairs win too.", "七対子も認めます。", "七对子也可食糊。"]
      : ["There is no seven pairs.", "七対子はありません。", "没有七对子。"],
  ),
  rules.minimum > 0
    ? [
        "Its patterns are worth **fan**, and it needs {minimum} of them. Most hands get there by a half flush such as [[123456789p777z44z]] or by all pungs, or else by adding dragons, winds, flowers and the self-draw.",
        "役には**翻**があり、和了には{minimum}翻が必要です。多くは [[123456789p777z44z]] のような混一色か対々和で、ほかに三元牌・風牌・花牌・ツモを重ねる方法もあります。",
        "牌型计**番**，须有{minimum}番才能食糊。多数靠 [[123456789p777z44z]] 这样的混一色或对对糊，也可以用三元牌、风、花和自摸凑够。",
      ]
    : [
        "Its patterns are worth **fan**. A **chicken hand**, with none, wins too.",
        "役には**翻**があります。0翻の**雞糊**でも和了できます。",
        "牌型计**番**。没有番的**鸡糊**也可以食。",
      ],
  rules.flowers &&
    !rules.flowersMeetMinimum && [
      "The fan for flowers are paid, but do not count towards the minimum.",
      "花牌の翻は支払いに入りますが、縛りには数えません。",
      "花番照付，但不计入起糊。",
    ],
  rules.flowers &&
    rules.flowerWins && [
      "Your seventh flower lets you win at once, whatever your other tiles, and so does the eighth.",
      "7枚目の花牌を引くと、手牌に関係なくその場で和了できます。8枚目も同じです。",
      "摸到第七张花可以马上食糊，不论手牌；第八张也一样。",
    ],
  joined(
    [
      "If you let a win pass, you cannot win on that kind until you next draw or call.",
      "和了を見逃すと、次にツモるか鳴くまで、同じ牌ではロンできません。",
      "过水之后，在下次摸牌或上碰之前不能食同一张牌。",
    ],
    rules.multipleRon === "all"
      ? ["Several players can win on one tile.", "同じ牌で複数が和了できます。", "一炮可以多响。"]
      : [
          "If several claim one tile, the first in turn wins.",
          "同時ロンは頭ハネです。",
          "几家同时食糊，由下家起先到先得。",
        ],
  ),
];

const pay = (rules: Rules): Chapter => [
  joined(
    [
      "Add up the fan, and stop at the **limit** of {limit}. The sum gives one **share**: 1, 2, 4, 8 and 16 for 0 to 4 fan.",
      "翻を合計し、**上限**の{limit}翻で止めます。合計から**基本額**が決まり、0〜4翻は1・2・4・8・16です。",
      "番数相加，最多计到{limit}番（**爆棚**）。由番数得出**每份**的数额：零至四番为1、2、4、8、16。",
    ],
    (
      {
        half: [
          "It goes on 24, 32, 48, 64, doubling with every second fan.",
          "その後は24・32・48・64と、2翻ごとに倍になります。",
          "之后为24、32、48、64，每两番翻一倍。",
        ],
        full: ["It goes on doubling with every fan.", "その後も1翻ごとに倍になります。", "之后每番都翻一倍。"],
        steps: ["It is 32 from 7 fan, and 64 from 10.", "7翻からは32、10翻からは64です。", "七番起为32，十番起为64。"],
      } as const
    )[rules.ladder],
    rules.unit > 1 && ["The stake multiplies it by {unit}.", "これにレートの{unit}を掛けます。", "再乘以注码{unit}。"],
  ),
  joined(
    rules.discardPayer === "discarder"
      ? [
          "A discarder pays four shares, and the others nothing.",
          "ロンは放銃者が4口を払い、ほかの人は払いません。",
          "出铳者付四份，其余两家不付。",
        ]
      : [
          "A discarder pays two shares, and the others one each.",
          "ロンは放銃者が2口、ほかの2人が1口ずつ払います。",
          "出铳者付两份，其余两家各付一份。",
        ],
    [
      "On a self-draw everyone pays two. The dealer pays and receives like anyone else.",
      "ツモは全員が2口ずつ払います。親と子の差はありません。",
      "自摸每家付两份。庄家与闲家一样。",
    ],
    rules.robbedKong === "as-self-draw" && [
      "A player whose kong is robbed pays all six.",
      "槍槓された人は6口すべてを払います。",
      "被抢杠者独付六份。",
    ],
  ),
  rules.limitHands === "limit"
    ? [
        "A **limit hand**, such as thirteen orphans, is worth the limit and nothing more.",
        "国士無双などの**例牌**は、ちょうど上限として扱います。",
        "十三幺等**例牌**一律爆棚，不再加番。",
      ]
    : [
        "Each **limit hand**, such as thirteen orphans, has its own number of fan.",
        "国士無双などの**例牌**には、それぞれの翻数があります。",
        "十三幺等**例牌**各有各的番数。",
      ],
  rules.liability !== "none" &&
    joined(
      [
        "Whoever feeds a player's fourth meld pays for the whole of their self-draw.",
        "4副露目を鳴かせた人は、その人のツモの全額を払います。",
        "打出的牌让人凑成第四副，对方自摸时要**包**全数。",
      ],
      rules.liability === "twelve-dragons" && [
        "So does whoever feeds their third meld of dragons.",
        "三元牌の3つ目を鳴かせた場合も同じです。",
        "让人碰成第三副三元牌也一样。",
      ],
    ),
  [
    "A false win pays every opponent what they would pay for a self-draw at the limit.",
    "錯和は、上限のツモと同じ額を各家に払います。",
    "诈糊按爆棚自摸的数额赔给每家。",
  ],
];

const differences = (): Chapter => [
  [
    "There is no riichi, no dora and no fu, and your own discards never bar a win. Calling costs a pattern nothing.",
    "立直・ドラ・符はなく、自分の捨て牌によるフリテンもありません。鳴いても翻数は下がりません。",
    "没有立直、宝牌和符，自己打过的牌也不影响食糊。上碰不会减番。",
  ],
  [
    "There are far fewer patterns: no all simples, no straight and no three colours. All chows takes any pair and any wait, open or closed.",
    "役はずっと少なく、断么九・一気通貫・三色はありません。平糊は雀頭も待ちも問わず、鳴いても付きます。",
    "番种少得多：没有断幺、一条龙和三色。平糊不限眼和听法，上过牌也算。",
  ],
  [
    "Nothing is paid at a draw, repeats add nothing, and a self-draw collects more than a discard.",
    "流局の罰符も積み棒もなく、ツモのほうがロンより多く受け取れます。",
    "流局不罚，连庄不加钱，自摸比食出铳收得多。",
  ],
];

export const GUIDE: GameGuide<Preset> = (rules) => ({
  play: play(rules),
  win: win(rules),
  pay: pay(rules),
  differences: differences(),
});
