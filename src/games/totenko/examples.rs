//! A hand for each line of Totenko and Tsukasadori.

use super::options::TotenkoOptions;
use super::wilds::first_wild_for;
use crate::games::japanese::examples::{DORA, NO_YAKU, SIMPLES, YAKU, YAKUMAN};
use crate::line::LineId::*;
use crate::position::{FlagId as Flag, Position};
use crate::ruleset::examples::Detail::*;
use crate::ruleset::examples::{Example, example};
use crate::seat::Seat::East;
use crate::tile::Suit;

pub(super) const ALL: &[&[Example]] = &[EVERYDAY, DORA, YAKU, OWN_YAKU, YAKUMAN, PRIZES];

const FEVER: &str = "345699p3477s667z";

const EVERYDAY: &[Example] = &[
    example(Base, SIMPLES, "7s", &[]),
    example(Gari, SIMPLES, "7s", &[Aside("19m4z")]),
    example(OpenHand, "12355p34568s (888p)", "7s", &[]),
    example(Closed, SIMPLES, "7s", &[]),
    example(Dealer, SIMPLES, "7s", &[Winner(East)]),
    example(Repeats, SIMPLES, "7s", &[Winner(East), Counters(2)]),
    example(DealIn, SIMPLES, "7s", &[]),
    example(Fives, SIMPLES, "7s", &[]),
    example(Alice, SIMPLES, "7s", &[Turned("5p3s1z")]),
    example(Kong, "23455p34568s [8888p]", "7s", &[]),
    example(ExtendedKong, "23455p34568s [8888p+7z]", "7s", &[]),
    example(GariSets, SIMPLES, "7s", &[Aside("1111m")]),
    example(Karasu, SIMPLES, "7s", &[]),
    example(WhiteTsumo, NO_YAKU, "5z", &[Tsumo, Flagged(Flag::Riichi)]),
];

const OWN_YAKU: &[Example] = &[
    example(ChiitoitsuFourAlike, "222299p3377s113z", "3z", &[]),
    example(FeverRiichi, FEVER, "1p", &[Flagged(Flag::FeverRiichi)]),
    example(FeverWins, FEVER, "1p", &[Flagged(Flag::FeverRiichi)]),
    example(FeverLiability, FEVER, "1p", &[Flagged(Flag::FeverRiichi), Liable(East)]),
    // Characters are gari, which only a yakuman may hold.
    example(SanshokuDoukou, "999p1199s (111m) (111p)", "1s", &[]),
    // A White that plays another dragon keeps these two from being prizes.
    example(Shousangen, "5555667z (111p) (999p)", "7z", &[Tsumo]),
    example(Daisangen, "9p555566777z (111p)", "9p", &[]),
    example(Junsei, NO_YAKU, "7s", &[]),
];

const PRIZES: &[Example] = &[
    example(HatsuPrize, "234p3456899s666z", "7s", &[]),
    example(ChunPrize, "234p3456899s777z", "7s", &[]),
    example(HakuPrize, "234p3456899s555z", "7s", &[]),
    example(LittleDragonsPrize, "234p68s77z (555z) (666z)", "7s", &[]),
    example(BigDragonsPrize, "234p9s777z (555z) (666z)", "9s", &[]),
];

/// A hand with no gari is karasu, and one with no wild is junsei, and either would dwarf the line that is being shown.
/// So it is first given a gari and a wild, then one of the two, and only then taken as it is written.
pub(super) fn fit(rules: &TotenkoOptions, position: &mut Position, attempt: u8) -> bool {
    let lacks_wild = rules.tsukasadori && !position.counts().kinds().meets(rules.wild());
    if let (0 | 2, true, Some(tile)) = (attempt, lacks_wild, position.concealed.first_mut()) {
        *tile = first_wild_for(tile.kind()).tile();
    }
    if attempt <= 1 && position.me().set_aside.is_empty() {
        position.me_mut().set_aside.push(Suit::Characters.kind(9).tile());
    }
    attempt <= 3
}
