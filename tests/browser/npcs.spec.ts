import type { Locator, Page } from "@playwright/test";
import { openHouseRules, press, saveHouseRules } from "./support/gm.ts";
import { entry, expect, notifications, opensWindow, sidebar, test } from "./support/index.ts";

const GUARD = `Stadtwache
Stärke 3, Geschicklichkeit 2, Leben 10
Fertigkeiten: Klettern 2, Einschüchtern +3
Vorteile: Réactif`;

async function openWindow(page: Page): Promise<Locator> {
  const actors = await sidebar(page, "actors");
  return opensWindow(page, () => actors.locator(".sc-import-button").click());
}

const stored = (page: Page, name: string) => page.evaluate(`game.actors.getName(${JSON.stringify(name)}).toObject()`);
const actorCount = (page: Page) => page.evaluate("game.actors.size");
const file = (buffer: Buffer, name = "npcs.csv") => ({ name, mimeType: "text/csv", buffer });

test("a name and a competence make an NPC", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openWindow(gm);
  await window.getByLabel("Competence").selectOption("capable");
  await window.getByLabel("Name").fill("Ferryman");
  await expect(window.getByRole("article").first()).toContainText("Strength 4");
  await window.getByLabel("Name").press("Enter");
  await expect(entry(await sidebar(gm, "actors"), "Ferryman")).toBeVisible();
  await expect(window).toHaveCount(0);
  expect(await stored(gm, "Ferryman")).toMatchObject({
    type: "npc",
    system: { attributes: { strength: { value: 4 }, charisma: { value: 4 } }, health: { value: 14, max: 14 } },
  });
});

test("a French GM pastes German text, mends a line, and gets each NPC once", async ({ table }) => {
  const gm = await table.join("gm", { lang: "fr" });
  const window = await openWindow(gm);
  const box = window.getByLabel("Texte ou tableau");
  await box.fill(`${GUARD}\nKochen 1\nMotiv: <img src=x>\n\nOger\nStärke 80`);
  await expect(window.getByRole("article").first()).toContainText("Escalade +2");
  await expect(window.getByRole("article", { name: "Oger" })).toContainText(/9\s+Stärke 80.*de −20 à 50/s);
  await expect(window.getByRole("listitem").filter({ hasText: "Kochen" })).toContainText("nouveau");
  await expect(window.getByRole("status")).toContainText(/1 PNJ prêt\s+· 1 en erreur/);

  await window.getByRole("button", { name: "Créer 1 PNJ" }).dblclick();
  await expect(box).toHaveValue("Oger\nStärke 80");
  await box.fill("Oger\nStärke 8");
  await window.getByRole("button", { name: "Créer 1 PNJ" }).click();
  await expect(window).toHaveCount(0);
  expect(await actorCount(gm)).toBe(2);
  expect(await stored(gm, "Stadtwache")).toMatchObject({
    system: { attributes: { strength: { value: 3 } }, gmNotes: "<p>Motiv: &lt;img src=x&gt;</p>" },
    items: [
      { name: "Escalade", system: { identifier: "climbing", value: 2, attribute: "strength" } },
      { system: { identifier: "intimidation", value: 3 } },
      { name: "Kochen", type: "skill", system: { identifier: "kochen", value: 1 } },
      { name: "Réactif", system: { identifier: "reactive", pool: 3 } },
    ],
  });
});

test("a click splits, joins or reassigns a line, and the choice outlasts typing", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openWindow(gm);
  const [box, count] = [window.getByLabel("Text or spreadsheet"), window.getByRole("status")];
  const text = "Guard\nStrength 3\nCarries: Halberd\n\nOff Duty\nCharisma 4\nhis dog\nHP 4";
  await box.fill(text);
  await window.getByRole("button", { name: "Start an NPC at line 5" }).click();
  await expect(count).toContainText("2 NPCs ready");
  await window.getByRole("button", { name: "Join line 5 to the NPC above" }).click();
  await expect(count).toContainText("1 NPC ready");
  await window.getByRole("button", { name: "Start an NPC at line 7" }).click();
  await expect(window.getByRole("article", { name: "his dog" })).toContainText("Health 4");
  await window.getByLabel("Read line 3 as").selectOption("Gear");
  await box.fill(`My NPCs\n\n${text}`);
  await expect(window.getByLabel("Read line 5 as")).toHaveValue("gear");
  await expect(window.getByLabel("Read line 3 as").locator(":checked")).toHaveText("Name");
  await window.getByRole("button", { name: "Create 2 NPCs" }).click();
  await expect(window).toHaveCount(0);
  expect(await stored(gm, "Guard")).toMatchObject({
    system: { attributes: { charisma: { value: 4 } }, gmNotes: "<p>Off Duty</p>" },
    items: [{ type: "gear", name: "Halberd" }],
  });
});

test("a doubtful name is a question that one click answers, and links work in the notes", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openWindow(gm);
  const notes = "Notes: Ask him: [[/check persuasion 14 d20]]{Persuade him}";
  await window.getByLabel("Text or spreadsheet").fill(`Gate Guard\nStrength 3\n${notes}\n\nGuard dog\nHealth 6`);
  await expect(window.getByRole("status")).toHaveText(/1 NPC ready\s+· 1 open question/);
  await window.getByRole("group", { name: "Is “Guard dog” a new NPC?" }).getByRole("button", { name: "Yes" }).click();
  await expect(window.getByRole("article", { name: "Guard dog" })).toContainText("Health 6");
  await expect(window.getByRole("status")).toHaveText("2 NPCs ready");
  await window.getByRole("button", { name: "Create 2 NPCs" }).click();
  await expect(window).toHaveCount(0);
  const html = await gm.evaluate(
    `foundry.applications.ux.TextEditor.implementation.enrichHTML(game.actors.getName("Gate Guard").system.gmNotes)`,
  );
  expect(html).toMatch(/<(a|button)\b.*Persuade him/s);
});

test("what is left to mend keeps its names and its choices", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openWindow(gm);
  const box = window.getByLabel("Text or spreadsheet");
  await box.fill("Guard\nStrength 3\nMelee 3\n\nOgre\nStrength 99\nMelee 3");
  await window.getByLabel("Read line 3 as").selectOption("Left out");
  await window.getByRole("button", { name: "Create 1 NPC" }).click();
  await expect(box).toHaveValue("Ogre\nStrength 99\nMelee 3");
  await expect(window.getByRole("article", { name: "Ogre" })).toContainText("Melee +3");
  await expect(window.getByLabel("Read line 3 as").locator(":checked")).toHaveText("Values");

  await box.fill("\tRat\tOgre\nStrength\t1\tx");
  await expect(window.getByRole("article", { name: "Rat" })).toBeVisible();
  await window.getByRole("button", { name: "Create 1 NPC" }).click();
  await expect(box).toHaveValue("\tOgre\nStrength\tx");
});

test("the GM picks a file's encoding and a column's meaning, from a button with a row of its own", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const window = await openWindow(gm);
  const [button, row] = [gm.locator(".sc-import-button"), gm.locator(".header-actions:has(.sc-import-button)")];
  expect((await button.boundingBox())?.width).toBe((await row.boundingBox())?.width);

  const open = (csv: string) => window.locator("[type=file]").setInputFiles(file(Buffer.from(csv, "latin1")));
  await open("Nom;Force;Notes\nLa s\x9cur du g\xe9n\xe9ral;2;Elle demande 5 \x80 pour le passage de la rivi\xe8re");
  await expect(window.getByRole("article", { name: "La sœur du général" })).toContainText("5 €");
  await open("Name;Muscle;HP\rR\x8auber;4;9");
  await expect(window.getByLabel("Text or spreadsheet")).toHaveValue(/Muscle/);
  await window.getByLabel("Encoding").selectOption("Mac Roman");
  await expect(window.getByLabel("Read column “Muscle” as").locator(":checked")).toHaveText("New skill");
  await window.getByLabel("Read column “Muscle” as").selectOption("Strength");
  await expect(window.getByRole("article", { name: "Räuber" })).toContainText("Strength 4");
  await window.getByRole("button", { name: "Create 1 NPC" }).click();
  await expect(window).toHaveCount(0);
  expect(await stored(gm, "Räuber")).toMatchObject({ system: { attributes: { strength: { value: 4 } } }, items: [] });
});

test("a long Windows-1252 spreadsheet shows its progress", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  const window = await openWindow(gm);
  const rows = Array.from({ length: 45 }, (_, index) => `Räuber ${index + 1};3,0;2`);
  const chooser = gm.waitForEvent("filechooser");
  await window.getByRole("button", { name: "Datei öffnen" }).click();
  const csv = ["Meine Räuber;;", "Name;Stärke;Schlösser öffnen", ...rows].join("\r\n");
  await (await chooser).setFiles(file(Buffer.from(csv, "latin1")));
  await expect(window.getByRole("status")).toHaveText("45 NSC bereit");
  await window.getByRole("button", { name: "Mehr anzeigen" }).click();
  await expect(window.getByRole("article")).toHaveCount(45);
  await expect(window.getByRole("status")).toBeInViewport();
  const held = table.faults.holdNext({ type: "Actor" });
  await window.getByRole("button", { name: "45 NSC erstellen" }).click();
  await expect(notifications(gm).filter({ hasText: "NSC werden erstellt" })).toBeVisible();
  held.release();
  await expect(notifications(gm).filter({ hasText: "45 NSC wurden erstellt." })).toBeVisible();
  expect(await stored(gm, "Räuber 45")).toMatchObject({ items: [{ system: { identifier: "lockpicking", value: 2 } }] });
});

test("too much, or a workbook, is refused", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openWindow(gm);
  await window.locator("[type=file]").setInputFiles(file(Buffer.alloc(2 ** 20 + 1, "a")));
  await expect(notifications(gm).filter({ hasText: "more than 1 MB" })).toBeVisible();
  await window.locator("[type=file]").setInputFiles(file(Buffer.from("PK\x03\x04\0\0"), "npcs.xlsx"));
  await expect(notifications(gm).filter({ hasText: "“npcs.xlsx” is not a text file" })).toBeVisible();
  await window.getByLabel("Text or spreadsheet").fill(`Name;Strength${"\nRat;1".repeat(501)}`);
  await expect(window.getByRole("alert")).toContainText("up to 500 NPCs");
  await window.getByRole("button", { name: "Create NPCs" }).click();
  await expect(notifications(gm).filter({ hasText: "up to 500 NPCs" })).toBeVisible();
  expect(await actorCount(gm)).toBe(0);
});

test("the API does the same, for those who may create actors", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  const run = (page: Page, text: string) =>
    page.evaluate(`game.system.api.importNpcs(${JSON.stringify(text)})
      .then(({ created, problems }) => [created.map((actor) => actor.name), problems], (error) => error.message)`);
  expect(await run(gm, GUARD)).toEqual([["Stadtwache"], []]);
  expect(await run(gm, "Rat\nStrength 1,5")).toEqual([[], ["Line 2: “Strength 1,5” – “1,5” is not a whole number."]]);
  expect(await run(player, GUARD)).toBe("You are not allowed to create actors.");
  await expect((await sidebar(player, "actors")).locator(".sc-import-button")).toHaveCount(0);
});

test("a write that fails half-way leaves no NPC, and keeps the text", async ({ table }) => {
  table.allowError(/failed on purpose/);
  const gm = await table.join("gm");
  const window = await openWindow(gm);
  const text = `Name;Strength${"\nRat;1".repeat(25)}`;
  await window.getByLabel("Text or spreadsheet").fill(text);
  table.faults.holdNext({ type: "Actor", action: "create" }).release();
  table.faults.failNext({ type: "Actor", action: "create" });
  await window.getByRole("button", { name: "Create 25 NPCs" }).click();
  await expect(notifications(gm).filter({ hasText: "Something went wrong" })).toBeVisible();
  expect(await actorCount(gm)).toBe(0);
  await expect(window.getByLabel("Text or spreadsheet")).toHaveValue(text);
});

test("a skill list is opened from a file, a column gets another meaning, and a doubtful line is asked about", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const window = await openHouseRules(gm);
  await press(window, "Skills");
  const chooser = gm.waitForEvent("filechooser");
  await press(window, "Open a file");
  const csv =
    "Statistique;Competence;Sous-competence;Notes\nIntelligence;Marées;Éphémérides;Prévoir la marée.\nLire dans les étoiles en hiver";
  await (await chooser).setFiles(file(Buffer.from(csv, "latin1")));
  await expect(window.getByLabel("Read column “Competence” as").locator(":checked")).toHaveText("Name");
  await window.getByLabel("Read column “Competence” as").selectOption("Domain");
  await window.getByLabel("Read column “Sous-competence” as").selectOption("Name");
  await expect(window.getByRole("article", { name: "Éphémérides" })).toContainText("Marées");
  await window
    .getByRole("group", { name: /a skill\?/ })
    .getByRole("button", { name: "No" })
    .click();
  await expect(window.getByRole("group", { name: /a skill\?/ })).toHaveCount(0);
  await saveHouseRules(window);
  expect(await gm.evaluate("game.items.map((item) => item.toObject())")).toMatchObject([
    {
      name: "Éphémérides",
      system: {
        attribute: "intelligence",
        domain: "marees",
        description: "<p>Prévoir la marée.</p><p>Lire dans les étoiles en hiver</p>",
      },
    },
  ]);
});
