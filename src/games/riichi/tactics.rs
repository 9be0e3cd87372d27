//! What a competent Riichi player knows: a closed hand can always riichi, but an open one has to head for a yaku.

use super::choices::Worth;
use super::likely;
use super::options::RiichiOptions;
use crate::hand::{Meld, MeldKind, lowest_faces, melded};
use crate::position::{ActionType, By, Position};
use crate::ruleset::play::{MatchTotals, Play};
use crate::ruleset::routes::{NO_ROUTE, Routes, Shortfall};
use crate::ruleset::tactics::{BotView, Habits, LikelyHand, LikelyWin, Tactics};
use crate::seat::{Amounts, Seat};
use crate::shape::distance;
use crate::tile::{Counts, Kind, KindSet, Suit};

/// The most tiles that a yaku may lack for a closed hand to be opened for it.
const WITHIN_REACH: u8 = 3;
/// A flush is looked at once a hand has this many tiles for it.
const FOR_A_FLUSH: usize = 10;

impl Tactics for RiichiOptions {
    fn habits(&self) -> Habits {
        let pace = if self.players == 3 { 0.85 } else { 1.0 };
        Habits { closed_turn: 30.0, open_turn: 17.5 * pace, per_call: 2.4, usual_turn: 15.0 * pace, breadth: 1.0 }
    }

    fn likely_win(&self, view: &BotView, hand: &LikelyHand) -> LikelyWin {
        likely::win(self, view, hand)
    }

    fn valued_pungs(&self, position: &Position) -> KindSet {
        super::valued(position)
    }

    /// A flush that is at most a tile further off than any hand, while that is not nearly ready.
    fn aim(&self, view: &BotView) -> Option<KindSet> {
        let (melds, held) = (&view.position.me().melds, &view.held);
        let flushes = Suit::NUMBERED.iter().map(|suit| suit.kinds() | Suit::Honours.kinds());
        let flush = flushes.filter(|flush| melded(melds).within(*flush)).max_by_key(|flush| held.among(*flush))?;
        if held.among(flush) + 3 * melds.len() < FOR_A_FLUSH || held.among(view.roles.dora - flush) > 1 {
            return None;
        }
        let routes = Routes { tiles: self.tiles(), faces: held, finds_kinds: false };
        let (plain, flushed) = (routes.made_of(KindSet::PLAYING).0, routes.made_of(flush).0);
        (flushed <= plain + u8::from(plain > 2)).then_some(flush)
    }

    fn declaration(&self, view: &BotView, melds: &[Meld], _faces: &Counts) -> Option<ActionType> {
        let is_closed = !melds.iter().any(Meld::is_call);
        (is_closed && self.may_declare(view.position, view.context)).then_some(ActionType::Riichi)
    }

    fn rewards_closed_hands(&self) -> bool {
        true
    }

    fn dreaded(&self, view: &BotView, opponent: Seat) -> Option<(KindSet, f64)> {
        let melded = lowest_faces(&view.position.players[opponent].melds);
        let last =
            [KindSet::DRAGONS, KindSet::WINDS].map(|set| set - melded).into_iter().find(|rest| rest.len() == 1)?;
        let base = self.base(self.one_yakuman(), super::base::YAKUMAN_HAN * u32::from(self.aotenjou), 40, By::Ron).0;
        Some((last, self.collected(base, opponent, Some(view.position.seat)) as f64))
    }

    fn place_prize(&self, scores: &Amounts, seat: Seat) -> f64 {
        let standings = self.standings(&MatchTotals::of_scores(scores.as_slice()));
        let own = standings.iter().find(|standing| standing.player == seat as u8);
        own.map_or(0.0, |own| 1000.0 * own.result - own.score as f64)
    }

    fn distance(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> i8 {
        match (Planner { rules: self, view, melds, faces, finds_kinds: false }).plan() {
            Some((missing, _)) => missing as i8 - 1,
            None => self.shapes(faces).shanten(),
        }
    }

    fn useful(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> KindSet {
        match (Planner { rules: self, view, melds, faces, finds_kinds: true }).plan() {
            Some((_, needed)) => needed,
            None => self.nearest_shape(faces).1,
        }
    }
}

struct Planner<'a> {
    rules: &'a RiichiOptions,
    view: &'a BotView<'a>,
    melds: &'a [Meld],
    faces: &'a Counts,
    finds_kinds: bool,
}

impl Planner<'_> {
    /// What an open hand lacks for its nearest yaku; nothing if the hand would win however it was completed.
    fn plan(&self) -> Option<Shortfall> {
        let Planner { rules, view, melds, faces, .. } = *self;
        let (melded, routes) = (melded(melds), Routes { tiles: rules.tiles(), faces, finds_kinds: self.finds_kinds });
        if let Some(aim) = view.aim.filter(|aim| melded.within(*aim)) {
            return Some(routes.made_of(aim));
        }
        if !melds.iter().any(Meld::is_call) {
            return None;
        }
        let chows: KindSet = melds.iter().filter(|meld| meld.kind == MeldKind::Chow).map(Meld::lowest).collect();
        let (valued, one_han_wins) = (super::valued(view.position), !rules.is_below_minimum(1, view.position.repeats));
        if one_han_wins && (melded | faces.at_least(3)).meets(valued) {
            return None;
        }

        let (plain, opening) = (routes.made_of(KindSet::PLAYING), view.position.me().is_closed());
        let mut best = (plain.0 + NO_ROUTE, plain.1);
        let mut consider = |shortfall: Shortfall| {
            if !opening || shortfall.0 <= WITHIN_REACH {
                best = distance::nearer(best, shortfall);
            }
        };
        for suit in &Suit::NUMBERED {
            let flush = suit.kinds() | Suit::Honours.kinds();
            if melded.within(flush) {
                consider(routes.made_of(flush));
            }
        }
        if chows.is_empty() {
            consider(routes.all_pungs());
        }
        if one_han_wins {
            if rules.open_tanyao == Worth::Yaku && !melded.meets(KindSet::OUTSIDE) {
                consider(routes.made_of(KindSet::PLAYING - KindSet::OUTSIDE));
            }
            for kind in valued & faces.at_least(if opening { 2 } else { 1 }) {
                consider(routes.holding(kind.into(), 0));
            }
            for low in chows {
                for &runs in three_run_yaku(low).iter().filter(|runs| !runs.is_empty()) {
                    consider(routes.holding(runs - chows, 1));
                }
            }
        }
        let asks_scorer = plain.0 == 1 && !opening && (best.0 > 1 || self.finds_kinds);
        let waits = if asks_scorer { self.winning_waits() } else { KindSet::NONE };
        Some(if waits.is_empty() { best } else { (1, waits) })
    }

    /// The waits of a ready hand that have a yaku, whether or not a plan led to it.
    fn winning_waits(&self) -> KindSet {
        let (&Position { seat, round, repeats, .. }, faces) = (self.view.position, self.faces);
        let mut ready = Position { seat, round, repeats, concealed: faces.tiles().collect(), ..Position::default() };
        ready.me_mut().melds = self.melds.to_vec();
        self.view.ruleset.winning_draws(&ready, self.rules.waits(faces))
    }
}

/// The lowest kinds of the runs of sanshoku and of ittsu, where the run from `low` can be one of them.
fn three_run_yaku(low: Kind) -> [KindSet; 2] {
    let straight = KindSet::ranks(&[1, 4, 7]) & low.suit().kinds();
    [KindSet::ranks(&[low.rank()]), if straight.has(low) { straight } else { KindSet::NONE }]
}
