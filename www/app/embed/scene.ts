// A figure as data. Elements, pictures and alt text are all drawn from it, so that each says what the others do.
import { canonical, inspect, MahjongError, type KindInfo, type Ruleset, type Seat } from "../../api/index.js";
import { refuse } from "../../api/settings.js";
import { FIGURE } from "../../locales/page/figure.js";
import { say, type Language } from "../../locales/page/phrases.js";
import { fieldName, flagName } from "../../locales/position.js";
import { BACK } from "../../tiles/art.js";
import { readField, tableOf } from "../../tiles/hand-data.js";
import { layOut, type HandData, type Table } from "../../tiles/layout.js";
import { looseTiles, plainHand, unlitTile } from "../../tiles/plain-hand.js";
import { attempt, ifPossible } from "../model/attempt.js";
import { described } from "../model/described.js";
import { DEFAULT_PRESET, rulesOf, seatOf, type Input } from "../model/input.js";
import { WINDS } from "../model/sides.js";
import { checkReadable, handText } from "../model/written.js";
import { BETWEEN } from "../results/left-out.js";
import { factsOf, houseRules, rulesWords } from "./facts.js";
import { checkFigure, presetOf, refuseFigure, type Figure } from "./figure.js";
import { withExample } from "./pattern.js";
import { workingOf, type Working } from "./working.js";

export interface Labelled {
  label: string;
  tiles: HandData;
}

/** What lies in front of one seat. */
export interface SeatScene {
  /** Its name, score and declarations. */
  heading: string;
  /** Its melds and the tiles that it has set aside. */
  shown: HandData;
  river: HandData;
}

export interface Scene {
  hand: HandData & { faceUp: string };
  facts: string[];
  /** The tiles that belong to nobody, such as indicators. */
  places: Labelled[];
  seats: SeatScene[];
  /** The preset and its house rules. A comparison's rows say their own. */
  rules: string[];
  caption: string | undefined;
  working: Working | undefined;
}

const RIVER_WIDTH = 6;

/** A river in its rows. */
export function riverRows({ tiles, marks, turned = -1 }: HandData): HandData[] {
  return Array.from({ length: Math.ceil(tiles.length / RIVER_WIDTH) }, (_, line) => {
    const start = line * RIVER_WIDTH;
    return { tiles: tiles.slice(start, start + RIVER_WIDTH), marks, turned: turned - start };
  });
}

export const hasTiles = (hand: HandData): boolean => layOut(hand).length > 0;

/** The input of `score` that a figure stands for, with the defaults that it leaves unsaid. */
export const inputOf = ({ position, presets }: Figure): Input => ({
  ...position,
  by: position.by ?? "ron",
  rules: presets[0] ?? DEFAULT_PRESET,
});

/** The same with the drawn tile among the others. */
export function heldInput(figure: Figure, hand = figure.position.hand): Input {
  const input = { ...inputOf(figure), hand };
  if (!figure.drawn) return input;
  const { tiles, melds } = readField(hand, "hand");
  return { ...input, hand: handText([...tiles, ...readField(figure.drawn, "drawn").tiles], melds) };
}

/** A score is drawn with its winning tile apart, which in a full hand is the last. */
function withWinApart(figure: Figure): Figure {
  const { show, position, gaps } = figure;
  if (show !== "score" || gaps || position.win || ifPossible(() => inspect(inputOf(figure)))?.wanted !== 0)
    return figure;
  const { tiles, melds } = readField(position.hand, "hand");
  return {
    ...figure,
    position: { ...position, hand: canonical(handText(tiles.slice(0, -1), melds)), win: tiles.at(-1) },
  };
}

const NO_HAND = ["not-in-hand", "too-many", "wrong-tile-count"];

/** Tiles in a sentence need be no hand: a flower, or a whole river, is as good. They have to be of the set, though. */
function kindsForTiles(input: Partial<Input> & Pick<Input, "rules">, hand: HandData): KindInfo[] {
  const seen = attempt(() => inspect(input));
  if (!(seen instanceof MahjongError)) return seen.kinds;
  if (!NO_HAND.includes(seen.code) || !["hand", "win"].includes(seen.field)) throw seen;
  const { kinds } = inspect({ ...input, hand: undefined, win: undefined });
  const stranger = layOut(hand)
    .flat()
    .find(({ tile }) => tile !== BACK && !kinds.some((kind) => kind.tile === tile));
  if (stranger)
    refuse("tile-not-in-set", "hand", { tile: stranger.tile }, `${stranger.tile} is not in this game's set`);
  return kinds;
}

/** Without rules the tiles can be any, but names and numbers have to be ones that some game knows. */
function checkWithoutRules(input: Input): void {
  checkReadable(input);
  inspect({ rules: input.rules, repeats: input.repeats, sticks: input.sticks });
}

function placesOf({ show, position }: Figure, lang: Language, rules?: Ruleset): Labelled[] {
  return (["indicators", "uraIndicators", "alice", "pool", "winAs"] as const).flatMap((field) => {
    const tiles = looseTiles(position[field], field, readField);
    // Each game has its own word for an indicator, and a comparison belongs to none of them.
    const label =
      show === "compare" && field === "indicators" ? say(FIGURE.turnedUp, lang) : fieldName(field, lang, rules);
    return tiles.length > 0 ? [{ label, tiles: { tiles } }] : [];
  });
}

function turnedIn({ show, riichiAt }: Figure, seat: Seat, declared: boolean, count: number): number | undefined {
  // A problem is most often set just after the riichi.
  const place = riichiAt?.[seat] ?? (show === "problem" && declared ? count : 0);
  if (place > count)
    refuseFigure("out-of-range", "riichiAt", "noSuchDiscard", { seat, place: String(place), count: String(count) });
  return place > 0 ? place - 1 : undefined;
}

function seatsOf(figure: Figure, table: Table, lang: Language, rules?: Ruleset): SeatScene[] {
  const { position, scores } = figure;
  return WINDS.flatMap((seat) => {
    const isOwn = seat === seatOf(position);
    const other = position.others?.[seat];
    if (isOwn && other) refuse("own-seat", `others.${seat}`, { seat }, `${seat} is the position's own seat`);
    const {
      melds = "",
      setAside,
      discards,
      flags = [],
    } = isOwn ? { ...other, discards: position.discards } : { ...other };
    const field = (name: string): string => (isOwn ? name : `others.${seat}.${name}`);
    const tiles = looseTiles(discards, field("discards"), readField);
    const declarations = (isOwn ? (position.flags ?? []) : flags).filter((flag) =>
      rules?.flagRules.some(({ id, declaredBy }) => id === flag && declaredBy),
    );
    const river = { tiles, marks: table.marks, turned: turnedIn(figure, seat, declarations.length > 0, tiles.length) };
    const shown = {
      ...table,
      seat,
      ...readField(melds, field("melds")),
      setAside: looseTiles(setAside, field("setAside"), readField),
    };
    const said = [
      scores?.[seat]?.toLocaleString(lang).replace("-", "−") ?? [],
      flags.map((flag) => flagName(flag, lang, rules)),
    ].flat();
    const name = isOwn ? say(FIGURE.own, lang, { seat: fieldName(seat, lang) }) : fieldName(seat, lang);
    return said.length > 0 || hasTiles(shown) || hasTiles(river)
      ? [{ heading: [name, ...said].join(BETWEEN), shown, river }]
      : [];
  });
}

function withHouseRules(working: Working | undefined, lang: Language): Working | undefined {
  if (working?.show !== "compare") return working;
  const entries = working.entries.map((entry) => ({
    ...entry,
    note: houseRules(entry.rulesContext.rules, lang).join(BETWEEN),
  }));
  return { ...working, entries };
}

/** Throws `MahjongError` for whatever cannot be drawn, before anything is. */
export function sceneOf(given: Figure, lang: Language): Scene {
  checkFigure(given);
  const figure = withWinApart(withExample(given, lang));
  const { show, presets, position, caption } = figure;
  const plain = plainHand({ ...figure, ...position }, readField);
  const tile = unlitTile(plain);
  if (tile) refuseFigure("not-in-hand", "highlight", "notHeld", { tile });

  // Only tiles that are not scored can lie face down.
  const held = heldInput(figure, show === "tiles" ? plain.faceUp : position.hand);
  const input = { ...held, rules: presetOf(figure) };
  const underRules = show === "tiles" ? presets.length > 0 : show !== "compare";
  const rules = underRules ? described(input) : undefined;
  const places = placesOf(figure, lang, rules);
  const working = withHouseRules(workingOf(figure, input), lang);
  let table: Table = { seat: position.seat };
  if (working && "board" in working) table = working.board.table;
  else if (rules)
    table = tableOf(rules, show === "tiles" ? kindsForTiles({ ...input, by: position.by }, plain) : [], position.seat);
  const seats = seatsOf(figure, table, lang, rules);
  if (show === "tiles" && !rules) checkWithoutRules(input);

  const hand = { ...table, ...plain };
  const ruleWords = rules || (position.options && show === "tiles") ? rulesWords(rulesOf(input), lang) : [];
  return { hand, facts: factsOf(figure, lang, rules), places, seats, rules: ruleWords, caption, working };
}

/** What tiles in a sentence have to say beside them. A seat that only turns a called tile is drawn by that. */
export function asidesOf({ hand, facts, places, seats, caption }: Scene, { position }: Figure): (string | Labelled)[] {
  const seatIsDrawn = position.seat && facts.length === 1 && hand.melds?.some(({ from }) => from);
  const ofSeats = seats.flatMap<string | Labelled>(({ heading, shown, river }) => {
    const rows = [shown, river].filter(hasTiles);
    return rows.length > 0 ? rows.map((tiles) => ({ label: heading, tiles })) : [heading];
  });
  return [...(seatIsDrawn ? [] : facts), ...places, ...ofSeats, ...(caption ? [caption] : [])];
}
