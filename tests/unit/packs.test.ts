import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { FORMAT } from "../../src/data/format.ts";
import { parseFormula } from "../../src/text/formula/parse.ts";
import { CHECK_LINK, parseCheckLink } from "../../src/text/check-link.ts";
import { readJson, readPack } from "../support/built-system.ts";

const manifest = readJson("dist", "system.json");
const packs = {};
for (const { name, path } of manifest.packs) packs[name] = await readPack(join("dist", path));

const COLLECTIONS = { Actor: "actors", Item: "items", JournalEntry: "journal", RollTable: "tables", Macro: "macros" };
const ITEM_TOPICS = ["skills", "advantages", "origins", "powers", "gear"];
const TOPICS = [...ITEM_TOPICS, "heroes", "npcs", "rules", "adventure", "cast", "tables", "macros"];
const ATTRIBUTES = ["strength", "dexterity", "constitution", "intelligence", "willpower", "charisma"];

const textsOf = (value) => (typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsOf));
const identifiers = (items) => items.map((item) => item.system.identifier);

describe.each(["en", "de", "fr"])("the packs in %s", (language) => {
  const pack = (topic) => packs[`${topic}-${language}`];
  const texts = textsOf(TOPICS.map(pack));
  const found = (pattern) => texts.flatMap((text) => [...text.matchAll(pattern)]);
  const actors = [...pack("heroes"), ...pack("npcs"), ...pack("cast")];
  const stock = ITEM_TOPICS.flatMap(pack);
  const strings = readJson("dist", "lang", `${language}.json`);

  test("every record has a valid id, its key and the oldest supported core version", () => {
    for (const topic of TOPICS) {
      const collection = COLLECTIONS[manifest.packs.find(({ name }) => name === `${topic}-${language}`).type];
      expect(pack(topic).length).toBeGreaterThan(0);
      for (const document of pack(topic)) {
        const children = ["items", "effects", "pages", "results"].flatMap((field) =>
          (document[field] ?? []).map((child) => [child, `!${collection}.${field}!${document._id}.${child._id}`]),
        );
        for (const [record, key] of [[document, `!${collection}!${document._id}`], ...children]) {
          expect(record._id).toMatch(/^[A-Za-z0-9]{16}$/);
          expect(record._key).toBe(key);
          expect(record._stats.coreVersion).toBe(manifest.compatibility.minimum);
        }
      }
    }
  });

  test("ids are those that worlds already link to", () => {
    expect(pack("skills").find((skill) => skill.system.identifier === "climbing")._id).toBe("3f31ea1f7fe91c73");
  });

  test("the pages that sheets and cards open exist, and so does the macro that a world without chance hides", () => {
    const idsIn = (file) => readFileSync(file, "utf8").match(/\b[0-9a-f]{16}\b/g);
    const rules = pack("rules").flatMap(({ _id, pages }) => [_id, ...pages.map((page) => page._id)]);
    expect(rules).toEqual(expect.arrayContaining(idsIn("src/ui/rules-journal.ts")));
    const macro = pack("macros").find(({ command }) => command.includes("grantChance"));
    expect(idsIn("src/ui/setup/compendia.ts")).toEqual([macro._id]);
  });

  test("every UUID leads to an entry in the same language", () => {
    const uuids = found(/Compendium\.([^.]+)\.([^.]+)\.(\w+)\.(\w+)/g);
    expect(uuids.length).toBeGreaterThan(20);
    for (const [uuid, system, name, type, id] of uuids) {
      expect([system, name.slice(-2)], uuid).toEqual([manifest.id, language]);
      expect(manifest.packs.find((entry) => entry.name === name).type, uuid).toBe(type);
      expect(packs[name].map((document) => document._id)).toContain(id);
    }
    expect(found(/@Link|<\/?only|\{\{/g)).toEqual([]);
  });

  test("every check link parses, and names a stock skill or an attribute and stock conditions", () => {
    const links = found(CHECK_LINK).filter(([link]) => link.startsWith("[[/check"));
    expect(links.length).toBeGreaterThan(10);
    const conditional = identifiers(pack("advantages").filter((item) => item.system.condition));
    for (const [link, words] of links) {
      const options = parseCheckLink(words);
      expect(options, link).not.toHaveProperty("cause");
      expect([...identifiers(pack("skills")), ...ATTRIBUTES]).toContain(options.trait);
      expect(conditional).toEqual(expect.arrayContaining(options.conditions ?? []));
    }
  });

  test("actors and items are in the current format, so importing needs no migration", () => {
    const documents = [...stock, ...actors, ...actors.flatMap(({ items }) => items)];
    expect(new Set(documents.map(({ system }) => system.format))).toEqual(new Set([FORMAT]));
  });

  test("every image is shipped and states its size", () => {
    const images = found(/systems\/schicksal-chance\/([^"]+)/g).map(([, path]) => join("dist", path));
    expect(images.length).toBeGreaterThan(100);
    for (const image of new Set(images)) {
      expect(readFileSync(image, "utf8"), image).toMatch(/^<svg [^>]*width="\d+" height="\d+"/);
    }
  });

  test("advantages have an effect in both rule sets, on skills that exist", () => {
    for (const { name, system } of pack("advantages")) {
      expect(system.pool > 0 && (system.d20 > 0 || system.edge), name).toBe(true);
      expect(identifiers(pack("skills"))).toEqual(expect.arrayContaining(system.skills));
    }
  });

  test("uses, effects and origins name only what the example set has", () => {
    const conditions = readdirSync("dist/art/conditions").map((file) => basename(file, ".svg"));
    const traits = [...identifiers(pack("skills")), ...ATTRIBUTES];
    const resources = ["health", "mana"];
    const values = [...traits, ...resources, "armour"];
    const known = [...values, ...values.map((key) => `target.${key}`), "levels", "margin", "critical"];
    const uses = stock.flatMap(({ system }) => system.use ?? []);
    expect(uses.length).toBeGreaterThan(20);
    for (const { skill, defence, cost, difficulty, d20Difficulty, consequences } of uses) {
      expect(["", ...traits]).toEqual(expect.arrayContaining([skill, ...defence]));
      expect(["", ...resources, ...conditions]).toEqual(
        expect.arrayContaining([cost.resource, ...consequences.map((each) => each.resource || each.condition)]),
      );
      const formulas = [difficulty, d20Difficulty, ...consequences.map(({ formula }) => formula)].filter(Boolean);
      expect(known).toEqual(expect.arrayContaining(formulas.flatMap((text) => [...parseFormula(text).keys])));
    }

    const targets = ["derived.armour", "resources.mana.max", ...traits.map((key) => `bonuses.skills.${key}`)];
    const changes = stock.flatMap(({ effects }) => effects).flatMap((effect) => effect.changes);
    expect(targets.map((path) => `system.${path}`)).toEqual(expect.arrayContaining(changes.map(({ key }) => key)));

    for (const { system } of pack("origins")) {
      expect(traits).toEqual(expect.arrayContaining(Object.keys(system.skills)));
      for (const topic of ["advantages", "powers"]) {
        expect(identifiers(pack(topic))).toEqual(expect.arrayContaining(system[topic]));
      }
    }
  });

  test("everyone has something to fight with", () => {
    const harms = ({ system }) => system.use?.consequences.some(({ kind }) => kind === "harm");
    expect(actors.filter(({ items }) => !items.some(harms)).map(({ name }) => name)).toEqual([]);
  });

  test("stock items carry the strings of the language file, and no name is used twice", () => {
    for (const { name, type, system } of stock) {
      const key = `SC.Stock.${type}.${system.identifier}`;
      expect([strings[`${key}.name`], system.stock.name]).toEqual([name, name]);
      expect(strings[`${key}.condition`]).toBe(system.stock.condition || undefined);
    }
    expect(new Set(stock.map(({ name }) => name)).size).toBe(stock.length);
  });

  test("only words differ from the English packs", () => {
    const WORDS = ["name", "description", "condition", "concept", "notes", "gmNotes", "content", "command"];
    const withoutWords = (documents) =>
      JSON.stringify(
        documents.toSorted((a, b) => a._id.localeCompare(b._id)),
        (key, value) => (WORDS.includes(key) || key === "compendiumSource" ? Boolean(value) : value),
      );
    for (const topic of TOPICS) expect(withoutWords(pack(topic))).toBe(withoutWords(packs[`${topic}-en`]));

    const linksIn = (topics) =>
      textsOf(topics)
        .flatMap((text) => text.match(/\[\[.*?\]\]|\w+(?=\]\{)/g) ?? [])
        .map((link) => link.replace(/".*?"/g, ""))
        .sort();
    expect(linksIn(TOPICS.map(pack))).toEqual(linksIn(TOPICS.map((topic) => packs[`${topic}-en`])));
  });

  test.each([
    ["Orelius", "korper-sta", { value: 7, training: "passion" }, 4, []],
    ["Zetsan", "lockpicking", { value: 5, attribute: "dexterity" }, 4, [["incompetent", "disadvantage", 6, false]]],
    ["Chatuger", "climbing", { value: 3, attribute: "strength" }, 5, [["reactive", "advantage", 3, true]]],
  ])("%s has the numbers of his worked example", (name, identifier, expected, attribute, shifts) => {
    const hero = pack("heroes").find((actor) => actor.name === name);
    const skill = hero.items.find((item) => item.system.identifier === identifier).system;
    expect(skill).toMatchObject(expected);
    expect(hero.system.attributes[skill.attribute].value).toBe(attribute);

    const inScope = hero.items
      .filter((item) => item.type === "advantage")
      .map((item) => item.system)
      .filter(({ attributes, skills, domains }) => {
        const scope = [...attributes, ...skills, ...domains];
        return scope.length === 0 || [skill.attribute, identifier, skill.domain].some((key) => scope.includes(key));
      });
    expect(inScope.map((item) => [item.identifier, item.kind, item.pool, item.condition !== ""])).toEqual(shifts);
  });

  test("heroes' tokens are linked, as are those of the adventure’s NPCs, and everyone has all six attributes", () => {
    for (const { _id, prototypeToken, system } of actors) {
      expect(prototypeToken.actorLink).toBe(!pack("npcs").some((npc) => npc._id === _id));
      expect(Object.keys(system.attributes)).toEqual(ATTRIBUTES);
    }
  });

  test("the table of costs gives each face of a d20 its cost", () => {
    const [{ formula, results }] = pack("tables");
    expect(formula).toBe("1d20");
    expect(results.map(({ range, description }) => [range, description])).toEqual(
      Array.from({ length: 20 }, (_, index) => [[index + 1, index + 1], strings[`SC.Cost.${index + 1}`]]),
    );
  });

  test("macros are valid scripts", () => {
    const AsyncFunction = (async () => {}).constructor;
    for (const { name, command } of pack("macros")) expect(() => AsyncFunction(command), name).not.toThrow();
  });
});

test.each(["character", "npc", "skill", "advantage", "disadvantage", "gear", "attack", "effect"])(
  "a new %s has a picture",
  (kind) => expect(existsSync(`dist/art/default/${kind}.svg`)).toBe(true),
);
