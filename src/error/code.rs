//! Every kind of fault, with its English message. A `{name}` is one of the error's parameters.

use super::{Error, Result};
use crate::named::named_enum;

macro_rules! codes {
    ($($code:ident = $name:literal: $template:literal,)+) => {
        named_enum! {
            /// The kind of an [`Error`](crate::Error).
            #[non_exhaustive]
            pub enum Code { $(#[doc = $template] $code = $name,)+ }
        }

        impl Code {
            /// The English message, with a `{name}` for each parameter.
            pub fn template(self) -> &'static str {
                const TEMPLATES: &[&str] = &[$($template),+];
                TEMPLATES[self as usize]
            }
        }
    };
}

impl std::str::FromStr for Code {
    type Err = Error;

    fn from_str(name: &str) -> Result<Code> {
        Error::parse_name(name)
    }
}

codes! {
    // The shape of the input
    WrongType = "wrong-type": "expected {expected}, but got {got}",
    MissingField = "missing-field": "this field is required",
    UnknownField = "unknown-field": "there is no field \"{name}\"",
    UnknownPreset = "unknown-preset": "there is no preset \"{name}\"",
    UnknownOption = "unknown-option": "these rules have no option \"{name}\"",
    UnknownValue = "unknown-value": "\"{name}\" is not one of {choices}",
    UnknownNumber = "unknown-number": "expected one of {choices}",
    OutOfRange = "out-of-range": "expected a whole number from {min} to {max}",
    NotAMultiple = "not-a-multiple": "expected a multiple of {step}",
    TooLong = "too-long": "the text is longer than {limit} characters",
    TooLarge = "too-large": "the input is too large, too deeply nested, or contains itself",
    Overflow = "overflow": "an amount is too large to be held exactly",

    // Notation
    UnknownCharacter = "unknown-character": "\"{text}\" is no tile, suit or bracket",
    MissingSuit = "missing-suit": "these digits have no suit; add m, p, s or z after them",
    MissingRank = "missing-rank": "the suit \"{text}\" has no digits",
    NoSuchTile = "no-such-tile": "there is no tile {text}",
    MisplacedRed = "misplaced-red": "\"{text}\" must stand beside exactly one five; 0m, 0p and 0s are never ambiguous",
    UnmatchedBracket = "unmatched-bracket": "the bracket \"{text}\" has no partner",
    NotAMeld = "not-a-meld": "{text} is no chow, pung or kong",
    UnknownSupplier = "unknown-supplier": "a supplier is written inside its meld as @east, @south, @west or @north",
    ExpectedOneTile = "expected-one-tile": "expected one tile, but got {count}",
    UnexpectedMeld = "unexpected-meld": "this field takes tiles, not melds",
    ExpectedMelds = "expected-melds": "this field takes melds in brackets, such as (123m)",

    // A position
    TileNotInSet = "tile-not-in-set": "{tile} is not in this game's set",
    TooManyCopies = "too-many-copies": "there are {count} of {tile}, but the set has {limit}",
    WrongTileCount = "wrong-tile-count": "the hand has {count} tiles, a kong counting as three, but needs {expected}",
    TooMany = "too-many": "there are {count}, but these rules allow {limit}",
    NotInHand = "not-in-hand": "{tile} cannot be kept in a hand; it is set aside",
    CannotSetAside = "cannot-set-aside": "{tile} cannot be set aside under these rules",
    BelongsAside = "belongs-aside": "{tile} belongs with the set-aside tiles",
    NotAnIndicator = "not-an-indicator": "{tile} cannot be an indicator",
    IllegalMeld = "illegal-meld": "{meld} is not a legal meld under these rules",
    FaceDownKong = "face-down-kong": "only another player's kong can lie face down",
    WrongSupplier = "wrong-supplier": "{seat} cannot have supplied {meld}",
    NoSuchSeat = "no-such-seat": "a three-player game has no north seat",
    OwnSeat = "own-seat": "{seat} is the player's own seat",
    FieldNotRead = "field-not-read": "these rules do not use this field",
    FieldNeedsFlag = "field-needs-flag": "this field needs the flag {flag}",
    EndingNotInRules = "ending-not-in-rules": "these rules do not settle the ending {ending}",
    NoSuchWin = "no-such-win": "a hand counted so cannot win: {reason}",

    // Flags
    FlagNotInRules = "flag-not-in-rules": "these rules have no flag {flag} here",
    FlagConflict = "flag-conflict": "{flag} and {other} exclude each other",
    FlagNeedsFlag = "flag-needs-flag": "{flag} needs {other}",
    FlagNeedsRon = "flag-needs-ron": "{flag} needs a win on another player's tile",
    FlagNeedsTsumo = "flag-needs-tsumo": "{flag} needs a self-drawn win",
    FlagNeedsClosed = "flag-needs-closed": "{flag} needs a closed hand",
    FlagNeedsKong = "flag-needs-kong": "{flag} needs a kong or set-aside tile that drew the replacement",
    FlagNeedsFirstTurn = "flag-needs-first-turn": "{flag} cannot follow the melds, discards or declarations shown",

    // Riichi
    FifthKong = "fifth-kong": "there are {count} kongs, but a hand never has more than four",
    RobbedTileSeen = "robbed-tile-seen": "the other three copies of a robbed {tile} are in the kong, so none can be here",
    NoSuchWait = "no-such-wait": "no reading of the hand has the wait {wait}",
    NoSuchFu = "no-such-fu": "no hand won this way has {han} han and {fu} fu under these rules",

    // Totenko
    FeverNotReady = "fever-not-ready": "{flag} needs a hand that was ready without the winning tile",
    FeverFuriten = "fever-furiten": "{flag} allows no furiten, but the wait {tile} has been discarded",
    FeverNeedsSevens = "fever-needs-sevens": "{flag} needs a concealed triplet or kong of 7p or 7s that the rules accept",
    FeverOmitsWin = "fever-omits-win": "the count must include the first win",
    RobbedWildNeedsRole = "robbed-wild-needs-role": "a robbed wild can be won on only as the tile of its kong; name that tile",
    NoRobbedWild = "no-robbed-wild": "this field is only for a wild that is robbed from a kong",
    CannotStandFor = "cannot-stand-for": "{tile} cannot stand for {role} in a kong",

    // Fujian
    NotSwimReady = "not-swim-ready": "{flag} needs sixteen tiles that are five sets and a gold",
    NotTheGold = "not-the-gold": "robbing the gold needs the gold as the winning tile",
    ThreeGoldsCannotRob = "three-golds-cannot-rob": "a hand that holds all three golds cannot rob the gold",
    NeedsDealer = "needs-dealer": "{name} needs this to be the dealer, east",

    // Hubei
    CapsOutOfOrder = "caps-out-of-order": "{lower} is {amount}, but cannot be more than {higher}, which is {limit}",
    NoPungToRob = "no-pung-to-rob": "robbed-kong needs a pung of {tile} among the melds of {seat}",

    // Tables, matches and simulation
    DealTooLong = "deal-too-long": "so much of the wall is stacked that too few tiles are left for the hands",
    FieldConflict = "field-conflict": "this field cannot be given with {other}",
    NotCalled = "not-called": "the last meld is no chow or pung with {tile}",
    NeverOffered = "never-offered": "the tile of the action {action} is never offered to others",
    HandOver = "hand-over": "the hand is over",
    NotAsked = "not-asked": "{seat} has nothing to decide now",
    IllegalAction = "illegal-action": "{seat} cannot play {action} now; the legal actions are {legal}",
    MatchOver = "match-over": "the match is over",
    NotOver = "not-over": "the hand is not over",
    NothingToUndo = "nothing-to-undo": "no hand has been recorded",
    WinsConflict = "wins-conflict": "several wins must be by different seats, on one discard, under rules that allow them",
    Unbalanced = "unbalanced": "the changes do not add up to the deposits put down or collected",
    DamagedSave = "damaged-save": "the save is damaged",
    NewerSave = "newer-save": "the save has format {version}, which only a later release reads",
    OtherPreset = "other-preset": "the table is played under another preset than the match",
    AlreadyRecorded = "already-recorded": "the table has been recorded already",
    Frozen = "frozen": "a frozen table or match cannot change; go on with a copy, made by fromJSON",

    // Notation that could mean two things. A new code goes last, since a program can cast one to its place here.
    AmbiguousSign = "ambiguous-sign":
        "\"{text}\" could mark a call or be a separator; write a call in brackets, as in (789s), and part tiles with a space",
    AmbiguousQuote = "ambiguous-quote":
        "the mark {text} could lay a tile sideways for a call, or open a quotation that is never closed; write a call in brackets, as in (789s)",
    AmbiguousBrackets = "ambiguous-brackets":
        "beside kanji numerals, {text} could be circles or a call; give the digits their suit, as in 456p or (456s)",
    AmbiguousSuit = "ambiguous-suit": "the suit \"{text}\" could be {first} or {second}; write m, p, s or z",
    AmbiguousName = "ambiguous-name": "\"{text}\" could be {first} or {second}; write the one that you mean",
    FlagOnTwoSeats = "flag-on-two-seats": "only one seat can have the flag {flag}",
    UnbalancedChips = "unbalanced-chips": "the gains and losses of chips do not add up to nothing",
    MinimumAboveLimit = "minimum-above-limit": "the minimum of {minimum} cannot be more than the limit of {limit}",
    LastCopyHeld = "last-copy-held": "last-copy needs the other three of {tile} face up, so none can be concealed here",
    FlagNeedsDirectKong = "flag-needs-direct-kong": "{flag} needs the last meld to be a kong made on a discard",
}
