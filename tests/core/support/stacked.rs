//! Plays a stacked deal the way a rule book tells it:
//! `stacked("tenhou").hand(South, "…").draws("1m").start().play("east discard 1m, south pung 111m")`.

use mahjong_rules::rules::OptionValue;
use mahjong_rules::{ActionType, HandResult, Named, Seat, Setup, Table, View, score};

use super::{Overrides, rules, tiles};

#[derive(Clone)]
pub struct Stacked {
    preset: &'static str,
    overrides: Overrides,
    setup: Setup,
}

/// A deal of which nothing is stacked yet. What stays unstacked comes from seed 0.
pub fn stacked(preset: &'static str) -> Stacked {
    Stacked { preset, overrides: Vec::new(), setup: Setup::default() }
}

impl Stacked {
    pub fn option(mut self, id: &'static str, value: impl Into<OptionValue<'static>>) -> Self {
        self.overrides.push((id, value.into()));
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut Setup)) -> Self {
        change(&mut self.setup);
        self
    }

    pub fn hand(self, seat: Seat, text: &str) -> Self {
        self.with(|setup| setup.deal.hands[seat] = tiles(text))
    }

    pub fn draws(self, text: &str) -> Self {
        self.with(|setup| setup.deal.draws = tiles(text))
    }

    pub fn replacements(self, text: &str) -> Self {
        self.with(|setup| setup.deal.replacements = tiles(text))
    }

    pub fn indicators(self, text: &str) -> Self {
        self.with(|setup| setup.deal.indicators = tiles(text))
    }

    pub fn ura(self, text: &str) -> Self {
        self.with(|setup| setup.deal.ura_indicators = tiles(text))
    }

    #[track_caller]
    pub fn start(&self) -> Played {
        Played(Table::new(rules(self.preset, &self.overrides), &self.setup).unwrap())
    }
}

#[derive(Clone)]
pub struct Played(pub Table);

impl Played {
    /// Plays a script such as `"east discard 1m, south pung 111m"`. Seats that stand in the way of a step pass, so only
    /// the claims that are made need be written; `"south discard"` throws the tile just drawn.
    #[track_caller]
    pub fn play(mut self, script: &str) -> Self {
        for step in script.split(',').map(str::trim) {
            let (seat, wanted) = step.split_once(' ').unwrap();
            let seat = Seat::named(seat).unwrap();
            loop {
                let drawn = self.view(seat).moment.drawn.filter(|_| wanted == "discard");
                let wanted = drawn.map_or(wanted.to_owned(), |tile| format!("discard {tile}"));
                let legal = self.0.legal_actions();
                if let Some(&action) = legal.iter().find(|each| each.seat == seat && each.to_string() == wanted) {
                    self.0.play(&action).unwrap();
                    break;
                }
                let pass = legal.iter().find(|action| action.kind == ActionType::Pass).copied();
                self.0.play(&pass.unwrap_or_else(|| panic!("cannot play `{step}`: {legal:?}"))).unwrap();
            }
        }
        self
    }

    /// Lets everyone who is asked pass, until it is somebody's turn or the hand is over.
    pub fn passes(mut self) -> Self {
        while let Some(&pass) = self.0.legal_actions().iter().find(|action| action.kind == ActionType::Pass) {
            self.0.play(&pass).unwrap();
        }
        self
    }

    /// Lets everyone pass and throw what they draw, until `stop` holds or the hand is over.
    pub fn idle_until(mut self, stop: impl Fn(&Played) -> bool) -> Self {
        while self.0.result().is_none() && !stop(&self) {
            let legal = self.0.legal_actions();
            let drawn = self.view(legal[0].seat).moment.drawn;
            let idle = legal.iter().min_by_key(|action| match action.kind {
                ActionType::Pass => 0,
                ActionType::Discard => 1 + u8::from(action.tile() != drawn),
                _ => 3,
            });
            self.0.play(&idle.copied().unwrap()).unwrap();
        }
        self
    }

    pub fn view(&self, seat: Seat) -> View {
        self.0.view(seat).unwrap()
    }

    /// A seat's legal actions, as `"chow 123m"` or `"pass"`.
    pub fn legal(&self, seat: Seat) -> Vec<String> {
        self.view(seat).actions.iter().map(ToString::to_string).collect()
    }

    pub fn can(&self, seat: Seat, action: &str) -> bool {
        self.legal(seat).iter().any(|legal| legal == action)
    }

    /// The result, once the seats that are still asked have passed. Each win is held to what `score` says of it.
    #[track_caller]
    pub fn result(&self) -> HandResult {
        let table = self.clone().passes().0;
        let result = table.result().expect("the hand is not over");
        for win in &result.wins {
            assert_eq!(score(table.rules(), &win.position, &win.claim).unwrap().win().as_ref(), Some(&win.result));
        }
        result.clone()
    }

    /// Every seat's gain or loss, from east.
    #[track_caller]
    pub fn changes(&self) -> Vec<i64> {
        self.result().changes.as_slice().to_vec()
    }
}
