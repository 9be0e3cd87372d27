//! Turns the crate's typed values into groups of fields, with their tiles in notation. What is empty is left out.

use serde::{Serialize, Serializer};

use super::fields::written::*;
use super::values::{List, Melds, Overrides, PresetId, SortedTiles, Text, Tiles, Whole};
use crate::chosen_rules::Rules;
use crate::hand::Hand;
use crate::named::{Entries, Named, Set, typescript};
use crate::position::{Action, ActionType, Claim, Flags, Offer, Outlook, Player, Position, TurnContext};
use crate::presets::INPUTS;
use crate::ruleset::play::Deal;
use crate::seat::{Amounts, PerSeat, Seat};
use crate::table::{MatchSetup, Opening, Setup};
use crate::tile::{KindSet, Tile};

/// What one player can see, without the rules and the counters.
#[derive(Serialize)]
pub(crate) struct WrittenSeen {
    #[serde(flatten)]
    tiles: PositionFields,
    #[serde(flatten)]
    game_inputs: GameInputs,
}

/// The small inputs that some flags carry.
struct GameInputs(Flags);

impl Serialize for GameInputs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let given = INPUTS.iter().filter_map(|input| Some((input.spec.id, input.value(self.0)?)));
        Entries(&given.collect::<Vec<_>>()).serialize(serializer)
    }
}

/// The input of `shanten`.
#[derive(Serialize)]
pub(crate) struct WrittenPosition {
    #[serde(flatten)]
    rules: RulesFields,
    #[serde(flatten)]
    seen: WrittenSeen,
    #[serde(flatten)]
    counters: CounterFields,
}

/// What `score` adds to a position.
#[derive(Serialize)]
pub(crate) struct WrittenClaim {
    #[serde(flatten)]
    winning: WinningFields,
    #[serde(flatten)]
    parties: PartyFields,
}

/// The input of `score`.
#[derive(Serialize)]
pub(crate) struct WrittenScoreInput {
    #[serde(flatten)]
    position: WrittenPosition,
    #[serde(flatten)]
    claim: WrittenClaim,
}

/// The input of a table or a match: its rules, and the rest.
#[derive(Serialize)]
pub(crate) struct WrittenSetup<Rest> {
    #[serde(flatten)]
    rules: RulesFields,
    #[serde(flatten)]
    rest: Rest,
    #[serde(flatten)]
    counters: CounterFields,
}

typescript!(WrittenPosition => "Position");
typescript!(WrittenScoreInput => "ScoreInput");

fn tiles(tiles: &[Tile]) -> Option<Tiles> {
    (!tiles.is_empty()).then(|| Tiles(tiles.to_vec()))
}

pub(super) fn unless_empty<T: Named>(set: Set<T>) -> Option<Set<T>> {
    (!set.is_empty()).then_some(set)
}

pub(super) fn amounts(amounts: Amounts) -> PerSeat<Option<i64>> {
    amounts.iter().collect()
}

pub(super) fn rules(rules: &Rules) -> RulesFields {
    let overrides = rules.overrides();
    RulesFields {
        rules: Some(PresetId(rules.preset())),
        options: (!overrides.is_empty()).then_some(Overrides(overrides)),
    }
}

fn counters(round: Seat, repeats: u32, sticks: u32) -> CounterFields {
    CounterFields { round: Some(round), repeats: Some(Whole(repeats)), sticks: Some(Whole(sticks)) }
}

pub(super) fn player(player: &Player) -> PlayerFields {
    PlayerFields {
        melds: (!player.melds.is_empty()).then(|| Melds(player.melds.clone())),
        set_aside: tiles(&player.set_aside),
        discards: tiles(&player.discards),
        flags: unless_empty(player.flags.ids()),
    }
}

/// A position exactly: its tiles in the order held, and only those opponents who show anything.
pub(super) fn seen(position: &Position) -> WrittenSeen {
    let PlayerFields { set_aside, discards, flags, .. } = player(position.me());
    let others = position.seat.opponents(4).filter(|seat| !position.players[*seat].is_bare());
    let others: PerSeat<Option<Player>> = others.map(|seat| (seat, position.players[seat].clone())).collect();
    let tiles = PositionFields {
        hand: Some(Hand { concealed: position.concealed.clone(), melds: position.me().melds.clone() }),
        seat: Some(position.seat),
        indicators: tiles(&position.indicators),
        ura_indicators: tiles(&position.ura_indicators),
        set_aside,
        discards,
        flags,
        others: (others != PerSeat::default()).then_some(others),
        pool: tiles(&position.pool),
    };
    WrittenSeen { tiles, game_inputs: GameInputs(position.me().flags) }
}

pub(super) fn bare_position(position: &Position) -> WrittenPosition {
    let counters = counters(position.round, position.repeats, position.sticks);
    WrittenPosition { rules: RulesFields::default(), seen: seen(position), counters }
}

/// A position as a table shows it: with its rules, its tiles sorted, and every opponent listed.
pub(crate) fn position(rules: &Rules, position: &Position) -> WrittenPosition {
    let mut written = WrittenPosition { rules: self::rules(rules), ..bare_position(position) };
    let (fields, opponents) = (&mut written.seen.tiles, position.seat.opponents(rules.game().players));
    fields.others = Some(opponents.map(|seat| (seat, position.players[seat].clone())).collect());
    if let Some(hand) = &mut fields.hand {
        hand.concealed.sort_unstable();
    }
    written
}

pub(super) fn parties(claim: &Claim) -> PartyFields {
    PartyFields { by: Some(claim.by), from: claim.from, liable: claim.liable, fever: claim.fever }
}

pub(super) fn claim(claim: &Claim) -> WrittenClaim {
    let winning = WinningFields { win: claim.win, wait: claim.wait, win_as: claim.win_as, alice: tiles(&claim.alice) };
    WrittenClaim { winning, parties: parties(claim) }
}

pub(crate) fn score_input(rules: &Rules, seen: &Position, claimed: &Claim) -> WrittenScoreInput {
    WrittenScoreInput { position: position(rules, seen), claim: claim(claimed) }
}

pub(crate) fn context(context: &TurnContext) -> ContextFields {
    let kinds = |kinds: KindSet| (!kinds.is_empty()).then_some(kinds);
    ContextFields {
        drawn: context.drawn,
        offered: context.offered,
        called: context.called,
        wall_left: Some(Whole(context.wall_left)),
        scores: context.scores.map(amounts),
        passed_wins: kinds(context.passed_wins),
        passed_pungs: kinds(context.passed_pungs),
    }
}

pub(crate) fn outlook(outlook: &Outlook) -> OutlookFields {
    let shown: PerSeat<_> = outlook.shown.given().map(|(seat, tiles)| (seat, SortedTiles(tiles.clone()))).collect();
    OutlookFields {
        last_hand: outlook.last_hand,
        shown: shown.0.iter().any(Option::is_some).then_some(shown),
        safe: outlook.safe.0.iter().any(Option::is_some).then_some(outlook.safe),
    }
}

pub(super) fn offer(offer: &Offer) -> OfferFields {
    let action = (offer.action != ActionType::Discard).then_some(offer.action);
    OfferFields { tile: Some(offer.tile), from: Some(offer.from), action, r#as: offer.role }
}

pub(super) fn action(action: &Action) -> ActionFields {
    let tiles = (!action.tiles.is_empty()).then(|| SortedTiles(action.tiles.to_vec()));
    ActionFields { seat: Some(action.seat), r#type: Some(action.kind), tiles, r#as: action.role }
}

pub(super) fn deal(deal: &Deal) -> DealFields {
    DealFields {
        hands: Some(PerSeat(deal.hands.0.each_ref().map(|hand| tiles(hand)))),
        draws: tiles(&deal.draws),
        replacements: tiles(&deal.replacements),
        indicators: tiles(&deal.indicators),
        ura_indicators: tiles(&deal.ura_indicators),
    }
}

/// A stacked wall, with the small inputs that are fixed beside it.
#[derive(Serialize)]
pub(crate) struct WrittenDeal {
    #[serde(flatten)]
    tiles: DealFields,
    #[serde(flatten)]
    game_inputs: GameInputs,
}

typescript!(WrittenDeal => "Deal");

pub(crate) fn table_setup(rules: &Rules, setup: &Setup, inputs: Flags) -> WrittenSetup<TableFields> {
    let is_stacked = setup.deal != Deal::default() || inputs != Flags::NONE;
    let deal = is_stacked.then(|| WrittenDeal { tiles: deal(&setup.deal), game_inputs: GameInputs(inputs) });
    WrittenSetup {
        rules: self::rules(rules),
        rest: TableFields { seed: Some(setup.seed), scores: setup.scores.map(amounts), deal },
        counters: counters(setup.round, setup.repeats, setup.sticks),
    }
}

pub(super) fn match_setup(rules: &Rules, setup: &MatchSetup, opening: &Opening) -> WrittenSetup<MatchFields> {
    let Opening { ref names, round, dealer, repeats, sticks } = *opening;
    let rest = MatchFields {
        seed: Some(setup.seed),
        hands: setup.hands,
        scores: setup.scores.map(amounts),
        names: (!names.is_empty()).then(|| List(names.iter().cloned().map(Text).collect())),
        dealer: (dealer > 0).then_some(Whole(dealer.into())),
    };
    let is_usual = (round, repeats, sticks) == (Seat::East, 0, 0);
    let counters = if is_usual { CounterFields::default() } else { counters(round, repeats, sticks) };
    WrittenSetup { rules: self::rules(rules), rest, counters }
}
