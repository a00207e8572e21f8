// From a check to its dice, and back.
import {
  bonusOf,
  diceOf,
  judgeCheck,
  naturalOf,
  targetOf,
  totalOf,
  type CheckInputs,
  type Score,
} from "../rules/check.ts";
import type { RuleSetId } from "../rules/rule-sets.ts";
import { CheckRoll, type CheckRollOptions } from "./check-roll.ts";
import { D20Roll } from "./d20-roll.ts";
import { PoolRoll } from "./pool-roll.ts";

export const ROLL_CLASSES = { d20: D20Roll, pool: PoolRoll } satisfies Record<RuleSetId, unknown>;

const KEEP = { highest: "kh", lowest: "kl" };

function formulaOf(check: CheckInputs): string {
  const { count, faces, keep } = diceOf(check);
  const dice = `${count}d${faces}${keep ? KEEP[keep] : ""}`;
  const bonus = bonusOf(check);
  return bonus ? `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : dice;
}

/** The unevaluated roll of a check. It is stored without terms: those are the card's, and can be corrected. */
export function diceFor(check: CheckInputs): Roll {
  return new ROLL_CLASSES[check.rules](formulaOf(check));
}

/** Nobody is asked to type in the dice of a roll that they may not see. */
export async function rollDice(check: CheckInputs, blind: boolean): Promise<Roll> {
  return diceFor(check).evaluate({ allowInteractive: !blind });
}

/** Every face that was rolled, a dropped die included. */
export function facesOf(roll: Roll.Any): number[] {
  return roll.dice.flatMap((die) => die.results.filter((face) => !face.rerolled).map((face) => face.result));
}

/** Whether these faces can have come from the check's dice. */
export function fitsCheck(check: CheckInputs, shown: readonly number[]): boolean {
  const { count, faces } = diceOf(check);
  return shown.length === count && shown.every((face) => Number.isInteger(face) && face >= 1 && face <= faces);
}

/** A roll like this one whose dice show other faces. */
export function rollShowing(check: CheckInputs, like: Roll.Any, faces: readonly number[]): Roll.Any {
  const natural = naturalOf(check, faces);
  const results = faces.map((result, index) => {
    const active = !diceOf(check).keep || index === faces.indexOf(natural);
    return active ? { result, active } : { result, active, discarded: true };
  });
  const stored = JSON.parse(JSON.stringify(like));
  const [dice, ...bonus] = stored.terms;
  const total = stored.total - naturalOf(check, facesOf(like)) + natural;
  return Roll.fromData({ ...stored, terms: [{ ...dice, results }, ...bonus], total });
}

/** A check as its card has it now. */
interface Card extends CheckInputs {
  hidden: boolean;
  voided: boolean;
  rivalScore: Score | null;
}

/** The same dice with the card's present bonus, which the GM may have corrected since they were rolled. */
function withBonusOf(card: Card, roll: CheckRoll, natural: number): Roll.Any {
  const total = totalOf(card, natural);
  if (total === roll.total) return roll;
  const bonus = bonusOf(card);
  const term = { options: {}, evaluated: true };
  const added = [
    { ...term, class: "OperatorTerm", operator: bonus < 0 ? "-" : "+" },
    { ...term, class: "NumericTerm", number: Math.abs(bonus) },
  ];
  const stored = JSON.parse(JSON.stringify(roll));
  return Roll.fromData({
    ...stored,
    formula: formulaOf(card),
    terms: [stored.terms[0], ...(bonus ? added : [])],
    total,
  });
}

/** These are getters because the other side of an opposed roll can change while this message does not. */
function termsOf(card: Card, natural: number): CheckRollOptions {
  const isKeptSecret = (): boolean => card.hidden && !game.user.isGM;
  return {
    hidden: card.hidden,
    resistsSpell: card.resistsSpell,
    get difficulty() {
      return isKeptSecret() ? null : targetOf(card);
    },
    get verdict() {
      if (!isKeptSecret() && !card.opposed && !card.voided) return undefined;
      const { total, outcome, levels } = judgeCheck(card, natural, card.rivalScore);
      return card.voided ? { total, outcome: null, levels: 0 } : { total, outcome, levels };
    },
  };
}

/** A card's rolls with the card's terms, so that each gives the total and verdict that the card gives those dice. */
export function rollsOnCard(card: Card, rolls: readonly Roll.Any[]): Roll.Any[] {
  return rolls.map((stored) => {
    const faces = facesOf(stored);
    if (!(stored instanceof CheckRoll) || !fitsCheck(card, faces)) return stored;
    const natural = naturalOf(card, faces);
    const roll = withBonusOf(card, stored, natural);
    roll.options = Object.defineProperties(
      { ...roll.options },
      Object.getOwnPropertyDescriptors(termsOf(card, natural)),
    );
    return roll;
  });
}
