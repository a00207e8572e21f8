import { readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { usesInManifest, usesInStyles, usesInTemplate } from "../support/foundry-markup-uses.ts";
import { usesInScript } from "../support/foundry-uses.ts";

const read = (path: string) => readFileSync(path, "utf8");
const quoted = (cell = "") => [...cell.matchAll(/`([^`]+)`/g)].map((match) => match[1]);

const listed = new Set(
  read("tests/support/foundry-members.md")
    .split("\n")
    .filter((line) => line.startsWith("| `"))
    .flatMap((row) => {
      const [, owners, members] = row.split("|");
      return quoted(owners).flatMap((owner) => quoted(members).map((member) => `${owner}.${member}`));
    }),
);

const unlisted = (uses: string[]) => [...new Set(uses)].filter((use) => !listed.has(use)).sort();
const unlistedIn = (files: string[], usesIn: (file: string) => string[]) =>
  files.flatMap((file) => unlisted(usesIn(file)).map((use) => `${use} in ${file}`));

const PLANTED = "src/planted.ts";
const PLANTED_SOURCE = `
  export class Planted extends foundry.applications.api.ApplicationV2 {
    static override DEFAULT_OPTIONS: object = { window: { minimizable: false } };
    protected override _onPosition(): void {}
  }
  export async function planted(actor: Actor.Implementation): Promise<unknown> {
    const { itemTypes } = actor;
    const options = { ...{ noHook: true } };
    await actor.update({}, options);
    Hooks.on("pauseGame", () => game.settings.get("core", "language"));
    return [itemTypes, actor.getRollData(), fromUuidSync(""), Reflect.get(actor, "invented"), ui.chat.madeUp];
  }`;

/** The system's scripts and the planted one in one program, since reading Foundry's typings takes most of the time. */
function compile() {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (path === PLANTED ? PLANTED_SOURCE : ts.sys.readFile(path));
  const program = ts.createProgram([...fileNames, PLANTED], options, host);
  const usesIn = (file: string) => usesInScript(program.getTypeChecker(), program.getSourceFile(file)!);
  return { scripts: fileNames.filter((file) => !file.endsWith(".d.ts")), usesIn };
}

describe("tests/support/foundry-members.md", { timeout: 300_000 }, () => {
  const { scripts, usesIn } = compile();

  it("lists all that the scripts use", () => {
    expect(unlistedIn(scripts, usesIn)).toEqual([]);
  });

  it("lists all that templates, styles and manifest use", () => {
    expect([
      ...unlistedIn(ts.sys.readDirectory("templates"), (file) => usesInTemplate(read(file))),
      ...unlistedIn(ts.sys.readDirectory("styles"), (file) => usesInStyles(read(file))),
      ...unlisted(usesInManifest(manifest)),
    ]).toEqual([]);
  });

  it("is found wanting by each kind of planted use", () => {
    expect(unlisted(usesIn(PLANTED))).toEqual([
      "Actor.getRollData",
      "Actor.itemTypes",
      "Actor.noHook",
      "ApplicationV2._onPosition",
      "ApplicationV2.minimizable",
      "global.fromUuidSync",
      "hook.pauseGame",
      "read.invented",
      "read.ui.chat.madeUp",
      "setting.core.language",
    ]);
    const template = `<color-picker class="sc-line flexrow">{{#if (lte a 1)}}{{numberFormat a}}{{/if}}</color-picker>`;
    expect(
      unlisted([
        ...usesInTemplate(template),
        ...usesInStyles(".sc .standard-form { gap: 0.5em; }"),
        ...usesInManifest({ ...manifest, documentTypes: { Actor: { npc: { gmOnlyFields: ["a"] } } } }),
      ]),
    ).toEqual([
      "class.flexrow",
      "class.standard-form",
      "helper.lte",
      "helper.numberFormat",
      "manifest.documentTypes.Actor.*.gmOnlyFields",
      "markup.color-picker",
    ]);
  });
});
