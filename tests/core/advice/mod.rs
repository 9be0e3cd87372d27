//! `advise`, and the bot that shares its reading of a table.

mod bot;
mod chances;
mod danger;

use mahjong_rules::{ActionType, Advice, AdvisedChoice, Moment, Offer, Outlook, Seat, advise};

use crate::support::{Example, tiles};

fn for_draws(draws: u32) -> Outlook {
    let mut outlook = Outlook::default();
    outlook.draws = Some(draws);
    outlook
}

fn offered(tile: &str, from: Seat) -> Moment {
    let offer = Offer { tile: tile.parse().unwrap(), from, action: ActionType::Discard, role: None };
    Moment { offered: Some(offer), ..Moment::default() }
}

impl Example {
    fn river(self, seat: Seat, text: &str) -> Self {
        self.with(|position, _| position.players[seat].discards = tiles(text))
    }

    fn advice_at(&self, moment: &Moment, outlook: &Outlook) -> Advice {
        advise(&self.rules(), &self.position, moment, outlook).unwrap()
    }

    fn advice(&self, draws: u32) -> Advice {
        self.advice_at(&Moment::default(), &for_draws(draws))
    }
}

#[track_caller]
fn choice<'a>(advice: &'a Advice, action: &str) -> &'a AdvisedChoice {
    advice.choices.iter().find(|choice| choice.action.to_string() == action).unwrap()
}

fn best(advice: &Advice) -> String {
    advice.choices[0].action.to_string()
}
