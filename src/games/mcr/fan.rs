//! The fan, in the order of the rule book: each with its points, its condition and what it excludes.

use super::hand::{Hand, Shape};
use crate::games::chinese::patterns::*;
use crate::line::LineId::{self, *};
use crate::position::{Flag, Wait};
use crate::tile::{Kind, KindSet, Suit};

/// When a fan scores.
#[derive(Clone, Copy)]
pub(super) enum Condition {
    /// Once, if this holds.
    If(fn(&Hand) -> bool),
    /// So many times.
    Each(fn(&Hand) -> usize),
    /// For so many chows, given by their lowest kinds in order of rank, and with the hand's pair.
    Chows(usize, fn(&[Kind], Kind) -> bool),
    /// Likewise, for so many pungs of suited tiles.
    Pungs(usize, fn(&[Kind], Kind) -> bool),
    /// Where no reading has any other fan.
    NothingElse,
}

pub(super) struct Fan {
    pub id: LineId,
    pub points: u32,
    pub condition: Condition,
    pub excludes: &'static [LineId],
}

/// The fan whose hands can have no call.
pub(super) const CONCEALED_BY_NATURE: [LineId; 7] = [
    NineGates,
    SevenShiftedPairs,
    ThirteenOrphans,
    FourConcealedPungs,
    SevenPairs,
    GreaterHonoursAndKnitted,
    LesserHonoursAndKnitted,
];

const HONOURS: KindSet = Suit::Honours.kinds();
const GREEN: KindSet = KindSet::ranks(&[2, 3, 4, 6, 8])
    .but(Suit::Characters.kinds().and(Suit::Circles.kinds()))
    .and(KindSet::of(&[Kind::GREEN]));
const REVERSIBLE: KindSet = {
    let circles = KindSet::ranks(&[1, 2, 3, 4, 5, 8, 9]).but(Suit::Bamboo.kinds());
    let bamboo = KindSet::ranks(&[2, 4, 5, 6, 8, 9]).but(Suit::Circles.kinds());
    circles.and(bamboo).but(Suit::Characters.kinds()).and(KindSet::of(&[Kind::WHITE]))
};
const EVEN: KindSet = KindSet::ranks(&[2, 4, 6, 8]);
const FIVES: KindSet = KindSet::ranks(&[5]);

/// Whether each set begins `step` ranks above the one before.
fn rise(sets: &[Kind], step: u8) -> bool {
    sets.windows(2).all(|two| two[1].rank() == two[0].rank() + step)
}

/// Whether the sets are of one suit, and [`rise`].
fn pure(sets: &[Kind], step: u8) -> bool {
    sets.iter().all(|set| set.suit() == sets[0].suit()) && rise(sets, step)
}

/// Whether the sets are each of another suit, and [`rise`].
fn mixed(sets: &[Kind], step: u8) -> bool {
    rise(sets, step) && (1..sets.len()).all(|place| sets[..place].iter().all(|set| set.suit() != sets[place].suit()))
}

/// Whether four chows are 123 and 789 twice, in the same suits, around a pair of fives.
fn terminal_chows(chows: &[Kind], pair: Kind) -> bool {
    pair.is_numbered() && pair.rank() == 5 && pure(&[chows[0], chows[2]], 6) && pure(&[chows[1], chows[3]], 6)
}

macro_rules! table {
    ($($id:ident $points:literal $condition:expr $(=> $($excluded:ident)+)?;)+) => {
        pub(super) static FAN: [Fan; COUNT] = {
            use Condition::*;
            [$(Fan { id: $id, points: $points, condition: $condition, excludes: &[$($($excluded),+)?] }),+]
        };
    };
}

/// The book's 81, and the note that it adds to two melded kongs.
pub(super) const COUNT: usize = 82;

// A fan excludes only later ones. Two of the points, and two of the exclusions, can be changed by options.
table! {
    BigFourWinds 88 If(|hand| big_winds(&hand.reading)) => AllPungs RoundWind SeatWind;
    BigThreeDragons 88 If(|hand| big_dragons(&hand.reading));
    AllGreen 88 If(|hand| hand.made_of(GREEN)) => HalfFlush;
    NineGates 88 If(|hand| hand.nine_gates()) => FullFlush NoHonours;
    FourKongs 88 If(|hand| kongs(&hand.reading) == 4) => AllPungs SingleWait;
    SevenShiftedPairs 88 If(|hand| hand.seven_shifted_pairs()) => SevenPairs FullFlush NoHonours;
    ThirteenOrphans 88 If(|hand| hand.is(Shape::ThirteenOrphans)) => AllTerminalsAndHonours AllTypes;

    AllTerminals 64 If(|hand| all_terminals(&hand.reading)) => AllPungs OutsideHand DoublePung TerminalPung NoHonours;
    LittleFourWinds 64 If(|hand| little_winds(&hand.reading)) => BigThreeWinds;
    LittleThreeDragons 64 If(|hand| little_dragons(&hand.reading)) => TwoDragonPungs;
    AllHonours 64 If(|hand| all_honours(&hand.reading)) => AllPungs OutsideHand TerminalPung;
    FourConcealedPungs 64 If(|hand| concealed_pungs(&hand.reading) == 4) => AllPungs;
    PureTerminalChows 64 Chows(4, |chows, pair| terminal_chows(chows, pair) && chows.iter().all(|chow| chow.suit() == pair.suit()))
        => FullFlush AllChows NoHonours;

    QuadrupleChow 48 Chows(4, |chows, _| pure(chows, 0)) => TileHog;
    FourPureShiftedPungs 48 Pungs(4, |pungs, _| pure(pungs, 1)) => AllPungs;

    FourPureShiftedChows 32 Chows(4, |chows, _| pure(chows, 1) || pure(chows, 2));
    ThreeKongs 32 If(|hand| kongs(&hand.reading) == 3);
    AllTerminalsAndHonours 32 If(|hand| terminals_and_honours(&hand.reading)) => AllPungs OutsideHand TerminalPung;

    SevenPairs 24 If(|hand| hand.is(Shape::SevenPairs));
    GreaterHonoursAndKnitted 24 If(|hand| hand.is(Shape::HonoursAndKnitted) && HONOURS.within(hand.reading.kinds))
        => LesserHonoursAndKnitted AllTypes;
    AllEvenPungs 24 If(|hand| hand.all_pungs() && hand.made_of(EVEN)) => AllPungs AllSimples NoHonours;
    FullFlush 24 If(|hand| full_flush(&hand.reading)) => NoHonours;
    PureTripleChow 24 Chows(3, |chows, _| pure(chows, 0));
    PureShiftedPungs 24 Pungs(3, |pungs, _| pure(pungs, 1));
    UpperTiles 24 If(|hand| hand.ranks_from(7, 9)) => UpperFour NoHonours;
    MiddleTiles 24 If(|hand| hand.ranks_from(4, 6)) => AllSimples NoHonours;
    LowerTiles 24 If(|hand| hand.ranks_from(1, 3)) => LowerFour NoHonours;

    PureStraight 16 Chows(3, |chows, _| pure(chows, 3));
    ThreeSuitedTerminalChows 16 Chows(4, |chows, pair| terminal_chows(chows, pair) && chows[0] != chows[1] && chows.iter().all(|chow| chow.suit() != pair.suit()))
        => AllChows NoHonours;
    PureShiftedChows 16 Chows(3, |chows, _| pure(chows, 1) || pure(chows, 2));
    AllFives 16 If(|hand| hand.each_group_has(FIVES)) => AllSimples NoHonours;
    TriplePung 16 Pungs(3, |pungs, _| mixed(pungs, 0)) => DoublePung;
    ThreeConcealedPungs 16 If(|hand| concealed_pungs(&hand.reading) == 3);

    LesserHonoursAndKnitted 12 If(|hand| hand.is(Shape::HonoursAndKnitted)) => AllTypes;
    KnittedStraight 12 If(|hand| hand.knitted.len() == 9);
    UpperFour 12 If(|hand| hand.ranks_from(6, 9)) => NoHonours;
    LowerFour 12 If(|hand| hand.ranks_from(1, 4)) => NoHonours;
    BigThreeWinds 12 If(|hand| wind_pungs(&hand.reading) == 3);

    MixedStraight 8 Chows(3, |chows, _| mixed(chows, 3));
    ReversibleTiles 8 If(|hand| hand.made_of(REVERSIBLE)) => OneVoidedSuit;
    MixedTripleChow 8 Chows(3, |chows, _| mixed(chows, 0));
    MixedShiftedPungs 8 Pungs(3, |pungs, _| mixed(pungs, 1));
    ChickenHand 8 NothingElse;
    LastTileDraw 8 If(|hand| hand.flagged(Flag::LastTile) && hand.is_self_drawn()) => SelfDraw;
    LastTileClaim 8 If(|hand| hand.flagged(Flag::LastTile) && !hand.is_self_drawn());
    KongFlower 8 If(|hand| hand.flagged(Flag::AfterKong)) => SelfDraw;
    RobbedKong 8 If(|hand| hand.flagged(Flag::RobbedKong)) => LastCopy;

    AllPungs 6 If(|hand| hand.all_pungs());
    HalfFlush 6 If(|hand| half_flush(&hand.reading));
    MixedShiftedChows 6 Chows(3, |chows, _| mixed(chows, 1));
    AllTypes 6 If(|hand| hand.has(KindSet::WINDS) && hand.has(KindSet::DRAGONS) && hand.suits() == 3);
    AllClaimed 6 If(|hand| hand.calls() == 4 && !hand.is_self_drawn()) => SingleWait;
    TwoConcealedKongs 6 If(|hand| hand.kongs() == (0, 2)) => TwoConcealedPungs;
    TwoDragonPungs 6 If(|hand| dragon_pungs(&hand.reading) == 2);

    OutsideHand 4 If(|hand| hand.each_group_has(KindSet::OUTSIDE));
    FullyConcealed 4 If(|hand| hand.calls() == 0 && hand.is_self_drawn()) => SelfDraw;
    TwoMeldedKongs 4 If(|hand| hand.kongs() == (2, 0));
    LastCopy 4 If(|hand| hand.last_copy());

    DragonPung 2 If(|hand| dragon_pungs(&hand.reading) == 1);
    RoundWind 2 If(|hand| has_wind_pung(&hand.reading, hand.win.position.round));
    SeatWind 2 If(|hand| has_wind_pung(&hand.reading, hand.win.position.seat));
    ConcealedHand 2 If(|hand| hand.calls() == 0 && !hand.is_self_drawn());
    AllChows 2 If(|hand| hand.all_chows()) => NoHonours;
    TileHog 2 Each(|hand| hand.tile_hogs());
    DoublePung 2 Pungs(2, |pungs, _| mixed(pungs, 0));
    TwoConcealedPungs 2 If(|hand| concealed_pungs(&hand.reading) == 2);
    ConcealedKong 2 If(|hand| hand.kongs() == (0, 1));
    AllSimples 2 If(|hand| hand.ranks_from(2, 8)) => NoHonours;

    PureDoubleChow 1 Chows(2, |chows, _| pure(chows, 0));
    MixedDoubleChow 1 Chows(2, |chows, _| mixed(chows, 0));
    ShortStraight 1 Chows(2, |chows, _| pure(chows, 3));
    TwoTerminalChows 1 Chows(2, |chows, _| pure(chows, 6));
    TerminalPung 1 Each(|hand| hand.terminal_pungs());
    MeldedKong 1 If(|hand| hand.kongs() == (1, 0));
    OneVoidedSuit 1 If(|hand| hand.suits() == 2);
    NoHonours 1 If(|hand| !hand.has(HONOURS));
    EdgeWait 1 If(|hand| hand.only_wait(Wait::Edge));
    ClosedWait 1 If(|hand| hand.only_wait(Wait::Closed));
    SingleWait 1 If(|hand| hand.only_wait(Wait::Single));
    SelfDraw 1 If(|hand| hand.is_self_drawn());
    Flower 1 Each(|hand| hand.flowers());

    MixedKongs 5 If(|hand| hand.kongs() == (1, 1));
}
