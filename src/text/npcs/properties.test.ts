import fc from "fast-check";
import { expect, it } from "vitest";
import { isWithin } from "../../rules/limits.ts";
import { asOneEach, meaning, questionsIn, summarise } from "../../../tests/support/npc-texts.ts";
import { parseNpcs } from "./parse.ts";

const SEEDED = { seed: 4, numRuns: 200 };
const LABELS = {
  strength: ["Stärke", "STAERKE", "Force", "str"],
  dexterity: ["Geschicklichkeit", "dexterite", "DEX"],
  mut: ["Wagemut", "mut"],
  lockpicking: ["Schlösser öffnen", "Déverrouillage", "lockpicking"],
  climbing: ["Klettern", "ESCALADE"],
};
const KEYS = Object.keys(LABELS);
const pick = fc.constantFrom<string>;

const npcs = fc.array(
  fc.record({
    name: pick("Stadtwache", "Wache 2", "Éloïse d’Arc", "Old Tom"),
    values: fc.tuple(...KEYS.map(() => fc.integer({ min: -20, max: 50 }))),
  }),
  { minLength: 1, maxLength: 4 },
);
const labels = fc.tuple(...Object.values(LABELS).map((spellings) => pick(...spellings)));
const typography = fc.record({ minus: pick("-", "−", "–"), plus: pick("", "+"), end: pick("\n", "\r\n", "\r") });
const clean = (given: { name: string; values: number[] }[]) => ({
  npcs: given.map(({ name, values }) => `${name}: ${KEYS.map((key, index) => `${key} ${values[index]}`).join(", ")}`),
  remarks: [],
});

it("reads every way of typing a stat block as the clean form", () => {
  const style = fc.record({
    title: pick("N\n", "## N\n", "**N**\n", "Name: N\n", "N:\n", "N: ", "N – ", "1. N\n"),
    pair: pick("L V", "L: V", "L\u00a0: V", "L=V", "L (V)", "V L", "**L** V", "L\tV"),
    between: pick(", ", "; ", " | ", "\n", "\n- ", "\n• ", " / "),
    after: pick("\n", "\n\n", ".\n", "\n\n---\n\n"),
  });
  fc.assert(
    fc.property(npcs, labels, typography, style, (given, words, { minus, plus, end }, style) => {
      const blocks = given.map(({ name, values }) => {
        const pairs = values.map((value, index) =>
          style.pair.replace("V", (value < 0 ? minus : plus) + Math.abs(value)).replace("L", words[index]!),
        );
        return style.title.replace(/N\b/, name) + pairs.join(style.between) + style.after;
      });
      const text = blocks.join("").replaceAll("\n", end);
      expect(summarise(text), text).toEqual(clean(given));
    }),
    SEEDED,
  );
});

it("makes the same NPCs when headings, sentences and markup are put in, and keeps every sentence", () => {
  const sentence = pick(
    "He takes bribes.",
    "Sie ist 61 Jahre alt, und hat 2 Hunde.",
    "In 3 days he leaves town.",
    "Humain de taille moyenne, bourru",
    "Motive: gold",
    "Mud Skin: Hard to grab.",
    "Rage: Strength +2 while he bleeds.",
  );
  const heading = pick("#### Combat", "#### What she wants", "**Special Abilities**", "Tactics:");
  const markup = pick("L", "- L", "> L", "*L*", "  L", "`L`");
  const extra = fc.record({ sentence: fc.option(sentence), heading: fc.option(heading), gap: fc.boolean(), markup });
  const extras = fc.array(extra, { minLength: 20, maxLength: 20 });
  const title = pick("N", "# N", "### [[N]]", "**N**", "> [!statblock] N", "Name: N");
  fc.assert(
    fc.property(npcs, labels, title, extras, (given, words, title, extras) => {
      const blocks = given.map(({ name, values }, order) => {
        const lines = values.flatMap((value, index) => {
          const { sentence, heading, gap, markup } = extras[order * values.length + index]!;
          return [gap ? "" : null, index ? heading : null, markup.replace("L", `${words[index]} ${value}`), sentence];
        });
        return [title.replace(/N\b/, name), ...lines.filter((line) => line !== null)].join("\n");
      });
      const text = blocks.join("\n\n");
      const choices = asOneEach(text);
      expect(
        summarise(text, choices).npcs.map((npc) => npc.replace(/, “.*/, "")),
        text,
      ).toEqual(clean(given).npcs);
      const notes = parseNpcs(text, meaning, choices).npcs.flatMap((npc) => npc.notes);
      const sentences = extras.slice(0, given.length * KEYS.length).flatMap(({ sentence }) => sentence ?? []);
      expect(
        notes.filter((note) => sentences.includes(note)),
        text,
      ).toEqual(sentences);
    }),
    SEEDED,
  );
});

it("invents no NPC and changes no value without a question, whatever is put into stat blocks", () => {
  const intruder = pick(
    ...["#### Im Gefecht", "#### Old Debts", "**Special Moves**", "Off Duty", "Tactics:", "#### Phase 2", "Kapitel 3"],
    ...["He takes bribes.", "Owes the guild 20", "In a rage he has Strength 9.", "Sneak past: Climbing 18"],
    ...[
      "Phase 2 (unter 20 LP): Stärke +2, zwei Angriffe",
      "Rage: Strength +2",
      "Stärke 9 ist gelogen",
      "SK 2 ZK 1 GS 8",
    ],
    ...["Schaden: 1W6+2", "Bootshaken: AT 6 PA 2 TP 1W6+2", "Biss 2W6", "LP 3W8", "Ask: [[/check climbing 14]]"],
    ...["\nhis dog\nHealth 6\n", "#### Enraged\nStrength 9, HP 3\n", "#### Saves\nStrength +7, DEX +1\n"],
    "\n| |FOR|DEX|\n|-|-|-|\n|Mod.|+2|+0|\n",
    "\n| Mood | STR | HP |\n|-|-|-|\n| Calm | 6 | 40 |\n| Angry | 8 | 20 |\n",
    "\n| | Calm | Angry |\n|-|-|-|\n| STR | 6 | 8 |\n| HP | 40 | 20 |\n",
    "\n| Name | Melee | Damage |\n|-|-|-|\n| Club | 3 | 1d6 |\n",
  );
  // Not right below a name, where a short line cannot be told from the name itself.
  const intruders = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: 1, max: KEYS.length }), intruder), { maxLength: 4 });
  const title = pick("N", "## N", "**N**", "Name: N");
  let unasked = 0;
  fc.assert(
    fc.property(npcs, labels, title, intruders, (given, words, title, intruders) => {
      const blocks = given.map(({ name, values }, order) => {
        const lines = values.flatMap((value, at) => [
          `${words[at]} ${value}`,
          ...intruders.flatMap(([npc, place, line]) => (npc === order && place === at + 1 ? line : [])),
        ]);
        return [title.replace(/N\b/, name), ...lines].join("\n");
      });
      const text = blocks.join("\n\n");
      const read = parseNpcs(text, meaning).npcs.map(({ name, attributes, points, skills }) => ({
        name,
        values: { ...attributes, ...points, ...Object.fromEntries(skills.map(({ key, value }) => [key, value])) },
      }));
      const meant = given.map(({ name, values }) => ({
        name,
        values: Object.fromEntries(KEYS.map((key, at) => [key, values[at]])),
      }));
      // With a question open, something may be missing, but nothing may be wrong.
      for (const npc of read)
        expect(meant, text).toEqual(expect.arrayContaining([{ ...npc, values: expect.objectContaining(npc.values) }]));
      if (questionsIn(text).length) return;
      unasked++;
      expect(read, text).toEqual(meant);
    }),
    { ...SEEDED, numRuns: 500 },
  );
  expect(unasked).toBeGreaterThan(200);
});

it("reads every way of saving a table as the clean form", () => {
  const style = fc.record({
    delimiter: pick(";", ",", "\t", "|"),
    quote: pick("", '"'),
    decimals: pick("", ",0", ".00"),
    top: pick("", "\ufeff", "sep=D\n", "\n\nDDD\n"),
    gap: pick("\n", "\n\n", "D\nDDD\n"),
  });
  fc.assert(
    fc.property(npcs, labels, typography, style, (given, words, { minus, plus, end }, style) => {
      const { delimiter, quote, decimals, top, gap } = style;
      const cell = (text: string) => (text.includes(delimiter) ? `"${text}"` : quote + text + quote);
      const number = (value: number) => (value < 0 ? minus : plus) + Math.abs(value) + decimals;
      const rows = [["Name", ...words], ...given.map(({ name, values }) => [name, ...values.map(number)])];
      const body = rows.map((row) => row.map(cell).join(delimiter)).join(gap.replaceAll("D", delimiter));
      const text = (top.replaceAll("D", delimiter) + body).replaceAll("\n", end);
      expect(summarise(text), text).toEqual(clean(given));
    }),
    SEEDED,
  );
});

it("answers any text with named NPCs within the limits, or with a remark", () => {
  const pieces = pick(...'Name|Stärke|Klettern|Vorteile|Leben|Wolf|3|-|99|/|\n|\n|;|,|\t| |:|"|(|)|#|*'.split("|"));
  const texts = fc.array(fc.oneof({ arbitrary: pieces, weight: 9 }, fc.string({ unit: "binary" })), {
    maxLength: 40,
    size: "max",
  });
  fc.assert(
    fc.property(texts, (parts) => {
      const text = parts.join("");
      const { npcs, blocks } = parseNpcs(text, meaning);
      for (const { name, attributes, skills } of npcs) {
        expect(name.trim()).not.toBe("");
        const values = [...Object.values(attributes), ...skills.map(({ value }) => value)];
        expect(values.filter((value) => !isWithin("value", value))).toEqual([]);
      }
      if (text.includes("Wolf")) expect(blocks.length).toBeGreaterThan(0);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

it.each([...' "(-_*,;|:1a#\n', "a 1,", "Stärke ", "(a", "1/", "a:"])("gets through a flood of %j", (piece) => {
  const flood = piece.repeat(40_000 / piece.length);
  const wrapped = flood.replace(/.{1900}/g, "x$&x\n");
  for (const text of [`Wolf\nST 99\nx${flood}x`, `Wolf\nST 99\n${wrapped}`, `Name;Skills\n;x${flood}x`]) {
    expect(summarise(text).remarks).not.toEqual([]);
  }
});
