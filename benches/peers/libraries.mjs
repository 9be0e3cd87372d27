// Each library's own way of doing each job. `input` turns a hand into its native form, outside the timing; `answer`
// reads from its result the figure that is checked against ours.
import Majiang from "@kobalab/majiang-core";
import * as paiForge from "@pai-forge/riichi-mahjong";
import { RuleSet } from "mahjong-tile-efficiency";
import utils from "mahjong-utils";
import Riichi from "riichi";
import riichiTs from "riichi-ts";
import syanten from "syanten";
import { countsOf, nameOf, rankOf, suitOf, textOf } from "../hands.mjs";

const [EAST, SOUTH] = [27, 28];
const majiangTile = (tile) => `${suitOf(tile)}${rankOf(tile)}`;
const majiangHand = (tiles) => Majiang.Shoupai.fromString(tiles.map(majiangTile).join(""));
const majiangRule = Majiang.rule();
const efficiency = new RuleSet("Riichi");

export const SCORE = {
  riichi: {
    input: ({ waiting, win, dora }) => `${textOf(waiting)}${nameOf(win)}+d${nameOf(dora)}+12`,
    call(text) {
      const hand = new Riichi(text);
      hand.disableHairi();
      return hand.calc();
    },
    answer: ({ han }) => han,
  },
  "riichi-ts": {
    input: ({ waiting, win, dora }) => ({
      tiles: [...waiting, win],
      options: { bakaze: EAST, jikaze: SOUTH, dora: [dora] },
    }),
    call({ tiles, options }) {
      const hand = new riichiTs.Riichi(
        [...tiles],
        [],
        options,
        null,
        false,
        false,
        false,
        false,
        false,
        false,
        0,
        true,
        true,
        false,
      );
      hand.disableHairi();
      return hand.calc();
    },
    answer: ({ han }) => han,
  },
  "@kobalab/majiang-core": {
    input: ({ waiting, win, indicator }) => [
      majiangHand([...waiting, win]),
      Majiang.Util.hule_param({ rule: majiangRule, baopai: [majiangTile(indicator)] }),
    ],
    call: ([hand, situation]) => Majiang.Util.hule(hand, null, situation),
    answer: ({ fanshu }) => fanshu,
  },
  "@pai-forge/riichi-mahjong": {
    input: ({ waiting, win, indicator }) => [
      { closed: [...waiting, win], exposed: [] },
      { agariHai: win, isTsumo: true, jikaze: SOUTH, bakaze: EAST, doraMarkers: [indicator] },
    ],
    call: ([hand, situation]) => paiForge.calculateScoreForTehai(hand, situation),
    answer: ({ han }) => han,
  },
  "mahjong-utils": {
    input({ waiting, win, dora }) {
      const tiles = [...waiting, win];
      return {
        tiles: utils.Tile.parseTiles(textOf(tiles)),
        agari: utils.Tile.byText(nameOf(win)),
        tsumo: true,
        dora: tiles.filter((tile) => tile === dora).length,
        selfWind: "South",
        roundWind: "East",
      };
    },
    call: (input) => utils.buildHora(input),
    answer: ({ han }) => han,
  },
};

const itself = (number) => number;

/** Thirteen tiles, since one library takes no more. */
export const SHANTEN = {
  syanten: { input: countsOf, call: (counts) => syanten(counts), answer: itself },
  "@kobalab/majiang-core": { input: majiangHand, call: (hand) => Majiang.Util.xiangting(hand), answer: itself },
  "@pai-forge/riichi-mahjong": {
    input: (closed) => ({ closed, exposed: [] }),
    call: (hand) => paiForge.calculateShanten(hand),
    answer: ({ value }) => value,
  },
  "mahjong-tile-efficiency": { input: countsOf, call: (counts) => efficiency.calShanten(counts), answer: itself },
  "mahjong-utils": {
    input: (tiles) => utils.Tile.parseTiles(textOf(tiles)),
    call: (tiles) => utils.shanten(tiles),
    answer: ({ shantenInfo }) => shantenInfo.shantenNum,
  },
};

/** Every discard of fourteen tiles, with its improving tiles. Some libraries list only the best discards. */
export const ANALYZE = {
  syanten: {
    input: countsOf,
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
    input: countsOf,
    call: (counts) => efficiency.calUkeire(counts),
    answer: ({ shanten }) => shanten,
  },
  "mahjong-utils": SHANTEN["mahjong-utils"],
};
