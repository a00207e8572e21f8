/** The checks that a recap lists. Its figures, and the ending itself, are in evening.test.ts. */
import { expect, testIn, type Client } from "./support/index.ts";
import { CARD, GUARD, HERO, seat, strike, use } from "./support/uses.ts";

const test = testIn({ core: 14, world: "empty" });

/** Ends the evening. Each listed check is a heading and a line of facts. */
async function listed(gm: Client): Promise<string[]> {
  const html = await gm.run<string>(`return (await api.endEvening()).pages.contents[0].text.content;`);
  const paragraphs = /<ol>.*<\/ol>/.exec(html)?.[0].split("</p>") ?? [];
  return paragraphs.map((paragraph) => paragraph.replace(/<[^>]+>/g, "")).filter(Boolean);
}

test("of a request's answers, only the critical ones are listed", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.stageDice(20, [1, 11, 20]);
  await gm.run(`const party = await Actor.createDocuments(["Ada", "Bo", "Cy"].map((name) => ({ name, type: "character" })));
    const asked = await api.request(party, { rules: "d20", attribute: "dexterity", difficulty: 11, task: "The wall" });
    for (const hero of party) await src("play/requests/requests").answerRequest(asked, hero);`);
  expect(await listed(gm)).toEqual([
    "The wall Ada · Dexterity",
    "Critical failure",
    "The wall Cy · Dexterity",
    "Critical success",
  ]);
});

test("a critical blow is listed once, by its weapon, with nothing of what the NPC rolled", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.stagePool(6, 12);
  await strike(player, 41);
  expect(await listed(gm)).toEqual(["Sword Hero against Guard", "Critical success"]);
});

test("a critical defence is not listed as a blow with the attacker's weapon", async ({ table }) => {
  const { gm } = await seat(table);
  await gm.stageDice(20, [10]);
  await gm.stageDice(6, [3]);
  await gm.run(`await api.use(${GUARD}.items.getName("Sword"), { rules: "d20", targets: [${HERO}] });`);
  await gm.stageDice(20, [20]);
  await gm.run(`await src("play/uses/answers").answerUse(${CARD}, ${HERO});`);
  expect(await listed(gm)).toEqual(["Defence: Sword Hero against Guard", "Critical success"]);
});

test("a critical blow is not listed once its card is concealed", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.stagePool(6, 12);
  await strike(player, 41);
  await gm.run(`await ${CARD}.update({ whisper: [game.user.id] });`);
  expect(await listed(gm)).toEqual([]);
});

test("a spell that nobody has resisted yet takes no roll once the evening has ended", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.run(`await ${GUARD}.update({ "system.resources.mana.value": 4 });`);
  await use(gm, "Sleep", `[${HERO}]`, "", GUARD);
  const OPEN = `return src("play/uses/answers").openUses().length;`;
  expect(await gm.run(OPEN)).toBe(1);
  expect([await listed(gm), await gm.run(OPEN)]).toEqual([[], 0]);
  const resisting = `src("play/uses/answers").answerUse(${CARD}, ${HERO})`;
  expect(await player.run(`return ${resisting}.catch(({ key }) => key);`)).toBe("SC.Obstacle.closed");
});

test("a row of the luck table adds up as it is shown", async ({ table }) => {
  const gm = await table.join("gm");
  const html =
    await gm.run<string>(`const members = [{ name: "Ann", luck: { rolls: 1, successes: 1, expected: 0.35 } }];
    return src("play/evening/page").recapHtml({ moments: [], clocks: [], members });`);
  expect(html).toMatch(/>0\.4<.* \+0\.6</s);
});
