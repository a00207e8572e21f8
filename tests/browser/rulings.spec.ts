import { chatCards, expect, messageCommand, openActor, opensWindow, stageDice, test } from "./support/index.ts";
import {
  button,
  card,
  cards,
  expectResult,
  grant,
  macro,
  pips,
  rerollButton,
  rollRung,
  rule,
  setSetting,
  stagePool,
} from "./support/play.ts";

test.use({ world: "demo" });

/** Chatuger has some points, and then fails to climb. */
async function failure(table, { points = 1, total = 20, settings = {} } = {}) {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  for (const [key, value] of Object.entries(settings)) await setSetting(gm, key, value);
  await grant(gm, "Chatuger", points);
  const sheet = await openActor(player, "Chatuger");
  await stagePool(player, 8, total);
  await rollRung(sheet, "climbing", 30);
  return { gm, player, sheet };
}

test("a corrected difficulty keeps the dice, and what was spent is noted in the ledger", async ({ table }) => {
  const { gm, player, sheet } = await failure(table, { points: 0, total: 15 });
  await expect(pips(sheet)).toHaveText("2");
  await grant(gm, "Chatuger", -1);
  const prompt = await opensWindow(gm, () => rule(card(gm), "Correct"));
  await prompt.getByRole("textbox", { name: "Difficulty" }).fill("1000");
  // A second click, however late, leads back to the question that is open.
  await button(card(gm), "Correct").click();
  await expect(prompt.getByRole("textbox", { name: "Difficulty" })).toBeFocused();
  await expect(gm.locator(".sc-prompt")).toHaveCount(1);
  await button(prompt, "Correct and keep the dice").click();
  await expect(gm.getByText("from 1 to 999")).toBeVisible();
  await prompt.getByRole("textbox", { name: "Difficulty" }).fill("18");
  await prompt.getByLabel("Bonus or penalty").fill("+3");
  await button(prompt, "Correct and keep the dice").click();
  await expectResult(card(player), 15, "Success");
  await expect(card(player)).toContainText("The GM changed the difficulty from 30 to 18.");
  await expect(card(player)).toContainText("1 point was already spent");
  await expect(pips(sheet)).toHaveText("0");
  await expect(sheet.locator(".sc-ledger")).toContainText(/corrected/i);
});

test("a free reroll costs nothing, and voiding refunds what was paid", async ({ table }) => {
  const { gm, player, sheet } = await failure(table);
  await stagePool(player, 8, 21);
  await rerollButton(card(player)).click();
  await expectResult(card(gm), 21, "Failure");
  await rule(card(gm), "Give a free reroll");
  await stagePool(player, 8, 14);
  await button(card(player), "Reroll for free").click();
  await expectResult(card(gm), 14, "Critical failure");
  await expect(pips(sheet)).toHaveText("2");

  const prompt = await opensWindow(gm, () => button(card(gm), "Say what happens").click());
  await prompt.getByRole("textbox").fill("<img src=x> The rope snaps");
  await gm.keyboard.press("Enter");
  await expect(card(player)).toContainText("<img src=x> The rope snaps");

  await rule(card(gm), "Void");
  await expectResult(card(player), 14, "Voided by the GM");
  await expect(pips(sheet)).toHaveText("1");
});

test("voiding a stray roll brings the offer back, for the key too", async ({ table }) => {
  const { gm, player, sheet } = await failure(table);
  await stagePool(player, 8, 40);
  await rollRung(sheet, "climbing", 30);
  await expect(cards(player).first()).toContainText("another check has been made since");
  await expect(cards(gm)).toHaveCount(2);
  await rule(card(gm), "Void");
  await expect(rerollButton(cards(player).first())).toBeVisible();
  await stagePool(player, 8, 33);
  await player.keyboard.press("Alt+r");
  await expectResult(cards(player).first(), 33, "Success");
});

test("the key rerolls the newest check on offer, also one that the GM rolled", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  for (const name of ["Orelius", "Zetsan"]) await grant(gm, name, 1);
  const climb = (name: string) =>
    `await api.check(actor("${name}"), { rules: "pool", attribute: "dexterity", difficulty: 20 });`;
  await stagePool(player, 6, 15);
  await macro(player, climb("Orelius"));
  await stagePool(gm, 8, 16);
  await macro(gm, climb("Zetsan"));
  await expect(rerollButton(cards(player))).toHaveCount(2);
  await stagePool(player, 8, 24);
  await player.keyboard.press("Alt+r");
  await expectResult(card(player), 24, "Success");
  await expectResult(cards(player).first(), 15, "Failure");
});

test("a d20 difficulty that the GM sets by a correction starts hidden", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await stageDice(player, 20, [4]);
  await macro(player, `await api.check(actor("Chatuger"), { rules: "d20", attribute: "strength" });`);
  const prompt = await opensWindow(gm, () => rule(card(gm), "Correct"));
  await expect(prompt.getByLabel("Hide a new difficulty")).toBeChecked();
  await prompt.locator("[name=difficulty]").fill("17");
  await prompt.locator("[type=submit]").click();
  await expectResult(card(player), 9, "Failure");
  await expect(card(player)).not.toContainText("17");
  await expect(card(gm)).toContainText("against 17");
});

test("the offer ends with the next check, even if that card is deleted", async ({ table }) => {
  const { gm, player, sheet } = await failure(table);
  await expect(rerollButton(card(player))).toBeVisible();
  await stagePool(player, 8, 40);
  await rollRung(sheet, "climbing", 30);
  await expect(cards(player).first()).toContainText("another check has been made since");
  await messageCommand(chatCards(gm).last(), "delete");
  await expect(cards(player)).toHaveCount(1);
  await expect(macro(player, "await api.reroll(game.messages.contents[0])")).rejects.toThrow("another check");
});

test("a world limits rerolls and lets only the GM's difficulties earn", async ({ table }) => {
  const settings = { rerollLimit: 1, onlyGmDifficultiesEarn: true };
  const { gm, player, sheet } = await failure(table, { points: 3, settings });
  await expect(card(player)).toContainText("Earns points once the GM confirms it");
  await expect(pips(sheet)).toHaveText("3");
  await button(card(gm), "Confirm the difficulty").click();
  await expect(pips(sheet)).toHaveText("4");
  await stagePool(player, 8, 22);
  await rerollButton(card(player)).click();
  await expect(card(player)).toContainText("as many as the world allows");
  await rule(card(gm), "Earns no points");
  await expect(pips(sheet)).toHaveText("2");
});

test("a d20 check earns where the world says so, and one click reopens its task", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await setSetting(gm, "d20Chance", true);
  await stageDice(player, 20, [1, 15]);
  await macro(
    player,
    `await api.check(actor("Chatuger"), { rules: "d20", skill: "climbing", difficulty: 14, modifier: -2, task: "Wall no. 2" });`,
  );
  await expect(card(player)).toContainText("2 chance points gained");
  await button(card(gm), "New attempt").click();
  await button(card(player), "Try again").click();
  await player.getByLabel("in an emergency").check();
  await player.getByRole("button", { name: "Roll", exact: true }).click();
  await expectResult(card(gm), 15 + 3 - 2 + 2, "Success");
  await expect(button(cards(player), "Try again")).toHaveCount(0);
});
