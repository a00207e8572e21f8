import { describe } from "vitest";
import { expect, testIn } from "./support/index.ts";
import { GUARD, harm, health, HERO, mana, messages, refusal, seat, TOKENS, use, useCall } from "./support/uses.ts";

const test = testIn({ core: 14, world: "empty" });

const LAST_CHECK = `game.messages.contents.findLast(({ type }) => type === "check")`;
const PRONE = { kind: "condition", condition: "prone" };
const trap = (...consequences: object[]) =>
  JSON.stringify({ rules: "pool", attribute: "strength", difficulty: 30, consequences });
const stateOf = (actor: string) => `return [${actor}.system.health.value, ${actor}.statuses.has("prone")];`;

describe("a hazard", () => {
  test("of a check lands on a failure, and a reroll that succeeds takes it back with no GM's help", async ({
    table,
  }) => {
    const { player } = await seat(table);
    await player.stagePool(8, 20);
    await player.run(`await api.check(${HERO}, ${trap(harm("1 + @constitution"), PRONE)});`);
    expect(await player.run(stateOf(HERO))).toEqual([7, true]);
    expect(await player.run(`return game.messages.filter(({ visible }) => visible).length;`)).toBe(1);
    await player.stagePool(8, 35);
    await player.run(`await api.reroll(${LAST_CHECK});`);
    expect(await player.run(stateOf(HERO))).toEqual([10, false]);
    await player.run(`await ${LAST_CHECK}.delete();`);
    expect(await messages(player)).toEqual([]);
  });

  test("of a request halves its harm on a success, gives no condition then, and follows the difficulty", async ({
    table,
  }) => {
    const { gm, player } = await seat(table);
    const requests = `src("play/requests/requests")`;
    const request = `game.messages.contents.find(({ type }) => type === "request")`;
    await gm.stageDice(8, [7]);
    await gm.run(`await api.request([${HERO}, ${GUARD}], ${trap({ ...harm("1d8"), half: true }, PRONE)});`);
    expect(await health(gm, HERO)).toBe(10);
    await player.stagePool(8, 32);
    await player.run(`await ${requests}.answerRequest(${request}, ${HERO});`);
    await gm.stagePool(6, 20);
    await gm.run(`await ${requests}.answerRequest(${request}, ${GUARD});`);
    expect([await gm.run(stateOf(HERO)), await gm.run(stateOf(GUARD))]).toEqual([
      [7, false],
      [3, true],
    ]);
    await gm.run(`await ${requests}.judgeRequest(${request}, 33);`);
    expect(await gm.run(stateOf(HERO))).toEqual([3, true]);
    await gm.run(`await api.voidCheck(${LAST_CHECK});`);
    expect(await gm.run(stateOf(GUARD))).toEqual([10, false]);
  });

  test("of a request stays open to the others when one of its targets rests", async ({ table }) => {
    const { gm } = await seat(table);
    const request = `game.messages.contents.find(({ type }) => type === "request")`;
    await gm.run(`await api.request([${HERO}, ${GUARD}], ${trap(harm("3"))});
      await ${HERO}.applyDamage(1);
      await api.rest([${HERO}], "night");`);
    const awaited = `return src("play/requests/replies").awaitedBy(${request}).map(({ uuid }) => uuid === ${GUARD}.uuid);`;
    expect(await gm.run(awaited)).toEqual([true]);
    await gm.stagePool(6, 20);
    await gm.run(`await src("play/requests/requests").answerRequest(${request}, ${GUARD});`);
    expect(await health(gm, GUARD)).toBe(7);
    await gm.run(`await api.voidCheck(${LAST_CHECK});`);
    expect([await health(gm, HERO), await health(gm, GUARD)]).toEqual([10, 10]);
  });

  test("of a blind check waits for the reveal", async ({ table }) => {
    const { gm, player } = await seat(table);
    await player.stagePool(8, 20);
    await player.run(`await api.check(${HERO}, { ...${trap(harm("3"))}, visibility: "blind" });`);
    expect(await health(gm, HERO)).toBe(10);
    await gm.run(`await src("play/checks/rulings").revealCheck(${LAST_CHECK});`);
    expect(await health(gm, HERO)).toBe(7);
  });

  test("does not name a hidden token to the players, and throws its dice once for all", async ({ table }) => {
    const { gm, player } = await seat(table);
    await gm.stageDice(8, [3, 7]);
    await gm.run(`const [guard] = ${TOKENS};
      await guard.token.update({ hidden: true });
      await src("play/uses/hazards").inflict([${HERO}, guard], [${JSON.stringify(harm("1d8"))}]);`);
    expect([await health(gm, HERO), await health(gm, `${TOKENS}[0]`)]).toEqual([7, 7]);
    const named = `return game.messages.filter(({ visible }) => visible).flatMap(({ system }) => src("play/audience").seenAmong(system.targets)).length;`;
    expect([await player.run(named), await gm.run(named)]).toEqual([1, 2]);
  });

  test("takes a name after #, and says what is wrong with other words", async ({ table }) => {
    const { gm } = await seat(table);
    const resolve = (text: string) => `src("play/links/hazards").resolveHazard("harm", "${text}")`;
    expect(await gm.run(`return ${resolve("2d6 + max(1, @strength) # The well")};`)).toMatchObject({
      name: "The well",
      consequences: [{ formula: "2d6 + max(1, @strength)" }],
    });
    expect(await refusal(gm, resolve("2d6 down the well"))).toContain("“down the well” is no part of the amount");
    expect(await refusal(gm, resolve("2d6 + Strength"))).toContain("Write @Strength");
  });

  test("that could not land is refused before anything is stored", async ({ table }) => {
    const { gm, player } = await seat(table);
    const ask = (consequence: object) => refusal(gm, `api.request([${HERO}], ${trap(harm("1"), consequence)})`);
    expect(await ask({ kind: "condition", condition: "soaked" })).toContain("no condition");
    expect(await ask(harm("1d6 - @armor_class"))).toContain("armor_class");
    expect(await ask(harm("101d6"))).toContain("100");
    expect(await refusal(player, `api.check(${HERO}, ${trap(harm("2d6 +"))})`)).not.toBe("done");
    const onGuard = `src("play/uses/hazards").inflict([${GUARD}], [${JSON.stringify(harm("3"))}])`;
    expect(await refusal(player, onGuard)).toContain("Guard");
    const duel = `api.oppose({ actor: ${HERO}, ...${trap(harm("1"))} }, { actor: ${GUARD} })`;
    expect(await refusal(gm, duel)).toContain("consequences");
    expect(await messages(gm)).toEqual([]);
  });

  test("befalls at most 30, as a use does", async ({ table }) => {
    const { gm } = await seat(table);
    await gm.run(
      `globalThis.rats = await Actor.createDocuments(Array.from({ length: 31 }, () => ({ name: "Rat", type: "npc" })));`,
    );
    for (const call of [`api.request(rats, ${trap(harm("1"))})`, useCall("Dart", "rats")]) {
      expect(await refusal(gm, call)).toContain("30");
    }
    expect(await messages(gm)).toEqual([]);
  });

  test("reads alike in three languages, and from a copied link", async ({ table }) => {
    const { gm } = await seat(table);
    const read = (text: string) =>
      gm.run(`return (await src("play/links/resolve").resolveLink(${JSON.stringify(text)})).options.consequences;`);
    const meant = [{ ...harm("2d6"), half: true }, PRONE];
    expect(await read("acrobatics 24 harm=2d6 half gives=prone")).toEqual(meant);
    expect(await read(`acrobatics 24 Schaden=2W6 halb Zustand="Am Boden"`)).toEqual(meant);
    expect(await read("acrobatics 24 dégâts=2d6 moitié état=« à terre »")).toEqual(meant);
    const copied = await gm.run(`return src("text/check-link").formatCheckLink(
      { skill: "acrobatics", ...src("play/links/hazards").linkOptionsFor(${JSON.stringify(meant)}) });`);
    expect(copied).toBe("[[/check acrobatics harm=2d6 gives=prone half]]");
  });
});

describe("ammunition", () => {
  const bow = { cost: { item: "arrows", resource: "mana", amount: 1 }, consequences: [harm("3")] };
  const arm = (...quantities: number[]) =>
    `await ${HERO}.createEmbeddedDocuments("Item", ${JSON.stringify([
      { name: "Bow", type: "gear", system: { use: bow } },
      ...quantities.map((quantity) => ({ name: "Arrows", type: "gear", system: { identifier: "arrows", quantity } })),
    ])});`;
  const left = `return ${HERO}.items.filter(({ type }) => type === "gear").map(({ system }) => system.quantity);`;

  test("is taken from a stack that has some, runs out, and comes back with a void", async ({ table }) => {
    const { gm, player } = await seat(table);
    await gm.run(arm(0, 1));
    await use(player, "Bow");
    expect([await gm.run(left), await health(gm)]).toEqual([[1, 0, 0], 7]);
    expect(await refusal(player, useCall("Bow"))).toBe("Hero has no “Arrows” left.");
    expect([await mana(gm), await messages(gm)]).toEqual([5, ["use"]]);
    await gm.run(`await api.voidCheck(game.messages.contents[0]);`);
    expect([await gm.run(left), await mana(gm), await health(gm)]).toEqual([[1, 0, 1], 6, 10]);
  });

  test("serves one of two shots at the last arrow, and the other costs nothing", async ({ table }) => {
    const { gm, player } = await seat(table);
    await gm.run(arm(1));
    const shots = await player.run(`const shots = await Promise.allSettled([${useCall("Bow")}, ${useCall("Bow")}]);
      return shots.map(({ reason }) => reason?.message ?? "shot").sort();`);
    expect(shots).toEqual(["Hero has no “Arrows” left.", "shot"]);
    expect([await gm.run(left), await mana(gm), await health(gm)]).toEqual([[1, 0], 5, 7]);
  });

  test("is not spent on a target that has been deleted", async ({ table }) => {
    const { gm } = await seat(table);
    await gm.run(`${arm(1)} globalThis.gone = ${TOKENS}[0]; await gone.token.delete();`);
    expect(await refusal(gm, useCall("Bow", "[gone]"))).toContain("Guard");
    expect([await gm.run(left), await mana(gm), await messages(gm)]).toEqual([[1, 1], 6, []]);
  });
});
