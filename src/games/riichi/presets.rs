//! The Riichi platforms and leagues. Each is told by how it differs from Tenhou.

use super::choices::*;
use super::options::RiichiOptions;
use crate::ruleset::options::Halves;

/// Tenhou's four-player rules.
pub const TENHOU: RiichiOptions = RiichiOptions {
    players: 4,

    fu_counting: FuCounting::Counted,
    double_wind_pair_fu: 4,
    concealed_terminal_kong: TerminalKong::Fu32,
    value_pair_wait_fu: true,
    replacement_tsumo_fu: ReplacementTsumoFu::Always,
    last_tile_tsumo_fu: true,
    open_ron_without_fu: OpenRonFu::Fu30,

    round_up_mangan: RoundUpMangan::Never,
    sanbaiman: Sanbaiman::Han11,
    counted_yakuman: CountedYakuman::Han13,
    counted_double_yakuman: CountedDouble::None,
    counted_triple_yakuman: false,
    aotenjou: false,
    seven_pairs: SevenPairs::Han2Fu25,
    pinfu_tsumo: PinfuTsumo::Han2Fu20,
    payment_rounding: PaymentRounding::Hundred,
    yakuman_in_mangans: 4,
    yakuman_stacking: YakumanStacking::Unlimited,
    later_yakuman: LaterYakuman::Full,
    yakuman_plus_counted: false,
    ambiguous_wait: AmbiguousWait::Best,

    open_pinfu: Worth::None,
    open_tanyao: Worth::Yaku,
    iipeikou_needs: IipeikouNeeds::ClosedHand,
    haitei: Worth::Yaku,
    houtei: Worth::Yaku,
    rinshan_kaihou: Worth::Yaku,
    chankan: Worth::Yaku,
    double_riichi: true,
    double_riichi_after_call: false,
    double_riichi_after_kong: false,
    sanankou: Sanankou::Han2,
    sanankou_counts_kongs: true,
    honroutou: Honroutou::Han2,
    sanshoku_doukou_han: 2,
    shousangen_han: 2,
    sankantsu: Sankantsu::Han2,
    honitsu: Honitsu::Han3Open2,
    ryanpeikou: Ryanpeikou::Han3,
    ryanpeikou_four_alike: true,
    chinitsu: Chinitsu::Han6Open5,

    ryuuiisou_without_green: Halves(2),
    ryuuiisou_green_pair: true,
    heavenly_hand: Halves(2),
    heavenly_hand_stacks: true,
    heavenly_hand_stacks_kokushi: true,
    heavenly_hand_wait: HeavenlyWait::AsGiven,
    heavenly_hand_uses_drawn_tile: false,
    heavenly_hand_seven_pairs: true,
    earthly_hand: true,
    earthly_hand_on_dealer_discard: false,
    earthly_hand_before_draw: false,
    earthly_hand_on_first_draw: true,
    earthly_hand_after_draw: false,
    earthly_hand_stacks: true,
    earthly_hand_stacks_kokushi: true,
    earthly_hand_seven_pairs: true,
    closed_daisangen: 1,
    suukantsu: Halves(2),
    suukantsu_timing: SuukantsuTiming::WithPair,
    suukantsu_wins: true,
    suuankou: Suuankou::Plain,
    suuankou_counts_kongs: true,
    kokushi: Kokushi::Plain,
    kokushi_robs_concealed_kong: KokushiRobbing::Never,
    chuuren: Chuuren::Plain,
    chuuren_suits: ChuurenSuits::Any,
    chuuren_with_kong: false,
    daisuushii: Daisuushii::Plain,

    red_fives: 3,
    ippatsu: true,
    ura_dora: true,
    kan_dora: KanDora::OpenAfterDiscard,
    north_turns_kan_dora: false,
    multiple_ron: MultipleRon::Double,
    multiple_ron_bonus: MultipleRonBonus::First,
    swap_calling: SwapCalling::Forbidden,
    abort_nine_terminals: true,
    abort_four_winds: true,
    abort_four_riichi: true,
    abort_four_kongs: true,
    nagashi_mangan: true,
    liability: Liability::DragonsWinds,
    liability_covers: LiabilityCovers::WholeHand,
    liability_repeats: LiabilityRepeats::Liable,
    direct_kong_liability: false,
    minimum_han: 1,
    two_han_from_repeats: 0,
    renhou: Renhou::None,
    open_riichi: OpenRiichi::None,
    repeat_value: 300,
    noten_payment: 3000,
    own_four_wait: OwnFourWait::Concealed,
    riichi_needs_points: true,
    riichi_minimum_wall: 4,
    kong_after_riichi: KongAfterRiichi::SameWaits,
    chombo: Chombo::Mangan,
    chombo_penalty: 20_000,
    north_extraction: false,
    tsumo_loss: true,
    astrology: false,

    length: MatchLength::South,
    starting_points: 25_000,
    return_points: 30_000,
    uma: Uma::TwentyTen,
    bust: true,
    dealer_repeats: DealerRepeats::Ready,
    agari_yame: true,
    extension: true,
    target_points: 30_000,
    ties: Ties::SeatOrder,
    leftover_deposits: LeftoverDeposits::FirstPlace,

    all_fives_red: false,
    seven_pairs_four_alike: false,
    local_yaku: false,
    local_yakuman: LocalYakuman::None,
    paarenchan: Paarenchan::None,
    wareme: false,
    chips: Chips::None,
    yakuman_chips: 5,
    chip_value: 0,
    uma_first: 0,
    uma_third: 0,
    uma_fourth: 0,
    result_rounding: ResultRounding::None,
    yakitori: 0,
    bust_at_zero: false,
};

const fn for_three(four: RiichiOptions) -> RiichiOptions {
    RiichiOptions {
        players: 3,
        north_extraction: true,
        repeat_value: 200,
        noten_payment: 2000,
        riichi_minimum_wall: 3,
        starting_points: 35_000,
        return_points: 40_000,
        target_points: 40_000,
        ..four
    }
}

/// Tenhou's three-player rules.
pub const TENHOU_3P: RiichiOptions = for_three(TENHOU);

/// Mahjong Soul's four-player rules.
pub const MAHJONG_SOUL: RiichiOptions = RiichiOptions {
    heavenly_hand_wait: HeavenlyWait::Special,
    suuankou: Suuankou::SingleWaitDouble,
    kokushi: Kokushi::WaitDouble,
    kokushi_robs_concealed_kong: KokushiRobbing::Allowed,
    chuuren: Chuuren::WaitDouble,
    daisuushii: Daisuushii::Double,
    multiple_ron: MultipleRon::All,
    liability_covers: LiabilityCovers::Pattern,
    return_points: 25_000,
    uma: Uma::FifteenFive,
    ..TENHOU
};

/// Mahjong Soul's three-player rules.
pub const MAHJONG_SOUL_3P: RiichiOptions =
    RiichiOptions { north_turns_kan_dora: true, return_points: 35_000, ..for_three(MAHJONG_SOUL) };

/// Mahjong Soul's 占星の戦.
pub const MAHJONG_SOUL_ASTROLOGY: RiichiOptions = RiichiOptions { astrology: true, ..MAHJONG_SOUL };

/// What the leagues and federations share.
const COMPETITION: RiichiOptions = RiichiOptions {
    double_wind_pair_fu: 2,
    kan_dora: KanDora::AtOnce,
    multiple_ron: MultipleRon::HeadBump,
    abort_nine_terminals: false,
    abort_four_winds: false,
    abort_four_riichi: false,
    abort_four_kongs: false,
    nagashi_mangan: false,
    liability: Liability::DragonsWindsKongs,
    liability_covers: LiabilityCovers::Pattern,
    riichi_needs_points: false,
    riichi_minimum_wall: 1,
    kong_after_riichi: KongAfterRiichi::SameSets,
    chombo: Chombo::Penalty,
    bust: false,
    agari_yame: false,
    extension: false,
    ties: Ties::Shared,
    ..TENHOU
};

/// The M.League's rules.
pub const M_LEAGUE: RiichiOptions = RiichiOptions {
    round_up_mangan: RoundUpMangan::Always,
    counted_yakuman: CountedYakuman::None,
    own_four_wait: OwnFourWait::WithMelds,
    uma: Uma::ThirtyTen,
    ..COMPETITION
};

/// The World Riichi Championship's rules of 2025.
pub const WRC: RiichiOptions = RiichiOptions {
    round_up_mangan: RoundUpMangan::Always,
    red_fives: 0,
    renhou: Renhou::Mangan,
    liability_repeats: LiabilityRepeats::Discarder,
    riichi_minimum_wall: 0,
    chombo_penalty: 30_000,
    starting_points: 30_000,
    uma: Uma::FifteenFive,
    leftover_deposits: LeftoverDeposits::Lost,
    ..COMPETITION
};

/// The European Mahjong Association's rules of 2016.
pub const EMA: RiichiOptions = RiichiOptions {
    double_wind_pair_fu: 4,
    counted_yakuman: CountedYakuman::None,
    yakuman_stacking: YakumanStacking::None,
    kokushi_robs_concealed_kong: KokushiRobbing::Allowed,
    red_fives: 0,
    multiple_ron: MultipleRon::All,
    multiple_ron_bonus: MultipleRonBonus::Each,
    liability: Liability::DragonsWinds,
    liability_repeats: LiabilityRepeats::Discarder,
    renhou: Renhou::Mangan,
    own_four_wait: OwnFourWait::WithMelds,
    riichi_minimum_wall: 4,
    starting_points: 30_000,
    uma: Uma::FifteenFive,
    ..COMPETITION
};

/// The European Mahjong Association's rules of 2025.
pub const EMA_2025: RiichiOptions =
    RiichiOptions { round_up_mangan: RoundUpMangan::Always, double_wind_pair_fu: 2, riichi_minimum_wall: 1, ..EMA };

/// The Japan Professional Mahjong League's A rules, from 2023.
pub const JPML_A: RiichiOptions = RiichiOptions {
    red_fives: 0,
    ippatsu: false,
    ura_dora: false,
    kan_dora: KanDora::None,
    liability_repeats: LiabilityRepeats::Discarder,
    starting_points: 30_000,
    uma: Uma::Floating,
    leftover_deposits: LeftoverDeposits::Lost,
    ..COMPETITION
};
