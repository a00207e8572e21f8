/** What tests do with the system's own sheets, dialogs and cards. */
import { expect, type Locator, type Page } from "@playwright/test";
import { closeWindow, openActor, opensWindow } from "./chrome.ts";
import { stageDice } from "./dice.ts";

/** Runs a script as a macro would, with `api` and `actor(name)` at hand. For set-up, and for testing the API. */
export const macro = (page: Page, script: string) =>
  page.evaluate(`(async (api, actor) => { ${script} })(game.system.api, (name) => game.actors.getName(name))`);

export const setSetting = (gm: Page, key: string, value: unknown) =>
  macro(gm, `await game.settings.set("schicksal-chance", "${key}", ${JSON.stringify(value)});`);

export const grant = (gm: Page, name: string, points: number) =>
  macro(gm, `await actor("${name}").grantChance(${points});`);

export const cards = (page: Page): Locator => page.locator("#chat .sc-card");
export const card = (page: Page): Locator => cards(page).last();
export const button = (scope: Locator, name: string | RegExp): Locator => scope.getByRole("button", { name });
export const rerollButton = (scope: Locator): Locator => scope.locator(".sc-reroll");

/** One character's part of a request or an opposed roll. */
export const part = (shared: Locator, name: string): Locator => shared.getByRole("region", { name });

export async function expectResult(scope: Locator, total: number, verdict: string): Promise<void> {
  await expect(scope.locator(".sc-total")).toHaveText(String(total));
  await expect(scope.locator(".sc-verdict")).toHaveText(verdict);
}

/** The next pool of this many d6 adds up to `total`. */
export function stagePool(page: Page, dice: number, total: number): Promise<void> {
  return stageDice(
    page,
    6,
    Array.from({ length: dice }, (_, die) => Math.floor((total + die) / dice)),
  );
}

/** `trait` is a skill's identifier or an attribute's key. */
export const rollButton = (sheet: Locator, trait: string, rules: "d20" | "pool"): Locator =>
  sheet.locator(`:is([data-skill="${trait}"], [data-attribute="${trait}"]) button[data-rules="${rules}"]`);

export const openRoll = (sheet: Locator, trait: string, rules: "d20" | "pool"): Promise<Locator> =>
  opensWindow(sheet.page(), () => rollButton(sheet, trait, rules).click());

export const rung = (scope: Locator, difficulty: number): Locator =>
  scope.locator(`button[data-difficulty="${difficulty}"]`);

/** Opens the dialog, clicks a rung and waits until the card is posted. */
export async function rollRung(sheet: Locator, trait: string, difficulty: number): Promise<void> {
  const dialog = await openRoll(sheet, trait, "pool");
  await rung(dialog, difficulty).click();
  await expect(dialog).toBeHidden();
}

export const pips = (sheet: Locator): Locator => sheet.locator("[data-key=chance] [role=img]");

export async function expectBalance(page: Page, name: string, balance: number): Promise<void> {
  const sheet = await openActor(page, name);
  await expect(pips(sheet)).toHaveText(String(balance));
  await closeWindow(sheet);
}

/** Clicks one of the GM's rulings, unfolding them first. */
export async function rule(scope: Locator, name: string): Promise<void> {
  const fold = scope.locator("details");
  if ((await fold.getAttribute("open")) === null) await fold.locator("summary").click();
  await scope.getByRole("button", { name, exact: true }).click();
  if (name === "Void") await confirm(scope.page());
}

export const confirm = (page: Page): Promise<void> => page.locator("dialog.sc [data-action=yes]").click();

export const rollIn = (scope: Locator): Locator => scope.getByRole("button", { name: "Roll", exact: true });

/** A card is replaced whenever it is redrawn, and the one that was just found then has no box. */
export async function boxOf(target: Locator) {
  let box;
  await expect.poll(async () => (box = await target.boundingBox())).not.toBeNull();
  return box!;
}
