// Tabs that stall, miss an update or stop halfway: no payment, piece or tick may be lost or doubled.
import { begin, ended, outcomeOf, seatHero } from "./support/campaign.ts";
import { FIGHT, give, seatFight, step } from "./support/fights.ts";
import { expect, testIn, type Client, type Table } from "./support/index.ts";
import { Line } from "./support/line.ts";
import { health, HERO, mana, seat, useCall } from "./support/uses.ts";

const test = testIn({ world: "empty" });

const ROPE = `actor("Ann").items.getName("Rope")`;
const ropesOf = (client: Client, name: string) =>
  client.run(`return actor("${name}").items.map(({ system }) => system.quantity);`);

/** The first player's Ann has 3 ropes and 9 silver. Bob is the second player's, and the pedlar keeps a shop. */
async function seatAnn(table: Table) {
  const gm = await table.join("gm");
  await gm.run(`await api.loadExampleRules();
    const resources = { money: { value: 9 } }, items = [{ name: "Rope", type: "gear", system: { quantity: 3, price: 2 } }];
    await Actor.create([
      { name: "Ann", type: "character", ownership: { ${table.userId("player1")}: 3 }, system: { resources }, items },
      { name: "Bob", type: "character", ownership: { ${table.userId("player2")}: 3 } },
      { name: "Pedlar", type: "npc", system: { trade: "shop", resources } }]);`);
  const line = new Line(table.store);
  return { gm, line, ann: await table.join("player1") };
}

/** `removal` takes the item away. A stalled tab's delivery then brings it back, and these tabs cannot yet remove it. */
async function deliverLate([gm, ...others]: Client[], item: string, removal: string): Promise<void> {
  await gm.run(`globalThis.late = { owner: ${item}.actor, data: ${item}.toObject() }; await ${removal};`);
  for (const tab of [gm, ...others]) await tab.run(`Hooks.on("preDeleteItem", () => false);`);
  await gm.run(`await late.owner.createEmbeddedDocuments("Item", [late.data], { keepId: true });`);
}

test("a tick is taken back though its tab never got to note the turn", async ({ table }) => {
  const { gm, player } = await seatFight(table);
  await player.close();
  await give(gm, HERO, "bleeding");
  await step(gm, 1);
  await gm.run(`Hooks.on("preUpdateCombatant", () => false);`);
  await step(gm, 1);
  expect(await health(gm, HERO)).toBe(9);
  await step(gm, -1);
  expect([await gm.run(`return ${FIGHT}.turn;`), await health(gm, HERO)]).toEqual([0, 10]);
});

test("money that waits for its receiver outlasts a reload of the giver's tab", async ({ table }) => {
  const { gm, ann } = await seatAnn(table);
  await gm.close();
  await ann.run(`await src("play/giving/give").giveMoney(actor("Ann"), actor("Bob"), 4);`);
  await ann.close();
  await table.join("player1");
  const bob = await table.join("player2");
  expect(await bob.run(`return ["Ann", "Bob"].map((name) => actor(name).system.resources.money.value);`)).toEqual([
    5, 4,
  ]);
});

test("a tab that has missed a payment does not undo its return", async ({ table }) => {
  const { gm } = await seat(table);
  const line = new Line(table.store);
  const other = await table.join("player2");
  line.missNext("Actor");
  // Should the tabs undo each other, this ends it.
  await other.run(`globalThis.writes = 0; Hooks.on("preUpdateActor", () => ++writes < 5);`);
  await gm.run(`await api.voidCheck(await ${useCall("Salve", `[${HERO}]`)});`);
  expect([await other.run("return writes;"), await mana(gm)]).toEqual([0, 6]);
});

test("a skill that a lost refund has removed comes back once, and stays", async ({ table }) => {
  const { gm, line, player } = await seatHero(table);
  const raise = `await api.raise(${HERO}, { skill: "juggling" });`;
  await gm.run(raise);
  line.isDeaf = true;
  await gm.run(raise);
  line.isDeaf = false;
  // Should the tabs undo each other, this ends it.
  await gm.run(`globalThis.returns = 0; Hooks.on("preCreateItem", () => ++returns < 5);`);
  await player.run(`await api.refund(${HERO});`);
  expect(await gm.run(`return [returns, ${HERO}.items.getName("Juggling")?.system.value];`)).toEqual([1, 2]);
});

test("a gift that is on its way is not delivered to a copy of its receiver", async ({ table }) => {
  const { gm, ann } = await seatAnn(table);
  await gm.run(`Hooks.on("preCreateItem", ({ actor }) => actor.name !== "Bob");`);
  await ann.run(`await api.give(${ROPE}, actor("Bob"));`);
  await gm.run(`await Actor.create({ ...actor("Bob").toObject(), name: "Twin" });`);
  const bob = await table.join("player2");
  expect([await ropesOf(bob, "Bob"), await ropesOf(bob, "Twin")]).toEqual([[3], []]);
});

test("a tab that has missed the acceptance of a gift does not add the gift to itself", async ({ table }) => {
  const { gm, line, ann } = await seatAnn(table);
  await gm.close();
  await table.join("player2");
  const second = new Line(table.store);
  await table.join("player2");
  second.stall();
  second.missNext("Actor");
  line.stallAt((write) => JSON.stringify(write).includes(`"isPending":false`));
  await begin(ann, `api.give(${ROPE}, actor("Bob"), 2)`);
  second.wake();
  await table.clock.advance();
  line.wake();
  const back = await table.join("gm");
  expect([await ropesOf(back, "Ann"), await ropesOf(back, "Bob")]).toEqual([[1], [2]]);
});

test("a stack that comes back after it was given away is neither given, sold nor joined", async ({ table }) => {
  const { gm, ann } = await seatAnn(table);
  await deliverLate([gm, ann], ROPE, `api.give(${ROPE}, actor("Bob"))`);
  expect(await outcomeOf(ann, `api.give(${ROPE}, actor("Bob"))`)).toBe("SC.Give.gone");
  expect(await outcomeOf(ann, `api.sell(${ROPE}, actor("Pedlar"))`)).toBe("SC.Give.gone");
  await gm.run(`await api.give(actor("Bob").items.getName("Rope"), actor("Ann"), 1);`);
  expect(await ropesOf(gm, "Ann")).toEqual([3, 1]);
  const back = await table.join("assistant");
  expect([await ropesOf(back, "Ann"), await ropesOf(back, "Bob")]).toEqual([[1], [2]]);
});

test("a skill that comes back after its refund cannot be raised", async ({ table }) => {
  const { gm, player } = await seatHero(table);
  const raise = `api.raise(${HERO}, { skill: "juggling" })`;
  await gm.run(`await ${raise};`);
  await deliverLate([gm, player], `${HERO}.items.getName("Juggling")`, `api.refund(${HERO})`);
  expect(await outcomeOf(player, raise)).toBe("SC.Advance.awaited");
});

test("a stalled gift that lands on a stack which has been removed meanwhile is refused", async ({ table }) => {
  const { gm, line, ann } = await seatAnn(table);
  line.stall();
  await begin(ann, `api.give(${ROPE}, actor("Bob"), 2)`);
  await deliverLate([gm], ROPE, `api.give(${ROPE}, actor("Pedlar"))`);
  line.wake();
  await table.clock.advance();
  expect([await ended(ann), await ropesOf(gm, "Bob"), await ropesOf(gm, "Pedlar")]).toEqual(["SC.Give.gone", [], [3]]);
});

test("a stalled tab does not award a point again once the first award's receipt has been dropped", async ({
  table,
}) => {
  const { gm, line, player } = await seatHero(table);
  line.stallAt((write) => JSON.stringify(write).includes(`"receipts"`));
  await player.stagePool(4, 8);
  await begin(player, `api.check(${HERO}, { rules: "pool", attribute: "strength", difficulty: 14 })`);
  await table.clock.advance();
  await gm.run(`for (let grant = 0; grant < 140; grant++) await ${HERO}.grantChance(1);`);
  const points = `return ${HERO}.system.chance.value;`;
  const before = await gm.run(points);
  line.wake();
  await table.clock.advance();
  expect([before, await gm.run(points), await player.run(points)]).toEqual([141, 141, 141]);
});
