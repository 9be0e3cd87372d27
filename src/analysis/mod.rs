//! Questions about a hand that has not won: how far it is, what improves it, and what it waits for.

mod inspect;

use serde::{Deserialize, Serialize};

pub use inspect::{Inspection, TileFacts, inspect};

use crate::chosen_rules::Rules;
use crate::error::Result;
use crate::position::{By, Claim, Position};
use crate::ruleset::Ruleset;
use crate::ruleset::check;
use crate::ruleset::game::Game;
use crate::ruleset::prospects::Prospects;
use crate::ruleset::tile_roles::TileRoles;
use crate::ruleset::visible_tiles::VisibleTiles;
use crate::score::{Outcome, Reason};
use crate::scoring::exact;
use crate::shape::Forms;
use crate::tile::{Kind, KindSet, Tile};

/// How far a hand is from complete, and what brings it nearer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Analysis {
    /// -1 is complete and 0 is ready.
    pub shanten: i8,
    /// The shanten towards each winning shape.
    pub forms: Forms,
    /// For a hand waiting to draw, the tiles that lower its shanten.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub improving: Option<Vec<Improving>>,
    /// For a hand waiting to draw, what each tile that completes it wins, and any other tile that would win now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waits: Option<Vec<WaitScore>>,
    /// For a hand that has drawn, every discard, best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub discards: Option<Vec<DiscardChoice>>,
}

/// A tile that lowers a hand's shanten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Improving {
    /// Its face.
    pub tile: Kind,
    /// How many copies the player cannot see.
    pub left: u8,
}

/// A tile that completes a hand, or that wins without completing it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WaitScore {
    /// Its face.
    pub tile: Kind,
    /// How many copies the player cannot see.
    pub left: u8,
    /// The result if the seat before discards it.
    pub ron: Outcome,
    /// The result if it is drawn.
    pub tsumo: Outcome,
}

impl WaitScore {
    fn can_win(&self) -> bool {
        self.left > 0 && (self.ron.reason().is_none() || self.tsumo.reason().is_none())
    }
}

/// What a discard leaves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DiscardChoice {
    /// The discard. A red five is a choice of its own.
    pub tile: Tile,
    /// The shanten after it.
    pub shanten: i8,
    /// The tiles that would then lower that.
    pub improving: Vec<Improving>,
    /// How many copies of those are left in all.
    pub total: u32,
}

/// How many tiles a hand is from ready: -1 is complete and 0 is ready. It may be short by whole sets.
///
/// ```
/// use mahjong_rules::{Position, Preset, Seat, shanten};
///
/// assert_eq!(shanten(&Preset::Tenhou.into(), &Position::parse(Seat::South, "1239m456p78s1122z")?)?, 1);
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn shanten(rules: &Rules, position: &Position) -> Result<i8> {
    let ruleset = rules.ruleset();
    let roles = checked(ruleset, &ruleset.game(), position)?;
    Ok(ruleset.forms(&roles, &position.me().melds, &position.counts()).shanten())
}

/// Refuses a position that cannot be true, or whose hand is neither waiting to draw nor about to discard.
pub(crate) fn checked(ruleset: &dyn Ruleset, game: &Game, position: &Position) -> Result<TileRoles> {
    let roles = check::position(ruleset, game, position, &[])?;
    check::hand_size(position.size(), game.hand_size())?;
    Ok(roles)
}

/// The shanten of a hand, with its improving tiles and waits, or with its discards if it has drawn.
///
/// ```
/// use mahjong_rules::{Position, Preset, Seat, analyze};
///
/// let analysis = analyze(&Preset::Tenhou.into(), &Position::parse(Seat::South, "23m456p789s111227z")?)?;
/// let best = &analysis.discards.unwrap()[0];
/// assert_eq!((best.tile.to_string(), best.shanten, best.total), ("7z".into(), 0, 8));
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn analyze(rules: &Rules, position: &Position) -> Result<Analysis> {
    let (ruleset, game) = (rules.ruleset(), rules.game());
    let roles = checked(ruleset, &game, position)?;
    let (melds, counts, visible) = (&position.me().melds, position.counts(), VisibleTiles::of(&game, position, &[]));
    let forms = ruleset.forms(&roles, melds, &counts);
    let mut analysis = Analysis { shanten: forms.shanten(), forms, improving: None, waits: None, discards: None };
    let with_copies = |kinds: KindSet| -> Vec<Improving> {
        kinds.iter().map(|tile| Improving { tile, left: visible.unseen(&game, tile.tile()) }).collect()
    };

    if position.size() % 3 == 1 {
        let improving = ruleset.improving(&roles, melds, &counts).1;
        let completing = if analysis.shanten == 0 { improving } else { KindSet::NONE };
        let is_full = position.size() == game.hand_size();
        let others = if is_full { ruleset.waits_beyond_shanten(&roles, position) } else { KindSet::NONE };
        let mut waits = Vec::new();
        for tile in with_copies(completing | others) {
            let wait = score_wait(ruleset, position, is_full, tile);
            // Shanten does not count the others as waits, so they are listed only if a copy is left and wins all the same.
            waits.extend(if completing.has(tile.tile) { Some(wait?) } else { wait.ok().filter(WaitScore::can_win) });
        }
        analysis.waits = Some(waits).filter(|waits| analysis.shanten == 0 || !waits.is_empty());
        analysis.improving = Some(with_copies(improving));
        return Ok(analysis);
    }
    let mut discards: Vec<DiscardChoice> = Vec::with_capacity(position.concealed.len());
    for &tile in &position.concealed {
        if discards.iter().all(|choice| choice.tile != tile) {
            let (shanten, kinds) = ruleset.improving(&roles, melds, &counts.without(tile.kind()));
            let improving = with_copies(kinds);
            let total = improving.iter().map(|tile| u32::from(tile.left)).sum();
            discards.push(DiscardChoice { tile, shanten, improving, total });
        }
    }
    let (prospects, valued) = (Prospects::new(&roles, &counts), ruleset.valued_pungs(position));
    discards.sort_by_cached_key(|choice| {
        let kind = choice.tile.kind();
        let worth = [roles.wild.has(kind), roles.dora.has(kind) || choice.tile.is_red()];
        let lost = prospects.lost_with(kind, |kind| visible.unseen(&game, kind.tile()));
        (choice.shanten, std::cmp::Reverse(choice.total), worth, lost, valued.has(kind), choice.tile)
    });
    analysis.discards = Some(discards);
    Ok(analysis)
}

fn score_wait(
    ruleset: &dyn Ruleset,
    position: &Position,
    is_full: bool,
    Improving { tile, left }: Improving,
) -> Result<WaitScore> {
    let outcome = |by| match is_full {
        true => outcome(ruleset, position, &Claim { win: Some(tile.tile()), by, ..Claim::default() }),
        false => Ok(Reason::ShortHand.into()),
    };
    Ok(WaitScore { tile, left, ron: outcome(By::Ron)?, tsumo: outcome(By::Tsumo)? })
}

/// What a wait is worth, without the flags of one turn if they do not fit this way of winning.
fn outcome(ruleset: &dyn Ruleset, position: &Position, claim: &Claim) -> Result<Outcome> {
    if ruleset.check_claim(position, claim).is_ok() {
        return exact(ruleset.score(position, claim));
    }
    let mut plain = position.clone();
    plain.me_mut().flags = position.me().flags.lasting();
    ruleset.check_claim(&plain, claim)?;
    exact(ruleset.score(&plain, claim))
}
