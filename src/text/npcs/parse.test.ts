import { describe, expect, it } from "vitest";
import de from "../../../lang/de/common.json";
import en from "../../../lang/en/common.json";
import fr from "../../../lang/fr/common.json";
import { NAMES } from "./columns.ts";
import { answering, meaning, questionsIn, summarise } from "../../../tests/support/npc-texts.ts";
import { parseNpcs } from "./parse.ts";

const GUARD = "Stadtwache: strength 3, dexterity 2, health 10/10, climbing 2, intimidation 3, reactive";
const VALUES = "Stärke 3, Geschicklichkeit 2, Leben 10";
const LISTS = "Fertigkeiten: Klettern 2, Einschüchtern +3\nVorteile: Réactif";
const CLEAN = `Stadtwache\n${VALUES}\n${LISTS}`;
const HEADER = "Name;Stärke;Geschicklichkeit;Leben;Klettern;Einschüchtern;Vorteile";
const ROW = "Stadtwache;3;2;10;2;3;Réactif";

function withoutTitles(text: string) {
  const { npcs, remarks } = summarise(text);
  return { npcs, remarks: remarks.filter((remark) => !remark.includes("skipped")) };
}

it("knows the attributes and trainings by their names in the language files", () => {
  for (const { SC } of [de, en, fr]) {
    for (const [key, name] of Object.entries({ ...SC.Attribute, ...SC.Training })) expect(meaning(name)?.key).toBe(key);
  }
});

describe("the same NPC", () => {
  it.each([
    CLEAN,
    `\ufeff${CLEAN.replaceAll("\n", ".\r\n").replaceAll(" ", "\u00a0")}`,
    CLEAN.normalize("NFD").replaceAll("\n", "\n\n"),
    `Stadtwache\nSTAERKE=3 geschick=2 LP=10/10\nFERTIGKEITEN klettern(2) und einschuchtern (+3)\nvorteil - reactif`,
    `Stadtwache:\n3 Stärke, 2 Geschicklichkeit, 10 Leben\n${LISTS}`,
    `Stadtwache\nSTÄ 3,0 / GE 2.0 / HP 10 von 10\n${LISTS}`,
    `Stadtwache\nStärke3,Geschicklichkeit2,Leben10\nKlettern 2\nEinschüchtern 3\nRéactif`,
    `Stadtwache\nStärke - 3 – Geschicklichkeit – 2 • Leben … 10\n${LISTS}`,
    "Nom : Stadtwache\nForce : 3 ; Dextérité : 2 ; Points de vie : 10\nCompétences : Escalade 2 et Intimidation 3\nAvantages : Réactif\nDésavantages : aucun",
    "# NSC\n\n## Stadtwache\n\n- **Stärke:** 3\n- **Dex.** 2\n- _Leben_: 10\n\n### Fertigkeiten\n\n1. Klettern 2\n2. Einschüchtern 3\n\n**Vorteile**\n* Réactif",
    `Stadtwache\n==========\nAttribute: ${VALUES}\nFertigkeiten: Klettern 2,\n  Einschüchtern 3\nVor- und Nachteile:\nRéactif`,
    `Meine NSC für Kapitel 3\n**Stadtwache**\n${VALUES}\n${LISTS}\n---`,
    `\`\`\`text\n${CLEAN}\n\`\`\``,
    CLEAN.replace(/^/gm, "> "),
    CLEAN.replace(/.+/g, '"$&"'),
    CLEAN.replace(/^/gm, "- "),
    CLEAN.replaceAll("\n", "; "),
    CLEAN.replaceAll("\n", ". "),
    CLEAN.replaceAll("\n", ", "),
    CLEAN.replaceAll("\n", " "),
    CLEAN.replaceAll("\n", " | "),
    `Stadtwache: ${VALUES}. ${LISTS}`,
    `Stadtwache (${VALUES})\n${LISTS}`,
    `Stadtwache – 3 Stärke, 2 Geschick, 10 Leben\n${LISTS}`,
    `Stadtwache\n| ST | GE | LP |\n|---|---|---|\n| 3 | 2 | 10 |\n${LISTS}`,
    `Stadtwache\nST GE LP\n3 2 10\n${LISTS}`,
    "Name\tStadtwache\nStärke\t3\nGeschick\t2\nLeben\t10\nKlettern\t2\nEinschüchtern\t3\nVorteile\tRéactif",
    `${HEADER}\n${ROW}`,
    `sep=;\r\nMeine Wachen;;;\r\n;;;\r\n;Attribute;;;Fertigkeiten\r\n${HEADER};;\r\n\r\n${ROW};;\r\n;;;\r\nSumme;3;2`,
    `${HEADER}\n${ROW}`.replaceAll(";", "\t"),
    `${HEADER}\n${ROW}`.replaceAll(";", "   "),
    `${HEADER}\n${ROW}`.replace(/[^;\n]+/g, '"$&"').replaceAll(";", ", "),
    `# Wachen\n\n|${HEADER}|\n|:--|--:|\n|${ROW.replace("Stadtwache", "**$&**")}|`.replaceAll(";", " | "),
    'Nr.,Nom,FOR,DEX,PV,Compétences,Réactif,Zäh\n1,Stadtwache,"3,0",\'+2,10,"Escalade 2,\nIntimidation 3",x,non',
    ";Stärke (ST);Geschick;Leben;Klettern;Einschüchtern;Nahkampf;Vorteile\nStadtwache;3,00;2;10;2;3;–;Réactif",
  ])("from %j", (text) => expect(withoutTitles(text)).toEqual({ npcs: [GUARD], remarks: [] }));
});

describe("where an NPC begins", () => {
  it.each([
    ["Wache 1\nStärke 3\nWache 2\nKlettern 2", ["Wache 1: strength 3", "Wache 2: climbing 2"]],
    ["Wolf\nStärke 3\nBandit 2\nStärke 2", ["Wolf: strength 3", "Bandit 2: strength 2"]],
    ["Wolf\nStärke 3\nKochen 2\nKlettern 1", ["Wolf: strength 3, *Kochen 2, climbing 1"]],
    ["Wolf\nStärke 3\n\nKochen 2, Klettern 1", ["Wolf: strength 3, *Kochen 2, climbing 1"]],
    ["Wolf\nStärke 3\nGeistige Stärke 2", ["Wolf: strength 3, *Geistige Stärke 2"]],
    ["Wolf\nStärke 3\nKampf: Nahkampf 2", ["Wolf: strength 3, melee 2"]],
    ["Wolf: ST 3\nWache 2: GE 2\nBär, KO 4", ["Wolf: strength 3", "Wache 2: dexterity 2", "Bär: constitution 4"]],
    ["Name;Skill 1;Skill 2\nWolf;Klettern 2;Nahkampf 1", ["Wolf: climbing 2, melee 1"]],
    ["- Wolf\n  - ST 3\n- Bär\n  - GE 2", ["Wolf: strength 3", "Bär: dexterity 2"]],
    ["1. Wolf\n- ST 3\n2. Bär\n- GE 2", ["Wolf: strength 3", "Bär: dexterity 2"]],
    ["Wolf\nST 3\nVorteile:\nZäh\nMutig\nBär\nST 4", ["Wolf: strength 3, hardy, *Mutig advantage", "Bär: strength 4"]],
    ["Wolf\nST 3\nWill Turner\nST 1", ["Wolf: strength 3", "Will Turner: strength 1"]],
    ["R2-D2\nST 1\n\nJean-Luc d’Arc (alt)\nST 2", ["R2-D2: strength 1", "Jean-Luc d’Arc (alt): strength 2"]],
    ["Will\nST 1\n\nChance\nST 2\n\nZäh\nST 3", ["Will: strength 1", "Chance: strength 2", "Zäh: strength 3"]],
    ['Name;ST\n"Der Rote" Hans;3\n"Hans; ""Jr.""";2', ['"Der Rote" Hans: strength 3', 'Hans; "Jr.": strength 2']],
    ["Name;ST\nWolf;3\n\nName;Klettern\nBär;2", ["Wolf: strength 3", "Bär: climbing 2"]],
  ])("%j", (text, npcs) => expect(summarise(text).npcs).toEqual(npcs));
});

describe("a name that repeats no value is asked about, and starts an NPC on a yes", () => {
  it.each([
    ["Wolf\nStärke 3\n\nBandit 2\nKlettern 2", ["Wolf: strength 3", "Bandit 2: climbing 2"]],
    ["Wolf\nST 3\nVorteile:\n\nBär\nKlettern 2", ["Wolf: strength 3", "Bär: climbing 2"]],
    ["Wolf\nNachteile:\n- Feige\nBär\nST 4", ["Wolf: *Feige disadvantage", "Bär: strength 4"]],
    ["Wolf\nST 3\nVorteile: Zäh\nBär\nGE 4", ["Wolf: strength 3, hardy", "Bär: dexterity 4"]],
    ["Will Turner\nWill 3\n\nGerd, der Graue\nST 1", ["Will Turner: willpower 3", "Gerd, der Graue: strength 1"]],
    ["Guard\nStrength 3\n\nWolf\nDexterity 4", ["Guard: strength 3", "Wolf: dexterity 4"]],
    ["Innkeeper\nMotive: gold\n\nSmith\nMotive: revenge", ["Innkeeper: “Motive: gold”", "Smith: “Motive: revenge”"]],
  ])("%j", (text, npcs) => {
    expect(summarise(text).npcs.length).toBeLessThan(2);
    expect(summarise(text, answering(text, "yes")).npcs).toEqual(npcs);
  });
});

describe("what else a block can hold", () => {
  it.each([
    ["Stärke −1, Geschick: –2, Wagemut -3", "strength -1, dexterity -2, mut -3", []],
    ["ST 1\nSchaden: 1W6+2", "strength 1, “Schaden: 1W6+2”", ["3 noted Schaden: 1W6+2"]],
    ["Mana 8/12, LP 5, LP max 9", "mana 8/12, health 5/9", []],
    ["Astralenergie: 12", "mana 12/12", []],
    ["Gear: sword, 2× Corde\nZauber: Schlaf, Blitz", "1× sword, 2× rope, sleep, “Blitz”", ["3 noted Blitz"]],
    ["ST 1, Anmut 4", "strength 1, “ST 1, Anmut 4”", ["2 noted ST 1, Anmut 4"]],
    ["Leben 8/10, Glückspunkte 2", "health 8/10, chance 2", []],
    ["Klettern 2 (erfahren), Mêlée (passion) 4", "climbing 2 experienced, melee 4 passion", []],
    ["Sleight of Hand 1, Contre-magie 2", "sleight-of-hand 1, warding 2", []],
    ["Fertigkeiten: Kochen (INT) 2", "*Kochen 2 intelligence", ["2 newSkill Kochen"]],
    ["Fertigkeiten: Wissen (Recht) 2", "*Wissen (Recht) 2", ["2 newSkill Wissen (Recht)"]],
    ["Avantages : Force de la nature et Réactif", "mighty, reactive", []],
    ["Vorteile: Réactif (+3)", "reactive, “Réactif (+3)”", ["2 noted Réactif (+3)"]],
    ["Ausrüstung: 3× Fackel, 10 m Seil, Pfeil (20)", "3× Fackel, 1× 10 m Seil, 20× Pfeil", []],
    ["Konzept: Müde\nNotizen: Stärke 9 ist gelogen.", "“Müde”, “Stärke 9 ist gelogen.”", []],
    ["ST 1\nMotiv: Gold", "strength 1, “Motiv: Gold”", ["3 noted Motiv: Gold"]],
    ["Er ist 30 Jahre alt.\nST 1", "strength 1, “Er ist 30 Jahre alt.”", ["2 noted Er ist 30 Jahre alt."]],
  ])("%j", (text, facts, remarks) => {
    expect(summarise(`Wolf\n${text}`)).toEqual({ npcs: [`Wolf: ${facts}`], remarks });
  });

  it("makes a skill of an unknown column of numbers, and a note of one of words", () => {
    expect(summarise("Name;Kochen;Ort\nWolf;2;Wald\nBär;1;Berg")).toEqual({
      npcs: ["Wolf: *Kochen 2, “Ort: Wald”", "Bär: *Kochen 1, “Ort: Berg”"],
      remarks: ["2 newSkill Kochen", "2 noted Ort: Wald", "3 newSkill Kochen", "3 noted Ort: Berg"],
    });
  });
});

describe("what is not understood is noted, and holds nobody back", () => {
  it.each([
    "Müde",
    "Klettern gut",
    "Klettern 2W6",
    "Stärke",
    "Aura 300",
    "Age 34",
    "Saves: Dex +7",
    "In 3 days he leaves",
    "For 2 gold he talks.",
    "2 guards follow him",
    "In a rage he has Strength 9.",
    "Rage: Strength +2 while he bleeds.",
    "Strength: his loyalty to the crown",
    "His true name: Bob",
    "x".repeat(2001),
  ])("%j", (line) => {
    const expected = { npcs: [`Wolf: strength 3, melee 2, “${line}”`], remarks: [`4 noted ${line}`] };
    expect(summarise(`Wolf\nStärke 3\nNahkampf 2\n${line}`)).toEqual(expected);
  });

  it("in a table too", () => {
    expect(summarise("Name;;ST;Zäh\nWolf;2;3;etwas").npcs).toEqual(["Wolf: strength 3, “2”, “Zäh: etwas”"]);
  });
});

it("a word at the top of the page names no NPC, and a numbered heading is no skill", () => {
  const text = "Hafen\n# Sitzung 4\nEs regnet.\n\n## Am Kai\n**Brandt** (bestechlich)\nST 2\n\nMara\nST 3";
  expect(questionsIn(text)).toContain("isNpc Brandt (bestechlich)");
  const brandt = new Map([["1 **Brandt** (bestechlich)", "name"]]);
  expect(summarise(text, brandt).npcs).toEqual(["Brandt (bestechlich): strength 2", "Mara: strength 3"]);
});

describe("the GM's word goes first", () => {
  const choose = (text: string, source: string, role: string) => summarise(text, new Map([[`1 ${source}`, role]])).npcs;

  it("on a line", () => {
    expect(choose("Wolf\nST 3\nwelpe\nLP 2", "welpe", "name")).toEqual(["Wolf: strength 3", "welpe: health 2/2"]);
    expect(choose("Wolf\nST 3\n\nKopf\nIN 2", "Kopf", "joined")).toEqual(["Wolf: strength 3, intelligence 2, “Kopf”"]);
    expect(choose("Wolf\nST 3\nTrägt: Seil", "Trägt: Seil", "gear")).toEqual(["Wolf: strength 3, 1× rope"]);
    expect(choose("Wolf\nST 3\nST 99", "ST 99", "notes")).toEqual(["Wolf: strength 3, “ST 99”"]);
    expect(choose("Wald\nWolf\nST 3", "Wald", "skipped")).toEqual(["Wolf: strength 3"]);
    expect(choose("Wald\nWolf\nST 3", "Wolf", "name")).toEqual(["Wolf: strength 3"]);
  });

  it("and an NPC that is started at a line of values keeps them", () => {
    expect(choose("Wolf\nST 3\nST 1, LP 2\nRatte: ST 2, LP 1", "ST 1, LP 2", "name")).toEqual([
      "Wolf: strength 3",
      "ST 1, LP 2: strength 1, health 2/2",
      "Ratte: strength 2, health 1/1",
    ]);
  });

  it("on a column", () => {
    const columns = new Map([
      ["column 1 Rufname", NAMES],
      ["column 2 Muskeln", "attribute.strength"],
      ["column 3 Rang", "skipped"],
    ]);
    const { npcs } = summarise("Name;Rufname;Muskeln;Rang\nWolf;Isegrim;3;2", columns);
    expect(npcs).toEqual(["Isegrim: strength 3, “Name: Wolf”"]);
  });
});

describe("a fault holds its NPC back", () => {
  it.each([
    ["Stärke 3", "1 noName"],
    ["Name;Stärke", "1 noValues"],
    ["Name,Stärke", "1 noValues"],
    ["Name;HP;Max HP\nOger;30;20", "2 points HP 30"],
    ["Wolf\nStärke 3\n\nStärke 4", "4 twice Stärke"],
    ["Wolf\nStärke 51", "2 limit Stärke 51"],
    ["Wolf\nKlettern -21", "2 limit Klettern -21"],
    ["Wolf\nStärke 2,5", "2 notWhole 2,5"],
    ["Wolf\nLeben 1.000", "2 notWhole 1.000"],
    ["Wolf\nStärke 2-3", "2 notWhole 2-3"],
    ["Wolf\nStärke 2/3", "2 notWhole 2/3"],
    ["Wolf\nStärke-3", "2 dash Stärke-3"],
    ["Wolf\nCharisma - 1\nStärke 3", "2 dash Charisma - 1"],
    ["Wolf\nStärke .5", "2 notWhole .5"],
    ["Wolf;3;2", "1 noValues"],
    ["Wolf\nLeben 12/10", "2 points Leben 12/10"],
    ["Wolf\nStärke 3, Force 4", "2 twice Force"],
    ["Wolf\nStärke: drei", "2 notWhole drei"],
    ["Wolf\nStärke drei, Leben 3", "2 notWhole drei"],
    ["Name,Stärke\nWolf,3,0", "2 cells"],
    ["Name  ST  GE\nWolf      3", "2 cells"],
    ["Name;Stärke\n;3", "2 noName"],
    ["Name;Stärke\nWolf;viel", "2 notWhole viel"],
    ["Name;Leben\nWolf;08. Okt", "2 notWhole 08. Okt"],
  ])("%j", (text, remark) => expect(withoutTitles(text)).toEqual({ npcs: [], remarks: [remark] }));

  it("and only that one, whose lines are left over", () => {
    const parsed = parseNpcs(`${HEADER}\n${ROW}\nOger;99`, meaning);
    expect([parsed.npcs.length, parsed.leftOver.text]).toEqual([1, `${HEADER}\nOger;99`]);
  });
});

it("takes 500 NPCs and refuses 501, or more than 1 MB", () => {
  for (const textOf of [(n: number) => `${CLEAN}\n`.repeat(n), (n: number) => HEADER + `\n${ROW}`.repeat(n)]) {
    expect(parseNpcs(textOf(500), meaning).npcs).toHaveLength(500);
    expect(parseNpcs(textOf(501), meaning)).toMatchObject({ npcs: [], refusal: "tooMany" });
  }
  expect(parseNpcs("ä".repeat(2 ** 19 + 1), meaning).refusal).toBe("tooBig");
});
