import { expect, test } from "vitest";
import { styleBytes } from "../bench/shipped.ts";

test("the shipped styles are at most 70 KB", () => {
  expect(styleBytes()).toBeLessThanOrEqual(70_000);
});
