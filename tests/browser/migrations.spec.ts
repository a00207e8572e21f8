import type { Page } from "@playwright/test";
import { entry, expect, notifications, opensWindow, reload, sidebar, test } from "./support/index.ts";
import {
  card,
  cards,
  expectBalance,
  expectResult,
  grant,
  macro,
  rerollButton,
  setSetting,
  stagePool,
} from "./support/play.ts";

test.use({ world: "format-1" });

const expectUpToDate = (gm: Page) => expect(notifications(gm).last()).toContainText("The world is up to date.");

test("after a migration, reloads and edits reset and double nothing", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("gm");
  await expectUpToDate(gm);
  await grant(gm, "Ada", 2);
  await reload(gm);
  await macro(gm, `await actor("Ada").update({ "system.experience": 4 });`);
  await reload(gm);
  await expect(notifications(gm)).toHaveCount(0);
  await expectBalance(gm, "Ada", 5);
  expect(await macro(gm, `return actor("Ada").toObject().system`)).toMatchObject({
    format: 3,
    experience: 4,
    health: { value: 7, max: 12 },
  });
});

test(
  "cards read as before, a token keeps its edits or inherits, and an old card rerolls",
  { tag: "@v13" },
  async ({ table }) => {
    const player = await table.join("player1");
    await expect(cards(player)).toHaveCount(4);
    const before = await cards(player).allTextContents();
    const gm = await table.join("gm");
    await expectUpToDate(gm);
    await macro(
      gm,
      `await actor("Guard").update({ "system.health.value": 55, "system.health.max": 60 });
    await actor("Guard").items.getName("Torch").update({ "system.quantity": 8 });`,
    );
    await reload(player);
    const cast = `return game.scenes.getName("Gate").tokens.map(({ actor: { system, itemTypes } }) =>
    [system.concept, system.health.value, system.health.max, ...itemTypes.gear.map((gear) => gear.system.quantity)].join(" "));`;
    expect(await macro(gm, cast)).toEqual(["Sergeant 4 60 2 8", "Watch 55 60 1 8"]);

    await expect(cards(player)).toHaveText(before);
    await stagePool(player, 5, 22);
    await rerollButton(card(player)).click();
    await expectResult(card(player), 22, "Success");
    await expectBalance(gm, "Ada", 1);
  },
);

test.describe("a world of format 2", () => {
  test.use({ world: "format-2" });

  test(
    "has its open reroll on offer before a GM has come, and keeps the result",
    { tag: "@v13" },
    async ({ table }) => {
      const player = await table.join("player2");
      await stagePool(player, 5, 28);
      await rerollButton(card(player)).click();
      await expectResult(card(player), 28, "Success");
      const gm = await table.join("gm");
      await expectUpToDate(gm);
      await expectResult(card(gm), 28, "Success");
      await expectBalance(gm, "Bram", 0);
    },
  );
});

test("a document that cannot be saved is named, and stored at the next start", async ({ table }) => {
  table.faults.failNext({ type: "Token" });
  const gm = await table.join("gm");
  await expect(notifications(gm, "warning")).toContainText("left as it was (1 in all): Veteran.");
  await reload(gm);
  await expectUpToDate(gm);
});

test("a world from a newer version gets a warning", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  await gm.waitForFunction(`game.settings.get("schicksal-chance", "format") === 3`);
  await setSetting(gm, "format", 99);
  await reload(gm);
  await expect(notifications(gm, "warning")).toContainText("mit einer neueren Version");
  expect(await macro(gm, `return game.settings.get("schicksal-chance", "format")`)).toBe(99);
});

test("an actor survives export and import whole", async ({ table }) => {
  const gm = await table.join("gm");
  await expectUpToDate(gm);
  // An import adds a receipt, which closes the cards before it.
  const whole = `const { name, system: { receipts, ...system }, items, effects } = actor("Ada").toObject();
    return { name, system, embedded: [...items, ...effects].map(({ _stats, ...data }) => data) };`;
  const before = await macro(gm, whole);
  const actors = await sidebar(gm, "actors");
  const download = gm.waitForEvent("download");
  await entry(actors, "Ada").hover();
  await entry(actors, "Ada").locator("[data-command=export]").click();
  const file = await (await download).path();
  await macro(gm, `await actor("Ada").delete(); await Actor.create({ name: "Blank", type: "character" });`);

  await entry(actors, "Blank").hover();
  const dialog = await opensWindow(gm, () => entry(actors, "Blank").locator("[data-command=import]").click());
  await dialog.locator("input[type=file]").setInputFiles(file);
  await dialog.locator("[data-action=ok]").click();
  await expect(entry(actors, "Ada")).toBeVisible();
  await reload(gm);
  expect(await macro(gm, whole)).toEqual(before);
  await expectBalance(gm, "Ada", 3);
});
