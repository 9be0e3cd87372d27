//! Xiamen, Quanzhou and Fuzhou.

mod amounts;
mod checks;
mod fuzhou_score;
mod fuzhou_table;
mod matches;
mod opening;
mod options;
mod payments;
mod shanten;
mod swims;
mod tactics;
mod turns;
mod water;
mod ways;

use mahjong_rules::{By, Claim, Flag, KindSet, Seat, Setup, Tile};

use crate::support::{Example, Played, Stacked, hand, spell, stacked, tiles};

/// Five runs and a pair on `6s` or `9s`, worth nothing by themselves.
const RUNS: &str = "123456m23499p23478s";

/// Ready on the same tiles, with a pung of honours.
const ALSO_READY: &str = "778899m567p78s11122z";

/// Five sets, and a `1p` to be the spare gold.
const SWIMMING: &str = "123456m1456p234789s";

/// Three `1p`, and nothing that fits together.
const SCATTERED: &str = "1479m111369p147s258s";

/// South's hand at a table whose gold is `1p`.
fn holding(preset: &'static str, tiles: &str) -> Example {
    hand(preset, tiles).indicators("1p")
}

fn lines(example: &Example) -> String {
    spell(&example.win().lines)
}

/// A claim with no winning tile.
fn without_tile(example: Example, flag: Flag) -> Example {
    example.flag(flag).with(|_, claim| *claim = Claim { by: By::Tsumo, ..Claim::default() })
}

/// A deal whose gold is `1p`.
fn table(preset: &'static str) -> Stacked {
    stacked(preset).indicators("1p")
}

/// Fills the hands and then the draws with the unstacked tiles of `kinds`, so that no flower or gold comes by chance.
fn fill(setup: &mut Setup, kinds: KindSet) {
    let deal = &mut setup.deal;
    let stacked = [deal.hands.0.concat(), deal.draws.clone(), deal.replacements.clone()].concat();
    let mut rest: Vec<Tile> = Vec::new();
    for kind in kinds - tiles("1p")[0].kind() {
        rest.extend(vec![kind.tile(); 4 - stacked.iter().filter(|tile| tile.kind() == kind).count()]);
    }
    // Honours last, for the draws; the suits in a stride that keeps the hands far from ready.
    let mut rest: Vec<(usize, Tile)> = rest.into_iter().enumerate().collect();
    rest.sort_by_key(|(place, tile)| (tile.kind().is_honour(), place % 7));
    let mut rest = rest.into_iter().map(|(_, tile)| tile);
    for hand in &mut deal.hands.0 {
        hand.extend(rest.by_ref().take(16 - hand.len()));
    }
    deal.draws.extend(rest);
}

/// Starts a deal in which whatever is not stacked is a plain suit tile.
fn start(deal: Stacked) -> Played {
    deal.with(|setup| fill(setup, KindSet::NUMBERED)).start()
}

/// The winner and the lines of a finished hand, as `"South: gold 1, swim 4"`.
fn won(played: &Played) -> String {
    let wins = played.result().wins;
    assert_eq!(wins.len(), 1);
    format!("{:?}: {}", wins[0].position.seat, spell(&wins[0].result.lines))
}

fn wall_left(played: &Played) -> u32 {
    played.view(Seat::East).moment.wall_left
}

/// Plays idly up to the turn whose draw leaves `left` live tiles.
fn until_left(played: Played, left: u32) -> Played {
    played.idle_until(|played| wall_left(played) <= left)
}
