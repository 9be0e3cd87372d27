// Each library's own way of doing each job. `input` turns a hand into its native form, outside the timing; `answer`
// reads from its result the figure that is checked against ours.
import Majiang from "@kobalab/majiang-core";
import * as paiForge from "@pai-forge/riichi-mahjong";
import { RuleSet } from "mahjong-tile-efficiency";
import utils from "mahjong-utils";
import Riichi from "riichi";
import riichiTs from "riichi-ts";
import syanten from "syanten";
import { countsOf, isRun, nameOf, rankOf, suitOf, textOf } from "../hands.mjs";

const EAST = 27;
const majiangTile = (tile) => `${suitOf(tile)}${rankOf(tile)}`;
const majiangMeld = (meld) => `${suitOf(meld[0])}${meld.map(rankOf).join("")}-`;
const majiangHand = ({ concealed, melds }) =>
  Majiang.Shoupai.fromString([concealed.map(majiangTile).join(""), ...melds.map(majiangMeld)].join(","));
const majiangRule = Majiang.rule();
const paiForgeHand = ({ concealed, melds }) => ({
  closed: concealed,
  exposed: melds.map((hais) => ({
    type: isRun(hais) ? "Shuntsu" : "Koutsu",
    hais,
    furo: { type: isRun(hais) ? "Chi" : "Pon", from: paiForge.Tacha.Kamicha },
  })),
});
const utilsHand = ({ concealed, melds }) => ({
  tiles: utils.Tile.parseTiles(textOf(concealed)),
  furo: melds.map((meld) => utils.Furo.parse(textOf(meld))),
});
const concealedCounts = ({ concealed }) => countsOf(concealed);
const efficiency = new RuleSet("Riichi");

export const SCORE = {
  riichi: {
    input: ({ waiting, melds, win, isTsumo, seat, dora }) =>
      [
        textOf(waiting) + (isTsumo ? "" : "+") + nameOf(win),
        ...(melds.length > 0 ? [melds.map(textOf).join("")] : []),
        `d${nameOf(dora)}`,
        `1${seat + 1}`,
      ].join("+"),
    call(text) {
      const hand = new Riichi(text);
      hand.disableHairi();
      return hand.calc();
    },
    answer: ({ han }) => han,
  },
  "riichi-ts": {
    input: ({ waiting, melds, win, isTsumo, seat, dora }) => ({
      tiles: isTsumo ? [...waiting, win] : waiting,
      melds: melds.map((tiles) => ({ open: true, tiles })),
      options: { bakaze: EAST, jikaze: EAST + seat, dora: [dora] },
      discard: isTsumo ? null : win,
    }),
    call({ tiles, melds, options, discard }) {
      const noLuck = [false, false, false, false, false, false];
      const hand = new riichiTs.Riichi([...tiles], melds, options, discard, ...noLuck, 0, true, true, false);
      hand.disableHairi();
      return hand.calc();
    },
    answer: ({ han }) => han,
  },
  "@kobalab/majiang-core": {
    input: ({ waiting, melds, win, isTsumo, seat, indicator }) => [
      majiangHand({ concealed: isTsumo ? [...waiting, win] : waiting, melds }),
      isTsumo ? null : `${majiangTile(win)}-`,
      Majiang.Util.hule_param({ rule: majiangRule, menfeng: seat, baopai: [majiangTile(indicator)] }),
    ],
    call: ([hand, discard, situation]) => Majiang.Util.hule(hand, discard, situation),
    answer: ({ fanshu }) => fanshu,
  },
  "@pai-forge/riichi-mahjong": {
    input: ({ waiting, melds, win, isTsumo, seat, indicator }) => [
      paiForgeHand({ concealed: [...waiting, win], melds }),
      { agariHai: win, isTsumo, jikaze: EAST + seat, bakaze: EAST, doraMarkers: [indicator] },
    ],
    call: ([hand, situation]) => paiForge.calculateScoreForTehai(hand, situation),
    answer: ({ han }) => han,
  },
  "mahjong-utils": {
    input: ({ waiting, melds, win, isTsumo, seat, dora }) => ({
      ...utilsHand({ concealed: [...waiting, win], melds }),
      agari: utils.Tile.byText(nameOf(win)),
      tsumo: isTsumo,
      dora: [...waiting, win, ...melds.flat()].filter((tile) => tile === dora).length,
      selfWind: ["East", "South", "West", "North"][seat],
      roundWind: "East",
    }),
    call: (input) => utils.buildHora(input),
    answer: ({ han }) => han,
  },
};

const itself = (number) => number;

/** Thirteen tiles, since one library takes no more. One that knows no melds is given the concealed tiles alone. */
export const SHANTEN = {
  syanten: { input: concealedCounts, call: (counts) => syanten(counts), answer: itself },
  "@kobalab/majiang-core": { input: majiangHand, call: (hand) => Majiang.Util.xiangting(hand), answer: itself },
  "@pai-forge/riichi-mahjong": {
    input: paiForgeHand,
    call: (hand) => paiForge.calculateShanten(hand),
    answer: ({ value }) => value,
  },
  "mahjong-tile-efficiency": {
    input: concealedCounts,
    call: (counts) => efficiency.calShanten(counts),
    answer: itself,
  },
  "mahjong-utils": {
    input: utilsHand,
    call: ({ tiles, furo }) => utils.shanten(tiles, { furo }),
    answer: ({ shantenInfo }) => shantenInfo.shantenNum,
  },
};

/** Every discard of fourteen tiles, with its improving tiles. Some libraries list only the best discards. */
export const ANALYZE = {
  syanten: {
    input: concealedCounts,
    call: (counts) => [syanten.hairi(counts), syanten.hairi(counts, true)],
    answer: (forms) => Math.min(...forms.map(({ now }) => now)),
  },
  "@kobalab/majiang-core": {
    input: majiangHand,
    call: (hand) =>
      hand.get_dapai(false).map((tile) => {
        const rest = hand.clone().dapai(tile);
        return { shanten: Majiang.Util.xiangting(rest), improving: Majiang.Util.tingpai(rest) };
      }),
    answer: (discards) => Math.min(...discards.map(({ shanten }) => shanten)),
  },
  "mahjong-tile-efficiency": {
    input: concealedCounts,
    call: (counts) => efficiency.calUkeire(counts),
    answer: ({ shanten }) => shanten,
  },
  "mahjong-utils": SHANTEN["mahjong-utils"],
};
