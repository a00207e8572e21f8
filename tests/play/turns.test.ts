import { describe } from "vitest";
import { addCondition, FIGHT, FIRST_GUARD, give, seatFight, statuses, step } from "./support/fights.ts";
import { expect, testIn } from "./support/index.ts";
import { CARD, GUARD, health, HERO, messages, seat, TOKENS, use, useCall } from "./support/uses.ts";

const test = testIn({ core: 14, world: "empty" });

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core, world: "empty" });

  test("stepping back undoes a tick and returns what ran out, and stepping on counts once", async ({ table }) => {
    const { gm, player } = await seatFight(table);
    await table.join("gm");
    await give(gm, HERO, "bleeding");
    await give(gm, FIRST_GUARD, "stunned");
    const state = async () => [await health(player, HERO), await statuses(player, FIRST_GUARD)];
    await step(gm, 1);
    expect(await state()).toEqual([10, ["stunned"]]);
    await step(gm, 1);
    expect(await state()).toEqual([9, []]);
    await step(gm, -1);
    expect(await state()).toEqual([10, ["stunned"]]);
    await step(gm, 1);
    expect([await state(), await messages(gm)]).toEqual([[9, []], ["use"]]);

    await step(gm, -1);
    await give(gm, HERO, "bleeding");
    await step(gm, 1);
    expect(await health(player, HERO)).toBe(10);
  });

  test("a spell's effect is the target's, does not add up, and follows the verdict", async ({ table }) => {
    const { gm, player } = await seatFight(table);
    await gm.run(`await ${HERO}.createEmbeddedDocuments("Item", [{ name: "Might", type: "power",
      system: { use: { consequences: [{ kind: "effect", duration: "rounds", rounds: 1 }] } },
      effects: [{ name: "Might", transfer: false, changes: [{ key: "system.attributes.strength.value", mode: 2, value: "2" }] }] }]);`);
    const strengths = () =>
      gm.run(`return [${HERO}, ${FIRST_GUARD}].map(({ system }) => system.attributes.strength.value);`);
    await step(gm, 1);
    await use(player, "Might", `[${FIRST_GUARD}]`);
    expect(await strengths()).toEqual([4, 5]);
    await use(player, "Might", `[${FIRST_GUARD}]`);
    expect(await strengths()).toEqual([4, 5]);
    await gm.run(`await api.voidCheck(${CARD});`);
    expect(await strengths()).toEqual([4, 5]);
    await step(gm, 1);
    expect(await strengths()).toEqual([4, 3]);
    await step(gm, -1);
    expect(await strengths()).toEqual([4, 5]);
    await gm.run(`await api.voidCheck(game.messages.contents[0]);`);
    expect(await strengths()).toEqual([4, 3]);
  });

  test("a spell's effect outlasts a new round, and it and a condition that returns show on the token", async ({
    table,
  }) => {
    const { gm, player } = await seatFight(table);
    await gm.run(`await ${HERO}.createEmbeddedDocuments("Item", [{ name: "Might", type: "power",
      system: { use: { consequences: [{ kind: "effect", duration: "endOfFight" }] } },
      effects: [{ name: "Might", transfer: false, changes: [{ key: "system.attributes.strength.value", mode: 2, value: "2" }] }] }]);`);
    await step(gm, 1);
    await use(player, "Might", `[${FIRST_GUARD}]`);
    await step(gm, 3);
    expect(await gm.run(`return ${FIRST_GUARD}.system.attributes.strength.value;`)).toBe(5);

    await give(gm, FIRST_GUARD, "stunned");
    for (const turns of [1, -1]) await step(gm, turns);
    const isShown = core === 13 ? "effect.isTemporary" : "effect.showIcon === 2";
    const shown = await gm.run(`return ${FIRST_GUARD}.effects.filter((effect) => ${isShown}).map(({ name }) => name);`);
    expect(shown).toEqual(["Might", "Stunned"]);
  });
});

test("one card tells a turn's ticks, and keeps its dice through a step back", async ({ table }) => {
  const { gm } = await seatFight(table);
  await addCondition(gm, { key: "burning", name: "Burning", tick: "1d6" });
  await give(gm, FIRST_GUARD, "bleeding", "burning");
  await gm.stageDice(6, [4, 1]);
  for (const turns of [1, -1, 1]) await step(gm, turns);
  expect([await health(gm, FIRST_GUARD), await messages(gm)]).toEqual([5, ["use"]]);
});

test("a tick from before a rest stands through a step back, and does not come again", async ({ table }) => {
  const { gm } = await seatFight(table);
  await give(gm, HERO, "bleeding");
  await step(gm, 2);
  await gm.run(`await ${HERO}.applyDamage(8); await api.rest([${HERO}], "short");`);
  const rested = await health(gm, HERO);
  for (const turns of [-1, 1]) {
    await step(gm, turns);
    expect([await health(gm, HERO), await gm.run(`return ${CARD}.system.isVoid;`)]).toEqual([rested, false]);
  }
});

test("a tick counts once if a stalled tab renews its card while another posts one after a rest", async ({ table }) => {
  const { gm, line } = await seatFight(table);
  await give(gm, HERO, "bleeding");
  for (const turns of [2, -1]) await step(gm, turns);
  const assistant = await table.join("assistant");
  line.isDeaf = true;
  await assistant.run(`await api.rest([${HERO}], "short");`);
  line.isDeaf = false;
  line.stallAt((message) => message.kind === "write" && message.operation.type === "ChatMessage");
  await step(gm, 1);
  expect(await health(assistant, HERO)).toBe(9);
  line.wake();
  await table.clock.advance();
  expect(await health(assistant, HERO)).toBe(9);
});

test("turns that passed with no GM are caught up, as long as the condition lasted", async ({ table }) => {
  const { gm, player } = await seatFight(table);
  await addCondition(gm, { key: "burning", name: "Burning", tick: "2", duration: "rounds", rounds: 2 });
  await give(gm, FIRST_GUARD, "burning");
  await give(gm, HERO, "bleeding");
  await step(gm, 1);
  await gm.close();
  await step(player, 9);
  expect([await health(player, HERO), await health(player, FIRST_GUARD)]).toEqual([7, 8]);
  const back = await table.join("gm");
  expect([await health(back, HERO), await health(back, FIRST_GUARD), await statuses(back, FIRST_GUARD)]).toEqual([
    7,
    6,
    [],
  ]);
});

test("leaving a fight ends what lasts for it, and deleting another encounter ends nothing", async ({ table }) => {
  const { gm } = await seatFight(table);
  await gm.run(`await ${FIGHT}.update({ round: 6, turn: 0 });`);
  await give(gm, HERO, "stunned", "inspired", "poisoned");
  await gm.run(`await (await Combat.create({ combatants: [{ actorId: ${HERO}.id }] })).delete();`);
  expect(await statuses(gm)).toEqual(["inspired", "poisoned", "stunned"]);
  await gm.run(`await ${FIGHT}.turns[1].delete();`);
  expect(await statuses(gm)).toEqual(["poisoned"]);

  await give(gm, HERO, "frightened");
  await gm.run(`await ${FIGHT}.createEmbeddedDocuments("Combatant", [{ actorId: ${HERO}.id }]);`);
  await step(gm, 8);
  expect(await statuses(gm)).toEqual(["frightened", "poisoned"]);
  await step(gm, 1);
  expect(await statuses(gm)).toEqual(["poisoned"]);
});

test("a combatant's update that crosses the end of a turn does not take it back", async ({ table }) => {
  const { gm } = await seatFight(table);
  await step(gm, 1);
  await gm.run(`await Promise.all([${FIGHT}.nextTurn(), ${FIGHT}.turns[2].update({ defeated: true })]);`);
  expect(await gm.run(`return ${FIGHT}.combatant.name;`)).toBe("Hero");

  await gm.run(`await ${FIGHT}.turns[2].update({ initiative: 20 });`);
  expect(await gm.run(`return ${FIGHT}.combatant.name;`), "a new order leaves the turn where it is").toBe("Hero");
});

test("whoever joins a fight above the one who has the turn counts rounds from the next", async ({ table }) => {
  const { gm } = await seatFight(table);
  await gm.run(`await ${FIGHT}.turns[1].delete(); await ${FIGHT}.update({ round: 3, turn: 0 });`);
  await give(gm, HERO, "stunned");
  await gm.run(`await ${FIGHT}.createEmbeddedDocuments("Combatant", [{ actorId: ${HERO}.id, initiative: 20 }]);`);
  await step(gm, 2);
  expect([await gm.run(`return ${FIGHT}.combatant.name;`), await statuses(gm)]).toEqual(["Hero", ["stunned"]]);
  await step(gm, 1);
  expect(await statuses(gm)).toEqual([]);
});

test("when whoever has the turn is taken off the tracker, the next one ticks", async ({ table }) => {
  const { gm } = await seatFight(table);
  await give(gm, HERO, "bleeding");
  await step(gm, 1);
  await gm.run(`await ${FIGHT}.combatant.delete();`);
  expect(await health(gm, HERO)).toBe(9);
});

test("a sleeper does not defend, wakes when harmed, and sleeps on if the blow is voided", async ({ table }) => {
  const { gm } = await seat(table);
  await give(gm, GUARD, "asleep");
  await gm.stageDice(6, [3]);
  const isAsleep = await gm.run(`await ${useCall("Sword")}; return ${GUARD}.statuses.has("asleep");`);
  expect([await health(gm), isAsleep, await messages(gm)]).toEqual([8, false, ["use"]]);
  await gm.run(`await api.voidCheck(${CARD});`);
  expect([await health(gm), await statuses(gm, GUARD)]).toEqual([10, ["asleep"]]);
});

test("the defeated do not resist", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.run(`await ${FIRST_GUARD}.applyDamage(10);`);
  await gm.stagePool(4, 18);
  await use(player, "Sleep", TOKENS);
  expect([await statuses(gm, FIRST_GUARD), await messages(gm)]).toEqual([
    ["asleep", "dead"],
    ["use", "check"],
  ]);
});

test("a condition changes values once, however often it is borne", async ({ table }) => {
  const { gm } = await seat(table);
  await addCondition(gm, {
    key: "rage",
    name: "Rage",
    changes: "@STR + 2, @Armour - 1; @mana + 3, @health + 5, @melee + 1",
  });
  const values = await gm.run(`const rage = { name: "Rage", statuses: ["rage"] };
    await ${HERO}.createEmbeddedDocuments("ActiveEffect", [rage, rage]);
    await ${GUARD}.toggleStatusEffect("rage");
    const { attributes, derived, resources, health, bonuses } = ${HERO}.system;
    return [attributes.strength.value, derived.armour, resources.mana.max, health.max, bonuses.skills.melee, ${GUARD}.system.health.max];`);
  expect(values).toEqual([6, -1, 9, 15, 1, 15]);
  await expect(addCondition(gm, { key: "odd", name: "Odd", changes: "strong" })).rejects.toThrow(
    "plus or minus a number",
  );
  await expect(addCondition(gm, { key: "odd", name: "Odd", tick: "1d4 + @luck" })).rejects.toThrow("luck");
});

test("a locked character's player can give them a stock spell's effect", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.run(`const spell = await game.packs.get("schicksal-chance.powers-en").getDocuments();
    await ${HERO}.createEmbeddedDocuments("Item", [spell.find(({ name }) => name === "Stone Skin").toObject()]);
    await ${HERO}.update({ "system.approved": true });`);
  await gm.setSetting("lockApproved", true);
  await gm.close();
  const armour = () => player.run(`return ${HERO}.system.derived.armour;`);
  expect(await armour()).toBe(0);
  await player.stageDice(20, [15]);
  await player.run(`await api.use(${HERO}.items.getName("Stone Skin"), { rules: "d20", targets: [${HERO}] });`);
  expect(await armour()).toBe(3);
});

test("an effect for the next check counts in it, and returns if that is voided", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.run(`await ${HERO}.createEmbeddedDocuments("Item", [{ name: "Focus", type: "power",
    system: { use: { consequences: [{ kind: "effect", duration: "nextCheck" }] } },
    effects: [{ name: "Focus", transfer: false, changes: [{ key: "system.bonuses.d20", mode: 2, value: "5" }] }] }]);`);
  await use(player, "Focus", `[${HERO}]`);
  await player.stageDice(20, [10, 10]);
  const roll = () =>
    player.run(`return (await api.check(${HERO}, { rules: "d20", attribute: "strength" })).rolls[0].total;`);
  expect([await roll(), await roll()]).toEqual([19, 14]);
  await gm.run("await api.voidCheck(game.messages.contents[1]);");
  expect(await gm.run(`return ${HERO}.system.bonuses.d20;`)).toBe(5);
});

test("a condition changes armour on top of what is worn", async ({ table }) => {
  const { gm } = await seat(table);
  await addCondition(gm, { key: "corroded", name: "Corroded", changes: "@Armour - 1" });
  await gm.run(`const gear = await game.packs.get("schicksal-chance.gear-en").getDocuments();
    await ${HERO}.createEmbeddedDocuments("Item", [gear.find(({ name }) => name === "Chain Mail").toObject()]);`);
  const armour = () => gm.run(`return ${HERO}.system.derived.armour;`);
  expect(await armour()).toBe(3);
  await give(gm, HERO, "corroded");
  expect(await armour()).toBe(2);
});

test("the original does not take the seat of a token that was deleted", async ({ table }) => {
  const { gm } = await seatFight(table);
  await step(gm, 1);
  await gm.run(`await game.scenes.getName("Yard").tokens.contents[1].delete();`);
  await give(gm, GUARD, "bleeding");
  await step(gm, 2);
  expect(await health(gm, GUARD)).toBe(10);
  expect(await gm.run(`return ${FIGHT}.turns.flatMap(({ actor }) => actor?.name ?? []);`)).toHaveLength(2);
});
