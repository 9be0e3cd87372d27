import type { OptionId } from "../../api/types.js";
import { entryOf, type Glossary } from "../glossary.js";
import { pickLanguage, say, type Phrase, type Phrases } from "../page/phrases.js";

const ON: Phrase = ["On", "あり", "开"];
const OFF: Phrase = ["Off", "なし", "关"];
const NONE: Phrase = ["None", "なし", "无"];
const NEVER: Phrase = ["Never", "なし", "不采用"];
const NOT_PLAYED: Phrase = ["Not played", "なし", "不采用"];
const MANGAN: Phrase = ["Mangan", "満貫", "满贯"];
const YAKUMAN: Phrase = ["Yakuman", "役満", "役满"];
const YAKUMAN_AND_A_HALF: Phrase = ["1½ yakuman", "大役満（1.5倍）", "大役满（1.5倍）"];
const DOUBLE_YAKUMAN: Phrase = ["Double yakuman", "ダブル役満", "两倍役满"];
const ALWAYS_SINGLE: Phrase = ["Always one yakuman", "常にシングル役満", "一律单倍役满"];

const han = (count: number): Phrase => [`${count} han`, `${count}翻`, `${count}番`];
const fu = (count: number): Phrase => [`${count} fu`, `${count}符`, `${count}符`];
const hanFu = (hans: number, fus: number): Phrase => [
  `${hans} han ${fus} fu`,
  `${hans}翻${fus}符`,
  `${hans}番${fus}符`,
];
const fromHan = (count: number): Phrase => [`From ${count} han`, `${count}翻から`, `${count}番起`];
const lessOpen = (count: number): Phrase => [
  `${count} han, ${count - 1} open`,
  `${count}翻（鳴いて${count - 1}翻）`,
  `${count}番（副露${count - 1}番）`,
];
const same = (text: string): Phrase => [text, text, text];

/** The phrase for any number that an option takes. */
const numbers = (phrase: Phrase): Phrases => ({ number: phrase });

const HAN = numbers(["{value} han", "{value}翻", "{value}番"]);
const TILES = numbers(["{value} {value|tile|tiles}", "{value}枚", "{value}张"]);
const TIMES = numbers(same("×{value}"));
const YAKUMEN: Phrases = { 0: NOT_PLAYED, 1: YAKUMAN, 1.5: YAKUMAN_AND_A_HALF, 2: DOUBLE_YAKUMAN };
const STANDING: Phrases = { yaku: ["A yaku", "役", "算役"], bonus: ["Bonus only", "加算のみ", "只加番"], none: NONE };

/** The worth of a yakuman on one wait, beside its plain worth on the others. */
function onWait(id: string, [en, ja, zh]: Phrase): Phrases {
  return {
    [`${id}-double`]: [`${en}: double`, `${ja}はダブル`, `${zh}两倍`],
    [`${id}-1.5`]: [`${en}: 1½`, `${ja}は1.5倍`, `${zh}1.5倍`],
  };
}

const CHOICES: Partial<Glossary<OptionId, Phrases>> = {
  fuCounting: { counted: ["Counted", "計算する", "逐项计算"], "always-30": ["Always 30", "30符固定", "固定30符"] },
  doubleWindPairFu: numbers(["{value} fu", "{value}符", "{value}符"]),
  concealedTerminalKong: { "32-fu": fu(32), "1-han": han(1) },
  replacementTsumoFu: {
    always: ["Always", "常に付く", "都计"],
    "not-direct-kong": ["Not after an open kong", "大明槓以外", "大明杠不计"],
    never: ["Never", "付かない", "不计"],
  },
  openRonWithoutFu: {
    "20-fu": fu(20),
    "30-fu": fu(30),
    "30-fu-at-1-han": ["30 fu at 1 han, else 20", "1翻のみ30符", "仅1番时30符"],
  },
  roundUpMangan: {
    never: NEVER,
    always: ["Always", "あり", "采用"],
    "tsumo-only": ["Tsumo only", "ツモのみ", "仅自摸"],
  },
  sanbaiman: { "11-han": fromHan(11), "10-han": fromHan(10), none: NONE },
  countedYakuman: {
    "12-han": fromHan(12),
    "13-han": fromHan(13),
    "14-han": fromHan(14),
    "15-han": fromHan(15),
    none: NONE,
  },
  countedDoubleYakuman: {
    none: NONE,
    twice: ["At twice the han", "2倍の翻数から", "两倍番数起"],
    "twice-plus-2": ["At twice the han plus 2", "2倍＋2翻から", "两倍加2番起"],
  },
  sevenPairs: {
    "0-han-100-fu": hanFu(0, 100),
    "1-han-50-fu": hanFu(1, 50),
    "2-han-25-fu": hanFu(2, 25),
    "1-han-below-mangan": ["1 han 50 fu below mangan", "満貫未満は1翻50符", "不足满贯时1番50符"],
    "2-han-30-fu": hanFu(2, 30),
    "2-han-40-fu": hanFu(2, 40),
    "2-han-50-fu": hanFu(2, 50),
  },
  pinfuTsumo: {
    "0-han-80-fu": hanFu(0, 80),
    "1-han-30-fu": hanFu(1, 30),
    "1-han-40-fu": hanFu(1, 40),
    "2-han-20-fu": hanFu(2, 20),
    "2-han-30-fu": hanFu(2, 30),
  },
  paymentRounding: {
    exact: ["Exact", "なし", "不进位"],
    hundred: ["Up to 100", "100点単位", "进到百位"],
    thousand: ["Up to 1,000", "1000点単位", "进到千位"],
  },
  yakumanInMangans: numbers(["{value} mangan", "{value}倍満", "{value}倍满贯"]),
  yakumanStacking: {
    none: ["Only one counts", "複合なし", "不复合"],
    "up-to-double": ["Up to double", "ダブルまで", "最多两倍"],
    "up-to-triple": ["Up to triple", "トリプルまで", "最多三倍"],
    "two-kinds": ["Two kinds at most", "2種類まで", "最多两种"],
    unlimited: ["No limit", "制限なし", "不限"],
  },
  laterYakuman: { full: ["In full", "全額", "全额"], half: ["Half the first", "1つ目の半分", "第一个的一半"] },
  ambiguousWait: {
    best: ["Best score", "高点法", "取最高"],
    declared: ["As declared", "申告どおり", "由和牌者选"],
    "two-sided": ["Two-sided first", "両面優先", "两面优先"],
  },
  openPinfu: STANDING,
  openTanyao: STANDING,
  iipeikouNeeds: {
    "closed-hand": ["A closed hand", "門前限定", "限门前清"],
    "concealed-runs": ["Two uncalled runs", "2順子を鳴いていない", "两组顺子未鸣"],
  },
  haitei: STANDING,
  houtei: STANDING,
  rinshanKaihou: STANDING,
  chankan: STANDING,
  sanankou: { "2-han": han(2), "3-han-open-2": lessOpen(3) },
  honroutou: { "2-han": han(2), "3-han": han(3), "4-han-open-3": lessOpen(4) },
  sanshokuDoukouHan: HAN,
  shousangenHan: HAN,
  sankantsu: { "2-han": han(2), "3-han": han(3), yakuman: YAKUMAN },
  honitsu: { "3-han-open-2": lessOpen(3), "2-han": han(2) },
  ryanpeikou: {
    "3-han": han(3),
    "2-han": han(2),
    "4-han": han(4),
    "3-han-less-calls": ["3 han, less 1 a chii", "3翻（チー1回で1翻減）", "3番（每吃一次减1番）"],
    none: NOT_PLAYED,
  },
  chinitsu: { "6-han-open-5": lessOpen(6), "5-han": han(5) },
  ryuuiisouWithoutGreen: { ...YAKUMEN, 0: ["Does not count", "認めない", "不计"] },
  heavenlyHand: YAKUMEN,
  heavenlyHandWait: {
    special: ["Always the special wait", "常に単騎・13面・9面", "一律算单骑、13面、9面"],
    ordinary: ["Never the special wait", "常に通常の待ち", "一律算普通听牌"],
    "as-given": ["By the winning tile", "和了牌による", "按和牌张"],
  },
  closedDaisangen: YAKUMEN,
  suukantsu: YAKUMEN,
  suukantsuTiming: {
    "on-kong": ["On the fourth kong", "4つ目の槓の時点", "第四杠成立时"],
    "after-discard": ["Once the next discard passes", "次の打牌が通った時点", "杠后打牌通过时"],
    "with-pair": ["With a pair, as usual", "雀頭の完成時", "雀头完成时"],
    "on-replacement": ["Only on its replacement", "嶺上牌での和了のみ", "仅限岭上牌成和"],
  },
  suuankou: {
    ...onWait("single-wait", ["Single wait", "単騎", "单骑"]),
    "single-wait-tsumo-double": ["Single wait by tsumo: double", "単騎のツモはダブル", "单骑自摸两倍"],
    "single-wait-ron-double": ["Single wait by ron: double", "単騎のロンはダブル", "单骑荣和两倍"],
    plain: ALWAYS_SINGLE,
  },
  kokushi: {
    ...onWait("13-wait", ["13-sided wait", "13面待ち", "13面听"]),
    ...onWait("13-wait-no-furiten", ["13-sided, not furiten", "フリテンなしの13面", "不振听的13面听"]),
    plain: ALWAYS_SINGLE,
  },
  kokushiRobsConcealedKong: {
    never: ["Never", "不可", "不可以"],
    allowed: ["Allowed", "可", "可以"],
    double: DOUBLE_YAKUMAN,
  },
  chuuren: {
    ...onWait("9-wait", ["9-sided wait", "9面待ち", "9面听"]),
    ...onWait("9-wait-no-furiten", ["9-sided, not furiten", "フリテンなしの9面", "不振听的9面听"]),
    "9-wait-triple": ["9-sided wait: triple", "9面待ちはトリプル", "9面听三倍"],
    "9-wait-tenfold": ["9-sided wait: tenfold", "9面待ちは10倍", "9面听十倍"],
    "9-wait-only": ["Only with a 9-sided wait", "9面待ちのみ役満", "仅9面听算役满"],
    "characters-double": ["In characters: double", "萬子はダブル", "万子两倍"],
    plain: ALWAYS_SINGLE,
    "always-1.5": ["Always 1½ yakuman", "常に1.5倍", "一律1.5倍"],
  },
  chuurenSuits: { characters: ["Characters only", "萬子のみ", "仅万子"], any: ["Any suit", "どの色でも", "任意花色"] },
  daisuushii: {
    double: DOUBLE_YAKUMAN,
    "one-and-a-half": YAKUMAN_AND_A_HALF,
    "five-mangan": ["5 mangan", "5倍満", "5倍满贯"],
    plain: YAKUMAN,
  },

  redFives: { ...TILES, 0: NONE },
  kanDora: {
    none: NONE,
    "at-once": ["At once", "即めくり", "立即翻开"],
    "open-after-discard": ["Open kongs after the discard", "明槓は後めくり", "明杠打牌后翻"],
  },
  multipleRon: {
    "head-bump": ["Head bump", "頭ハネ", "头跳"],
    double: ["Up to two", "ダブロンまで", "最多两家"],
    all: ["All", "トリロンあり", "三家皆可"],
  },
  multipleRonBonus: {
    first: ["First winner", "上家取り", "归最近者"],
    each: ["Each winner", "和了者それぞれ", "各家都得"],
  },
  swapCalling: {
    forbidden: ["Forbidden", "禁止", "禁止"],
    "other-end": ["Other end only", "スジのみ可", "仅可筋食替"],
    allowed: ["Allowed", "あり", "允许"],
  },
  liability: {
    none: NONE,
    "dragons-winds": ["Daisangen, daisuushii", "大三元・大四喜", "大三元、大四喜"],
    "dragons-winds-kongs": ["Those and suukantsu", "大三元・大四喜・四槓子", "大三元、大四喜、四杠子"],
  },
  liabilityCovers: {
    "whole-hand": ["The whole hand", "和了点すべて", "整手牌"],
    pattern: ["That yakuman", "その役満のみ", "仅该役满"],
  },
  liabilityRepeats: {
    liable: ["The liable player", "包の人", "包牌者"],
    discarder: ["The discarder", "放銃者", "放铳者"],
  },
  ownFourWait: {
    concealed: ["Concealed tiles only", "純手牌のみ", "只算手牌"],
    "with-melds": ["Melds too", "副露も含む", "副露也算"],
  },
  minimumHan: HAN,
  twoHanFromRepeats: { 0: NEVER },
  renhou: { none: NONE, mangan: MANGAN, yakuman: YAKUMAN },
  openRiichi: {
    none: NOT_PLAYED,
    "2-han": han(2),
    "yakuman-deal-in": ["2 han; dealing in is a yakuman", "2翻（放銃は役満払い）", "2番（放铳算役满）"],
  },
  kongAfterRiichi: {
    "same-waits": ["If the waits stay", "待ちが変わらなければ可", "听牌不变即可"],
    "same-sets": ["If the sets stay", "面子構成が変わらなければ可", "牌型不变才可"],
    never: ["Never", "不可", "不可以"],
  },
  chombo: { mangan: ["Pay a mangan", "満貫払い", "赔满贯"], penalty: ["Penalty points", "減点", "扣分"] },
  length: { east: ["East only", "東風戦", "东风战"], south: ["East and South", "半荘戦", "半庄战"] },
  uma: {
    "20-10": same("+20 +10 −10 −20"),
    "15-5": same("+15 +5 −5 −15"),
    "30-10": same("+30 +10 −10 −30"),
    floating: ["Floating", "浮きウマ", "浮动马"],
    none: NONE,
  },
  dealerRepeats: { ready: ["Ready or winning", "聴牌連荘", "听牌连庄"], win: ["Winning", "和了連荘", "和牌连庄"] },
  ties: { "seat-order": ["Seat order", "起家優先", "按座次"], shared: ["Shared", "同順位", "平分"] },
  leftoverDeposits: {
    "first-place": ["To first place", "トップ取り", "归第一名"],
    lost: ["Lost", "誰も取らない", "作废"],
  },

  replacementTiles: TILES,
  karasu: {
    unused: ["No gari used", "抜かなければ成立", "没拔过即可"],
    "never-held": ["No gari ever held", "捨てても不成立", "打出过也不行"],
  },
  extendedKong: { flat: same("8, 8, 8"), "per-tile": same("8, 12, 16"), doubling: same("8, 16, 32") },
  dragonPrizes: {
    natural: ["Without stand-ins", "現物のみ", "不含替代"],
    any: ["With stand-ins too", "代用も可", "替代也算"],
  },
  feverSevens: {
    certain: ["The same waits", "待ちが変わらない", "听牌不变"],
    possible: ["Still ready", "聴牌なら可", "仍听牌即可"],
  },
  tiles: TILES,
  gariInHand: { yakuman: ["Only for a yakuman", "役満のみ", "仅限役满"], any: ["In any hand", "制限なし", "不限"] },
  manzuDora: {
    next: ["Name a dora", "次の牌がドラ", "指示宝牌"],
    double: ["Score the gari again", "ガリをもう一度加算", "拔牌再算一次"],
  },

  goldHolder: {
    free: ["No limit", "制限なし", "不限"],
    "two-self-draw": ["Two golds: self-draw only", "金2枚はツモのみ", "双金不平胡"],
    "self-draw-only": ["Any gold: self-draw only", "金があればツモのみ", "有金不平胡"],
    "two-must-swim": ["Two golds: must swim", "金2枚は游金のみ", "双金必游"],
    "must-swim": ["Any gold: must swim", "金があれば游金のみ", "有金必游"],
  },
  goldDiscardRound: {
    "others-may-win": ["Others may win", "他家はロン可", "别家可平胡"],
    locked: ["Self-draw only", "全員ツモのみ", "都只能自摸"],
  },
  repeatBase: { doubling: ["Doubles", "倍々", "翻倍"], additive: ["Adds a unit", "加算", "累加"] },
  addedKong: {
    "as-open-kong": ["As an open kong", "明槓と同じ", "同明杠"],
    "as-concealed-pung": ["As a concealed pung", "暗刻と同じ", "同暗刻"],
  },
  openPung: {
    plain: ["Honours only", "字牌のみ", "只算字牌"],
    "as-concealed": ["As if concealed", "暗刻と同じ", "同暗刻"],
  },
  flowerSet: numbers(["{value} water", "{value}水", "{value}水"]),
  threeGoldsOpening: TIMES,
  swimLadder: { "3-6-9": same("×3, 6, 9"), "4-8-12": same("×4, 8, 12"), "4-8-16": same("×4, 8, 16") },
  discardPayer: { all: ["All three", "3人とも", "三家都付"], discarder: ["The discarder", "放銃者のみ", "点炮者付"] },
  flushes: {
    off: NOT_PLAYED,
    on: ["Half and full", "混一色と清一色", "混一色和清一色"],
    single: ["All count as full", "すべて清一色", "都算清一色"],
  },
  scoring: { additive: ["Add a bonus", "加点", "加分"], multiplier: ["Multiply", "倍率", "乘倍数"] },
  drawDealer: {
    passes: ["Passes", "親流れ", "下庄"],
    stays: ["Stays", "親続行", "留庄"],
    "stays-and-counts": ["Stays, as a repeat", "連荘に数える", "留庄并计连庄"],
  },

  bigHands: { add: same("10, 20, 30, 40"), double: same("10, 20, 40, 80") },
  bigWinFactor: TIMES,
  missingSuit: {
    characters: ["Characters", "萬子", "万子"],
    circles: ["Circles", "筒子", "筒子"],
    bamboo: ["Bamboo", "索子", "条子"],
  },
};

/** The name of one value of an option. */
export function choiceName(id: OptionId, value: boolean | number | string, lang: string): string {
  const language = pickLanguage(lang);
  if (typeof value === "boolean") return say(value ? ON : OFF, language);
  const choices = entryOf(CHOICES, id) ?? {};
  const phrase = entryOf(choices, String(value)) ?? (typeof value === "number" ? choices.number : undefined);
  return say(phrase ?? same("{value}"), language, { value });
}
