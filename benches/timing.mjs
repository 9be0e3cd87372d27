const ROUNDS = 7;
const ROUND_MS = 150;
const LONG_ROUND_MS = 2000;

/** Milliseconds that `work` takes. */
export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Keeps each result, so that the compiler cannot leave out the work of making it. */
export const sink = { last: undefined };

function round({ inputs, call }) {
  const start = performance.now();
  let calls = 0;
  do {
    for (const input of inputs) sink.last = call(input);
    calls += inputs.length;
  } while (performance.now() - start < ROUND_MS);
  return (1000 * (performance.now() - start)) / calls;
}

/**
 * Microseconds a call for each entry, in its best round. Entries take turns, so that a busy spell hits them alike.
 * One whose inputs take seconds gets a single round.
 */
export function race(entries) {
  const best = entries.map(round);
  for (let count = 1; count < ROUNDS; count++) {
    entries.forEach((entry, index) => {
      if (best[index] * entry.inputs.length < 1000 * LONG_ROUND_MS) best[index] = Math.min(best[index], round(entry));
    });
  }
  return best;
}

export const figure = (number) => Number(number.toPrecision(3)).toLocaleString("en");

export function printTable(title, head, rows) {
  console.log(
    [`\n${title}\n`, ...[head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`)].join("\n"),
  );
}
