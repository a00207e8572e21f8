import { describe } from "vitest";
import { begin, outcomeOf } from "./support/campaign.ts";
import { give, seatFight, statuses, step } from "./support/fights.ts";
import { expect, testIn, type Client, type Table } from "./support/index.ts";
import { CARD, GUARD, health, HERO, mana, messages, refusal, seat, TOKENS, use } from "./support/uses.ts";

const test = testIn({ core: 14, world: "empty" });

const REST = `game.messages.contents.findLast(({ type }) => type === "rest")`;
const RATIONS = `${HERO}.items.getName("Rations")`;
const night = (who = HERO) => `api.rest([${who}], "night")`;

const editRules = (gm: Client, edit: string) =>
  gm.run(`const file = await api.exportGame(), rules = file.houseRules; ${edit}; await api.importGame(file);`);
const isClosed = (client: Client, card: string) => client.run(`return src("play/closing").isClosedCard(${card});`);
const rests = async (client: Client) => (await messages(client)).filter((type) => type === "rest").length;

/** Health, mana, rations and conditions. */
const state = async (client: Client) => [
  await health(client, HERO),
  await mana(client),
  await client.run(`return ${RATIONS}.system.quantity;`),
  await statuses(client, HERO),
];
const WEARY = [3, 1, 2, ["exhausted"]];
const RESTED = [10, 6, 1, []];

async function seatWeary(table: Table) {
  const seats = await seat(table);
  await seats.gm.run(`await ${HERO}.update({ system: { health: { value: 3 }, resources: { mana: { value: 1 } } } });
    await ${HERO}.createEmbeddedDocuments("Item", [
      { name: "Rations", type: "gear", system: { identifier: "rations", quantity: 2 } }]);`);
  await give(seats.gm, HERO, "exhausted");
  return seats;
}

describe.each([13, 14] as const)("on v%i", (core) => {
  testIn({ core, world: "empty" })("a night refills, ends and uses up, and can be taken back", async ({ table }) => {
    const { gm, player } = await seatWeary(table);
    await gm.run(`await ${night()};`);
    expect(await state(player)).toEqual(RESTED);
    expect(await outcomeOf(player, `api.voidCheck(${REST})`)).toBe("SC.Refusal.gmOnly");

    await gm.run(`await ${HERO}.applyDamage(2); await api.voidCheck(${REST});`);
    expect(await state(player)).toEqual([1, 1, 2, ["exhausted"]]);
    expect(await outcomeOf(gm, `api.voidCheck(${REST})`)).toBe("SC.Rest.takenBack");
  });
});

test("a rest that is taken back returns no condition that the world has lost since", async ({ table }) => {
  const { gm } = await seatWeary(table);
  await gm.run(`await ${night()};`);
  await editRules(
    gm,
    `rules.conditions = rules.conditions.filter(({ key }) => key !== "exhausted"); rules.rests[1].ends = []`,
  );
  await gm.run(`await api.voidCheck(${REST});`);
  expect(await state(gm)).toEqual([3, 1, 2, []]);
});

test("a formula regains up to the maximum, with dice for each", async ({ table }) => {
  const { gm } = await seatWeary(table);
  await gm.run(`await api.rest([${HERO}], "short");`);
  expect(await state(gm)).toEqual([5, 4, 2, ["exhausted"]]);

  await editRules(gm, `rules.rests[0].regains = { health: "1d6", mana: "6 / @armour" }`);
  await gm.run(`await ${GUARD}.applyDamage(9);`);
  await gm.stageDice(6, [6, 2]);
  await gm.run(`await api.rest([${HERO}, ${GUARD}], "short");`);
  expect([await health(gm, HERO), await health(gm), await mana(gm)]).toEqual([10, 3, 4]);
  expect(await gm.run(`return ${REST}.system.resters[0].regains.map(({ isBroken }) => isBroken);`)).toEqual([
    false,
    true,
  ]);
});

test("conditions end first, so maximum and formulas have the true values", async ({ table }) => {
  const { gm } = await seatWeary(table);
  await editRules(
    gm,
    `rules.conditions.find(({ key }) => key === "exhausted").changes = "@constitution - 1, @willpower - 2";
    rules.rests[1].regains = { mana: "@willpower" }`,
  );
  expect(await gm.run(`return ${HERO}.system.health.max;`)).toBe(8);
  await gm.run(`await ${night()};`);
  expect(await state(gm)).toEqual([10, 4, 1, []]);
});

test("a spell's effect of a few rounds ends with any rest, and returns if that is taken back", async ({ table }) => {
  const { gm } = await seatWeary(table);
  await gm.run(`for (const [name, duration] of [["Haste", "rounds"], ["Blight", "untilRemoved"]]) {
      const use = { consequences: [{ kind: "effect", duration, rounds: 3 }] };
      const [spell] = await ${HERO}.createEmbeddedDocuments("Item", [
        { name, type: "power", system: { use }, effects: [{ name, transfer: false }] }]);
      await api.use(spell, { targets: [${HERO}] });
    }
    await api.rest([${HERO}], "short");`);
  const borne = () => gm.run(`return ${HERO}.effects.map(({ name }) => name).sort();`);
  expect(await borne()).toEqual(["Blight", "Exhausted"]);
  await gm.run(`await api.voidCheck(${REST});`);
  expect(await borne()).toEqual(["Blight", "Exhausted", "Haste"]);
});

test("health that an ended spell leaves above the maximum is spent first, and a night takes the rest", async ({
  table,
}) => {
  const { gm } = await seat(table);
  await gm.run(`const change = src("platform/generation").additiveChange("system.attributes.constitution.value", 2);
    const [spell] = await ${HERO}.createEmbeddedDocuments("Item", [
      { name: "Vigour", type: "power", system: { use: { consequences: [{ kind: "effect" }] } }, effects: [{ name: "Vigour", transfer: false, ...change }] }]);
    await api.use(spell, { targets: [${HERO}] });
    await ${HERO}.applyDamage(-9);`);
  const after = (deed: string) =>
    gm.run(`await ${deed}; const { value, max } = ${HERO}.system.health; return value + "/" + max;`);
  expect(await after(`${HERO}.effects.getName("Vigour").delete()`)).toBe("14/10");
  expect(await after(`${HERO}.applyDamage(1)`)).toBe("13/10");
  expect(await after(`${HERO}.applyDamage(-5)`)).toBe("13/10");
  expect(await after(night())).toBe("10/10");
});

test("who lacks the gear rests all the same, and the fallen rise", async ({ table }) => {
  const { gm } = await seatWeary(table);
  await gm.run(`await ${RATIONS}.update({ "system.quantity": 0 }); await ${TOKENS}[0].applyDamage(10);
    await ${night(`${HERO}, ${TOKENS}[0]`)};`);
  expect(await state(gm)).toEqual([10, 6, 0, []]);
  expect([await health(gm, `${TOKENS}[0]`), await statuses(gm, `${TOKENS}[0]`)]).toEqual([10, []]);
  expect(await gm.run(`return src("play/rests/booking").wentWithout(${REST}, ${REST}.system.resters[0]);`)).toBe(true);
  await gm.run(`await api.voidCheck(${REST});`);
  expect(await state(gm)).toEqual([3, 1, 0, ["exhausted"]]);
  expect(await statuses(gm, `${TOKENS}[0]`)).toEqual(["dead"]);
});

test("a rest closes its resters' earlier cards until it is taken back", async ({ table }) => {
  const { gm } = await seatWeary(table);
  await use(gm, "Dart", `[${TOKENS}[0]]`, "", GUARD);
  await gm.run(`await ${HERO}.applyDamage(-2);`);
  await use(gm, "Dart", `[${HERO}]`, "", GUARD);
  await gm.run(`globalThis.first = await ${night()}; await ${night()};`);
  expect([await isClosed(gm, "game.messages.contents[0]"), await isClosed(gm, CARD)]).toEqual([false, true]);
  expect(await outcomeOf(gm, `api.voidCheck(${CARD})`)).toBe("SC.Obstacle.closed");
  expect(await outcomeOf(gm, `api.voidCheck(first)`)).toBe("SC.Obstacle.closed");

  await gm.run(`await api.voidCheck(${REST}); await api.voidCheck(first); await api.voidCheck(${CARD});`);
  expect(await state(gm)).toEqual([5, 1, 2, ["exhausted"]]);

  await gm.run(`await ${night()}; await ${REST}.delete();`);
  expect([await state(gm), await isClosed(gm, CARD)]).toEqual([RESTED, true]);
});

test("called twice at once, or by two GMs, it is done once", async ({ table }) => {
  const { gm } = await seatWeary(table);
  const second = await table.join("gm");
  await gm.run(`await Promise.all([${night()}, ${night()}]);`);
  expect([await state(gm), await rests(gm)]).toEqual([RESTED, 1]);

  await gm.run(`await api.voidCheck(${REST});`);
  expect(await state(gm)).toEqual(WEARY);
  await Promise.all([begin(gm, night()), begin(second, night())]);
  expect([await state(second), await rests(gm)]).toEqual([RESTED, 2]);

  await gm.run(`await ${HERO}.applyDamage(4);`);
  await give(gm, HERO, "exhausted");
  expect(await state(await table.join("gm"))).toEqual([6, 6, 1, ["exhausted"]]);
});

test("a player takes only the rests that the world allows, with no GM online", async ({ table }) => {
  const { gm, player } = await seatWeary(table);
  expect(await outcomeOf(player, night())).toBe("SC.Rest.gmOnly");
  await editRules(gm, `rules.rests[1].byPlayers = true`);
  await gm.close();
  expect(await outcomeOf(player, night(`${HERO}, ${GUARD}`))).toBe("SC.Refusal.notOwner");
  expect(await outcomeOf(player, night(""))).toBe("SC.Rest.nobody");
  expect(await refusal(player, `api.rest([${HERO}], "nap")`)).toContain("short, night");
  expect(await state(player)).toEqual(WEARY);
  await player.run(`await ${night()};`);
  expect(await state(player)).toEqual(RESTED);
});

test("a link names a rest by its key, its name, or its stock name in any language", async ({ table }) => {
  const { gm } = await seat(table);
  await editRules(gm, `rules.rests.push({ key: "inn", name: "A bed at the Inn" })`);
  const named = (text: string) => `src("play/links/names").resolveRest(${JSON.stringify(text)}).rest`;
  const texts = [" night", "Nachtruhe", "night's rest", "« Repos court »", "a bed at the inn"];
  expect(await gm.run(`return [${texts.map(named)}];`)).toEqual(["night", "night", "night", "short", "inn"]);
  expect(await refusal(gm, `(async () => ${named("nap")})()`)).toContain("Short rest, Night’s rest, A bed at the Inn");
});

test("a rest that its tab left half done is finished by another, once", async ({ table }) => {
  const { gm, player, line } = await seatWeary(table);
  const second = await table.join("gm");
  line.stallAt((write) => JSON.stringify(write).includes("resource_mana"));
  await begin(gm, night());
  expect(await state(second)).toEqual(RESTED);
  line.wake();
  await gm.run("");
  expect([await state(gm), await state(player)]).toEqual([RESTED, RESTED]);
});

test("the evening's end closes a rest, and still refills for a macro", async ({ table }) => {
  const { gm } = await seatWeary(table);
  await gm.run(`await api.rest([${HERO}], "short"); await api.endEvening();`);
  expect(await state(gm)).toEqual([10, 6, 2, []]);
  expect(await outcomeOf(gm, `api.voidCheck(${REST})`)).toBe("SC.Obstacle.closed");
});

test("a game has up to 10 rests with sound formulas, and a new world none", async ({ table }) => {
  const gm = await table.join("gm");
  expect(await outcomeOf(gm, night(""))).toBe("SC.Rest.none");
  const many = `rules.rests = Array.from({ length: 11 }, (_, n) => ({ key: "r" + n, name: "Rest " + n }))`;
  await expect(editRules(gm, many)).rejects.toThrow("up to 10 rests");
  const misspelt = `rules.rests = [{ key: "nap", name: "Nap", regains: { health: "@stamina" } }]`;
  await expect(editRules(gm, misspelt)).rejects.toThrow(/Nap.*@stamina/i);
  expect(await gm.run(`return (await api.exportGame()).houseRules.rests;`)).toEqual([]);
});

test("a rest that is taken back returns its ration, though the last one was given away", async ({ table }) => {
  const { gm } = await seatWeary(table);
  await gm.run(`await ${night()}; await src("play/giving/give").give(${RATIONS}, ${GUARD});`);
  expect(await gm.run(`return Boolean(${RATIONS});`)).toBe(false);

  await gm.run(`await api.voidCheck(${REST});`);
  expect(await state(gm)).toEqual([3, 1, 1, ["exhausted"]]);
  expect(await gm.run(`return ${GUARD}.items.getName("Rations").system.quantity;`)).toBe(1);
});

test("a turn that is stepped on to again after a rest ticks after that rest, and once", async ({ table }) => {
  const { gm } = await seatFight(table);
  await give(gm, HERO, "bleeding");
  for (const turns of [2, -1]) await step(gm, turns);
  await gm.run(`await ${HERO}.applyDamage(3); globalThis.rest = await api.rest([${HERO}], "night");`);
  const rested = Number(await health(gm, HERO));
  const lost = [];
  for (const turns of [1, -1, 1]) {
    await step(gm, turns);
    lost.push(rested - Number(await health(gm, HERO)));
  }
  expect(lost).toEqual([1, 0, 1]);
  await gm.run(`await src("play/rests/rest").takeBackRest(rest);`);
  for (const turns of [-1, 1]) await step(gm, turns);
  expect(await health(gm, HERO)).toBe(rested - 4);
});

test("a world whose only house rule is a rest plays with house rules", async ({ table }) => {
  const { gm } = await seat(table);
  await gm.run(`const { houseRules } = src("play/game/presets").plainGame();
    await src("data/house-rules").setHouseRules({ ...houseRules, rests: [{ key: "night", refills: true }] });`);
  expect(await gm.run(`return src("data/in-play").hasCampaignRules();`)).toBe(true);
});
