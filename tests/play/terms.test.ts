// By whose terms a check is judged, how long its reroll is on offer, and what it may earn.
import { expect, test } from "./support/index.ts";
import { CARD, GUARD, HERO, seat, use } from "./support/uses.ts";

const CHATUGER = `actor("Chatuger")`;
const REQUEST = `game.messages.contents.findLast(({ type }) => type === "request")`;
const ask = (terms: string) =>
  `await api.request([${CHATUGER}], { rules: "pool", skill: "climbing", task: "The wall", ${terms} });`;
const roll = (terms: string) => `await api.check(${CHATUGER}, { rules: "pool", task: "the wall", ${terms} })`;
const COUNTS = `return src("play/requests/replies").succeedsOn(${REQUEST}, src("play/requests/replies").replyOf(${REQUEST}, ${REQUEST}.system.targets[0]));`;
const BALANCE = `return ${CHATUGER}.system.chance.value;`;

test.for([`skill: "climbing", difficulty: 24`, `skill: "melee", difficulty: 6`, `rules: "d20", skill: "climbing"`])(
  "a roll with %s that names an open request's task answers it, on its terms",
  async (terms, { table }) => {
    const [gm, player] = [await table.join("gm"), await table.join("player2")];
    await gm.run(ask(`difficulty: 36`));
    await player.stagePool(8, 25);
    const seen = await player.run(`const { system } = ${roll(terms)};
      return [system.group === ${REQUEST}.id, system.rules, system.skill, system.difficulty, system.outcome];`);
    expect(seen).toEqual([true, "pool", "climbing", 36, "failure"]);
  },
);

test("an earlier attempt is a success on a request only if it meets that too, even without its card", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await player.stagePool(8, 25);
  const id = await player.run(`return (${roll(`skill: "climbing", difficulty: 24`)}).id;`);
  const asked = [
    `difficulty: 25`,
    `difficulty: 36`,
    `difficulty: 6, skill: "melee"`,
    `difficulty: 6, rules: "d20"`,
    ``,
  ];
  const counts = async () => {
    const all = [];
    for (const terms of asked) all.push(await gm.run(`${ask(terms)} ${COUNTS}`));
    return all;
  };
  expect(await counts()).toEqual([true, false, false, false, null]);
  await gm.run(`await game.messages.get("${id}").delete();`);
  expect(await counts()).toEqual([true, false, false, false, null]);
});

test("three failed defences can each be rerolled, until the hero's own next check", async ({ table }) => {
  const { gm, player } = await seat(table);
  await gm.run(`await ${HERO}.update({ "system.health": { value: 99 } });`);
  for (let blow = 0; blow < 3; blow++) {
    await gm.stagePool(6, 20);
    await gm.stageDice(6, [1]);
    await use(gm, "Sword", `[${HERO}]`, "", GUARD);
    await player.stagePool(6, 15);
    await player.run(`await src("play/uses/answers").answerUse(${CARD}, ${HERO});`);
  }
  const obstacles = `return src("data/messages/check-index").checksOf(${HERO}.uuid).slice(0, 3)
    .map((check) => src("play/checks/offer").rerollObstacle(${HERO}, check, game.user));`;
  expect(await player.run(obstacles)).toEqual([null, null, null]);
  await player.run(`await (await api.check(${HERO}, { rules: "d20", attribute: "strength" })).delete();`);
  expect(await player.run(obstacles)).toEqual(["ended", "ended", "ended"]);
});

test("where only the GM's difficulties earn, a player's own penalty earns nothing more", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await gm.setSetting("onlyGmDifficultiesEarn", true);
  const earned = async (total: number, asked: number, typed: number) => {
    await gm.run(ask(`task: "", difficulty: 24, modifier: ${asked}`));
    await player.stagePool(8, total);
    return player.run(`const answer = await src("play/requests/requests").answerRequest(${REQUEST}, ${CHATUGER}, { modifier: ${typed} });
      return answer.system.points.credited;`);
  };
  expect([await earned(30, 0, -99), await earned(20, 0, -99), await earned(30, -12, -12)]).toEqual([0, 1, 1]);
});

test("a second attempt at a player's own difficulty earns as little as the first", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await gm.setSetting("onlyGmDifficultiesEarn", true);
  const before = await gm.run(BALANCE);
  const first = `game.messages.get("${await player.run(`return (${roll(`skill: "climbing", difficulty: 999`)}).id;`)}")`;
  await gm.run(`await src("play/checks/attempt-rule").reopenTask(${CHATUGER}, ${first}.system.task.id);`);
  await player.run(`const { check, optionsToRetry, occasionToRetry } = src("play/checks/check");
    await check(${CHATUGER}, optionsToRetry(${first}), occasionToRetry(${first}));`);
  expect(await gm.run(BALANCE)).toBe(before);
});
