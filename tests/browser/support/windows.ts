/** Windows and lists, whose markup is the same on both hosts. */
import type { Locator, Page } from "@playwright/test";

export type SidebarTab = "actors" | "items" | "journal" | "tables" | "macros" | "combat" | "compendium";

/** In Foundry the tests pop out sidebar tabs, to keep the chat in view. Those do not count. */
const WINDOW = "body > .application:not([id$=-popout])";

export const windows = (page: Page): Locator => page.locator(WINDOW);

/** Does something that opens a window, and returns that window. */
export async function opensWindow(
  page: Page,
  action: () => Promise<unknown>,
  { isWelcome = false } = {},
): Promise<Locator> {
  const before = await windows(page).evaluateAll((open) => open.map(({ id }) => `:not([id="${id}"])`));
  await action();
  // The welcome and the turn panel are loaded on demand, and come up by themselves at any moment.
  const unasked = `:not(#sc-turn-panel)${isWelcome ? "" : ":not(#sc-welcome)"}`;
  const opened = page.locator(`${WINDOW}${before.join("")}${unasked}`).last();
  return page.locator(`[id="${await opened.getAttribute("id")}"]`);
}

export async function closeWindow(window: Locator): Promise<void> {
  await window.locator(".window-header [data-action=close]").click();
}

/** A row of a sidebar tab or of a compendium's window. */
export const entry = (list: Locator, name: string): Locator =>
  list.locator(".entry").filter({ has: list.page().getByText(name, { exact: true }) });

export const openEntry = (list: Locator, name: string): Promise<Locator> =>
  opensWindow(list.page(), () =>
    entry(list, name)
      .locator(".entry-name")
      .click({ position: { x: 4, y: 12 } }),
  );
