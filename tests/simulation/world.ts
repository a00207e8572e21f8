// The world that the simulation plays in.
import { USERS } from "../../preview/shared/protocol.ts";

export const PRICES = { attribute: 3, skill: 2, advantage: 5 };
export const MANA_COST = 2;
/** Two heroes, a shop and a body each begin with this many ropes, and this much money. */
export const STOCK = { ropes: 6, money: 30 };
export const TRADERS = { Pedlar: "shop", Body: "loot" };
/** Nobody attacks it, so each of its turns takes exactly one point of this health. */
export const BLEEDER = { name: "Bleeder", health: 900 };

export interface Member {
  uuid: string;
  isHero: boolean;
  /** The names of the users who own it. */
  owners: string[];
}

/** Both players own the first hero, who plays most. The two wolves are unlinked tokens, and defend by themselves. */
export const SET_UP = `
  const conditions = [
    { key: "asleep", name: "Asleep", kind: "disadvantage", duration: "untilRemoved" },
    { key: "bleeding", name: "Bleeding", duration: "untilRemoved", tick: "1" },
  ];
  const prices = { attribute: "${PRICES.attribute}", skill: "${PRICES.skill}", advantage: "${PRICES.advantage}" };
  const rests = [
    { key: "short", name: "Short", regains: { health: "1d6" }, byPlayers: true },
    { key: "night", name: "Night", refills: true, gear: "rations", byPlayers: true },
  ];
  await setting("houseRules", { resources: [{ key: "mana", max: "12" }, { key: "money" }], conditions, prices, rests });
  await setting("applyAtOnce", true);
  await setting("npcsDefend", true);
  await Item.create([{ name: "Rowing", type: "skill", system: { attribute: "strength" } }, { name: "Lucky", type: "advantage" }]);

  const terms = { attribute: "strength", difficulty: "14", defence: ["strength"] };
  const cost = { resource: "mana", amount: ${MANA_COST} };
  const harm = { kind: "harm", resource: "health", formula: "1d6 + 3 * @levels" };
  const power = (name, use) => ({ name, type: "power", system: { use: { ...terms, ...use } } });
  const heal = { kind: "restore", resource: "health", formula: "1d6 + 3 * @levels" };
  const rope = { name: "Rope", type: "gear", system: { quantity: ${STOCK.ropes}, price: 4 } };
  const resources = { money: { value: ${STOCK.money} } };
  const items = [
    power("Dart", { against: "none", cost, consequences: [harm] }),
    power("Bolt", { against: "difficulty", cost, consequences: [harm] }),
    power("Sword", { against: "opposed", consequences: [harm] }),
    power("Sleep", { against: "resisted", cost, consequences: [harm, { kind: "condition", condition: "asleep" }] }),
    power("Bow", { against: "difficulty", cost: { item: "arrows" }, consequences: [harm] }),
    { ...power("Curse", { against: "difficulty", cost, consequences: [harm, { kind: "effect", duration: "rounds", rounds: 2 }] }),
      effects: [{ name: "Curse", transfer: false, changes: [{ key: "system.bonuses.pool", mode: 2, value: "-1" }] }] },
    { name: "Arrows", type: "gear", system: { identifier: "arrows", quantity: 9 } },
    { name: "Potion", type: "gear", system: { quantity: 9, use: { usesUp: true, consequences: [heal] } } },
    { name: "Rations", type: "gear", system: { identifier: "rations", quantity: 2 } },
    rope,
  ];
  const system = { attributes: { strength: { value: 2 }, dexterity: { value: 0 } }, health: { value: 30, max: 30 } };
  const hero = (name, owners, value) => Actor.create({ name, type: "character", items,
    ownership: Object.fromEntries(owners.map((id) => [id, 3])), system: { ...system, resources, experience: 10, chance: { value } } });
  const [one, two] = ["${USERS.player1.id}", "${USERS.player2.id}"];
  const heroes = [await hero("Shared", [one, two], 1), await hero("Own", [two], 0)];
  const wolf = await Actor.create({ name: "Wolf", type: "npc", system: { ...system, chance: { enabled: true, value: 2 } },
    items: [power("Bite", { against: "opposed", consequences: [harm] })] });
  const scene = await Scene.create({ name: "Forest", tokens: [{ actorId: wolf.id }, { actorId: wolf.id }] });
  const wolves = scene.tokens.map((token) => token.actor);
  for (const each of wolves) await each.applyDamage(1);
  for (const [name, trade] of Object.entries(${JSON.stringify(TRADERS)})) {
    await Actor.create({ name, type: "npc", system: { trade, resources }, items: [rope] });
  }
  const bleeder = await Actor.create({ name: "${BLEEDER.name}", type: "npc", system: { health: { value: ${BLEEDER.health}, max: ${BLEEDER.health} } } });
  for (const each of [bleeder, heroes[0], wolves[0]]) await each.toggleStatusEffect("bleeding");
  const seats = [...[bleeder, ...heroes].map(({ id }) => ({ actorId: id })),
    ...scene.tokens.map(({ id, actorId }) => ({ sceneId: scene.id, tokenId: id, actorId }))];
  const fight = await Combat.create({ scene: scene.id, active: true, combatants: seats.map((seat, place) => ({ ...seat, initiative: 9 - place })) });
  await fight.startCombat();
  for (const name of ["Escape", "Alarm"]) await api.clocks.create({ name, size: 8 });
  return [...heroes, ...wolves].map((actor) => ({
    uuid: actor.uuid, isHero: heroes.includes(actor),
    owners: game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map((user) => user.name),
  }));`;
