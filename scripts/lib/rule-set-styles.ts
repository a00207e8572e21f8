import type { Plugin } from "vite";
import { ASPECTS, RULE_SET_IDS, ruleSet } from "../../src/rules/rule-sets.ts";

function stylesOf(id: (typeof RULE_SET_IDS)[number]): string {
  const properties = Object.entries(ruleSet(id).look).map(([name, value]) => `--sc-${name}: ${value};`);
  return `:is(.sc, .sc *)[data-rules="${id}"] { ${properties.join(" ")} }`;
}

/** A journal's sheet names what its reader is not to see, and a passage names what it is about. */
const hiding = (aspect: string): string =>
  `[data-sc-without~="${aspect}"] [data-sc-only~="${aspect}"] { display: none; }`;

const GENERATED = [...RULE_SET_IDS.map(stylesOf), ...[...ASPECTS, "gm"].map(hiding)];

/** Appends each rule set's look to the style sheet, so that no file in styles/ names a rule set. */
export const ruleSetStyles: Plugin = {
  name: "rule-set-styles",
  enforce: "pre",
  transform: (code, file) =>
    file.endsWith("styles/index.css") ? { code: [code, ...GENERATED].join("\n"), map: null } : null,
};
