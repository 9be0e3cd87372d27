//! Turns JavaScript's inputs into the crate's typed values, which mean something only once [`faults::check`] has passed.
//! Whether they can be true is for the rules to say.

use wasm_bindgen::JsValue;

use super::faults::{self, insist, or_note};
use super::keys::{self, Key, Keys};
use super::tape::{Object, Value};
use crate::error::Result;
use crate::hand::{Hand, Meld};
use crate::names::Named;
use crate::notation;
use crate::position::{Action, Claim, Count, Ending, Fever, Moment, Offer, Player, Position, Settlement};
use crate::rules::{Preset, Rules, check};
use crate::score::MAX_AMOUNT;
use crate::seat::{Amounts, PerSeat, Seat, Seats};
use crate::tile::{Kind, KindSet, Tile};

pub(super) const POSITION: Keys = keys::RULES | keys::COUNTERS | keys::POSITION;
pub(super) const CLAIM: Keys = keys::PARTIES | keys::WINNING;
pub(super) const PRICE: Keys = keys::RULES | keys::COUNTERS | keys::PARTIES | keys::COUNT;

/// The most that any count can be. The rules hold most to less.
const MAX_COUNT: i64 = 1_000_000_000;

pub(super) fn count(value: Value) -> u32 {
    value.whole(0, MAX_COUNT) as u32
}

fn counts(value: Value) -> PerSeat<Option<u32>> {
    let mut counts = PerSeat::default();
    value.each_seat(&mut |seat, value| counts[seat] = Some(count(value)));
    counts
}

fn counter(value: Value) -> u32 {
    value.whole(0, check::MAX_COUNTER.into()) as u32
}

/// The seed given, or else `fallback`.
pub(super) fn seed(input: &Object, fallback: f64) -> u64 {
    let mut seed = fallback as u64;
    input.with(Key::Seed, &mut |value| seed = value.whole(0, MAX_AMOUNT) as u64);
    seed
}

pub(super) fn hand(value: Value) -> Hand {
    or_note(value.text().parse())
}

pub(super) fn tiles(value: Value) -> Vec<Tile> {
    or_note(notation::tiles(value.text()))
}

fn melds(value: Value) -> Vec<Meld> {
    or_note(notation::melds(value.text()))
}

fn tile(value: Value) -> Tile {
    or_note(value.text().parse())
}

fn kind(input: &Object, key: Key) -> Option<Kind> {
    input.optional(key, tile).map(Tile::kind)
}

fn kinds(input: &Object, key: Key) -> KindSet {
    input.or_default(key, tiles).iter().copied().collect()
}

/// The points in the field `key`, which are `unnamed` for any seat that it leaves out.
pub(super) fn amounts(input: &Object, key: Key, rules: &Rules, unnamed: i64) -> Option<Amounts> {
    let players = rules.game().players;
    let mut amounts = Amounts::each(players, unnamed);
    input.with(key, &mut |given| {
        given.each_seat(&mut |seat, points| {
            insist!(seat.index() < players.into(), NoSuchSeat, "");
            amounts[seat] = points.whole(-MAX_AMOUNT, MAX_AMOUNT);
        });
    });
    input.has(key).then_some(amounts)
}

pub(super) fn scores(input: &Object, rules: &Rules) -> Option<Amounts> {
    amounts(input, Key::Scores, rules, rules.ruleset().starting_points())
}

pub(super) fn rules(input: &Object) -> Rules {
    let preset: Preset = input.required(Key::Rules, |value| or_note(value.text().parse()));
    if input.has(Key::Options) {
        let mut overrides = Vec::new();
        input.with(Key::Options, &mut |options| {
            options.each_field(&mut |id, value| overrides.push((id, value.option())))
        });
        match Rules::new(preset, &overrides) {
            Ok(rules) => return rules,
            Err(error) => faults::note(error),
        }
    }
    preset.into()
}

/// The round wind, the repeats and the deposits.
pub(super) fn counters(input: &Object) -> (Seat, u32, u32) {
    let round = input.optional(Key::Round, Value::named).unwrap_or_default();
    (round, input.or_default(Key::Repeats, counter), input.or_default(Key::Sticks, counter))
}

fn seat(input: &Object) -> Seat {
    input.optional(Key::Seat, Value::named).unwrap_or(Seat::South)
}

pub(super) fn position(input: &Object) -> Position {
    input.require(Key::Hand);
    any_position(input)
}

/// A position whose hand may be left out.
pub(super) fn any_position(input: &Object) -> Position {
    let (hand, seat, (round, repeats, sticks)) = (input.or_default(Key::Hand, hand), seat(input), counters(input));
    let mut position = Position {
        seat,
        round,
        concealed: hand.concealed,
        players: PerSeat::default(),
        indicators: input.or_default(Key::Indicators, tiles),
        ura_indicators: input.or_default(Key::UraIndicators, tiles),
        pool: input.or_default(Key::Pool, tiles),
        repeats,
        sticks,
    };
    shown(input, hand.melds, position.me_mut());
    input.with(Key::Others, &mut |others| {
        others.each_seat(&mut |other, value| {
            insist!(other != seat, OwnSeat, "", seat = seat);
            let fields = value.object(keys::PLAYER);
            shown(&fields, fields.or_default(Key::Melds, melds), &mut position.players[other]);
        });
    });
    position
}

fn shown(input: &Object, melds: Vec<Meld>, player: &mut Player) {
    let (set_aside, discards) = (input.or_default(Key::SetAside, tiles), input.or_default(Key::Discards, tiles));
    *player = Player { melds, set_aside, discards, flags: input.or_default(Key::Flags, Value::set) };
}

pub(super) fn claim(input: &Object) -> Claim {
    input.require(Key::By);
    any_claim(input)
}

/// A claim whose way of winning may be left out.
pub(super) fn any_claim(input: &Object) -> Claim {
    Claim {
        win: input.optional(Key::Win, tile),
        win_is_implied: false,
        by: input.or_default(Key::By, Value::named),
        from: input.optional(Key::From, Value::named),
        liable: input.optional(Key::Liable, Value::named),
        wait: input.optional(Key::Wait, Value::named),
        win_as: kind(input, Key::WinAs),
        alice: input.or_default(Key::Alice, tiles),
        fever: input.optional(Key::Fever, fever),
    }
}

fn fever(value: Value) -> Fever {
    let fever = value.object(keys::FEVER);
    Fever { tsumo: fever.or_default(Key::Tsumo, count), deal_ins: fever.or_default(Key::DealIns, counts) }
}

pub(super) fn counted(input: &Object) -> Count {
    let (_, repeats, sticks) = counters(input);
    let number = |key| input.optional(key, count);
    Count {
        seat: seat(input),
        claim: claim(input),
        repeats,
        sticks,
        han: number(Key::Han),
        fu: number(Key::Fu),
        yakuman: input.optional(Key::Yakuman, Value::number),
        water: number(Key::Water),
        points: number(Key::Points),
        chips: number(Key::Chips),
        way: input.optional(Key::Way, Value::named),
        pattern: input.optional(Key::Pattern, Value::named),
        big_hands: number(Key::BigHands),
        hard: input.optional(Key::Hard, Value::switch),
        fan: input.or_default(Key::Fan, counts),
        bare: input.optional(Key::Bare, Value::set),
    }
}

pub(super) fn ending(input: &Object) -> Ending {
    input.required(Key::Ending, |value| if value.text() == "chombo" { Ending::FalseWin } else { value.named() })
}

/// The seats that an ending without `changes` lists for a nagashi, if it lists any. A table calls that hand exhaustive.
pub(super) fn nagashi(input: &Object) -> Option<Seats> {
    let seats: Seats = input.optional(Key::Nagashi, Value::set).filter(|seats: &Seats| !seats.is_empty())?;
    let is_draw = matches!(ending(input), Ending::Nagashi | Ending::Exhaustive);
    insist!(is_draw, FieldConflict, "nagashi", other = "this ending");
    let is_listed = input.optional(Key::Seat, Value::named).is_none_or(|seat| seats.has(seat));
    insist!(is_listed, FieldConflict, "seat", other = "nagashi");
    input.refuse(
        const { (keys::POSITION | CLAIM | keys::keys(&[Key::Swimmer])) & !keys::keys(&[Key::Seat]) },
        "nagashi",
    );
    Some(seats)
}

pub(super) fn ready(input: &Object) -> Seats {
    input.optional(Key::Ready, Value::set).unwrap_or_default()
}

pub(super) fn settlement(input: &Object) -> Settlement {
    let ending = ending(input);
    if matches!(ending, Ending::Nagashi | Ending::FalseWin) {
        input.require(Key::Seat);
    }
    Settlement {
        ending,
        ready: ready(input),
        swimmer: input.optional(Key::Swimmer, Value::named),
        claim: input.has_any(CLAIM).then(|| claim(input)),
    }
}

/// The fields that only a table's view has.
const VIEW: Keys = keys::keys(&[Key::Position, Key::Actions, Key::Turn, Key::HandSizes]);

/// The rules and the position of an input, which holds them in a field if it is a table's view.
fn seen(input: &Object) -> (Rules, Position) {
    let inner = input.optional(Key::Position, |position| position.object(POSITION));
    input.refuse(if inner.is_some() { POSITION } else { 0 }, "position");
    let fields = inner.as_ref().unwrap_or(input);
    (rules(fields), position(fields))
}

/// A position, or that of a table's view with the drawn tile in its hand.
pub(super) fn held(value: Value) -> (Rules, Position) {
    let input = value.object(if value.has(Key::Position) { keys::MOMENT | VIEW } else { POSITION });
    let (rules, mut position) = seen(&input);
    position.concealed.extend(input.optional(Key::Drawn, tile));
    (rules, position)
}

/// A position with the fields of a moment, or a table's view, which holds its position in a field. `answer` is also told
/// whether the seat has anything to decide, which a view says.
pub(super) fn decision(
    value: Value,
    answer: fn(&Rules, &Position, &Moment, bool) -> Result<JsValue>,
) -> Result<JsValue> {
    let input = value.object(POSITION | keys::MOMENT | VIEW);
    let (rules, position) = seen(&input);
    let moment = Moment {
        drawn: input.optional(Key::Drawn, tile),
        offered: input.optional(Key::Offered, offer),
        called: input.optional(Key::Called, tile),
        wall_left: input.optional(Key::WallLeft, counter).unwrap_or(Moment::default().wall_left),
        scores: scores(&input, &rules),
        passed_wins: kinds(&input, Key::PassedWins),
        passed_pungs: kinds(&input, Key::PassedPungs),
    };
    let is_asked = input.optional(Key::Actions, |actions| actions.items().next().is_some());
    faults::check()?;
    answer(&rules, &position, &moment, is_asked.unwrap_or(true))
}

fn offer(value: Value) -> Offer {
    let offer = value.object(keys::OFFER);
    Offer {
        tile: offer.required(Key::Tile, tile),
        from: offer.required(Key::From, Value::named),
        action: offer.or_default(Key::Action, Value::named),
        role: kind(&offer, Key::As),
    }
}

pub(super) fn action(value: Value) -> Action {
    let action = value.object(keys::ACTION);
    let (seat, does) = (action.required(Key::Seat, Value::named), action.required(Key::Type, Value::named));
    let tiles = action.or_default(Key::Tiles, tiles);
    insist!(tiles.len() <= 4, TooMany, "tiles", count = tiles.len(), limit = 4_u8);
    Action { role: kind(&action, Key::As), ..Action::new(seat, does, &tiles) }
}
