// The odds of a use and its average amounts, from the functions that judge a real one.
import type { Creature } from "../../data/actors/lookup.ts";
import { readFormula } from "../../data/formulas.ts";
import { rolledBy, type Use } from "../../data/items/use.ts";
import { targetsRoll, userRolls, type Consequence } from "../../data/messages/use.ts";
import { unlessRefused } from "../../platform/refusal.ts";
import { prospectsOf, type Prospect } from "../../rules/check.ts";
import { sum } from "../../rules/dice.ts";
import { isSuccess } from "../../rules/outcome.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { compose } from "../checks/compose.ts";
import { isHelpless } from "../conditions/statuses.ts";
import { rankDefences } from "./answers.ts";
import { consequencesOf, difficultyOf } from "./terms.ts";
import { amountOrNothing, keysIn, landingOf, PLAIN_LANDING, type Landing, namesBetween } from "./values.ts";

interface Outlook {
  /** The probability that it lands. */
  odds: number;
  /** For each harm or healing: the mean where it lands. */
  averages: { consequence: Consequence; amount: number }[];
}

interface Case {
  landing: Landing;
  probability: number;
}

export interface Sides {
  user: Creature;
  target: Creature | null;
}

/** Beyond so many evaluations a formula's dice count with their mean, which is exact but for rounding and clamping. */
const MOST_EVALUATIONS = 50_000;

/** The results of the check that decides. Null where they depend on a target or a difficulty that is not known. */
function prospectsFor(use: Use, rules: RuleSetId, { user, target }: Sides): Prospect[] | null {
  const opposed = use.against === "opposed";
  const difficulty = opposed ? null : difficultyOf(use, rules, user, target);
  if (!opposed && difficulty === null) return null;
  const own = userRolls(use) ? compose(user, { ...rolledBy(use, rules), rules, difficulty }, { opposed }) : null;
  if (own && !opposed) return prospectsOf(own);

  const [defence] = target
    ? rankDefences(target, use.defence, { rules, difficulty, resistsSpell: !opposed }, opposed)
    : [];
  if (!defence) return null;
  const defences = prospectsOf(defence.check);
  if (!own) return defences;
  return defences.flatMap(({ probability, ...score }) =>
    prospectsOf(own, score).map((attack) => ({ ...attack, probability: attack.probability * probability })),
  );
}

/** The ways in which it can land. Those that no formula tells apart are one. */
function casesOf(use: Use, prospects: readonly Prospect[]): Case[] {
  const read = keysIn(...use.consequences.map(({ formula }) => formula)).verdict;
  const cases = new Map<string, Case>();
  for (const prospect of prospects) {
    if (!prospect.outcome || isSuccess(prospect.outcome) !== userRolls(use)) continue;
    const landing = landingOf(prospect, userRolls(use));
    const key = String(read.map((name) => landing[name]));
    cases.set(key, { landing, probability: (cases.get(key)?.probability ?? 0) + prospect.probability });
  }
  return [...cases.values()];
}

/** Every throw of these dice, all equally likely, or else one throw of mean faces. */
function throwsOf(dice: readonly number[], most: number): number[][] {
  if (dice.reduce((count, sides) => count * sides, 1) > most) return [dice.map((sides) => (sides + 1) / 2)];
  return dice.reduce<number[][]>(
    (throws, sides) => throws.flatMap((faces) => Array.from({ length: sides }, (_, face) => [...faces, face + 1])),
    [[]],
  );
}

/** Weighted by the cases' probabilities. */
function expectedAmount(text: string, cases: readonly Case[], { user, target }: Sides): number {
  const formula = readFormula(text);
  const namesAt = namesBetween(text, user, target);
  const throws = throwsOf(formula.dice, MOST_EVALUATIONS / cases.length);
  const meanOf = (landing: Landing): number =>
    sum(throws.map((faces) => amountOrNothing(formula, namesAt(landing), faces))) / throws.length;
  return sum(cases.map(({ landing, probability }) => probability * meanOf(landing)));
}

/** Null where too little is known, or where the use cannot be rolled. With no target, a target's values count as 0. */
export function outlookOf(written: Use, rules: RuleSetId, sides: Sides): Outlook | null {
  const isUndefended = targetsRoll(written) && sides.target !== null && isHelpless(sides.target);
  const use: Use = isUndefended ? { ...written, against: "none" } : written;
  const prospects = use.against === "none" ? [] : unlessRefused(() => prospectsFor(use, rules, sides));
  if (!prospects) return null;
  const cases = use.against === "none" ? [{ landing: PLAIN_LANDING, probability: 1 }] : casesOf(use, prospects);
  const odds = Math.min(1, sum(cases.map(({ probability }) => probability)));
  const averages = (odds ? consequencesOf(use) : []).flatMap((consequence) => {
    const expected = unlessRefused(() => expectedAmount(consequence.formula, cases, sides));
    return expected === undefined ? [] : { consequence, amount: expected / odds };
  });
  return { odds, averages };
}
