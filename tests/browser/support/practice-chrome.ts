/** The practice table's own interface, worked by clicks. */
import { expect, type Locator, type Page } from "@playwright/test";
import { entry, openEntry, opensWindow, type SidebarTab } from "./windows.ts";

export const token = (page: Page, name: string): Locator => page.locator("#board .token", { hasText: name });

export async function sidebar(page: Page, tab: SidebarTab): Promise<Locator> {
  await page.locator(`#sidebar-tabs [data-command=${tab}]`).click();
  return page.locator(`#sidebar #${tab}`);
}

export const openActor = async (page: Page, name: string): Promise<Locator> =>
  openEntry(await sidebar(page, "actors"), name);

/** Opens a compendium by its name in the manifest, such as "heroes-en". */
export async function openPack(page: Page, name: string): Promise<Locator> {
  const list = await sidebar(page, "compendium");
  const row = list.locator(`[data-pack$=".${name}"] .entry-name`);
  if (!(await row.count())) await list.locator(".sc-languages-button").click();
  return opensWindow(page, () => row.click());
}

/** Drags an actor, by name from the actor list or as a compendium's row, to a free spot, and returns its token. */
export async function dragToBoard(page: Page, actor: string | Locator): Promise<Locator> {
  const row = typeof actor === "string" ? entry(await sidebar(page, "actors"), actor) : actor;
  const tokens = page.locator("#board .token");
  const count = await tokens.count();
  const targetPosition = { x: 100 + 110 * (count % 8), y: 780 - 160 * Math.floor(count / 8) };
  await row.dragTo(page.locator("#board"), { sourcePosition: { x: 12, y: 12 }, targetPosition });
  await expect(tokens).toHaveCount(count + 1);
  return page.locator(`#board [data-token-id="${await tokens.last().getAttribute("data-token-id")}"]`);
}

export const selectToken = (placed: Locator, { add = false } = {}): Promise<void> =>
  placed
    .locator("img")
    .first()
    .click({ modifiers: add ? ["Shift"] : [] });

export const targetToken = (placed: Locator, { add = false } = {}): Promise<void> =>
  placed.locator("[data-command=target]").click({ modifiers: add ? ["Shift"] : [] });

/** The first click of a double click selects the token. Without `select`, the selection stays as it is. */
export function openToken(placed: Locator, { select = true } = {}): Promise<Locator> {
  const picture = placed.locator("> img");
  return opensWindow(placed.page(), () => (select ? picture.dblclick() : picture.dispatchEvent("dblclick")));
}

export const addToCombat = (placed: Locator): Promise<void> => placed.locator("[data-command=combat]").click();

/** The GM's buttons in the combat tracker. The first "next" begins the fight. */
export async function trackerCommand(page: Page, command: "rollAll" | "next" | "previous" | "end"): Promise<void> {
  await (await sidebar(page, "combat")).locator(`[data-command=${command}]`).click();
}

/** Types "5", "+2" or "-3" for a token's first or second bar. */
export async function editBar(placed: Locator, bar: 1 | 2, text: string): Promise<void> {
  const dialog = await opensWindow(placed.page(), () => placed.locator("[data-command=bars]").click());
  await dialog.locator(`[name=bar${bar}]`).fill(text);
  await dialog.locator("[data-action=ok]").click();
}

export async function typeInChat(page: Page, text: string): Promise<void> {
  await page.locator("#chat-message").fill(text);
  await page.locator("#chat-message").press("Enter");
}

export async function setVisibility(page: Page, mode: "public" | "gm" | "blind" | "self"): Promise<void> {
  const picker = page.locator("#chat .chat-form select");
  await picker.selectOption(await picker.locator(`[data-mode=${mode}]`).getAttribute("value"));
}

/** Core's own commands on a message. */
export const messageCommand = (card: Locator, command: "delete" | "reveal" | "conceal"): Promise<void> =>
  card.locator(`.message-metadata [data-command=${command}]`).click();

export const openSettings = (page: Page): Promise<Locator> =>
  opensWindow(page, () => page.locator("#practice-bar [data-command=settings]").click());

/** Opens a menu by the key that it was registered with, without its namespace. */
export async function openSettingsMenu(page: Page, key: string): Promise<Locator> {
  const settings = await openSettings(page);
  // By key, since in a new world the welcome may have come up over it.
  return opensWindow(page, () => settings.locator(`[data-key$=".${key}"]`).press("Enter"), {
    isWelcome: key === "welcome",
  });
}

/** Types into a `<prose-mirror>` and saves it. */
export async function writeRichText(editor: Locator, text: string): Promise<void> {
  if ((await editor.getAttribute("toggled")) !== null) await editor.locator("button.toggle").click();
  await editor.locator("[contenteditable]").fill(text);
  await editor.locator("button.save").click();
}
