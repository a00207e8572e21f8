import { describe } from "vitest";
import { begin, ended, HERO, outcomeOf, seatHero } from "./support/campaign.ts";
import { expect, testIn, type Client } from "./support/index.ts";

const ROWING = `${HERO}.items.getName("Rowing")`;
const raise = (what: string) => `api.raise(${HERO}, { ${what} })`;
const REFUND = `api.refund(${HERO})`;

/** Experience, strength, and the value of each skill or the name of each advantage. */
const numbers = (client: Client, of = HERO) =>
  client.run(`const { system, items } = ${of};
    const bought = items.filter(({ type }) => ["skill", "advantage"].includes(type));
    return [system.experience, system.attributes.strength.value, ...bought.map((item) => item.system.value ?? item.name)];`);

const ledger = (client: Client) =>
  client.run<string[]>(
    `return Object.values(src("play/advancement/ledger").experienceLines(${HERO})).map(({ kind, amount }) => kind + " " + amount);`,
  );

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core, world: "empty" });

  test("a price ignores origin and effects, and refunds go back at the prices paid", async ({ table }) => {
    const { gm, player } = await seatHero(table);
    await gm.run(`await ${HERO}.createEmbeddedDocuments("Item", [
      { name: "Giant", type: "origin", system: { attributes: { strength: 3 }, skills: { rowing: 2 } } }]);`);
    await player.run(`await ${raise(`attribute: "strength"`)}; await ${raise(`skill: "rowing"`)};`);
    expect(await numbers(gm)).toEqual([7, 6, 4]);
    const parts = `return src("play/checks/compose").compose(${HERO}, { rules: "pool", skill: "rowing", attribute: "strength" })
      .parts.map(({ value }) => value);`;
    expect(await player.run(parts)).toEqual([4, 2, 3, 3]);
    expect(await outcomeOf(player, raise(`skill: "rowing"`))).toBe("SC.Advance.tooDear");

    await gm.run(`const { houseRules, setHouseRules } = src("data/house-rules");
      await setHouseRules({ ...houseRules(), prices: { skill: "99", attribute: "", advantage: "" } });`);
    expect(await outcomeOf(player, raise(`attribute: "strength"`))).toBe("SC.Advance.noPrice.attribute");
    await player.run(`await ${REFUND}; await ${REFUND};`);
    expect(await numbers(gm)).toEqual([30, 5, 3]);
    expect(await outcomeOf(player, REFUND)).toBe("SC.Advance.nothingToRefund");
    expect(await ledger(gm)).toEqual(["award 30", "purchase -15", "purchase -8", "refund 8", "refund 15"]);
  });

  test("a lacking skill or advantage arrives with its purchase, and leaves with its refund", async ({ table }) => {
    const { gm, player } = await seatHero(table);
    await player.run(`for (const what of [{ skill: "juggling" }, { skill: "juggling" }, { advantage: "lucky" }])
      await api.raise(${HERO}, what);`);
    expect(await numbers(gm)).toEqual([14, 2, 3, 2, "Lucky"]);
    expect(await outcomeOf(player, raise(`advantage: "lucky"`))).toBe("SC.Refusal.alreadyOwned");
    await player.run(`for (let step = 0; step < 3; step++) await ${REFUND};`);
    expect(await numbers(gm)).toEqual([30, 2, 3]);
    await player.run(`await ${raise(`skill: "juggling"`)}; await ${raise(`skill: "stealth"`)};`);
    expect(await numbers(gm)).toEqual([26, 2, 3, 1, 1]);
  });

  test("typed numbers stand, show in the ledger, and survive a renaming, a copy and a deletion", async ({ table }) => {
    const { gm, player } = await seatHero(table);
    await player.run(`await ${raise(`skill: "rowing"`)};`);
    await gm.run(`await ${ROWING}.update({ "system.value": 3 }); await ${HERO}.update({ "system.experience": 50 });`);
    expect(await numbers(player)).toEqual([50, 2, 3]);
    expect(await outcomeOf(player, REFUND)).toBe("SC.Advance.changedSince");
    await player.run(`await ${raise(`skill: "rowing"`)}; await ${ROWING}.update({ "system.identifier": "sculling" });
      await ${raise(`skill: "rowing"`)};`);
    expect(await ledger(gm)).toEqual(["award 30", "purchase -8", "typed 28", "purchase -8", "purchase -10"]);

    await gm.run(`const data = ${ROWING}.toObject();
      await Actor.create({ name: "Pupil", type: "character", items: [data], system: { experience: 12 } });
      await api.raise(actor("Pupil"), { skill: "sculling" });
      await Actor.create({ ...${HERO}.toObject(), name: "Twin" });
      await api.refund(actor("Twin"));
      await ${ROWING}.delete();
      await ${HERO}.createEmbeddedDocuments("Item", [{ name: "Rowing", type: "skill", system: { value: 1 } }]);`);
    expect(await numbers(gm, `actor("Pupil")`)).toEqual([0, 0, 6]);
    expect(await numbers(gm, `actor("Twin")`)).toEqual([42, 2, 4]);
    expect(await numbers(gm)).toEqual([32, 2, 1]);
  });

  test("a double click and two owners buy once, and refund once", async ({ table }) => {
    const { gm, line, player } = await seatHero(table);
    const twice = (call: string) =>
      player.run(`return (await Promise.allSettled([${call}, ${call}])).map(({ status }) => status).sort();`);
    expect(await twice(raise(`skill: "juggling"`))).toEqual(["fulfilled", "rejected"]);
    line.stall();
    await begin(player, raise(`skill: "rowing"`));
    await gm.run(`await ${raise(`skill: "rowing"`)};`);
    line.wake();
    await table.clock.advance();
    expect([await ended(player), await numbers(player)]).toEqual(["SC.Advance.stale", [20, 2, 4, 1]]);
    expect(await twice(REFUND)).toEqual(["fulfilled", "rejected"]);
    expect(await numbers(gm)).toEqual([28, 2, 3, 1]);
  });

  test("a late purchase spends nothing that is gone, and undoes nothing that was typed", async ({ table }) => {
    const { gm, line, player } = await seatHero(table);
    const late = async (meanwhile: string) => {
      line.stall();
      await begin(player, raise(`attribute: "strength"`));
      await gm.run(meanwhile);
      line.wake();
      await table.clock.advance();
      return [await ended(player), await numbers(gm)];
    };
    expect(await late(`await ${HERO}.grantExperience(-99, "");`)).toEqual(["SC.Advance.tooDear", [0, 2, 3]]);
    await gm.run(`await ${HERO}.grantExperience(20, "");`);
    expect(await late(`await ${HERO}.update({ "system.experience": 100 });`)).toEqual(["done", [85, 3, 3]]);
  });

  test("a vetoed payment buys nothing, and a vetoed item still comes, once", async ({ table }) => {
    const { gm, player } = await seatHero(table);
    await player.run(`Hooks.once("preUpdateActor", () => false);`);
    expect(await outcomeOf(player, raise(`skill: "juggling"`))).toBe("SC.Refusal.notSaved");
    expect(await numbers(gm)).toEqual([30, 2, 3]);

    await gm.close();
    await player.run(`Hooks.on("preCreateItem", () => false); await ${raise(`skill: "juggling"`)};`);
    expect(await outcomeOf(player, raise(`skill: "juggling"`))).toBe("SC.Advance.awaited");
    expect(await outcomeOf(player, REFUND)).toBe("SC.Advance.awaited");
    expect(await numbers(await table.join("player2"))).toEqual([28, 2, 3, 1]);
  });

  test("an import brings back its own numbers, and a purchase under way counts on top", async ({ table }) => {
    const { gm, line, player } = await seatHero(table);
    await player.run(`await ${raise(`skill: "rowing"`)};`);
    await gm.run(`globalThis.backup = ${HERO}.toObject();`);
    expect(await gm.run(`return [backup.system.experience, backup.items[0].system.value];`)).toEqual([22, 4]);
    await player.run(`await ${raise(`skill: "rowing"`)};`);
    line.stall();
    await begin(player, raise(`skill: "rowing"`));
    await gm.run(`await ${HERO}.update(backup, { diff: false, recursive: false });`);
    line.wake();
    await table.clock.advance();
    expect([await ended(player), await numbers(player)]).toEqual(["done", [10, 2, 5]]);
  });

  test("the players of a locked character buy, play and pack, and edit nothing else", async ({ table }) => {
    const { gm, player } = await seatHero(table);
    await gm.setSetting("lockApproved", true);
    await gm.run(`await ${HERO}.update({ "system.approved": true });
      await ${HERO}.createEmbeddedDocuments("Item", [{ name: "Giant", type: "origin" }]);
      await ${HERO}.createEmbeddedDocuments("ActiveEffect", [{ name: "Curse" }]);`);
    const stored = () => gm.run(`return ${HERO}.toObject();`);
    const before = await stored();
    const refused = [
      `hero.update({ "system.attributes.strength.value": 9 })`,
      `hero.update({ "system.experience": 99 })`,
      `hero.update({ "system.approved": false })`,
      `hero.update(hero.toObject(), { diff: false, recursive: false })`,
      `hero.update({ system: src("platform/generation").replacementOf("attributes", {}) })`,
      `${ROWING}.update({ "system.value": 9 })`,
      `${ROWING}.update({ "system.training": "passion" })`,
      `${ROWING}.delete()`,
      `hero.items.getName("Giant").delete()`,
      `hero.items.getName("Rope").update({ "system.use.skill": "rowing" })`,
      ...["skill", "advantage", "origin", "power"].map(
        (type) => `hero.createEmbeddedDocuments("Item", [{ name: "New", type: "${type}" }])`,
      ),
      `hero.createEmbeddedDocuments("Item", [{ name: "Belt", type: "gear", effects: [{ name: "Might" }] }])`,
      `hero.createEmbeddedDocuments("Item", [{ name: "Axe", type: "gear", system: { use: { skill: "rowing" } } }])`,
      `hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Might" }])`,
      `hero.items.getName("Rope").createEmbeddedDocuments("ActiveEffect", [{ name: "Might" }])`,
      `hero.effects.getName("Curse").update({ disabled: true })`,
      `hero.effects.getName("Curse").delete()`,
    ];
    await player.run(`const hero = ${HERO}; ${refused.map((write) => `await ${write};`).join("")}`);
    expect(await stored()).toEqual(before);
    expect(await player.notifications()).toHaveLength(refused.length);

    const played = await player.run(`const hero = ${HERO};
      await ${raise(`skill: "juggling"`)}; await ${raise(`advantage: "lucky"`)}; await ${REFUND};
      await hero.update({ "system.health.value": 3, "system.resources.mana.value": 1, "system.experience": 28 });
      await hero.toggleStatusEffect("shaken");
      await hero.toggleStatusEffect("asleep");
      await hero.toggleStatusEffect("asleep");
      await hero.items.getName("Rope").update({ "system.quantity": 2 });
      await ${ROWING}.update({ "system.favourite": true });
      await hero.createEmbeddedDocuments("Item", [{ name: "Lamp", type: "gear" }]);
      return [hero.system.health.value, [...hero.statuses], hero.items.size, notices.length];`);
    expect(played).toEqual([3, ["shaken"], 5, refused.length]);
    await gm.run(`await ${ROWING}.update({ "system.value": 9 });`);
    expect(await numbers(gm)).toEqual([28, 2, 9, 1]);
  });
});

const test = testIn({ world: "empty" });

test("bad input is refused with its reason, and stores nothing", async ({ table }) => {
  const { gm, player } = await seatHero(table);
  await gm.run(`await Actor.create([{ name: "Guard", type: "npc" }, { name: "Other", type: "character" }]);
    await ${ROWING}.update({ "system.value": 50 });`);
  const refusals: [Client, string, string][] = [
    [player, `${HERO}.grantExperience(1, "")`, "SC.Refusal.gmOnly"],
    [gm, `${HERO}.grantExperience(1.5, "")`, "SC.Limit.award"],
    [gm, `${HERO}.grantExperience(1000, "")`, "SC.Limit.award"],
    [gm, `${HERO}.grantExperience(1, "x".repeat(999))`, "SC.Refusal.tooLong"],
    [gm, `actor("Guard").grantExperience(1, "")`, "SC.Advance.noExperience"],
    [player, `api.raise(actor("Other"), { skill: "rowing" })`, "SC.Refusal.notOwner"],
    [player, `api.raise(null, { skill: "rowing" })`, "SC.Refusal.notAnActor"],
    [player, `api.raise(${HERO})`, "SC.Refusal.needsOptions"],
    [player, raise(""), "SC.Advance.nameOne"],
    [player, raise(`skill: "rowing", attribute: "strength"`), "SC.Advance.nameOne"],
    [player, raise(`skill: "rowing"`), "SC.Limit.value"],
    [player, raise(`skill: "flying-carpets"`), "SC.Refusal.unknownSkill"],
    [player, raise(`attribute: "luck"`), "SC.Refusal.unknownAttribute"],
    [player, raise(`advantage: "jinxed"`), "SC.Advance.noSuchAdvantage"],
  ];
  for (const [client, call, key] of refusals) expect(await outcomeOf(client, call), call).toBe(key);
  expect([await numbers(gm), await ledger(gm)]).toEqual([[30, 2, 50], ["award 30"]]);
});

test("without prices experience can be awarded and typed, and old lines fold into a sum", async ({ table }) => {
  const gm = await table.join("gm");
  const seen =
    await gm.run(`const hero = await Actor.create({ name: "Hero", type: "character", system: { experience: 7 } });
    await hero.grantExperience(3, "The bridge");
    for (let award = 0; award < 130; award++) await hero.grantExperience(1);
    await hero.update({ "system.experience": 7 });
    const lines = Object.values(src("play/advancement/ledger").experienceLines(hero));
    const { opening } = src("data/accounts").accountOf(hero, "experience").count;
    return { left: hero.system.experience, sum: lines.reduce((sum, { amount }) => sum + amount, opening.value), lines: lines.length, last: lines.at(-1).kind };`);
  expect(seen).toEqual({ left: 7, sum: 7, lines: 122, last: "typed" });
  expect(await outcomeOf(gm, REFUND)).toBe("SC.Advance.tooOldToRefund");
  expect(await outcomeOf(gm, raise(`attribute: "strength"`))).toBe("SC.Advance.noPrice.attribute");
});

test("a refund that lowers a maximum leaves its resource between 0 and that maximum", async ({ table }) => {
  const { gm, player } = await seatHero(table);
  await gm.run(`await Item.create({ name: "Sleep", type: "power", system: { use: { cost: { resource: "mana", amount: 2 } } } });
    await ${HERO}.createEmbeddedDocuments("Item", [game.items.getName("Sleep").toObject()]);`);
  const seen = await player.run(`const hero = ${HERO}, seen = [];
    const note = ({ value, max }) => seen.push(value + "/" + max);
    for (const health of [8, 7, 3, 11]) {
      await ${raise(`attribute: "constitution"`)};
      await hero.update({ "system.health.value": health });
      await ${REFUND};
      note(hero.system.health);
    }
    await ${raise(`attribute: "willpower"`)};
    await api.use(hero.items.getName("Sleep"));
    await ${REFUND};
    note(hero.system.resources.mana);
    return seen;`);
  // What was typed above the old maximum stays above the new one.
  expect(seen).toEqual(["6/6", "6/6", "3/6", "9/6", "0/0"]);
});
