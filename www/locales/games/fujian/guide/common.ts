// What the guides of all three cities say.
import type { Phrase } from "../../../page/phrases.js";
import type { ChosenRules } from "../../shared/guide.js";
import type { Preset } from "../presets.js";

export const GOLD: Phrase = [
  "Then one tile is turned up, and the other three copies of that very tile are the **golds**. A gold is wild among your concealed tiles, but never goes into a meld or a kong. Nobody can call a discarded gold, or win on it.",
  "次に1枚めくり、それと同じ牌の残り3枚が**金**になります。金は手の内ではオールマイティですが、副露や槓には使えません。捨てられた金は、鳴くこともロンすることもできません。",
  "然后翻开一张牌，与它相同的另外三张就是**金**。金在手里是百搭，但不能用来吃、碰、杠。打出的金，别家不能要，也不能胡。",
];

export const TURNS: Phrase = [
  "Draw and discard in turn. You may chow from the player before you, and pung or kong from anyone. Every kong draws a replacement.",
  "順にツモって捨てます。チーは上家から、ポンとカンは誰からでもできます。カンのたびに補充牌を引きます。",
  "轮流摸牌、出牌。可以吃上家，碰或杠任何一家。每次杠都补一张。",
];

export const SHAPE: Phrase = [
  "A complete hand is **five sets and a pair**, 17 tiles in all. It needs no pattern and no minimum, and may be open. Only one player wins on a tile.",
  "和了形は**5面子1雀頭**の17枚です。役も最低点も要らず、鳴いていてもかまいません。1枚の牌で和了できるのは1人だけです。",
  "胡牌是**五组加一对**，共17张。不需要番种，没有起胡限制，吃碰也无妨。一张牌只能一家胡。",
];

export const THREE_GOLDS: Phrase = [
  "**Three golds** win by themselves, whatever your other tiles, as dealt or after a draw of your own.",
  "金を3枚そろえると、配牌時でもツモの後でも、ほかの牌に関係なく**三金倒**で和了できます。",
  "起手或摸牌后集齐三张金就是**三金倒**，不论其他牌如何都能胡。",
];

export const OPENING_WINS: Phrase = [
  "Before the first discard, a dealer who is complete has a **heavenly win**, and a hand that is ready may **rob the gold**: it takes the turned tile as a wild, and wins.",
  "第1打の前に、親の手が完成していれば**天和**です。聴牌している人は、めくった金を取って和了する**搶金**ができます。",
  "打出第一张牌之前，庄家已成胡就是**天胡**；已经听牌的人可以**抢金**，把翻开的那张当作金胡牌。",
];

export const payers = ({ discardPayer }: ChosenRules<Preset>): Phrase =>
  discardPayer === "all"
    ? [
        "**All three opponents pay**, even for a win on a discard.",
        "ロンでも**3人全員が払います**。",
        "即使是点炮，也是**三家都付**。",
      ]
    : [
        "On a discard, **the discarder pays their own share** and the others nothing. Any other win is paid by all three.",
        "ロンでは**放銃者が自分の分だけ**を払います。それ以外の和了は3人全員が払います。",
        "点炮时**只有点炮者付自己的一份**，其他胡法三家都付。",
      ];

export const DIFFERENCES: Phrase[] = [
  [
    "You hold 16 tiles and need one more set. Seven pairs and thirteen orphans do not win.",
    "手牌は16枚で、面子が1つ多く要ります。七対子と国士無双は和了形ではありません。",
    "手牌是16张，要多做一组。七对子和十三幺不能胡。",
  ],
  [
    "There is no riichi, and no yaku is needed, so a call never costs you the win.",
    "リーチはなく、役も要らないので、鳴いて和了できなくなることはありません。",
    "没有立直，也不需要役，吃碰不会让你胡不了。",
  ],
  [
    "The turned tile is itself the gold. It does not point to the next tile, as a dora indicator does.",
    "めくった牌そのものが金です。ドラ表示牌のように次の牌を指すのではありません。",
    "翻开的那张牌本身就是金，不像宝牌指示牌那样指向下一张。",
  ],
  [
    "There is no lasting furiten, so a player's own discards are not safe against them. A drawn hand costs nothing, ready or not.",
    "自分の捨て牌によるフリテンはないので、現物も安全ではありません。流局時のノーテン罰符もありません。",
    "没有舍牌振听，现物并不安全。流局时不论是否听牌都不付分。",
  ],
];
