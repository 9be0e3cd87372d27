//! What a competent Riichi player knows: a closed hand can always riichi, but an open one has to head for a yaku.

use super::choices::Worth;
use super::options::RiichiOptions;

use crate::games::japanese::routes::{NO_YAKU, Shortfall, YakuRoutes};
use crate::games::japanese::tactics;
use crate::hand::{Meld, MeldKind, melded};
use crate::position::{ActionType, Position};
use crate::ruleset::tactics::{BotView, Tactics};
use crate::ruleset::without_wilds;
use crate::shape::distance;
use crate::tile::{Counts, Kind, KindSet, Suit};

/// The most tiles that a yaku may lack for a closed hand to be opened for it.
const WITHIN_REACH: u8 = 3;
/// With fewer draws left than this, any win is better than waiting for riichi.
const LATE: u32 = 30;

impl Tactics for RiichiOptions {
    fn distance(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> i8 {
        match (Planner { rules: self, view, melds, faces, finds_kinds: false }).plan() {
            Some((missing, _)) => missing as i8 - 1,
            None => without_wilds::forms(self.tiles(), faces).shanten(),
        }
    }

    fn declarations(&self) -> &'static [ActionType] {
        tactics::DECLARATIONS
    }

    fn safe_kinds(&self, view: &BotView) -> Option<KindSet> {
        tactics::safe_against_riichi(view)
    }

    fn useful(&self, view: &BotView, melds: &[Meld], faces: &Counts) -> KindSet {
        match (Planner { rules: self, view, melds, faces, finds_kinds: true }).plan() {
            Some((_, needed)) => needed,
            None => without_wilds::improving(self.tiles(), faces).1,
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
        if !melds.iter().any(Meld::is_call) {
            return None;
        }
        let melded = melded(melds);
        let chows: KindSet = melds.iter().filter(|meld| meld.kind == MeldKind::Chow).map(Meld::lowest).collect();
        let (valued, one_han_wins) = (super::valued(view.position), !rules.is_below_minimum(1, view.position.repeats));
        if one_han_wins && (melded | faces.at_least(3)).meets(valued) {
            return None;
        }

        let routes = YakuRoutes { tiles: rules.tiles(), faces, finds_kinds: self.finds_kinds };
        let (plain, opening) = (routes.made_of(KindSet::PLAYING), view.position.me().is_closed());
        let mut best = (plain.0 + NO_YAKU, plain.1);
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
        if one_han_wins && (!opening || self.settles_for_one_han()) {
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

    /// Whether a closed hand should give up riichi for one han: late in the hand, or with dora to go with it.
    fn settles_for_one_han(&self) -> bool {
        let BotView { position, context, roles, .. } = self.view;
        let dora = position.concealed.iter().filter(|tile| tile.is_red() || roles.dora.has(tile.kind()));
        context.wall_left < LATE || dora.count() >= 2
    }

    /// The waits of a ready hand that have a yaku, whether or not a plan led to it.
    fn winning_waits(&self) -> KindSet {
        let (&Position { seat, round, repeats, .. }, faces) = (self.view.position, self.faces);
        let mut ready = Position { seat, round, repeats, concealed: faces.tiles().collect(), ..Position::default() };
        ready.me_mut().melds = self.melds.to_vec();
        self.view.ruleset.winning_draws(&ready, without_wilds::waits(self.rules.tiles(), faces))
    }
}

/// The lowest kinds of the runs of sanshoku and of ittsu, where the run from `low` can be one of them.
fn three_run_yaku(low: Kind) -> [KindSet; 2] {
    let straight = KindSet::ranks(&[1, 4, 7]) & low.suit().kinds();
    [KindSet::ranks(&[low.rank()]), if straight.has(low) { straight } else { KindSet::NONE }]
}
