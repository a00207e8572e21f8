import { describe } from "vitest";
import { expect, testIn, type Client } from "./support/index.ts";
import { Line } from "./support/line.ts";
import { CARD, GUARD, health, HERO, mana, rulings, seat, strike, TOKENS, use } from "./support/uses.ts";

const FIRST_TOKEN = `${TOKENS}[0]`;
const USES = `game.messages.filter(({ type }) => type === "use")`;

/** The hero's dart and salve then deal this much. */
const aim = (gm: Client, item: string, amount: number) =>
  gm.run(`const item = ${HERO}.items.getName("${item}");
    await item.update({ "system.use.consequences": [{ ...item.system.use.consequences[0], formula: "${amount}" }] });`);

async function hit(gm: Client, amount: number, target = GUARD): Promise<void> {
  await aim(gm, "Dart", amount);
  await use(gm, "Dart", `[${target}]`);
}

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core, world: "empty" });

  test("a tab that has missed an update gives an item away, and it exists once", async ({ table }) => {
    const { gm } = await seat(table);
    await gm.run(`await Actor.create({ name: "Friend", type: "character", ownership: { default: 3 },
      items: [{ name: "Rope", type: "gear", system: { quantity: 3 } }] });
      await ${HERO}.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear", system: { quantity: 2 } }]);`);
    const line = new Line(table.store);
    const player = await table.join("player2");
    line.isDeaf = true;
    await gm.run(`await ${HERO}.grantChance(1); await api.give(actor("Friend").items.getName("Rope"), ${HERO});`);
    await gm.close();
    line.isDeaf = false;
    await player.run(`await api.give(${HERO}.items.getName("Rope"), ${GUARD});`);
    const ropes = `return game.actors.contents.flatMap(({ items }) => items.filter(({ name }) => name === "Rope"))
      .reduce((sum, { system }) => sum + system.quantity, 0);`;
    expect(await (await table.join("gm")).run(ropes)).toBe(5);
  });

  test("experience from a tab that has missed a failed check holds for everyone, and so does the point", async ({
    table,
  }) => {
    const { gm, line, player } = await seat(table);
    line.isDeaf = true;
    await player.stagePool(8, 20);
    await player.run(`await api.check(${HERO}, { rules: "pool", attribute: "strength", difficulty: 24 });
      await ${HERO}.update({ "system.experience": 2 });`);
    line.isDeaf = false;
    await gm.run(`await api.endEvening({ experience: 5 }); await ${HERO}.grantChance(1);`);
    const read = `const { experience, chance } = ${HERO}.system; return { experience, chance: chance.value };`;
    expect(await (await table.join("player2")).run(read)).toEqual({ experience: 7, chance: 3 });
  });

  test("two blows that cross both count", async ({ table }) => {
    const { gm, line, player } = await seat(table);
    await gm.run(`await ${HERO}.update({ "system.health.value": 10 });`);
    line.stall();
    await gm.run(`void ${HERO}.applyDamage(3);`);
    await player.run(`await ${HERO}.applyDamage(4);`);
    line.wake();
    await table.clock.advance();
    expect(await player.run(`return ${HERO}._source.system.health.value;`)).toBe(3);
  });

  test("a token's own number is its own, and one that was never changed inherits", async ({ table }) => {
    const { gm } = await seat(table);
    await hit(gm, 10, FIRST_TOKEN);
    await gm.run(`await ${GUARD}.update({ "system.health": { value: 14, max: 14 } }); await ${GUARD}.applyDamage(2);`);
    expect(await (await table.join("gm")).run(`return ${TOKENS}.map(({ system }) => system.health.value);`)).toEqual([
      0, 12,
    ]);
  });

  test("a token with health of its own neither falls nor rises with its original", async ({ table }) => {
    const { gm } = await seat(table);
    async function marksAfter(deed: string) {
      await gm.run(`await ${deed};`);
      return gm.run(`return ${TOKENS}.map(({ statuses }) => statuses.has("dead"));`);
    }
    await hit(gm, 4, FIRST_TOKEN);
    expect(await marksAfter(`${GUARD}.applyDamage(10)`)).toEqual([false, true]);
    expect(await marksAfter(`${FIRST_TOKEN}.applyDamage(6)`)).toEqual([true, true]);
    expect(await marksAfter(`${GUARD}.applyDamage(-10)`)).toEqual([true, false]);
  });

  test("modules see a blow in the update, and hear of every change of a resource", async ({ table }) => {
    const { gm, player } = await seat(table);
    await player.run(`globalThis.written = []; globalThis.heard = []; ${TOKENS};
      Hooks.on("updateActor", (_actor, { system }) => written.push(system.health?.value));
      Hooks.on("schicksal-chance.resourceChange", (_actor, { key, from, to }) => heard.push([key, from, to].join(" ")));`);
    await hit(gm, 3, FIRST_TOKEN);
    await gm.run(`await ${FIRST_TOKEN}.update({ "system.health.value": 10 });
      await ${FIRST_TOKEN}.token.update({ "delta.system.health.value": 4 });
      await ${HERO}.applyDamage(2, { resource: "mana" });`);
    expect(await player.run("return written.filter(Boolean);")).toEqual([7, 10]);
    expect(await player.run("return heard;")).toEqual(["health 10 7", "health 7 10", "health 10 4", "mana 6 4"]);
  });

  test("after harm, health is written and copied as that of any actor", async ({ table }) => {
    const { gm } = await seat(table);
    await gm.run(`globalThis.snapshot = ${FIRST_TOKEN}.toObject().system;`);
    await hit(gm, 3, FIRST_TOKEN);
    const seen = await gm.run(`const guard = ${FIRST_TOKEN}, seen = {};
      const note = (what) => (seen[what] = guard.system.health.value);
      seen.copy = (await Actor.create(guard.toObject(false))).system.health.value;
      await guard.update({ system: guard.system.toObject() }); note("writtenBack");
      await guard.update({ "system.health.value": "10" }); note("asText");
      await guard.token.update({ "delta.system.health.value": 7 }); note("delta");
      await guard.applyDamage(1); note("harmedAgain");
      await guard.update({ system: snapshot }); note("snapshot");
      return seen;`);
    expect(seen).toEqual({ copy: 7, writtenBack: 7, asText: 10, delta: 7, harmedAgain: 6, snapshot: 10 });
  });

  test("voiding the first of two blows of 7 leaves 3 of 10", async ({ table }) => {
    const { gm } = await seat(table);
    for (const amount of [7, 7]) await hit(gm, amount);
    await gm.run(`await api.voidCheck(${USES}[0]);`);
    expect(await gm.run(`return [${GUARD}.system.health.value, [...${GUARD}.statuses]];`)).toEqual([3, []]);
  });

  test("healing counts again when the wound before it is voided", async ({ table }) => {
    const { gm } = await seat(table);
    await hit(gm, 6);
    await aim(gm, "Salve", 6);
    await use(gm, "Salve");
    await hit(gm, 3);
    await gm.run(`await api.voidCheck(${USES}[0]);`);
    expect(await health(gm)).toBe(7);
  });

  test("a miss that is rerolled into a hit lands before the healing that came after it", async ({ table }) => {
    const { gm, player } = await seat(table);
    await gm.stagePool(6, 30);
    await strike(player, 24);
    await use(gm, "Salve");
    await player.stagePool(8, 41);
    await player.run(`await api.reroll(${USES}[0]);`);
    expect(await health(gm)).toBe(10);
  });

  test("the end of the evening closes a blow, so that voiding it heals no newer wound", async ({ table }) => {
    const { gm } = await seat(table);
    await hit(gm, 6, HERO);
    await gm.run(`await api.endEvening(); await ${HERO}.applyDamage(4);`);
    const before = await health(gm, HERO);
    await expect(gm.run(`await api.voidCheck(${CARD});`)).rejects.toThrow("This card is closed");
    expect(await health(gm, HERO)).toBe(before);
  });

  test("a scene that is restored with its ids takes no old blow again", async ({ table }) => {
    const { gm } = await seat(table);
    await gm.run(`globalThis.backup = game.scenes.getName("Yard").toObject();`);
    await hit(gm, 3, FIRST_TOKEN);
    await gm.run(`await game.scenes.getName("Yard").delete(); await Scene.create(backup, { keepId: true });`);
    expect(await health(await table.join("gm"), FIRST_TOKEN)).toBe(10);
  });

  test("what a restored backup brings is not announced as the evening's experience", async ({ table }) => {
    const { gm } = await seat(table);
    await gm.run(`await ${HERO}.grantExperience(40);
      const backup = JSON.stringify(${HERO});
      await api.endEvening({ experience: 1 });
      await ${HERO}.importFromJSON(backup);
      await api.endEvening({ experience: 5 });`);
    expect(await gm.run(`return game.messages.contents.at(-1).system.gains;`)).toEqual([
      { name: "Hero", experience: 5 },
    ]);
  });

  test("a card remembers what it dealt once its target is deleted", async ({ table }) => {
    const { gm } = await seat(table);
    await hit(gm, 16, FIRST_TOKEN);
    await gm.run(`await ${rulings}.setConsequence(${CARD}, ${CARD}.system.targets[0], 0, 12);
      await ${FIRST_TOKEN}.token.delete();`);
    const dealt = await gm.run(`return src("play/uses/dealt").dealtOn(${CARD}, ${CARD}.system.targets[0], 0);`);
    expect(dealt).toEqual({ due: 12, applied: 10, setByGm: true, felled: true });
  });

  test("voiding an NPC's spell voids the checks against it, with their points", async ({ table }) => {
    const { gm, player } = await seat(table);
    await use(gm, "Sleep", `[${HERO}]`, "", GUARD);
    await player.stagePool(6, 7);
    await player.run(`await src("play/uses/answers").answerUse(${CARD}, ${HERO});`);
    const points = () => gm.run(`return ${HERO}.system.chance.value;`);
    expect(await points()).toBe(2);
    await gm.run(`await api.voidCheck(${CARD});`);
    expect([await points(), await gm.run(`return [...${HERO}.statuses];`)]).toEqual([1, []]);
  });

  test("a mark of defeat that the GM lifts stays lifted, on token and tracker", async ({ table }) => {
    const { gm } = await seat(table);
    await gm.run(`const { token } = ${FIRST_TOKEN};
      await Combat.create({ combatants: [{ tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId }] });`);
    const marks = `return [${FIRST_TOKEN}.statuses.has("dead"), game.combats.contents[0].combatants.contents[0].defeated];`;
    await hit(gm, 10, FIRST_TOKEN);
    expect(await gm.run(marks)).toEqual([true, true]);
    await gm.run(`await ${FIRST_TOKEN}.toggleStatusEffect("dead");`);
    expect(await (await table.join("gm")).run(marks)).toEqual([false, false]);
  });
});

const test = testIn({ world: "empty" });

test("a spent task stays spent after many opposed rolls", async ({ table }) => {
  const { gm } = await seat(table);
  const attempt = `await api.check(${HERO}, { rules: "pool", attribute: "strength", difficulty: 99, task: "Cliff" });`;
  await gm.run(`${attempt} for (let roll = 0; roll < 30; roll++) {
    await api.oppose({ actor: ${HERO}, rules: "d20", attribute: "strength" }, { actor: ${GUARD}, attribute: "strength" }); }`);
  await expect(gm.run(attempt)).rejects.toThrow("already tried");
});

test("applyDamage stops at 0 and at the maximum, and refuses what it cannot do", async ({ table }) => {
  const { gm, player } = await seat(table);
  await player.run(`await ${HERO}.applyDamage(99, { resource: "mana" });`);
  expect(await mana(gm)).toBe(0);
  await player.run(`await ${HERO}.applyDamage(-99, { resource: "mana" });`);
  expect(await mana(gm)).toBe(6);
  await expect(player.run(`await ${GUARD}.applyDamage(1);`)).rejects.toThrow("Guard");
  await expect(gm.run(`await ${GUARD}.applyDamage(1.5);`)).rejects.toThrow("whole number");
  await expect(gm.run(`await ${GUARD}.applyDamage(1, { resource: "luck" });`)).rejects.toThrow('"health", "mana"');
});
