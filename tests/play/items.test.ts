import { readdirSync, readFileSync } from "node:fs";
import { describe } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { expect, test, testIn } from "./support/index.ts";

const SETUP = `const chatuger = actor("Chatuger");
  const add = async (item) => (await chatuger.createEmbeddedDocuments("Item", [item]))[0];
  const compose = (options) => src("play/checks/compose").compose(chatuger, { rules: "d20", ...options });
  const bonus = (options) => compose(options).parts.reduce((sum, { value }) => sum + value, 0);
  const [MULTIPLY, ADD, DOWNGRADE, UPGRADE, OVERRIDE] = [1, 2, 3, 4, 5];
  const effect = (key, mode, value) => ({ name: "Spell", changes: [{ key: "system." + key, mode, value: String(value) }] });`;

test("a name is free although another spells alike or once had it, but a twin is refused", async ({ table }) => {
  const gm = await table.join("gm");
  const identifiers = await gm.run(`${SETUP}
    await chatuger.items.getName("Riding").update({ name: "Piloting" });
    const added = [];
    for (const name of ["Riding", "C++", "C#", "c#"]) added.push((await add({ name, type: "skill" }))?.identifier ?? null);
    return [chatuger.items.getName("Piloting").identifier, ...added];`);
  expect(identifiers).toEqual(["riding", "riding-2", "c", "c-2", null]);
  expect(await gm.notifications()).toEqual(["“c#” is already on this sheet."]);
});

test("macros, advantages and effects keep hold of a skill whose identifier changes", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  const seen = await gm.run(`${SETUP}
    const wings = await add({ name: "Wings", type: "advantage", system: { d20: 4, skills: ["climbing"], condition: "outdoors" } });
    await chatuger.createEmbeddedDocuments("ActiveEffect", [effect("bonuses.skills.climbing", ADD, 2)]);
    const skill = chatuger.items.getName("Climbing");
    for (const identifier of ["scaling", "ascent"]) await skill.update({ "system.identifier": identifier });
    await wings.update({ "system.identifier": "feathers" });
    const { subject, parts, shifts } = compose({ skill: "climbing", conditions: ["wings"] });
    const named = (list) => list.map(({ name, value }) => name + " " + value);
    return [skill.displayName, subject.skill, ...named(parts), ...named(shifts)];`);
  expect(seen).toEqual(["Klettern", "ascent", "Climbing 3", "Spell 2", "Wings 4"]);
});

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core });

  test("every mode of an effect gives one whole number within the limits", async ({ table }) => {
    const gm = await table.join("gm");
    const seen = await gm.run(`${SETUP}
      const under = async (change, read) => {
        const [made] = await chatuger.createEmbeddedDocuments("ActiveEffect", [change]);
        const value = read();
        await made.delete();
        return value;
      };
      const melee = [];
      for (const [mode, value] of [[MULTIPLY, 0.5], [OVERRIDE, 9], [UPGRADE, 7], [DOWNGRADE, 1], [ADD, 1000]]) {
        melee.push(await under(effect("bonuses.skills.melee", mode, value), () => bonus({ skill: "melee" })));
      }
      return {
        melee,
        strength: await under(effect("attributes.strength.value", MULTIPLY, 0.75), () =>
          [chatuger.system.attributes.strength.value, bonus({ attribute: "strength" })]),
        health: await under(effect("health.max", MULTIPLY, 0.3), () => chatuger.system.health.max),
        d20: await under(effect("bonuses.d20", ADD, 1e21), () => compose({ skill: "riding" }).shifts.at(-1).value),
      };`);
    expect(seen).toEqual({ melee: [2, 9, 7, 1, 50], strength: [3, 3], health: 4, d20: 99 });
  });

  test("the effects of gear work only while it is equipped, and those of a power always", async ({ table }) => {
    const gm = await table.join("gm");
    const seen = await gm.run(`${SETUP}
      const strength = () => bonus({ attribute: "strength" });
      await add({ name: "Might", type: "power", effects: [effect("attributes.strength.value", ADD, 1)] });
      const belt = await add({ name: "Belt", type: "gear", effects: [effect("attributes.strength.value", ADD, 2)] });
      const worn = strength();
      await belt.update({ "system.equipped": false });
      return [worn, strength()];`);
    expect(seen).toEqual([8, 6]);
  });
});

test("stock gear reads in each reader's language until it is edited, and is stored as shipped", async ({ table }) => {
  const player = await table.join("player2", { lang: "fr" });
  const read = `const rope = actor("Chatuger").items.find(({ identifier }) => identifier === "rope");
    return [rope.displayName, rope.displayDescription, rope.name];`;
  expect(await player.run(read)).toEqual(["Corde", expect.stringContaining("Vingt mètres"), "Rope"]);
  await player.run(`await actor("Chatuger").items.getName("Rope").update({ "system.description": "<p>Frayed.</p>" });`);
  expect(await player.run(read)).toEqual(["Corde", "<p>Frayed.</p>", "Rope"]);
});

test("a default picture follows an advantage's kind, and a chosen one stays", async ({ table }) => {
  const gm = await table.join("gm");
  const pictures = await gm.run(`
    const items = await Item.createDocuments([{ name: "Limp", type: "advantage" }, { name: "Scar", type: "advantage", img: "scar.png" }]);
    for (const item of items) await item.update({ "system.kind": "disadvantage" });
    return items.map(({ img }) => img.split("/").at(-1));`);
  expect(pictures).toEqual(["disadvantage.svg", "scar.png"]);
});

test("every type of item has what the compiler cannot ask for", async ({ table }) => {
  const gm = await table.join("gm");
  const types = await gm.run<string[]>(`return src("data/items/types").ITEM_TYPES;`);
  expect(types.toSorted()).toEqual(Object.keys(manifest.documentTypes.Item).sort());
  const pictures = readFileSync("scripts/art/gallery.ts", "utf8");
  for (const type of types) {
    for (const folder of ["items", "rows"]) expect(readdirSync(`templates/sheets/${folder}`)).toContain(`${type}.hbs`);
    expect(pictures).toContain(`"default/${type}"`);
    expect(await gm.run(`return game.i18n.has("SC.Sheet.List.${type}.add");`), type).toBe(true);
  }
});

test("skills that spell alike get identifiers of their own when they are made in one call", async ({ table }) => {
  const gm = await table.join("gm");
  const identifiers = await gm.run<string[]>(`const skills = ["C++", "C#"].map((name) => ({ name, type: "skill" }));
    return (await actor("Zetsan").createEmbeddedDocuments("Item", skills)).map(({ identifier }) => identifier);`);
  expect(new Set(identifiers).size).toBe(2);
});

test("a change of v14's final phase works on the whole value, and gives a whole number too", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${SETUP}
    await api.loadExampleRules();
    const final = ([key, type, value]) => ({ key: "system." + key, type, value, phase: "final" });
    const changes = [
      ["attributes.strength.value", "multiply", 0.75], ["bonuses.skills.melee", "multiply", 0.5], ["bonuses.d20", "add", 1e21],
      ["health.max", "override", 7.5], ["resources.mana.max", "override", 2.5], ["derived.armour", "add", 1.5],
    ];
    await chatuger.createEmbeddedDocuments("ActiveEffect", [{ name: "Late", system: { changes: changes.map(final) } }]);
    const { attributes, bonuses, health, derived } = chatuger.system;
    const maxima = src("data/actors/values").resourcesOf(chatuger).map(({ max }) => max);
    return [attributes.strength.value, bonus({ skill: "melee" }), bonuses.d20, health.max, ...maxima, derived.armour];`);
  expect(seen).toEqual([3, 2, 99, 7, 7, 2, 1]);
});

test("a formula reads a skill as it is rolled, even by a former identifier", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${SETUP}
    await chatuger.createEmbeddedDocuments("ActiveEffect", [effect("bonuses.skills.lockpicking", ADD, 2)]);
    await chatuger.items.getName("Climbing").update({ "system.identifier": "scaling" });
    const valueOf = src("data/actors/values").valuesOf(chatuger);
    return ["lockpicking", "climbing"].map((skill) => [valueOf(skill), bonus({ skill })]);`);
  expect(seen).toEqual([
    [2, 2],
    [3, 3],
  ]);
});

test("a compendium's folder brings the items of the folders below it", async ({ table }) => {
  const gm = await table.join("gm");
  // The practice table's compendia have no folder documents, so these stand in for them.
  const names = await gm.run(`const pack = src("play/game/stock-packs").stockPack("gear");
    const tree = [["kit", null, "Rope"], ["bag", "kit", "Sword"], ["purse", "bag", "Dagger"], ["other", null, "Axe"]];
    for (const [id, folder, name] of tree) {
      const contents = pack.index.filter((entry) => entry.name === name);
      pack.folders.set(id, { id, pack: pack.collection, _source: { folder }, contents });
    }
    return (await src("documents/item-copies").itemsIn(pack.folders.get("kit"))).map(({ name }) => name);`);
  expect(names).toEqual(["Rope", "Sword", "Dagger"]);
});
