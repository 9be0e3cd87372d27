//! Positions, actions and errors as JavaScript has them, with their tiles in notation.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use wasm_bindgen::JsValue;

use super::keys::Key;
use crate::error::{Code, Error, Result};
use crate::hand::Hand;
use crate::lists::Gather;
use crate::names::{Named, typescript};
use crate::notation;
use crate::position::{Action, ActionType, Claim, Fever, Flags, Moment, Offer, Player, Position};
use crate::rules::{OptionValue, Rules};
use crate::seat::{Amounts, PerSeat, Seat};
use crate::tile::{KindSet, Tile};

/// What an export gives: a value to return, or one to throw.
pub(super) type Answer = std::result::Result<JsValue, JsValue>;

pub(super) fn js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

pub(super) fn answer(result: Result<JsValue>) -> Answer {
    result.map_err(|error| fault(&error))
}

pub(super) fn fault(error: &Error) -> JsValue {
    js(&Fault::from(error))
}

/// The fields of a `MahjongError`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Fault<'a> {
    code: Code,
    field: &'a str,
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    params: Fields<'a>,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<usize>,
}

impl<'a> From<&'a Error> for Fault<'a> {
    fn from(error: &'a Error) -> Fault<'a> {
        let params = Fields(error.params().iter().map(|(name, text)| (*name, Field::Name(text))).listed());
        Fault { code: error.code(), field: error.field(), params, message: error.message(), offset: error.offset() }
    }
}

/// An object that is put together field by field, so that what is empty can be left out.
#[derive(Default)]
pub(super) struct Fields<'a>(Vec<(&'static str, Field<'a>)>);

typescript!(Fields<'_> => "object");

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Field<'a> {
    Name(&'a str),
    Text(String),
    Plain(OptionValue<'a>),
    Flags(Flags),
    Amounts(Amounts),
    Counts(PerSeat<Option<u32>>),
    Fever(Fever),
    Object(Fields<'a>),
    Objects(Vec<Fields<'a>>),
}

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Fields", self.0.len())?;
        self.0.iter().try_for_each(|(name, value)| object.serialize_field(name, value))?;
        object.end()
    }
}

impl<'a> Fields<'a> {
    #[inline(never)]
    pub fn put(&mut self, key: Key, value: Field<'a>) -> &mut Self {
        self.0.push((key.name(), value));
        self
    }

    pub fn put_seat(&mut self, seat: Seat, value: Field<'a>) {
        self.0.push((seat.name(), value));
    }

    fn name(&mut self, key: Key, name: Option<&'a str>) -> &mut Self {
        match name {
            Some(name) => self.put(key, Field::Name(name)),
            None => self,
        }
    }

    fn text(&mut self, key: Key, text: String) -> &mut Self {
        if text.is_empty() { self } else { self.put(key, Field::Text(text)) }
    }

    fn tiles(&mut self, key: Key, tiles: &[Tile]) -> &mut Self {
        self.text(key, notation::in_order(tiles))
    }

    fn kinds(&mut self, key: Key, kinds: KindSet) -> &mut Self {
        self.text(key, notation::sorted(&kinds.iter().map(Tile::from).listed()))
    }

    pub fn number(&mut self, key: Key, number: f64) -> &mut Self {
        self.put(key, Field::Plain(number.into()))
    }

    pub fn rules(&mut self, rules: &Rules) -> &mut Self {
        self.put(Key::Rules, Field::Name(rules.preset().name()));
        let options: Vec<_> = rules.overrides().into_iter().map(|(id, value)| (id, Field::Plain(value))).listed();
        if options.is_empty() { self } else { self.put(Key::Options, Field::Object(Fields(options))) }
    }

    pub fn counters(&mut self, round: Seat, repeats: u32, sticks: u32) -> &mut Self {
        self.put(Key::Round, Field::Name(round.name()));
        self.number(Key::Repeats, repeats.into()).number(Key::Sticks, sticks.into())
    }

    fn shown(&mut self, player: &Player) -> &mut Self {
        self.tiles(Key::SetAside, &player.set_aside).tiles(Key::Discards, &player.discards);
        if player.flags.is_empty() { self } else { self.put(Key::Flags, Field::Flags(player.flags)) }
    }
}

pub(super) fn position(rules: &Rules, position: &Position) -> Fields<'static> {
    let hand = |concealed: &[Tile], player: &Player| {
        notation::write(&Hand { concealed: concealed.to_vec(), melds: player.melds.clone() })
    };
    let mut others = Fields::default();
    for seat in position.seat.opponents(rules.game().players) {
        let (player, mut fields) = (&position.players[seat], Fields::default());
        fields.text(Key::Melds, hand(&[], player)).shown(player);
        others.put_seat(seat, Field::Object(fields));
    }
    let mut fields = Fields::default();
    fields
        .rules(rules)
        .text(Key::Hand, hand(&position.concealed, position.me()))
        .put(Key::Seat, Field::Name(position.seat.name()))
        .counters(position.round, position.repeats, position.sticks)
        .tiles(Key::Indicators, &position.indicators)
        .tiles(Key::UraIndicators, &position.ura_indicators)
        .tiles(Key::Pool, &position.pool)
        .shown(position.me())
        .put(Key::Others, Field::Object(others));
    fields
}

pub(super) fn score_input(rules: &Rules, seen: &Position, claim: &Claim) -> Fields<'static> {
    let mut fields = position(rules, seen);
    fields
        .tiles(Key::Win, claim.win.as_slice())
        .name(Key::By, Some(claim.by.name()))
        .name(Key::From, claim.from.map(Named::name))
        .name(Key::Liable, claim.liable.map(Named::name))
        .name(Key::Wait, claim.wait.map(Named::name))
        .tiles(Key::WinAs, claim.win_as.map(Tile::from).as_slice())
        .tiles(Key::Alice, &claim.alice);
    if let Some(fever) = claim.fever {
        fields.put(Key::Fever, Field::Fever(fever));
    }
    fields
}

pub(super) fn moment(moment: &Moment) -> Fields<'static> {
    let mut fields = Fields::default();
    fields
        .tiles(Key::Drawn, moment.drawn.as_slice())
        .tiles(Key::Called, moment.called.as_slice())
        .number(Key::WallLeft, moment.wall_left.into())
        .kinds(Key::PassedWins, moment.passed_wins)
        .kinds(Key::PassedPungs, moment.passed_pungs);
    if let Some(offered) = &moment.offered {
        fields.put(Key::Offered, Field::Object(offer(offered)));
    }
    if let Some(scores) = moment.scores {
        fields.put(Key::Scores, Field::Amounts(scores));
    }
    fields
}

fn offer(offer: &Offer) -> Fields<'static> {
    let mut fields = Fields::default();
    fields
        .tiles(Key::Tile, &[offer.tile])
        .name(Key::From, Some(offer.from.name()))
        .name(Key::Action, (offer.action != ActionType::Discard).then(|| offer.action.name()))
        .tiles(Key::As, offer.role.map(Tile::from).as_slice());
    fields
}

pub(super) fn action(action: &Action) -> Fields<'static> {
    let mut fields = Fields::default();
    fields
        .name(Key::Seat, Some(action.seat.name()))
        .name(Key::Type, Some(action.kind.name()))
        .text(Key::Tiles, notation::sorted(&action.tiles))
        .tiles(Key::As, action.role.map(Tile::from).as_slice());
    fields
}

pub(super) fn actions(actions: &[Action]) -> Field<'static> {
    Field::Objects(actions.iter().map(action).listed())
}
