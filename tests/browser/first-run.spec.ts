import { openRequestWindow } from "./support/gm.ts";
import { closeWindow, dragToBoard, entry, expect, lastCard, openSettingsMenu, opensWindow } from "./support/index.ts";
import { reload, selectToken, sidebar, stageDice, test } from "./support/index.ts";

const WORDS = {
  de: {
    texts: "Nur der Regeltext",
    ...{ pool: "Würfelpool", heroes: "Drei Helden", npcs: "NSC durchstöbern", play: "Losspielen", guard: "Stadtwache" },
    ...{ tokens: "Ausgewählte Figuren", skill: "Einschüchtern", rung: "12 Leicht", roll: "Würfeln", success: "Erfolg" },
  },
  fr: {
    texts: "Seulement le texte",
    ...{
      pool: "Réserve de dés",
      heroes: "trois héros",
      npcs: "Parcourir les PNJ",
      play: "Commencer",
      guard: "Garde de la ville",
    },
    ...{ tokens: "Tokens sélectionnés", skill: "Intimidation", rung: "12 Facile", roll: "Lancer", success: "Réussite" },
  },
};

for (const lang of ["de", "fr"] as const) {
  test(`goes from an empty world to a requested roll of a compendium NPC by clicks, in ${lang}`, async ({ table }) => {
    const words = WORDS[lang];
    const gm = await table.join("gm", { lang });
    const welcome = gm.locator("#sc-welcome");
    await welcome.getByRole("button", { name: words.pool }).click();
    await welcome.getByRole("button", { name: words.texts }).click();
    await welcome.getByRole("button", { name: words.heroes }).click();
    await expect((await sidebar(gm, "actors")).locator(".entry")).toContainText(["Chatuger", "Orelius", "Zetsan"]);
    const npcs = await opensWindow(gm, () => welcome.getByRole("button", { name: words.npcs }).click());
    const guard = await dragToBoard(gm, entry(npcs, words.guard));
    await closeWindow(npcs);
    await welcome.getByRole("button", { name: words.play }).click();

    await selectToken(guard);
    const window = await openRequestWindow(gm);
    await expect(window.locator("tbody tr")).toHaveCount(3);
    await expect(window.getByRole("radio")).toHaveCount(0);
    await window.getByRole("button", { name: words.tokens }).click();
    await window.getByRole("option", { name: words.skill }).click();
    await window.getByRole("button", { name: words.rung }).click();
    await stageDice(gm, 6, [3, 4, 5, 2]);
    await lastCard(gm).getByRole("button", { name: words.roll, exact: true }).click();
    const answer = gm.getByRole("region", { name: words.guard });
    await expect(answer.locator(".sc-total")).toHaveText("14");
    await expect(answer.locator(".sc-verdict")).toHaveText(words.success);
  });
}

test("asks the active GM alone, and only once", async ({ table }) => {
  const gm = await table.join("gm");
  const others = [await table.join("assistant"), await table.join("player1")];
  await closeWindow(gm.locator("#sc-welcome"));
  for (const page of others) await expect(page.locator("#sc-welcome")).toHaveCount(0);
  await expect.poll(() => gm.evaluate("game.settings.get('schicksal-chance', 'welcomed')")).toBe(true);
  await reload(gm);
  await openRequestWindow(gm).then((window) => expect(window.getByRole("radio")).toHaveCount(2));
  await expect(gm.locator("#sc-welcome")).toHaveCount(0);
});

test("survives a reload, switches the example set on, and can be reopened", async ({ table }) => {
  const gm = await table.join("gm");
  const welcome = gm.locator("#sc-welcome");
  const choose = (name: string) => welcome.getByRole("button", { name }).click();
  await choose("Dice pool");
  await expect(welcome.getByRole("checkbox")).toBeChecked();
  await reload(gm);
  await choose("Dice pool");
  await choose("With the example house rules");
  await choose("Start playing");
  const { settings, houseRules } = await gm.evaluate("game.system.api.exportGame()");
  expect(settings).toMatchObject({ ruleSets: "pool", onlyGmDifficultiesEarn: true, applyAtOnce: true });
  expect(houseRules.resources).toMatchObject([{ key: "mana" }, { key: "money" }]);

  await openSettingsMenu(gm, "welcome");
  await expect(welcome.getByRole("button", { name: "Bring in three heroes" })).toBeVisible();
  await choose("Only the rule text");
  await expect(gm.getByRole("region", { name: "Retired" })).toContainText("Mana");
});

test("brings in each hero once, and opens the rules in the GM's language", async ({ table }) => {
  const gm = await table.join("gm", { lang: "fr" });
  const welcome = gm.locator("#sc-welcome");
  await welcome.getByRole("button", { name: "Les deux" }).click();
  await welcome.getByRole("button", { name: "Seulement les deux textes" }).click();
  await welcome.getByRole("button", { name: "trois héros" }).dblclick();
  await welcome.getByRole("button", { name: "parmi vos acteurs" }).click();
  const journal = await opensWindow(gm, () => welcome.getByRole("button", { name: "Lire les règles" }).click());
  await expect(journal).toContainText("Comment jouer");
  expect(await gm.evaluate("game.actors.map((hero) => hero.system.concept)")).toHaveLength(3);
  expect(await gm.evaluate("game.actors.getName('Orelius').system.concept")).toBe("Guerrier des montagnes");
});

test("the GM's tour fills an empty world before it points at a sheet, and marks their two buttons", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.evaluate("game.system.api.windows.tour()");
  await closeWindow(gm.locator("#sc-welcome"));
  await gm.locator("#sc-tour").getByRole("button", { name: "Bring in three heroes" }).click();
  await expect(gm.getByRole("switch")).toHaveCSS("box-shadow", /10px/);
  for (const step of ["sheet", "roll", "reroll"]) {
    await gm.locator(`[data-sc-tour=${step}]`).waitFor();
    await gm.locator("#sc-tour .sc-primary").click();
  }
  for (const tool of ["scRequest", "scGmScreen"]) {
    await expect(gm.locator(`[data-tool=${tool}]`)).not.toHaveCSS("box-shadow", "none");
  }
});

test("a player without a character is told to ask for one", async ({ table }) => {
  const player = await table.join("player1");
  await openSettingsMenu(player, "tour");
  await expect(player.locator("#sc-tour")).toContainText("Ask your GM for one");
  await expect(player.locator("#sc-tour .sc-primary")).toHaveText("Done");
});

test.describe("the tour", () => {
  test.use({ world: "demo" });

  test("opens a player's own sheet and marks switch, roll and reroll in turn", async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player2")];
    await gm.evaluate("game.actors.getName('Chatuger').grantChance(1)");
    await player.evaluate(
      "game.system.api.check(game.user.character, { rules: 'pool', skill: 'climbing', difficulty: 48 })",
    );
    await openSettingsMenu(player, "tour");
    const tour = player.locator("#sc-tour");
    const marked = [
      player.getByRole("switch"),
      player.locator(".sc-rollers").first(),
      lastCard(player).locator("[data-sc-action=reroll]"),
    ];
    for (const [step, heading] of ["The sheet", "The roll", "The reroll"].entries()) {
      await expect(tour.getByRole("heading", { name: heading })).toBeVisible();
      await expect(marked[step]!).toHaveCSS("box-shadow", /10px/);
      await expect(tour.locator(".sc-primary")).toBeFocused();
      await player.keyboard.press("Enter");
    }
    await expect(tour).toHaveCount(0);
    for (const element of marked) await expect(element).not.toHaveCSS("box-shadow", /10px/);
  });
});
