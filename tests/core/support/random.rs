//! Seeded rules, hands and wins for property tests.

use mahjong_rules::rules::OptionValue;
use mahjong_rules::{Claim, KindSet, Position, Rules, Seat, Tile, Win, inspect, notation};
use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

use super::rules;

pub struct Random(Pcg64Mcg);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(Pcg64Mcg::new(u128::from(seed) << 1))
    }

    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.next_u32() % limit
    }

    pub fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.below(among.len() as u32) as usize]
    }

    /// The preset with these `amounts`, and any choice for each option that has choices.
    pub fn rules(&mut self, preset: &str, amounts: &[(&'static str, u32)]) -> Rules {
        let mut overrides: Vec<_> = amounts.iter().map(|&(id, amount)| (id, amount.into())).collect();
        for (spec, _) in rules(preset, &[]).each_option().filter(|(spec, _)| !spec.choices().is_empty()) {
            overrides.push((spec.id, self.pick(&spec.choices())));
        }
        rules(preset, &overrides)
    }

    /// So many of the tiles of these `kinds` that the position leaves unseen.
    pub fn tiles(&mut self, rules: &Rules, position: &Position, kinds: KindSet, size: usize) -> Vec<Tile> {
        let unseen = inspect(rules, position, &Claim::default()).unwrap().tiles;
        let supply = unseen.iter().filter(|each| kinds.has(each.tile.kind()));
        let mut wall: Vec<Tile> = supply.flat_map(|each| vec![each.tile; each.left.into()]).collect();
        (0..size).map(|_| wall.swap_remove(self.below(wall.len() as u32) as usize)).collect()
    }
}

/// Whether the option has this value.
#[track_caller]
pub fn has_option(rules: &Rules, id: &str, value: impl Into<OptionValue<'static>>) -> bool {
    rules.each_option().find(|(spec, _)| spec.id == id).unwrap().1 == value.into()
}

/// Asserts that the seats' changes are the payments, and the `deposits` that the winner takes off the table.
#[track_caller]
pub fn assert_changes_are_payments(win: &Win, winner: Seat, deposits: i64) {
    let mut changes = vec![0; win.changes.as_slice().len()];
    changes[winner as usize] = deposits;
    for payment in &win.payments {
        changes[payment.from as usize] -= payment.amount;
        changes[winner as usize] += payment.amount;
    }
    assert_eq!(win.changes.as_slice(), changes, "{win:?}");
}

/// Asserts that the win names its winning tile, in one group, and that its groups hold the hand's tiles and no others.
#[track_caller]
pub fn assert_shows_hand(win: &Win, position: &Position, claim: &Claim) {
    assert_eq!(win.winning_tile, claim.win);
    assert_eq!(win.groups.iter().filter(|group| group.winning).count(), usize::from(claim.win.is_some()), "{win:?}");
    let melded = position.me().melds.iter().flat_map(|meld| meld.tiles);
    let held: Vec<Tile> = position.concealed.iter().copied().chain(claim.win).chain(melded).collect();
    let shown: Vec<Tile> = win.groups.iter().flat_map(|group| group.tiles).map(|tile| tile.face).collect();
    assert_eq!(notation::sorted(&shown), notation::sorted(&held));
}
