import { expect, testIn } from "./support/index.ts";

const harm = (amount: number) => `await src("play/books/commit").commit(guard, ({ system }) =>
  src("data/books/moves").moveBy(system.ledgers.pages, "health.value", ${-amount}));`;

for (const core of [13, 14] as const) {
  testIn({ core, world: "empty" })(`a booked move and a typed number both count, on v${core}`, async ({ table }) => {
    const gm = await table.join("gm");
    const seen = await gm.run(`const base = await Actor.create({ name: "Guard", type: "npc" });
      const scene = await Scene.create({ name: "Gate", tokens: [{ actorId: base.id }] });
      await base.update({ "system.chance.enabled": true });
      await base.grantChance(1);
      const seen = [];
      for (const guard of [scene.tokens.contents[0].actor, base]) {
        const note = () => seen.push(guard.system.health.value);
        ${harm(4)} note();
        await guard.update({ "system.health.value": 10 }); note();
        ${harm(3)} note();
        await guard.update({ system: guard.toObject().system }); note();
        seen.push(guard.toObject().system.health.value);
        seen.push((await Actor.create({ ...guard.toObject(), name: "Copy" })).system.health.value);
      }
      return seen;`);
    expect(seen).toEqual([6, 10, 7, 7, 7, 7, 6, 10, 7, 7, 7, 7]);
  });
}

testIn({ world: "empty" })("health typed on a token does not follow harm to its original", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(`let guard = await Actor.create({ name: "Guard", type: "npc" });
    const base = guard;
    const scene = await Scene.create({ name: "Gate", tokens: [1, 2, 3].map(() => ({ actorId: base.id })) });
    const [typed, harmed] = scene.tokens.contents.map((token) => token.actor);
    for (guard of [typed, harmed]) await guard.update({ "system.health.value": 9 });
    ${harm(3)}
    guard = base;
    ${harm(2)}`);
  const health = `return game.scenes.getName("Gate").tokens.contents.map(({ actor }) => actor.system.health.value);`;
  expect(await gm.run(health)).toEqual([9, 6, 8]);
  expect(await (await table.join("gm")).run(health)).toEqual([9, 6, 8]);
});

testIn({ world: "empty" })("a quantity typed on a token counts once some has been used up", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const items = [{ name: "Potion", type: "gear", system: { quantity: 3 } }];
    const base = await Actor.create({ name: "Guard", type: "npc", items });
    const guard = (await Scene.create({ name: "Gate", tokens: [{ actorId: base.id }] })).tokens.contents[0].actor;
    const potion = () => guard.items.getName("Potion");
    await potion().update({ "system.quantity": 4 });
    await src("play/books/commit").commit(guard, ({ system }) =>
      src("data/books/moves").moveBy(system.ledgers.pages, src("data/items/gear").gearPath(potion().id), -1));
    const used = potion().system.quantity;
    await potion().update({ "system.quantity": 9 });
    return [used, potion().system.quantity, base.items.getName("Potion").system.quantity];`);
  expect(seen).toEqual([3, 9, 3]);
  const reloaded = await table.join("gm");
  const stored = `return game.scenes.getName("Gate").tokens.contents[0].actor.items.getName("Potion").system.quantity;`;
  expect(await reloaded.run(stored)).toBe(9);
});
