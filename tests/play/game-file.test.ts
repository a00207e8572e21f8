import { expect, Table, test, testIn } from "./support/index.ts";

const IMPORT = `const open = (bytes) => src("play/game/opened-file").readGameFile({ name: "g.json", size: bytes.length, arrayBuffer: async () => bytes });
  const read = (text) => open(new TextEncoder().encode(text));
  const reason = (promise) => promise.then(() => "accepted", (error) => error.message.replace("“g.json” was not imported. ", ""));`;

const EXAMPLE_LIMITS = {
  ...{ attributeStart: 2, attributePoints: 8, attributeMax: 5, skillPoints: 20, skillMax: 5 },
  ...{ passionMax: 7, passions: 1, experienced: 2, freeAdvantages: 1, disadvantages: 2 },
};

testIn({ world: "empty" })(
  "a game made on v14 arrives whole on v13, and a second import adds nothing",
  async ({ table }) => {
    const author = await table.join("gm");
    const file = await author.run(`await api.loadExampleRules();
    const changes = [{ key: "system.derived.armour", type: "add", value: 2 }];
    await Item.createDocuments([
      { name: "Piloting", type: "skill", system: { attribute: "dexterity" } },
      { name: "Mail", type: "gear", effects: [{ name: "Mail", system: { changes } }] },
      { name: "Elf", type: "origin", system: { attributes: { dexterity: 1 } } },
    ]);
    return api.exportGame();`);
    const other = new Table(13, "empty");
    const gm = await other.join("gm");
    const seen = await gm.run(`const file = ${JSON.stringify(file)};
    await api.importGame(file);
    const again = api.exportGame();
    file.items[1].effects[0].changes[0].value = "3";
    await api.importGame(file);
    const hero = await Actor.create({ name: "Mira", type: "character", items: [game.items.getName("Mail").toObject()] });
    return [again, game.items.size, hero.system.derived.armour];`);
    expect(seen).toEqual([file, 3, 3]);
    expect(other.unexpectedErrors).toEqual([]);
  },
);

test("a house-rules file of the first release imports, and what it lacks is retired", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`await api.importGame({
      system: "schicksal-chance",
      houseRules: { format: 1, attributes: [{ key: "grit", name: "Grit", retired: false }], domains: [], ladder: [{ key: "easy", name: "", difficulty: 9 }], aidsOff: [], initiative: { rules: "d20", trait: "grit" } },
      settings: { chanceCap: 3 },
    });
    const { attributeKeys, ladder } = src("data/house-rules");
    return [attributeKeys(), ladder("pool").map(({ difficulty }) => difficulty), api.exportGame().settings.chanceCap, actor("Zetsan").system.attributes.dexterity.value];`);
  expect(seen).toEqual([["grit"], [9], 3, 4]);
});

test("a mistake in a file is named with its place, and nothing is stored", async ({ table }) => {
  const gm = await table.join("gm");
  const file = (rest: string) => `{ "system": "schicksal-chance",\n${rest} }`;
  const texts = [
    file(`"houseRules": { "aidsOff": ["gear",] }`),
    file(`"houseRules": { "domains": [],\n"domains": [] }`),
    file(`"houseRules": { "domains": [{ "key": "a" }, { "key": "a" }] }`),
    file(`"houseRules": { "atributes": [] }`),
    file(`"houseRules": {}, "settings": { "poolDie": "d7" }`),
    file(`"houseRules": { "format": 99 }`),
    `{ "name": "a, }" }`,
    file(`"houseRules": {}\n"settings": {}`),
    file(`"houseRules": { "healthMax": „10“ }`),
    file(`"houseRules": {`),
    file(`"houseRules": {},\n"items": [{ "type": "gear", "name": " " }]`),
    file(`"houseRules": { "creation": ${JSON.stringify({ ...EXAMPLE_LIMITS, attributeStart: 6 })} }`),
    file(
      `"houseRules": { "conditions": ${JSON.stringify(Array.from({ length: 40_000 }, (_, n) => ({ key: `c${n}` })))} }`,
    ),
    `{ "a": ${"[".repeat(100_000)}`,
  ];
  const seen = await gm.run(`${IMPORT}
    const before = JSON.stringify(api.exportGame()), seen = [];
    for (const text of ${JSON.stringify(texts)}) seen.push(await reason(read(text)));
    const items = [{ type: "skill", name: "Fine" }, { type: "skill", name: "Huge", system: { value: 900 } }];
    seen.push(await reason(api.importGame({ system: "schicksal-chance", houseRules: { domains: [] }, items })));
    seen.push(await reason(api.importGame({ padding: "x".repeat(6e6) })));
    return [...seen, JSON.stringify(api.exportGame()) === before];`);
  expect(seen).toEqual([
    "Line 2 has a comma after the last entry.",
    "Line 3 repeats “domains”.",
    "Line 2: The entry “houseRules.domains.1” repeats the key “a”.",
    "Line 2: “houseRules.atributes” is unknown. Check its spelling.",
    "Line 2: “settings.poolDie” cannot be d7.",
    "It comes from a newer version of the system. Update the system first.",
    "This is not a game file of this system.",
    "Line 2 lacks a comma.",
    "In line 2, “„10“” cannot stand there. Check its quotation marks and brackets.",
    "The file breaks off in line 2. A closing bracket is missing.",
    "Line 3: “items.0.name” is empty.",
    "Line 2: Attributes cannot start above their highest value.",
    "Line 2: “houseRules.conditions” has far too many entries.",
    "In line 1, “[” cannot stand there. Check its quotation marks and brackets.",
    "The item “Huge” holds a value that is not allowed.",
    "A game file can have up to 5 MB.",
    true,
  ]);
});

test("a name in place of an attribute's key, or a number in quotation marks, is refused", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const before = JSON.stringify(api.exportGame());
    const edited = (edit) => {
      const file = api.exportGame();
      edit(file);
      return api.importGame(file).catch((error) => error.message);
    };
    return [
      await edited(({ houseRules }) => (houseRules.initiative.trait = "Dexterity")),
      await edited(({ items }) => items.push({ name: "Rowing", type: "skill", system: { attribute: "Stärke" } })),
      await edited(({ settings }) => (settings.chanceCap = "5")),
      JSON.stringify(api.exportGame()) === before,
    ];`);
  expect(seen).toEqual([
    "“Dexterity” is an attribute’s name. Give its key, “dexterity”.",
    "“Stärke” is an attribute’s name. Give its key, “strength”.",
    "“settings.chanceCap” must be a number, without quotation marks.",
    true,
  ]);
});

test("a twice renamed attribute answers to its old name, and a retired one's skills follow its successor", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const edit = (key, change) => {
      const file = api.exportGame();
      Object.assign(file.houseRules.attributes.find((attribute) => attribute.key === key), change);
      return api.importGame(file);
    };
    await edit("strength", { name: "Brawn" });
    await edit("strength", { name: "Might" });
    await edit("dexterity", { retired: true, successor: "strength" });
    const rolls = (skill) => src("play/checks/compose").compose(actor("Zetsan"), { rules: "pool", skill }).subject.attribute;
    const seen = [src("play/links/names").attributeNamed("Brawn").trait, rolls("lockpicking"), rolls("acrobatics")];
    await edit("dexterity", { retired: false });
    return [...seen, rolls("lockpicking")];`);
  expect(seen).toEqual([{ attribute: "strength" }, "strength", "strength", "dexterity"]);
});

for (const core of [13, 14] as const) {
  testIn({ core })(`an imported origin loses the numbers that its file lacks on v${core}`, async ({ table }) => {
    const gm = await table.join("gm");
    const seen =
      await gm.run(`const elf = await Item.create({ name: "Elf", type: "origin", system: { attributes: { strength: 1 }, skills: { riding: 1 } } });
      const file = api.exportGame();
      Object.assign(file.items.find(({ name }) => name === "Elf").system, { attributes: { dexterity: 2 }, skills: {} });
      await api.importGame(file);
      return [elf.system.attributes, elf.system.skills];`);
    expect(seen).toEqual([{ dexterity: 2 }, {}]);
  });
}

test.for([
  ["Windows-1252", (text) => Buffer.from(text, "latin1")],
  ["UTF-8 with a byte order mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("a file saved as %s keeps its accents", async ([, encode], { table }) => {
  const gm = await table.join("gm");
  const file = await gm.run("await api.loadExampleRules(); return api.exportGame();");
  file.houseRules.domains.push({ key: "sword", name: "Épée à Größe" });
  const bytes = [...encode(JSON.stringify(file, null, 2))];
  const game = await gm.run(`${IMPORT} return open(new Uint8Array([${bytes}]));`);
  expect(game.houseRules.domains.at(-1).name).toBe("Épée à Größe");
});

test("who may see an item travels with it, and an older file's gear and powers start hidden", async ({ table }) => {
  const [gm, ...players] = [await table.join("gm"), await table.join("player1"), await table.join("player2")];
  const seen = () =>
    Promise.all(
      players.map((player) => player.run("return game.items.filter((item) => item.visible).map(({ name }) => name);")),
    );
  const file = await gm.run(`await Item.createDocuments([
      { name: "Rope", type: "gear", ownership: { default: 2 } },
      { name: "Cursed ring", type: "gear" },
      { name: "Letter", type: "gear", ownership: { default: 0, ${table.userId("player1")}: 2 } },
      { name: "Rowing", type: "skill", ownership: { default: 2 } },
    ]);
    return api.exportGame();`);
  const importAnew = () =>
    gm.run(`await Item.deleteDocuments([...game.items.keys()]); await api.importGame(${JSON.stringify(file)});`);
  await importAnew();
  expect(await seen()).toEqual([
    ["Rope", "Letter", "Rowing"],
    ["Rope", "Rowing"],
  ]);

  file.items[0].ownership.default = 0;
  await gm.run(`await api.importGame(${JSON.stringify(file)});`);
  expect(await seen()).toEqual([["Letter", "Rowing"], ["Rowing"]]);

  for (const item of file.items) delete item.ownership;
  await importAnew();
  expect(await seen()).toEqual([["Rowing"], ["Rowing"]]);
});

test("when the formula for health is cleared, each character keeps the maximum that it had", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`await api.loadExampleRules();
    const hero = actor("Orelius");
    await hero.update({ "system.health.value": 14 });
    const changes = [{ key: "system.health.max", type: "add", value: 2 }];
    await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed", system: { changes } }]);
    await hero.update({ "system.attributes.constitution.value": 7 });
    const before = { ...hero.system.health }, file = api.exportGame();
    file.houseRules.healthMax = "";
    await api.importGame(file);
    return [before, hero.system.health];`);
  expect(seen).toEqual([
    { value: 14, max: 22 },
    { value: 14, max: 22 },
  ]);
});

test("when that formula is cleared, a character's unlinked token keeps its own maximum", async ({ table }) => {
  const gm = await table.join("gm");
  const health = await gm.run(`await api.loadExampleRules();
    const scene = await Scene.create({ name: "Mirror", tokens: [{ actorId: actor("Orelius").id, actorLink: false }] });
    const twin = () => scene.tokens.contents[0].actor, file = api.exportGame();
    await twin().update({ system: { attributes: { constitution: { value: 7 } }, health: { value: 18 } } });
    file.houseRules.healthMax = "";
    await api.importGame(file);
    return twin().system.health;`);
  expect(health).toEqual({ value: 18, max: 20 });
});

test("formulas in a file may have names in any language, and are stored with keys", async ({ table }) => {
  const gm = await table.join("gm");
  const seen = await gm.run(`const file = api.exportGame();
    Object.assign(file.houseRules, { healthMax: "@KON + @Volonté", prices: { skill: "2 * @Neuer_Wert" } });
    const use = { consequences: [{ kind: "harm", resource: "health", formula: "1W6 + @niveaux - @cible.armure" }] };
    await api.importGame({ ...file, items: [{ name: "Club", type: "gear", system: { use } }] });
    const { healthMax, prices } = api.exportGame().houseRules;
    return [healthMax, prices.skill, game.items.getName("Club").system.use.consequences[0].formula];`);
  expect(seen).toEqual(["@constitution + @willpower", "2 * @next", "1d6 + @levels - @target.armour"]);
});
