//! The one result type: a win with its working, or why there is none.

use std::fmt;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::error::{Result, ensure};
use crate::line::Line;
use crate::named::{Named, typescript};
use crate::names::names;
use crate::seat::{Amounts, Seat};
use crate::tile::{Kind, Tile};

/// The largest amount that JavaScript holds exactly. A larger one is refused, never rounded.
pub const MAX_AMOUNT: i64 = (1 << 53) - 1;

/// What a possible hand comes to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Outcome {
    /// It wins.
    Win(Win),
    /// It does not.
    NoWin(NoWin),
}

impl Outcome {
    /// The win, if it is one.
    pub fn win(self) -> Option<Win> {
        match self {
            Outcome::Win(win) => Some(win),
            Outcome::NoWin(_) => None,
        }
    }

    /// Why it is no win, if it is none.
    pub fn reason(&self) -> Option<Reason> {
        match self {
            Outcome::Win(_) => None,
            Outcome::NoWin(no_win) => Some(no_win.reason),
        }
    }
}

impl From<Reason> for Outcome {
    fn from(reason: Reason) -> Outcome {
        Outcome::NoWin(NoWin { reason, nearest: None })
    }
}

/// A win and its working.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Win {
    /// Tells a win from a `NoWin`.
    #[cfg_attr(test, ts(type = "true"))]
    pub(crate) win: bool,
    /// All that the winner receives, less Riichi's counter bonus, deposits and chips.
    pub points: i64,
    /// Every seat's gain or loss, everything included.
    pub changes: Amounts,
    /// The calculation that all payers share.
    pub lines: Vec<Line>,
    /// Who pays what.
    pub payments: Vec<Payment>,
    /// The reading that was scored.
    pub groups: Vec<Group>,
    /// Absent where a win has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning_tile: Option<Tile>,
    /// Riichi: the han, unless yakuman alone are scored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub han: Option<u32>,
    /// Riichi: the fu, unless yakuman alone are scored.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fu: Option<u32>,
    /// Riichi and Totenko: 0 unless a yakuman pattern is present.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub yakuman: Option<f64>,
    /// The limit or cap that set the price.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// Where chips are played, those that one payer gives for one win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chips: Option<u32>,
    /// Riichi with chips: every seat's gain or loss of them. They are in neither `points` nor `changes`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chip_changes: Option<Amounts>,
}

impl Win {
    /// The win in which `winner` collects `payments`. Amounts are to be worked out with saturating arithmetic.
    pub(crate) fn paid(winner: Seat, players: u8, lines: Vec<Line>, payments: Vec<Payment>) -> Win {
        let mut changes = Amounts::zero(players);
        payments.iter().for_each(|payment| changes.pay(payment.from, winner, payment.amount));
        Win {
            win: true,
            points: changes[winner],
            changes,
            lines,
            payments,
            groups: Vec::new(),
            winning_tile: None,
            han: None,
            fu: None,
            yakuman: None,
            limit: None,
            chips: None,
            chip_changes: None,
        }
    }

    /// The win; or, where there is a `bar`, the same working as that of a hand that falls short for that reason.
    pub(crate) fn unless(self, bar: Option<Reason>) -> Outcome {
        let Some(reason) = bar else { return Outcome::Win(self) };
        let nearest = Nearest { groups: self.groups, lines: self.lines, payments: self.payments };
        Outcome::NoWin(NoWin { reason, nearest: Some(nearest) })
    }

    /// As a false win: the `offender` pays each of the `players` what they would have paid.
    pub(crate) fn reversed(&self, offender: Seat, players: u8) -> Amounts {
        let mut changes = Amounts::zero(players);
        for payment in &self.payments {
            changes.pay(offender, payment.from, payment.amount);
        }
        changes
    }
}

/// Written as its points and its lines: `3900 points (riichi: 1 han, …)`.
impl fmt::Display for Win {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let lines: Vec<String> = self.lines.iter().map(Line::to_string).collect();
        write!(formatter, "{} points ({})", self.points, lines.join(", "))
    }
}

impl fmt::Display for NoWin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.reason.message())
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Outcome::Win(win) => win.fmt(formatter),
            Outcome::NoWin(no_win) => no_win.fmt(formatter),
        }
    }
}

/// Written as `west pays 3900`.
impl fmt::Display for Payment {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} pays {}", self.from, self.amount)
    }
}

/// Written as its faces: `3m4m0m`.
impl fmt::Display for Group {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.tiles.iter().try_for_each(|tile| write!(formatter, "{}", tile.face))
    }
}

/// The first of some reasons that applies.
pub(crate) fn first_reason(reasons: &[(Reason, bool)]) -> Option<Reason> {
    reasons.iter().find(|(_, applies)| *applies).map(|(reason, _)| *reason)
}

/// Refuses amounts that JavaScript could not hold exactly.
pub(crate) fn ensure_exact(amounts: impl IntoIterator<Item = i64>) -> Result<()> {
    ensure!(amounts.into_iter().all(|amount| (-MAX_AMOUNT..=MAX_AMOUNT).contains(&amount)), Overflow, "");
    Ok(())
}

/// What one player pays the winner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Payment {
    /// The payer.
    pub from: Seat,
    /// All that they pay.
    pub amount: i64,
    /// What applies to this payer alone.
    pub lines: Vec<Line>,
}

/// A possible hand that does not win.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct NoWin {
    /// The first condition that fails.
    pub reason: Reason,
    /// Where the shape is complete, the working that fell short.
    pub nearest: Option<Nearest>,
}

/// A possible hand that does not win.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields, rename = "NoWin"))]
pub(crate) struct WrittenNoWin<'a> {
    /// Tells it from a `Win`.
    #[cfg_attr(test, ts(type = "false"))]
    win: bool,
    /// The first condition that fails.
    reason: Reason,
    /// The reason as an English sentence.
    message: &'a str,
    /// Where the shape is complete, the working that fell short.
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<&'a Nearest>,
}

impl Serialize for NoWin {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let (reason, nearest) = (self.reason, self.nearest.as_ref());
        WrittenNoWin { win: false, reason, message: reason.message(), nearest }.serialize(serializer)
    }
}

typescript!(NoWin => "NoWin");

/// The working of a hand that fell short.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Nearest {
    /// The best reading.
    pub groups: Vec<Group>,
    /// Its lines.
    pub lines: Vec<Line>,
    /// What it would have been paid.
    pub payments: Vec<Payment>,
}

/// A set or pair of a reading, or tiles that need no grouping.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Group {
    /// Its shape.
    pub kind: GroupKind,
    /// Whether it is a call, or a triplet that another player's tile completed.
    pub open: bool,
    /// Whether the winning tile is read as part of it.
    pub winning: bool,
    /// Its tiles.
    #[cfg_attr(test, ts(as = "Vec<PlacedTile>"))]
    pub tiles: ArrayVec<[PlacedTile; 17]>,
}

/// A tile in a reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlacedTile {
    /// What is printed on it.
    pub face: Tile,
    /// What it stands for. A red five stands for a plain one.
    pub role: Kind,
}

names! {
    /// The shape of a group.
    pub enum GroupKind {
        Run = "run",
        Triplet = "triplet",
        Kong = "kong",
        Pair = "pair",
        Loose = "loose",
    }
}

names! {
    /// A limit or cap.
    #[non_exhaustive]
    pub enum Limit {
        Mangan = "mangan",
        Haneman = "haneman",
        Baiman = "baiman",
        Sanbaiman = "sanbaiman",
        CountedYakuman = "counted-yakuman",
        Yakuman = "yakuman",
        Cap = "cap",
        Gold = "gold",
        Sunshine = "sunshine",
        ThreeSuns = "three-suns",
    }
}

macro_rules! reasons {
    ($($reason:ident = $name:literal: $message:literal,)+) => {
        names! {
            /// Why a possible hand does not win.
            #[non_exhaustive]
            pub enum Reason { $(#[doc = $message] $reason = $name,)+ }
        }

        impl Reason {
            /// The reason as an English sentence.
            pub fn message(self) -> &'static str {
                const MESSAGES: &[&str] = &[$($message),+];
                MESSAGES[self.index()]
            }
        }
    };
}

reasons! {
    Incomplete = "incomplete": "The tiles do not form a winning shape.",
    ShortHand = "short-hand": "The hand has too few tiles to be scored.",
    NoYaku = "no-yaku": "The hand has no yaku.",
    Furiten = "furiten": "The player is furiten, and cannot win on another player's tile.",
    BelowMinimum = "below-minimum": "The hand is worth less than the minimum.",
    FourKongsDraw = "four-kongs-draw": "The fourth kong ends the hand in a draw.",
    ConcealedKong = "concealed-kong": "This hand cannot rob a concealed kong.",
    RivalFever = "rival-fever": "Nobody else can win during a fever.",
    GariInHand = "gari-in-hand": "Gari can be used only in a yakuman that needs them.",
    UnclaimableTile = "unclaimable-tile": "Nobody can win on a discarded wild or dead tile, or on a flower.",
    NoOpeningWins = "no-opening-wins": "These rules have no opening wins.",
    OwnGoldDiscard = "own-gold-discard": "A player who has discarded a gold cannot win on a discard.",
    LockedRound = "locked-round": "No discard can be won on in a locked round.",
    GoldHolder = "gold-holder": "The hand holds too many golds to win this way.",
    ThreeGoldsRestrict = "three-golds-restrict": "Three golds can win only as three golds or by a swim.",
    Committed = "committed": "After discarding a gold, only a double or triple swim wins.",
    NotOpen = "not-open": "A hand must have made a call before it can win.",
    DeadTile = "dead-tile": "The hand holds a dead tile.",
    No258Pair = "no-258-pair": "The pair must be a 2, 5 or 8.",
    TooManyWilds = "too-many-wilds": "The hand holds more wilds than it may use.",
    DirectKong = "direct-kong": "Nobody can win on the tile that replaces a kong made on a discard.",
}
