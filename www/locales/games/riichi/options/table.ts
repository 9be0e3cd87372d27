import { same, TILES } from "../../shared/choices.js";
import type { SomeOptions } from "../../shared/types.js";
import { HAN, NEVER, NONE } from "./choices.js";

export const TABLE = {
  paymentRounding: {
    name: ["Rounding of payments", "支払いの切り上げ", "点数进位"],
    description: ["Each payment is rounded up by itself.", "支払いは1人ずつ切り上げる。", "每笔支付各自进位。"],
    choices: {
      exact: ["Exact", "なし", "不进位"],
      hundred: ["Up to 100", "100点単位", "进到百位"],
      thousand: ["Up to 1,000", "1000点単位", "进到千位"],
    },
  },
  redFives: {
    name: ["Red fives", "赤ドラ", "赤宝牌"],
    description: [
      "Each is a dora. Three is one a suit; the fourth is a circle.",
      "3枚なら各色1枚、4枚なら五筒が2枚。",
      "三张为每种花色一张，四张则五筒两张。",
    ],
    choices: { ...TILES, 0: NONE },
    nicknames: "アカドラ 赤牌 赤五 赤5 赤あり 赤なし 红宝牌 红五 红5 红ドラ akadora",
  },
  uraDora: {
    name: ["Ura dora", "裏ドラ", "里宝牌"],
    description: [
      "A winner in riichi also counts the tiles under the indicators.",
      "立直した和了者は表示牌の下の牌も数える。",
      "立直和牌者另计指示牌下方的牌。",
    ],
  },
  kanDora: {
    name: ["Kan dora", "槓ドラ", "杠宝牌"],
    description: [
      "Whether a kong turns a new indicator, and when.",
      "槓で新しい表示牌をめくるか、いつめくるか。",
      "开杠是否翻新的指示牌，以及何时翻。",
    ],
    choices: {
      none: NONE,
      "at-once": ["At once", "即めくり", "立即翻开"],
      "open-after-discard": ["Open kongs after the discard", "明槓は後めくり", "明杠打牌后翻"],
    },
  },
  northTurnsKanDora: {
    name: ["A north turns a kan dora", "北抜きで槓ドラをめくる", "拔北时翻杠宝牌"],
    description: [
      "With three players, whether setting a north aside turns the indicator that an open kong left waiting.",
      "三麻で、明槓のあと保留中の表示牌を北抜きでもめくるか。",
      "三麻中，明杠后尚未翻开的指示牌是否在拔北时翻开。",
    ],
    nicknames: "キタ 抜きドラ kita nukidora",
  },
  multipleRon: {
    name: ["Multiple ron", "複数人のロン", "多家荣和"],
    description: [
      "How many can win on one discard. With two at most, three claims abort the hand.",
      "同じ捨て牌で何人まで和了できるか。ダブロンまでなら三家和は流局。",
      "同一张舍牌最多几家能和；最多两家时，三家和则流局。",
    ],
    choices: {
      "head-bump": ["Head bump", "頭ハネ", "头跳"],
      double: ["Up to two", "ダブロンまで", "最多两家"],
      all: ["All", "トリロンあり", "三家皆可"],
    },
    nicknames:
      "ダブロン ダブルロン トリロン トリプルロン アタマハネ 頭跳ね 三家和 双响 三响 一炮多响 一炮双响 一炮三响 截和 截胡 atamahane double triple",
  },
  multipleRonBonus: {
    name: ["Bonuses on a multiple ron", "ダブロンの積み棒と供託", "多家荣和的场供"],
    description: [
      "Who gets the honba and riichi sticks when several win.",
      "複数人が和了したとき、積み棒と供託を誰が得るか。",
      "多家和牌时本场和立直棒归谁。",
    ],
    choices: {
      first: ["First winner", "上家取り", "归最近者"],
      each: ["Each winner", "和了者それぞれ", "各家都得"],
    },
    nicknames: "ダブルロン 上家取り 双响 一炮多响",
  },
  swapCalling: {
    name: ["Swap-calling", "喰い替え", "食替"],
    description: [
      "Kuikae: discarding a tile that would have made the set just called.",
      "鳴いた面子を作れた牌をすぐに捨てること。",
      "鸣牌后立即打出本可组成该面子的牌。",
    ],
    choices: {
      forbidden: ["Forbidden", "禁止", "禁止"],
      "other-end": ["Other end only", "スジのみ可", "仅可筋食替"],
      allowed: ["Allowed", "あり", "允许"],
    },
    nicknames: "クイカエ 食い替え 喰いかえ kuikae",
  },
  abortNineTerminals: {
    name: ["Nine terminals", "九種九牌", "九种九牌"],
    description: [
      "Nine kinds of 1s, 9s and honours on the first draw may abort the hand.",
      "第一ツモで么九牌が9種あれば流局にできる。",
      "首次摸牌时有九种幺九牌可宣告流局。",
    ],
    nicknames: "キュウシュキュウハイ 途中流局 九种 kyuushu",
  },
  abortFourWinds: {
    name: ["Four winds", "四風連打", "四风连打"],
    description: [
      "The hand is aborted if all four first discard the same wind.",
      "4人の第一打が同じ風牌なら流局。",
      "四家第一张都打同一种风牌则流局。",
    ],
    nicknames: "スーフーレンダ スーフォンレンダ 四風子連打 途中流局 suufon",
  },
  abortFourRiichi: {
    name: ["Four riichi", "四家立直", "四家立直"],
    description: [
      "The hand is aborted once all four are in riichi.",
      "4人全員が立直したら流局。",
      "四家都立直则流局。",
    ],
    nicknames: "スーチャリーチ 四人リーチ 途中流局 suucha",
  },
  abortFourKongs: {
    name: ["Four kongs", "四槓散了", "四杠散了"],
    description: [
      "The hand is aborted after four kongs by more than one player.",
      "2人以上で合計4回槓したら流局。",
      "两家以上共开四杠则流局。",
    ],
    nicknames: "スーカイカン スーカンサンラ 四開槓 四槓流れ 途中流局 suukaikan",
  },
  nagashiMangan: {
    name: ["Nagashi mangan", "流し満貫", "流局满贯"],
    description: [
      "Discarding only 1s, 9s and honours, none called, is paid as a mangan.",
      "捨て牌がすべて么九牌で鳴かれていなければ満貫。",
      "舍牌全是幺九牌且未被鸣走，按满贯支付。",
    ],
    nicknames: "ナガシマンガン 流满 荒牌满贯",
  },
  liability: {
    name: ["Liability", "責任払い（包）", "包牌"],
    description: [
      "Pao: whoever feeds the last set of these yakuman pays for them.",
      "これらの役満を確定させる牌を鳴かせた人が払う。",
      "供出这些役满最后一组牌的人负责支付。",
    ],
    choices: {
      none: NONE,
      "dragons-winds": ["Daisangen, daisuushii", "大三元・大四喜", "大三元、大四喜"],
      "dragons-winds-kongs": ["Those and suukantsu", "大三元・大四喜・四槓子", "大三元、大四喜、四杠子"],
    },
    nicknames: "パオ セキニンバライ 包赔 pao sekinin",
  },
  liabilityCovers: {
    name: ["Liability covers", "包の範囲", "包牌范围"],
    description: [
      "What the liable player answers for in a hand of several yakuman.",
      "役満が複合したとき、どこまで責任を負うか。",
      "多个役满复合时，包牌者负责多少。",
    ],
    choices: {
      "whole-hand": ["The whole hand", "和了点すべて", "整手牌"],
      pattern: ["That yakuman", "その役満のみ", "仅该役满"],
    },
    nicknames: "パオ 責任払い pao",
  },
  liabilityRepeats: {
    name: ["Repeats under liability", "包の積み棒", "包牌时的本场"],
    description: [
      "Who pays the repeats when a third player deals in to a liable hand.",
      "包の手に別の人が放銃したとき、積み棒を誰が払うか。",
      "包牌的手牌由另一家放铳时，本场由谁支付。",
    ],
    choices: {
      liable: ["The liable player", "包の人", "包牌者"],
      discarder: ["The discarder", "放銃者", "放铳者"],
    },
    nicknames: "パオ 責任払い pao",
  },
  directKongLiability: {
    name: ["Open kong liability", "大明槓の責任払い", "大明杠包牌"],
    description: [
      "Whoever feeds a kong pays alone for a win on its replacement.",
      "大明槓からの嶺上開花は、鳴かせた人が全額払う。",
      "大明杠后岭上开花，由供杠者一人支付。",
    ],
    nicknames: "パオ pao",
  },
  minimumHan: {
    name: ["Minimum han", "縛り", "番缚"],
    description: [
      "The han of yaku that a win needs. Dora do not count.",
      "和了に必要な役の翻数。ドラは含まない。",
      "和牌所需的役的番数，宝牌不计。",
    ],
    choices: HAN,
    nicknames: "シバリ イーハンシバリ 一翻縛り 起和 shibari",
  },
  twoHanFromRepeats: {
    name: ["Two-han minimum from honba", "二翻縛りになる本場", "二番缚起始本场"],
    description: [
      "From this many honba a win needs 2 han. 0 is never.",
      "この本場から二翻縛りになる。0ならなし。",
      "从此本场数起需要2番才能和，0为不采用。",
    ],
    choices: { 0: NEVER },
    nicknames: "リャンハンシバリ リャンシバ 二飜縛り ryanhan shibari",
  },
  repeatValue: {
    name: ["Value of a honba", "積み棒の点数", "每本场点数"],
    description: [
      "What each counter adds to a win, in all.",
      "1本場につき和了点に加わる合計。",
      "每一本场给和牌者增加的总点数。",
    ],
    nicknames: "バセンゴ 場千五",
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
  ownFourWait: {
    name: ["Waiting on your own four", "5枚目の待ち", "听自己用尽的牌"],
    description: [
      "A hand is not ready if you hold all four of every tile that it waits on. This says which of your tiles count.",
      "待ち牌を自分で4枚とも使っていればノーテン。どこまでを自分の牌に数えるか。",
      "所听的牌四张都在自己手里时不算听牌。此项决定哪些牌算在内。",
    ],
    choices: {
      concealed: ["Concealed tiles only", "純手牌のみ", "只算手牌"],
      "with-melds": ["Melds too", "副露も含む", "副露也算"],
    },
    nicknames: "カラテン 空聴 純カラ 虚听 karaten",
  },
  riichiNeedsPoints: {
    name: ["Riichi needs 1,000 points", "立直に1000点が必要", "立直需有1000点"],
    description: [
      "A player who cannot pay the deposit cannot declare.",
      "供託を払えなければ立直できない。",
      "付不起立直棒就不能立直。",
    ],
  },
  riichiMinimumWall: {
    name: ["Tiles left for riichi", "立直に必要な残り枚数", "立直所需余牌"],
    description: [
      "How many tiles must be left to draw.",
      "山に最低何枚残っていれば立直できるか。",
      "牌山至少还剩几张才能立直。",
    ],
  },
  kongAfterRiichi: {
    name: ["Kong after riichi", "立直後の暗槓", "立直后暗杠"],
    description: [
      "When a player in riichi may kong the tile just drawn.",
      "立直後にツモった牌で暗槓できる条件。",
      "立直后何时可用摸到的牌暗杠。",
    ],
    choices: {
      "same-waits": ["If the waits stay", "待ちが変わらなければ可", "听牌不变即可"],
      "same-sets": ["If the sets stay", "面子構成が変わらなければ可", "牌型不变才可"],
      never: ["Never", "不可", "不可以"],
    },
    nicknames: "送り槓 オクリカン okurikan",
  },
  chombo: {
    name: ["Chombo", "チョンボ", "错和"],
    description: ["What a false win or other foul costs.", "誤った和了などの反則の罰。", "诈和等犯规的处罚。"],
    choices: { mangan: ["Pay a mangan", "満貫払い", "赔满贯"], penalty: ["Penalty points", "減点", "扣分"] },
    nicknames: "錯和 诈和 诈胡",
  },
  chomboPenalty: {
    name: ["Chombo penalty", "チョンボの減点", "错和罚分"],
    description: [
      "The points that come off the offender's result, after uma. Nobody gains them.",
      "ウマの計算後に反則者の成績から引く点数。誰のものにもならない。",
      "计算顺位马之后从犯规者成绩中扣除的点数，不归任何人。",
    ],
    nicknames: "錯和 诈和 诈胡",
  },
  northExtraction: {
    name: ["North extraction", "北抜き", "拔北"],
    description: [
      "A North may be set aside for a dora and a replacement.",
      "北を抜いてドラとし、嶺上牌を引ける。",
      "北可拔出算宝牌，并补一张牌。",
    ],
    nicknames: "ペーヌキ キタ 抜きドラ ヌキドラ サンマ 三麻 kita nukidora sanma",
  },
  tsumoLoss: {
    name: ["Tsumo loss", "ツモ損", "自摸损"],
    description: [
      "The empty seat's share of a tsumo is lost, not split between the payers.",
      "ツモのとき、いない北家の分を2人で折半しない。",
      "自摸时空位的那份不由另两家分摊。",
    ],
    nicknames: "ツモゾン サンマ 三麻 tsumozon sanma",
  },
  astrology: {
    name: ["Astrology", "占星の戦", "占星之战"],
    description: [
      "Each draw is picked from three face-up tiles.",
      "ツモの代わりに、表向きの3枚から1枚を選ぶ。",
      "每次摸牌改为从三张明牌中选一张。",
    ],
  },
  length: {
    name: ["Length", "対局の長さ", "局数"],
    description: [
      "The rounds that are played before any extension.",
      "延長を除いて何場まで打つか。",
      "不算延长战，打到哪一场。",
    ],
    choices: { east: ["East only", "東風戦", "东风战"], south: ["East and South", "半荘戦", "半庄战"] },
    nicknames: "ハンチャン トンプウセン 半荘戦 東風戦 東南戦 半庄 东风战 南风战 hanchan tonpuusen",
  },
  startingPoints: {
    name: ["Starting points", "配給原点", "起始点数"],
    description: ["What each player begins with.", "開始時の持ち点。", "每家开局时的点数。"],
    nicknames: "持ち点 モチテン 配原 初始点数",
  },
  returnPoints: {
    name: ["Return points", "返し点", "返点"],
    description: [
      "Results are measured from this. The difference goes to first place as oka.",
      "精算の基準点。配給原点との差はオカとしてトップへ。",
      "结算的基准点，与起始点数的差额归第一名。",
    ],
    nicknames: "オカ カエシ 头名赏 oka",
  },
  uma: {
    name: ["Uma", "ウマ", "顺位马"],
    description: [
      "Thousands of points for each final place.",
      "順位ごとに加減する点数（千点単位）。",
      "按最终名次加减的点数（以千点计）。",
    ],
    choices: {
      "20-10": same("+20 +10 −10 −20"),
      "15-5": same("+15 +5 −5 −15"),
      "30-10": same("+30 +10 −10 −30"),
      floating: ["Floating", "浮きウマ", "浮动马"],
      none: NONE,
    },
    nicknames: "順位点 順位ウマ ゴットー ワンツー ワンスリー 马点 顺位点",
  },
  bust: {
    name: ["Bust", "トビ", "击飞"],
    description: [
      "The match ends when a score falls below zero.",
      "持ち点がマイナスになったら終了。",
      "有人点数为负时对局结束。",
    ],
    nicknames: "飛び ハコ 箱下 箱割れ ドボン ブットビ 飞人 被飞 tobi dobon bankrupt",
  },
  dealerRepeats: {
    name: ["The dealer stays", "連荘の条件", "连庄条件"],
    description: [
      "What keeps the deal, beside an abortive draw.",
      "途中流局のほかに、親が続く条件。",
      "除途中流局外，庄家连庄的条件。",
    ],
    choices: { ready: ["Ready or winning", "聴牌連荘", "听牌连庄"], win: ["Winning", "和了連荘", "和牌连庄"] },
    nicknames: "テンパイ連荘 アガリ連荘 親流れ",
  },
  agariYame: {
    name: ["Agari-yame", "アガリやめ", "和了即止"],
    description: [
      "The last dealer ends the match by staying on in first place.",
      "オーラスの親がトップで連荘すれば終了。",
      "最后一局庄家连庄且位居第一时结束。",
    ],
    nicknames: "和了やめ 上がり止め テンパイやめ オーラス 和了止 agariyame",
  },
  extension: {
    name: ["Extra round", "延長戦", "延长战"],
    description: [
      "Play goes on for up to a round until someone has the target.",
      "誰も必要点数に届かなければ、最大1場延長する。",
      "无人达到必要点数时，最多再打一场。",
    ],
    nicknames: "シャーニュウ 西入 南入 サドンデス sudden overtime enchousen",
  },
  targetPoints: {
    name: ["Target points", "トップ必要点数", "一位必要点数"],
    description: [
      "What first place needs for the match to end.",
      "対局を終えるのにトップに必要な点数。",
      "第一名达到此点数对局才结束。",
    ],
  },
  ties: {
    name: ["Ties", "同点", "同分"],
    description: ["How equal final scores are ranked.", "最終の持ち点が同じときの順位。", "终局点数相同时如何排名。"],
    choices: { "seat-order": ["Seat order", "起家優先", "按座次"], shared: ["Shared", "同順位", "平分"] },
  },
  leftoverDeposits: {
    name: ["Leftover riichi sticks", "終局時の供託", "终局的立直棒"],
    description: [
      "Riichi sticks still on the table when the match ends.",
      "対局終了時に場に残った立直棒。",
      "对局结束时留在场上的立直棒。",
    ],
    choices: {
      "first-place": ["To first place", "トップ取り", "归第一名"],
      lost: ["Lost", "誰も取らない", "作废"],
    },
  },
} satisfies SomeOptions;
