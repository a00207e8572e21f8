import type { Locator, Page } from "@playwright/test";
import { stageDice } from "./dice.ts";
import { macro, stagePool } from "./play.ts";

const SWORD = {
  attribute: "strength",
  against: "opposed",
  defence: ["dexterity", "willpower"],
  consequences: [{ kind: "harm", resource: "health", formula: "1d6 + 2 * @levels + 3 * @critical - @target.armour" }],
};

const SLUMBER = {
  against: "resisted",
  difficulty: "6 * @willpower",
  defence: ["willpower"],
  cost: { resource: "mana", amount: 2 },
  consequences: [{ kind: "condition", condition: "asleep" }],
};

const ITEMS = [
  { name: "Blade", type: "gear", system: { use: SWORD } },
  { name: "Slumber", type: "power", system: { use: SLUMBER } },
];

/** Mira attacks with 8 dice and defends with 6, and has 6 mana and 1 point. The sentry has 6 dice, 10 health, armour 1. */
export const armBoth = (gm: Page): Promise<unknown> =>
  macro(
    gm,
    `await api.loadExampleRules();
    const items = ${JSON.stringify(ITEMS)};
    const values = (numbers) => Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, { value }]));
    await Actor.create({ name: "Mira", type: "character", ownership: { default: 3 }, items,
      system: { attributes: values({ strength: 4, willpower: 3, constitution: 2 }), chance: { value: 1 } } });
    const sentry = await Actor.create({ name: "Sentry", type: "npc", items,
      system: { attributes: values({ strength: 3, dexterity: 3, willpower: 2 }) } });
    await sentry.createEmbeddedDocuments("ActiveEffect", [
      { name: "Mail", changes: [{ key: "system.derived.armour", mode: 2, value: "1" }] }]);`,
  );

/** A square is 1 m. Ada and Bo stand side by side, and Di is hidden among them. Cy is 3 m from Ada, and Mira 4 m. */
export async function placeSentries(gm: Page): Promise<void> {
  await armBoth(gm);
  await macro(
    gm,
    `const sentry = (name, x, y, hidden = false) => ({ name, x, y, hidden, actorId: actor("Sentry").id });
    await game.scenes.current.deleteEmbeddedDocuments("Token", game.scenes.current.tokens.map(({ id }) => id));
    await game.scenes.current.createEmbeddedDocuments("Token", [
      { name: "Mira", x: 100, y: 500, actorId: actor("Mira").id, actorLink: true, sight: { enabled: true } },
      sentry("Ada", 100, 100), sentry("Bo", 200, 100), sentry("Cy", 400, 100), sentry("Di", 100, 200, true)]);`,
  );
}

const FIREBALL = {
  against: "resisted",
  difficulty: "15",
  defence: ["dexterity"],
  cost: { resource: "mana", amount: 1 },
  consequences: [
    { kind: "harm", resource: "health", formula: "1d8" },
    { kind: "condition", condition: "frightened" },
  ],
};

export const EIGHT_TARGETS = `[...[1, 2, 3, 4, 5, 6].map((n) => "Goblin " + n), "Chatuger", "Orelius"].map(actor)`;

/** Gives Mira a fireball of 7 harm, and makes six goblins, of whom the first resists it and the last falls. */
export async function armFireball(gm: Page): Promise<void> {
  await macro(
    gm,
    `await actor("Mira").createEmbeddedDocuments("Item", [{ name: "Fireball", type: "power", system: { use: ${JSON.stringify(FIREBALL)} } }]);
    await actor("Chatuger").grantChance(1);
    await Actor.createDocuments([1, 2, 3, 4, 5, 6].map((n) => ({ name: "Goblin " + n, type: "npc",
      system: { attributes: { dexterity: { value: 2 } }, health: { value: n === 6 ? 5 : 10, max: 10 } } })));`,
  );
  await stageDice(gm, 8, [7]);
  for (const total of [20, 12, 9, 6, 14, 10]) await stagePool(gm, 4, total);
}

export const useButton = (sheet: Locator, name: string): Locator =>
  sheet.locator(".sc-row", { hasText: name }).locator("[data-action=useItem][data-rules=pool]");
