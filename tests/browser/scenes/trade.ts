import { openToken, token } from "../support/chrome.ts";
import { openGmScreen } from "../support/gm.ts";
import { card, macro } from "../support/play.ts";
import { setUpRoad, tradeSwitch, tradeWindow } from "../support/trade.ts";
import { closeAll, LONG_NAME, unfolded, type Scenes } from "./stage.ts";

export const trade: Scenes = async function* ({ gm, player }) {
  await setUpRoad(gm);
  await macro(
    gm,
    `const gem = { name: "${LONG_NAME}", type: "gear", system: { price: 1200, quantity: 2 } };
    await game.scenes.current.tokens.getName("Mohn").actor.createEmbeddedDocuments("Item", [gem]);`,
  );
  const screen = await openGmScreen(gm, "trade");
  await tradeSwitch(screen, "Bertram", "loot").click();
  await card(player).locator("[data-sc-action=visit]").click();
  const window = tradeWindow(player);
  yield ["trade-loot", window];
  await window.locator("[data-action=share]").click();
  await window.locator("[data-key=ledger]").waitFor();
  await window.locator("[data-item-id] [data-action=take]").first().click();
  await card(gm).locator("li").nth(1).waitFor();
  await card(gm).locator("[data-sc-action=takeBack]").first().click();
  await card(gm).locator("s").waitFor();
  yield ["trade-card", card(gm)];
  await tradeSwitch(screen, "Mohn", "shop").click();
  await screen.locator("[data-trade=shop][aria-pressed=true]").waitFor();
  yield ["trade-gm-screen", screen];
  await Promise.all([closeAll(gm), closeAll(player)]);

  await openToken(token(player, "Mohn"));
  await window.locator("[data-action=buy]:is(.sc-primary)").first().click();
  await window.locator("[data-key=ledger]").waitFor();
  await window.locator("[data-action=unfold]").nth(2).click();
  await window.locator(".sc-details").waitFor();
  yield ["trade-shop", window];
  await card(gm).locator("[data-sc-action=visit]").click();
  yield ["trade-shop-gm", await unfolded(tradeWindow(gm))];
  await closeAll(gm);
  const sheet = await openToken(token(gm, "Mohn"));
  yield ["trade-sheet", sheet];
  await sheet.locator("[data-fold=purse] summary").click();
  yield ["trade-purse", sheet.locator(".sc-money")];

  await closeAll(player);
  await player.setViewportSize({ width: 390, height: 800 });
  await macro(player, `await game.scenes.current.tokens.getName("Mohn").actor.sheet.render(true);`);
  await window.waitFor();
  yield ["trade-shop-phone", window];
  await window.locator("[data-key=sell]").click();
  await window.locator("[data-action=sell]").first().waitFor();
  yield ["trade-sell-phone", window];
};
