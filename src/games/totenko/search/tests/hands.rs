//! Seeded complete hands with a given number of wilds, leaning towards the rare patterns.

use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

use crate::games::japanese::yaku::ALL_GREEN;
use crate::games::totenko::wilds::{BAMBOO, CIRCLES, GARI, HONOURS, ROLES, first_wild_for, place_of};
use crate::games::totenko::{DragonPrizes, TSUKASADORI, TotenkoOptions};
use crate::hand::{Meld, MeldKind};
use crate::position::{By, Claim, Flag, Position};
use crate::ruleset::play::random;
use crate::seat::Seat;
use crate::tile::{Kind, KindSet, Suit, Tile};

#[derive(Clone, Debug)]
pub struct Case {
    pub rules: TotenkoOptions,
    pub position: Position,
    pub claim: Claim,
}

struct Dice(Pcg64Mcg);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn kind(&mut self, kinds: KindSet) -> Kind {
        self.pick(&kinds.iter().collect::<Vec<_>>())
    }

    fn tiles(&mut self, most: usize, kinds: KindSet) -> Vec<Tile> {
        (0..self.below(most + 1)).map(|_| self.kind(kinds).tile()).collect()
    }

    /// The roles of a complete hand, group by group, drawn from `theme` where they can be.
    fn groups(&mut self, theme: KindSet) -> Vec<Vec<Kind>> {
        if theme == KindSet::OUTSIDE && self.one_in(3) {
            return theme.iter().chain([self.kind(theme)]).map(|role| vec![role]).collect();
        }
        let sizes: &[usize] = if self.one_in(6) { &[2; 7] } else { &[3, 3, 3, 3, 2] };
        let group = |&size: &usize| match self.kind(theme) {
            role if size == 3 && (CIRCLES | BAMBOO).has(role) && self.one_in(2) => {
                (0..3).map(|step| role.suit().kind(role.rank().min(7) + step)).collect()
            }
            role => vec![role; size],
        };
        sizes.iter().map(group).collect()
    }

    /// A complete hand with so many concealed `wilds`, under any options, dora and Alice.
    fn case(&mut self, wilds: usize) -> Case {
        let all = TSUKASADORI.kinds();
        let winds = KindSet::WINDS | Suit::Circles.kind(7);
        let themes =
            [all - GARI, all - GARI, CIRCLES, BAMBOO, ALL_GREEN, HONOURS, KindSet::OUTSIDE, KindSet::TERMINALS, winds];
        loop {
            let theme = self.pick(&themes);
            let mut position = Position { seat: self.pick(&[Seat::East, Seat::South]), ..Position::default() };
            for group in self.groups(theme) {
                let kind = self.pick(&[MeldKind::Pung, MeldKind::ConcealedKong]);
                if group == [group[0]; 3] && (kind == MeldKind::Pung || !group[0].is_dragon()) && self.one_in(7) {
                    let faces = [group[0], group[0], group[0], first_wild_for(group[0])].map(Kind::tile);
                    position.me_mut().melds.push(Meld::new(
                        kind,
                        &faces[..3 + usize::from(kind != MeldKind::Pung)],
                        None,
                    ));
                } else {
                    position.concealed.extend(group.iter().map(|role| role.tile()));
                }
            }
            let count = |position: &Position| position.counts().among(KindSet::DRAGONS);
            for _ in 0..200 {
                let at = self.below(position.concealed.len());
                let role = position.concealed[at].kind();
                let wild = self.pick(&[first_wild_for(role), first_wild_for(role), Kind::WHITE]);
                if count(&position) < wilds && position.counts()[wild] < 4 {
                    position.concealed[at] = wild.tile();
                }
            }
            let mut faces = position.counts();
            position.me().melds.iter().for_each(|meld| faces.add(&meld.tiles));
            if count(&position) == wilds && faces.at_least(5).is_empty() {
                let likely = self.pick(&[all, theme | KindSet::DRAGONS]);
                return self.circumstances(position, likely);
            }
        }
    }

    fn circumstances(&mut self, mut position: Position, likely: KindSet) -> Case {
        let win = position.concealed.swap_remove(self.below(position.concealed.len()));
        let mut claim = Claim { win: Some(win), by: self.pick(&[By::Ron, By::Tsumo]), ..Claim::default() };
        if win.kind().is_dragon() && self.one_in(6) {
            (claim.by, claim.win_as) = (By::Ron, Some(self.kind(ROLES[place_of(win.kind())].1)));
        }
        (position.indicators, position.ura_indicators) = (self.tiles(3, likely), self.tiles(3, likely));
        claim.alice = self.tiles(8, likely);
        if position.me().is_closed() && self.one_in(2) {
            position.me_mut().flags |= Flag::Riichi;
        }
        let dragon_prizes = self.pick(&[DragonPrizes::Natural, DragonPrizes::Any]);
        let rules = TotenkoOptions { chip_value: self.pick(&[0, 1, 5, 5, 5, 1000]), dragon_prizes, ..TSUKASADORI };
        Case { rules, position, claim }
    }
}

pub fn cases(seed: u64, wilds: usize, count: usize) -> impl Iterator<Item = Case> {
    let mut dice = Dice(random(seed, wilds as u64));
    (0..count).map(move |_| dice.case(wilds))
}
