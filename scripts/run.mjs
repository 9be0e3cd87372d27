// Every npm script starts here, so that each works in a fresh clone: a task is loaded only once its packages exist.
import { ensurePackages } from "./lib/packages.mjs";
import { Failure } from "./lib/shell.mjs";

const [task, ...args] = process.argv.slice(2);

try {
  ensurePackages();
  const { default: runTask } = await import(`./${task}.mjs`);
  await runTask(args);
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`\n${error.message}`);
  process.exit(1);
}
