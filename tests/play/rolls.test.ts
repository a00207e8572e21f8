import { expect, test, testIn, type Client } from "./support/index.ts";

const MEMBERS = `({ total, natural, difficulty, outcome, isSuccess, isCritical, levels }) =>
  ({ total, natural, difficulty, outcome, isSuccess, isCritical, levels })`;

test.for([
  ["1d20 + 7", { difficulty: 14 }, [7], { total: 14, natural: 7, outcome: "success", isCritical: false }],
  ["2d20kl + 7", { difficulty: 5 }, [20, 1], { natural: 1, outcome: "criticalFailure", isSuccess: false }],
  ["2d20kh - 5", { difficulty: 30 }, [3, 20], { total: 15, isSuccess: true, isCritical: true }],
  ["1d20", { difficulty: 21, resistsSpell: true }, [20], { outcome: "failure", isCritical: false }],
  ["1d20", {}, [20], { natural: 20, difficulty: null, outcome: null, isSuccess: false }],
] as const)(
  "a D20Roll of %s with %o is judged, also after its JSON",
  async ([formula, terms, dice, members], { table }) => {
    const player = await table.join("player1");
    await player.stageDice(20, [...dice]);
    const both =
      await player.run(`const roll = await new api.dice.D20Roll("${formula}", {}, ${JSON.stringify(terms)}).evaluate();
    return [roll, Roll.fromData(JSON.parse(JSON.stringify(roll)))].map(${MEMBERS});`);
    expect(both).toMatchObject([members, members]);
  },
);

test.for([
  [29, { outcome: "success", levels: 0 }],
  [44, { outcome: "success", levels: 2 }],
  [48, { outcome: "criticalSuccess", levels: 2, isCritical: true }],
  [12, { outcome: "criticalFailure", levels: 0, isSuccess: false }],
] as const)("a PoolRoll of %i against 24 is judged, also after its JSON", async ([total, members], { table }) => {
  const player = await table.join("player1");
  await player.stagePool(9, total);
  const all = await player.run(`const roll = new api.dice.PoolRoll("9d6", {}, { difficulty: 24 });
    const before = roll.outcome;
    await roll.evaluate();
    return [before, ...[roll, Roll.fromData(JSON.parse(JSON.stringify(roll)))].map(${MEMBERS})];`);
  expect(all).toMatchObject([null, members, members]);
});

test("a difficulty that is no whole number above 0 is refused", async ({ table }) => {
  const player = await table.join("player1");
  const make = (difficulty: string) => player.run(`new api.dice.PoolRoll("9d6", {}, { difficulty: ${difficulty} });`);
  await expect(make(`"24"`)).rejects.toThrow("is text, not a number");
  for (const difficulty of ["0", "2.5", "NaN"]) await expect(make(difficulty)).rejects.toThrow("whole number");
});

const LAST = `game.messages.contents.findLast(({ type }) => type === "check")`;
const rollsOf = (client: Client, card = LAST) => client.run(`return ${card}.rolls.map(${MEMBERS});`);

test("a card's rolls follow a reroll, a correction and a void", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await gm.run(`await actor("Chatuger").grantChance(1);`);
  await player.stagePool(8, 21);
  await player.stagePool(8, 28);
  await player.run(`await api.reroll(await api.check(actor("Chatuger"),
    { rules: "pool", skill: "climbing", difficulty: 30, conditions: ["reactive"] }));`);
  expect(await rollsOf(gm)).toMatchObject([
    { total: 21, difficulty: 27, outcome: "failure" },
    { total: 28, difficulty: 27, outcome: "success", levels: 0 },
  ]);
  await gm.run(`await api.correct(${LAST}, { difficulty: 16 });`);
  expect((await rollsOf(player))[1]).toMatchObject({ difficulty: 13, outcome: "criticalSuccess", levels: 1 });
  await gm.run(`await api.voidCheck(${LAST});`);
  expect(await rollsOf(player)).toMatchObject([{ outcome: null }, { outcome: null, isSuccess: false }]);
});

test("a corrected modifier is in a d20 roll's formula and total", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.stageDice(20, [7]);
  await gm.run(`await api.correct(await api.check(actor("Orelius"),
    { rules: "d20", skill: "korper-sta", difficulty: 14 }), { modifier: -9 });`);
  expect(await rollsOf(gm)).toMatchObject([{ natural: 7, total: 5, outcome: "failure" }]);
  expect(await gm.run(`return ${LAST}.rolls[0].formula;`)).toBe("1d20 - 2");
});

test("a player's rolls have the verdict of a hidden difficulty, and nothing of its number", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.stageDice(20, [7]);
  await gm.run(
    `await api.check(actor("Orelius"), { rules: "d20", skill: "korper-sta", difficulty: 777, hidden: true });`,
  );
  expect(await rollsOf(gm)).toMatchObject([{ difficulty: 777, outcome: "failure" }]);
  expect(await rollsOf(player)).toMatchObject([{ difficulty: null, outcome: "failure" }]);
  const json = await player.run<string>(`return JSON.stringify(${LAST}.rolls[0]);`);
  expect(json).not.toContain("777");
  expect(await player.run(`return Roll.fromData(${json}).outcome;`)).toBe("failure");
});

/** Zetsan is 30 behind. */
async function opposeD20(gm: Client, dice: number[], more = ""): Promise<void> {
  await gm.stageDice(20, dice);
  await gm.run(`const side = (name) => ({ actor: actor(name), rules: "d20", attribute: "strength" });
    await api.oppose({ ...side("Zetsan"), modifier: -30, ${more} }, side("Orelius"));`);
}
const SIDES = `return game.messages.filter(({ type }) => type === "check").map(({ system, rolls }) => [system.outcome, rolls.at(-1).outcome]);`;

test("a natural 20 wins an opposed roll, on the cards and in their rolls, and outlasts its own card", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await opposeD20(gm, [20, 19]);
  expect(await gm.run(SIDES)).toEqual([
    ["criticalSuccess", "criticalSuccess"],
    ["failure", "failure"],
  ]);
  await gm.run(`await game.messages.find(({ system }) => system.actor?.name === "Zetsan").delete();`);
  expect(await gm.run(SIDES)).toEqual([["failure", "failure"]]);
});

test("a side that resists a spell wins nothing by a natural 20", async ({ table }) => {
  const gm = await table.join("gm");
  await opposeD20(gm, [20, 19], "resistsSpell: true");
  expect(await gm.run(SIDES)).toEqual([
    ["failure", "failure"],
    ["success", "success"],
  ]);
});

test("a natural 20 on a reroll turns an opposed roll and its points", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setSetting("d20Chance", true);
  await gm.run(`await actor("Zetsan").grantChance(1);`);
  await opposeD20(gm, [10, 19]);
  await gm.stageDice(20, [20]);
  await gm.run(`await api.reroll(game.messages.find(({ system }) => system.actor?.name === "Zetsan"));`);
  expect(await gm.run(SIDES)).toEqual([
    ["criticalSuccess", "criticalSuccess"],
    ["failure", "failure"],
  ]);
  expect(await gm.run(`return ["Zetsan", "Orelius"].map((name) => actor(name).system.chance.value);`)).toEqual([0, 1]);
});

test("an opposed roll that was stored before naturals counted keeps its verdict", async ({ table }) => {
  const gm = await table.join("gm");
  await opposeD20(gm, [20, 19]);
  const outcomes = await gm.run(`return game.messages.filter(({ type }) => type === "check").map((card) => {
      const { system: { opposedCriticals, againstCritical, ...system }, ...data } = card.toObject();
      return new ChatMessage.implementation({ ...data, system: { ...system, group: "" } }).system.outcome;
    });`);
  expect(outcomes).toEqual(["failure", "success"]);
});

for (const world of ["format-1", "format-2"] as const) {
  testIn({ world })(`the rolls of a world of ${world} agree with its cards`, async ({ table }) => {
    const gm = await table.join("gm");
    const [cards, rolls] = await gm.run<
      unknown[][]
    >(`const checks = game.messages.filter(({ type, rolls }) => type === "check" && rolls.length);
      const verdict = ({ total, outcome, levels = 0 }) => ({ total, outcome, levels });
      return [checks.map(({ system }) => verdict(system)),
        checks.map(({ system, rolls }) => verdict(rolls[system.tries.findLastIndex(({ undone }) => !undone)]))];`);
    expect(cards.length).toBeGreaterThan(2);
    expect(rolls).toEqual(cards);
  });
}
