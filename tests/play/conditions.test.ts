import { describe } from "vitest";
import { expect, testIn, type Client, type Table } from "./support/index.ts";

const CARD = "game.messages.contents.at(-1)";
const amend = (amendment: string) => `await src("play/checks/rulings").ruleOn(${CARD}, ${amendment});`;
const statuses = (client: Client, of = "hero") => client.run(`return [...${of}.statuses];`);

/** `hero` is player 1's, `friend` player 2's, and `guard` an unlinked token. All roll four dice. */
async function seat(table: Table) {
  const gm = await table.join("gm");
  await gm.run(`await api.loadExampleRules();
    const system = { attributes: { strength: { value: 2 } }, chance: { value: 2 } };
    const make = (name, type, owner) => Actor.create({ name, type, system, ownership: owner ? { [owner]: 3 } : {} });
    const cast = [await make("Hero", "character", "${table.userId("player1")}"), await make("Friend", "character", "${table.userId("player2")}"), await make("Guard", "npc")];
    await Scene.create({ name: "Gate", tokens: cast.map(({ id, type }) => ({ actorId: id, actorLink: type === "character" })) });`);
  const player = await table.join("player1");
  for (const client of [gm, player]) {
    await client.run(`globalThis.scene = game.scenes.getName("Gate");
      [globalThis.hero, globalThis.friend, globalThis.guard] = scene.tokens.map((token) => token.actor);`);
  }
  return { gm, player };
}

async function roll(client: Client, total: number, options = "") {
  await client.stagePool(4, total);
  return client.run(`const { system } = await api.check(hero, { rules: "pool", attribute: "strength", difficulty: 12, ${options} });
    return system.outcome;`);
}

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core, world: "empty" });

  test("a world without conditions keeps Foundry's statuses, and marks nobody defeated", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.run(`await (await Actor.create({ name: "Guard", type: "npc" })).update({ "system.health.value": 0 });`);
    const offered = "return CONFIG.statusEffects.map(({ id }) => id);";
    expect([await statuses(gm, `actor("Guard")`), await gm.run(offered)]).toEqual([
      [],
      ["dead", "sleep", "prone", "invisible"],
    ]);
    await gm.run("await api.loadExampleRules();");
    expect(await gm.run(offered)).toEqual(expect.arrayContaining(["dead", "invisible", "shaken", "asleep"]));
    expect(await gm.run(offered)).not.toContain("sleep");
  });

  test("a condition for the next check counts in its reroll, and returns if that is voided", async ({ table }) => {
    const { gm, player } = await seat(table);
    await gm.run(`await hero.toggleStatusEffect("shaken");`);
    expect([await roll(player, 13), await statuses(gm)]).toEqual(["failure", []]);
    await player.stagePool(4, 14);
    expect(await player.run(`await api.reroll(${CARD}); return ${CARD}.system.outcome;`)).toBe("failure");
    await gm.run(amend(`{ kind: "void" }`));
    expect(await statuses(player)).toEqual(["shaken"]);
    expect([await roll(player, 13), await roll(player, 13)]).toEqual(["failure", "success"]);
  });

  test("help follows the verdict, and once removed is not given again", async ({ table }) => {
    const { gm, player } = await seat(table);
    await roll(player, 8, "helps: friend");
    expect(await statuses(gm, "friend")).toEqual([]);
    await player.stagePool(4, 14);
    expect(await player.run(`await api.reroll(${CARD}); return 1;`).then(() => statuses(gm, "friend"))).toEqual([
      "helped",
    ]);
    const correct = (difficulty: number) => gm.run(amend(`{ kind: "correct", difficulty: ${difficulty} }`));
    await correct(20);
    expect(await statuses(gm, "friend")).toEqual([]);
    await correct(10);
    expect(await statuses(gm, "friend")).toEqual(["helped"]);
    await gm.run(`await friend.toggleStatusEffect("helped");`);
    await correct(20);
    await correct(10);
    expect(await statuses(gm, "friend")).toEqual([]);
    await expect(roll(player, 8, "helps: hero")).rejects.toThrow("Nobody can help themselves");
  });

  test("a cost gives its condition, and takes back only that", async ({ table }) => {
    const { gm, player } = await seat(table);
    await gm.run(`await hero.toggleStatusEffect("prone");`);
    await roll(player, 8);
    await gm.run(amend(`{ kind: "cost", cost: { key: "", name: "Ouch" }, condition: "shaken" }`));
    expect(await statuses(player)).toEqual(["prone", "shaken"]);
    await gm.run(amend(`{ kind: "cost", cost: { key: "", name: "Ouch" }, condition: "prone" }`));
    await gm.run(amend(`{ kind: "void" }`));
    expect(await player.run("return hero.effects.size;")).toBe(1);
  });

  test("a cost rests while a correction makes the check a plain success", async ({ table }) => {
    const { gm, player } = await seat(table);
    const clock = await gm.run<string>(`return api.clocks.create({ name: "Alarm", size: 4 });`);
    await roll(player, 8, `task: "Wall"`);
    await gm.run(amend(`{ kind: "cost", cost: { key: "", name: "Ouch" }, condition: "shaken", clock: "${clock}" }`));
    const paidAt = (difficulty: number) =>
      gm.run(`await api.correct(${CARD}, { difficulty: ${difficulty} });
        return [[...hero.statuses], api.clocks.get("${clock}").value, Object.values(hero.system.attempts.actor)[0].hasCost];`);
    expect(await paidAt(6)).toEqual([[], 0, false]);
    expect(await paidAt(12)).toEqual([["shaken"], 1, true]);
  });

  test("rounds end with the bearer's turn, and the fight ends the rest", async ({ table }) => {
    const { gm } = await seat(table);
    await table.join("gm");
    await gm.run(`const combatants = scene.tokens.map(({ id, actorId }, place) => ({ sceneId: scene.id, tokenId: id, actorId, initiative: 9 - place }));
      globalThis.fight = await Combat.create({ scene: scene.id, active: true, combatants });
      await fight.startCombat(); await fight.nextTurn();
      for (const bearer of [hero, guard]) await bearer.toggleStatusEffect("stunned");
      for (const key of ["inspired", "poisoned"]) await friend.toggleStatusEffect(key);`);
    const stunned = [];
    for (let turn = 0; turn < 3; turn++) {
      await gm.run("await fight.nextTurn();");
      stunned.push(await gm.run(`return [hero, guard].map(({ statuses }) => statuses.has("stunned")).join();`));
    }
    expect(stunned).toEqual(["true,true", "true,false", "false,false"]);

    const defeat = "return [guard.statuses.has('dead'), fight.turns[2].defeated];";
    await gm.run(`await guard.update({ "system.health.value": 0 });`);
    expect(await gm.run(defeat)).toEqual([true, true]);
    await gm.run(`await guard.update({ "system.health.value": 3 });`);
    expect(await gm.run(defeat)).toEqual([false, false]);
    await gm.run("await fight.delete();");
    expect(await statuses(gm, "friend")).toEqual(["poisoned"]);
  });
});
