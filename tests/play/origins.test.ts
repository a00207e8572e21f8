import { expect, test, type Client } from "./support/index.ts";

const CENTAUR = {
  name: "Centaur",
  type: "origin",
  system: {
    attributes: { strength: 2, dexterity: -1 },
    skills: { running: 2, climbing: 1, lockpicking: 1 },
    advantages: ["hardy", "silver-tongue"],
    powers: ["gallop"],
  },
};
const VAMPIRE = { name: "Vampire", type: "origin", system: { attributes: { charisma: 1 }, advantages: ["reactive"] } };

const give = (client: Client, origin: object) =>
  client.run(`await actor("Zetsan").createEmbeddedDocuments("Item", [${JSON.stringify(origin)}]);`);
const gifts = (client: Client, name = "Zetsan") =>
  client.run(`return actor("${name}").items.filter((i) => i.system.fromOrigin).map((i) => i.identifier).sort();`);
const stored = (client: Client) =>
  client.run(`const { system, items } = actor("Zetsan").toObject();
    return [system.attributes, items.map(({ _id, system }) => [_id, system])];`);
const parts = (client: Client, trait: string) =>
  client.run(`return src("play/checks/compose").compose(actor("Zetsan"), { rules: "d20", ${trait} })
    .parts.map(({ name, value }) => [name, value]);`);
const REMOVE = `await actor("Zetsan").itemTypes.origin[0].delete();`;

test("an origin comes on top of what was bought, and takes back exactly what it gave", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.run(`await Item.create({ name: "Gallop", type: "power" });`);
  await player.run(REMOVE);
  const before = await stored(player);
  await give(player, CENTAUR);

  expect(await gifts(gm)).toEqual(["climbing", "gallop", "hardy", "running"]);
  expect(await parts(player, `attribute: "strength"`)).toEqual([
    ["strength", 2],
    ["Centaur", 2],
  ]);
  expect(await parts(player, `skill: "lockpicking"`)).toEqual([
    ["Lockpicking", 5],
    ["Centaur", 1],
  ]);
  expect(await player.run(`return actor("Zetsan").system.attributes.dexterity.value;`)).toBe(3);

  await player.run(REMOVE);
  expect(await stored(player)).toEqual(before);
  expect(await parts(player, `attribute: "strength"`)).toEqual([["strength", 2]]);
  expect(await player.notifications()).toEqual([]);
});

test("a new origin takes the old one's place, warns once of an unknown gift, and a skill that was bought into stays", async ({
  table,
}) => {
  const player = await table.join("player1");
  await give(player, CENTAUR);
  expect(await player.notifications()).toEqual([expect.stringContaining("gallop, which this world does not have")]);
  await player.run(`await actor("Zetsan").items.getName("Running").update({ "system.value": 3 });`);
  await give(player, VAMPIRE);

  expect(await player.run(`return actor("Zetsan").itemTypes.origin.map(({ name }) => name);`)).toEqual(["Vampire"]);
  expect(await gifts(player)).toEqual(["reactive"]);
  expect(await parts(player, `skill: "running"`)).toEqual([["Running", 3]]);
  expect(await player.run(`return actor("Zetsan").items.getName("Climbing") ?? null;`)).toBeNull();
});

test("what an origin brings follows its edits, and comes with an actor that is created with it", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(`await Actor.create({ name: "Ida", type: "character", items: [${JSON.stringify(VAMPIRE)}] });`);
  expect(await gifts(gm, "Ida")).toEqual(["reactive"]);
  await gm.run(`await actor("Ida").itemTypes.origin[0].update({ "system.advantages": ["hardy"] });`);
  expect(await gifts(gm, "Ida")).toEqual(["hardy"]);
  await gm.run(`await actor("Ida").itemTypes.origin[0].update({ "system.attributes.strength": 51 });`);
  expect(await gm.notifications()).toEqual([expect.stringContaining("51")]);
});

test("a stock origin is itemised on a check only in a world that shows origins", async ({ table }) => {
  const gm = await table.join("gm");
  const charisma = `return src("play/checks/compose").compose(actor("Chatuger"), { rules: "pool", skill: "intimidation" })
    .parts.slice(1).map(({ value }) => value);`;
  expect(await gm.run(charisma)).toEqual([4]);
  await gm.run(`await api.loadExampleRules();`);
  expect(await gm.run(charisma)).toEqual([3, 1]);
});
