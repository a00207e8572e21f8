import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readLanguage } from "../../scripts/lib/languages.ts";
import { stockRungNamed } from "./check-link-vocabulary.ts";
import { CHECK_LINK, formatCheckLink, parseCheckLink } from "./check-link.ts";

const SEEDED = { seed: 20, numRuns: 500 };
const CLIFF = { trait: "climbing", difficulty: 14, rules: "d20", hidden: true, task: "Die Felswand" };

describe("parseCheckLink", () => {
  it.each([
    'climbing 14 d20 hidden task="Die Felswand"',
    "HIDDEN W20 14 climbing Task = „Die Felswand“",
    "climbing\u00a014 d20 hidden task=«\u202fDie Felswand\u202f»",
    "climbing 14 d20 hidden task=”Die Felswand”",
    "climbing Schwierigkeit=14 W20 verborgen Aufgabe=„Die Felswand“",
    "climbing difficulté=14 d20 cachée tâche=«Die Felswand»",
    'climbing, 14, d20, task="Die Felswand”, hidden',
    "'climbing' difficulty=14 rules=d20 hidden=true\ntask='Die Felswand'",
  ])("reads %s", (text) => expect(parseCheckLink(text)).toEqual(CLIFF));

  it("reads every option", () => {
    const text = `skill=climbing 30 pool decisive minor spell disadvantage blind attribute=dexterity modifier=−2
      conditions=a,b need=majority task="Der „Turm“" cost='l’échelle casse'`;
    expect(parseCheckLink(text)).toEqual({
      ...{ skill: "climbing", difficulty: 30, rules: "pool", decisive: true, minor: true, resistsSpell: true },
      ...{ edge: "disadvantage", visibility: "blind", attribute: "dexterity", modifier: -2, conditions: ["a", "b"] },
      ...{ need: "majority", task: "Der „Turm“", cost: "l’échelle casse" },
    });
  });

  it("takes words in a row as one name", () => {
    expect(parseCheckLink("Schlösser öffnen 24")).toEqual({ trait: "Schlösser öffnen", difficulty: 24 });
  });

  it("reads a choice, an opposed roll, and what only a link can say", () => {
    expect(parseCheckLink('climbing or=strength,acrobatics against="Körper STÄ" shown practice each')).toEqual({
      trait: "climbing",
      or: ["strength", "acrobatics"],
      defence: ["Körper STÄ"],
      hidden: false,
      practice: true,
      need: "each",
    });
  });

  it.each([
    ["Target practice 12", { trait: "Target practice", difficulty: 12 }],
    ["Zauber erkennen Sehr schwer Zauber", { trait: "Zauber erkennen", rung: "Sehr schwer", resistsSpell: true }],
    ["Sort très difficile à l’aveugle", { trait: "Sort", rung: "très difficile", visibility: "blind" }],
    ["sort Escalade", { trait: "Escalade", resistsSpell: true }],
    ["Kaum machbar Escalade", { trait: "Escalade", rung: "Kaum machbar" }],
    ['"Escalade" "Very hard"', { trait: "Escalade", rung: "Very hard" }],
  ])("tells names from options in “%s”", (text, options) => {
    const traits = ["target practice", "zauber erkennen", "sort", "escalade"];
    const world = { isTrait: (name) => traits.includes(name.toLowerCase()), isRung: (name) => name === "Kaum machbar" };
    expect(parseCheckLink(text, world)).toEqual(options);
  });

  it.each(["de", "fr", "en"])("knows every rung, edge and visibility by its name in %s", (code) => {
    const named = (group) =>
      Object.entries(readLanguage(code))
        .filter(([key]) => key.startsWith(`SC.${group}.`))
        .map(([key, name]) => [key.split(".")[2], name]);
    expect(named("Rung")).toHaveLength(7);
    for (const [key, name] of named("Rung")) expect(stockRungNamed(name)).toBe(key);
    for (const [edge, name] of named("Edge")) expect(parseCheckLink(`x ${name}`)).toEqual({ trait: "x", edge });
    for (const [visibility, name] of named("Visibility"))
      expect(parseCheckLink(`x ${name}`)).toEqual({ trait: "x", visibility });
  });

  it.each([
    ["climbing 14 Schwer", "twoDifficulties", ""],
    ["climbing hard easy", "twoDifficulties", ""],
    ["climbing hidden shown", "twice", "shown"],
    ["", "nothingToRoll", ""],
    ["14 d20", "nothingToRoll", ""],
    ["climbing 14 hiden", "unknownWord", "hiden"],
    ["climbing +2", "unknownWord", "+2"],
    ["climbing constructor=1", "unknownWord", "constructor=1"],
    ["climbing 1000", "difficulty", "1000"],
    ["climbing 14,5", "difficulty", "14,5"],
    ["climbing modifier=100", "modifier", "100"],
    ["climbing 14 15", "twice", "15"],
    ["climbing d20 pool", "twice", "pool"],
    ["climbing need=some", "badValue", "need=some"],
    ['climbing task="Die Felswand', "openQuote", 'task="Die'],
  ])("names the fault in “%s”", (text, cause, word) => expect(parseCheckLink(text)).toEqual({ cause, word }));

  it("answers any text with options or a fault", () => {
    const piece = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom(...`" „ “ ' = \\ &#99999; task= 14`.split(" ")),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const read = parseCheckLink(pieces.join(""));
        expect("cause" in read ? read.cause : (read.trait ?? read.skill ?? read.attribute)).toBeTruthy();
      }),
      SEEDED,
    );
  });
});

describe("formatCheckLink", () => {
  it("writes the short form", () => {
    const options = { skill: "climbing", difficulty: 14, rules: "d20", hidden: true, task: "Felswand" } as const;
    expect(formatCheckLink(options)).toBe('[[/check climbing 14 d20 hidden task="Felswand"]]');
  });

  it("writes a request's choice, opponent and shown difficulty", () => {
    const terms = { skill: "stealth", alternatives: [{ attribute: "dexterity" }], hidden: false };
    expect(formatCheckLink({ ...terms, against: {} })).toBe("[[/check stealth or=dexterity shown opposed]]");
    expect(formatCheckLink({ skill: "stealth", against: { skill: "perception" } })).toBe(
      "[[/check stealth against=perception]]",
    );
  });

  it("reads an option of several words after its key", () => {
    expect(parseCheckLink("Escalade requis=un seul difficulté=très difficile visibilité=pour moi")).toEqual({
      trait: "Escalade",
      need: "any",
      rung: "très difficile",
      visibility: "self",
    });
  });

  it("tells a skill from an attribute of the same key", () => {
    expect(formatCheckLink({ skill: "magic" }, ["magic"])).toBe("[[/check skill=magic]]");
  });

  it("writes what reads back the same, from the middle of a text", () => {
    const awkward = fc.constantFrom(...`" ]] [[ \\ &amp; „ “ ’ { } = http://x 14 pool`.split(" "));
    const text = fc
      .array(fc.oneof(awkward, fc.string()), { minLength: 1, maxLength: 5 })
      .map((parts) => parts.join("").replace(/\s+/g, " ").trim())
      .filter(Boolean);
    const key = fc.stringMatching(/^[a-zé][a-z0-9-]{0,9}$/);
    const yes = fc.constant(true);
    const options = fc.record(
      {
        ...{ trait: text, attribute: key, task: text, cost: text, conditions: fc.array(key, { minLength: 1 }) },
        ...{ hidden: yes, decisive: yes, minor: yes, resistsSpell: yes, practice: yes, opposed: yes },
        or: fc.array(key, { minLength: 1 }),
        defence: fc.array(key, { minLength: 1 }),
        difficulty: fc.integer({ min: 1, max: 999 }),
        modifier: fc.integer({ min: -99, max: 99 }).filter(Boolean),
        rules: fc.constantFrom("d20", "pool"),
        edge: fc.constantFrom("advantage", "disadvantage"),
        visibility: fc.constantFrom("public", "gm", "blind", "self"),
        need: fc.constantFrom("all", "any", "majority"),
      },
      { requiredKeys: ["trait"] },
    );
    fc.assert(
      fc.property(options, (given) => {
        const found = [...`Before [1] ${formatCheckLink(given)}{Label} after [[1d6]]`.matchAll(CHECK_LINK)];
        expect(found.map((match) => [parseCheckLink(match[1]!), match[3]])).toEqual([[given, "Label"]]);
      }),
      SEEDED,
    );
  });
});

it("finds a link that was never closed, and leaves the next one whole", () => {
  const found = [..."[[/check climbing 14 hidden] or [[/check strength]] [[/checkmate]]".matchAll(CHECK_LINK)];
  expect(found.map(([source, , closed]) => [source, Boolean(closed)])).toEqual([
    ["[[/check climbing 14 hidden]", false],
    ["[[/check strength]]", true],
  ]);
});
