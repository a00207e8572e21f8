// A formula is parsed into a tree, and only arithmetic is taken from that tree. Nothing is ever run as script (G5).
import type jsep from "jsep";
import { FormulaError, type FormulaFault } from "./fault.ts";
import { toTree } from "./tokens.ts";

const LONGEST_FORMULA = 200;
const MOST_DICE = 100;
const MOST_SIDES = 1000;

/** The value of a key, such as `sleight-of-hand` or `target.armour`. Undefined for one that does not exist. */
export type ValueOf = (key: string) => number | undefined;

export interface Formula {
  /** The keys that it reads, each once, with `-` where the text has `_`. */
  keys: string[];
  /** The sides of each die, from left to right: `2d6 + 1d4` has `[6, 6, 4]`. */
  dice: number[];
  /** Rounded down. `faces` has what each of `dice` shows. */
  evaluate: (valueOf: ValueOf, faces?: readonly number[]) => number;
}

type Term = (valueOf: ValueOf, faces: readonly number[]) => number;
type Found = Pick<Formula, "keys" | "dice">;

/** How a key is written in a formula. */
export const formulaName = (key: string): string => `@${key.replaceAll("-", "_")}`;

function fail(...cause: ConstructorParameters<typeof FormulaError>): never {
  throw new FormulaError(...cause);
}

/** Binary fractions make `1 / 49 * 49` a hair less than 1, which must not be rounded down to 0. */
const snapped = (value: number): number => (Math.abs(value - Math.round(value)) < 1e-9 ? Math.round(value) : value);

const OPERATORS = new Map<string, (left: number, right: number) => number>([
  ["+", (left, right) => left + right],
  ["-", (left, right) => left - right],
  ["*", (left, right) => left * right],
  ["/", (left, right) => (right === 0 ? fail("divisionByZero") : left / right)],
]);

const FUNCTIONS = new Map<string, { most: number; apply: (...values: number[]) => number }>([
  ["min", { most: Infinity, apply: Math.min }],
  ["max", { most: Infinity, apply: Math.max }],
  ["floor", { most: 1, apply: (value) => Math.floor(snapped(value)) }],
  ["ceil", { most: 1, apply: (value) => Math.ceil(snapped(value)) }],
]);

const is = <Type extends jsep.ExpressionType>(
  node: jsep.Expression,
  type: Type,
): node is Extract<jsep.CoreExpression, { type: Type }> => node.type === type;

function nameTerm(key: string, found: Found): Term {
  if (!found.keys.includes(key)) found.keys.push(key);
  return (valueOf) => valueOf(key) ?? fail("unknownName", formulaName(key));
}

function diceTerm(count: number, sides: number, found: Found): Term {
  if (count < 1 || sides < 1 || sides > MOST_SIDES) fail("badDice", MOST_SIDES);
  const first = found.dice.length;
  if (first + count > MOST_DICE) fail("tooManyDice", MOST_DICE);
  found.dice.push(...Array.from({ length: count }, () => sides));
  return (_valueOf, faces) => faces.slice(first, first + count).reduce((sum, face) => sum + face, 0);
}

function callTerm({ callee, arguments: given }: jsep.CallExpression, found: Found): Term {
  const name = is(callee, "Identifier") ? callee.name : fail("syntax");
  const { most, apply } = FUNCTIONS.get(name.toLowerCase()) ?? fail("unknownWord", name);
  if (!given.length || given.length > most) fail("arguments", name);
  const terms = given.map((node) => termOf(node, found));
  return (valueOf, faces) => apply(...terms.map((term) => term(valueOf, faces)));
}

function termOf(node: jsep.Expression, found: Found): Term {
  if (node.type === "Name") return nameTerm(String(node.key), found);
  if (node.type === "Dice") return diceTerm(Number(node.count), Number(node.sides), found);
  if (is(node, "CallExpression")) return callTerm(node, found);
  if (is(node, "Identifier")) return fail("unknownWord", node.name);
  if (is(node, "Literal")) {
    const { value } = node;
    return typeof value === "number" ? () => value : fail("syntax");
  }
  if (is(node, "UnaryExpression")) {
    const operate = /^[+-]$/.test(node.operator) ? OPERATORS.get(node.operator) : undefined;
    const term = termOf(node.argument, found);
    return operate ? (valueOf, faces) => operate(0, term(valueOf, faces)) : fail("syntax");
  }
  if (is(node, "BinaryExpression")) {
    const operate = OPERATORS.get(node.operator) ?? fail("syntax");
    const [left, right] = [termOf(node.left, found), termOf(node.right, found)];
    return (valueOf, faces) => operate(left(valueOf, faces), right(valueOf, faces));
  }
  return fail("syntax");
}

function treeOf(text: string): jsep.Expression {
  try {
    return toTree(text);
  } catch {
    return fail("syntax");
  }
}

function isWellFormed(text: string): boolean {
  try {
    termOf(treeOf(text), { keys: [], dice: [] });
    return true;
  } catch {
    return false;
  }
}

/**
 * What people write who know formulas from school or a spreadsheet, and the text without that slip.
 * A comma is mended before a semicolon becomes one.
 */
const SLIPS: [FormulaFault, (text: string) => string][] = [
  ["timesSign", (text) => text.replace(/(?<=[\d\s)])x(?=[\d\s(@])/gi, "*")],
  ["hyphen", (text) => text.replace(/(?<=@[\p{L}\p{N}_.-]+)-(?!(?:min|max|floor|ceil)\(|[dw]\d)(?=\p{L})/giu, "_")],
  ["decimalComma", (text) => text.replace(/(?<=\d),(?=\d)/g, ".")],
  ["semicolon", (text) => text.replaceAll(";", ",")],
];

/** A slip is named only if mending it gives a formula. It is never mended in silence: "max(1,5)" has two readings. */
function slipIn(text: string): FormulaError | undefined {
  let meant = text;
  let first: FormulaFault | undefined;
  for (const [fault, mend] of SLIPS) {
    if (mend(meant) === meant) continue;
    meant = mend(meant);
    first ??= fault;
    if (isWellFormed(meant)) return new FormulaError(first, meant.trim());
  }
  return undefined;
}

function wholeTermOf(text: string, found: Found): Term {
  try {
    return termOf(treeOf(text), found);
  } catch (error) {
    throw slipIn(text) ?? error;
  }
}

/** Parsing and evaluating throw a `FormulaError`, and nothing else. */
export function parseFormula(text: string): Formula {
  if (text.length > LONGEST_FORMULA) fail("tooLong", LONGEST_FORMULA);
  if (!text.trim()) fail("empty");
  const found: Found = { keys: [], dice: [] };
  const term = wholeTermOf(text, found);
  return {
    ...found,
    evaluate(valueOf, faces = []) {
      if (faces.length < found.dice.length) fail("noDice");
      // Adding 0 turns −0 into 0.
      const result = Math.floor(snapped(term(valueOf, faces))) + 0;
      return Number.isSafeInteger(result) ? result : fail("tooLarge");
    },
  };
}
