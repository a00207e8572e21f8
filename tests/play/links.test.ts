import { readFileSync } from "node:fs";
import { CHECK_LINK } from "../../src/text/check-link.ts";
import { expect, test } from "./support/index.ts";

const LINKS = `const { resolveLink, termsOf } = src("play/links/resolve");
  const { postRequest, rollersOf } = src("play/links/people");
  const fault = (text) => resolveLink(text).then(() => "none", (error) => error.message);`;

test("the GM's d20 link hides its difficulty as the setting says, unless it says otherwise", async ({ table }) => {
  const gm = await table.join("gm");
  const hidden = (text: string, byGm = true) =>
    gm.run(`${LINKS} return termsOf(await resolveLink("${text}"), ${byGm}).hidden;`);
  expect(await hidden("strength 17 d20")).toBe(true);
  expect(await hidden("strength 17 d20 shown")).toBe(false);
  expect(await hidden("strength 17 d20", false)).toBe(false);
  expect(await hidden("strength 17 pool")).toBe(false);
  expect(await gm.run(`${LINKS} return (await postRequest(await resolveLink("strength d20"))).system.hidden;`)).toBe(
    true,
  );
  await gm.setSetting("hideD20Difficulty", false);
  expect(await hidden("strength 17 d20")).toBe(false);
});

test("a practice link earns nothing, clicked or posted, and the rules journal's exercises are such", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${LINKS} const hero = actor("Zetsan"), start = hero.system.chance.value;
    const link = await resolveLink("strength 999 pool practice");
    const clicked = await api.check(hero, link.options);
    const answered = await src("play/requests/requests").answerRequest(await postRequest(link), hero);
    const earned = hero.system.chance.value - start;
    await api.check(hero, (await resolveLink("strength 999 pool")).options);
    return [clicked.system.outcome, answered.system.outcome, earned, hero.system.chance.value - start];`);
  expect(seen).toEqual(["criticalFailure", "criticalFailure", 0, 2]);

  const exercises = readFileSync("packs/rules.yml", "utf8").match(/(Try it|Probier es aus|Essayez).*/g)!;
  const links = exercises.flatMap((line) => [...line.matchAll(CHECK_LINK)].map(([source]) => source));
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter((link) => !link.includes("practice"))).toEqual([]);
});

test("whoever lacks another character's skill is asked for it too, and rolls 0", async ({ table }) => {
  const gm = await table.join("gm");
  const parts = await gm.run(`${LINKS}
    await actor("Orelius").createEmbeddedDocuments("Item", [{ type: "skill", name: "Geist WIL", system: { value: 7 } }]);
    const request = await postRequest(await resolveLink("Geist WIL 12 d20"));
    return (await src("play/requests/requests").answerRequest(request, actor("Zetsan"))).system.parts;`);
  expect(parts).toEqual([{ key: "", name: "Geist WIL", value: 0 }]);
});

test("a link still finds a home-made skill whose name and identifier have changed", async ({ table }) => {
  const gm = await table.join("gm");
  const skill = await gm.run(`${LINKS}
    const [skill] = await actor("Orelius").createEmbeddedDocuments("Item", [{ type: "skill", name: "Juggling" }]);
    await skill.update({ name: "Sleight", "system.identifier": "sleight" });
    return (await resolveLink("juggling 12")).options.skill;`);
  expect(skill).toBe("sleight");
});

test("a link is read in any language, warns of an idle option, and says when it cannot work", async ({ table }) => {
  const gm = await table.join("gm", { lang: "en" });
  const resolve = (text: string) => gm.run(`${LINKS} return resolveLink("${text}");`);
  const fault = (text: string) => gm.run(`${LINKS} return fault("${text}");`);
  const hard = { options: { skill: "climbing", rules: "pool", difficulty: 30, hidden: true }, warnings: [] };
  expect(await resolve("Klettern Schwer verborgen")).toMatchObject(hard);
  expect(await resolve("Escalade Difficile cachée")).toMatchObject(hard);

  const idle = await resolve("climbing 24 pool advantage");
  expect(idle).toMatchObject({ warnings: ["“Advantage” has no effect in this rule set (Dice pool)."] });
  expect(idle).not.toHaveProperty("options.edge");

  expect(await fault("climbing Schwer d20")).toBe("The ladder of this rule set (d20) has no such rung.");
  expect(await fault("stealth 12 opposed")).toContain("has no difficulty");
  expect(await fault("climbing or=flying")).toContain("“flying”");
  expect(await fault("climbing self")).toContain("difficulty");
  await gm.setSetting("ruleSets", "pool");
  expect(await fault("climbing 14 d20")).toBe("This world does not play d20 checks.");
});

test("a player with no character chosen rolls for the one hero that they own", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const id = table.userId("player2");
  const rollers = () => player.run(`${LINKS} return rollersOf().map(({ name }) => name);`);
  await gm.run(`await game.users.get("${id}").update({ character: null });
    for (const hero of game.actors) await hero.update({ "ownership.${id}": hero.name === "Chatuger" ? 3 : 0 });`);
  expect(await rollers()).toEqual(["Chatuger"]);
  await gm.run(`await actor("Zetsan").update({ "ownership.${id}": 3 });`);
  expect(await rollers()).toEqual([]);
});

test("the NPC whose sheet holds a link is not asked, though its token is selected", async ({ table }) => {
  const gm = await table.join("gm");
  const [fromNotes, fromJournal, name] = await gm.run<[string[], string[], string]>(`${LINKS}
    const npc = game.actors.find(({ type }) => type === "npc");
    const data = (await npc.getTokenDocument()).toObject();
    const [token] = await game.scenes.current.createEmbeddedDocuments("Token", [data]);
    token.object.control();
    const asked = async (home) =>
      (await postRequest(await resolveLink("willpower 15"), home)).system.targets.map(({ name }) => name);
    return [[await asked(token.actor), await asked(npc)], await asked(), token.name];`);
  const party = ["Chatuger", "Orelius", "Zetsan"];
  expect(fromNotes).toEqual([party, party]);
  expect(fromJournal).toEqual([name]);
});

test("a posted link offers its choice, and the NPC that holds it rolls the difficulty", async ({ table }) => {
  const gm = await table.join("gm");
  const [request, npc] = await gm.run<[object, string]>(`${LINKS}
    const npc = game.actors.find(({ type }) => type === "npc");
    const link = await resolveLink("stealth or=dexterity against=perception each pool");
    return [(await postRequest(link, npc)).system.toObject(), npc.uuid];`);
  expect(request).toMatchObject({
    skill: "stealth",
    alternatives: [{ attribute: "dexterity" }],
    need: "each",
    opponent: { uuid: npc, skill: "perception" },
  });
  const refusal = gm.run(`${LINKS} return postRequest(await resolveLink("stealth opposed"));`);
  await expect(refusal).rejects.toThrow("Target the opponent");
});

test("a link keeps working under each name that its condition, rung, rest or resource has had", async ({ table }) => {
  const gm = await table.join("gm");
  const nameAll = (suffix: string) =>
    gm.run(`const file = api.exportGame(), rules = file.houseRules;
      const named = (list, key, name, more) => [...list.filter((each) => each.key !== key), { key, name: name + "${suffix}", ...more }];
      rules.conditions = named(rules.conditions, "venom", "Venom");
      rules.rests = named(rules.rests, "nap", "Nap");
      rules.resources = named(rules.resources, "blood", "Blood");
      rules.derived = named(rules.derived, "hide", "Hide");
      rules.ladders.d20 = named(rules.ladders.d20, "tricky", "Tricky", { difficulty: 13 });
      await api.importGame(file);`);
  const read = (suffix: string) =>
    gm.run(`${LINKS}
      const { options } = await resolveLink("strength d20 Tricky${suffix} harm=4-@Hide${suffix} resource=Blood${suffix} gives=Venom${suffix}");
      const [{ resource, formula }, { condition }] = options.consequences;
      return [options.difficulty, resource, formula, condition, src("play/links/names").resolveRest("Nap${suffix}").rest];`);
  for (const suffix of ["", "Two", "Three"]) await nameAll(suffix);
  for (const suffix of ["", "Two", "Three"])
    expect(await read(suffix)).toEqual([13, "blood", "4-@hide", "venom", "nap"]);
});
