import type { OptionId } from "../../api/types.js";
import { lookUp, type Glossary, type RulesScope } from "../glossary.js";

const DESCRIPTIONS: Glossary<OptionId> = {
  fuCounting: [
    "Count the fu of each hand, or call every hand 30.",
    "符を数えるか、すべて30符とするか。",
    "逐项计符，还是一律按30符。",
  ],
  doubleWindPairFu: [
    "A pair that is both seat wind and round wind.",
    "自風と場風を兼ねる雀頭の符。",
    "既是自风又是场风的雀头的符数。",
  ],
  concealedTerminalKong: [
    "A concealed kong of 1s, 9s or honours earns fu, or a bonus han instead.",
    "么九牌の暗槓に符を付けるか、代わりに1翻を加えるか。",
    "幺九牌暗杠计符，还是改加1番。",
  ],
  valuePairWaitFu: [
    "A single wait earns its 2 fu even when the pair earns fu too.",
    "符の付く雀頭の単騎でも、待ちの2符を加える。",
    "雀头有符时，单骑仍另计2符。",
  ],
  replacementTsumoFu: [
    "The 2 fu for a self-draw, when the tile is a kong's replacement.",
    "嶺上牌での和了にツモの2符を付けるか。",
    "用岭上牌和牌时是否计自摸2符。",
  ],
  lastTileTsumoFu: [
    "The 2 fu for a self-draw count on the wall's last tile.",
    "海底牌での和了にもツモの2符を付ける。",
    "海底牌和牌时也计自摸2符。",
  ],
  openRonWithoutFu: [
    "An open hand that wins by ron with only the base 20 fu.",
    "鳴いてロンし、副底20符しかない手。",
    "副露荣和且只有副底20符的牌。",
  ],
  roundUpMangan: [
    "4 han 30 fu and 3 han 60 fu are paid as a mangan.",
    "4翻30符と3翻60符を満貫とする。",
    "4番30符和3番60符按满贯计。",
  ],
  sanbaiman: ["Where the limit of three mangan begins.", "何翻から三倍満とするか。", "从几番起算三倍满。"],
  countedYakuman: ["Where ordinary han add up to a yakuman.", "何翻から役満とするか。", "累计到几番算役满。"],
  countedDoubleYakuman: [
    "Where ordinary han add up to a double yakuman.",
    "何翻からダブル役満とするか。",
    "累计到几番算两倍役满。",
  ],
  countedTripleYakuman: [
    "Counted yakuman go on to triple and beyond.",
    "数え役満をトリプル以上も認める。",
    "累计役满可到三倍及以上。",
  ],
  aotenjou: [
    "No limits: every han doubles the score.",
    "満貫などの上限をなくし、1翻ごとに倍にする。",
    "不设满贯等上限，每番都翻倍。",
  ],
  sevenPairs: ["The han and fu of chiitoitsu.", "七対子の翻数と符。", "七对子的番数和符数。"],
  pinfuTsumo: [
    "Pinfu and menzen tsumo together.",
    "平和と門前清自摸和を合わせた翻数と符。",
    "平和加门前清自摸和的番数和符数。",
  ],
  paymentRounding: ["Each payment is rounded up by itself.", "支払いは1人ずつ切り上げる。", "每笔支付各自进位。"],
  yakumanInMangans: [
    "What one yakuman is worth, counted ones too.",
    "役満1つが満貫いくつ分か。数え役満も同じ。",
    "一个役满相当于几个满贯，累计役满同样适用。",
  ],
  yakumanStacking: [
    "How far the yakuman of one hand add up.",
    "1つの手の役満をどこまで足すか。",
    "一手牌里的多个役满最多叠加多少。",
  ],
  laterYakuman: [
    "What the second yakuman and those after it add.",
    "複合した2つ目以降の役満の点数。",
    "复合时第二个及以后的役满怎么计。",
  ],
  yakumanPlusCounted: [
    "Enough ordinary han add a counted yakuman to a real one.",
    "通常役が数え役満に届けば、役満に加える。",
    "普通役够累计役满时，与役满叠加。",
  ],
  ambiguousWait: [
    "Which wait counts when the winning tile fits several groups.",
    "和了牌が複数の面子に当てはまるときの待ちの決め方。",
    "和牌张可放进多组牌时按哪种听牌形算。",
  ],
  openPinfu: [
    "One han for pinfu after a call. A bonus cannot win alone.",
    "鳴いた平和の1翻。加算のみでは和了できない。",
    "副露后的平和计1番；只加番时不能单独起和。",
  ],
  openTanyao: [
    "Kuitan: one han for tanyao after a call. A bonus cannot win alone.",
    "鳴いた断么九の1翻。加算のみでは和了できない。",
    "副露后的断幺九计1番；只加番时不能单独起和。",
  ],
  iipeikouNeeds: [
    "Whether a call elsewhere in the hand spoils it.",
    "ほかの面子を鳴いていても認めるか。",
    "其他面子鸣牌后是否仍成立。",
  ],
  haitei: [
    "One han for self-drawing the last tile. A bonus cannot win alone.",
    "最後のツモでの1翻。加算のみでは和了できない。",
    "自摸最后一张计1番；只加番时不能单独起和。",
  ],
  houtei: [
    "One han for winning on the last discard. A bonus cannot win alone.",
    "最後の捨て牌での1翻。加算のみでは和了できない。",
    "和最后一张舍牌计1番；只加番时不能单独起和。",
  ],
  rinshanKaihou: [
    "One han for winning on a replacement. A bonus cannot win alone.",
    "嶺上牌での1翻。加算のみでは和了できない。",
    "用岭上牌和牌计1番；只加番时不能单独起和。",
  ],
  chankan: [
    "One han for robbing a kong. A bonus cannot win alone.",
    "加槓の牌での1翻。加算のみでは和了できない。",
    "抢杠计1番；只加番时不能单独起和。",
  ],
  doubleRiichi: ["Riichi on the first turn is worth 2 han.", "第一巡の立直を2翻とする。", "第一巡立直计2番。"],
  doubleRiichiAfterCall: [
    "It is still double after another player's call, kong or North.",
    "他家の鳴き・槓・北抜きの後でもダブル立直とする。",
    "别家鸣牌、杠或拔北之后仍算两立直。",
  ],
  doubleRiichiAfterKong: [
    "It is still double after one's own first-turn kong.",
    "第一巡に自分で暗槓した後でもダブル立直とする。",
    "自己第一巡暗杠之后仍算两立直。",
  ],
  sanankou: ["Three concealed triplets.", "暗刻3つの翻数。", "三组暗刻的番数。"],
  sanankouCountsKongs: [
    "A concealed kong can be one of the three.",
    "暗槓も3つのうちに数える。",
    "暗杠也算在三组之内。",
  ],
  honroutou: [
    "Only 1s, 9s and honours. Toitoi or seven pairs adds to it.",
    "么九牌だけの手。対々和か七対子が別に付く。",
    "只有幺九牌，另加对对和或七对子。",
  ],
  sanshokuDoukouHan: ["The same triplet in all three suits.", "三色で同じ刻子の翻数。", "三种花色相同刻子的番数。"],
  shousangenHan: ["Little three dragons. Its two triplets add to it.", "役牌2つは別に付く。", "两组役牌另计。"],
  sankantsu: ["Exactly three kongs.", "槓子がちょうど3つの手。", "恰好三组杠子。"],
  honitsu: ["The half flush: one suit and honours.", "一色の数牌と字牌の手の翻数。", "一种花色加字牌的番数。"],
  ryanpeikou: ["Two pairs of identical runs.", "一盃口2組の翻数。", "两组一杯口的番数。"],
  ryanpeikouFourAlike: [
    "Four of the same run count as two pairs of runs.",
    "同じ順子4つも二盃口と認める。",
    "四组相同的顺子也算二杯口。",
  ],
  chinitsu: ["The full flush: one suit alone.", "一色の数牌だけの手の翻数。", "只有一种花色的番数。"],
  ryuuiisouWithoutGreen: ["All green, made of bamboo alone.", "索子だけで作った緑一色。", "只用条子组成的绿一色。"],
  ryuuiisouGreenPair: [
    "All green counts when Green is its pair.",
    "發が雀頭でも緑一色と認める。",
    "发做雀头也算绿一色。",
  ],
  heavenlyHand: [
    "Tenhou: the dealer is dealt a complete hand.",
    "親が配牌で和了したときの点数。",
    "庄家起手即和的点数。",
  ],
  heavenlyHandStacks: [
    "It adds to any other yakuman in the hand.",
    "手の中のほかの役満と足す。",
    "与手中的其他役满叠加。",
  ],
  heavenlyHandStacksKokushi: ["It adds to thirteen orphans too.", "国士無双とも足す。", "也与国士无双叠加。"],
  heavenlyHandWait: [
    "Whether its suuankou, kokushi or chuuren has the single, 13- or 9-sided wait.",
    "複合する四暗刻・国士無双・九蓮宝燈の待ちの扱い。",
    "复合的四暗刻、国士无双、九莲宝灯按什么听牌形算。",
  ],
  heavenlyHandUsesDrawnTile: [
    "Where the last tile dealt is known, it decides the wait.",
    "最後に取った牌が分かれば、それで待ちを決める。",
    "知道最后摸到哪张时，由它决定听牌形。",
  ],
  heavenlyHandSevenPairs: ["Seven pairs can be a heavenly hand.", "七対子でも天和と認める。", "七对子也可算天和。"],
  earthlyHand: [
    "Chiihou: a non-dealer's first-turn win is a yakuman.",
    "子の第一巡の和了を役満とする。",
    "闲家第一巡和牌算役满。",
  ],
  earthlyHandOnDealerDiscard: [
    "A ron on the dealer's first discard counts.",
    "親の最初の捨て牌でのロンを含める。",
    "荣和庄家的第一张舍牌也算。",
  ],
  earthlyHandBeforeDraw: [
    "A ron on a non-dealer's first discard counts, before one has drawn.",
    "自分のツモ前に、子の最初の捨て牌でロンした場合を含める。",
    "自己摸牌前荣和闲家的第一张舍牌也算。",
  ],
  earthlyHandOnFirstDraw: [
    "A tsumo on the first draw counts.",
    "最初のツモでの和了を含める。",
    "第一次摸牌即自摸也算。",
  ],
  earthlyHandAfterDraw: [
    "A ron on a non-dealer's first discard counts, after one has drawn.",
    "自分のツモ後に、子の最初の捨て牌でロンした場合を含める。",
    "自己摸牌后荣和闲家的第一张舍牌也算。",
  ],
  earthlyHandStacks: [
    "It adds to any other yakuman in the hand.",
    "手の中のほかの役満と足す。",
    "与手中的其他役满叠加。",
  ],
  earthlyHandStacksKokushi: ["It adds to thirteen orphans too.", "国士無双とも足す。", "也与国士无双叠加。"],
  earthlyHandSevenPairs: ["Seven pairs can be an earthly hand.", "七対子でも地和と認める。", "七对子也可算地和。"],
  closedDaisangen: ["Big three dragons with no call.", "鳴かずに作った大三元の点数。", "没有鸣牌的大三元的点数。"],
  suukantsu: ["Four kongs by one player.", "1人で4つ槓した手の点数。", "一人四杠的点数。"],
  suukantsuTiming: [
    "Whether four kongs need a pair, and when they win.",
    "雀頭が必要か、いつ和了になるか。",
    "是否需要雀头，以及何时算和牌。",
  ],
  suukantsuWins: [
    "Otherwise one player's fourth kong ends the hand in a draw.",
    "なしなら、1人の4つ目の槓でも流局。",
    "关闭时，一人的第四个杠也导致流局。",
  ],
  suuankou: [
    "Four concealed triplets, and what a single wait adds.",
    "暗刻4つの点数と、単騎待ちの扱い。",
    "四组暗刻的点数，以及单骑是否加倍。",
  ],
  suuankouCountsKongs: [
    "A concealed kong can be one of the four.",
    "暗槓も4つのうちに数える。",
    "暗杠也算在四组之内。",
  ],
  kokushi: [
    "Thirteen orphans, and what a 13-sided wait adds.",
    "国士無双の点数と、13面待ちの扱い。",
    "国士无双的点数，以及13面听是否加倍。",
  ],
  kokushiRobsConcealedKong: [
    "Thirteen orphans may win on the tile of a concealed kong.",
    "国士無双に限り、暗槓の牌でロンできるか。",
    "国士无双能否和别家暗杠的牌。",
  ],
  chuuren: [
    "Nine gates, and what a 9-sided wait adds.",
    "九蓮宝燈の点数と、9面待ちの扱い。",
    "九莲宝灯的点数，以及9面听是否加倍。",
  ],
  chuurenSuits: ["The suits that nine gates can be made in.", "九蓮宝燈を認める色。", "哪些花色可以做九莲宝灯。"],
  chuurenWithKong: [
    "A concealed kong of 1s or 9s stands for three of them.",
    "1か9の暗槓を3枚分と見なす。",
    "1或9的暗杠当作三张。",
  ],
  daisuushii: ["Big four winds: a triplet of each.", "風牌すべての刻子の点数。", "四种风牌刻子的点数。"],

  redFives: [
    "Each is a dora. Three is one a suit; the fourth is a circle.",
    "3枚なら各色1枚、4枚なら五筒が2枚。",
    "三张为每种花色一张，四张则五筒两张。",
  ],
  ippatsu: ["One han for winning within a turn of riichi.", "立直から一巡以内の和了に1翻。", "立直后一巡内和牌加1番。"],
  uraDora: [
    "A winner in riichi also counts the tiles under the indicators.",
    "立直した和了者は表示牌の下の牌も数える。",
    "立直和牌者另计指示牌下方的牌。",
  ],
  kanDora: [
    "Whether a kong turns a new indicator, and when.",
    "槓で新しい表示牌をめくるか、いつめくるか。",
    "开杠是否翻新的指示牌，以及何时翻。",
  ],
  northTurnsKanDora: [
    "With three players, whether setting a north aside turns the indicator that an open kong left waiting.",
    "三麻で、明槓のあと保留中の表示牌を北抜きでもめくるか。",
    "三麻中，明杠后尚未翻开的指示牌是否在拔北时翻开。",
  ],
  multipleRon: [
    "How many can win on one discard. With two at most, three claims abort the hand.",
    "同じ捨て牌で何人まで和了できるか。ダブロンまでなら三家和は流局。",
    "同一张舍牌最多几家能和；最多两家时，三家和则流局。",
  ],
  multipleRonBonus: [
    "Who gets the honba and riichi sticks when several win.",
    "複数人が和了したとき、積み棒と供託を誰が得るか。",
    "多家和牌时本场和立直棒归谁。",
  ],
  swapCalling: [
    "Kuikae: discarding a tile that would have made the set just called.",
    "鳴いた面子を作れた牌をすぐに捨てること。",
    "鸣牌后立即打出本可组成该面子的牌。",
  ],
  abortNineTerminals: [
    "Nine kinds of 1s, 9s and honours on the first draw may abort the hand.",
    "第一ツモで么九牌が9種あれば流局にできる。",
    "首次摸牌时有九种幺九牌可宣告流局。",
  ],
  abortFourWinds: [
    "The hand is aborted if all four first discard the same wind.",
    "4人の第一打が同じ風牌なら流局。",
    "四家第一张都打同一种风牌则流局。",
  ],
  abortFourRiichi: [
    "The hand is aborted once all four are in riichi.",
    "4人全員が立直したら流局。",
    "四家都立直则流局。",
  ],
  abortFourKongs: [
    "The hand is aborted after four kongs by more than one player.",
    "2人以上で合計4回槓したら流局。",
    "两家以上共开四杠则流局。",
  ],
  nagashiMangan: [
    "Discarding only 1s, 9s and honours, none called, is paid as a mangan.",
    "捨て牌がすべて么九牌で鳴かれていなければ満貫。",
    "舍牌全是幺九牌且未被鸣走，按满贯支付。",
  ],
  liability: [
    "Pao: whoever feeds the last set of these yakuman pays for them.",
    "これらの役満を確定させる牌を鳴かせた人が払う。",
    "供出这些役满最后一组牌的人负责支付。",
  ],
  liabilityCovers: [
    "What the liable player answers for in a hand of several yakuman.",
    "役満が複合したとき、どこまで責任を負うか。",
    "多个役满复合时，包牌者负责多少。",
  ],
  liabilityRepeats: [
    "Who pays the repeats when a third player deals in to a liable hand.",
    "包の手に別の人が放銃したとき、積み棒を誰が払うか。",
    "包牌的手牌由另一家放铳时，本场由谁支付。",
  ],
  directKongLiability: [
    "Whoever feeds a kong pays alone for a win on its replacement.",
    "大明槓からの嶺上開花は、鳴かせた人が全額払う。",
    "大明杠后岭上开花，由供杠者一人支付。",
  ],
  minimumHan: [
    "The han of yaku that a win needs. Dora do not count.",
    "和了に必要な役の翻数。ドラは含まない。",
    "和牌所需的役的番数，宝牌不计。",
  ],
  twoHanFromRepeats: [
    "From this many honba a win needs 2 han. 0 is never.",
    "この本場から二翻縛りになる。0ならなし。",
    "从此本场数起需要2番才能和，0为不采用。",
  ],
  renhou: ["A ron before one's first draw.", "第一ツモの前のロン。", "第一次摸牌前荣和。"],
  openRiichi: [
    "Riichi with the wait shown, for one more han.",
    "待ちを見せる立直。1翻多く付く。",
    "亮出听牌的立直，多计1番。",
  ],
  repeatValue: [
    "What each counter adds to a win, in all.",
    "1本場につき和了点に加わる合計。",
    "每一本场给和牌者增加的总点数。",
  ],
  notenPayment: [
    "What those not ready pay the ready at a draw, in all.",
    "流局時にノーテンの人が聴牌の人へ払う合計。",
    "流局时未听牌者付给听牌者的总点数。",
  ],
  ownFourWait: [
    "A hand is not ready if you hold all four of every tile that it waits on. This says which of your tiles count.",
    "待ち牌を自分で4枚とも使っていればノーテン。どこまでを自分の牌に数えるか。",
    "所听的牌四张都在自己手里时不算听牌。此项决定哪些牌算在内。",
  ],
  riichiNeedsPoints: [
    "A player who cannot pay the deposit cannot declare.",
    "供託を払えなければ立直できない。",
    "付不起立直棒就不能立直。",
  ],
  riichiMinimumWall: [
    "How many tiles must be left to draw.",
    "山に最低何枚残っていれば立直できるか。",
    "牌山至少还剩几张才能立直。",
  ],
  kongAfterRiichi: [
    "When a player in riichi may kong the tile just drawn.",
    "立直後にツモった牌で暗槓できる条件。",
    "立直后何时可用摸到的牌暗杠。",
  ],
  chombo: ["What a false win or other foul costs.", "誤った和了などの反則の罰。", "诈和等犯规的处罚。"],
  chomboPenalty: [
    "The points that come off the offender's result, after uma. Nobody gains them.",
    "ウマの計算後に反則者の成績から引く点数。誰のものにもならない。",
    "计算顺位马之后从犯规者成绩中扣除的点数，不归任何人。",
  ],
  northExtraction: [
    "A North may be set aside for a dora and a replacement.",
    "北を抜いてドラとし、嶺上牌を引ける。",
    "北可拔出算宝牌，并补一张牌。",
  ],
  tsumoLoss: [
    "The empty seat's share of a tsumo is lost, not split between the payers.",
    "ツモのとき、いない北家の分を2人で折半しない。",
    "自摸时空位的那份不由另两家分摊。",
  ],
  astrology: [
    "Each draw is picked from three face-up tiles.",
    "ツモの代わりに、表向きの3枚から1枚を選ぶ。",
    "每次摸牌改为从三张明牌中选一张。",
  ],
  length: [
    "The rounds that are played before any extension.",
    "延長を除いて何場まで打つか。",
    "不算延长战，打到哪一场。",
  ],
  startingPoints: ["What each player begins with.", "開始時の持ち点。", "每家开局时的点数。"],
  returnPoints: [
    "Results are measured from this. The difference goes to first place as oka.",
    "精算の基準点。配給原点との差はオカとしてトップへ。",
    "结算的基准点，与起始点数的差额归第一名。",
  ],
  uma: [
    "Thousands of points for each final place.",
    "順位ごとに加減する点数（千点単位）。",
    "按最终名次加减的点数（以千点计）。",
  ],
  bust: [
    "The match ends when a score falls below zero.",
    "持ち点がマイナスになったら終了。",
    "有人点数为负时对局结束。",
  ],
  dealerRepeats: [
    "What keeps the deal, beside an abortive draw.",
    "途中流局のほかに、親が続く条件。",
    "除途中流局外，庄家连庄的条件。",
  ],
  agariYame: [
    "The last dealer ends the match by staying on in first place.",
    "オーラスの親がトップで連荘すれば終了。",
    "最后一局庄家连庄且位居第一时结束。",
  ],
  extension: [
    "Play goes on for up to a round until someone has the target.",
    "誰も必要点数に届かなければ、最大1場延長する。",
    "无人达到必要点数时，最多再打一场。",
  ],
  targetPoints: [
    "What first place needs for the match to end.",
    "対局を終えるのにトップに必要な点数。",
    "第一名达到此点数对局才结束。",
  ],
  ties: ["How equal final scores are ranked.", "最終の持ち点が同じときの順位。", "终局点数相同时如何排名。"],
  leftoverDeposits: [
    "Riichi sticks still on the table when the match ends.",
    "対局終了時に場に残った立直棒。",
    "对局结束时留在场上的立直棒。",
  ],

  replacementTiles: [
    "How many kongs and extensions the whole table can make in a hand.",
    "1局で卓全体ができる槓とその追加の回数。",
    "一局中全桌最多可杠和续杠的次数。",
  ],
  karasu: [
    "Whether discarding a gari spoils the bonus for having none.",
    "ガリを捨てた場合もカラスと認めるか。",
    "打出过拔牌是否仍算乌鸦。",
  ],
  extendedKong: [
    "Concealed kongs of five, six and seven tiles. Open ones score half.",
    "5枚・6枚・7枚の暗槓の点数。明槓は半分。",
    "五张、六张、七张暗杠的点数，明杠减半。",
  ],
  dragonPrizes: [
    "Whether the big dragon prizes allow White in place of Green or Red.",
    "白を發や中の代わりに使っても特別点を認めるか。",
    "用白板代替发或中时是否仍有奖励。",
  ],
  aliceNeedsClosed: [
    "An open hand turns no tiles for chips.",
    "鳴いた手ではアリスをめくらない。",
    "副露的牌不能翻牌赢筹码。",
  ],
  feverSevens: [
    "What a kong of the three sevens would have to leave.",
    "7を暗槓したとき、どんな形が残らなければならないか。",
    "把三张7暗杠之后，手牌必须保持什么状态。",
  ],
  chipValue: ["The points paid for each chip.", "チップ1枚を何点で精算するか。", "每枚筹码折合多少点。"],
  tiles: [
    "The larger set adds the 5 of characters as a fourth gari.",
    "112枚では五萬が4種類目のガリになる。",
    "112张时加入五万作为第四种拔牌。",
  ],
  "fuzhou/tiles": [
    "The larger set adds White, Green and the eight flowers, all as flowers.",
    "144枚では白・發と花牌8枚が花牌として加わる。",
    "144张时加入白板、发财和八张花，都算花牌。",
  ],
  closedBonus: ["Points for winning with no call.", "鳴かずに和了したときの加点。", "没有鸣牌而和牌的加点。"],
  ronBonus: ["Points added to a win on a discard.", "ロン和了に加える点数。", "荣和时另加的点数。"],
  gariInHand: [
    "When characters and Norths may be part of a winning hand.",
    "萬子と北を和了形に使える場合。",
    "万子和北何时可以组成和牌。",
  ],
  manzuDora: [
    "What a character does when it is turned as an indicator.",
    "萬子が表示牌になったときの扱い。",
    "万子被翻作指示牌时的作用。",
  ],

  goldHolder: [
    "Which of the cheap wins a player who holds golds must give up.",
    "金を持っていると、安い和了方のどれができなくなるか。",
    "手里有金时不能用哪些小的胡法。",
  ],
  goldDiscardRound: [
    "Whether the others can win on a discard in the round after a gold is thrown.",
    "金が捨てられた後の一巡、他家がロンできるか。",
    "有人打金后的一圈，别家能否胡打出的牌。",
  ],
  passedTileLock: [
    "A tile let pass cannot be won on or punged until one's next turn.",
    "見逃した牌は、次の自分の番までロンもポンもできない。",
    "放过的牌，轮到自己之前不能再胡或碰。",
  ],
  unit: [
    "The base between two non-dealers. Tables use 1, 5 or 8.",
    "子同士の底。1・5・8が一般的。",
    "闲家之间的底，常用1、5或8。",
  ],
  threeGoldsRestrict: [
    "A holder of all three golds can win only by three golds or a swim.",
    "金を3枚持つと、三金倒か游金でしか和了できない。",
    "手持三金时只能三金倒或游金。",
  ],
  goldDiscardCommits: [
    "Whoever throws a gold can win only by a double or triple swim.",
    "金を捨てたら、双游か三游でしか和了できない。",
    "打出金后只能双游或三游。",
  ],
  repeatBase: [
    "How the dealer's base grows with each repeat.",
    "連荘のたびに親の底がどう増えるか。",
    "每连一庄，庄底如何增加。",
  ],
  addedKong: ["A kong made by adding a tile to a pung.", "ポンに1枚加えた槓の数え方。", "碰后补杠怎么算水。"],
  openPung: [
    "A pung made on another player's tile.",
    "他家の牌で作った刻子の数え方。",
    "用别家的牌组成的刻子怎么算水。",
  ],
  flowerSet: [
    "All four seasons or all four plants, in all.",
    "春夏秋冬か梅蘭竹菊がそろったときの合計。",
    "集齐春夏秋冬或梅兰竹菊共计几水。",
  ],
  eightFlowers: [
    "All eight flowers win at once, in any shape.",
    "花牌が8枚そろえば形を問わず和了。",
    "集齐八张花即胡，不论牌型。",
  ],
  openingWins: [
    "A complete dealer, or a ready hand that takes the turned gold, wins at once.",
    "親の配牌和了と、めくった金での和了を認める。",
    "庄家起手成胡，或听牌者抢翻开的金，即可胡牌。",
  ],
  threeGoldsOpening: [
    "The multiplier for being dealt all three golds.",
    "配牌で金が3枚あるときの倍率。",
    "起手三张金的倍数。",
  ],
  swimLadder: ["For a swim, a double swim and a triple swim.", "游金・双游・三游の倍率。", "游金、双游、三游的倍数。"],
  whiteStandsIn: [
    "Whites are plain copies of the tile that became the gold.",
    "白を、金になった牌の本来の牌として使う。",
    "白板当作金原本的那张牌使用。",
  ],
  followHonours: [
    "A lone honour that anyone has discarded must be thrown first.",
    "場に出た字牌を1枚だけ持っていたら、先に捨てる。",
    "已有人打过的字牌，手里的单张必须先打。",
  ],
  discardPayer: [
    "A discarder who pays alone pays only their own share.",
    "放銃者のみの場合も、払うのは自分の分だけ。",
    "点炮者单独付时，也只付自己的那份。",
  ],
  base: [
    "The points that every win starts with. Tables use 1, 3 or 5.",
    "すべての和了に付く点数。1・3・5が一般的。",
    "胡牌即有的分数，常用1、3或5。",
  ],
  flushes: ["Bonuses for a hand of one suit.", "一色の手に付く加点。", "一种花色的牌的加分。"],
  scoring: [
    "Whether a special hand adds to the points or multiplies them.",
    "役を点数に足すか、掛けるか。",
    "特殊牌型是加分还是乘倍数。",
  ],
  drawDealer: [
    "Whether the deal moves on when nobody wins.",
    "誰も和了しなかったとき、親が流れるか。",
    "无人胡牌时是否换庄。",
  ],

  perCall: [
    "Every call doubles, not just the first. It raises the usual minimum and caps.",
    "最初だけでなく、鳴くたびに倍。縛りと上限の標準値も上がる。",
    "每次开口都翻倍，默认的起胡和封顶也随之提高。",
  ],
  minimum: [
    "What every payer must owe for the win to be legal.",
    "全員の支払いがこの点数以上でないと和了できない。",
    "每家应付都达到此分数才能胡。",
  ],
  "jingzhou/minimum": [
    "What at least one payer must owe for the win to be legal.",
    "誰か1人の支払いがこの点数以上でないと和了できない。",
    "至少一家应付达到此分数才能胡。",
  ],
  cap: [
    "The most that one player pays, unless everyone reaches it.",
    "1人の支払いの上限。全員が達した場合を除く。",
    "每家最多付的分数，各家都封顶时除外。",
  ],
  gold: [
    "What each pays when everyone reaches the cap.",
    "全員が封頂に達したときの1人の支払い。",
    "各家都封顶时每家付的分数。",
  ],
  sunshine: [
    "What a player with no call and nothing set aside pays instead of gold.",
    "金頂のとき、副露も抜き牌もない人の支払い。",
    "金顶时，未开口也未杠牌的人付的分数。",
  ],
  threeSuns: [
    "What each pays when that is true of all three.",
    "金頂で、3人とも副露も抜き牌もないときの支払い。",
    "金顶且三家都未开口也未杠牌时每家付的分数。",
  ],
  bigHands: [
    "The base of one, two, three and four big hands at once.",
    "大胡が1つ・2つ・3つ・4つのときの底。",
    "同时有一、二、三、四个大胡时的底分。",
  ],
  bigWinFactor: ["A small hand always doubles.", "小胡は常に2倍。", "屁胡一律翻倍。"],
  bigWildLimit: [
    "The most wilds that a big hand may hold. A small hand may hold one.",
    "大胡で使える頼子の枚数。小胡は1枚まで。",
    "大胡最多可有几张赖子，屁胡只能有一张。",
  ],
  honoursAutoGold: [
    "A hand of honours alone is paid as if everyone reached the cap.",
    "字牌だけの手は、全員が封頂に達したものとして払う。",
    "全是字牌的牌按各家都封顶支付。",
  ],
  looseHandLiability: [
    "Whoever feeds the third call pays for all 2-5-8 or all honours, as for a flush.",
    "清一色と同じく、3副露目を鳴かせた人が全額を払う。",
    "与清一色一样，由供第三口者包胡。",
  ],
  missingSuit: ["Three players use two suits.", "三人打ちでは2色だけを使う。", "三人只用两种花色。"],
};

/** One line on what an option decides. */
export const optionDescription = (id: OptionId, lang: string, rules?: RulesScope): string =>
  lookUp(DESCRIPTIONS, id, lang, rules);
