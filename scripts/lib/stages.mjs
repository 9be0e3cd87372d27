import { say } from "./shell.mjs";

/** Runs the stages in order, until one fails, and then prints how long each took. */
export async function runStages(stages) {
  const times = [];
  try {
    for (const [name, stage] of Object.entries(stages)) {
      say(name);
      const start = performance.now();
      try {
        await stage();
      } finally {
        times.push([name, (performance.now() - start) / 1000]);
      }
    }
  } finally {
    times.push(["in all", times.reduce((sum, [, seconds]) => sum + seconds, 0)]);
    console.log(`\n${times.map(([name, seconds]) => `${seconds.toFixed(1).padStart(7)} s  ${name}`).join("\n")}`);
  }
}
