import type { GameLines } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const LINES: GameLines<"taiwan", Preset> = {
  closed: {
    name: ["Closed hand", "門清", "门清"],
    explanation: [
      "No call. A concealed kong is allowed.",
      "鳴いていない。暗槓はしてもよい。",
      "没有吃、碰、明杠，暗杠不算。",
    ],
  },
  "self-draw": {
    name: ["Self-draw", "ツモ", "自摸"],
    explanation: ["Drew the winning tile.", "自分で和了牌を引いた。", "自己摸到胡的牌。"],
  },
  "closed-self-draw": {
    name: ["Closed self-draw", "不求人", "不求人"],
    explanation: [
      "A closed hand that is self-drawn, on top of both.",
      "門清でツモ和了した。門清とツモに加算する。",
      "门清自摸，在两者之外再加，即门清一摸三。",
    ],
  },
  "single-wait": {
    name: ["Single wait", "独聴", "独听"],
    explanation: [
      "One kind alone could win: as the pair, or in a closed or edge wait.",
      "待ちが1種だけの単騎・嵌張・辺張。",
      "只听一种牌：单吊、中洞或边张。",
    ],
  },
  "half-claimed": {
    name: ["Half claimed", "半求人", "半求人"],
    explanation: ["Five calls, and self-drawn.", "5副露して、ツモ和了した。", "吃碰五副，单吊自摸。"],
  },
  "all-claimed": {
    name: ["All claimed", "全求人", "全求人"],
    explanation: ["Five calls, and won on a discard.", "5副露して、捨て牌で和了した。", "吃碰五副，单吊胡别家的牌。"],
  },
  "kong-flower": {
    name: ["Kong flower", "槓上開花", "杠上开花"],
    explanation: [
      "Won on the replacement for a kong or a flower.",
      "槓か花牌の補充牌で和了した。",
      "杠后或补花时摸到的牌胡牌。",
    ],
  },
  "robbed-kong": {
    name: ["Robbed kong", "槍槓", "抢杠"],
    explanation: ["Won on a tile that is being added to a pung.", "加槓の牌で和了した。", "胡别家加杠的牌。"],
  },
  "last-tile": {
    name: ["Last tile", "海底撈月", "海底捞月"],
    explanation: ["Self-drawn on the last tile that can be drawn.", "最後のツモ牌で和了した。", "摸最后一张牌自摸。"],
  },
  "last-discard": {
    name: ["Last discard", "河底撈魚", "河底捞鱼"],
    explanation: ["Won on the discard after the last tile.", "最後の捨て牌で和了した。", "胡最后一张打出的牌。"],
  },
  human: {
    name: ["Human hand", "人胡（人和）", "人胡"],
    explanation: [
      "Won on a discard before your first draw, with no call or kong by anyone.",
      "誰も鳴かないうちに、最初のツモの前にロンした。",
      "无人吃碰杠，自己第一次摸牌之前胡别家的牌。",
    ],
  },
  earthly: {
    name: ["Earthly hand", "地胡（地和）", "地胡"],
    explanation: [
      "A non-dealer wins on their first draw, with no call or kong by anyone.",
      "誰も鳴かないうちに、子が最初のツモで和了した。",
      "无人吃碰杠，闲家第一次摸牌即自摸。",
    ],
  },
  heavenly: {
    name: ["Heavenly hand", "天胡（天和）", "天胡"],
    explanation: [
      "The dealer wins before the first discard, with no kong.",
      "親が槓をせず、最初の打牌の前に和了した。",
      "庄家未开杠，出第一张牌之前胡牌。",
    ],
  },
  "declared-ready": {
    name: ["Declared ready", "聴牌宣言", "听牌"],
    explanation: [
      "Declared ready, and kept the hand unchanged.",
      "聴牌を宣言し、手を変えずに和了した。",
      "宣告听牌，之后不再换牌。",
    ],
  },
  "early-ready": {
    name: ["Early ready", "地聴（咪幾）", "地听（咪几）"],
    explanation: [
      "Declared ready within the hand's first eight discards, with no call or kong by anyone.",
      "誰も鳴かないうちに、場の8枚目の捨て牌までに聴牌を宣言した。",
      "无人吃碰杠，海里八张牌以内宣告听牌。",
    ],
  },
  "heavenly-ready": {
    name: ["Heavenly ready", "天聴", "天听"],
    explanation: [
      "The dealer declared ready with the first discard.",
      "親が最初の打牌で聴牌を宣言した。",
      "庄家出第一张牌即宣告听牌。",
    ],
  },
  "all-chows": {
    name: ["All chows", "平胡", "平胡"],
    explanation: [
      "Five runs, won on a discard from a two-sided wait. Most tables also allow no flower and no honour.",
      "順子5つで、両面待ちをロンした。多くのルールでは花牌も字牌も不可。",
      "五副顺子，两面听，胡别家的牌。多数打法还要求无花无字。",
    ],
  },
  "three-concealed-pungs": {
    name: ["Three concealed pungs", "三暗刻", "三暗刻"],
    explanation: [
      "Three pungs or kongs that took no tile of another player's.",
      "暗刻か暗槓が3つ。",
      "三副暗刻或暗杠。",
    ],
  },
  "four-concealed-pungs": {
    name: ["Four concealed pungs", "四暗刻", "四暗刻"],
    explanation: [
      "Four pungs or kongs that took no tile of another player's.",
      "暗刻か暗槓が4つ。",
      "四副暗刻或暗杠。",
    ],
  },
  "five-concealed-pungs": {
    name: ["Five concealed pungs", "五暗刻", "五暗刻"],
    explanation: [
      "Five pungs or kongs that took no tile of another player's.",
      "暗刻か暗槓が5つ。",
      "五副暗刻或暗杠。",
    ],
  },
  "all-pungs": {
    name: ["All pungs", "碰碰胡（対々和）", "碰碰胡"],
    explanation: ["Five pungs or kongs, and a pair.", "刻子か槓子が5つと雀頭。", "五副刻子或杠，加一对眼。"],
  },
  "half-flush": {
    name: ["Half flush", "混一色", "混一色"],
    explanation: ["One suit and honours.", "一色と字牌だけ。", "一种花色加字牌。"],
  },
  "full-flush": {
    name: ["Full flush", "清一色", "清一色"],
    explanation: ["One suit alone.", "一色だけ。", "只有一种花色。"],
  },
  "all-honours": {
    name: ["All honours", "字一色", "字一色"],
    explanation: ["Honours alone, in a winning shape.", "字牌だけの和了形。", "全是字牌，且须成胡牌型。"],
  },
  "eight-pairs": {
    name: ["Eight pairs", "嚦咕嚦咕（八対半）", "呖咕呖咕"],
    explanation: [
      "Seven pairs and a triplet, with no meld.",
      "副露なしで、対子7つと刻子1つ。",
      "门清，七个对子加一副刻子。",
    ],
  },
  "direct-kong": {
    name: ["Open kong", "明槓", "明杠"],
    explanation: ["Each kong made on a discard.", "捨て牌を鳴いた槓1つごと。", "每副杠别家打出的牌。"],
  },
  "added-kong": {
    name: ["Added kong", "加槓", "加杠"],
    explanation: ["Each fourth tile added to a pung.", "ポンに4枚目を加えた槓1つごと。", "每副碰后补上第四张的杠。"],
  },
  "concealed-kong": {
    name: ["Concealed kong", "暗槓", "暗杠"],
    explanation: ["Each kong of four tiles that you drew.", "暗槓1つごと。", "每副暗杠。"],
  },
  "seat-wind": {
    name: ["Seat wind", "門風", "门风"],
    explanation: [
      "A pung of your own wind, which is counted from the door.",
      "自風の刻子。自風は開門の位置から数える。",
      "自己门风的刻子，门风从开门处算起。",
    ],
  },
  "round-wind": {
    name: ["Round wind", "圏風", "圈风"],
    explanation: ["A pung of the round's wind.", "場風の刻子。", "圈风的刻子。"],
  },
  wind: {
    name: ["Wind pung", "風牌", "见字"],
    explanation: ["Each pung of any wind.", "風牌の刻子1つごと。", "每副风牌的刻子。"],
  },
  dragon: {
    name: ["Dragon pung", "三元牌", "三元牌"],
    explanation: ["Each pung of a dragon.", "三元牌の刻子1つごと。", "每副中、发、白的刻子。"],
  },
  "little-dragons": {
    name: ["Little three dragons", "小三元", "小三元"],
    explanation: [
      "Pungs of two dragons, and a pair of the third.",
      "三元牌の刻子2つと、残りの雀頭。",
      "两副三元牌刻子，第三种做眼。",
    ],
  },
  "big-dragons": {
    name: ["Big three dragons", "大三元", "大三元"],
    explanation: ["Pungs of all three dragons.", "三元牌すべての刻子。", "中、发、白三副刻子。"],
  },
  "little-winds": {
    name: ["Little four winds", "小四喜", "小四喜"],
    explanation: [
      "Pungs of three winds, and a pair of the fourth.",
      "風牌の刻子3つと、残りの雀頭。",
      "三副风刻，第四种风做眼。",
    ],
  },
  "big-winds": {
    name: ["Big four winds", "大四喜", "大四喜"],
    explanation: ["Pungs of all four winds.", "風牌すべての刻子。", "东、南、西、北四副刻子。"],
  },
  flower: {
    name: ["Flower", "花牌", "花牌"],
    explanation: [
      "Each flower of your own wind's number, or at some tables any flower.",
      "自風の番号の花牌1枚ごと。すべての花牌を数えるルールもある。",
      "每张与门风同号的花；见花的打法则每张都算。",
    ],
  },
  "flower-set": {
    name: ["Set of flowers", "花槓", "花杠"],
    explanation: [
      "All four seasons or all four plants, in place of your own among them.",
      "四季か四君子を4枚そろえた。その中の正花は数えない。",
      "集齐春夏秋冬或梅兰竹菊，其中的正花不另计。",
    ],
  },
  "no-honours-no-flowers": {
    name: ["No honours, no flowers", "無字無花", "无字无花"],
    explanation: ["Not one honour, and not one flower.", "字牌も花牌もない。", "没有字牌，也没有花。"],
  },
  "eight-flowers": {
    name: ["Eight flowers", "八仙過海", "八仙过海"],
    explanation: [
      "All eight flowers win as a self-draw, whatever the other tiles.",
      "花牌8枚で、手牌に関係なくツモ和了になる。",
      "摸齐八张花，不论手牌即算自摸。",
    ],
  },
  "robbed-flower": {
    name: ["Robbing the eighth", "七搶一", "七抢一"],
    explanation: [
      "With seven flowers, took the eighth. Its owner pays alone.",
      "花牌7枚の人が8枚目を奪った。その持ち主だけが払う。",
      "有七张花时抢别家的第八张，由那一家独付。",
    ],
  },
  tai: {
    name: ["Tai", "台", "台数"],
    explanation: [
      "All the hand's tai, as the players counted them, without the dealer's.",
      "親の分を除いた、数えた台数の合計。",
      "自行算出的台数，不含庄家台。",
    ],
    bookkeeping: true,
  },
  dealer: {
    name: ["Dealer", "親", "庄家"],
    explanation: ["The winner or this payer is the dealer.", "和了者か支払う人が親。", "胡牌者或付款者是庄家。"],
  },
  repeats: {
    name: ["Dealer repeats", "連荘", "连庄拉庄"],
    explanation: [
      "Two tai for each repeat, where the dealer wins or pays.",
      "親が受け取るときも払うときも、連荘1回につき2台。",
      "庄家胡牌或付款时，每连一次加两台。",
    ],
  },
  "per-tai": {
    name: ["Per tai", "1台の額", "每台"],
    explanation: ["What each tai is worth.", "1台あたりの額。", "每一台的金额。"],
    bookkeeping: true,
  },
  base: {
    name: ["Base", "底", "底"],
    explanation: ["What every win pays, even one with no tai.", "0台の和了でも払う額。", "每次胡牌都付，屁胡也一样。"],
    bookkeeping: true,
  },
};
