//! The tiles that the search draws from.

use super::held::TileCounts;
use crate::tile::{KindSet, Tile};

/// Up to this many tiles less one are counted as set aside on the way to a win.
pub(super) const ASIDE_COUNTS: usize = 4;

/// The unseen tiles, less those that are set aside and replaced as soon as they are drawn.
pub(super) struct Unseen {
    /// Each distinct tile that can stay in a hand, with its copies.
    pub tiles: Vec<(Tile, u8)>,
    /// How many those are in all.
    pub size: u32,
    /// The kinds that are replaced.
    pub replaced: KindSet,
    pub all: TileCounts,
}

impl Unseen {
    pub fn new(all: TileCounts, replaced: KindSet) -> Unseen {
        let tiles: Vec<(Tile, u8)> = all.distinct().filter(|(tile, _)| !replaced.has(tile.kind())).collect();
        Unseen { size: tiles.iter().map(|(_, copies)| u32::from(*copies)).sum(), tiles, replaced, all }
    }

    /// Lists of tiles to stand for those that will be set aside: of different kinds where there are enough, as most will
    /// be. If the kinds are `told_apart`, each is first in one list.
    pub fn typical_replaced(&self, told_apart: bool) -> Vec<Vec<Tile>> {
        let copy = |copies| (self.all.faces.at_least(copies) & self.replaced).iter().map(|kind| kind.tile());
        let tiles: Vec<Tile> = (1..=4).flat_map(copy).collect();
        let from = |first| tiles.iter().cycle().skip(first).take(tiles.len().min(ASIDE_COUNTS - 1)).copied().collect();
        (0..if told_apart { tiles.len().max(1) } else { 1 }).map(from).collect()
    }

    /// The chance of each number of tiles set aside in the course of `draws` draws. The last stands for any more too.
    pub fn aside_chances(&self, draws: u32) -> [f64; ASIDE_COUNTS] {
        let (kept, aside) = (f64::from(self.size), self.all.faces.among(self.replaced) as f64);
        let draws = draws.min(self.size);
        let mut chance: f64 = (0..draws).map(f64::from).map(|drawn| (kept - drawn) / (kept + aside - drawn)).product();
        let (mut chances, draws) = ([0.0; ASIDE_COUNTS], f64::from(draws));
        let most = (aside as usize).min(ASIDE_COUNTS - 1);
        for (count, slot) in chances[..most].iter_mut().enumerate() {
            let count = count as f64;
            *slot = chance;
            chance *= (count + draws) / (count + 1.0) * (aside - count) / (kept - draws + aside - count);
        }
        chances[most] = 1.0 - chances.iter().sum::<f64>();
        chances
    }
}
