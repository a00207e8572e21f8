// What the rest of the system asks about the world's house rules.
import type { Label } from "../platform/i18n.ts";
import type { RuleSetId } from "../rules/rule-sets.ts";
import { entryLabel, HEALTH } from "./house-rules/labels.ts";
import { MONEY, type Aid } from "./house-rules/schema.ts";
import { houseRules } from "./house-rules/store.ts";

export * from "./house-rules/labels.ts";
export * from "./house-rules/schema.ts";
export { houseRules, setHouseRules } from "./house-rules/store.ts";

export const usesAid = (aid: Aid): boolean => !houseRules().aidsOff.includes(aid);

export const keysInPlay = (entries: readonly { key: string; retired: boolean }[]): string[] =>
  entries.flatMap(({ key, retired }) => (retired ? [] : [key]));

/** The attributes in play, in the world's order. */
export const attributeKeys = (): string[] => keysInPlay(houseRules().attributes);

/** The resources that are harmed and restored, health first. Money is not: it changes hands. */
export const resourceKeys = (): string[] => [
  ...(usesAid("health") ? [HEALTH] : []),
  ...keysInPlay(houseRules().resources).filter((key) => key !== MONEY),
];

export const conditionKeys = (): string[] => houseRules().conditions.map(({ key }) => key);

export const derivedKeys = (): string[] => keysInPlay(houseRules().derived);

/** The attributes in play by group, in the order of each group's first. Those without one have a blank `group`. */
export function attributeGroups(): { group: string; keys: string[] }[] {
  const inPlay = houseRules().attributes.filter(({ retired }) => !retired);
  const groups = [...new Set(inPlay.map(({ group }) => group))];
  return groups.map((group) => ({ group, keys: keysInPlay(inPlay.filter((member) => member.group === group)) }));
}

/** The attribute that a skill stored with this one rolls today: itself, its successor, or none. */
export function attributeInPlay(key: string): string {
  const { attributes } = houseRules();
  const seen = new Set<string>();
  let attribute = attributes.find((listed) => listed.key === key);
  while (attribute?.retired && !seen.has(attribute.key)) {
    const { key: retired, successor } = attribute;
    seen.add(retired);
    attribute = attributes.find((listed) => listed.key === successor);
  }
  return attribute && !attribute.retired ? attribute.key : "";
}

/** A rule set's rungs, lowest first. */
export function ladder(rules: RuleSetId): { key: string; difficulty: number; label: Label }[] {
  return houseRules()
    .ladders[rules].map((rung) => ({ key: rung.key, difficulty: rung.difficulty, label: entryLabel("rungs", rung) }))
    .sort((a, b) => a.difficulty - b.difficulty);
}

/** Whether the world goes beyond the two texts in what can befall a creature. */
export function hasHarmRules(): boolean {
  const { conditions, resources, healthMax } = houseRules();
  return conditions.length > 0 || resources.some(({ key }) => key !== MONEY) || healthMax !== "";
}
