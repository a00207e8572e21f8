// What happens to things in play when the GM takes a part of the game away.
import { expect, testIn, type Table } from "./support/index.ts";

const test = testIn({ world: "empty" });

const store = (change: string) => `await src("play/game/store").storeGame({
  houseRules: { ...src("data/house-rules").houseRules(), ${change} }, settings: {}, items: [] });`;

async function seat(table: Table) {
  const gm = await table.join("gm");
  await gm.run(`await api.loadExampleRules();
    const [hero, drone] = await Actor.create([{ name: "Hero", type: "character" }, { name: "Drone", type: "npc" }]);
    const { tokens } = await Scene.create({ name: "Deck", tokens: [{ actorId: drone.id }, { actorId: drone.id }] });
    globalThis.cast = () => [hero, drone, ...tokens.map((token) => token.actor)];`);
  return gm;
}

test("a deleted condition leaves all who bear it, and nothing else does", async ({ table }) => {
  const gm = await seat(table);
  await gm.run(`const [hero, drone, token] = cast();
    for (const status of ["bleeding", "prone", "poisoned"]) await hero.toggleStatusEffect(status);
    await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Curse", statuses: ["bleeding", "invisible"] }]);
    await token.toggleStatusEffect("poisoned");
    await drone.toggleStatusEffect("bleeding");`);
  await gm.run(
    store(`conditions: src("data/house-rules").houseRules().conditions.filter(({ key }) => key === "prone")`),
  );
  expect(await gm.run("return cast().map(({ effects }) => effects.map(({ name }) => name));")).toEqual([
    ["Prone", "Curse"],
    [],
    [],
    [],
  ]);
});

test("a pasted firearm is shot, and can be looted", async ({ table }) => {
  const gm = await seat(table);
  const names = ["Laserpistole", "Plasmagewehr", "Blaster", "Shotgun", "Fusil", "Laserschwert"];
  const attacks = names.map((name) => `Attack: ${name} 2d4`).join("\n");
  const weapons = await gm.run(`const { created } = await api.importNpcs(${JSON.stringify(`Name: Raider\n${attacks}`)});
    return created[0].itemTypes.gear.map(({ system }) => [system.use.skill, system.hidden]);`);
  expect(weapons).toEqual([...Array.from({ length: 5 }, () => ["marksmanship", false]), ["melee", false]]);
});
