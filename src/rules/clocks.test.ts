import { expect, test } from "vitest";
import { judgeCheck, naturalOf, type CheckInputs } from "./check.ts";
import { raceOdds } from "./clock-odds.ts";
import { segmentsFor } from "./clocks.ts";

const PLAIN = { shifts: [], modifier: 0, edge: null, resistsSpell: false, opposed: false };
const pool = (dice: number, difficulty: number): CheckInputs => ({
  ...PLAIN,
  rules: "pool",
  parts: [{ value: dice }],
  faces: 6,
  difficulty,
});
const d20 = (bonus: number, difficulty: number): CheckInputs => ({
  ...PLAIN,
  rules: "d20",
  parts: [{ value: bonus }],
  faces: 20,
  difficulty,
});

test.each([
  ["success", 0, false, 1, 0],
  ["success", 2, true, 3, 0],
  ["criticalSuccess", 3, false, 5, 0],
  ["failure", 0, false, 0, 1],
  ["criticalFailure", 0, false, 0, 2],
  ["criticalFailure", 0, true, 1, 0],
  [null, 0, true, 0, 0],
] as const)("%s with %i levels (cost: %s) ticks %i, and the danger %i", (outcome, levels, hasCost, clock, danger) => {
  expect(segmentsFor({ outcome, levels }, hasCost)).toEqual({ clock, danger });
});

/** Plays every sequence of throws to its end. */
function enumerated(check: CheckInputs, dice: number, clock: number, danger: number): number {
  const faces = Array.from({ length: check.faces }, (_, face) => face + 1);
  const throws = dice === 1 ? faces.map((a) => [a]) : faces.flatMap((a) => faces.map((b) => [a, b]));
  const verdicts = throws.map((thrown) => judgeCheck(check, naturalOf(check, thrown)));
  const play = (toGo: number, toLose: number): number => {
    if (toGo <= 0 || toLose <= 0) return Number(toGo <= 0);
    let won = 0;
    for (const { outcome, levels } of verdicts) {
      if (outcome === "criticalSuccess") won += play(toGo - 2 - levels, toLose);
      else if (outcome === "success") won += play(toGo - 1 - levels, toLose);
      else won += play(toGo, toLose - (outcome === "failure" ? 1 : 2));
    }
    return won / verdicts.length;
  };
  return play(clock, danger);
}

test.each([
  ["a d20", d20(2, 12), 1, 3, 3],
  ["a d20 with advantage", { ...d20(0, 15), edge: "advantage" }, 2, 1, 2],
  ["a hard pool", pool(2, 8), 2, 2, 3],
  ["a pool with levels", { ...pool(1, 10), faces: 30 }, 1, 4, 2],
] as const)("the odds of a race on %s equal plain enumeration", (_name, check, dice, clock, danger) => {
  const odds = raceOdds(check, { clock, danger });
  expect(odds).toBeCloseTo(enumerated(check, dice, clock, danger), 12);
  expect(odds * (1 - odds)).toBeGreaterThan(0.01);
});

test("a race that is decided has odds of exactly 0 or 1, and no other has", () => {
  expect(raceOdds(pool(2, 13), { clock: 2, danger: 24 })).toBe(0);
  expect(raceOdds(pool(9, 9), { clock: 24, danger: 2 })).toBe(1);
  expect(raceOdds(pool(9, 9), { clock: 2, danger: 0 })).toBe(0);
  expect(raceOdds(pool(2, 13), { clock: 0, danger: 2 })).toBe(1);
  expect(raceOdds(pool(9, 10), { clock: 2, danger: 24 })).toBeLessThan(1);
});
