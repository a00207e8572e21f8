// Experience and gear in a storm. The oracle is bookkeeping by conservation, and reads none of the system's ledgers.
import { expect, it } from "vitest";
import { USERS, type UserName } from "../../preview/shared/protocol.ts";
import { bundleSystem, SHORT_BOOKS, type Edit } from "./bundle.ts";
import { CALM } from "./network.ts";
import { Room, type Tab } from "./room.ts";
import { STORM } from "./simulation.ts";

/** A tab that misses an update cannot say whether its award counted, and the oracle needs to know. */
const WEATHER = { ...STORM, stall: 0.01, longestStall: 30_000, missedUpdate: 0 };
const OPERATIONS_A_ROUND = 40;
const RINGS = ["Ring A", "Ring B", "Ring C"];
const OWNERS: Record<string, UserName[]> = { Shared: ["player1", "player2"], Ann: ["player1"], Bob: ["player2"] };
const COINS = 30;
const OPENING = 40;

const SET_UP = `
  await setting("houseRules", { prices: { skill: "2 * @next", attribute: "3 * @next", advantage: "4" } });
  await Item.create([{ name: "Rowing", type: "skill" }, { name: "Lucky", type: "advantage" }]);
  const users = ${JSON.stringify(USERS)};
  for (const [name, owners] of Object.entries(${JSON.stringify(OWNERS)})) {
    const ownership = Object.fromEntries(owners.map((owner) => [users[owner].id, 3]));
    await Actor.create({ name, type: "character", ownership, system: { experience: ${OPENING} } });
  }
  await actor("Shared").createEmbeddedDocuments("Item", ${JSON.stringify(RINGS)}.map((name) => ({ name, type: "gear" })));
  await actor("Shared").createEmbeddedDocuments("Item", [{ name: "Coins", type: "gear", system: { quantity: ${COINS} } }]);`;

/** What a tab shows: who has what, and what that has cost by the prices above. */
const SHEETS = `return JSON.stringify(game.actors.contents.map(({ name, system, items }) => {
  const steps = (value) => (value * (value + 1)) / 2;
  const costOf = ({ type, system }) => ({ skill: 2 * steps(system.value), advantage: 4, gear: 0 })[type];
  const spent = items.contents.reduce((sum, item) => sum + costOf(item), 3 * steps(system.attributes.strength.value));
  const coins = items.filter(({ name }) => name === "Coins").reduce((sum, { system }) => sum + system.quantity, 0);
  return { name, left: system.experience, spent, coins, items: items.contents.flatMap(({ name }) => (name === "Coins" ? [] : name)) };
}));`;

const ACTIONS = {
  attribute: `api.raise(hero, { attribute: "strength" })`,
  skill: `api.raise(hero, { skill: "rowing" })`,
  advantage: `api.raise(hero, { advantage: "lucky" })`,
  refund: "api.refund(hero)",
  give: `api.give(random.pick(hero.items.filter(({ type }) => type === "gear")), random.pick(game.actors.contents))`,
  pay: `api.give(hero.items.getName("Coins"), random.pick(game.actors.contents), 2)`,
  award: `hero.grantExperience(3, "")`,
};

async function trade(seed: number, rounds: number, ...planted: Edit[]) {
  const system = await bundleSystem({ edits: [...SHORT_BOOKS, ...planted] });
  const room = new Room(system, { seed, generation: seed % 2 ? 13 : 14 });
  const { random, clock, network } = room;
  let gm = await room.join("gm");
  await room.run(gm, SET_UP);
  for (const user of ["player1", "player2", "player2"] as const) await room.join(user);
  const earned = Object.fromEntries(Object.keys(OWNERS).map((name) => [name, OPENING]));
  const done = new Set<string>();
  const problems: string[] = [];

  async function act(tab: Tab, action: string, name: string): Promise<void> {
    const outcome = await tab.client!.run<string>(`const { api } = game.system, hero = game.actors.getName("${name}");
      return ${ACTIONS[action]}.then(() => "done", (error) => (error.key ? "refused" : error.stack));`);
    if (outcome === "done") done.add(action);
    else if (outcome !== "refused") problems.push(outcome);
    if (outcome === "done" && action === "award") earned[name] += 3;
  }

  async function audit(): Promise<void> {
    const [shown, ...others] = await Promise.all(room.tabs.map(({ client }) => client!.run<string>(SHEETS)));
    if (others.some((other) => other !== shown)) problems.push("The tabs disagree.");
    const sheets = JSON.parse(shown);
    for (const { name, left, spent, items } of sheets) {
      if (left < 0 || left + spent !== earned[name]) {
        problems.push(`${name} earned ${earned[name]}, has values worth ${spent} and ${left} left.`);
      }
      if (new Set(items).size < items.length) problems.push(`${name} has something twice: ${items}.`);
    }
    const coins = sheets.reduce((sum, sheet) => sum + sheet.coins, 0);
    if (coins !== COINS) problems.push(`There are now ${coins} coins.`);
    const rings = sheets.flatMap(({ items }) => items).filter((name) => RINGS.includes(name));
    if (String(rings.sort()) !== String(RINGS)) problems.push(`The rings are now: ${rings}.`);
  }

  for (let round = 0; round < rounds && !problems.length; round++) {
    if (round % 2) room.close(gm);
    network.weather = WEATHER;
    for (let operation = 0; operation < OPERATIONS_A_ROUND; operation++) {
      await clock.advance(random.between(0, random.chance(0.4) ? 100 : 2500));
      const name = random.pick(Object.keys(OWNERS));
      const owners = room.tabs.filter(({ user, client }) => client && (user === "gm" || OWNERS[name].includes(user)));
      const tab = random.pick(owners);
      if (!tab) continue;
      const award = tab === gm ? 4 : 0;
      const action = random.weighted({ attribute: 2, skill: 3, advantage: 1, refund: 4, give: 6, pay: 5, award });
      void act(tab, action, name);
      if (action !== "award" && random.chance(0.3)) void act(random.pick(owners), action, name);
      if (tab !== gm && random.chance(0.1)) {
        await clock.advance(random.between(0, 300));
        room.close(tab);
        await room.open(tab.user);
      }
    }
    network.weather = CALM;
    await clock.advance();
    if (round % 2) gm = await room.join("gm");
    await audit();
  }
  return { problems, done: [...done].sort() };
}

/** `SC_TRADE_SEEDS=40` plays that many worlds. */
const SEEDS = Array.from({ length: Number(process.env.SC_TRADE_SEEDS ?? 2) }, (_, index) => index + 1);

it.each(SEEDS)("neither makes nor loses experience or gear in a storm, seed %i", async (seed) => {
  expect(await trade(seed, 4)).toEqual({ problems: [], done: Object.keys(ACTIONS).sort() });
});

it("catches a refund that leaves the value raised", async () => {
  const planted = {
    file: "src/play/advancement/wares.ts",
    from: "attributePath(key), -1",
    to: "attributePath(key), 0",
  };
  expect((await trade(1, 4, planted)).problems.join()).toContain("has values worth");
});

it("catches a gift that stays with its giver", async () => {
  const planted = { file: "src/play/giving/give.ts", from: "...leaving,", to: "" };
  expect((await trade(1, 4, planted)).problems.join()).toContain("The rings are now");
});
