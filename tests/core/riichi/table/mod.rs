//! Whole hands from stacked deals.

mod astrology;
mod calls;
mod draws;
mod kongs;
mod riichi;
mod three_players;

use mahjong_rules::Seat::*;
use mahjong_rules::{Abort, Moment, Position, Preset, Rules, Tile, Unit, legal_actions};

use super::PINFU;
use crate::support::{Played, Stacked, stacked};
use crate::support::{spell, tiles};

/// Everyone throws what they draw, once.
pub const ROUND: &str = "east discard, south discard, west discard, north discard";

/// Four kongs between east and south, from [`shared_kongs`].
pub const SHARED_KONGS: &str = "east concealed-kong 1111z, east concealed-kong 2222z, east discard, \
    south concealed-kong 3333z, south concealed-kong 4444z";

/// South waits on 6s or 9s with pinfu. No dora is held.
pub fn ready() -> Stacked {
    stacked("tenhou").hand(South, PINFU).indicators("5555z").ura("6z")
}

/// South, west and north all wait on 6s or 9s with pinfu.
pub fn three_ready() -> Stacked {
    ready().indicators("5z").ura("5z").hand(West, "345m 678p 12378s 11p").hand(North, "678m 234p 12378s 88m")
}

pub fn shared_kongs() -> Stacked {
    stacked("tenhou").hand(East, "11112222z").hand(South, "33334444z").hand(West, "5555z 77z").replacements("6667z")
}

/// South's actions, away from any table.
fn legal(hand: &str, moment: Moment) -> Vec<String> {
    let actions = legal_actions(&Preset::Tenhou.into(), &Position::parse(South, hand).unwrap(), &moment);
    actions.unwrap().iter().map(ToString::to_string).collect()
}

pub fn abort(table: &Played) -> Option<Abort> {
    table.0.result().and_then(|result| result.abort)
}

/// The han and yakuman of the first win.
#[track_caller]
pub fn won(table: &Played) -> String {
    let mut lines = table.result().wins.remove(0).result.lines;
    lines.retain(|line| matches!(line.unit, Unit::Han | Unit::Yakuman));
    spell(&lines)
}

/// The tiles that [`ready`] leaves unstacked, less south's waits and the honours.
fn harmless_tiles() -> Vec<Tile> {
    let mut rest = Rules::from(Preset::Tenhou).game().full_set();
    for tile in tiles(PINFU) {
        rest.remove(rest.iter().position(|held| *held == tile).unwrap());
    }
    rest.retain(|tile| !tile.kind().is_honour() && !tiles("69s").contains(tile));
    rest
}

/// Plays a [`ready`] deal idly until south has drawn `last`, the wall's last tile.
pub fn until_last_draw(deal: Stacked, last: &str) -> Played {
    let draws = [&harmless_tiles()[..69], &tiles(last)].concat();
    let table = deal.with(|setup| setup.deal.draws = draws).start();
    table.idle_until(|table| table.view(South).moment.wall_left == 0)
}
