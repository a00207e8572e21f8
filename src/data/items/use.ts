// What gear and powers do when they are used: a house rule (U1 to U4).
import { valueAt } from "../../platform/value-at.ts";
import { ruleSet, type RuleSetId } from "../../rules/rule-sets.ts";
import { writtenConsequenceField } from "../consequences.ts";
import { flag, oneOf, text, texts, whole } from "../fields.ts";
import { commonSchema, type ItemTypeDefinition } from "./common.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

export const USE_AGAINST = ["none", "difficulty", "opposed", "resisted"] as const;

const useField = () =>
  new SchemaField({
    skill: text(),
    attribute: text(),
    against: oneOf(USE_AGAINST),
    /** A formula. */
    difficulty: text(),
    /** A formula. Blank: the same as `difficulty`. */
    d20Difficulty: text(),
    /** Skills and attributes, of which the target's best is proposed. */
    defence: texts(),
    cost: new SchemaField({
      resource: text(),
      amount: whole(),
      /** U11: the identifier of other gear, of which each use takes one piece. */
      item: text(),
    }),
    /** U12: how far it reaches around a target or its user, in the scene's units. 0: it has no area. */
    radius: whole(),
    /** Of gear: each use takes one off its quantity. */
    usesUp: flag(),
    consequences: new ArrayField(writtenConsequenceField()),
  });

export type Use = foundry.data.fields.SchemaField.InitializedData<ReturnType<typeof useField>["fields"]>;

/** Whether anything has been filled in. */
export function isUsable({ skill, attribute, against, cost, usesUp, consequences }: Use): boolean {
  return Boolean(skill || attribute || against !== "none" || cost.amount || cost.item || usesUp || consequences.length);
}

/** Null for an item of a type that has none. */
export const useOf = ({ system }: Item.Implementation): Use | null => ("use" in system ? (system.use ?? null) : null);

/** Where a check adds only one of the two, a use that names both rolls its skill. */
export function rolledBy({ skill, attribute }: Use, rules: RuleSetId): Pick<Use, "skill" | "attribute"> {
  return { skill, attribute: skill && !ruleSet(rules).has.attributeBesideSkill ? "" : attribute };
}

/** A bonus on one die needs lower numbers than a pool, so it may have a formula of its own. */
export function difficultyFormulaOf({ difficulty, d20Difficulty }: Use, rules: RuleSetId): string {
  return (ruleSet(rules).valuesGive === "bonus" && d20Difficulty.trim()) || difficulty.trim();
}

/** The fields of every type of item that can have a use. */
export const usableSchema = () => ({ ...commonSchema(), use: useField() });

export const usableType = (artwork: string, perActor: ItemTypeDefinition["perActor"]): ItemTypeDefinition => ({
  perActor,
  canBeSecret: true,
  artwork: () => artwork,
  numbersIn: (changes) => [
    ["count", valueAt(changes, "system.use.cost.amount")],
    ["count", valueAt(changes, "system.use.radius")],
  ],
});
