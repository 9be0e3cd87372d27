import type { Phrase } from "../../page/phrases.js";
import { joined, type ChosenRules, type GameGuide, type GuideText } from "../shared/guide.js";
import type { Preset } from "./presets.js";

type Tsukasadori = ChosenRules<"tsukasadori">;

const gari = (tiles: string): Phrase => [
  `${tiles} are **gari**. After a draw you may set one aside, face up, and draw again. Nobody can claim it, and it does not end ippatsu or the first turn.`,
  `${tiles} は**ガリ**です。ツモの後に表向きに抜いて、もう1枚引けます。抜いたガリは鳴くこともロンすることもできず、一発や第1巡も消えません。`,
  `${tiles} 是**拔牌**。摸牌后可以把它亮出来，再摸一张。拔出的牌别家不能要，也不破一发和第一巡。`,
];

const CALLS: Phrase = [
  "You may pung and kong, but not chow. Riichi needs a closed, ready hand, and costs nothing.",
  "ポンとカンはできますが、チーはできません。リーチは門前の聴牌でかけられ、供託は要りません。",
  "可以碰、杠，不能吃。门前清听牌即可立直，不用交立直棒。",
];

const NEXT_DEALER: Phrase = [
  "Each hand is settled by itself, and **the winner deals next**. After a draw the dealer stays.",
  "1局ごとに精算し、**和了した人が次の親**になります。流局なら親はそのままです。",
  "每局单独结算，**和牌者下一局坐庄**。流局则庄家不变。",
];

const GARI_RULE: Phrase = [
  "A winning hand cannot use gari, unless it is a yakuman that needs them: thirteen orphans, all terminals, or big or little four winds.",
  "ガリを手牌に使えるのは、ガリが必要な役満（国士無双・清老頭・大四喜・小四喜）だけです。",
  "和牌时手里不能用拔牌，除非是离不开它们的役满：国士无双、清老头、大四喜、小四喜。",
];

const PAYERS: Phrase = [
  "On a ron the discarder pays that value. On a tsumo **each** opponent pays it in full.",
  "ロンなら放銃者がその点数を払い、ツモなら**2人とも**全額を払います。",
  "荣和由放铳者支付；自摸时**两家各付**全额。",
];

const NO_FU: Phrase = [
  "There are no fu, limits or doublings. A han is one point, and a yakuman keeps all its other yaku and dora.",
  "符も満貫も倍々の計算もありません。1翻は1点で、役満にもほかの役やドラがすべて加算されます。",
  "没有符、满贯和翻倍。一番就是一点，役满也照加其他役和宝牌。",
];

const TSUMO_IS_DOUBLE: Phrase = [
  "A tsumo is paid twice over, not shared, and the dealer gets one point more, not half as much again.",
  "ツモは折半ではなく2人分もらえます。親は1.5倍ではなく1点増しです。",
  "自摸不是分摊，而是收两份。庄家只多一点，不是1.5倍。",
];

const totenko: GameGuide<"totenko"> = (rules) => ({
  play: [
    [
      "Three play, with {tiles} tiles: the circles, the bamboo, the honours and a few characters. Each takes 13, and a dora indicator is turned up. East is always the round wind.",
      "3人で、筒子・索子・字牌と一部の萬子の{tiles}枚を使います。配牌は13枚で、ドラ表示牌をめくります。場風は常に東です。",
      "三人对局，用筒子、索子、字牌和少数万子共{tiles}张。每人13张，翻开宝牌指示牌。场风固定为东。",
    ],
    gari(rules.tiles === 112 ? "[[159m4z]]" : "[[19m4z]]"),
    CALLS,
    NEXT_DEALER,
  ],
  win: [
    [
      "The shapes are Riichi's: four sets and a pair, seven different pairs, or thirteen orphans. A win needs a **yaku**, and gari and dora are not yaku. Furiten bars a ron, and only one player wins on a tile.",
      "和了形はリーチ麻雀と同じで、4面子1雀頭、七対子、国士無双です。**役**が必要で、ガリやドラは役になりません。フリテンではロンできず、ダブロンはありません。",
      "和牌形与立直麻将相同：四组加一对、七对子或国士无双。必须有**役**，拔牌和宝牌不算役。振听不能荣和，一张牌只能一家和。",
    ],
    rules.gariInHand === "yakuman"
      ? GARI_RULE
      : [
          "Gari that you keep may be used in any hand.",
          "抜かなかったガリは、どんな手にも使えます。",
          "没有拔出的拔牌可以用在任何牌型里。",
        ],
  ],
  pay: [
    joined(
      [
        "**Add up every line.** A win starts at 2 points. Each han of Riichi is 1, and a yakuman 50. The dealer adds 1, and 1 for each repeat.",
        "**すべて足し算です。** 和了すると2点が付き、リーチ麻雀の1翻は1点、役満は50点です。親は1点と、積み棒1本につき1点を加えます。",
        "**各项直接相加。** 和牌先得2点，立直麻将的一番算1点，役满50点。庄家加1点，每本场再加1点。",
      ],
      PAYERS,
    ),
    joined(
      [
        "Each gari set aside is 1, and more if it is dora or a five. All four of one kind add 4. A hand with no gari at all is **karasu**, which is worth far more than a few of them.",
        "抜いたガリは1枚1点で、ドラや5ならさらに加点され、同じガリ4枚で4点増えます。ガリが1枚もない和了は**カラス**で、数枚のガリよりずっと高くなります。",
        "每张拔牌1点，是宝牌或五还要另加；同一种四张齐全再加4点。完全没有拔牌的和牌叫**乌鸦**，比几张拔牌值钱得多。",
      ],
      rules.manzuDora === "double" && [
        "A character tile as an indicator names no dora, and scores your gari once more.",
        "萬子が表示牌のときはドラがなく、代わりにガリの点をもう一度加えます。",
        "指示牌是万子时不指示宝牌，而是把拔牌的点数再算一遍。",
      ],
    ),
    [
      "At a draw, those who are not ready pay {notenPayment} in all to those who are. Nagashi collects 50 from each opponent, and a false win pays 30 to each.",
      "流局時のノーテン罰符は場に{notenPayment}点です。流しは2人から50点ずつもらい、チョンボは30点ずつ払います。",
      "流局时，未听牌者共付{notenPayment}点给听牌者。幺九振切向每家收50点，错和赔每家30点。",
    ],
  ],
  differences: [
    NO_FU,
    TSUMO_IS_DOUBLE,
    [
      "Much of a hand's value is in its gari, so a quick, cheap yaku is often enough.",
      "点数の多くはガリで決まるので、安くて早い役で十分なことがよくあります。",
      "点数多半来自拔牌，所以又快又小的役往往就够了。",
    ],
    [
      "There are no rounds, riichi sticks or abortive draws, and the deal does not go in turn.",
      "場の進行、リーチ棒、途中流局はなく、親も順番には回りません。",
      "没有场次、立直棒和途中流局，庄家也不按顺序轮换。",
    ],
  ],
});

const tsukasadoriPlay: GuideText["play"] = [
  [
    "Three play, with 112 tiles: the circles, the bamboo, the honours, and the one, five and nine of characters. Each takes 13, and a dora indicator is turned up. East, South and West are all round winds, always.",
    "3人で、筒子・索子・字牌と一萬・五萬・九萬の112枚を使います。配牌は13枚で、ドラ表示牌をめくります。東・南・西はいつでも場風です。",
    "三人对局，用筒子、索子、字牌和一、五、九万共112张。每人13张，翻开宝牌指示牌。东、南、西始终都是场风。",
  ],
  gari("[[159m4z]]"),
  [
    "All twelve dragons are **wild**. White [[5z]] is any tile, Green [[6z]] any bamboo, and Red [[7z]] any circle. Each may also be itself, and a wild may be the fifth copy of a tile.",
    "三元牌12枚はすべて**マイティ**です。[[5z]] はどの牌にも、[[6z]] はどの索子にも、[[7z]] はどの筒子にもなります。そのままの牌としても、5枚目の牌としても使えます。",
    "十二张三元牌都是**百搭**。[[5z]] 可当任何牌，[[6z]] 可当任何索子，[[7z]] 可当任何筒子。也可以当它本身，或当某种牌的第五张。",
  ],
  CALLS,
  [
    "A meld may hold wilds if one tile in it is real; the only meld of wilds alone is a pung of one dragon. A kong may be **extended** past four tiles, one at a time, and an extension can be robbed. Each kong or extension draws a replacement and turns a new indicator, up to {replacementTiles} times a hand.",
    "本物の牌が1枚あれば、副露にもマイティを使えます。マイティだけで作れるのは同じ三元牌のポンだけです。槓子には5枚目以降を1枚ずつ足せ（**アンキン・カキン**）、これは槍槓の対象です。カンや追加のたびに嶺上牌を引いて新ドラをめくり、1局に合計{replacementTiles}回までです。",
    "副露里只要有一张真牌，就可以含百搭；全是百搭的只能是同一种三元牌的碰。杠可以一张一张地**续杠**，续杠可被抢。每次杠或续杠都补牌并翻新的指示牌，每局合计最多{replacementTiles}次。",
  ],
  NEXT_DEALER,
];

const tsukasadoriWin = (rules: Tsukasadori): GuideText["win"] => [
  [
    "The shapes are four sets and a pair, seven pairs, which may repeat a kind, and thirteen orphans. A win needs a **yaku**, but being open is one, so only a closed ron can lack it. Only one player wins on a tile.",
    "和了形は4面子1雀頭、七対子（4枚使い可）、国士無双です。**役**は必要ですが、副露そのものが役なので、役なしになるのは門前のロンだけです。ダブロンはありません。",
    "和牌形是四组加一对、七对子（可含四张相同）和国士无双。必须有**役**，但副露本身就是役，所以只有门前清荣和才可能无役。一张牌只能一家和。",
  ],
  GARI_RULE,
  [
    "Furiten counts wilds among your waits, so once you have discarded a White you can never ron.",
    "フリテンはマイティも待ちに数えます。白を捨てると、その局はもうロンできません。",
    "振听把百搭也算作所听的牌，所以打过白板之后就不能再荣和。",
  ],
  [
    "In **open riichi** you show your wait. A player who deals into it pays 50 for the deal-in in place of 5, unless they are in riichi too.",
    "**オープンリーチ**は待ちを見せてかけます。リーチしていない人が放銃すると、放銃点が5点ではなく50点になります。",
    "**明牌立直**要亮出所听的牌。未立直的人放铳，放铳点不是5点而是50点。",
  ],
  joined(
    [
      "**Fever riichi** needs a concealed triplet or kong of [[7p]] or [[7s]], and no furiten.",
      "**フィーバー立直**には、[[7p]] か [[7s]] の暗刻か暗槓があり、フリテンでないことが必要です。",
      "**狂热立直**需要 [[7p]] 或 [[7s]] 的暗刻或暗杠，且没有振听。",
    ],
    rules.feverSevens === "certain"
      ? [
          "The triplet must be one that you could kong without changing your waits.",
          "暗刻は、カンしても待ちが変わらないものに限ります。",
          "暗刻必须是开杠后听牌不变的。",
        ]
      : [
          "The triplet must be one that you could kong and still be ready.",
          "暗刻は、カンしても聴牌が崩れないものに限ります。",
          "暗刻必须是开杠后仍然听牌的。",
        ],
    [
      "The others must then discard all that they draw, and you win again on every one of your waits, to the end of the wall.",
      "以後ほかの2人はツモ切りしかできず、宣言者は山が尽きるまで、待ち牌が出るたびに何度でも和了します。",
      "此后另两家只能摸切，宣言者每遇到一张所听的牌就和一次，直到牌山摸完。",
    ],
  ),
];

const tsukasadoriPay = (rules: Tsukasadori): GuideText["pay"] => [
  joined(
    [
      "**Add up every line.** A win starts at 2 points, most han of Riichi are 1 each, and a yakuman is 50. Some lines earn **chips**, at {chipValue} {chipValue|point|points} each.",
      "**すべて足し算です。** 和了すると2点が付き、リーチ麻雀の役はおおむね1翻1点、役満は50点です。**祝儀**は1枚{chipValue}点として加えます。",
      "**各项直接相加。** 和牌先得2点，立直麻将的役大多一番1点，役满50点。有些项目带**筹码**，每枚折{chipValue}点。",
    ],
    PAYERS,
  ),
  joined(
    [
      "Each gari set aside is 1, and more if it is dora or a five. Four of one kind double them all, and two such sets triple them. A win with no gari set aside or in the hand is **karasu**.",
      "抜いたガリは1枚1点で、ドラや5ならさらに加点されます。同じガリ4枚のセットでガリ全体が2倍、2セットで3倍です。抜き牌にも手牌にもガリがない和了は**カラス**です。",
      "每张拔牌1点，是宝牌或五还要另加。同一种四张成套，全部拔牌变2倍，两套变3倍。既没拔过、手里也没有拔牌的和牌叫**乌鸦**。",
    ],
    rules.karasu === "never-held" && [
      "Discarding a gari spoils it too.",
      "ガリを捨てた場合もカラスになりません。",
      "打出过拔牌也不算乌鸦。",
    ],
  ),
  joined(
    [
      "After a win comes **Alice**: turn tiles from the wall until one misses, and take a chip for each tile of your hand that they match.",
      "和了の後は**アリス**です。外れるまで山をめくり、一致した手牌1枚につき祝儀1枚をもらいます。",
      "和牌后翻**爱丽丝**：从牌山一张张翻，直到不中为止，手里每有一张相同的牌得一枚筹码。",
    ],
    rules.aliceNeedsClosed && ["Only a closed hand has it.", "門前の手に限ります。", "仅限门前清。"],
  ),
  [
    "In a fever the first win fixes the value. Each opponent pays it once for each of your self-draws, and once for each of their own deal-ins. There is no Alice, and yakuman and karasu bring no chips.",
    "フィーバーでは最初の和了で点数が決まり、各家は宣言者のツモの回数と自分の放銃の回数を足した分だけ払います。アリスはなく、役満とカラスの祝儀も付きません。",
    "狂热中以第一次和牌定点数，每家按宣言者的自摸次数加自己的放铳次数支付。没有爱丽丝，役满和乌鸦也不带筹码。",
  ],
  [
    "At a draw, those who are not ready pay 60 in all to those who are. Nagashi collects 100,000 from each opponent, and a false win pays 30 to each.",
    "流局時のノーテン罰符は場に60点です。流しは2人から100,000点ずつもらい、チョンボは30点ずつ払います。",
    "流局时，未听牌者共付60点给听牌者。幺九振切向每家收100,000点，错和赔每家30点。",
  ],
];

const tsukasadori: GameGuide<"tsukasadori"> = (rules) => ({
  play: tsukasadoriPlay,
  win: tsukasadoriWin(rules),
  pay: tsukasadoriPay(rules),
  differences: [
    NO_FU,
    TSUMO_IS_DOUBLE,
    [
      "With twelve wilds, hands are ready early and wait on many tiles. A hand with no dragon at all is a yakuman.",
      "マイティが12枚あるので聴牌が早く、待ちも広くなります。三元牌を1枚も使わない手は役満（純正）です。",
      "有十二张百搭，听牌快、听得也宽。一张三元牌都不用的牌是役满（纯正）。",
    ],
    [
      "Some yaku change rank. Chanta is 20 points, junchan is a yakuman, and a concealed triplet of real dragons is worth more than a yakuman.",
      "役の格が変わります。チャンタは20点、純チャンは役満で、本物の三元牌の暗刻は役満より高くなります。",
      "有些役的地位不同：混全带幺九20点，纯全带幺九是役满，真三元牌的暗刻比役满还大。",
    ],
    [
      "Calling earns points, and every five in your hand earns one, red or not.",
      "鳴くと加点され、手牌の5は赤でなくても1枚1点です。",
      "副露有加点，手里每张五不论是否赤牌都加1点。",
    ],
  ],
});

export const GUIDE: GameGuide<Preset> = (rules) => (rules.id === "totenko" ? totenko(rules) : tsukasadori(rules));
