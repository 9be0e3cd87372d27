import { NOT_PLAYED, numbers } from "../../shared/choices.js";
import type { SomeOptions } from "../../shared/types.js";
import { NONE } from "./choices.js";

const OWN_UMA_NICKNAMES = "順位点 順位ウマ ゴットー ワンツー ワンスリー 马点 顺位点";

export const HOUSE = {
  allFivesRed: {
    name: ["All fives red", "全赤", "全赤"],
    description: ["All four fives of each suit are red.", "五の牌はすべて赤ドラ。", "每种花色的四张五都是赤宝牌。"],
    nicknames: "ゼンアカ オールレッド 赤牌 赤五 赤5 全红 红五 akadora zenaka",
  },
  sevenPairsFourAlike: {
    name: ["Four alike in seven pairs", "4枚使いの七対子", "七对子可含四张相同"],
    description: [
      "Four of a kind that are not a kong may be two of the seven pairs.",
      "槓していない同じ牌4枚を、対子2つとして使える。",
      "未开杠的四张相同的牌可算作两对。",
    ],
    nicknames: "アメリカン アメチー 四枚使い 龙七对 american",
  },
  localYaku: {
    name: ["Local yaku", "ローカル役", "古役"],
    description: [
      "Tsubame gaeshi, kanburi, shiiaru raotai, uumensai, sanrenkou, isshoku sanjun, iipin moyue and chuupin raoyui.",
      "燕返し、槓振り、十二落抬、五門斉、三連刻、一色三順、一筒摸月、九筒撈魚。",
      "燕返、杠振、十二落抬、五门齐、三连刻、一色三同顺、一筒摸月、九筒捞鱼。",
    ],
    nicknames: "ツバメガエシ カンブリ シーアルラオタイ ウーメンサイ サンレンコー イッショクサンジュン 地方役 koyaku",
  },
  localYakuman: {
    name: ["Local yakuman", "ローカル役満", "古役役满"],
    description: [
      "Daisharin is 22334455667788 in circles. The last choice adds daichisei and ishi no ue ni mo sannen.",
      "大車輪は筒子の22334455667788。「すべて」は大七星と石の上にも三年も加える。",
      "大车轮是筒子的22334455667788。“全部”另加大七星和石上三年。",
    ],
    choices: {
      none: NONE,
      daisharin: ["Daisharin", "大車輪", "大车轮"],
      "three-suits": ["Daisharin in any suit", "大車輪・大竹林・大数隣", "大车轮、大竹林、大数邻"],
      all: ["All", "すべて", "全部"],
    },
    nicknames: "ダイシャリン ダイチクリン ダイスウリン ダイチーシン daichikurin daisuurin koyaku",
  },
  paarenchan: {
    name: ["Paarenchan", "八連荘", "八连庄"],
    description: [
      "Whose win is a yakuman from eight honba on. It needs a yaku.",
      "8本場以上の和了を役満とする。ほかに役が必要。",
      "八本场起和牌算役满，须另有役。",
    ],
    choices: {
      none: NOT_PLAYED,
      dealer: ["The dealer's", "親のみ", "仅庄家"],
      anyone: ["Anyone's", "親子とも", "任何人"],
    },
    nicknames: "パーレンチャン parenchan",
  },
  wareme: {
    name: ["Wareme", "割れ目", "割目"],
    description: [
      "The player whose wall is broken pays double for a win, and is paid double.",
      "山を割られた人は、和了点の支払いも受け取りも2倍になる。",
      "开门处的玩家，和牌点数的收支都加倍。",
    ],
    nicknames: "ワレメ 割目 开门",
  },
  chips: {
    name: ["Chips", "祝儀", "筹码"],
    description: [
      "Ippatsu, ura dora, red fives and yakuman earn chips, which are counted apart from points.",
      "一発・裏ドラ・赤ドラ・役満に、点棒とは別のチップが付く。",
      "一发、里宝牌、赤宝牌和役满可得筹码，与点数分开计算。",
    ],
    choices: {
      none: NONE,
      "closed-reds": ["Reds only in closed hands", "赤は門前祝儀", "赤牌限门前清"],
      "all-reds": ["Reds in any hand", "赤は鳴き祝儀", "赤牌副露也算"],
    },
  },
  yakumanChips: {
    name: ["Chips for a yakuman", "役満祝儀", "役满筹码"],
    description: [
      "What each opponent gives on a tsumo. A discarder gives twice as many.",
      "ツモのとき各家が払う枚数。ロンは放銃者がその2倍。",
      "自摸时每家支付的枚数，荣和时放铳者付两倍。",
    ],
    choices: numbers(["{value} {value|chip|chips}", "{value}枚", "{value}枚"]),
  },
  chipValue: {
    name: ["Value of a chip", "祝儀1枚の点数", "每枚筹码的点数"],
    description: [
      "The points that each chip adds to a final result. It changes no place.",
      "チップ1枚を最終成績で何点に換算するか。順位は変わらない。",
      "每枚筹码在最终成绩中折合的点数，不影响名次。",
    ],
  },
  umaFirst: {
    name: ["Own uma: first gains", "任意のウマ：1位のプラス", "自定顺位马：第一名加点"],
    description: [
      "In points. Any of these figures above 0 replaces the uma chosen above, and second place has the balance.",
      "点数で指定する。どれかが0でなければ上のウマの代わりに使い、差額は2位が持つ。",
      "以点数填写。任一项不为0即取代上面的顺位马，差额归第二名。",
    ],
    nicknames: OWN_UMA_NICKNAMES,
  },
  umaThird: {
    name: ["Own uma: third loses", "任意のウマ：3位のマイナス", "自定顺位马：第三名减点"],
    description: [
      "In points: 5,000 for an uma of 5-10.",
      "点数で指定する。ウマが5-10なら5000。",
      "以点数填写，顺位马为5-10时填5000。",
    ],
    nicknames: OWN_UMA_NICKNAMES,
  },
  umaFourth: {
    name: ["Own uma: fourth loses", "任意のウマ：4位のマイナス", "自定顺位马：第四名减点"],
    description: [
      "In points: 10,000 for an uma of 5-10.",
      "点数で指定する。ウマが5-10なら10000。",
      "以点数填写，顺位马为5-10时填10000。",
    ],
    nicknames: OWN_UMA_NICKNAMES,
  },
  resultRounding: {
    name: ["Rounding of results", "精算の端数処理", "结算取整"],
    description: [
      "Final scores are rounded to thousands, and first place takes up the difference.",
      "最終の持ち点を千点単位に丸め、差額はトップが持つ。",
      "终局点数取整到千位，差额归第一名。",
    ],
    choices: {
      none: NONE,
      "half-down": ["Nearest, 500 down", "五捨六入", "五舍六入"],
      "half-up": ["Nearest, 500 up", "四捨五入", "四舍五入"],
      down: ["Down", "切り捨て", "向下取整"],
      up: ["Up", "切り上げ", "向上取整"],
    },
    nicknames: "ゴシャロクニュウ シシャゴニュウ 5捨6入",
  },
  yakitori: {
    name: ["Yakitori", "焼き鳥", "烧鸡"],
    description: [
      "The points that each player who wins no hand pays each who does, at the end.",
      "一度も和了しなかった人が、和了した各家に終局時に払う点数。",
      "终局时，未和过牌的人付给每位和过牌者的点数。",
    ],
    nicknames: "ヤキトリ 焼鳥 烤鸡",
  },
  bustAtZero: {
    name: ["Bust at zero", "0点でトビ", "零点即击飞"],
    description: [
      "A score of exactly zero ends the match too.",
      "持ち点がちょうど0点でも終了。",
      "点数恰好为零时对局也结束。",
    ],
    nicknames: "飛び ハコ ドボン 飞人 tobi dobon",
  },
} satisfies SomeOptions;
