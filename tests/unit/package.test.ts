import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readTree } from "../../scripts/lib/files.ts";
import { readJson, readPack } from "../support/built-system.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

const run = (script, ...args) =>
  spawnSync(process.execPath, ["--import", "tsx", `scripts/${script}.ts`, ...args], { encoding: "utf8" });

function packageAndUnpack(...args) {
  const [release, system] = [temporaryFolder(), temporaryFolder()];
  expect(run("package", ...args, "--out", release).status).toBe(0);
  for (const [path, content] of Object.entries(unzipSync(readFileSync(join(release, "schicksal-chance.zip"))))) {
    mkdirSync(dirname(join(system, path)), { recursive: true });
    writeFileSync(join(system, path), content);
  }
  const manifest = readJson(system, "system.json");
  expect(readJson(release, "system.json")).toEqual(manifest);
  return { system, manifest };
}

test("the zip holds every file that the manifest, script, styles and templates name", () => {
  const { system, manifest } = packageAndUnpack();
  const named = [
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...[...manifest.languages, ...manifest.packs].map(({ path }) => path),
    manifest.license,
    "CREDITS.md",
    ...[...readTree("templates").keys()].map((path) => `templates/${path}`),
  ];
  for (const [file, content] of readTree(system)) {
    if (!/\.(mjs|css|hbs|json)$/.test(file)) continue;
    const found = (pattern) => [...content.toString().matchAll(pattern)].map(([, path]) => path);
    named.push(...found(/\b((?:templates|art|assets)\/[\w/-]+\.\w+)/g));
    if (file.endsWith(".mjs")) {
      named.push(...found(/["'`](\.\.?\/[\w/.-]+\.mjs)["'`]/g).map((part) => posix.join(posix.dirname(file), part)));
    }
    if (file.endsWith(".css")) named.push(...found(/url\(["']?(\.[^"')]+)/g).map((url) => posix.join("styles", url)));
  }
  expect(named.filter((path) => !existsSync(join(system, path)))).toEqual([]);
});

test("the zip holds the licence of each font and of each library in its scripts, and the credits name them", () => {
  const { system } = packageAndUnpack();
  const maps = [...readTree(system)].filter(([file]) => file.endsWith(".mjs.map"));
  const sources = maps.flatMap(([, content]) => JSON.parse(content.toString()).sources);
  const libraries = new Set(
    sources.flatMap((source) => /.*node_modules\/(?:@[^/]+\/)?([^/]+)/.exec(source)?.[1] ?? []),
  );
  const licences = [...libraries, "alegreya", "alegreya-sans"].map((name) => `${name}.txt`);
  expect(readdirSync(join(system, "licenses")).sort()).toEqual(licences.sort());
  const credits = readFileSync(join(system, "CREDITS.md"), "utf8").toLowerCase();
  expect([...libraries].filter((name) => !credits.includes(name))).toEqual([]);
});

test("the packs in the zip hold what their sources hold, with their pictures", async () => {
  const { system, manifest } = packageAndUnpack();
  for (const { name, path } of manifest.packs) {
    const [topic, language] = name.split("-");
    const file = parse(readFileSync(`packs/${topic === "cast" ? "adventure" : topic}.yml`, "utf8"));
    // The adventure's file holds one journal and its cast.
    const source = { adventure: [file], cast: file.cast }[topic] ?? file;
    const expected = Object.values(source.journals ?? source).map((entry) => entry.name[language]);
    const documents = await readPack(join(system, path));
    expect(documents.map((document) => document.name).sort()).toEqual(expected.sort());
    for (const [image] of JSON.stringify(documents).matchAll(/art\/[^\\"]+/g)) {
      expect(existsSync(join(system, image)), image).toBe(true);
    }
  }
});

test("with no repository named, no address is invented", () => {
  expect(packageAndUnpack().manifest).toEqual(readJson("system.json"));
});

test.each(["https://example.org/owner/my.game/", "git@example.org:owner/my.game.git"])("%s is stamped", (address) => {
  const { manifest } = packageAndUnpack(address);
  expect(manifest).toMatchObject({
    manifest: "https://example.org/owner/my.game/releases/latest/download/system.json",
    download: `https://example.org/owner/my.game/releases/download/v${manifest.version}/schicksal-chance.zip`,
  });
});

test.each(["my repository", "https://name:secret@example.org/owner/game", "--what"])("%s is refused", (address) => {
  const release = temporaryFolder();
  expect(run("package", address, "--out", release)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Usage/),
  });
  expect(readdirSync(release)).toEqual([]);
});

test("the build does not empty a folder that holds something else", () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "campaign.txt"), "mine");
  expect(run("build", "--out", folder).status).toBe(1);
  expect(readdirSync(folder)).toEqual(["campaign.txt"]);
});
