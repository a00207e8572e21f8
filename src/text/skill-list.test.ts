import { expect, test } from "vitest";
import { remarksOn } from "./npcs/reading.ts";
import { partOf, readSkillList, SKILL_PARTS } from "./skill-list.ts";

const blocksOf = (text: string, choices = {}) =>
  readSkillList(
    text,
    (word) => ["INT", "DEX", "GE", "GES", "Intelligence"].includes(word),
    new Map(Object.entries(choices)),
  );
const skillsOf = (text: string, choices = {}) =>
  blocksOf(text, choices).flatMap((block) =>
    block.name ? [SKILL_PARTS.map((part) => partOf(block, part).join(" / "))] : [],
  );
const read = (text: string) => skillsOf(text).map((parts) => parts.slice(0, 3));
const questionsIn = (text: string) =>
  blocksOf(text)
    .flatMap(remarksOn)
    .map(({ word }) => word);

test.each([
  "First aid, INT, Lore\nPiloting, DEX",
  "Nom\tAttribut\tDomaine\r\nFirst aid\tINT\tLore\r\n\t\t\r\nPiloting\tDEX\t\r\n",
  "Our skills;;\nBereich;Fertigkeit;Beschreibung;Attribut\nLore;First aid;Binds, heals;INT\n;Piloting;;DEX",
  '"Name","Stat","Kind"\n"First aid", "INT", "Lore"\n"Piloting","DEX",""',
  'Name,Attribute,Domain,Notes\nFirst aid,INT,Lore,"Binds;\nheals"\nPiloting,DEX,,Fast; loud',
  "| Skill | Attribute | Domain |\n|---|---|---|\n| First aid | INT | Lore |\n| Piloting | DEX | |",
  "Compétences :\n- First aid (INT), Lore\n- Piloting (DEX)",
])("%j has the same two skills", (text) => {
  expect(read(text)).toEqual([
    ["First aid", "INT", "Lore"],
    ["Piloting", "DEX", ""],
  ]);
});

test("brackets that name no attribute, and a quoted comma, belong to the name", () => {
  expect(read('Language (Elvish)\n"Hide, seek", DEX').map(([name]) => name)).toEqual([
    "Language (Elvish)",
    "Hide, seek",
  ]);
});

test.each([
  [
    "### Stelzenlauf (GES)\n\nDamit kommt man trocken durchs Moor.",
    "Stelzenlauf",
    "GES",
    "",
    "Damit kommt man trocken durchs Moor.",
  ],
  [
    "### Stelzenlauf (GES)\nTrocken, wenn es geht, durchs Moor.",
    "Stelzenlauf",
    "GES",
    "",
    "Trocken, wenn es geht, durchs Moor.",
  ],
  [
    '"Bezeichnung";"Attr.";"Wozu";;;\n"Aalfang";"GE";"Mit Reuse, Gabel oder Hand";;;',
    "Aalfang",
    "GE",
    "",
    "Mit Reuse, Gabel oder Hand",
  ],
  ['"Aalfang";"GE";"Mit Reuse, Gabel oder Hand";;;', "Aalfang", "GE", "", "Mit Reuse, Gabel oder Hand"],
  ["- **Aalfang** (GE): Reuse, Gabel, Hand", "Aalfang", "GE", "", "Reuse, Gabel, Hand"],
  ["Aalfang, GE, Moor, mit Reuse, Gabel oder Hand", "Aalfang", "GE", "Moor", "mit Reuse, Gabel oder Hand"],
  ["Das hier sind unsere Fertigkeiten.\nAalfang: GE", "Aalfang", "GE", "", ""],
])("%j is one skill, and no sentence is another", (text, ...skill) => {
  expect([skillsOf(text), questionsIn(text)]).toEqual([[skill], []]);
});

test("each column shows its meaning, which the GM can change", () => {
  const text = "Statistique;Competence;Sous-competence\nIntelligence;Marées;Almanach";
  expect(blocksOf(text)[0]?.columns?.map(({ role }) => role)).toEqual(["attribute", "name", "domain"]);
  const choices = { "column 1 Competence": "domain", "column 2 Sous-competence": "name" };
  expect(skillsOf(text, choices)).toEqual([["Almanach", "Intelligence", "Marées", ""]]);
});

test("a heading above a sentence, or a long name, is no skill until the GM says so", () => {
  const text = "## Aalfang\nMan fängt damit Aale.\n## Weitere\n- Lesen und Schreiben alter Runen";
  expect([skillsOf(text), questionsIn(text)]).toEqual([[], ["Aalfang", "Lesen und Schreiben alter Runen"]]);
  expect(skillsOf(text, { "1 ## Aalfang": "skill", "1 - Lesen und Schreiben alter Runen": "skill" })).toEqual([
    ["Aalfang", "", "", "Man fängt damit Aale."],
    ["Lesen und Schreiben alter Runen", "", "", ""],
  ]);
});

test.each([
  "Marsh Crawl\n---\n### DEX (nimble)\n- Eeling\n- Stilts\n### Other\n- Tides, INT",
  "DEX:\nEeling\nStilts\nINT:\nTides",
  "Eeling\n  Attribute: DEX\n\nSkill: Stilts\nAttribute: DEX\n\nTides (INT)",
])("%j gives each skill the attribute of its title or its field", (text) => {
  expect([read(text).map(([name, attribute]) => `${name} ${attribute}`), questionsIn(text)]).toEqual([
    ["Eeling DEX", "Stilts DEX", "Tides INT"],
    [],
  ]);
});

test.each([
  ["Body\nEeling, DEX\n\nMind\nTides, INT", ["Body", "Mind"]],
  ["Marsh Skills\nEeling\nTides", ["Marsh Skills"]],
  ["---\ntags:\n- rules\n---\n# List\n- Eeling\n- Tides", ["rules"]],
  ["## Eeling (DEX)\n## Herbs (WIS)\n## Tides (INT)", ["Herbs (WIS)"]],
  ["## Dikes\nKeeps water out.\nRoll: twice a day\n## Eeling (DEX)\n## Tides (INT)", ["Dikes"]],
])("%j saves no title as a skill, and drops no skill, without a question", (text, questions) => {
  expect([read(text).map(([name]) => name), questionsIn(text)]).toEqual([["Eeling", "Tides"], questions]);
});
