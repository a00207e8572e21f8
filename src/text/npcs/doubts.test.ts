// What is sure, and what is asked. Names and numbers are invented.
import { describe, expect, it } from "vitest";
import { answering, meaning, questionsIn, summarise } from "../../../tests/support/npc-texts.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { carried, linesOf } from "./lines.ts";
import { parseNpcs } from "./parse.ts";

describe("is sure", () => {
  it.each([
    [
      "that a table's rows of scores and modifiers are no NPCs",
      "# Charbonnier\nPV 13\n\n| |FOR|DEX|\n|-|-|-|\n|Stat|5|3|\n|Mod.|+2|+0|",
      "Charbonnier: strength 5, dexterity 3, health 13/13, “|Mod.|+2|+0|”",
    ],
    [
      "that a boss's second phase is a note",
      "Ogerfürst\nStärke 6, LP 40\nPhase 2 (unter 20 LP): Stärke +2, zwei Angriffe",
      "Ogerfürst: strength 6, health 40/40, “Phase 2 (unter 20 LP): Stärke +2, zwei Angriffe”",
    ],
    [
      "that dice are never health",
      "Hilke\nKK 4 GE 3 LeP 15\nBootshaken: AT 6 PA 2 TP 1W6+2",
      "Hilke: strength 4, dexterity 3, health 15/15, “Bootshaken: AT 6 PA 2 TP 1W6+2”",
    ],
    [
      "that a difficulty and a debt are no skills",
      "Guard\nStrength 3\nSneak past: Stealth 18\nOwes the guild 20",
      "Guard: strength 3, “Sneak past: Stealth 18”, “Owes the guild 20”",
    ],
    [
      "that links in notes stay whole",
      "Guard\nStrength 3\nNotes: Ask him: [[/check persuasion 14 d20]]{Persuade him}\nSon of @UUID[Actor.a_1_b]{Old *Tom*}, [[/r 2*3*4]], [map](https://example.org/a_b)",
      "Guard: strength 3, “Ask him: [[/check persuasion 14 d20]]{Persuade him}”, “Son of @UUID[Actor.a_1_b]{Old *Tom*}, [[/r 2*3*4]], [map](https://example.org/a_b)”",
    ],
    [
      "that a linked name or item is its label",
      "@UUID[Actor.x1]{Guard}\nStrength 3\nGear: @UUID[Item.y2]{Sword}",
      "Guard: strength 3, 1× sword",
    ],
    [
      "that gear is counted, and weapons are gear",
      "Guard\nStrength 3\nGear: 2 Daggers, 15 Silver Coins\nWeapons: Halberd",
      "Guard: strength 3, 2× dagger, 15× coins, 1× halberd",
    ],
    [
      "that a list of known gear is gear",
      "Torfstecher\nST 5, LP 17\nLederrüstung (RS+1), Schild (RS+1)",
      "Torfstecher: strength 5, health 17/17, 1× leather, 1× shield, “Lederrüstung (RS+1)”, “Schild (RS+1)”",
    ],
    [
      "that an attack is a weapon",
      "Oger\nStärke 6\nAngriff: Stachelkeule 2W6+2",
      "Oger: strength 6, 1× Stachelkeule 2d6 + 2",
    ],
    [
      "that each attack of a list is one",
      "Loup\nFOR 3\nAttaques :\n- Morsure (1D6-1)\n- Épée : d8\n- Il hurle",
      "Loup: strength 3, 1× Morsure 1d6 - 1, 1× sword 1d8, “Il hurle”",
    ],
    [
      "that values go on below a field of the same block",
      "## Schrat\n- Stärke 6\n- Mag: Bier\n- LP 9\nWeisheit: 2 (Bonus: -1)\nDEX 1",
      "Schrat: strength 6, dexterity 1, health 9/9, “Mag: Bier”, “Weisheit: 2 (Bonus: -1)”",
    ],
    [
      "that a row of labels is no gear",
      "Wight\nSTR 4\nWeapon Type Damage Range",
      "Wight: strength 4, “Weapon Type Damage Range”",
    ],
    ["that a date is no name", "saved,called,STR\n2021-03-04,Osk,4", "Osk: strength 4, “saved: 2021-03-04”"],
    [
      "that front matter and a number are no part of a name",
      "---\nstatus: draft\n---\n**1. Gull**\nHP 7",
      "Gull: health 7/7",
    ],
    [
      "that a bonus to hit is no skill",
      "Oger\nST 6\nAngriff: Keule +4 (2W6+2), Biss 1W6",
      "Oger: strength 6, 1× Keule 2d6 + 2, 1× Biss 1d6",
    ],
    [
      "that a sentence is no gear, and a long name is",
      "Wirt\nST 2\nGear: He carries nothing of value.\nGear: Rope, an old key to the north gate",
      "Wirt: strength 2, 1× rope, 1× an old key to the north gate, “Gear: He carries nothing of value.”",
    ],
  ])("%s", (_, text, npc) => expect([summarise(text).npcs, questionsIn(text)]).toEqual([[npc], []]));

  it("that an attack is only a note in a world without uses", () => {
    const [ogre] = parseNpcs("Oger\nAngriff: Stachelkeule 2W6+2\nLP 9", vocabularyOf({ attribute: [] })).npcs;
    expect(ogre).toMatchObject({ items: [], notes: ["Angriff: Stachelkeule 2W6+2"] });
  });
});

describe("asks", () => {
  it.each([
    {
      what: "whose health it is",
      text: "Gate Guard\nStrength 3\n\nGuard dog\nHealth 6\nTracking 4",
      asks: ["isNpc Guard dog"],
      cautious: ["Gate Guard: strength 3, “Guard dog”, “Health 6”, “Tracking 4”"],
      yes: ["Gate Guard: strength 3", "Guard dog: health 6/6, tracking 4"],
      no: ["Gate Guard: strength 3, health 6/6, tracking 4, “Guard dog”"],
    },
    {
      what: "whose values go on below a sentence",
      text: "Guard\nStrength 3\nHis dog sleeps.\nHP 6\nTracking 4",
      asks: ["areOwn Guard"],
      cautious: ["Guard: strength 3, “His dog sleeps.”, “HP 6”, “Tracking 4”"],
      yes: ["Guard: strength 3, health 6/6, tracking 4, “His dog sleeps.”"],
    },
    {
      what: "whether dice with no label are a weapon",
      text: "Oger\nStärke 6\nTreffer 2W6",
      asks: ["areValues"],
      cautious: ["Oger: strength 6, “Treffer 2W6”"],
      yes: ["Oger: strength 6, 1× Treffer 2d6, “Treffer 2W6”"],
    },
    {
      what: "about a name that only repeats a value which is in doubt itself",
      text: "Guard\nSTR 3\n\nhis dog\nHP 6\n\nhis cat\nHP 2",
      asks: ["isNpc his dog", "isNpc his cat"],
      cautious: ["Guard: strength 3, “his dog”, “HP 6”, “his cat”, “HP 2”"],
      yes: ["Guard: strength 3", "his dog: health 6/6", "his cat: health 2/2"],
      no: ["Guard: strength 3, health 6/6, “his dog”, “his cat”, “HP 2”"],
    },
    {
      what: "about names that have no values",
      text: "Wirt\nStärke 2\n\nAlte Berta\nWeiß alles.\n\nDer Fremde\nSitzt in der Ecke.",
      asks: ["isNpc Alte Berta", "isNpc Der Fremde"],
      cautious: ["Wirt: strength 2, “Alte Berta”, “Weiß alles.”, “Der Fremde”, “Sitzt in der Ecke.”"],
      yes: ["Wirt: strength 2", "Alte Berta: “Weiß alles.”", "Der Fremde: “Sitzt in der Ecke.”"],
    },
    {
      what: "about a line of another game's values",
      text: "Hilke\nKK 4 GE 3 LeP 15\nSK 2 ZK 1 GS 8\nTalente: Schwimmen 5",
      asks: ["areValues"],
      cautious: ["Hilke: strength 4, dexterity 3, health 15/15, swimming 5, “SK 2 ZK 1 GS 8”"],
      yes: [],
    },
    {
      what: "about values among other words",
      text: "Wolf\nST 3\nLP 9, wenn er satt ist",
      asks: ["areValues"],
      cautious: ["Wolf: strength 3, “LP 9, wenn er satt ist”"],
      yes: ["Wolf: strength 3, health 9/9, “LP 9, wenn er satt ist”"],
    },
    {
      what: "about a subheading that repeats values",
      text: "## Ogre\nSTR 6\n### Enraged\nSTR 8",
      asks: ["isNpc Enraged"],
      cautious: ["Ogre: strength 6, “Enraged”, “STR 8”"],
      yes: ["Ogre: strength 6", "Enraged: strength 8"],
    },
    {
      what: "about a second phase that has values of its own",
      text: "## Oger\nST 6\n## Phase 2\nST 8\nKlettern 1",
      asks: ["isNpc Phase 2"],
      cautious: ["Oger: strength 6, “Phase 2”, “ST 8”, “Klettern 1”"],
      yes: ["Oger: strength 6", "Phase 2: strength 8, climbing 1"],
    },
    {
      what: "about a heading among plain names",
      text: "Ogre\nSTR 6\n\n### Enraged\nSTR 8",
      asks: ["isNpc Enraged"],
      cautious: ["Ogre: strength 6, “Enraged”, “STR 8”"],
      yes: ["Ogre: strength 6", "Enraged: strength 8"],
    },
    {
      what: "about a second table",
      text: "Ogre\nSTR 6\n;STR;HP\nCalm;6;40",
      asks: ["areNpcs"],
      cautious: ["Ogre: strength 6, “;STR;HP”, “Calm;6;40”"],
      yes: ["Ogre: strength 6", "Calm: strength 6, health 40/40"],
    },
    {
      what: "once about a name with doubtful values in its line",
      text: "Warden. 7 HP, 4 STR, bored and easily bribed",
      asks: ["isNpc Warden"],
      cautious: [],
      yes: ["Warden: strength 4, health 7/7, “7 HP, 4 STR, bored and easily bribed”"],
    },
    {
      what: "about values beside a sure name, which stays one",
      text: "Wolf: ST 3; Skills: Climbing 2, when it is hungry",
      asks: ["areValues"],
      cautious: ["Wolf: strength 3, “Climbing 2, when it is hungry”"],
      yes: ["Wolf: strength 3, climbing 2, “Climbing 2, when it is hungry”"],
    },
    {
      what: "whether the first heading is a chapter",
      text: "# Marsh\n\nBandit chief\nSTR 5",
      asks: ["isNpc Bandit chief"],
      cautious: ["Marsh: strength 5, “Bandit chief”"],
      yes: ["Bandit chief: strength 5"],
    },
    {
      what: "about each heading that has one NPC under it",
      text: "# Ann\n## At Sea\nSTR 2\n# Ben\n## Ashore\nSTR 1",
      asks: ["isNpc Ann", "isNpc Ben"],
      cautious: ["At Sea: strength 2", "Ashore: strength 1"],
      yes: ["Ann: strength 2, “At Sea”", "Ben: strength 1, “Ashore”"],
    },
    {
      what: "which of two headings is the name",
      text: "# Pilot\n## At the Helm\nSTR 2",
      asks: ["isNpc Pilot"],
      cautious: ["At the Helm: strength 2"],
      yes: ["Pilot: strength 2, “At the Helm”"],
    },
  ])("$what", ({ text, asks, cautious, yes, no = cautious }) => {
    expect([questionsIn(text), summarise(text).npcs]).toEqual([asks, cautious]);
    expect(summarise(text, answering(text, "yes")).npcs).toEqual(yes);
    expect(summarise(text, answering(text, "no")).npcs).toEqual(no);
    expect(questionsIn(text, answering(text, "no"))).toEqual([]);
  });

  it("about a place with a description, though all lines above it are settled", () => {
    const text = "# The Mill\n## Jetty\nDescription: Rotten planks.";
    expect(questionsIn(text, new Map([["1 # The Mill", "joined"]]))).toEqual(["isNpc Jetty"]);
  });

  it("once only about a subheading that each NPC has", () => {
    const text = "## Ann\n### At Sea\nSTR 2\n## Ben\n### At Sea\nSTR 1".replaceAll("###", "Role: Pilot\n###");
    expect(questionsIn(text)).toEqual(["isNpc At Sea", "isNpc At Sea"]);
    expect(questionsIn(text, new Map([["1 ### At Sea", "joined"]]))).toEqual([]);
  });

  it("about a bold line where the repeated value stands under a heading", () => {
    const text = "**Guard**\nSTR 3\n**Special Moves**\n#### Saves\nSTR +7, DEX +1";
    expect(questionsIn(text)).toEqual(["isNpc Special Moves"]);
    expect(summarise(text).npcs).toEqual(["Guard: strength 3, “Special Moves”, “Saves”, “STR +7, DEX +1”"]);
  });
});

describe("what is left to mend", () => {
  it("keeps the name of an NPC that stood in a column, and not the others", () => {
    const { leftOver } = parseNpcs("\tGuard\tOgre\tWitch\nStrength\t3\tx\t1\nHealth\t10\t30\t7", meaning);
    expect(leftOver.text).toBe("\tOgre\nStrength\tx\nHealth\t30");
    expect(summarise(leftOver.text.replace("x", "8")).npcs).toEqual(["Ogre: strength 8, health 30/30"]);
  });

  const [guard, ogre] = ["Guard\nST 3\nMelee 3", "Ogre\nST 99\nMelee 3"];

  it("leaves a choice with its line, and not with an equal one", () => {
    const mended = (id: string) => {
      const { text, choices } = parseNpcs(`${guard}\n\n${ogre}`, meaning, new Map([[id, "skipped"]])).leftOver;
      return summarise(text.replace("99", "8"), choices).npcs;
    };
    expect(mended("1 Melee 3")).toEqual(["Ogre: strength 8, melee 3"]);
    expect(mended("2 Melee 3")).toEqual(["Ogre: strength 8"]);
  });

  it("does so when an equal line is typed above it", () => {
    const choices = carried(new Map([["1 Melee 3", "skipped"]]), linesOf(ogre), linesOf(`${guard}\n${ogre}`));
    expect([...choices]).toEqual([["2 Melee 3", "skipped"]]);
  });
});
