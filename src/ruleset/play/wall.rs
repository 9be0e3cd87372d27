//! The wall: shuffled from a seed, with any part of it stacked.
//!
//! One seed gives one wall on every platform and in every release, so nothing here may change what is dealt.

use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

use crate::error::{Result, ensure, fault};
use crate::ruleset::game::Game;
use crate::ruleset::visible_tiles::beyond_set;
use crate::seat::{PerSeat, Seat};
use crate::tile::{self, Tile};

/// The generator of one `stream` of a seed: a wall, a hand of a match, or a trial.
pub(crate) fn random(seed: u64, stream: u64) -> Pcg64Mcg {
    // SplitMix64's finaliser, so that neighbouring seeds and streams start far apart.
    let mix = |word: u64| {
        let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        word ^ word >> 31
    };
    Pcg64Mcg::new(u128::from(mix(seed)) << 64 | u128::from(mix(mix(seed) ^ mix(!stream))))
}

/// The seed of one of many walls. It has 53 bits, so that JavaScript can hold it.
pub(crate) fn derived_seed(seed: u64, index: u32) -> u64 {
    random(seed, u64::from(index) + 1).next_u64() >> 11
}

/// A number below `bound`, in `u64` throughout so that wasm and native code agree. Its bias is below 2^-24.
pub(crate) fn below(random: &mut Pcg64Mcg, bound: usize) -> usize {
    (((random.next_u64() >> 32) * bound as u64) >> 32) as usize
}

fn dice(random: &mut Pcg64Mcg, count: usize) -> usize {
    (0..count).map(|_| below(random, 6) + 1).sum()
}

/// Fisher-Yates, from the front.
fn shuffle(tiles: &mut [Tile], random: &mut Pcg64Mcg) {
    for index in 0..tiles.len() {
        tiles.swap(index, index + below(random, tiles.len() - index));
    }
}

/// Stacks a wall, for puzzles and tests. Whatever is left out is filled from the seed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deal {
    /// Each seat's tiles before the dealer's first draw.
    pub hands: PerSeat<Vec<Tile>>,
    /// The ordinary draws in order, the dealer's first.
    pub draws: Vec<Tile>,
    /// The replacements, in order.
    pub replacements: Vec<Tile>,
    /// The tiles to be turned up, in order.
    pub indicators: Vec<Tile>,
    /// The tiles under those.
    pub ura_indicators: Vec<Tile>,
}

impl Deal {
    /// What is stacked for each [`Pile`], with its field.
    fn piles(&self) -> [(&[Tile], &'static str); 4] {
        [
            (&self.draws, "draws"),
            (&self.replacements, "replacements"),
            (&self.indicators, "indicators"),
            (&self.ura_indicators, "uraIndicators"),
        ]
    }
}

/// A use that tiles leave the wall for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pile {
    Draws,
    Replacements,
    Indicators,
    Ura,
}

/// How many tiles are put by at the deal for each use. Any more come from the wall's tail.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WallPlan {
    pub replacements: usize,
    pub indicators: usize,
    pub ura: usize,
}

/// The face-down tiles. The draws run from head to tail; each other pile holds what is put by for it.
#[derive(Clone, Debug)]
pub(crate) struct Wall {
    piles: [Vec<Tile>; 4],
    random: Pcg64Mcg,
}

impl Wall {
    /// Builds the wall, and deals into `hands`.
    pub fn dealt(
        game: &Game,
        plan: WallPlan,
        deal: &Deal,
        random: Pcg64Mcg,
        hands: &mut PerSeat<Vec<Tile>>,
    ) -> Result<Wall> {
        let mut wall = Wall::shuffled(unstacked(game, deal)?, random);
        let rest = std::mem::take(&mut wall.piles[0]);
        let mut rest = rest.as_slice();
        for seat in Seat::all(game.players) {
            let dealt = rest.split_off(..game.hand_size() - deal.hands[seat].len());
            hands[seat].extend_from_slice(&deal.hands[seat]);
            hands[seat].extend_from_slice(dealt.ok_or_else(|| fault!(DealTooLong, ""))?);
        }
        let [draws, put_by @ ..] = &mut wall.piles;
        draws.extend_from_slice(&deal.draws);
        draws.extend_from_slice(rest);
        let sizes = [plan.replacements, plan.indicators, plan.ura];
        for (index, pile) in put_by.iter_mut().enumerate() {
            pile.extend_from_slice(deal.piles()[index + 1].0);
            while pile.len() < sizes[index] {
                let Some(tile) = draws.pop() else { break };
                pile.push(tile);
            }
        }
        Ok(wall)
    }

    /// A wall of just these tiles, with none put by.
    pub fn shuffled(mut tiles: Vec<Tile>, mut random: Pcg64Mcg) -> Wall {
        shuffle(&mut tiles, &mut random);
        Wall { piles: [tiles, Vec::new(), Vec::new(), Vec::new()], random }
    }

    /// Hides a tile somewhere among the draws.
    pub fn put_back(&mut self, tile: Tile) {
        let draws = &mut self.piles[Pile::Draws as usize];
        let last = draws.len();
        draws.push(tile);
        draws.swap(below(&mut self.random, last + 1), last);
    }

    #[cfg(test)]
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.piles.iter().flatten().copied()
    }

    /// How many tiles lie face down.
    pub fn len(&self) -> usize {
        self.piles.iter().map(Vec::len).sum()
    }

    /// Whether any tile is stacked or put by for this use.
    pub fn has_put_by(&self, pile: Pile) -> bool {
        !self.piles[pile as usize].is_empty()
    }

    /// The next tile for this use. The rules never take more tiles than there are.
    pub fn take(&mut self, pile: Pile) -> Tile {
        let tile = match &mut self.piles[pile as usize] {
            own if !own.is_empty() => Some(own.remove(0)),
            _ => self.piles.iter_mut().find_map(Vec::pop),
        };
        debug_assert!(tile.is_some(), "the wall is empty");
        tile.unwrap_or_default()
    }

    /// The sum of so many dice. No tile moves.
    pub fn throw_dice(&mut self, count: usize) -> u8 {
        dice(&mut self.random, count) as u8
    }

    /// A stacked indicator, or else the tile that two dice count to from the tail, thrown again until it is `suitable`.
    pub fn lift(&mut self, suitable: impl Fn(Tile) -> bool) -> Tile {
        let [draws, replacements, indicators, _] = &mut self.piles;
        let remove_suitable = |pile: &mut Vec<Tile>| Some(pile.remove(pile.iter().position(|tile| suitable(*tile))?));
        if let Some(tile) = remove_suitable(indicators) {
            return tile;
        }
        // Every tile that the dice reach may be unsuitable, so after many throws they count on further.
        for throw in 0..50 * draws.len() {
            let depth = dice(&mut self.random, 2) - 1 + throw / 50;
            let at = draws.len() - 1 - depth % draws.len();
            if suitable(draws[at]) {
                return draws.remove(at);
            }
        }
        remove_suitable(draws).or_else(|| remove_suitable(replacements)).unwrap_or_default()
    }
}

/// The tiles of the set that a deal does not place.
fn unstacked(game: &Game, deal: &Deal) -> Result<Vec<Tile>> {
    use crate::named::Named;
    let mut rest = game.full_set();
    let mut place = |tiles: &[Tile], field: &str| -> Result<()> {
        for &tile in tiles {
            // Four plain fives are accepted where one is red.
            let red = game.red_copies(tile.kind()) > 0;
            if !(tile::remove(&mut rest, tile) || red && tile::remove(&mut rest, Tile::red_five(tile.kind().suit()))) {
                let limit = if tile.is_red() { game.red_copies(tile.kind()) } else { game.copies(tile.kind()) };
                return Err(beyond_set(field, tile, limit + 1, limit));
            }
        }
        Ok(())
    };
    for seat in Seat::all(4).filter(|seat| !deal.hands[*seat].is_empty()) {
        let (hand, field) = (&deal.hands[seat], format!("hands.{seat}"));
        ensure!(seat.index() < game.players.into(), NoSuchSeat, &field);
        ensure!(
            hand.len() <= game.hand_size(),
            WrongTileCount,
            &field,
            count = hand.len(),
            expected = game.hand_size()
        );
        place(hand, &field)?;
    }
    for (tiles, field) in &deal.piles() {
        place(tiles, field)?;
    }
    Ok(rest)
}
