//! Writes a position the way a rule book does: `hand("wuhan", "55m 56p 789s 111z (234m)").indicators("3s").ron("7p", West)`.

mod coverage;
mod random;
mod search;
mod sheet;
mod stacked;

pub use coverage::{Coverage, gain};
pub use random::{Random, assert_changes_are_payments, assert_shows_hand, has_option};
pub use search::Gap;
pub use sheet::{begun, record};
pub use stacked::{Played, Stacked, stacked};

use mahjong_rules::rules::OptionValue;
use mahjong_rules::{
    Claim, Code, Flags, Line, Named, Outcome, Player, Position, Reason, Result, Rules, Seat, Tile, Unit, Win, notation,
    score,
};

pub type Overrides = Vec<(&'static str, OptionValue<'static>)>;

pub fn tiles(text: &str) -> Vec<Tile> {
    notation::tiles(text).unwrap()
}

pub fn rules(preset: &str, overrides: &[(&str, OptionValue)]) -> Rules {
    Rules::new(preset.parse().unwrap(), overrides).unwrap()
}

/// Lines as `"riichi 1, dora 2"`.
pub fn spell(lines: &[Line]) -> String {
    lines.iter().map(|line| format!("{} {}", line.id.name(), line.value)).collect::<Vec<_>>().join(", ")
}

/// The sum of the lines in one unit.
pub fn total(lines: &[Line], unit: Unit) -> f64 {
    lines.iter().filter(|line| line.unit == unit).map(|line| line.value).sum()
}

#[derive(Clone)]
pub struct Example {
    pub preset: &'static str,
    pub overrides: Overrides,
    pub position: Position,
    pub claim: Claim,
}

/// South's hand, with nothing else on the table.
pub fn hand(preset: &'static str, hand: &str) -> Example {
    let position = Position::parse(Seat::South, hand).unwrap();
    Example { preset, overrides: Vec::new(), position, claim: Claim::default() }
}

impl Example {
    pub fn option(mut self, id: &'static str, value: impl Into<OptionValue<'static>>) -> Self {
        self.overrides.push((id, value.into()));
        self
    }

    /// Moves the hand to another seat.
    pub fn seat(mut self, seat: Seat) -> Self {
        self.position.players.0.swap(self.position.seat.index(), seat.index());
        self.position.seat = seat;
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut Position, &mut Claim)) -> Self {
        change(&mut self.position, &mut self.claim);
        self
    }

    pub fn indicators(self, text: &str) -> Self {
        self.with(|position, _| position.indicators = tiles(text))
    }

    pub fn ura(self, text: &str) -> Self {
        self.with(|position, _| position.ura_indicators = tiles(text))
    }

    pub fn aside(self, text: &str) -> Self {
        self.with(|position, _| position.me_mut().set_aside = tiles(text))
    }

    pub fn discards(self, text: &str) -> Self {
        self.with(|position, _| position.me_mut().discards = tiles(text))
    }

    pub fn flag(self, flag: impl Into<Flags>) -> Self {
        self.with(|position, _| position.me_mut().flags |= flag)
    }

    pub fn repeats(self, repeats: u32) -> Self {
        self.with(|position, _| position.repeats = repeats)
    }

    /// Another seat's melds and set-aside tiles.
    pub fn other(self, seat: Seat, melds: &str, aside: &str) -> Self {
        let player = Player { melds: notation::melds(melds).unwrap(), set_aside: tiles(aside), ..Player::default() };
        self.with(|position, _| position.players[seat] = player)
    }

    pub fn other_flag(self, seat: Seat, flag: impl Into<Flags>) -> Self {
        self.with(|position, _| position.players[seat].flags |= flag)
    }

    pub fn ron(self, tile: &str, from: Seat) -> Self {
        self.with(|_, claim| *claim = Claim::ron(tile.parse().unwrap(), from))
    }

    pub fn tsumo(self, tile: &str) -> Self {
        self.with(|_, claim| *claim = Claim::tsumo(tile.parse().unwrap()))
    }

    pub fn rules(&self) -> Rules {
        rules(self.preset, &self.overrides)
    }

    pub fn score(&self) -> Result<Outcome> {
        score(&self.rules(), &self.position, &self.claim)
    }

    #[track_caller]
    pub fn win(&self) -> Win {
        match self.score().unwrap() {
            Outcome::Win(win) => win,
            Outcome::NoWin(no_win) => panic!("no win: {:?}", no_win.reason),
        }
    }

    /// The win's lines, as `"riichi 1, dora 2"`.
    #[track_caller]
    pub fn lines(&self) -> String {
        spell(&self.win().lines)
    }

    /// Every seat's gain or loss, from east.
    #[track_caller]
    pub fn changes(&self) -> Vec<i64> {
        self.win().changes.as_slice().to_vec()
    }

    #[track_caller]
    pub fn reason(&self) -> Option<Reason> {
        self.score().unwrap().reason()
    }

    /// The error's code and field.
    #[track_caller]
    pub fn fault(&self) -> (Code, String) {
        let error = self.score().unwrap_err();
        assert!(error.message().starts_with(error.field()));
        (error.code(), error.field().to_owned())
    }
}
