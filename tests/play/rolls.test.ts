import { expect, test } from "./support/index.ts";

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
