// The pictures of the README and the guides.
import type { Page } from "@playwright/test";
import { CLIMB, FAILED_CLIMB, GOOD_CLIMB, post } from "../../tests/browser/scenes/cards.ts";
import { atRest, SCENES, setStage } from "../../tests/browser/scenes/index.ts";
import { stageDice, test } from "../../tests/browser/support/index.ts";
import { grant, macro, openRoll, rerollButton } from "../../tests/browser/support/play.ts";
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

test("table", async ({ table }) => {
  const { gm, player } = await setStage(table, { lang: "en", theme: "dark" }, { width: 1630, height: 840 });
  const place = (id: string | null, position: object) =>
    macro(player, `foundry.applications.instances.get("${id}").setPosition(${JSON.stringify(position)});`);
  await grant(gm, "Chatuger", 3);
  await macro(gm, `await actor("Chatuger").update({ "system.health.value": 12, "system.experience": 40 });`);

  await stageDice(player, 6, [...FAILED_CLIMB, ...GOOD_CLIMB, 2, 5, 1, 3, 4, 2]);
  const climb = (await post(player, `check(actor("Chatuger"), ${JSON.stringify(CLIMB)})`))(player);
  await rerollButton(climb).click();
  await climb.locator(".sc-replaced").waitFor();
  const threat = await post(
    player,
    `check(actor("Chatuger"), { rules: "pool", skill: "intimidation", difficulty: 24 })`,
  );
  await rerollButton(threat(player)).waitFor();

  // The windows take the place of sidebar and hotbar, and the time of day would change the picture.
  await player.addStyleTag({
    content: "#sidebar, #hotbar, .board-hint, time { display: none } #stage { grid-column: 1 / 3 }",
  });
  const sheet = await showSheet(player, actorNamed("Chatuger"));
  await place(await sheet.getAttribute("id"), { left: 20, top: 56, height: 768 });
  const dialog = await openRoll(sheet, "climbing", "pool");
  await dialog.locator("[name=conditions]").check();
  await dialog.locator("[name=difficulty]").fill("30");
  await dialog.locator(".sc-legend").waitFor();
  await place(await dialog.getAttribute("id"), { left: 886, top: 104 });
  await atRest(player.locator("body"), () => player.screenshot({ path: pathOf("table") }));
});

test("campaign", async ({ table }) => {
  const { gm, player } = await setStage(table, { lang: "en", theme: "dark" }, { width: 1240, height: 840 });
  await macro(
    gm,
    `await api.loadExampleRules();
    const guards = await game.packs.get("schicksal-chance.npcs-en").getDocuments();
    await Actor.create(guards.find(({ name }) => name === "Town Guard").toObject());
    await actor("Chatuger").grantExperience(12, "The heist");
    await actor("Chatuger").toggleStatusEffect("inspired");`,
  );
  await stageDice(gm, 6, Array(8).fill(2));
  await stageDice(player, 6, [3, 5, 4, 6, 3, 2, 5, 4, 3, 4, 3]);
  await macro(
    player,
    `const sword = actor("Chatuger").items.find(({ system }) => system.identifier === "sword");
    await api.use(sword, { rules: "pool", targets: [actor("Town Guard")] });`,
  );
  await player.addStyleTag({
    content: "#sidebar, #hotbar, .board-hint, time { display: none } #stage { grid-column: 1 / 3 }",
  });
  const sheet = await showSheet(player, actorNamed("Chatuger"));
  const id = await sheet.getAttribute("id");
  await macro(player, `foundry.applications.instances.get("${id}").setPosition({ left: 40, top: 56, height: 768 });`);
  await atRest(player.locator("body"), () => player.screenshot({ path: pathOf("campaign") }));
});
