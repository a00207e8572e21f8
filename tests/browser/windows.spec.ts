import type { Locator } from "@playwright/test";
import { expect, hotbarSlot, notifications, openActor, opensWindow, stageDice, test } from "./support/index.ts";
import * as play from "./support/play.ts";
import { actorNamed, enter, inEditMode, showSheet, stored } from "./support/sheets.ts";
import { untilReady } from "./support/table.ts";

test.use({ world: "demo" });

const { card, cards, grant, macro, openRoll, rerollButton, rollButton, rule, stagePool } = play;
const CHATUGER = actorNamed("Chatuger");
const climb = (difficulty: number) =>
  `await api.check(actor("Chatuger"), { rules: "pool", skill: "climbing", difficulty: ${difficulty} });`;

async function hold(target: Locator, key: string): Promise<void> {
  const { keyboard } = target.page();
  await target.focus();
  for (let repeat = 0; repeat < 6; repeat++) {
    await keyboard.down(key);
    await target.page().waitForTimeout(60);
  }
  await keyboard.up(key);
}

test("a double click or a held key rolls once, and a button shows that it waits", async ({ table }) => {
  const player = await table.join("player2");
  const sheet = await openActor(player, "Chatuger");
  const roller = rollButton(sheet, "climbing", "pool");
  const dialog = await openRoll(sheet, "climbing", "pool");
  await dialog.locator("[data-difficulty]").first().hover();
  await player.mouse.down({ clickCount: 2 });
  await player.mouse.up({ clickCount: 2 });
  await player.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
  await expect(roller).toBeFocused();
  // The sheet's last button lies beside the dialog, so the second click lands on the sheet.
  await sheet.locator("[data-attribute] [data-rules=pool]").last().click();
  const beside = player.locator(".sc-roll");
  await beside.waitFor();
  await player.mouse.down({ clickCount: 2 });
  await player.mouse.up({ clickCount: 2 });
  await beside.locator("[name=modifier]").click();
  await player.keyboard.press("Escape");
  await expect(beside).toHaveCount(0);
  await hold(roller, "Enter");
  await expect(player.locator(".sc-roll")).toHaveCount(1);
  await player.keyboard.press("Escape");
  await expect(cards(player)).toHaveCount(0);

  const write = table.faults.holdNext({ type: "ChatMessage" });
  await roller.click({ modifiers: ["Shift"] });
  await expect(roller).toHaveAttribute("aria-busy", "true");
  await roller.click({ modifiers: ["Shift"], force: true });
  write.release();
  await expect(roller).not.toHaveAttribute("aria-busy");
  await expect(cards(player)).toHaveCount(1);
});

test("the roll dialog shows the odds of what Enter rolls, and follows the world", async ({ table }) => {
  const gm = await table.join("gm");
  const dialog = await openRoll(await openActor(gm, "Chatuger"), "strength", "pool");
  await dialog.locator("[data-difficulty]").last().hover();
  await gm.keyboard.type("12");
  await dialog.locator("[data-difficulty]").first().hover();
  await dialog.locator("[data-difficulty]").last().hover();
  await expect(dialog.getByRole("heading", { name: /against 12$/ })).toBeVisible();
  await macro(gm, `await actor("Chatuger").update({ "system.attributes.strength.value": 2 });`);
  await expect(dialog.locator(".sc-formula")).toHaveText("4d6");
  await expect(dialog.locator("[name=difficulty]")).toHaveValue("12");
  await expect(dialog.locator("[name=difficulty]")).toBeFocused();
});

test("a signed number changes a stock, on the sheet and on a token's bar", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(gm, `await actor("Chatuger").update({ "system.health": { value: 10, max: 10 } });`);
  const health = (await openActor(gm, "Chatuger")).locator('[name="system.health.value"]');
  for (const [typed, shown] of Object.entries({ "-3": "7", "+5": "10", "=-3": "-3" })) {
    await enter(health, typed);
    await expect(health).toHaveValue(shown);
  }
  await macro(gm, `await actor("Chatuger").modifyTokenAttribute("health", -2, true, true);`);
  await expect(health).toHaveValue("-5");
  await health.fill("4");
  await macro(gm, `await actor("Chatuger").update({ "system.health.value": 1 });`);
  await expect(notifications(gm).filter({ hasText: "has meanwhile been changed to “1”" })).toBeVisible();
  await expect(health).toHaveValue("4");
});

test("a hopeless reroll is not offered, a void asks first, and a ruling keeps to the result it was made on", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await grant(gm, "Chatuger", 3);
  await macro(gm, climb(200));
  await card(gm)
    .locator("details")
    .evaluate((fold) => fold.setAttribute("open", ""));
  const question = await opensWindow(gm, () => card(gm).locator("[data-sc-action=void]").click());
  await question.getByRole("button", { name: "Cancel" }).click();
  await expect(card(gm)).toContainText("No reroll: these dice cannot succeed.");
  await expect(rerollButton(card(gm))).toHaveCount(0);

  const stale = await opensWindow(gm, () => rule(card(gm), "Correct"));
  await stale.locator("[name=modifier]").fill("2");
  await macro(gm, "await api.correct(game.messages.contents.at(-1), { difficulty: 190 });");
  await expect(stale.locator("[name=difficulty]")).toHaveValue("190");
  await stale.locator("[type=submit]").click();
  const terms = "(({ system }) => [system.difficulty, system.modifier])(game.messages.contents.at(-1))";
  await expect.poll(() => gm.evaluate(terms)).toEqual([190, 2]);

  await stagePool(gm, 8, 8);
  await macro(gm, climb(20));
  await expect(cards(gm)).toHaveCount(2);
  await card(gm)
    .locator("details")
    .evaluate((fold) => fold.setAttribute("open", ""));
  const note = await opensWindow(gm, () => card(gm).locator("[data-sc-action=note]").click());
  await stagePool(gm, 8, 30);
  await macro(gm, "await api.reroll(game.messages.contents.at(-1));");
  await enter(note.locator("[name=note]"), "The rope snaps");
  await expect(notifications(gm).filter({ hasText: "has changed meanwhile" })).toBeVisible();
  await expect(note.locator("[name=note]")).toHaveValue("The rope snaps");
  await expect(card(gm)).not.toContainText("The rope snaps");
});

test("text in an editor outlasts somebody else's save and a reload", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await showSheet(gm, CHATUGER);
  await sheet.locator("[data-action=tab][data-tab=notes]").click();
  const editor = sheet.locator('prose-mirror[name="system.notes"]');
  await editor.hover();
  await editor.locator("button.toggle").click();
  await editor.locator("[contenteditable]").fill("Mine");
  await macro(gm, `await actor("Chatuger").update({ "system.notes": "<p>Theirs</p>" });`);
  await gm.reload();
  await untilReady(gm);
  await expect(notifications(gm).filter({ hasText: "Both versions are kept" })).toBeVisible();
  expect(await stored(gm, CHATUGER, "system.notes")).toMatch(/Theirs.*<hr.*Mine/s);
});

test("a keyboard reaches a roll, the hotbar and a reroll, and keeps its place in a list", async ({ table }) => {
  const gm = await table.join("gm");
  await grant(gm, "Chatuger", 3);
  await gm.keyboard.press("Shift");
  const sheet = await showSheet(gm, CHATUGER);
  await expect(sheet.locator("[data-action=roll]").first()).toBeFocused();
  await gm.keyboard.press("Alt+KeyH");
  await expect(hotbarSlot(gm, 1).getByRole("button")).toHaveAccessibleName(/Chatuger/);

  await stageDice(gm, 6, Array(48).fill(2));
  await macro(gm, climb(30));
  const tab = sheet.locator("[data-action=tab]").first();
  await tab.click();
  await gm.keyboard.down("Alt");
  await hold(tab, "KeyR");
  await gm.keyboard.up("Alt");
  await expect.poll(() => gm.evaluate("game.messages.contents.at(-1).rolls.length")).toBe(2);

  const bins = (await inEditMode(sheet)).locator("[data-list=skill] [data-action=deleteItem]");
  const count = await bins.count();
  await bins.first().press("Enter");
  await gm.locator("dialog.sc [data-action=yes]").press("Enter");
  await expect(bins).toHaveCount(count - 1);
  await expect(bins.first()).toBeFocused();
});

test("on a small laptop the tour and its sheet stand side by side", async ({ table }) => {
  const player = await table.join("player2");
  await player.setViewportSize({ width: 1366, height: 768 });
  await macro(player, "await api.windows.tour();");
  await expect(player.locator("#sc-tour .sc-primary")).toBeFocused();
  const [tour, sheet] = await Promise.all(["#sc-tour", ".sc-sheet"].map((one) => player.locator(one).boundingBox()));
  expect(tour!.x + tour!.width).toBeLessThanOrEqual(sheet!.x);
});

test("a detached sheet opens its dialogs in its own browser window", async ({ table }) => {
  const player = await table.join("player2");
  await showSheet(player, CHATUGER);
  const opening = player.waitForEvent("popup");
  await macro(player, `await actor("Chatuger").sheet.detachWindow();`);
  const detached = await opening;
  await rollButton(detached.locator(".sc-sheet"), "climbing", "pool").click();
  await expect(detached.locator(".sc-roll")).toBeVisible();
  await expect(player.locator(".sc-roll")).toHaveCount(0);
  await detached.keyboard.press("Escape");
  await detached.locator("[data-action=toggleMode]").click();
  await detached.locator("[data-action=openItem]", { hasText: "Climbing" }).click();
  await expect(detached.locator(".sc-sheet")).toHaveCount(2);
  await detached.close();
});
