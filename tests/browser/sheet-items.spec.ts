import { closeWindow, expect, notifications, openActor, test, writeRichText } from "./support/index.ts";
import { macro } from "./support/play.ts";
import {
  actorNamed,
  button,
  dialog,
  editorOf,
  enter,
  inEditMode,
  namesIn,
  rowOf,
  showSheet,
  stored,
  ZETSAN,
} from "./support/sheets.ts";

test.use({ world: "demo" });

const itemOf = (actor: string, identifier: string) =>
  `${actor}.items.find((item) => item.system.identifier === "${identifier}")`;

test("creates, edits, renames and deletes a home-made skill", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openActor(gm, "Zetsan");
  await button(sheet, "Add a skill").click();
  await enter(dialog(gm).getByLabel("Name"), "  ");
  await expect(notifications(gm)).toHaveText("A name cannot be empty.");
  await enter(dialog(gm).getByLabel("Name"), "Körper <b>STÄ</b>");

  const skill = gm.locator(".sc-sheet", { has: gm.getByLabel("Identifier") });
  await expect(skill.getByLabel("Identifier")).toHaveValue("korper-b-sta-b");
  await expect(rowOf(sheet, "Körper <b>STÄ</b>")).toHaveCount(1);
  await skill.locator("summary", { hasText: "Identifier" }).click();
  await enter(skill.getByLabel("Identifier"), "Body Work");
  await expect(skill.getByLabel("Identifier")).toHaveValue("body-work");
  await enter(skill.getByLabel("Value"), "7");
  await skill.getByLabel("Usual attribute").selectOption({ label: "Strength" });
  await skill.getByLabel("Passion").check();
  await enter(skill.getByLabel("Name"), "Body");
  await writeRichText(skill.locator("prose-mirror"), "Lifting and climbing.");
  await expect(skill.locator(".window-title")).toHaveText("Skill: Body");
  await closeWindow(skill);

  await expect(button(sheet, "Roll Body: 9d6")).toBeVisible();
  await expect(sheet.locator("[data-skill=body-work]").getByRole("img", { name: "Passion" })).toBeVisible();
  await expect.poll(() => stored(gm, itemOf(ZETSAN, "body-work"), "system.description")).toContain("Lifting");

  await inEditMode(sheet);
  await button(sheet, "Change the training in Body (now: Passion)").click();
  await expect(button(sheet, "Change the training in Body (now: Untrained)")).toBeFocused();
  await button(sheet, "Delete Body").click();
  await dialog(gm).getByRole("button", { name: "Cancel" }).click();
  await expect(dialog(gm)).toHaveCount(0);
  await button(sheet, "Delete Body").click();
  await dialog(gm).getByRole("button", { name: "Delete" }).click();
  await expect(rowOf(sheet, "Body")).toHaveCount(0);
});

test("a catalogue name in any language brings that entry along, once", async ({ table }) => {
  const player = await table.join("player1", { lang: "de" });
  const sheet = await openActor(player, "Zetsan");
  await button(sheet, "Fertigkeit hinzufügen").click();
  await enter(dialog(player).getByLabel("Name"), "escalade");
  await expect(sheet.locator("[data-skill=climbing]")).toContainText(/Klettern\s+Stärke/);
  expect(await stored(player, itemOf(ZETSAN, "climbing"), "name")).toBe("Klettern");

  await button(sheet, "Fertigkeit hinzufügen").click();
  await enter(dialog(player).getByLabel("Name"), "Klettern");
  await expect(notifications(player)).toContainText("Klettern");
  await expect(dialog(player).getByLabel("Name")).toHaveValue("Klettern");
});

test("an empty sheet takes the stock skills in one click, and the search ignores accents", async ({ table }) => {
  const gm = await table.join("gm", { lang: "fr" });
  const sheet = await showSheet(gm, `Actor.create({ name: "Neuf", type: "character" })`);
  await expect(sheet).toContainText("Aucune compétence.");
  await button(sheet, "Prendre les compétences de base").dblclick();
  const stock = await macro<number>(gm, `return game.packs.get("schicksal-chance.skills-fr").index.size`);
  await expect(namesIn(sheet, "skill")).toHaveCount(stock);
  const names = await sheet.locator("[data-group-key=domain-athletics] .sc-item-name").allTextContents();
  expect(names.length).toBeGreaterThan(1);
  expect(names).toEqual(names.toSorted((a, b) => a.localeCompare(b, "fr")));
  await expect(notifications(gm)).toHaveCount(0);

  await sheet.getByRole("searchbox").pressSequentially("DEVERR");
  await expect(namesIn(sheet, "skill")).toHaveText(["Déverrouillage"]);
  await sheet.getByRole("searchbox").fill("zzz");
  await expect(sheet).toContainText("Rien ici ne correspond à la recherche.");
});

test("sorts by keyboard for every reader, and by name again", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm", { lang: "de" }), table.join("player1")]);
  const sheet = await inEditMode(await openActor(player, "Zetsan"));
  const byName = await namesIn(sheet, "skill").allTextContents();
  const [first, second, third, ...rest] = byName as [string, string, string];
  await button(sheet, `Move ${first} down`).press("Enter");
  await expect(namesIn(sheet, "skill")).toHaveText([second, first, third, ...rest]);
  await player.keyboard.press("Enter");
  await expect(namesIn(sheet, "skill")).toHaveText([second, third, first, ...rest]);

  const order = (shown: typeof sheet) =>
    shown.locator("[data-skill]").evaluateAll((rows) => rows.map((row) => row.dataset.skill));
  const german = await openActor(gm, "Zetsan");
  await expect.poll(() => order(german)).toEqual(await order(sheet));
  await button(sheet, "Sort by name").click();
  await expect(namesIn(sheet, "skill")).toHaveText(byName);
});

test("a dropped item leaves its old place behind", async ({ table }) => {
  const gm = await table.join("gm");
  const uuid = await macro(gm, `return (await Item.create({ name: "Zither", type: "gear", sort: 100000 })).uuid`);
  const sheet = await openActor(gm, "Zetsan");
  const gear = await namesIn(sheet, "gear").allTextContents();
  const dataTransfer = await gm.evaluateHandle(() => new DataTransfer());
  await dataTransfer.evaluate((data, text) => data.setData("text/plain", text), JSON.stringify({ type: "Item", uuid }));
  await sheet.locator(".sc-body").dispatchEvent("drop", { dataTransfer });
  await expect(namesIn(sheet, "gear")).toHaveText([...gear, "Zither"]);
  await enter(sheet.getByLabel("Quantity of Zither"), "3");
  await expect.poll(() => stored(gm, `${ZETSAN}.items.getName("Zither")`, "system.quantity")).toBe(3);
});

test("an advantage keeps unknown scope entries, and its translation is not written back", async ({ table }) => {
  const player = await table.join("player2", { lang: "fr" });
  const reactive = itemOf(actorNamed("Chatuger"), "reactive");
  await macro(player, `await ${reactive}.update({ "system.skills": ["lost-art"] })`);
  const sheet = await openActor(player, "Chatuger");
  const advantage = await editorOf(sheet, "Réactif");
  await expect(advantage.locator(".window-title")).toContainText("Réactif");
  await expect(advantage.getByLabel("Condition")).toHaveValue("en situation d’urgence");
  await expect(advantage.getByRole("listitem")).toHaveText(["Lost art (n’existe plus)"]);

  for (const label of ["Escalade", "Course", "Natation", "Force"]) {
    await advantage.getByRole("combobox").selectOption({ label });
    await expect(advantage.getByRole("listitem").filter({ hasText: label })).toBeVisible();
  }
  await advantage.getByRole("button", { name: /Retirer.*Course/ }).click();
  await expect(rowOf(sheet, "Réactif")).toContainText(
    "Force, Lost art (n’existe plus), Escalade et Natation · en situation d’urgence",
  );
  await advantage.getByLabel("Désavantage", { exact: true }).check();
  await expect(rowOf(sheet, "Réactif")).toContainText("Difficulté +3");
  expect(await stored(player, reactive, "name")).toBe("Reactive");
  expect(await stored(player, reactive, "system.condition")).toBe("in an emergency");
});

test("renaming a skill that others know asks whether it is the same one", async ({ table }) => {
  const gm = await table.join("gm");
  const skill = `actor("Zetsan").items.find(({ identifier }) => identifier === "lockpicking")`;
  const sheet = await showSheet(gm, skill);
  await sheet.locator("[name=name]").fill("Sailing");
  await sheet.locator("[name=name]").press("Enter");
  await gm.getByLabel("Is it still the same skill?").selectOption({ label: "No, it becomes another one" });
  await gm.getByRole("button", { name: "Rename", exact: true }).click();
  await expect(sheet.locator("[name=name]")).toHaveValue("Sailing");
  await expect(sheet.getByLabel("Identifier")).toHaveValue("sailing");
});

test("an advantage says in words that a skill which it names is gone", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(`(async () => {
    const skill = await Item.create({ name: "Fire eating", type: "skill" });
    await Item.create({ name: "Showman", type: "advantage", system: { skills: [skill.identifier] } });
    await skill.delete();
  })()`);
  await expect(await showSheet(gm, `game.items.getName("Showman")`)).toContainText("Fire eating (no longer exists)");
});

test("adding Rope twice makes one row of two", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openActor(gm, "Zetsan");
  for (const quantity of ["1", "2"]) {
    await button(sheet, "Add gear").click();
    await enter(dialog(gm).getByLabel("Name"), "Rope");
    await expect(sheet.getByLabel("Quantity of Rope")).toHaveValue(quantity);
    await expect(dialog(gm)).toHaveCount(0);
  }
});
