import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readJson } from "../support/built-system.ts";

/** The start of each picture's SHA-256 in version 1. Worlds store these paths: give a new picture a new one. */
const released = readJson("tests", "fixtures", "released-art.json");

function fingerprint(path: string): string {
  const picture = readFileSync(join("dist", "art", path));
  return createHash("sha256").update(picture).digest("hex").slice(0, 12);
}

test("every picture of version 1 is still at its path, unchanged", () => {
  const paths = Object.keys(released);
  expect(paths).toHaveLength(115);
  expect(Object.fromEntries(paths.map((path) => [path, fingerprint(path)]))).toEqual(released);
});
