//! The fields of every input, declared once: for the reader, which refuses any other, and for the TypeScript types.

use crate::names::names;

names! {
    /// The name of a field. JavaScript sends its place in this list.
    pub(super) enum Key {
        Rules = "rules", Options = "options", Hand = "hand", Seat = "seat", Round = "round", Indicators = "indicators",
        UraIndicators = "uraIndicators", SetAside = "setAside", Discards = "discards", Flags = "flags",
        Repeats = "repeats", Sticks = "sticks", Others = "others", Pool = "pool", Melds = "melds", Win = "win",
        By = "by", From = "from", Liable = "liable", Wait = "wait", WinAs = "winAs", Alice = "alice", Fever = "fever",
        Tsumo = "tsumo", DealIns = "dealIns", Han = "han", Fu = "fu", Yakuman = "yakuman", Water = "water",
        Points = "points", Chips = "chips", Way = "way", Pattern = "pattern", BigHands = "bigHands", Hard = "hard",
        Fan = "fan", Bare = "bare", Ending = "ending", Ready = "ready", Swimmer = "swimmer", Drawn = "drawn",
        Offered = "offered", Called = "called", WallLeft = "wallLeft", Scores = "scores", PassedWins = "passedWins",
        PassedPungs = "passedPungs", Tile = "tile", Action = "action", As = "as", Position = "position",
        Actions = "actions", Turn = "turn", HandSizes = "handSizes", Type = "type", Tiles = "tiles", Seed = "seed",
        Deal = "deal", Hands = "hands", Draws = "draws", Replacements = "replacements", Trials = "trials",
        Claims = "claims", Wins = "wins", Riichi = "riichi", Nagashi = "nagashi", Changes = "changes", Abort = "abort",
        Input = "input", Result = "result", PlayedOn = "playedOn",
    }
}

/// A set of keys, as bits.
pub(super) type Keys = u128;

pub(super) const fn keys(mut list: &[Key]) -> Keys {
    let mut bits = 0;
    while let [key, rest @ ..] = list {
        bits |= 1 << *key as u8;
        list = rest;
    }
    bits
}

/// One group of fields, as a TypeScript interface: its name, its comment, and each field's comment, type and need.
#[cfg(test)]
pub(super) type Interface = (&'static str, &'static str, &'static [(Key, &'static str, &'static str, bool)]);

macro_rules! groups {
    ($(#[doc = $about:literal] $group:ident = $name:literal {
        $(#[doc = $doc:literal] $key:ident: $type:literal $($required:ident)?;)+
    })+) => {
        $(#[doc = $about] pub(super) const $group: Keys = keys(&[$(Key::$key),+]);)+

        #[cfg(test)]
        pub(super) const INTERFACES: &[Interface] =
            &[$(($name, $about, &[$((Key::$key, $doc, $type, !stringify!($($required)?).is_empty())),+])),+];
    };
}

groups! {
    /// A preset, with some of its options changed.
    RULES = "Rules<P extends PresetId = PresetId>" {
        /// The preset.
        Rules: "P" required;
        /// Overrides of the preset.
        Options: "PresetOptions[P]";
    }

    /// Where the game stands.
    COUNTERS = "CounterFields" {
        /// The round wind; east by default.
        Round: "Seat";
        /// Honba, 连庄.
        Repeats: "number";
        /// Riichi deposits on the table.
        Sticks: "number";
    }

    /// What one player can see.
    POSITION = "PositionFields" {
        /// Concealed tiles and melds.
        Hand: "string" required;
        /// South by default.
        Seat: "Seat";
        /// The tiles turned up: dora indicators, the gold, or the Wuhan indicator.
        Indicators: "string";
        /// The tiles under the dora indicators.
        UraIndicators: "string";
        /// Flowers, extracted norths, gari, or Wuhan's single-tile kongs.
        SetAside: "string";
        /// The player's own discards, in order.
        Discards: "string";
        /// Declarations, and circumstances that the tiles do not show.
        Flags: "readonly Flag[]";
        /// The face-up tiles of the astrology game.
        Pool: "string";
        /// What lies in front of the other players.
        Others: "{ [seat in Seat]?: OtherPlayer | undefined }";
    }

    /// What lies in front of another player.
    PLAYER = "OtherPlayer" {
        /// Melds, in the order made.
        Melds: "string";
        /// Set-aside tiles.
        SetAside: "string";
        /// Discards, in order.
        Discards: "string";
        /// Declarations.
        Flags: "readonly Flag[]";
    }

    /// Who pays for a win.
    PARTIES = "PartyFields" {
        /// Whether the winning tile was another player's or was drawn.
        By: "By" required;
        /// Who dealt in; by default the seat before the winner.
        From: "Seat";
        /// Who is liable, whatever the melds' suppliers imply.
        Liable: "Seat";
        /// Tsukasadori: all the wins of a fever, the first included.
        Fever: "Fever";
    }

    /// All the wins of a fever riichi.
    FEVER = "Fever" {
        /// How many were self-drawn.
        Tsumo: "number";
        /// How many each opponent dealt in.
        DealIns: "{ [seat in Seat]?: number | undefined }";
    }

    /// The tiles of a win.
    WINNING = "WinningFields" {
        /// The winning tile, not in `hand`. Left out, it is the last concealed tile of a full hand.
        Win: "string";
        /// Riichi: the wait that the winner declares.
        Wait: "Wait";
        /// Tsukasadori: the role of a robbed wild.
        WinAs: "string";
        /// Tsukasadori: the tiles turned, in order.
        Alice: "string";
    }

    /// A hand that the players have counted. A ruleset's `priceFields` are those that it reads.
    COUNT = "CountFields" {
        /// The winner; south by default.
        Seat: "Seat";
        /// Riichi: han, dora included.
        Han: "number";
        /// Riichi: fu.
        Fu: "number";
        /// Riichi: how many yakuman, in place of han and fu.
        Yakuman: "number";
        /// Xiamen and Quanzhou: water.
        Water: "number";
        /// Totenko: the points of all lines. Fuzhou: those of flowers, golds and kongs.
        Points: "number";
        /// Tsukasadori: chips.
        Chips: "number";
        /// Fujian and Hubei: the way of winning, where `by` does not say it all.
        Way: "LineId";
        /// Fuzhou and Hubei: a pattern that changes the payment.
        Pattern: "LineId";
        /// Hubei: how many big hands; 0 is a small hand.
        BigHands: "number";
        /// Hubei: whether no wild stood for another tile.
        Hard: "boolean";
        /// Hubei: each seat's table fan.
        Fan: "{ [seat in Seat]?: number | undefined }";
        /// Hubei: the payers with no call and no set-aside tile.
        Bare: "readonly Seat[]";
    }

    /// An ending that is not a win.
    SETTLEMENT = "SettlementFields" {
        /// `chombo` is another name for `false-win`.
        Ending: "Ending | \"chombo\"" required;
        /// At an exhaustive draw, who is ready.
        Ready: "readonly Seat[]";
        /// Who has a nagashi, in place of `seat`. Each is paid in full.
        Nagashi: "readonly Seat[]";
        /// Fujian: whose double or triple swim a false win broke. `hand` and `flags` are then theirs.
        Swimmer: "Seat";
    }

    /// What legality turns on beyond the position.
    MOMENT = "Moment" {
        /// The tile just drawn, not in `hand`. Left out, it is the last concealed tile of a full hand.
        Drawn: "string";
        /// Another player's tile, while it can be claimed. It is in no river yet.
        Offered: "Offer";
        /// The tile just taken for a chow or pung, which is the last meld of `hand`.
        Called: "string";
        /// How many draws are still to come; plenty by default.
        WallLeft: "number";
        /// Everyone's points.
        Scores: "{ [seat in Seat]?: number | undefined }";
        /// The tiles that the player could have won on since their last turn.
        PassedWins: "string";
        /// The tiles that the player could have punged since their last turn.
        PassedPungs: "string";
    }

    /// A tile that can be claimed.
    OFFER = "Offer" {
        /// The tile.
        Tile: "string" required;
        /// Whose it is.
        From: "Seat" required;
        /// What that player is doing with it; a discard by default.
        Action: "ActionType";
        /// What a wild that is added to a kong stands for.
        As: "string";
    }

    /// Something that a seat can do.
    ACTION = "Action" {
        /// Who does it.
        Seat: "Seat" required;
        /// What it does.
        Type: "ActionType" required;
        /// All the tiles of a new meld; otherwise the one tile, or none.
        Tiles: "string";
        /// Which pung or kong a wild is added to, where it fits several.
        As: "string";
    }

    /// How a hand begins.
    TABLE = "TableFields" {
        /// Fixes the wall. Left out, it is 0 with a `deal`, and otherwise random.
        Seed: "number";
        /// Everyone's points; by default those that a match starts with.
        Scores: "{ [seat in Seat]?: number | undefined }";
        /// Stacks the wall.
        Deal: "Deal";
    }

    /// A stacked wall. Whatever is left out is filled from the seed.
    DEAL = "Deal" {
        /// Each seat's tiles before the dealer's first draw.
        Hands: "{ [seat in Seat]?: string | undefined }";
        /// The ordinary draws in order, the dealer's first.
        Draws: "string";
        /// The replacements, in order.
        Replacements: "string";
        /// The tiles to be turned up, in order.
        Indicators: "string";
        /// The tiles under those.
        UraIndicators: "string";
    }

    /// How a match begins.
    MATCH = "MatchFields" {
        /// Fixes the wall of every hand. Left out, it is random.
        Seed: "number";
        /// Ends the match after this many hands, if its rules have not ended it before.
        Hands: "number";
        /// Everyone's points, by their first seat.
        Scores: "{ [seat in Seat]?: number | undefined }";
    }

    /// What a score sheet adds to the fields of `settle`. Seats are those of the hand recorded.
    RECORD = "RecordFields" {
        /// Each win, as `score` or `price` takes it or a table gives it. The match supplies the rules and the counters.
        Wins: "readonly RecordedWin[]";
        /// Who put down a deposit.
        Riichi: "readonly Seat[]";
        /// The payments, deposits included, if they are already known. Nothing is then scored.
        Changes: "{ [seat in Seat]?: number | undefined }";
        /// Why the hand was aborted.
        Abort: "Abort";
    }

    /// How a hand is played on.
    SIMULATION = "SimulationFields" {
        /// How many times the player draws.
        Draws: "number" required;
        /// How many walls are tried.
        Trials: "number" required;
        /// Fixes the walls; 0 by default.
        Seed: "number";
        /// Whether each opponent throws a tile a turn, to be called or won on; by default only in Hubei.
        Claims: "boolean";
    }

    /// How many hands the bots play.
    TABLES = "TablesFields" {
        /// How many hands.
        Hands: "number" required;
        /// Fixes the walls; 0 by default.
        Seed: "number";
    }
}
