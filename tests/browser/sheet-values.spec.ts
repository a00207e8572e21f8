import {
  closeWindow,
  dragToBoard,
  expect,
  lastCard,
  notifications,
  openActor,
  opensWindow,
  openToken,
  stageDice,
  test,
} from "./support/index.ts";
import { macro, setSetting } from "./support/play.ts";
import { button, countWrites, dialog, editorOf, enter, inEditMode, rowOf, stored, ZETSAN } from "./support/sheets.ts";

test.use({ world: "demo" });

test("refuses a bad number in words and shows the stored one again", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await inEditMode(await openActor(player, "Zetsan"));
  const writes = await countWrites(player);
  const attempts = [
    ["Strength", "abc", /from −20 to 50, not “abc”/],
    ["Strength", "51", /not “51”/],
    ["Value of Lockpicking", "1,5", /not “1,5”/],
    ["Health", "", /needs a whole number/],
    ["Experience", "-1", /from 0 to/],
    ["Name", " ", /cannot be empty/],
  ] as const;
  for (const [label, typed, refusal] of attempts) {
    const field = sheet.getByLabel(label, { exact: true });
    const before = await field.inputValue();
    await enter(field, typed);
    await expect(notifications(player, "warning").filter({ hasText: refusal })).toHaveCount(1);
    await expect(field).toHaveValue(before);
  }
  expect(await writes()).toBe(0);
});

test("a token stores only the field that was changed", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await inEditMode(await openToken(await dragToBoard(gm, "Bridge Troll")));
  await enter(sheet.getByLabel("Strength", { exact: true }), "−2");
  await expect(button(sheet, "Roll Strength: 0d6")).toBeVisible();
  const token = "game.scenes.contents[0].tokens.contents[0]";
  const { receipts, ...changed } = await stored(gm, token, "delta.system");
  expect(changed).toEqual({ attributes: { strength: { value: -2 } } });
  expect(Object.values(receipts).flatMap(Object.keys)).toEqual(["attribute_strength"]);
  expect(await stored(gm, token, "delta.img")).toBeFalsy();

  await sheet.getByLabel("Has chance points").check();
  await expect(sheet.getByRole("img", { name: "0 chance points" })).toBeVisible();
});

test("full health follows a typed maximum, and a wound stays", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await inEditMode(await openActor(gm, "Bridge Troll"));
  const [health, max] = [sheet.getByLabel("Health", { exact: true }), sheet.getByLabel("Maximum health")];
  for (const typed of ["77", "40"]) {
    await enter(max, typed);
    await expect(health).toHaveValue(typed);
  }
  await enter(health, "-10");
  await expect(health).toHaveValue("30");
  await enter(max, "60");
  await expect(sheet.locator(".sc-health")).toHaveAttribute("style", /50%/);
  await expect(health).toHaveValue("30");
});

test("a roll button shows what the check adds up, effects included", { tag: "@v13" }, async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await openActor(player, "Zetsan");
  await button(sheet, "Effects").click();
  for (const [name, target, amount] of [
    ["Fine tools", "Lockpicking", "2"],
    ["Sprain", "Dexterity", "−1"],
  ] as const) {
    await button(sheet, "Add an effect").click();
    await dialog(player).getByLabel("Name").fill(name);
    await dialog(player).getByLabel("Applies to").selectOption({ label: target });
    await enter(dialog(player).getByLabel("Bonus or penalty"), amount);
    await expect(rowOf(sheet, name)).toContainText(target);
    await expect(dialog(player)).toHaveCount(0);
  }
  await expect(rowOf(sheet, "Sprain")).toContainText("Dexterity −1");

  await button(sheet, "Overview").click();
  for (const [rules, shown, size] of [
    // The button also counts his disadvantage of 4, which is not among the parts.
    ["d20", "d20 +3", 7],
    ["pool", "10d6", 10],
  ] as const) {
    await expect(button(sheet, `Roll Lockpicking: ${shown}`)).toBeVisible();
    const check = `await game.system.api.check(${ZETSAN}, { rules: "${rules}", skill: "lockpicking" })`;
    expect(await macro(player, `return (${check}).system.parts.reduce((sum, part) => sum + part.value, 0)`)).toBe(size);
  }

  await button(sheet, "Effects").click();
  await sheet.getByRole("switch", { name: "Sprain is active" }).click();
  await expect(button(sheet, "Roll Dexterity: 8d6")).toBeVisible();
  await expect(button(sheet, "Edit Sprain")).toHaveCount(0);
  await closeWindow(await editorOf(sheet, "Edit Sprain"));
  await button(sheet, "Delete Fine tools").click();
  await dialog(player).getByRole("button", { name: "Delete" }).click();
  await button(sheet, "Overview").click();
  await expect(button(sheet, "Roll Lockpicking: 9d6")).toBeVisible();
});

test("the ledger says why, except to those outside a check's audience", async ({ table }) => {
  const [gm, player, other] = await Promise.all([table.join("gm"), table.join("player1"), table.join("player2")]);
  await macro(gm, `await ${ZETSAN}.update({ "ownership.${table.userId("player2")}": 2 })`);
  await button(await openActor(gm, "Zetsan"), "Give or take points, with a reason").click();
  await dialog(gm).getByLabel("Points").fill("12");
  await enter(dialog(gm).getByLabel("Reason"), "A <daring> plan");

  const own = await openActor(player, "Zetsan");
  await expect(own.getByRole("img", { name: "12 chance points" })).toHaveText("12");
  await expect(button(own, "Give a chance point")).toHaveCount(0);
  await stageDice(player, 6, [...Array(9).fill(3), ...Array(9).fill(6)]);
  const options = `{ rules: "pool", skill: "lockpicking", difficulty: 24, visibility: "gm" }`;
  await macro(player, `await game.system.api.reroll(await game.system.api.check(${ZETSAN}, ${options}))`);

  await button(own, "Chance").click();
  await expect(own.locator("tbody tr")).toHaveText([
    /Lockpicking Check · 1 point paid for a reroll\s+−1/,
    /A <daring> plan By the GM\s+\+12/,
  ]);
  const observed = await openActor(other, "Zetsan");
  await button(observed, "Chance").click();
  await expect(observed.locator("tbody tr")).toHaveText([/Private entry\s+−1/, /A <daring> plan/]);
  expect(await observed.locator("table").innerHTML()).not.toMatch(/Lockpicking|Check|paid/);
});

test("an actor with a damaged ledger entry opens with the rest, and takes new points", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(gm, `await ${ZETSAN}.grantChance(2)`);
  const entries = { "cut-0-off": "{", "wrong-0-type": { by: "many" } };
  const damage = JSON.stringify({ "system.receipts.actor.chance": entries });
  await macro(gm, `await ${ZETSAN}.update(${damage}, { isHistory: true })`);
  const sheet = await openActor(gm, "Zetsan");
  await button(sheet, "Give a chance point").click();
  await button(sheet, "Chance").click();
  await expect(sheet.locator(".sc-ledger tbody td:last-child")).toHaveText(["+1", "+2"]);
  expect(await stored(gm, ZETSAN, "system.receipts.actor.chance")).toMatchObject(entries);
});

test("an open sheet follows the world's rule sets, attributes and aids", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const sheet = await openActor(player, "Zetsan");
  await button(sheet, "Chance").click();
  const attributes = [{ key: "courage", name: "Courage" }, { key: "strength" }, { key: "charisma", retired: true }];
  await setSetting(gm, "houseRules", { attributes, aidsOff: ["health", "gear", "experience"] });
  await setSetting(gm, "ruleSets", "d20");
  await expect(sheet.locator("[data-attribute]")).toHaveText([/Courage\s+0\s+\+0\s*$/, /Strength\s+2\s+\+2\s*$/]);
  await expect(sheet).not.toContainText(/Health|Gear|Experience|Chance|d6/);
  await expect(button(sheet, "Roll Lockpicking: d20 +1")).toBeVisible();
});

test("attributes and items can be dragged off the sheet, and the portrait changed by keyboard", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openActor(gm, "Zetsan");
  const dragged = async (selector: string) => {
    const dataTransfer = await gm.evaluateHandle(() => new DataTransfer());
    await sheet.locator(selector).dispatchEvent("dragstart", { dataTransfer });
    return JSON.parse(await dataTransfer.evaluate((data) => data.getData("text/plain")));
  };
  const uuid = await macro<string>(gm, `return ${ZETSAN}.uuid`);
  expect(await dragged("[data-attribute=dexterity]")).toEqual({
    type: "schicksal-chance.attribute",
    uuid,
    attribute: "dexterity",
  });
  expect(await dragged("[data-skill=lockpicking]")).toEqual({
    type: "Item",
    uuid: expect.stringContaining(`${uuid}.Item.`),
  });

  await inEditMode(sheet);
  const picker = await opensWindow(gm, () => button(sheet, "Change the picture").press("Enter"));
  const img = "systems/schicksal-chance/art/default/npc.svg";
  await enter(picker.getByRole("textbox"), img);
  await expect.poll(() => stored(gm, ZETSAN, "img")).toBe(img);
});

test("a click on a roll button is not lost to the save of the field that it leaves", async ({ table }) => {
  const player = await table.join("player1");
  const sheet = await openActor(player, "Zetsan");
  await sheet.getByLabel("Health", { exact: true }).fill("4");
  await button(sheet, "Roll Lockpicking: 9d6").hover();
  await player.keyboard.down("Shift");
  await player.mouse.down();
  await expect(sheet.locator(".sc-health")).toHaveAttribute("style", /29%/);
  await player.mouse.up();
  await player.keyboard.up("Shift");
  await expect(lastCard(player)).toContainText(/Lockpicking[^]*9d6/);

  await expect(await opensWindow(player, () => button(sheet, "Challenge").click())).toContainText("Zetsan");
});
