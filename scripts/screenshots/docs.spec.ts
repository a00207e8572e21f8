// The pictures of the README and the guides.
import type { Locator, Page } from "@playwright/test";
import { atRest, SCENES, setStage } from "../../tests/browser/scenes/index.ts";
import { openGmScreen } from "../../tests/browser/support/gm.ts";
import { stageDice, test } from "../../tests/browser/support/index.ts";
import { turnPanel } from "../../tests/browser/support/mobs.ts";
import { card, grant, macro, rerollButton } from "../../tests/browser/support/play.ts";
import { actorNamed, showSheet } from "../../tests/browser/support/sheets.ts";

test.use({ world: "demo" });

/** The scenes that the guides show, by their list. */
const SHOWN: Record<string, string[]> = {
  sheets: ["character"],
  rolling: ["roll-pool"],
  checkCards: ["card-failure", "card-failure-gm", "card-rerolled"],
  sharedCards: ["request-answered", "opposed-decided"],
  gmWindows: ["request-window", "gm-screen"],
};

const pathOf = (name: string): string => `docs/images/${name}.png`;

/** The demo world's heroes carry English gear and concepts. */
const translateHeroes = (gm: Page, lang: string): Promise<unknown> =>
  macro(
    gm,
    `for (const hero of await game.packs.get("schicksal-chance.heroes-${lang}").getDocuments()) {
      const { ownership } = actor(hero.name).toObject();
      await actor(hero.name).delete();
      await Actor.create({ ...hero.toObject(), ownership });
    }`,
  );

for (const lang of ["en", "de", "fr"] as const) {
  for (const [list, scenes] of Object.entries(SCENES)) {
    const shown = SHOWN[list];
    if (!shown) continue;
    test(`${lang}: ${shown.join(", ")}`, async ({ table }) => {
      const stage = await setStage(table, { lang, theme: "light" }, { width: 1600, height: 1000 });
      await translateHeroes(stage.gm, lang);
      for await (const [name, surface] of scenes(stage)) {
        if (!shown.includes(name)) continue;
        await atRest(surface, () => surface.screenshot({ path: pathOf(`${name}-${lang}`) }));
        if (name === shown.at(-1)) return;
      }
      throw new Error(`There is no scene “${shown.at(-1)}”.`);
    });
  }
}

async function place(window: Locator, position: object): Promise<void> {
  const id = await window.getAttribute("id");
  await macro(window.page(), `foundry.applications.instances.get("${id}").setPosition(${JSON.stringify(position)});`);
}

/** The windows take the place of sidebar and hotbar, and the time of day would change the picture. */
const clearTable = (page: Page): Promise<unknown> =>
  page.addStyleTag({ content: "#sidebar, #hotbar, .board-hint, time { display: none } #stage { grid-column: 1 / 3 }" });

/** The heroes face three guards, and Chatuger is first. */
const meetTheWatch = (gm: Page): Promise<unknown> =>
  macro(
    gm,
    `await api.loadExampleRules();
    const pack = await game.packs.get("schicksal-chance.npcs-en").getDocuments();
    const guard = await Actor.create(game.actors.fromCompendium(pack.find(({ name }) => name === "Town Guard")));
    const heroes = ["Chatuger", "Orelius", "Zetsan"].map(actor);
    for (const hero of heroes) await hero.update({ "system.approved": true });
    const scene = game.scenes.current;
    await scene.deleteEmbeddedDocuments("Token", scene.tokens.map(({ id }) => id));
    const tokenOf = async (actor, place) => (await actor.getTokenDocument(place)).toObject();
    const tokens = await scene.createEmbeddedDocuments("Token", await Promise.all([
      ...heroes.map((hero, n) => tokenOf(hero, { x: 1040 + 120 * n, y: 640 })),
      ...[0, 1, 2].map((n) => tokenOf(guard, { name: "Guard " + (n + 1), disposition: -1, x: 1040 + 120 * n, y: 460 })),
    ]));
    const combatants = tokens.map(({ id, actorId }, n) => ({ sceneId: scene.id, tokenId: id, actorId, initiative: 18 - n }));
    await Combat.implementation.create({ scene: scene.id, active: true, combatants });`,
  );

test("README: a player's turn", async ({ table }) => {
  const { gm, player } = await setStage(table, { lang: "en", theme: "dark" }, { width: 1720, height: 860 });
  await meetTheWatch(gm);
  await grant(gm, "Chatuger", 3);
  await macro(
    gm,
    `await actor("Chatuger").grantExperience(12, "The heist");
    await actor("Chatuger").applyDamage(3);
    await game.combat.startCombat();
    await actor("Chatuger").toggleStatusEffect("inspired");`,
  );
  await clearTable(player);

  await stageDice(player, 6, [4, 5, 3, 6, 2, 4, 3]);
  await macro(player, `await api.check(actor("Chatuger"), { rules: "pool", skill: "intimidation", difficulty: 24 });`);
  // The guard parries the first throw, and the reroll gets through.
  await stageDice(gm, 6, [5, 4, 6, 3, 5, 4]);
  await stageDice(player, 6, [1, 3, 2, 1, 4, 2, 1, 3, 2, 2, 5]);
  await stageDice(player, 6, [5, 4, 6, 3, 5, 2, 6, 4, 3, 4]);
  const panel = turnPanel(player);
  await panel.locator("[data-action=pick]", { hasText: "Guard 1" }).click();
  await macro(
    player,
    `const sword = actor("Chatuger").items.find(({ system }) => system.identifier === "sword");
    await api.use(sword, { rules: "pool", targets: [game.scenes.current.tokens.getName("Guard 1").actor] });`,
  );
  await rerollButton(card(player)).click();
  await card(player).locator("[data-kind=harm]").first().waitFor();

  await place(await showSheet(player, actorNamed("Chatuger")), { left: 16, top: 56, height: 788 });
  await place(panel, { left: 1024, top: 56 });
  await atRest(player.locator("body"), () => player.screenshot({ path: pathOf("table") }));
});

test("README: the GM's side", async ({ table }) => {
  const { gm } = await setStage(table, { lang: "en", theme: "dark" }, { width: 1600, height: 1000 });
  await meetTheWatch(gm);
  await macro(
    gm,
    `await actor("Orelius").applyDamage(4);
    await game.scenes.current.tokens.getName("Guard 2").actor.applyDamage(6);
    await game.scenes.current.tokens.getName("Guard 2").actor.toggleStatusEffect("bleeding");`,
  );
  const screen = await openGmScreen(gm, "fight");
  await screen.locator(".sc-forecast [role=status]:not([data-stale]) .sc-forecast-answer").first().waitFor();
  await place(screen, { height: 632 });
  await atRest(screen, () => screen.screenshot({ path: pathOf("campaign") }));
});
