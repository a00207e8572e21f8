import { expect, test, type Client, type Table } from "./support/index.ts";
import { HERO, health, messages, refusal, seat } from "./support/uses.ts";

const GUARDS = `game.scenes.getName("Gate").tokens.contents.map((token) => token.actor)`;
const MOB = `game.messages.contents.findLast(({ type }) => type === "mob")`;
const ATTACKS = `${MOB}.system.attacks`;

/** So many guards at a gate, and a squire beside the hero. */
async function seatMob(table: Table, guards: number) {
  const seats = await seat(table);
  await seats.gm.run(`await Actor.create({ name: "Squire", type: "character", ownership: { default: 3 } });
    const tokens = Array.from({ length: ${guards} }, (_, n) => ({ name: "Guard " + (n + 1), actorId: actor("Guard").id, actorLink: false }));
    await Scene.create({ name: "Gate", tokens });`);
  return seats;
}

const together = (item: string, targets = HERO, { guards = GUARDS, options = "" } = {}) =>
  `api.useTogether(${guards}.map(({ items }) => items.getName("${item}")), { rules: "pool", targets: [${targets}], ${options} })`;
const defend = (client: Client) => client.run(`await src("play/uses/mob").answerAll(${MOB}, ${HERO});`);

/** Each guard rolls 20 and a 3 for harm. */
async function attackHero(gm: Client, guards: number, options = ""): Promise<void> {
  for (let guard = 0; guard < guards; guard++) {
    await gm.stagePool(6, 20);
    await gm.stageDice(6, [3]);
  }
  await gm.run(`await ${together("Sword", HERO, { options })};`);
}

test("a mob deals its targets out in turn, and each attack is a use with a check of its own", async ({ table }) => {
  const { gm } = await seatMob(table, 3);
  await gm.run(`await ${together("Sword", `${HERO}, actor("Squire")`)};`);
  const attacks = await gm.run(
    `return ${ATTACKS}.map(({ system }) => [system.check.system.actor.name, system.targets[0].name, system.check.system.rivalTotal]);`,
  );
  expect(attacks).toEqual([
    ["Guard 1", "Hero", null],
    ["Guard 2", "Squire", null],
    ["Guard 3", "Hero", null],
  ]);
});

test("a defender answers all attacks at once, and can reroll the first defence after the later ones", async ({
  table,
}) => {
  const { gm, player } = await seatMob(table, 3);
  const full = await health(player, HERO);
  await attackHero(gm, 3);
  for (const total of [19, 21, 19]) await player.stagePool(6, total);
  await defend(player);
  expect(await health(player, HERO)).toBe(full - 3 - 3);

  await player.stagePool(6, 22);
  await player.run(`await api.reroll(${ATTACKS}[0].system.defenceOf(${HERO}.uuid));`);
  expect(await health(player, HERO)).toBe(full - 3);
  await gm.run(`await api.voidCheck(${ATTACKS}[2]);`);
  expect(await health(player, HERO)).toBe(full);

  const voidAll = `await api.voidCheck(game.messages.find(({ type }) => type === "mob"));`;
  expect(await gm.run(`${voidAll} return ${ATTACKS}.map(({ system }) => system.isVoid);`)).toEqual([true, true, true]);
  await expect(gm.run(voidAll)).rejects.toThrow(/void/i);
});

test("a mob in which one cannot pay, one is named twice or there are 31 stores nothing", async ({ table }) => {
  const { gm } = await seatMob(table, 31);
  const three = `${GUARDS}.slice(0, 3)`;
  await gm.run(`await ${GUARDS}[2].update({ "system.resources.mana.value": 0 });`);
  expect(await refusal(gm, together("Bolt", HERO, { guards: three }))).toMatch(/^Guard 3 .* Mana/);
  expect(await refusal(gm, together("Sword"))).toBe("At most 30 can attack together.");
  const twice = `[0, 1, 0].map((n) => ${GUARDS}[n])`;
  expect(await refusal(gm, together("Sword", HERO, { guards: twice }))).toMatch(/^Guard 1 is named twice/);
  expect(await refusal(gm, together("Sword", "", { guards: three }))).toBe("Choose a target.");
  expect(await messages(gm)).toEqual([]);
});

test("deleting a mob's card takes its attacks and their checks along, and undoes nothing", async ({ table }) => {
  const { gm, player } = await seatMob(table, 2);
  const full = await health(player, HERO);
  await attackHero(gm, 2);
  for (const total of [19, 21]) await player.stagePool(6, total);
  await defend(player);
  await gm.run(`await ${MOB}.delete();`);
  expect(await messages(gm)).toEqual([]);
  expect(await health(player, HERO)).toBe(full - 3);
});

test("a mob that is made private hides its dice from those whom it did not attack", async ({ table }) => {
  const { gm, player } = await seatMob(table, 2);
  await gm.run(`await ${together("Sword", `actor("Guard")`)};`);
  const seen = `return ${ATTACKS}.map(({ system }) => system.check.isContentVisible);`;
  expect(await player.run(seen)).toEqual([true, true]);
  await gm.run(`await ${MOB}.update({ whisper: [game.user.id] });`);
  expect(await player.run(seen)).toEqual([false, false]);
});

test("a mob of 30 and its defences write at most 12 times as much as one of 3", async ({ table }) => {
  const { gm, player } = await seatMob(table, 30);
  await gm.run(`globalThis.written = [];
    for (const change of ["create", "update"]) for (const name of ["ChatMessage", "Actor", "Token", "ActiveEffect"]) {
      Hooks.on(change + name, (document, changes) => written.push(JSON.stringify(change === "create" ? document : changes).length));
    }
    await ${HERO}.createEmbeddedDocuments("ActiveEffect", [{ name: "Giant", changes: [{ key: "system.health.max", mode: 2, value: "200" }] }]);
    await ${HERO}.update({ "system.health.value": 200 });`);
  async function writesOf(guards: number): Promise<{ count: number; bytes: number }> {
    const before = await health(gm, HERO);
    for (let guard = 0; guard < guards; guard++) {
      await gm.stagePool(6, 20);
      await gm.stageDice(6, [3]);
      await player.stagePool(6, 19);
    }
    await gm.run(`written = []; await ${together("Sword", HERO, { guards: `${GUARDS}.slice(0, ${guards})` })};`);
    await defend(player);
    expect(await health(gm, HERO)).toBe(before - 3 * guards);
    return gm.run(`return { count: written.length, bytes: written.reduce((sum, size) => sum + size) };`);
  }
  const [few, many] = [await writesOf(3), await writesOf(30)];
  expect(many.count).toBeLessThanOrEqual(12 * few.count);
  expect(many.bytes).toBeLessThanOrEqual(12 * few.bytes);
});

/** The hero and four guards, of whom the last is hidden. */
async function seatFight(table: Table) {
  const seats = await seatMob(table, 4);
  await seats.gm.run(`const gate = game.scenes.getName("Gate");
    const guards = gate.tokens.map(({ id, actorId }, n) => ({ sceneId: gate.id, tokenId: id, actorId, hidden: n === 3 }));
    await Combat.implementation.create({ active: true, combatants: [{ actorId: ${HERO}.id }, ...guards] });`);
  return seats;
}

const cardsSeenBy = (client: Client) =>
  client.run(
    `return game.messages.filter(({ visible }) => visible).map(({ system }) => system.rows.map(({ name, count }) => count + " " + name));`,
  );
const initiatives = (client: Client) =>
  client.run<number[]>(`return game.combat.combatants.map(({ initiative }) => initiative);`);

test("initiative for many is one card in their order, which leaves out whoever is hidden", async ({ table }) => {
  const { gm, player } = await seatFight(table);
  await gm.stageDice(20, [10, 2, 18, 14, 20]);
  await gm.run("await game.combat.rollAll();");
  expect(await initiatives(gm)).toEqual([10, 2 + 3, 18 + 3, 14 + 3, 20 + 3]);
  expect(await cardsSeenBy(player)).toEqual([["1 Guard 2", "1 Guard 3", "1 Hero", "1 Guard 1"]]);
  expect(await cardsSeenBy(gm)).toContainEqual(["1 Guard 4"]);
});

test("the initiative card breaks a tie as the tracker does", async ({ table }) => {
  const { gm, player } = await seatFight(table);
  await gm.stageDice(20, [7, 7, 7, 7]);
  await gm.run(`const guards = game.combat.turns.filter(({ tokenId }) => tokenId);
    await game.combat.rollInitiative(guards.map(({ id }) => id).reverse());`);
  const order = await gm.run(
    `return game.combat.turns.filter(({ tokenId, hidden }) => tokenId && !hidden).map(({ name }) => "1 " + name);`,
  );
  expect(await cardsSeenBy(player)).toEqual([order]);
});

test("where NPCs of one kind share initiative, one's roll counts for all that have none", async ({ table }) => {
  const { gm, player } = await seatFight(table);
  await gm.setSetting("sharedInitiative", true);
  await gm.stageDice(20, [15, 4]);
  await gm.run("await game.combat.rollInitiative([game.combat.combatants.contents[2].id]);");
  expect(await initiatives(gm)).toEqual([null, 18, 18, 18, 7]);
  expect(await cardsSeenBy(player)).toEqual([["3 Guard"]]);
});

test("those who roll into a fight that is under way take nobody's turn away", async ({ table }) => {
  const { gm } = await seatFight(table);
  await gm.run(`await game.combat.combatants.contents[0].update({ initiative: 1 }); await game.combat.startCombat();
    await game.combat.rollAll();`);
  expect(await gm.run("return game.combat.combatant.name;")).toBe("Hero");
});

test("after a mob's attack the GM edits the original, deletes the dead and undoes an earlier blow", async ({
  table,
}) => {
  const { gm, player } = await seatFight(table);
  const full = await health(player, HERO);
  await gm.run(`for (const guard of ${GUARDS}) await guard.toggleStatusEffect("bleeding");
    await game.combat.updateEmbeddedDocuments("Combatant", game.combat.combatants.map(({ id }, n) => ({ _id: id, initiative: 9 - n })));
    await game.combat.startCombat();
    await game.combat.update({ turn: 2 });`);
  await attackHero(gm, 4);
  await gm.run(`await ${GUARDS}[0].applyDamage(20);
    await actor("Guard").update({ "system.attributes.strength.value": 6, "system.health": { value: 20, max: 20 } });`);
  const guards = () => gm.run(`return ${GUARDS}.slice(0, 2).map(({ system }) => system.health.value);`);
  expect(await guards()).toEqual([0, 9]);

  // The first guard's blow was struck before it fell, and is still to be answered.
  await gm.run(`const [, dead] = game.combat.turns; await dead.token.delete(); await dead.delete();`);
  for (const total of [19, 19, 21, 21]) await player.stagePool(6, total);
  await defend(player);
  expect(await health(player, HERO)).toBe(full - 6);
  await gm.run(`await api.voidCheck(${ATTACKS}[0]);`);
  expect(await health(player, HERO)).toBe(full - 3);
  await gm.run("await game.combat.update({ turn: 0 });");
  expect((await guards())[0]).toBe(10);
});

test("a target that is deleted leaves the rest of a mob's attacks as they are", async ({ table }) => {
  const { gm, player } = await seatMob(table, 2);
  await gm.run(`await ${together("Sword", `actor("Squire"), ${HERO}`)}; await actor("Squire").delete();`);
  await defend(player);
  const defences = `return ${ATTACKS}.map(({ system }) => Boolean(system.defenceOf(system.targets[0].uuid)));`;
  expect(await gm.run(defences)).toEqual([false, true]);
  expect(await gm.run(`return src("play/uses/answers").openUses().length;`)).toBe(0);
});
