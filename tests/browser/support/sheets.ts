import type { Locator, Page } from "@playwright/test";
import { macro } from "./play.ts";
import { opensWindow } from "./windows.ts";

export const actorNamed = (name: string): string => `game.actors.getName(${JSON.stringify(name)})`;

/** The hero of the demo world's first player. */
export const ZETSAN = actorNamed("Zetsan");

/** What is stored, before effects and translations. */
export const stored = (page: Page, document: string, path: string): Promise<unknown> =>
  macro(page, `return foundry.utils.getProperty(${document}.toObject(), "${path}")`);

/** Opens the sheet of the document that the expression gives. */
export async function showSheet(page: Page, document: string): Promise<Locator> {
  const id = await macro(
    page,
    `const { sheet } = await ${document}; await sheet.render({ force: true }); return sheet.id`,
  );
  return page.locator(`[id="${String(id)}"]`);
}

export async function inEditMode(sheet: Locator): Promise<Locator> {
  await sheet.locator("[data-action=toggleMode]").click();
  await sheet.locator("input[name=name]").waitFor();
  return sheet;
}

/** Opens an item's own sheet by way of the edit mode, and leaves its owner's in play mode. */
export async function editorOf(sheet: Locator, name: string): Promise<Locator> {
  await inEditMode(sheet);
  const editor = await opensWindow(sheet.page(), () => button(sheet, name).click());
  await sheet.locator("[data-action=toggleMode]").press("Enter");
  return editor;
}

export const namesIn = (sheet: Locator, list: string): Locator => sheet.locator(`[data-list=${list}] .sc-item-name`);
export const rowOf = (sheet: Locator, name: string): Locator => sheet.locator(".sc-row", { hasText: name });
export const button = (within: Locator, name: string): Locator => within.getByRole("button", { name, exact: true });
export const dialog = (page: Page): Locator => page.locator("dialog.sc, form.sc:has(.sc-prompt)").last();

export async function enter(field: Locator, text: string): Promise<void> {
  await field.fill(text);
  await field.press("Enter");
}

/** Counts the writes to actors, items and effects that this page asks for from now on. */
export async function countWrites(page: Page): Promise<() => Promise<number>> {
  await macro(
    page,
    `globalThis.writes = 0;
    for (const action of ["Create", "Update", "Delete"])
      for (const type of ["Actor", "Item", "ActiveEffect"]) Hooks.on("pre" + action + type, () => void writes++);`,
  );
  return () => page.evaluate("writes");
}

/** Gives an actor every stock skill, of which so many are above 0. */
export const takeAllSkills = (page: Page, name: string, learned: number): Promise<unknown> =>
  macro(
    page,
    `const owner = ${actorNamed(name)};
    const owned = owner.itemTypes.skill.map(({ identifier }) => identifier);
    const stock = await game.packs.get("schicksal-chance.skills-en").getDocuments();
    const lacking = stock.filter(({ identifier }) => !owned.includes(identifier)).map((item) => item.toObject());
    for (const [index, { system }] of lacking.entries()) {
      if (index % 2 === 0 && index / 2 < ${learned} - owned.length) system.value = 1 + (index % 5);
    }
    await owner.createEmbeddedDocuments("Item", lacking);`,
  );

/** Opens a tab that holds lists, and waits until they are drawn. */
export async function turnTo(sheet: Locator, tab: "overview" | "actions" | "inventory"): Promise<Locator> {
  await sheet.locator(`[data-action=tab][data-tab=${tab}]`).click();
  await sheet.locator(`.tab[data-tab=${tab}] .sc-lists`).waitFor();
  return sheet;
}

/** Few actions stand in the overview, and many on a tab of their own. */
export async function showActions(sheet: Locator): Promise<void> {
  if (await sheet.locator("[data-action=tab][data-tab=actions]").count()) await turnTo(sheet, "actions");
}

const CASTER = {
  skills: 14,
  weapons: ["dagger", "staff", "bow"],
  things: ["rope", "lantern", "rations", "cloak", "arrows", "keys", "remedy", "bandages", "mana-draught", "amulet"],
  keepsakes: ["Chalk", "Ink", "Mirror", "Bedroll", "Candles", "Map", "Salt", "Flint", "Spyglass"],
};

/** Ysolde, on the twelfth evening: 14 skills, 10 powers, 3 weapons, 20 other things and 3 conditions. */
export async function makeCaster(gm: Page, player: Page): Promise<void> {
  await macro(
    gm,
    `await api.loadExampleRules();
    const { skills, weapons, things, keepsakes } = ${JSON.stringify(CASTER)};
    const stock = async (pack, wanted) => (await game.packs.get("schicksal-chance." + pack + "-en").getDocuments())
      .filter(({ identifier }) => !wanted || wanted.includes(identifier)).map((item) => item.toObject());
    const rank = ({ system }) => ["spellcasting", "marksmanship", "melee"].includes(system.identifier) ? 0 : 1;
    const learned = (await stock("skills")).sort((a, b) => rank(a) - rank(b) || a._id.localeCompare(b._id)).slice(0, skills);
    for (const [index, { system }] of learned.entries()) system.value = system.identifier === "spellcasting" ? 6 : 1 + (index % 4);
    const items = [...learned, ...(await stock("powers")).slice(0, 10), ...(await stock("gear", [...weapons, ...things, "leather-armour"])),
      ...keepsakes.map((name) => ({ name, type: "gear", img: "systems/schicksal-chance/art/default/gear.svg" })),
      ...(await stock("advantages", ["keen-senses", "short-sighted", "reactive"]))];
    const values = { strength: 2, dexterity: 3, constitution: 3, intelligence: 5, willpower: 5, charisma: 3 };
    const attributes = Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { value }]));
    const ysolde = await Actor.create({ name: "Ysolde", type: "character", ownership: { default: 3 }, items,
      system: { concept: "Hedge witch of the salt marsh", approved: true, attributes, experience: 14, chance: { value: 2 } } });
    for (const key of ["poisoned", "frightened", "inspired"]) await ysolde.toggleStatusEffect(key);`,
  );
  await player.waitForFunction(`${actorNamed("Ysolde")}?.effects.size === 3`);
}
