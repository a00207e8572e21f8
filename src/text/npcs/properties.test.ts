import fc from "fast-check";
import { expect, it } from "vitest";
import { isWithin } from "../../rules/limits.ts";
import { meaning, summarise } from "../../../tests/support/npc-texts.ts";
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
      expect(
        summarise(text).npcs.map((npc) => npc.replace(/, “.*/, "")),
        text,
      ).toEqual(clean(given).npcs);
      const notes = parseNpcs(text, meaning).npcs.flatMap((npc) => npc.notes);
      const sentences = extras.slice(0, given.length * KEYS.length).flatMap(({ sentence }) => sentence ?? []);
      expect(
        notes.filter((note) => sentences.includes(note)),
        text,
      ).toEqual(sentences);
    }),
    SEEDED,
  );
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
