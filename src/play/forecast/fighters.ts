// Reads real actors into the fighters of a forecast, through the functions that make a real use. Nothing here writes.
import type { Creature } from "../../data/actors/lookup.ts";
import { kindOf } from "../../data/consequences.ts";
import { readFormula } from "../../data/formulas.ts";
import { HEALTH, type Condition } from "../../data/house-rules.ts";
import { stacksOf, isUsedUp, quantityOf } from "../../data/items/gear.ts";
import { rolledBy, useOf, type Use } from "../../data/items/use.ts";
import { targetsRoll, userRolls, type Consequence } from "../../data/messages/use.ts";
import { standingDifficulty, usesChance } from "../../data/settings.ts";
import { unlessRefused } from "../../platform/refusal.ts";
import type { CheckInputs } from "../../rules/check.ts";
import type { Blow, Harm } from "../../rules/forecast/blows.ts";
import type { Attack, Fighter } from "../../rules/forecast/fights.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { compose } from "../checks/compose.ts";
import { borneBy } from "../conditions/borne.ts";
import { isDefeated, tickOf } from "../conditions/statuses.ts";
import { initiativeCheck } from "../checks/initiative.ts";
import type { CheckOptions } from "../checks/options.ts";
import { rankDefences } from "../uses/answers.ts";
import { consequencesOf, costOf, difficultyOf } from "../uses/terms.ts";
import { amountOrNothing, landingOf, PLAIN_LANDING, namesBetween } from "../uses/values.ts";
import { sum } from "../../rules/dice.ts";

const runsOut = ({ duration }: Condition): boolean => duration === "nextCheck" || duration === "rounds";

/** One that is soon over would mislead if it counted for the whole fight. */
const isPassing = (condition: Condition): boolean => runsOut(condition) || condition.endsOnHarm;

/** Without names and labels, so that the forecast can recognise equal checks and work them out once. */
function checkOf(actor: Creature, options: CheckOptions, opposed: boolean): CheckInputs {
  const { rules, parts, shifts, modifier, edge, faces, resistsSpell, difficulty, opposedCriticals } = compose(
    actor,
    options,
    { opposed, ignores: isPassing },
  );
  return { rules, parts, shifts, modifier, edge, faces, resistsSpell, difficulty, opposed, opposedCriticals };
}

function harmOf({ formula, half }: Consequence, user: Creature, target: Creature, isUsersRoll: boolean): Harm {
  const [read, namesAt] = [readFormula(formula), namesBetween(formula, user, target)];
  return {
    dice: read.dice,
    half,
    amount: (verdict, faces) =>
      amountOrNothing(read, namesAt(verdict ? landingOf(verdict, isUsersRoll) : PLAIN_LANDING), faces),
  };
}

const harmsHealth = (consequence: Consequence): boolean => consequence.key === HEALTH && kindOf(consequence).sign < 0;

/** Null where a GM would have to name the difficulty. */
function blowOf(use: Use, harms: Consequence[], rules: RuleSetId, user: Creature, target: Creature): Blow | null {
  const opposed = use.against === "opposed";
  const hasDifficulty = !opposed && use.against !== "none";
  const standing = userRolls(use) ? standingDifficulty(rules)?.difficulty : undefined;
  const difficulty = hasDifficulty ? (difficultyOf(use, rules, user, target) ?? standing) : null;
  if (difficulty === undefined) return null;
  const terms = { rules, difficulty, resistsSpell: !opposed };
  const [defence] = targetsRoll(use) ? rankDefences(target, use.defence, terms, opposed) : [];
  return {
    attack: userRolls(use) ? checkOf(user, { ...rolledBy(use, rules), rules, difficulty }, opposed) : null,
    defence: defence ? checkOf(target, defence.options, opposed) : null,
    harms: harms.map((harm) => harmOf(harm, user, target, userRolls(use))),
  };
}

/** What one use takes of a supply, and how much of that its user has. */
interface Need {
  supply: string;
  amount: number;
  held: number;
}

function needsOf(item: Item.Implementation, use: Use, user: Creature): Need[] {
  const { resource, amount } = costOf(use, user);
  const ammunition = sum(stacksOf(user, use.cost.item).map(quantityOf));
  return [
    amount ? { supply: resource, amount, held: user.system.worked.resources[resource]?.value ?? 0 } : [],
    use.cost.item ? { supply: `gear ${use.cost.item}`, amount: 1, held: ammunition } : [],
    use.usesUp && item.type === "gear" ? { supply: `piece ${item.id}`, amount: 1, held: quantityOf(item) } : [],
  ].flat();
}

/** Null for an item that takes nobody's health. It is refused where its real use would be. */
function attackWith(
  item: Item.Implementation,
  user: Creature,
  enemies: readonly Creature[],
  rules: RuleSetId,
): (Attack & { needs: Need[] }) | null {
  const use = useOf(item);
  const consequences = use && !isUsedUp(item) ? consequencesOf(use, item) : [];
  const harms = consequences.filter(harmsHealth);
  // All of a use's consequences land, or none.
  if (!use || !harms.length || consequences.some(({ missing }) => missing)) return null;
  const needs = needsOf(item, use, user);
  const blows = new Map([...new Set(enemies)].map((enemy) => [enemy, blowOf(use, harms, rules, user, enemy)]));
  return {
    needs,
    cost: needs.flatMap(({ supply, amount }) => (supply === HEALTH ? [] : [[supply, amount] as const])),
    wound: needs.find(({ supply }) => supply === HEALTH)?.amount ?? 0,
    blows: enemies.map((enemy) => blows.get(enemy) ?? null),
  };
}

function ticksOf(actor: Creature, conditions: readonly Condition[]): Fighter["ticks"] {
  const consequences = conditions.filter(({ tick, tickResource }) => tick && tickResource === HEALTH).map(tickOf);
  return consequencesOf({ consequences }).flatMap((tick) => {
    const harm = unlessRefused(() => harmOf(tick, actor, actor, true));
    return harm ? { ...harm, restores: kindOf(tick).sign > 0 } : [];
  });
}

function helplessnessFrom(conditions: readonly Condition[]): Fighter["helpless"] {
  const causes = conditions.filter((condition) => condition.incapacitates && !runsOut(condition));
  if (!causes.length) return null;
  return causes.every(({ endsOnHarm }) => endsOnHarm) ? "untilHarmed" : "throughout";
}

/** The actor as it is now, with all its attacks on each of these enemies. */
export function fighterOf(actor: Creature, enemies: readonly Creature[], rules: RuleSetId): Fighter {
  const { worked, chance } = actor.system;
  const health = worked.resources[HEALTH];
  const conditions = borneBy(actor).map(({ condition }) => condition);
  const attacks = actor.items.contents.flatMap(
    (item) => unlessRefused(() => attackWith(item, actor, enemies, rules)) ?? [],
  );
  return {
    health: isDefeated(actor) ? 0 : (health?.value ?? 0),
    mostHealth: health?.max ?? Infinity,
    initiative: initiativeCheck(actor),
    chance: chance.enabled && usesChance(rules) ? chance.value : null,
    supplies: Object.fromEntries(attacks.flatMap(({ needs }) => needs.map(({ supply, held }) => [supply, held]))),
    attacks,
    helpless: helplessnessFrom(conditions),
    ticks: ticksOf(
      actor,
      conditions.filter((condition) => !isPassing(condition)),
    ),
  };
}
