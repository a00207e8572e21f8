import { expect, test } from "vitest";
import { naturalShownBy, netEdge } from "../dice.ts";
import { d20, judgeD20 } from "./d20.ts";

const keptDie = (faces, edge) => naturalShownBy(d20.dice({ size: 0, faces: 20, edge }), faces);

test.each([
  ["Orelius reaches 14", 7, 7, 14, false, 14, "success"],
  ["one short fails", 6, 7, 14, false, 13, "failure"],
  ["D1: a negative value is added", 10, -3, 8, false, 7, "failure"],
  ["D3: a 20 is critical below the difficulty", 20, -5, 30, false, 15, "criticalSuccess"],
  ["D3: a 1 is critical above it", 1, 20, 5, false, 21, "criticalFailure"],
  ["D4: against a spell a 20 can fail", 20, 0, 21, true, 20, "failure"],
  ["D4: and a 1 can succeed", 1, 9, 10, true, 10, "success"],
])("%s", (_name, die, modifier, difficulty, resistsSpell, total, outcome) => {
  expect(judgeD20({ die, modifier, difficulty, resistsSpell })).toEqual({ total, outcome });
});

test("D6: advantage keeps the higher die, disadvantage the lower, and one cancels any number of the other", () => {
  expect([keptDie([3, 17], "advantage"), keptDie([3, 17], "disadvantage"), keptDie([9], null)]).toEqual([17, 3, 9]);
  expect(netEdge(["advantage", null, "advantage"])).toBe("advantage");
  expect(netEdge(["advantage", "advantage", "disadvantage"])).toBeNull();
  expect(netEdge([undefined, "disadvantage"])).toBe("disadvantage");
  expect(netEdge([])).toBeNull();
});
