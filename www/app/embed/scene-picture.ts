// A scene as a picture, in the colours of the light theme.
import type { Language } from "../../locales/page/phrases.js";
import { column, flow, handBlock, padded, row, type Block } from "../../tiles/blocks.js";
import type { Table } from "../../tiles/layout.js";
import type { HanOutlines } from "../../tiles/lettering/outlines.js";
import { textSetter, type SetText } from "../../tiles/lettering/text.js";
import { shape } from "../../tiles/shape.js";
import { BETWEEN } from "../results/left-out.js";
import { riverRows, type Scene, type SeatScene } from "./scene.js";
import { summaryOf, type Summary, type SummaryRow } from "./summary.js";

/** The width of a tile of the hand, which all other lengths suit. The text is large, as a phone halves it. */
export const TILE = 40;
const SMALL_TILE = 28;
const RIVER_ROOM = 7 * SMALL_TILE;
const MARGIN = 10;
const PADDING = 16;
const NARROWEST = { tiles: 240, table: 560 };

const INK = "#20261f";
const RULE = "#dfdacb";
const ON_FELT = { size: 19, colour: "#f5f3e7" };
const LABEL_ON_FELT = { size: 17, colour: "#d5e6de" };
const TITLE = { size: 30, colour: "#17604a", bold: true };
const BODY = { size: 20, colour: INK };
const STRONG = { size: 20, colour: INK, bold: true };
const NOTE = { size: 17, colour: "#50574e" };

const panel = (content: Block, fill: string): Block => padded(content, PADDING, { rx: 16, fill });

function seatBlock({ heading, shown, river }: SeatScene, text: SetText, width: number): Block {
  const rows = riverRows(river).map((tiles) => handBlock(tiles, SMALL_TILE));
  const parts = [text(heading, LABEL_ON_FELT, width / 2), handBlock(shown, SMALL_TILE), column(rows, 1)];
  return padded(column(parts, 5, 0, rows.length > 0 ? RIVER_ROOM : 0), 7, { rx: 10, fill: "#164b3c" });
}

/** Four seats that do not fit in a row stand two and two. */
function seatsBlock(seats: SeatScene[], text: SetText, width: number): Block {
  const blocks = seats.map((seat) => seatBlock(seat, text, width));
  const rows = row(blocks, 8).width > width && blocks.length === 4 ? [blocks.slice(0, 2), blocks.slice(2)] : [blocks];
  return column(
    rows.map((some) => flow(some, width, 8, 0.5)),
    8,
    0.5,
  );
}

function feltBlock({ hand, facts, places, seats }: Scene, text: SetText, width: number): Block {
  const labelled = places.map(({ label, tiles }) => row([text(label, LABEL_ON_FELT), handBlock(tiles, SMALL_TILE)], 8));
  const parts = [
    text(facts.join(BETWEEN), ON_FELT, width, 0.5),
    seatsBlock(seats, text, width),
    flow(labelled, width, 16, 0.5),
    handBlock(hand, TILE),
  ];
  return panel(column(parts, 12, 0.5, width), "#1c5c49");
}

function rowBlock(
  { tile, label, notes = [], counted = [], value = "" }: SummaryRow,
  { marks }: Table,
  text: SetText,
  width: number,
): Block {
  const lead = handBlock({ tiles: tile ? [tile] : [], marks }, TILE);
  const figure = text(value, STRONG, width / 3, 1);
  const room = [lead, figure].reduce((left, block) => left - (block.height > 0 ? block.width + PADDING : 0), width);
  const counts = counted.map((kind) =>
    column([handBlock({ tiles: [kind.tile], marks }, SMALL_TILE), text(String(kind.left), NOTE)], 0, 0.5),
  );
  const body = [text(label, BODY, room), ...notes.map((note = "") => text(note, NOTE, room)), flow(counts, room, 2)];
  return row([lead, column(body, 1, 0, room), figure], PADDING, 0);
}

function summaryBlock({ title = "", details, rows }: Summary, table: Table, text: SetText, width: number): Block {
  const heading = text(title, TITLE, width);
  const beside = width - heading.width - PADDING;
  const lines = (room: number): Block =>
    column(
      details.map((detail) => text(detail, BODY, room)),
      0,
    );
  const head = beside > width / 2 ? row([heading, lines(beside)], PADDING) : column([heading, lines(width)], 0);
  const line = { width, height: 1, shapes: [shape("rect", { width, height: 1, fill: RULE })] };
  const parts = [head, ...rows.map((each) => rowBlock(each, table, text, width))].filter(({ height }) => height > 0);
  return panel(column(parts.flatMap((part) => [line, part]).slice(1), 7, 0, width), "#fffefa");
}

export function sceneBlock(scene: Scene, lang: Language, han: HanOutlines): Block {
  const { hand, working, seats, caption = "", rules } = scene;
  const text = textSetter(lang, han);
  const least = working || seats.length > 1 ? NARROWEST.table : NARROWEST.tiles;
  const felt = feltBlock(scene, text, Math.max(least, handBlock(hand, TILE).width));
  const width = felt.width - 2 * PADDING;
  const under = column([text(caption, BODY, width), text(rules.join(BETWEEN), NOTE, width)], 2);
  const parts = [
    felt,
    ...(working ? [summaryBlock(summaryOf(working, lang), hand, text, width)] : []),
    column([under], 0, 0.5, under.width + 2 * PADDING),
  ];
  return padded(column(parts, MARGIN), MARGIN, { rx: 24, fill: "#f4f1e8" });
}
