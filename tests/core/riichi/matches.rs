//! Who deals next, when a match ends, and what its places are worth.

use mahjong_rules::Seat::*;
use mahjong_rules::rules::OptionValue;
use mahjong_rules::{
    Amounts, Code, Ending, Match, MatchSetup, Position, Record, Seat, Seats, Settlement, settle_nagashi,
};

use crate::support::rules;

pub struct Sheet(pub Match);

pub fn sheet(preset: &str, options: &[(&str, OptionValue)]) -> Sheet {
    Sheet(Match::new(rules(preset, options), MatchSetup::default()).unwrap())
}

impl Sheet {
    fn record(mut self, ending: Ending, winners: Vec<Seat>, ready: &[Seat], paid: &[i64]) -> Sheet {
        let mut changes = Amounts::zero(self.0.rules().game().players);
        Seat::all(4).zip(paid).for_each(|(seat, amount)| changes[seat] = *amount);
        self.0.record(&Record::Paid { ending, winners, ready: Seats::of(ready), changes }).unwrap();
        self
    }

    /// A win, with each seat's gain or loss.
    pub fn paid<const PLAYERS: usize>(self, winner: Seat, changes: [i64; PLAYERS]) -> Sheet {
        self.record(Ending::Win, vec![winner], &[], &changes)
    }

    /// Another ending, in which no points move.
    pub fn ended(self, ending: Ending, ready: &[Seat]) -> Sheet {
        self.record(ending, Vec::new(), ready, &[])
    }

    fn false_win(mut self, seat: Seat) -> Sheet {
        let position = Box::new(Position { seat, ..Position::default() });
        let settlement = Settlement { ending: Ending::FalseWin, ..Settlement::default() };
        self.0.record(&Record::Settled { position, settlement, riichi: Seats::NONE }).unwrap();
        self
    }

    /// So many hands in which nobody is ready, each of which passes the deal.
    pub fn draws(self, hands: usize) -> Sheet {
        (0..hands).fold(self, |sheet, _| sheet.ended(Ending::Exhaustive, &[]))
    }

    pub fn is_over(&self) -> bool {
        self.0.state().over
    }

    /// The results, best first.
    pub fn results(&self) -> Vec<f64> {
        self.0.standings().iter().map(|standing| standing.result).collect()
    }

    fn dealer_and_repeats(&self) -> (u8, u32) {
        (self.0.state().dealer, self.0.state().repeats)
    }
}

fn tenhou() -> Sheet {
    sheet("tenhou", &[])
}

#[test]
fn the_dealer_stays_on_a_win_a_ready_draw_or_an_abortive_one() {
    let second_hand = || tenhou().paid(East, [0; 4]);
    assert_eq!(second_hand().dealer_and_repeats(), (0, 1));
    assert_eq!(second_hand().paid(West, [0; 4]).dealer_and_repeats(), (1, 0));
    assert_eq!(second_hand().ended(Ending::Exhaustive, &[East]).dealer_and_repeats(), (0, 2));
    assert_eq!(second_hand().ended(Ending::Nagashi, &[West]).dealer_and_repeats(), (1, 2));
    assert_eq!(second_hand().ended(Ending::Abortive, &[]).dealer_and_repeats(), (0, 2));
    assert_eq!(second_hand().ended(Ending::FalseWin, &[]).dealer_and_repeats(), (0, 1));
}

#[test]
fn a_score_of_nothing_is_not_yet_bust() {
    assert!(!tenhou().paid(South, [-25000, 25000, 0, 0]).is_over());
}

#[test]
fn a_match_ends_after_the_south_round_if_someone_has_the_target() {
    let led = || tenhou().paid(South, [-5000, 5000, 0, 0]);
    assert_eq!([led().draws(6).is_over(), led().draws(7).is_over()], [false, true]);
    let led = || sheet("tenhou-3p", &[]).paid(South, [-5000, 5000, 0]);
    assert_eq!([led().draws(4).is_over(), led().draws(5).is_over()], [false, true]);
}

#[test]
fn an_extension_ends_once_someone_has_the_target_or_after_one_round() {
    assert!(tenhou().draws(8).paid(South, [-5000, 5000, 0, 0]).is_over());
    assert!(!tenhou().draws(8).paid(South, [-4900, 4900, 0, 0]).is_over());
    assert_eq!([tenhou().draws(11).is_over(), tenhou().draws(12).is_over()], [false, true]);
}

#[test]
fn a_last_dealer_who_stays_plays_on_unless_first_with_the_target() {
    let last_hand = || tenhou().draws(7);
    assert!(!last_hand().paid(East, [4900, -4900, 0, 0]).is_over());
    assert!(!last_hand().paid(East, [5000, 6000, -11000, 0]).is_over());
    assert!(!last_hand().paid(East, [5000, 5000, -10000, 0]).is_over(), "a tie goes to the earlier first seat");
    let leading = || tenhou().draws(6).paid(South, [-5000, 5000, 0, 0]);
    assert!(leading().ended(Ending::Exhaustive, &[East]).is_over());
    assert!(!leading().ended(Ending::Abortive, &[]).is_over());
}

#[test]
fn floating_uma_goes_by_how_many_have_the_return_points() {
    let results = |changes: [i64; 4]| sheet("jpml-a", &[]).paid(East, changes).results();
    assert_eq!(results([6000, -1000, -2000, -3000]), [18., -2., -5., -11.]);
    assert_eq!(results([2000, 1000, 0, -3000]), [10., 4., 1., -15.]);
}

#[test]
fn three_players_exchange_the_first_figure_of_the_uma() {
    assert_eq!(sheet("tenhou-3p", &[]).paid(East, [5300, 0, -5300]).results(), [35.3, -5., -30.3]);
}

#[test]
fn players_who_share_first_place_split_each_deposit_by_itself() {
    let scores = |changes: [i64; 4]| {
        let standings = sheet("m-league", &[]).paid(East, changes).0.standings();
        standings.iter().map(|standing| standing.score).collect::<Vec<_>>()
    };
    assert_eq!(scores([0, 0, -500, -500]), [25500, 25500, 24500, 24500]);
    assert_eq!(scores([0, 0, 0, -1000]), [25400, 25300, 25300, 24000]);
    assert_eq!(scores([0, 0, 0, -3000]), [26200, 25900, 25900, 22000]);
    assert_eq!(scores([-250; 4]), [25000; 4]);
}

#[test]
fn shared_uma_and_oka_go_in_hundreds_and_the_first_listed_has_the_rest() {
    let results = |changes: [i64; 4]| sheet("m-league", &[]).paid(East, changes).results();
    // 50,000 among three, and then −30,000 among three, which divides.
    assert_eq!(results([1000, 1000, 1000, -3000]), [12.8, 12.6, 12.6, -38.]);
    assert_eq!(results([3000, -1000, -1000, -1000]), [48., -16., -16., -16.]);
    // A loss is rounded down too: −20,000 among three is −6,600, −6,700 and −6,700.
    let ties = sheet("tenhou", &[("ties", "shared".into())]).paid(East, [3000, -1000, -1000, -1000]);
    assert_eq!(ties.results(), [38., -12.6, -12.7, -12.7]);
}

#[test]
fn a_penalty_comes_off_the_result_after_uma_and_moves_no_place() {
    // The second player wins, deals, and then makes a false win.
    let mut sheet = sheet("ema", &[]).paid(South, [0, 8000, 0, -8000]).false_win(East);
    assert_eq!(sheet.0.state().player_scores(), [30000, 38000, 30000, 22000]);
    assert_eq!(sheet.0.history()[1].changes.as_slice(), [0; 4]);
    assert_eq!((sheet.results(), sheet.0.penalties()), (vec![3., 0., 0., -23.], vec![0, 20000, 0, 0]));
    sheet = sheet.false_win(East);
    assert_eq!(sheet.0.penalties(), [0, 40000, 0, 0]);
    sheet.0.undo().unwrap();
    assert_eq!(sheet.0.penalties(), [0, 20000, 0, 0]);
}

#[test]
fn a_penalty_never_ends_a_match() {
    let harsh = [("chombo", "penalty".into()), ("chomboPenalty", 30000.into())];
    assert!(!sheet("tenhou", &harsh).false_win(West).is_over());
    let two_hands =
        Sheet(Match::new(rules("wrc", &[]), MatchSetup { hands: Some(2), ..MatchSetup::default() }).unwrap());
    let last_hand = two_hands.draws(1).false_win(West);
    assert!(!last_hand.is_over());
    assert!(last_hand.draws(1).is_over());
}

#[test]
fn a_false_win_given_by_its_changes_is_a_penalty_only_if_nobody_gains() {
    let after = |changes: [i64; 4]| {
        let Sheet(game) = tenhou().record(Ending::FalseWin, Vec::new(), &[], &changes);
        (game.state().player_scores(), game.penalties())
    };
    assert_eq!(after([0, -5000, -1000, 0]), (vec![25000; 4], vec![0, 5000, 1000, 0]));
    assert_eq!(after([3000, -9000, 3000, 3000]), (vec![28000, 16000, 28000, 28000], vec![0; 4]));
}

#[test]
fn several_nagashi_are_each_paid_in_full_and_leave_the_deposits() {
    let Sheet(mut game) = tenhou();
    let both = Seats::of(&[South, North]);
    game.record(&Record::nagashi(game.rules(), both, Seats::NONE, West.into()).unwrap()).unwrap();
    let state = game.state();
    assert_eq!((state.player_scores(), state.sticks, state.dealer), (vec![17000, 31000, 20000, 31000], 1, 1));
    let refusal = |preset| settle_nagashi(&rules(preset, &[]), both).unwrap_err().code();
    assert_eq!([refusal("wrc"), refusal("tenhou-3p")], [Code::EndingNotInRules, Code::NoSuchSeat]);
}
