import type { Locator, Page } from "@playwright/test";
import { sidebar } from "./support/chrome.ts";
import { openGmScreen } from "./support/gm.ts";
import { closeWindow, expect, notifications, openActor, test } from "./support/index.ts";
import { confirm, macro, rollButton, setSetting } from "./support/play.ts";
import { actorNamed, button, enter, showSheet } from "./support/sheets.ts";

const NEW_CHARACTER = `Actor.create({ name: "Nouveau", type: "character", ownership: { default: 3 } })`;

const pip = (window: Locator, trait: string, value: number): Locator =>
  window
    .getByRole("radiogroup", { name: trait, exact: true })
    .getByRole("radio", { name: new RegExp(`^${value}( |$)`) });
const tile = (window: Locator, name: string): Locator => window.getByRole("button", { name: new RegExp(`^${name}`) });
const left = (window: Locator): Locator => window.locator("header dd b");
const warning = (page: Page, text: string | RegExp): Locator =>
  notifications(page, "warning").filter({ hasText: text });

test(
  "a player makes a legal vampire within 40 clicks, is stopped from overspending, and the GM approves",
  { tag: "@main" },
  async ({ table }) => {
    test.slow();
    const [gm, player] = await Promise.all([table.join("gm", { lang: "de" }), table.join("player1", { lang: "fr" })]);
    const welcome = gm.locator("#sc-welcome");
    await welcome.locator("[data-key=both]").click();
    await welcome.getByRole("button", { name: "Beispiel" }).click();
    await button(welcome, "Losspielen").click();
    await macro(gm, `await ${NEW_CHARACTER}`);

    await player.evaluate(`globalThis.clicks = 0; addEventListener("pointerdown", () => clicks++, true)`);
    const sheet = await openActor(player, "Nouveau");
    await button(sheet, "Créer le personnage").click();
    const window = player.locator(".sc-creation");
    const next = () => button(window, "Suivant").click();
    await enter(window.getByRole("textbox"), "Carmilla");
    await tile(window, "Vampire").click();
    await next();

    for (const [trait, value] of Object.entries({ Force: 5, Charisme: 5, Constitution: 4 })) {
      await pip(window, trait, value).click();
    }
    await pip(window, "Volonté", 3).click();
    await expect(warning(player, "Trop de points d’attribut : 9 au lieu de 8")).toBeVisible();
    await expect(pip(window, "Volonté", 2)).toBeChecked();
    // Charisma 5 and the vampire's 1: 8 or more on the d20.
    await expect(window.locator("li", { hasText: "Charisme" })).toContainText(/Vampire\s\+1.*65,0\s%/s);

    // Left and resumed, it opens at the first step that is not done.
    await closeWindow(window);
    await button(sheet, "Reprendre la création").click();
    await expect(left(window)).toHaveText(["0", "20", "1", "2", "1", "2", "120"]);
    await pip(window, "Escalade", 7).click();
    await expect(warning(player, "le maximum est de 5 hors passion")).toBeVisible();
    for (const training of ["Escalade: Passion", "Mêlée: Expérimenté", "Discrétion: Expérimenté"]) {
      await button(window, training).click();
    }
    for (const [trait, value] of Object.entries({ Escalade: 7, Mêlée: 5, Discrétion: 4, Persuasion: 4 })) {
      await pip(window, trait, value).click();
    }
    await next();
    for (const name of ["Réactif", "Endurant"]) await tile(window, name).click();
    await expect(warning(player, "Trop d’avantages")).toBeVisible();
    for (const name of ["Vertige", "Endurant"]) await tile(window, name).click();
    await next();
    for (const name of ["Sommeil", "Effroi"]) await tile(window, name).click();
    await next();
    for (const name of ["Hache", "Épée", "Cotte de mailles"]) await tile(window, name).click();
    await expect(warning(player, /coûte 140\spièces d’argent/)).toBeVisible();
    await tile(window, "Hache")
      .and(window.getByRole("button", { pressed: true }))
      .click();
    await tile(window, "Cotte de mailles").click();
    await next();
    await expect(window).toContainText("Toutes les limites sont respectées.");
    await expect(left(window)).toHaveText(["0", "0", "0", "0", "0", "0", "0"]);
    // The summary has what was chosen, and names what the origin and the mail shirt make of it.
    const chosen = window.locator("dd .sc-chip");
    await expect(chosen.first()).toHaveText(/^Vampire.*Morsure$/);
    await expect(chosen.filter({ hasText: /^(Discrétion|Natation)/ })).toHaveText([/^Discrétion\s4.*Effets\s−2$/]);
    await button(window, "Soumettre au MJ").click();
    await expect(sheet).toContainText("En attente de validation par le MJ");
    await expect(button(sheet, "Valider")).toHaveCount(0);
    await expect(rollButton(sheet, "climbing", "pool")).toBeVisible();
    const clicks = await player.evaluate("clicks");
    test.info().annotations.push({ type: "clicks", description: String(clicks) });
    expect(clicks).toBeGreaterThan(20);
    expect(clicks).toBeLessThanOrEqual(40);

    await expect(notifications(gm).filter({ hasText: "Carmilla ist fertig" })).toBeVisible();
    const row = (await openGmScreen(gm, "characters")).locator(".sc-approvals li").filter({ hasText: "Carmilla" });
    await expect(row).toContainText("Fertig");
    await button(row, "Freigeben").click();
    await expect(notifications(player).filter({ hasText: "Le MJ a validé Carmilla." })).toBeVisible();
    await expect(sheet).not.toContainText("En attente de validation");
    const made = await macro(
      gm,
      `const { system, items, prototypeToken } = ${actorNamed("Carmilla")};
    return [prototypeToken.name, system.health.value, items.map(({ identifier }) => identifier).sort().join(" ")];`,
    );
    expect(made).toEqual([
      "Carmilla",
      14,
      "bite chain-mail climbing dread fear-of-heights hardy melee night-eyes persuasion reactive sleep stealth sword vampire",
    ]);
  },
);

test("creation offers only the world's own items, works by keyboard, heeds the odds switch, and the GM overrules a typed value", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await closeWindow(gm.locator("#sc-welcome"));
  await setSetting(gm, "stockLists", false);
  await macro(
    gm,
    `await api.loadExampleRules();
    await Item.create({ name: "Piloting", type: "skill", system: { value: 4, attribute: "dexterity" } });`,
  );
  const sheet = await showSheet(gm, NEW_CHARACTER);
  await button(sheet, "Create the character").press("Enter");
  const window = gm.locator(".sc-creation");
  await expect(window.locator("nav button")).toHaveText([/Attributes/, /Skills/, /Finish/]);
  await expect(window.locator("[aria-current]")).toBeFocused();
  await button(window, "Next").press("Enter");
  await expect(window.getByRole("radiogroup")).toHaveAccessibleName("Piloting");
  await expect(window.getByRole("region", { name: "Skills" })).toBeFocused();
  for (const key of ["Tab", "Tab", "Tab", "ArrowRight", "ArrowRight"]) await gm.keyboard.press(key);
  await expect(left(window).nth(1)).toHaveText("18");
  await expect(pip(window, "Piloting", 2)).toBeFocused();

  await expect(window).toContainText("%");
  await setSetting(gm, "showOdds", false);
  await expect(window).not.toContainText(/%|odds/i);
  await expect(pip(window, "Piloting", 2)).toHaveAccessibleName("2");
  await closeWindow(window);
  await expect(sheet.locator(".sc-invitation")).toContainText("18 skill points");
  await expect(sheet.locator(".sc-invitation")).not.toContainText("advantage");

  await enter(sheet.locator("[name='system.attributes.strength.value']"), "12");
  await expect(sheet).toContainText("Strength is too high: 12, where 5 is the most.");
  const screen = await openGmScreen(gm, "characters");
  await expect(screen).toContainText("Too many attribute points: 10 of 8.");
  await button(screen, "Approve anyway").click();
  await confirm(gm);
  await expect(screen).toContainText("1 character is approved");
  await expect(sheet).not.toContainText("too high");
});

test("a player without a character gets one in a click, and reads why the GM hands it back", async ({ table }) => {
  const gm = await table.join("gm");
  await closeWindow(gm.locator("#sc-welcome"));
  await macro(gm, "await api.loadExampleRules();");
  const player = await table.join("player2");
  await expect(await sidebar(player, "actors")).toContainText("You have no character yet");
  const screen = await openGmScreen(gm, "characters");
  const lacking = screen.getByRole("listitem").filter({ hasText: "has no character yet" });
  await button(lacking.last(), "New character").click();
  await expect(lacking).toHaveCount(1);
  await expect(player.getByText("You have no character yet")).toHaveCount(0);

  await button(player.locator(".sc-invitation"), "Create the character").click();
  const window = player.locator(".sc-creation");
  await window.locator("nav").getByRole("button", { name: /Gear/ }).click();
  await expect(window.getByRole("button", { name: /^Arrows\s×12/ })).toBeVisible();
  for (const name of ["Dagger", "Chain Mail", "Shield"]) await tile(window, name).click();
  await expect(tile(window, "Tree Trunk")).toHaveCount(0);
  await window
    .locator("nav")
    .getByRole("button", { name: /Finish/ })
    .click();
  await macro(
    player,
    `const hero = game.user.character;
    await hero.update({ "system.experience": 40 });
    await api.raise(hero, { power: "sleep" });`,
  );
  await button(window, "Mark as ready").click();

  const row = screen.getByRole("listitem").filter({ hasText: "Ready" });
  await expect(row).toContainText(/Armour\s4 Silver\s9.*Gear: Dagger, Chain Mail, and Shield/s);
  await expect(row).toContainText(/Experience\s25.*Powers: Sleep.*Bought with experience: Sleep/s);
  await button(row, "Hand back").click();
  await enter(gm.getByLabel("What should change?"), "<b>One</b> armour");
  await expect(player.locator(".sc-invitation")).toContainText("From the GM: “<b>One</b> armour”");

  await macro(gm, `await (await ${NEW_CHARACTER}).update({ "system.attributes.strength.value": 9 });`);
  await button(screen, "Approve all").click();
  await confirm(gm);
  await expect(screen).not.toContainText("New characters");
  await expect(player.locator(".sc-invitation")).toHaveCount(0);
});
