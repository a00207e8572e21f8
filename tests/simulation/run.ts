// `npm run simulate -- [--operations N] [--per-world N] [--seed N] [--stall SECONDS]`
import { parseArgs } from "node:util";
import { bundleSystem, SHORT_ACCOUNTS } from "./bundle.ts";
import { simulate, STORM } from "./simulation.ts";

const { values } = parseArgs({
  options: {
    operations: { type: "string", default: "100000" },
    "per-world": { type: "string", default: "500" },
    seed: { type: "string", default: "1" },
    stall: { type: "string", default: String(STORM.longestStall / 1000) },
  },
});
const numbers = [values.operations, values["per-world"], values.seed, values.stall].map(Number);
if (!numbers.every((value) => Number.isInteger(value) && value > 0)) {
  throw new Error("Every option takes a whole number above 0.");
}
const [operations, perWorld, firstSeed, stall] = numbers;
const weather = { ...STORM, longestStall: stall * 1000 };

const [shipped, quick] = [await bundleSystem(), await bundleSystem({ edits: SHORT_ACCOUNTS })];
const totals: Record<string, number> = {};
for (let done = 0, seed = firstSeed; done < operations; done += perWorld, seed++) {
  const { problems, counts } = await simulate(
    seed % 50 ? quick : shipped,
    seed,
    Math.min(perWorld, operations - done),
    weather,
  );
  console.log(
    problems.join("\n") ||
      `Seed ${seed}: ${counts.operations} operations, ${counts.receipts} receipts, and all adds up.`,
  );
  if (problems.length) process.exitCode = 1;
  for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
}
console.table(totals);
