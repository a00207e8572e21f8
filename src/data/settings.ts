import * as v from "valibot";
import type { Features } from "../rules/rule-set.ts";
import { RULE_SET_IDS, ruleSet, USUAL_RULES, type RuleSetId } from "../rules/rule-sets.ts";
import { Difficulty } from "./limits.ts";
import { registerSettings, setSetting, setting } from "./settings/store.ts";
import { POOL_DICE } from "./settings/table.ts";

export { registerSettings, setSetting, setting };

/** The settings that each rule set has. One with no setting for chance or training always uses it. */
const KEYS_BY_RULES = {
  d20: { hidden: "hideD20Difficulty", standing: "standingD20", chance: "d20Chance", training: null },
  pool: { hidden: "hidePoolDifficulty", standing: "standingPool", chance: null, training: "poolTraining" },
} as const;

/** Here and below, `read` may answer for settings that are not saved yet. */
export function ruleSetsInPlay(read = setting): RuleSetId[] {
  const only = RULE_SET_IDS.filter((rules) => rules === read("ruleSets"));
  return only.length ? only : [...RULE_SET_IDS];
}

/** The preferred rule set, or the other one where the world plays only that. */
export function ruleSetFor(preferred: RuleSetId = USUAL_RULES): RuleSetId {
  const [first = preferred, second] = ruleSetsInPlay();
  return second ? preferred : first;
}

/** The French text names no die, so a world may choose one (P2). */
export function poolFaces(): number {
  return POOL_DICE.find((faces) => `d${faces}` === setting("poolDie")) ?? 6;
}

/** D8, P9: whether a difficulty that the GM sets starts hidden. */
export function hidesDifficulty(rules: RuleSetId): boolean {
  return setting(KEYS_BY_RULES[rules].hidden);
}

/** Whether checks of this rule set earn and spend chance points (C7). */
export function usesChance(rules: RuleSetId): boolean {
  const key = KEYS_BY_RULES[rules].chance;
  return key === null || setting(key);
}

function someSetUses(part: "chance" | "training", read: typeof setting): boolean {
  return ruleSetsInPlay(read).some((rules) => {
    const key = KEYS_BY_RULES[rules][part];
    return key === null || read(key);
  });
}

/** Whether any check of this world earns and spends chance points. If not, nothing on screen speaks of them. */
export const chanceInPlay = (read = setting): boolean => someSetUses("chance", read);

/** Whether skills are marked as experienced or as a passion, and tasks as minor (D7, P9). */
export const trainingInPlay = (read = setting): boolean => someSetUses("training", read);

/** Whether some rule set of this world has a feature, such as success levels. */
export const featureInPlay = (feature: keyof Features, read = setting): boolean =>
  ruleSetsInPlay(read).some((rules) => ruleSet(rules).has[feature]);

const Standing = v.object({
  difficulty: Difficulty,
  hidden: v.boolean(),
});
type Standing = v.InferOutput<typeof Standing>;

/** The difficulty that sheet rolls use until the GM clears it. */
export function standingDifficulty(rules: RuleSetId): Standing | null {
  const stored = v.safeParse(Standing, setting(KEYS_BY_RULES[rules].standing));
  return stored.success ? stored.output : null;
}

export async function setStandingDifficulty(rules: RuleSetId, standing: Standing | null): Promise<void> {
  await setSetting(KEYS_BY_RULES[rules].standing, standing ?? { difficulty: null, hidden: false });
}
