import type { Locator, Page } from "@playwright/test";
import { macro } from "./play.ts";

/** The example set, and the stock guard and merchant as tokens. The guard has fallen, and the merchant goes by "Mohn". */
export const setUpRoad = (gm: Page): Promise<unknown> =>
  macro(
    gm,
    `await api.loadExampleRules();
    const pack = await game.packs.get("schicksal-chance.npcs-en").getDocuments();
    const stock = ["Town Guard", "Travelling Merchant"].map((name) => pack.find((npc) => npc.name === name));
    const [guard, merchant] = await Actor.createDocuments(stock.map((npc) => game.actors.fromCompendium(npc)));
    const tokenOf = ({ id, img }, name, x) => ({ actorId: id, actorLink: false, name, x, y: 500, texture: { src: img } });
    await game.scenes.current.update({ tokenVision: false });
    const [body] = await game.scenes.current.createEmbeddedDocuments("Token", [tokenOf(guard, "Bertram", 20), tokenOf(merchant, "Mohn", 140)]);
    await body.actor.applyDamage(99);`,
  );

export const tradeWindow = (page: Page): Locator => page.locator(".application.sc-trade");

export const ware = (window: Locator, name: string | RegExp): Locator =>
  window.locator(".sc-wares > li", { hasText: name });

/** The GM screen's button that opens this NPC. */
export const tradeSwitch = (screen: Locator, name: string, trade: "shop" | "loot"): Locator =>
  screen.locator(".sc-traders li", { hasText: name }).locator(`[data-trade=${trade}]`);
