import type { Page } from "@playwright/test";
import { openGmScreen, openRequestWindow, showTab } from "./support/gm.ts";
import { closeWindow, expect, opensWindow, reload, stageDice, test, typeInChat } from "./support/index.ts";
import { button, card, confirm, macro, openRoll, rerollButton, rule, stagePool, setSetting } from "./support/play.ts";
import { actorNamed, showSheet } from "./support/sheets.ts";

test.use({ world: "demo" });

const panel = (page: Page) => page.getByRole("region", { name: "Clocks" });
const dials = (page: Page) => panel(page).getByRole("listitem");

test("a chase is played on two clocks, follows a reroll, and is the same after a reload", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await macro(
    gm,
    `await Actor.create({ name: "Hero", type: "character", ownership: { default: 3 }, system: { attributes: { strength: { value: 2 } }, chance: { value: 1 } } });`,
  );
  const screen = await openGmScreen(gm);
  await expect(panel(gm)).toHaveCount(0);
  await expect(button(screen, "Clocks")).toHaveCount(0);
  await setSetting(gm, "clocks", true);
  await showTab(screen, "clocks");
  for (const name of ["Escape", "Alarm"]) {
    const prompt = await opensWindow(gm, () => button(screen, "New clock").click());
    await prompt.getByLabel("Name").fill(name);
    await button(prompt, "Create clock").click();
    await expect(prompt).toHaveCount(0);
  }
  await expect(dials(player)).toHaveText([/Escape\s+0 of 6/, /Alarm\s+0 of 6/]);
  await expect(panel(player).getByRole("button")).toHaveCount(0);

  const sheet = await showSheet(player, actorNamed("Hero"));
  const flee = async (total: number) => {
    const dialog = await openRoll(sheet, "strength", "pool");
    await dialog.locator("[name=clock]").selectOption("Escape");
    await dialog.locator("[name=danger]").selectOption("Alarm");
    await dialog.locator("[name=difficulty]").fill("14");
    await stagePool(player, 4, total);
    await dialog.locator("[name=difficulty]").press("Enter");
    await expect(dialog).toHaveCount(0);
  };
  await flee(24);
  await expect(card(player)).toContainText("Escape: +2");
  await flee(10);
  await expect(card(player)).toContainText("Alarm: +1");
  await expect(dials(player)).toHaveText([/2 of 6/, /1 of 6/]);
  await stagePool(player, 4, 15);
  await rerollButton(card(player)).click();
  await expect(dials(player)).toHaveText([/3 of 6/, /0 of 6/]);
  await reload(player);
  await expect(dials(player)).toHaveText([/3 of 6/, /0 of 6/]);
  await expect(card(player)).toContainText("Escape: +1");
  await expect(card(player)).not.toContainText("Alarm");

  // One segment from either end, the race is one check: 9 of a d20's faces reach 14 with +2.
  const row = (name: string) => screen.locator("li[data-clock]", { hasText: name });
  await button(row("Escape"), /^Tick/).click({ clickCount: 2 });
  await button(row("Alarm"), /^Tick/).click({ clickCount: 5 });
  await screen.locator("[name=raceMember]").selectOption("Hero");
  await screen.locator("[name=raceTrait]").selectOption("attribute:strength");
  await screen.locator("[name=raceRules]").selectOption("d20");
  await screen.locator("[name=raceDifficulty]").fill("14");
  await screen.locator("[name=raceDifficulty]").blur();
  await expect(screen.locator(".sc-race output")).toContainText("45.0%");

  await button(row("Alarm"), "Hide from players").click();
  await expect(dials(player)).toHaveCount(1);
  await typeInChat(gm, "[[/check strength 14 clock=Escape danger=Alarm]]");
  await closeWindow(gm.locator("#sc-gm-screen"));
  const asking = await openRequestWindow(gm);
  await asking.locator("[name=clock]").selectOption("Escape");
  await asking.locator("[name=danger]").selectOption("Alarm");
  await asking.locator("[type=submit]").click();
  await expect(card(gm)).toContainText("Danger: Alarm");
  await expect(card(player)).toContainText("Clock: Escape");
  expect(await player.content()).not.toContain("Alarm");
});

test("the GM ticks a clock in the panel and as a cost, and the panel leaves with the last open clock", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await macro(gm, `await api.clocks.create({ name: "<b>Tide</b>", size: 2 });`);
  await button(panel(gm), /^Tick/).click({ clickCount: 3 });
  await expect(dials(gm)).toHaveText([/<b>Tide<\/b>\s+2 of 2\s+· Full/]);
  await button(panel(gm), /^Untick/).click();
  await expect(dials(gm)).toHaveText([/1 of 2/]);

  await stageDice(gm, 20, [2]);
  await macro(gm, `await api.check(${actorNamed("Zetsan")}, { rules: "d20", attribute: "strength", difficulty: 19 });`);
  const prompt = await opensWindow(gm, () => rule(card(gm), "Success, but…"));
  await prompt.getByLabel("The cost ticks a clock").selectOption({ index: 1 });
  await button(prompt, "It takes far longer").click();
  await expect(card(gm)).toContainText("<b>Tide</b>: +1");
  const screen = await openGmScreen(gm, "clocks");
  await button(screen, "Close clock").click();
  await expect(panel(gm)).toHaveCount(0);
  await button(screen, "Delete clock").click();
  await confirm(gm);
  await expect(screen.locator("li[data-clock]")).toHaveCount(0);
});
