// The targets of docs/performance.md that are no timings.
import { rowsDrawn } from "../bench/rows.ts";
import { cardSizes, redrawCounts, sitDown, writeCounts } from "../bench/counts.ts";
import { FOUNDRY_ADDRESS } from "./support/host.ts";
import { expect, lastCard, test } from "./support/index.ts";

test("the card of an overloaded token sums up what it has no room for", async ({ table }) => {
  const seats = await sitDown(table);
  await cardSizes(seats, table.core);
  await expect(lastCard(seats.player)).toContainText(/Effective\s*38/i);
  await expect(lastCard(seats.player).locator("img.sc-picture")).toHaveAttribute("src", /npc\.svg/);
});

test("a check and a reroll make at most two writes each", async ({ table }) => {
  test.skip(Boolean(FOUNDRY_ADDRESS), "It reads the practice table's socket.");
  // A success that ends no offer of a reroll leaves the actor alone.
  expect(await writeCounts(await sitDown(table))).toEqual({ checks: [1, 2, 2, 2, 2], rerolls: [2, 2] });
});

test("a change of balance redraws no other character's card", async ({ table }) => {
  const { own, others } = await redrawCounts(await sitDown(table));
  expect(own).toBeGreaterThan(0);
  expect(others).toBe(0);
});

test("an answer to a request draws its own row and no other", async ({ table }) => {
  // Once when it is asked, once when it is answered, and perhaps once more when its attempt is on record.
  const rows = await rowsDrawn(await sitDown(table), 8);
  expect(rows).toBeGreaterThanOrEqual(2 * 8);
  expect(rows).toBeLessThanOrEqual(3 * 8);
});
