import type { Locator, Page } from "@playwright/test";
import { stageDice } from "./dice.ts";
import { openGmScreen } from "./gm.ts";
import { macro, stagePool } from "./play.ts";
import { armBoth } from "./uses.ts";

/** Eight goblins of 6 dice stand against Chatuger, Mira and Orelius, in an encounter that has not begun. */
export async function musterGoblins(gm: Page): Promise<void> {
  await armBoth(gm);
  await macro(
    gm,
    `await actor("Zetsan").delete();
    const [goblin] = await Actor.createDocuments([{ ...actor("Sentry").toObject(), _id: null, name: "Goblin" }]);
    const heroes = ["Chatuger", "Mira", "Orelius"].map((name) => ({ name, actorId: actor(name).id, actorLink: true }));
    const goblins = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => ({ name: "Goblin " + n, actorId: goblin.id, actorLink: false }));
    const scene = game.scenes.current;
    const tokens = await scene.createEmbeddedDocuments("Token", [...heroes, ...goblins].map((token) =>
      ({ ...token, texture: { src: game.actors.get(token.actorId).img } })));
    const combatants = tokens.map(({ id, actorId }) => ({ sceneId: scene.id, tokenId: id, actorId }));
    await Combat.implementation.create({ scene: scene.id, active: true, combatants });`,
  );
}

export const mobPicker = (gm: Page): Locator => gm.locator("form[id^=sc-mob-]");

/** The first click on the GM screen's fight view. Each goblin is going to roll 20, and a 2 for harm. */
export async function pickMob(gm: Page): Promise<Locator> {
  for (let goblin = 0; goblin < 8; goblin++) {
    await stagePool(gm, 6, 20);
    await stageDice(gm, 6, [2]);
  }
  const screen = await openGmScreen(gm, "fight");
  await screen.locator("[data-action=useTogether][data-rules=pool]").first().click();
  return mobPicker(gm);
}

/** Mira is first, and the goblins follow her. */
export const beginFight = (gm: Page): Promise<unknown> =>
  macro(
    gm,
    `const order = game.combat.combatants.map(({ id, name }, n) => ({ _id: id, initiative: name === "Mira" ? 30 : name.startsWith("Goblin") ? 20 - n : 1 }));
    await game.combat.updateEmbeddedDocuments("Combatant", order);
    await game.combat.startCombat();`,
  );

export const turnPanel = (page: Page): Locator => page.locator("#sc-turn-panel");
