// The input of each function, put together from the groups of fields that the Rust side declares.
import type * as Types from "./types.js";
import type { PresetId, Rules, Seat } from "./types.js";

type Unfinished<Fields> = { [Name in keyof Fields]?: Fields[Name] | undefined };
type Claim = Types.PartyFields & Types.WinningFields;

/** The options of a preset. */
export type Options<P extends PresetId = PresetId> = Types.PresetOptions[P];

/** What one player can see. */
export interface Position<P extends PresetId = PresetId> extends Rules<P>, Types.CounterFields, Types.PositionFields {}

export interface ScoreInput<P extends PresetId = PresetId> extends Position<P>, Claim {}

/** A position that is still being built. */
export interface InspectInput<P extends PresetId = PresetId>
  extends Rules<P>, Types.CounterFields, Unfinished<Types.PositionFields & Claim> {}

export interface PriceInput<P extends PresetId = PresetId>
  extends Rules<P>, Types.CounterFields, Types.PartyFields, Types.CountFields {}

export interface SettleInput<P extends PresetId = PresetId> extends InspectInput<P>, Types.SettlementFields {}

export interface LegalActionsInput<P extends PresetId = PresetId> extends Position<P>, Types.Moment, Types.Outlook {}

export interface AdviseInput<P extends PresetId = PresetId> extends LegalActionsInput<P>, Types.AdviceFields {}

export interface TableInput<P extends PresetId = PresetId> extends Rules<P>, Types.CounterFields, Types.TableFields {}

export interface MatchInput<P extends PresetId = PresetId> extends Rules<P>, Types.CounterFields, Types.MatchFields {}

export interface SimulateInput<P extends PresetId = PresetId> extends Position<P>, Types.SimulationFields {}

export interface SimulateTablesInput<P extends PresetId = PresetId> extends Rules<P>, Types.TablesFields {}

/** A win on a score sheet: its tiles, its count, a table's win, or, beside `changes`, just its seat. */
export type RecordedWin = { seat: Seat } & Unfinished<Rules & Types.CounterFields> &
  ((Types.PositionFields & Claim) | (Types.PartyFields & Types.CountFields) | Unfinished<Types.TableWin>);

/** What happened in one hand. A table's `result` is one too. */
export interface HandRecord
  extends Types.SettlementFields, Types.RecordFields, Unfinished<Types.PositionFields & Claim> {
  /** Play went on after this hand, so neither the scores nor the round end the match here. */
  playedOn?: boolean | undefined;
}

/** The entry of a match that is ended before its rules say so. */
export interface EarlyEnd {
  end: true;
}

/** Anything that goes on a score sheet. */
export type LedgerEntry = HandRecord | Types.Adjustment | EarlyEnd;
