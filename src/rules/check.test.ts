import { expect, test } from "vitest";
import { bonusOf, diceOf, judgeCheck, meanResultOf, prospectsOf, scoreOf, successOddsOf, targetOf } from "./check.ts";
import { contestOdds } from "./odds.ts";

const values = (...numbers) => numbers.map((value) => ({ value }));
const pool = {
  rules: "pool",
  parts: values(4, 5),
  shifts: values(-6),
  modifier: 0,
  edge: null,
  faces: 6,
  resistsSpell: false,
  difficulty: 24,
  opposed: false,
};
const d20 = { ...pool, rules: "d20", parts: values(7), shifts: [], faces: 20, difficulty: 14 };

test("a modifier moves a pool's difficulty, a d20's total and an opposed total", () => {
  expect(targetOf({ ...pool, modifier: 2 })).toBe(28);
  expect(judgeCheck({ ...pool, modifier: 2 }, 29)).toEqual({ total: 29, outcome: "success", levels: 0, margin: 1 });
  expect(judgeCheck({ ...d20, modifier: -1 }, 7)).toEqual({ total: 13, outcome: "failure", levels: 0, margin: -1 });
  expect(judgeCheck({ ...pool, modifier: 2, opposed: true }, 29, { total: 12, critical: null })).toEqual({
    total: 25,
    outcome: "criticalSuccess",
    levels: 1,
    margin: 13,
  });
});

test("without a difficulty even a natural 20 waits for the GM", () => {
  expect(judgeCheck({ ...d20, difficulty: null }, 20).outcome).toBeNull();
});

const side = (bonus, more = {}) => ({ ...d20, parts: values(bonus), opposed: true, opposedCriticals: true, ...more });
const outcomes = ([a, dieA], [b, dieB]) => [
  judgeCheck(a, dieA, scoreOf(b, dieB)).outcome,
  judgeCheck(b, dieB, scoreOf(a, dieA)).outcome,
];

test.each([
  ["the higher total wins", [side(7), 10], [side(0), 16], ["success", "failure"]],
  ["equal totals are a stand-off", [side(7), 3], [side(0), 10], [null, null]],
  ["a 20 beats a higher total", [side(0), 20], [side(9), 19], ["criticalSuccess", "failure"]],
  ["a 20 breaks a tie", [side(0), 20], [side(1), 19], ["criticalSuccess", "failure"]],
  ["a 1 loses to a lower total", [side(9), 1], [side(0), 2], ["criticalFailure", "success"]],
  ["a 20 against a 1 is critical for both", [side(0), 20], [side(30), 1], ["criticalSuccess", "criticalFailure"]],
  ["between two 20s the totals decide", [side(1), 20], [side(0), 20], ["criticalSuccess", "failure"]],
  ["between two 1s the totals decide", [side(1), 1], [side(0), 1], ["success", "criticalFailure"]],
  ["two 20s can be a stand-off", [side(0), 20], [side(0), 20], [null, null]],
  ["resisting a spell, a 20 can lose", [side(0, { resistsSpell: true }), 20], [side(9), 19], ["failure", "success"]],
  [
    "a check of version 2 goes by its total",
    [side(0, { opposedCriticals: false }), 20],
    [side(9), 19],
    ["failure", "success"],
  ],
])("in an opposed d20 roll, %s", (_title, a, b, expected) => {
  expect(outcomes(a, b)).toEqual(expected);
});

test("the hopeless side of an opposed d20 roll still wins by its own 20 or the other's 1", () => {
  const [weak, strong] = [side(0), side(40)];
  // Its 20 against 19 faces, and 18 more faces against a 1.
  expect(contestOdds(prospectsOf(weak), prospectsOf(strong)).a).toBeCloseTo((19 + 18) / 400, 12);
  expect(successOddsOf(weak, scoreOf(strong, 10))).toBeCloseTo(1 / 20, 12);
});

test("P8: a pool never has fewer than 0 dice", () => {
  expect([diceOf({ ...pool, parts: values(1, -3) }).count, bonusOf({ ...d20, parts: values(-3) })]).toEqual([0, -3]);
});

test("characters compare by their dice, their advantages and their edge", () => {
  expect(meanResultOf(pool)).toBe(9 * 3.5 - 6);
  expect(meanResultOf({ ...d20, parts: values(1), shifts: values(-4) })).toBe(10.5 - 3);
  expect(meanResultOf({ ...d20, edge: "advantage" })).toBe(13.825 + 7);
});

test("only what is certain has odds of exactly 1 or 0", () => {
  const odds = (difficulty) => successOddsOf({ ...pool, parts: values(40), shifts: [], difficulty });
  expect([odds(40), odds(241)]).toEqual([1, 0]);
  expect(odds(41)).toBeLessThan(1);
  expect(odds(240)).toBeGreaterThan(0);
});
