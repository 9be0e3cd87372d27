//! Turns JavaScript's inputs into the crate's typed values. Whether those can be true is for the rules to say.

use super::keys::{self, Key, Keys};
use super::tape::{Object, Value};
use crate::error::{Result, ensure};
use crate::hand::{Hand, Meld};
use crate::notation;
use crate::position::{Action, Claim, Count, Ending, Fever, Moment, Offer, Player, Position, Settlement};
use crate::rules::{Preset, Rules, check};
use crate::score::MAX_AMOUNT;
use crate::seat::{Amounts, Seat};
use crate::tile::{Kind, KindSet, Tile};

pub(super) const POSITION: Keys = keys::RULES | keys::COUNTERS | keys::POSITION;
pub(super) const CLAIM: Keys = keys::PARTIES | keys::WINNING;
pub(super) const PRICE: Keys = keys::RULES | keys::COUNTERS | keys::PARTIES | keys::COUNT;

/// The most that any count can be. The rules hold most to less.
const MAX_COUNT: i64 = 1_000_000_000;

pub(super) fn count(value: Value) -> Result<u32> {
    value.whole(0, MAX_COUNT).map(|count| count as u32)
}

fn counter(value: Value) -> Result<u32> {
    value.whole(0, check::MAX_COUNTER.into()).map(|count| count as u32)
}

pub(super) fn seed(value: Value) -> Result<u64> {
    value.whole(0, MAX_AMOUNT).map(|seed| seed as u64)
}

pub(super) fn hand(value: Value) -> Result<Hand> {
    value.text()?.parse()
}

pub(super) fn tiles(value: Value) -> Result<Vec<Tile>> {
    notation::tiles(value.text()?)
}

fn melds(value: Value) -> Result<Vec<Meld>> {
    notation::melds(value.text()?)
}

fn tile(value: Value) -> Result<Tile> {
    value.text()?.parse()
}

fn kind(value: Value) -> Result<Kind> {
    tile(value).map(Tile::kind)
}

fn kinds(value: Value) -> Result<KindSet> {
    tiles(value).map(KindSet::from_iter)
}

/// The points in the field `key`, which are `unnamed` for any seat that it leaves out.
pub(super) fn amounts(input: &Object, key: Key, rules: &Rules, unnamed: i64) -> Result<Option<Amounts>> {
    let read = |value: Value| value.per_seat(|points| points.whole(-MAX_AMOUNT, MAX_AMOUNT));
    let (Some(given), game) = (input.optional(key, read)?, rules.game()) else { return Ok(None) };
    check::seat(&game, given[Seat::North].map(|_| Seat::North), crate::names::Named::name(key))?;
    let mut amounts = Amounts::zero(game.players);
    Seat::all(game.players).for_each(|seat| amounts[seat] = given[seat].unwrap_or(unnamed));
    Ok(Some(amounts))
}

pub(super) fn scores(input: &Object, rules: &Rules) -> Result<Option<Amounts>> {
    amounts(input, Key::Scores, rules, rules.ruleset().starting_points())
}

pub(super) fn rules(input: &Object) -> Result<Rules> {
    let preset: Preset = input.required(Key::Rules, |value| value.text()?.parse())?;
    if !input.has(Key::Options) {
        return Ok(preset.into());
    }
    let overrides = input.required(Key::Options, |options| {
        let mut overrides = Vec::new();
        options.each_field(&mut |id, value| value.option().map(|value| overrides.push((id, value))))?;
        Ok(overrides)
    })?;
    Rules::new(preset, &overrides)
}

/// The round wind, the repeats and the deposits.
pub(super) fn counters(input: &Object) -> Result<(Seat, u32, u32)> {
    let round = input.or_default(Key::Round, Value::named)?;
    Ok((round, input.or_default(Key::Repeats, counter)?, input.or_default(Key::Sticks, counter)?))
}

fn seat(input: &Object) -> Result<Seat> {
    Ok(input.optional(Key::Seat, Value::named)?.unwrap_or(Seat::South))
}

pub(super) fn position(input: &Object) -> Result<Position> {
    ensure!(input.has(Key::Hand), MissingField, "hand");
    any_position(input)
}

/// A position whose hand may be left out.
pub(super) fn any_position(input: &Object) -> Result<Position> {
    let (hand, seat) = (input.or_default(Key::Hand, hand)?, seat(input)?);
    let mut position = Position::new(seat, hand);
    (position.round, position.repeats, position.sticks) = counters(input)?;
    position.indicators = input.or_default(Key::Indicators, tiles)?;
    position.ura_indicators = input.or_default(Key::UraIndicators, tiles)?;
    position.pool = input.or_default(Key::Pool, tiles)?;
    shown(input, position.me_mut())?;
    if input.has(Key::Others) {
        let others = input.value(Key::Others).each_seat(&mut |other, value| {
            ensure!(other != seat, OwnSeat, "", seat = seat);
            let fields = value.object(keys::PLAYER)?;
            position.players[other].melds = fields.or_default(Key::Melds, melds)?;
            shown(&fields, &mut position.players[other])
        });
        others.map_err(|error| error.inside("others"))?;
    }
    Ok(position)
}

fn shown(input: &Object, player: &mut Player) -> Result<()> {
    player.set_aside = input.or_default(Key::SetAside, tiles)?;
    player.discards = input.or_default(Key::Discards, tiles)?;
    player.flags = input.or_default(Key::Flags, Value::set)?;
    Ok(())
}

pub(super) fn claim(input: &Object) -> Result<Claim> {
    ensure!(input.has(Key::By), MissingField, "by");
    any_claim(input)
}

/// A claim whose way of winning may be left out.
pub(super) fn any_claim(input: &Object) -> Result<Claim> {
    Ok(Claim {
        win: input.optional(Key::Win, tile)?,
        win_is_implied: false,
        by: input.or_default(Key::By, Value::named)?,
        from: input.optional(Key::From, Value::named)?,
        liable: input.optional(Key::Liable, Value::named)?,
        wait: input.optional(Key::Wait, Value::named)?,
        win_as: input.optional(Key::WinAs, kind)?,
        alice: input.or_default(Key::Alice, tiles)?,
        fever: input.optional(Key::Fever, fever)?,
    })
}

fn fever(value: Value) -> Result<Fever> {
    let fever = value.object(keys::FEVER)?;
    let deal_ins = fever.or_default(Key::DealIns, |value| value.per_seat(count))?;
    Ok(Fever { tsumo: fever.or_default(Key::Tsumo, count)?, deal_ins })
}

pub(super) fn counted(input: &Object) -> Result<Count> {
    let (_, repeats, sticks) = counters(input)?;
    let number = |key| input.optional(key, count);
    Ok(Count {
        seat: seat(input)?,
        claim: claim(input)?,
        repeats,
        sticks,
        han: number(Key::Han)?,
        fu: number(Key::Fu)?,
        yakuman: input.optional(Key::Yakuman, Value::number)?,
        water: number(Key::Water)?,
        points: number(Key::Points)?,
        chips: number(Key::Chips)?,
        way: input.optional(Key::Way, Value::named)?,
        pattern: input.optional(Key::Pattern, Value::named)?,
        big_hands: number(Key::BigHands)?,
        hard: input.optional(Key::Hard, Value::switch)?,
        fan: input.or_default(Key::Fan, |value| value.per_seat(count))?,
        bare: input.optional(Key::Bare, Value::set)?,
    })
}

pub(super) fn ending(input: &Object) -> Result<Ending> {
    input.required(Key::Ending, |value| if value.text()? == "chombo" { Ok(Ending::FalseWin) } else { value.named() })
}

pub(super) fn settlement(input: &Object) -> Result<(Position, Settlement)> {
    let ending = ending(input)?;
    ensure!(input.has(Key::Seat) || !matches!(ending, Ending::Nagashi | Ending::FalseWin), MissingField, "seat");
    let claim = input.has_any(CLAIM).then(|| claim(input)).transpose()?;
    let (ready, swimmer) = (input.or_default(Key::Ready, Value::set)?, input.optional(Key::Swimmer, Value::named)?);
    Ok((any_position(input)?, Settlement { ending, ready, swimmer, claim }))
}

/// A position with the fields of a moment, or a table's view, which holds its position in a field. A view also says
/// whether its seat has anything to decide.
pub(super) fn decision(value: Value) -> Result<(Rules, Position, Moment, bool)> {
    const VIEW: Keys = keys::keys(&[Key::Position, Key::Actions, Key::Turn, Key::HandSizes]);
    let read_position = |input: &Object| Ok((rules(input)?, position(input)?));
    let input = value.object(POSITION | keys::MOMENT | VIEW)?;
    let (rules, position) = if input.has(Key::Position) {
        input.refuse(POSITION, "position")?;
        let inner = input.value(Key::Position).object(POSITION);
        inner.and_then(|inner| read_position(&inner)).map_err(|error| error.inside("position"))?
    } else {
        read_position(&input)?
    };
    let moment = Moment {
        drawn: input.optional(Key::Drawn, tile)?,
        offered: input.optional(Key::Offered, offer)?,
        called: input.optional(Key::Called, tile)?,
        wall_left: input.optional(Key::WallLeft, counter)?.unwrap_or(Moment::default().wall_left),
        scores: scores(&input, &rules)?,
        passed_wins: input.or_default(Key::PassedWins, kinds)?,
        passed_pungs: input.or_default(Key::PassedPungs, kinds)?,
    };
    let is_asked = input.optional(Key::Actions, |actions| Ok(actions.items()?.next().is_some()))?;
    Ok((rules, position, moment, is_asked.unwrap_or(true)))
}

fn offer(value: Value) -> Result<Offer> {
    let offer = value.object(keys::OFFER)?;
    Ok(Offer {
        tile: offer.required(Key::Tile, tile)?,
        from: offer.required(Key::From, Value::named)?,
        action: offer.or_default(Key::Action, Value::named)?,
        role: offer.optional(Key::As, kind)?,
    })
}

pub(super) fn action(value: Value) -> Result<Action> {
    let action = value.object(keys::ACTION)?;
    let (seat, does) = (action.required(Key::Seat, Value::named)?, action.required(Key::Type, Value::named)?);
    let tiles = action.or_default(Key::Tiles, tiles)?;
    ensure!(tiles.len() <= 4, TooMany, "tiles", count = tiles.len(), limit = 4_u8);
    Ok(Action { role: action.optional(Key::As, kind)?, ..Action::new(seat, does, &tiles) })
}
