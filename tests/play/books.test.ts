import { describe } from "vitest";
import { expect, testIn, type Client, type Table } from "./support/index.ts";
import { Line } from "./support/line.ts";

const HERO = `actor("Hero")`;
const CARD = `game.messages.contents.findLast(({ type }) => type === "check")`;
const PLAIN = `rules: "pool", attribute: "strength", difficulty: 14`;

const balance = (client: Client, of = HERO) => client.run<number>(`return ${of}.system.chance.value;`);
const totals = (client: Client) => client.run<number[]>(`return ${CARD}.rolls.map(({ total }) => total);`);
/** Begins something that will not finish yet. `ended` tells how it did. */
const begin = (client: Client, call: string) =>
  client.run(`globalThis.ended = "pending"; ${call}.then(() => (ended = "done"), ({ key }) => (ended = key));`);
const ended = (client: Client) => client.run("return ended;");

async function roll(client: Client, total: number, options = "", of = HERO): Promise<void> {
  await client.stagePool(4, total);
  await client.run(`await api.check(${of}, { ${PLAIN}, ${options} });`);
}

async function reroll(client: Client, total: number): Promise<void> {
  await client.stagePool(4, total);
  await client.run(`await api.reroll(${CARD});`);
}

const amend = (gm: Client, amendment: string, card = CARD) =>
  gm.run(`await src("play/checks/rulings").ruleOn(${card}, ${amendment});`);

/** A hero of four dice whom both players own. The GM's line can be stalled. */
async function seat(table: Table, points: number) {
  const line = new Line(table.store);
  const gm = await table.join("gm");
  await gm.run(`await Actor.create({ name: "Hero", type: "character", ownership: { default: 3 },
    system: { attributes: { strength: { value: 2 } }, chance: { value: ${points} } } });`);
  return { gm, line, player: await table.join("player1") };
}

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core, world: "empty" });

  test("a stalled GM holds up neither an assistant's grant nor a reroll, and repeats nothing", async ({ table }) => {
    const { gm, line, player } = await seat(table, 0);
    const assistant = await table.join("assistant");
    line.stall();
    await assistant.run(`await ${HERO}.grantChance(1);`);
    await roll(player, 8);
    await reroll(player, 20);
    line.wake();
    expect([await balance(gm), await totals(gm)]).toEqual([0, [8, 20]]);
  });

  test("a grant that hangs is called unconfirmed, and lands once", async ({ table }) => {
    const { gm, line, player } = await seat(table, 0);
    line.stall();
    await begin(gm, `${HERO}.grantChance(1)`);
    expect(await gm.notifications()).toEqual([expect.stringContaining("not confirmed yet")]);
    await roll(player, 8);
    line.wake();
    await table.clock.advance();
    expect([await ended(gm), await balance(player)]).toEqual(["done", 2]);
  });

  test("a reroll that lands after later ones is without effect", async ({ table }) => {
    const { gm, line, player } = await seat(table, 3);
    await roll(player, 8);
    await gm.stagePool(4, 4);
    line.stall();
    await begin(gm, `api.reroll(${CARD})`);
    await reroll(player, 12);
    await reroll(player, 24);
    line.wake();
    for (const client of [gm, player, await table.join("gm")]) {
      expect([await totals(client), await balance(client)]).toEqual([[8, 12, 24], 1]);
    }
    expect(await ended(gm)).toBe("SC.Refusal.stale");
  });

  test("a GM who missed a reroll cannot erase it, and is told to reload", async ({ table }) => {
    const { gm, line, player } = await seat(table, 3);
    await roll(player, 8);
    line.isDeaf = true;
    await reroll(player, 12);
    line.isDeaf = false;
    await amend(gm, `{ kind: "note", note: "Ouch" }`);
    const fresh = await table.join("gm");
    expect([await totals(fresh), await balance(fresh)]).toEqual([[8, 12], 3]);

    await reroll(player, 24);
    expect(await gm.notifications()).toEqual([expect.stringContaining("Reload")]);
    await gm.run(`await ${HERO}.grantChance(1);`);
    const reloaded = await table.join("gm");
    expect([await totals(reloaded), await balance(reloaded)]).toEqual([[8, 12, 24], 2]);
  });

  test.for([
    ["an import", `await ${HERO}.importFromJSON(JSON.stringify(saved));`],
    ["an update", `await ${HERO}.update({ system: saved.system });`],
    ["a restored backup", `await ${HERO}.delete(); await Actor.create(saved, { keepId: true });`],
  ])("after %s, older cards are never booked again", async ([, replace], { table }) => {
    const { gm, player } = await seat(table, 1);
    await gm.run(`globalThis.saved = ${HERO}.toObject();`);
    for (const total of [8, 9, 10]) await roll(player, total);
    await gm.run(`await ${HERO}.grantChance(-4); ${replace}`);
    const fresh = await table.join("gm");
    await expect(reroll(fresh, 20)).rejects.toThrow("This card is closed");
    await expect(amend(fresh, `{ kind: "void" }`)).rejects.toThrow("This card is closed");
    expect(await balance(fresh)).toBe(1);
    await roll(player, 8);
    expect(await balance(fresh)).toBe(2);
  });

  test("an import that lands after a check it has not seen still has the file's balance", async ({ table }) => {
    const { gm, line, player } = await seat(table, 0);
    await gm.run(`await ${HERO}.grantChance(1);`);
    await roll(player, 8);
    line.stall();
    await begin(gm, `${HERO}.importFromJSON(JSON.stringify(${HERO}))`);
    await player.stagePool(4, 20);
    await player.run(`await api.reroll(${CARD});`);
    line.wake();
    expect(await balance(await table.join("gm"))).toBe(2);
  });

  test("a duplicate has the balance and no attempts, and leaves the original alone", async ({ table }) => {
    const { gm, player } = await seat(table, 1);
    await roll(player, 8, `task: "Cliff"`);
    await gm.run(`await ${HERO}.clone({ name: "Copy" }, { save: true });`);
    expect(await balance(gm, `actor("Copy")`)).toBe(2);
    await reroll(player, 20);
    await roll(gm, 8, `task: "Cliff"`, `actor("Copy")`);
    expect([await balance(gm), await balance(gm, `actor("Copy")`)]).toEqual([0, 3]);
  });

  test("what a module vetoes is refused", async ({ table }) => {
    const { gm } = await seat(table, 1);
    await roll(gm, 8, `task: "Cliff"`);
    await gm.run(`Hooks.on("preUpdateActor", () => false);`);
    const attempts = `src("play/checks/attempt-rule")`;
    const task = `src("data/actors/attempts").tasksOf(${HERO})[0]`;
    const calls = [`${HERO}.grantChance(1)`, `api.reroll(${CARD})`, `${attempts}.clearAttempts(${HERO})`];
    for (const call of [...calls, `${attempts}.reopenTask(${HERO}, ${task})`]) {
      await expect(gm.run(`await ${call};`)).rejects.toThrow("could not be saved");
    }
    expect([await balance(gm), await totals(gm)]).toEqual([2, [8]]);
  });

  test("an answer that crosses a change of its request is judged by the new terms", async ({ table }) => {
    const { gm } = await seat(table, 0);
    const line = new Line(table.store);
    const player = await table.join("player2");
    await gm.run(`await api.request([${HERO}], { ${PLAIN} });`);
    const [requests, request] = [`src("play/requests/requests")`, "game.messages.contents[0]"];
    await player.stagePool(4, 8);
    line.stall();
    await begin(player, `${requests}.answerRequest(${request}, ${HERO})`);
    await gm.run(`await ${requests}.judgeRequest(${request}, 5);`);
    line.wake();
    await table.clock.advance();
    expect([await gm.run(`return ${CARD}.system.outcome;`), await balance(gm)]).toEqual(["success", 0]);
  });

  test("of two attempts at one moment, one stands and the other is refused", async ({ table }) => {
    const { gm, line, player } = await seat(table, 0);
    await gm.stagePool(4, 9);
    line.stall();
    await begin(gm, `api.check(${HERO}, { ${PLAIN}, task: "Cliff" })`);
    await roll(player, 8, `task: "Cliff"`);
    line.wake();
    await table.clock.advance();
    expect([await ended(gm), await balance(player), await totals(player)]).toEqual(["SC.Tried.failure", 1, [8]]);
    expect(await player.run("return game.messages.size;")).toBe(1);
  });

  test("an owner rerolls the GM's roll with no GM there, and the card outlasts the actor", async ({ table }) => {
    const { gm, player } = await seat(table, 1);
    await roll(gm, 8);
    await gm.close();
    await reroll(player, 20);
    expect(await totals(await table.join("player2"))).toEqual([8, 20]);
    await (await table.join("gm")).run(`await ${HERO}.delete();`);
    expect(await totals(await table.join("player2"))).toEqual([8, 20]);
  });

  test("old receipts are dropped, on a token too, and their check is closed", async ({ table }) => {
    const { gm } = await seat(table, 2);
    await gm.run(`await Scene.create({ name: "Cave", tokens: [{ actorId: ${HERO}.id, actorLink: false }] });`);
    for (const keeper of ["game.scenes.getName('Cave').tokens.contents[0].actor", HERO]) {
      await roll(gm, 8, "", keeper);
      await gm.run(`for (let count = 0; count < 140; count++) await ${keeper}.grantChance(1);`);
      await expect(amend(gm, `{ kind: "void" }`)).rejects.toThrow("This card is closed");
      const kept = await gm.run<number>(`return src("data/accounts").accountOf(${keeper}, "chance").receipts.length;`);
      expect([kept < 135, await balance(await table.join("player2"), keeper)]).toEqual([true, 143]);
    }
  });
});

const test = testIn({ world: "empty" });

test("a check that names somebody else's actor moves no point and ends no offer", async ({ table }) => {
  const { gm, player } = await seat(table, 1);
  await gm.run(`await ${HERO}.update({ ownership: { default: 0, ${table.userId("player1")}: 3 } });`);
  await roll(player, 8);
  const stranger = await table.join("player2");
  await stranger.run(`const { system, rolls } = ${CARD}.toObject();
    await ChatMessage.create({ type: "check", rolls, system: { ...system, at: 99 } });`);
  expect(await balance(await table.join("gm"))).toBe(2);
  await player.run("await api.reroll(game.messages.contents[0]);");
  expect(await player.run("return game.messages.contents[0].rolls.length;")).toBe(2);
});

test("a voided check and a success without dice leave the offer to reroll open", async ({ table }) => {
  const { gm, player } = await seat(table, 1);
  await gm.run(`await ${HERO}.createEmbeddedDocuments("Item", [{ name: "Juggling", type: "skill",
    system: { attribute: "strength", training: "experienced" } }]);`);
  await roll(player, 8);
  await roll(player, 20);
  const first = "await api.reroll(game.messages.contents[0]);";
  await expect(player.run(first)).rejects.toThrow("another check has been made since");
  await amend(gm, `{ kind: "void" }`);
  await gm.run(`await api.check(${HERO}, { rules: "pool", skill: "juggling", minor: true });`);
  await player.stagePool(4, 20);
  await player.run(first);
  expect(await balance(gm)).toBe(0);
});

test("another attempt has the first one's terms, and its advantage outlasts a void", async ({ table }) => {
  const { gm, player } = await seat(table, 0);
  const retry = `const { check, optionsToRetry } = src("play/checks/check");
    return (await check(${HERO}, optionsToRetry(game.messages.contents[0]))).system.edge;`;
  const reopen = (withAdvantage: boolean) =>
    gm.run(
      `await src("play/checks/attempt-rule").reopenTask(${HERO}, src("data/actors/attempts").tasksOf(${HERO})[0], { withAdvantage: ${withAdvantage} });`,
    );
  await player.run(
    `await api.check(${HERO}, { rules: "d20", attribute: "strength", difficulty: 99, edge: "disadvantage", task: "Cliff" });`,
  );
  await reopen(false);
  expect(await player.run(retry)).toBe("disadvantage");
  await reopen(true);
  expect(await player.run(retry)).toBeNull();
  await amend(gm, `{ kind: "void" }`);
  expect(await player.run(retry)).toBeNull();
});
