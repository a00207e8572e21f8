import { openGmScreen, showTab } from "./support/gm.ts";
import { expect, notifications, openActor, test } from "./support/index.ts";
import { macro, setSetting } from "./support/play.ts";
import { actorNamed, button, dialog, enter, inEditMode, namesIn, rowOf, showSheet } from "./support/sheets.ts";

test.use({ world: "demo" });

const IDA = actorNamed("Ida");

test("a GM awards, a player raises and refunds, and a new origin leaves what was bought", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm", { lang: "de" }), table.join("player1", { lang: "fr" })]);
  await macro(
    gm,
    `await Item.create([
      { name: "Riese", type: "origin", system: { attributes: { strength: 2 }, skills: { climbing: 1 } } },
      { name: "Gnom", type: "origin", system: { attributes: { strength: -1 } } }]);
    const ida = await Actor.create({ name: "Ida", type: "character", ownership: { default: 3 },
      system: { attributes: { strength: { value: 2 } } } });
    await ida.createEmbeddedDocuments("Item", [game.items.getName("Riese").toObject()]);`,
  );
  const screen = await openGmScreen(gm);
  const sheet = await openActor(player, "Ida");
  const tab = (name: string) => sheet.locator(`[data-action=tab][data-tab=${name}]`);
  await expect(tab("notes")).toBeVisible();
  await expect(tab("experience")).toHaveCount(0);
  await expect(screen.locator("[data-application-part=experience]")).toBeHidden();

  await macro(gm, "await api.loadExampleRules();");
  await showTab(screen, "characters");
  await screen.getByLabel("Verdient für").fill("Die <b>Brücke</b>");
  await screen.getByLabel("Erfahrung", { exact: true }).fill("20");
  await button(screen, "An die Gruppe vergeben").dblclick();
  const experience = sheet.locator(".sc-experience");
  await expect(experience).toHaveText("20");

  await tab("experience").click();
  await button(sheet, "Augmenter Escalade à 1 pour 2 d’expérience").dblclick();
  await expect(experience).toHaveText("18");
  await button(sheet, "Augmenter Force à 3 pour 15 d’expérience").click();
  await expect(experience).toHaveText("3");
  await button(sheet, "Augmenter Escalade à 2 pour 4 d’expérience").click();
  await expect(notifications(player)).toContainText("coûte 4");
  const strength = sheet.locator("[data-attribute=strength] .sc-hexagon");
  await expect(strength).toHaveText("5");
  await sheet
    .locator("[data-key=offers] > header")
    .getByRole("button", { name: /^Rembourser Force/ })
    .dblclick();
  await expect(strength).toHaveText("4");
  await enter((await inEditMode(sheet)).getByRole("textbox", { name: "Expérience" }), "+2");
  await sheet.getByRole("switch", { name: "Modifier" }).click();
  await expect(sheet.getByRole("list", { name: "Historique de l’expérience" }).getByRole("listitem")).toHaveText([
    /Saisie à la main.*\+2/s,
    /Force\s3.*Remboursement.*\+15/s,
    /Force\s3.*Achat.*−15/s,
    /Escalade\s1.*Achat.*−2/s,
    /Die <b>Brücke<\/b>.*\+20/s,
  ]);

  await tab("overview").click();
  const climbing = sheet.locator("[data-skill=climbing]");
  await expect(climbing.locator(".sc-value")).toHaveText("2");
  await inEditMode(sheet);
  await expect(climbing.getByRole("textbox")).toHaveValue("1");
  await sheet.locator(".sc-origin [data-action=deleteItem]").click();
  await dialog(player).getByRole("button", { name: "Supprimer" }).click();
  await sheet.locator("[data-action=createItem][data-type=origin]").click();
  await enter(dialog(player).getByLabel("Nom"), "Gnom");
  await expect(sheet.locator(".sc-origin")).toContainText("Gnom");

  await setSetting(gm, "lockApproved", true);
  await macro(gm, `await ${IDA}.update({ "system.approved": true });`);
  await expect(strength).toHaveText("1");
  await expect(climbing.locator(".sc-value")).toHaveText("1");
  await expect(sheet.locator(".sc-experience")).toHaveText("20");
  await expect(screen.locator("li[data-name=Ida] [data-column=experience]")).toHaveText("20");
  await expect(sheet.locator("[data-action=deleteItem], [data-action=train], [data-action=createEffect]")).toHaveCount(
    0,
  );
  await expect(sheet.locator("[data-action=createItem]")).toHaveAttribute("data-type", "gear");
});

test("gear is given by keyboard or by dragging, and says so while it waits", async ({ table }) => {
  const gm = await table.join("gm");
  await macro(
    gm,
    `await actor("Chatuger").update({ "ownership.default": 2 });
    await actor("Zetsan").createEmbeddedDocuments("Item", ["Amulet", "Bell"].map((name) => ({ name, type: "gear", system: { quantity: 3 } })));`,
  );
  await gm.close();
  const player = await table.join("player1");
  const sheet = await openActor(player, "Zetsan");
  await button(sheet, "Give Amulet to somebody").press("Enter");
  await dialog(player).getByRole("combobox").selectOption({ label: "Chatuger" });
  await dialog(player).getByLabel("Quantity").fill("2");
  await button(dialog(player), "Give").press("Enter");
  await expect(sheet.getByRole("status")).toContainText("“Amulet ×2” is on its way to Chatuger");
  await expect(rowOf(sheet, "Amulet").getByRole("textbox")).toHaveValue("1");

  await table.join("player2");
  await expect(sheet.getByRole("status")).toHaveCount(0);
  await player.setViewportSize({ width: 2000, height: 1000 });
  const other = await showSheet(player, actorNamed("Chatuger"));
  await macro(
    player,
    `for (const [name, left] of [["Zetsan", 0], ["Chatuger", 990]]) actor(name).sheet.setPosition({ left, top: 0, height: 950 });`,
  );
  await rowOf(sheet, "Bell").dragTo(other.locator(".sc-banner"), { sourcePosition: { x: 6, y: 12 } });
  await expect(namesIn(other, "gear").filter({ hasText: /Amulet|Bell/ })).toHaveText(["Amulet", "Bell"]);
  await expect(rowOf(sheet, "Bell")).toHaveCount(0);
});
