import { expect, test } from "vitest";
import { parseCounter } from "./whole-number.ts";

test.each([
  ["+5", { value: 100 }, 105],
  [" − 3", { value: 10, max: 10 }, 7],
  ["=-3", { value: 10, max: 10 }, -3],
  ["12", { value: 4, max: 10 }, 12],
  ["+9", { value: 4, max: 10 }, 10],
  ["+1", { value: 12, max: 10 }, 12],
  ["-2", { value: -3, max: 10 }, -5],
  ["=", { value: 1 }, null],
  ["+1,5", { value: 1 }, null],
  ["", { value: 1 }, null],
])("%j typed into %j gives %j", (typed, stock, expected) => {
  expect(parseCounter(typed, stock)).toBe(expected);
});
