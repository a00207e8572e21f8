import { readFileSync } from "node:fs";
import { describe } from "vitest";
import { expect, test, testIn } from "./support/index.ts";

/** `read(text)` imports, and gives one line for each NPC as it was stored. */
const READ = `const read = async (text) => {
  const { created } = await api.importNpcs(text);
  return created.map(({ name, system, items }) => [
    name,
    ...Object.entries(system.attributes).flatMap(([key, { value }]) => (value ? key + " " + value : [])),
    system.health.max === 10 && system.health.value === 10 ? "" : "health " + system.health.value + "/" + system.health.max,
    system.chance.enabled ? "chance " + system.chance.value : "",
    system.resources.mana?.max ? "mana " + system.resources.mana.value + "/" + system.resources.mana.max : "",
    system.derived.armour ? "armour " + system.derived.armour : "",
    ...items.map(({ type, system: { identifier, value, training, attribute, quantity } }) =>
      [type, identifier, value, quantity, training === "untrained" ? "" : training, attribute].filter(Boolean).join(" ")),
    system.concept,
    system.gmNotes,
  ].filter(Boolean).join(", "));
};`;

const EXAMPLES = {
  "Strength 3": "strength 3",
  "Strength: 3": "strength 3",
  "STR=3": "strength 3",
  "3 Strength": "strength 3",
  "Climbing (2)": "skill climbing 2 strength",
  "Charisma -1": "charisma -1",
  "Charisma - 1": "charisma 1",
  "Climbing 2 (experienced)": "skill climbing 2 experienced strength",
  "Climbing 4 (passion)": "skill climbing 4 passion strength",
  "Cooking (INT) 2": "skill cooking 2 intelligence",
  "Health 10": "",
  "HP 8/10": "health 8/10",
  "HP 8, Max HP 10": "health 8/10",
  "Chance 2": "chance 2",
  "Advantages: Reactive, Hardy": "advantage reactive, advantage hardy",
  "Disadvantages: Blunt": "advantage blunt",
  "Gear: Halberd, 3× Torch": "gear halberd 1, gear torch 3",
  "Weapons: 2 Daggers": "gear dagger 2",
  "Concept: Tired": "Tired",
  "Notes: Takes bribes.": "<p>Takes bribes.</p>",
  "Name: Guard 2": "",
  "Attack: Spiked Club 2d6+2": "skill melee strength, gear spiked-club 1",
  "Attack: Bite +4 1d6": "skill melee 4 strength, gear bite 1",
  "Spells: Sleep": "power sleep",
  "Mana 12": "mana 12/12",
  "Mana 8/12": "mana 8/12",
  "Armour 2": "armour 2",
};

describe.each([13, 14] as const)("on v%i", (core) => {
  testIn({ core })("every example of the manual gives what it says", async ({ table }) => {
    const manual = readFileSync("docs/npc-import.md", "utf8");
    const blocks = [...manual.matchAll(/```text\n(.*?)```/gs)].map(([, text]) => text);
    const [, cells = ""] = /\| To give(.*?)\n\n/s.exec(manual) ?? [];
    const lines = [...cells.matchAll(/`(.*?)`/g)].map(([, line]) => line!);
    expect(lines).toEqual(Object.keys(EXAMPLES));
    const texts = [...blocks, ...lines.map((line) => (line.startsWith("Name:") ? line : `Guard 2\n${line}`))];

    const gm = await table.join("gm");
    const seen = await gm.run(`${READ}
      await api.loadExampleRules();
      await Item.create({ type: "power", name: "Sleep" });
      const seen = [];
      for (const text of ${JSON.stringify(texts)}) seen.push(...(await read(text)));
      return seen;`);
    expect(seen).toEqual([
      "Stadtwache, strength 3, dexterity 2, skill climbing 2 strength, skill intimidation 3 charisma, advantage reactive",
      "Wolf, strength 3, dexterity 4, health 6/8, skill tracking 5 experienced intelligence",
      "Town Guard, strength 3, dexterity 2, skill climbing 2 strength, advantage reactive",
      "Ogre, strength 8, dexterity 2, health 30/30, advantage mighty, advantage slow-witted",
      ...Object.values(EXAMPLES).map((gives) => (gives ? `Guard 2, ${gives}` : "Guard 2")),
    ]);
  });
});

test("the world's gear and powers are copied whole, and an unknown power is noted", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`
    await Item.create({ type: "gear", name: "Hakenspieß", system: { use: { skill: "melee" } }, effects: [{ name: "Lang" }] });
    await Item.create({ type: "power", name: "Irrlicht", system: { use: { attribute: "willpower" } } });
    const { created: [npc], problems } = await api.importNpcs("Hexe\\nAusrüstung: 2x hakenspiess\\nZauber: Irrlicht, Nebelkuss");
    return [...npc.items.map(({ name, system, effects }) => [name, system.use.skill || system.use.attribute, effects.size]), problems];`);
  expect(seen).toEqual([
    ["Hakenspieß", "melee", 1],
    ["Irrlicht", "willpower", 0],
    ["Line 3: “Zauber: Irrlicht, Nebelkuss” – “Nebelkuss” goes into the GM notes."],
  ]);
});

test("a pasted attack is a weapon that harms, but only in a world that has uses", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  const paste = `const { created: [ogre] } = await api.importNpcs("Oger\\nStärke 6\\nAngriffe: Stachelkeule 2W6+2, Bogen 1W4");
    return [ogre.system.gmNotes, ...ogre.itemTypes.gear.map(({ name, system: { use } }) => [name, use.skill, use.against, use.consequences[0].formula])];`;
  expect(await gm.run(paste)).toEqual(["<p>Angriffe: Stachelkeule 2W6+2, Bogen 1W4</p>"]);
  await gm.run("await api.loadExampleRules();");
  expect(await gm.run(paste)).toEqual([
    "",
    ["Stachelkeule", "melee", "opposed", "2d6 + 2 - @target.armour"],
    ["Bogen", "marksmanship", "opposed", "1d4 - @target.armour"],
  ]);
});

test("a pasted attack takes health when it hits, and is loot only if it is a weapon", async ({ table }) => {
  const gm = await table.join("gm", { lang: "fr" });
  const seen = await gm.run(`await api.loadExampleRules();
    const text = "Nom : Goule\\nForce 4\\nAttaques : Griffes 1d1+2, Épée 1d6\\n\\nNom : Proie\\nPV 10";
    const { created: [ghoul, prey] } = await api.importNpcs(text);
    await prey.toggleStatusEffect("asleep");
    await api.use(ghoul.items.getName("Griffes"), { targets: [prey] });
    return src("play/trade/parts").waresOf(ghoul).map(({ name }) => name);`);
  expect(seen).toEqual(["Épée"]);
  const pictures = await gm.run(`return actor("Goule").itemTypes.gear.map(({ img }) => img.split("/art/")[1]);`);
  expect(pictures).toEqual(["default/attack.svg", "gear/sword.svg"]);
  await expect.poll(() => gm.run(`return actor("Proie").system.health.value;`)).toBe(7);
});

test("an attack with a kind of weapon in its name is loot, though the world does not know it", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  const loot = await gm.run(`await api.loadExampleRules();
    const { created: [ogre] } = await api.importNpcs("Oger\\nAngriffe: Krummsäbel 1W6, Biss 1W4, Hache rouillée 1d8");
    return src("play/trade/parts").waresOf(ogre).map(({ name }) => name).sort();`);
  expect(loot).toEqual(["Hache rouillée", "Krummsäbel"]);
});

test("an attack is read with what people write around its dice", async ({ table }) => {
  const gm = await table.join("gm", { lang: "de" });
  await gm.run("await api.loadExampleRules();");
  const read = (attack: string) =>
    gm.run(`const { created: [{ system, itemTypes }] } = await api.importNpcs("Oger\\nStärke 6\\nAngriff: ${attack}");
      const deals = ({ consequences }) => consequences.map(({ formula, condition }) => condition || formula.split(" - ")[0]);
      return [...itemTypes.gear.map(({ name, system: { use } }) => [name, use.skill, ...deals(use)].join()), system.gmNotes];`);
  expect(await read("Knochenaxt 2W6 (blutend)")).toEqual(["Knochenaxt,melee,2d6,bleeding", ""]);
  expect(await read("Biss (1W4, vergiftet)")).toEqual(["Biss,melee,1d4,poisoned", ""]);
  expect(await read("Großer rostiger Säbel 1W6+1 Schaden")).toEqual(["Großer rostiger Säbel,melee,1d6 + 1", ""]);
  expect(await read("Pike 1W8 (zweihändig)")).toEqual(["Pike,melee,1d8", "<p>Pike 1W8 (zweihändig)</p>"]);
  expect(await read("Kurzbogen 1W6, Ellbogen 1W4")).toEqual(["Kurzbogen,marksmanship,1d6", "Ellbogen,melee,1d4", ""]);
  for (const claws of [
    "Griffes +5, 2d4",
    "Griffes +5, 2d4 dégâts",
    "Griffes +5, Schaden 2W4",
    "Griffes : +5 au toucher, dégâts : 2d4",
    "Griffes +5 to hit, 2d4 damage",
    "Griffes (+5, 2d4)",
  ]) {
    expect(await read(claws), claws).toEqual(["Griffes,melee,2d4", ""]);
  }
  const both = ["Schwert,melee,1d6 + 1", "Armbrust,marksmanship,1d8", ""];
  expect(await read("Schwert 1W6+1 Schaden oder Armbrust 1W8")).toEqual(both);
  expect(await read("2 griffes +3 (1d4) et morsure +3 (1d8)")).toEqual([
    "griffes,melee,1d4",
    "morsure,melee,1d8",
    "<p>2 griffes +3 (1d4)</p>",
  ]);
  expect(await read("Alter Säbel +4, 1W6 Schaden, Kurzer Bogen +2, 1W4 Schaden, Fester Tritt 1W3")).toEqual([
    "Alter Säbel,melee,1d6",
    "Kurzer Bogen,marksmanship,1d4",
    "Fester Tritt,melee,1d3",
    "",
  ]);
});

test("a pasted bow has the picture of one, and two blows with a sword are one sword", async ({ table }) => {
  const gm = await table.join("gm");
  const gear = await gm.run(`await api.loadExampleRules();
    const { created: [orc] } = await api.importNpcs("Orc\\nAttacks: Shortbow 1d6, 2x Sword 1d8");
    return orc.itemTypes.gear.map(({ img, system }) => [img.split("/").at(-1), system.quantity]);`);
  expect(gear).toEqual([
    ["bow.svg", 1],
    ["sword.svg", 1],
  ]);
});

test("a pasted attack is rolled with what the text says, and a value that it leaves open is pointed out", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.run("await api.loadExampleRules();");
  const read = (lines: string, rules = "d20") =>
    gm.run(`const { created: [ogre], problems } = await api.importNpcs(${JSON.stringify(`Ogre\nSTR 6, DEX 2\n${lines}`)});
      const valuesFor = ({ system: { use } }) => src("play/checks/compose").composerFor(ogre)({ rules: "${rules}", skill: use.skill }).parts;
      const sums = ogre.itemTypes.gear.map((weapon) => valuesFor(weapon).reduce((sum, { value }) => sum + value, 0));
      return [...sums, ...problems.flatMap((problem) => /(?:so|bonus in) “(.+?)”/.exec(problem)?.[1] ?? [])];`);
  expect(await read("Attacks: Club 2d6, Bite 1d4, Bow 1d6")).toEqual([6, 6, 2, "Melee +6", "Marksmanship +2"]);
  expect(await read("Attacks: Club +4, 2d6 or Bow (+1, 1d6)")).toEqual([4, 1]);
  expect(await read("Attack: Club 2d6\nMelee 3")).toEqual([3]);
  expect(await read("Attack: Club 2d6\nSkills: Club 5")).toEqual([5]);
  expect(await read("Attacks: Bite 1d4, Sword +4 (1d6), Sling: +0 1d4")).toEqual([4, 4, 0]);
  expect(await read("Attacks: Club +4 2d6, Bite +2 1d4")).toEqual([4, 4, "Bite +2"]);
  await gm.run(`await game.settings.set(game.system.id, "ruleSets", "pool");`);
  expect(await read("Attack: Club 2d6", "pool")).toEqual([6]);
});

test("sums and prices are read in the world's own unit, and in no other", async ({ table }) => {
  const gm = await table.join("gm", { lang: "fr" });
  await gm.run("await api.loadExampleRules();");
  const read = (line: string) =>
    gm.run(`const { created: [{ system, items }] } = await api.importNpcs(${JSON.stringify(`Goule\nForce 4\n${line}`)});
      return [system.resources.money.value, ...items.map(({ name, system }) => [name, system.quantity, system.price])];`);
  expect(await read("Trésor : 15 pièces d'argent")).toEqual([15]);
  expect(await read("Trésor : 15 pièces d’or")).toEqual([0]);
  expect(await read("Équipement : 2 Cordes (3 pa), Amulette (80 pièces d’argent), Bague (5 po), 12 pa")).toEqual([
    12,
    ["Corde", 2, 3],
    ["Amulette", 1, 80],
    ["Bague (5 po)", 1, 0],
  ]);
});

test("a pasted healing potion is the stock remedy", async ({ table }) => {
  const gm = await table.join("gm");
  const gear = await gm.run(`await api.loadExampleRules();
    const { created } = await api.importNpcs("Name: A\\nGear: Healing potion\\n\\nName: B\\nGear: 2 Heiltränke\\n\\nName: C\\nGear: potion de soin");
    return created.map(({ itemTypes }) => itemTypes.gear[0].identifier);`);
  expect(gear).toEqual(["remedy", "remedy", "remedy"]);
});

test("a pasted archer counts arrows only if the text lists them", async ({ table }) => {
  const gm = await table.join("gm");
  const needs = await gm.run(`await api.loadExampleRules();
    const { created } = await api.importNpcs("Name: Scout\\nGear: Bow\\n\\nName: Hunter\\nGear: Bow, 3× Arrows");
    return created.map(({ items }) => items.getName("Bow").system.use.cost.item);`);
  expect(needs).toEqual(["", "arrows"]);
  const longbows = await gm.run(`
    const { created } = await api.importNpcs("Name: Elf\\nAttack: Longbow 1d8\\n\\nName: Ranger\\nAttack: Longbow 1d8\\nGear: 3× Arrows");
    return created.map(({ items }) => items.getName("Longbow").system).map(({ use, hidden }) => [use.cost.item, hidden]);`);
  expect(longbows).toEqual([
    ["", false],
    ["arrows", false],
  ]);
});

test("a macro gets the cautious reading, and is told which line is in doubt", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`
    const { created, problems } = await api.importNpcs("Gate Guard\\nStrength 3\\n\\nGuard dog\\nHealth 6\\n[Kennel](https://example.org/k)");
    return [created.map(({ name, system }) => [name, system.health.max, system.gmNotes]), problems[0]];`);
  expect(seen).toEqual([
    [["Gate Guard", 10, '<p>Guard dog</p><p>Health 6</p><p><a href="https://example.org/k">Kennel</a></p>']],
    "Line 4: “Guard dog” – Is “Guard dog” a new NPC? In doubt, the answer is no, and doubtful values are only noted.",
  ]);
});

test("a retired attribute takes no value, and stock lists that are off give no item", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.setSetting("stockLists", false);
  const seen = await gm.run(`${READ}
    const { houseRules, setHouseRules } = src("data/house-rules");
    const rules = foundry.utils.deepClone(houseRules());
    rules.attributes.find(({ key }) => key === "charisma").retired = true;
    await setHouseRules(rules);
    const seen = await read("Bard\\nCharisma 4, Klettern 2");
    rules.attributes.push({ key: "charisma-2", name: "Charisma" });
    await setHouseRules(rules);
    return [...seen, ...(await read("Bard\\nCharisma 4")), ...game.actors.filter(({ name }) => name === "Bard").map((bard) => bard.toObject().system.attributes.charisma?.value ?? 0)];`);
  expect(seen).toEqual(["Bard, skill klettern 2, <p>Charisma 4, Klettern 2</p>", "Bard, charisma-2 4", 0, 0]);
});

test("an attribute answers to a name that it once had", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`${READ}
    for (const name of ["Presence", "Aura"]) {
      const file = api.exportGame();
      file.houseRules.attributes.find(({ key }) => key === "charisma").name = name;
      await api.importGame(file);
    }
    return read("Bard\\nPresence 4");`);
  expect(seen).toEqual(["Bard, charisma 4"]);
});

test.for(["", "Gear: Shield", "Gear: Chain Mail, Shield"])(
  "pasted armour is the whole value, and later effects come on top of it: %s",
  async (gear, { table }) => {
    const gm = await table.join("gm");
    const seen = await gm.run(`await api.loadExampleRules();
      const { created: [boss] } = await api.importNpcs("Name: Boss\\nStrength 5, Armour 2\\n${gear}");
      const pasted = boss.system.derived.armour;
      const rage = src("platform/generation").additiveChange("system.derived.armour", 3);
      await boss.createEmbeddedDocuments("ActiveEffect", [{ name: "Rage", ...rage }]);
      return { pasted, enraged: boss.system.derived.armour };`);
    expect(seen).toEqual({ pasted: 2, enraged: 5 });
  },
);
