import { openGmScreen } from "./support/gm.ts";
import {
  dragToBoard,
  expect,
  notifications,
  openActor,
  opensWindow,
  reload,
  stageDice,
  test,
} from "./support/index.ts";
import { button, card, expectResult, macro, rollButton, rule, stagePool } from "./support/play.ts";
import { enter } from "./support/sheets.ts";

test.use({ world: "demo" });

test(
  "a condition shows on sheet, dialog and card, and a helping hand gives one",
  { tag: "@v13" },
  async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player2")];
    const sheet = await openActor(player, "Chatuger");
    await expect(sheet.locator(".sc-conditions")).toHaveCount(0);
    await macro(gm, "await api.loadExampleRules();");
    const conditions = sheet.getByRole("group", { name: "Conditions" });
    await conditions.locator("summary").click();
    await button(conditions, "Shaken").click();
    await expect(conditions.locator("span.sc-chip")).toHaveText(/Shaken\s+next check/);

    const dialog = await opensWindow(player, () => rollButton(sheet, "climbing", "pool").click());
    await expect(dialog).toContainText("Shaken");
    await dialog.getByLabel("Helping").selectOption({ label: "Zetsan" });
    await stagePool(player, 8, 27);
    await enter(dialog.locator("[name=difficulty]"), "24");
    await expectResult(card(gm), 27, "Success");
    await expect(card(gm)).toContainText(/Shaken[^]*Has helped Zetsan/);
    await expect(conditions.locator("span.sc-chip")).toHaveCount(0);
    await expect((await openActor(gm, "Zetsan")).locator(".sc-conditions span.sc-chip")).toContainText("Helped");
  },
);

test("a card still names the conditions that it gave once the world has lost them", async ({ table }) => {
  const gm = await table.join("gm");
  const setConditions = (conditions: string) =>
    macro(gm, `const file = api.exportGame(); file.houseRules.conditions = ${conditions}; await api.importGame(file);`);
  await setConditions(`[{ key: "c-1", name: "Heartened", kind: "advantage", duration: "nextCheck" }]`);
  await stageDice(gm, 20, [2]);
  const terms = `rules: "d20", attribute: "strength", difficulty: 19, helps: actor("Chatuger")`;
  await macro(gm, `await api.check(actor("Zetsan"), { ${terms} });`);
  const prompt = await opensWindow(gm, () => rule(card(gm), "Success, but…"));
  await prompt.getByLabel("The cost also gives").selectOption({ label: "Heartened" });
  await button(prompt, "It takes far longer").click();
  await expect(card(gm)).toContainText("Has helped Chatuger");
  await setConditions("[]");
  await reload(gm);
  await expect(card(gm)).toContainText(/Heartened[^]*who gets “Heartened”/);
});

test("the GM harms, fells and heals a scene's NPC on the GM screen", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(gm, `await api.loadExampleRules(); await Actor.create({ name: "Sentry", type: "npc" });`);
  await dragToBoard(gm, "Sentry");
  const screen = await openGmScreen(gm, "fight");
  const row = screen.locator(".sc-fighter", { hasText: "Sentry" });
  const health = row.getByRole("textbox");
  await enter(health, "-3");
  await expect(health).toHaveValue("7");
  await enter(health, "-7");
  await screen.locator("summary", { hasText: "Defeated" }).click();
  await expect(row).toContainText("Defeated");
  await enter(health, "+2");
  await expect(row).not.toContainText("Defeated");
  await expect(health).toHaveValue("2");

  const hero = screen.getByRole("textbox", { name: "Health of Zetsan" });
  await enter(hero, "=5");
  await expect.poll(() => macro(gm, `return actor("Zetsan").system.health.value;`)).toBe(5);
  await enter(hero, "abc");
  await expect(notifications(gm, "warning")).toHaveText([/abc/]);
  await expect(hero).toHaveValue("5");
});
