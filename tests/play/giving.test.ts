import { describe } from "vitest";
import { begin, ended, outcomeOf } from "./support/campaign.ts";
import { expect, testIn, type Client, type Table } from "./support/index.ts";
import { Line } from "./support/line.ts";

const give = (from: string, to: string) => `api.give(actor("${from}").items.getName("Ring"), actor("${to}"))`;

/** The name of whoever has any rings, once for each stack. */
const holders = (client: Client) =>
  client.run(
    `return game.actors.contents.flatMap(({ name, items }) => items.filter(({ system }) => system.quantity !== 0).map(() => name));`,
  );
const waiting = (client: Client) =>
  client.run(`return game.actors.contents.flatMap(src("play/giving/gifts").giftsOf).length;`);

/** Ann has a ring of strength, and belongs to the first player, whose line can be stalled. Bob is the second's. */
async function seat(table: Table) {
  const gm = await table.join("gm");
  await gm.run(`const [ann] = await Actor.create([
      { name: "Ann", type: "character", ownership: { ${table.userId("player1")}: 3 } },
      { name: "Bob", type: "character", ownership: { ${table.userId("player2")}: 3 } },
      { name: "Guard", type: "npc" }]);
    const effect = { name: "Might", transfer: true, ...src("platform/generation").additiveChange("system.attributes.strength.value", 2) };
    await ann.createEmbeddedDocuments("Item", [{ name: "Ring", type: "gear", system: { quantity: 3 }, effects: [effect] }]);`);
  const line = new Line(table.store);
  return { gm, line, ann: await table.join("player1") };
}

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core, world: "empty" });

  test("gear moves whole and unworn between locked characters with no GM there, and can go back", async ({ table }) => {
    const { gm, ann } = await seat(table);
    await gm.setSetting("lockApproved", true);
    await gm.run(`for (const name of ["Ann", "Bob"]) await actor(name).update({ "system.approved": true });`);
    await gm.close();
    const bob = await table.join("player2");
    const seen = await ann.run(`await ${give("Ann", "Bob")};
      return [actor("Bob").items.getName("Ring").system.quantity, ...["Ann", "Bob"].map((name) => actor(name).system.attributes.strength.value)];`);
    expect(seen).toEqual([3, 0, 0]);
    expect(await bob.notifications()).toEqual(["Ann has given “Ring\u00a0×3” to Bob."]);
    await bob.run(`await ${give("Bob", "Ann")};`);
    expect([await holders(ann), await waiting(ann)]).toEqual([["Ann"], 0]);
  });

  test("a part of a stack is split off, and joins the same gear but no other", async ({ table }) => {
    const { gm, ann } = await seat(table);
    await gm.run(`for (const [name, lang] of [["Ann", "en"], ["Bob", "de"]]) {
      const stock = await game.packs.get("schicksal-chance.gear-" + lang).getDocuments();
      const data = stock.find(({ identifier }) => identifier === "coins").toObject();
      await actor(name).createEmbeddedDocuments("Item", [{ ...data, system: { ...data.system, quantity: 60 } }]);
    }`);
    await gm.close();
    const bob = await table.join("player2");
    const coins = `actor("Ann").items.find(({ identifier }) => identifier === "coins")`;
    const stacks = () =>
      bob.run(`return ["Ann", "Bob"].map((name) =>
        actor(name).items.filter(({ identifier }) => identifier === "coins").map(({ system }) => system.quantity));`);
    await ann.run(`await api.give(${coins}, actor("Bob"), 25);`);
    expect(await stacks()).toEqual([[35], [85]]);
    expect(await bob.notifications()).toEqual(["Ann has given “Silver Coins\u00a0×25” to Bob."]);
    expect(await outcomeOf(ann, `api.give(${coins}, actor("Bob"), 36)`)).toBe("SC.Give.tooFew");
    expect(await outcomeOf(ann, `api.give(${coins}, actor("Bob"), 0)`)).toBe("SC.Limit.share");
    await ann.run(
      `await ${coins}.update({ "system.description": "Forged." }); await api.give(${coins}, actor("Bob"), 35);`,
    );
    expect([await stacks(), await waiting(ann)]).toEqual([[[], [85, 35]], 0]);
  });

  test("a gift waits for its receiver, outlasts the giver's tab, and comes only once", async ({ table }) => {
    const { gm, ann } = await seat(table);
    await gm.close();
    await ann.run(`await ${give("Ann", "Bob")}; await actor("Ann").delete();`);
    expect(await ann.notifications()).toEqual([
      expect.stringContaining("on its way to Bob"),
      expect.stringContaining("would be lost"),
    ]);
    expect([await holders(ann), await waiting(ann)]).toEqual([[], 1]);
    await ann.close();
    const bob = await table.join("player2");
    expect(await holders(bob)).toEqual(["Bob"]);
    await bob.run(`await actor("Bob").items.getName("Ring").delete();`);
    const back = await table.join("gm");
    expect([await holders(back), await waiting(back)]).toEqual([[], 0]);
  });

  test("of two who give the same ring at once, one is refused", async ({ table }) => {
    const { gm, line, ann } = await seat(table);
    line.stall();
    await begin(ann, give("Ann", "Bob"));
    await gm.run(`await ${give("Ann", "Guard")};`);
    line.wake();
    await table.clock.advance();
    expect([await ended(ann), await holders(ann), await waiting(ann)]).toEqual(["SC.Give.gone", ["Guard"], 0]);
  });

  test("a delivery that lands after the ring has been passed on is taken away again", async ({ table }) => {
    const { gm, ann } = await seat(table);
    await gm.close();
    const line = new Line(table.store);
    const bob = await table.join("player2");
    await bob.run(`globalThis.veto = Hooks.on("preCreateItem", () => false);`);
    await ann.run(`await ${give("Ann", "Bob")};`);
    line.stall();
    await bob.run(`Hooks.off("preCreateItem", veto); void src("play/deliveries").deliver(actor("Bob"));`);
    const back = await table.join("gm");
    await back.run(`await ${give("Bob", "Guard")};`);
    await back.run(`globalThis.cameLate = 0; Hooks.on("createItem", () => void cameLate++);`);
    line.wake();
    await table.clock.advance();
    expect([await back.run("return cameLate;"), await holders(back)]).toEqual([1, ["Guard"]]);
  });

  test("while the giver's ring cannot be removed, no second one appears", async ({ table }) => {
    const { gm, ann } = await seat(table);
    await gm.close();
    const bob = await table.join("player2");
    await ann.run(`Hooks.on("preDeleteItem", () => false); await ${give("Ann", "Bob")};`);
    expect([await holders(bob), await outcomeOf(ann, give("Ann", "Guard"))]).toEqual([["Bob"], "SC.Give.gone"]);
    expect(await holders(await table.join("gm"))).toEqual(["Bob"]);
  });

  test("a waiting gift is not copied with its giver, and returns if its receiver is deleted", async ({ table }) => {
    const { gm, ann } = await seat(table);
    await gm.run(`Hooks.on("preCreateItem", () => false);`);
    await ann.run(`await ${give("Ann", "Bob")};`);
    await gm.run(`const data = actor("Ann").toObject();
      await Actor.create({ ...data, name: "Twin" });
      await actor("Ann").update({ ...data, system: actor("Bob").toObject().system }, { diff: false, recursive: false });`);
    expect(await waiting(gm)).toBe(1);
    await gm.run(`await actor("Bob").delete();`);
    expect([await holders(gm), await waiting(gm)]).toEqual([["Ann"], 0]);
  });

  test("an unlinked token gives and takes without touching its base actor", async ({ table }) => {
    const { gm } = await seat(table);
    const seen = await gm.run(`await ${give("Ann", "Guard")};
      const token = { actorId: actor("Guard").id };
      const [one, two] = (await Scene.create({ name: "Gate", tokens: [token, token] })).tokens.contents.map(({ actor }) => actor);
      await api.give(one.items.getName("Ring"), two);
      return [one, two, actor("Guard")].map(({ items }) => items.size);`);
    expect(seen).toEqual([0, 2, 1]);

    const kept = await gm.run(`Hooks.on("preCreateItem", () => false);
      const scene = game.scenes.getName("Gate"), token = scene.tokens.contents[1];
      await api.give(token.actor.items.getName("Ring"), actor("Bob"));
      await token.delete();
      await scene.delete();
      return [game.scenes.has(scene.id), scene.tokens.size];`);
    expect(kept).toEqual([true, 2]);
  });
});

testIn({ world: "empty" })("what cannot be given is refused with its reason", async ({ table }) => {
  const { gm, ann } = await seat(table);
  await gm.run(`await actor("Ann").createEmbeddedDocuments("Item", [{ name: "Rowing", type: "skill" }]);`);
  const bob = await table.join("player2");
  const own = (name: string) => `api.give(actor("Ann").items.getName("${name}"), actor("Bob"))`;
  const refusals: [Client, string, string][] = [
    [bob, give("Ann", "Bob"), "SC.Refusal.notOwner"],
    [ann, give("Ann", "Ann"), "SC.Give.toSelf"],
    [ann, give("Ann", "Nobody"), "SC.Refusal.notAnActor"],
    [ann, own("Rowing"), "SC.Give.onlyGear"],
    [ann, own("Nothing"), "SC.Give.onlyGear"],
  ];
  for (const [client, call, key] of refusals) expect(await outcomeOf(client, call), call).toBe(key);
  expect(await holders(gm)).toEqual(["Ann", "Ann"]);
});

testIn({})(
  "loot is shared equally among the party, the rest stays, and a receiver is told how much",
  async ({ table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player2")];
    const share = (quantity: number) =>
      gm.run(`return src("play/giving/give").shareAmongParty(actor("Zetsan").items.getName("Pearls"), ${quantity});`);
    await gm.run(
      `await actor("Zetsan").createEmbeddedDocuments("Item", [{ name: "Pearls", type: "gear", system: { quantity: 200 } }]);`,
    );
    await expect(share(2)).rejects.toThrow("at least 3");
    await expect(share(201)).rejects.toThrow("only 200");
    expect(await share(200)).toBe(66);
    const held = `return ["Zetsan", "Orelius", "Chatuger"].map((name) => actor(name).items.getName("Pearls").system.quantity);`;
    expect(await gm.run(held)).toEqual([68, 66, 66]);
    expect(await player.notifications()).toEqual([expect.stringMatching(/Pearls\s×66/)]);
  },
);
