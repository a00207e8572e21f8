import { openRequestWindow, rowOf } from "./support/gm.ts";
import { chatCards, dragToBoard, expect, lastCard, notifications, openActor, opensWindow } from "./support/index.ts";
import { sceneTool, selectToken, test } from "./support/index.ts";
import { button, card, cards, expectResult, part, rule, stagePool } from "./support/play.ts";
import { actorNamed } from "./support/sheets.ts";

test.use({ world: "demo" });

const LAST_REQUEST = "game.messages.contents.findLast((m) => m.type === 'request').system.toObject()";

test(
  "asks the whole party in three clicks from an open sheet, and in four with the other rule set",
  { tag: "@main" },
  async ({ table }) => {
    const gm = await table.join("gm");
    await openActor(gm, "Zetsan");
    await gm.evaluate("clicks = 0; addEventListener('pointerdown', () => clicks++, true)");

    const window = await openRequestWindow(gm);
    await window.getByRole("option", { name: "Climbing" }).click();
    await window.getByRole("button", { name: "30 Hard" }).click();
    await expect(lastCard(gm).locator(".sc-answer")).toContainText(["Chatuger", "Orelius", "Zetsan"]);
    expect(await gm.evaluate(LAST_REQUEST)).toMatchObject({
      rules: "pool",
      skill: "climbing",
      difficulty: 30,
      hidden: false,
      need: "each",
    });
    expect(await gm.evaluate("clicks")).toBe(3);
    await expect(window).toBeHidden();

    await gm.evaluate("clicks = 0");
    await openRequestWindow(gm);
    await window.getByRole("radio", { name: "d20" }).click();
    await window.getByRole("option", { name: "Willpower" }).click();
    await window.getByRole("textbox", { name: "Difficulty" }).click();
    await gm.keyboard.type("14\n");
    await expect(chatCards(gm)).toHaveCount(2);
    expect(await gm.evaluate(LAST_REQUEST)).toMatchObject({
      rules: "d20",
      attribute: "willpower",
      difficulty: 14,
      hidden: true,
    });
    expect(await gm.evaluate("clicks")).toBe(4);
  },
);

test("shows each one's exact odds, and a chart that follows the choices", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openRequestWindow(gm);
  const threshold = window.locator("[data-mark=target]");
  await window.getByRole("option", { name: "Lockpicking" }).click();
  const average = rowOf(window, "Zetsan").locator("[data-difficulty='24']");
  await expect(average).toHaveText("65.0%");
  await average.hover();
  await expect(window.getByRole("heading", { name: "Zetsan" })).toBeVisible();
  await expect(threshold).toHaveText("30");

  await window.getByRole("heading", { name: "Zetsan" }).hover();
  await window.locator("[name=difficulty]").fill("25");
  await expect(threshold).toHaveText("31");
  await window.locator("[name=modifier]").fill("+1");
  await expect(threshold).toHaveText("30");
  await expect(rowOf(window, "Zetsan").locator("[data-difficulty='25']")).toHaveText("65.0%");

  await window.getByRole("radio", { name: "d20" }).click();
  await window.locator("[name=difficulty]").fill("14");
  await expect(window.locator(".sc-plot path[data-outcome=success]")).toBeVisible();
});

test("finds skills by typing, offers a choice and declares an emergency", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const window = await openRequestWindow(gm);
  const search = window.getByRole("searchbox");
  await search.fill("xyz");
  await expect(window.getByRole("status")).toHaveText("Nothing found.");
  await search.fill("CLIM");
  await expect(window.locator("[name=trait] option")).toHaveText(["Climbing"]);
  await button(window, "Offer a choice").click();
  await gm.keyboard.type("korper\n");
  await expect(window.getByRole("heading", { level: 2 })).toHaveText("Climbing or Körper STÄ");
  await expect(window.locator("[name=difficulty]")).toBeFocused();
  await window.getByLabel("Situation: in an emergency").check();
  await expect(rowOf(window, "Chatuger")).toContainText("Climbing 8d6 · Reactive");
  await window.getByRole("button", { name: "30 Hard" }).click();

  await expect(card(player).getByRole("heading")).toHaveText("Climbing or Körper STÄ");
  await expect(card(player)).toContainText("Situation: in an emergency");
  const orelius = part(card(player), "Orelius");
  await expect(orelius.locator("[data-trait]")).toHaveText(["Körper STÄ 11d6", "Climbing 4d6"]);
  const dialog = await opensWindow(player, () => button(orelius, "Roll with options").click());
  await expect(dialog.locator("[name=trait] option")).toHaveText(["Körper STÄ", "Climbing"]);
  await stagePool(player, 11, 31);
  await dialog.locator("[type=submit]").click();
  await expectResult(orelius, 31, "Success");
  await stagePool(gm, 8, 27);
  await button(part(card(gm), "Chatuger"), "Climbing").click();
  await expectResult(part(card(player), "Chatuger"), 27, "Success");
});

test("takes an NPC's roll as the difficulty, which players see only when it is not hidden", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await gm.evaluate(
    `Actor.create({ name: "Guard", type: "npc", system: { attributes: { intelligence: { value: 3 } } } })`,
  );
  const ask = async (hidden) => {
    const window = await openRequestWindow(gm);
    await window.getByRole("searchbox").fill("stealth");
    await window.getByLabel("Or against the roll of").selectOption({ label: "Guard" });
    await expect(window.getByLabel("The opponent rolls").locator(":checked")).toHaveText("Perception (best fit)");
    await expect(window.locator("thead")).toContainText("Against Guard (3d6)");
    await window.getByLabel("Hide the difficulty").setChecked(hidden);
    await stagePool(gm, 3, 13);
    await window.locator("[type=submit]").click();
    await expect(window).toBeHidden();
    await expectResult(part(card(gm), "Guard"), 13, "Perception");
  };
  await ask(true);
  await expect(card(player)).toContainText("Stealth");
  await expect(card(player)).not.toContainText(/13|Guard/);

  await ask(false);
  await expect(cards(player)).toHaveCount(2);
  await expectResult(part(card(player), "Guard"), 13, "Perception");
  await part(card(player), "Chatuger").getByRole("button", { name: "Roll", exact: true }).click();
  await expect(part(card(player), "Chatuger")).toContainText("against 13");
  await rule(part(card(gm), "Guard"), "Void");
  await stagePool(gm, 3, 17);
  await button(card(gm), "Roll for the opponent").click();
  await expectResult(part(card(player), "Guard"), 17, "Perception");
});

test("says who needs no roll and who has already tried", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(
    `game.system.api.check(${actorNamed("Orelius")}, { rules: "d20", skill: "climbing", task: "Wall" })`,
  );
  const window = await openRequestWindow(gm);
  await window.getByRole("option", { name: "Climbing" }).click();
  await window.getByLabel("Minor task").check();
  await window.locator("[name=task]").fill("wall");
  await expect(rowOf(window, "Chatuger")).toContainText("Succeeds without a roll");
  await expect(rowOf(window, "Orelius")).toContainText("Has already tried");
  await expect(rowOf(window, "Zetsan")).toContainText("%");
});

test("asks selected tokens and actors by name", async ({ table }) => {
  const gm = await table.join("gm");
  await selectToken(await dragToBoard(gm, "Bridge Troll"));
  const window = await openRequestWindow(gm);
  await window.getByRole("button", { name: "Selected tokens" }).click();
  for (const label of ["Zetsan", "Orelius", "Zetsan"]) {
    await window.getByLabel("By name").selectOption({ label });
    await window.getByRole("button", { name: "Add" }).click();
  }
  await window.getByRole("button", { name: "Do not ask Orelius" }).click();
  await expect(window.locator("tbody th")).toContainText(["Bridge Troll", "Zetsan"]);
  await window.locator("[type=submit]").click();
  await expect(lastCard(gm).locator(".sc-answer")).toHaveCount(2);
  expect(await gm.evaluate(LAST_REQUEST)).toMatchObject({
    difficulty: null,
    targets: [{ uuid: expect.stringMatching(/^Scene\./) }, { name: "Zetsan" }],
  });
});

test("refuses bad input in words, keeps every field, and sends once", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openRequestWindow(gm);
  await window.getByRole("radio", { name: "d20" }).click();
  await window.locator("[name=task]").fill("The <b>curse</b>");
  await window.locator("[name=cost]").fill("A grey lock");
  await window.getByLabel("Resisting a spell").check();
  await window.getByLabel("Decisive").check();
  await window.getByLabel("Visibility").selectOption("gm");
  await window.getByLabel("Group check").selectOption("majority");
  await window.locator("[name=modifier]").fill("−2");
  const difficulty = window.locator("[name=difficulty]");
  await difficulty.fill("1,5");
  await expect(window.getByRole("alert")).toContainText("from 1 to 999, not “1,5”");
  await difficulty.press("Enter");
  await expect(notifications(gm, "warning")).toContainText("from 1 to 999");
  await expect(chatCards(gm)).toHaveCount(0);

  await difficulty.fill("15");
  await window.getByRole("button", { name: "Copy link" }).click();
  await expect(notifications(gm, "info")).toContainText("Copied");
  expect(await gm.evaluate("navigator.clipboard.readText()")).toBe(
    '[[/check strength 15 d20 decisive spell gm modifier=-2 need=majority task="The <b>curse</b>" cost="A grey lock"]]',
  );

  await difficulty.focus();
  // Once the window has closed, a second Enter would reach the button that opened it.
  const sending = table.faults.holdNext({ user: "gm", type: "ChatMessage" });
  await gm.keyboard.type("\n\n");
  await sending.reached;
  sending.release();
  await expect(window).toBeHidden();
  await expect(chatCards(gm)).toHaveCount(1);
  expect(await gm.evaluate(LAST_REQUEST)).toMatchObject({
    ...{ difficulty: 15, modifier: -2, hidden: false, decisive: true, resistsSpell: true },
    ...{ visibility: "gm", need: "majority", task: "The <b>curse</b>", cost: "A grey lock" },
  });
});

test("is not for players", async ({ table }) => {
  const player = await table.join("player1");
  await expect(sceneTool(player, "scRequest")).toHaveCount(0);
  await player.evaluate("game.system.api.windows.request()");
  await expect(notifications(player, "warning")).toHaveText("Only the GM can do this.");
  await expect(player.locator("#sc-request-window")).toHaveCount(0);
});
