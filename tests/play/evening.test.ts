import { expect, testIn, type Client, type Table } from "./support/index.ts";
import { Line } from "./support/line.ts";

const test = testIn({ core: 14, world: "empty" });

const CARD = `game.messages.contents.findLast(({ type }) => type === "check")`;
const STATE = `return ["Ada", "Bo"].map(actor).map(({ system }) => [system.experience, system.health.value]);`;
const RECAPS = `game.journal.filter(({ id }) => id.startsWith("scEvening"))`;

/** Two heroes with +0 on the d20, four dice in the pool and 4 of 10 health. */
async function seat(table: Table, lang = "en") {
  const line = new Line(table.store);
  const gm = await table.join("gm", { lang });
  await gm.run(`await api.loadExampleRules();
    await Actor.createDocuments(["Ada", "Bo"].map((name) => ({ name, type: "character", ownership: { default: 3 },
      system: { attributes: { strength: { value: 2 }, dexterity: { value: 0 }, constitution: { value: 2 } } } })));
    for (const name of ["Ada", "Bo"]) await actor(name).update({ "system.health.value": 4 });`);
  return { gm, line };
}

async function d20(gm: Client, name: string, die: number, options = ""): Promise<void> {
  await gm.stageDice(20, [die]);
  await gm.run(
    `await api.check(actor("${name}"), { rules: "d20", attribute: "dexterity", difficulty: 11, ${options} });`,
  );
}

async function pool(gm: Client, name: string, total: number, options = ""): Promise<void> {
  await gm.stagePool(4, total);
  await gm.run(
    `await api.check(actor("${name}"), { rules: "pool", attribute: "strength", difficulty: 14, ${options} });`,
  );
}

const amend = (gm: Client, amendment: string) =>
  gm.run(`await src("play/checks/rulings").ruleOn(${CARD}, ${amendment});`);
const facts = (gm: Client) => gm.run(`return src("play/evening/recap").recapSoFar();`);
const end = (gm: Client, options = "") =>
  gm.run<string>(`return (await api.endEvening(${options})).pages.contents[0].text.content;`);
const textOf = (html: string) => html.replace(/(<[^>]+>)+/g, " ");

test("the recap lists the notable checks in order, and sets first rolls against their exact odds", async ({
  table,
}) => {
  const { gm } = await seat(table);
  await gm.run(`await actor("Bo").grantChance(2);`);
  await d20(gm, "Ada", 20, `task: "The lock"`);
  await amend(gm, `{ kind: "note", note: "It springs open." }`);
  await d20(gm, "Ada", 12);
  await d20(gm, "Ada", 18, "difficulty: 16");
  await pool(gm, "Bo", 10, `task: "The gate"`);
  await gm.stagePool(4, 15);
  await gm.run(`await api.reroll(${CARD});`);
  await d20(gm, "Bo", 8, `task: "The wall"`);
  await amend(gm, `{ kind: "cost", cost: { key: "", name: "The rope is lost." } }`);
  await d20(gm, "Bo", 1);
  await amend(gm, `{ kind: "void" }`);
  await gm.run(`await src("play/clocks/manage").moveClock(await api.clocks.create({ name: "Alarm", size: 4 }), 3);`);

  // Of the 1296 throws of four dice, 721 reach 14.
  expect(await facts(gm)).toMatchObject({
    members: [
      { name: "Ada", luck: { rolls: 3, successes: 3, expected: expect.closeTo(1.25, 9) } },
      { name: "Bo", spent: 1, luck: { rolls: 2, successes: 0, expected: expect.closeTo(0.5 + 721 / 1296, 9) } },
    ],
  });
  const balance = await gm.run<number>(`return actor("Bo").system.chance.value;`);
  const text = textOf(await end(gm, "{ experience: 3 }"));
  expect(text).toMatch(/The lock.*Critical success.*It springs open.*The gate.*from 10 to 15.*The wall.*rope is lost/);
  expect(text).toContain("“Alarm” stands at 3 of 4.");
  expect(text).toContain(`Bo ${balance + 1} 1 3`);
  expect(text).toMatch(/Ada 3 of 3 1\.3\s+\+1\.7 Bo 0 of 2 1\.1\s+−1\.1/);
  expect(text).not.toMatch(/Critical failure|partial/);
});

test("an opposed roll counts for luck against the other side's first dice", async ({ table }) => {
  const { gm } = await seat(table);
  await gm.stageDice(20, [15, 5]);
  await gm.run(
    `await api.oppose(...["Ada", "Bo"].map((name) => ({ actor: actor(name), rules: "d20", attribute: "dexterity" })));`,
  );
  expect(await facts(gm)).toMatchObject({
    members: [
      { luck: { successes: 1, expected: expect.closeTo(0.75, 9) } },
      { luck: { successes: 0, expected: expect.closeTo(0.25, 9) } },
    ],
  });
});

test("a critical opposed roll is listed once, for its winner", async ({ table }) => {
  const { gm } = await seat(table);
  await gm.stagePool(4, 8);
  await gm.stagePool(4, 20);
  await gm.run(
    `await api.oppose(...["Ada", "Bo"].map((name) => ({ actor: actor(name), rules: "pool", attribute: "strength" })));`,
  );
  expect(await facts(gm)).toMatchObject({ moments: [{ name: "Bo", rival: "Ada", critical: "criticalSuccess" }] });
});

test("secret rolls, hidden difficulties and hidden clocks leave no trace", async ({ table }) => {
  const { gm } = await seat(table);
  await d20(gm, "Bo", 12);
  const before = await facts(gm);
  for (const visibility of ["gm", "blind", "self"]) {
    await pool(gm, "Ada", 4, `visibility: "${visibility}", task: "Secret ${visibility}"`);
    await d20(gm, "Bo", 20, `visibility: "${visibility}"`);
  }
  await d20(gm, "Ada", 12, "hidden: true");
  await gm.run(`await api.clocks.create({ name: "Betrayal", size: 4, hidden: true });`);
  expect(await facts(gm)).toEqual(before);

  await d20(gm, "Bo", 20, `visibility: "blind", task: "Told later"`);
  await gm.run(`await src("play/checks/rulings").revealCheck(${CARD});`);
  const html = await end(gm);
  expect(html).toContain("Told later");
  expect(html).not.toMatch(/Secret (gm|blind|self)|Betrayal/);
});

test("the page is in the GM's language, open to players, and keeps users' text as text", async ({ table }) => {
  const { gm } = await seat(table, "de");
  await d20(gm, "Ada", 20, `task: "<b>x</b> @UUID[Actor.a] [[/r 1d6]]"`);
  const html = await end(gm);
  expect(html).toContain("Kritischer Erfolg");
  expect(html).not.toMatch(/<b>|@UUID\[|\[\[/);
  expect(html).toMatch(/style="margin-left: ?50%; ?width: ?25%/);
  const player = await table.join("player1");
  expect(await player.run(`return ${RECAPS}.map((each) => each.testUserPermission(game.user, "OBSERVER"));`)).toEqual([
    true,
  ]);
  await expect(end(player)).rejects.toThrow(/GM/);
});

test("an evening starts where the last stopped, even if its recap is deleted", async ({ table }) => {
  const { gm } = await seat(table);
  await pool(gm, "Ada", 4, `task: "Yesterday"`);
  await end(gm, "{ experience: 2 }");
  await gm.run(`await ${RECAPS}[0].delete(); await ${CARD}.delete();`);
  await d20(gm, "Bo", 20, `task: "Today"`);
  expect(await facts(gm)).toMatchObject({
    isPartial: false,
    moments: [{ task: "Today" }],
    members: [{ earned: 0, experience: 0, luck: { rolls: 0 } }, { luck: { rolls: 1 } }],
  });
  await end(gm, "{ experience: 2 }");
  expect(await gm.run(`return [actor("Ada").system.experience, ${RECAPS}[0].name];`)).toEqual([
    4,
    expect.stringContaining("Evening 2"),
  ]);
});

test("the first recap begins after the last long break, and later ones where the last stopped", async ({ table }) => {
  const { gm } = await seat(table);
  const AWAY = 7 * 24 * 60 * 60 * 1000;
  await pool(gm, "Ada", 4, `task: "Last week"`);
  await table.clock.advance(AWAY);
  await d20(gm, "Bo", 20, `task: "Tonight"`);
  expect(await facts(gm)).toMatchObject({
    moments: [{ task: "Tonight" }],
    members: [{ earned: 0, luck: { rolls: 0 } }, {}],
  });
  await end(gm);
  await pool(gm, "Ada", 4, `task: "Begun"`);
  await table.clock.advance(AWAY);
  await d20(gm, "Bo", 20, `task: "Finished"`);
  expect(await facts(gm)).toMatchObject({
    moments: [{ task: "Begun" }, { task: "Finished" }],
    members: [{ earned: 2 }, {}],
  });
});

test("a cleared chat makes that evening's recap partial, and keeps its points", async ({ table }) => {
  const { gm } = await seat(table);
  await d20(gm, "Ada", 12);
  await gm.run(
    `await actor("Ada").grantChance(2); await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));`,
  );
  expect(textOf(await end(gm))).toMatch(/partial.*Ada 2/);
  expect(await end(gm)).not.toContain("partial");
});

test("a check that a player deletes with no GM there makes the recap partial too", async ({ table }) => {
  const { gm } = await seat(table);
  const player = await table.join("player1");
  await gm.close();
  await d20(player, "Ada", 12);
  await player.run(`await ${CARD}.delete();`);
  expect(textOf(await end(await table.join("gm")))).toContain("partial");
});

test("a condition that changes maximum health ends before the refill", async ({ table }) => {
  const { gm } = await seat(table);
  await gm.run(`const file = api.exportGame();
    file.houseRules.conditions.push({ key: "withered", name: "Withered", changes: "@health - 4" }, { key: "swollen", name: "Swollen", changes: "@health + 4" });
    await api.importGame(file);
    await actor("Ada").toggleStatusEffect("withered");
    await actor("Bo").toggleStatusEffect("swollen");`);
  const HEALTH = `return ["Ada", "Bo"].map(actor).map(({ system: { health } }) => health.value + "/" + health.max);`;
  expect(await gm.run(HEALTH)).toEqual(["4/6", "4/14"]);
  await end(gm);
  expect(await gm.run(HEALTH)).toEqual(["10/10", "10/10"]);
});

test("what a spell has given ends with the conditions, and what is a character's own stays", async ({ table }) => {
  const { gm } = await seat(table);
  await gm.run(`const ada = actor("Ada"), change = src("platform/generation").additiveChange("system.health.max", 4);
    const use = { consequences: [{ kind: "effect", duration: "rounds", rounds: 3 }] };
    const [spell] = await ada.createEmbeddedDocuments("Item", [
      { name: "Vigour", type: "power", system: { use }, effects: [{ name: "Vigour", transfer: false, ...change }] }]);
    for (const _ of [1, 2]) await api.use(spell, { targets: [ada] });
    await ada.createEmbeddedDocuments("ActiveEffect", [{ name: "Scar" }]);`);
  const BORNE = `return [actor("Ada").effects.map(({ name }) => name), actor("Ada").system.health.value];`;
  await end(gm, `{ conditions: [] }`);
  expect(await gm.run(BORNE)).toEqual([["Vigour", "Vigour", "Scar"], 14]);
  await end(gm);
  expect(await gm.run(BORNE)).toEqual([["Scar"], 10]);
});

test("it awards, refills, ends conditions, closes requests and clears attempts, as far as asked", async ({ table }) => {
  const { gm } = await seat(table);
  await d20(gm, "Ada", 12, `task: "The lock"`);
  await gm.run(`await actor("Bo").toggleStatusEffect("asleep");
    await actor("Ada").update({ "system.health.value": 0, "system.resources.mana.value": -1 });
    await api.request(["Ada", "Bo"].map(actor), { rules: "d20", attribute: "dexterity", difficulty: 11, task: "The lock" });`);
  const REST = `const [ada, bo] = ["Ada", "Bo"].map(actor), { replyOf, allRequests } = src("play/requests/replies"), [asked] = allRequests();
    return [[...ada.statuses, ...bo.statuses], src("data/actors/attempts").tasksOf(ada).length,
      ada.system.resources.mana.value === ada.system.resources.mana.max, asked.system.targets.map((each) => replyOf(asked, each).state)];`;
  await end(
    gm,
    `{ experience: 5, except: [actor("Bo")], refill: [], conditions: [], closeRequests: false, clearAttempts: false }`,
  );
  expect(await gm.run(STATE)).toEqual([
    [5, 0],
    [0, 4],
  ]);
  expect(await gm.run(REST)).toEqual([["dead", "asleep"], 1, false, ["answered", "due"]]);
  await end(gm);
  expect(await gm.run(STATE)).toEqual([
    [5, 10],
    [0, 10],
  ]);
  expect(await gm.run(REST)).toEqual([[], 0, true, ["answered", "missed"]]);
});

test("the window counts the attempts that the GM screen lists, and clears the others too", async ({ table }) => {
  const { gm } = await seat(table);
  await d20(gm, "Ada", 12, `task: "The lock"`);
  await gm.run(
    `await api.oppose(...["Ada", "Bo"].map((name) => ({ actor: actor(name), rules: "d20", attribute: "dexterity" })));`,
  );
  const COUNTS = `return [src("play/checks/attempt-rule").attemptsAtTasks().length, src("data/actors/attempts").tasksOf(actor("Bo")).length];`;
  expect(await gm.run(COUNTS)).toEqual([1, 1]);
  await end(gm);
  expect(await gm.run(COUNTS)).toEqual([0, 0]);
});

test("the GM's notes open the recap, and stay text", async ({ table }) => {
  const { gm } = await seat(table);
  const html = await end(gm, JSON.stringify({ notes: "The <b>mill</b> burnt.\nAgain.\n\n[[/r 1d6]]" }));
  expect(html).toMatch(/^<div[^>]*><p>The &lt;b&gt;mill&lt;\/b&gt; burnt\.<br ?\/?>Again\.<\/p><p>/);
  expect(html).not.toContain("[[");
  await expect(end(gm, `{ notes: "x".repeat(20001) }`)).rejects.toThrow("20000");
});

test("chance points are reset only if asked, to what a new character has, and that is no gain", async ({ table }) => {
  const { gm } = await seat(table);
  const POINTS = `return ["Ada", "Bo"].map((name) => actor(name).system.chance.value);`;
  await gm.run(`await src("play/grants").resetChance(actor("Ada")); await src("play/grants").resetChance(actor("Bo"));
    await actor("Ada").grantChance(5);`);
  await end(gm);
  expect(await gm.run(POINTS)).toEqual([5, 0]);
  await gm.setSetting("startingChance", 2);
  expect(await end(gm, "{ resetChance: true }")).not.toContain("Chance points gained");
  expect(await gm.run(POINTS)).toEqual([2, 2]);
});

test("bad options are refused, and change nothing", async ({ table }) => {
  const { gm } = await seat(table);
  for (const options of ["{ experience: -1 }", "{ experience: 1.5 }", `{ refill: ["ale"] }`, "{ xp: 3 }", "null"]) {
    expect(await gm.run(`return api.endEvening(${options}).catch(({ key }) => key);`)).toMatch(/^SC\.(Limit|Refusal)/);
  }
  expect([await gm.run(STATE), await gm.run(`return ${RECAPS}.length;`)]).toEqual([
    [
      [0, 4],
      [0, 4],
    ],
    0,
  ]);
});

test("two calls at once end one evening, and a tab that slept through it touches nothing", async ({ table }) => {
  const { gm, line } = await seat(table);
  const other = await table.join("gm");
  line.stall();
  await gm.run(`api.endEvening({ experience: 9 }).then(({ id }) => (globalThis.recap = id));`);
  await other.run(`await Promise.all([1, 2].map(() => api.endEvening({ experience: 3 })));
    await actor("Ada").update({ "system.health.value": 7 });`);
  await d20(other, "Ada", 12, `task: "Next evening"`);
  line.wake();
  await table.clock.advance();
  expect(await other.run(STATE)).toEqual([
    [3, 7],
    [3, 10],
  ]);
  expect(await other.run(`return src("data/actors/attempts").tasksOf(actor("Ada"));`)).toHaveLength(1);
  expect(await other.run(`return ${RECAPS}.map(({ id }) => id);`)).toEqual([await gm.run("return recap;")]);
  const player = await table.join("player1");
  const ENDINGS = `return game.messages.filter(({ type, visible }) => type === "evening" && visible).map(({ system }) => system.toObject());`;
  expect(await player.run(ENDINGS)).toMatchObject([
    { number: 1, gains: ["Ada", "Bo"].map((name) => ({ name, experience: 3 })) },
  ]);
});

test.for(["preUpdateActor", "preCreateJournalEntry"])(
  "after a write fails at %s, a second try finishes",
  async (hook, { table }) => {
    const { gm } = await seat(table);
    await gm.run(`globalThis.veto = Hooks.on("${hook}", ({ name }) => name === "Ada");`);
    await expect(end(gm, "{ experience: 3 }")).rejects.toThrow("saved");
    expect(await gm.run(`return [actor("Ada").system.experience, ${RECAPS}.length];`)).toEqual([3, 0]);
    await gm.run(`Hooks.off("${hook}", veto);`);
    const WARN = `src("play/evening/plan").warnOfUnfinishedEvening();`;
    await gm.run(WARN);
    expect(textOf(await end(gm, "{ experience: 3 }"))).toContain("Ada 3 Bo 3");
    await gm.run(WARN);
    expect((await gm.notifications()).filter((text) => text.includes("not fully ended"))).toHaveLength(1);
    expect(await gm.run(STATE)).toEqual([
      [3, 10],
      [3, 10],
    ]);
  },
);
