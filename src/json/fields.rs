//! The fields of every input, in groups. Each is spelt once here; its reader, its writer and its TypeScript type follow.

use super::ledger::WrittenEntry;
use super::record::WrittenWin;
use super::values::{Counter, EndingName, List, Melds, Overrides, PresetId, SortedTiles, Text, Tiles, Whole};
use super::write::{WrittenDeal, WrittenPosition, WrittenScoreInput};
use crate::hand::Hand;
use crate::line::LineId;
use crate::named::Set;
use crate::position::{Action, ActionType, By, Fever, FlagId, MAX_DRAWS, Offer, Player, Wait};
use crate::ruleset::play::Abort;
use crate::score::Win;
use crate::seat::{PerSeat, Seat, Seats};
use crate::sim::MAX_TRIALS;
use crate::tile::{Kind, KindSet, Tile};

type Trials = Whole<1, MAX_TRIALS>;

/// Declares each group as two structs: `given::Group` to read from the tape, and `written::Group` to serialise.
/// A group that is named `as` a TypeScript interface is also listed in `interfaces`.
macro_rules! groups {
    ($(#[doc = $about:literal] $group:ident $(as $interface:literal)? {
        $(#[doc = $doc:literal] $field:ident: $type:ty $(= $required:ident)?,)+
    })+) => {
        #[allow(dead_code, reason = "a table's view and result have fields that are accepted and never read")]
        pub(crate) mod given {
            use super::*;
            use crate::json::bind::{Field, Slot};

            $(
                #[doc = $about]
                #[derive(serde::Deserialize)]
                #[serde(rename_all = "camelCase")]
                pub struct $group<'a> { $(#[doc = $doc] #[serde(borrow)] pub $field: Field<'a, $type>,)+ }

                impl<'a> $group<'a> {
                    /// All its fields, in the order declared.
                    pub fn slots(&self) -> impl Iterator<Item = Slot<'a>> + use<'a> {
                        [$(self.$field.0),+].into_iter()
                    }
                }
            )+

            /// The name of every field of every group.
            pub fn all_names() -> Vec<&'static str> {
                [$(crate::json::bind::names::<$group>()),+].concat()
            }
        }

        #[allow(dead_code, reason = "some groups are only ever read")]
        pub(crate) mod written {
            use super::*;

            $(
                #[doc = $about]
                #[derive(Default, serde::Serialize)]
                #[serde(rename_all = "camelCase")]
                pub struct $group {
                    $(#[doc = $doc] #[serde(skip_serializing_if = "Option::is_none")] pub $field: Option<$type>,)+
                }
            )+
        }

        #[cfg(test)]
        pub(crate) fn interfaces(config: &ts_rs::Config) -> Vec<Interface> {
            let groups = [$({
                let mut names = crate::json::bind::names::<given::$group>().into_iter();
                let fields = vec![$(InterfaceField {
                    name: names.next().unwrap(),
                    doc: $doc,
                    values: <$type as ts_rs::TS>::name(config),
                    is_required: !stringify!($($required)?).is_empty(),
                }),+];
                Interface { name: concat!($($interface)?), doc: $about, fields }
            }),+];
            groups.into_iter().filter(|group| !group.name.is_empty()).collect()
        }
    };
}

#[cfg(test)]
pub(crate) struct Interface {
    pub name: &'static str,
    pub doc: &'static str,
    pub fields: Vec<InterfaceField>,
}

#[cfg(test)]
pub(crate) struct InterfaceField {
    pub name: &'static str,
    pub doc: &'static str,
    pub values: String,
    pub is_required: bool,
}

groups! {
    /// A preset, with some of its options changed.
    RulesFields as "Rules<P extends PresetId = PresetId>" {
        /// The preset.
        rules: PresetId = required,
        /// Overrides of the preset.
        options: Overrides,
    }

    /// Where the game stands.
    CounterFields as "CounterFields" {
        /// The round wind; east by default.
        round: Seat,
        /// Honba, 连庄.
        repeats: Counter,
        /// Riichi deposits on the table.
        sticks: Counter,
    }

    /// What one player can see.
    PositionFields as "PositionFields" {
        /// Concealed tiles and melds.
        hand: Hand = required,
        /// South by default.
        seat: Seat,
        /// The tiles turned up: dora indicators, the gold, or the Wuhan indicator.
        indicators: Tiles,
        /// The tiles under the dora indicators.
        ura_indicators: Tiles,
        /// Flowers, extracted norths, gari, or Wuhan's single-tile kongs.
        set_aside: Tiles,
        /// The player's own discards, in order.
        discards: Tiles,
        /// Declarations, and circumstances that the tiles do not show.
        flags: Set<FlagId>,
        /// What lies in front of the other players.
        others: PerSeat<Option<Player>>,
        /// The face-up tiles of the astrology game.
        pool: Tiles,
    }

    /// What lies in front of another player.
    PlayerFields as "OtherPlayer" {
        /// Melds, in the order made.
        melds: Melds,
        /// Set-aside tiles.
        set_aside: Tiles,
        /// Discards, in order.
        discards: Tiles,
        /// Declarations.
        flags: Set<FlagId>,
    }

    /// Who pays for a win.
    PartyFields as "PartyFields" {
        /// Whether the winning tile was another player's or was drawn.
        by: By = required,
        /// Who dealt in; by default the seat before the winner.
        from: Seat,
        /// Who is liable, whatever the melds' suppliers imply.
        liable: Seat,
        /// Tsukasadori: all the wins of a fever, the first included.
        fever: Fever,
    }

    /// All the wins of a fever riichi.
    FeverFields as "Fever" {
        /// How many were self-drawn.
        tsumo: u32,
        /// How many each opponent dealt in.
        deal_ins: PerSeat<Option<u32>>,
    }

    /// The tiles of a win.
    WinningFields as "WinningFields" {
        /// The winning tile, not in `hand`. Left out, it is the last concealed tile of a full hand.
        win: Tile,
        /// Riichi: the wait that the winner declares.
        wait: Wait,
        /// Tsukasadori: the role of a robbed wild.
        win_as: Kind,
        /// Tsukasadori: the tiles turned, in order.
        alice: Tiles,
    }

    /// A hand that the players have counted. A ruleset's `priceFields` are those that it reads.
    CountFields as "CountFields" {
        /// The winner; south by default.
        seat: Seat,
        /// Riichi: han, dora included.
        han: u32,
        /// Riichi: fu.
        fu: u32,
        /// Riichi: how many yakuman, in place of han and fu.
        yakuman: f64,
        /// Xiamen and Quanzhou: water.
        water: u32,
        /// Totenko: the points of all lines. Fuzhou: those of flowers, golds and kongs.
        points: u32,
        /// Where chips are played, those that one payer gives.
        chips: u32,
        /// Fujian and Hubei: the way of winning, where `by` does not say it all.
        way: LineId,
        /// Fuzhou and Hubei: a pattern that changes the payment.
        pattern: LineId,
        /// Hubei: how many big hands; 0 is a small hand.
        big_hands: u32,
        /// Hubei: whether no wild stood for another tile.
        hard: bool,
        /// Hubei: each seat's table fan.
        fan: PerSeat<Option<u32>>,
        /// Hubei: the payers with no call and no set-aside tile.
        bare: Seats,
    }

    /// An ending that is not a win.
    SettlementFields as "SettlementFields" {
        /// `chombo` is another name for `false-win`.
        ending: EndingName = required,
        /// At an exhaustive draw, who is ready.
        ready: Seats,
        /// Who has a nagashi, in place of `seat`. Each is paid in full.
        nagashi: Seats,
        /// Fujian: whose double or triple swim a false win broke. `hand` and `flags` are then theirs.
        swimmer: Seat,
    }

    /// What legality turns on beyond the position.
    ContextFields as "Moment" {
        /// The tile just drawn, not in `hand`. Left out, it is the last concealed tile of a full hand.
        drawn: Tile,
        /// Another player's tile, while it can be claimed. It is in no river yet.
        offered: Offer,
        /// The tile just taken for a chow or pung, which is the last meld of `hand`.
        called: Tile,
        /// How many draws are still to come; plenty by default.
        wall_left: Counter,
        /// Everyone's points.
        scores: PerSeat<Option<i64>>,
        /// The tiles that the player could have won on since their last turn.
        passed_wins: KindSet,
        /// The tiles that the player could have punged since their last turn.
        passed_pungs: KindSet,
    }

    /// What advice and the bot turn on, although legality does not. A table's view has `shown` and `safe`.
    OutlookFields as "Outlook" {
        /// Whether the match ends with this hand. By default any hand of the last round is taken to end it.
        last_hand: bool,
        /// The concealed tiles of each opponent who has shown them for an open riichi.
        shown: PerSeat<Option<SortedTiles>>,
        /// For each opponent in riichi, the tiles that they have thrown, or have let pass since declaring.
        safe: PerSeat<Option<KindSet>>,
    }

    /// How far advice looks ahead.
    AdviceFields as "AdviceFields" {
        /// How many more times the player draws. By default it follows from `wallLeft`, or from the discards, or is 12.
        draws: Whole<0, MAX_DRAWS>,
    }

    /// A tile that can be claimed.
    OfferFields as "Offer" {
        /// The tile.
        tile: Tile = required,
        /// Whose it is.
        from: Seat = required,
        /// What that player is doing with it; a discard by default.
        action: ActionType,
        /// What a wild that is added to a kong stands for.
        r#as: Kind,
    }

    /// Something that a seat can do.
    ActionFields as "Action" {
        /// Who does it.
        seat: Seat = required,
        /// What it does.
        r#type: ActionType = required,
        /// All the tiles of a new meld; otherwise the one tile, or none.
        tiles: SortedTiles,
        /// Which pung or kong a wild is added to, where it fits several.
        r#as: Kind,
    }

    /// How a hand begins.
    TableFields as "TableFields" {
        /// Fixes the wall. Left out, it is 0 with a `deal`, and otherwise random.
        seed: u64,
        /// Everyone's points; by default those that a match starts with.
        scores: PerSeat<Option<i64>>,
        /// Stacks the wall.
        deal: WrittenDeal,
    }

    /// A stacked wall. Whatever is left out is filled from the seed.
    DealFields as "Deal" {
        /// Each seat's tiles before the dealer's first draw.
        hands: PerSeat<Option<Tiles>>,
        /// The ordinary draws in order, the dealer's first.
        draws: Tiles,
        /// The replacements, in order.
        replacements: Tiles,
        /// The tiles to be turned up, in order.
        indicators: Tiles,
        /// The tiles under those.
        ura_indicators: Tiles,
    }

    /// How a match begins.
    MatchFields as "MatchFields" {
        /// Fixes the wall of every hand. Left out, it is random.
        seed: u64,
        /// Ends the match after this many hands, if its rules have not ended it before.
        hands: u32,
        /// Everyone's points, by their first seat: east is player 0, whoever the `dealer` is.
        scores: PerSeat<Option<i64>>,
        /// Each player's name, of up to 60 characters.
        names: List<Text>,
        /// The player who deals the first hand recorded. Unless players change seats, each round begins with player 0, so in South 3 it is 2.
        dealer: Whole<0, 3>,
    }

    /// Points that no hand explains.
    AdjustmentFields as "Adjustment" {
        /// Each player's gain or loss. They need not add up to nothing.
        adjustment: List<i64> = required,
        /// Why, in up to 200 characters.
        note: Text,
    }

    /// The entry of a match that is ended early.
    EndField {
        /// Always true.
        end: bool,
    }

    /// A change to a match's ledger.
    SpliceFields {
        /// The index of an entry.
        at: u32,
        /// Whether that entry goes.
        replaces: bool,
        /// What is put at that index: a hand, an adjustment or an end.
        entry: WrittenEntry,
    }

    /// What a score sheet adds to the fields of `settle`. Seats are those of the hand recorded.
    RecordFields as "RecordFields" {
        /// Each win, as `score` or `price` takes it or a table gives it. The match supplies the rules and the counters.
        wins: Vec<WrittenWin>,
        /// Who put down a deposit.
        riichi: Seats,
        /// The payments, deposits included, if they are already known. Nothing is then scored.
        changes: PerSeat<Option<i64>>,
        /// Beside `changes`, where chips are kept apart from points: each seat's gain or loss of them.
        chip_changes: PerSeat<Option<i64>>,
        /// With the option `wareme`: the seat that pays double and is paid double.
        wareme: Seat,
        /// Why the hand was aborted.
        abort: Abort,
    }

    /// How a hand is played on.
    SimulationFields as "SimulationFields" {
        /// How many times the player draws.
        draws: Whole<1, MAX_DRAWS> = required,
        /// How many walls are tried.
        trials: Trials = required,
        /// Fixes the walls; 0 by default.
        seed: u64,
        /// Whether each opponent throws a tile a turn, to be called or won on; by default only in Hubei.
        claims: bool,
    }

    /// How many hands the bots play.
    TablesFields as "TablesFields" {
        /// How many hands.
        hands: Trials = required,
        /// Fixes the walls; 0 by default.
        seed: u64,
    }

    /// What only a table's view has.
    ViewFields {
        /// What the seat sees.
        position: WrittenPosition,
        /// What it can do.
        actions: Vec<Action>,
        /// Whose turn it is.
        turn: Seat,
        /// How many concealed tiles each seat holds.
        hand_sizes: PerSeat<Option<u32>>,
    }

    /// What a table's result gives of a win, beside its seat.
    TableWinFields {
        /// The whole input of `score`.
        input: WrittenScoreInput,
        /// What `score` says of it.
        result: Win,
    }

    /// What a migration adds to a recorded hand.
    PlayedOnField {
        /// Play went on after this hand, so neither the scores nor the round end the match here.
        played_on: bool,
    }

    /// Which of many random things is wanted.
    SeedField {
        /// Left out, it is random.
        seed: u64,
    }

    /// What a random hand must have.
    WithField {
        /// A line.
        with: LineId,
    }
}
