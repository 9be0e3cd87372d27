import type { GameOptionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const OPTIONS: GameOptionWords<Preset> = {
  options: {
    flowers: {
      name: ["Flowers", "花牌", "花牌"],
      description: ["Whether the eight flowers are in the set.", "花牌8枚を入れるかどうか。", "是否使用八张花牌。"],
    },
    minimum: {
      name: ["Minimum", "縛り", "起和分"],
      description: [
        "The points that a hand needs to win, flowers apart.",
        "和了に必要な点数。花牌は数えない。",
        "和牌所需的分数，花牌不计。",
      ],
      choices: {
        number: ["{value} {value|point|points}", "{value}点", "{value}分"],
      },
      nicknames: "起和 起胡 八番",
    },
    fullyConcealedShapes: {
      name: ["Fully concealed with special shapes", "特殊形の不求人", "必然门清加计不求人"],
      description: [
        "Seven pairs and other hands that can have no call add a fully concealed hand when self-drawn, as in the Green Book.",
        "七対など必ず門前になる役をツモったとき、自摸ではなく不求人を加える。",
        "七对等必然门清的番种自摸时，加计不求人而非自摸。",
      ],
      nicknames: "green book 绿皮书",
    },
    twoConcealedKongs: {
      name: ["Two concealed kongs", "双暗槓", "双暗杠"],
      description: ["What two concealed kongs are worth. The Green Book gives 8.", "双暗槓の点数。", "双暗杠的分值。"],
      choices: {
        number: ["{value} points", "{value}点", "{value}分"],
      },
    },
    mixedKongs: {
      name: ["Melded and concealed kongs", "明暗槓", "明暗杠"],
      description: [
        "What one melded and one concealed kong are worth. The Green Book gives 6.",
        "明槓と暗槓が1つずつのときの点数。",
        "一明一暗两副杠的分值。",
      ],
      choices: {
        number: ["{value} points", "{value}点", "{value}分"],
      },
    },
    allGreenHalfFlush: {
      name: ["All green adds a half flush", "緑一色に混一色を加える", "绿一色加计混一色"],
      description: [
        "With a Green dragon, all green scores a half flush too, as in the Green Book.",
        "發のある緑一色に混一色も加える。",
        "含发的绿一色加计混一色。",
      ],
    },
    allTerminalsDoublePung: {
      name: ["All terminals adds double pungs", "清么九に双同刻を加える", "清幺九加计双同刻"],
      description: [
        "All terminals scores its double pungs too, as in the Green Book.",
        "清么九に双同刻も加える。",
        "清幺九加计双同刻。",
      ],
    },
    nineGatesTerminalPung: {
      name: ["Nine gates adds a pung of terminals", "九蓮宝燈に么九刻を加える", "九莲宝灯加计幺九刻"],
      description: [
        "Won on 2, 5 or 8, nine gates adds one pung of terminals.",
        "2・5・8で和了した九蓮宝燈に么九刻を1つ加える。",
        "和二、五、八时，九莲宝灯加计一个幺九刻。",
      ],
    },
    knittedWaits: {
      name: ["Waits among knitted tiles", "組合竜と重なる待ち", "组合龙计听牌番"],
      description: [
        "A wait scores even if the winning tile is also one of the knitted straight's nine kinds.",
        "和了牌が組合竜の9種の1つでも、待ちの役を数える。",
        "和的牌即使也在组合龙中，仍计边张、嵌张或单钓将。",
      ],
    },
    fifthCopyWaits: {
      name: ["Waits on a fifth copy", "5枚目の待ち", "第五张算听"],
      description: [
        "A kind of which you have all four still counts as a second wait, and spoils the fan for an only wait.",
        "自分で4枚使っている牌も待ちに数え、待ちの役を付けない。",
        "自己已有四张的牌仍算一种听，因而不计独听的番。",
      ],
    },
    falseWin: {
      name: ["False win", "錯和", "错和与诈和"],
      description: [
        "Whether the penalty is paid to the others, or only taken off.",
        "罰点を他家に払うか、本人から引くだけにするか。",
        "罚分是付给其他各家，还是只扣不付。",
      ],
      choices: {
        "pay-each": ["Paid to each opponent", "各家に払う", "付给每家"],
        deduct: ["Taken off, and paid to nobody", "本人から引くだけ", "只扣分"],
      },
      nicknames: "チョンボ chombo",
    },
    seatChanges: {
      name: ["Seat changes", "席替え", "换位"],
      description: ["Players change seats between rounds.", "場が変わるごとに席を替える。", "每圈结束后交换座位。"],
    },
  },
  synonyms: {},
};
