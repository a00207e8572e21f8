import fc from "fast-check";
import { expect, test } from "vitest";
import { FormulaError } from "./fault.ts";
import { inWorkingOrder } from "./order.ts";
import { parseFormula } from "./parse.ts";
import { inWords } from "./tokens.ts";

const VALUES = new Map(Object.entries({ strength: 5, "sleight-of-hand": 3, "target.armour": 1, сила: 2, zero: 0 }));
const run = (text: string, faces?: number[]) => parseFormula(text).evaluate((key) => VALUES.get(key), faces);

function faultOf(text: string) {
  try {
    return run(text);
  } catch (error) {
    if (error instanceof FormulaError) return error.fault;
    throw error;
  }
}

test.each([
  ["6 + 2 * @strength", 16],
  ["(6 + 2) * @strength", 40],
  ["@strength-@sleight_of_hand-1", 1],
  ["@strength / 2", 2],
  ["-@strength / 2", -3],
  ["@strength / 2 * 2", 5],
  ["1 / 49 * 49", 1],
  ["ceil(@strength / 2) + floor(1.9)", 4],
  ["max(1, min(@strength, 3), 2)", 3],
  ["2 × @сила − @target.armour", 3],
  ["-1 * @zero", 0],
])("%s is %i", (text, result) => expect(run(text)).toBe(result));

test.each([
  [" ", "empty"],
  ["1+".repeat(100) + "1", "tooLong"],
  ["1 +", "syntax"],
  ["1 2", "syntax"],
  ["2 ** 3", "syntax"],
  ["1 ? 2 : 3", "syntax"],
  ["'a'", "syntax"],
  ["@strength.constructor", "unknownName"],
  ["strength", "unknownWord"],
  ["alert(1)", "unknownWord"],
  ["constructor(1)", "unknownWord"],
  ["floor(1, 2)", "arguments"],
  ["min()", "arguments"],
  ["@luck", "unknownName"],
  ["1 / @zero", "divisionByZero"],
  ["1e300", "tooLarge"],
  ["1d6", "noDice"],
  ["1d0", "badDice"],
  ["60d6 + 41d6", "tooManyDice"],
])("%s is refused: %s", (text, fault) => expect(faultOf(text)).toBe(fault));

test.each([
  ["2 x @strength", "timesSign", "2 * @strength"],
  ["max(1,5)x2", "timesSign", "max(1,5)*2"],
  ["1,5*@strength", "decimalComma", "1.5*@strength"],
  ["max(1;@strength)", "semicolon", "max(1,@strength)"],
  ["max(1; 0,5 x @zero)", "timesSign", "max(1, 0.5 * @zero)"],
  ["@sleight-of-hand-1", "hyphen", "@sleight_of_hand-1"],
  ["max(1,5) +", "syntax", ""],
])("%s is answered with its slip, and with what was meant", (text, fault, detail) => {
  expect(() => parseFormula(text)).toThrow(expect.objectContaining({ fault, detail }));
});

test("dice are listed from left to right, and take the faces that the caller supplies", () => {
  const text = "2d6 * 10 + max(W4, 1w8) - @target.armour";
  expect(parseFormula(text)).toMatchObject({ dice: [6, 6, 4, 8], keys: ["target.armour"] });
  expect(run(text, [1, 2, 3, 7])).toBe(36);
});

test("any text gives a whole number or a formula's own error", () => {
  const pieces = "1 0 .5 e 1d6 W @ @strength @target. @zero + - * / ( ) , . min floor [ ] ' ? : ! this __proto__ ;";
  const soup = fc.array(fc.constantFrom(" ", ...pieces.split(" ")), { maxLength: 12 }).map((all) => all.join(""));
  fc.assert(
    fc.property(fc.oneof(soup, fc.string({ unit: "binary", maxLength: 220 })), (text) => {
      const result = faultOf(text);
      expect(typeof result === "string" || Number.isSafeInteger(result)).toBe(true);
    }),
    { numRuns: 5000 },
  );
  expect(run("(".repeat(99) + "1" + ")".repeat(99))).toBe(1);
});

test("sums of products agree with exact fractions", () => {
  const factor = fc.tuple(fc.constantFrom("*", "/"), fc.integer({ min: 1, max: 12 }));
  const product = fc.tuple(fc.integer({ min: -30, max: 30 }), fc.array(factor, { maxLength: 2 }));
  fc.assert(
    fc.property(fc.array(product, { minLength: 1, maxLength: 3 }), (products) => {
      let [top, bottom] = [0, 1];
      for (const [first, factors] of products) {
        const times = (sign: string) => factors.reduce((all, [is, value]) => (is === sign ? all * value : all), 1);
        [top, bottom] = [top * times("/") + first * times("*") * bottom, bottom * times("/")];
      }
      const text = products.map(([first, factors]) => [first, ...factors.flat()].join(" ")).join(" + ");
      expect(run(text)).toBe(Math.floor(top / bottom) + 0);
    }),
    { numRuns: 2000 },
  );
});

test("formulas are ordered after those they read, and a circle spoils only its members", () => {
  const texts = { a: "@b + @c", b: "@c", c: "@strength", x: "@y", y: "@x", z: "@x" };
  const ordered = inWorkingOrder(new Map(Object.entries(texts)));
  expect([...ordered.keys()]).toEqual(["c", "b", "a", "y", "x", "z"]);
  expect([...ordered.keys()].filter((key) => ordered.get(key) instanceof FormulaError)).toEqual(["y", "x"]);
  expect(ordered.get("x")).toMatchObject({ fault: "circle", detail: "@x → @y → @x" });
});

test("a formula is put into words, and the words stay as they are", () => {
  const words = { name: (key: string) => `[${key}]`, dice: (count: number, sides: number) => `${count}W${sides}` };
  expect(inWords("d6 + 10d4 * floor(@sleight_of_hand / 2) - @target.armour", words)).toBe(
    "1W6 + 10W4 × floor([sleight-of-hand] / 2) − [target.armour]",
  );
});
