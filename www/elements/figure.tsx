// A hand on its table, with its score, its waits or a comparison under it.
import type { ComponentChildren, VNode } from "preact";
import { canonical, inspect, ruleset, rulesets, score, type PresetId, type Ruleset } from "../api/index.js";
import { entryFor } from "../app/compare/entries.js";
import { ComparisonTable } from "../app/compare/table.js";
import { ifPossible } from "../app/model/attempt.js";
import { boardOf } from "../app/model/board.js";
import { rulesOf, seatOf, type Input } from "../app/model/input.js";
import { read, slotsOf, type Slot } from "../app/model/slots.js";
import { analysisOf } from "../app/model/verdict.js";
import { checkReadable, draftOf, handText } from "../app/model/written.js";
import { Analyse } from "../app/results/analyse.js";
import { usePhrases } from "../app/ui/language.js";
import { useNames } from "../app/ui/names.js";
import { Hand } from "../app/ui/tile.js";
import { CONTROLS } from "../locales/page/controls.js";
import { EMBEDDED } from "../locales/page/embed.js";
import { tileSize } from "../tiles/art.js";
import { handData } from "../tiles/hand-data.js";
import { layOut, type HandData } from "../tiles/layout.js";
import type { Request } from "./request.js";
import { Score } from "./score.js";

/** The gap between groups, in tile widths, and a little to spare for rounding. */
const GAP = 0.32;

/** Tiles alone need no rules, and a comparison has no one set of wilds to mark. */
export function tilesOf({ show, presets, input }: Request): HandData {
  const underRules = show === "tiles" ? presets.length > 0 : show !== "compare";
  return handData(underRules ? input : { ...input, rules: undefined });
}

function lengthInTiles(hand: HandData): number {
  const widths = layOut(hand).flatMap((group) => [
    GAP,
    ...group.map(({ sideways }) => tileSize(sideways)[0] / tileSize()[0]),
  ]);
  return widths.reduce((sum, width) => sum + width, GAP);
}

/** Indicators, discards and the other seats' tiles. */
function Beside({ request: { show, input }, rules }: { request: Request; rules: Ruleset }): VNode | null {
  const t = usePhrases(EMBEDDED);
  const names = useNames(rules);
  // Each game has its own word for an indicator, and a comparison belongs to none of them.
  const label = (field: string): string =>
    show === "compare" && field === "indicators" ? t("turnedUp") : names.field(field);
  const inHandRow = ({ seat, field }: Slot): boolean => !seat && ["hand", "win", "setAside"].includes(field);
  const places = slotsOf(input).map((slot) => ({ slot, ...read(input, slot) }));
  const shown = places.filter(({ slot, tiles, melds }) => !inHandRow(slot) && tiles.length + melds.length > 0);
  if (shown.length === 0) return null;
  return (
    <div class="beside">
      {shown.map(({ slot: { seat, field }, tiles, melds }) => (
        <span key={`${seat} ${field}`}>
          <span class="label">
            {seat && `${names.field(seat)} · `}
            {label(field)}
          </span>
          <Hand tiles={tiles} melds={melds} seat={seat} seats={rules.seats} sidewaysCalls={rules.sidewaysCalls} />
        </span>
      ))}
    </div>
  );
}

/** What the figure's numbers rest on, which the tiles do not show. */
function Terms({ request: { show, input }, rules }: { request: Request; rules: Ruleset }): VNode | null {
  const t = usePhrases(CONTROLS);
  const names = useNames(rules);
  if (show === "tiles") return null;
  const count = Object.keys(input.options ?? {}).length;
  const ruleTerms = show === "compare" ? [] : [names.preset(input.rules), count > 0 && t("houseRules", { count })];
  const terms = [
    ...ruleTerms,
    names.field(seatOf(input)),
    show !== "waits" && names.field(input.by),
    ...(input.flags ?? []).map(names.flag),
  ];
  return <span>{terms.filter(Boolean).join(" · ")}</span>;
}

interface FigureProps {
  request: Request;
  hand: HandData;
  rules: Ruleset;
  link: string | undefined;
  children: ComponentChildren;
}

function Figure({ request, hand, rules, link, children }: FigureProps): VNode {
  const t = usePhrases(EMBEDDED);
  return (
    <figure class="stack">
      <div class="felt laid" style={{ "--span": lengthInTiles(hand) }}>
        <Hand {...hand} />
        <Beside request={request} rules={rules} />
      </div>
      {children}
      <figcaption class="under">
        {request.caption && <span class="caption">{request.caption}</span>}
        <Terms request={request} rules={rules} />
        {link && <a href={link}>{t("open")}</a>}
      </figcaption>
    </figure>
  );
}

/** Each ruleset leaves out what it does not read. A flag or option that none of them has is a mistake, though. */
function comparisonOf(input: Input, presets: PresetId[]): VNode {
  const all = rulesets();
  const flags = input.flags?.filter((flag) => !all.some((known) => known.flags.includes(flag)));
  const options = Object.entries(input.options ?? {}).filter(
    ([name]) => !all.some((known) => known.options.some(({ id }) => id === name)),
  );
  const compared = presets.length > 0 ? presets : all.map(({ id }) => id);
  for (const rules of compared) inspect({ rules, flags, options: Object.fromEntries(options) });
  checkReadable({ ...input, options: undefined });
  // A writer names seats and not sides, so each table reads the names by itself.
  return (
    <div class="card">
      <ComparisonTable
        entries={compared.map((rules) =>
          entryFor(draftOf({ ...input, rules, options: undefined }), rules, input.options),
        )}
      />
    </div>
  );
}

/** A score is drawn with its winning tile apart, which in a full hand is the last. */
function withWinApart(input: Input): Input {
  if (input.win || ifPossible(() => inspect(input))?.wanted !== 0) return input;
  const { tiles, melds } = read(input, { field: "hand" });
  return { ...input, hand: canonical(handText(tiles.slice(0, -1), melds)), win: tiles.at(-1) };
}

function workingFor({ show, input, presets }: Request): VNode | undefined {
  if (show === "score") return <Score input={input} result={score(input)} />;
  if (show === "waits") return <Analyse board={boardOf(input)} analysis={analysisOf(input)} />;
  return show === "compare" ? comparisonOf(input, presets) : undefined;
}

/** Throws `MahjongError` for a wrong hand, before anything is drawn. */
export function figureFor(given: Request, link: string | undefined): VNode {
  const { show, input } = given;
  const request = show === "score" ? { ...given, input: withWinApart(input) } : given;
  const hand = tilesOf(request);
  const rules = ruleset(show === "score" || show === "waits" ? rulesOf(input) : { rules: input.rules });
  return (
    <Figure request={request} hand={hand} rules={rules} link={link}>
      {workingFor(request)}
    </Figure>
  );
}
