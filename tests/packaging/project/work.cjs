// What every kind of project does with the package.
module.exports = async function work({ score, simulate, simulateAsync }) {
  const ready = { rules: "tenhou", hand: "23m456p789s11122z" };
  const run = { ...ready, draws: 6, trials: 400, seed: 7 };
  const onWorkers = await simulateAsync(run, { workers: 2 });
  return {
    points: score({ ...ready, win: "1m", by: "tsumo" }).points,
    trials: onWorkers.trials,
    sameAsSync: JSON.stringify(onWorkers) === JSON.stringify(simulate(run)),
  };
};
