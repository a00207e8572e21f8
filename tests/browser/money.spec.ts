import { openHouseRules, press, saveHouseRules } from "./support/gm.ts";
import { expect, notifications, openActor, opensWindow, test } from "./support/index.ts";
import { macro } from "./support/play.ts";
import { button, enter, rowOf } from "./support/sheets.ts";

test.use({ world: "demo" });

test("a GM switches money on, names it and converts old coins, and a player shares them", async ({ table }) => {
  const [gm, player] = [await table.join("gm", { lang: "de" }), await table.join("player2", { lang: "fr" })];
  await macro(
    gm,
    `const [coins] = await game.packs.get("schicksal-chance.gear-de").getDocuments({ name: "Silbermünzen" });
    await actor("Chatuger").createEmbeddedDocuments("Item", [foundry.utils.mergeObject(coins.toObject(), { "system.quantity": 30 })]);`,
  );
  const sheet = await openActor(player, "Chatuger");
  await expect(rowOf(sheet, "Épée")).toBeVisible();
  await expect(sheet.locator(".sc-money, .sc-coins")).toHaveCount(0);

  const rules = await openHouseRules(gm);
  await press(rules, "Kampagne");
  await rules.getByLabel("In dieser Welt gibt es Geld").check();
  await rules.getByLabel("Name der Einheit").fill("Taler");
  await saveHouseRules(rules);
  const purse = sheet.getByRole("textbox", { name: "Taler", exact: true });
  await expect(purse).toHaveValue("15");
  await expect(rowOf(sheet, "Épée").getByRole("img", { name: /Prix\s:\s30\sTaler/ })).toBeVisible();

  await (
    await openActor(gm, "Chatuger")
  )
    .getByRole("button", { name: /„Silbermünzen“ in 30\sTaler umwandeln/ })
    .click();
  await expect(purse).toHaveValue("45");
  await expect(rowOf(sheet, "Pièces d’argent").locator(".sc-item-name")).toHaveCount(0);
  await enter(purse, "-4");
  await expect(purse).toHaveValue("41");

  const prompt = await opensWindow(player, () => button(sheet, "Donner de l’argent").click());
  await prompt.getByLabel("Somme").fill("50");
  await prompt.getByRole("combobox").selectOption("party");
  await button(prompt, "Donner").click();
  await expect(notifications(player)).toContainText([/41/]);
  await prompt.getByLabel("Somme").fill("10");
  await button(prompt, "Donner").click();
  await expect(purse).toHaveValue("35");
  await sheet.locator(".sc-money summary").click();
  await expect(sheet.locator(".sc-money .sc-lines .sc-row")).toHaveText([
    /Donné à \w+.*−3/s,
    /Donné à \w+.*−3/s,
    /Saisie à la main.*−4/s,
    /Conversion\s: Pièces d’argent\s×30.*\+30/s,
    /\+15/,
  ]);
  await expect.poll(() => macro(gm, `return actor("Orelius").system.resources.money.value;`)).toBe(23);
});

// Item Piles itself is not run. This mock keeps what its version 3.3.4 keeps.
const MOCK_PILES = `
  let joined;
  const integration = new Promise((resolve) => (joined = resolve));
  const API = {
    CURRENCIES: [{ name: "Gems", primary: false, data: { uuid: "Item.gems" } }],
    addSystemIntegration: joined,
    setCurrencies: async (currencies) => (API.CURRENCIES = currencies),
  };
  game.itempiles = { API };
  Hooks.callAll("item-piles-ready");
  const { ITEM_QUANTITY_ATTRIBUTE, ITEM_PRICE_ATTRIBUTE, ITEM_FILTERS, ITEM_TRANSFORMER, CURRENCIES } = await integration;
  const armour = actor("Orelius").items.getName("Leather Armour").toObject();
  const read = (path) => foundry.utils.getProperty(ITEM_TRANSFORMER(armour), path);
  return [[ITEM_QUANTITY_ATTRIBUTE, ITEM_PRICE_ATTRIBUTE, "system.equipped"].map(read), ITEM_FILTERS[0], ITEM_TRANSFORMER({}), CURRENCIES];`;

test("Item Piles learns quantities and prices, and the money once there is any", async ({ table }) => {
  const gm = await table.join("gm");
  expect(await macro(gm, MOCK_PILES)).toEqual([
    [1, 20, false],
    { path: "type", filters: "skill,advantage,origin,power" },
    {},
    [],
  ]);
  await macro(gm, "await api.loadExampleRules();");
  const held = `return game.itempiles.API.CURRENCIES.map(({ name, primary, data }) =>
    [name, primary, foundry.utils.getProperty(actor("Orelius"), data.path ?? "none") ?? null]);`;
  await expect
    .poll(() => macro(gm, held))
    .toEqual([
      ["Silver", true, 20],
      ["Gems", false, null],
    ]);
});
