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
    karasuPoints: {
      name: ["Points for karasu", "カラスの点数", "乌鸦的点数"],
      description: ["For a win with no gari at all.", "ガリなしで和了したときの加点。", "一张拔牌都没有而和牌的加点。"],
      choices: {
        "20-10": ["20 closed, 10 open", "門前20点・鳴き10点", "门前清20点，副露10点"],
        "30-20": ["30 closed, 20 open", "門前30点・鳴き20点", "门前清30点，副露20点"],
      },
    },
    kongPoints: {
      name: ["Points for kongs", "カンの点数", "杠的点数"],
      description: ["What each kong adds to a win.", "槓子1つごとの加点。", "每组杠给和牌的加点。"],
      choices: {
        none: ["None", "なし", "无"],
        all: ["4 concealed, 2 open", "暗槓4点・明槓2点", "暗杠4点，明杠2点"],
        concealed: ["2 concealed only", "暗槓のみ2点", "仅暗杠2点"],
      },
    },
    fivesAreDora: {
      name: ["Fives are dora", "5は常時ドラ", "五都算宝牌"],
      description: [
        "Each five in the hand is a point, and a red one two.",
        "手の中の5は1枚1点、赤は2点。",
        "手中每张五计1点，赤五计2点。",
      ],
    },
    notenPayment: {
      name: ["Noten payment", "ノーテン罰符", "不听罚符"],
      description: [
        "What those not ready pay the ready at a draw, in all.",
        "流局時にノーテンの人が聴牌の人へ払う合計。",
        "流局时未听牌者付给听牌者的总点数。",
      ],
      nicknames: "バップ 不聴罰符 テンパイ料 罚符 bappu",
    },
  },
  synonyms: {
    祝儀: "チップ シュウギ shuugi",
  },
};
