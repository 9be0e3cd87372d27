// Generated from the Rust declarations by src/wasm/generated.rs. Do not edit.
import type { RecordedWin, ScoreInput } from "./inputs.js";

/** A seat, or a round wind. East deals. Three-player games have no north seat. */
export type Seat = "east" | "south" | "west" | "north";

/** A declaration, or a circumstance that the tiles do not show. */
export type Flag = "riichi" | "double-riichi" | "open-riichi" | "fever-riichi" | "ippatsu" | "last-tile" | "after-kong" | "after-own-kong" | "robbed-kong" | "robbed-concealed-kong" | "first-turn" | "furiten" | "swim" | "double-swim" | "triple-swim" | "robbed-gold" | "ready" | "riichi-discard" | "kong-discard" | "wareme" | "after-double-kong" | "last-copy" | "after-direct-kong" | "early-ready" | "heavenly-ready";

/** An input field that not every ruleset reads. */
export type Field = "round" | "indicators" | "uraIndicators" | "setAside" | "discards" | "repeats" | "sticks" | "pool" | "liable" | "wait" | "winAs" | "alice" | "fever" | "melds" | "swimmer";

/** Where the winning tile came from. */
export type By = "ron" | "tsumo";

/** The kind of group that the winning tile completed. */
export type Wait = "two-sided" | "closed" | "edge" | "single" | "double-pair";

/** How a hand ended. */
export type Ending = "win" | "exhaustive" | "abortive" | "nagashi" | "false-win";

/** What an action does. */
export type ActionType = "discard" | "riichi" | "open-riichi" | "fever-riichi" | "chow" | "pung" | "kong" | "concealed-kong" | "added-kong" | "extend-kong" | "set-aside" | "pick" | "win" | "pass" | "abort";

/** Something that happens by itself. */
export type EventType = "deal" | "draw" | "replacement" | "indicator" | "pool" | "flower" | "reveal" | "alice" | "fever-share" | "end";

/** Why a hand was aborted. */
export type Abort = "nine-terminals" | "four-winds" | "four-riichi" | "four-kongs" | "triple-ron";

/** How a meld was made. A kong keeps its kind when it is extended past four tiles. */
export type MeldKind = "chow" | "pung" | "kong" | "added-kong" | "concealed-kong";

/** The shape of a group. */
export type GroupKind = "run" | "triplet" | "kong" | "pair" | "loose";

/** What a line is counted in. */
export type Unit = "han" | "fu" | "yakuman" | "points" | "chips" | "water" | "fan" | "times";

/** What a line scores. Families share an id where they share a name, whatever it is worth in each. */
export type LineId = "menzen-tsumo" | "riichi" | "double-riichi" | "open-riichi" | "ippatsu" | "chankan" | "rinshan-kaihou" | "haitei" | "houtei" | "pinfu" | "tanyao" | "iipeikou" | "jikaze" | "bakaze" | "haku" | "hatsu" | "chun" | "chiitoitsu" | "chanta" | "ittsu" | "sanshoku-doujun" | "sanshoku-doukou" | "sankantsu" | "toitoi" | "sanankou" | "shousangen" | "honroutou" | "ryanpeikou" | "junchan" | "honitsu" | "chinitsu" | "renhou" | "dora" | "ura-dora" | "aka-dora" | "nuki-dora" | "terminal-kong" | "tenhou" | "chiihou" | "daisangen" | "suuankou" | "tsuuiisou" | "ryuuiisou" | "chinroutou" | "kokushi" | "chuuren" | "shousuushii" | "daisuushii" | "suukantsu" | "fu-base" | "fu-closed-ron" | "fu-tsumo" | "fu-wait" | "fu-pair" | "fu-pung" | "fu-kong" | "fu-open-ron" | "fu-rounding" | "fu-fixed" | "han" | "yakuman" | "repeats" | "deposits" | "ron-share" | "tsumo-share" | "liable-share" | "base" | "closed" | "dealer" | "deal-in" | "open-hand" | "fever-riichi" | "chiitoitsu-four-alike" | "haku-prize" | "hatsu-prize" | "chun-prize" | "big-dragons-prize" | "little-dragons-prize" | "junsei" | "kong" | "extended-kong" | "fives" | "gari" | "gari-sets" | "karasu" | "white-tsumo" | "alice" | "fever-wins" | "fever-liability" | "chips" | "gold" | "flower" | "flower-set" | "open-pung" | "concealed-pung" | "direct-kong" | "added-kong" | "concealed-kong" | "discard" | "self-draw" | "robbed-kong" | "three-golds" | "eight-flowers" | "heavenly" | "earthly" | "robbed-gold" | "swim" | "double-swim" | "triple-swim" | "one-flower" | "no-flower" | "golden-pair" | "golden-dragon" | "half-flush" | "full-flush" | "opening-three-golds" | "water" | "points" | "all-pungs" | "all-258" | "all-honours" | "all-claimed" | "kong-flower" | "last-tile" | "small-hand" | "big-hand" | "hard" | "opened" | "dead-set-aside" | "wild-set-aside" | "table-fan" | "cap" | "gold-cap" | "automatic-gold" | "sunshine" | "three-suns" | "liability" | "covered" | "tsubame-gaeshi" | "kanburi" | "shiiaru-raotai" | "uumensai" | "sanrenkou" | "isshoku-sanjun" | "iipin-moyue" | "chuupin-raoyui" | "daisharin" | "daichikurin" | "daisuurin" | "daichisei" | "ishinoue-sannen" | "paarenchan" | "wareme" | "swim-prize" | "all-chows" | "concealed-hand" | "dragon-pung" | "seat-wind" | "round-wind" | "all-terminals-and-honours" | "little-three-dragons" | "big-three-dragons" | "seven-pairs" | "last-tile-draw" | "last-tile-claim" | "thirteen-orphans" | "big-four-winds" | "little-four-winds" | "four-kongs" | "all-terminals" | "nine-gates" | "four-concealed-pungs" | "single-wait" | "three-concealed-pungs" | "seat-flower" | "seven-flowers" | "double-kong-flower" | "share" | "shares" | "all-green" | "seven-shifted-pairs" | "pure-terminal-chows" | "quadruple-chow" | "four-pure-shifted-pungs" | "four-pure-shifted-chows" | "three-kongs" | "greater-honours-and-knitted" | "all-even-pungs" | "pure-triple-chow" | "pure-shifted-pungs" | "upper-tiles" | "middle-tiles" | "lower-tiles" | "pure-straight" | "three-suited-terminal-chows" | "pure-shifted-chows" | "all-fives" | "triple-pung" | "lesser-honours-and-knitted" | "knitted-straight" | "upper-four" | "lower-four" | "big-three-winds" | "mixed-straight" | "reversible-tiles" | "mixed-triple-chow" | "mixed-shifted-pungs" | "chicken-hand" | "mixed-shifted-chows" | "all-types" | "two-concealed-kongs" | "two-dragon-pungs" | "outside-hand" | "fully-concealed" | "two-melded-kongs" | "last-copy" | "tile-hog" | "double-pung" | "two-concealed-pungs" | "all-simples" | "pure-double-chow" | "mixed-double-chow" | "short-straight" | "two-terminal-chows" | "terminal-pung" | "melded-kong" | "one-voided-suit" | "no-honours" | "edge-wait" | "closed-wait" | "mixed-kongs" | "bystander" | "closed-self-draw" | "half-claimed" | "last-discard" | "human" | "declared-ready" | "early-ready" | "heavenly-ready" | "five-concealed-pungs" | "eight-pairs" | "wind" | "dragon" | "little-dragons" | "big-dragons" | "little-winds" | "big-winds" | "no-honours-no-flowers" | "robbed-flower" | "per-tai" | "tai";

/** A limit or cap. */
export type Limit = "mangan" | "haneman" | "baiman" | "sanbaiman" | "counted-yakuman" | "yakuman" | "cap" | "gold" | "sunshine" | "three-suns";

/** Why a possible hand does not win. */
export type Reason = "incomplete" | "short-hand" | "no-yaku" | "furiten" | "below-minimum" | "four-kongs-draw" | "concealed-kong" | "rival-fever" | "gari-in-hand" | "unclaimable-tile" | "no-opening-wins" | "own-gold-discard" | "locked-round" | "gold-holder" | "three-golds-restrict" | "committed" | "not-open" | "dead-tile" | "no-258-pair" | "too-many-wilds" | "direct-kong";

/** A warning about a ready hand. */
export type AdviceNote = "no-yaku" | "below-minimum" | "furiten" | "dead-wait";

/** The kind of an `Error`(crate::Error). */
export type ErrorCode = "wrong-type" | "missing-field" | "unknown-field" | "unknown-preset" | "unknown-option" | "unknown-value" | "unknown-number" | "out-of-range" | "not-a-multiple" | "too-long" | "too-large" | "overflow" | "unknown-character" | "missing-suit" | "missing-rank" | "no-such-tile" | "misplaced-red" | "unmatched-bracket" | "not-a-meld" | "unknown-supplier" | "expected-one-tile" | "unexpected-meld" | "expected-melds" | "tile-not-in-set" | "too-many-copies" | "wrong-tile-count" | "too-many" | "not-in-hand" | "cannot-set-aside" | "belongs-aside" | "not-an-indicator" | "illegal-meld" | "face-down-kong" | "wrong-supplier" | "no-such-seat" | "own-seat" | "field-not-read" | "field-needs-flag" | "ending-not-in-rules" | "no-such-win" | "flag-not-in-rules" | "flag-conflict" | "flag-needs-flag" | "flag-needs-ron" | "flag-needs-tsumo" | "flag-needs-closed" | "flag-needs-kong" | "flag-needs-first-turn" | "fifth-kong" | "robbed-tile-seen" | "no-such-wait" | "no-such-fu" | "fever-not-ready" | "fever-furiten" | "fever-needs-sevens" | "fever-omits-win" | "robbed-wild-needs-role" | "no-robbed-wild" | "cannot-stand-for" | "not-swim-ready" | "not-the-gold" | "three-golds-cannot-rob" | "needs-dealer" | "caps-out-of-order" | "no-pung-to-rob" | "deal-too-long" | "field-conflict" | "not-called" | "never-offered" | "hand-over" | "not-asked" | "illegal-action" | "match-over" | "not-over" | "nothing-to-undo" | "wins-conflict" | "unbalanced" | "damaged-save" | "newer-save" | "other-preset" | "already-recorded" | "frozen" | "ambiguous-sign" | "ambiguous-quote" | "ambiguous-brackets" | "ambiguous-suit" | "ambiguous-name" | "flag-on-two-seats" | "unbalanced-chips" | "minimum-above-limit" | "last-copy-held" | "flag-needs-direct-kong";

/** A named set of rules. An id keeps its edition of the rules; a new edition gets a new id. */
export type Preset = "tenhou" | "tenhou-3p" | "mahjong-soul" | "mahjong-soul-3p" | "mahjong-soul-astrology" | "m-league" | "wrc" | "ema" | "jpml-a" | "totenko" | "tsukasadori" | "xiamen" | "quanzhou" | "fuzhou" | "wuhan" | "wuhan-red-green" | "wuhan-seven-skins" | "wuhan-seven-skins-red" | "jingzhou" | "ema-2025" | "hong-kong" | "mcr" | "taiwan";

/** A group of related games. */
export type Family = "riichi" | "totenko" | "fujian" | "hubei" | "hong-kong" | "mcr" | "taiwan";

/** The heading that an option is listed under. */
export type OptionGroup = "tiles" | "fu" | "limits" | "yaku" | "yakuman" | "dora" | "winning" | "scoring" | "payments" | "play" | "draws" | "match";

/** The first place where an option can show. */
export type Stage = "score" | "table" | "match";

/** A field of a `Count`(crate::Count). */
export type PriceFieldId = "han" | "fu" | "yakuman" | "water" | "points" | "chips" | "way" | "pattern" | "bigHands" | "hard" | "fan" | "bare" | "repeats" | "sticks" | "liable" | "fever";

/** A preset, with some of its options changed. */
export interface Rules<P extends PresetId = PresetId> {
  /** The preset. */
  rules: P;
  /** Overrides of the preset. */
  options?: PresetOptions[P] | undefined;
}

/** Where the game stands. */
export interface CounterFields {
  /** The round wind; east by default. */
  round?: Seat | undefined;
  /** Honba, 连庄. */
  repeats?: number | undefined;
  /** Riichi deposits on the table. */
  sticks?: number | undefined;
}

/** What one player can see. */
export interface PositionFields {
  /** Concealed tiles and melds. */
  hand: string;
  /** South by default. */
  seat?: Seat | undefined;
  /** The tiles turned up: dora indicators, the gold, or the Wuhan indicator. */
  indicators?: string | undefined;
  /** The tiles under the dora indicators. */
  uraIndicators?: string | undefined;
  /** Flowers, extracted norths, gari, or Wuhan's single-tile kongs. */
  setAside?: string | undefined;
  /** The player's own discards, in order. */
  discards?: string | undefined;
  /** Declarations, and circumstances that the tiles do not show. */
  flags?: readonly Flag[] | undefined;
  /** What lies in front of the other players. */
  others?: { [seat in Seat]?: OtherPlayer | undefined } | undefined;
  /** The face-up tiles of the astrology game. */
  pool?: string | undefined;
  /** Taiwan: the seat whose own wind is East. */
  door?: "east" | "south" | "west" | "north" | undefined;
}

/** What lies in front of another player. */
export interface OtherPlayer {
  /** Melds, in the order made. */
  melds?: string | undefined;
  /** Set-aside tiles. */
  setAside?: string | undefined;
  /** Discards, in order. */
  discards?: string | undefined;
  /** Declarations. */
  flags?: readonly Flag[] | undefined;
}

/** Who pays for a win. */
export interface PartyFields {
  /** Whether the winning tile was another player's or was drawn. */
  by: By;
  /** Who dealt in; by default the seat before the winner. */
  from?: Seat | undefined;
  /** Who is liable, whatever the melds' suppliers imply. */
  liable?: Seat | undefined;
  /** Tsukasadori: all the wins of a fever, the first included. */
  fever?: Fever | undefined;
}

/** All the wins of a fever riichi. */
export interface Fever {
  /** How many were self-drawn. */
  tsumo?: number | undefined;
  /** How many each opponent dealt in. */
  dealIns?: { [seat in Seat]?: number | undefined } | undefined;
}

/** The tiles of a win. */
export interface WinningFields {
  /** The winning tile, not in `hand`. Left out, it is the last concealed tile of a full hand. */
  win?: string | undefined;
  /** Riichi: the wait that the winner declares. */
  wait?: Wait | undefined;
  /** Tsukasadori: the role of a robbed wild. */
  winAs?: string | undefined;
  /** Tsukasadori: the tiles turned, in order. */
  alice?: string | undefined;
}

/** A hand that the players have counted. A ruleset's `priceFields` are those that it reads. */
export interface CountFields {
  /** The winner; south by default. */
  seat?: Seat | undefined;
  /** Riichi: han, dora included. */
  han?: number | undefined;
  /** Riichi: fu. */
  fu?: number | undefined;
  /** Riichi: how many yakuman, in place of han and fu. */
  yakuman?: number | undefined;
  /** Xiamen and Quanzhou: water. */
  water?: number | undefined;
  /** Totenko: the points of all lines. Fuzhou: those of flowers, golds and kongs. */
  points?: number | undefined;
  /** Where chips are played, those that one payer gives. */
  chips?: number | undefined;
  /** Fujian and Hubei: the way of winning, where `by` does not say it all. */
  way?: LineId | undefined;
  /** Fuzhou and Hubei: a pattern that changes the payment. */
  pattern?: LineId | undefined;
  /** Hubei: how many big hands; 0 is a small hand. */
  bigHands?: number | undefined;
  /** Hubei: whether no wild stood for another tile. */
  hard?: boolean | undefined;
  /** Hubei: each seat's table fan. */
  fan?: { [seat in Seat]?: number | undefined } | undefined;
  /** Hubei: the payers with no call and no set-aside tile. */
  bare?: readonly Seat[] | undefined;
}

/** An ending that is not a win. */
export interface SettlementFields {
  /** `chombo` is another name for `false-win`. */
  ending: Ending | "chombo";
  /** At an exhaustive draw, who is ready. */
  ready?: readonly Seat[] | undefined;
  /** Who has a nagashi, in place of `seat`. Each is paid in full. */
  nagashi?: readonly Seat[] | undefined;
  /** Fujian: whose double or triple swim a false win broke. `hand` and `flags` are then theirs. */
  swimmer?: Seat | undefined;
}

/** What legality turns on beyond the position. */
export interface Moment {
  /** The tile just drawn, not in `hand`. Left out, it is the last concealed tile of a full hand. */
  drawn?: string | undefined;
  /** Another player's tile, while it can be claimed. It is in no river yet. */
  offered?: Offer | undefined;
  /** The tile just taken for a chow or pung, which is the last meld of `hand`. */
  called?: string | undefined;
  /** How many draws are still to come; plenty by default. */
  wallLeft?: number | undefined;
  /** Everyone's points. */
  scores?: { [seat in Seat]?: number | undefined } | undefined;
  /** The tiles that the player could have won on since their last turn. */
  passedWins?: string | undefined;
  /** The tiles that the player could have punged since their last turn. */
  passedPungs?: string | undefined;
}

/** What advice and the bot turn on, although legality does not. A table's view has `shown` and `safe`. */
export interface Outlook {
  /** Whether the match ends with this hand. By default any hand of the last round is taken to end it. */
  lastHand?: boolean | undefined;
  /** The concealed tiles of each opponent who has shown them for an open riichi. */
  shown?: { [seat in Seat]?: string | undefined } | undefined;
  /** For each opponent in riichi, the tiles that they have thrown, or have let pass since declaring. */
  safe?: { [seat in Seat]?: string | undefined } | undefined;
}

/** How far advice looks ahead. */
export interface AdviceFields {
  /** How many more times the player draws. By default it follows from `wallLeft`, or from the discards, or is 12. */
  draws?: number | undefined;
}

/** A tile that can be claimed. */
export interface Offer {
  /** The tile. */
  tile: string;
  /** Whose it is. */
  from: Seat;
  /** What that player is doing with it; a discard by default. */
  action?: ActionType | undefined;
  /** What a wild that is added to a kong stands for. */
  as?: string | undefined;
}

/** Something that a seat can do. */
export interface Action {
  /** Who does it. */
  seat: Seat;
  /** What it does. */
  type: ActionType;
  /** All the tiles of a new meld; otherwise the one tile, or none. */
  tiles?: string | undefined;
  /** Which pung or kong a wild is added to, where it fits several. */
  as?: string | undefined;
}

/** How a hand begins. */
export interface TableFields {
  /** Fixes the wall. Left out, it is 0 with a `deal`, and otherwise random. */
  seed?: number | undefined;
  /** Everyone's points; by default those that a match starts with. */
  scores?: { [seat in Seat]?: number | undefined } | undefined;
  /** Stacks the wall. */
  deal?: Deal | undefined;
}

/** A stacked wall. Whatever is left out is filled from the seed. */
export interface Deal {
  /** Each seat's tiles before the dealer's first draw. */
  hands?: { [seat in Seat]?: string | undefined } | undefined;
  /** The ordinary draws in order, the dealer's first. */
  draws?: string | undefined;
  /** The replacements, in order. */
  replacements?: string | undefined;
  /** The tiles to be turned up, in order. */
  indicators?: string | undefined;
  /** The tiles under those. */
  uraIndicators?: string | undefined;
  /** Taiwan: the seat whose own wind is East. */
  door?: "east" | "south" | "west" | "north" | undefined;
}

/** How a match begins. */
export interface MatchFields {
  /** Fixes the wall of every hand. Left out, it is random. */
  seed?: number | undefined;
  /** Ends the match after this many hands, if its rules have not ended it before. */
  hands?: number | undefined;
  /** Everyone's points, by their first seat: east is player 0, whoever the `dealer` is. */
  scores?: { [seat in Seat]?: number | undefined } | undefined;
  /** Each player's name, of up to 60 characters. */
  names?: ReadonlyArray<string> | undefined;
  /** The player who deals the first hand recorded. Unless players change seats, each round begins with player 0, so in South 3 it is 2. */
  dealer?: number | undefined;
}

/** Points that no hand explains. */
export interface Adjustment {
  /** Each player's gain or loss. They need not add up to nothing. */
  adjustment: ReadonlyArray<number>;
  /** Why, in up to 200 characters. */
  note?: string | undefined;
}

/** What a score sheet adds to the fields of `settle`. Seats are those of the hand recorded. */
export interface RecordFields {
  /** Each win, as `score` or `price` takes it or a table gives it. The match supplies the rules and the counters. */
  wins?: readonly RecordedWin[] | undefined;
  /** Who put down a deposit. */
  riichi?: readonly Seat[] | undefined;
  /** The payments, deposits included, if they are already known. Nothing is then scored. */
  changes?: { [seat in Seat]?: number | undefined } | undefined;
  /** Beside `changes`, where chips are kept apart from points: each seat's gain or loss of them. */
  chipChanges?: { [seat in Seat]?: number | undefined } | undefined;
  /** With the option `wareme`: the seat that pays double and is paid double. */
  wareme?: Seat | undefined;
  /** Why the hand was aborted. */
  abort?: Abort | undefined;
}

/** How a hand is played on. */
export interface SimulationFields {
  /** How many times the player draws. */
  draws: number;
  /** How many walls are tried. */
  trials: number;
  /** Fixes the walls; 0 by default. */
  seed?: number | undefined;
  /** Whether each opponent throws a tile a turn, to be called or won on; by default only in Hubei. */
  claims?: boolean | undefined;
}

/** How many hands the bots play. */
export interface TablesFields {
  /** How many hands. */
  hands: number;
  /** Fixes the walls; 0 by default. */
  seed?: number | undefined;
}

/** What a possible hand comes to. */
export type Outcome = Win | NoWin;

/** A win and its working. */
export interface Win {
  /** Tells a win from a `NoWin`. */
  win: true;
  /** All that the winner receives, less Riichi's counter bonus, deposits and chips. */
  points: number;
  /** Every seat's gain or loss, everything included. */
  changes: { [seat in Seat]?: number };
  /** The calculation that all payers share. */
  lines: Array<Line>;
  /** Who pays what. */
  payments: Array<Payment>;
  /** The reading that was scored. */
  groups: Array<Group>;
  /** Absent where a win has none. */
  winningTile?: string;
  /** Riichi: the han, unless yakuman alone are scored. */
  han?: number;
  /** Riichi: the fu, unless yakuman alone are scored. */
  fu?: number;
  /** Riichi and Totenko: 0 unless a yakuman pattern is present. */
  yakuman?: number;
  /** The limit or cap that set the price. */
  limit?: Limit;
  /** Where chips are played, those that one payer gives for one win. */
  chips?: number;
  /** Riichi with chips: every seat's gain or loss of them. They are in neither `points` nor `changes`. */
  chipChanges?: { [seat in Seat]?: number };
}

/** A possible hand that does not win. */
export interface NoWin {
  /** Tells it from a `Win`. */
  win: false;
  /** The first condition that fails. */
  reason: Reason;
  /** The reason as an English sentence. */
  message: string;
  /** Where the shape is complete, the working that fell short. */
  nearest?: Nearest;
}

/** The working of a hand that fell short. */
export interface Nearest {
  /** The best reading. */
  groups: Array<Group>;
  /** Its lines. */
  lines: Array<Line>;
  /** What it would have been paid. */
  payments: Array<Payment>;
}

/** One step of a calculation. The amounts paid follow from the lines. */
export interface Line {
  /** What scores. */
  id: LineId;
  /** How much. It is whole, but for some yakuman and factors. */
  value: number;
  /** In what. */
  unit: Unit;
}

/** What one player pays the winner. */
export interface Payment {
  /** The payer. */
  from: Seat;
  /** All that they pay. */
  amount: number;
  /** What applies to this payer alone. */
  lines: Array<Line>;
}

/** A set or pair of a reading, or tiles that need no grouping. */
export interface Group {
  /** Its shape. */
  kind: GroupKind;
  /** Whether it is a call, or a triplet that another player's tile completed. */
  open: boolean;
  /** Whether the winning tile is read as part of it. */
  winning: boolean;
  /** Its tiles. */
  tiles: Array<PlacedTile>;
}

/** A tile in a reading. */
export interface PlacedTile {
  /** What is printed on it. */
  face: string;
  /** What it stands for. A red five stands for a plain one. */
  role: string;
}

/** How far a hand is from complete, and what brings it nearer. */
export interface Analysis {
  /** -1 is complete and 0 is ready. */
  shanten: number;
  /** The shanten towards each winning shape. */
  forms: Forms;
  /** For a hand waiting to draw, the tiles that lower its shanten. */
  improving?: Array<Improving>;
  /** For a hand waiting to draw, what each tile that completes it wins, and any other tile that would win now. */
  waits?: Array<WaitScore>;
  /** For a hand that has drawn, every discard, best first. */
  discards?: Array<DiscardChoice>;
}

/** The shanten towards each winning shape that a hand could still take. */
export interface Forms {
  /** Sets and a pair. */
  standard: number;
  /** Seven pairs. */
  sevenPairs?: number;
  /** Thirteen orphans. */
  thirteenOrphans?: number;
  /** Hubei's hands that need no sets. */
  loose?: number;
}

/** A tile that lowers a hand's shanten. */
export interface Improving {
  /** Its face. */
  tile: string;
  /** How many copies the player cannot see. */
  left: number;
}

/** A tile that completes a hand, or that wins without completing it. */
export interface WaitScore {
  /** Its face. */
  tile: string;
  /** How many copies the player cannot see. */
  left: number;
  /** The result if the seat before discards it. */
  ron: Outcome;
  /** The result if it is drawn. */
  tsumo: Outcome;
}

/** What a discard leaves. */
export interface DiscardChoice {
  /** The discard. A red five is a choice of its own. */
  tile: string;
  /** The shanten after it. */
  shanten: number;
  /** The tiles that would then lower that. */
  improving: Array<Improving>;
  /** How many copies of those are left in all. */
  total: number;
}

/** A preset with its options: all that an interface builds its controls from. */
export interface Ruleset {
  id: Preset;
  family: Family;
  seats: Array<Seat>;
  /** The set, red fives apart. */
  tiles: Array<TileCopies>;
  /** How many tiles a hand holds while it waits to draw. */
  handSize: number;
  /** The fields that can change a score. */
  fields: Field[];
  /** The flags that can change a score. */
  flags: Flag[];
  /** What every flag means here, read or not. */
  flagRules: Array<FlagInfo>;
  /** How many tiles can be turned up. */
  mostIndicators: number;
  /** The actions that throw a tile. */
  discardActions: ActionType[];
  /** Which of another player's fields can change a score. */
  otherFields: Field[];
  /** Which of another player's flags can change a score. */
  otherFlags: Flag[];
  /** The endings that `settle` prices. */
  endings: Ending[];
  /** Whether a called tile is laid sideways. */
  sidewaysCalls: boolean;
  /** Whether chips are counted apart from points, in wins and in standings. */
  keepsChips: boolean;
  /** The fields that `price` reads. */
  priceFields: Array<PriceField>;
  options: Array<OptionInfo>;
  /** The fields of a position that only this game has, if it has any. */
  inputs?: Array<InputInfo>;
}

export interface TileCopies {
  tile: string;
  copies: number;
}

/** What a flag implies, needs and excludes. */
export interface FlagInfo {
  id: Flag;
  /** The plainer flag that it is a kind of, to fall back on where it is not read. */
  implies?: Flag;
  /** The flags that it needs, themselves or by a flag that implies them. */
  needs: Flag[];
  /** The flags that it cannot stand beside. */
  excludes: Flag[];
  /** The one way of winning with which it counts. */
  by?: By;
  /** Whether no two players can have it. */
  oneSeat: boolean;
  /** Whether it needs a closed hand. */
  closed: boolean;
  /** Whether only a ready hand can have it. */
  ready: boolean;
  /** The fields that are read only with it. */
  fields: Field[];
  /** Whether it outlasts the tile or turn in question. */
  lasting: boolean;
  /** The action that declares it. */
  declaredBy?: ActionType;
}

/** A field that a ruleset prices by. */
export interface PriceField {
  id: PriceFieldId;
  /** The least value of a number. */
  min?: number;
  /** The greatest. */
  max?: number;
  /** The value that a form starts from. */
  initial?: number;
  /** The usual values, where those are not all the whole ones. */
  steps?: Array<number>;
  /** The values of `way` or `pattern`. */
  choices?: Array<LineId>;
  /** The fields whose choices this number counts too, so that it is never less than how many of them are given. */
  includes?: Array<PriceFieldId>;
}

/** An option, which has either `choices` or `min`, `max` and `step`. */
export interface OptionInfo {
  id: OptionId;
  group: OptionGroup;
  /** The first place where it can show. */
  stage: Stage;
  /** Its number in the catalogue of Riichi variations. */
  item?: string;
  /** The option that can switch it off. */
  dependsOn?: OptionId;
  /** Whether it has not been switched off. */
  active: boolean;
  choices?: Array<OptionValue>;
  min?: number;
  max?: number;
  step?: number;
  /** Its value in these rules. */
  value: OptionValue;
}

/** A field of a position that only one game has. */
export interface InputInfo {
  id: string;
  /** Its values. The first is what it means to leave it out. */
  choices: Array<OptionValue>;
}

/** A hand as data. */
export interface ParsedHand {
  /** The concealed tiles, in the order typed. */
  tiles: Array<string>;
  melds: Array<Meld>;
}

/** A set laid on the table. */
export interface Meld {
  kind: MeldKind;
  /** Those that it was made with, then those added; none for a kong that lies face down. */
  tiles: Array<string>;
  /** Who supplied it. */
  from?: Seat;
  /** The meld in notation. */
  text: string;
  /** For the player's own melds in an inspection, what one more tile can make of it. */
  extensions?: Array<Meld>;
}

/** A position that is still being built, as data. */
export interface Inspection {
  /** The concealed tiles, in the order typed. */
  tiles: Array<string>;
  melds: Array<Meld>;
  win?: string;
  indicators: Array<string>;
  uraIndicators: Array<string>;
  setAside: Array<string>;
  discards: Array<string>;
  others: { [seat in Seat]?: ShownTiles };
  /** How many more tiles a complete hand needs, the winning tile among them. */
  wanted: number;
  /** Every face of the set, red fives apart. */
  kinds: Array<KindInfo>;
}

/** What lies in front of another player, as data. */
export interface ShownTiles {
  melds: Array<Meld>;
  setAside: Array<string>;
  discards: Array<string>;
}

/** What is special about a face, and what it can still be used for. */
export interface KindInfo {
  tile: string;
  /** How many copies are not yet in the position. A plain five counts the red ones too. */
  left: number;
  /** Whether it can stand for other tiles. */
  wild: boolean;
  dora: boolean;
  /** Whether no ordinary winning hand can use it. */
  dead: boolean;
  /** What it is a plain copy of, if not of itself. */
  standsFor?: string;
  /** Whether a hand can hold it. */
  inHand: boolean;
  /** Whether it can lie among the set-aside tiles. */
  setAside: boolean;
  /** Whether it can be turned up as one more indicator. */
  indicator: boolean;
  /** Why one more cannot be put in each place where it cannot. */
  barred: Bars;
  /** The melds that it can make with the copies left. */
  melds: Array<Meld>;
}

/** For each place that cannot take a tile, the code of the error that it would give. */
export interface Bars {
  hand?: ErrorCode;
  indicators?: ErrorCode;
  uraIndicators?: ErrorCode;
  setAside?: ErrorCode;
  discards?: ErrorCode;
  pool?: ErrorCode;
  alice?: ErrorCode;
}

/** Something that happened at a table, as one seat sees it. */
export interface TableEvent {
  type: ActionType | EventType;
  /** Whom it concerns. */
  seat?: Seat;
  /** Its tiles, if the seat may see them. */
  tiles?: string;
  /** How many tiles the seat may not see. */
  hidden?: number;
  /** Whose tile was called or won on. */
  from?: Seat;
  /** Which meld a wild was added to. */
  as?: string;
}

/** A finished hand. */
export interface TableResult {
  ending: "win" | "exhaustive" | "abortive";
  /** Why it was aborted. */
  abort?: Abort;
  /** Every seat's gain or loss, riichi deposits included. */
  changes: { [seat in Seat]?: number };
  /** Every seat's gain or loss of chips, if the hand was won under rules that keep them apart from points. */
  chipChanges?: { [seat in Seat]?: number };
  /** The wins, in turn order from the discarder. */
  wins: Array<TableWin>;
  /** Who put down a deposit. */
  riichi: Seat[];
  /** Who was ready at an exhaustive draw, in games that ask. */
  ready: Seat[];
  /** Who was paid for a nagashi. */
  nagashi: Seat[];
}

/** One win at a table. */
export interface TableWin {
  seat: Seat;
  /** The whole input of `score`. */
  input: ScoreInput;
  /** What `score` says of it. */
  result: Win;
}

/** An entry of the score sheet and what came of it. Every list of amounts is by player, and every other is of players. */
export interface LedgerLine {
  /** How the match stood before it. */
  before: MatchState;
  /** How the hand ended, if it is a hand. */
  ending?: Ending;
  /** The note, which may be empty, if it is an adjustment. A line with neither this nor an `ending` is an early end. */
  note?: string;
  /** Each player's gain or loss. */
  changes: Array<number>;
  /** Each player's points after it. */
  scores: Array<number>;
  /** What it costs each player's result, and not their score. */
  penalties: Array<number>;
  /** Each player's gain or loss of chips, where those are kept apart from points. */
  chips: Array<number>;
  /** Who paid double and was paid double, where the record says so. */
  wareme?: number;
  /** Who won, in turn order from the discarder, or who had a nagashi. */
  winners: Array<number>;
  /** Who dealt in, or made the false win, where the record says so. */
  loser?: number;
  /** Who was ready at a draw. */
  ready: Array<number>;
  /** Who put down a deposit, where the record says so. */
  riichi: Array<number>;
  /** The working of each win that the match scored or priced, in the order of `winners`. */
  wins: Array<Win>;
}

/** What can happen in a match under its rules. */
export interface Recordable {
  /** The ways that a hand can end. */
  endings: Ending[];
  /** How many players can win on one discard. */
  mostWinners: number;
  /** What a riichi puts on the table; 0 where it costs nothing, or there is none. */
  deposit: number;
  /** Whether it matters who is ready at a draw. */
  ready: boolean;
  /** Whether it matters who is ready at a nagashi. */
  readyAtNagashi: boolean;
  /** Whether a false win is priced by the hand that was claimed, which its record then has to hold. */
  falseWinNeedsHand: boolean;
  /** Whether that hand can change the price, needed or not. */
  falseWinReadsHand: boolean;
  /** Whether the match goes by rounds and ends by itself. If not, it lasts for its `hands`, or until it is ended. */
  rounds: boolean;
  /** Whether chips are kept apart from points. */
  chips: boolean;
  /** Whether a record can name the seat that is wareme. */
  wareme: boolean;
}

/** Where a match stands between two hands. Players keep their index, from 0 for the first dealer, while the seats turn. */
export interface MatchState {
  /** How many hands have been recorded. */
  hands: number;
  /** The round wind. */
  round: Seat;
  /** The player who deals. */
  dealer: number;
  /** How many times the deal has passed in this round, where a change of seats has made that differ from `dealer`. */
  deal?: number;
  /** The player in each seat. */
  seats: { [seat in Seat]?: number };
  repeats: number;
  sticks: number;
  /** Everyone's points, by player. */
  scores: Array<number>;
  /** Whether the match has ended. The seats, the round and the repeats are then those of its last hand. */
  over: boolean;
}

/** A hand on the score sheet. */
export interface RecordedHand {
  /** How the match stood before it. */
  before: MatchState;
  ending: Ending;
  /** Each seat's gain or loss. */
  changes: { [seat in Seat]?: number };
  /** The working of each win that the match scored or priced. */
  wins: Array<Win>;
}

/** One player's place in a match. */
export interface Standing {
  /** The player's index, which is 0 for the first dealer. */
  player: number;
  /** The place, from 1. Players who share one have the same. */
  rank: number;
  /** Their points. */
  score: number;
  /** What the match is worth to them: in Riichi, thousands after uma, oka, `penalty` and house rules; in Chinese Official, table points; elsewhere their points. */
  result: number;
  /** The points that their false wins have cost their result, and not their score. */
  penalty: number;
  /** The chips that they have received, less those paid; 0 unless the rules keep chips apart from points. */
  chips: number;
  /** The points that yakitori adds to their result, unless that is nothing. */
  yakitori?: number;
}

/** What each action is worth. */
export interface Advice {
  /** False where the hand was too far away to search, and the figures are estimates. */
  exact: boolean;
  /** How many draws the figures are for. */
  draws: number;
  /** One for each legal action, best first. */
  choices: Array<AdvisedChoice>;
  /** For a hand that has nothing to decide, its prospects as it waits to draw. */
  waiting?: Prospects;
}

/** What comes of one action. */
export interface AdvisedChoice {
  /** The action. */
  action: Action;
  /** After a call or a pick, the tile that is best thrown next. The figures are those of throwing it. */
  discard?: string;
  /** The chance that the action's tile deals in now; 0 where no tile is let go. */
  danger: number;
  /** What ranks the choices: the change of score to expect at this table, and in the last hand the place's prize too. */
  value: number;
  /** The shanten after the action. */
  shanten: number;
  /** The chance to have won or to be ready at the end. */
  ready: number;
  /** The chance to win. */
  win: number;
  /** The points expected, with 0 for a hand that does not win. */
  points: number;
  /** The chance to have won by the first draw, by the second, and so on. */
  winByDraw: Array<number>;
  /** What is wrong with the waits of a hand that is ready. */
  notes: Array<AdviceNote>;
}

/** The chances of playing on alone. Each figure is that of playing for it as well as possible. */
export interface Prospects {
  /** The shanten after the action. */
  shanten: number;
  /** The chance to have won or to be ready at the end. */
  ready: number;
  /** The chance to win. */
  win: number;
  /** The points expected, with 0 for a hand that does not win. */
  points: number;
  /** The chance to have won by the first draw, by the second, and so on. */
  winByDraw: Array<number>;
  /** What is wrong with the waits of a hand that is ready. */
  notes: Array<AdviceNote>;
}

/** The chances of a hand. */
export interface Simulation {
  /** How many walls were tried. */
  trials: number;
  /** Each discard, by its expected points, best first. A hand waiting to draw has one choice. */
  choices: Array<SimulatedChoice>;
}

/** What comes of one discard. */
export interface SimulatedChoice {
  /** The discard; none for a hand waiting to draw. */
  discard?: string;
  /** The chance to have won or to be ready at the end. */
  ready: Estimate;
  /** The chance to win. */
  win: Estimate;
  /** The points expected, with 0 for a hand that does not win. */
  points: Estimate;
  /** The chance to have won by the first draw, by the second, and so on. */
  winByDraw: Array<number>;
}

/** A mean and its 95% interval. */
export interface Estimate {
  /** The mean over the trials. */
  mean: number;
  /** The interval's lower end. */
  low: number;
  /** Its upper end. */
  high: number;
}

/** What many hands among bots came to. */
export interface TableStatistics {
  /** How many hands were played. */
  hands: number;
  /** The share of hands that end in a win. */
  win: Estimate;
  /** The share that end in a draw of any kind. */
  draw: Estimate;
  /** The share that are aborted. */
  abortive: Estimate;
  /** The share that are won on another player's tile. */
  dealIn: Estimate;
  /** What the dealer gains in a hand. In a game that favoured no seat it would be 0, but for deposits left behind. */
  dealerEdge: Estimate;
  /** How each seat fares. */
  seats: { [seat in Seat]?: SeatStatistics };
  /** The points of a win. */
  value: Estimate;
  /** How the points of wins are spread, from the lowest band that occurred to the highest. */
  values: Array<ValueShare>;
  /** How often each line scores, the commonest first. */
  lines: Array<LineShare>;
  /** The share of hands in which a player declares riichi. */
  riichi: Estimate;
  /** The share in which a player calls a tile. */
  calls: Estimate;
  /** Which of the winner's turns a hand is won in, from 1. */
  winningTurn: Estimate;
}

/** How one seat fares. */
export interface SeatStatistics {
  /** The share of hands that it wins. */
  win: Estimate;
  /** The share in which it deals in. */
  dealIn: Estimate;
  /** What it gains in a hand. */
  change: Estimate;
}

/** A band of hand values. */
export interface ValueShare {
  /** The least points in the band. */
  from: number;
  /** The least points above it. */
  to: number;
  /** The share of wins that fall in it. */
  rate: Estimate;
}

/** How often a line scores. */
export interface LineShare {
  /** The line. */
  id: LineId;
  /** The share of wins that have it. */
  rate: Estimate;
}

/** The fields of a `MahjongError`. */
export interface Fault {
  code: ErrorCode;
  field: string;
  params: Record<string, string>;
  message: string;
  offset?: number;
}

/** The lists that the numbers in packed results refer to, and the name of every field of any input. */
export interface Names {
  keys: Array<string>;
  presets: Array<Preset>;
  tiles: Array<string>;
  seats: Array<Seat>;
  lines: Array<LineId>;
  units: Array<Unit>;
  groups: Array<GroupKind>;
  limits: Array<Limit>;
  reasons: Array<Reason>;
  messages: Array<string>;
}

export interface TenhouOptions {
  /** Whether fu are counted, or every hand is 30 fu. Seven pairs and pinfu tsumo keep their han either way. */
  fuCounting?: "counted" | "always-30" | undefined;
  /** The fu of a pair that is both the seat wind and the round wind. */
  doubleWindPairFu?: 2 | 4 | undefined;
  /** A concealed kong of terminals or honours earns 32 fu, or no fu and one bonus han. */
  concealedTerminalKong?: "32-fu" | "1-han" | undefined;
  /** Whether a single wait earns its 2 fu when the pair earns fu too. */
  valuePairWaitFu?: boolean | undefined;
  /** When a win on a replacement tile earns the 2 self-draw fu. */
  replacementTsumoFu?: "always" | "not-direct-kong" | "never" | undefined;
  /** Whether a win on the wall's last tile earns the 2 self-draw fu. */
  lastTileTsumoFu?: boolean | undefined;
  /** An open ron that adds up to 20 fu stays 20, becomes 30, or becomes 30 only at 1 han, dora included. */
  openRonWithoutFu?: "20-fu" | "30-fu" | "30-fu-at-1-han" | undefined;
  /** When 4 han 30 fu and 3 han 60 fu are paid as mangan. */
  roundUpMangan?: "never" | "always" | "tsumo-only" | undefined;
  /** Where sanbaiman starts. Without it, baiman runs on. */
  sanbaiman?: "11-han" | "10-han" | "none" | undefined;
  /** The han from which a hand is paid as a yakuman. */
  countedYakuman?: "12-han" | "13-han" | "14-han" | "15-han" | "none" | undefined;
  /** A counted yakuman is double from twice its han, or from twice its han and 2 more. */
  countedDoubleYakuman?: "none" | "twice" | "twice-plus-2" | undefined;
  /** Whether counted yakuman go on to triple and beyond, in the same steps. */
  countedTripleYakuman?: boolean | undefined;
  /** No limits: every han doubles the hand, and a yakuman is 13 han. */
  aotenjou?: boolean | undefined;
  /** The han and fu of seven pairs. `1-han-below-mangan` is 1 han 50 fu with up to 2 other han, else 2 han 25 fu. */
  sevenPairs?: "0-han-100-fu" | "1-han-50-fu" | "2-han-25-fu" | "1-han-below-mangan" | "2-han-30-fu" | "2-han-40-fu" | "2-han-50-fu" | undefined;
  /** The han and fu of pinfu and menzen-tsumo together. */
  pinfuTsumo?: "0-han-80-fu" | "1-han-30-fu" | "1-han-40-fu" | "2-han-20-fu" | "2-han-30-fu" | undefined;
  /** What each payment is rounded up to. */
  paymentRounding?: "exact" | "hundred" | "thousand" | undefined;
  /** The price of one yakuman, counted ones too, in mangans. */
  yakumanInMangans?: 3 | 4 | 5 | undefined;
  /** Several yakuman in a hand: only the best counts, they add up to two or three, the best two count, or all do. */
  yakumanStacking?: "none" | "up-to-double" | "up-to-triple" | "two-kinds" | "unlimited" | undefined;
  /** Whether each yakuman after the first counts in full, or as half of the first at most. */
  laterYakuman?: "full" | "half" | undefined;
  /** Whether the other han of a yakuman hand can add a counted yakuman to it. */
  yakumanPlusCounted?: boolean | undefined;
  /** A winning tile that fits several groups goes where it pays best, where the winner declares, or on a two-sided wait if it can. */
  ambiguousWait?: "best" | "declared" | "two-sided" | undefined;
  /** What the pinfu shape is in an open hand. It has ordinary fu. */
  openPinfu?: "yaku" | "bonus" | "none" | undefined;
  /** What tanyao is in an open hand. */
  openTanyao?: "yaku" | "bonus" | "none" | undefined;
  /** Whether iipeikou needs a closed hand, or only that neither of its runs is a chow. */
  iipeikouNeeds?: "closed-hand" | "concealed-runs" | undefined;
  /** What a self-draw on the last tile is. */
  haitei?: "yaku" | "bonus" | "none" | undefined;
  /** What a ron on the last discard is. */
  houtei?: "yaku" | "bonus" | "none" | undefined;
  /** What a win on a replacement tile is. */
  rinshanKaihou?: "yaku" | "bonus" | "none" | undefined;
  /** What robbing a kong is. A hand with another yaku can rob in any case. */
  chankan?: "yaku" | "bonus" | "none" | undefined;
  /** Whether riichi on the first discard is 2 han. */
  doubleRiichi?: boolean | undefined;
  /** Whether it is still double after another player's call, kong or north. */
  doubleRiichiAfterCall?: boolean | undefined;
  /** Whether it is still double after one's own concealed kong on the first turn. */
  doubleRiichiAfterKong?: boolean | undefined;
  /** The han of three concealed pungs. */
  sanankou?: "2-han" | "3-han-open-2" | undefined;
  /** Whether concealed kongs count among the three. */
  sanankouCountsKongs?: boolean | undefined;
  /** The han of a hand of terminals and honours, beside toitoi or seven pairs. */
  honroutou?: "2-han" | "3-han" | "4-han-open-3" | undefined;
  /** The han of the same pung in three suits. */
  sanshokuDoukouHan?: 2 | 3 | undefined;
  /** The han of little three dragons, beside its two dragon pungs. */
  shousangenHan?: 2 | 3 | undefined;
  /** What exactly three kongs are worth. */
  sankantsu?: "2-han" | "3-han" | "yakuman" | undefined;
  /** The han of a half flush. */
  honitsu?: "3-han-open-2" | "2-han" | undefined;
  /** The han of ryanpeikou. It needs a closed hand, except that `3-han-less-calls` loses a han for each chow. */
  ryanpeikou?: "3-han" | "2-han" | "4-han" | "3-han-less-calls" | "none" | undefined;
  /** Whether four identical runs are ryanpeikou. */
  ryanpeikouFourAlike?: boolean | undefined;
  /** The han of a full flush. */
  chinitsu?: "6-han-open-5" | "5-han" | undefined;
  /** How many yakuman all green is with no Green dragon in it. */
  ryuuiisouWithoutGreen?: 0 | 1 | 1.5 | 2 | undefined;
  /** Whether all green counts with Green as its pair. */
  ryuuiisouGreenPair?: boolean | undefined;
  /** How many yakuman the dealer's win on the first draw is. */
  heavenlyHand?: 1 | 1.5 | 2 | 0 | undefined;
  /** Whether a heavenly hand adds to other yakuman. If not, the better of the two is paid. */
  heavenlyHandStacks?: boolean | undefined;
  /** Whether it adds to thirteen orphans. */
  heavenlyHandStacksKokushi?: boolean | undefined;
  /** Whether the suuankou, kokushi or chuuren of a heavenly hand always has its single, 13- or 9-sided wait, never has it, or goes by the winning tile. */
  heavenlyHandWait?: "special" | "ordinary" | "as-given" | undefined;
  /** Whether the fourteenth tile decides that wait after all, where it is known. A table always knows it. */
  heavenlyHandUsesDrawnTile?: boolean | undefined;
  /** Whether seven pairs can be a heavenly hand. */
  heavenlyHandSevenPairs?: boolean | undefined;
  /** Whether a non-dealer's win in the first turn can be a yakuman. */
  earthlyHand?: boolean | undefined;
  /** Whether a ron on the dealer's first discard is an earthly hand. */
  earthlyHandOnDealerDiscard?: boolean | undefined;
  /** Whether a ron on a non-dealer's first discard is one, before the winner has drawn. */
  earthlyHandBeforeDraw?: boolean | undefined;
  /** Whether a self-draw on the first draw is one. */
  earthlyHandOnFirstDraw?: boolean | undefined;
  /** Whether a ron on a non-dealer's first discard is one, after the winner has drawn. */
  earthlyHandAfterDraw?: boolean | undefined;
  /** Whether an earthly hand adds to other yakuman. If not, the better of the two is paid. */
  earthlyHandStacks?: boolean | undefined;
  /** Whether it adds to thirteen orphans. */
  earthlyHandStacksKokushi?: boolean | undefined;
  /** Whether seven pairs can be an earthly hand. */
  earthlyHandSevenPairs?: boolean | undefined;
  /** How many yakuman big three dragons is in a closed hand. */
  closedDaisangen?: 1 | 2 | undefined;
  /** How many yakuman four kongs are. */
  suukantsu?: 1 | 1.5 | 2 | undefined;
  /** Four kongs win as soon as the fourth stands, once the discard after it is not won on, with a pair as usual, or only if the fourth replacement makes the pair. */
  suukantsuTiming?: "on-kong" | "after-discard" | "with-pair" | "on-replacement" | undefined;
  /** Whether four kongs win at all. If not, one player's fourth kong aborts the hand. */
  suukantsuWins?: boolean | undefined;
  /** What a single wait adds to four concealed pungs. */
  suuankou?: "single-wait-double" | "single-wait-1.5" | "single-wait-tsumo-double" | "single-wait-ron-double" | "plain" | undefined;
  /** Whether concealed kongs count among the four. */
  suuankouCountsKongs?: boolean | undefined;
  /** What the 13-sided wait adds to thirteen orphans, and whether furiten spoils that. */
  kokushi?: "13-wait-double" | "13-wait-1.5" | "13-wait-no-furiten-double" | "13-wait-no-furiten-1.5" | "plain" | undefined;
  /** Whether thirteen orphans can rob a concealed kong, and whether it is then two yakuman. */
  kokushiRobsConcealedKong?: "never" | "allowed" | "double" | undefined;
  /** When nine gates is more than one yakuman. Under `9-wait-only`, any other wait is an ordinary full flush. */
  chuuren?: "9-wait-double" | "9-wait-1.5" | "9-wait-triple" | "9-wait-tenfold" | "9-wait-no-furiten-double" | "9-wait-no-furiten-1.5" | "9-wait-only" | "characters-double" | "plain" | "always-1.5" | undefined;
  /** The suits in which nine gates counts. */
  chuurenSuits?: "characters" | "any" | undefined;
  /** Whether a concealed kong of ones or nines can stand for three of them. It is never a 9-sided wait. */
  chuurenWithKong?: boolean | undefined;
  /** What big four winds is worth. */
  daisuushii?: "double" | "one-and-a-half" | "five-mangan" | "plain" | undefined;
  /** How many fives are red: none, one a suit, or a second in circles. */
  redFives?: 0 | 3 | 4 | undefined;
  /** Whether all four fives of each suit are red. A five that is written plain then counts as red too. */
  allFivesRed?: boolean | undefined;
  /** Whether a win within one uninterrupted turn of riichi earns a han. */
  ippatsu?: boolean | undefined;
  /** Whether a riichi hand counts the tile under each indicator. */
  uraDora?: boolean | undefined;
  /** A kong turns no indicator, turns one at once, or, unless it is concealed, on the next discard or kong. */
  kanDora?: "none" | "at-once" | "open-after-discard" | undefined;
  /** Whether setting a north aside turns the indicator that an open kong has left waiting. Three players only. */
  northTurnsKanDora?: boolean | undefined;
  /** Of several who claim one tile, the first in turn wins, two win but three abort the hand, or all win. */
  multipleRon?: "head-bump" | "double" | "all" | undefined;
  /** Repeats and deposits go to the first winner, or each gets the repeats and takes back their own deposit. */
  multipleRonBonus?: "first" | "each" | undefined;
  /** After a chow or pung, neither the called kind nor the run's other end may be discarded, only the other end may, or both may. */
  swapCalling?: "forbidden" | "other-end" | "allowed" | undefined;
  /** Whether nine different terminals and honours on an uninterrupted first draw may abort the hand. */
  abortNineTerminals?: boolean | undefined;
  /** Whether the same wind as all four first discards aborts the hand. Four players only. */
  abortFourWinds?: boolean | undefined;
  /** Whether a fourth riichi aborts the hand. Four players only. */
  abortFourRiichi?: boolean | undefined;
  /** Whether four kongs among several players abort the hand. There is never a fifth kong. */
  abortFourKongs?: boolean | undefined;
  /** Whether discarding only terminals and honours, none of them called, is paid as a mangan tsumo at a draw. */
  nagashiMangan?: boolean | undefined;
  /** Whether supplying the last call of big three dragons or big four winds, or of four kongs too, makes one liable. */
  liability?: "none" | "dragons-winds" | "dragons-winds-kongs" | undefined;
  /** Whether the liable player answers for the whole hand, or for that yakuman alone. */
  liabilityCovers?: "whole-hand" | "pattern" | undefined;
  /** Who pays the repeats when a liable hand is won on a third player's discard. */
  liabilityRepeats?: "liable" | "discarder" | undefined;
  /** Whether the supplier of a direct kong pays a win on its replacement as a ron. */
  directKongLiability?: boolean | undefined;
  /** The han that a win needs from yaku, without dora and other bonuses. */
  minimumHan?: 1 | 2 | undefined;
  /** From this many repeats the minimum is 2 han; 0 is never. */
  twoHanFromRepeats?: number | undefined;
  /** What a non-dealer's ron before their first draw is worth. It needs no other yaku. */
  renhou?: "none" | "mangan" | "yakuman" | undefined;
  /** Riichi with the hand shown adds a han. With `yakuman-deal-in`, a ron from a player not in riichi is a yakuman. */
  openRiichi?: "none" | "2-han" | "yakuman-deal-in" | undefined;
  /** Whether four of a kind that are not a kong may be two of seven pairs. */
  sevenPairsFourAlike?: boolean | undefined;
  /** Whether eight local yaku count: tsubame gaeshi, kanburi, shiiaru raotai, uumensai, sanrenkou, isshoku sanjun, iipin moyue and chuupin raoyui. */
  localYaku?: boolean | undefined;
  /** The local yakuman: daisharin, which is 22334455667788 in circles; the same in all three suits; or those with daichisei and ishi no ue ni mo sannen. */
  localYakuman?: "none" | "daisharin" | "three-suits" | "all" | undefined;
  /** Whose win is a yakuman from eight repeats on. The hand has to be a win without it. */
  paarenchan?: "none" | "dealer" | "anyone" | undefined;
  /** Whether the player in whose wall the break was made pays double for a win, and is paid double. */
  wareme?: boolean | undefined;
  /** Whether ippatsu, ura dora, red fives and yakuman earn chips, with red fives counting in closed hands or in all. */
  chips?: "none" | "closed-reds" | "all-reds" | undefined;
  /** The chips that each opponent gives for a self-drawn yakuman. A discarder gives twice as many. */
  yakumanChips?: number | undefined;
  /** What each repeat adds to a win. On a tsumo the payers share it. */
  repeatValue?: number | undefined;
  /** What those who are not ready at a draw pay those who are, in all. */
  notenPayment?: number | undefined;
  /** A hand is not ready, at a draw or for riichi, if its owner has all four of every kind that it waits on: among the concealed tiles, or with the melds counted too. */
  ownFourWait?: "concealed" | "with-melds" | undefined;
  /** Whether riichi needs the 1000 points of its deposit. */
  riichiNeedsPoints?: boolean | undefined;
  /** How many tiles must be left to draw for riichi. */
  riichiMinimumWall?: number | undefined;
  /** In riichi, the drawn tile may make a concealed kong if the waits stay the same, if the three were a pung in every reading too, or never. */
  kongAfterRiichi?: "same-waits" | "same-sets" | "never" | undefined;
  /** A false win pays the others what its mangan tsumo would collect, or costs a penalty that nobody gains. A match takes the penalty from the result, after uma. */
  chombo?: "mangan" | "penalty" | undefined;
  /** That penalty. */
  chomboPenalty?: number | undefined;
  /** 占星の戦: every draw after the dealer's first is picked from three face-up tiles. */
  astrology?: boolean | undefined;
  /** The last regular round. */
  length?: "east" | "south" | undefined;
  /** What each player starts with. */
  startingPoints?: number | undefined;
  /** What results are counted from. Every seat's difference to the starting points goes to first place (oka). */
  returnPoints?: number | undefined;
  /** The thousands that first and second place take from last and third. `floating` goes by how many players have the return points. */
  uma?: "20-10" | "15-5" | "30-10" | "floating" | "none" | undefined;
  /** The points that first place gains. Unless the uma of first, third and fourth place are all 0, they replace `uma`, and second place has the balance. */
  umaFirst?: number | undefined;
  /** The points that third place loses in that uma. */
  umaThird?: number | undefined;
  /** The points that fourth place loses in that uma. */
  umaFourth?: number | undefined;
  /** How every final score but the first is rounded to a thousand: to the nearer, with 500 going down or up; or always down or up. First place takes up the difference. */
  resultRounding?: "none" | "half-down" | "half-up" | "down" | "up" | undefined;
  /** The points that a chip adds to a result. It changes no score and no place. */
  chipValue?: number | undefined;
  /** The points that each player who has won no hand pays, out of their result, to each who has. */
  yakitori?: number | undefined;
  /** Whether a score below 0 ends the match. */
  bust?: boolean | undefined;
  /** Whether a score of exactly 0 ends it too. */
  bustAtZero?: boolean | undefined;
  /** Whether the dealer stays by being ready at a draw too, or only by winning. An abortive draw always keeps them. */
  dealerRepeats?: "ready" | "win" | undefined;
  /** Whether a last dealer who would stay ends the match instead, when first with the target points. */
  agariYame?: boolean | undefined;
  /** Whether play goes on, for one more round at most, until someone has the target points. */
  extension?: boolean | undefined;
  /** The points that end a match, for those two rules. */
  targetPoints?: number | undefined;
  /** Equal scores rank in seat order from the first dealer, or share their places' uma and oka. */
  ties?: "seat-order" | "shared" | undefined;
  /** Whether the deposits left at the end go to first place or are lost. */
  leftoverDeposits?: "first-place" | "lost" | undefined;
}

export interface Tenhou3pOptions {
  /** Whether fu are counted, or every hand is 30 fu. Seven pairs and pinfu tsumo keep their han either way. */
  fuCounting?: "counted" | "always-30" | undefined;
  /** The fu of a pair that is both the seat wind and the round wind. */
  doubleWindPairFu?: 2 | 4 | undefined;
  /** A concealed kong of terminals or honours earns 32 fu, or no fu and one bonus han. */
  concealedTerminalKong?: "32-fu" | "1-han" | undefined;
  /** Whether a single wait earns its 2 fu when the pair earns fu too. */
  valuePairWaitFu?: boolean | undefined;
  /** When a win on a replacement tile earns the 2 self-draw fu. */
  replacementTsumoFu?: "always" | "not-direct-kong" | "never" | undefined;
  /** Whether a win on the wall's last tile earns the 2 self-draw fu. */
  lastTileTsumoFu?: boolean | undefined;
  /** An open ron that adds up to 20 fu stays 20, becomes 30, or becomes 30 only at 1 han, dora included. */
  openRonWithoutFu?: "20-fu" | "30-fu" | "30-fu-at-1-han" | undefined;
  /** When 4 han 30 fu and 3 han 60 fu are paid as mangan. */
  roundUpMangan?: "never" | "always" | "tsumo-only" | undefined;
  /** Where sanbaiman starts. Without it, baiman runs on. */
  sanbaiman?: "11-han" | "10-han" | "none" | undefined;
  /** The han from which a hand is paid as a yakuman. */
  countedYakuman?: "12-han" | "13-han" | "14-han" | "15-han" | "none" | undefined;
  /** A counted yakuman is double from twice its han, or from twice its han and 2 more. */
  countedDoubleYakuman?: "none" | "twice" | "twice-plus-2" | undefined;
  /** Whether counted yakuman go on to triple and beyond, in the same steps. */
  countedTripleYakuman?: boolean | undefined;
  /** No limits: every han doubles the hand, and a yakuman is 13 han. */
  aotenjou?: boolean | undefined;
  /** The han and fu of seven pairs. `1-han-below-mangan` is 1 han 50 fu with up to 2 other han, else 2 han 25 fu. */
  sevenPairs?: "0-han-100-fu" | "1-han-50-fu" | "2-han-25-fu" | "1-han-below-mangan" | "2-han-30-fu" | "2-han-40-fu" | "2-han-50-fu" | undefined;
  /** The han and fu of pinfu and menzen-tsumo together. */
  pinfuTsumo?: "0-han-80-fu" | "1-han-30-fu" | "1-han-40-fu" | "2-han-20-fu" | "2-han-30-fu" | undefined;
  /** What each payment is rounded up to. */
  paymentRounding?: "exact" | "hundred" | "thousand" | undefined;
  /** The price of one yakuman, counted ones too, in mangans. */
  yakumanInMangans?: 3 | 4 | 5 | undefined;
  /** Several yakuman in a hand: only the best counts, they add up to two or three, the best two count, or all do. */
  yakumanStacking?: "none" | "up-to-double" | "up-to-triple" | "two-kinds" | "unlimited" | undefined;
  /** Whether each yakuman after the first counts in full, or as half of the first at most. */
  laterYakuman?: "full" | "half" | undefined;
  /** Whether the other han of a yakuman hand can add a counted yakuman to it. */
  yakumanPlusCounted?: boolean | undefined;
  /** A winning tile that fits several groups goes where it pays best, where the winner declares, or on a two-sided wait if it can. */
  ambiguousWait?: "best" | "declared" | "two-sided" | undefined;
  /** What the pinfu shape is in an open hand. It has ordinary fu. */
  openPinfu?: "yaku" | "bonus" | "none" | undefined;
  /** What tanyao is in an open hand. */
  openTanyao?: "yaku" | "bonus" | "none" | undefined;
  /** Whether iipeikou needs a closed hand, or only that neither of its runs is a chow. */
  iipeikouNeeds?: "closed-hand" | "concealed-runs" | undefined;
  /** What a self-draw on the last tile is. */
  haitei?: "yaku" | "bonus" | "none" | undefined;
  /** What a ron on the last discard is. */
  houtei?: "yaku" | "bonus" | "none" | undefined;
  /** What a win on a replacement tile is. */
  rinshanKaihou?: "yaku" | "bonus" | "none" | undefined;
  /** What robbing a kong is. A hand with another yaku can rob in any case. */
  chankan?: "yaku" | "bonus" | "none" | undefined;
  /** Whether riichi on the first discard is 2 han. */
  doubleRiichi?: boolean | undefined;
  /** Whether it is still double after another player's call, kong or north. */
  doubleRiichiAfterCall?: boolean | undefined;
  /** Whether it is still double after one's own concealed kong on the first turn. */
  doubleRiichiAfterKong?: boolean | undefined;
  /** The han of three concealed pungs. */
  sanankou?: "2-han" | "3-han-open-2" | undefined;
  /** Whether concealed kongs count among the three. */
  sanankouCountsKongs?: boolean | undefined;
  /** The han of a hand of terminals and honours, beside toitoi or seven pairs. */
  honroutou?: "2-han" | "3-han" | "4-han-open-3" | undefined;
  /** The han of the same pung in three suits. */
  sanshokuDoukouHan?: 2 | 3 | undefined;
  /** The han of little three dragons, beside its two dragon pungs. */
  shousangenHan?: 2 | 3 | undefined;
  /** What exactly three kongs are worth. */
  sankantsu?: "2-han" | "3-han" | "yakuman" | undefined;
  /** The han of a half flush. */
  honitsu?: "3-han-open-2" | "2-han" | undefined;
  /** The han of ryanpeikou. It needs a closed hand, except that `3-han-less-calls` loses a han for each chow. */
  ryanpeikou?: "3-han" | "2-han" | "4-han" | "3-han-less-calls" | "none" | undefined;
  /** Whether four identical runs are ryanpeikou. */
  ryanpeikouFourAlike?: boolean | undefined;
  /** The han of a full flush. */
  chinitsu?: "6-han-open-5" | "5-han" | undefined;
  /** How many yakuman all green is with no Green dragon in it. */
  ryuuiisouWithoutGreen?: 0 | 1 | 1.5 | 2 | undefined;
  /** Whether all green counts with Green as its pair. */
  ryuuiisouGreenPair?: boolean | undefined;
  /** How many yakuman the dealer's win on the first draw is. */
  heavenlyHand?: 1 | 1.5 | 2 | 0 | undefined;
  /** Whether a heavenly hand adds to other yakuman. If not, the better of the two is paid. */
  heavenlyHandStacks?: boolean | undefined;
  /** Whether it adds to thirteen orphans. */
  heavenlyHandStacksKokushi?: boolean | undefined;
  /** Whether the suuankou, kokushi or chuuren of a heavenly hand always has its single, 13- or 9-sided wait, never has it, or goes by the winning tile. */
  heavenlyHandWait?: "special" | "ordinary" | "as-given" | undefined;
  /** Whether the fourteenth tile decides that wait after all, where it is known. A table always knows it. */
  heavenlyHandUsesDrawnTile?: boolean | undefined;
  /** Whether seven pairs can be a heavenly hand. */
  heavenlyHandSevenPairs?: boolean | undefined;
  /** Whether a non-dealer's win in the first turn can be a yakuman. */
  earthlyHand?: boolean | undefined;
  /** Whether a ron on the dealer's first discard is an earthly hand. */
  earthlyHandOnDealerDiscard?: boolean | undefined;
  /** Whether a ron on a non-dealer's first discard is one, before the winner has drawn. */
  earthlyHandBeforeDraw?: boolean | undefined;
  /** Whether a self-draw on the first draw is one. */
  earthlyHandOnFirstDraw?: boolean | undefined;
  /** Whether a ron on a non-dealer's first discard is one, after the winner has drawn. */
  earthlyHandAfterDraw?: boolean | undefined;
  /** Whether an earthly hand adds to other yakuman. If not, the better of the two is paid. */
  earthlyHandStacks?: boolean | undefined;
  /** Whether it adds to thirteen orphans. */
  earthlyHandStacksKokushi?: boolean | undefined;
  /** Whether seven pairs can be an earthly hand. */
  earthlyHandSevenPairs?: boolean | undefined;
  /** How many yakuman big three dragons is in a closed hand. */
  closedDaisangen?: 1 | 2 | undefined;
  /** How many yakuman four kongs are. */
  suukantsu?: 1 | 1.5 | 2 | undefined;
  /** Four kongs win as soon as the fourth stands, once the discard after it is not won on, with a pair as usual, or only if the fourth replacement makes the pair. */
  suukantsuTiming?: "on-kong" | "after-discard" | "with-pair" | "on-replacement" | undefined;
  /** Whether four kongs win at all. If not, one player's fourth kong aborts the hand. */
  suukantsuWins?: boolean | undefined;
  /** What a single wait adds to four concealed pungs. */
  suuankou?: "single-wait-double" | "single-wait-1.5" | "single-wait-tsumo-double" | "single-wait-ron-double" | "plain" | undefined;
  /** Whether concealed kongs count among the four. */
  suuankouCountsKongs?: boolean | undefined;
  /** What the 13-sided wait adds to thirteen orphans, and whether furiten spoils that. */
  kokushi?: "13-wait-double" | "13-wait-1.5" | "13-wait-no-furiten-double" | "13-wait-no-furiten-1.5" | "plain" | undefined;
  /** Whether thirteen orphans can rob a concealed kong, and whether it is then two yakuman. */
  kokushiRobsConcealedKong?: "never" | "allowed" | "double" | undefined;
  /** When nine gates is more than one yakuman. Under `9-wait-only`, any other wait is an ordinary full flush. */
  chuuren?: "9-wait-double" | "9-wait-1.5" | "9-wait-triple" | "9-wait-tenfold" | "9-wait-no-furiten-double" | "9-wait-no-furiten-1.5" | "9-wait-only" | "characters-double" | "plain" | "always-1.5" | undefined;
  /** The suits in which nine gates counts. */
  chuurenSuits?: "characters" | "any" | undefined;
  /** Whether a concealed kong of ones or nines can stand for three of them. It is never a 9-sided wait. */
  chuurenWithKong?: boolean | undefined;
  /** What big four winds is worth. */
  daisuushii?: "double" | "one-and-a-half" | "five-mangan" | "plain" | undefined;
  /** How many fives are red: none, one a suit, or a second in circles. */
  redFives?: 0 | 3 | 4 | undefined;
  /** Whether all four fives of each suit are red. A five that is written plain then counts as red too. */
  allFivesRed?: boolean | undefined;
  /** Whether a win within one uninterrupted turn of riichi earns a han. */
  ippatsu?: boolean | undefined;
  /** Whether a riichi hand counts the tile under each indicator. */
  uraDora?: boolean | undefined;
  /** A kong turns no indicator, turns one at once, or, unless it is concealed, on the next discard or kong. */
  kanDora?: "none" | "at-once" | "open-after-discard" | undefined;
  /** Whether setting a north aside turns the indicator that an open kong has left waiting. Three players only. */
  northTurnsKanDora?: boolean | undefined;
  /** Of several who claim one tile, the first in turn wins, two win but three abort the hand, or all win. */
  multipleRon?: "head-bump" | "double" | "all" | undefined;
  /** Repeats and deposits go to the first winner, or each gets the repeats and takes back their own deposit. */
  multipleRonBonus?: "first" | "each" | undefined;
  /** After a chow or pung, neither the called kind nor the run's other end may be discarded, only the other end may, or both may. */
  swapCalling?: "forbidden" | "other-end" | "allowed" | undefined;
  /** Whether nine different terminals and honours on an uninterrupted first draw may abort the hand. */
  abortNineTerminals?: boolean | undefined;
  /** Whether the same wind as all four first discards aborts the hand. Four players only. */
  abortFourWinds?: boolean | undefined;
  /** Whether a fourth riichi aborts the hand. Four players only. */
  abortFourRiichi?: boolean | undefined;
  /** Whether four kongs among several players abort the hand. There is never a fifth kong. */
  abortFourKongs?: boolean | undefined;
  /** Whether discarding only terminals and honours, none of them called, is paid as a mangan tsumo at a draw. */
  nagashiMangan?: boolean | undefined;
  /** Whether supplying the last call of big three dragons or big four winds, or of four kongs too, makes one liable. */
  liability?: "none" | "dragons-winds" | "dragons-winds-kongs" | undefined;
  /** Whether the liable player answers for the whole hand, or for that yakuman alone. */
  liabilityCovers?: "whole-hand" | "pattern" | undefined;
  /** Who pays the repeats when a liable hand is won on a third player's discard. */
  liabilityRepeats?: "liable" | "discarder" | undefined;
  /** Whether the supplier of a direct kong pays a win on its replacement as a ron. */
  directKongLiability?: boolean | undefined;
  /** The han that a win needs from yaku, without dora and other bonuses. */
  minimumHan?: 1 | 2 | undefined;
  /** From this many repeats the minimum is 2 han; 0 is never. */
  twoHanFromRepeats?: number | undefined;
  /** What a non-dealer's ron before their first draw is worth. It needs no other yaku. */
  renhou?: "none" | "mangan" | "yakuman" | undefined;
  /** Riichi with the hand shown adds a han. With `yakuman-deal-in`, a ron from a player not in riichi is a yakuman. */
  openRiichi?: "none" | "2-han" | "yakuman-deal-in" | undefined;
  /** Whether four of a kind that are not a kong may be two of seven pairs. */
  sevenPairsFourAlike?: boolean | undefined;
  /** Whether eight local yaku count: tsubame gaeshi, kanburi, shiiaru raotai, uumensai, sanrenkou, isshoku sanjun, iipin moyue and chuupin raoyui. */
  localYaku?: boolean | undefined;
  /** The local yakuman: daisharin, which is 22334455667788 in circles; the same in all three suits; or those with daichisei and ishi no ue ni mo sannen. */
  localYakuman?: "none" | "daisharin" | "three-suits" | "all" | undefined;
  /** Whose win is a yakuman from eight repeats on. The hand has to be a win without it. */
  paarenchan?: "none" | "dealer" | "anyone" | undefined;
  /** Whether the player in whose wall the break was made pays double for a win, and is paid double. */
  wareme?: boolean | undefined;
  /** Whether ippatsu, ura dora, red fives and yakuman earn chips, with red fives counting in closed hands or in all. */
  chips?: "none" | "closed-reds" | "all-reds" | undefined;
  /** The chips that each opponent gives for a self-drawn yakuman. A discarder gives twice as many. */
  yakumanChips?: number | undefined;
  /** What each repeat adds to a win. On a tsumo the payers share it. */
  repeatValue?: number | undefined;
  /** What those who are not ready at a draw pay those who are, in all. */
  notenPayment?: number | undefined;
  /** A hand is not ready, at a draw or for riichi, if its owner has all four of every kind that it waits on: among the concealed tiles, or with the melds counted too. */
  ownFourWait?: "concealed" | "with-melds" | undefined;
  /** Whether riichi needs the 1000 points of its deposit. */
  riichiNeedsPoints?: boolean | undefined;
  /** How many tiles must be left to draw for riichi. */
  riichiMinimumWall?: number | undefined;
  /** In riichi, the drawn tile may make a concealed kong if the waits stay the same, if the three were a pung in every reading too, or never. */
  kongAfterRiichi?: "same-waits" | "same-sets" | "never" | undefined;
  /** A false win pays the others what its mangan tsumo would collect, or costs a penalty that nobody gains. A match takes the penalty from the result, after uma. */
  chombo?: "mangan" | "penalty" | undefined;
  /** That penalty. */
  chomboPenalty?: number | undefined;
  /** Whether a north may be set aside, for a bonus han and a replacement tile. */
  northExtraction?: boolean | undefined;
  /** Whether the absent seat's share of a tsumo is lost. If not, each payer adds half of it. */
  tsumoLoss?: boolean | undefined;
  /** 占星の戦: every draw after the dealer's first is picked from three face-up tiles. */
  astrology?: boolean | undefined;
  /** The last regular round. */
  length?: "east" | "south" | undefined;
  /** What each player starts with. */
  startingPoints?: number | undefined;
  /** What results are counted from. Every seat's difference to the starting points goes to first place (oka). */
  returnPoints?: number | undefined;
  /** The thousands that first and second place take from last and third. `floating` goes by how many players have the return points. */
  uma?: "20-10" | "15-5" | "30-10" | "floating" | "none" | undefined;
  /** The points that first place gains. Unless the uma of first, third and fourth place are all 0, they replace `uma`, and second place has the balance. */
  umaFirst?: number | undefined;
  /** The points that third place loses in that uma. */
  umaThird?: number | undefined;
  /** How every final score but the first is rounded to a thousand: to the nearer, with 500 going down or up; or always down or up. First place takes up the difference. */
  resultRounding?: "none" | "half-down" | "half-up" | "down" | "up" | undefined;
  /** The points that a chip adds to a result. It changes no score and no place. */
  chipValue?: number | undefined;
  /** The points that each player who has won no hand pays, out of their result, to each who has. */
  yakitori?: number | undefined;
  /** Whether a score below 0 ends the match. */
  bust?: boolean | undefined;
  /** Whether a score of exactly 0 ends it too. */
  bustAtZero?: boolean | undefined;
  /** Whether the dealer stays by being ready at a draw too, or only by winning. An abortive draw always keeps them. */
  dealerRepeats?: "ready" | "win" | undefined;
  /** Whether a last dealer who would stay ends the match instead, when first with the target points. */
  agariYame?: boolean | undefined;
  /** Whether play goes on, for one more round at most, until someone has the target points. */
  extension?: boolean | undefined;
  /** The points that end a match, for those two rules. */
  targetPoints?: number | undefined;
  /** Equal scores rank in seat order from the first dealer, or share their places' uma and oka. */
  ties?: "seat-order" | "shared" | undefined;
  /** Whether the deposits left at the end go to first place or are lost. */
  leftoverDeposits?: "first-place" | "lost" | undefined;
}

export interface TotenkoOptions {
  /** The size of the set. The larger one has the five of characters as a fourth gari. */
  tiles?: 108 | 112 | undefined;
  /** The points for a closed hand. */
  closedBonus?: 0 | 1 | undefined;
  /** The points for winning on another player's tile. */
  ronBonus?: 0 | 5 | undefined;
  /** Whether gari can be part of a winning hand only in a yakuman that needs them, or in any hand. */
  gariInHand?: "yakuman" | "any" | undefined;
  /** Whether a character indicator names the next character as dora, or names none and scores the gari once more. */
  manzuDora?: "next" | "double" | undefined;
  /** The points of karasu in a closed hand, and in an open one. */
  karasuPoints?: "20-10" | "30-20" | undefined;
  /** Kongs earn nothing; or 4 concealed and 2 open; or 2 concealed and nothing open. */
  kongPoints?: "none" | "all" | "concealed" | undefined;
  /** Whether each five in the hand earns a point, and a red one therefore two. */
  fivesAreDora?: boolean | undefined;
  /** What those who are not ready at a draw pay those who are, in all; 10, 20 and 30 are usual. */
  notenPayment?: number | undefined;
}

export interface TsukasadoriOptions {
  /** How many kongs and extensions the whole table can make in one hand. */
  replacementTiles?: 4 | 8 | undefined;
  /** Whether karasu only needs no gari in the hand or set aside, or is also spoilt by a discarded one. */
  karasu?: "unused" | "never-held" | undefined;
  /** What concealed kongs of five, six and seven tiles score: 8 each; 8, 12 and 16; or 8, 16 and 32. Longer ones go on in the same way, and open ones score half. */
  extendedKong?: "flat" | "per-tile" | "doubling" | undefined;
  /** Whether the dragon prizes need each dragon to stand for itself, or let a White play Green or Red. */
  dragonPrizes?: "natural" | "any" | undefined;
  /** Whether Alice is turned only for a closed hand. */
  aliceNeedsClosed?: boolean | undefined;
  /** Whether a kong of the fever's sevens would have to leave the waits as they are, or only leave the hand ready. */
  feverSevens?: "certain" | "possible" | undefined;
  /** The points that one chip is worth. */
  chipValue?: number | undefined;
}

export interface XiamenOptions {
  /** The four white dragons are plain copies of the tile that became the gold. */
  whiteStandsIn?: boolean | undefined;
  /** The most golds that a hand may hold to win on a discard, and by a plain self-draw: `free` 3 and 3, `two-self-draw` 1 and 3, `self-draw-only` 0 and 3, `two-must-swim` 0 and 1, `must-swim` 0 and 0. */
  goldHolder?: "free" | "two-self-draw" | "self-draw-only" | "two-must-swim" | "must-swim" | undefined;
  /** After a gold is discarded, the others play on as usual, or nobody may claim a discard for one round. */
  goldDiscardRound?: "others-may-win" | "locked" | undefined;
  /** A player who holds all three golds can win only by three golds or by a swim. */
  threeGoldsRestrict?: boolean | undefined;
  /** A player who has discarded a gold can win only by a double or triple swim. */
  goldDiscardCommits?: boolean | undefined;
  /** All eight flowers win at ×3, whatever the hand. */
  eightFlowers?: boolean | undefined;
  /** The heavenly win and robbing the gold are played, both at ×4. */
  openingWins?: boolean | undefined;
  /** An added kong has the water of an open kong, or only that of a concealed pung. */
  addedKong?: "as-open-kong" | "as-concealed-pung" | undefined;
  /** An open pung has one water less than a concealed pung, or the same. */
  openPung?: "plain" | "as-concealed" | undefined;
  /** The water of all four seasons, or all four plants. */
  flowerSet?: 4 | 8 | undefined;
  /** The multiplier of three golds before the first discard. Later it is always 3. */
  threeGoldsOpening?: 3 | 4 | undefined;
  /** The multipliers of a swim, a double swim and a triple swim. */
  swimLadder?: "3-6-9" | "4-8-12" | "4-8-16" | undefined;
  /** What each payer adds for a swim of any level, after the multiplier; 25 and 50 are usual. */
  swimPrize?: number | undefined;
  /** The base between two players who are not the dealer; 1, 5 and 8 are usual. It does not scale the water. */
  unit?: number | undefined;
  /** The dealer's base starts at two units. Each repeat doubles it, or adds one unit. */
  repeatBase?: "doubling" | "additive" | undefined;
  /** A win on a discard is paid by all three, or the discarder pays their own share and the others nothing. */
  discardPayer?: "all" | "discarder" | undefined;
  /** A player who lets a win or a pung pass cannot take the same on that tile until their next turn. */
  passedTileLock?: boolean | undefined;
  /** A player who holds a single copy of an honour that has been discarded must discard it first. */
  followHonours?: boolean | undefined;
}

export interface FuzhouOptions {
  /** The 128 tiles are the suits, the winds and the red dragons; 144 are the full set. All but the suits are flowers. */
  tiles?: 128 | 144 | undefined;
  /** The points that every win starts from; 1, 3 and 5 are usual. */
  base?: number | undefined;
  /** The best pattern adds a bonus to each payment, or multiplies it. */
  scoring?: "additive" | "multiplier" | undefined;
  /** Bonuses for one suit. `on` pays 240, or 120 if a gold of another suit is held; `single` pays 240 for both. */
  flushes?: "off" | "on" | "single" | undefined;
  /** Whether golds count as flowers for the bonuses of one flower and of no flower. Each is a point either way. */
  goldsCountAsFlowers?: boolean | undefined;
  /** A win on a discard is paid by all three, or the discarder pays their own share and the others nothing. */
  discardPayer?: "all" | "discarder" | undefined;
  /** After a drawn hand the deal passes, or the dealer stays, or the dealer stays and it counts as a repeat. */
  drawDealer?: "passes" | "stays" | "stays-and-counts" | undefined;
}

export interface WuhanOptions {
  /** 起胡: the least that a payer's figure must come to. In Wuhan every payer has to reach it, in Jingzhou one. */
  minimum?: number | undefined;
  /** The most wilds that a big hand may hold. A small hand may hold one. */
  bigWildLimit?: 1 | 2 | 3 | 4 | undefined;
  /** 口口翻: every call is a fan, not only the first. The minimum and the four caps then start from 32, 600, 800, 1000 and 1200. */
  perCall?: boolean | undefined;
  /** Whether each big hand after the first adds 10 to the base or doubles it. */
  bigHands?: "add" | "double" | undefined;
  /** What a self-draw or dealing in multiplies a big hand by. For a small hand it is always 2. */
  bigWinFactor?: 1.5 | 2 | undefined;
  /** 封顶: the most that one player pays, unless every payer reaches it. */
  cap?: number | undefined;
  /** 金顶: what each player pays when every payer reaches the cap. */
  gold?: number | undefined;
  /** 阳光顶: what a player with no call and no set-aside tile pays in place of gold. */
  sunshine?: number | undefined;
  /** 三阳开泰: what each player pays when all three would pay sunshine. */
  threeSuns?: number | undefined;
  /** All honours (风一色) is paid as gold, whatever its figures. */
  honoursAutoGold?: boolean | undefined;
  /** The supplier of the third call is liable for all 2-5-8 and all honours, as for a full flush. */
  looseHandLiability?: boolean | undefined;
}

export interface JingzhouOptions {
  /** The suit that is left out of the set. */
  missingSuit?: "characters" | "circles" | "bamboo" | undefined;
  /** 起胡: the least that a payer's figure must come to. In Wuhan every payer has to reach it, in Jingzhou one. */
  minimum?: number | undefined;
  /** The most wilds that a big hand may hold. A small hand may hold one. */
  bigWildLimit?: 1 | 2 | 3 | 4 | undefined;
  /** Whether each big hand after the first adds 10 to the base or doubles it. */
  bigHands?: "add" | "double" | undefined;
  /** What a self-draw or dealing in multiplies a big hand by. For a small hand it is always 2. */
  bigWinFactor?: 1.5 | 2 | undefined;
  /** 封顶: the most that one player pays, unless every payer reaches it. */
  cap?: number | undefined;
  /** 金顶: what each player pays when every payer reaches the cap. */
  gold?: number | undefined;
  /** 阳光顶: what a player with no call and no set-aside tile pays in place of gold. */
  sunshine?: number | undefined;
  /** All honours (风一色) is paid as gold, whatever its figures. */
  honoursAutoGold?: boolean | undefined;
  /** The supplier of the third call is liable for all 2-5-8 and all honours, as for a full flush. */
  looseHandLiability?: boolean | undefined;
}

export interface HongKongOptions {
  /** Whether the eight flowers are in the set. */
  flowers?: boolean | undefined;
  /** 起糊: the fan that a hand needs to win. At 0 a chicken hand wins. */
  minimum?: number | undefined;
  /** Whether the fan for flowers, or for having none, count towards the minimum. They are paid either way. */
  flowersMeetMinimum?: boolean | undefined;
  /** 花糊: seven or eight flowers win by themselves. */
  flowerWins?: boolean | undefined;
  /** The fan of seven pairs. At 0 it is no winning shape. */
  sevenPairs?: 0 | 3 | 4 | 5 | undefined;
  /** 門前清: a hand with no meld earns a fan only in a set without flowers, or always, or never. */
  concealedHand?: "without-flowers" | "always" | "never" | undefined;
  /** 河底撈魚: a win on the last discard earns a fan. */
  lastDiscard?: boolean | undefined;
  /** 上限: the most fan that are paid for. Tables use 8, 10 or 13. */
  limit?: number | undefined;
  /** 例牌 are all worth the limit, or each has its own fan. */
  limitHands?: "limit" | "graded" | undefined;
  /** Past four fan, the share doubles with every second fan (半辣上), with every fan (辣辣上), or in steps of three. */
  ladder?: "half" | "full" | "steps" | undefined;
  /** The stake, which multiplies every amount. */
  unit?: number | undefined;
  /** The discarder pays for everyone (全銃), or pays half and the others a quarter each (半銃). */
  discardPayer?: "discarder" | "all" | undefined;
  /** A player whose kong is robbed pays for a whole self-draw, or as a discarder. */
  robbedKong?: "as-self-draw" | "as-discard" | undefined;
  /** 包自摸: whoever fed the fourth meld, or also the third meld of dragons, pays for a whole self-draw. */
  liability?: "none" | "twelve" | "twelve-dragons" | undefined;
  /** Whoever feeds a kong pays for a whole win on its replacement. */
  kongLiability?: boolean | undefined;
  /** Of several players who claim one tile, the first in turn wins (截糊), or all do (一炮多響). */
  multipleRon?: "head-bump" | "all" | undefined;
  /** Whether a caller may at once discard a tile that could have made the same meld. */
  swapCalling?: "forbidden" | "allowed" | undefined;
  /** 冧莊: the dealer stays after winning, after a draw too, or never. */
  dealerRepeats?: "win" | "win-or-draw" | "never" | undefined;
}

export interface McrOptions {
  /** Whether the eight flowers are in the set. */
  flowers?: boolean | undefined;
  /** 起和分: the points that a hand needs to win, flowers apart. */
  minimum?: number | undefined;
  /** A self-drawn hand that is concealed by its nature, such as seven pairs, scores 不求人 and not 自摸. */
  fullyConcealedShapes?: boolean | undefined;
  /** The points of two concealed kongs. */
  twoConcealedKongs?: 6 | 8 | undefined;
  /** The points of one melded and one concealed kong. */
  mixedKongs?: 5 | 6 | undefined;
  /** All green with a Green dragon adds a half flush. */
  allGreenHalfFlush?: boolean | undefined;
  /** All terminals adds its double pungs. */
  allTerminalsDoublePung?: boolean | undefined;
  /** Nine gates won on 2, 5 or 8 adds one pung of terminals. */
  nineGatesTerminalPung?: boolean | undefined;
  /** A wait scores even if the winning tile is also one of a knitted straight's nine kinds. */
  knittedWaits?: boolean | undefined;
  /** A kind of which the player has all four still counts as a second wait, and so spoils the fan for an only wait. */
  fifthCopyWaits?: boolean | undefined;
  /** A false win pays 10 or 20 to each opponent, or costs 40 or 80 that nobody gains. */
  falseWin?: "pay-each" | "deduct" | undefined;
  /** Players change seats between rounds. */
  seatChanges?: boolean | undefined;
}

export interface TaiwanOptions {
  /** One's own flowers earn tai (正花), or every flower does (見花), or the set has none. */
  flowers?: "seat" | "each" | "none" | undefined;
  /** 八仙過海 and 七搶一: eight flowers win by themselves, and seven rob the eighth. */
  flowerWins?: boolean | undefined;
  /** 嚦咕嚦咕: seven pairs and a triplet are a winning shape. */
  eightPairs?: boolean | undefined;
  /** If restricted, nobody may kong the discard of the seat before, or win on the replacement of a kong made on a discard. */
  directKong?: "restricted" | "free" | undefined;
  /** 過水: after passing a win, a player cannot win at all, or only not on another player's tile. */
  passedWin?: "all" | "claims" | undefined;
  /** The northern table of tai, the southern one, or that of the SML league. */
  taiTable?: "northern" | "southern" | "league" | undefined;
  /** A pung of one's own wind or the round's earns tai (正字), or one of any wind does (見字). */
  winds?: "seat-and-round" | "each" | undefined;
  /** Kongs earn tai: 1 each, or 2 if concealed. */
  kongTai?: boolean | undefined;
  /** 咪幾: the tai for declaring ready within the hand's first eight discards. At 0 it cannot be declared. */
  earlyReady?: 0 | 4 | 8 | undefined;
  /** Ready may be declared at any time, for 1 tai. */
  declaredReady?: boolean | undefined;
  /** 底: what every win pays. */
  base?: number | undefined;
  /** What each tai adds. */
  perTai?: number | undefined;
  /** The East wind and the first flowers belong to the seat that the dice pick, or always to the dealer. */
  seatWinds?: "dice" | "dealer" | undefined;
  /** Of several players who claim one tile, the first in turn wins, or all do if they are three, or all do. */
  multipleRon?: "head-bump" | "three-only" | "all" | undefined;
  /** Sixteen tiles are never drawn, or one more for each kong. */
  deadWall?: "fixed" | "grows" | undefined;
  /** The last round of a match. */
  length?: "east" | "south" | "north" | undefined;
}

/** The options of each preset. */
export interface PresetOptions {
  "tenhou": TenhouOptions;
  "tenhou-3p": Tenhou3pOptions;
  "mahjong-soul": TenhouOptions;
  "mahjong-soul-3p": Tenhou3pOptions;
  "mahjong-soul-astrology": TenhouOptions;
  "m-league": TenhouOptions;
  "wrc": TenhouOptions;
  "ema": TenhouOptions;
  "jpml-a": TenhouOptions;
  "totenko": TotenkoOptions;
  "tsukasadori": TsukasadoriOptions;
  "xiamen": XiamenOptions;
  "quanzhou": XiamenOptions;
  "fuzhou": FuzhouOptions;
  "wuhan": WuhanOptions;
  "wuhan-red-green": WuhanOptions;
  "wuhan-seven-skins": WuhanOptions;
  "wuhan-seven-skins-red": WuhanOptions;
  "jingzhou": JingzhouOptions;
  "ema-2025": TenhouOptions;
  "hong-kong": HongKongOptions;
  "mcr": McrOptions;
  "taiwan": TaiwanOptions;
  "riichi": TenhouOptions;
}

/** A preset's id, or another name for it. */
export type PresetId = keyof PresetOptions;

export type OptionId = "abortFourKongs" | "abortFourRiichi" | "abortFourWinds" | "abortNineTerminals" | "addedKong" | "agariYame" | "aliceNeedsClosed" | "allFivesRed" | "allGreenHalfFlush" | "allTerminalsDoublePung" | "ambiguousWait" | "aotenjou" | "astrology" | "base" | "bigHands" | "bigWildLimit" | "bigWinFactor" | "bust" | "bustAtZero" | "cap" | "chankan" | "chinitsu" | "chipValue" | "chips" | "chombo" | "chomboPenalty" | "chuuren" | "chuurenSuits" | "chuurenWithKong" | "closedBonus" | "closedDaisangen" | "concealedHand" | "concealedTerminalKong" | "countedDoubleYakuman" | "countedTripleYakuman" | "countedYakuman" | "daisuushii" | "deadWall" | "dealerRepeats" | "declaredReady" | "directKong" | "directKongLiability" | "discardPayer" | "doubleRiichi" | "doubleRiichiAfterCall" | "doubleRiichiAfterKong" | "doubleWindPairFu" | "dragonPrizes" | "drawDealer" | "earlyReady" | "earthlyHand" | "earthlyHandAfterDraw" | "earthlyHandBeforeDraw" | "earthlyHandOnDealerDiscard" | "earthlyHandOnFirstDraw" | "earthlyHandSevenPairs" | "earthlyHandStacks" | "earthlyHandStacksKokushi" | "eightFlowers" | "eightPairs" | "extendedKong" | "extension" | "falseWin" | "feverSevens" | "fifthCopyWaits" | "fivesAreDora" | "flowerSet" | "flowerWins" | "flowers" | "flowersMeetMinimum" | "flushes" | "followHonours" | "fuCounting" | "fullyConcealedShapes" | "gariInHand" | "gold" | "goldDiscardCommits" | "goldDiscardRound" | "goldHolder" | "goldsCountAsFlowers" | "haitei" | "heavenlyHand" | "heavenlyHandSevenPairs" | "heavenlyHandStacks" | "heavenlyHandStacksKokushi" | "heavenlyHandUsesDrawnTile" | "heavenlyHandWait" | "honitsu" | "honoursAutoGold" | "honroutou" | "houtei" | "iipeikouNeeds" | "ippatsu" | "kanDora" | "karasu" | "karasuPoints" | "knittedWaits" | "kokushi" | "kokushiRobsConcealedKong" | "kongAfterRiichi" | "kongLiability" | "kongPoints" | "kongTai" | "ladder" | "lastDiscard" | "lastTileTsumoFu" | "laterYakuman" | "leftoverDeposits" | "length" | "liability" | "liabilityCovers" | "liabilityRepeats" | "limit" | "limitHands" | "localYaku" | "localYakuman" | "looseHandLiability" | "manzuDora" | "minimum" | "minimumHan" | "missingSuit" | "mixedKongs" | "multipleRon" | "multipleRonBonus" | "nagashiMangan" | "nineGatesTerminalPung" | "northExtraction" | "northTurnsKanDora" | "notenPayment" | "openPinfu" | "openPung" | "openRiichi" | "openRonWithoutFu" | "openTanyao" | "openingWins" | "ownFourWait" | "paarenchan" | "passedTileLock" | "passedWin" | "paymentRounding" | "perCall" | "perTai" | "pinfuTsumo" | "redFives" | "renhou" | "repeatBase" | "repeatValue" | "replacementTiles" | "replacementTsumoFu" | "resultRounding" | "returnPoints" | "riichiMinimumWall" | "riichiNeedsPoints" | "rinshanKaihou" | "robbedKong" | "ronBonus" | "roundUpMangan" | "ryanpeikou" | "ryanpeikouFourAlike" | "ryuuiisouGreenPair" | "ryuuiisouWithoutGreen" | "sanankou" | "sanankouCountsKongs" | "sanbaiman" | "sankantsu" | "sanshokuDoukouHan" | "scoring" | "seatChanges" | "seatWinds" | "sevenPairs" | "sevenPairsFourAlike" | "shousangenHan" | "startingPoints" | "sunshine" | "suuankou" | "suuankouCountsKongs" | "suukantsu" | "suukantsuTiming" | "suukantsuWins" | "swapCalling" | "swimLadder" | "swimPrize" | "taiTable" | "targetPoints" | "threeGoldsOpening" | "threeGoldsRestrict" | "threeSuns" | "ties" | "tiles" | "tsumoLoss" | "twoConcealedKongs" | "twoHanFromRepeats" | "uma" | "umaFirst" | "umaFourth" | "umaThird" | "unit" | "uraDora" | "valuePairWaitFu" | "wareme" | "whiteStandsIn" | "winds" | "yakitori" | "yakumanChips" | "yakumanInMangans" | "yakumanPlusCounted" | "yakumanStacking";

export type OptionValue = boolean | number | string;
