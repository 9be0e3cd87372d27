import type { GameLines } from "../shared/types.js";
import type { Preset } from "./presets.js";

export const LINES: GameLines<"mcr", Preset> = {
  "big-four-winds": {
    name: ["Big four winds", "大四喜", "大四喜"],
    explanation: ["Pungs of all four winds.", "風牌すべての刻子。", "东、南、西、北四副刻子。"],
  },
  "big-three-dragons": {
    name: ["Big three dragons", "大三元", "大三元"],
    explanation: ["Pungs of all three dragons.", "三元牌すべての刻子。", "中、发、白三副刻子。"],
  },
  "all-green": {
    name: ["All green", "緑一色", "绿一色"],
    explanation: [
      "Only the 2, 3, 4, 6 and 8 of bamboo, and Green.",
      "索子の2・3・4・6・8と發だけ。",
      "只有二、三、四、六、八条和发。",
    ],
  },
  "nine-gates": {
    name: ["Nine gates", "九蓮宝燈", "九莲宝灯"],
    explanation: [
      "Waiting on 1112345678999 of one suit, with no meld.",
      "副露なしで、一色の1112345678999から和了した。",
      "门清，同一花色的1112345678999听牌。",
    ],
  },
  "four-kongs": {
    name: ["Four kongs", "四槓", "四杠"],
    explanation: ["Four kongs of any sort.", "槓子が4つ。", "四副杠，明暗不限。"],
  },
  "seven-shifted-pairs": {
    name: ["Seven shifted pairs", "連七対", "连七对"],
    explanation: [
      "Seven pairs in a row, in one suit.",
      "一色で、数が連続する7対子。",
      "同一花色、序数相连的七个对子。",
    ],
  },
  "thirteen-orphans": {
    name: ["Thirteen orphans", "十三么", "十三幺"],
    explanation: [
      "Every terminal and honour, one of them twice.",
      "么九牌13種と、そのどれか1枚。",
      "十三种幺九牌各一张，其中一种成对。",
    ],
  },
  "all-terminals": {
    name: ["All terminals", "清么九", "清幺九"],
    explanation: ["Ones and nines alone.", "1と9だけ。", "全是序数牌的一和九。"],
  },
  "little-four-winds": {
    name: ["Little four winds", "小四喜", "小四喜"],
    explanation: [
      "Pungs of three winds, and a pair of the fourth.",
      "風牌の刻子3つと、残りの雀頭。",
      "三副风刻，第四种风做将。",
    ],
  },
  "little-three-dragons": {
    name: ["Little three dragons", "小三元", "小三元"],
    explanation: [
      "Pungs of two dragons, and a pair of the third.",
      "三元牌の刻子2つと、残りの雀頭。",
      "两副箭刻，第三种箭牌做将。",
    ],
  },
  "all-honours": {
    name: ["All honours", "字一色", "字一色"],
    explanation: ["Honours alone, in a winning shape.", "字牌だけの和了形。", "全是字牌，且须成和牌型。"],
  },
  "four-concealed-pungs": {
    name: ["Four concealed pungs", "四暗刻", "四暗刻"],
    explanation: [
      "Four pungs or kongs that took no tile of another player's.",
      "暗刻か暗槓が4つ。",
      "四副暗刻或暗杠。",
    ],
  },
  "pure-terminal-chows": {
    name: ["Pure terminal chows", "一色双竜会", "一色双龙会"],
    explanation: [
      "123 twice, 789 twice and a pair of 5, in one suit.",
      "一色で123と789が2つずつ、雀頭が5。",
      "同一花色的两副老少副，五做将。",
    ],
  },
  "quadruple-chow": {
    name: ["Quadruple chow", "一色四同順", "一色四同顺"],
    explanation: ["The same chow four times.", "同じ順子が4つ。", "四副完全相同的顺子。"],
  },
  "four-pure-shifted-pungs": {
    name: ["Four pure shifted pungs", "一色四節高", "一色四节高"],
    explanation: [
      "Pungs of four ranks in a row, in one suit.",
      "一色で、数が連続する刻子4つ。",
      "同一花色、序数依次递增一位的四副刻子。",
    ],
  },
  "four-pure-shifted-chows": {
    name: ["Four pure shifted chows", "一色四歩高", "一色四步高"],
    explanation: [
      "Four chows in one suit, each 1 higher, or each 2 higher.",
      "一色で、1つずつか2つずつずれた順子4つ。",
      "同一花色、依次递增一位或两位的四副顺子。",
    ],
  },
  "three-kongs": {
    name: ["Three kongs", "三槓", "三杠"],
    explanation: ["Three kongs of any sort.", "槓子が3つ。", "三副杠，明暗不限。"],
  },
  "all-terminals-and-honours": {
    name: ["All terminals and honours", "混么九", "混幺九"],
    explanation: [
      "Only ones, nines and honours, and some of each.",
      "1・9と字牌だけで、その両方がある。",
      "全是一、九和字牌，两者都有。",
    ],
  },
  "seven-pairs": {
    name: ["Seven pairs", "七対", "七对"],
    explanation: [
      "Seven pairs. Four alike may be two of them.",
      "対子が7つ。同じ牌4枚は2対子になる。",
      "七个对子，四张相同的牌算两对。",
    ],
  },
  "greater-honours-and-knitted": {
    name: ["Greater honours and knitted tiles", "七星不靠", "七星不靠"],
    explanation: [
      "All seven honours, and seven different knitted tiles.",
      "字牌7種と、色ごとに147・258・369の筋の牌7種。",
      "七种字牌，加上三种花色分属147、258、369的七张牌。",
    ],
  },
  "all-even-pungs": {
    name: ["All even pungs", "全双刻", "全双刻"],
    explanation: [
      "Four pungs and a pair, all of 2, 4, 6 or 8.",
      "2・4・6・8だけの刻子4つと雀頭。",
      "由二、四、六、八组成的刻子和将。",
    ],
  },
  "full-flush": {
    name: ["Full flush", "清一色", "清一色"],
    explanation: ["One suit alone.", "一色だけ。", "只有一种花色的序数牌。"],
  },
  "pure-triple-chow": {
    name: ["Pure triple chow", "一色三同順", "一色三同顺"],
    explanation: ["The same chow three times.", "同じ順子が3つ。", "三副完全相同的顺子。"],
  },
  "pure-shifted-pungs": {
    name: ["Pure shifted pungs", "一色三節高", "一色三节高"],
    explanation: [
      "Pungs of three ranks in a row, in one suit.",
      "一色で、数が連続する刻子3つ。",
      "同一花色、序数依次递增一位的三副刻子。",
    ],
  },
  "upper-tiles": {
    name: ["Upper tiles", "全大", "全大"],
    explanation: ["Only 7, 8 and 9.", "7・8・9だけ。", "全是七、八、九。"],
  },
  "middle-tiles": {
    name: ["Middle tiles", "全中", "全中"],
    explanation: ["Only 4, 5 and 6.", "4・5・6だけ。", "全是四、五、六。"],
  },
  "lower-tiles": {
    name: ["Lower tiles", "全小", "全小"],
    explanation: ["Only 1, 2 and 3.", "1・2・3だけ。", "全是一、二、三。"],
  },
  "pure-straight": {
    name: ["Pure straight", "清竜（一気通貫）", "清龙"],
    explanation: ["123, 456 and 789 of one suit.", "一色の123・456・789。", "同一花色的123、456、789。"],
  },
  "three-suited-terminal-chows": {
    name: ["Three-suited terminal chows", "三色双竜会", "三色双龙会"],
    explanation: [
      "123 and 789 in two suits, and a pair of 5 in the third.",
      "2色の123と789に、残りの色の5が雀頭。",
      "两种花色的老少副，第三种花色的五做将。",
    ],
  },
  "pure-shifted-chows": {
    name: ["Pure shifted chows", "一色三歩高", "一色三步高"],
    explanation: [
      "Three chows in one suit, each 1 higher, or each 2 higher.",
      "一色で、1つずつか2つずつずれた順子3つ。",
      "同一花色、依次递增一位或两位的三副顺子。",
    ],
  },
  "all-fives": {
    name: ["All fives", "全帯五", "全带五"],
    explanation: ["A 5 in every set and in the pair.", "すべての面子と雀頭に5がある。", "每副牌和将都带五。"],
  },
  "triple-pung": {
    name: ["Triple pung", "三同刻", "三同刻"],
    explanation: ["Pungs of one rank in all three suits.", "3色で同じ数の刻子。", "三种花色序数相同的刻子。"],
  },
  "three-concealed-pungs": {
    name: ["Three concealed pungs", "三暗刻", "三暗刻"],
    explanation: [
      "Three pungs or kongs that took no tile of another player's.",
      "暗刻か暗槓が3つ。",
      "三副暗刻或暗杠。",
    ],
  },
  "lesser-honours-and-knitted": {
    name: ["Lesser honours and knitted tiles", "全不靠", "全不靠"],
    explanation: [
      "Fourteen different tiles out of the honours and the nine knitted tiles.",
      "字牌と、色ごとに147・258・369の筋の牌から、異なる14種。",
      "字牌和三种花色分属147、258、369的牌中，十四张各不相同。",
    ],
  },
  "knitted-straight": {
    name: ["Knitted straight", "組合竜", "组合龙"],
    explanation: [
      "147 of one suit, 258 of a second and 369 of the third, which stand for three sets.",
      "3色の147・258・369。3面子として扱う。",
      "三种花色的147、258、369，当作三副牌。",
    ],
  },
  "upper-four": {
    name: ["Upper four", "大于五", "大于五"],
    explanation: ["Only 6 to 9.", "6から9だけ。", "全是六至九。"],
  },
  "lower-four": {
    name: ["Lower four", "小于五", "小于五"],
    explanation: ["Only 1 to 4.", "1から4だけ。", "全是一至四。"],
  },
  "big-three-winds": {
    name: ["Big three winds", "三風刻", "三风刻"],
    explanation: ["Pungs of three winds.", "風牌の刻子が3つ。", "三副风刻。"],
  },
  "mixed-straight": {
    name: ["Mixed straight", "花竜", "花龙"],
    explanation: ["123, 456 and 789, one in each suit.", "3色で123・456・789。", "三种花色的123、456、789。"],
  },
  "reversible-tiles": {
    name: ["Reversible tiles", "推不倒", "推不倒"],
    explanation: [
      "Only tiles that look the same upside down: 1234589 of circles, 245689 of bamboo, and White.",
      "上下対称の牌だけ。筒子の1234589、索子の245689、白。",
      "全是没有上下之分的牌：1234589筒、245689条和白板。",
    ],
  },
  "mixed-triple-chow": {
    name: ["Mixed triple chow", "三色三同順", "三色三同顺"],
    explanation: ["Chows of the same ranks in all three suits.", "3色で同じ数の順子。", "三种花色序数相同的顺子。"],
  },
  "mixed-shifted-pungs": {
    name: ["Mixed shifted pungs", "三色三節高", "三色三节高"],
    explanation: [
      "Pungs of three ranks in a row, one in each suit.",
      "3色で、数が連続する刻子。",
      "三种花色、序数依次递增一位的刻子。",
    ],
  },
  "chicken-hand": {
    name: ["Chicken hand", "無番和", "无番和"],
    explanation: ["No other fan at all, flowers apart.", "花牌のほかに役が1つもない。", "除花牌外数不出任何番种。"],
  },
  "last-tile-draw": {
    name: ["Last tile draw", "妙手回春", "妙手回春"],
    explanation: ["Self-drawn on the last tile of the wall.", "山の最後の牌でツモ和了した。", "自摸牌墙最后一张。"],
  },
  "last-tile-claim": {
    name: ["Last tile claim", "海底撈月", "海底捞月"],
    explanation: ["Won on the discard after the last tile.", "最後の捨て牌で和了した。", "和打出的最后一张牌。"],
  },
  "kong-flower": {
    name: ["Out with replacement tile", "槓上開花", "杠上开花"],
    explanation: [
      "Self-drawn on a kong's replacement, but not a flower's.",
      "槓の補充牌で和了した。花牌の補充は含まない。",
      "杠后补到的牌成和，补花不算。",
    ],
  },
  "robbed-kong": {
    name: ["Robbing the kong", "搶槓和", "抢杠和"],
    explanation: ["Won on a tile that is being added to a pung.", "加槓の牌で和了した。", "和别家加杠的牌。"],
  },
  "all-pungs": {
    name: ["All pungs", "碰碰和（対々和）", "碰碰和"],
    explanation: ["Four pungs or kongs, and a pair.", "刻子か槓子が4つと雀頭。", "四副刻子或杠，加一对将。"],
  },
  "half-flush": {
    name: ["Half flush", "混一色", "混一色"],
    explanation: ["One suit and honours.", "一色と字牌だけ。", "一种花色加字牌。"],
  },
  "mixed-shifted-chows": {
    name: ["Mixed shifted chows", "三色三歩高", "三色三步高"],
    explanation: [
      "Three chows, one in each suit, each 1 higher.",
      "3色で、1つずつずれた順子。",
      "三种花色、依次递增一位的顺子。",
    ],
  },
  "all-types": {
    name: ["All types", "五門斉", "五门齐"],
    explanation: [
      "All three suits, a wind and a dragon.",
      "萬子・筒子・索子・風牌・三元牌がすべてある。",
      "万、筒、条、风、箭齐全。",
    ],
  },
  "all-claimed": {
    name: ["Melded hand", "全求人", "全求人"],
    explanation: [
      "Four calls, and won on a discard.",
      "4副露して、捨て牌で和了した。",
      "吃碰明杠四次，和别家打出的牌。",
    ],
  },
  "two-concealed-kongs": {
    name: ["Two concealed kongs", "双暗槓", "双暗杠"],
    explanation: ["Two kongs, both concealed.", "暗槓が2つ。", "两副暗杠。"],
  },
  "two-dragon-pungs": {
    name: ["Two dragon pungs", "双箭刻", "双箭刻"],
    explanation: ["Pungs of two dragons.", "三元牌の刻子が2つ。", "两副箭刻。"],
  },
  "outside-hand": {
    name: ["Outside hand", "全帯么", "全带幺"],
    explanation: [
      "A 1, a 9 or an honour in every set and in the pair.",
      "すべての面子と雀頭に么九牌がある。",
      "每副牌和将都带幺九牌。",
    ],
  },
  "fully-concealed": {
    name: ["Fully concealed hand", "不求人", "不求人"],
    explanation: ["No calls, and self-drawn.", "門前でツモ和了した。", "没有吃、碰、明杠，自摸。"],
  },
  "two-melded-kongs": {
    name: ["Two melded kongs", "双明槓", "双明杠"],
    explanation: ["Two kongs, neither concealed.", "明槓が2つ。", "两副明杠。"],
  },
  "last-copy": {
    name: ["Last tile", "和絶張", "和绝张"],
    explanation: [
      "The other three of the winning tile lie face up.",
      "和了牌の残り3枚が場に見えている。",
      "所和的牌另外三张都已亮明。",
    ],
  },
  "dragon-pung": {
    name: ["Dragon pung", "箭刻", "箭刻"],
    explanation: ["A pung of one dragon.", "三元牌の刻子。", "一副中、发或白的刻子。"],
  },
  "round-wind": {
    name: ["Prevalent wind", "圏風刻", "圈风刻"],
    explanation: ["A pung of the round's wind.", "場風の刻子。", "与圈风相同的风刻。"],
  },
  "seat-wind": {
    name: ["Seat wind", "門風刻", "门风刻"],
    explanation: ["A pung of your own wind.", "自風の刻子。", "与门风相同的风刻。"],
  },
  "concealed-hand": {
    name: ["Concealed hand", "門前清", "门前清"],
    explanation: [
      "No calls, and won on another player's tile.",
      "門前でロン和了した。",
      "没有吃、碰、明杠，和别家的牌。",
    ],
  },
  "all-chows": {
    name: ["All chows", "平和", "平和"],
    explanation: [
      "Four chows and a pair that is no honour, on any wait.",
      "順子4つと数牌の雀頭。待ちは問わない。",
      "四副顺子，序数牌做将，听法不限。",
    ],
  },
  "tile-hog": {
    name: ["Tile hog", "四帰一", "四归一"],
    explanation: [
      "Each kind of which you use all four, with no kong.",
      "槓をせずに4枚すべてを使った牌1種ごと。",
      "四张相同的牌都用上而不开杠，每种计一次。",
    ],
  },
  "double-pung": {
    name: ["Double pung", "双同刻", "双同刻"],
    explanation: ["Pungs of one rank in two suits.", "2色で同じ数の刻子。", "两种花色序数相同的刻子。"],
  },
  "two-concealed-pungs": {
    name: ["Two concealed pungs", "双暗刻", "双暗刻"],
    explanation: ["Two pungs or kongs that took no tile of another player's.", "暗刻か暗槓が2つ。", "两副暗刻或暗杠。"],
  },
  "concealed-kong": {
    name: ["Concealed kong", "暗槓", "暗杠"],
    explanation: ["One kong, of four tiles that you drew.", "暗槓が1つ。", "一副暗杠。"],
  },
  "all-simples": {
    name: ["All simples", "断么", "断幺"],
    explanation: ["No terminal and no honour.", "么九牌がない。", "没有一、九和字牌。"],
  },
  "pure-double-chow": {
    name: ["Pure double chow", "一般高", "一般高"],
    explanation: ["The same chow twice.", "同じ順子が2つ。", "两副完全相同的顺子。"],
  },
  "mixed-double-chow": {
    name: ["Mixed double chow", "喜相逢", "喜相逢"],
    explanation: ["Chows of the same ranks in two suits.", "2色で同じ数の順子。", "两种花色序数相同的顺子。"],
  },
  "short-straight": {
    name: ["Short straight", "連六", "连六"],
    explanation: [
      "Two chows of one suit that make six in a row.",
      "一色で6つの数が続く順子2つ。",
      "同一花色六张相连的两副顺子。",
    ],
  },
  "two-terminal-chows": {
    name: ["Two terminal chows", "老少副", "老少副"],
    explanation: ["123 and 789 of one suit.", "一色の123と789。", "同一花色的123和789。"],
  },
  "terminal-pung": {
    name: ["Pung of terminals or honours", "么九刻", "幺九刻"],
    explanation: [
      "Each pung of 1 or 9, or of a wind that earns nothing else.",
      "1・9の刻子と、ほかの役にならない風牌の刻子1つごと。",
      "每副一、九的刻子，或不计其他番的风刻。",
    ],
  },
  "melded-kong": {
    name: ["Melded kong", "明槓", "明杠"],
    explanation: ["One kong, made on a discard or added to a pung.", "大明槓か加槓が1つ。", "一副直杠或加杠。"],
  },
  "one-voided-suit": {
    name: ["One voided suit", "缺一門", "缺一门"],
    explanation: [
      "Tiles of exactly two suits, with or without honours.",
      "数牌がちょうど2色。",
      "恰好缺一种花色的序数牌。",
    ],
  },
  "no-honours": {
    name: ["No honours", "無字", "无字"],
    explanation: ["No wind and no dragon.", "字牌がない。", "没有字牌。"],
  },
  "edge-wait": {
    name: ["Edge wait", "辺張", "边张"],
    explanation: [
      "The only wait was the 3 of 123, or the 7 of 789.",
      "123の3か789の7だけの待ち。",
      "只听123的3或789的7。",
    ],
  },
  "closed-wait": {
    name: ["Closed wait", "嵌張", "嵌张"],
    explanation: ["The only wait was the middle of a chow.", "順子の真ん中だけの待ち。", "只听顺子中间的一张。"],
  },
  "single-wait": {
    name: ["Single wait", "単釣将", "单钓将"],
    explanation: ["The only wait was half of the pair.", "雀頭の単騎だけの待ち。", "只听做将的一张。"],
  },
  "self-draw": {
    name: ["Self-drawn", "自摸", "自摸"],
    explanation: ["Drew the winning tile.", "自分で和了牌を引いた。", "自己摸到和的牌。"],
  },
  flower: {
    name: ["Flower tiles", "花牌", "花牌"],
    explanation: [
      "Each flower. They do not count towards the minimum.",
      "花牌1枚ごと。縛りには数えない。",
      "每张花牌，不计入起和分。",
    ],
  },
  "mixed-kongs": {
    name: ["Melded and concealed kongs", "明暗槓", "明暗杠"],
    explanation: ["Two kongs, one of them concealed.", "明槓と暗槓が1つずつ。", "一副明杠和一副暗杠。"],
  },
  base: {
    name: ["Base", "底分", "底分"],
    explanation: ["What every loser pays, whoever dealt in.", "放銃に関係なく、全員が払う。", "不论谁点和，每家都付。"],
    bookkeeping: true,
  },
  bystander: {
    name: ["Did not deal in", "放銃していない", "未点和"],
    explanation: [
      "A loser who did not deal in pays none of the fan.",
      "放銃していない人は、役の点数を払わない。",
      "未点和的人不付番种分。",
    ],
    bookkeeping: true,
  },
  points: {
    name: ["Points", "点数", "番种分"],
    explanation: [
      "All the hand's fan, flowers included, as the players counted them.",
      "花牌を含む、数えた点数の合計。",
      "自行算出的番种总分，含花牌。",
    ],
    bookkeeping: true,
  },
};
