import type { GameLines } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const LINES: GameLines<"hong-kong", Preset> = {
  "all-chows": {
    name: ["All chows", "平糊", "平糊"],
    explanation: [
      "Four chows, with any pair and any wait.",
      "順子が4つ。雀頭も待ちも問わない。",
      "四副顺子，将牌和听法不限。",
    ],
  },
  "concealed-hand": {
    name: ["Concealed hand", "門前清", "门前清"],
    explanation: ["No meld at all, not even a concealed kong.", "副露も暗槓もない。", "没有吃、碰、杠，连暗杠也没有。"],
  },
  "dragon-pung": {
    name: ["Dragon pung", "三元牌", "三元牌"],
    explanation: ["Each pung of a dragon.", "三元牌の刻子1つごと。", "每副中、发、白的刻子。"],
  },
  "seat-wind": {
    name: ["Seat wind", "門風", "门风"],
    explanation: ["A pung of your own wind.", "自風の刻子。", "自己门风的刻子。"],
  },
  "round-wind": {
    name: ["Round wind", "圏風", "圈风"],
    explanation: ["A pung of the round's wind.", "場風の刻子。", "圈风的刻子。"],
  },
  "all-terminals-and-honours": {
    name: ["Terminals and honours", "花么（混老頭）", "花幺"],
    explanation: [
      "Only ones, nines and honours, and some of each.",
      "1・9と字牌だけで、その両方がある。",
      "全是一、九和字牌，两者都有。",
    ],
  },
  "all-pungs": {
    name: ["All pungs", "対々糊（対々和）", "对对糊"],
    explanation: ["Four pungs or kongs, and a pair.", "刻子か槓子が4つと雀頭。", "四副刻子或杠，加一对眼。"],
  },
  "half-flush": {
    name: ["Half flush", "混一色", "混一色"],
    explanation: ["One suit and honours.", "一色と字牌だけ。", "一种花色加字牌。"],
  },
  "little-three-dragons": {
    name: ["Little three dragons", "小三元", "小三元"],
    explanation: [
      "Two pungs of dragons and a pair of the third. The pungs count too.",
      "三元牌の刻子2つと、残りの雀頭。刻子の分も加算する。",
      "两副三元牌刻子，第三种做眼。刻子另计。",
    ],
  },
  "big-three-dragons": {
    name: ["Big three dragons", "大三元", "大三元"],
    explanation: [
      "Pungs of all three dragons. The pungs count too.",
      "三元牌すべての刻子。刻子の分も加算する。",
      "中、发、白三副刻子。刻子另计。",
    ],
  },
  "full-flush": {
    name: ["Full flush", "清一色", "清一色"],
    explanation: ["One suit alone.", "一色だけ。", "只有一种花色。"],
  },
  "seven-pairs": {
    name: ["Seven pairs", "七対子", "七对子"],
    explanation: [
      "Seven pairs. Four alike may be two of them.",
      "対子が7つ。同じ牌4枚は2対子になる。",
      "七个对子，四张相同的牌算两对。",
    ],
  },
  "self-draw": {
    name: ["Self-draw", "ツモ", "自摸"],
    explanation: ["Drew the winning tile.", "自分で和了牌を引いた。", "自己摸到食糊的牌。"],
  },
  "kong-flower": {
    name: ["Kong flower", "槓上自摸（嶺上開花）", "杠上自摸"],
    explanation: ["Won on a kong's replacement.", "槓の補充牌で和了した。", "杠后补到的牌食糊。"],
  },
  "last-tile-draw": {
    name: ["Last tile", "海底撈月", "海底捞月"],
    explanation: ["Won on the last tile of the wall.", "山の最後の牌で和了した。", "摸最后一张牌食糊。"],
  },
  "last-tile-claim": {
    name: ["Last discard", "河底撈魚", "河底捞鱼"],
    explanation: ["Won on the discard after the last tile.", "最後の捨て牌で和了した。", "食最后一张打出的牌。"],
  },
  "robbed-kong": {
    name: ["Robbed kong", "槍槓", "抢杠"],
    explanation: ["Won on the tile of another player's kong.", "他家が槓をする牌で和了した。", "食别家开杠的牌。"],
  },
  "no-flower": {
    name: ["No flowers", "無花", "无花"],
    explanation: ["Not one flower.", "花牌が1枚もない。", "一张花也没有。"],
  },
  "seat-flower": {
    name: ["Seat flower", "正花", "正花"],
    explanation: [
      "Each flower with your seat's number, from 1 for East. Go by the number: Hong Kong sets print 菊 as 3 and 竹 as 4.",
      "自分の席の番号（東家が1）の花牌1枚ごと。絵柄でなく番号で決まる。香港の牌は菊が3、竹が4。",
      "每张与座位号码相同的花（东家为1）。以号码为准：香港的牌多以菊为3、竹为4。",
    ],
  },
  "flower-set": {
    name: ["Set of flowers", "一台花", "一台花"],
    explanation: [
      "All four seasons, or all four plants. Your own among them counts too.",
      "四季か四君子を4枚そろえた。その中の正花も加算する。",
      "集齐春夏秋冬或梅兰菊竹。其中的正花另计。",
    ],
  },
  "seven-flowers": {
    name: ["Seven flowers", "花糊", "花糊"],
    explanation: [
      "The seventh flower wins at once, whatever the other tiles.",
      "7枚目の花牌で、手牌に関係なく和了できる。",
      "摸到第七张花即可食糊，不论手牌。",
    ],
  },
  heavenly: {
    name: ["Heavenly hand", "天糊（天和）", "天糊"],
    explanation: [
      "A limit hand: the dealer wins on the tiles dealt.",
      "例牌。親が配牌で和了した。",
      "例牌。庄家起手食糊。",
    ],
  },
  earthly: {
    name: ["Earthly hand", "地糊", "地糊"],
    explanation: [
      "A limit hand: won on the dealer's first discard.",
      "例牌。親の最初の捨て牌で和了した。",
      "例牌。食庄家打出的第一张牌。",
    ],
  },
  "thirteen-orphans": {
    name: ["Thirteen orphans", "十三么（国士無双）", "十三幺"],
    explanation: [
      "A limit hand: every terminal and honour, one of them twice.",
      "例牌。么九牌13種と、そのどれか1枚。",
      "例牌。十三种幺九牌各一张，其中一种成对。",
    ],
  },
  "big-four-winds": {
    name: ["Big four winds", "大四喜", "大四喜"],
    explanation: [
      "A limit hand: pungs of all four winds.",
      "例牌。風牌すべての刻子。",
      "例牌。东、南、西、北四副刻子。",
    ],
  },
  "four-kongs": {
    name: ["Four kongs", "十八羅漢（四槓子）", "十八罗汉"],
    explanation: ["A limit hand: four kongs of any sort.", "例牌。槓子が4つ。", "例牌。四副杠。"],
  },
  "all-honours": {
    name: ["All honours", "字一色", "字一色"],
    explanation: [
      "A limit hand: honours alone, in a winning shape.",
      "例牌。字牌だけの和了形。",
      "例牌。全是字牌，且须成牌型。",
    ],
  },
  "all-terminals": {
    name: ["All terminals", "清么九（清老頭）", "清幺九"],
    explanation: ["A limit hand: ones and nines alone.", "例牌。1と9だけ。", "例牌。全是一和九。"],
  },
  "nine-gates": {
    name: ["Nine gates", "九子連環（九蓮宝燈）", "九子连环"],
    explanation: [
      "A limit hand: 1112345678999 of one suit and one more, with no meld. On a discard it must have waited on all nine.",
      "例牌。副露なしで一色の1112345678999と1枚。ロンは9面待ちに限る。",
      "例牌。门清，同一花色的1112345678999再加一张。食别家的牌须听九面。",
    ],
  },
  "four-concealed-pungs": {
    name: ["Four concealed pungs", "坎坎糊（四暗刻）", "坎坎糊"],
    explanation: [
      "A limit hand: four pungs with no meld or kong, self-drawn or won on the pair.",
      "例牌。副露も槓もない刻子4つ。ツモか単騎に限る。",
      "例牌。四副暗刻，不能有杠，须自摸或单吊。",
    ],
  },
  "double-kong-flower": {
    name: ["Two kongs running", "槓上槓自摸", "杠上杠自摸"],
    explanation: [
      "A limit hand: won on the replacement of a second kong in a row.",
      "例牌。続けて2回槓をし、その補充牌で和了した。",
      "例牌。连开两杠，补到的牌食糊。",
    ],
  },
  "eight-flowers": {
    name: ["Eight flowers", "大花糊", "大花糊"],
    explanation: [
      "A limit hand: the eighth flower wins at once.",
      "例牌。8枚目の花牌で和了した。",
      "例牌。摸齐八张花即食糊。",
    ],
  },
  "little-four-winds": {
    name: ["Little four winds", "小四喜", "小四喜"],
    explanation: [
      "A limit hand: pungs of three winds and a pair of the fourth.",
      "例牌。風牌の刻子3つと、残りの雀頭。",
      "例牌。三副风刻，第四种风做眼。",
    ],
  },
  han: {
    name: ["Fan", "翻", "番数"],
    explanation: ["All the hand's fan, as the players counted them.", "数えた翻の合計。", "自行算出的总番数。"],
    bookkeeping: true,
  },
  cap: {
    name: ["Limit", "上限", "爆棚"],
    explanation: ["Fan past the limit are not paid for.", "上限を超えた翻は数えない。", "超过上限的番数不计。"],
    bookkeeping: true,
  },
  share: {
    name: ["One share", "基本額", "每份"],
    explanation: [
      "What the ladder gives for the fan, times the stake.",
      "翻数から表で決まる額にレートを掛けたもの。",
      "按番数查表，再乘以注码。",
    ],
    bookkeeping: true,
  },
  shares: {
    name: ["Shares paid", "支払う口数", "应付份数"],
    explanation: [
      "A discard costs four shares in all, and a self-draw two from each player.",
      "ロンは合計4口、ツモは1人2口。",
      "出铳共付四份，自摸每家两份。",
    ],
    bookkeeping: true,
  },
  liability: {
    name: ["Liability", "責任払い", "包自摸"],
    explanation: [
      "This player fed the fateful meld, and pays for the whole self-draw.",
      "決め手の副露を鳴かせた人が、ツモの全額を払う。",
      "打出关键一张的人，独付自摸的全数。",
    ],
  },
};
