import type { Page } from "@playwright/test";
import { openHouseRules, saveHouseRules } from "./support/gm.ts";
import { addToCombat, dragToBoard, expect, lastCard, sidebar, stageDice, test } from "./support/index.ts";
import { actorNamed } from "./support/sheets.ts";

test.use({ world: "demo" });

async function rollInTracker(page: Page, sides: number, faces: number[]) {
  const initiative = (await sidebar(page, "combat")).locator(".token-initiative");
  await stageDice(page, sides, faces);
  await initiative.getByRole("button").click();
  return initiative;
}

test("is a d20 plus dexterity at first, and a natural 1 is only a total", { tag: "@v13" }, async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await addToCombat(await dragToBoard(gm, "Zetsan"));
  await expect(await rollInTracker(player, 20, [1])).toHaveText("5");
  await expect(lastCard(gm).locator(".sc-total")).toHaveText("5");
  await expect(lastCard(gm).locator(".sc-verdict")).toHaveCount(0);
});

test("can be a pool on a skill, which earns nothing and leaves a reroll on offer", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const window = await openHouseRules(gm);
  await window.getByLabel("Rules for initiative").selectOption({ label: "Dice pool" });
  await window.getByLabel("Initiative is rolled with").selectOption({ label: "Climbing" });
  await saveHouseRules(window);
  await addToCombat(await dragToBoard(gm, "Chatuger"));

  const chatuger = actorNamed("Chatuger");
  await gm.evaluate(`${chatuger}.grantChance(1)`);
  await stageDice(player, 6, Array(8).fill(3));
  await player.evaluate(`game.system.api.check(${chatuger}, { rules: "pool", skill: "climbing", difficulty: 30 })`);
  await expect(await rollInTracker(player, 6, Array(8).fill(1))).toHaveText("8");
  await expect(lastCard(player).locator(".sc-total")).toHaveText("8");
  expect(await player.evaluate(`${chatuger}.system.chance.value`)).toBe(2);

  await stageDice(player, 6, Array(8).fill(4));
  await player.locator("#chat [data-sc-action=reroll]").click();
  await expect(player.locator("#chat .sc-verdict").first()).toHaveText("Success");
});
