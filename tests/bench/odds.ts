// The odds of the largest pool. Each sample loads the rules anew, so that nothing is cached or compiled.
import type { JSHandle, Page } from "@playwright/test";
import { build } from "vite";
import { pool } from "../../src/rules/sets/pool.ts";
import type { Seats } from "./counts.ts";
import { figure, type Row } from "./report.ts";
import { median } from "./sampling.ts";

const SAMPLES = 25;
const FRAME_MS = 16;
const CHECK = { rules: "pool", parts: [{ value: 150 }], shifts: [], modifier: 0, faces: 6, opposed: false };
/** The pool meets it about every other time. */
const EVEN_DIFFICULTY = 535;

async function coldRow(
  page: Page,
  measure: string,
  entry: string,
  time: (rules: JSHandle) => Promise<number>,
): Promise<Row> {
  const lib = { entry, formats: ["es" as const] };
  const [{ output }] = await build({ configFile: false, logLevel: "silent", build: { lib, write: false } });
  const times = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const source = JSON.stringify(`${output[0].code}\n// ${sample}`);
    const load = `import(URL.createObjectURL(new Blob([${source}], { type: "text/javascript" })))`;
    times.push(await time(await page.evaluateHandle(load)));
  }
  const ms = median(times);
  return { measure, result: `${figure(ms, 1)} ms`, target: `< ${FRAME_MS} ms`, holds: ms < FRAME_MS };
}

/** What the roll dialog computes for its rungs. */
const timeLadder = (rules: JSHandle): Promise<number> =>
  rules.evaluate(
    ({ successOddsOf }, { check, ladder }) => {
      const start = performance.now();
      const odds = ladder.map((difficulty) => successOddsOf({ ...check, difficulty }));
      if (!odds.every((chance) => chance > 0.99)) throw new Error(`The odds are wrong: ${odds}`);
      return performance.now() - start;
    },
    { check: CHECK, ladder: Object.values(pool.ladder) },
  );

const timeRace = (rules: JSHandle): Promise<number> =>
  rules.evaluate(
    ({ raceOdds }, check) => {
      const start = performance.now();
      const odds = raceOdds(check, { clock: 24, danger: 24 });
      if (!(odds > 0.05 && odds < 0.95)) throw new Error(`The race is not open: ${odds}`);
      return performance.now() - start;
    },
    { ...CHECK, difficulty: EVEN_DIFFICULTY },
  );

export const odds = async ({ player }: Seats): Promise<Row[]> => [
  await coldRow(player, "Odds for the ladder, 150 dice, uncached", "src/rules/check.ts", timeLadder),
  await coldRow(player, "Odds for clocks of 24 and 24, 150 dice, uncached", "src/rules/clock-odds.ts", timeRace),
];
