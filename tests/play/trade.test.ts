import { describe } from "vitest";
import { begin, ended, outcomeOf } from "./support/campaign.ts";
import { expect, testIn, type Client, type Table } from "./support/index.ts";
import { Line } from "./support/line.ts";

const TRADE = `src("play/trade/trade")`;
const gear = (holder: string, name: string) => `actor("${holder}").items.getName("${name}")`;
const buy = (name: string, buyer: string, quantity = 1) =>
  `api.buy(${gear("Smith", name)}, actor("${buyer}"), ${quantity})`;
const takeBack = (customer: string) =>
  `${TRADE}.takeBack(actor("${customer}").uuid, src("play/trade/orders").ordersOf(actor("${customer}"))[0].id)`;

const HOLDINGS = `({ system, items }) =>
  [system.resources.money.value, ...items.map(({ name, system }) => name + " " + system.quantity).sort()].join(", ")`;

/** Each actor's money and gear. It fails if anything is still on its way. */
async function holdings(client: Client) {
  expect(await client.run(`return game.actors.contents.flatMap(src("play/giving/gifts").giftsOf).length;`)).toBe(0);
  return client.run(`return Object.fromEntries(game.actors.map((each) => [each.name, (${HOLDINGS})(each)]));`);
}

const AT_FIRST = { Ann: "50, Gem 2", Bob: "50", Smith: "20, Mail 1, Nails 10, Seal 1" };
const MAIL_FOR_ANN = { Ann: "10, Gem 2, Mail 1", Bob: "50", Smith: "60, Nails 10, Seal 1" };

/** A smith who keeps shop, and two customers. Ann is the first player's, and the GM's line can be stalled. */
async function seat(table: Table) {
  const line = new Line(table.store);
  const gm = await table.join("gm");
  await gm.run(`await api.loadExampleRules();
    const purse = (value) => ({ resources: { money: { value } } });
    const gear = (name, system, effects = []) => ({ name, type: "gear", system, effects });
    const armour = { name: "Mail", transfer: true, ...src("platform/generation").additiveChange("system.derived.armour", 2) };
    await Actor.create([
      { name: "Ann", type: "character", ownership: { ${table.userId("player1")}: 3 }, system: purse(50), items: [gear("Gem", { quantity: 2, price: 31 })] },
      { name: "Bob", type: "character", ownership: { ${table.userId("player2")}: 3 }, system: purse(50) },
      { name: "Smith", type: "npc", system: { ...purse(20), trade: "shop" },
        items: [gear("Mail", { price: 40 }, [armour]), gear("Nails", { quantity: 10, price: 6 }), gear("Seal", { hidden: true })] }]);`);
  return { gm, line, ann: await table.join("player1") };
}

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core, world: "empty" });

  test("a locked character buys, and sells at the world's share, from the shop's own money", async ({ table }) => {
    const { gm, ann } = await seat(table);
    await gm.setSetting("lockApproved", true);
    await gm.run(`await actor("Ann").update({ "system.approved": true });`);
    const armour = `["Smith", "Ann"].map((name) => actor(name).system.derived.armour)`;
    expect(await gm.run(`return ${armour};`)).toEqual([0, 0]);
    const seen = await ann.run(`await ${buy("Mail", "Ann")}; return [(${HOLDINGS})(actor("Ann")), ${armour}];`);
    expect(seen).toEqual([MAIL_FOR_ANN.Ann, [0, 0]]);
    expect(await holdings(ann)).toEqual(MAIL_FOR_ANN);
    await ann.run(`await api.sell(${gear("Ann", "Gem")}, actor("Smith"), 2);`);
    expect(await holdings(ann)).toEqual({ Ann: "41, Mail 1", Bob: "50", Smith: "29, Gem 2, Nails 10, Seal 1" });
    expect([await ann.notifications(), await gm.notifications()]).toEqual([[], []]);
  });

  test("a body is looted and shared out, apart from its original and its twin, and can then be deleted", async ({
    table,
  }) => {
    const { gm, ann } = await seat(table);
    await gm.run(`await actor("Smith").update({ "system.trade": "closed", "system.resources.money.value": 21 });
      const token = { actorId: actor("Smith").id, name: "Stranger" };
      const scene = await Scene.create({ name: "Road", tokens: [token, token] });
      await scene.tokens.contents[0].actor.update({ "system.trade": "loot" });`);
    const TOKENS = `const [body, twin] = game.scenes.getName("Road").tokens.map(({ actor }) => actor);`;
    const left = await ann.run(`${TOKENS}
      await api.buy(body.items.getName("Mail"), actor("Ann"));
      await ${TRADE}.shareLoot(body.items.getName("Nails"), actor("Ann"), 10);
      await ${TRADE}.shareLoot(body, actor("Ann"), 21);
      return [body, twin].map(${HOLDINGS});`);
    expect(left).toEqual(["1, Seal 1", "21, Mail 1, Nails 10, Seal 1"]);
    await ann.run(`${TOKENS} await ${TRADE}.take(body, actor("Ann"), 1);`);
    await gm.run(`${TOKENS} await body.token.delete();`);
    expect(await outcomeOf(gm, takeBack("Ann"))).toBe("SC.Trade.partnerGone");
    expect(await holdings(gm)).toEqual({
      Ann: "61, Gem 2, Mail 1, Nails 5",
      Bob: "60, Nails 5",
      Smith: "21, Mail 1, Nails 10, Seal 1",
    });
  });
});

const test = testIn({ world: "empty" });

test("what cannot be bought or sold is refused with its reason, and nothing changes", async ({ table }) => {
  const { gm, ann } = await seat(table);
  const refusals = [
    [buy("Nails", "Ann", 9), "SC.Trade.tooPoor"],
    [buy("Nails", "Ann", 11), "SC.Give.tooFew"],
    [buy("Nails", "Ann", 0), "SC.Limit.share"],
    [buy("Seal", "Ann"), "SC.Give.gone"],
    [buy("Anvil", "Ann"), "SC.Trade.onlyGear"],
    [buy("Nails", "Bob"), "SC.Refusal.notOwner"],
    [`api.buy(${gear("Ann", "Gem")}, actor("Ann"))`, "SC.Trade.withSelf"],
    [`api.sell(${gear("Ann", "Gem")}, actor("Smith"), 2)`, "SC.Trade.shopTooPoor"],
    [`api.sell(${gear("Ann", "Gem")}, actor("Bob"))`, "SC.Trade.closed"],
    [`${TRADE}.take(actor("Smith"), actor("Ann"), 5)`, "SC.Trade.closed"],
  ];
  for (const [call, key] of refusals) expect(await outcomeOf(ann, call), call).toBe(key);
  await gm.close();
  expect(await outcomeOf(ann, buy("Mail", "Ann"))).toBe("SC.Trade.noGm");
  expect(await holdings(await table.join("gm"))).toEqual(AT_FIRST);
});

test("the last piece goes to one of two buyers, with two GMs there", async ({ table }) => {
  const { gm, line, ann } = await seat(table);
  const bob = await table.join("player2");
  await table.join("assistant");
  const AT_ONCE = (buyer: string) => `globalThis.ended = "pending"; Hooks.once("updateUser", () =>
    ${buy("Mail", buyer)}.then(() => (ended = "done"), ({ key }) => (ended = key)));`;
  await ann.run(AT_ONCE("Ann"));
  await bob.run(AT_ONCE("Bob"));
  line.stallAt((message) => JSON.stringify(message).includes("resource_money"));
  await gm.run(`await game.user.update({ color: "#123456" });`);
  line.wake();
  await table.clock.advance();
  expect([await ended(ann), await ended(bob)]).toEqual(["done", "SC.Give.gone"]);
  expect(await holdings(gm)).toEqual(MAIL_FOR_ANN);
});

test("a shop is closed while money is off, and opens again with it", async ({ table }) => {
  const { gm, ann } = await seat(table);
  const retireMoney = (retired: boolean) =>
    gm.run(`const rules = src("data/house-rules").houseRules();
      const resources = rules.resources.map((each) => (each.key === "money" ? { ...each, retired: ${retired} } : each));
      await game.settings.set(game.system.id, "houseRules", { ...rules, resources });`);
  await retireMoney(true);
  await expect(ann.run(`await ${buy("Mail", "Ann")};`)).rejects.toThrow("Smith");
  await retireMoney(false);
  expect(await holdings(ann)).toEqual(AT_FIRST);
  await ann.run(`await ${buy("Mail", "Ann")};`);
  expect(await holdings(ann)).toEqual(MAIL_FOR_ANN);
});

test("a double click buys once", async ({ table }) => {
  const { ann } = await seat(table);
  await ann.run(`await Promise.allSettled([${buy("Nails", "Ann")}, ${buy("Nails", "Ann")}]);`);
  expect(await holdings(ann)).toMatchObject({ Ann: "44, Gem 2, Nails 1" });
});

test("goods that were set aside go back if the money is spent meanwhile", async ({ table }) => {
  const { gm, line, ann } = await seat(table);
  line.stallAt((message) => JSON.stringify(message).includes("isPayment"));
  await begin(ann, buy("Mail", "Ann"));
  expect(await outcomeOf(ann, buy("Mail", "Ann"))).toBe("SC.Trade.waits");
  await ann.run(`await src("play/giving/give").giveMoney(actor("Ann"), actor("Bob"), 15);`);
  line.wake();
  await table.clock.advance();
  expect(await holdings(gm)).toEqual({ ...AT_FIRST, Ann: "35, Gem 2", Bob: "65" });
});

test.for([
  ["closes", `actor("Smith").update({ "system.trade": "closed" })`],
  ["raises its price", `${gear("Smith", "Mail")}.update({ "system.price": 45 })`],
])("an order comes to nothing if the shop %s before it is answered", async ([, change], { table }) => {
  const { gm, ann } = await seat(table);
  await gm.run(`Hooks.once("updateActor", () => void ${change});`);
  expect(await outcomeOf(ann, buy("Mail", "Ann"))).toMatch(/SC.Trade.(closed|repriced)/);
  expect(await holdings(gm)).toEqual(AT_FIRST);
});

test.for([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10])(
  "a purchase is finished by the next GM if the first leaves after %i writes",
  async (writes, { table }) => {
    const { gm, line, ann } = await seat(table);
    let left = writes;
    line.stallAt(() => left-- === 0);
    await begin(ann, buy("Mail", "Ann"));
    await gm.close();
    await ann.close();
    expect(await holdings(await table.join("assistant"))).toEqual(MAIL_FOR_ANN);
  },
);

test("a shop cannot be deleted between giving its goods and getting its money", async ({ table }) => {
  const { gm, ann } = await seat(table);
  await gm.run(`Hooks.on("preUpdateActor", ({ name }, { system }) => name !== "Smith" || !system.resources);`);
  await ann.run(`await ${buy("Mail", "Ann")};`);
  await gm.run(`await actor("Smith").delete();`);
  expect(await gm.notifications()).toEqual([expect.stringContaining("in the middle of a trade")]);
  expect(await holdings(await table.join("assistant"))).toEqual(MAIL_FOR_ANN);
});

test("the GM takes a purchase back once, at the price paid, and only while both sides still have it", async ({
  table,
}) => {
  const { gm, ann } = await seat(table);
  await ann.run(`await ${buy("Nails", "Ann", 4)}; await api.give(${gear("Ann", "Nails")}, actor("Bob"), 1);`);
  expect([await outcomeOf(ann, takeBack("Ann")), await outcomeOf(gm, takeBack("Ann"))]).toEqual([
    "SC.Refusal.gmOnly",
    "SC.Give.tooFew",
  ]);
  await gm.run(`await api.give(${gear("Bob", "Nails")}, actor("Ann"));
    await actor("Smith").update({ "system.trade": "closed" });
    await Promise.allSettled([${takeBack("Ann")}, ${takeBack("Ann")}]);`);
  expect(await outcomeOf(gm, takeBack("Ann"))).toBe("SC.Trade.isTakenBack");
  expect(await holdings(gm)).toEqual(AT_FIRST);
});

test("gear that is too cheap to sell by the piece sells in numbers", async ({ table }) => {
  const { gm, ann } = await seat(table);
  await gm.run(`await ${gear("Ann", "Gem")}.update({ system: { price: 1, quantity: 19 } });`);
  const sell = (pieces: number) => outcomeOf(ann, `api.sell(${gear("Ann", "Gem")}, actor("Smith"), ${pieces})`);
  expect(await sell(1)).toBe("SC.Trade.worthless");
  await sell(18);
  expect(await holdings(ann)).toMatchObject({ Ann: "59, Gem 1", Smith: "11, Gem 18, Mail 1, Nails 10, Seal 1" });
});

test.for([
  [true, 2],
  [false, 0],
])("armour whose sale is taken back is as it was: worn %s", async ([equipped, armour], { table }) => {
  const { gm, ann } = await seat(table);
  await gm.run(`await api.give(${gear("Smith", "Mail")}, actor("Ann"));
    await ${gear("Ann", "Mail")}.update({ "system.equipped": ${equipped} });`);
  await ann.run(`await api.sell(${gear("Ann", "Mail")}, actor("Smith"));`);
  await gm.run(`await ${takeBack("Ann")};`);
  expect(await holdings(ann)).toMatchObject({ Ann: "50, Gem 2, Mail 1" });
  expect(await ann.run(`return actor("Ann").system.derived.armour;`)).toBe(armour);
});

test("a body wears its armour again once the looting is taken back", async ({ table }) => {
  const { gm, ann } = await seat(table);
  await gm.run(`await actor("Smith").update({ "system.trade": "loot" });`);
  await ann.run(`await ${buy("Mail", "Ann")};`);
  await gm.run(`await ${takeBack("Ann")};`);
  expect(await gm.run(`return actor("Smith").system.derived.armour;`)).toBe(2);
});

test.for(["Ann", "Smith"])("nothing is imported over %s in the middle of a trade", async (name, { table }) => {
  const { gm, line, ann } = await seat(table);
  const backup = await gm.run(`return JSON.stringify(actor("${name}"));`);
  const restore = `await actor("${name}").importFromJSON(${JSON.stringify(backup)});`;
  await gm.run(`await actor("Smith").update({ "ownership.${table.userId("player1")}": 3 });`);
  line.stallAt((message) => JSON.stringify(message).includes("resource_money"));
  await begin(ann, buy("Mail", "Ann"));
  await ann.run(restore);
  expect(await ann.notifications()).toContainEqual(expect.stringContaining("in the middle of a trade"));
  line.wake();
  await table.clock.advance();
  expect(await holdings(gm)).toEqual(MAIL_FOR_ANN);
  await gm.run(restore);
  expect(await holdings(gm)).toMatchObject({ [name]: name === "Ann" ? AT_FIRST.Ann : AT_FIRST.Smith });
});

test("a share of one piece each says so", async ({ table }) => {
  const { gm, ann } = await seat(table);
  await gm.run(`await actor("Smith").update({ "system.trade": "loot" });`);
  const text = await ann.run(`await ${TRADE}.shareLoot(${gear("Smith", "Nails")}, actor("Ann"), 3);
    return src("play/trade/parts").goodsText(src("play/trade/orders").ordersOf(actor("Ann"))[0]);`);
  expect(text).toBe("Nails\u00a0×1");
});

test("a copy of a customer does not order again", async ({ table }) => {
  const { gm, line, ann } = await seat(table);
  line.stall();
  await begin(ann, buy("Nails", "Ann"));
  const data = await ann.run(`return actor("Ann").toObject();`);
  line.wake();
  await gm.run(`await Actor.create({ ...${JSON.stringify(data)}, name: "Twin" });`);
  expect(await holdings(await table.join("assistant"))).toMatchObject({ Ann: "44, Gem 2, Nails 1", Twin: "50, Gem 2" });
});
