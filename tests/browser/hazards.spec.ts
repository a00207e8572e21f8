import type { Page } from "@playwright/test";
import { openRequestWindow } from "./support/gm.ts";
import {
  chatCards,
  diceFlights,
  expect,
  landDice,
  lastCard,
  notifications,
  openActor,
  openEntry,
  opensWindow,
  selectToken,
  sidebar,
  stageDice,
  targetToken,
  test,
  token,
  typeInChat,
} from "./support/index.ts";
import { boxOf, button, card, macro, part, rerollButton, rollIn, stagePool } from "./support/play.ts";
import { placeSentries, useButton } from "./support/uses.ts";

test.use({ world: "demo" });

const health = (page: Page, name: string) =>
  macro(page, `return game.scenes.current.tokens.getName("${name}").actor.system.health.value;`);
const floating = (page: Page) => page.locator(".floating-text");

test("a trap in a journal is one click for the GM and one for a player, and follows a reroll", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await placeSentries(gm);
  const content = "<p>[[/check strength 30 harm=2d8 half gives=prone]]{Pit}</p>";
  const pages = [{ name: "Page", type: "text", text: { content } }];
  await macro(gm, `await JournalEntry.create(${JSON.stringify({ name: "Cellar", pages })});`);
  await stageDice(gm, 8, [3, 4]);
  await button(await openEntry(await sidebar(gm, "journal"), "Cellar"), "Post as a request").click();
  await expect(card(gm)).toContainText("On a failure: 2d8 harm (half on a success), Prone");
  await expect(chatCards(player)).toHaveCount(1);
  await expect(card(player)).not.toContainText("harm");

  await stagePool(player, 8, 20);
  const row = part(card(player), "Mira");
  await rollIn(row).click();
  await expect(row.locator(".sc-dealt strong")).toHaveText(["7 harm", "Prone"]);
  await expect(floating(player)).toHaveText("−7");
  await expect(card(gm), "each fails on their own").not.toContainText("group");
  await stagePool(player, 8, 35);
  await rerollButton(row).click();
  await expect(row.locator(".sc-dealt")).toContainText([/3 harm\s+Halved/]);
  await expect.poll(() => health(gm, "Mira")).toBe(7);
  await button(part(card(gm), "Mira"), "Take back").click();
  await expect.poll(() => health(gm, "Mira")).toBe(10);
});

test("an opposed link keeps its hazard: the GM's click asks for it, and a player's says so", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await placeSentries(gm);
  await typeInChat(gm, "A tug of war: [[/check strength against=strength harm=2]]{Pull}");
  await button(lastCard(player), "Pull").click();
  await expect(notifications(player)).toContainText("The GM calls for this check.");

  await targetToken(token(gm, "Ada"));
  await stagePool(gm, 6, 30);
  await button(lastCard(gm), "Pull").click();
  await stagePool(player, 8, 20);
  await rollIn(part(card(player), "Mira")).click();
  await expect(part(card(player), "Mira").locator(".sc-dealt strong")).toHaveText("2 harm");
});

test("/harm is one line, and floats what its card says and no NPC's health", { tag: "@v13" }, async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm", { lang: "de" }), table.join("player1")]);
  await placeSentries(gm);
  await selectToken(token(gm, "Ada"));
  await stageDice(gm, 6, [6, 6]);
  await typeInChat(gm, "/harm 2W6 + 1");
  await expect(floating(player)).toHaveText("−13");
  await expect(card(player).getByRole("img", { name: "13 harm" })).toBeVisible();
  expect((await boxOf(card(gm))).height).toBeLessThan(45);
  expect(await health(gm, "Ada")).toBe(0);

  for (const page of [gm, player]) await expect(floating(page)).toHaveCount(0);
  await macro(gm, `await game.scenes.current.tokens.getName("Bo").actor.update({ "system.health.value": 4 });`);
  await expect(floating(gm)).toHaveText("−6");
  await typeInChat(gm, "[[/heal 3]]{Quelle}");
  await button(chatCards(gm).last(), "Quelle").click();
  await expect(floating(player).last()).toHaveText("+3");
  // Had the typed 6 floated for the player, it would still be there.
  expect(await floating(player).allTextContents()).not.toContain("−6");

  await typeInChat(gm, "/harm 2W6 +");
  await expect(notifications(gm, "warning")).toContainText("keine vollständige Rechnung");
  expect(await health(gm, "Ada")).toBe(3);
});

test.describe("harm that floats", () => {
  const ADA = `game.scenes.current.tokens.getName("Ada")`;

  /** The practice table has no rings, and draws no text that lasts. So both are noted as they are asked for. */
  const watchMap = (page: Page) =>
    macro(
      page,
      `globalThis.shown = [];
      canvas.interface.createScrollingText = async (_at, text) => void shown.push(text);
      for (const token of canvas.tokens.placeables) token.ring = { flashColor: async () => void shown.push(token.name) };`,
    );
  const shown = (page: Page) => macro(page, "return shown;");

  test("shows only to those who see its card and its token", async ({ table }) => {
    const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
    await placeSentries(gm);
    await expect(token(player, "Ada")).toBeVisible();
    await Promise.all([gm, player].map(watchMap));
    await macro(
      gm,
      `const [dart] = await actor("Sentry").createEmbeddedDocuments("Item", [{ name: "Dart", type: "power" }]);
      async function hit(name, formula, visibility) {
        await dart.update({ system: { use: { consequences: [{ kind: "harm", resource: "health", formula }] } } });
        await api.use(dart, { targets: [game.scenes.current.tokens.getName(name).actor], visibility });
      }
      await hit("Ada", "1", "gm");
      await hit("Di", "2", "public");
      await hit("Bo", "3", "public");`,
    );
    await expect.poll(() => shown(gm)).toEqual(["Ada", "−1", "Di", "−2", "Bo", "−3"]);
    await expect.poll(() => shown(player)).toEqual(["Bo", "−3"]);
  });

  test.describe(() => {
    test.use({ diceSoNice: true });

    test("waits for the dice on each screen", async ({ table }) => {
      const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
      await placeSentries(gm);
      await expect(token(player, "Ada")).toBeVisible();
      await Promise.all([gm, player].map(watchMap));
      await stagePool(gm, 6, 6);
      await macro(
        gm,
        `const consequences = [{ kind: "harm", resource: "health", formula: "4" }];
        void api.check(${ADA}.actor, { rules: "pool", attribute: "strength", difficulty: 30, consequences });`,
      );
      for (const page of [gm, player]) await expect.poll(() => diceFlights(page)).toHaveLength(1);
      expect(await shown(gm)).toEqual([]);
      await landDice(gm);
      await expect.poll(() => health(player, "Ada")).toBe(6);
      expect([await shown(gm), await shown(player)]).toEqual([["Ada", "−4"], []]);
      await landDice(player);
      await expect.poll(() => shown(player)).toEqual(["Ada", "−4"]);
    });
  });
});

test("the tracker's copy of health follows harm and an edit of the token's original", async ({ table }) => {
  const gm = await table.join("gm");
  await placeSentries(gm);
  // The practice table's tracker shows no resource. This is a world whose tracker shows health.
  await macro(
    gm,
    `Combatant.prototype.updateResource = function () { return (this.resource = this.actor?.system.health.value); };
    const scene = game.scenes.current;
    const combatants = ["Ada", "Bo"].map((name) => ({ sceneId: scene.id, tokenId: scene.tokens.getName(name).id }));
    await Combat.create({ scene: scene.id, active: true, combatants });
    await scene.tokens.getName("Ada").actor.applyDamage(10);`,
  );
  const tracked = () => macro(gm, "return game.combat.combatants.map(({ resource }) => resource);");
  await expect.poll(tracked).toEqual([0, 10]);
  await macro(gm, `await actor("Sentry").update({ "system.health.value": 6 });`);
  await expect.poll(tracked).toEqual([0, 6]);
});

test("new house rules, which update no actor, have every player's token bars drawn again", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1")]);
  await placeSentries(gm);
  await expect(token(player, "Ada")).toBeVisible();
  await macro(
    player,
    `const { actor: mira, renderFlags } = canvas.tokens.placeables.find(({ name }) => name === "Mira");
    renderFlags.set = ({ refreshBars }) => refreshBars && (globalThis.drawn = mira.system.resources.mana.max);`,
  );
  await macro(
    gm,
    `const file = api.exportGame();
    file.houseRules.resources.find(({ key }) => key === "mana").max = "17";
    await api.importGame(file);`,
  );
  await expect.poll(() => macro(player, "return globalThis.drawn;")).toBe(17);
});

test("a fireball on a group is three clicks, and offers no hidden token", async ({ table }) => {
  const [gm, player] = await Promise.all([table.join("gm"), table.join("player1", { lang: "fr" })]);
  await placeSentries(gm);
  await macro(
    gm,
    `const powers = await game.packs.get("schicksal-chance.powers-en").getDocuments();
    await actor("Mira").createEmbeddedDocuments("Item", [powers.find(({ name }) => name === "Fireball").toObject()]);`,
  );
  await stageDice(player, 6, [4, 5]);
  await stagePool(gm, 3, 5);
  await stagePool(gm, 3, 18);
  await targetToken(token(player, "Ada"));
  const sheet = await openActor(player, "Mira");
  const picker = await opensWindow(player, () => useButton(sheet, "Boule de feu").click());
  const ticked = picker.locator("label:has([name=target]:checked)");
  await expect(ticked).toHaveText(["Ada", "Bo"]);
  await expect(picker.getByText("Di", { exact: true })).toHaveCount(0);
  await picker.getByLabel("Autour de").selectOption({ label: "Cy" });
  await expect(ticked).toHaveText(["Bo", "Cy"]);
  await picker.getByLabel("Autour de").selectOption({ label: "Ada" });
  await expect(ticked).toHaveText(["Ada", "Bo"]);
  await picker.locator("[type=submit]").click();
  await expect.poll(() => Promise.all(["Ada", "Bo", "Cy"].map((name) => health(gm, name)))).toEqual([1, 6, 10]);
  const named = `const { flags, speaker } = game.messages.find(({ type }) => type === "use");
    return [fromUuidSync(flags["schicksal-chance"].itemUuid).name, game.actors.get(speaker.actor).name];`;
  expect(await macro(gm, named)).toEqual(["Fireball", "Mira"]);
});

test("a fireball with no target lies around the nearest foe, and ticks no friend", async ({ table }) => {
  const gm = await table.join("gm");
  await placeSentries(gm);
  await macro(
    gm,
    `const powers = await game.packs.get("schicksal-chance.powers-en").getDocuments();
    await actor("Mira").createEmbeddedDocuments("Item", [powers.find(({ name }) => name === "Fireball").toObject()]);
    await game.scenes.current.tokens.getName("Mira").update({ x: 500, y: 100 });`,
  );
  const sheet = await openActor(gm, "Mira");
  const picker = await opensWindow(gm, () => useButton(sheet, "Fireball").click());
  await expect(picker.locator("[name=centre] :checked")).toHaveText("Cy");
  await expect(picker.getByRole("group", { name: "Within the radius" })).toContainText("Mira");
  await expect(picker.locator("label:has([name=target]:checked)")).toHaveText(["Bo", "Cy"]);
});

test("the request window copies a hazard into its link, in a world that has uses", async ({ table }) => {
  const gm = await table.join("gm");
  const window = await openRequestWindow(gm);
  await expect(window.getByLabel("Harm on a failure")).toHaveCount(0);
  await macro(gm, "await api.loadExampleRules();");
  await window.locator("[name=difficulty]").fill("24");
  await window.getByLabel("Harm on a failure").fill("2d6 + 1");
  await window.getByLabel("Condition on a failure").selectOption("prone");
  await window.getByLabel("Half harm on a success").check();
  await button(window, "Copy link").click();
  await expect(notifications(gm, "info").last()).toContainText('24 pool shown harm="2d6 + 1" gives=prone half');
});
