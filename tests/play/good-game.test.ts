// The example set must be a good game on either rule set. The forecast is seeded, so these figures never vary.
import { expect, testIn } from "./support/index.ts";
import { seatStock } from "./support/stock.ts";

const test = testIn({ world: "shipped" });

const FORECASTS = `const forecasts = (foe, count) =>
  Promise.all(src("data/settings").ruleSetsInPlay().map((rules) => api.forecast(heroes, Array(count).fill(foe), { rules })));`;

// Initiative is a d20, except where the pool alone is played.
test.for(["both", "pool"])(
  "the heroes win each fair fight 60 to 90 % of the time, in 3 to 7 rounds: %s",
  async (played, { table }) => {
    const gm = await seatStock(table);
    await gm.setSetting("ruleSets", played);
    const { fights, peaceful } = await gm.run(`${FORECASTS}
    const [fights, peaceful] = [[], []];
    for (const foe of npcs) {
      const [, count] = /A fair fight.*: (\\d+)/.exec(foe.system.gmNotes) ?? [];
      if (count) fights.push([foe.name + " × " + count, await forecasts(foe, Number(count))]);
      else peaceful.push(foe.name);
    }
    return { fights, peaceful };`);
    const isFair = ({ win, rounds }) => win >= 0.6 && win <= 0.9 && rounds >= 3 && rounds <= 7;
    expect(fights.filter(([, forecasts]) => !forecasts.every(isFair))).toEqual([]);
    expect(peaceful.sort()).toEqual(["Cutpurse", "Herbalist", "Innkeeper", "Travelling Merchant"]);
  },
);

test.for([1, 3])("against %i of any NPC, the two rule sets differ by at most 50 points", async (count, { table }) => {
  const gm = await seatStock(table);
  const gaps = await gm.run(`${FORECASTS}
    const gaps = [];
    for (const foe of npcs) {
      const [d20, pool] = await forecasts(foe, ${count});
      gaps.push([foe.name, Math.abs(d20.win - pool.win)]);
    }
    return gaps;`);
  expect(gaps).not.toEqual([]);
  expect(gaps.filter(([, gap]) => gap > 0.5)).toEqual([]);
});

test("whatever a new specialist attacks with, some stock NPC foils it at least one time in four", async ({ table }) => {
  const gm = await seatStock(table);
  const odds = await gm.run(`const { outlookOf } = src("play/uses/outlook");
    const attacks = [...(await stock("gear")), ...(await stock("powers"))]
      .filter(({ system }) => ["opposed", "resisted"].includes(system.use.against));
    const skills = (await stock("skills")).filter(({ identifier }) => attacks.some(({ system }) => system.use.skill === identifier));
    const attributes = Object.fromEntries(Object.keys(heroes[0].system.attributes).map((key) => [key, { value: 5 }]));
    const user = await Actor.create({ name: "Specialist", type: "character", system: { attributes },
      items: skills.map((skill) => foundry.utils.mergeObject(skill.toObject(), { "system.value": 5 })) });
    return attacks.flatMap(({ name, system }) => ["d20", "pool"].map((rules) =>
      [name, rules, Math.min(...npcs.map((target) => outlookOf(system.use, rules, { user, target }).odds))]));`);
  expect(odds.map(([name]) => name)).toEqual(expect.arrayContaining(["Sword", "Bow", "Fire Bolt", "Sleep"]));
  expect(odds.filter(([, , lowest]) => lowest > 0.75)).toEqual([]);
});
