import type { Client, Table } from "./table.ts";
import { Line } from "./line.ts";

export const HERO = `actor("Hero")`;
export const GUARD = `actor("Guard")`;
export const TOKENS = `game.scenes.getName("Yard").tokens.contents.map((token) => token.actor)`;
export const CARD = `game.messages.contents.findLast(({ type }) => type === "use")`;
export const rulings = `src("play/uses/rulings")`;

export const harm = (formula: string, resource = "health") => ({ kind: "harm", resource, formula });
const MANA = { resource: "mana", amount: 2 };
const USES = {
  Sword: {
    attribute: "strength",
    against: "opposed",
    defence: ["willpower", "dexterity"],
    consequences: [harm("1d6 + 2 * @levels + 3 * @critical - @target.armour")],
  },
  Sleep: {
    against: "resisted",
    difficulty: "6 * @willpower",
    d20Difficulty: "10 + @willpower",
    defence: ["willpower"],
    cost: MANA,
    consequences: [{ kind: "condition", condition: "asleep" }, harm("@margin")],
  },
  Bolt: { attribute: "strength", against: "difficulty", difficulty: "20", cost: MANA, consequences: [harm("3")] },
  Dart: { consequences: [harm("3")] },
  Salve: { cost: MANA, consequences: [{ kind: "restore", resource: "health", formula: "5" }] },
  Curse: { consequences: [harm("3"), harm("1", "luck")] },
  Riddle: { consequences: [harm("3"), harm("6 / (@target.armour - 1)")] },
  Hail: { consequences: [harm("101d6")] },
};

/** The hero has 8 dice, 6 mana and 1 point. The guard and its two tokens have 6 dice, 10 health and armour 1. */
export async function seat(table: Table) {
  const line = new Line(table.store);
  const gm = await table.join("gm");
  const items = Object.entries(USES).map(([name, use]) => ({ name, type: "power", system: { use } }));
  await gm.run(`await api.loadExampleRules();
    const items = ${JSON.stringify(items)};
    const values = (numbers) => Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, { value }]));
    await Actor.create({ name: "Hero", type: "character", ownership: { default: 3 }, items,
      system: { attributes: values({ strength: 4, willpower: 3, constitution: 2 }), chance: { value: 1 } } });
    const guard = await Actor.create({ name: "Guard", type: "npc", items,
      system: { attributes: values({ strength: 3, dexterity: 3, willpower: 2 }), health: { value: 10, max: 10 } } });
    await guard.createEmbeddedDocuments("ActiveEffect", [
      { name: "Mail", changes: [{ key: "system.derived.armour", mode: 2, value: "1" }] }]);
    await Scene.create({ name: "Yard", tokens: [1, 2].map((n) => ({ name: "Guard " + n, actorId: guard.id, actorLink: false })) });`);
  return { gm, line, player: await table.join("player1") };
}

export const useCall = (item: string, targets = `[${GUARD}]`, options = "", user = HERO) =>
  `api.use(${user}.items.getName("${item}"), { rules: "pool", targets: ${targets}, ${options} })`;
export const use = (client: Client, ...call: Parameters<typeof useCall>) => client.run(`await ${useCall(...call)};`);
export const refusal = (client: Client, call: string) =>
  client.run(`return ${call}.then(() => "done", (error) => error.message);`);
export const health = (client: Client, of = GUARD) => client.run<number>(`return ${of}.system.health.value;`);
export const mana = (client: Client) => client.run<number>(`return ${HERO}.system.resources.mana.value;`);
export const messages = (client: Client) =>
  client.run<string[]>(`return game.messages.contents.map(({ type }) => type);`);
export const fault = (client: Client) =>
  client.run(`return src("play/uses/due").dueOn(${CARD}, ${CARD}.system.targets[0]).fault?.message;`);

/** The consequence's die shows 3. */
export async function strike(player: Client, total: number, target = GUARD, options = ""): Promise<void> {
  await player.stagePool(8, total);
  await player.stageDice(6, [3]);
  await use(player, "Sword", `[${target}]`, options);
}
