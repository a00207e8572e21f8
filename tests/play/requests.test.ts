import { expect, test } from "./support/index.ts";

const PARTY = `["Chatuger", "Orelius", "Zetsan"].map(actor)`;
const GUARD = `await Actor.create({ name: "Guard", type: "npc",
  system: { attributes: { intelligence: { value: 2 }, strength: { value: 3 }, dexterity: { value: 2 } } },
  items: [["perception", 2, "intelligence"], ["melee", 1, "strength"], ["dodging", 4, "dexterity"]].map(
    ([identifier, value, attribute]) => ({ type: "skill", name: identifier, system: { identifier, value, attribute } })) });`;

const LAST = `const request = game.messages.contents.findLast(({ type }) => type === "request");`;
const answer = (name, choices = "{}") =>
  `${LAST} const { system } = await src("play/requests/requests").answerRequest(request, actor("${name}"), ${choices});
  return { skill: system.skill, total: system.total, outcome: system.outcome };`;
const REPLIES = `${LAST} return request.system.targets.map((target) => {
  const { state, check } = src("play/requests/replies").replyOf(request, target);
  return check?.system.outcome ?? state;
});`;

test("a request offers a choice, of which each rolls their best unless they pick another", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.run(`await api.request(${PARTY}, { rules: "d20", skill: "climbing", difficulty: 14,
    alternatives: [{ skill: "korper-sta" }, { attribute: "dexterity" }] });`);
  await player.stageDice(20, [7, 7]);
  expect(await player.run(answer("Orelius"))).toEqual({ skill: "korper-sta", total: 14, outcome: "success" });
  await expect(player.run(answer("Zetsan", `{ skill: "lockpicking" }`))).rejects.toThrow("not on offer");
  expect(await player.run(answer("Zetsan", `{ skill: "climbing" }`))).toMatchObject({ skill: "climbing", total: 7 });
  await expect(
    gm.run(`await api.request(${PARTY}, { rules: "d20", skill: "climbing", alternatives: [{ skill: "flying" }] });`),
  ).rejects.toThrow("flying");
});

test("a declared condition holds even for a roller who does not tick it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const stored = await gm.run(`return (await api.request(${PARTY},
    { rules: "pool", skill: "climbing", difficulty: 30, conditions: ["reactive"] })).system.toObject();`);
  expect(stored).toMatchObject({ need: "all", declared: [{ name: expect.stringContaining("emergency") }] });
  await player.stagePool(8, 28);
  expect(await player.run(answer("Chatuger", `{ conditions: [] }`))).toMatchObject({ outcome: "success" });
});

test("an NPC's one roll is the difficulty for all, with its fitting skill", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await gm.run(GUARD);
  await gm.stagePool(4, 11);
  await gm.run(`await api.request(${PARTY}, { rules: "pool", skill: "stealth", hidden: true,
    alternatives: [{ attribute: "strength" }], against: { actor: actor("Guard"), skill: "perception" } });`);
  await player.stagePool(10, 11);
  expect(await player.run(answer("Chatuger"))).toMatchObject({ total: 11, outcome: "success" });
  const guard = `${LAST} const check = request.system.opponentCheck;`;
  expect(await player.run(`${guard} return [check.system.outcome, src("play/audience").seesDice(check)];`)).toEqual([
    null,
    false,
  ]);

  await gm.run(`${guard} await src("play/checks/rulings").ruleOn(check, { kind: "correct", modifier: 3 });`);
  expect(await gm.run(`${LAST} return request.system.currentDifficulty;`)).toBe(14);
  expect(await player.run(REPLIES)).toEqual(["failure", "due", "due"]);
  await gm.run(`${guard} await src("play/checks/rulings").ruleOn(check, { kind: "void" });`);
  expect(await gm.run(`${LAST} return request.system.currentDifficulty;`)).toBeNull();
  const STANDING = `${LAST} const { system } = src("data/messages/check-index").answerOf(request.id, actor("Chatuger").uuid);
    return [system.outcome, system.points.credited];`;
  expect(await player.run(STANDING)).toEqual([null, 0]);
  await gm.stagePool(4, 20);
  await gm.run(`${LAST} await src("play/requests/opponent").rollOpponent(request);`);
  expect(await gm.run(`${LAST} return request.system.currentDifficulty;`)).toBe(20);
  expect(await player.run(STANDING)).toEqual(["failure", 1]);
  await gm.run(`${guard} await check.delete();`);
  expect(await player.run(STANDING)).toEqual(["failure", 1]);

  const ask = (more) =>
    gm.run(`return (await api.request(${PARTY}, { rules: "pool", skill: "stealth", ${more} })).system.opponent.skill;`);
  expect(await ask(`against: { actor: actor("Guard").uuid }`)).toBe("perception");
  await expect(ask(`against: { actor: actor("Zetsan") }`)).rejects.toThrow("themselves");
  await expect(ask(`against: { actor: actor("Guard") }, difficulty: 12`)).rejects.toThrow("not both");
});

test("an attempt counts on every request for its task, until it is voided", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.stageDice(20, [2, 19]);
  const cliff = `{ rules: "d20", attribute: "strength", difficulty: 14, task: "Cliff" }`;
  await gm.run(`globalThis.first = await api.check(actor("Zetsan"), ${cliff}); await api.request(${PARTY}, ${cliff});`);
  await gm.run(answer("Orelius"));
  expect(await gm.run(REPLIES)).toEqual(["due", "success", "failure"]);
  await gm.run(`await src("play/checks/rulings").ruleOn(first, { kind: "void" }); await actor("Chatuger").delete();`);
  expect(await gm.run(REPLIES)).toEqual(["unable", "success", "due"]);
  await gm.run(`${LAST} await src("play/requests/requests").closeRequest(request);`);
  expect(await gm.run(REPLIES)).toEqual(["unable", "success", "missed"]);
});

test("a request does not wait for somebody whose roll would be refused", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.run(`await api.request(${PARTY}, { rules: "pool", skill: "korper-sta", difficulty: 24 });`);
  expect(await gm.run(REPLIES)).toEqual(["due", "due", "due"]);
  await gm.run(`await actor("Orelius").items.find(({ system }) => system.identifier === "korper-sta").delete();`);
  expect(await gm.run(REPLIES)).toEqual(["unable", "unable", "unable"]);
});

test("a finished request stays finished when attempts are cleared", async ({ table }) => {
  const gm = await table.join("gm");
  const cliff = `{ rules: "pool", attribute: "strength", difficulty: 200, task: "Cliff" }`;
  const pair = `["Orelius", "Zetsan"].map(actor)`;
  await gm.run(`await api.check(actor("Zetsan"), ${cliff}); await api.request(${pair}, ${cliff});`);
  await gm.run(answer("Orelius"));
  await gm.run(`await src("play/requests/replies").keepAnswers();
    for (const hero of ${pair}) await src("play/checks/attempt-rule").clearAttempts(hero);`);
  expect(await gm.run(REPLIES)).toEqual(["criticalFailure", "criticalFailure"]);
  for (const name of ["Orelius", "Zetsan"]) await expect(gm.run(answer(name))).rejects.toThrow("has already rolled");
  await gm.run(`await api.request(${pair}, ${cliff});`);
  expect(await gm.run(REPLIES)).toEqual(["due", "due"]);
});

test("a challenged NPC rolls its best fitting skill, or the best of those named", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await gm.run(GUARD);
  const answered = async (challenge, defence = "") => {
    const id = await player.run(`return (await api.oppose(
      { actor: actor("Chatuger"), rules: "pool", ${challenge} }, { actor: actor("Guard"), ${defence} })).id;`);
    return gm.run(`const { system } = await src("play/requests/opposed").answerChallenge(game.messages.get("${id}"), actor("Guard"));
      return system.skill || system.attribute;`);
  };
  expect(await answered(`skill: "stealth"`)).toBe("perception");
  expect(await answered(`skill: "melee"`)).toBe("dodging");
  expect(await answered(`attribute: "strength"`)).toBe("strength");
  expect(await answered(`skill: "melee"`, `alternatives: [{ skill: "melee" }, { attribute: "strength" }]`)).toBe(
    "strength",
  );
});

test("two sides rolled at once each get their own dice, and the loser earns", async ({ table }) => {
  const gm = await table.join("gm");
  const before = await gm.run<number>(`return actor("Chatuger").system.chance.value;`);
  await gm.stagePool(10, 20);
  await gm.stagePool(8, 30);
  const seen = await gm.run(`const side = (name) => ({ actor: actor(name), rules: "pool", attribute: "strength" });
    const { id } = await api.oppose(side("Chatuger"), side("Orelius"));
    const results = ["Chatuger", "Orelius"].map((name) => src("data/messages/check-index").answerOf(id, actor(name).uuid).system);
    return [...results.map(({ total, outcome }) => [total, outcome]), actor("Chatuger").system.chance.value];`);
  expect(seen).toEqual([[20, "failure"], [30, "success"], before + 1]);
});

test("once dice are down, only the GM can withdraw a challenge", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const challenge = (rolled) =>
    player.run(
      `return (await api.oppose({ actor: actor("Chatuger"), rules: "pool", ${rolled} }, { actor: actor("Orelius") })).id;`,
    );
  const withdraw = (id) =>
    `const card = game.messages.get("${id}"); await src("play/requests/opposed").withdrawChallenge(card); return card.system.closed;`;
  expect(await player.run(withdraw(await challenge("")))).toBe(true);
  const rolled = await challenge(`attribute: "strength"`);
  await expect(player.run(withdraw(rolled))).rejects.toThrow("Only the GM can withdraw");
  expect(await gm.run(withdraw(rolled))).toBe(true);
});

test("a player cannot take back their dice by deleting the challenge or their side of it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  const challenge = (rolled) =>
    player.run(
      `return (await api.oppose({ actor: actor("Chatuger"), rules: "d20", ${rolled} }, { actor: actor("Orelius") })).id;`,
    );
  const deletes = (user, id) =>
    user.run(`await game.messages.get("${id}").delete(); return !game.messages.has("${id}");`);
  expect(await deletes(player, await challenge(""))).toBe(true);

  const rolled = await challenge(`attribute: "strength"`);
  const side = await player.run(`return game.messages.find(({ system }) => system.group === "${rolled}").id;`);
  expect([await deletes(player, rolled), await deletes(player, side)]).toEqual([false, false]);
  await gm.run(`await src("play/requests/opposed").answerChallenge(game.messages.get("${rolled}"), actor("Orelius"));`);
  expect([await deletes(player, side), await deletes(player, rolled)]).toEqual([false, true]);
  expect(await deletes(gm, await challenge(`attribute: "strength"`))).toBe(true);
});

test("an NPC's roll that is a hidden difficulty stays secret when its request is revealed or deleted", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player2")];
  await gm.run(GUARD);
  const ask = `await api.request(${PARTY}, { rules: "pool", skill: "stealth", hidden: true, visibility: "blind",
    against: { actor: actor("Guard"), skill: "perception" } });`;
  const reveal = `${LAST} await src("play/checks/rulings").revealGroup(request.id);`;
  const seesGuard = () =>
    player.run(`const check = game.messages.contents.findLast(({ system }) => system.actor?.name === "Guard");
      return src("play/audience").seesDice(check);`);
  await gm.run(ask);
  await gm.run(reveal);
  expect(await seesGuard()).toBe(false);
  await gm.run(`${LAST} await request.delete();`);
  expect(await seesGuard()).toBe(false);

  const show = `${LAST} await src("play/requests/requests").showRequestDifficulty(request);`;
  for (const [first, second] of [
    [reveal, show],
    [show, reveal],
  ]) {
    await gm.run(ask);
    await gm.run(first);
    expect(await seesGuard()).toBe(false);
    await gm.run(second);
    expect(await seesGuard()).toBe(true);
  }
});
