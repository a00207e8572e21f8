import type { ClientMessage } from "../../preview/shared/protocol.ts";
import { expect, testIn, type Table } from "./support/index.ts";

const test = testIn({ world: "empty" });

const ROUND_TRIP_MS = 100;

/** Every tab that joins from now on is this far from the server. The result counts their writes. */
function slowDown({ store, clock }: Table): { writes: number; bytes: number } {
  const sent = { writes: 0, bytes: 0 };
  const connect = store.connect.bind(store);
  const later = (arrive: () => void) => void clock.at(clock.now + ROUND_TRIP_MS / 2, arrive);
  store.connect = (userId, deliver) => {
    const { receive, close } = connect(userId, (message) =>
      message.kind === "change" || message.kind === "reply" ? later(() => deliver(message)) : deliver(message),
    );
    function send(message: ClientMessage): void {
      if (message.kind !== "write") return receive(message);
      sent.writes++;
      sent.bytes += JSON.stringify(message).length;
      later(() => receive(message));
    }
    return { receive: send, close };
  };
  return sent;
}

/** The hero always wins, and no rat resists. */
const SET_UP = `await api.loadExampleRules();
  const consequences = [{ kind: "harm", resource: "health", formula: "1d6" }];
  const uses = { Bite: { attribute: "strength", against: "opposed" }, Blast: { against: "resisted", difficulty: "99" } };
  await Actor.create({ name: "Hero", type: "character", ownership: { default: 3 }, system: { attributes: { strength: { value: 2 } } },
    items: Object.entries(uses).map(([name, use]) => ({ name, type: "power", system: { use: { ...use, consequences } } })) });
  await Actor.createDocuments(Array.from({ length: 33 }, (_, n) => ({ name: "Rat " + n, type: "npc" })));`;

const use = (item: string, from: number, to: number) =>
  `api.use(actor("Hero").items.getName("${item}"), { targets: game.actors.filter(({ type }) => type === "npc").slice(${from}, ${to}) })`;

test("from the click to harm on an NPC takes at most five round trips", async ({ table }) => {
  slowDown(table);
  await (await table.join("gm")).run(SET_UP);
  const elapsed = await (
    await table.join("player1")
  ).run<number>(`const start = Date.now();
    let harmed;
    Hooks.on("updateActor", ({ type, system }) => type === "npc" && system.health.value < 10 && (harmed ??= Date.now()));
    await ${use("Bite", 0, 1)};
    return harmed - start;`);
  expect(Math.round(elapsed / ROUND_TRIP_MS)).toBeLessThanOrEqual(5);
});

test("a power on 30 targets writes at most 12 times as much as on 3", async ({ table }) => {
  const sent = slowDown(table);
  const gm = await table.join("gm");
  await gm.run(SET_UP);
  const player = await table.join("player1");
  async function costOf(from: number, to: number) {
    Object.assign(sent, { writes: 0, bytes: 0 });
    await player.run(`await ${use("Blast", from, to)};`);
    return { ...sent };
  }
  const [few, many] = [await costOf(0, 3), await costOf(3, 33)];
  expect(
    await gm.run(`return game.actors.filter(({ system }) => system.health.value < system.health.max).length;`),
  ).toBe(33);
  expect(many.writes / few.writes).toBeLessThanOrEqual(12);
  expect(many.bytes / few.bytes).toBeLessThanOrEqual(12);
});

test("a turn change with 30 ticking combatants writes at most 12 times as much as with 3", async ({ table }) => {
  const sent = slowDown(table);
  const gm = await table.join("gm");
  await gm.run(`await api.loadExampleRules();
    const rat = { name: "Rat", type: "npc", effects: [{ name: "Bleeding", statuses: ["bleeding"] }] };
    globalThis.rats = await Actor.createDocuments(Array.from({ length: 33 }, () => rat));`);
  // A whole round is skipped, which is the one turn change in which everybody ticks.
  async function costOfRound(from: number, to: number) {
    await gm.run(`globalThis.fight = await Combat.create({ combatants: rats.slice(${from}, ${to}).map(({ id }) => ({ actorId: id })) });
      await fight.startCombat();`);
    const before = { ...sent };
    await gm.run("await fight.update({ round: 2, turn: 0 });");
    return { writes: sent.writes - before.writes, bytes: sent.bytes - before.bytes };
  }
  const [few, many] = [await costOfRound(0, 3), await costOfRound(3, 33)];
  expect(await gm.run("return rats.filter(({ system: { health } }) => health.value < health.max).length;")).toBe(33);
  expect(many.writes).toBeLessThanOrEqual(12 * few.writes);
  expect(many.bytes).toBeLessThanOrEqual(12 * few.bytes);
});
