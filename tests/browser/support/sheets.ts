import type { Locator, Page } from "@playwright/test";
import { macro } from "./play.ts";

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
