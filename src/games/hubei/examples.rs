//! A hand for each of Hubei's lines. They keep to two suits, and to the tiles that no preset makes dead.

use std::iter::repeat_n;

use super::HubeiOptions;
use crate::hand::Meld;
use crate::line::LineId::*;
use crate::position::{FlagId as Flag, Position};
use crate::ruleset::Ruleset;
use crate::ruleset::examples::Detail::*;
use crate::ruleset::examples::{Detail, Example, example};
use crate::seat::Seat::{East, North, West};
use crate::tile::Kind;

/// It makes `9s` wild, and `7s` and `8s` the skins.
const TURNED: Detail = Indicators("8s");

/// A small hand that waits on `3s`.
const SMALL: &str = "23455p12456s (678p)";
const PUNGS: &str = "99p33344s (111p) (666p)";
const TWO_FIVE_EIGHT: &str = "255888p2255s (222p)";
const HONOURS: &str = "2333444555z (222z)";

const EAST_OPEN: Detail = MeldsOf(East, "(123p)");
const WEST_OPEN: Detail = MeldsOf(West, "(456p)");
const NORTH_OPEN: Detail = MeldsOf(North, "(789p)");
const ALL_OPEN: &[Detail] = &[TURNED, EAST_OPEN, WEST_OPEN, NORTH_OPEN];
const ROBBED: &[Detail] = &[TURNED, MeldsOf(West, "(333s)"), Flagged(Flag::RobbedKong)];

pub(super) const ALL: &[&[Example]] = &[&[
    example(SmallHand, "234m55p14569s (678p)", "3s", &[TURNED]),
    example(SmallHand, SMALL, "3s", &[TURNED]),
    example(Opened, SMALL, "3s", &[TURNED]),
    example(DeadSetAside, SMALL, "3s", &[TURNED, Aside("7z")]),
    example(DeadSetAside, SMALL, "3s", &[TURNED, Aside("7s")]),
    example(WildSetAside, SMALL, "3s", &[TURNED, Aside("9s")]),
    example(Hard, SMALL, "3s", &[TURNED]),
    example(SelfDraw, SMALL, "3s", &[TURNED, Tsumo]),
    example(DealIn, SMALL, "3s", &[TURNED]),
    example(Dealer, SMALL, "3s", &[TURNED, Winner(East)]),
    example(DirectKong, "23455p12s (678p) (6666s)", "3s", &[TURNED]),
    example(AddedKong, "23455p12s (678p) (666s+6s)", "3s", &[TURNED]),
    example(ConcealedKong, "23455p12s (678p) [6666s]", "3s", &[TURNED]),
    example(AllPungs, PUNGS, "4s", &[TURNED]),
    example(FullFlush, "1234556799p (789p)", "3p", &[TURNED]),
    example(KongFlower, "23455p12s (678p) (6666s)", "3s", &[TURNED, Tsumo, Flagged(Flag::AfterKong)]),
    example(AllClaimed, "5p (123p) (678p) (123s) (444s)", "5p", &[TURNED, WEST_OPEN, FlagOf(West, Flag::Ready)]),
    example(All258, TWO_FIVE_EIGHT, "5s", &[TURNED]),
    example(LastTile, SMALL, "3s", &[TURNED, Tsumo, Flagged(Flag::LastTile)]),
    example(RobbedKong, SMALL, "3s", ROBBED),
    example(AllHonours, HONOURS, "3z", &[TURNED]),
    example(Cap, PUNGS, "4s", &[TURNED, WEST_OPEN]),
    example(Cap, PUNGS, "4s", &[TURNED]),
    example(Cap, SMALL, "3s", &[TURNED]),
    example(GoldCap, PUNGS, "4s", ALL_OPEN),
    example(Sunshine, PUNGS, "4s", &[TURNED, Tsumo, EAST_OPEN, NORTH_OPEN]),
    example(ThreeSuns, PUNGS, "4s", &[TURNED, Tsumo]),
    example(AutomaticGold, HONOURS, "3z", ALL_OPEN),
    example(AutomaticGold, TWO_FIVE_EIGHT, "5s", &[TURNED, MeldsOf(East, "(333z)"), MeldsOf(West, "(444z)")]),
    example(Liability, SMALL, "3s", ROBBED),
    example(Covered, SMALL, "3s", ROBBED),
]];

/// How many concealed kongs each opponent can be given, beside a call.
const MOST_KONGS: usize = 3;

/// Adds so many `fan` to every payer's figure, to reach the minimum or a cap: dead tiles set aside, then a kong for each
/// opponent, then wilds set aside.
pub(super) fn fit(options: &HubeiOptions, position: &mut Position, fan: usize) -> bool {
    let roles = options.tile_roles(position);
    let dead = if roles.dead.has(Kind::RED) { Some(Kind::RED) } else { roles.dead.first() };
    let (Some(dead), Some(wild)) = (dead, roles.wild.first()) else { return false };
    let room = 4 - position.me().set_aside.iter().filter(|tile| tile.kind() == dead).count();
    let doubles = fan.saturating_sub(room).div_ceil(2);
    let (kongs, wilds) = (doubles.min(MOST_KONGS), doubles.saturating_sub(MOST_KONGS));
    position.me_mut().set_aside.extend(repeat_n(dead.tile(), fan - 2 * doubles).chain(repeat_n(wild.tile(), wilds)));
    for seat in position.seat.opponents(options.players()) {
        position.players[seat].melds.extend(repeat_n(Meld::face_down(), kongs));
    }
    wilds <= 4
}
