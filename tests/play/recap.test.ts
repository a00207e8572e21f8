/** The story that a recap tells. Its figures, and the ending itself, are in evening.test.ts. */
import { expect, testIn, type Client } from "./support/index.ts";
import { CARD, GUARD, HERO, seat, strike, TOKENS, use, useCall } from "./support/uses.ts";

const test = testIn({ core: 14, world: "empty" });

/** Ends the evening. Each heading and each paragraph of its story is a line. */
async function story(gm: Client): Promise<string[]> {
  const html = await gm.run<string>(`return (await api.endEvening()).pages.contents[0].text.content;`);
  const paragraphs = /<ol>.*<\/ol>/.exec(html)?.[0].split("</p>") ?? [];
  return paragraphs.map((paragraph) => paragraph.replace(/<[^>]+>/g, "")).filter(Boolean);
}

const NAMES = ["Ada", "Bo", "Cy"];
const D20 = `rules: "d20", attribute: "dexterity", difficulty: 11, hidden: false`;

const createParty = (gm: Client) =>
  gm.run(`await Actor.createDocuments(${JSON.stringify(NAMES)}.map((name) =>
    ({ name, type: "character", system: { attributes: { dexterity: { value: 0 } } } })));`);

async function ask(gm: Client, options: string, dice: number[]): Promise<void> {
  await gm.stageDice(20, dice);
  await gm.run(`const party = ${JSON.stringify(NAMES)}.map(actor), asked = await api.request(party, { ${D20}, ${options} });
    for (const hero of party.slice(0, ${dice.length})) await src("play/requests").answerRequest(asked, hero);`);
}

async function roll(gm: Client, die: number, options = ""): Promise<void> {
  await gm.stageDice(20, [die]);
  await gm.run(`await api.check(actor("Ada"), { ${D20}, ${options} });`);
}

test("a request is told once, as the group's, with its outcome", async ({ table }) => {
  const gm = await table.join("gm");
  await createParty(gm);
  await ask(gm, `task: "The symbol", need: "any"`, [1, 1, 15]);
  await ask(gm, `task: "Sneaking", need: "majority"`, [5, 15, 6]);
  await ask(gm, `task: "The wall", need: "each", decisive: true`, [11, 15, 6]);
  await ask(gm, `task: "The fee", need: "any"`, [5, 20]);
  await ask(gm, `task: "Listening", need: "each"`, [5, 15, 6]);
  await ask(gm, `task: "The ambush", need: "all", visibility: "blind"`, [1, 15, 6]);
  expect(await story(gm)).toEqual([
    "The symbol Dexterity",
    "It all went wrong for Ada and Bo: a critical failure. Thanks to Cy, the group made it.",
    "Sneaking Dexterity",
    "Bo made it, but that was not enough for the group.",
    "The wall Dexterity",
    "Now it counted. Ada made it by a hair: 11, and not a point to spare. It worked for Bo, but not for Cy.",
    "The fee Dexterity",
    "Bo triumphed with a critical success. That was enough for the group.",
  ]);
});

test("a group's failure stays one, though a second attempt succeeds", async ({ table }) => {
  const gm = await table.join("gm");
  await createParty(gm);
  await ask(gm, `task: "The symbol", need: "any"`, [5, 5, 5]);
  await gm.run(
    `await src("play/attempt-rule").reopenTask(actor("Ada"), Object.keys(actor("Ada").system.ownAttempts)[0]);`,
  );
  await ask(gm, `task: "The symbol", need: "any"`, [15]);
  expect((await story(gm)).slice(1)).toEqual(["Nobody in the group managed it.", "Thanks to Ada, the group made it."]);
});

test.for(["de", "fr", "en"])(
  "in %s every critical is told in other words, and close calls stay few",
  async (lang, { table }) => {
    const gm = await table.join("gm", { lang });
    await createParty(gm);
    for (const die of [1, 1, 1, 1, 1, 20, 20, 20, 20, 20, 11, 11, 11, 11]) await roll(gm, die);
    const [, ...lines] = await story(gm);
    expect([lines.length, new Set(lines).size]).toEqual([12, 12]);
    expect(lines.join()).not.toMatch(/SC\.|[{}]|undefined/);
  },
);

test("a close call does not give a hidden difficulty away", async ({ table }) => {
  const gm = await table.join("gm");
  await createParty(gm);
  await roll(gm, 11, "hidden: true");
  expect(await story(gm)).toEqual([]);
});

test("a use is told by its name, with who did what to whom, and nothing of an NPC's values", async ({ table }) => {
  const { gm, player } = await seat(table);
  await use(player, "Dart");
  await gm.stagePool(6, 30);
  await strike(player, 41);
  await use(player, "Dart", undefined, `task: "The last dart"`);
  await gm.stagePool(4, 15);
  await gm.stagePool(4, 19);
  await use(player, "Sleep", TOKENS);
  expect(await story(gm)).toEqual([
    "Sword Hero against Guard",
    "Guard took 4 harm.",
    "The last dart Dart, Hero against Guard",
    "That meant 3 harm for Guard. Guard went down.",
    "Sleep Hero against Guard 1 and Guard 2",
    "It struck home: 3 harm for Guard 1. It worked on Guard 1: Asleep. It had no effect on Guard 2.",
  ]);
});

test("checks and uses of the same moment are told in the order of the log", async ({ table }) => {
  const { gm } = await seat(table);
  await gm.stageDice(20, [20]);
  await gm.run(`await api.check(${HERO}, { ${D20}, task: "First" }); await ${useCall("Dart")};`);
  expect(await story(gm)).toMatchObject([
    "First Dexterity",
    expect.any(String),
    "Dart Hero against Guard",
    expect.any(String),
  ]);
});

test("a blow is told by what was due, not by the health that was left, and outlasts its token", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.run(`await ${GUARD}.update({ "system.health.value": 1 });`);
  await use(player, "Dart", `[${TOKENS}[0]]`);
  await gm.run(`await ${TOKENS}[0].token.update({ hidden: true });`);
  const told = await gm.run(`return src("play/evening/recap").recapSoFar().story[0].effects;`);
  expect(told).toMatchObject([{ wounds: "3 harm", isFelled: false }]);
  await gm.run(`await ${TOKENS}[0].token.delete();`);
  expect(await story(gm)).toEqual(["Dart Hero against Guard 1", "Guard 1 took 3 harm."]);
});

test("a use that was secret, concealed, voided or never applied is not told", async ({ table }) => {
  const { gm } = await seat(table);
  const dart = (options = "") => use(gm, "Dart", `[${HERO}]`, options, GUARD);
  for (const visibility of ["gm", "blind", "self"]) await dart(`visibility: "${visibility}"`);
  await dart();
  await gm.run(`await api.voidCheck(${CARD});`);
  await gm.setSetting("applyAtOnce", false);
  await dart();
  expect(await story(gm)).toEqual([]);

  await gm.stagePool(6, 36);
  await gm.stageDice(6, [3]);
  await gm.stagePool(6, 6);
  await use(gm, "Sword", `[${TOKENS}[0]]`, "", GUARD);
  await gm.run(`await ${CARD}.update({ whisper: [game.user.id] });`);
  expect(await story(gm)).toEqual([]);
});

test("a spell that nobody has resisted yet is not told, and takes no roll once the evening has ended", async ({
  table,
}) => {
  const { gm, player } = await seat(table);
  await gm.run(`await ${GUARD}.update({ "system.resources.mana.value": 4 });`);
  await use(gm, "Sleep", `[${HERO}]`, "", GUARD);
  const OPEN = `return src("play/uses/closing").openUses().length;`;
  await gm.run(`await api.endEvening({ closeRequests: false });`);
  expect(await gm.run(OPEN)).toBe(1);
  await use(gm, "Sleep", `[${HERO}]`, "", GUARD);
  expect([await story(gm), await gm.run(OPEN)]).toEqual([[], 0]);
  const resisting = `src("play/uses/answers").answerUse(${CARD}, ${HERO})`;
  expect(await player.run(`return ${resisting}.catch(({ key }) => key);`)).toBe("SC.Refusal.closed");
});
