import { expect, test, testIn } from "./support/index.ts";

const START = `const journal = await src("play/game/adventure").startAdventure();`;
const NAMES = `return [...game.actors, ...game.journal].map(({ name }) => name).sort();`;

const LINKS = `const texts = [...journal.pages.map(({ text }) => text.content), ...game.actors.map(({ system }) => system.gmNotes ?? "")];
  const written = [...texts.join("").matchAll(src("text/check-link").CHECK_LINK)]
    .flatMap(([link, words]) => (link.startsWith("[[/check") ? words : []));
  const resolve = (words) => src("play/links/resolve").resolveLink(words, { isLasting: true });`;

/** Twelve on the pages, and four on the NPCs' sheets. */
const CHECKS = 16;

for (const [lang, rules, sides] of [
  ["de", "d20", 20],
  ["fr", "pool", 6],
] as const) {
  testIn({ world: "empty" })(
    `in ${lang}, the heroes and a blank character roll every ${rules} check, and each can go either way`,
    async ({ table }) => {
      const gm = await table.join("gm", { lang });
      await gm.setSetting("ruleSets", rules);
      await gm.run(`${START} await Actor.create({ name: "Blank", type: "character" });`);
      for (const face of [1, sides]) {
        const { warnings, outcomes } = await gm.run<{ warnings: string[]; outcomes: string[][] }>(`${START} ${LINKS}
          const [warnings, outcomes, party] = [[], [], src("play/party").party()];
          for (const words of written.filter((each) => each.endsWith(" ${rules}"))) {
            const link = await resolve(words);
            warnings.push(...link.warnings);
            for (const hero of party) await src("play/checks/attempt-rule").clearAttempts(hero);
            // The NPC throws the opposite of the heroes.
            CONFIG.Dice.randomUniform = () => (${face} - 0.5) / ${sides};
            const asked = await src("play/links/people").postRequest(link, actor("Hinz"));
            CONFIG.Dice.randomUniform = () => 1 - (${face} - 0.5) / ${sides};
            const answers = [];
            for (const { uuid } of src("play/requests/replies").awaitedBy(asked)) {
              answers.push(await src("play/requests/requests").answerRequest(asked, fromUuidSync(uuid)));
            }
            outcomes.push(answers.map(({ system }) => system.outcome));
          }
          return { warnings, outcomes };`);
        expect(warnings).toEqual([]);
        // Where there is training, Zetsan needs no roll to ask Sister Odile.
        expect(outcomes.flat().filter(Boolean)).toHaveLength(4 * CHECKS - (rules === "d20" ? 1 : 0));
        for (const row of outcomes) expect(row.join()).toMatch(face === 1 ? /failure/i : /success/i);
      }
    },
  );
}

test("every link outlives Orelius's own skill and the clocks, and warns of what it lacks", async ({ table }) => {
  const gm = await table.join("gm");
  const warnings = await gm.run<string[][]>(`${START} ${LINKS}
    await actor("Orelius").delete();
    await game.journal.getName("The tower door").delete();
    return (await Promise.all(written.map(resolve))).map(({ warnings }) => warnings);`);
  expect(warnings).toHaveLength(2 * CHECKS);
  expect(warnings.flat().filter((text) => text.includes("korper-sta"))).toHaveLength(4);
  expect(warnings.flat().filter((text) => text.includes("clock"))).toHaveLength(4);
});

test("starting again keeps what the GM has edited, in any language, and brings back only what is missing", async ({
  table,
}) => {
  const [gm, assistant] = [await table.join("gm"), await table.join("assistant", { lang: "de" })];
  await gm.run(`${START}
    await journal.pages.contents[0].update({ "text.content": "<p>Mine</p>" });
    await actor("Hinz").update({ name: "Heinz" });
    await actor("Kunz").delete();
    await game.journal.getName("Alarm").update({ name: "Noise" });
    await game.journal.getName("The tower door").delete();
    const { houseRules, setHouseRules } = src("data/house-rules");
    await setHouseRules({ ...houseRules(), healthMax: "20", creation: null, resources: [{ key: "mana", max: "7" }] });`);
  await gm.setSetting("applyAtOnce", false);

  const kept = await assistant.run(`${START}
    const { health, resources } = actor("Zetsan").system;
    return [journal.pages.contents[0].text.content, health.max, resources.mana.max, src("data/settings").setting("applyAtOnce"),
      src("data/house-rules").houseRules().creation];`);
  expect(kept).toEqual(["<p>Mine</p>", 20, 7, false, null]);
  expect(await gm.run(NAMES)).toEqual(
    "Berta Korn,Borrowed Sleep,Chatuger,Die Turmtür,Heinz,Kunz,Magister Mohn,Noise,Orelius,Sister Odile,Town Guard,Zetsan".split(
      ",",
    ),
  );
});

test("no request needs all to succeed, and one bargainer is enough", async ({ table }) => {
  const gm = await table.join("gm");
  const needs = await gm.run<string[][]>(`${START} ${LINKS}
    const needs = [];
    for (const words of written.filter((each) => each.endsWith(" pool"))) {
      const { system } = await src("play/links/people").postRequest(await resolve(words), actor("Berta Korn"));
      needs.push([system.task, system.need]);
    }
    return needs;`);
  expect(needs).toContainEqual(["The fee", "any"]);
  expect(needs.filter(([, need]) => need === "all")).toEqual([]);
});

test("asking for a clock that is full or closed warns the GM, and still asks", async ({ table }) => {
  const gm = await table.join("gm");
  const ASK = `const { system } = await src("play/links/people").postRequest(link); return [system.clock, system.danger].map(Boolean);`;
  await gm.run(`${START} ${LINKS}
    globalThis.link = await resolve(written.find((words) => words.includes("clock=")));`);
  expect([await gm.run(ASK), await gm.notifications()]).toEqual([[true, true], []]);
  await gm.run(`await src("play/clocks/manage").moveClock(link.clocks.clock, 6);
    await src("play/clocks/manage").closeClock(link.clocks.danger);`);
  expect(await gm.run(ASK)).toEqual([true, false]);
  expect((await gm.notifications()).slice(-2)).toEqual([
    expect.stringContaining("“Alarm” is closed"),
    expect.stringContaining("“The tower door” is full already"),
  ]);
});

test("the step harms, both rests mend, Berta sells, and her purse holds the best fee", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${START} ${LINKS}
    const [hero, berta] = [actor("Zetsan"), actor("Berta Korn")];
    const asked = await src("play/links/people").postRequest(await resolve(written.find((words) => /harm=.* d20$/.test(words))));
    CONFIG.Dice.randomUniform = () => 1 - 0.5 / 20;
    await src("play/requests/requests").answerRequest(asked, hero);
    await new Promise((resolve) => setTimeout(resolve, 5000));
    const isHurt = hero.system.health.value < 14;
    const rests = [...texts.join("").matchAll(/\\[\\[\\/rest (\\w+)/g)].map(([, key]) => key);
    for (const key of rests) await api.rest([hero], key);
    await berta.update({ "system.trade": "shop" });
    await api.buy(berta.items.getName("Herbal Remedy"), hero);
    await src("play/giving/give").shareAmongParty(berta, 180);
    await new Promise((resolve) => setTimeout(resolve, 5000));
    return { isHurt, rests, health: hero.system.health.value, money: hero.system.resources.money.value };`);
  expect(seen).toEqual({ isHurt: true, rests: ["short", "night"], health: 14, money: 12 - 8 + 60 });
});

test("a player cannot start it", async ({ table }) => {
  const player = await table.join("player1");
  const before = await player.run(NAMES);
  await expect(player.run(START)).rejects.toThrow("GM");
  expect(await player.run(NAMES)).toEqual(before);
});

test("Mohn's spell puts to sleep whoever fails to resist, and a hero's sword harms a guard", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(START);
  await gm.stagePool(6, 6);
  const slept = await gm.run(`const [mohn, hinz] = [actor("Magister Mohn"), actor("Hinz")];
    await api.use(mohn.items.getName("Sleep"), { targets: [hinz] });
    return [hinz.statuses.has("asleep"), mohn.system.resources.mana.value];`);
  expect(slept).toEqual([true, 5]);

  await gm.stageDice(6, Array(18).fill(3));
  const health = await gm.run(`await api.use(actor("Chatuger").items.getName("Sword"), { targets: [actor("Kunz")] });
    return actor("Kunz").system.health.value;`);
  // 30 against 21 is no level, so the die's 3 less 1 of armour.
  expect(health).toBe(10);
});

test("the links on the NPCs' sheets have that NPC roll, and the library needs the GM's leave for a new attempt", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const POST = `${START}
    const linksIn = (html) => [...html.matchAll(src("text/check-link").CHECK_LINK)].map(([, words]) => words);
    const post = async (words, home) =>
      src("play/links/people").postRequest(await src("play/links/resolve").resolveLink(words), home);`;
  const difficulties = await gm.run(`${POST}
    const requests = [];
    for (const npc of ["Berta Korn", "Hinz", "Magister Mohn"].map(actor)) {
      for (const words of linksIn(npc.system.gmNotes)) requests.push(await post(words, npc));
    }
    return requests.map(({ system }) => system.currentDifficulty > 0);`);
  expect(difficulties).toEqual(Array(8).fill(true));

  const answer = (page: string, link: number) =>
    gm.run(`${POST}
      const request = await post(linksIn(journal.pages.getName("${page}").text.content)[${link}]);
      return (await src("play/requests/requests").answerRequest(request, actor("Orelius"))).system.total > 0;`);
  expect(await answer("1. The bakery", 0)).toBe(true);
  await expect(answer("2. The library", 2)).rejects.toThrow("already tried");
  await gm.run(`const hero = actor("Orelius");
    await src("play/checks/attempt-rule").reopenTask(hero, src("data/actors/attempts").tasksOf(hero)[0]);`);
  expect(await answer("2. The library", 2)).toBe(true);
});

test("a hero at full health stays so when the adventure brings the formula for it", async ({ table }) => {
  const gm = await table.join("gm");
  const seen =
    await gm.run(`const system = { attributes: { constitution: { value: 3 } }, health: { value: 20, max: 20 } };
    const hero = await Actor.create({ name: "Mira", type: "character", system });
    ${START} return hero.system.health;`);
  expect(seen).toEqual({ value: 12, max: 12 });
});
