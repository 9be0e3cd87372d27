//! The bot's quick estimate of what a hand is worth at its table.

use crate::advice::danger::{self, Danger, Reader};
use crate::advice::outlook::turns_in_a_hand;
use crate::advice::pace::{CALLABLE, outs_ahead};
use crate::advice::stakes::{Risk, Stakes, throw_rate};
use crate::position::{Flags, Outlook};
use crate::ruleset::tactics::BotView;
use crate::ruleset::visible_tiles::VisibleTiles;
use crate::tile::{Counts, Kind, KindSet, Suit};

/// An opponent who is less likely than this to be ready is not worth reading.
const WORTH_READING: f64 = 0.12;
/// The risk of this turn from now stands for that of all those to come.
const TYPICAL_TURN: u32 = 1;
/// With so few draws left, being ready at the end begins to count.
const NEAR_THE_END: u32 = 6;
/// The share of the coming turns' risk that a hand really runs, if it can still be given up and if it cannot.
const RISK_OF_A_FREE_HAND: f64 = 0.5;
const RISK_OF_A_LOCKED_HAND: f64 = 0.55;

pub(super) struct Judge<'a> {
    view: &'a BotView<'a>,
    pub stakes: &'a Stakes<'a>,
    danger: Danger,
    pub unseen: Counts,
    pub is_alone: bool,
    wall: f64,
    draws: f64,
    risk: Risk,
    /// What it gains to be ready when the wall runs out, times the chance that it does.
    ready_bonus: f64,
    /// What the player expects to pay for another's win, and is spared if the hand ends otherwise.
    spared: f64,
}

/// A hand as the estimate sees it.
#[derive(Clone, Copy)]
pub(super) struct Hope {
    pub distance: i8,
    /// How many unseen tiles bring it nearer.
    pub outs: f64,
    /// What it is likely to win.
    pub points: f64,
    pub calls_freely: bool,
    /// How often each opponent throws its waits, where 1 is by chance.
    pub ron_rate: f64,
    /// Whether it can no longer be given up.
    pub is_locked: bool,
}

pub(super) fn with<T>(view: &BotView, outlook: Option<&Outlook>, decide: impl FnOnce(&Judge) -> T) -> T {
    let BotView { game, position, context, .. } = view;
    let offered = context.offered.map(|offer| offer.tile);
    let seen = VisibleTiles::roughly(position, &[("", context.drawn.as_slice()), ("", offered.as_slice())]);
    let mut unseen = Counts::NONE;
    for kind in game.tiles & view.roles.in_hand {
        unseen[kind] = seen.unseen(game, kind.tile());
    }
    let (is_alone, plain) = (outlook.is_none(), Outlook::default());
    let outlook = outlook.unwrap_or(&plain);
    let draws = outlook.draws.unwrap_or(context.own_draws(position.seat, game.players));
    let opponents = danger::opponents(view);
    let stakes = &Stakes::new(view, outlook, &opponents, turns_in_a_hand(view).saturating_sub(draws));

    let wall = unseen.total().max(1) as f64;
    let (danger, risk) = (Danger::NONE, Risk::default());
    let mut judge = Judge {
        view,
        stakes,
        danger,
        unseen,
        is_alone,
        wall,
        draws: draws.into(),
        risk,
        ready_bonus: 0.0,
        spared: 0.0,
    };
    if !is_alone {
        judge.danger = Danger::read(&Reader { view, outlook, unseen: &unseen }, stakes, &opponents, WORTH_READING);
        judge.risk = stakes.risk(TYPICAL_TURN);
        judge.spared = judge.risk.paid / (judge.risk.ends + 1.0 / (judge.draws + 0.5));
    }
    if !is_alone && draws <= NEAR_THE_END {
        let [unready, ready] = stakes.at_a_draw();
        judge.ready_bonus = (0..draws).fold(ready - unready, |bonus, _| bonus * (1.0 - judge.risk.ends).max(0.0));
    }
    decide(&judge)
}

impl Judge<'_> {
    pub fn outs(&self, useful: KindSet) -> f64 {
        self.unseen.among(useful) as f64
    }

    /// How often the opponents throw the `waits` of a player with these `flags`.
    pub fn ron_rate(&self, flags: Flags, waits: KindSet) -> f64 {
        let thrown: f64 = waits.iter().map(|kind| throw_rate(flags, kind) * f64::from(self.unseen[kind])).sum();
        thrown / self.outs(waits).max(1.0)
    }

    /// [`Judge::ron_rate`], for waits that are not yet known.
    pub fn usual_ron_rate(&self) -> f64 {
        throw_rate(Flags::NONE, Suit::Circles.kind(3))
    }

    /// The chance that a hand wins, and how many turns it can expect to play. Each step is a race between its useful
    /// tiles and the end of the hand.
    pub fn race(&self, hope: &Hope) -> (f64, f64) {
        let opponents = f64::from(self.view.game.players - 1);
        let calls = if hope.calls_freely { CALLABLE[0] + CALLABLE[1] * (opponents - 1.0) } else { 0.0 };
        let runs_out = (0.6 + 0.35 * f64::from(hope.distance)) / (self.draws + 0.3);
        let ends = self.risk.ends + self.risk.deals_in + runs_out;
        let (mut chance, mut turns) = (1.0, 0.0);
        for (step, outs) in outs_ahead(hope.distance, hope.outs) {
            let rate = outs / self.wall * (1.0 + if step == 0 { opponents * hope.ron_rate } else { calls });
            turns += chance / (rate + ends);
            chance *= rate / (rate + ends);
        }
        (chance, turns.min(self.draws))
    }

    /// What a hand can expect to gain by being played on.
    pub fn worth(&self, hope: &Hope) -> f64 {
        let chance = self.race(hope).0;
        let ends_ready = match hope.distance {
            0 => 1.0,
            1 => (0.7 * self.draws * hope.outs / self.wall).min(0.7),
            _ => 0.0,
        };
        chance * (self.stakes.gain(hope.points) + self.spared) + (1.0 - chance) * ends_ready * self.ready_bonus
    }

    /// What a hand can expect to lose by its later discards.
    pub fn risk_ahead(&self, hope: &Hope) -> f64 {
        let a_turn = (self.risk.lost - self.risk.deals_in * self.spared).max(0.0);
        self.race(hope).1 * a_turn * if hope.is_locked { RISK_OF_A_LOCKED_HAND } else { RISK_OF_A_FREE_HAND }
    }

    /// What a `worth` comes to if `kind` has to pass first.
    pub fn past(&self, kind: Kind, worth: f64) -> f64 {
        let chance = self.danger.chance(kind);
        (1.0 - chance) * worth - (self.danger.cost(kind) - chance * self.spared).max(0.0)
    }
}
