//! Turns groups of fields into the crate's typed values. Whether those can be true is for the rules to say.

use serde::Deserialize;

use super::bind::{Field, GameInputs, Slot, any_given, refuse};
use super::fields::given::*;
use super::tape::Value;
use super::values::{FromTape, each_seat};
use crate::chosen_rules::Rules;
use crate::error::{Result, ensure};
use crate::hand::Hand;
use crate::named::Named;
use crate::position::{
    Action, Claim, Count, Ending, Fever, Flags, Offer, Outlook, Player, Position, Settlement, TurnContext,
};
use crate::presets::INPUTS;
use crate::ruleset::inputs::InputSpec;
use crate::ruleset::play::Deal;
use crate::seat::{Amounts, PerSeat, Seat, Seats};
use crate::table::{Match, MatchSetup, Opening, Setup, Table};

/// What one player can see, without the rules and the counters.
#[derive(Deserialize)]
pub(crate) struct SeenInput<'a> {
    #[serde(borrow)]
    pub tiles: PositionFields<'a>,
    game_inputs: GameInputs<'a>,
}

/// The input of `shanten`, which many others begin with.
#[derive(Deserialize)]
pub(crate) struct PositionInput<'a> {
    #[serde(borrow)]
    pub rules: RulesFields<'a>,
    pub seen: SeenInput<'a>,
    pub counters: CounterFields<'a>,
}

/// What `score` adds to a position.
#[derive(Deserialize)]
pub(crate) struct ClaimInput<'a> {
    #[serde(borrow)]
    pub winning: WinningFields<'a>,
    pub parties: PartyFields<'a>,
}

impl RulesFields<'_> {
    pub fn read(&self) -> Result<Rules> {
        let preset = self.rules.required()?.0;
        let overrides = self.options.with(|options| {
            options.entries()?.map(|entry| Ok((entry.name(), entry.read(Value::option)?))).collect::<Result<Vec<_>>>()
        })?;
        Rules::new(preset, &overrides.unwrap_or_default())
    }
}

impl CounterFields<'_> {
    /// The round wind, the repeats and the deposits.
    pub fn read(&self) -> Result<(Seat, u32, u32)> {
        Ok((self.round.or_default()?, self.repeats.or_default()?.0, self.sticks.or_default()?.0))
    }
}

impl GameInputs<'_> {
    /// The flags that carry them, in a game that reads these `inputs`.
    fn read(&self, inputs: &[&InputSpec]) -> Result<Flags> {
        let mut flags = Flags::NONE;
        for (input, slot) in INPUTS.iter().zip(self.0) {
            let Some(entry) = slot.entry() else { continue };
            ensure!(inputs.iter().any(|read| read.slot == input.slot), FieldNotRead, slot.name());
            flags = input.with_value(flags, entry.read(Value::option)?)?;
        }
        Ok(flags)
    }
}

impl<'a> SeenInput<'a> {
    pub fn slots(&self) -> impl Iterator<Item = Slot<'a>> + use<'a> {
        self.tiles.slots().chain(self.game_inputs.0)
    }

    /// A position whose hand may be left out, of a game that reads these small `inputs`.
    pub fn read(&self, inputs: &[&InputSpec], counters: Option<&CounterFields>) -> Result<Position> {
        let fields = &self.tiles;
        let (Hand { concealed, melds }, seat) = (fields.hand.or_default()?, own_seat(&fields.seat)?);
        let (round, repeats, sticks) = counters.map(CounterFields::read).transpose()?.unwrap_or_default();
        let mut position = Position {
            seat,
            round,
            concealed,
            players: PerSeat::default(),
            indicators: fields.indicators.or_default()?.0,
            ura_indicators: fields.ura_indicators.or_default()?.0,
            pool: fields.pool.or_default()?.0,
            repeats,
            sticks,
        };
        let (set_aside, discards) = (fields.set_aside.or_default()?.0, fields.discards.or_default()?.0);
        *position.me_mut() = Player { melds, set_aside, discards, flags: fields.flags.or_default()?.into() };
        fields.others.with(|others| {
            each_seat(others, |other, player| {
                position.ensure_other(other)?;
                Player::read(player).map(|player| position.players[other] = player)
            })
        })?;
        position.me_mut().flags |= self.game_inputs.read(inputs)?;
        Ok(position)
    }
}

impl<'a> PositionInput<'a> {
    pub fn slots(&self) -> impl Iterator<Item = Slot<'a>> + use<'a> {
        self.rules.slots().chain(self.seen.slots()).chain(self.counters.slots())
    }

    pub fn position(&self, rules: &Rules) -> Result<Position> {
        self.seen.tiles.hand.require()?;
        self.unfinished_position(rules)
    }

    /// A position whose hand may be left out.
    pub fn unfinished_position(&self, rules: &Rules) -> Result<Position> {
        self.seen.read(rules.ruleset().inputs(), Some(&self.counters))
    }
}

fn own_seat(seat: &Field<Seat>) -> Result<Seat> {
    Ok(seat.optional()?.unwrap_or(Seat::South))
}

impl<'a> ClaimInput<'a> {
    pub fn slots(&self) -> impl Iterator<Item = Slot<'a>> + use<'a> {
        self.winning.slots().chain(self.parties.slots())
    }

    pub fn claim(&self) -> Result<Claim> {
        self.parties.by.require()?;
        self.unfinished_claim()
    }

    /// A claim whose way of winning may be left out.
    pub fn unfinished_claim(&self) -> Result<Claim> {
        let ClaimInput { winning, parties } = self;
        Ok(Claim {
            win: winning.win.optional()?,
            win_is_implied: false,
            by: parties.by.or_default()?,
            from: parties.from.optional()?,
            liable: parties.liable.optional()?,
            wait: winning.wait.optional()?,
            win_as: winning.win_as.optional()?,
            alice: winning.alice.or_default()?.0,
            fever: parties.fever.optional()?,
        })
    }
}

impl CountFields<'_> {
    pub fn read(&self, counters: &CounterFields, parties: &PartyFields) -> Result<Count> {
        let (_, repeats, sticks) = counters.read()?;
        Ok(Count {
            seat: own_seat(&self.seat)?,
            claim: Claim {
                by: parties.by.required()?,
                from: parties.from.optional()?,
                liable: parties.liable.optional()?,
                fever: parties.fever.optional()?,
                ..Claim::default()
            },
            repeats,
            sticks,
            han: self.han.optional()?,
            fu: self.fu.optional()?,
            yakuman: self.yakuman.optional()?,
            water: self.water.optional()?,
            points: self.points.optional()?,
            chips: self.chips.optional()?,
            way: self.way.optional()?,
            pattern: self.pattern.optional()?,
            big_hands: self.big_hands.optional()?,
            hard: self.hard.optional()?,
            fan: self.fan.or_default()?,
            bare: self.bare.optional()?,
        })
    }
}

impl SettlementFields<'_> {
    /// The seats that an ending lists for a nagashi, if it lists any. A table calls such a hand exhaustive.
    pub fn nagashi_seats(&self, seen: &SeenInput, claim: &ClaimInput) -> Result<Option<Seats>> {
        let Some(seats) = self.nagashi.optional()?.filter(|seats| !seats.is_empty()) else { return Ok(None) };
        let is_draw = matches!(self.ending.required()?.0, Ending::Nagashi | Ending::Exhaustive);
        ensure!(is_draw, FieldConflict, "nagashi", other = "this ending");
        let seat = &seen.tiles.seat;
        ensure!(seat.optional()?.is_none_or(|seat| seats.has(seat)), FieldConflict, "seat", other = "nagashi");
        let tiles = seen.slots().filter(|slot| slot.name() != seat.0.name());
        refuse(tiles.chain(claim.slots()).chain([self.swimmer.0]), "nagashi")?;
        Ok(Some(seats))
    }

    pub fn read(&self, seen: &SeenInput, claim: &ClaimInput) -> Result<Settlement> {
        let ending = self.ending.required()?.0;
        if matches!(ending, Ending::Nagashi | Ending::FalseWin) {
            seen.tiles.seat.require()?;
        }
        Ok(Settlement {
            ending,
            ready: self.ready.or_default()?,
            swimmer: self.swimmer.optional()?,
            claim: any_given(claim.slots()).then(|| claim.claim()).transpose()?,
        })
    }
}

/// The points in a field, which are `unnamed` for any seat that it leaves out.
pub(super) fn amounts(field: &Field<PerSeat<Option<i64>>>, rules: &Rules, unnamed: i64) -> Result<Option<Amounts>> {
    field.with(|given| {
        let players = rules.game().players;
        let mut amounts = Amounts::each(players, unnamed);
        each_seat(given, |seat, points| {
            ensure!(seat.index() < players.into(), NoSuchSeat, "");
            i64::read(points).map(|points| amounts[seat] = points)
        })?;
        Ok(amounts)
    })
}

fn scores(field: &Field<PerSeat<Option<i64>>>, rules: &Rules) -> Result<Option<Amounts>> {
    amounts(field, rules, rules.ruleset().starting_points())
}

impl ContextFields<'_> {
    pub fn read(&self, rules: &Rules) -> Result<TurnContext> {
        Ok(TurnContext {
            drawn: self.drawn.optional()?,
            offered: self.offered.optional()?,
            called: self.called.optional()?,
            wall_left: self.wall_left.optional()?.map_or(TurnContext::default().wall_left, |left| left.0),
            scores: scores(&self.scores, rules)?,
            passed_wins: self.passed_wins.or_default()?,
            passed_pungs: self.passed_pungs.or_default()?,
        })
    }
}

impl OutlookFields<'_> {
    pub fn read(&self, draws: Option<u32>) -> Result<Outlook> {
        let shown = PerSeat(self.shown.or_default()?.0.map(|tiles| tiles.map(|tiles| tiles.0)));
        Ok(Outlook { draws, last_hand: self.last_hand.optional()?, shown, safe: self.safe.or_default()? })
    }
}

/// A table as it is dealt. It has the seed `any_seed` if the input has neither a seed nor a deal.
pub(crate) fn new_table(input: Value, any_seed: u64) -> Result<Table> {
    let (rules, counters, table): (RulesFields, CounterFields, TableFields) = input.fields()?;
    let (rules, (round, repeats, sticks)) = (rules.read()?, counters.read()?);
    let seed = table.seed.optional()?.unwrap_or(if table.deal.is_given() { 0 } else { any_seed });
    let scores = scores(&table.scores, &rules)?;
    let stacked = table.deal.with(|deal| {
        let (tiles, inputs): (DealFields, GameInputs) = deal.fields()?;
        Ok((tiles.read()?, inputs.read(rules.ruleset().inputs())?))
    })?;
    let (deal, inputs) = stacked.unwrap_or_default();
    Table::with_inputs(rules, &Setup { seed, round, repeats, sticks, scores, deal }, inputs)
}

/// A match with nothing on its sheet. It has the seed `any_seed` if the input has none.
pub(crate) fn new_match(input: Value, any_seed: u64) -> Result<Match> {
    let (rules, counters, fields): (RulesFields, CounterFields, MatchFields) = input.fields()?;
    let (rules, seed) = (rules.read()?, fields.seed.optional()?.unwrap_or(any_seed));
    let setup = MatchSetup { seed, hands: fields.hands.optional()?, scores: scores(&fields.scores, &rules)? };
    let names = fields.names.or_default()?.0.into_iter().map(|name| name.0).collect();
    let ((round, repeats, sticks), dealer) = (counters.read()?, fields.dealer.or_default()?.0 as u8);
    Match::open(rules, setup, Opening { names, round, dealer, repeats, sticks })
}

impl FromTape for Rules {
    fn read(value: Value) -> Result<Rules> {
        value.fields::<RulesFields>()?.read()
    }
}

/// A position with no rules beside it, which may therefore have any game's small inputs.
impl FromTape for Position {
    fn read(value: Value) -> Result<Position> {
        let (seen, counters): (SeenInput, CounterFields) = value.fields()?;
        seen.read(INPUTS, Some(&counters))
    }
}

impl FromTape for Player {
    fn read(value: Value) -> Result<Player> {
        let fields: PlayerFields = value.fields()?;
        Ok(Player {
            melds: fields.melds.or_default()?.0,
            set_aside: fields.set_aside.or_default()?.0,
            discards: fields.discards.or_default()?.0,
            flags: fields.flags.or_default()?.into(),
        })
    }
}

impl FromTape for Fever {
    fn read(value: Value) -> Result<Fever> {
        let fields: FeverFields = value.fields()?;
        Ok(Fever { tsumo: fields.tsumo.or_default()?, deal_ins: fields.deal_ins.or_default()? })
    }
}

impl FromTape for Offer {
    fn read(value: Value) -> Result<Offer> {
        let OfferFields { tile, from, action, r#as } = value.fields()?;
        Ok(Offer {
            tile: tile.required()?,
            from: from.required()?,
            action: action.or_default()?,
            role: r#as.optional()?,
        })
    }
}

impl FromTape for Action {
    fn read(value: Value) -> Result<Action> {
        let ActionFields { seat, r#type, tiles, r#as } = value.fields()?;
        let action = Action::checked(seat.required()?, r#type.required()?, &tiles.or_default()?.0)?;
        Ok(Action { role: r#as.optional()?, ..action })
    }
}

impl FromTape for Deal {
    fn read(value: Value) -> Result<Deal> {
        value.fields::<DealFields>()?.read()
    }
}

impl DealFields<'_> {
    fn read(&self) -> Result<Deal> {
        Ok(Deal {
            hands: PerSeat(self.hands.or_default()?.0.map(|hand| hand.unwrap_or_default().0)),
            draws: self.draws.or_default()?.0,
            replacements: self.replacements.or_default()?.0,
            indicators: self.indicators.or_default()?.0,
            ura_indicators: self.ura_indicators.or_default()?.0,
        })
    }
}
