import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import manifest from "../../system.json" with { type: "json" };

const bytesOf = (paths: string[]): number => paths.reduce((sum, path) => sum + statSync(join("dist", path)).size, 0);

const STATIC_IMPORT = /(?:\bfrom|\bimport)\s*["'`](\.[^"'`]+\.mjs)["'`]/g;

/** The manifest's scripts and all that they import statically. What `import()` fetches later is not among them. */
function startScripts(): string[] {
  const found = new Set<string>(manifest.esmodules);
  for (const path of found) {
    const code = readFileSync(join("dist", path), "utf8");
    for (const [, imported] of code.matchAll(STATIC_IMPORT)) found.add(join(dirname(path), imported));
  }
  return [...found];
}

export const scriptBytes = (): number => bytesOf(startScripts());
export const styleBytes = (): number => bytesOf(manifest.styles.map(({ src }) => src));
