// Judges a new character against the world's limits. A house rule (A3): neither text says how one is made.
import type { Training } from "./advantages.ts";
import { type Edge, sum } from "./dice.ts";

export interface CreationLimits {
  attributeStart: number;
  attributePoints: number;
  attributeMax: number;
  skillPoints: number;
  skillMax: number;
  /** Takes the place of `skillMax` for a passion. */
  passionMax: number;
  passions: number;
  /** Besides the passions. */
  experienced: number;
  freeAdvantages: number;
  /** Each of up to so many disadvantages pays for another advantage. Further ones are allowed, and pay nothing. */
  disadvantages: number;
  powers: number;
}

export interface ChosenValue {
  key: string;
  name: string;
  value: number;
  /** What the world's cap leaves room for (A7). It may be less than the limits of creation allow. */
  most?: number;
}

export interface ChosenSkill extends ChosenValue {
  training: Training;
}

/** What there is for starting gear, and what the gear costs (M1). */
export interface Funds {
  total: number;
  spent: number;
}

/** What a player has chosen: nothing that an origin or an effect gives, and nothing bought with experience. */
export interface Build {
  attributes: ChosenValue[];
  skills: ChosenSkill[];
  advantages: { key: string; kind: Edge }[];
  /** How many. */
  powers: number;
  funds: Funds;
}

export const BUDGETS = [
  "attributePoints",
  "skillPoints",
  "passions",
  "experienced",
  "advantages",
  "powers",
  "money",
] as const;
export type BudgetId = (typeof BUDGETS)[number];

export interface Budget {
  total: number;
  /** Negative where it is overspent. */
  left: number;
}

/** `key` and `name` are those of the attribute or skill, and blank for a budget. */
export interface Breach extends ChosenValue {
  limit: BudgetId | "attributeStart" | "attributeMax" | "skillMin" | "skillMax" | "passionMax" | "cap";
  allowed: number;
}

export interface CreationVerdict {
  budgets: Record<BudgetId, Budget>;
  /** None: the character is legal, even with points left. */
  breaches: Breach[];
}

const budget = (total: number, spent: number): Budget => ({ total, left: total - spent });

/** A value below its start gives no points back. */
const pointsSpentOn = (values: readonly ChosenValue[], start: number): number =>
  sum(values.map(({ value }) => Math.max(0, value - start)));

function budgetsOf(
  { attributes, skills, advantages, powers, funds }: Build,
  limits: CreationLimits,
): Record<BudgetId, Budget> {
  const trained = (training: Training): number => skills.filter((skill) => skill.training === training).length;
  const taken = (kind: Edge): number => advantages.filter((advantage) => advantage.kind === kind).length;
  const paidFor = Math.min(taken("disadvantage"), limits.disadvantages);
  return {
    attributePoints: budget(limits.attributePoints, pointsSpentOn(attributes, limits.attributeStart)),
    skillPoints: budget(limits.skillPoints, pointsSpentOn(skills, 0)),
    passions: budget(limits.passions, trained("passion")),
    experienced: budget(limits.experienced, trained("experienced")),
    advantages: budget(limits.freeAdvantages + paidFor, taken("advantage")),
    powers: budget(limits.powers, powers),
    money: budget(funds.total, funds.spent),
  };
}

type Bound = Pick<Breach, "limit" | "allowed">;

function outside({ key, name, value, most = Infinity }: ChosenValue, lowest: Bound, highest: Bound): Breach[] {
  if (value < lowest.allowed) return [{ ...lowest, key, name, value }];
  if (most < highest.allowed && value > most) return [{ limit: "cap", allowed: most, key, name, value }];
  return value > highest.allowed ? [{ ...highest, key, name, value }] : [];
}

export function judgeCreation(build: Build, limits: CreationLimits): CreationVerdict {
  const bound = (limit: keyof CreationLimits & Breach["limit"]): Bound => ({ limit, allowed: limits[limit] });
  const budgets = budgetsOf(build, limits);
  const attributes = build.attributes.flatMap((each) => outside(each, bound("attributeStart"), bound("attributeMax")));
  const skills = build.skills.flatMap((each) =>
    outside(each, { limit: "skillMin", allowed: 0 }, bound(each.training === "passion" ? "passionMax" : "skillMax")),
  );
  const overspent = BUDGETS.flatMap((limit) => {
    const { total, left } = budgets[limit];
    return left < 0 ? [{ limit, key: "", name: "", value: total - left, allowed: total }] : [];
  });
  return { budgets, breaches: [...attributes, ...skills, ...overspent] };
}

const excessOf = ({ value, allowed }: Breach): number => Math.abs(value - allowed);

/** What a change would break, or break further. A character that is past a limit already can still be mended. */
export function breachBy(before: Build, after: Build, limits: CreationLimits): Breach | undefined {
  const known = judgeCreation(before, limits).breaches;
  return judgeCreation(after, limits).breaches.find((breach) => {
    const same = known.find(({ limit, key }) => limit === breach.limit && key === breach.key);
    return !same || excessOf(breach) > excessOf(same);
  });
}

/** The list with this entry in place of its namesake, or else added. */
export const withEntry = <Entry extends { key: string }>(list: readonly Entry[], entry: Entry): Entry[] => [
  ...list.filter(({ key }) => key !== entry.key),
  entry,
];
