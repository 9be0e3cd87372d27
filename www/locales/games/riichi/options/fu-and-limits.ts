import { numbers } from "../../shared/choices.js";
import type { SomeOptions } from "../../shared/types.js";
import { fromHan, fu, han, hanFu, NEVER, NONE } from "./choices.js";

export const FU_AND_LIMITS = {
  fuCounting: {
    name: ["Fu counting", "符計算", "符数计算"],
    description: [
      "Count the fu of each hand, or call every hand 30.",
      "符を数えるか、すべて30符とするか。",
      "逐项计符，还是一律按30符。",
    ],
    choices: { counted: ["Counted", "計算する", "逐项计算"], "always-30": ["Always 30", "30符固定", "固定30符"] },
  },
  doubleWindPairFu: {
    name: ["Double wind pair", "連風牌の雀頭", "连风牌雀头"],
    description: [
      "A pair that is both seat wind and round wind.",
      "自風と場風を兼ねる雀頭の符。",
      "既是自风又是场风的雀头的符数。",
    ],
    choices: numbers(["{value} fu", "{value}符", "{value}符"]),
    nicknames: "レンフォンパイ ダブトン ダブ東 双风 renfonpai",
  },
  concealedTerminalKong: {
    name: ["Concealed terminal kong", "么九牌の暗槓", "幺九牌暗杠"],
    description: [
      "A concealed kong of 1s, 9s or honours earns fu, or a bonus han instead.",
      "么九牌の暗槓に符を付けるか、代わりに1翻を加えるか。",
      "幺九牌暗杠计符，还是改加1番。",
    ],
    choices: { "32-fu": fu(32), "1-han": han(1) },
  },
  valuePairWaitFu: {
    name: ["Single wait on a value pair", "役牌単騎の待ち符", "役牌单骑的听牌符"],
    description: [
      "A single wait earns its 2 fu even when the pair earns fu too.",
      "符の付く雀頭の単騎でも、待ちの2符を加える。",
      "雀头有符时，单骑仍另计2符。",
    ],
  },
  replacementTsumoFu: {
    name: ["Tsumo fu on rinshan", "嶺上開花のツモ符", "岭上开花的自摸符"],
    description: [
      "The 2 fu for a self-draw, when the tile is a kong's replacement.",
      "嶺上牌での和了にツモの2符を付けるか。",
      "用岭上牌和牌时是否计自摸2符。",
    ],
    choices: {
      always: ["Always", "常に付く", "都计"],
      "not-direct-kong": ["Not after an open kong", "大明槓以外", "大明杠不计"],
      never: ["Never", "付かない", "不计"],
    },
  },
  lastTileTsumoFu: {
    name: ["Tsumo fu on haitei", "海底のツモ符", "海底捞月的自摸符"],
    description: [
      "The 2 fu for a self-draw count on the wall's last tile.",
      "海底牌での和了にもツモの2符を付ける。",
      "海底牌和牌时也计自摸2符。",
    ],
  },
  openRonWithoutFu: {
    name: ["Open ron with no fu", "喰い平和形のロン", "副露无符荣和"],
    description: [
      "An open hand that wins by ron with only the base 20 fu.",
      "鳴いてロンし、副底20符しかない手。",
      "副露荣和且只有副底20符的牌。",
    ],
    choices: {
      "20-fu": fu(20),
      "30-fu": fu(30),
      "30-fu-at-1-han": ["30 fu at 1 han, else 20", "1翻のみ30符", "仅1番时30符"],
    },
    nicknames: "クイピンフ 喰いピンフ kuipinfu",
  },
  roundUpMangan: {
    name: ["Kiriage mangan", "切り上げ満貫", "切上满贯"],
    description: [
      "4 han 30 fu and 3 han 60 fu are paid as a mangan.",
      "4翻30符と3翻60符を満貫とする。",
      "4番30符和3番60符按满贯计。",
    ],
    choices: {
      never: NEVER,
      always: ["Always", "あり", "采用"],
      "tsumo-only": ["Tsumo only", "ツモのみ", "仅自摸"],
    },
    nicknames: "キリアゲマンガン 切上満貫",
  },
  sanbaiman: {
    name: ["Sanbaiman", "三倍満", "三倍满"],
    description: ["Where the limit of three mangan begins.", "何翻から三倍満とするか。", "从几番起算三倍满。"],
    choices: { "11-han": fromHan(11), "10-han": fromHan(10), none: NONE },
  },
  countedYakuman: {
    name: ["Counted yakuman", "数え役満", "累计役满"],
    description: ["Where ordinary han add up to a yakuman.", "何翻から役満とするか。", "累计到几番算役满。"],
    choices: {
      "12-han": fromHan(12),
      "13-han": fromHan(13),
      "14-han": fromHan(14),
      "15-han": fromHan(15),
      none: NONE,
    },
    nicknames: "カゾエヤクマン kazoe",
  },
  countedDoubleYakuman: {
    name: ["Counted double yakuman", "数えダブル役満", "累计双倍役满"],
    description: [
      "Where ordinary han add up to a double yakuman.",
      "何翻からダブル役満とするか。",
      "累计到几番算两倍役满。",
    ],
    choices: {
      none: NONE,
      twice: ["At twice the han", "2倍の翻数から", "两倍番数起"],
      "twice-plus-2": ["At twice the han plus 2", "2倍＋2翻から", "两倍加2番起"],
    },
  },
  countedTripleYakuman: {
    name: ["Counted triple yakuman", "数えトリプル役満", "累计三倍役满"],
    description: [
      "Counted yakuman go on to triple and beyond.",
      "数え役満をトリプル以上も認める。",
      "累计役满可到三倍及以上。",
    ],
  },
  aotenjou: {
    name: ["Aotenjou", "青天井", "青天井"],
    description: [
      "No limits: every han doubles the score.",
      "満貫などの上限をなくし、1翻ごとに倍にする。",
      "不设满贯等上限，每番都翻倍。",
    ],
    nicknames: "アオテンジョウ 不封顶",
  },
  sevenPairs: {
    name: ["Seven pairs", "七対子", "七对子"],
    description: ["The han and fu of chiitoitsu.", "七対子の翻数と符。", "七对子的番数和符数。"],
    choices: {
      "0-han-100-fu": hanFu(0, 100),
      "1-han-50-fu": hanFu(1, 50),
      "2-han-25-fu": hanFu(2, 25),
      "1-han-below-mangan": ["1 han 50 fu below mangan", "満貫未満は1翻50符", "不足满贯时1番50符"],
      "2-han-30-fu": hanFu(2, 30),
      "2-han-40-fu": hanFu(2, 40),
      "2-han-50-fu": hanFu(2, 50),
    },
  },
  pinfuTsumo: {
    name: ["Pinfu tsumo", "平和ツモ", "平和自摸"],
    description: [
      "Pinfu and menzen tsumo together.",
      "平和と門前清自摸和を合わせた翻数と符。",
      "平和加门前清自摸和的番数和符数。",
    ],
    choices: {
      "0-han-80-fu": hanFu(0, 80),
      "1-han-30-fu": hanFu(1, 30),
      "1-han-40-fu": hanFu(1, 40),
      "2-han-20-fu": hanFu(2, 20),
      "2-han-30-fu": hanFu(2, 30),
    },
    nicknames: "ピンヅモ ピンズモ ツモピンフ pinzumo",
  },
  yakumanInMangans: {
    name: ["Price of a yakuman", "役満の点数", "役满的点数"],
    description: [
      "What one yakuman is worth, counted ones too.",
      "役満1つが満貫いくつ分か。数え役満も同じ。",
      "一个役满相当于几个满贯，累计役满同样适用。",
    ],
    choices: numbers(["{value} mangan", "{value}倍満", "{value}倍满贯"]),
  },
  yakumanStacking: {
    name: ["Several yakuman", "役満の複合", "役满的复合"],
    description: [
      "How far the yakuman of one hand add up.",
      "1つの手の役満をどこまで足すか。",
      "一手牌里的多个役满最多叠加多少。",
    ],
    choices: {
      none: ["Only one counts", "複合なし", "不复合"],
      "up-to-double": ["Up to double", "ダブルまで", "最多两倍"],
      "up-to-triple": ["Up to triple", "トリプルまで", "最多三倍"],
      "two-kinds": ["Two kinds at most", "2種類まで", "最多两种"],
      unlimited: ["No limit", "制限なし", "不限"],
    },
    nicknames: "ダブル役満 ダブルヤクマン 双倍役满 多倍役满",
  },
  laterYakuman: {
    name: ["Each further yakuman", "2つ目以降の役満", "第二个起的役满"],
    description: [
      "What the second yakuman and those after it add.",
      "複合した2つ目以降の役満の点数。",
      "复合时第二个及以后的役满怎么计。",
    ],
    choices: { full: ["In full", "全額", "全额"], half: ["Half the first", "1つ目の半分", "第一个的一半"] },
  },
  yakumanPlusCounted: {
    name: ["Yakuman plus counted yakuman", "役満と数え役満の複合", "役满与累计役满复合"],
    description: [
      "Enough ordinary han add a counted yakuman to a real one.",
      "通常役が数え役満に届けば、役満に加える。",
      "普通役够累计役满时，与役满叠加。",
    ],
  },
  ambiguousWait: {
    name: ["Ambiguous waits", "複数に取れる待ち", "多种听牌形"],
    description: [
      "Which wait counts when the winning tile fits several groups.",
      "和了牌が複数の面子に当てはまるときの待ちの決め方。",
      "和牌张可放进多组牌时按哪种听牌形算。",
    ],
    choices: {
      best: ["Best score", "高点法", "取最高"],
      declared: ["As declared", "申告どおり", "由和牌者选"],
      "two-sided": ["Two-sided first", "両面優先", "两面优先"],
    },
  },
} satisfies SomeOptions;
