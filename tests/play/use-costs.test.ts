import { describe } from "vitest";
import { expect, testIn, type Client, type Table } from "./support/index.ts";
import { CARD, GUARD, health, HERO, mana, messages, refusal, seat, TOKENS, use, useCall } from "./support/uses.ts";

const test = testIn({ world: "empty" });

test("a cost is paid once through rerolls, comes back with a void, and is never overdrawn", async ({ table }) => {
  const { gm, player } = await seat(table);
  await player.stagePool(8, 15);
  await use(player, "Bolt");
  await player.stagePool(8, 20);
  await player.run(`await api.reroll(${CARD});`);
  expect([await mana(gm), await health(gm)]).toEqual([4, 7]);
  await gm.run(`await api.voidCheck(${CARD}.system.check);`);
  expect([await mana(gm), await health(gm)]).toEqual([6, 10]);

  await gm.run(`await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    await ${HERO}.update({ "system.resources.mana.value": 3, "system.health.value": 2 });`);
  const salve = `api.use(${HERO}.items.getName("Salve")).then(() => "done", ({ key }) => key)`;
  expect(await player.run(`return Promise.all([${salve}, ${salve}]);`)).toEqual(["done", "SC.Use.notEnough"]);
  expect([await mana(gm), await health(gm, HERO), await messages(gm)]).toEqual([1, 7, ["use"]]);
  expect(await refusal(player, useCall("Bolt"))).toBe("Hero does not have enough Mana: this costs 2.");
});

const potionOf = (owner: string) => `${owner}.items.getName("Potion")`;
const drink = (owner = HERO) => `api.use(${potionOf(owner)}).then(() => "done", ({ key }) => key)`;
const left = (client: Client, owner = HERO) => client.run(`return ${potionOf(owner)}.system.quantity;`);

/** Hero and guard have two potions each. */
async function seatWithPotions(table: Table, cost = {}) {
  const seats = await seat(table);
  const potion = { name: "Potion", type: "gear", system: { quantity: 2, use: { usesUp: true, cost } } };
  for (const owner of [HERO, GUARD]) {
    await seats.gm.run(`await ${owner}.createEmbeddedDocuments("Item", [${JSON.stringify(potion)}]);`);
  }
  return seats;
}

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core, world: "empty" });

  test("gear is used up piece by piece, never overdrawn, and a void returns one", async ({ table }) => {
    const { gm, player } = await seatWithPotions(table);
    expect(await player.run(`return ${drink()};`)).toBe("done");
    expect(await player.run(`return Promise.all([${drink()}, ${drink()}]);`)).toEqual(["done", "SC.Use.noneLeft"]);
    expect(await player.run(`return ${drink()};`)).toBe("SC.Use.noneLeft");
    expect([await left(await table.join("gm")), await messages(gm)]).toEqual([0, ["use", "use"]]);
    // The stored number is 2 already, and typing it must count all the same.
    await player.run(`await ${potionOf(HERO)}.update({ "system.quantity": 2 });`);
    await gm.run(`await api.voidCheck(${CARD});`);
    expect(await left(player)).toBe(3);
  });

  test("a token uses up its own gear, and a copy of an actor has what is left", async ({ table }) => {
    const { gm } = await seatWithPotions(table);
    await gm.run(`await ${drink(`${TOKENS}[0]`)}; await ${drink()};
      await Actor.create({ ...${HERO}.toObject(), name: "Copy" });`);
    const owners = [`${TOKENS}[0]`, `${TOKENS}[1]`, GUARD, `actor("Copy")`];
    expect(await gm.run(`return [${owners.map(potionOf)}].map(({ system }) => system.quantity);`)).toEqual([
      1, 2, 2, 1,
    ]);
  });
});

test("a piece and a resource are paid together or not at all", async ({ table }) => {
  const { gm, player } = await seatWithPotions(table, { resource: "mana", amount: 4 });
  expect(await player.run(`return Promise.all([${drink()}, ${drink()}]);`)).toEqual(["done", "SC.Use.notEnough"]);
  expect([await left(gm), await mana(gm)]).toEqual([1, 2]);
  await gm.run(`await api.voidCheck(${CARD});`);
  expect([await left(gm), await mana(gm)]).toEqual([2, 6]);
});

test("a piece that a stalled tab takes does not undo what was typed since", async ({ table }) => {
  const { gm, line } = await seatWithPotions(table);
  const assistant = await table.join("assistant");
  line.stallAt((message) => JSON.stringify(message).includes('"books"'));
  await gm.run(`${drink()};`);
  // Another tab has stepped in for the stalled one.
  expect(await left(assistant)).toBe(1);
  await assistant.run(`await ${potionOf(HERO)}.update({ "system.quantity": 9 });`);
  line.wake();
  await table.clock.advance();
  expect([await left(gm), await left(assistant)]).toEqual([9, 9]);
});

test("a gift is what is left, and a void still returns the piece that was used, once", async ({ table }) => {
  const { gm, player } = await seatWithPotions(table);
  const friend = `actor("Friend")`;
  await gm.run(`await Actor.create({ name: "Friend", type: "character", ownership: { default: 3 } });`);
  const give = (from: string, to: string) => `await src("play/giving/give").give(${potionOf(from)}, ${to});`;
  await player.run(`await ${drink()}; ${give(HERO, friend)}`);
  await gm.run(`await api.voidCheck(${CARD});`);
  await table.join("assistant");
  const payment = await gm.run(`return src("play/uses/payment").paymentOf(${CARD});`);
  expect([await left(gm), await left(gm, friend), payment]).toEqual([1, 1, "returned"]);
  await player.run(`${give(friend, HERO)} await ${drink()};`);
  expect(await left(gm)).toBe(1);
});

test("one piece serves one target, unless each of them resists it", async ({ table }) => {
  const { gm, player } = await seatWithPotions(table);
  const change = (use: object) => gm.run(`await ${potionOf(HERO)}.update({ "system.use": ${JSON.stringify(use)} });`);
  const both = useCall("Potion", `[${HERO}, ${GUARD}]`);
  const refused = "One piece of “Potion” is enough for one target. Choose a single one.";
  await change({ consequences: [{ kind: "restore", resource: "health", formula: "2" }] });
  expect(await refusal(player, both)).toBe(refused);
  await change({ against: "difficulty", attribute: "strength", difficulty: "10" });
  expect(await refusal(player, both)).toBe(refused);
  expect([await left(gm), await messages(gm)]).toEqual([2, []]);
  await change({ against: "resisted" });
  expect([await refusal(player, both), await left(gm)]).toEqual(["done", 1]);
});
