import { outcomeOf } from "./support/campaign.ts";
import { addCondition, give } from "./support/fights.ts";
import { expect, test } from "./support/index.ts";
import { GUARD, harm, HERO, seat, TOKENS } from "./support/uses.ts";

/** The hero keeps only these uses, and the guard none. */
const arm = (uses: object[], gear: object[] = []) => `
  for (const each of [${HERO}, ${GUARD}]) await each.deleteEmbeddedDocuments("Item", [...each.items.keys()]);
  await ${HERO}.createEmbeddedDocuments("Item", [
    ...${JSON.stringify(uses)}.map((use, index) => ({ name: "Power " + index, type: "power", system: { use } })),
    ...${JSON.stringify(gear)}.map((system) => ({ name: system.identifier, type: "gear", system })),
  ]);`;
const forecast = (foes = `[${GUARD}]`) => `return api.forecast([${HERO}], ${foes}, { rules: "pool" });`;

test("it reads present health, armour and mana, counts an actor named twice as two, and writes nothing", async ({
  table,
}) => {
  const { gm } = await seat(table);
  const spell = { cost: { resource: "mana", amount: 4 }, consequences: [harm("6")] };
  await gm.run(arm([{ consequences: [harm("3 - @target.armour")] }, spell]));
  const world = `return JSON.stringify([game.actors.contents, game.messages.contents]);`;
  const before = await gm.run(world);
  // 6 + 2 + 2, and five more blows for the second guard.
  expect(await gm.run(forecast())).toEqual({ win: 1, endless: 0, rounds: 3, falls: [0] });
  expect(await gm.run(forecast(`[${GUARD}, ${GUARD}]`))).toMatchObject({ rounds: 8 });
  expect(await gm.run(world)).toBe(before);
  await gm.run(
    `await ${TOKENS}[0].update({ "system.health.value": 2 }); await ${TOKENS}[1].toggleStatusEffect("dead");`,
  );
  expect(await gm.run(forecast(TOKENS))).toMatchObject({ rounds: 1 });
});

test("arrows and flasks run out, and then nobody can end the fight", async ({ table }) => {
  const { gm } = await seat(table);
  const flask = { identifier: "flask", quantity: 2, use: { usesUp: true, consequences: [harm("2")] } };
  await gm.run(
    arm([{ cost: { item: "arrows" }, consequences: [harm("1")] }], [flask, { identifier: "arrows", quantity: 5 }]),
  );
  expect(await gm.run(forecast())).toEqual({ win: 0, endless: 1, rounds: 0, falls: [0] });
  await gm.run(`await ${HERO}.items.getName("arrows").update({ "system.quantity": 6 });`);
  expect(await gm.run(forecast())).toMatchObject({ win: 1, rounds: 8 });
});

test("a use that cannot land is passed over", async ({ table }) => {
  const { gm } = await seat(table);
  const broken = [
    { consequences: [harm("9 / 0")] },
    { consequences: [harm("9 +")] },
    { consequences: [harm("9"), harm("1", "luck")] },
    { cost: { resource: "mana", amount: 99 }, consequences: [harm("9")] },
    { skill: "unheard-of", against: "opposed", consequences: [harm("9")] },
    { against: "resisted", consequences: [harm("9")] },
  ];
  await gm.run(arm([...broken, { consequences: [harm("1")] }]));
  expect(await gm.run(forecast())).toMatchObject({ win: 1, rounds: 10 });
});

test("lasting conditions count, and passing ones do not", async ({ table }) => {
  const { gm } = await seat(table);
  await addCondition(gm, { key: "bound", name: "Bound", incapacitates: true });
  await give(gm, `${TOKENS}[0]`, "bound");
  expect(await gm.run(forecast(`[${TOKENS}[0]]`))).toMatchObject({ win: 1, falls: [0] });

  // 8 dice reach 27 six times in ten, and 30 four times in ten.
  await gm.run(arm([{ attribute: "strength", against: "difficulty", difficulty: "27", consequences: [harm("10")] }]));
  await gm.run(`await ${HERO}.update({ "system.chance.enabled": false });`);
  await give(gm, HERO, "shaken", "stunned");
  expect(await gm.run(forecast())).toMatchObject({ rounds: 1 });
  await give(gm, HERO, "exhausted");
  expect(await gm.run(forecast())).toMatchObject({ rounds: 2 });

  await gm.run(arm([]));
  await give(gm, GUARD, "bleeding");
  expect(await gm.run(forecast())).toMatchObject({ win: 1, rounds: 10 });
});

test("it is for GMs, and says what is wrong with a call", async ({ table }) => {
  const { gm, player } = await seat(table);
  expect(await outcomeOf(player, `api.forecast([${HERO}], [${GUARD}])`)).toBe("SC.Refusal.gmOnly");
  await gm.setSetting("ruleSets", "d20");
  const calls = {
    [`[${HERO}], [${GUARD}]`]: "done",
    [`[${HERO}], []`]: "SC.Forecast.needsSides",
    [`[${HERO}], ["Guard"]`]: "SC.Refusal.notAnActor",
    [`[${HERO}], Array(101).fill(${GUARD})`]: "SC.Forecast.tooMany",
    [`[${HERO}], [${GUARD}], { rules: "pool" }`]: "SC.Refusal.notInPlay.pool",
    [`[${HERO}], [${GUARD}], { rule: "d20" }`]: "SC.Refusal.unknownOption",
    [`[${HERO}], [${GUARD}], "d20"`]: "SC.Refusal.needsOptions",
  };
  for (const [call, outcome] of Object.entries(calls)) {
    expect(await outcomeOf(gm, `api.forecast(${call})`), call).toBe(outcome);
  }
});
