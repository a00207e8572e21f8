import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "vite";
import { writeArt } from "./art/gallery.ts";
import { readLanguage } from "./lib/languages.ts";
import { outputFolder } from "./lib/output.ts";
import { writePacks } from "./packs/compile.ts";
import { stockStrings } from "./packs/items.ts";
import { LANGUAGES, readSources } from "./packs/sources.ts";

/** Packages whose work ships in the system, and whose licence must therefore ship too. */
const BUNDLED = [
  "@fontsource/alegreya",
  "@fontsource/alegreya-sans",
  "jsep",
  "fastest-levenshtein",
  "jsonc-parser",
  "chardet",
  "d3-dsv",
  "entities",
  "marked",
  "idiomorph",
  "valibot",
];

const out = outputFolder("build");
const sources = readSources();

// The folder itself stays, since it may be a link into Foundry's data folder.
mkdirSync(out, { recursive: true });
for (const entry of readdirSync(out)) rmSync(join(out, entry), { recursive: true, force: true });

for (const path of ["system.json", "LICENSE", "CREDITS.md", "templates"]) {
  cpSync(path, join(out, path), { recursive: true });
}
for (const name of BUNDLED) {
  const licence = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${name} has no licence file.`);
  cpSync(`node_modules/${name}/${licence}`, join(out, "licenses", `${basename(name)}.txt`));
}

mkdirSync(join(out, "lang"));
for (const language of LANGUAGES) {
  const strings = { ...readLanguage(language), ...stockStrings(sources, language) };
  writeFileSync(join(out, "lang", `${language}.json`), JSON.stringify(strings));
}

writeArt(sources, join(out, "art"));
await writePacks(sources, join(out, "packs"));
await build({ build: { outDir: out } });
