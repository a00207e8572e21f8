import { describe } from "vitest";
import { expect, testIn } from "./support/index.ts";
import { Line } from "./support/line.ts";
import {
  CARD,
  fault,
  GUARD,
  harm,
  health,
  HERO,
  mana,
  messages,
  refusal,
  rulings,
  seat,
  strike,
  TOKENS,
  use,
  useCall,
} from "./support/uses.ts";

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core, world: "empty" });

  for (const [kind, target] of [
    ["an actor", GUARD],
    ["an unlinked token", `${TOKENS}[0]`],
  ]) {
    test(`harm on ${kind} follows a reroll, a correction and a void, and keeps what was typed`, async ({ table }) => {
      const { gm, player } = await seat(table);
      const state = `[${target}.system.health.value, ${target}.statuses.has(CONFIG.specialStatusEffects.DEFEATED)]`;
      await gm.stagePool(6, 30);
      await strike(player, 24, target);
      expect(await gm.run(`return ${state};`)).toEqual([10, false]);
      await player.stagePool(8, 41);
      // Read in the same breath: each promise waits for the harm.
      expect(await player.run(`await api.reroll(${CARD}); return ${target}.system.health.value;`)).toBe(6);
      await gm.run(`await ${target}.update({ "system.health.value": 4 });`);
      expect(await gm.run(`await api.correct(${CARD}, { modifier: 19 }); return ${state};`)).toEqual([0, true]);
      const reloaded = await table.join("gm");
      expect(await reloaded.run(`return Object.values(${CARD}.system.dealt);`)).toMatchObject([
        { due: 11, applied: 10, felled: true },
      ]);
      expect(await gm.run(`await api.voidCheck(${CARD}); return ${state};`)).toEqual([8, false]);
      expect(await health(player, `${TOKENS}[1]`)).toBe(target === GUARD ? 8 : 10);
      expect(await gm.run(`return ${CARD}.system.check.rolls.length;`)).toBe(2);
    });
  }

  test("a resisted power is paid once, lands on those who fail, and is undone whole", async ({ table }) => {
    const { gm, player } = await seat(table);
    const state = `return ${TOKENS}.map((guard) => [guard.statuses.has("asleep"), guard.system.health.value]);`;
    await gm.stagePool(4, 15);
    await gm.stagePool(4, 18);
    await use(player, "Sleep", TOKENS);
    expect([await mana(gm), await gm.run(state)]).toEqual([
      4,
      [
        [true, 7],
        [false, 10],
      ],
    ]);
    await gm.run(`await api.voidCheck(${CARD});`);
    expect([await mana(gm), await gm.run(state)]).toEqual([
      6,
      [
        [false, 10],
        [false, 10],
      ],
    ]);
  });
});

const test = testIn({ world: "empty" });

test("with two GM tabs and an assistant, an NPC defends once and is harmed once", async ({ table }) => {
  const { gm, player } = await seat(table);
  const tabs = [gm, await table.join("gm"), await table.join("assistant")];
  for (const tab of tabs) await tab.stagePool(6, 30);
  await strike(player, 41);
  expect([await health(player), await messages(player)]).toEqual([6, ["use", "check", "check"]]);
});

test("Automated Animations finds a token's item on the use's card, and on none of its checks", async ({ table }) => {
  const { gm } = await seat(table);
  await use(gm, "Sword", `[${GUARD}]`, "", `${TOKENS}[1]`);
  const found = await gm.run(`const { flags, speaker } = ${CARD}, item = await fromUuid(flags[game.system.id].itemUuid);
    // The module animates every message that holds an item's UUID anywhere.
    const naming = game.messages.filter((message) => JSON.stringify(message).includes("Item."));
    return [item.name, item.actor.token.name, speaker.token === item.actor.token.id, naming.map(({ type }) => type)];`);
  expect(found).toEqual(["Sword", "Guard 2", true, ["use"]]);
});

test("with no GM a use waits, and is played out once when one comes", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.close();
  await use(player, "Dart");
  await strike(player, 48, GUARD, "modifier: 60");
  expect([await health(player), await messages(player)]).toEqual([10, ["use", "use", "check"]]);
  await player.run(`await game.messages.contents[1].delete();`);
  await table.join("gm");
  await table.join("gm");
  expect([await health(player), await messages(player)]).toEqual([7, ["use"]]);
});

test("harm from a tab that stalled lands neither twice nor on top of what was typed since", async ({ table }) => {
  const { gm, line, player } = await seat(table);
  const assistant = await table.join("assistant");
  line.stall();
  await gm.run(`${useCall("Dart")};`);
  await use(player, "Dart");
  await assistant.run(`await ${GUARD}.update({ "system.health.value": 9 });`);
  line.wake();
  await table.clock.advance();
  // The player's dart came before the 9, and the GM's own after it.
  expect([await health(gm), await health(player)]).toEqual([6, 6]);
});

test("a defence that arrives while the attack is being booked is booked with it, not later", async ({ table }) => {
  const { gm, line: gmsLine, player: first } = await seat(table);
  await first.close();
  const line = new Line(table.store);
  const player = await table.join("player1");
  await gm.stagePool(6, 30);
  await player.stagePool(8, 24);
  for (const each of [line, gmsLine]) each.stallAt((message) => JSON.stringify(message).includes('"receipts"'));
  await player.run(`${useCall("Sword")};`);
  expect(await messages(gm)).toEqual(["use", "check", "check"]);
  line.wake();
  await table.clock.advance();
  gmsLine.wake();
  await table.clock.advance();
  expect(await player.run(`return ${HERO}.system.chance.value;`)).toBe(2);
});

test("a blind use waits for its reveal, with or without a check", async ({ table }) => {
  const { gm, player } = await seat(table);
  const reveal = `await src("play/checks/rulings").revealGroup(${CARD}.id); return ${GUARD}.system.health.value;`;
  await gm.stagePool(6, 30);
  await strike(player, 41, GUARD, `visibility: "blind"`);
  expect([await health(gm), await gm.run(reveal)]).toEqual([10, 6]);
  await use(player, "Dart", undefined, `visibility: "blind"`);
  expect([await health(gm), await gm.run(reveal)]).toEqual([6, 3]);
});

test("a voided defence undoes the harm and is asked for again", async ({ table }) => {
  const { gm, player } = await seat(table);
  const answer = `await src("play/uses/answers").answerUse(${CARD}, ${HERO}); return ${HERO}.system.health.value;`;
  await gm.stagePool(6, 20);
  await gm.stageDice(6, [3]);
  await use(gm, "Sword", `[${HERO}]`, "", GUARD);
  await player.stagePool(6, 19);
  expect(await player.run(answer)).toBe(7);
  await gm.run(`await api.voidCheck(${CARD}.system.defenceOf(${HERO}.uuid));`);
  expect(await health(gm, HERO)).toBe(10);
  await player.stagePool(6, 10);
  expect(await player.run(answer)).toBe(2);
  expect(await refusal(player, `src("play/uses/answers").answerUse(${CARD}, ${HERO})`)).toContain("Hero");
});

test("consequences can wait for a click, then follow the verdict, until the GM sets them", async ({ table }) => {
  const { gm, player } = await seat(table);
  const onTarget = `${CARD}, ${CARD}.system.targets[0]`;
  await gm.setSetting("applyAtOnce", false);
  await gm.stagePool(6, 30);
  await strike(player, 41);
  await gm.setSetting("applyAtOnce", true);
  await table.join("gm");
  expect(await refusal(player, `${rulings}.applyConsequences(${onTarget})`)).toContain("do not own");
  expect(await health(gm)).toBe(10);
  await gm.run(`await Promise.all([1, 2].map(() => ${rulings}.applyConsequences(${onTarget})));`);
  expect(await health(gm)).toBe(6);
  await gm.run(`await api.correct(${CARD}, { modifier: -5 });`);
  expect(await health(gm)).toBe(8);
  await gm.run(`await ${rulings}.setConsequence(${onTarget}, 0, 5); await api.voidCheck(${CARD});`);
  expect(await health(gm)).toBe(5);
  expect(await refusal(player, `${rulings}.setConsequence(${onTarget}, 0, 0)`)).toBe("Only the GM can do this.");
});

test("only the harm that takes the last health fells, and a later blow takes over if that is voided", async ({
  table,
}) => {
  const { gm } = await seat(table);
  const felled = `return game.messages.map(({ system }) => system.dealt.t0c0.felled);`;
  await gm.run(`await ${GUARD}.update({ "system.health.value": 5 });`);
  for (let dart = 0; dart < 3; dart++) await use(gm, "Dart");
  expect(await gm.run(felled)).toEqual([false, true, false]);
  await gm.run(`await api.voidCheck(game.messages.contents[1]);`);
  expect(await gm.run(felled)).toEqual([false, false, true]);
});

test("values are fixed when the use is made, and deleting its cards undoes nothing", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.stagePool(6, 30);
  await strike(player, 41);
  await gm.run(`await ${GUARD}.effects.contents[0].delete(); await ${HERO}.items.getName("Sword").delete();
    await api.correct(${CARD}, { modifier: 9 });`);
  expect(await health(gm)).toBe(4);
  await gm.run(`await game.messages.contents.at(-1).delete();`);
  await table.join("gm");
  expect([await health(gm), await messages(gm)]).toEqual([4, ["use", "check"]]);
  await gm.run(`for (const message of game.messages.contents.reverse()) await message.delete();`);
  expect(await health(await table.join("gm"))).toBe(4);
});

test("a missing resource or a broken formula says why, and applies nothing", async ({ table }) => {
  const { gm, player } = await seat(table);
  await use(player, "Curse");
  expect(await fault(player)).toContain("no resource “luck”");
  await use(player, "Riddle");
  expect(await fault(player)).toContain("divides by zero");
  expect(await health(gm)).toBe(10);
});

test("what cannot be used is refused, and stores nothing", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.run(
    `await Actor.createDocuments(Array.from({ length: 29 }, (_, n) => ({ name: "Rat " + n, type: "npc" })));`,
  );
  const clock = await gm.run<string>(`return api.clocks.create({ name: "Ritual", size: 4 });`);
  const refusals = [];
  for (const call of [
    useCall("Hail"),
    useCall("Dart", "game.actors.contents"),
    useCall("Sword", TOKENS),
    useCall("Sword", `[${HERO}]`),
    useCall("Sword", "[]"),
    useCall("Dart", `[${HERO}]`, "", GUARD),
    "api.use(null)",
    useCall("Sleep", TOKENS, `clock: "${clock}"`),
    useCall("Dart", TOKENS, `danger: "${clock}"`),
  ]) {
    refusals.push(await refusal(player, call));
  }
  const words = ["100 dice", "30 targets", "single target", "themselves", "Choose a target", "do not own", "gear or"];
  expect(refusals).toEqual([...words, "tick a clock", "tick a clock"].map((word) => expect.stringContaining(word)));
  expect(await messages(gm)).toEqual([]);
});

test("on the d20 a spell is resisted by the total alone, and an NPC's difficulty is hidden", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.setSetting("hideD20Difficulty", false);
  await use(gm, "Sleep", `[${HERO}]`, `rules: "d20"`, GUARD);
  await player.stageDice(20, [1]);
  const seen = await player.run(`
    const { system } = await src("play/uses/answers").answerUse(${CARD}, ${HERO}, { modifier: 8 });
    return [system.difficulty, system.hidden, system.outcome, ${HERO}.statuses.has("asleep")];`);
  expect(seen).toEqual([12, true, "success", false]);
});

test("cards from before an import are never booked again, and a copy keeps its wounds", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.run(`globalThis.backup = ${GUARD}.toObject();`);
  await use(player, "Dart");
  const copy = `(await Actor.create({ ...${GUARD}.toObject(), name: "Copy" }))`;
  expect(await health(gm, copy)).toBe(7);
  await gm.run(`await ${GUARD}.update({ system: backup.system }, { diff: false, recursive: false });`);
  expect(await health(await table.join("gm"))).toBe(10);
  await use(player, "Dart");
  expect(await health(gm)).toBe(7);
});

test("old receipts are dropped, and their cards are closed and stay settled", async ({ table }) => {
  const { gm } = await seat(table);
  await gm.run(`await ${GUARD}.update({ "system.health": { value: 900, max: 900 } });
    await ${HERO}.items.getName("Dart").update({ "system.use.consequences": Array(10).fill(${JSON.stringify(harm("1"))}) });
    for (let n = 0; n < 22; n++) await ${useCall("Dart")};`);
  const reloaded = await table.join("gm");
  await expect(reloaded.run(`await api.voidCheck(game.messages.contents[0]);`)).rejects.toThrow("This card is closed");
  expect(await health(reloaded)).toBe(680);
});

testIn({ world: "shipped" })("the stock sword plays the worked example against the stock guard", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const guard = `actor("Town Guard")`;
  await gm.run(`await api.loadExampleRules();`);
  const dice = await gm.run<number>(`const { rankDefences } = src("play/uses/answers");
    return src("rules/check").diceOf(rankDefences(${guard}, ["melee", "dodging"], { rules: "pool" }, true)[0].check).count;`);
  await gm.stagePool(dice, 30);
  await player.stagePool(10, 24);
  await player.stageDice(6, [3]);
  await use(player, "Sword", `[${guard}]`, "", `actor("Chatuger")`);
  const seen = [await health(gm, guard)];
  await player.stagePool(10, 41);
  await player.run(`await api.reroll(${CARD});`);
  seen.push(await health(gm, guard));
  await gm.run(`await ${guard}.update({ "system.health.value": 4 }); await api.correct(${CARD}, { modifier: 19 });`);
  seen.push(await health(gm, guard));
  await gm.run(`await api.voidCheck(${CARD});`);
  expect([...seen, await health(gm, guard)]).toEqual([10, 6, 0, 8]);
});

test("cards that were open when the world left their rule set can be answered, and no new one is begun", async ({
  table,
}) => {
  const { gm, player } = await seat(table);
  await use(gm, "Sleep", `[${HERO}]`, "", `(await ${GUARD}.update({ "system.resources.mana.value": 2 }))`);
  await gm.run(`await api.request([${HERO}], { rules: "pool", attribute: "strength", difficulty: 12 });
    await api.oppose({ actor: ${GUARD}, rules: "pool", attribute: "strength" }, { actor: ${HERO} });
    await game.settings.set("schicksal-chance", "ruleSets", "d20");`);
  const last = (type: string) => `game.messages.contents.findLast(({ type }) => type === "${type}")`;
  for (const answer of [
    `src("play/uses/answers").answerUse(${CARD}, ${HERO})`,
    `src("play/requests/requests").answerRequest(${last("request")}, ${HERO})`,
    `src("play/requests/opposed").answerChallenge(${last("opposed")}, ${HERO}, { attribute: "strength" })`,
  ]) {
    expect(await player.run(`return (await ${answer}).system.rules;`)).toBe("pool");
  }
  expect(await refusal(player, useCall("Bolt"))).toBe("This world does not play the dice pool.");
});
