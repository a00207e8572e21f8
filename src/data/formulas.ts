// Formulas as the rest of the system meets them: whatever is wrong with one is a refusal.
import * as v from "valibot";
import { translate } from "../platform/i18n.ts";
import { Refusal, orRefusal } from "../platform/refusal.ts";
import { FormulaError } from "../text/formula/fault.ts";
import { parseFormula, type Formula, type ValueOf } from "../text/formula/parse.ts";
import { inWords, splitName } from "../text/formula/tokens.ts";
import { OWN_WORDS } from "../text/formula/words.ts";
import { formulaNames, type FormulaNames } from "./house-rules/formula-names.ts";
import { parseOrRefuse } from "./limits.ts";
import { facesOf } from "../dice/check-dice.ts";

function unknownNameRefusal(written: string, names: FormulaNames, readable?: readonly string[]): Refusal {
  const name = splitName(written.slice(1).replaceAll("_", "-"));
  const [own, word] = [names.keyOf(name.key), names.wordFor(name)];
  const keys = readable ?? [...[...names.values, ...names.skills].map(({ key }) => key), ...OWN_WORDS];

  // A macro has stored a right name where its key belongs.
  const keyed = names.stored(written);
  if (own && keys.includes(own) && keyed !== written)
    return new Refusal("SC.Formula.otherName", { detail: written, meant: keyed });

  // What stands before a dot can only have been meant for the target.
  const [, owner, last = name.key] = /^(.+)\.(.+)$/.exec(name.key) ?? [];
  const others = keys.filter((key) => key !== own);
  const key = (owner && names.keyOf(last)) ?? names.nearest(last, others);
  if (!key) return new Refusal("SC.Formula.unknownName", { detail: word });
  const meant = names.wordFor({ key, isTargets: name.isTargets || Boolean(owner) });
  return new Refusal("SC.Formula.otherName", { detail: word, meant });
}

/** In the reader's words. An unknown name is answered with the nearest of the `readable` keys, or else of all. */
export function formulaRefusal(
  { fault, detail }: FormulaError,
  names = formulaNames(),
  readable?: readonly string[],
): Refusal {
  if (fault === "unknownName") return unknownNameRefusal(String(detail), names, readable);
  const key = fault === "unknownWord" && names.keyOf(String(detail));
  if (key) return new Refusal("SC.Formula.missingAt", { meant: names.wordFor({ key, isTargets: false }) });
  return new Refusal(`SC.Formula.${fault}`, { detail: names.typed(String(detail)) });
}

function refusing<Result>(work: () => Result, refusalOver = formulaRefusal): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof FormulaError ? refusalOver(error) : error;
  }
}

/** What a key of a stored formula is called in a sentence: "Rüstung des Ziels" for `target.armour`. */
export function valueName(written: string, names = formulaNames()): string {
  const { key, isTargets } = splitName(written);
  const name = names.nameOf(key);
  return isTargets ? translate("SC.Use.Working.ofTarget", { name }) : name;
}

/** A stored formula for reading: "1W6 + 2 × Erfolgsgrade − Rüstung des Ziels". `name` may put a number for a key. */
export const formulaInWords = (stored: string, name: (key: string) => string = valueName): string =>
  inWords(stored, { name, dice: (dice, faces) => translate("SC.Term.dice", { dice, faces }) });

/** Tells which keys a formula reads and which dice it needs. */
export const readFormula = (text: string): Formula => refusing(() => parseFormula(text));

/** `faces` has what each of the formula's dice shows. Without them, a formula with dice is refused. */
export const resultOf = (text: string, valueOf: ValueOf, faces?: readonly number[]): number =>
  refusing(() => parseFormula(text).evaluate(valueOf, faces));

const Evaluation = v.object({
  formula: v.string(),
  values: v.optional(v.record(v.string(), v.pipe(v.number(), v.finite())), {}),
});

/** `api.rules.evaluate`. A key of `values` may be written with `-` or `_`. */
export function evaluate(formula: string, values?: Record<string, number>): number {
  const given = parseOrRefuse(Evaluation, { formula, values });
  const byKey = new Map(Object.entries(given.values).map(([key, value]) => [key.replaceAll("_", "-"), value]));
  // The names are the caller's own, so the world has no better word for them.
  const asWritten = ({ fault, detail }: FormulaError): Refusal => new Refusal(`SC.Formula.${fault}`, { detail });
  return refusing(() => parseFormula(given.formula).evaluate((key) => byKey.get(key)), asWritten);
}

/** Past one of these, nothing is stored. Any other fault of a formula shows on its card. */
const FORMULA_LIMITS = ["SC.Formula.tooManyDice", "SC.Formula.tooLong"];

/** The sides of each die in a formula. */
export function diceIn({ formula }: { formula: string }): number[] {
  const read = orRefusal(() => readFormula(formula));
  if (read instanceof Refusal && FORMULA_LIMITS.includes(read.key)) throw read;
  return read instanceof Refusal ? [] : read.dice;
}

/** Throws a formula's dice. Nobody is asked to type them in, since they must not be seen before they count. */
export async function withDice<Thrown extends { formula: string; faces: number[] }>(terms: Thrown): Promise<Thrown> {
  const dice = diceIn(terms).map((sides) => `1d${sides}`);
  if (!dice.length) return terms;
  const roll = await new Roll(dice.join(" + ")).evaluate({ allowInteractive: false });
  return { ...terms, faces: facesOf(roll) };
}
