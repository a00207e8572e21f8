import fc from "fast-check";
import { expect, test } from "vitest";
import { pointsAfter, awardFor, canPayReroll, grantable, NO_POINTS } from "./chance.ts";
import { isFailure } from "./outcome.ts";

/** Plays one check: a first result, then a paid reroll for each further one. */
function play(start, cap, outcomes) {
  let [balance, points] = [start, NO_POINTS];
  const balances = outcomes.map((outcome, paid) => {
    const next = pointsAfter(points, { due: awardFor(outcome), paid, newDice: true }, balance, cap);
    balance += next.credited - next.paid - (points.credited - points.paid);
    points = next;
    return balance;
  });
  return { balances, mayReroll: isFailure(outcomes.at(-1)) && canPayReroll(balance, points) };
}

test.each([
  [0, 0, ["failure"], [1], false],
  [0, 0, ["criticalFailure"], [2], false],
  [1, 0, ["failure", "success"], [2, 0], false],
  [1, 0, ["failure", "failure"], [2, 1], false],
  [1, 0, ["criticalFailure", "success"], [3, 0], false],
  [1, 0, ["failure", "criticalFailure"], [2, 2], false],
  [2, 0, ["failure", "failure"], [3, 2], true],
  [3, 0, ["success"], [3], false],
  [3, 3, ["criticalFailure", "success"], [3, 2], false],
  [1, 1, ["failure", "failure"], [1, 1], false],
])("from %i with cap %i, %j gives %j; may reroll: %s", (start, cap, outcomes, balances, mayReroll) => {
  expect(play(start, cap, outcomes)).toEqual({ balances, mayReroll });
});

test.each([
  ["an award is taken back", [2, 2, 0], [0, 0], 5, 0, 0],
  ["what was spent cannot be", [2, 2, 0], [0, 0], 1, 0, 1],
  ["and is not earned a second time", [0, 1, 0], [2, 0], 0, 0, 2],
  ["a refund passes the cap, the award does not", [0, 0, 1], [1, 0], 3, 3, 0],
  ["an award lost to the cap stays lost", [1, 0, 0], [1, 0], 0, 3, 0],
  ["a smaller award is kept above the cap", [2, 2, 0], [1, 0], 5, 3, 1],
])("C10: %s", (_name, [due, credited, paid], [nowDue, nowPaid], balance, cap, expected) => {
  const points = pointsAfter({ due, credited, paid }, { due: nowDue, paid: nowPaid, newDice: false }, balance, cap);
  expect(points).toEqual({ due: nowDue, paid: nowPaid, credited: expected });
});

test("no correction takes a balance below 0", () => {
  const old = fc.record({ due: fc.nat(2), credited: fc.nat(2), paid: fc.nat(3) });
  fc.assert(
    fc.property(
      old,
      fc.nat(2),
      fc.nat(3),
      fc.boolean(),
      fc.nat(5),
      fc.nat(4),
      (before, due, refund, newDice, balance, cap) => {
        const after = pointsAfter(before, { due, paid: Math.max(0, before.paid - refund), newDice }, balance, cap);
        expect(balance + after.credited - after.paid - before.credited + before.paid).toBeGreaterThanOrEqual(0);
      },
    ),
  );
});

test("a grant stops at the cap and at 0", () => {
  expect([grantable(5, 1, 0), grantable(5, 1, 3), grantable(1, 4, 3), grantable(-5, 2, 0)]).toEqual([5, 2, 0, -2]);
});
