/** The ways into the GM's windows, and the gestures of the house rules. */
import { expect, type Locator, type Page } from "@playwright/test";
import { openSettingsMenu, sceneTool } from "./chrome.ts";

export async function openRequestWindow(page: Page): Promise<Locator> {
  await sceneTool(page, "scRequest").click();
  await page.locator("#sc-request-window").waitFor();
  return page.locator("#sc-request-window");
}

export type ScreenTab = "party" | "fight" | "trade" | "clocks" | "characters";

export async function showTab(screen: Locator, tab: ScreenTab): Promise<Locator> {
  await screen.locator(`nav [data-key=${tab}]`).click();
  await screen.locator(`nav [data-key=${tab}][aria-pressed=true]`).waitFor();
  return screen;
}

/** On the given tab, or else where it was left. */
export async function openGmScreen(page: Page, tab?: ScreenTab): Promise<Locator> {
  await sceneTool(page, "scGmScreen").click();
  const screen = page.locator("#sc-gm-screen");
  await screen.waitFor();
  return tab ? showTab(screen, tab) : screen;
}

export async function openHouseRules(page: Page): Promise<Locator> {
  const window = await openSettingsMenu(page, "houseRulesMenu");
  await page.locator("#settings-config .window-header [data-action=close]").dispatchEvent("click");
  return window;
}

export async function saveHouseRules(window: Locator): Promise<void> {
  await window.locator("[type=submit]").click();
  await window.waitFor({ state: "detached" });
}

export const rowOf = (window: Locator, name: string): Locator => window.locator("tbody tr", { hasText: name });

export const press = (window: Locator, name: string) => window.getByRole("button", { name, exact: true }).click();
export const field = (window: Locator, name: string) => window.getByLabel(name, { exact: true });

/** Adds a row, and types into its fields from left to right. */
export async function addRow(panel: Locator, button: string, ...texts: string[]) {
  await press(panel, button);
  await expect(panel.locator("input:focus")).toHaveValue("");
  for (const text of texts) {
    await panel.locator("input:focus").fill(text);
    await panel.page().keyboard.press("Tab");
  }
}
