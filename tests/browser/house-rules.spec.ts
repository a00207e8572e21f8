import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { addRow, field, openGmScreen, openHouseRules, openRequestWindow, press, saveHouseRules } from "./support/gm.ts";
import { closeWindow, expect, lastCard, notifications, openSettings, openSettingsMenu } from "./support/index.ts";
import { openActor, reload, stageDice, test } from "./support/index.ts";

const GAME = "game.system.api.exportGame()";

async function importFile(window: Locator, content: string) {
  const chooser = window.page().waitForEvent("filechooser");
  await window.locator("[data-action=chooseFile]").click();
  await (await chooser).setFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(content) });
  return window.page().locator(".sc-game-preview");
}

test("a game of one's own is built, exported, imported into an empty world and played there", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  await closeWindow(gm.locator("#sc-welcome"));
  const emptyWorld = await gm.evaluate(`${GAME}.houseRules`);
  const window = await openHouseRules(gm);
  await press(window, "Attribute");
  for (const name of ["Körper STÄ", "Körper GES"]) await addRow(window, "Attribut hinzufügen", name, "", "Körper");
  for (const name of ["Stärke", "Geschicklichkeit", "Konstitution", "Intelligenz", "Willenskraft", "Charisma"]) {
    await press(window, `${name} stilllegen`);
  }
  await press(window, "Fertigkeiten");
  await window.getByLabel("Eine Fertigkeit pro Zeile").fill("Kraxeln, STÄ, Berge\nSchnitzen; Körper GES");
  await expect(window.getByText("2 Fertigkeiten: Kraxeln, Schnitzen")).toBeVisible();
  await window.getByLabel("Mitgelieferte Listen anbieten").uncheck();
  await press(window, "Stufen");
  await addRow(window.locator("[data-key=ladder-d20]"), "Stufe hinzufügen", "Knifflig", "14");
  await press(window, "Ressourcen");
  await addRow(window, "Ressource hinzufügen", "Puste", "", "5 + ");
  await press(window, "@Körper_STÄ");
  await saveHouseRules(window);

  await openHouseRules(gm);
  const download = gm.waitForEvent("download");
  await press(window, "Exportieren");
  const file = readFileSync(await (await download).path(), "utf8");

  await gm.evaluate(async (rules) => {
    await Item.deleteDocuments([...game.items.keys()]);
    await game.settings.set(game.system.id, "houseRules", rules);
    await game.settings.set(game.system.id, "stockLists", true);
  }, emptyWorld);
  const preview = await importFile(window, file);
  await expect(preview.getByRole("region", { name: "Kommt hinzu" })).toContainText(
    /Körper STÄ.*Knifflig.*Puste.*Kraxeln/s,
  );
  await expect(preview.getByRole("region", { name: "Wird stillgelegt" })).toContainText("Charisma");
  expect(await gm.evaluate("game.items.size")).toBe(0);
  await press(preview, "Übernehmen");
  await expect(preview).toHaveCount(0);
  await closeWindow(window);

  const breath = await gm.evaluate(async () => {
    const system = { attributes: { "korper-sta": { value: 3 } } };
    return (await Actor.create({ name: "Mira", type: "character", system })).system.resources.puste;
  });
  expect(breath).toEqual({ value: 8, max: 8 });
  const screen = await openGmScreen(gm);
  await expect(screen.getByRole("columnheader")).toContainText(["STÄ", "GES"]);
  await closeWindow(screen);
  const request = await openRequestWindow(gm);
  await request.getByRole("radio", { name: "W20" }).check();
  await expect(request.getByRole("listbox").getByRole("option")).toHaveText([
    "Körper STÄ",
    "Körper GES",
    "Kraxeln",
    "Schnitzen",
  ]);
  await request.getByRole("option", { name: "Körper STÄ" }).first().click();
  await request.getByRole("button", { name: "14 Knifflig" }).click();
  await stageDice(gm, 20, [11]);
  await lastCard(gm).getByRole("button", { name: "Würfeln", exact: true }).click();
  await expect(gm.getByRole("region", { name: "Mira" }).locator(".sc-total")).toHaveText("14");
});

test.describe("in a world with heroes", () => {
  test.use({ world: "demo" });

  test("edits outlast a reload, undo nothing of another GM's, and store no translation", async ({ table }) => {
    const [gm, other] = [await table.join("gm", { lang: "de" }), await table.join("assistant")];
    const window = await openHouseRules(gm);
    await press(window, "Attribute");
    await field(window, "Name: Geschicklichkeit").fill("Finesse");
    await press(window, "Finesse nach oben schieben");
    await press(window, "Magie entfernen");
    await press(window, "Bereich hinzufügen");
    await addRow(window, "Attribut hinzufügen", "Mut");
    await reload(gm);
    await openHouseRules(gm);
    await press(window, "Attribute");

    const theirs = await openHouseRules(other);
    await press(theirs, "Attributes");
    await field(theirs, "Name: Dexterity").fill("Agility");
    await field(theirs, "Name: Charisma").fill("Presence");
    await saveHouseRules(theirs);
    await expect(notifications(gm, "warning")).toContainText("Agility");
    await expect(field(window, "Name: Presence")).toHaveValue("Presence");
    await saveHouseRules(window);
    const { attributes, domains } = await gm.evaluate(`${GAME}.houseRules`);
    expect(attributes.map(({ name }) => name)).toEqual(["Finesse", "", "", "", "", "Presence", "Mut"]);
    expect(domains).toHaveLength(7);
  });

  test("shows a formula's result while it is typed, and refuses mistakes in words", async ({ table }) => {
    const gm = await table.join("gm");
    const window = await openHouseRules(gm);
    const warning = notifications(gm, "warning").last();
    await press(window, "Resources");
    await window.getByLabel("Show results for").selectOption({ label: "Zetsan" });
    await addRow(window, "Add a derived value", "Stealth", "", "@dexterity + @lockpicking");
    const result = window.locator("[data-key=derived] output");
    await expect(result).toHaveText("Zetsan: 9");
    await press(window, "Save");
    await expect(warning).toContainText("needs another identifier: “stealth” is taken");
    await field(window, "Identifier: Stealth").fill("quiet");
    await field(window, "Formula: Stealth").fill("@quiet + 1");
    await expect(result).toContainText("circle: @Stealth → @Stealth");
    await field(window, "Formula: Stealth").fill("@legs");
    await press(window, "Save");
    await expect(warning).toHaveText("Stealth: No value is called @legs here.");
    await field(window, "Formula: Stealth").fill("2");

    await press(window, "Ladders");
    await field(window, "Difficulty: Easy").fill("1000");
    await press(window, "Conditions");
    await press(window, "Save");
    await expect(warning).toContainText(/Easy \(Difficulty\).*from 1 to 999/);
    await expect(field(window, "Difficulty: Easy")).toBeVisible();
    await field(window, "Difficulty: Easy").fill("10");
    await press(window, "Attributes");
    await addRow(window, "Add an attribute", "strength");
    await press(window, "Save");
    await expect(warning).toHaveText("“strength” is in the list twice.");
    await press(window, "Retire Strength");
    await expect(field(window, "Skills of Strength go to")).toBeFocused();
    await field(window, "Skills of Strength go to").selectOption({ label: "Dexterity" });
    await press(window, "Save");
    await gm.locator("dialog", { hasText: "Strength (" }).getByRole("button", { name: "Save anyway" }).click();
    await expect(window).toHaveCount(0);
    const { attributes } = await gm.evaluate(`${GAME}.houseRules`);
    expect([attributes[0].successor, attributes.at(-1).key]).toEqual(["dexterity", "strength-2"]);

    const file = await gm.evaluate(GAME);
    file.houseRules.attributes[0].successor = "";
    await gm.evaluate((wanted) => game.system.api.importGame(wanted), file);
    const climbing = (await openActor(gm, "Chatuger")).locator("[data-item-id]", { hasText: "Climbing" }).first();
    await expect(climbing).toBeVisible();
    await expect(climbing.getByText("Strength")).toHaveCount(0);
  });

  test("edits a condition, creation limits, a price and the party", async ({ table }) => {
    const gm = await table.join("gm");
    const window = await openHouseRules(gm);
    await press(window, "Conditions");
    await addRow(window, "Add a condition", "Dizzy");
    await field(window, "Lasts: Dizzy").selectOption({ label: "For the next check" });
    await window.getByText("Changes no check").click();
    await field(window, "Dice pool: Dizzy").fill("3");
    await field(window, "d20: Dizzy").fill("-2");
    await expect(field(window, "Rounds: Dizzy")).toHaveCount(0);
    await window.getByLabel("Only for…").selectOption({ label: "Athletics" });
    await expect(window.locator("[data-key=conditions] summary")).toHaveText(
      "Hinders · d20 2 · Dice pool 3 · Athletics",
    );
    await press(window, "Characters");
    await window.getByLabel("Guide players through creation").check();
    await window.getByLabel("Skill points").fill("25");
    await window.getByLabel("Price of a skill").fill("3 * @next");
    await expect(window.getByText("For 1 to 5: 3 · 6 · 9 · 12 · 15")).toBeVisible();
    await field(window, "The players’ characters").uncheck();
    await window.getByRole("checkbox", { name: "Zetsan" }).uncheck();
    await saveHouseRules(window);
    expect(await gm.evaluate(`${GAME}.houseRules`)).toMatchObject({
      conditions: [{ key: "dizzy", d20: 2, pool: 3, domains: ["athletics"], duration: "nextCheck" }],
      creation: { skillPoints: 25 },
      prices: { skill: "3 * @next" },
    });
    const screen = await openGmScreen(gm);
    await expect(screen.locator("table").first()).toContainText("Chatuger");
    await expect(screen.locator("table").first()).not.toContainText("Zetsan");
  });

  test(
    "an import shows the settings it changes, and the window behind does not undo them",
    { tag: "@v13" },
    async ({ table }) => {
      const gm = await table.join("gm");
      const window = await openSettingsMenu(gm, "houseRulesMenu");
      const file = { system: "schicksal-chance", houseRules: {}, settings: { chanceCap: 3, d20Chance: true } };
      const preview = await importFile(window, JSON.stringify(file));
      await expect(preview).toContainText("Cap on chance points 0 → 3");
      await press(preview, "Apply");
      await expect(preview).toHaveCount(0);
      await closeWindow(window);
      await saveHouseRules(gm.locator("#settings-config"));
      expect(await gm.evaluate(`${GAME}.settings`)).toMatchObject(file.settings);
    },
  );

  test("names what would stop working, and the values that change, before it stores anything", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.evaluate(async () => {
      await game.system.api.loadExampleRules();
      await Item.create({ name: "Bolt", type: "power", system: { use: { cost: { resource: "mana", amount: 2 } } } });
    });
    const window = await openHouseRules(gm);
    const file = await gm.evaluate(GAME);
    file.houseRules.ladders.pool[2].difficulty = 20;
    Object.assign(file.houseRules, { resources: [], healthMax: "10" });
    const preview = await importFile(window, JSON.stringify(file));
    await expect(preview.getByRole("region", { name: "Goes, but is still needed by" })).toContainText("Mana Bolt");
    await expect(preview).toContainText(/Average \(Difficulty: 24 → 20\).*6 \+ 2 × Constitution → 10/s);
    await press(preview, "Cancel");

    await press(window, "Resources");
    await press(window, "Retire Mana");
    await press(window, "Save");
    const question = gm.locator("dialog", { hasText: "Mana (Bolt" });
    await question.getByRole("button", { name: "Cancel" }).click();
    await expect(question).toHaveCount(0);
    expect(await gm.evaluate(`${GAME}.houseRules.resources[0].retired`)).toBe(false);
    await press(window, "Save");
    await question.getByRole("button", { name: "Save anyway" }).click();
    await expect(window).toHaveCount(0);
    expect(await gm.evaluate(`${GAME}.houseRules.resources[0].retired`)).toBe(true);
  });

  test("the example set's preview names whose health changes, and old gear that it arms", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.evaluate(async () => {
      const hero = game.actors.getName("Orelius");
      await hero.update({ "system.health": { value: 25, max: 25 } });
      const img = "systems/schicksal-chance/art/gear/axe.svg";
      await hero.createEmbeddedDocuments("Item", [{ name: "Old Axe", type: "gear", img }]);
    });
    await press(await openHouseRules(gm), "Example house rules");
    const preview = gm.locator(".sc-game-preview");
    const lines = (name: string) => preview.getByRole("region", { name }).locator("p");
    await expect(lines("New maximum health")).toHaveText(["Orelius 25 → 16"]);
    await expect(lines("Can be used from now on")).toHaveText(["Old Axe Orelius"]);
    await press(preview, "Apply");
    await expect(preview).toHaveCount(0);
    const sheet = await openActor(gm, "Orelius");
    await expect(sheet.getByRole("button", { name: "Use Old Axe: d20" })).toBeVisible();
  });

  test("without any, no origin or power is offered, and a sloppy macro's window says why it stays shut", async ({
    table,
  }) => {
    const gm = await table.join("gm");
    for (const [call, reason] of [
      ["check(game.actors.getName('Zetsan'))", "Choose a skill or an attribute."],
      ["use()", "needs an actor or item"],
      ["use('Sword')", "needs gear or a power that an actor has"],
      ["request({ skill: 'nope' })", "no skill “nope”"],
    ]) {
      await gm.evaluate(`game.system.api.windows.${call}`);
      await expect(notifications(gm, "warning").last()).toContainText(reason);
    }
    await gm.evaluate("game.system.api.windows.shortcut(game.actors.getName('Zetsan'), { skill: 'lockpicking' })");
    await expect(gm.locator(".application.sc-roll")).toBeVisible();
    await gm.evaluate("void Item.implementation.createDialog()");
    await expect(gm.locator("dialog select[name=type] option")).toHaveText([/Skill/, /Advantage/, /Gear/]);
  });

  test("offers players the tour, but not the house rules", async ({ table }) => {
    const settings = await openSettings(await table.join("player1"));
    await expect(settings.getByRole("button", { name: "Take the tour" })).toBeVisible();
    await expect(settings.getByRole("button", { name: "Edit house rules" })).toHaveCount(0);
  });
});
