//! What single tiles add to a reading: fives, dora, ura and Alice.
//!
//! Alice stops at a miss, so her chips are no plain sum over the tiles. They are one once it is known where she stops.
//! The readings are therefore split into stages, by how many of the turned kinds that the hand lacks its wilds supply.

use super::super::alice;
use super::super::sheet::{ScoreSheet, Worth};
use super::super::wilds::{ROLES, first_wild_for, place_of, wild_for};
use super::super::winner::{FIVES, WinningHand};
use super::draft::PartialReading;
use crate::shape::readings::Part;
use crate::tile::{Counts, Kind, KindSet};

#[derive(Clone, Copy)]
pub(super) struct AliceStage {
    /// The turned kind that ends Alice for the readings of this stage, and that those of the later stages hold.
    pub miss: Option<Kind>,
    /// What a tile of each kind adds, and the kinds for which that is something.
    gains: [Worth; 34],
    gainful: KindSet,
    /// The most that a White, a Green and a Red can add.
    best: [Worth; 3],
    /// What the turned Greens and Reds add, and what the turned Whites add for each tile that they match.
    faces: Worth,
    whites: Worth,
}

pub(super) struct TileBonuses {
    pub stages: Vec<AliceStage>,
    /// Gains that no stage exceeds.
    pub utmost: AliceStage,
}

impl TileBonuses {
    /// The gains of the readings of `root`, whose wilds can take these `roles`.
    pub fn new(winner: &WinningHand, root: &PartialReading, roles: KindSet, sheet: &mut ScoreSheet) -> TileBonuses {
        let gainful = FIVES | winner.dora.kinds() | winner.ura.kinds();
        let mut stage = AliceStage { miss: None, gains: [0; 34], gainful, best: [0; 3], faces: 0, whites: 0 };
        for kind in gainful {
            sheet.clear();
            winner.counted_tiles(&Counts::NONE.with(kind), sheet);
            stage.gains[kind.index()] = sheet.sum;
        }
        let (without_alice, mut stages) = (stage, Vec::new());
        let (mut held, mut wilds) = (root.kinds, root.unplaced);
        for turned in winner.alice.iter().map(|tile| tile.kind()) {
            if alice::is_missing_face(winner, turned) {
                break;
            } else if turned == Kind::WHITE {
                stage.whites += sheet.chip;
            } else if turned.is_dragon() {
                stage.faces += sheet.chip * Worth::from(winner.faces[turned]);
            } else {
                if !held.has(turned) {
                    let Some(wild) = wild_for(turned, &wilds).filter(|_| roles.has(turned)) else { break };
                    (held, wilds) = (held | turned, wilds.without(wild));
                    stages.push(stage.ending(Some(turned), roles - turned));
                }
                stage.gains[turned.index()] += sheet.chip;
                stage.gainful |= turned;
            }
        }
        stages.push(stage.ending(None, roles));
        TileBonuses { stages, utmost: if sheet.chip > 0 { stage } else { without_alice }.ending(None, roles) }
    }
}

impl AliceStage {
    fn ending(mut self, miss: Option<Kind>, roles: KindSet) -> AliceStage {
        for (best, &(_, own)) in self.best.iter_mut().zip(&ROLES) {
            *best = (own & roles & self.gainful).iter().fold(0, |best, role| self.gains[role.index()].max(best));
        }
        self.miss = miss;
        self
    }

    /// The most that a White adds by playing Green or Red.
    pub fn of_stand_in(&self) -> Worth {
        self.gains[Kind::GREEN.index()].max(self.gains[Kind::RED.index()])
    }

    /// The least by which [`AliceStage::ceiling`] falls when wilds fill the gaps of one more group.
    pub fn forgone(&self, draft: &PartialReading, part: Part) -> Worth {
        let best = self.best[place_of(first_wild_for(part.low))];
        let mut forgone = 0;
        for place in 0..part.size() {
            let role = part.place(place).0;
            if draft.unplaced[role] <= if role == part.low { place } else { 0 } {
                forgone += best - self.gains[role.index()];
            }
        }
        forgone
    }

    /// The most that the tiles of a draft can add, once its dragon groups are chosen.
    pub fn ceiling(&self, winner: &WinningHand, draft: &PartialReading) -> Worth {
        let known = (self.gainful & (draft.kinds | KindSet::DRAGONS)).iter();
        let known: Worth = known.map(|kind| self.gains[kind.index()] * Worth::from(draft.role_counts[kind])).sum();
        let wilds: Worth =
            ROLES.iter().zip(&self.best).map(|((wild, _), best)| best * Worth::from(draft.wilds(*wild))).sum();
        let white_matches = match self.whites {
            0 => 0,
            ..0 => alice::white_matches(winner, &draft.role_counts),
            _ => alice::white_matches(winner, &draft.role_counts).max(most_alike(draft)),
        };
        known + wilds + self.faces + self.whites * Worth::from(white_matches)
    }
}

/// The most tiles that can come to share a role.
fn most_alike(draft: &PartialReading) -> u8 {
    let suit_wilds = |wild: Kind| if wild == Kind::WHITE { 0 } else { draft.wilds(wild) };
    let known =
        (draft.kinds - KindSet::DRAGONS).iter().map(|role| draft.role_counts[role] + suit_wilds(first_wild_for(role)));
    known.fold(suit_wilds(Kind::GREEN).max(suit_wilds(Kind::RED)), u8::max) + draft.wilds(Kind::WHITE)
}
