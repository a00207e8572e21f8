import { valueAt } from "../../platform/value-at.ts";
import type { Limit } from "../../rules/limits.ts";
import { texts, whole } from "../fields.ts";
import { commonSchema, type ItemTypeDefinition } from "./common.ts";
import { currentIdentifier } from "./identity.ts";

const { TypedObjectField } = foundry.data.fields;

const schema = () => ({
  ...commonSchema(),
  /** What it adds to attributes, by key. */
  attributes: new TypedObjectField(whole()),
  /** What it adds to skills, by identifier. */
  skills: new TypedObjectField(whole()),
  advantages: texts(),
  powers: texts(),
});

export interface OriginItem {
  type: "skill" | "advantage" | "power";
  identifier: string;
}

/**
 * A centaur, a vampire: a house rule (A1). Its numbers are added whenever its owner is prepared and are never stored
 * there, so bought values stay as they are. The items that it brings are copies, marked `fromOrigin`.
 */
export class OriginData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly definition: ItemTypeDefinition = {
    perActor: "one",
    isHouseRule: true,
    artwork: () => "origin",
    numbersIn: (changes) =>
      ["attributes", "skills"]
        .flatMap((list): unknown[] => Object.values(valueAt(changes, `system.${list}`) ?? {}))
        // What is no number here deletes a key, or is refused by the field.
        .filter((amount) => typeof amount === "number")
        .map((amount): [Limit, unknown] => ["value", amount]),
  };

  static override defineSchema() {
    return schema();
  }

  /** The items that its owner should have. A skill with nothing added is not among them. */
  get brings(): OriginItem[] {
    const listed = (type: OriginItem["type"], identifiers: string[]): OriginItem[] =>
      identifiers.map((identifier) => ({ type, identifier }));
    const skills = Object.keys(this.skills).filter((identifier) => this.skills[identifier]);
    return [...listed("skill", skills), ...listed("advantage", this.advantages), ...listed("power", this.powers)];
  }
}

export type Origin = Item.Implementation & { system: OriginData };

export const isOrigin = (item: Item.Implementation): item is Origin => item.system instanceof OriginData;

export const originOf = (actor: Actor.Implementation): Origin | undefined => actor.items.contents.find(isOrigin);

export type ValueType = "attribute" | "skill";

/** What the actor's origin adds to a value. It may name a skill by an identifier that the skill once had. */
export function addedByOrigin(actor: Actor.Implementation, type: ValueType, key: string): number {
  const { attributes = {}, skills = {} } = originOf(actor)?.system ?? {};
  if (type === "attribute") return attributes[key] ?? 0;
  const isThis = (named: string): boolean => currentIdentifier(actor.items.contents, "skill", named) === key;
  return Object.entries(skills).find(([named]) => isThis(named))?.[1] ?? 0;
}
