import type { Page } from "@playwright/test";
import { openGmScreen, showTab } from "./support/gm.ts";
import { closeWindow, expect, notifications, openActor, openToken, test, token, windows } from "./support/index.ts";
import { button, card, cards, macro } from "./support/play.ts";
import { setUpRoad, tradeSwitch, tradeWindow, ware } from "./support/trade.ts";

test.use({ world: "demo" });

const MOHN = `game.scenes.current.tokens.getName("Mohn").actor`;

/** Of Chatuger, Orelius and Zetsan. */
const purses = (page: Page) =>
  macro(page, `return ["Chatuger", "Orelius", "Zetsan"].map((name) => actor(name).system.resources.money.value);`);

test("the party loots a guard, trades with a merchant and sleeps", { tag: ["@main", "@v13"] }, async ({ table }) => {
  const [gm, player] = [await table.join("gm", { lang: "de" }), await table.join("player2", { lang: "fr" })];
  await setUpRoad(gm);
  await macro(gm, `await actor("Zetsan").items.find(({ identifier }) => identifier === "rations").delete();`);
  const [screen, window] = [await openGmScreen(gm, "trade"), tradeWindow(player)];
  const purse = window.getByRole("status", { name: "Bourse" });

  await tradeSwitch(screen, "Bertram", "loot").click();
  await button(card(player), "Voir le butin").click();
  await button(window, /Partager dans le groupe/).click();
  await expect(purse).toHaveText(/19\spièces d’argent/);
  await button(window, /Prendre\s: Hallebarde/).click();
  await expect(ware(window, "Hallebarde")).toHaveCount(0);
  await expect(card(gm).getByRole("listitem")).toHaveText([
    /Chatuger nimmt Hellebarde/,
    /Je 4\sSilber für Chatuger, Orelius und Zetsan/,
  ]);
  expect(await purses(player)).toEqual([19, 24, 16]);
  await closeWindow(window);

  await tradeSwitch(screen, "Mohn", "shop").click();
  await expect(card(player)).toContainText(/Mohn\s+Boutique/);
  await openToken(token(player, "Mohn"));
  await button(window, "Votre équipement").click();
  await button(window, /Vendre\s: Hallebarde/).click();
  await expect(purse).toHaveText(/31\s/);
  await button(window, "Marchandises").click();
  await ware(window, "Flèches").getByRole("textbox").fill("10");
  await button(window, /Acheter\s: Flèches/).dblclick();
  await expect(ware(window, "Flèches")).toContainText("×50");
  await button(window, /Acheter\s: Corde/).click();
  await expect(card(gm).getByRole("listitem")).toHaveCount(3);
  await button(card(gm), /Zurücknehmen: Chatuger kauft Seil/).click();
  await expect(card(player).getByRole("listitem")).toHaveText([
    /achète Corde.*annulé/s,
    /achète Flèches\s×10 pour 10\spièces/,
    /vend Hallebarde pour 12\spièces/,
  ]);
  await expect(ware(window, "Corde")).toContainText("×2");
  await expect(purse).toHaveText(/21\s/);
  await closeWindow(window);

  await button(await showTab(screen, "party"), "Nachtruhe").click();
  await expect(gm.locator("form.sc-rest").getByRole("listitem").last()).toContainText(/Zetsan.*Es fehlt: Proviant/s);
  await button(gm.locator("form.sc-rest"), "Rasten").click();
  await expect(card(player).getByRole("listitem")).toContainText([/Vivres −1/, /Vivres −1/, /Il manque\s: Vivres/]);
  expect(await purses(gm)).toEqual([21, 24, 16]);
  await expect(notifications(player, "warning")).toHaveCount(0);
});

test("a shop shows its wares and nothing else, even to a player who may read its sheet", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await setUpRoad(gm);
  await macro(gm, `await actor("Travelling Merchant").update({ "ownership.default": 2 });`);
  await expect(await openToken(token(player, "Mohn"))).toContainText("Haggling");

  // The sheet in the sidebar opens its one token.
  const sheet = await openActor(gm, "Travelling Merchant");
  await button(sheet, "Shop").click();
  await expect(button(sheet, "Shop")).toHaveAttribute("aria-pressed", "true");
  const window = tradeWindow(player);
  await expect(ware(window, "Shield")).toBeVisible();
  await expect(windows(player)).toHaveCount(1);
  const secrets = /Travelling|Haggling|Charisma|cart|relics|Crossbow|\b200\s/;
  for (const surface of [window, card(player)]) expect(await surface.innerHTML()).not.toMatch(secrets);

  const screen = await openGmScreen(gm, "fight");
  await expect(screen.locator(".sc-forecast")).toBeVisible();
  await expect(button(screen.locator(".sc-forecast"), /Mohn|Merchant/)).toHaveCount(0);
  await closeWindow(screen);

  await button(card(gm), "See the wares").click();
  await button(tradeWindow(gm), "Hide from the players: Shield").click();
  await expect(ware(window, "Shield")).toHaveCount(0);
  const price = tradeWindow(gm).getByRole("textbox", { name: "Price of one: Chain Mail" });
  await price.fill("95");
  await price.press("Enter");
  await expect(ware(window, "Chain Mail")).toContainText("95");
  await expect(window.getByRole("textbox", { name: /Price/ })).toHaveCount(0);
  await button(window, "Buy: Chain Mail").click();
  await expect(notifications(player)).toContainText([/That comes to 95\ssilver, and Chatuger has only 15\ssilver/]);

  await button(tradeWindow(gm), "Shop").click();
  for (const surface of [window, card(player)]) await expect(surface).toContainText("nothing to be had");
  await expect(cards(player)).toHaveCount(1);
  await macro(gm, `await ${MOHN}.update({ "system.trade": "shop" });`);
  await gm.close();
  await expect.poll(() => macro(player, "return Boolean(game.users.activeGM);")).toBe(false);
  await button(window, "Buy: Rope").click();
  await expect(notifications(player).filter({ hasText: "until a GM is online" })).toBeVisible();
  expect(await purses(player)).toEqual([15, 20, 12]);
});

test("arrows sell by the pair, and a trade with a deleted merchant says why it stands", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await setUpRoad(gm);
  await macro(gm, `await api.give(${MOHN}.items.getName("Arrows"), actor("Chatuger"), 5);`);
  await tradeSwitch(await openGmScreen(gm, "trade"), "Mohn", "shop").click();
  await button(card(player), "See the wares").click();
  const window = tradeWindow(player);
  await button(window, "Your gear").click();
  const quantity = ware(window, "Arrows").getByRole("textbox");
  await expect(quantity).toHaveValue("2");
  const order = table.faults.holdNext({ type: "Actor" });
  await quantity.press("Enter");
  await order.reached;
  await quantity.fill("3");
  order.release();
  await expect(ware(window, "Arrows")).toContainText("×3");
  await expect(button(window, "Sell: Arrows")).not.toHaveAttribute("aria-busy", "true");
  await expect(quantity, "what is typed during a sale stays").toHaveValue("3");
  await expect(window.getByRole("status", { name: "Purse" })).toHaveText(/16\ssilver/);

  // Until the sale is settled, the merchant refuses to be deleted.
  await expect
    .poll(() => macro(gm, `await ${MOHN}.token.delete(); return !game.scenes.current.tokens.getName("Mohn");`))
    .toBe(true);
  await button(card(gm), /Take back: Chatuger sells Arrows/).click();
  await expect(notifications(gm).filter({ hasText: "Mohn has been deleted" })).toBeVisible();
  expect(await purses(gm)).toEqual([16, 20, 12]);
});

test("a world of the two texts has no shops and no loot", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(gm, `await Actor.create({ name: "Smith", type: "npc" });`);
  await expect(button(await openGmScreen(gm), "Trade")).toHaveCount(0);
  await expect(button(await openActor(gm, "Smith"), /Shop|Loot/)).toHaveCount(0);
});
