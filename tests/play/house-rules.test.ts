import { expect, test } from "./support/index.ts";

const PASTE = `await src("data/catalogue").loadCatalogue();
  const paste = (text) => {
    const { attributes, domains } = api.exportGame().houseRules;
    return src("play/game/pasted-skills").pastedSkills(text, attributes, domains);
  };`;

test("a pasted skill that the world knows in any language keeps its identifier, values and translations", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm", { lang: "fr" }), await table.join("player2")];
  const identifiers = await gm.run(`${PASTE}
    const text = "Escalade, Force, Athlétisme\\nSchlösser öffnen\\nKörper STÄ, STR\\nPilotage (DEX)";
    const { items } = paste(text);
    await api.importGame({ ...api.exportGame(), settings: { stockLists: false }, items });
    await api.importGame({ ...api.exportGame(), items: paste("Climbing, DEX").items });
    return game.items.map(({ system }) => [system.identifier, system.attribute]);`);
  expect(identifiers).toEqual([
    ["climbing", "dexterity"],
    ["lockpicking", "dexterity"],
    ["korper-sta", "strength"],
    ["pilotage", "dexterity"],
  ]);
  const seen = await player.run(`await src("data/catalogue").loadCatalogue();
    const { trait, label } = src("play/links/names").skillNamed("Escalade");
    const [skill] = src("play/checks/compose").compose(actor("Chatuger"), { rules: "d20", ...trait }).parts;
    return [src("platform/i18n").labelText(label), skill.value];`);
  expect(seen).toEqual(["Climbing", 3]);
});

test("a pasted list has all its faults named at once, and a renamed skill is not taken over", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${PASTE}
    await Item.create({ name: "Piloting", type: "skill", system: { identifier: "riding" } });
    const { faults } = paste("Name;Attribute\\nClimbing;STR\\nKlettern;STR\\nChess;Wits\\n;DEX");
    return [...faults.map(({ message }) => message), paste("Riding").items[0].system.identifier];`);
  expect(seen).toEqual([
    "Line 3 of the skill list repeats “Klettern”.",
    "Line 4 of the skill list: no attribute is called “Wits”.",
    "Line 5 of the skill list has no name.",
    "riding-2",
  ]);
});

test("a plan names the items and actors that need what it takes away", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const file = api.exportGame();
    Object.assign(file.houseRules, {
      attributes: [...file.houseRules.attributes, { key: "cool-head", name: "Cool head" }],
      resources: [{ key: "ether", name: "Ether" }, { key: "blood", name: "Blood" }],
      derived: [{ key: "guard", name: "Guard" }],
      conditions: [{ key: "dazed", name: "Dazed" }],
    });
    await api.importGame(file);
    const bolt = { against: "resisted", difficulty: "20 + @cool_head", cost: { resource: "ether", amount: 2 }, consequences: [{ kind: "condition", condition: "dazed" }] };
    await Item.create({ name: "Bolt", type: "power", system: { use: bolt } });
    const use = { consequences: [{ kind: "harm", resource: "health", formula: "1d6 - @target.guard" }] };
    await actor("Zetsan").createEmbeddedDocuments("Item", [{ name: "Rapier", type: "gear", system: { use } }]);
    await actor("Orelius").toggleStatusEffect("dazed");
    const { tokens } = await Scene.create({ name: "Crypt", tokens: [{ actorId: actor("Chatuger").id, actorLink: false }] });
    await tokens.contents[0].actor.createEmbeddedDocuments("ActiveEffect", [
      { name: "Thirst", ...src("platform/generation").additiveChange("system.resources.blood.value", 1) }]);
    const stranded = (game) => src("play/game/stranded").strandedBy(src("play/game/store").planFor(game), src("data/items/use").useOf);
    return [stranded(api.exportGame()), stranded(src("play/game/presets").stockGame())];`);
  expect(seen).toEqual([
    [],
    [
      { lost: "Cool head", names: ["Bolt"] },
      { lost: "Ether", names: ["Bolt"] },
      { lost: "Blood", names: ["Chatuger"] },
      { lost: "Guard", names: ["Rapier"] },
      { lost: "Dazed", names: ["Bolt", "Orelius"] },
    ],
  ]);
});

test("a formula may have a name, an abbreviation or a skill in any language", async ({ table }) => {
  const gm = await table.join("gm");
  const meant = await gm.run(`const seen = [];
    for (const name of ["force", "Volonté", "VOL", "Willpower", "éther", "Schlösser_öffnen"]) {
      const houseRules = { resources: [{ key: "ether", name: "Éther" }], derived: [{ key: "x", formula: "@" + name }] };
      await api.importGame({ system: "schicksal-chance", houseRules });
      seen.push(api.exportGame().houseRules.derived[0].formula);
    }
    return seen;`);
  expect(meant).toEqual(["@strength", "@willpower", "@willpower", "@willpower", "@ether", "@lockpicking"]);
});

test("origins and powers can be created only with a house rule on, and the defaults switch all off", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const seen =
    await gm.run(`const offered = () => ["gear", "origin", "power"].filter(src("data/in-play").isTypeOnOffer);
    const seen = [offered()];
    await game.settings.set(game.system.id, "clocks", true);
    seen.push(offered());
    await api.loadExampleRules();
    await src("play/game/store").storeGame(src("play/game/presets").stockGame());
    return [...seen, offered()];`);
  expect(seen).toEqual([["gear"], ["gear", "origin", "power"], ["gear"]]);
});

test("the skills in the manner of Körper STÄ are added once, and leave the GM's own as they are", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  const world = await gm.run(`
    await Item.create({ name: "Muskeln", type: "skill", system: { identifier: "kampf-sta" } });
    const add = () => src("play/game/store").storeGame(src("play/game/presets").broadSkillsGame());
    await add();
    await add();
    return { names: game.items.map(({ name }) => name), groups: src("data/house-rules").attributeGroups() };`);
  expect(world.names.slice(0, 5)).toEqual(["Muskeln", "Körper STÄ", "Körper GES", "Körper KON", "Kampf GES"]);
  expect(world.names).toHaveLength(12);
  expect(world.groups).toEqual([
    { group: "Körper", keys: ["strength", "dexterity", "constitution"] },
    { group: "Geist", keys: ["intelligence", "willpower", "charisma"] },
  ]);
});

test("a world without training never speaks of it, and finds it again when it is switched on", async ({ table }) => {
  const gm = await table.join("gm");
  const faultsWith = (key, value) =>
    gm.run(`await game.settings.set("schicksal-chance", "${key}", ${JSON.stringify(value)});
      return src("play/creation/review").reviewOf(actor("Ida")).faults.filter((fault) => !fault.startsWith("Below"));`);
  await gm.run(`await api.loadExampleRules();
    const skill = (name, value, training) => ({ name, type: "skill", system: { value, training } });
    const items = [skill("Fishing", 6, "untrained"), skill("Cooking", 1, "passion"), skill("Singing", 1, "passion")];
    await Actor.create({ name: "Ida", type: "character", items });`);
  expect(await faultsWith("ruleSets", "pool")).toEqual(["Fishing is too high: 6, where 5 is the most."]);
  expect(await faultsWith("poolTraining", true)).toEqual([
    "Fishing is too high: 6, where 5 is the most without a passion.",
    "Too many passions: 2 of 1.",
  ]);
});
