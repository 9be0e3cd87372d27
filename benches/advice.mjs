// How long `advise` takes, and how true its danger is.
import { advise, rulesets, shanten } from "../dist/index.js";
import { decisions, median, percent, released, sum } from "./play.mjs";
import { figure, printTable, timed } from "./timing.mjs";

const [HANDS, DRAWS, WALLS] = [11, 12, 2000];

/** From each of the bots' hands, the first full hand that is one from ready. */
function* oneFromReady(rules) {
  for (let seed = 0; ; seed++) {
    for (const { view } of decisions(rules, seed)) {
      if (!view.drawn || view.position.flags?.includes("first-turn") || shanten(view) !== 1) continue;
      const [concealed, ...melds] = view.position.hand.split(" ");
      yield { ...view.position, hand: [concealed + view.drawn, ...melds].join(" "), draws: DRAWS };
      break;
    }
  }
}

export async function adviceRace() {
  const old = await released();
  const known = new Set(old.rulesets().map(({ id }) => id));
  const rows = ["tenhou", "totenko", "tsukasadori", "xiamen", "fuzhou", "wuhan", "hong-kong", "mcr", "taiwan"].map(
    (rules) => {
      const hands = oneFromReady(rules);
      const inputs = Array.from({ length: HANDS }, () => hands.next().value);
      const exact = inputs.filter((input) => advise(input).exact).length;
      const ours = inputs.map((input) => timed(() => advise(input)));
      const theirs = known.has(rules)
        ? inputs.map((input) => timed(() => old.simulate({ ...input, trials: WALLS })))
        : [];
      const ratios = theirs.map((time, index) => time / ours[index]);
      const beside = theirs.length > 0 ? [figure(median(theirs)), figure(median(ratios))] : ["", ""];
      return [rules, figure(median(ours)), figure(Math.max(...ours)), `${exact} of ${HANDS}`, ...beside];
    },
  );
  printTable(
    `advise: one from ready, ${DRAWS} draws`,
    ["Preset", "Median ms", "Slowest ms", "Exact", `The last release's simulate, ${WALLS} walls`, "Median ratio"],
    rows,
  );
}

const BANDS = [0, 0.005, 0.02, 0.05, 0.1, Infinity];

/** Every tile that the bots throw in `hands` hands: its danger, and whether it dealt in. */
function throws(rules, hands) {
  return Array.from({ length: hands }, (_, seed) => {
    const thrown = [];
    let result;
    for (const { table, view, action } of decisions(rules, 1_000_000 + seed)) {
      result = () => table.result;
      if (action.type !== "discard" && !action.type.endsWith("riichi")) continue;
      const { danger } = advise({ ...view, draws: 0 }).choices.find(
        (each) => each.action.tiles === action.tiles && each.action.type === action.type,
      );
      thrown.push({ danger, dealtIn: false });
    }
    const onDiscard = ({ input }) => input.by === "ron" && !input.flags?.some((flag) => flag.startsWith("robbed"));
    if (thrown.length > 0) thrown.at(-1).dealtIn = result().wins.some(onDiscard);
    return thrown;
  }).flat();
}

export function dangerCalibration() {
  const hands = 1000;
  const presets = new Set([
    "tenhou",
    "tsukasadori",
    ...rulesets()
      .filter(isFirstOfFamily)
      .map(({ id }) => id),
  ]);
  const rows = [...presets].map((rules) => {
    const all = throws(rules, hands);
    const cell = (from, index) => {
      const band = all.filter(({ danger }) => danger >= from && danger < BANDS[index + 1]);
      const [said, found] = [({ danger }) => danger, ({ dealtIn }) => Number(dealtIn)].map((of) => sum(band.map(of)));
      return band.length < 100 ? "" : `${percent(said / band.length)} / ${percent(found / band.length)}`;
    };
    return [rules, figure(all.length), ...BANDS.slice(0, -1).map(cell)];
  });
  const heads = BANDS.slice(0, -1).map((from) => `From ${100 * from}%`);
  printTable(`Danger said / deal-ins found, in ${hands} hands among bots`, ["Preset", "Tiles", ...heads], rows);
}

const isFirstOfFamily = ({ family }, index, all) => all.findIndex((other) => other.family === family) === index;
