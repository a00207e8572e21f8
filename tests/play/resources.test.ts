import { describe } from "vitest";
import { expect, test, testIn } from "./support/index.ts";

const SETUP = `await api.loadExampleRules();
  const attributes = { constitution: { value: 4 }, willpower: { value: 3 } };
  const hero = await Actor.create({ name: "Mira", type: "character", system: { attributes } });
  const edit = (change) => {
    const rules = foundry.utils.deepClone(src("data/house-rules").houseRules());
    change(rules);
    return src("play/game/store").storeGame({ houseRules: rules, settings: {}, items: [] }).then(() => "stored", (error) => error.message);
  };
  const numbers = ({ system }) => [system.health.max, system.resources.mana.value, system.resources.mana.max, system.derived.armour];`;

describe.each([13, 14] as const)("on v%i", (core) => {
  testIn({ core })("formulas follow attributes, and effects change their results in every mode", async ({ table }) => {
    const gm = await table.join("gm");
    const seen = await gm.run(`${SETUP}
      const seen = [hero.system.health.value, numbers(hero)];
      await hero.update({ "system.resources.mana.value": 2 });
      const changes = [["attributes.willpower.value", 2, 2], ["health.max", 1, 0.75], ["derived.armour", 2, 1], ["derived.armour", 4, 3], ["resources.mana.max", 2, 1]];
      await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessing", changes: changes.map(([key, mode, value]) => ({ key: "system." + key, mode, value: String(value) })) }]);
      const npc = await Actor.create({ name: "Guard", type: "npc", system: { attributes } });
      return [...seen, numbers(hero), numbers(npc), CONFIG.Actor.trackableAttributes.npc];`);
    expect(seen).toEqual([
      14,
      [14, 6, 6, 0],
      [10, 2, 11, 3],
      [10, 6, 6, 0],
      { bar: ["health", "chance", "resources.mana"], value: ["resources.money.value", "derived.armour"] },
    ]);
  });

  testIn({ core })("a token's menu can edit a resource, and no derived value", async ({ table }) => {
    const gm = await table.join("gm");
    const seen = await gm.run(`${SETUP}
      const scene = await Scene.create({ name: "Yard", tokens: [{ actorId: hero.id, actorLink: true }] });
      return ["resources.mana", "resources.mana.value", "derived.armour"]
        .map((alternative) => scene.tokens.contents[0].getBarAttribute("bar2", { alternative }).editable);`);
    expect(seen).toEqual([true, true, false]);
  });

  testIn({ core })("a token has a bar for chance points only while its actor has them", async ({ table }) => {
    const gm = await table.join("gm");
    const seen = await gm.run(`${SETUP}
      const npc = await Actor.create({ name: "Rat", type: "npc" });
      const scene = await Scene.create({ name: "Yard", tokens: [hero, npc].map(({ id }) => ({ actorId: id })) });
      const bars = () => scene.tokens.map((token) => token.getBarAttribute("bar2")?.attribute ?? "");
      const before = bars();
      await game.settings.set("schicksal-chance", "ruleSets", "d20");
      return [before.sort(), bars(), CONFIG.Actor.trackableAttributes.character.bar];`);
    expect(seen).toEqual([
      ["", "chance"],
      ["", ""],
      ["health", "resources.mana"],
    ]);
  });

  testIn({ core })("an effect finds a number in a resource that was never written", async ({ table }) => {
    const gm = await table.join("gm");
    const seen = await gm.run(`${SETUP}
      await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Amulet", changes: [{ key: "system.resources.mana.max", mode: 2, value: "2" }] }]);
      return [typeof hero.overrides.system.resources.mana.max, hero.system.resources.mana, hero.toObject().system.resources];`);
    expect(seen).toEqual(["number", { value: 8, max: 8 }, {}]);
  });
});

test("a formula that fails counts as 0 and says why, and a retired resource keeps its value", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${SETUP}
    const { derivedOf, resourcesOf } = src("data/actors/values");
    await hero.createEmbeddedDocuments("Item", [{ name: "Sleight of Hand", type: "skill", system: { value: 3 } }]);
    await edit((rules) => rules.derived.push({ key: "a", formula: "@b + @sleight_of_hand + @riding" }, { key: "b", formula: "12 / @mana" }));
    const shown = () => derivedOf(hero).slice(1).map(({ value, fault }) => [value, fault]);
    const seen = [shown()];
    await hero.update({ "system.resources.mana.value": 0 });
    seen.push(shown());
    await hero.update({ "system.resources.mana.value": 4 });
    await edit((rules) => { rules.derived = []; rules.resources[0].retired = true; });
    seen.push(resourcesOf(hero).map(({ key }) => key));
    await edit((rules) => { rules.resources[0].retired = false; });
    return [...seen, hero.system.resources.mana.value];`);
  expect(seen).toEqual([
    [
      [5, ""],
      [2, ""],
    ],
    [
      [3, ""],
      [0, "The formula divides by zero."],
    ],
    ["health"],
    4,
  ]);
});

test("unknown names, circles, taken keys and too many entries are refused, and nothing is stored", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${SETUP}
    const add = (...entries) => edit((rules) => rules.derived.push(...entries));
    return [
      await add({ key: "speed", name: "Speed", formula: "@legs" }),
      await add({ key: "a", formula: "@b" }, { key: "b", formula: "@a" }),
      await add({ key: "climbing", name: "Climb" }),
      await add({ key: "mana", name: "Power" }),
      await add(...Array.from({ length: 40 }, (_, n) => ({ key: "d" + n }))),
      Object.keys(hero.system.derived),
    ];`);
  expect(seen).toEqual([
    "Speed: No value is called @legs here.",
    "b: The formulas go round in a circle: @a → @b → @a.",
    "“Climb” needs another identifier: “climbing” is taken.",
    "“Power” needs another identifier: “mana” is taken.",
    "A world can have up to 40 derived values.",
    ["armour"],
  ]);
});

test.for(["length", "find", "1"])("a condition cannot have the key %s", async (key, { table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${SETUP}
    return [await edit((rules) => rules.conditions.push({ ...rules.conditions[0], key: "${key}", name: "Odd" })),
      CONFIG.statusEffects.some(({ id }) => id === "${key}")];`);
  expect(seen).toEqual([`The condition “Odd” needs another name: Foundry reserves “${key}”.`, false]);
});

test("a macro evaluates a formula, and only a GM loads the example set", async ({ table }) => {
  const player = await table.join("player1", { lang: "de" });
  const seen =
    await player.run(`const reason = async (work) => { try { await work(); } catch (error) { return error.message; } };
    return [
      api.rules.evaluate("(@a_b + @c_d) / 2", { "a-b": 3, c_d: 4 }),
      await reason(() => api.rules.evaluate("1W6", {})),
      await reason(() => api.rules.evaluate("@constructor", {})),
      Boolean(await reason(api.loadExampleRules)),
      src("data/house-rules").resourceKeys(),
    ];`);
  expect(seen).toEqual([
    3,
    "In dieser Formel sind keine Würfel möglich.",
    "Einen Wert namens @constructor gibt es hier nicht.",
    true,
    ["health"],
  ]);
});

test("a new character gets the world's starting stock, and an NPC or a copy does not", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setSetting("startingChance", 2);
  const seen =
    await gm.run(`const make = async (data) => (await Actor.create({ name: "New", ...data })).system.chance.value;
    const original = actor("Orelius");
    return [await make({ type: "character" }), await make({ type: "npc", system: { chance: { enabled: true } } }), (await make(original.toObject())) - original.system.chance.value];`);
  expect(seen).toEqual([2, 0, 0]);
});

test("the first release's ladder is the pool's, and the d20's starts empty", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setSetting("houseRules", { format: 1, ladder: [{ key: "tough", name: "Tough", difficulty: 20 }] });
  const seen = await gm.run(
    `return ["pool", "d20"].map((rules) => src("data/house-rules").ladder(rules).map(({ difficulty }) => difficulty));`,
  );
  expect(seen).toEqual([[20], []]);
});

test("a spent resource keeps its number when its maximum falls, and a rest brings any value to its maximum", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${SETUP}
    await hero.update({ ownership: { default: 3 }, "system.health.value": 99 });
    const state = () => [hero.system.health.value, hero.system.resources.mana.value];
    await hero.applyDamage(5, { resource: "mana" });
    const seen = [state()];
    const changes = [{ key: "system.resources.mana.max", mode: 2, value: "-4" }];
    const [curse] = await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Curse", changes }]);
    seen.push(state());
    await api.endEvening();
    seen.push(state());
    await curse.delete();
    return [...seen, state()];`);
  expect(seen).toEqual([
    [99, 1],
    [99, 1],
    [14, 2],
    [14, 2],
  ]);
});

test("a new formula for health keeps the unhurt unhurt, and leaves the wounded as they are", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${SETUP}
    await actor("Orelius").update({ "system.health.value": 3 });
    const seen = [];
    for (const formula of ["9", "20"]) {
      await src("play/game/unhurt").keepingAllUnhurt(() => edit((rules) => (rules.healthMax = formula)));
      seen.push([hero, actor("Orelius")].map(({ system }) => system.health.value));
    }
    return seen;`);
  expect(seen).toEqual([
    [9, 3],
    [20, 3],
  ]);
});
