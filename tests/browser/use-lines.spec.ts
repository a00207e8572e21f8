import { expect, opensWindow, stageDice, test } from "./support/index.ts";
import {
  boxOf,
  button,
  card,
  expectResult,
  macro,
  part,
  rerollButton,
  rollIn,
  setSetting,
  stagePool,
} from "./support/play.ts";
import { armBoth, armFireball, EIGHT_TARGETS } from "./support/uses.ts";

test.use({ world: "demo" });

const CAST = `await api.use(actor("Mira").items.getName("Fireball"), { rules: "pool", targets: ${EIGHT_TARGETS} });`;

test("a spell on eight takes one line each, with details on demand and a player's reroll in sight", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  await armBoth(gm);
  await armFireball(gm);
  await macro(gm, CAST);
  await stagePool(player, 6, 12);
  await rollIn(part(card(player), "Chatuger")).click();
  await expect(card(player).getByRole("img", { name: "7 harm" })).toHaveCount(6);
  await expectResult(part(card(player), "Goblin 1"), 20, "Resisted");
  await expect(card(player).getByRole("img", { name: "Goblin 6 is defeated" })).toBeVisible();
  await expect(rerollButton(card(player))).toBeVisible();
  for (const page of [gm, player]) expect((await boxOf(card(page))).height).toBeLessThanOrEqual(500);

  const goblin = part(card(gm), "Goblin 2");
  await goblin.locator("summary").first().press("Enter");
  await button(goblin.locator("[data-kind=harm]"), "Take back").click();
  await expect(part(card(player), "Goblin 2").getByRole("img", { name: "7 harm" })).toHaveCount(0);
  await expect(goblin.getByText("Taken back by the GM").last()).toBeVisible();

  await stagePool(player, 6, 18);
  await rerollButton(card(player)).click();
  await expectResult(part(card(gm), "Chatuger"), 18, "Resisted");
});

test("where consequences wait for a click, one applies them to all", async ({ table }) => {
  const gm = await table.join("gm");
  await armBoth(gm);
  await setSetting(gm, "applyAtOnce", false);
  await armFireball(gm);
  await macro(gm, CAST);
  await expect(card(gm).getByRole("img", { name: /^Waits for its owner/ })).toHaveCount(5);
  await button(card(gm), "Apply to all").click();
  const health = `return [1, 2, 6].map((n) => actor("Goblin " + n).system.health.value);`;
  await expect.poll(() => macro(gm, health)).toEqual([10, 3, 0]);
  await expect(button(card(gm), "Apply to all")).toHaveCount(0);
});

test("an advantage and a condition on a card each lead to their page in the rules", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(
    gm,
    `await api.loadExampleRules();
    await actor("Chatuger").toggleStatusEffect("shaken");
    await api.check(actor("Chatuger"), { rules: "pool", skill: "climbing", difficulty: 30, conditions: ["reactive"] });`,
  );
  const rules = await opensWindow(gm, () => button(card(gm), "Reactive").click());
  await expect(rules.getByRole("heading", { name: /^Advantages/ }).first()).toBeInViewport();
  await button(card(gm), "Shaken").click();
  await expect(rules.getByRole("heading", { name: /^Conditions/ }).first()).toBeInViewport();
});

test("a world that plays only the d20 reads of no success levels in how harm was worked out", async ({ table }) => {
  const gm = await table.join("gm");
  await armBoth(gm);
  await setSetting(gm, "ruleSets", "d20");
  // The attack, the die of its harm, and the defence.
  await stageDice(gm, 20, [15]);
  await stageDice(gm, 6, [4]);
  await stageDice(gm, 20, [3]);
  await macro(gm, `await api.use(actor("Mira").items.getName("Blade"), { targets: [actor("Sentry")] });`);
  await expect(card(gm).locator(".sc-dealt")).toContainText("Target’s Armour");
  await expect(card(gm)).not.toContainText(/level|point/i);
});
