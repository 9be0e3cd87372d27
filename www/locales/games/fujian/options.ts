import type { Phrase } from "../../page/phrases.js";
import { NOT_PLAYED, numbers, same, TILES, TIMES } from "../shared/choices.js";
import type { GameOptionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

const FUZHOU_SET: Phrase = [
  "The larger set adds White, Green and the eight flowers, all as flowers.",
  "144枚では白・發と花牌8枚が花牌として加わる。",
  "144张时加入白板、发财和八张花，都算花牌。",
];

export const OPTIONS: GameOptionWords<Preset> = {
  options: {
    tiles: {
      name: ["Tiles in the set", "使用枚数", "用牌张数"],
      description: FUZHOU_SET,
      choices: TILES,
    },
    // This answers a caller who names the preset without its family.
    "fuzhou/tiles": { description: FUZHOU_SET },
    goldHolder: {
      name: ["Holding golds", "金を持つ人の和了", "持金限制"],
      description: [
        "Which of the cheap wins a player who holds golds must give up.",
        "金を持っていると、安い和了方のどれができなくなるか。",
        "手里有金时不能用哪些小的胡法。",
      ],
      choices: {
        free: ["No limit", "制限なし", "不限"],
        "two-self-draw": ["Two golds: self-draw only", "金2枚はツモのみ", "双金不平胡"],
        "self-draw-only": ["Any gold: self-draw only", "金があればツモのみ", "有金不平胡"],
        "two-must-swim": ["Two golds: must swim", "金2枚は游金のみ", "双金必游"],
        "must-swim": ["Any gold: must swim", "金があれば游金のみ", "有金必游"],
      },
      nicknames: "百搭 财神 有金不平胡 wild joker",
    },
    goldDiscardRound: {
      name: ["After a gold is discarded", "金を捨てた一巡", "打金后的一圈"],
      description: [
        "Whether the others can win on a discard in the round after a gold is thrown.",
        "金が捨てられた後の一巡、他家がロンできるか。",
        "有人打金后的一圈，别家能否胡打出的牌。",
      ],
      choices: {
        "others-may-win": ["Others may win", "他家はロン可", "别家可平胡"],
        locked: ["Self-draw only", "全員ツモのみ", "都只能自摸"],
      },
      nicknames: "百搭 财神 wild joker",
    },
    passedTileLock: {
      name: ["Passed tiles", "同巡内の見逃し", "过水"],
      description: [
        "A tile let pass cannot be won on or punged until one's next turn.",
        "見逃した牌は、次の自分の番までロンもポンもできない。",
        "放过的牌，轮到自己之前不能再胡或碰。",
      ],
      nicknames: "フリテン 振听 漏胡 过胡 furiten guoshui",
    },
    unit: {
      name: ["Base unit", "底の単位", "底分"],
      description: [
        "The base between two non-dealers. Tables use 1, 5 or 8.",
        "子同士の底。1・5・8が一般的。",
        "闲家之间的底，常用1、5或8。",
      ],
      nicknames: "底注 底金 stake",
    },
    threeGoldsRestrict: {
      name: ["Three golds restrict", "金3枚の縛り", "三金限胡"],
      description: [
        "A holder of all three golds can win only by three golds or a swim.",
        "金を3枚持つと、三金倒か游金でしか和了できない。",
        "手持三金时只能三金倒或游金。",
      ],
    },
    goldDiscardCommits: {
      name: ["Discarding a gold commits", "金を捨てた後の縛り", "打金必双游"],
      description: [
        "Whoever throws a gold can win only by a double or triple swim.",
        "金を捨てたら、双游か三游でしか和了できない。",
        "打出金后只能双游或三游。",
      ],
    },
    repeatBase: {
      name: ["Base as the dealer stays", "連荘時の底", "连庄加底"],
      description: [
        "How the dealer's base grows with each repeat.",
        "連荘のたびに親の底がどう増えるか。",
        "每连一庄，庄底如何增加。",
      ],
      choices: { doubling: ["Doubles", "倍々", "翻倍"], additive: ["Adds a unit", "加算", "累加"] },
    },
    addedKong: {
      name: ["Water of an added kong", "加槓の水", "加杠的水"],
      description: ["A kong made by adding a tile to a pung.", "ポンに1枚加えた槓の数え方。", "碰后补杠怎么算水。"],
      choices: {
        "as-open-kong": ["As an open kong", "明槓と同じ", "同明杠"],
        "as-concealed-pung": ["As a concealed pung", "暗刻と同じ", "同暗刻"],
      },
    },
    openPung: {
      name: ["Water of an open pung", "明刻の水", "明刻的水"],
      description: [
        "A pung made on another player's tile.",
        "他家の牌で作った刻子の数え方。",
        "用别家的牌组成的刻子怎么算水。",
      ],
      choices: {
        plain: ["Honours only", "字牌のみ", "只算字牌"],
        "as-concealed": ["As if concealed", "暗刻と同じ", "同暗刻"],
      },
    },
    flowerSet: {
      name: ["Water of a flower set", "花槓の水", "花杠的水"],
      description: [
        "All four seasons or all four plants, in all.",
        "春夏秋冬か梅蘭竹菊がそろったときの合計。",
        "集齐春夏秋冬或梅兰竹菊共计几水。",
      ],
      choices: numbers(["{value} water", "{value}水", "{value}水"]),
      nicknames: "春夏秋冬 梅兰竹菊 seasons",
    },
    eightFlowers: {
      name: ["Eight flowers", "八仙過海", "八仙过海"],
      description: [
        "All eight flowers win at once, in any shape.",
        "花牌が8枚そろえば形を問わず和了。",
        "集齐八张花即胡，不论牌型。",
      ],
      nicknames: "八花 花胡 baxian",
    },
    openingWins: {
      name: ["Opening wins", "天和と搶金", "天胡与抢金"],
      description: [
        "A complete dealer, or a ready hand that takes the turned gold, wins at once.",
        "親の配牌和了と、めくった金での和了を認める。",
        "庄家起手成胡，或听牌者抢翻开的金，即可胡牌。",
      ],
      nicknames: "qiangjin",
    },
    threeGoldsOpening: {
      name: ["Three golds at the opening", "配牌の三金倒", "起手三金倒"],
      description: [
        "The multiplier for being dealt all three golds.",
        "配牌で金が3枚あるときの倍率。",
        "起手三张金的倍数。",
      ],
      choices: TIMES,
    },
    swimLadder: {
      name: ["Swim multipliers", "游金の倍率", "游金倍数"],
      description: [
        "For a swim, a double swim and a triple swim.",
        "游金・双游・三游の倍率。",
        "游金、双游、三游的倍数。",
      ],
      choices: { "3-6-9": same("×3, 6, 9"), "4-8-12": same("×4, 8, 12"), "4-8-16": same("×4, 8, 16") },
    },
    swimPrize: {
      name: ["Swim prize", "游金の賞金", "游金奖"],
      description: [
        "What each payer adds for a swim of any level, after the multiplier.",
        "游金・双游・三游のとき、倍率を掛けたあとに各家が加える点数。",
        "游金、双游或三游时，每家在乘倍数之后另付的分数。",
      ],
    },
    whiteStandsIn: {
      name: ["White stands in", "白の代用", "白板代金位"],
      description: [
        "Whites are plain copies of the tile that became the gold.",
        "白を、金になった牌の本来の牌として使う。",
        "白板当作金原本的那张牌使用。",
      ],
      nicknames: "ハク 白板替金 白皮 haku baiban",
    },
    followHonours: {
      name: ["Following honours", "字牌の合わせ打ち", "字牌跟打"],
      description: [
        "A lone honour that anyone has discarded must be thrown first.",
        "場に出た字牌を1枚だけ持っていたら、先に捨てる。",
        "已有人打过的字牌，手里的单张必须先打。",
      ],
      nicknames: "跟风 跟字 跟牌",
    },
    discardPayer: {
      name: ["Who pays on a discard", "ロンの支払い", "点炮谁付"],
      description: [
        "A discarder who pays alone pays only their own share.",
        "放銃者のみの場合も、払うのは自分の分だけ。",
        "点炮者单独付时，也只付自己的那份。",
      ],
      choices: { all: ["All three", "3人とも", "三家都付"], discarder: ["The discarder", "放銃者のみ", "点炮者付"] },
      nicknames: "包赔 全包 通赔",
    },
    base: {
      name: ["Base", "底", "底分"],
      description: [
        "The points that every win starts with. Tables use 1, 3 or 5.",
        "すべての和了に付く点数。1・3・5が一般的。",
        "胡牌即有的分数，常用1、3或5。",
      ],
      nicknames: "底注 底金 stake",
    },
    goldsCountAsFlowers: {
      name: ["Golds count as flowers", "金を花牌に数える", "金算作花"],
      description: [
        "Whether a gold counts towards the bonuses for one flower and for none.",
        "一張花と無花無槓で、金を花牌として数えるか。",
        "判断一张花和无花无杠时，金是否算作花。",
      ],
    },
    flushes: {
      name: ["Flushes", "染め手", "清一色与混一色"],
      description: ["Bonuses for a hand of one suit.", "一色の手に付く加点。", "一种花色的牌的加分。"],
      choices: {
        off: NOT_PLAYED,
        on: ["Half and full", "混一色と清一色", "混一色和清一色"],
        single: ["All count as full", "すべて清一色", "都算清一色"],
      },
    },
    scoring: {
      name: ["Special hands", "役の計算", "特殊牌型算法"],
      description: [
        "Whether a special hand adds to the points or multiplies them.",
        "役を点数に足すか、掛けるか。",
        "特殊牌型是加分还是乘倍数。",
      ],
      choices: { additive: ["Add a bonus", "加点", "加分"], multiplier: ["Multiply", "倍率", "乘倍数"] },
    },
    drawDealer: {
      name: ["The dealer after a draw", "流局時の親", "流局后的庄家"],
      description: [
        "Whether the deal moves on when nobody wins.",
        "誰も和了しなかったとき、親が流れるか。",
        "无人胡牌时是否换庄。",
      ],
      choices: {
        passes: ["Passes", "親流れ", "下庄"],
        stays: ["Stays", "親続行", "留庄"],
        "stays-and-counts": ["Stays, as a repeat", "連荘に数える", "留庄并计连庄"],
      },
    },
  },
  synonyms: {
    游金: "遊金 ヨウジン youjin",
    三金倒: "sanjindao",
  },
};
