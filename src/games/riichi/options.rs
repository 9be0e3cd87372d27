//! Every option of Riichi: first the catalogue of scoring variations, by its item numbers, then the rest.

use super::choices::*;
use crate::ruleset::options::OptionValue::{self, Choice, Number, Switch};
use crate::ruleset::options::{Halves, Stage, options};

/// The value of one option that switches others off.
type Off = &'static (&'static str, OptionValue<'static>);

const NO_FU: Off = &("fuCounting", Choice("always-30"));
const NO_LIMITS: Off = &("aotenjou", Switch(true));
const NO_COUNTED: Off = &("countedYakuman", Choice("none"));
const NO_DOUBLE_RIICHI: Off = &("doubleRiichi", Switch(false));
const NO_HEAVENLY: Off = &("heavenlyHand", Number(0.0));
const HEAVENLY_ALONE: Off = &("heavenlyHandStacks", Switch(false));
const NO_EARTHLY: Off = &("earthlyHand", Switch(false));
const NO_CHIPS: Off = &("chips", Choice("none"));

const MOST_POINTS: u32 = 1_000_000;

options! {
    /// The rules of a Riichi table.
    pub struct RiichiOptions {
        fixed { /** Three or four. */ players: u8 }

        /// Whether fu are counted, or every hand is 30 fu. Seven pairs and pinfu tsumo keep their han either way.
        fu_counting: FuCounting = "fuCounting" in Fu.item("2-01");
        /// The fu of a pair that is both the seat wind and the round wind.
        double_wind_pair_fu: u32 = "doubleWindPairFu" in Fu.among(&[2, 4]).item("2-01-02").off_when(NO_FU);
        /// A concealed kong of terminals or honours earns 32 fu, or no fu and one bonus han.
        concealed_terminal_kong: TerminalKong = "concealedTerminalKong" in Fu.item("2-01-03").off_when(NO_FU);
        /// Whether a single wait earns its 2 fu when the pair earns fu too.
        value_pair_wait_fu: bool = "valuePairWaitFu" in Fu.item("2-01-04").off_when(NO_FU);
        /// When a win on a replacement tile earns the 2 self-draw fu.
        replacement_tsumo_fu: ReplacementTsumoFu = "replacementTsumoFu" in Fu.item("2-01-05").off_when(NO_FU);
        /// Whether a win on the wall's last tile earns the 2 self-draw fu.
        last_tile_tsumo_fu: bool = "lastTileTsumoFu" in Fu.item("2-01-06").off_when(NO_FU);
        /// An open ron that adds up to 20 fu stays 20, becomes 30, or becomes 30 only at 1 han, dora included.
        open_ron_without_fu: OpenRonFu = "openRonWithoutFu" in Fu.item("2-01-07").off_when(NO_FU);

        /// When 4 han 30 fu and 3 han 60 fu are paid as mangan.
        round_up_mangan: RoundUpMangan = "roundUpMangan" in Limits.item("2-02-01").off_when(NO_LIMITS);
        /// Where sanbaiman starts. Without it, baiman runs on.
        sanbaiman: Sanbaiman = "sanbaiman" in Limits.item("2-02-02").off_when(NO_LIMITS);
        /// The han from which a hand is paid as a yakuman.
        counted_yakuman: CountedYakuman = "countedYakuman" in Limits.item("2-02-03").off_when(NO_LIMITS);
        /// A counted yakuman is double from twice its han, or from twice its han and 2 more.
        counted_double_yakuman: CountedDouble = "countedDoubleYakuman" in Limits.item("2-02-04").off_when(NO_COUNTED);
        /// Whether counted yakuman go on to triple and beyond, in the same steps.
        counted_triple_yakuman: bool = "countedTripleYakuman" in Limits.item("2-02-05")
            .off_when(&("countedDoubleYakuman", Choice("none")));
        /// No limits: every han doubles the hand, and a yakuman is 13 han.
        aotenjou: bool = "aotenjou" in Limits.item("2-02-06");
        /// The han and fu of seven pairs. `1-han-below-mangan` is 1 han 50 fu with up to 2 other han, else 2 han 25 fu.
        seven_pairs: SevenPairs = "sevenPairs" in Fu.item("2-03");
        /// The han and fu of pinfu and menzen-tsumo together.
        pinfu_tsumo: PinfuTsumo = "pinfuTsumo" in Fu.item("2-04");
        /// What each payment is rounded up to.
        payment_rounding: PaymentRounding = "paymentRounding" in Payments.item("2-05");
        /// The price of one yakuman, counted ones too, in mangans.
        yakuman_in_mangans: u32 = "yakumanInMangans" in Limits.among(&[3, 4, 5]).item("2-06");
        /// Several yakuman in a hand: only the best counts, they add up to two or three, the best two count, or all do.
        yakuman_stacking: YakumanStacking = "yakumanStacking" in Limits.item("2-07");
        /// Whether each yakuman after the first counts in full, or as half of the first at most.
        later_yakuman: LaterYakuman = "laterYakuman" in Limits.item("2-07-01")
            .off_when(&("yakumanStacking", Choice("none")));
        /// Whether the other han of a yakuman hand can add a counted yakuman to it.
        yakuman_plus_counted: bool = "yakumanPlusCounted" in Limits.item("2-08").off_when(NO_COUNTED);
        /// A winning tile that fits several groups goes where it pays best, where the winner declares, or on a
        /// two-sided wait if it can.
        ambiguous_wait: AmbiguousWait = "ambiguousWait" in Fu.item("2-09");

        /// What the pinfu shape is in an open hand. It has ordinary fu.
        open_pinfu: Worth = "openPinfu" in Yaku.item("3-01-01-01");
        /// What tanyao is in an open hand.
        open_tanyao: Worth = "openTanyao" in Yaku.item("3-01-01-02");
        /// Whether iipeikou needs a closed hand, or only that neither of its runs is a chow.
        iipeikou_needs: IipeikouNeeds = "iipeikouNeeds" in Yaku.item("3-01-02");
        /// What a self-draw on the last tile is.
        haitei: Worth = "haitei" in Yaku.item("3-01-03");
        /// What a ron on the last discard is.
        houtei: Worth = "houtei" in Yaku.item("3-01-04");
        /// What a win on a replacement tile is.
        rinshan_kaihou: Worth = "rinshanKaihou" in Yaku.item("3-01-05");
        /// What robbing a kong is. A hand with another yaku can rob in any case.
        chankan: Worth = "chankan" in Yaku.item("3-01-06");
        /// Whether riichi on the first discard is 2 han.
        double_riichi: bool = "doubleRiichi" in Yaku.item("3-01-09");
        /// Whether it is still double after another player's call, kong or north.
        double_riichi_after_call: bool = "doubleRiichiAfterCall" in Yaku.item("3-01-09-01").stage(Stage::Table)
            .off_when(NO_DOUBLE_RIICHI);
        /// Whether it is still double after one's own concealed kong on the first turn.
        double_riichi_after_kong: bool = "doubleRiichiAfterKong" in Yaku.item("3-01-09-02").stage(Stage::Table)
            .off_when(NO_DOUBLE_RIICHI);
        /// The han of three concealed pungs.
        sanankou: Sanankou = "sanankou" in Yaku.item("3-01-10");
        /// Whether concealed kongs count among the three.
        sanankou_counts_kongs: bool = "sanankouCountsKongs" in Yaku.item("3-01-10-01");
        /// The han of a hand of terminals and honours, beside toitoi or seven pairs.
        honroutou: Honroutou = "honroutou" in Yaku.item("3-01-11");
        /// The han of the same pung in three suits.
        sanshoku_doukou_han: u32 = "sanshokuDoukouHan" in Yaku.among(&[2, 3]).item("3-01-12");
        /// The han of little three dragons, beside its two dragon pungs.
        shousangen_han: u32 = "shousangenHan" in Yaku.among(&[2, 3]).item("3-01-13");
        /// What exactly three kongs are worth.
        sankantsu: Sankantsu = "sankantsu" in Yaku.item("3-01-14");
        /// The han of a half flush.
        honitsu: Honitsu = "honitsu" in Yaku.item("3-01-16");
        /// The han of ryanpeikou. It needs a closed hand, except that `3-han-less-calls` loses a han for each chow.
        ryanpeikou: Ryanpeikou = "ryanpeikou" in Yaku.item("3-01-17");
        /// Whether four identical runs are ryanpeikou.
        ryanpeikou_four_alike: bool = "ryanpeikouFourAlike" in Yaku.item("3-01-17-01")
            .off_when(&("ryanpeikou", Choice("none")));
        /// The han of a full flush.
        chinitsu: Chinitsu = "chinitsu" in Yaku.item("3-01-18");

        /// How many yakuman all green is with no Green dragon in it.
        ryuuiisou_without_green: Halves = "ryuuiisouWithoutGreen" in Yakuman.among(&[0, 2, 3, 4]).item("3-01-20-01");
        /// Whether all green counts with Green as its pair.
        ryuuiisou_green_pair: bool = "ryuuiisouGreenPair" in Yakuman.item("3-01-20-02");
        /// How many yakuman the dealer's win on the first draw is.
        heavenly_hand: Halves = "heavenlyHand" in Yakuman.among(&[2, 3, 4, 0]).item("3-01-21");
        /// Whether a heavenly hand adds to other yakuman. If not, the better of the two is paid.
        heavenly_hand_stacks: bool = "heavenlyHandStacks" in Yakuman.item("3-01-21-01").off_when(NO_HEAVENLY);
        /// Whether it adds to thirteen orphans.
        heavenly_hand_stacks_kokushi: bool = "heavenlyHandStacksKokushi" in Yakuman.item("3-01-21-01-01")
            .off_when(HEAVENLY_ALONE);
        /// Whether the suuankou, kokushi or chuuren of a heavenly hand always has its single, 13- or 9-sided wait, never
        /// has it, or goes by the winning tile.
        heavenly_hand_wait: HeavenlyWait = "heavenlyHandWait" in Yakuman.item("3-01-21-01-02").off_when(HEAVENLY_ALONE);
        /// Whether the fourteenth tile decides that wait after all, where it is known. A table always knows it.
        heavenly_hand_uses_drawn_tile: bool = "heavenlyHandUsesDrawnTile" in Yakuman.item("3-01-21-01-02-01")
            .off_when(&("heavenlyHandWait", Choice("as-given")));
        /// Whether seven pairs can be a heavenly hand.
        heavenly_hand_seven_pairs: bool = "heavenlyHandSevenPairs" in Yakuman.item("3-01-21-02").off_when(NO_HEAVENLY);
        /// Whether a non-dealer's win in the first turn can be a yakuman.
        earthly_hand: bool = "earthlyHand" in Yakuman.item("3-01-22");
        /// Whether a ron on the dealer's first discard is an earthly hand.
        earthly_hand_on_dealer_discard: bool = "earthlyHandOnDealerDiscard" in Yakuman.item("3-01-22-01")
            .off_when(NO_EARTHLY);
        /// Whether a ron on a non-dealer's first discard is one, before the winner has drawn.
        earthly_hand_before_draw: bool = "earthlyHandBeforeDraw" in Yakuman.item("3-01-22-02").off_when(NO_EARTHLY);
        /// Whether a self-draw on the first draw is one.
        earthly_hand_on_first_draw: bool = "earthlyHandOnFirstDraw" in Yakuman.item("3-01-22-03").off_when(NO_EARTHLY);
        /// Whether a ron on a non-dealer's first discard is one, after the winner has drawn.
        earthly_hand_after_draw: bool = "earthlyHandAfterDraw" in Yakuman.item("3-01-22-04").off_when(NO_EARTHLY);
        /// Whether an earthly hand adds to other yakuman. If not, the better of the two is paid.
        earthly_hand_stacks: bool = "earthlyHandStacks" in Yakuman.item("3-01-22-05").off_when(NO_EARTHLY);
        /// Whether it adds to thirteen orphans.
        earthly_hand_stacks_kokushi: bool = "earthlyHandStacksKokushi" in Yakuman.item("3-01-22-05-01")
            .off_when(&("earthlyHandStacks", Switch(false)));
        /// Whether seven pairs can be an earthly hand.
        earthly_hand_seven_pairs: bool = "earthlyHandSevenPairs" in Yakuman.item("3-01-22-06").off_when(NO_EARTHLY);
        /// How many yakuman big three dragons is in a closed hand.
        closed_daisangen: u32 = "closedDaisangen" in Yakuman.among(&[1, 2]).item("3-01-23");
        /// How many yakuman four kongs are.
        suukantsu: Halves = "suukantsu" in Yakuman.among(&[2, 3, 4]).item("3-01-24");
        /// Four kongs win as soon as the fourth stands, once the discard after it is not won on, with a pair as usual, or
        /// only if the fourth replacement makes the pair.
        suukantsu_timing: SuukantsuTiming = "suukantsuTiming" in Yakuman.item("3-01-24-01");
        /// Whether four kongs win at all. If not, one player's fourth kong aborts the hand.
        suukantsu_wins: bool = "suukantsuWins" in Yakuman.item("3-01-24-02");
        /// What a single wait adds to four concealed pungs.
        suuankou: Suuankou = "suuankou" in Yakuman.item("3-01-25");
        /// Whether concealed kongs count among the four.
        suuankou_counts_kongs: bool = "suuankouCountsKongs" in Yakuman.item("3-01-25-01");
        /// What the 13-sided wait adds to thirteen orphans, and whether furiten spoils that.
        kokushi: Kokushi = "kokushi" in Yakuman.item("3-01-26");
        /// Whether thirteen orphans can rob a concealed kong, and whether it is then two yakuman.
        kokushi_robs_concealed_kong: KokushiRobbing = "kokushiRobsConcealedKong" in Yakuman.item("3-01-26-01");
        /// When nine gates is more than one yakuman. Under `9-wait-only`, any other wait is an ordinary full flush.
        chuuren: Chuuren = "chuuren" in Yakuman.item("3-01-27");
        /// The suits in which nine gates counts.
        chuuren_suits: ChuurenSuits = "chuurenSuits" in Yakuman.item("3-01-27-01");
        /// Whether a concealed kong of ones or nines can stand for three of them. It is never a 9-sided wait.
        chuuren_with_kong: bool = "chuurenWithKong" in Yakuman.item("3-01-27-02");
        /// What big four winds is worth.
        daisuushii: Daisuushii = "daisuushii" in Yakuman.item("3-01-28");

        /// How many fives are red: none, one a suit, or a second in circles.
        red_fives: u32 = "redFives" in Dora.among(&[0, 3, 4]).off_when(&("allFivesRed", Switch(true)));
        /// Whether all four fives of each suit are red. A five that is written plain then counts as red too.
        all_fives_red: bool = "allFivesRed" in Dora;
        /// Whether a win within one uninterrupted turn of riichi earns a han.
        ippatsu: bool = "ippatsu" in Yaku;
        /// Whether a riichi hand counts the tile under each indicator.
        ura_dora: bool = "uraDora" in Dora;
        /// A kong turns no indicator, turns one at once, or, unless it is concealed, on the next discard or kong.
        kan_dora: KanDora = "kanDora" in Dora;
        /// Whether setting a north aside turns the indicator that an open kong has left waiting. Three players only.
        north_turns_kan_dora: bool = "northTurnsKanDora" in Dora.stage(Stage::Table)
            .off_when(&("northExtraction", Switch(false)));
        /// Of several who claim one tile, the first in turn wins, two win but three abort the hand, or all win.
        multiple_ron: MultipleRon = "multipleRon" in Winning.stage(Stage::Table);
        /// Repeats and deposits go to the first winner, or each gets the repeats and takes back their own deposit.
        multiple_ron_bonus: MultipleRonBonus = "multipleRonBonus" in Winning.stage(Stage::Table)
            .off_when(&("multipleRon", Choice("head-bump")));
        /// After a chow or pung, neither the called kind nor the run's other end may be discarded, only the other end
        /// may, or both may.
        swap_calling: SwapCalling = "swapCalling" in Play.stage(Stage::Table);
        /// Whether nine different terminals and honours on an uninterrupted first draw may abort the hand.
        abort_nine_terminals: bool = "abortNineTerminals" in Draws.stage(Stage::Table);
        /// Whether the same wind as all four first discards aborts the hand. Four players only.
        abort_four_winds: bool = "abortFourWinds" in Draws.stage(Stage::Table);
        /// Whether a fourth riichi aborts the hand. Four players only.
        abort_four_riichi: bool = "abortFourRiichi" in Draws.stage(Stage::Table);
        /// Whether four kongs among several players abort the hand. There is never a fifth kong.
        abort_four_kongs: bool = "abortFourKongs" in Draws.stage(Stage::Table);
        /// Whether discarding only terminals and honours, none of them called, is paid as a mangan tsumo at a draw.
        nagashi_mangan: bool = "nagashiMangan" in Draws;
        /// Whether supplying the last call of big three dragons or big four winds, or of four kongs too, makes one liable.
        liability: Liability = "liability" in Payments;
        /// Whether the liable player answers for the whole hand, or for that yakuman alone.
        liability_covers: LiabilityCovers = "liabilityCovers" in Payments.off_when(&("liability", Choice("none")));
        /// Who pays the repeats when a liable hand is won on a third player's discard.
        liability_repeats: LiabilityRepeats = "liabilityRepeats" in Payments.off_when(&("liability", Choice("none")));
        /// Whether the supplier of a direct kong pays a win on its replacement as a ron.
        direct_kong_liability: bool = "directKongLiability" in Payments;
        /// The han that a win needs from yaku, without dora and other bonuses.
        minimum_han: u32 = "minimumHan" in Winning.among(&[1, 2]);
        /// From this many repeats the minimum is 2 han; 0 is never.
        two_han_from_repeats: u32 = "twoHanFromRepeats" in Winning.range(0, crate::ruleset::check::MAX_COUNTER)
            .off_when(&("minimumHan", Number(2.0)));
        /// What a non-dealer's ron before their first draw is worth. It needs no other yaku.
        renhou: Renhou = "renhou" in Yaku;
        /// Riichi with the hand shown adds a han. With `yakuman-deal-in`, a ron from a player not in riichi is a yakuman.
        open_riichi: OpenRiichi = "openRiichi" in Yaku;
        /// Whether four of a kind that are not a kong may be two of seven pairs.
        seven_pairs_four_alike: bool = "sevenPairsFourAlike" in Yaku;
        /// Whether eight local yaku count: tsubame gaeshi, kanburi, shiiaru raotai, uumensai, sanrenkou, isshoku sanjun,
        /// iipin moyue and chuupin raoyui.
        local_yaku: bool = "localYaku" in Yaku;
        /// The local yakuman: daisharin, which is 22334455667788 in circles; the same in all three suits; or those with
        /// daichisei and ishi no ue ni mo sannen.
        local_yakuman: LocalYakuman = "localYakuman" in Yakuman;
        /// Whose win is a yakuman from eight repeats on. The hand has to be a win without it.
        paarenchan: Paarenchan = "paarenchan" in Yakuman;
        /// Whether the player in whose wall the break was made pays double for a win, and is paid double.
        wareme: bool = "wareme" in Payments;
        /// Whether ippatsu, ura dora, red fives and yakuman earn chips, with red fives counting in closed hands or in all.
        chips: Chips = "chips" in Payments;
        /// The chips that each opponent gives for a self-drawn yakuman. A discarder gives twice as many.
        yakuman_chips: u32 = "yakumanChips" in Payments.range(0, 1000).off_when(NO_CHIPS);
        /// What each repeat adds to a win. On a tsumo the payers share it.
        repeat_value: u32 = "repeatValue" in Payments.multiples(0, 600_000, [200, 300]);
        /// What those who are not ready at a draw pay those who are, in all.
        noten_payment: u32 = "notenPayment" in Draws.multiples(0, 600_000, [200, 600]);
        /// A hand is not ready, at a draw or for riichi, if its owner has all four of every kind that it waits on: among
        /// the concealed tiles, or with the melds counted too.
        own_four_wait: OwnFourWait = "ownFourWait" in Draws.stage(Stage::Table);
        /// Whether riichi needs the 1000 points of its deposit.
        riichi_needs_points: bool = "riichiNeedsPoints" in Play.stage(Stage::Table);
        /// How many tiles must be left to draw for riichi.
        riichi_minimum_wall: u32 = "riichiMinimumWall" in Play.range(0, 4).stage(Stage::Table);
        /// In riichi, the drawn tile may make a concealed kong if the waits stay the same, if the three were a pung in
        /// every reading too, or never.
        kong_after_riichi: KongAfterRiichi = "kongAfterRiichi" in Play.stage(Stage::Table);
        /// A false win pays the others what its mangan tsumo would collect, or costs a penalty that nobody gains. A match
        /// takes the penalty from the result, after uma.
        chombo: Chombo = "chombo" in Payments;
        /// That penalty.
        chombo_penalty: u32 = "chomboPenalty" in Payments.range(0, MOST_POINTS).off_when(&("chombo", Choice("mangan")));
        /// Whether a north may be set aside, for a bonus han and a replacement tile.
        north_extraction: bool = "northExtraction" in Dora.players(3);
        /// Whether the absent seat's share of a tsumo is lost. If not, each payer adds half of it.
        tsumo_loss: bool = "tsumoLoss" in Payments.players(3);
        /// 占星の戦: every draw after the dealer's first is picked from three face-up tiles.
        astrology: bool = "astrology" in Play.stage(Stage::Table);

        /// The last regular round.
        length: MatchLength = "length" in Match.stage(Stage::Match);
        /// What each player starts with.
        starting_points: u32 = "startingPoints" in Match.range(0, MOST_POINTS).stage(Stage::Match);
        /// What results are counted from. Every seat's difference to the starting points goes to first place (oka).
        return_points: u32 = "returnPoints" in Match.range(0, MOST_POINTS).stage(Stage::Match);
        /// The thousands that first and second place take from last and third. `floating` goes by how many players have
        /// the return points.
        uma: Uma = "uma" in Match.stage(Stage::Match);
        /// The points that first place gains. Unless the uma of first, third and fourth place are all 0, they replace
        /// `uma`, and second place has the balance.
        uma_first: u32 = "umaFirst" in Match.multiples(0, MOST_POINTS, [100, 100]).stage(Stage::Match);
        /// The points that third place loses in that uma.
        uma_third: u32 = "umaThird" in Match.multiples(0, MOST_POINTS, [100, 100]).stage(Stage::Match);
        /// The points that fourth place loses in that uma.
        uma_fourth: u32 = "umaFourth" in Match.multiples(0, MOST_POINTS, [100, 100]).players(4).stage(Stage::Match);
        /// How every final score but the first is rounded to a thousand: to the nearer, with 500 going down or up; or
        /// always down or up. First place takes up the difference.
        result_rounding: ResultRounding = "resultRounding" in Match.stage(Stage::Match);
        /// The points that a chip adds to a result. It changes no score and no place.
        chip_value: u32 = "chipValue" in Match.range(0, MOST_POINTS).stage(Stage::Match).off_when(NO_CHIPS);
        /// The points that each player who has won no hand pays, out of their result, to each who has.
        yakitori: u32 = "yakitori" in Match.range(0, MOST_POINTS).stage(Stage::Match);
        /// Whether a score below 0 ends the match.
        bust: bool = "bust" in Match.stage(Stage::Match);
        /// Whether a score of exactly 0 ends it too.
        bust_at_zero: bool = "bustAtZero" in Match.stage(Stage::Match).off_when(&("bust", Switch(false)));
        /// Whether the dealer stays by being ready at a draw too, or only by winning. An abortive draw always keeps them.
        dealer_repeats: DealerRepeats = "dealerRepeats" in Match.stage(Stage::Match);
        /// Whether a last dealer who would stay ends the match instead, when first with the target points.
        agari_yame: bool = "agariYame" in Match.stage(Stage::Match);
        /// Whether play goes on, for one more round at most, until someone has the target points.
        extension: bool = "extension" in Match.stage(Stage::Match);
        /// The points that end a match, for those two rules.
        target_points: u32 = "targetPoints" in Match.range(0, MOST_POINTS).stage(Stage::Match);
        /// Equal scores rank in seat order from the first dealer, or share their places' uma and oka.
        ties: Ties = "ties" in Match.stage(Stage::Match);
        /// Whether the deposits left at the end go to first place or are lost.
        leftover_deposits: LeftoverDeposits = "leftoverDeposits" in Match.stage(Stage::Match);
    }
}
