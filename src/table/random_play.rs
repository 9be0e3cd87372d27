//! What has to hold in any hand, however it is played. `HANDS=100000` plays that many under each preset.

use rand_core::Rng;
use rand_pcg::Pcg64Mcg;

use super::{Setup, Table, legal_actions};
use crate::chosen_rules::Rules;
use crate::presets::Preset;
use crate::ruleset::ids::SHARED_REASONS;
use crate::ruleset::options::OptionValue;
use crate::ruleset::play::{Wall, random};
use crate::tile::{self, Kind, Tile};
use crate::{
    Action, ActionType, Analysis, Code, EventType, Happening, Named, Seat, analyze, arithmetic, score, suggest_with,
};

fn hands(usual: u64) -> u64 {
    std::env::var("HANDS").map_or(usual, |count| count.parse().unwrap())
}

fn pick<T: Copy>(items: &[T], dice: &mut Pcg64Mcg) -> T {
    items[dice.next_u32() as usize % items.len()]
}

fn random_rules(preset: Preset, dice: &mut Pcg64Mcg) -> Rules {
    let mut rules = Rules::from(preset);
    for (spec, value) in Rules::from(preset).each_option() {
        let value = match (spec.bounds(rules.game().players), value) {
            (Some((least, greatest, step)), OptionValue::Number(usual)) => {
                let steps = (usual as u32 * 2 / step).max(3);
                OptionValue::from((dice.next_u32() % (steps + 1) * step).clamp(least, greatest))
            }
            _ => pick(&spec.choices(), dice),
        };
        // Some values do not go together.
        let mut overrides = rules.overrides();
        overrides.retain(|(id, _)| *id != spec.id);
        overrides.push((spec.id, value));
        rules = Rules::new(preset, &overrides).unwrap_or(rules);
    }
    rules
}

fn copies(tiles: &[Tile]) -> [u8; 84] {
    let mut copies = [0; 84];
    tiles.iter().for_each(|tile| copies[tile.index()] += 1);
    copies
}

fn assert_tiles_conserved(table: &Table, set: &[u8; 84]) {
    let board = &table.board;
    let mut tiles: Vec<Tile> = board.wall.tiles().chain(board.drawn).collect();
    let is_won = table.result().is_some_and(|result| !result.wins.is_empty());
    tiles.extend(board.offered.filter(|offer| offer.action.discards() || is_won).map(|offer| offer.tile));
    if is_won {
        let turned = [EventType::Alice, EventType::FeverShare].map(Happening::Table);
        tiles.extend(board.events.iter().filter(|event| turned.contains(&event.what)).flat_map(|event| event.tiles));
    }
    tiles.extend([&board.table.indicators, &board.table.ura_indicators, &board.table.pool].into_iter().flatten());
    for (hand, player) in board.hands.0.iter().zip(&board.table.players.0) {
        let melded = player.melds.iter().flat_map(|meld| &meld.tiles);
        tiles.extend(hand.iter().chain(melded).chain(&player.set_aside).chain(&player.discards));
    }
    let mut called = None;
    for action in board.declared.iter().filter(|_| board.game.discards_keep_called) {
        if action.kind.calls() {
            assert!(tile::remove(&mut tiles, called.unwrap()));
        }
        called = action.tile();
    }
    assert_eq!(copies(&tiles), *set);
}

/// The views pass the doors of the functions that take a position, and those agree with the table.
fn assert_views_hold(table: &Table) {
    for seat in Seat::all(table.board.game.players) {
        let view = table.view(seat).unwrap();
        match analyze(table.rules(), &view.position) {
            Err(error) if error.code() != Code::Overflow => panic!("{error} in {view:?}"),
            Ok(Analysis { waits: Some(waits), .. }) => {
                let declared = [table.rules().options().family().ids().reasons, &SHARED_REASONS].concat();
                let mut reasons = waits.iter().flat_map(|wait| [wait.ron.reason(), wait.tsumo.reason()]).flatten();
                assert!(reasons.all(|reason| declared.contains(&reason)), "a reason is not in ids.rs: {waits:?}");
            }
            _ => {}
        }
        if !view.actions.is_empty() {
            assert_eq!(
                legal_actions(table.rules(), &view.position, &view.moment),
                Ok(view.actions.clone()),
                "{view:?}"
            );
        }
    }
    assert_views_hide(table);
}

fn assert_views_hide(table: &Table) {
    for seat in Seat::all(table.board.game.players) {
        let view = table.view(seat).unwrap();
        assert!(view.position.ura_indicators.is_empty());
        assert_eq!(with_other_hidden_tiles(table, seat).view(seat), Ok(view));
    }
}

/// The table with every tile that `seat` may not see turned into an East.
fn with_other_hidden_tiles(table: &Table, seat: Seat) -> Table {
    let (mut table, east) = (table.clone(), Kind::EAST.tile());
    let board = &mut table.board;
    board.wall = Wall::shuffled(vec![east; board.wall.len()], random(0, 0));
    board.table.ura_indicators.fill(east);
    board.drawn = board.drawn.map(|tile| if board.turn == seat { tile } else { east });
    for other in seat.opponents(board.game.players) {
        board.hands[other].fill(east);
        let melds = board.table.players[other].melds.iter_mut();
        for meld in melds.filter(|meld| board.game.face_down_kongs && !meld.is_call()) {
            meld.tiles[..].fill(east);
        }
    }
    table
}

/// Saves a table as its setup and the words of its actions, and gives the same table loaded from those.
fn reloaded(table: &Table, setup: &Setup) -> Table {
    let mut loaded = Table::new(table.rules, setup).unwrap();
    for entry in table.played().iter().map(|action| format!("{action:#}")) {
        loaded.replay(&entry).unwrap();
    }
    assert_eq!(
        (loaded.played(), loaded.legal_actions(), loaded.result(), &loaded.board.events),
        (table.played(), table.legal_actions(), table.result(), &table.board.events)
    );
    assert!(loaded.board.wall.tiles().eq(table.board.wall.tiles()));
    Seat::all(table.board.game.players).for_each(|seat| assert_eq!(loaded.view(seat), table.view(seat)));
    loaded
}

fn assert_only_listed_actions_play(table: &mut Table, dice: &mut Pcg64Mcg) {
    for action in table.legal_actions() {
        assert!(table.clone().play(action).err().is_none_or(|error| error.code() == Code::Overflow), "{action}");
    }
    let (legal, events) = (table.legal_actions().to_vec(), table.board.events.len());
    let near = pick(&legal, dice);
    let others = [
        Action { seat: pick(Seat::ALL, dice), ..near },
        Action { kind: pick(ActionType::ALL, dice), ..near },
        Action::new(near.seat, near.kind, &[pick(&table.board.game.faces(), dice)]),
    ];
    for action in others.iter().filter(|action| !legal.contains(action)) {
        assert!(table.play(action).is_err(), "{action}");
        assert_eq!((table.legal_actions(), table.board.events.len()), (&legal[..], events));
    }
}

fn assert_result_holds(table: &Table, setup: &Setup) {
    let (rules, result, board) = (table.rules(), table.result().unwrap(), &table.board);
    let left = if result.wins.is_empty() { i64::from(setup.sticks) + result.riichi.len() as i64 } else { 0 };
    assert_eq!(result.changes.as_slice().iter().sum::<i64>(), (i64::from(setup.sticks) - left) * board.deposit);
    for win in &result.wins {
        assert_eq!(score(rules, &win.position, &win.claim).map(|outcome| outcome.win()), Ok(Some(win.result.clone())));
        let mut reordered = win.position.clone();
        reordered.concealed.reverse();
        let again = score(rules, &reordered, &win.claim).unwrap().win().unwrap();
        assert_eq!((again.changes, &again.lines), (win.result.changes, &win.result.lines), "{win:?}");
        for payment in &win.result.payments {
            let lines = win.result.lines.iter().chain(&payment.lines);
            let undeclared: Vec<_> =
                lines.filter(|line| !rules.options().family().ids().lines.contains(&line.id)).collect();
            assert!(undeclared.is_empty(), "{undeclared:?} are not in the game's ids.rs");
            assert!(arithmetic(rules, &win.result.lines, payment).ends_with(&payment.amount.to_string()), "{win:?}");
        }
    }
    for seat in Seat::all(board.game.players) {
        for event in table.events(seat).unwrap().iter().filter(|event| event.seat != Some(seat)) {
            let is_private = match event.what {
                Happening::Table(kind) => matches!(kind, EventType::Deal | EventType::Draw | EventType::Replacement),
                Happening::Action(kind) => kind == ActionType::ConcealedKong && rules.game().face_down_kongs,
            };
            assert!(event.what != Happening::Action(ActionType::Pass) && (!is_private || event.tiles.is_empty()));
        }
    }
}

/// Random players seldom finish a hand, so some of their moves are the bot's, and they favour the rarer ones.
fn choose(table: &Table, skill: u32, dice: &mut Pcg64Mcg) -> Action {
    let legal = table.legal_actions();
    let rare: Vec<Action> = legal.iter().copied().filter(|action| action.kind != ActionType::Discard).collect();
    if dice.next_u32() % 16 < skill {
        let view = table.view(pick(legal, dice).seat).unwrap();
        return suggest_with(table.rules(), &view.position, &view.moment, &table.outlook(view.position.seat)).unwrap();
    }
    pick(if !rare.is_empty() && dice.next_u32().is_multiple_of(2) { &rare } else { legal }, dice)
}

/// Plays a hand, and says whether it was won. The costlier checks are made at random steps.
fn play(rules: Rules, seed: u64) -> bool {
    let dice = &mut random(seed, 99);
    let (round, repeats, sticks) = (pick(&Seat::ALL[..2], dice), dice.next_u32() % 4, dice.next_u32() % 3);
    let setup = Setup { seed, round, repeats, sticks, ..Setup::default() };
    let (mut table, skill) = (Table::new(rules, &setup).unwrap(), pick(&[0, 8, 13, 15], dice));
    let (set, mut refusals) = (copies(&rules.game().full_set()), 0);
    while table.result().is_none() {
        assert!(table.played().len() < 1000, "the hand does not end");
        match dice.next_u32() % 128 {
            0 => table = reloaded(&table, &setup),
            1..3 => assert_only_listed_actions_play(&mut table, dice),
            3..9 => assert_views_hold(&table),
            _ => {}
        }
        if let Err(error) = table.play(&choose(&table, skill, dice)) {
            assert_eq!(error.code(), Code::Overflow);
            refusals += 1;
            assert!(refusals < 1000, "no action can be played");
        }
        assert_tiles_conserved(&table, &set);
    }
    assert!(table.legal_actions().is_empty());
    assert_views_hide(&table);
    assert_result_holds(&reloaded(&table, &setup), &setup);
    table.result().is_some_and(|result| !result.wins.is_empty())
}

fn play_all(hands: u64, rules: impl Fn(Preset, u64) -> Rules) {
    let only = std::env::var("PRESETS").ok();
    let chosen = |preset: &&Preset| only.as_ref().is_none_or(|only| only.split(',').any(|id| id == preset.name()));
    let mut failed = Vec::new();
    for &preset in Preset::ALL.iter().filter(chosen) {
        let mut wins = 0;
        // Presets of one game differ little, and under random options not at all, so each has seeds of its own.
        for seed in (0..hands).map(|hand| (preset.index() as u64) << 32 | hand) {
            let rules = rules(preset, seed);
            let Ok(won) = std::panic::catch_unwind(|| play(rules, seed)) else {
                failed.push(format!("{}, seed {seed}, {:?}", preset.name(), rules.overrides()));
                break;
            };
            wins += u64::from(won);
        }
        println!("{}: {wins} of {hands} hands won", preset.name());
        assert!(wins > 0 || !failed.is_empty(), "no hand of {preset:?} was won, so no win was checked");
    }
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn every_preset_holds() {
    play_all(hands(300), |preset, _| preset.into());
}

#[test]
fn random_options_hold() {
    play_all(hands(300), |preset, seed| random_rules(preset, &mut random(seed / 4, 98)));
}
