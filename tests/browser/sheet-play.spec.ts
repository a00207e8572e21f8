import type { Locator, Page } from "@playwright/test";
import { openRequestWindow } from "./support/gm.ts";
import { closeWindow, dragToBoard, expect, notifications, openActor, opensWindow } from "./support/index.ts";
import { targetToken, test, token, windows } from "./support/index.ts";
import { card, cards, expectResult, macro, rerollButton, rollIn, rung, setSetting, stagePool } from "./support/play.ts";
import {
  actorNamed,
  button,
  dialog,
  enter,
  inEditMode,
  makeCaster,
  namesIn,
  rowOf,
  showSheet,
  turnTo,
} from "./support/sheets.ts";
import { armBoth, useButton } from "./support/uses.ts";

test.use({ world: "demo" });

const dealsOf = (sheet: Locator, name: string): Locator => rowOf(sheet, name).locator(".sc-deals");
const openTip = (page: Page): Locator => page.locator(".sc-tip:popover-open");

test("row, target picker, roll dialog and editor say the same of what an action deals and costs", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  await makeCaster(gm, gm);
  const sheet = await turnTo(await openActor(gm, "Ysolde"), "actions");
  await expect(dealsOf(sheet, "Feuerpfeil")).toHaveText("Schaden 1W8 + 2 je Grad · 2 Mana");
  await expect(dealsOf(sheet, "Schlaf")).toHaveText("Schlafend · 3 Mana");
  await expect(dealsOf(sheet, "Bogen")).toHaveText("Schaden 1W6 + 2 je Grad · Pfeile (noch 12)");

  const whole = "1W6 + 2 je Grad + 3 bei kritischem Erfolg − Rüstung des Ziels";
  await button(sheet, "Bogen").click();
  await expect(sheet.locator(".sc-details")).toContainText(whole);
  const picker = await opensWindow(gm, () => useButton(sheet, "Bogen").click({ modifiers: ["Shift"] }));
  await expect(picker.locator(".sc-deals")).toHaveText(`Schaden ${whole} · Pfeile: 1 je Einsatz`);
  await picker.getByLabel("Zetsan").check();
  await button(picker, "Einsetzen").click();
  await expect(gm.locator(".sc-roll .sc-deals")).toHaveText(`Schaden ${whole} · Pfeile: 1 je Einsatz`);
  const bow = await showSheet(gm, `actor("Ysolde").items.getName("Bow")`);
  await expect(bow.locator(".sc-summary")).toContainText(whole);
  await expect(bow.locator("output")).toHaveText(`Ysolde: ${whole}`);
});

test("an action's row puts its owner's values in, and leaves out what the world's rules never give", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await armBoth(gm);
  // Mira has strength 4 and willpower 3.
  const said = {
    "@strength + 1d6 - 1": "1d6 + 3",
    "@willpower / 2 + @willpower / 2": "3",
    "@strength * @levels - @margin": "4 per level − 1 per point of margin",
    "max(1d6, @strength) + floor(@levels / 2)": "max(1d6, 4) + floor(Levels / 2)",
    "2 * -1 + 2d4": "2d4 − 2",
    "1 - @strength": "0",
  };
  const items = Object.keys(said).map((formula, index) => {
    const use = {
      attribute: "strength",
      against: "opposed",
      consequences: [{ kind: "harm", resource: "health", formula }],
    };
    return { name: `Trick ${index}`, type: "power", system: { use } };
  });
  await macro(gm, `await actor("Mira").createEmbeddedDocuments("Item", ${JSON.stringify(items)});`);
  const sheet = await turnTo(await openActor(gm, "Mira"), "actions");
  await expect(dealsOf(sheet, "Trick")).toHaveText(Object.values(said).map((amount) => `Harm ${amount}`));

  await setSetting(gm, "ruleSets", "d20");
  await button(sheet, "Blade").click();
  await expect(sheet.locator(".sc-details")).toContainText("Harm 1d6 − Target’s Armour");
  await expect(sheet).not.toContainText(/level|pool|chance/i);
});

test("during play a skill's name rolls and a description unfolds; only edit mode opens an editor", async ({
  table,
}) => {
  const player = await table.join("player2");
  const sheet = await openActor(player, "Chatuger");
  await button(sheet, "Rope").click();
  await expect(rowOf(sheet, "Rope").locator(".sc-prose")).not.toBeEmpty();
  await button(sheet, "About Climbing").press("Enter");
  await expect(sheet.locator(".sc-details")).toHaveCount(2);
  await button(sheet, "Rope").click();
  await expect(sheet.locator(".sc-details")).toHaveCount(1);
  await expect(windows(player)).toHaveCount(1);

  const roll = await opensWindow(player, () => button(sheet, "Climbing").click());
  await stagePool(player, 8, 31);
  await rung(roll, 30).click();
  await expectResult(card(player), 31, "Success");

  await inEditMode(sheet);
  const editor = await opensWindow(player, () => button(sheet, "Climbing").click());
  await expect(editor.getByLabel("Usual attribute")).toBeVisible();
});

test("many actions and much gear get a tab each, and new gear is shown where it went", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setViewportSize({ width: 1366, height: 768 });
  await makeCaster(gm, gm);
  const sheet = await openActor(gm, "Ysolde");
  await expect(sheet.locator("[data-skill]")).toHaveCount(14);
  await expect(sheet.locator("[data-skill]").last()).toBeInViewport({ ratio: 1 });
  await turnTo(sheet, "actions");
  await expect(sheet.locator("[data-list=action] h4")).toHaveText(["Weapons and tools", "Powers", "Consumables"]);
  await expect(namesIn(sheet, "action")).toHaveCount(16);
  for (const row of await sheet.locator("[data-list=action] .sc-row").all())
    await expect(row).toBeInViewport({ ratio: 1 });

  await turnTo(sheet, "inventory");
  await expect(namesIn(sheet, "gear")).toHaveCount(23);
  for (const name of ["Rope", "Chalk"]) {
    await button(sheet, "Add gear").click();
    await enter(dialog(gm).getByLabel("Name"), name);
    await expect(sheet.getByLabel(`Quantity of ${name}`)).toHaveValue("2");
  }
  await expect(namesIn(sheet, "gear")).toHaveCount(23);
});

test("conditions, advantages and derived values explain themselves on hover and on focus", async ({ table }) => {
  const gm = await table.join("gm");
  await makeCaster(gm, gm);
  await stagePool(gm, 10, 10);
  await macro(gm, `await api.use(actor("Ysolde").items.getName("Blessing"), { targets: [actor("Chatuger")] });`);
  const blessed = await showSheet(gm, actorNamed("Chatuger"));
  await blessed.getByRole("button", { name: /^Inspired/ }).hover();
  await expect(openTip(gm)).toContainText(/Until the fight ends\s+Source\s+Blessing \(Ysolde\)/);

  const sheet = await showSheet(gm, actorNamed("Ysolde"));
  await button(sheet, "Poisoned").hover();
  await expect(sheet.locator(openTip(gm))).toContainText(
    /d20 −2 · Difficulty \+3\s+Applies to\s+Strength and Constitution\s+Lasts\s+Until it is removed/,
  );
  await button(sheet, "Short-Sighted").hover();
  await expect(sheet.locator(openTip(gm))).toContainText(/When\s+at a distance/);
  await gm.mouse.move(0, 0);
  await expect(openTip(gm)).toHaveCount(0);

  await sheet.getByRole("textbox", { name: "Mana" }).press("Shift+Tab");
  await expect(openTip(gm)).toContainText(/Maximum\s+2 × Willpower\s\(5\)/);
  await gm.keyboard.press("Escape");
  await expect(openTip(gm)).toHaveCount(0);
  await sheet.getByRole("textbox", { name: "Mana" }).press("Tab");
  await expect(button(sheet, "Armour")).toHaveAccessibleDescription(/Changed by Leather Armour/);
  await gm.keyboard.press("Tab");
  const rules = await opensWindow(gm, () => gm.keyboard.press("Enter"));
  await expect(rules).toContainText(/armour/i);
});

test("a spell that cannot be paid for is refused before any target is chosen", async ({ table }) => {
  const gm = await table.join("gm");
  await armBoth(gm);
  await macro(gm, `await actor("Mira").update({ "system.resources.mana.value": 1 });`);
  await useButton(await openActor(gm, "Mira"), "Slumber").click();
  await expect(notifications(gm)).toContainText(["Mira does not have enough Mana"]);
  await expect(windows(gm)).toHaveCount(1);
});

test("a blow at a friend or at the fallen, still targeted, is asked about first", async ({ table }) => {
  const gm = await table.join("gm");
  await armBoth(gm);
  for (const name of ["Sentry", "Zetsan"]) await dragToBoard(gm, name);
  await macro(
    gm,
    `await game.scenes.current.tokens.find(({ name }) => name.startsWith("Sentry")).actor.update({ "system.health.value": 0 });`,
  );
  const questions = {
    Sentry: /Sentry.* is still targeted, but already defeated/,
    Zetsan: /Zetsan is targeted, and on the same side/,
  };
  for (const [name, question] of Object.entries(questions)) {
    await targetToken(token(gm, name));
    const sheet = await openActor(gm, "Mira");
    await useButton(sheet, "Blade").click();
    await expect(dialog(gm)).toContainText(question);
    await dialog(gm).getByRole("button", { name: "Cancel" }).click();
    await closeWindow(sheet);
  }
  await expect(cards(gm)).toHaveCount(0);
});

test("a challenge shows the typed task on its card", async ({ table }) => {
  const gm = await table.join("gm");
  await dragToBoard(gm, "Zetsan");
  await targetToken(token(gm, "Zetsan"));
  const sheet = await openActor(gm, "Chatuger");
  const roll = await opensWindow(gm, () => button(sheet, "Climbing").click());
  await roll.locator("summary").click();
  await roll.locator("[name=task]").fill("The wall");
  await roll.locator("[data-action=challenge]").click();
  await expect(cards(gm).last()).toHaveAccessibleName("Opposed roll");
  await expect(cards(gm).last().locator(".sc-task")).toHaveText("The wall");
});

test("a search that finds no skill asks for none", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openRequestWindow(gm);
  await window.locator("[name=search]").pressSequentially("xyz\n");
  await gm.keyboard.type("20\n");
  await expect(notifications(gm)).toContainText(["The search has found nothing"]);
  await expect(cards(gm)).toHaveCount(0);
});

test("Give, opened for a single piece, gives one even if the stack grows meanwhile", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openActor(gm, "Chatuger");
  const give = await opensWindow(gm, () => rowOf(sheet, "Rope").locator("[data-action=giveItem]").click());
  await macro(gm, `await actor("Chatuger").items.getName("Rope").update({ "system.quantity": 5 });`);
  await button(give, "Give").click();
  await expect(sheet.getByLabel("Quantity of Rope")).toHaveValue("4");
});

test("on a phone, by touch, a player rolls, rerolls, answers a request, picks a target and uses an item", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player2")]);
  await armBoth(gm);
  await player.setViewportSize({ width: 390, height: 844 });
  const screen = await player.context().newCDPSession(player);
  await screen.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  async function tap(control: Locator): Promise<void> {
    // A trial click scrolls it into view, and fails if anything covers it.
    await control.click({ trial: true });
    const { x, y, width, height } = (await control.boundingBox())!;
    expect(x + width).toBeLessThanOrEqual(390);
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(24);
    await screen.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const openSheet = () =>
    opensWindow(player, () => tap(player.locator("#sidebar .directory-item", { hasText: "Mira" })));
  const close = async (sheet: Locator) => {
    await tap(sheet.locator("[data-action=close]"));
    await expect(sheet).toBeHidden();
  };

  let sheet = await openSheet();
  await tap(button(sheet, "Armour"));
  await expect(openTip(player)).toBeInViewport({ ratio: 1 });
  await tap(sheet.locator(".sc-portrait"));
  await expect(openTip(player)).toHaveCount(0);
  const roll = await opensWindow(player, () => tap(button(sheet, "Roll Strength: 8d6")));
  await stagePool(player, 8, 21);
  await tap(rung(roll, 30));
  await expect(roll).toBeHidden();
  await close(sheet);
  await expectResult(card(player), 21, "Failure");
  await stagePool(player, 8, 33);
  await tap(rerollButton(card(player)));
  await expectResult(card(player), 33, "Success");

  await macro(
    gm,
    `await api.request([actor("Mira")], { rules: "pool", attribute: "willpower", difficulty: 12, hidden: false });`,
  );
  await stagePool(player, 6, 14);
  await tap(rollIn(card(player)));
  await expect(card(player)).toContainText("Success");

  sheet = await openSheet();
  const picker = await opensWindow(player, () => tap(useButton(sheet, "Slumber")));
  await tap(picker.locator("label", { hasText: "Zetsan" }));
  await tap(button(picker, "Use"));
  await expect(card(gm)).toContainText("Slumber");
  await expect(sheet.getByRole("textbox", { name: "Mana" })).toHaveValue("4");
});

test("on a laptop, a sheet opens beside the chat", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setViewportSize({ width: 1366, height: 768 });
  const sheet = await (await openActor(gm, "Chatuger")).boundingBox();
  const chat = await gm.locator("#chat").boundingBox();
  expect(sheet.x).toBeGreaterThanOrEqual(0);
  expect(sheet.x + sheet.width).toBeLessThanOrEqual(chat.x);
});
