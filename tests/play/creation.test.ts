import { expect, test, type Client, type Table } from "./support/index.ts";

const AT_HAND = `const ida = actor("Ida"), review = () => src("play/creation/review").reviewOf(ida);
  const { beginCreation, chooseAttribute, chooseSkill, takeItem, dropItem } = src("play/creation/choices");
  const { markReady, approve, handBack } = src("play/creation/approval");`;
const run = <T>(client: Client, script: string) => client.run<T>(`${AT_HAND} ${script}`);
const left = (client: Client) => run(client, `return Object.values(review().budgets).map(({ left }) => left);`);
const stage = (client: Client) => run(client, `return src("play/creation/review").stageOf(ida);`);

async function begin(table: Table): Promise<[gm: Client, player: Client]> {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.run(`await api.loadExampleRules();
    await Actor.create({ name: "Ida", type: "character", ownership: { default: 3 } });`);
  await run(player, `await beginCreation(ida);`);
  return [gm, player];
}

test("neither an origin's gifts nor purchases count against creation", async ({ table }) => {
  const [gm, player] = await begin(table);
  await run(player, `await takeItem(ida, "advantage", "hardy");`);
  expect(await left(player)).toEqual([8, 20, 1, 2, 0, 2, 120]);
  await run(
    player,
    `await takeItem(ida, "origin", "dwarf");
    await chooseAttribute(ida, "dexterity", 3);
    await chooseAttribute(ida, "strength", 4);
    await chooseSkill(ida, "smithing", { value: 5 });`,
  );
  expect(await left(player)).toEqual([5, 15, 1, 2, 1, 2, 120]);
  await expect(run(player, `await dropItem(ida, ida.items.getName("Hardy"));`)).rejects.toThrow("from the origin");

  await run(gm, `await approve(ida); await ida.grantExperience(99, "A long summer");`);
  await run(
    player,
    `const wares = [{ attribute: "strength" }, { skill: "smithing" }, { skill: "riding" }, { advantage: "reactive" }];
    for (const ware of wares) await api.raise(ida, ware);`,
  );
  await run(gm, `await handBack(ida);`);
  expect(await left(gm)).toEqual([5, 15, 1, 2, 1, 2, 120]);
  expect(await run(gm, `return review().faults;`)).toEqual([]);

  await run(player, `await chooseAttribute(ida, "strength", 3); await chooseSkill(ida, "smithing", { value: 1 });`);
  expect(await left(player)).toEqual([6, 19, 1, 2, 1, 2, 120]);
  const values = `return [ida.system.attributes.strength.value, ida.items.getName("Smithing").system.value];`;
  expect(await run(player, values)).toEqual([3 + 1 + 1, 1 + 1]);
});

test("a player hands in only a legal character, and only a GM approves", async ({ table }) => {
  const [gm, player] = await begin(table);
  await run(player, `await ida.update({ "system.attributes.strength.value": 12 });`);
  await run(player, `await ida.update({ "system.attributes": { willpower: { value: 1 }, charisma: { value: 0 } } });`);
  expect(await run(gm, `return review().faults;`)).toEqual([
    "Strength is too high: 12, where 5 is the most.",
    "Too many attribute points: 10 of 8.",
    "Below the starting value of 2: Willpower and Charisma.",
  ]);
  await expect(run(player, `await markReady(ida);`)).rejects.toThrow("Strength is too high: 12");
  await run(player, `for (const key of ["willpower", "charisma"]) await chooseAttribute(ida, key, 2);`);
  await run(player, `await chooseAttribute(ida, "strength", 4); await markReady(ida);`);
  expect(await stage(gm)).toBe("ready");
  await run(player, `await chooseAttribute(ida, "strength", 5);`);
  expect(await stage(gm)).toBe("begun");

  await expect(run(player, `await approve(ida);`)).rejects.toThrow("GM");
  await run(player, `await ida.update({ "system.approved": true });`);
  expect(await player.notifications()).toEqual([expect.stringContaining("Only a GM can approve")]);
  expect(await stage(gm)).toBe("begun");

  await run(gm, `await approve(ida);`);
  await run(player, `await ida.update({ "system.approved": false });`);
  await expect(run(player, `await chooseAttribute(ida, "strength", 2);`)).rejects.toThrow("approved already");
});

test("health follows its maximum only while the character is unhurt", async ({ table }) => {
  const [, player] = await begin(table);
  const withConstitution = (value: number) =>
    run(player, `await chooseAttribute(ida, "constitution", ${value}); return ida.system.health.value;`);
  expect([await withConstitution(5), await withConstitution(3)]).toEqual([16, 12]);
  await run(player, `await ida.update({ "system.health.value": 7 });`);
  expect(await withConstitution(4)).toBe(7);
});

test("a macro that changes several characters at once keeps each unhurt, and takes back what was handed in", async ({
  table,
}) => {
  const [gm, player] = await begin(table);
  await table.join("player1");
  await gm.run(`await Actor.create({ ...actor("Ida").toObject(), name: "Max" });
    await actor("Max").update({ "system.ready": true });`);
  const after = await player.run(`const both = [actor("Ida"), actor("Max")];
    await Actor.updateDocuments(both.map(({ id }, n) => ({ _id: id, "system.attributes.constitution.value": 5 + n })));
    return both.map(({ system }) => [system.health.value, system.ready]);`);
  expect(after).toEqual([
    [16, false],
    [18, false],
  ]);
});

test("the odds beside a choice are those of the check once it is made", async ({ table }) => {
  const [, player] = await begin(table);
  const [yardsticks, before, supposed, rolled] = await run<unknown[]>(
    player,
    `const { TypicalChecks } = src("play/creation/odds");
    await chooseSkill(ida, "stealth", { value: 1 });
    const checks = new TypicalChecks(ida, src("data/house-rules").houseRules().creation);
    const traits = [{ skill: "stealth" }, { attribute: "strength" }];
    const odds = (trait, raise) => checks.oddsOf(trait, raise).map(({ probability }) => probability);
    const before = traits.map((trait) => odds(trait));
    const supposed = [odds(traits[0], 3), odds(traits[1], 2)];
    await chooseSkill(ida, "stealth", { value: 4 });
    await chooseAttribute(ida, "strength", 4);
    const rolled = traits.map((trait) => checks.yardsticks.map((terms) => src("rules/check").successOddsOf(
      src("play/checks/compose").compose(ida, { ...terms, ...trait }))));
    return [checks.yardsticks.map(({ difficulty }) => difficulty), before, supposed, rolled];`,
  );
  expect(yardsticks).toEqual([14, 24]);
  expect(supposed).toEqual(rolled);
  expect(supposed).not.toEqual(before);
});

test("only an item that is still as it was offered can be given back without loss", async ({ table }) => {
  const [, player] = await begin(table);
  const answers = await run(
    player,
    `await takeItem(ida, "gear", "rope");
    await takeItem(ida, "origin", "elf");
    await takeItem(ida, "advantage", "hardy");
    await ida.createEmbeddedDocuments("Item", [{ name: "Locket", type: "gear" }]);
    const ask = (name) => src("play/creation/choices").isAsOffered(ida.items.getName(name));
    const answers = await Promise.all(["Rope", "Elf", "Hardy", "Locket"].map(ask));
    await ida.items.getName("Rope").update({ "system.quantity": 3 });
    return [...answers, await ask("Rope")];`,
  );
  expect(answers).toEqual([true, true, true, false, false]);
});

test("a world without limits has no creation", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(`await Actor.create({ name: "Ida", type: "character" });`);
  expect(await run(gm, `return review();`)).toBeNull();
  await expect(run(gm, `await beginCreation(ida);`)).rejects.toThrow("does not use guided creation");
});

test("a player without a character gets exactly one, which they own and play", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const create = `src("play/creation/newcomers").createCharacterFor("${table.userId("player2")}")`;
  await gm.run(`await actor("Chatuger").delete();`);
  await gm.setSetting("party", { ids: [] });
  await expect(player.run(`await ${create};`)).rejects.toThrow("GM");
  const tries = await gm.run(`return (await Promise.allSettled([${create}, ${create}])).map(({ status }) => status);`);
  expect(tries).toEqual(["fulfilled", "rejected"]);
  const [owned, token] = await player.run<[boolean[], string]>(`const { character } = game.user;
    return [game.actors.filter(({ isOwner }) => isOwner).map((each) => each === character), character.prototypeToken.texture.src];`);
  expect(owned).toEqual([true]);
  expect(await player.run(`return src("play/party").party().map((each) => each === game.user.character);`)).toEqual([
    true,
  ]);
  expect(token).toMatch(/character-token\.svg$/);
});

test("the reason for handing a character back stays until it is handed in again", async ({ table }) => {
  const [gm, player] = await begin(table);
  await run(gm, `await handBack(ida, " No mail, please. ");`);
  await run(player, `await chooseAttribute(ida, "strength", 3);`);
  expect(await run(player, `return ida.system.handBackReason;`)).toBe("No mail, please.");
  expect(await run(player, `await markReady(ida); return ida.system.handBackReason;`)).toBe("");
});
