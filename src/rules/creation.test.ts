import { expect, test } from "vitest";
import type { Training } from "./advantages.ts";
import { BUDGETS, breachBy, judgeCreation, type Build, type CreationLimits } from "./creation.ts";

/** Unlike those of the example set, so that no number of that set can hide in the rules. */
const LIMITS: CreationLimits = {
  attributeStart: 1,
  attributePoints: 6,
  attributeMax: 4,
  skillPoints: 12,
  skillMax: 3,
  passionMax: 5,
  passions: 2,
  experienced: 1,
  freeAdvantages: 2,
  disadvantages: 1,
  powers: 1,
};

const MARKS: Record<string, Training> = { "*": "passion", "!": "experienced" };
const words = (text: string): string[] => text.split(" ").filter(Boolean);

/** "attributes | skills | advantages". `7*` is a passion and `3!` experienced; `+` an advantage, `-` a disadvantage. */
function build(text: string): Build {
  const [attributes = [], skills = [], advantages = []] = text.split("|").map(words);
  const chosen = (word: string, index: number) => ({ key: String(index), name: word, value: parseInt(word) });
  return {
    attributes: attributes.map(chosen),
    powers: 0,
    funds: { total: 30, spent: 10 },
    skills: skills.map((word, index) => ({ ...chosen(word, index), training: MARKS[word.slice(-1)] ?? "untrained" })),
    advantages: advantages.map((sign, index) => ({
      key: String(index),
      kind: sign === "+" ? "advantage" : "disadvantage",
    })),
  };
}

test.each<[string, number[], string[]]>([
  ["1 1 1 1 1 1", [6, 12, 2, 1, 2], []],
  ["4 3 2 1 1 1 | 5* 2* 3! 2 | + + + -", [0, 0, 0, 0, 0], []],
  ["4 4 2 1", [-1, 12, 2, 1, 2], ["attributePoints 7/6"]],
  ["9 1", [-2, 12, 2, 1, 2], ["attributeMax 9/4", "attributePoints 8/6"]],
  ["4 4 2 0", [-1, 12, 2, 1, 2], ["attributeStart 0/1", "attributePoints 7/6"]],
  ["| 4 6*", [6, 2, 1, 1, 2], ["skillMax 4/3", "passionMax 6/5"]],
  ["| 4!", [6, 8, 2, 0, 2], ["skillMax 4/3"]],
  ["| 3 3 3 3 1 -1", [6, -1, 2, 1, 2], ["skillMin -1/0", "skillPoints 13/12"]],
  ["| 0* 1* 1* 1! 1! 0!", [6, 8, -1, -2, 2], ["passions 3/2", "experienced 3/1"]],
  ["| | + + +", [6, 12, 2, 1, -1], ["advantages 3/2"]],
  ["| | - - -", [6, 12, 2, 1, 3], []],
  ["| | + + + + - -", [6, 12, 2, 1, -1], ["advantages 4/3"]],
])("%s leaves %j and breaks %j", (text, left, broken) => {
  const { budgets, breaches } = judgeCreation(build(text), LIMITS);
  expect(BUDGETS.map((id) => budgets[id].left)).toEqual([...left, 1, 20]);
  expect(breaches.map(({ limit, value, allowed }) => `${limit} ${value}/${allowed}`)).toEqual(broken);
});

test.each([
  ["4 3 1", "4 3 2", undefined],
  ["4 3 2", "4 3 3", "attributePoints"],
  ["9 1", "8 1", undefined],
  ["9 1", "9 2", "attributePoints"],
  ["9 1 | 0", "9 1 | 3", undefined],
  ["| 4 3", "| 4 4", "skillMax"],
  ["| 5*", "| 5", "skillMax"],
  ["| | + + + -", "| | + + +", "advantages"],
])("going from %s to %s is stopped by %s", (before, after, limit) => {
  expect(breachBy(build(before), build(after), LIMITS)?.limit).toBe(limit);
});
