// Whatever tile `score` wins on, `analyze` lists among the waits, with the same result.
import assert from "node:assert/strict";
import { test } from "node:test";
import { analyze, inspect, MahjongError, parse, randomHand, rulesets, score } from "mahjong-rules";

function unlessRefused(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof MahjongError) return undefined;
    throw error;
  }
}

/** A bot's hand before its win, as it was and with tiles changed for wilds and strays, under no flag and under each flag of the moment. */
function* positions(rules, seed) {
  const { seat, hand, indicators, setAside, others } = randomHand({ rules, seed });
  const { tiles, melds } = parse(hand);
  const wild = inspect({ rules, indicators }).kinds.find((kind) => kind.wild)?.tile;
  for (const changed of wild ? [[], [wild], [wild, wild], [wild, wild, "1p", "9p", "1s"]] : [[]]) {
    const held = [...tiles.map((tile, index) => changed[index] ?? tile), ...melds.map(({ text }) => text)].join(" ");
    for (const flags of [[], ["after-kong"], ["last-tile"]])
      yield { rules, seat, hand: held, indicators, setAside, others, flags };
  }
}

for (const { id: rules, family } of rulesets().filter(({ id }) =>
  ["tenhou", "tsukasadori", "xiamen", "fuzhou", "wuhan", "jingzhou"].includes(id),
)) {
  test(`under ${rules}`, () => {
    const wins = { ready: 0, unready: 0 };
    for (let seed = 0; seed < 25; seed++) {
      for (const position of positions(rules, seed)) {
        const { shanten, waits = [] } = unlessRefused(() => analyze(position)) ?? {};
        if (shanten === undefined) continue;
        for (const { tile } of inspect(position).kinds.filter((kind) => kind.left > 0 && !kind.tile.startsWith("0"))) {
          for (const by of ["ron", "tsumo"]) {
            const result = unlessRefused(() => score({ ...position, win: tile, by }));
            if (!result?.win) continue;
            assert.deepEqual(
              waits.find((wait) => wait.tile === tile)?.[by],
              result,
              JSON.stringify({ ...position, tile, by }),
            );
            wins[shanten === 0 ? "ready" : "unready"]++;
          }
        }
      }
    }
    assert.ok(wins.ready > 0);
    assert.equal(wins.unready > 0, family === "fujian" || family === "hubei");
  });
}
