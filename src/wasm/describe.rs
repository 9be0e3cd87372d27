//! What an interface is built from: rulesets, hands as data, and inspections.

use serde::Serialize;

use crate::analysis::{self, TileFacts};
use crate::chosen_rules::Rules;
use crate::error::Code;
use crate::hand::{self, Hand, MeldKind};
use crate::line::LineId;
use crate::named::{Named, Set};
use crate::position::{ActionType, By, Claim, Ending, Field, Fields, FlagId, Position};
use crate::presets::Family;
use crate::presets::Preset;
use crate::ruleset::flags::FlagFacts;
use crate::ruleset::game::PriceFieldId;
use crate::ruleset::options::OptionGroup;
use crate::ruleset::options::OptionValue;
use crate::ruleset::options::Stage;
use crate::seat::{PerSeat, Seat};
use crate::tile::{Kind, Tile};

/// A preset with its options: all that an interface builds its controls from.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Ruleset {
    id: Preset,
    family: Family,
    seats: Vec<Seat>,
    /// The set, red fives apart.
    tiles: Vec<TileCopies>,
    /// How many tiles a hand holds while it waits to draw.
    hand_size: usize,
    /// The fields that can change a score.
    fields: Fields,
    /// The flags that can change a score.
    flags: Set<FlagId>,
    /// What every flag means here, read or not.
    flag_rules: Vec<FlagInfo>,
    /// How many tiles can be turned up.
    most_indicators: u8,
    /// The actions that throw a tile.
    discard_actions: Set<ActionType>,
    /// Which of another player's fields can change a score.
    other_fields: Fields,
    /// Which of another player's flags can change a score.
    other_flags: Set<FlagId>,
    /// The endings that `settle` prices.
    endings: Set<Ending>,
    /// Whether a called tile is laid sideways.
    sideways_calls: bool,
    /// Whether chips are counted apart from points, in wins and in standings.
    keeps_chips: bool,
    /// The fields that `price` reads.
    price_fields: Vec<PriceField>,
    options: Vec<OptionInfo>,
    /// The fields of a position that only this game has, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    inputs: Option<Vec<InputInfo>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TileCopies {
    tile: Tile,
    copies: usize,
}

/// What a flag implies, needs and excludes.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub(super) struct FlagInfo {
    id: FlagId,
    /// The plainer flag that it is a kind of, to fall back on where it is not read.
    #[serde(skip_serializing_if = "Option::is_none")]
    implies: Option<FlagId>,
    /// The flags that it needs, themselves or by a flag that implies them.
    needs: Set<FlagId>,
    /// The flags that it cannot stand beside.
    excludes: Set<FlagId>,
    /// The one way of winning with which it counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<By>,
    /// Whether no two players can have it.
    one_seat: bool,
    /// Whether it needs a closed hand.
    closed: bool,
    /// Whether only a ready hand can have it.
    ready: bool,
    /// The fields that are read only with it.
    fields: Fields,
    /// Whether it outlasts the tile or turn in question.
    lasting: bool,
    /// The action that declares it.
    #[serde(skip_serializing_if = "Option::is_none")]
    declared_by: Option<ActionType>,
}

impl FlagInfo {
    fn new(rules: &Rules, id: FlagId) -> FlagInfo {
        let FlagFacts { needs, excludes, by, one_seat, closed, ready, fields } =
            FlagFacts::of(id, rules.ruleset().flag_rules());
        let declared_by = ActionType::ALL.iter().copied().find(|action| action.declared_flag() == Some(id));
        let (implies, lasting) = (id.implied(), !FlagId::OF_ONE_TURN.contains(&id));
        FlagInfo { id, implies, needs, excludes, by, one_seat, closed, ready, fields, lasting, declared_by }
    }
}

/// A field that a ruleset prices by.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct PriceField {
    id: PriceFieldId,
    /// The least value of a number.
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<u32>,
    /// The greatest.
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<u32>,
    /// The value that a form starts from.
    #[serde(skip_serializing_if = "Option::is_none")]
    initial: Option<u32>,
    /// The usual values, where those are not all the whole ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<&'static [f64]>,
    /// The values of `way` or `pattern`.
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<Vec<LineId>>,
    /// The fields whose choices this number counts too, so that it is never less than how many of them are given.
    #[serde(skip_serializing_if = "Option::is_none")]
    includes: Option<&'static [PriceFieldId]>,
}

/// An option, which has either `choices` or `min`, `max` and `step`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub(super) struct OptionInfo {
    #[cfg_attr(test, ts(type = "OptionId"))]
    id: &'static str,
    group: OptionGroup,
    /// The first place where it can show.
    stage: Stage,
    /// Its number in the catalogue of Riichi variations.
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<&'static str>,
    /// The option that can switch it off.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "OptionId"))]
    depends_on: Option<&'static str>,
    /// Whether it has not been switched off.
    active: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    choices: Option<Vec<OptionValue<'static>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<u32>,
    /// Its value in these rules.
    value: OptionValue<'static>,
}

/// A field of a position that only one game has.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct InputInfo {
    id: &'static str,
    /// Its values. The first is what it means to leave it out.
    choices: Vec<OptionValue<'static>>,
}

impl From<&Rules> for Ruleset {
    fn from(rules: &Rules) -> Ruleset {
        let game = rules.game();
        let copies = |same: &[Tile]| TileCopies { tile: same[0], copies: same.len() };
        let price_field = |field: crate::ruleset::game::PriceField| PriceField {
            id: field.id,
            min: field.range.map(|range| range.0),
            max: field.range.map(|range| range.1),
            initial: field.range.map(|_| field.initial),
            steps: Some(field.steps).filter(|steps| !steps.is_empty()),
            choices: Some(field.choices).filter(|choices| !choices.is_empty()),
            includes: Some(field.id.includes()).filter(|included| !included.is_empty()),
        };
        let options = rules.each_option().map(|(spec, value)| {
            let bounds = spec.bounds(game.players);
            OptionInfo {
                id: spec.id,
                group: spec.group,
                stage: spec.stage,
                item: spec.item,
                depends_on: spec.off_when.map(|switch| switch.0),
                active: rules.is_active(spec),
                choices: bounds.is_none().then(|| spec.choices()),
                min: bounds.map(|bounds| bounds.0),
                max: bounds.map(|bounds| bounds.1),
                step: bounds.map(|bounds| bounds.2),
                value,
            }
        });
        let inputs = rules.ruleset().inputs().iter();
        let inputs = inputs.map(|input| InputInfo { id: input.spec.id, choices: input.spec.choices() });
        Ruleset {
            id: rules.preset(),
            family: rules.options().family(),
            seats: Seat::ALL[..game.players.into()].to_vec(),
            tiles: game.full_set().chunk_by(Tile::eq).map(copies).collect(),
            hand_size: game.hand_size(),
            fields: game.fields,
            flags: game.flags.ids(),
            flag_rules: FlagId::ALL.iter().map(|flag| FlagInfo::new(rules, *flag)).collect(),
            most_indicators: game.most_indicators,
            discard_actions: ActionType::ALL.iter().copied().filter(|action| action.discards()).collect(),
            other_fields: game.other_fields,
            other_flags: game.other_flags.ids(),
            endings: game.endings,
            sideways_calls: game.sideways_calls,
            keeps_chips: rules.ruleset().keeps_chips(),
            price_fields: rules.ruleset().price_fields().into_iter().map(price_field).collect(),
            options: options.collect(),
            inputs: Some(inputs.collect()).filter(|inputs: &Vec<_>| !inputs.is_empty()),
        }
    }
}

/// A set laid on the table.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Meld {
    kind: MeldKind,
    /// Those that it was made with, then those added; none for a kong that lies face down.
    tiles: Vec<Tile>,
    /// Who supplied it.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<Seat>,
    /// The meld in notation.
    text: String,
    /// For the player's own melds in an inspection, what one more tile can make of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    extensions: Option<Vec<Meld>>,
}

fn melds(melds: &[hand::Meld]) -> Vec<Meld> {
    let meld = |meld: &hand::Meld| Meld {
        kind: meld.kind,
        tiles: meld.tiles.to_vec(),
        from: meld.from,
        text: meld.to_string(),
        extensions: None,
    };
    melds.iter().map(meld).collect()
}

/// A hand as data.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ParsedHand {
    /// The concealed tiles, in the order typed.
    tiles: Vec<Tile>,
    melds: Vec<Meld>,
}

impl From<Hand> for ParsedHand {
    fn from(hand: Hand) -> ParsedHand {
        ParsedHand { melds: melds(&hand.melds), tiles: hand.concealed }
    }
}

/// A position that is still being built, as data.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub(super) struct Inspection<'a> {
    /// The concealed tiles, in the order typed.
    tiles: &'a [Tile],
    melds: Vec<Meld>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<Tile>,
    indicators: &'a [Tile],
    ura_indicators: &'a [Tile],
    set_aside: &'a [Tile],
    discards: &'a [Tile],
    others: PerSeat<Option<ShownTiles<'a>>>,
    /// How many more tiles a complete hand needs, the winning tile among them.
    wanted: usize,
    /// Every face of the set, red fives apart.
    kinds: Vec<KindInfo>,
}

/// What lies in front of another player, as data.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct ShownTiles<'a> {
    melds: Vec<Meld>,
    set_aside: &'a [Tile],
    discards: &'a [Tile],
}

/// What is special about a face, and what it can still be used for.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub(super) struct KindInfo {
    tile: Tile,
    /// How many copies are not yet in the position. A plain five counts the red ones too.
    left: u8,
    /// Whether it can stand for other tiles.
    wild: bool,
    dora: bool,
    /// Whether no ordinary winning hand can use it.
    dead: bool,
    /// What it is a plain copy of, if not of itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    stands_for: Option<Kind>,
    /// Whether a hand can hold it.
    in_hand: bool,
    /// Whether it can lie among the set-aside tiles.
    set_aside: bool,
    /// Whether it can be turned up as one more indicator.
    indicator: bool,
    /// Why one more cannot be put in each place where it cannot.
    barred: Bars,
    /// The melds that it can make with the copies left.
    melds: Vec<Meld>,
}

macro_rules! bars {
    ($($name:ident: $place:expr),+) => {
        /// For each place that cannot take a tile, the code of the error that it would give.
        #[derive(Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
        #[serde(rename_all = "camelCase")]
        pub(super) struct Bars {
            $(#[serde(skip_serializing_if = "Option::is_none")] $name: Option<Code>,)+
        }

        impl Bars {
            fn new(bar: impl Fn(Option<Field>) -> Option<Code>) -> Bars {
                Bars { $($name: bar($place)),+ }
            }
        }
    };
}

bars! {
    hand: None, indicators: Some(Field::Indicators), ura_indicators: Some(Field::UraIndicators),
    set_aside: Some(Field::SetAside), discards: Some(Field::Discards), pool: Some(Field::Pool), alice: Some(Field::Alice)
}

impl<'a> Inspection<'a> {
    pub fn new(rules: &Rules, position: &'a Position, claim: &Claim, found: &analysis::Inspection) -> Inspection<'a> {
        let (roles, game) = (&found.marks, rules.game());
        let kind = |facts: &TileFacts| {
            let kind = facts.tile.kind();
            KindInfo {
                tile: facts.tile,
                left: facts.left,
                wild: roles.wild.has(kind),
                dora: roles.dora.has(kind),
                dead: roles.dead.has(kind),
                stands_for: facts.stands_for,
                in_hand: roles.in_hand.has(kind),
                set_aside: roles.set_aside.has(kind),
                indicator: facts.indicator,
                barred: Bars::new(|place| facts.bar(&game, roles, place)),
                melds: melds(&facts.melds),
            }
        };
        let mut own = melds(&position.me().melds);
        own.iter_mut().zip(&found.extensions).for_each(|(meld, longer)| meld.extensions = Some(melds(longer)));
        let mut others = PerSeat::default();
        for seat in position.seat.opponents(game.players) {
            let player = &position.players[seat];
            let (set_aside, discards) = (&player.set_aside, &player.discards);
            others[seat] = Some(ShownTiles { melds: melds(&player.melds), set_aside, discards });
        }
        Inspection {
            tiles: &position.concealed,
            melds: own,
            win: claim.win,
            indicators: &position.indicators,
            ura_indicators: &position.ura_indicators,
            set_aside: &position.me().set_aside,
            discards: &position.me().discards,
            others,
            wanted: found.wanted,
            kinds: found.tiles.iter().map(kind).collect(),
        }
    }
}
