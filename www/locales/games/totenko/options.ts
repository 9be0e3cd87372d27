import { same, TILES } from "../shared/choices.js";
import type { GameOptionWords } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const OPTIONS: GameOptionWords<Preset> = {
  options: {
    replacementTiles: {
      name: ["Replacement tiles", "嶺上牌の枚数", "岭上牌张数"],
      description: [
        "How many kongs and extensions the whole table can make in a hand.",
        "1局で卓全体ができる槓とその追加の回数。",
        "一局中全桌最多可杠和续杠的次数。",
      ],
      choices: TILES,
    },
    karasu: {
      name: ["Karasu", "カラス", "乌鸦"],
      description: [
        "Whether discarding a gari spoils the bonus for having none.",
        "ガリを捨てた場合もカラスと認めるか。",
        "打出过拔牌是否仍算乌鸦。",
      ],
      choices: {
        unused: ["No gari used", "抜かなければ成立", "没拔过即可"],
        "never-held": ["No gari ever held", "捨てても不成立", "打出过也不行"],
      },
      nicknames: "烏 鴉 crow",
    },
    extendedKong: {
      name: ["Extended kongs", "アンキン・カキンの点数", "续杠的点数"],
      description: [
        "Concealed kongs of five, six and seven tiles. Open ones score half.",
        "5枚・6枚・7枚の暗槓の点数。明槓は半分。",
        "五张、六张、七张暗杠的点数，明杠减半。",
      ],
      choices: { flat: same("8, 8, 8"), "per-tile": same("8, 12, 16"), doubling: same("8, 16, 32") },
    },
    dragonPrizes: {
      name: ["Dragon prizes", "三元牌の特別点", "三元牌奖励"],
      description: [
        "Whether the big dragon prizes allow White in place of Green or Red.",
        "白を發や中の代わりに使っても特別点を認めるか。",
        "用白板代替发或中时是否仍有奖励。",
      ],
      choices: {
        natural: ["Without stand-ins", "現物のみ", "不含替代"],
        any: ["With stand-ins too", "代用も可", "替代也算"],
      },
    },
    aliceNeedsClosed: {
      name: ["Alice needs a closed hand", "アリスは門前限定", "爱丽丝限门前清"],
      description: [
        "An open hand turns no tiles for chips.",
        "鳴いた手ではアリスをめくらない。",
        "副露的牌不能翻牌赢筹码。",
      ],
      nicknames: "メンゼン menzen",
    },
    feverSevens: {
      name: ["Sevens for a fever", "フィーバーの7の条件", "狂热的7的条件"],
      description: [
        "What a kong of the three sevens would have to leave.",
        "7を暗槓したとき、どんな形が残らなければならないか。",
        "把三张7暗杠之后，手牌必须保持什么状态。",
      ],
      choices: {
        certain: ["The same waits", "待ちが変わらない", "听牌不变"],
        possible: ["Still ready", "聴牌なら可", "仍听牌即可"],
      },
      nicknames: "フィーバーリーチ ナナ",
    },
    chipValue: {
      name: ["Value of a chip", "祝儀1枚の点数", "每枚筹码的点数"],
      description: ["The points paid for each chip.", "チップ1枚を何点で精算するか。", "每枚筹码折合多少点。"],
    },
    tiles: {
      name: ["Tiles in the set", "使用枚数", "用牌张数"],
      description: [
        "The larger set adds the 5 of characters as a fourth gari.",
        "112枚では五萬が4種類目のガリになる。",
        "112张时加入五万作为第四种拔牌。",
      ],
      choices: TILES,
    },
    closedBonus: {
      name: ["Closed hand bonus", "門前点", "门前清加点"],
      description: ["Points for winning with no call.", "鳴かずに和了したときの加点。", "没有鸣牌而和牌的加点。"],
      nicknames: "メンゼン 门清 menzen",
    },
    ronBonus: {
      name: ["Ron bonus", "放銃点", "放铳点"],
      description: ["Points added to a win on a discard.", "ロン和了に加える点数。", "荣和时另加的点数。"],
    },
    gariInHand: {
      name: ["Gari in the hand", "ガリの手牌使用", "拔牌入手"],
      description: [
        "When characters and Norths may be part of a winning hand.",
        "萬子と北を和了形に使える場合。",
        "万子和北何时可以组成和牌。",
      ],
      choices: { yakuman: ["Only for a yakuman", "役満のみ", "仅限役满"], any: ["In any hand", "制限なし", "不限"] },
      nicknames: "抜きドラ ヌキドラ nukidora",
    },
    manzuDora: {
      name: ["Character indicators", "萬子のドラ表示牌", "万子指示牌"],
      description: [
        "What a character does when it is turned as an indicator.",
        "萬子が表示牌になったときの扱い。",
        "万子被翻作指示牌时的作用。",
      ],
      choices: {
        next: ["Name a dora", "次の牌がドラ", "指示宝牌"],
        double: ["Score the gari again", "ガリをもう一度加算", "拔牌再算一次"],
      },
      nicknames: "マンズ ワンズ manzu",
    },
  },
  synonyms: {
    祝儀: "チップ シュウギ shuugi",
  },
};
