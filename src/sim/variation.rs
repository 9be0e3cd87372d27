//! Makes a new hand from one that has a line, by many small changes that each keep the line.

use rand_pcg::Pcg64Mcg;

use crate::chosen_rules::Rules;
use crate::hand::MeldKind;
use crate::patterns::{Pattern, move_suits, win_with};
use crate::position::{By, Claim, Field, Position};
use crate::ruleset::game::Game;
use crate::ruleset::play::below;
use crate::score::{Group, GroupKind};
use crate::seat::Seat;
use crate::tile::{self, Kind, KindSet, Suit, Tile};

/// Enough for every group of an ordinary hand to change several times.
const CHANGES: usize = 120;

pub(super) fn varied(rules: &Rules, pattern: Pattern, dice: Pcg64Mcg) -> (Position, Claim) {
    let Pattern { id, mut position, mut claim } = pattern;
    let mut changer = Changer { game: rules.game(), dice };
    let mut groups = win_with(rules, &position, &claim, id).map(|win| win.groups).unwrap_or_default();
    for _ in 0..CHANGES {
        let (mut next, mut next_claim) = (position.clone(), claim.clone());
        let changed = changer.change(&mut next, &mut next_claim, &groups);
        if let Some(win) = changed.and_then(|()| win_with(rules, &next, &next_claim, id)) {
            (position, claim, groups) = (next, next_claim, win.groups);
        }
    }
    (position, claim)
}

struct Changer {
    game: Game,
    dice: Pcg64Mcg,
}

impl Changer {
    /// Changes one thing, unless it happens on one that the hand lacks. The scorer refuses what cannot be true.
    fn change(&mut self, position: &mut Position, claim: &mut Claim, groups: &[Group]) -> Option<()> {
        match below(&mut self.dice, 12) {
            0 => move_suits(position, claim, below(&mut self.dice, Suit::NUMBERED.len())),
            1 => self.reseat(position, claim),
            2 => self.change_discarder(position, claim),
            3 => self.change_indicator(position)?,
            4 => {
                let place = below(&mut self.dice, position.concealed.len());
                std::mem::swap(claim.win.as_mut()?, position.concealed.get_mut(place)?);
            }
            _ => {
                // The melds are the last of the groups.
                let index = below(&mut self.dice, groups.len());
                match index.checked_sub(groups.len() - position.me().melds.len()) {
                    Some(meld) => self.change_meld(position, meld)?,
                    None => self.change_group(position, claim, &groups[index])?,
                }
            }
        }
        Some(())
    }

    fn kind(&mut self, among: KindSet) -> Option<Kind> {
        let kinds = among & self.game.tiles;
        kinds.iter().nth(below(&mut self.dice, kinds.len()))
    }

    fn run(&mut self) -> Option<Vec<Tile>> {
        let low = self.kind(KindSet::ranks(&[1, 2, 3, 4, 5, 6, 7]))?;
        Some((0..3).map(|step| low.plus(step).tile()).collect())
    }

    fn alike(&mut self, count: usize) -> Option<Vec<Tile>> {
        Some(vec![self.kind(KindSet::PLAYING)?.tile(); count])
    }

    /// Everyone moves round the table, and the round may change.
    fn reseat(&mut self, position: &mut Position, claim: &mut Claim) {
        let players = self.game.players;
        let steps = below(&mut self.dice, players.into());
        position.players.0[..players.into()].rotate_right(steps);
        let suppliers = position.players.0.iter_mut().flat_map(|player| &mut player.melds).map(|meld| &mut meld.from);
        for seat in suppliers.chain([&mut claim.from, &mut claim.liable]).flatten().chain([&mut position.seat]) {
            *seat = seat.after(steps as u8, players);
        }
        if self.game.fields.has(Field::Round) {
            position.round = [Seat::East, Seat::South][below(&mut self.dice, 2)];
        }
    }

    fn change_discarder(&mut self, position: &Position, claim: &mut Claim) {
        let players = self.game.players;
        claim.from = position.seat.opponents(players).nth(below(&mut self.dice, usize::from(players) + 1));
        claim.by = if claim.from.is_some() { By::Ron } else { By::Tsumo };
    }

    fn change_indicator(&mut self, position: &mut Position) -> Option<()> {
        let turned =
            if below(&mut self.dice, 2) == 0 { &mut position.indicators } else { &mut position.ura_indicators };
        *turned = self.alike(1)?;
        (position.ura_indicators.is_empty() || position.me().flags.in_riichi()).then_some(())
    }

    fn change_meld(&mut self, position: &mut Position, index: usize) -> Option<()> {
        let meld = &mut position.me_mut().melds[index];
        let tiles = if meld.kind == MeldKind::Chow { self.run()? } else { self.alike(meld.tiles.len())? };
        meld.tiles.copy_from_slice(&tiles);
        Some(())
    }

    /// Puts another set in place of a set, another pair in place of a pair, or another tile among loose ones.
    fn change_group(&mut self, position: &mut Position, claim: &mut Claim, group: &Group) -> Option<()> {
        if group.kind == GroupKind::Loose {
            let place = below(&mut self.dice, position.concealed.len());
            *position.concealed.get_mut(place)? = self.kind(KindSet::PLAYING)?.tile();
            return Some(());
        }
        let is_run = group.kind != GroupKind::Pair && below(&mut self.dice, 4) > 0;
        let mut tiles = if is_run { self.run()? } else { self.alike(group.tiles.len())? };
        if group.winning {
            position.concealed.extend(claim.win.replace(tiles.swap_remove(below(&mut self.dice, group.tiles.len()))));
        }
        position.concealed.extend(tiles);
        group.tiles.iter().all(|tile| tile::remove(&mut position.concealed, tile.face)).then_some(())
    }
}
