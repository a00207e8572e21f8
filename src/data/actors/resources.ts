// An actor's resources and derived values (G4).
import { effectArithmetic } from "../../platform/effect-arithmetic.ts";
import { clampTo } from "../../rules/limits.ts";
import { FormulaError, orFormulaError } from "../../text/formula/fault.ts";
import type { ValueOf } from "../../text/formula/parse.ts";
import { wholeOrNull } from "../fields.ts";
import { HEALTH, houseRules, MONEY, type HouseRules } from "../house-rules.ts";
import { addedByConditions } from "../house-rules/condition-changes.ts";
import { workingSteps, type WorkingStep } from "../house-rules/formulas.ts";

const { NumberField, SchemaField, TypedObjectField } = foundry.data.fields;

/**
 * A stored `value` of null is a full resource. `max` is derived, and optional because Foundry does not complete an
 * entry that an update makes from `value` alone.
 */
export const resourcesField = () =>
  new TypedObjectField(
    new SchemaField({ value: wholeOrNull(), max: new NumberField({ required: false, nullable: true, initial: null }) }),
  );

export interface Resource {
  value: number;
  max: number | null;
}

/** What formulas read of a creature's data. */
interface FormulaSource {
  parent: Actor.Implementation;
  attributes: Record<string, { value: number }>;
  health: { value: number; max: number };
  skillValues: Record<string, number>;
  /** Whether the world's formula gives its maximum health. */
  hasHealthFormula: boolean;
  _source: { health: { value: number }; resources: Record<string, { value: number | null }> };
}

export interface WorkedValues {
  /** Those in play, and health. */
  resources: Record<string, Resource>;
  derived: Record<string, number>;
  /** By key, the formulas that failed and so count as 0. */
  faults: Record<string, FormulaError>;
}

type WithEffects = ReturnType<typeof effectArithmetic>;

export const resourcePath = (key: string): string => (key === HEALTH ? "system.health" : `system.resources.${key}`);

const bounded = (value: number): number => clampTo("health", value);

/** How much of a resource is stored, before effects. One that was never written is full. */
export function ownResource({ _source }: Pick<FormulaSource, "_source">, key: string, max: number | null): number {
  return (key === HEALTH ? _source.health : _source.resources[key])?.value ?? Math.max(0, max ?? 0);
}

/** The one place that says how much of a resource an actor has now. */
function currentValue(source: FormulaSource, key: string, max: number | null, withEffects: WithEffects): number {
  // Health is always stored, so the effects have reached it already.
  if (key === HEALTH) return source.health.value;
  // Effects do not apply to money: a purse that only looked fuller could not pay.
  if (key === MONEY) return ownResource(source, key, max);
  return bounded(withEffects(`${resourcePath(key)}.value`, ownResource(source, key, max)));
}

const skillValue = ({ skillValues }: FormulaSource, identifier: string): number =>
  Object.hasOwn(skillValues, identifier) ? (skillValues[identifier] ?? 0) : 0;

/** What `@key` means for a creature. Any other key is a skill, which counts as 0 for whoever lacks it. */
export function formulaValues(
  source: FormulaSource,
  { resources, derived }: Omit<WorkedValues, "faults">,
  rules: HouseRules = houseRules(),
): ValueOf {
  return (key) => {
    if (Object.hasOwn(derived, key)) return derived[key];
    if (Object.hasOwn(resources, key)) return resources[key]?.value;
    const attribute = rules.attributes.find((listed) => listed.key === key);
    if (attribute) return attribute.retired ? undefined : (source.attributes[key]?.value ?? 0);
    const isRetired = [...rules.resources, ...rules.derived].some((listed) => listed.key === key && listed.retired);
    return isRetired ? undefined : skillValue(source, key);
  };
}

/** Works out every resource and derived value, and changes nothing. Attributes and skills must be final. */
export function workOutValues(source: FormulaSource, rules: HouseRules = houseRules()): WorkedValues {
  const worked: WorkedValues = { resources: {}, derived: {}, faults: {} };
  const valueOf = formulaValues(source, worked, rules);
  const withEffects = effectArithmetic(source.parent);
  const added = addedByConditions(source.parent, rules);

  function resultOf({ key, formula }: WorkingStep): number {
    if (!formula) return 0;
    const result = formula instanceof FormulaError ? formula : orFormulaError(() => formula.evaluate(valueOf));
    if (typeof result === "number") return result;
    worked.faults[key] = result;
    return 0;
  }

  const changed = (step: WorkingStep, path: string | string[]): number =>
    bounded(withEffects(path, resultOf(step), added.get(step.key)));

  function maximumOf(step: WorkingStep): number | null {
    if (step.key === HEALTH && !(step.formula && source.hasHealthFormula)) return source.health.max;
    return step.formula ? changed(step, `${resourcePath(step.key)}.max`) : null;
  }

  for (const step of workingSteps(rules)) {
    const { key } = step;
    if (step.list === "derived") {
      const paths = [key, step.stockKey ?? key].map((name) => `system.derived.${name}`);
      worked.derived[key] = changed(step, paths);
    } else {
      const max = maximumOf(step);
      worked.resources[key] = { value: currentValue(source, key, max, withEffects), max };
    }
  }
  return worked;
}

/** Makes whole again what an effect has changed since it was worked out. */
export function roundValues({ resources, derived }: WorkedValues): void {
  for (const [key, value] of Object.entries(derived)) derived[key] = bounded(value);
  for (const [key, resource] of Object.entries(resources)) {
    // These have limits of their own.
    if (key === HEALTH || key === MONEY) continue;
    resource.value = bounded(resource.value);
    resource.max &&= bounded(resource.max);
  }
}
