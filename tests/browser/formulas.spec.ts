import { addRow, field, openHouseRules, press, saveHouseRules } from "./support/gm.ts";
import { closeWindow, expect, notifications, test } from "./support/index.ts";
import { macro } from "./support/play.ts";
import { enter, showSheet, stored } from "./support/sheets.ts";

test.use({ world: "demo" });

const savedRules = (page) => macro(page, "return api.exportGame().houseRules;");

test("a formula is typed in German, stored with keys and read in French", async ({ table }) => {
  const [german, french] = [await table.join("gm", { lang: "de" }), await table.join("assistant", { lang: "fr" })];
  const window = await openHouseRules(german);
  await press(window, "Ressourcen");
  const health = window.locator("[name=healthMax]");
  await health.fill("10 + @Konstituton");
  await press(window, "Speichern");
  await expect(notifications(german, "warning")).toContainText("@Konstituton. Meinst du @Konstitution?");
  await health.fill("10 + @KON");
  await press(window, "@Stärke");
  await expect(health).toHaveValue("10 + @KON + @Stärke");
  await addRow(window, "Abgeleiteten Wert hinzufügen", "Rüstung", "", "@klettern / 2");
  await saveHouseRules(window);
  expect(await savedRules(german)).toMatchObject({
    healthMax: "10 + @constitution + @strength",
    derived: [{ key: "armour", formula: "@climbing / 2" }],
  });

  const theirs = await openHouseRules(french);
  await press(theirs, "Ressources");
  await expect(theirs.locator("[name=healthMax]")).toHaveValue("10 + @Constitution + @Force");
});

test("what points at a new attribute or a pasted skill follows when its name is corrected", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openHouseRules(gm);
  await press(window, "Attributes");
  await addRow(window, "Add an attribute", "Curage");
  await press(window, "Retire Charisma");
  await field(window, "Skills of Charisma go to").selectOption({ label: "Curage" });
  await press(window, "Skills");
  await window.getByLabel("One skill a line").fill("Pilotng, DEX, Vehicles");
  await press(window, "Rules");
  await window.getByLabel("Initiative is rolled with").selectOption({ label: "Curage" });
  await press(window, "Resources");
  await addRow(window, "Add a derived value", "Nerve", "", "@Curage + @Pilotng + @STR");
  await press(window, "Conditions");
  await addRow(window, "Add a condition", "Dizzy");
  await window.getByText("Changes no check").click();
  for (const label of ["Curage", "Pilotng", "Vehicles"]) {
    await window.getByLabel("Only for…").selectOption({ label });
    await expect(window.getByRole("button", { name: `Remove ${label}` })).toBeVisible();
  }

  await press(window, "Attributes");
  await field(window, "Name: Curage").fill("");
  await field(window, "Name: New attribute").pressSequentially("Courage");
  await press(window, "Skills");
  await window.getByLabel("One skill a line").fill("Piloting, DEX, Vehicles");
  await expect(field(window, "Formula: Nerve")).toHaveValue("@Courage + @Piloting + @STR");
  await press(window, "Save");
  await gm.getByRole("button", { name: "Save anyway" }).click();
  await expect(window).toHaveCount(0);
  const rules = await savedRules(gm);
  expect(rules.attributes.find(({ key }) => key === "charisma").successor).toBe("courage");
  expect(rules).toMatchObject({
    initiative: { trait: "courage" },
    derived: [{ formula: "@courage + @piloting + @strength" }],
    conditions: [{ attributes: ["courage"], skills: ["piloting"], domains: ["vehicles"] }],
  });
});

test("the house rules show only the rule set that the draft plays", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(gm, "await api.loadExampleRules();");
  const window = await openHouseRules(gm);
  const panels = window.locator(".sc-whole");
  const shown = () =>
    panels.evaluate((whole) => {
      const copy = whole.cloneNode(true);
      copy.querySelector("[name='settings.ruleSets']").closest(".sc-control").remove();
      return copy.textContent;
    });
  await window.locator("[name='settings.ruleSets']").selectOption("d20");
  await expect.poll(shown).not.toMatch(/pool|chance|reroll/i);
  await window.locator("[name='settings.ruleSets']").selectOption("pool");
  await expect.poll(shown).not.toMatch(/\bd20|passion|experienced/i);
  await saveHouseRules(window);
  expect((await savedRules(gm)).conditions[0]).toMatchObject({ d20: 2, pool: 3 });
});

test("gear that is given harm works as the stock sword, and keeps a picked defence at once", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  await macro(gm, "await api.loadExampleRules();");
  const sheet = await showSheet(gm, `Item.create({ name: "Keule", type: "gear" })`);
  const use = () => macro(gm, `return game.items.getName("Keule").system.use;`);
  await sheet.locator(".sc-use > summary").click();
  await press(sheet, "Schaden");
  const formula = field(sheet, "Formel");
  await expect(formula).toHaveValue("1W6 + 2 * @Erfolgsgrade + 3 * @Kritisch - @Ziel.Rüstung");

  const picker = sheet.getByLabel("Verteidigung wählen");
  await picker.selectOption({ label: "Charisma" });
  await expect
    .poll(use)
    .toMatchObject({ skill: "melee", against: "opposed", defence: ["melee", "dodging", "charisma"] });
  for (const key of ["ArrowDown", "ArrowDown", "Tab"]) await picker.press(key);
  await expect.poll(use).toMatchObject({ defence: ["melee", "dodging", "charisma", "dexterity"] });

  await formula.fill("1W8 + @KON - @ziel.rüstung");
  await press(sheet, "@Stärke");
  await expect(formula).toHaveValue("1W8 + @Konstitution - @Ziel.Rüstung + @Stärke");
  expect((await use()).consequences[0].formula).toBe("1d8 + @constitution - @target.armour + @strength");
});

test("an item refuses a wrong name, and keeps what was typed until it is mended", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  const use = `{ consequences: [{ kind: "harm", resource: "health", formula: "1d4" }] }`;
  await macro(gm, `await Item.create({ name: "Keule", type: "gear", system: { use: ${use} } });`);
  const club = `game.items.getName("Keule")`;
  const saved = () => stored(gm, club, "system.use.consequences.0.formula");
  const harmOn = (sheet) => sheet.getByRole("group", { name: "Schaden" }).getByRole("textbox");

  let sheet = await showSheet(gm, club);
  await enter(harmOn(sheet), "2W6 + @Konstituton");
  await expect(notifications(gm, "warning").first()).toContainText("Meinst du @Konstitution?");
  await closeWindow(sheet);
  expect(await saved()).toBe("1d4");

  sheet = await showSheet(gm, club);
  await expect(harmOn(sheet)).toHaveValue("2W6 + @Konstituton");
  await expect(sheet.locator("output.sc-error")).toContainText("Meinst du @Konstitution?");
  await enter(harmOn(sheet), "2W6 + @Konstitution");
  await expect.poll(saved).toBe("2d6 + @constitution");
});
