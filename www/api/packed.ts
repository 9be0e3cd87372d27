// Builds results from the numbers that src/wasm/packed.rs leaves in memory, in the order that it puts them.
import { buffers } from "./memory.js";
import type {
  Analysis,
  DiscardChoice,
  Forms,
  Group,
  Improving,
  Line,
  Names,
  NoWin,
  Outcome,
  Payment,
  PlacedTile,
  WaitScore,
  Win,
} from "./types.js";

const ABSENT = -1;
const NO_FORM = -2;

let numbers: Float64Array;
let names: Names;
let at = 0;

/** Whole numbers are made integers, which the engine stores in an object without allocating. */
function next(): number {
  const number = numbers[at++] as number;
  const whole = number | 0;
  return whole === number ? whole : number;
}

const nextIndex = (): number => (numbers[at++] as number) | 0;
const named = <Name>(list: Name[], index: number): Name => list[index] as Name;

// Each list has a loop of its own: one shared loop would call a different reader each time, which halves the speed.
function lines(): Line[] {
  const list = new Array<Line>(nextIndex());
  for (let index = 0; index < list.length; index++)
    list[index] = { id: named(names.lines, nextIndex()), value: next(), unit: named(names.units, nextIndex()) };
  return list;
}

function payments(): Payment[] {
  const list = new Array<Payment>(nextIndex());
  for (let index = 0; index < list.length; index++)
    list[index] = { from: named(names.seats, nextIndex()), amount: next(), lines: lines() };
  return list;
}

function placedTiles(): PlacedTile[] {
  const list = new Array<PlacedTile>(nextIndex());
  for (let index = 0; index < list.length; index++) {
    const bits = nextIndex();
    list[index] = { face: named(names.tiles, bits >> 8), role: named(names.tiles, bits & 255) };
  }
  return list;
}

function groups(): Group[] {
  const list = new Array<Group>(nextIndex());
  for (let index = 0; index < list.length; index++) {
    const bits = nextIndex();
    list[index] = {
      kind: named(names.groups, bits >> 2),
      open: (bits & 2) > 0,
      winning: (bits & 1) > 0,
      tiles: placedTiles(),
    };
  }
  return list;
}

function changes(): Win["changes"] {
  return next() === 4
    ? { east: next(), south: next(), west: next(), north: next() }
    : { east: next(), south: next(), west: next() };
}

function win(): Win {
  const result: Win = {
    win: true,
    points: next(),
    changes: changes(),
    lines: lines(),
    payments: payments(),
    groups: groups(),
  };
  let value: number;
  if ((value = next()) !== ABSENT) result.winningTile = named(names.tiles, value);
  if ((value = next()) !== ABSENT) result.han = value;
  if ((value = next()) !== ABSENT) result.fu = value;
  if ((value = next()) !== ABSENT) result.yakuman = value;
  if ((value = next()) !== ABSENT) result.limit = named(names.limits, value);
  if ((value = next()) !== ABSENT) result.chips = value;
  if (next()) result.chipChanges = changes();
  return result;
}

function outcome(): Outcome {
  const reason = next();
  if (reason === ABSENT) return win();
  const result: NoWin = { win: false, reason: named(names.reasons, reason), message: named(names.messages, reason) };
  if (next()) result.nearest = { lines: lines(), payments: payments(), groups: groups() };
  return result;
}

function improving(): Improving[] {
  const list = new Array<Improving>(nextIndex());
  for (let index = 0; index < list.length; index++) {
    const bits = nextIndex();
    list[index] = { tile: named(names.tiles, bits >> 8), left: bits & 255 };
  }
  return list;
}

function waits(): WaitScore[] {
  return Array.from({ length: next() }, () => ({
    tile: named(names.tiles, nextIndex()),
    left: next(),
    ron: outcome(),
    tsumo: outcome(),
  }));
}

function discards(): DiscardChoice[] {
  const list = new Array<DiscardChoice>(nextIndex());
  for (let index = 0; index < list.length; index++)
    list[index] = { tile: named(names.tiles, nextIndex()), shanten: next(), improving: improving(), total: next() };
  return list;
}

function forms(): Forms {
  const result: Forms = { standard: next() };
  let value: number;
  if ((value = next()) !== NO_FORM) result.sevenPairs = value;
  if ((value = next()) !== NO_FORM) result.thirteenOrphans = value;
  if ((value = next()) !== NO_FORM) result.loose = value;
  return result;
}

function rewind(): void {
  ({ packed: numbers, names } = buffers());
  at = 0;
}

export function unpackOutcome(): Outcome {
  rewind();
  return outcome();
}

export function unpackAnalysis(): Analysis {
  rewind();
  const result: Analysis = { shanten: next(), forms: forms() };
  if (next()) result.improving = improving();
  if (next()) result.waits = waits();
  if (next()) result.discards = discards();
  return result;
}
