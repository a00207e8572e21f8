// What the first release promised to macros, modules and journals. Change these tests only to add to them.
import { describe } from "vitest";
import { expect, test, testIn } from "./support/index.ts";

test("the pure rules take and give the released shapes", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const { rules } = api;
    const outOf = (whole, odds) => Object.fromEntries(Object.entries(odds).map(([key, share]) => [key, Math.round(share * whole)]));
    return [
      rules.judgeD20({ die: 20, modifier: 1, difficulty: 30 }),
      rules.judgeD20({ die: 20, modifier: 1, difficulty: 30, resistsSpell: true }),
      rules.judgePool({ total: 38, difficulty: 27 }),
      rules.judgeOpposed({ a: 10, b: 21 }),
      outOf(400, rules.d20Odds({ modifier: 3, difficulty: 14, edge: "advantage", resistsSpell: true })),
      outOf(8, rules.poolOdds({ dice: 1, difficulty: 4, faces: 8 })),
      outOf(16, rules.opposedOdds({ a: 1, b: 1, shiftA: 2, shiftB: 1, faces: 4 })),
    ];`);
  expect(seen).toEqual([
    { total: 21, outcome: "criticalSuccess" },
    { total: 21, outcome: "failure" },
    { outcome: "success", levels: 1 },
    { winner: "b", levels: 1, critical: true },
    { criticalSuccess: 0, success: 300, failure: 100, criticalFailure: 0 },
    { criticalSuccess: 1, success: 4, failure: 1, criticalFailure: 2 },
    { a: 10, b: 3, tie: 3 },
  ]);
});

const MIRA = {
  attributes: { strength: { value: 2 }, dexterity: { value: 3 } },
  health: { value: 7, max: 9 },
  chance: { enabled: true, value: 2 },
  concept: "Smuggler",
  notes: "<p>Owes money.</p>",
};
const ROWING = { identifier: "rowing", value: 4, attribute: "strength", domain: "athletics", training: "passion" };
const SEASICK = {
  identifier: "seasick",
  kind: "disadvantage",
  pool: 3,
  d20: 2,
  edge: true,
  condition: "at sea",
  attributes: ["willpower"],
  skills: ["rowing"],
  domains: ["magic"],
};
const ITEMS = Object.entries({ skill: ROWING, advantage: SEASICK, gear: { quantity: 3 } }).map(([type, system]) => ({
  name: `Some ${type}`,
  type,
  system: { ...system, description: "<p>Text</p>" },
}));
const CREATE = `const create = (type, own) => Actor.create({ name: type, type, system: { ...${JSON.stringify(MIRA)}, ...own }, items: ${JSON.stringify(ITEMS)} });
  const [mira, guard] = [await create("character", { experience: 5 }), await create("npc", { gmNotes: "<p>Bribed.</p>" })];`;

describe.each([13, 14] as const)("on v%i", (core) => {
  const test = testIn({ core, world: "empty" });

  test("every released data path reads as it was written", async ({ table }) => {
    const gm = await table.join("gm");
    const seen = await gm.run(`${CREATE}
      const read = ({ system }, given) => Object.fromEntries(Object.keys(given).map((key) => [key, system[key]]));
      const shared = ${JSON.stringify(MIRA)}, items = ${JSON.stringify(ITEMS)};
      return [
        read(mira, { ...shared, experience: 0 }),
        read(guard, { ...shared, gmNotes: "" }),
        ...items.map(({ name, type, system }) => mira.items.getName(name)).map((item, at) =>
          ({ name: item.displayName, type: item.type, system: read(item, items[at].system) })),
      ];`);
    expect(seen).toMatchObject([{ ...MIRA, experience: 5 }, { ...MIRA, gmNotes: "<p>Bribed.</p>" }, ...ITEMS]);
  });

  test("every released effect key and option reaches the check", async ({ table }) => {
    const gm = await table.join("gm");
    await gm.run(`${CREATE}
      const keys = ["attributes.dexterity.value", "bonuses.skills.rowing", "bonuses.d20", "bonuses.pool"];
      await mira.createEmbeddedDocuments("ActiveEffect", [{ name: "Wind", changes: keys.map((key) => ({ key: "system." + key, mode: 2, value: "1" })) }]);`);
    const check = (options: string) =>
      gm.run(`const { system, whisper, blind } = await api.check(actor("character"), { skill: "rowing", ${options} });
        return { outcome: system.outcome, levels: system.levels, total: system.total, hidden: system.hidden, cost: system.preparedCost, blind, isPublic: !whisper.length };`);

    // Rowing 4 + 1 and dexterity 3 + 1 are nine dice, against 24 + 3 − 1 − 2.
    await gm.stagePool(9, 34);
    const pool = `rules: "pool", attribute: "dexterity", difficulty: 24, conditions: ["seasick"], modifier: 2`;
    expect(await check(pool)).toMatchObject({ outcome: "success", levels: 1, hidden: false, isPublic: true });
    await gm.stageDice(20, [3, 20]);
    const spell = `rules: "d20", difficulty: 27, edge: "advantage", resistsSpell: true, hidden: true, cost: "Wet"`;
    expect(await check(spell)).toMatchObject({ outcome: "failure", total: 26, hidden: true, cost: "Wet" });
    const decisive = `rules: "d20", hidden: true, decisive: true, visibility: "blind"`;
    expect(await check(decisive)).toMatchObject({ outcome: null, hidden: false, blind: true, isPublic: false });
    expect(await check(`rules: "d20", minor: true, task: "The Ford"`)).toMatchObject({ outcome: "success" });
    await expect(check(`rules: "pool", task: "the ford"`)).rejects.toThrow("already");
  });
});

test("a request needs all unless it says otherwise, and each side of an opposed roll names its card", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const [zetsan, orelius] = [actor("Zetsan"), actor("Orelius")];
    const strength = { rules: "pool", attribute: "strength" }, needs = [];
    for (const need of [undefined, "any", "majority"]) needs.push((await api.request([zetsan], { ...strength, need })).system.need);
    const { id } = await api.oppose({ actor: zetsan, ...strength }, { actor: orelius });
    return [needs, game.messages.filter(({ system }) => system.group === id).map(({ system }) => system.actor.name)];`);
  expect(seen).toEqual([["all", "any", "majority"], ["Zetsan"]]);
});

test("every client hears of a changed setting and of changed house rules", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await player.run(`globalThis.heard = 0; Hooks.on("schicksal-chance.settingsChange", () => heard++);`);
  await gm.setSetting("chanceCap", 3);
  await gm.setSetting("houseRules", { aidsOff: ["gear"] });
  expect(await player.run("return heard;")).toBe(2);
});

test("every released word of a link means what it did", async ({ table }) => {
  const gm = await table.join("gm");
  const links: [string, object][] = [
    [`climbing 14 d20 hidden`, { skill: "climbing", difficulty: 14, rules: "d20", hidden: true }],
    [`"Schlösser öffnen" decisive minor`, { skill: "lockpicking", rules: "pool", decisive: true, minor: true }],
    [`d20 spell advantage strength`, { attribute: "strength", resistsSpell: true, edge: "advantage" }],
    [`climbing d20 disadvantage`, { edge: "disadvantage" }],
    [`climbing pool attribute=dexterity modifier=+2`, { skill: "climbing", attribute: "dexterity", modifier: 2 }],
    [`climbing conditions=reactive,hardy`, { conditions: ["reactive", "hardy"] }],
    [String.raw`climbing task=„Cliff“ cost="The \"rope\" [frays\]"`, { task: "Cliff", cost: `The "rope" [frays]` }],
    [
      `skill=climbing difficulty=9 rules=d20 edge=advantage visibility=gm hidden=true`,
      { skill: "climbing", difficulty: 9, rules: "d20", edge: "advantage", visibility: "gm", hidden: true },
    ],
  ];
  for (const visibility of ["public", "gm", "blind", "self"]) links.push([`climbing 9 ${visibility}`, { visibility }]);
  for (const need of ["all", "any", "majority"]) links.push([`climbing need=${need}`, { need }]);
  for (const [text, options] of links) {
    const link = await gm.run(`return src("play/links/resolve").resolveLink(${JSON.stringify(text)});`);
    expect(link, text).toMatchObject({ options });
  }
});

test("a token with the default picture of version 1 follows a new portrait, and a chosen one stays", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const seen = [];
    for (const src of ["systems/schicksal-chance/art/default/npc.svg", "chosen.png"]) {
      const npc = await Actor.create({ name: "Old", type: "npc", prototypeToken: { texture: { src } } });
      await npc.update({ img: "new.png" });
      seen.push(npc.prototypeToken.texture.src);
    }
    return seen;`);
  expect(seen).toEqual(["new.png", "chosen.png"]);
});
