// `api.rules`: the pure rules, behind a check of what macros hand them. Macros often pass on what was typed into a
// form, so it takes a number as text, null for nothing, and any truthy flag.
import * as v from "valibot";
import { EDGES } from "../rules/dice.ts";
import { d20Odds, opposedOdds, poolOdds } from "../rules/odds.ts";
import { judgeD20 } from "../rules/sets/d20.ts";
import { judgeOpposed, judgePool } from "../rules/sets/pool.ts";
import { evaluate } from "./formulas.ts";
import { parseOrRefuse } from "./limits.ts";

function converted(value: unknown): unknown {
  const number = typeof value === "string" && value.trim() ? Number(value.replace("−", "-")) : NaN;
  return Number.isNaN(number) ? value : number;
}

const number = v.pipe(v.unknown(), v.transform(converted), v.number());
const dice = v.pipe(number, v.finite());
const bonus = v.nullish(number, 0);
const faces = v.nullish(v.pipe(number, v.integer(), v.minValue(1)), 6);
const resistsSpell = v.pipe(
  v.optional(v.unknown(), false),
  v.transform((value) => Boolean(value) && value !== "false"),
);
const edge = v.pipe(
  v.optional(v.unknown(), null),
  v.transform((value): unknown => value || null),
  v.nullable(v.picklist(EDGES)),
);

const checked =
  <Terms, Result>(schema: v.GenericSchema<unknown, Terms>, rule: (terms: NoInfer<Terms>) => Result) =>
  (given: unknown): Result =>
    rule(parseOrRefuse(schema, given));

export const macroRules = {
  judgeD20: checked(v.object({ die: number, modifier: bonus, difficulty: number, resistsSpell }), judgeD20),
  judgePool: checked(v.object({ total: number, difficulty: number }), judgePool),
  judgeOpposed: checked(v.object({ a: number, b: number }), judgeOpposed),
  d20Odds: checked(v.object({ modifier: bonus, difficulty: number, edge, resistsSpell }), d20Odds),
  poolOdds: checked(v.object({ dice, difficulty: number, faces }), poolOdds),
  opposedOdds: checked(v.object({ a: dice, b: dice, shiftA: bonus, shiftB: bonus, faces }), opposedOdds),
  evaluate,
};
