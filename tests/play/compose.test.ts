import { expect, test } from "./support/index.ts";

const PARTS = `const partsOf = async (name, options) =>
  (await api.check(actor(name), options)).system.parts.map(({ name, value }) => [name, value]);`;

test("a lacking skill counts 0, with the attribute and domain that the world, a compendium or a sheet gives it", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${PARTS}
    const skill = (attribute) => ({ type: "skill", name: "Juggling", system: { value: 9, attribute, domain: "infiltration" } });
    const roll = () => partsOf("Zetsan", { rules: "pool", skill: "juggling" }).catch((error) => error.message);
    const seen = [await roll()];
    await actor("Orelius").createEmbeddedDocuments("Item", [skill("dexterity")]);
    seen.push(await roll(), game.messages.contents.at(-1).system.shifts.map(({ value }) => value));
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({ type: "Item", label: "Own" });
    await Item.create(skill("charisma"), { pack: pack.collection });
    seen.push((await roll())[1][0]);
    const listed = await Item.create(skill("strength"));
    seen.push((await roll())[1][0]);
    await listed.update({ "system.attribute": "willpower" });
    seen.push((await roll())[1][0]);
    await listed.delete();
    return [...seen, (await roll())[1][0]];`);
  expect(seen).toEqual([
    expect.stringContaining("juggling"),
    [
      ["Juggling", 0],
      ["dexterity", 4],
    ],
    [-6],
    "charisma",
    "strength",
    "willpower",
    "charisma",
  ]);
});

test("a retired attribute adds no dice and brings no advantage into scope", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const { houseRules, setHouseRules } = src("data/house-rules");
    const system = { pool: 2, attributes: ["strength"] };
    await actor("Chatuger").createEmbeddedDocuments("Item", [{ type: "advantage", name: "Brawny", system }]);
    const roll = async () => {
      const message = await api.check(actor("Chatuger"), { rules: "pool", skill: "climbing" });
      return [message.rolls[0].formula, message.system.shifts.length];
    };
    const before = await roll();
    const attributes = houseRules().attributes.map((each) => ({ ...each, retired: each.key === "strength" }));
    await setHouseRules({ ...houseRules(), attributes });
    return [before, await roll()];`);
  expect(seen).toEqual([
    ["8d6", 1],
    ["3d6", 0],
  ]);
});

test("a card sums up the advantages that do not fit, and loses no number", async ({ table }) => {
  const gm = await table.join("gm");
  const shifts = await gm.run<{ name: string; value: number }[]>(`
    const item = (value) => ({ type: "advantage", name: value + "x".repeat(200), system: { pool: value } });
    const hero = await Actor.create({ type: "character", name: "Lucky", items: [1, 2, 3, 4, 5, 6, 7, 8].map(item) });
    return (await api.check(hero, { rules: "pool", attribute: "strength" })).system.shifts;`);
  expect(shifts.map(({ value }) => value)).toEqual([1, 2, 3, 4, 5, 6 + 7 + 8]);
  expect(shifts[0]!.name).toMatch(/^1x{42,}…$/);
});

test("a card keeps long names whole while it has room for them", async ({ table }) => {
  const gm = await table.join("gm");
  const hero = "Gräfin Thérèse-Adélaïde von Königsbrück zu Löwenstein-Wertheim";
  const skill = "Überleben in Wüsten, Sümpfen und anderen unwirtlichen Gegenden";
  const seen = await gm.run(`const items = [{ type: "skill", name: "${skill}", system: { identifier: "desert" } }];
    const hero = await Actor.create({ type: "character", name: "${hero}", items });
    const { speaker, system } = await api.check(hero, { rules: "d20", skill: "desert" });
    return [speaker.alias, system.actor.name, system.title.name];`);
  expect(seen).toEqual([hero, hero, skill]);
});

test("no effect or modifier makes a pool larger than two values at their limit", async ({ table }) => {
  const gm = await table.join("gm");
  const formulas = await gm.run(`const keys = ["attributes.strength.value", "bonuses.skills.climbing", "bonuses.pool"];
    const changes = keys.map((key) => ({ key: "system." + key, mode: 2, value: "500" }));
    await actor("Chatuger").createEmbeddedDocuments("ActiveEffect", [{ name: "Titan", changes }]);
    const roll = async (trait) => (await api.check(actor("Chatuger"), { rules: "pool", modifier: 99, ...trait })).rolls[0].formula;
    return [await roll({ skill: "climbing" }), await roll({ attribute: "strength" })];`);
  expect(formulas).toEqual(["100d6", "100d6"]);
});

test("with the stock lists off, a stock skill is not offered but can still be rolled", async ({ table }) => {
  const gm = await table.join("gm");
  const offered = `return src("data/catalogue").catalogue("skill").has("riding");`;
  expect(await gm.run(offered)).toBe(true);
  await gm.setSetting("stockLists", false);
  expect(await gm.run(offered)).toBe(false);
  expect(await gm.run(`${PARTS} return partsOf("Zetsan", { rules: "d20", skill: "riding" });`)).toEqual([
    ["Riding", 0],
  ]);
});

test("a compendium that cannot be read is named, and the others still serve", async ({ table }) => {
  const gm = await table.join("gm");
  const offered = await gm.run(`const { catalogue, loadCatalogue } = src("data/catalogue");
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({ type: "Item", label: "Torn" });
    pack.getIndex = () => Promise.reject(new Error("torn"));
    await loadCatalogue();
    return catalogue("skill").has("riding");`);
  expect(offered).toBe(true);
  expect(await gm.notifications()).toEqual([expect.stringContaining("world.torn")]);
});

test("players are offered the world's rules, but no gear, power or compendium that the GM keeps from them", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.setSetting("stockLists", false);
  await gm.run(`const types = { Juggling: "skill", Crown: "gear", Doom: "power" };
    await Item.create(Object.entries(types).map(([name, type]) => ({ name, type })));
    await Item.create({ name: "Lamp", type: "gear", ownership: { default: 2 } });
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({ type: "Item", label: "Villains" });
    await Item.create({ name: "Necromancy", type: "skill" }, { pack: pack.collection });`);
  const player = await table.join("player1");
  // The practice table cannot configure who sees a pack.
  await player.run(`game.packs.get("world.villains").metadata.ownership = { PLAYER: "NONE" };`);
  const offered = `const { catalogue, loadCatalogue } = src("data/catalogue");
    await loadCatalogue();
    return ["skill", "gear", "power"].flatMap((type) => [...catalogue(type).keys()]).sort();`;
  expect(await gm.run(offered)).toEqual(["crown", "doom", "juggling", "lamp", "necromancy"]);
  expect(await player.run(offered)).toEqual(["juggling", "lamp"]);
});
