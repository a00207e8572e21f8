// The formulas of the house rules that are worked out on every actor.
import type { FormulaError } from "../../text/formula/fault.ts";
import { inWorkingOrder } from "../../text/formula/order.ts";
import type { Formula } from "../../text/formula/parse.ts";
import { ARMOUR } from "../../text/formula/words.ts";
import { armourKey } from "./example.ts";
import { HEALTH } from "./labels.ts";
import type { HouseRules } from "./schema.ts";

export interface WorkingStep {
  key: string;
  /** A resource's formula gives its maximum. */
  list: "resources" | "derived";
  /** Undefined for a resource whose maximum has no formula. */
  formula?: Formula | FormulaError;
  /** Of the GM's own "Rüstung": the key by which stock items' effects raise it. */
  stockKey?: string;
}

function stepsOf(rules: HouseRules): WorkingStep[] {
  const { healthMax, resources, derived } = rules;
  const armour = armourKey(rules);
  const pools = [{ key: HEALTH, max: healthMax, retired: false }, ...resources].filter(({ retired }) => !retired);
  const maxima = new Map(pools.filter(({ max }) => max).map(({ key, max }) => [key, max]));
  const values = derived.filter(({ retired }) => !retired).map(({ key, formula }) => [key, formula] as const);
  const ordered = [...inWorkingOrder(new Map([...values, ...maxima]))];
  return [
    ...pools.filter(({ max }) => !max).map(({ key }): WorkingStep => ({ key, list: "resources" })),
    ...ordered.map(([key, formula]): WorkingStep => ({
      key,
      list: maxima.has(key) ? "resources" : "derived",
      formula,
      stockKey: key === armour ? ARMOUR : undefined,
    })),
  ];
}

const known = new WeakMap<HouseRules, WorkingStep[]>();

/** Every resource and derived value in play, each after those that it reads. They are parsed once for all actors. */
export function workingSteps(rules: HouseRules): WorkingStep[] {
  const steps = known.get(rules) ?? stepsOf(rules);
  known.set(rules, steps);
  return steps;
}

/** The same rules, with `toKeys` applied to each of their formulas. */
export function withKeyedFormulas(rules: HouseRules, toKeys: (typed: string) => string): HouseRules {
  const prices = Object.entries(rules.prices).map(([what, price]) => [what, toKeys(price)]);
  return {
    ...rules,
    healthMax: toKeys(rules.healthMax),
    resources: rules.resources.map((entry) => ({ ...entry, max: toKeys(entry.max) })),
    derived: rules.derived.map((entry) => ({ ...entry, formula: toKeys(entry.formula) })),
    conditions: rules.conditions.map((entry) => ({
      ...entry,
      changes: toKeys(entry.changes),
      tick: toKeys(entry.tick),
    })),
    rests: rules.rests.map((entry) => ({
      ...entry,
      regains: Object.fromEntries(Object.entries(entry.regains).map(([key, formula]) => [key, toKeys(formula)])),
    })),
    prices: { ...rules.prices, ...Object.fromEntries(prices) },
  };
}
