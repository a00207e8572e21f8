// Ways of Foundry that a system easily trips over. tests/support/foundry-members.md has their sources.
import { openGmScreen } from "./support/gm.ts";
import { chatCards, expect, lastCard, openActor, reload, stageDice, test } from "./support/index.ts";
import { actorNamed } from "./support/sheets.ts";

test.use({ world: "demo" });

test("keeps the house rules and the two standing difficulties apart", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("gm");
  const forms = (await openGmScreen(gm)).locator(".sc-standing");
  await forms.first().locator("[name=difficulty]").fill("17");
  await forms.first().locator("[type=submit]").click();
  await expect(forms.first()).toContainText("17");
  await expect(forms.last().locator("[name=difficulty]")).toHaveValue("");
});

test("leaves a card from before the loaded log where it is", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("gm");
  const check = `game.system.api.check(${actorNamed("Orelius")}, { rules: "pool", attribute: "charisma", difficulty: 20 })`;
  await stageDice(gm, 6, [3, 3, 3, 3]);
  await gm.evaluate(`${check}.then(() => null)`);
  await gm.evaluate(`ChatMessage.create(Array.from({ length: 100 }, () => ({ content: "Talk" }))).then(() => null)`);
  await reload(gm);
  await gm.evaluate(`${actorNamed("Orelius")}.grantChance(1)`);
  await gm.evaluate(`${check}.then(() => null)`);
  await expect(lastCard(gm).locator(".sc-card")).toBeVisible();
  await expect(chatCards(gm).locator(".sc-card")).toHaveCount(1);
});

test("Tab and Space work the buttons of a window that is no form", async ({ table }) => {
  const gm = await table.join("gm");
  const screen = await openGmScreen(gm);
  await screen.getByRole("button", { name: "Take points from all" }).focus();
  await gm.keyboard.press("Tab");
  await gm.keyboard.press("Space");
  await expect(screen.locator("[data-column=chance]")).toHaveText(["1", "1", "1"]);
});

test("a sheet changes tabs by their icons, and shrinks to its title", async ({ table }) => {
  const sheet = await openActor(await table.join("gm"), "Orelius");
  const icon = await sheet.locator("button[data-tab=notes] i").boundingBox();
  await sheet.page().mouse.click(icon!.x + icon!.width / 2, icon!.y + icon!.height / 2);
  await expect(sheet.locator(".tab[data-tab=notes]")).toBeVisible();
  await sheet.locator(".window-title").dblclick();
  await expect.poll(async () => (await sheet.boundingBox())?.height).toBeLessThan(60);
});
