import type { Edge } from "./dice.ts";
import type { Worth } from "./rule-set.ts";
import { ruleSet, type RuleSetId } from "./rule-sets.ts";

export const TRAININGS = ["untrained", "experienced", "passion"] as const;
export type Training = (typeof TRAININGS)[number];

/** D7: passion counts as experienced. */
export function passesMinorTask(training: Training): boolean {
  return training !== "untrained";
}

/** It has a size for each rule set, under that set's id. */
export interface Advantage extends Record<RuleSetId, number> {
  kind: Edge;
  edge: boolean;
  attributes: readonly string[];
  skills: readonly string[];
  domains: readonly string[];
}

/** What a check is about; blank where it has no skill, attribute or domain. */
export interface Subject {
  attribute: string;
  skill: string;
  domain: string;
}

/** Empty lists mean every check; otherwise one match in any list is enough. */
export function isInScope({ attributes, skills, domains }: Advantage, subject: Subject): boolean {
  if (!attributes.length && !skills.length && !domains.length) return true;
  return attributes.includes(subject.attribute) || skills.includes(subject.skill) || domains.includes(subject.domain);
}

/** P4, D10: what an advantage does in a rule set, in the roller's favour. */
export function worthOf(advantage: Advantage, rules: RuleSetId): Worth {
  const size = advantage[rules];
  return {
    value: advantage.kind === "advantage" ? size : 0 - size,
    edge: ruleSet(rules).has.edge && advantage.edge ? advantage.kind : null,
  };
}
