import { expect, test, testIn } from "./support/index.ts";
import { GUARD, HERO, mana, messages, refusal, seat } from "./support/uses.ts";

test("a promise settles once its writes have landed, and the hooks fire", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await gm.run(
    `globalThis.changes = []; Hooks.on("schicksal-chance.chanceChange", (who, change) => changes.push([who.name, change]));`,
  );
  await gm.run(`await actor("Chatuger").grantChance(1);`);
  await player.stagePool(8, 21);
  await player.stagePool(8, 38);
  const seen = await player.run(`const hero = actor("Chatuger"), seen = [];
    Hooks.on("schicksal-chance.preCheck", (who, options) => { options.conditions = ["reactive"]; });
    Hooks.on("schicksal-chance.check", (message) => seen.push(message.type));
    const message = await api.check(hero, { rules: "pool", skill: "climbing", difficulty: 30 });
    const note = () => seen.push([message.system.outcome, message.system.levels, message.system.total, hero.system.chance.value]);
    note();
    await api.reroll(message);
    note();
    return [...seen, api.rules.judgePool({ total: 54, difficulty: 27 })];`);
  expect(seen).toEqual([
    "check",
    ["failure", 0, 21, 2],
    ["success", 1, 38, 0],
    { outcome: "criticalSuccess", levels: 2 },
  ]);
  expect(await gm.run("return changes")).toEqual(
    [
      [0, 1],
      [1, 2],
      [2, 0],
    ].map(([from, to]) => ["Chatuger", { from, to }]),
  );
});

test("a refusal gives its reason in the caller's language and writes nothing", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2", { lang: "de" })];
  const check = (options, name = "Chatuger") =>
    `api.check(actor("${name}"), { rules: "pool", attribute: "strength", ${options} })`;
  const refusals = [
    [check("difficulty: 0"), "von 1 bis 999"],
    [check("difficulty: 12.5"), "von 1 bis 999"],
    [check("modifier: NaN"), "von −99 bis 99"],
    [check(`attribute: "luck"`), "kein Attribut „luck“"],
    [check(`skill: "juggling"`), "„juggling“ gibt es weder"],
    [check(`rules: "d20", skill: "climbing"`), "nie beides"],
    [check(`visibility: "loud"`), "„visibility“"],
    [check("minor: true"), "Nur die Spielleitung"],
    [check("", "Zetsan"), "Du darfst Zetsan nicht steuern"],
    [check("", "Nobody"), "einem Charakter oder NSC"],
    [`actor("Chatuger").grantChance(5)`, "nur die Spielleitung"],
    [`api.request([actor("Chatuger")], { rules: "pool", attribute: "strength" })`, "nur die Spielleitung"],
    [`api.oppose({ actor: actor("Chatuger"), rules: "pool" }, { actor: actor("Chatuger") })`, "gegen sich selbst"],
    [
      `api.oppose({ actor: actor("Chatuger"), rules: "pool" }, { actor: actor("Zetsan"), rules: "d20" })`,
      "dasselbe Regelwerk",
    ],
    [
      `api.oppose({ actor: actor("Chatuger"), rules: "pool", attribute: "strength" }, { actor: actor("Zetsan"), skill: "x" })`,
      "„x“",
    ],
    [`api.reroll({})`, "keine Probe"],
    [`Hooks.once("schicksal-chance.preCheck", () => false); await ${check("")}`, "abgebrochen"],
  ];
  for (const [call, reason] of refusals) await expect(player.run(`await ${call}`), call).rejects.toThrow(reason);
  await gm.setSetting("ruleSets", "d20");
  await expect(gm.run(`await ${check("")}`)).rejects.toThrow("does not play the dice pool");
  expect(await gm.run("return game.messages.size")).toBe(0);
});

test("a sloppy macro is told what to write", async ({ table }) => {
  const gm = await table.join("gm");
  const check = (options) => `api.check(actor("Zetsan"), { rules: "pool", attribute: "strength", ${options} })`;
  const refusals = [
    [check(`difficulty: "20"`), "“20” is text, not a number"],
    [`api.endEvening({ experience: "3" })`, "“3” is text, not a number"],
    [`api.clocks.create({ name: "Alarm", size: "6" })`, "“6” is text, not a number"],
    [`actor("Zetsan").grantChance("1")`, "“1” is text, not a number"],
    [check(`hidden: "false"`), `cannot be "false". It takes one of: true, false.`],
    [check(`rules: "w6"`), `It takes one of: "d20", "pool".`],
    [check(`task: actor("Zetsan")`), "“task” cannot be {…}."],
    [check(`skill: "Klettern"`), "Give its identifier, “climbing”."],
    [`api.endEvening({ except: actor("Zetsan") })`, "“except” takes a list"],
    [`api.endEvening({ xp: 3 })`, "no option “xp”"],
    [`api.clocks.create({ name: "Plot", size: 6, hiden: true })`, "no option “hiden”"],
    [`api.raise(actor("Zetsan"), { skill: "stealth", value: 5 })`, "no option “value”"],
    [`actor("Zetsan").grantExperience(5, { reason: "Courage" })`, "“reason” cannot be {…}."],
    [
      `api.request([actor("Zetsan")], { rules: "pool", skill: "stealth", against: { actor: actor("Orelius"), skil: "riding" } })`,
      "no option “against.skil”",
    ],
    [`api.check(actor("Zetsan"))`, "needs an object with its options"],
    [`api.check(actor("Zetsan").uuid, { rules: "pool", attribute: "strength" })`, "the actor itself"],
    [`api.rules.judgeD20({ die: 15 })`, "“difficulty” is missing"],
    [`api.rules.poolOdds({ dice: "many", difficulty: 12 })`, `“dice” cannot be "many"`],
  ];
  for (const [call, reason] of refusals) await expect(gm.run(`await ${call}`), call).rejects.toThrow(reason);
  const warnings = await gm.run(`const [warn, seen] = [console.warn, []];
    console.warn = (text) => seen.push(text);
    await ${check("dificulty: 12")}.finally(() => (console.warn = warn));
    return [...seen, game.messages.size];`);
  expect(warnings).toEqual(["There is no option “dificulty”. Check its spelling.", 1]);
});

test("a correction that would do nothing, or less than it says, is refused", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const terms = { rules: "pool", attribute: "strength" };
    const plain = await api.check(actor("Zetsan"), { ...terms, difficulty: 24 });
    await api.oppose({ actor: actor("Orelius"), ...terms }, { actor: actor("Chatuger"), ...terms });
    const side = game.messages.contents.findLast(({ type }) => type === "check");
    const tries = [[plain, 30], [plain, {}], [plain, { difficulty: 26, modifer: 3 }], [side, { difficulty: 5 }]];
    const reasons = await Promise.all(tries.map((args) => api.correct(...args).catch((error) => error.message)));
    return [...reasons, plain.system.difficulty];`);
  expect(seen).toEqual([
    "This call needs an object with its options.",
    "Give “difficulty” or “modifier”.",
    "There is no option “modifer”. Check its spelling.",
    "An opposed roll has no difficulty. Correct one side’s bonus or penalty.",
    24,
  ]);
});

test("a use whose target is given in the wrong place is refused, and costs nothing", async ({ table }) => {
  const { player } = await seat(table);
  const salve = (options) => refusal(player, `api.use(${HERO}.items.getName("Salve"), ${options})`);
  expect([await salve(GUARD), await salve(`[${GUARD}]`), await salve(`{ target: ${GUARD} }`)]).toEqual([
    "This call needs an object with its options.",
    "This call needs an object with its options.",
    "There is no option “target”. Check its spelling.",
  ]);
  expect([await mana(player), await messages(player)]).toEqual([6, []]);
});

test("the rules take numbers as text, and no modifier as 0", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const { judgeD20, judgeOpposed, d20Odds, opposedOdds } = api.rules;
    return [
      judgeD20({ die: 10, modifier: "2", difficulty: 14 }),
      judgeD20({ die: 15, difficulty: 14 }),
      judgeOpposed({ a: "9", b: "12" }).winner,
      d20Odds({ difficulty: 14, edge: "" }).success,
      opposedOdds({ a: "1", b: 1, shiftA: null }).tie,
    ];`);
  expect(seen).toEqual([
    { total: 12, outcome: "failure" },
    { total: 15, outcome: "success" },
    "b",
    expect.closeTo(0.3),
    expect.closeTo(1 / 6),
  ]);
});

for (const core of [13, 14] as const) {
  testIn({ core })(`a check without a visibility follows the user's chat setting on v${core}`, async ({ table }) => {
    const player = await table.join("player2");
    const [key, blind] = core === 13 ? ["rollMode", "blindroll"] : ["messageMode", "blind"];
    const posted = await player.run(`
      await game.settings.set("core", "${key}", "${blind}");
      const { blind, whisper } = await src("play/checks/check").check(actor("Chatuger"), { rules: "d20", skill: "climbing" });
      return { blind, whisper };`);
    expect(posted).toEqual({ blind: true, whisper: [table.userId("gm"), table.userId("assistant")] });
  });
}

test("a d20 difficulty that the GM sets on the card of a macro's request starts hidden", async ({ table }) => {
  const gm = await table.join("gm");
  const isHidden = (terms: string) =>
    gm.run(`const request = await api.request([actor("Chatuger")], { skill: "climbing", ${terms} });
      await src("play/requests/requests").judgeRequest(request, 14);
      return request.system.hidden;`);
  expect(await isHidden(`rules: "d20"`)).toBe(true);
  for (const terms of [`rules: "pool"`, `rules: "d20", hidden: false`, `rules: "d20", difficulty: 12`]) {
    expect(await isHidden(terms), terms).toBe(false);
  }
});

test("a d20 difficulty that a macro sets on an unjudged check starts hidden", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await player.run(`await api.check(actor("Chatuger"), { rules: "d20", skill: "climbing" });`);
  await gm.run(`await api.correct(game.messages.contents.at(-1), { difficulty: 14 });`);
  expect(await player.run(`return game.messages.contents.at(-1).system.hidden;`)).toBe(true);
});
