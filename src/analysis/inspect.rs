//! What an interface needs to draw a position that is still being built, and to offer the next click.

use serde::{Deserialize, Serialize};

use crate::chosen_rules::Rules;
use crate::error::{Result, ensure};
use crate::hand::{Meld, MeldKind};
use crate::position::{ActionType, Claim, Field, Position, TurnContext};
use crate::ruleset::check;
use crate::ruleset::game::Game;
use crate::ruleset::play::moves::{Moves, fit};
use crate::ruleset::tile_roles::TileRoles;
use crate::ruleset::visible_tiles::VisibleTiles;
use crate::tile::{self, Kind, Tile};

/// What can be said of an unfinished position.
#[derive(Clone, Debug)]
pub struct Inspection {
    /// What is special about each kind.
    pub marks: TileRoles,
    /// How many more tiles a complete hand needs, the winning tile among them.
    pub wanted: usize,
    /// Every face of the set, in canonical order, red fives apart.
    pub tiles: Vec<TileFacts>,
    /// For each of the player's melds, what one more tile can make of it.
    pub extensions: Vec<Vec<Meld>>,
}

/// What one face can still be used for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TileFacts {
    /// The face.
    pub tile: Tile,
    /// How many copies are not yet in the position. A plain five counts the red ones too, since it may be written for them.
    pub left: u8,
    /// What it is a plain copy of, if not of itself.
    pub stands_for: Option<Kind>,
    /// Whether it can be turned up as one more indicator.
    pub indicator: bool,
    /// The melds that it can make with the copies left.
    pub melds: Vec<Meld>,
}

#[cfg(feature = "wasm")]
impl TileFacts {
    /// Why one more of the face cannot be put in a field of tiles, or in the hand: the error that it would give. What the
    /// place can never hold comes before what has run out.
    pub(crate) fn bar(&self, game: &Game, roles: &TileRoles, place: Option<Field>) -> Option<crate::error::Code> {
        use crate::error::Code;
        let kind = self.tile.kind();
        let misplaced = match place {
            None => (!roles.in_hand.has(kind)).then_some(Code::NotInHand),
            Some(Field::SetAside) => (!roles.set_aside.has(kind)).then_some(Code::CannotSetAside),
            Some(Field::Discards) => (!roles.discardable().has(kind)).then_some(Code::BelongsAside),
            Some(field) if check::fields(game, field.into()).is_err() => Some(Code::FieldNotRead),
            Some(Field::Indicators) if !roles.indicator.has(kind) => Some(Code::NotAnIndicator),
            Some(Field::Indicators) => (!self.indicator).then_some(Code::TooMany),
            Some(_) => None,
        };
        misplaced.or((self.left == 0).then_some(Code::TooManyCopies))
    }
}

/// Describes a position with any number of tiles. Flags whose needs are not yet met are no error here.
///
/// ```
/// use mahjong_rules::{Claim, Position, Preset, inspect};
///
/// let position = Position::builder("123m").indicators("4p").build()?;
/// let seen = inspect(&Preset::Wuhan.into(), &position, &Claim::default())?;
/// assert_eq!((seen.wanted, seen.marks.wild.to_string()), (11, "5p".into()));
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
pub fn inspect(rules: &Rules, position: &Position, claim: &Claim) -> Result<Inspection> {
    let (ruleset, game) = (rules.ruleset(), rules.game());
    let extras = check::claimed_tiles(ruleset, position, claim);
    let roles = check::unfinished(ruleset, &game, position, &extras)?;
    check::winning_tile(ruleset, &roles, extras[0].1)?;
    let (count, full) = (position.size() + usize::from(claim.win.is_some()), game.hand_size() + 1);
    ensure!(count <= full, WrongTileCount, "hand", count = count, expected = full);

    let visible = VisibleTiles::of(&game, position, &extras);
    let (faces, unseen) = (game.faces(), visible.unseen_tiles(&game));
    let may_turn = game.fields.has(Field::Indicators) && position.indicators.len() < game.most_indicators.into();
    let facts = |&tile: &Tile| {
        let (kind, left) = (tile.kind(), visible.unseen(&game, tile));
        TileFacts {
            tile,
            left,
            stands_for: Some(roles.role(kind)).filter(|role| *role != kind),
            indicator: may_turn && roles.indicator.has(kind),
            melds: if roles.in_hand.has(kind) { melds_with(&game, &roles, &unseen, tile) } else { Vec::new() },
        }
    };
    let extensions = |meld: &Meld| {
        let fits = |tile: &&Tile| unseen.contains(tile) && fit(&roles, meld, **tile).is_some();
        faces.iter().filter(fits).map(|tile| meld.grown(*tile)).collect()
    };
    Ok(Inspection {
        marks: roles,
        wanted: full - count,
        tiles: faces.iter().map(facts).collect(),
        extensions: position.me().melds.iter().map(extensions).collect(),
    })
}

/// The melds that a player who held all of `unseen` could make on `tile`, which is one of them.
fn melds_with(game: &Game, roles: &TileRoles, unseen: &[Tile], tile: Tile) -> Vec<Meld> {
    let mut holder = Position { concealed: unseen.to_vec(), ..Position::default() };
    let (mut calls, mut melds) = (Vec::new(), Vec::new());
    if tile::remove(&mut holder.concealed, tile) {
        let mut moves = Moves::new(&holder, &TurnContext::default(), roles, &mut calls);
        if game.chows {
            moves.chows(tile);
        }
        moves.pungs(tile);
        moves.kongs(tile);
    }
    for call in calls {
        let meld = |kind, size: usize| Meld::new(kind, &call.tiles[..size], None);
        match call.kind {
            ActionType::Chow => melds.push(meld(MeldKind::Chow, 3)),
            ActionType::Pung => melds.push(meld(MeldKind::Pung, 3)),
            _ => melds.extend([
                meld(MeldKind::Kong, 4),
                meld(MeldKind::Pung, 3).grown(call.tiles[3]),
                meld(MeldKind::ConcealedKong, 4),
            ]),
        }
    }
    melds
}
