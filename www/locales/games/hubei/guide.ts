import type { Phrase } from "../../page/phrases.js";
import { joined, type ChosenRules, type GameGuide, type GuideText } from "../shared/guide.js";
import type { Preset } from "./presets.js";

type Rules = ChosenRules<Preset>;
type Chapter = GuideText["play"];

const SUITS: Record<ChosenRules<"jingzhou">["missingSuit"], Phrase> = {
  characters: ["characters", "萬子", "万子"],
  circles: ["circles", "筒子", "筒子"],
  bamboo: ["bamboo", "索子", "条子"],
};

/** The honours in the order that an indicator names them. */
const RINGS: Record<Preset, string> = {
  wuhan: "123465z",
  "wuhan-red-green": "12345z",
  "wuhan-seven-skins": "1234765z",
  "wuhan-seven-skins-red": "123465z",
  jingzhou: "23465z",
};

const RED_IS_DEAD: Phrase = ["Red [[7z]] is a **dead tile**.", "[[7z]] は**ガリ**です。", "红中 [[7z]] 是**杠牌**。"];

const SKINS: Phrase = [
  "The indicator's own kind and the one before it are the **skins**: under [[5p]] they are [[45p]]. Skins are **dead tiles**.",
  "表示牌と同じ牌と、その1つ前の牌が**皮**です。表示牌が [[5p]] なら [[45p]] が皮で、皮は**ガリ**として扱います。",
  "翻牌本身和它的前一张是**皮子**：翻 [[5p]]，皮子就是 [[45p]]。皮子是**杠牌**。",
];

const DEAD_TILES: Record<Preset, Phrase> = {
  wuhan: RED_IS_DEAD,
  jingzhou: RED_IS_DEAD,
  "wuhan-red-green": [
    "Red [[7z]] and Green [[6z]] are **dead tiles**.",
    "[[7z]] と [[6z]] は**ガリ**です。",
    "红中 [[7z]] 和发财 [[6z]] 是**杠牌**。",
  ],
  "wuhan-seven-skins": joined(SKINS, [
    "Red is a tile like any other.",
    "中はほかの字牌と同じ扱いです。",
    "红中只是普通的字牌。",
  ]),
  "wuhan-seven-skins-red": joined(SKINS, ["So is Red [[7z]].", "[[7z]] もガリです。", "红中 [[7z]] 也是杠牌。"]),
};

function equipment(rules: Rules): Phrase {
  if (rules.id !== "jingzhou")
    return [
      "Four play, with 136 tiles: three suits and the honours, and no flowers. Each takes 13, and the dealer, East, takes one more and discards first.",
      "4人で、花牌のない136枚を使います。配牌は13枚で、親（東家）が1枚多く取って最初に捨てます。",
      "四人对局，用万、筒、条和字牌共136张，没有花牌。每人13张，庄家（东家）多拿一张并先出牌。",
    ];
  const [en, ja, zh] = SUITS[rules.missingSuit];
  return [
    `Three play, with 96 tiles: the ${en} and the East winds stay in the box. Each takes 13, and the dealer takes one more and discards first.`,
    `3人で、${ja}と東を除いた96枚を使います。配牌は13枚で、親が1枚多く取って最初に捨てます。`,
    `三人对局，去掉${zh}和东风，共96张。每人13张，庄家多拿一张并先出牌。`,
  ];
}

function play(rules: Rules): Chapter {
  const suit = rules.id === "jingzhou" && rules.missingSuit === "circles" ? "s" : "p";
  const [five, six, nine, one] = [5, 6, 9, 1].map((rank) => `[[${rank}${suit}]]`);
  const ring = `[[${RINGS[rules.id]}]]`;
  return [
    equipment(rules),
    joined(
      [
        `One tile is turned up as the **indicator**, and all four copies of the next kind are **wild**: ${five} makes ${six} wild, and ${nine} makes ${one} wild. Honours go round in the order ${ring}.`,
        `配牌の後に**表示牌**を1枚めくり、その次の牌4枚が**頼子**（オールマイティ）になります。${five} なら ${six}、${nine} なら ${one} です。字牌は ${ring} の順で一周します。`,
        `发完牌后翻开一张**翻牌**，它的下一张（四张全部）是**赖子**：翻 ${five} 则 ${six} 是赖子，翻 ${nine} 则是 ${one}。字牌按 ${ring} 的顺序循环。`,
      ],
      rules.id !== "wuhan-seven-skins" && [
        "An honour that is not in that row counts as North when it is turned up.",
        "この並びにない字牌がめくれたら、北とみなします。",
        "翻到不在其中的字牌时，按北风算。",
      ],
      [
        "A wild stands for any tile among your concealed tiles, but never goes into a meld or a kong.",
        "頼子は手の内ではどの牌の代わりにもなりますが、副露や槓には使えません。",
        "赖子在手里可以代替任何牌，但不能用来吃、碰、杠。",
      ],
    ),
    joined(DEAD_TILES[rules.id], [
      "You cannot meld a dead tile, or win while you hold one. On your turn you may **set aside** a dead tile or a wild, face up, and draw a replacement. If you discard one instead, it lies with your set-aside tiles and counts the same, but you draw nothing. Nobody can claim it either way.",
      "ガリは副露に使えず、持ったままでは和了できません。自分の番にガリか頼子を表向きに**抜く**と、補充牌を1枚引けます。抜かずに捨てても抜き牌として同じに数えますが、補充はありません。どちらの場合も、他家は鳴くこともロンすることもできません。",
      "杠牌不能吃碰，留在手里也不能胡。轮到自己时，可以把杠牌或赖子**单张杠出**，再补一张。直接打出也算杠出、同样计番，只是不补牌。无论哪种，别家都不能要。",
    ]),
    [
      "Draw and discard in turn. You may chow from the player before you, and pung or kong from anyone; any of these **opens** your hand. A concealed kong lies face down and does not open it, and nor does setting aside. Every kong draws a replacement.",
      "順にツモって捨てます。チーは上家から、ポンとカンは誰からでもでき、どれかをすると**開口**したことになります。暗槓は伏せて置き、暗槓や抜き牌では開口になりません。カンのたびに補充牌を引きます。",
      "轮流摸牌、出牌。可以吃上家，碰或杠任何一家，这样就算**开口**。暗杠扣着放，暗杠和单张杠都不算开口。每次杠都补一张。",
    ],
    rules.id === "jingzhou"
      ? [
          "Play stops with ten tiles left in the wall. If nobody has won by then, nothing is paid.",
          "山が残り10枚になったら終わりです。誰も和了しなければ、支払いはありません。",
          "牌墙剩10张时结束。无人胡牌则荒庄，不计分。",
        ]
      : [
          "When 14 tiles are left, the **final round** begins: each player draws one tile and may win with it, and nobody discards. If no one wins, nothing is paid.",
          "山が残り14枚になると**最後の一巡**です。各自1枚ずつツモり、和了はできますが打牌はしません。誰も和了しなければ、支払いはありません。",
          "牌墙剩14张时进入**海底**：每人摸一张，能胡就胡，不再出牌。无人胡牌则荒庄，不计分。",
        ],
    [
      "The dealer deals again after winning or after a drawn hand. Otherwise the deal moves on.",
      "親が和了したときと流局のときは連荘し、それ以外は親が移ります。",
      "庄家胡牌或荒庄则连庄，否则下家坐庄。",
    ],
  ];
}

const win = (rules: Rules): Chapter => [
  [
    "**You must have opened.** No closed hand wins, however big, and the winning tile does not count as your call.",
    "**開口していることが必要です。** どんな大きな手でも門前では和了できず、和了牌は鳴きに数えません。",
    "**必须先开口。** 牌再大，没开口也不能胡；胡的那张牌不算开口。",
  ],
  [
    "A **small hand** is four sets and a pair. The pair must be twos, fives or eights of a suit, and the hand may hold one wild at most.",
    "**小胡**は4面子1雀頭です。雀頭は数牌の2・5・8に限られ、頼子は1枚までです。",
    "**屁胡**是四组牌加一对将。将必须是二、五、八，手里最多一张赖子。",
  ],
  [
    "A **big hand** may hold up to {bigWildLimit} {bigWildLimit|wild|wilds}. All pungs and a full flush are big hands with any pair. A hand made only of twos, fives and eights, or only of honours, is a big hand that needs no sets at all.",
    "**大胡**では頼子を{bigWildLimit}枚まで使えます。碰碰胡（対々和）と清一色は大胡で、雀頭は自由です。2・5・8だけの将一色と、字牌だけの風一色も大胡で、面子になっていなくてもかまいません。",
    "**大胡**最多可以有{bigWildLimit}张赖子。碰碰胡和清一色是大胡，可以乱将。全是二五八的将一色、全是字牌的风一色也是大胡，而且不必成型。",
  ],
  joined(
    [
      "The way that you win can make a big hand too: on a discard after four calls, on a replacement tile, or by robbing an added kong.",
      "和了の仕方でも大胡になります。4副露してのロン（全求人）、補充牌でのツモ（槓上開花）、加槓の槍槓です。",
      "胡法也能构成大胡：四口全开后胡别家的牌（全求人）、杠上开花、抢杠。",
    ],
    rules.id !== "jingzhou" && [
      "So does a self-draw in the final round.",
      "最後の一巡でのツモ（海底撈）も大胡です。",
      "海底捞也是大胡。",
    ],
    [
      "These still need the pair of twos, fives or eights, unless the tiles are a big hand by themselves.",
      "これらは、手役の大胡が付かないかぎり2・5・8の雀頭が必要です。",
      "这几种仍要二五八将，除非牌型本身就是大胡。",
    ],
  ),
  rules.minimum > 0 &&
    joined(
      rules.id === "jingzhou"
        ? [
            "There is a **minimum**: at least one loser must owe you {minimum} or more.",
            "**起胡**（最低点）があり、少なくとも1人の支払いが{minimum}点以上でなければなりません。",
            "有**起胡**限制：至少一家要付到{minimum}分。",
          ]
        : [
            "There is a **minimum**: each of the three losers must owe you {minimum} or more.",
            "**起胡**（最低点）があり、3人全員の支払いが{minimum}点以上でなければなりません。",
            "有**起胡**限制：三家每家都要付到{minimum}分。",
          ],
      [
        "So look at their tables before you claim. A hand that falls short on a discard may still win by self-draw, or after you have set one more tile aside.",
        "和了の前に相手の場を確かめましょう。ロンでは足りない手も、ツモなら、あるいはもう1枚抜けば足りることがあります。",
        "所以胡牌前要看看别家的桌面。点炮不够的牌，自摸或再杠出一张也许就够了。",
      ],
    ),
  [
    "Only one player wins on a tile: the first in turn after the discarder.",
    "1枚の牌で和了できるのは1人だけで、放銃者から見て順番の早い人が優先です。",
    "一张牌只能一家胡，按放冲者之后的顺序，先到先得。",
  ],
];

const pay = (rules: Rules): Chapter => [
  [
    "**Every loser pays**, whoever discarded, and each has a sum of their own: the base, doubled once for each fan of the winner and each fan of that loser, times the factors.",
    "誰が放銃しても**全員が払い**、額は人ごとに違います。基本点を、和了者の翻と本人の翻の数だけ倍にして、さらに倍率を掛けます。",
    "不论谁放冲，**每家都要付**，而且各算各的：底分按赢家和该家的番数之和逐番翻倍，再乘以各项倍数。",
  ],
  joined(
    [
      "The **base** is 1 for a small hand and 10 for a big one.",
      "**基本点**は小胡が1、大胡が10です。",
      "**底分**：屁胡1分，大胡10分。",
    ],
    rules.bigHands === "add"
      ? ["Each further big hand adds 10.", "大胡が1つ重なるごとに10を足します。", "每多一个大胡加10分。"]
      : ["Each further big hand doubles it.", "大胡が1つ重なるごとに2倍になります。", "每多一个大胡翻一倍。"],
  ),
  joined(
    rules.id !== "jingzhou" && rules.perCall
      ? [
          "**Fan** lie on the table. Every call is one.",
          "**翻**は場に出ているもので数えます。鳴き1回につき1翻です。",
          "**番**都摆在桌面上。每开一口算一番。",
        ]
      : [
          "**Fan** lie on the table. Having opened is one, however many calls you make.",
          "**翻**は場に出ているもので数えます。開口は、何回鳴いても1翻です。",
          "**番**都摆在桌面上。开口算一番，开几口都一样。",
        ],
    [
      "An open kong adds one and a concealed kong two. A dead tile set aside adds one, and a wild set aside two. Your fan raise what you pay as much as what you win.",
      "明槓と加槓は1翻、暗槓は2翻を加え、抜いたガリは1枚1翻、抜いた頼子は1枚2翻です。自分の翻は、もらう額も払う額も同じように増やします。",
      "明杠、蓄杠各加一番，暗杠加两番；杠出的杠牌每张一番，赖子每张两番。自己的番，赢时多收，输时也多付。",
    ],
  ),
  joined(
    [
      "The **factors**: a hand is **hard**, and doubles, if no wild stands for another tile. A self-draw multiplies everyone's sum, and dealing in the discarder's alone, by 2 for a small hand and by {bigWinFactor} for a big one. A small hand also doubles between the dealer and another player.",
      "**倍率**は次のとおりです。頼子をほかの牌の代わりにしていなければ**硬胡**で2倍。ツモは全員、ロンは放銃者だけが、小胡なら2倍、大胡なら{bigWinFactor}倍。小胡では、親と子の間の支払いも2倍になります。",
      "**倍数**：没有用赖子代替别的牌是**硬胡**，乘2。自摸时各家、点炮时仅放冲者，屁胡乘2，大胡乘{bigWinFactor}。屁胡时，庄家与闲家之间再乘2。",
    ],
    rules.id === "jingzhou"
      ? ["A robbed kong is not a deal-in.", "槍槓には放銃の倍率が付きません。", "抢杠不算放冲。"]
      : [
          "A win on a replacement or in the final round takes no self-draw factor, and a robbed kong is not a deal-in.",
          "槓上開花と海底撈にはツモの倍率が、槍槓には放銃の倍率が付きません。",
          "杠上开花和海底捞不再乘自摸，抢杠不算放冲。",
        ],
  ),
  joined(
    [
      "A sum stops at the **cap** of {cap}. But if every loser reaches the cap, each pays the **gold cap** of {gold} instead, and one who has neither called nor set anything aside pays the **sunshine cap** of {sunshine}.",
      "支払いは**封頂**の{cap}点で頭打ちです。ただし全員が封頂に達すると、代わりに**金頂**の{gold}点を払い、副露も抜き牌もない人は**陽光頂**の{sunshine}点を払います。",
      "每家付到**封顶**{cap}分为止。但若各家都到封顶，则改付**金顶**{gold}分；其中既未开口也未单张杠的人付**阳光顶**{sunshine}分。",
    ],
    rules.id === "jingzhou"
      ? [
          "A hand of twos, fives and eights is always paid as if everyone had reached the cap.",
          "将一色は、常に全員が封頂に達したものとして払います。",
          "将一色一律按各家都封顶支付。",
        ]
      : [
          "If that is true of all three, each pays **three suns**, {threeSuns}.",
          "3人ともそうなら、**三陽開泰**で{threeSuns}点ずつです。",
          "三家都是如此则为**三阳开泰**，各付{threeSuns}分。",
        ],
    rules.honoursAutoGold && [
      "All honours counts as reaching the cap, whatever its sums.",
      "風一色は、計算した額にかかわらず封頂に達したものとします。",
      "风一色不论算出多少，都按封顶论。",
    ],
  ),
  joined(
    [
      "A **liable** player pays for everyone. That is whoever fed the third call of a full flush; or else a player who deals into four calls without being opened and ready; or else the player whose kong is robbed.",
      "**責任払い**（包胡）では1人が全員分を払います。対象は順に、清一色の3副露目を鳴かせた人、開口して聴牌していないのに全求人に放銃した人、槍槓された人です。",
      "**包胡**者替所有人付。依次是：供清一色第三口的人；没有开口听牌却给全求人放冲的人；被抢杠的人。",
    ],
    rules.looseHandLiability && [
      "The third call counts for all 2-5-8 and all honours too.",
      "3副露目の責任は、将一色と風一色にも適用します。",
      "将一色和风一色的第三口同样要包。",
    ],
  ),
  [
    "After a false win, the offender pays each opponent what that hand would have cost them.",
    "誤って和了を宣言したら、その手でもらうはずだった額を各家に払います。",
    "诈胡的人，按这手牌本应收的分数赔给各家。",
  ],
];

const DIFFERENCES: Chapter = [
  [
    "Call early. Staying closed earns nothing and cannot win, and there is no riichi.",
    "早めに鳴きましょう。門前には何の得もなく、そのままでは和了できません。リーチもありません。",
    "要尽早开口。门前清没有任何好处，也不能胡，更没有立直。",
  ],
  [
    "There are no yaku or fu. The pair of twos, fives or eights and the minimum take their place. Seven pairs and thirteen orphans do not win, and a pung of winds or dragons is worth no more than any other.",
    "役や符はなく、代わりに2・5・8の雀頭と起胡が条件になります。七対子と国士無双は和了形ではなく、役牌もありません。",
    "没有役和符，取而代之的是二五八将和起胡。七对子和十三幺不能胡，风牌、箭牌的刻子也不加分。",
  ],
  [
    "The indicator names a wild, not dora, and the dragons come round in the opposite order. A kong turns up nothing new.",
    "表示牌が示すのはドラではなく頼子で、三元牌の順番はリーチ麻雀と逆です。カンをしても表示牌は増えません。",
    "翻牌指示的是赖子而不是宝牌，箭牌的顺序也与立直麻将相反。开杠不再翻新牌。",
  ],
  [
    "There is no furiten, and you may discard the very kind that you have just called. No discard is safe for having been thrown before.",
    "フリテンはなく、喰い替えもできます。現物だから安全ということはありません。",
    "没有振听，吃碰后也可以打出同一种牌。打过的牌并不安全。",
  ],
  [
    "Folding does not save you, since you pay for every win. What you can choose is how many fan you have showing when it comes.",
    "誰の和了にも払うので、オリても失点は防げません。加減できるのは、そのとき自分の場に出ている翻の数です。",
    "谁胡都要付，弃和躲不掉；能控制的只是届时自己桌面上有几番。",
  ],
  [
    "There are no noten payments, repeat counters or abortive draws.",
    "ノーテン罰符、積み棒、途中流局はありません。",
    "没有不听罚符、本场和途中流局。",
  ],
];

export const GUIDE: GameGuide<Preset> = (rules) => ({
  play: play(rules),
  win: win(rules),
  pay: pay(rules),
  differences: DIFFERENCES,
});
