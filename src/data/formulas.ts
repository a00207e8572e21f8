// Formulas as the rest of the system meets them: whatever is wrong with one is a refusal.
import * as v from "valibot";
import { Refusal } from "../platform/refusal.ts";
import { FormulaError } from "../text/formula/fault.ts";
import { formulaName, parseFormula, type Formula, type ValueOf } from "../text/formula/parse.ts";
import { houseRules, type HouseRules } from "./house-rules.ts";
import { keyMeant } from "./house-rules/key-meant.ts";
import { parseOrRefuse } from "./limits.ts";

/** With the `rules` whose values the formula may read, an unknown name is answered with the one that was meant. */
export function formulaRefusal({ fault, detail }: FormulaError, rules?: HouseRules): Refusal {
  const [, owner, name] = /^@(target\.)?(.+)$/.exec(String(detail)) ?? [];
  const key = rules && fault === "unknownName" && name ? keyMeant(name, rules) : undefined;
  const meant = key && formulaName(`${owner ?? ""}${key}`);
  return meant && meant !== detail
    ? new Refusal("SC.Formula.otherName", { detail, meant })
    : new Refusal(`SC.Formula.${fault}`, { detail });
}

function refusing<Result>(work: () => Result, rules?: HouseRules): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof FormulaError ? formulaRefusal(error, rules) : error;
  }
}

/** Tells which keys a formula reads and which dice it needs. */
export const readFormula = (text: string): Formula => refusing(() => parseFormula(text));

/** `faces` has what each of the formula's dice shows. Without them, a formula with dice is refused. */
export const resultOf = (text: string, valueOf: ValueOf, faces?: readonly number[]): number =>
  refusing(() => parseFormula(text).evaluate(valueOf, faces), houseRules());

const Evaluation = v.object({
  formula: v.string(),
  values: v.optional(v.record(v.string(), v.pipe(v.number(), v.finite())), {}),
});

/** `api.rules.evaluate`. A key of `values` may be written with `-` or `_`. */
export function evaluate(formula: string, values?: Record<string, number>): number {
  const given = parseOrRefuse(Evaluation, { formula, values });
  const byKey = new Map(Object.entries(given.values).map(([key, value]) => [key.replaceAll("_", "-"), value]));
  return refusing(() => parseFormula(given.formula).evaluate((key) => byKey.get(key)));
}
