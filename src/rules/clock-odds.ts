import { diceOf, judgeCheck, type CheckInputs } from "./check.ts";
import { segmentsFor, type Segments } from "./clocks.ts";
import { distributionOf, sum } from "./dice.ts";

type Step = Segments & { probability: number };

/** A pool has hundreds of totals, but only a few ways to move the clocks. */
function stepsOf(check: CheckInputs): Step[] {
  const naturals = distributionOf(diceOf(check));
  const segmentsAt = (natural: number): Segments => segmentsFor(judgeCheck(check, natural));
  const steps: Step[] = [];
  // Higher dice never do worse, so the totals that fill the same segments are one run, whose end is found by halving.
  for (let first = naturals.findIndex(Boolean); first < naturals.length;) {
    const { clock, danger } = segmentsAt(first);
    let [last, beyond] = [first, naturals.length];
    while (beyond - last > 1) {
      const middle = Math.floor((last + beyond) / 2);
      const segments = segmentsAt(middle);
      if (segments.clock === clock && segments.danger === danger) last = middle;
      else beyond = middle;
    }
    steps.push({ clock, danger, probability: sum(naturals.slice(first, beyond)) });
    first = beyond;
  }
  return steps.filter(({ clock, danger }) => clock || danger);
}

/**
 * The exact odds that this check, made again and again without rerolls, fills a clock before its danger clock.
 * `left` has the empty segments of each. A clock that is full has won, whatever its danger clock shows.
 */
export function raceOdds(check: CheckInputs, left: Segments): number {
  if (left.clock <= 0) return 1;
  const steps = stepsOf(check);
  const successes = steps.filter(({ clock }) => clock);
  const failures = steps.filter(({ danger }) => danger);
  // By the empty segments of the clock, then of the danger clock. Each state rests on those nearer to the end.
  const odds: number[][] = [];
  const won = Array<number>(left.danger + 1).fill(1);
  for (let clock = 1; clock <= left.clock; clock++) {
    const row = Array<number>(left.danger + 1).fill(0);
    for (const { clock: segments, probability } of successes) {
      const after = odds[clock - segments] ?? won;
      for (let danger = 1; danger < row.length; danger++)
        row[danger] = (row[danger] ?? 0) + probability * (after[danger] ?? 0);
    }
    for (let danger = 1; danger < row.length; danger++) {
      const afterFailing = failures.map(
        ({ danger: segments, probability }) => probability * (row[Math.max(0, danger - segments)] ?? 0),
      );
      row[danger] = (row[danger] ?? 0) + sum(afterFailing);
    }
    odds[clock] = row;
  }
  const result = odds[left.clock]?.[left.danger] ?? 0;
  // Only a check that cannot fail is a certainty, which a sum of rounded terms does not tell.
  return result && !failures.length ? 1 : Math.min(result, 1 - Number.EPSILON);
}
