/** What a scene is, and how a list of them is played. */
import { expect, type Locator, type Page } from "@playwright/test";
import { closeWindow, windows } from "../support/chrome.ts";
import type { Seat } from "../support/host.ts";
import { macro } from "../support/play.ts";
import type { Table } from "../support/table.ts";

/** The player owns Chatuger. */
export interface Stage {
  gm: Page;
  player: Page;
}

/** Yields each surface under its name while it is on screen. Each step builds on those before it. */
export type Scenes = (stage: Stage) => AsyncGenerator<[name: string, surface: Locator]>;

export const LONG_NAME = "Kunigunde-Adelheid von Hohenschwangau-Donaudampfschifffahrtsgesellschaft die Ältere";
export const LONG_TEXT =
  "Die Zugbrückenkettenspannvorrichtung hinter dem Nordtor, bevor die Wache ihre Runde beendet und Alarm schlägt";

const SMALL_LAPTOP = { width: 1366, height: 768 };

export async function setStage(table: Table, seat: Seat, screen = SMALL_LAPTOP): Promise<Stage> {
  const [gm, player] = await Promise.all([table.join("gm", seat), table.join("player2", seat)]);
  for (const page of [gm, player]) await page.setViewportSize(screen);
  return { gm, player };
}

export async function closeAll(page: Page): Promise<void> {
  for (let open = await windows(page).count(); open > 0; open--) {
    await closeWindow(windows(page).last());
    await expect(windows(page)).toHaveCount(open - 1);
  }
}

/** Makes a window as narrow as its styles let it be. */
export async function narrowest(sheet: Locator): Promise<Locator> {
  const id = await sheet.getAttribute("id");
  await macro(sheet.page(), `foundry.applications.instances.get("${id}").setPosition({ width: 200 });`);
  return sheet;
}

export async function unfolded(surface: Locator): Promise<Locator> {
  await surface.waitFor();
  for (const fold of await surface.locator("details").all()) {
    if ((await fold.getAttribute("open")) === null) await fold.locator("summary").first().click();
  }
  return surface;
}

/**
 * Looks at a surface once its fonts, pictures and transitions are done, with the pointer out of the way.
 * A late write can replace a card meanwhile, and then it looks again.
 */
export async function atRest<Seen>(surface: Locator, look: () => Promise<Seen>): Promise<Seen> {
  await surface.page().mouse.move(0, 0);
  for (;;) {
    const element = await surface.evaluateHandle(async (root) => {
      root.scrollIntoView({ block: "nearest" });
      const pictures = [...root.querySelectorAll("img")].map((img) =>
        Object.assign(img, { loading: "eager" }).decode(),
      );
      const motions = root.getAnimations({ subtree: true }).map(({ finished }) => finished);
      await Promise.allSettled([document.fonts.ready, ...pictures, ...motions]);
      return root;
    });
    const seen = look();
    await Promise.allSettled([seen]);
    if (await element.evaluate((root) => root.isConnected)) return seen;
  }
}
