// The rule sets that exist. An id is stored in cards, settings and advantages, and names the set's file in `sets/`.
import type { RuleSet } from "./rule-set.ts";
import { d20 } from "./sets/d20.ts";
import { pool } from "./sets/pool.ts";

export const RULE_SET_IDS = ["d20", "pool"] as const;
export type RuleSetId = (typeof RULE_SET_IDS)[number];

/** What a world may or may not play. A setting or a passage of the rules that is about one shows only where it does. */
export const ASPECTS = [...RULE_SET_IDS, "both", "chance", "training", "levels", "houseRules", "money"] as const;
export type Aspect = (typeof ASPECTS)[number];

const RULE_SETS: Record<RuleSetId, RuleSet> = { d20, pool };

/** What is rolled where nobody has named a rule set, if the world plays it. */
export const USUAL_RULES: RuleSetId = "pool";

export const ruleSet = (id: RuleSetId): RuleSet => RULE_SETS[id];

export const toRuleSetId = (name: unknown): RuleSetId => RULE_SET_IDS.find((id) => id === name) ?? USUAL_RULES;

/** One value for each rule set, such as the fields of a schema. */
export function perRuleSet<T>(make: (id: RuleSetId) => T): Record<RuleSetId, T> {
  return { d20: make("d20"), pool: make("pool") };
}
