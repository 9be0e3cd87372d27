// `mahjong-rules`: the package's public interface.
export { renderSvg } from "../tiles/render-svg.js";
export { MahjongError } from "./error.js";
export { analyze, arithmetic, canonical, inspect, legalActions, parse, price, ruleset, rulesets, score, settle, shanten } from "./hands.js";
export type * from "./inputs.js";
export { Match, type SavedMatch } from "./match.js";
export { simulateAsync, simulateTablesAsync, type Progress, type RunOptions } from "./pool/index.js";
export { randomHand, simulate, simulateTables, suggest } from "./simulation.js";
export { Table, type SavedTable, type View } from "./table.js";
export type {
  Abort, Action, ActionType, Analysis, Bars, By, Deal, DiscardChoice, Ending, ErrorCode, EventType, Family, Fever, Field, Flag, FlagInfo, Forms, Group,
  GroupKind, Improving, Inspection, KindInfo, Limit, Line, LineId, MatchState, Meld, MeldKind, Moment, Nearest, NoWin, Offer,
  OptionGroup, OptionId, OptionInfo, OptionValue, OtherPlayer, Outcome, ParsedHand, Payment, PlacedTile, PresetId, PresetOptions,
  PriceField, PriceFieldId, Reason, RecordedHand, Rules, Ruleset, Seat, Stage, Standing, TableEvent, TableResult, TableWin, Unit, Wait,
  WaitScore, Win, Estimate, LineShare, SeatStatistics, SimulatedChoice, Simulation, TableStatistics, ValueShare,
} from "./types.js";
