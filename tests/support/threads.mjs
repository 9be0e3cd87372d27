/** Runs `work`, and counts the worker threads that it starts. Ends only once they all have. */
export async function watchingThreads(work) {
  const exits = [];
  const onWorker = (worker) => exits.push(new Promise((exited) => worker.once("exit", exited)));
  process.on("worker", onWorker);
  const outcome = await work();
  process.off("worker", onWorker);
  await Promise.all(exits);
  return { outcome, started: exits.length };
}
