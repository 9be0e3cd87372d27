//! A match whose players have names, or that is taken up in the middle.

use serde::{Deserialize, Serialize};

use super::ledger::one_each;
use super::matches::{Match, MatchSetup};
use crate::chosen_rules::Rules;
use crate::error::{Result, ensure};
use crate::ruleset::check;
use crate::seat::Seat;

const LONGEST_NAME: usize = 60;

/// Who plays a match, and where it stands at its first hand.
///
/// ```
/// use mahjong_rules::{Match, MatchSetup, Opening, Preset, Seat};
///
/// let mut opening = Opening::named(["Aiko", "Ben", "Chen", "Dara"]);
/// (opening.round, opening.dealer) = (Seat::South, 2);
/// let game = Match::open(Preset::Tenhou.into(), MatchSetup::default(), opening)?;
/// assert_eq!(game.opening().names[usize::from(game.state().player(Seat::East))], "Chen");
/// # Ok::<(), mahjong_rules::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Opening {
    /// Each player's name, of up to 60 characters; or none at all.
    pub names: Vec<String>,
    /// The round wind.
    pub round: Seat,
    /// The player who deals. Unless players change seats, each round begins with player 0, so in South 3 it is 2.
    pub dealer: u8,
    /// The repeat counter.
    pub repeats: u32,
    /// Riichi deposits on the table.
    pub sticks: u32,
}

impl Opening {
    /// The usual first hand, for these players.
    pub fn named(names: impl IntoIterator<Item = impl Into<String>>) -> Opening {
        Opening { names: names.into_iter().map(Into::into).collect(), ..Opening::default() }
    }

    fn check(&self, rules: &Rules) -> Result<()> {
        let game = rules.game();
        if !self.names.is_empty() {
            one_each(self.names.len(), game.players, "names")?;
        }
        let fit = self.names.iter().all(|name| name.chars().count() <= LONGEST_NAME);
        ensure!(fit, TooLong, "names", limit = LONGEST_NAME);
        check::seat(&game, Some(self.round), "round")?;
        check::in_range(self.dealer.into(), 0, u32::from(game.players) - 1, "dealer")?;
        check::counters(self.repeats, self.sticks)?;
        ensure!(self.sticks == 0 || rules.ruleset().deposit() > 0, FieldNotRead, "sticks");
        Ok(())
    }
}

impl Match {
    /// [`Match::new`], from another opening than the usual one. The setup's `scores` are then those of player 0 as east,
    /// player 1 as south, and so on.
    pub fn open(rules: Rules, setup: MatchSetup, opening: Opening) -> Result<Match> {
        let mut game = Match::new(rules, setup)?;
        opening.check(&rules)?;
        let state = &mut game.state;
        (state.repeats, state.sticks) = (opening.repeats, opening.sticks);
        state.move_to(&rules, opening.round as u32, opening.dealer);
        game.opening = opening;
        Ok(game)
    }

    /// Its players' names, and where it began.
    pub fn opening(&self) -> &Opening {
        &self.opening
    }
}
