// The demo world, made ready for a picture.
import type { Page } from "@playwright/test";
import { macro } from "../../tests/browser/support/play.ts";

/** The demo world's heroes carry English gear and concepts. */
export const translateHeroes = (gm: Page): Promise<unknown> =>
  macro(
    gm,
    `for (const hero of await game.packs.get("schicksal-chance.heroes-" + game.i18n.lang).getDocuments()) {
      const { ownership } = actor(hero.name).toObject();
      await actor(hero.name).delete();
      await Actor.create({ ...hero.toObject(), ownership });
    }`,
  );

/** Imports a stock NPC in the GM's language, and returns the expression that finds it. */
export async function bringNpc(gm: Page, englishName: string): Promise<string> {
  const id = await macro(
    gm,
    `const npcsIn = (lang) => game.packs.get("schicksal-chance.npcs-" + lang).getDocuments();
    const { img } = (await npcsIn("en")).find(({ name }) => name === "${englishName}");
    const npc = (await npcsIn(game.i18n.lang)).find((each) => each.img === img);
    return (await Actor.create(game.actors.fromCompendium(npc))).id;`,
  );
  return `game.actors.get("${id}")`;
}

/** With the example set, the heroes face three guards, and Chatuger is first. */
export async function meetTheWatch(gm: Page): Promise<void> {
  await macro(gm, "await api.loadExampleRules();");
  await macro(
    gm,
    `const guard = ${await bringNpc(gm, "Town Guard")};
    const word = { en: "Guard", de: "Wache", fr: "Garde" }[game.i18n.lang];
    const heroes = ["Chatuger", "Orelius", "Zetsan"].map(actor);
    for (const hero of heroes) await hero.update({ "system.approved": true });
    const scene = game.scenes.current;
    await scene.deleteEmbeddedDocuments("Token", scene.tokens.map(({ id }) => id));
    const tokenOf = async (actor, place) => (await actor.getTokenDocument(place)).toObject();
    const tokens = await scene.createEmbeddedDocuments("Token", await Promise.all([
      ...heroes.map((hero, n) => tokenOf(hero, { x: 1040 + 120 * n, y: 640 })),
      ...[0, 1, 2].map((n) => tokenOf(guard, { name: word + " " + (n + 1), disposition: -1, x: 1040 + 120 * n, y: 460 })),
    ]));
    const combatants = tokens.map(({ id, actorId }, n) => ({ sceneId: scene.id, tokenId: id, actorId, initiative: 18 - n }));
    await Combat.implementation.create({ scene: scene.id, active: true, combatants });`,
  );
}
