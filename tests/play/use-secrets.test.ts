import { describe } from "vitest";
import { expect, testIn, type Client } from "./support/index.ts";
import { CARD, GUARD, harm, HERO, refusal, seat, strike, TOKENS, use, useCall } from "./support/uses.ts";

const test = testIn({ world: "empty" });

const CHECKS = `game.messages.contents.filter(({ type }) => type === "check")`;
const eachCheck = (client: Client, question: string) =>
  client.run(`return ${CHECKS}.map((check) => ${question}(check));`);
const seesDice = (client: Client) => eachCheck(client, `src("play/audience").seesDice`);
/** What modules ask before they show anything. */
const isContentVisible = (client: Client) => eachCheck(client, "((message) => message.isContentVisible)");
const seesMakeup = (client: Client) => eachCheck(client, `src("play/audience").seesMakeup`);

const OWN_HERO = `await ${HERO}.update({ ownership: { default: 0, [game.users.contents.filter(({ isGM }) => !isGM)[0].id]: 3 } });`;
const CONCEAL = `await game.messages.contents.findLast(({ type }) => type !== "check")
  .update({ whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id) });`;

const SHARED_CARDS = {
  use: `api.use(${GUARD}.items.getName("Sword"), { rules: "pool", targets: [${HERO}] })
    .then((card) => src("play/uses/answers").answerUse(card, ${HERO}))`,
  "opposed roll": `api.oppose({ actor: ${GUARD}, rules: "pool", attribute: "strength" }, { actor: ${HERO}, attribute: "strength" })
    .then(async (card) => { for (const side of [${GUARD}, ${HERO}]) if (!src("data/messages/check-index").answerOf(card.id, side.uuid)) await src("play/requests/opposed").answerChallenge(card, side); })`,
  request: `api.request([${GUARD}, ${HERO}], { rules: "pool", attribute: "strength", difficulty: 20 })
    .then(async (card) => { for (const asked of [${GUARD}, ${HERO}]) await src("play/requests/requests").answerRequest(card, asked); })`,
};

for (const [kind, play] of Object.entries(SHARED_CARDS)) {
  test(`a concealed ${kind} keeps its checks from bystanders and the recap, and not from their owners`, async ({
    table,
  }) => {
    const { gm, player } = await seat(table);
    const bystander = await table.join("player2");
    await gm.run(`${OWN_HERO} await ${play};`);
    expect(await seesDice(bystander)).toEqual([true, true]);
    expect(await isContentVisible(bystander)).toEqual([true, true]);
    await gm.run(CONCEAL);
    expect(await seesDice(bystander)).toEqual([false, false]);
    expect(await seesDice(player)).toEqual([kind !== "request", true]);
    expect(await seesDice(gm)).toEqual([true, true]);
    for (const client of [bystander, player, gm])
      expect(await isContentVisible(client)).toEqual(await seesDice(client));
    expect(await eachCheck(gm, `src("play/evening/gaps").isCommonKnowledge`)).toEqual([false, false]);

    await gm.run(`await game.messages.contents.findLast(({ type }) => type !== "check").delete();`);
    expect(await bystander.run("return game.messages.size;")).toBe(0);
  });
}

test("the recap leaves out the points that were earned on a concealed card", async ({ table }) => {
  const { gm } = await seat(table);
  const earned = () => gm.run(`return src("play/evening/recap").recapSoFar().members.map(({ earned }) => earned);`);
  await gm.stagePool(6, 20);
  await gm.stagePool(8, 19);
  await gm.run(`await ${SHARED_CARDS.request};`);
  expect(await earned()).toEqual([1]);
  await gm.run(CONCEAL);
  expect(await earned()).toEqual([0]);
});

test("a player cannot delete a private card that hides another's roll", async ({ table }) => {
  const { gm, player } = await seat(table);
  await strike(player, 30);
  await player.run(`await ${CARD}.update({ whisper: [game.user.id] }); await ${CARD}.delete();`);
  expect(await gm.run("return game.messages.size;")).toBe(3);
  expect((await player.notifications()).at(-1)).toMatch("Ask the GM to delete it.");
});

test("a use that the GM deletes takes its checks along, and its harm stays", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.stagePool(6, 30);
  await strike(player, 41);
  const state = `return [game.messages.size, ${GUARD}.system.health.value];`;
  expect(await gm.run(state)).toEqual([3, 6]);
  await gm.run(`await ${CARD}.delete();`);
  expect(await gm.run(state)).toEqual([0, 6]);
});

test("deleting a use's card does not show players what an NPC's roll was made of", async ({ table }) => {
  const { gm, player } = await seat(table);
  await strike(player, 30);
  await player.run(`await ${CARD}.delete();`);
  await gm.run(`await api.check(${GUARD}, { rules: "pool", attribute: "strength" });`);
  expect(await seesMakeup(player)).toEqual([true, false, true]);
  expect(await seesMakeup(gm)).toEqual([true, true, true]);
});

test("no point is spent on resisting a use that was voided", async ({ table }) => {
  const { gm, player } = await seat(table);
  await use(gm, "Sleep", `[${HERO}]`, "difficulty: 30", HERO);
  await player.stagePool(6, 20);
  await player.run(`await src("play/uses/answers").answerUse(${CARD}, ${HERO});`);
  await gm.run(`await api.voidCheck(${CARD});`);
  expect(await refusal(player, `api.reroll(${CHECKS}[0])`)).toBe("The GM has voided this check.");
});

const LURKER = `${TOKENS}[0]`;
const hide = (gm: Client, hidden = true) => gm.run(`await ${LURKER}.token.update({ hidden: ${hidden} });`);
const inLog = (client: Client) =>
  client.run(`return game.messages.filter(({ visible }) => visible).map(({ type }) => type);`);

test("a use that befalls only hidden tokens, linked or not, is for GMs", async ({ table }) => {
  const { gm, player } = await seat(table);
  await hide(gm);
  await gm.run(`const yard = game.scenes.getName("Yard");
    await yard.update({ active: true });
    await yard.createEmbeddedDocuments("Token", [{ name: "Spy", actorId: ${GUARD}.id, actorLink: true, hidden: true }]);
    await src("play/uses/hazards").inflict([${GUARD}], [${JSON.stringify(harm("1"))}]);`);
  await use(gm, "Dart", `[${LURKER}]`, "", `${TOKENS}[1]`);
  expect([await inLog(player), await inLog(gm)]).toEqual([[], ["use", "use"]]);
});

test("a hidden token's roll to resist stays out of log and recap until the token is shown", async ({ table }) => {
  const { gm, player } = await seat(table);
  await hide(gm);
  await gm.stagePool(4, 10);
  await use(gm, "Sleep", `[${HERO}, ${LURKER}]`, "difficulty: 30", HERO);
  expect([await inLog(player), await seesDice(player), await seesDice(gm)]).toEqual([["use"], [false], [true]]);
  expect(await eachCheck(gm, `src("play/evening/gaps").isCommonKnowledge`)).toEqual([false]);
  await hide(gm, false);
  expect(await seesDice(player)).toEqual([true]);
});

test("the refusal of a target that was deleted meanwhile keeps its disguise", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.run(`await ${LURKER}.token.update({ name: "Beggar" });`);
  await player.run(`globalThis.aimed = ${LURKER};`);
  await gm.run(`await ${LURKER}.token.delete();`);
  expect(await refusal(player, useCall("Dart", "[aimed]"))).toContain("Beggar");
});

const STRENGTH = `rules: "pool", attribute: "strength"`;
const SPY = `game.scenes.getName("Yard").tokens.getName("Spy")`;
const placeSpy = (gm: Client, hidden: boolean) =>
  gm.run(`const yard = game.scenes.getName("Yard");
    await yard.update({ active: true });
    await yard.createEmbeddedDocuments("Token", [{ name: "Spy", actorId: ${GUARD}.id, actorLink: true, hidden: ${hidden} }]);`);
const askBoth = (gm: Client) =>
  gm.run(`globalThis.asked = await api.request([${HERO}, ${GUARD}], { ${STRENGTH}, difficulty: 20 });`);
const answerBoth = (gm: Client) =>
  gm.run(`for (const each of [${HERO}, ${GUARD}]) await src("play/requests/requests").answerRequest(asked, each);`);

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core, world: "empty" });

  test("a request, opposed roll or rest of only hidden tokens is for GMs", async ({ table }) => {
    const { gm, player } = await seat(table);
    await hide(gm);
    await placeSpy(gm, true);
    await gm.run(`await game.settings.set("schicksal-chance", "party", { ids: [${GUARD}.id] });
      await api.request([${LURKER}], { ${STRENGTH}, difficulty: 20, visibility: "public" });
      await api.oppose({ actor: ${LURKER}, rules: "pool" }, { actor: ${GUARD} });
      await api.rest([${GUARD}], "short");`);
    expect([await inLog(player), await inLog(gm)]).toEqual([[], ["request", "opposed", "rest"]]);
  });

  test("a hidden token's answer stays secret when the scene changes, and when token or card are deleted", async ({
    table,
  }) => {
    const { gm, player } = await seat(table);
    await placeSpy(gm, true);
    await askBoth(gm);
    await answerBoth(gm);
    expect(await seesDice(player)).toEqual([true, false]);
    await gm.run(
      `await game.scenes.getName("Yard").update({ active: false }); await Scene.create({ name: "Inn", active: true });`,
    );
    expect(await seesDice(player)).toEqual([true, false]);
    await gm.run(`await ${SPY}.delete();`);
    expect(await seesDice(player)).toEqual([true, false]);
    await gm.run(`await asked.delete();`);
    expect(await eachCheck(player, "(({ system }) => system.actor.name)")).toEqual(["Hero"]);
  });

  test("the recap does not tell of a contest with a hidden token", async ({ table }) => {
    const { gm } = await seat(table);
    await hide(gm);
    await gm.run(`await api.oppose({ actor: ${LURKER}, ${STRENGTH} }, { actor: ${HERO}, ${STRENGTH} });`);
    expect(await eachCheck(gm, `src("play/evening/gaps").isCommonKnowledge`)).toEqual([false, false]);
    await hide(gm, false);
    expect(await eachCheck(gm, `src("play/evening/gaps").isCommonKnowledge`)).toEqual([true, true]);
  });

  test("an answer keeps the disguise of a token that was deleted after the question", async ({ table }) => {
    const { gm, player } = await seat(table);
    await placeSpy(gm, false);
    await askBoth(gm);
    await gm.run(`await ${SPY}.delete();`);
    await answerBoth(gm);
    expect(await eachCheck(player, "(({ speaker }) => speaker.alias)")).toEqual(["Hero", "Spy"]);
  });

  test("a shop whose token was deleted keeps its disguise in ledger and refusals", async ({ table }) => {
    const { gm, player } = await seat(table);
    await gm.run(`for (const { token } of ${TOKENS}) await token.delete();`);
    await placeSpy(gm, false);
    await gm.run(`await ${GUARD}.update({ "system.resources.money.value": 5 });
      await ${HERO}.createEmbeddedDocuments("Item", [{ name: "Gem", type: "gear", system: { price: 10, quantity: 2 } }]);
      await src("play/trade/traders").setTrade(${GUARD}, "shop");
      await ${SPY}.delete();`);
    const sell = `api.sell(${HERO}.items.getName("Gem"), ${GUARD})`;
    await player.run(`await ${sell};`);
    expect(await refusal(player, sell)).toContain("Spy");
    const receipts = await player.run(`return JSON.stringify(src("data/accounts").moneyAccount(${HERO}).counted);`);
    expect(receipts).toContain(`"other":"Spy"`);
  });
});
