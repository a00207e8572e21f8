import { describe } from "vitest";
import { expect, testIn, type Client, type Table } from "./support/index.ts";
import { Line } from "./support/line.ts";

const CARD = `game.messages.contents.findLast(({ type }) => type === "check")`;
const CLOCKS = `src("play/clocks/manage")`;

/** A hero of four dice with points to spend, a clock of 6 and a danger clock of 4. The GM's line can be stalled. */
async function seat(table: Table, { hidden = false } = {}) {
  const line = new Line(table.store);
  const gm = await table.join("gm");
  const [clock, danger] = await gm.run<[string, string]>(`
    await Actor.create({ name: "Hero", type: "character", ownership: { default: 3 },
      system: { attributes: { strength: { value: 2 } }, chance: { value: 3 } } });
    return Promise.all([api.clocks.create({ name: "Escape", size: 6 }), api.clocks.create({ name: "Alarm", size: 4, hidden: ${hidden} })]);`);
  const terms = `rules: "pool", attribute: "strength", difficulty: 14, task: "Flee", clock: "${clock}", danger: "${danger}"`;
  const roll = async (client: Client, total: number, options = "") => {
    await client.stagePool(4, total);
    await client.run(`await api.check(actor("Hero"), { ${terms}, ${options} });`);
  };
  const values = (client: Client) =>
    client.run(`return ["${clock}", "${danger}"].map((id) => api.clocks.get(id).value);`);
  return { gm, line, player: await table.join("player1"), clock, danger, terms, roll, values };
}

async function reroll(client: Client, total: number): Promise<void> {
  await client.stagePool(4, total);
  await client.run(`await api.reroll(${CARD});`);
}

const amend = (gm: Client, amendment: string) =>
  gm.run(`await src("play/checks/rulings").ruleOn(${CARD}, ${amendment});`);

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core, world: "empty" });

  test("clocks follow successes, failures and rerolls once with two GM tabs, and outlast the chat", async ({
    table,
  }) => {
    const { gm, player, clock, roll, values } = await seat(table);
    await table.join("gm");
    await roll(player, 24);
    expect(await values(player)).toEqual([2, 0]);
    await roll(player, 10);
    expect(await values(player)).toEqual([2, 1]);
    await reroll(player, 15);
    expect(await values(player)).toEqual([3, 0]);
    await gm.run(`await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));`);
    const reloaded = await table.join("gm");
    expect(await reloaded.run(`return api.clocks.get("${clock}");`)).toEqual({ name: "Escape", size: 6, value: 3 });
  });

  test("a stalled GM holds up no clock, and their late tick by hand counts once", async ({ table }) => {
    const { gm, line, player, clock, danger, roll, values } = await seat(table);
    await roll(player, 10);
    await table.join("assistant");
    line.stall();
    await gm.run(`for (const id of ["${clock}", "${danger}"]) void ${CLOCKS}.moveClock(id, 1);`);
    await reroll(player, 24);
    expect(await values(player)).toEqual([2, 0]);
    line.wake();
    await table.clock.advance();
    for (const client of [gm, player]) expect(await values(client)).toEqual([3, 1]);
  });

  test("after a long run of ticks, an old check is closed and changes nothing", async ({ table }) => {
    const { gm, player, clock, roll, values } = await seat(table);
    await roll(player, 24);
    await gm.run(`for (let turn = 0; turn < 161; turn++) await ${CLOCKS}.moveClock("${clock}", turn % 2 ? -1 : 1);`);
    await expect(amend(gm, `{ kind: "void" }`)).rejects.toThrow("This card is closed");
    expect(await values(await table.join("player2"))).toEqual([3, 0]);
    const kept = await gm.run(`return src("data/clocks/lookup").findClock("${clock}").account.receipts.length;`);
    expect(kept).toBeLessThan(135);
  });
});

const test = testIn({ world: "empty" });

test("a check's tick that is overtaken by its reroll changes nothing", async ({ table }) => {
  const { gm, line, player, terms, values } = await seat(table);
  await table.join("assistant");
  await gm.stagePool(4, 10);
  line.stallAt((message) => JSON.stringify(message).includes("JournalEntry"));
  await gm.run(`void api.check(actor("Hero"), { ${terms} });`);
  expect([await values(gm), await values(player)]).toEqual([
    [0, 0],
    [0, 1],
  ]);
  await reroll(player, 15);
  line.wake();
  await table.clock.advance();
  for (const client of [gm, player]) expect(await values(client)).toEqual([1, 0]);
});

test("with no GM online the card is kept, and ticks when one joins", async ({ table }) => {
  const { gm, player, roll, values } = await seat(table);
  await gm.close();
  await roll(player, 24);
  await player.run(`await ${CARD}.delete();`);
  expect([await values(player), await player.notifications()]).toEqual([
    [0, 0],
    [expect.stringContaining("once a GM")],
  ]);
  await table.join("gm");
  expect(await values(player)).toEqual([2, 0]);
});

test("a secret check ticks a hidden clock at once, and a shown one when it is revealed", async ({ table }) => {
  const { gm, player, roll, values } = await seat(table, { hidden: true });
  await roll(player, 10, `visibility: "blind"`);
  await roll(player, 24, `visibility: "gm"`);
  expect(await values(gm)).toEqual([0, 1]);
  await gm.run(`await ${CARD}.update({ whisper: [] });`);
  expect(await values(gm)).toEqual([2, 1]);
});

test("a full clock says so once, to those who see it, and gives back only what it took", async ({ table }) => {
  const { gm, player, clock, danger, roll, values } = await seat(table, { hidden: true });
  await gm.run(`await ${CLOCKS}.moveClock("${clock}", 5); await ${CLOCKS}.moveClock("${danger}", 9);`);
  await roll(gm, 24);
  const filling = await gm.run<string>(`return ${CARD}.id;`);
  await roll(gm, 24);
  const told = async (client: Client) => (await client.notifications()).filter((text) => text.includes("is full"));
  expect(await told(gm)).toEqual([expect.stringContaining("Alarm"), expect.stringContaining("Escape")]);
  expect(await told(player)).toEqual([expect.stringContaining("Escape")]);
  await amend(gm, `{ kind: "void" }`);
  expect(await values(gm)).toEqual([6, 4]);
  await gm.run(`await src("play/checks/rulings").ruleOn(game.messages.get("${filling}"), { kind: "void" });`);
  expect(await values(gm)).toEqual([5, 4]);
});

test("a success at a cost adds 1, and its cost can tick another clock", async ({ table }) => {
  const { gm, player, roll, values } = await seat(table);
  const other = await gm.run<string>(`return api.clocks.create({ name: "Storm", size: 4 });`);
  const all = async () => [await values(player), await player.run(`return api.clocks.get("${other}").value;`)];
  await roll(player, 10);
  await amend(gm, `{ kind: "cost", cost: { key: "", name: "Rain" }, clock: "${other}" }`);
  expect(await all()).toEqual([[1, 0], 1]);
  await amend(gm, `{ kind: "cost", cost: { key: "SC.Cost.14", name: "" } }`);
  expect(await all()).toEqual([[1, 1], 0]);
  await amend(gm, `{ kind: "void" }`);
  expect(await all()).toEqual([[0, 0], 0]);
});

test("a link finds a renamed clock by its former name, until another clock has that name", async ({ table }) => {
  const { gm, player, clock } = await seat(table);
  const linked = () =>
    player.run(`return (await src("play/links/resolve").resolveLink("strength 14 clock=Escape")).options.clock;`);
  await gm.run(`for (const name of ["Flight", "The chase"]) await game.journal.get("${clock}").update({ name });`);
  expect(await linked()).toBe(clock);
  const namesake = await gm.run(`return api.clocks.create({ name: "Escape", size: 4 });`);
  expect(await linked()).toBe(namesake);
});

test("requests, links and challenges tick clocks, and still roll once those are closed", async ({ table }) => {
  const { gm, player, clock, danger, terms, values } = await seat(table);
  const answer = async () => {
    await player.stagePool(4, 15);
    await player.run(
      `await src("play/requests/requests").answerRequest(game.messages.contents.findLast(({ type }) => type === "request"), actor("Hero"));`,
    );
  };
  const ask = () => gm.run(`await api.request([actor("Hero")], { ${terms} });`);
  const linked = () =>
    player.run(`const { options } = await src("play/links/resolve").resolveLink('strength 14 Uhr=escape danger=${danger}');
    return [options.clock ?? null, options.danger];`);
  await ask();
  await answer();
  await expect(answer()).rejects.toThrow("Hero");
  await ask();
  await answer();
  expect([await values(gm), await linked()]).toEqual([
    [2, 0],
    [clock, danger],
  ]);

  await gm.run(
    `await Actor.create({ name: "Guard", type: "npc", system: { attributes: { strength: { value: 2 } } } });`,
  );
  await gm.stagePool(4, 12);
  await gm.stagePool(4, 14);
  await gm.run(
    `await api.oppose({ actor: actor("Hero"), ${terms} }, { actor: actor("Guard"), attribute: "strength" });`,
  );
  expect(await values(gm)).toEqual([2, 1]);

  await ask();
  await gm.run(`await ${CLOCKS}.closeClock("${clock}");`);
  await answer();
  expect([await values(gm), await linked()]).toEqual([
    [2, 1],
    [null, danger],
  ]);
});

test("what is past a limit or names no open clock is refused, and nothing is stored", async ({ table }) => {
  const { gm, player, clock, roll } = await seat(table);
  const create = (client: Client, given: string) => client.run(`await api.clocks.create({ ${given} });`);
  for (const size of [1, 25, 2.5]) await expect(create(gm, `name: "X", size: ${size}`)).rejects.toThrow("2 to 24");
  await expect(create(gm, `name: " ", size: 4`)).rejects.toThrow("a name");
  await expect(create(player, `name: "X", size: 4`)).rejects.toThrow("GM");
  await expect(roll(player, 15, `clock: "nowhere"`)).rejects.toThrow("does not exist");
  await expect(roll(player, 15, `danger: "${clock}"`)).rejects.toThrow("its own danger clock");
  await gm.run(
    `await Promise.allSettled(Array.from({ length: 55 }, () => api.clocks.create({ name: "X", size: 24 })));`,
  );
  await expect(create(gm, `name: "X", size: 4`)).rejects.toThrow("At most 50");
  expect(
    await gm.run(
      `return [game.journal.size, game.folders.size, game.messages.filter(({ type }) => type === "check").length];`,
    ),
  ).toEqual([50, 1, 0]);
});
