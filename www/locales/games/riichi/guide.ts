import type { Phrase } from "../../page/phrases.js";
import { joined, type ChosenRules, type GameGuide, type GuideText } from "../shared/guide.js";
import type { Preset } from "./presets.js";

type Rules = ChosenRules<Preset>;
type Chapter = GuideText["play"];

const play = (rules: Rules): Chapter => [
  rules.players === 4
    ? [
        "Four play, with 136 tiles. Each takes 13 and, from the dealer, East, draws and discards in turn. You may **call** a discard: for a run from the player before you, and for a triplet or kong from anyone. A hand with no call is **closed**.",
        "4人で136枚を使います。配牌は13枚で、親（東家）から順にツモって捨てます。捨て牌は**鳴く**ことができ、チーは上家から、ポンとカンは誰からでもできます。鳴いていない手を**門前**といいます。",
        "四人对局，共136张。每人13张，从庄家（东家）起轮流摸牌、出牌。可以**鸣牌**：吃上家，碰或杠任何一家。没有鸣过牌的手牌叫**门前清**。",
      ]
    : [
        "Three play, with 108 tiles: the characters from two to eight are left out. Each takes 13 and, from the dealer, East, draws and discards in turn. You may **call** a discard for a triplet or kong, but not for a run. A hand with no call is **closed**.",
        "3人で、二萬から八萬を除いた108枚を使います。配牌は13枚で、親（東家）から順にツモって捨てます。捨て牌はポンとカンで**鳴く**ことができ、チーはできません。鳴いていない手を**門前**といいます。",
        "三人对局，去掉二万到八万，共108张。每人13张，从庄家（东家）起轮流摸牌、出牌。可以**鸣牌**碰、杠，但不能吃。没有鸣过牌的手牌叫**门前清**。",
      ],
  rules.astrology && [
    "Every draw after the dealer's first is picked from three face-up tiles. The two that you leave stay for the next player.",
    "親の第1ツモの後は、表向きの3枚から1枚を選んでツモります。残した2枚は次の人に回ります。",
    "庄家第一次摸牌之后，每次都从三张明牌中选一张，剩下两张留给下一家。",
  ],
  joined(
    [
      "One tile is turned up, and the next in its suit is **dora**: [[3p]] makes [[4p]] dora. Nine leads to one, and the honours go round as [[1234z]] and [[567z]].",
      "表示牌を1枚めくり、その次の牌が**ドラ**になります。[[3p]] なら [[4p]] です。9の次は1で、字牌は [[1234z]]、[[567z]] の順に回ります。",
      "翻开一张指示牌，它的下一张是**宝牌**：[[3p]] 指示 [[4p]]。九之后是一，字牌按 [[1234z]] 和 [[567z]] 循环。",
    ],
    rules.kanDora !== "none" && ["Each kong turns up another.", "カンのたびに表示牌が増えます。", "每开一杠再翻一张。"],
    (rules.redFives > 0 || rules.allFivesRed) && [
      "A red five [[0p]] counts like a dora.",
      "赤5 [[0p]] もドラと同じに数えます。",
      "赤五 [[0p]] 也按宝牌计。",
    ],
    "northExtraction" in rules &&
      rules.northExtraction && [
        "A North [[4z]] may be set aside, for one more dora and a replacement tile.",
        "[[4z]] は抜きドラにして、補充牌を引けます。",
        "[[4z]] 可以拔出，算一张宝牌并补一张牌。",
      ],
  ),
  joined(
    [
      "With a closed hand that is one tile from winning, you may declare **riichi**. You put down 1,000 points, which the next winner takes, and can no longer change your wait.",
      "門前で聴牌したら**リーチ**を宣言できます。1,000点を供託し（次の和了者がもらいます）、以後は待ちを変えられません。",
      "门前清听牌时可以宣告**立直**：交出1,000点（归下一位和牌者），此后不能再改变听牌。",
    ],
    rules.uraDora && [
      "If you win, the tile under each indicator names dora too.",
      "和了すれば裏ドラも数えます。",
      "和牌后还可以算里宝牌。",
    ],
  ),
  joined(
    [
      "The last 14 tiles are never drawn. If nobody wins, those who are not ready pay {notenPayment} in all to those who are.",
      "最後の14枚は残します。誰も和了しなければ流局で、ノーテン罰符は場に{notenPayment}点です。",
      "最后14张不摸。无人和牌则流局，未听牌者共付{notenPayment}点给听牌者。",
    ],
    rules.dealerRepeats === "ready"
      ? [
          "The dealer stays by winning, or by being ready at a draw.",
          "親は、和了するか流局時に聴牌していれば連荘します。",
          "庄家和牌或流局时听牌则连庄。",
        ]
      : [
          "The dealer stays by winning, but not by being ready.",
          "親は和了すれば連荘し、聴牌では連荘しません。",
          "庄家和牌则连庄，仅听牌不连庄。",
        ],
  ),
  joined(
    rules.length === "south"
      ? [
          "Everyone starts with {startingPoints} points, and the deal goes round twice: the East round, then the South.",
          "持ち点は{startingPoints}点で、東場と南場で親が2周します。",
          "每人起始{startingPoints}点，打东、南两圈。",
        ]
      : [
          "Everyone starts with {startingPoints} points, and the deal goes round once.",
          "持ち点は{startingPoints}点で、東場だけを打ちます。",
          "每人起始{startingPoints}点，只打东风一圈。",
        ],
    rules.extension && [
      "If nobody then has {targetPoints}, play goes on for one more round at most.",
      "誰も{targetPoints}点に届かなければ、最長でもう1周延長します。",
      "届时若无人达到{targetPoints}点，最多再延长一圈。",
    ],
    rules.bust && [
      "A score below zero ends the game.",
      "持ち点がマイナスになると終了です。",
      "有人点数为负则对局结束。",
    ],
  ),
];

const SEVERAL_WINNERS: Record<Rules["multipleRon"], Phrase> = {
  "head-bump": [
    "If several players claim one discard, the first in turn wins.",
    "同じ牌に複数のロンがあれば、頭ハネです。",
    "多家荣和同一张牌时，按顺序只有第一家和牌。",
  ],
  double: [
    "Two players can win on one discard, but three claims abort the hand.",
    "ダブロンはありますが、3人のロンは流局です。",
    "两家可以同时荣和，三家荣和则流局。",
  ],
  all: ["Everyone who can win on a discard does.", "同じ牌で何人でもロンできます。", "能荣和同一张牌的人都可以和。"],
};

const win = (rules: Rules): Chapter => [
  [
    "A complete hand is **four sets and a pair**, where a set is a run such as [[234p]], a triplet or a kong. Seven pairs and thirteen orphans are complete too. You win on your own draw, **tsumo**, or on a discard, **ron**.",
    "和了形は**4面子1雀頭**で、面子は [[234p]] のような順子か、刻子、槓子です。七対子と国士無双も和了形です。自分で引けば**ツモ**、他家の捨て牌なら**ロン**です。",
    "和牌形是**四组面子加一对雀头**，面子可以是 [[234p]] 这样的顺子、刻子或杠子。七对子和国士无双也是和牌形。自己摸到叫**自摸**，和别家打出的牌叫**荣和**。",
  ],
  joined(
    [
      "The hand must also have a **yaku**, one of the patterns below. Dora add to a win, but cannot make one. Many yaku are lost or worth less once you call.",
      "さらに、下の一覧にある**役**が必要です。ドラは点数を増やしますが、役にはなりません。鳴くと消えたり安くなったりする役も多くあります。",
      "还必须有**役**，见下面的一览。宝牌只加番，不能当役。很多役在鸣牌后不成立或会减番。",
    ],
    rules.minimumHan === 2
      ? ["The yaku must come to 2 han.", "役だけで2翻以上が必要です。", "役本身须满2番。"]
      : rules.twoHanFromRepeats > 0 && [
          "From {twoHanFromRepeats} {twoHanFromRepeats|repeat|repeats} on, the yaku must come to 2 han.",
          "{twoHanFromRepeats}本場からは、役だけで2翻以上が必要です。",
          "从{twoHanFromRepeats}本场起，役本身须满2番。",
        ],
  ),
  [
    "You are **furiten**, and can win only by tsumo, if you have discarded any tile that would complete your hand. Letting such a tile pass does the same until your next discard, or for the whole hand if you are in riichi.",
    "待ち牌のどれかを自分で捨てていると**フリテン**で、ツモでしか和了できません。待ち牌を見逃した場合も、次の打牌まで（リーチ中ならその局の間ずっと）フリテンです。",
    "所听的牌里只要有一种自己打过，就是**振听**，只能自摸。放过所听的牌也会振听，直到自己下次出牌；立直后则持续整局。",
  ],
  SEVERAL_WINNERS[rules.players === 3 && rules.multipleRon === "double" ? "all" : rules.multipleRon],
];

function limits(rules: Rules): Phrase {
  if (rules.aotenjou)
    return [
      "There are no limits: every han doubles the hand, and a yakuman is 13 han.",
      "青天井なので上限はなく、1翻ごとに2倍になり、役満は13翻として数えます。",
      "青天井没有上限：每一番都翻倍，役满按13番计。",
    ];
  const [sanbaiman, counted] = [rules.sanbaiman, rules.countedYakuman].map((choice) => Number.parseInt(choice));
  const yakuman = `${2 * rules.yakumanInMangans},000`;
  return joined(
    [
      "The base stops at 2,000, a **mangan**, which any 5 han reach. It is 3,000 from 6 han, and 4,000 from 8.",
      "基本点は2,000の**満貫**で頭打ちになり、5翻は常に満貫です。6翻からは3,000（跳満）、8翻からは4,000（倍満）です。",
      "基本点到2,000即为**满贯**，5番必定满贯。6番起为3,000（跳满），8番起为4,000（倍满）。",
    ],
    rules.sanbaiman !== "none" && [
      `From ${sanbaiman} han it is 6,000.`,
      `${sanbaiman}翻からは6,000（三倍満）です。`,
      `${sanbaiman}番起为6,000（三倍满）。`,
    ],
    [`A **yakuman** is ${yakuman}.`, `**役満**は${yakuman}です。`, `**役满**为${yakuman}。`],
    rules.countedYakuman !== "none" && [
      `So is any hand of ${counted} han.`,
      `${counted}翻以上は数え役満です。`,
      `${counted}番以上算累计役满。`,
    ],
    rules.roundUpMangan === "always" && [
      "A base of 1,920 is rounded up to a mangan.",
      "基本点1,920は満貫に切り上げます。",
      "基本点1,920按满贯计。",
    ],
    rules.roundUpMangan === "tsumo-only" && [
      "On a tsumo, a base of 1,920 is rounded up to a mangan.",
      "ツモに限り、基本点1,920は満貫に切り上げます。",
      "仅在自摸时，基本点1,920按满贯计。",
    ],
  );
}

const ROUNDING: Record<Rules["paymentRounding"], Phrase | false> = {
  exact: false,
  hundred: ["Each payment is rounded up to 100.", "支払いは100点単位に切り上げます。", "每笔支付进位到100点。"],
  thousand: ["Each payment is rounded up to 1,000.", "支払いは1,000点単位に切り上げます。", "每笔支付进位到1,000点。"],
};

const pay = (rules: Rules): Chapter => [
  joined(
    ["Add up the **han** of the yaku and dora.", "役とドラの**翻**を合計します。", "把役和宝牌的**番**数相加。"],
    rules.fuCounting === "counted"
      ? [
          "Then count the **fu**: 20, and a few more for triplets, kongs, a valued pair, a narrow wait and the way of winning, rounded up to ten.",
          "次に**符**を数えます。20符に、刻子・槓子・役牌の雀頭・待ち・和了方の符を足し、10符単位に切り上げます。",
          "再算**符**：底符20，加上刻子、杠子、役牌雀头、听牌形和和牌方式的符，进位到10。",
        ]
      : ["Every hand has 30 **fu**.", "**符**は常に30符です。", "**符**一律按30符计。"],
    [
      "The **base** is four times the fu, doubled for each han.",
      "符を4倍し、1翻ごとに2倍したものが**基本点**です。",
      "符乘以4，再每番翻一倍，就是**基本点**。",
    ],
  ),
  limits(rules),
  joined(
    [
      "On a ron the discarder alone pays: four times the base, or six times to the dealer. On a tsumo everyone pays the base, or twice the base if they or the winner deal.",
      "ロンは放銃者だけが、基本点の4倍（親の和了なら6倍）を払います。ツモは全員が基本点を払い、親が払うときと親の和了では2倍です。",
      "荣和由放铳者一人支付基本点的4倍，庄家和牌则为6倍。自摸时每家付一份基本点，付方或和牌者是庄家则付两份。",
    ],
    "tsumoLoss" in rules &&
      !rules.tsumoLoss && [
        "The two payers also split the share of the empty seat.",
        "空席の分は2人で折半して払います。",
        "空位的那一份由两家平摊。",
      ],
    ROUNDING[rules.paymentRounding],
    rules.repeatValue > 0 && [
      "Each repeat counter adds {repeatValue} to the win.",
      "積み棒1本につき{repeatValue}点が加わります。",
      "每一本场加{repeatValue}点。",
    ],
  ),
  rules.liability !== "none" && [
    "A player who feeds the last set of big three dragons or big four winds is **liable** for it: for all of a tsumo, and half of another player's deal-in.",
    "大三元や大四喜を確定させる牌を鳴かせた人は**責任払い**になり、ツモなら全額、他家の放銃なら半額を払います。",
    "让别家鸣成大三元或大四喜最后一组的人要**包牌**：自摸时付全额，别家放铳时付一半。",
  ],
  rules.wareme && [
    "The player in whose wall the break was made, the **wareme**, pays double and is paid double.",
    "山を割られた**割れ目**の人は、払いも受け取りも2倍です。",
    "牌山开门处的一家是**割目**，付和收都加倍。",
  ],
  rules.chips !== "none" && [
    "Ippatsu, ura dora, red fives and yakuman can also earn **chips**, which are counted apart from the points.",
    "一発・裏ドラ・赤5・役満には**祝儀**が付くことがあり、点棒とは別に数えます。",
    "一发、里宝牌、赤五和役满还可得**筹码**，与点数分开计算。",
  ],
];

export const GUIDE: GameGuide<Preset> = (rules) => ({
  play: play(rules),
  win: win(rules),
  pay: pay(rules),
  differences: [],
});
