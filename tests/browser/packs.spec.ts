import { join } from "node:path";
import { readJson, readPack } from "../support/built-system.ts";
import { dragToBoard, entry, expect, openEntry, openPack, selectToken, sidebar, test } from "./support/index.ts";

const SYSTEM = process.env.SYSTEM_DIR ?? "dist";
const { packs } = readJson(SYSTEM, "system.json");

const byId = (a, b) => a._id.localeCompare(b._id);
const essentials = ({ _id, name, system, items }) => ({
  _id,
  name,
  ...(system && { system }),
  ...(items && { items: items.toSorted(byId).map(essentials) }),
});

test("every entry loads, and the data models neither drop nor change a value", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.join("gm");
  for (const { name, path } of packs) {
    const loaded = await gm.evaluate(async (id) => {
      const documents = await game.packs.get(id).getDocuments();
      return documents.map((document) => document.toObject());
    }, `schicksal-chance.${name}`);
    const stored = await readPack(join(SYSTEM, path));
    expect(loaded.sort(byId).map(essentials), name).toMatchObject(stored.sort(byId).map(essentials));
  }
});

test("a player sees the heroes but not the NPCs", async ({ table }) => {
  const list = await sidebar(await table.join("player1", { lang: "fr" }), "compendium");
  await expect(entry(list, "Héros")).toBeVisible();
  await expect(entry(list, "Personnages non joueurs")).toHaveCount(0);
});

test("each user sees the compendia of their language, and can unfold the others", async ({ table }) => {
  const list = await sidebar(await table.join("player1", { lang: "de" }), "compendium");
  await expect(list.locator(".folder > header")).toHaveText(["Schicksal & Chance (Deutsch)"]);
  await list.getByRole("button", { name: "Andere Sprachen zeigen" }).click();
  await expect(entry(list, "Héros")).toBeVisible();
  await list.getByRole("button", { name: "Andere Sprachen ausblenden" }).click();
  await expect(entry(list, "Héros")).toHaveCount(0);
  await expect(entry(list, "Helden")).toBeVisible();
});

test("the rules show their links, and their marks to the GM alone", async ({ table }) => {
  const open = async (user) =>
    openEntry(await openPack(await table.join(user, { lang: "de" }), "rules-de"), "Regeln für die Spielrunde");
  await expect(await open("player1")).toContainText("Gewürfelt wird mit W6. Ein Pool ohne Würfel ergibt 0.", {
    useInnerText: true,
  });
  const journal = await open("gm");
  await expect(journal).toContainText(
    "Gewürfelt wird mit W6. (Einstellung) Ein Pool ohne Würfel ergibt 0. (Auslegung)",
    { useInnerText: true },
  );
  await expect(journal.getByTitle("C1, C2, C3")).toHaveText("(Regeltext)");
  await expect(journal.locator("a.content-link", { hasText: "Orelius" }).first()).toBeVisible();
  await expect(journal.locator("a.broken")).toHaveCount(0);
});

test("a hero dragged from the pack gets a point from the macro", async ({ table }) => {
  const gm = await table.join("gm");
  await selectToken(await dragToBoard(gm, entry(await openPack(gm, "heroes-en"), "Zetsan")));
  const balance = () => gm.evaluate(() => game.actors.getName("Zetsan").system.chance.value);
  expect(await balance()).toBe(1);
  await gm.evaluate(async () => {
    const macros = await game.packs.get("schicksal-chance.macros-en").getDocuments();
    await macros.find(({ name }) => name.startsWith("Grant a chance point")).execute();
  });
  await expect.poll(balance).toBe(2);
});
