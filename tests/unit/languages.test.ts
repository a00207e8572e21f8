import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readLanguage } from "../../scripts/lib/languages.ts";
import manifest from "../../system.json" with { type: "json" };

const english = readLanguage("en");
const keys = Object.keys(english);

const sources = ["src", "templates", "packs", "scripts"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /(?<!\.test)\.(ts|hbs|yml)$/.test(file))
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

/** Keys as the sources write them. One that ends in a dot is completed at run time. */
const named = [...new Set(sources.match(/\bSC\.[A-Z][\w.]*/g))];

/** A named key also covers those below it, such as its plural forms. */
const covers = (name, key) => key === name || key.startsWith(name.endsWith(".") ? name : `${name}.`);

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

test("every key that the sources name exists", () => {
  // The build adds the stock names from the pack sources.
  const missing = named.filter((name) => !name.startsWith("SC.Stock") && !keys.some((key) => covers(name, key)));
  expect(missing).toEqual([]);
});

test("every key is used", () => {
  const types = Object.entries(manifest.documentTypes).flatMap(([document, subtypes]) =>
    Object.keys(subtypes).map((type) => `TYPES.${document}.${type}`),
  );
  // The part that is filled in at run time must stand in the sources as well.
  const isSpelledOut = (name, key) => {
    const [next] = key.slice(name.length).split(".").filter(Boolean);
    return !next || /^(one|other|d?\d+)$/.test(next) || new RegExp(`\\b${next}\\b`).test(sources);
  };
  const isUsed = (key) => named.some((name) => covers(name, key) && isSpelledOut(name, key));
  expect(keys.filter((key) => !isUsed(key)).sort()).toEqual(types.sort());
});

test("French has a no-break space before double punctuation and inside guillemets", () => {
  const careless = Object.values(readLanguage("fr")).filter((text) =>
    /[^\u00a0\u202f][:;?!»]|«[^\u00a0\u202f]/.test(text),
  );
  expect(careless).toEqual([]);
});

describe.each(manifest.languages.map(({ lang }) => lang))("%s", (code) => {
  const strings = readLanguage(code);

  test("has the same keys as English, and none is blank", () => {
    expect(Object.keys(strings).sort()).toEqual(keys.toSorted());
    expect(keys.filter((key) => !strings[key].trim())).toEqual([]);
  });

  test("has the same placeholders", () => {
    const differing = keys.filter((key) => String(placeholders(strings[key])) !== String(placeholders(english[key])));
    expect(differing).toEqual([]);
  });

  test("has typographic quotes, apostrophes and dots", () => {
    expect(keys.filter((key) => /["']|\.\.\./.test(strings[key]))).toEqual([]);
  });

  test("uses no key as both a text and a group, which Foundry cannot load", () => {
    expect(keys.filter((key) => key.slice(0, key.lastIndexOf(".")) in strings)).toEqual([]);
  });
});
