// The pictures of the README and the guides.
import type { Locator, Page } from "@playwright/test";
import { atRest, setStage } from "../../tests/browser/scenes/index.ts";
import { openGmScreen } from "../../tests/browser/support/gm.ts";
import { stageDice, test } from "../../tests/browser/support/index.ts";
import { turnPanel } from "../../tests/browser/support/mobs.ts";
import { card, grant, macro, rerollButton, setSetting } from "../../tests/browser/support/play.ts";
import { actorNamed, showSheet } from "../../tests/browser/support/sheets.ts";
import { evening, fightAndShop, reroll } from "./guide-scenes.ts";
import { meetTheWatch, translateHeroes } from "./world.ts";

test.use({ world: "demo" });

const pathOf = (name: string): string => `docs/images/${name}.png`;

/** The German guides show the German text, and the others the French one. */
const TEXTS = [
  ["de", "d20"],
  ["fr", "pool"],
  ["en", "pool"],
] as const;

for (const [lang, text] of TEXTS) {
  for (const [title, rules, scenes] of [
    ["an evening", text, evening(text)],
    ["a fight and a shop", text, fightAndShop(text)],
    ["a reroll", "pool", reroll],
  ] as const) {
    test(`${lang}: ${title}`, async ({ table }) => {
      const stage = await setStage(table, { lang, theme: "light" }, { width: 1600, height: 1000 });
      await setSetting(stage.gm, "ruleSets", rules);
      await translateHeroes(stage.gm);
      for await (const [name, surface] of scenes(stage)) {
        await atRest(surface, () => surface.screenshot({ path: pathOf(`${name}-${lang}`) }));
      }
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

test("README: a player's turn", async ({ table }) => {
  const { gm, player } = await setStage(table, { lang: "en", theme: "dark" }, { width: 1720, height: 860 });
  await setSetting(gm, "ruleSets", "pool");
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
  await setSetting(gm, "ruleSets", "d20");
  await meetTheWatch(gm);
  await macro(
    gm,
    `await actor("Orelius").applyDamage(4);
    await game.scenes.current.tokens.getName("Guard 2").actor.applyDamage(6);
    await game.scenes.current.tokens.getName("Guard 2").actor.toggleStatusEffect("bleeding");`,
  );
  const screen = await openGmScreen(gm, "fight");
  await screen.locator(".sc-forecast [role=status]:not([data-stale]) .sc-forecast-answer").first().waitFor();
  await place(screen, { height: 626 });
  await atRest(screen, () => screen.screenshot({ path: pathOf("campaign") }));
});
