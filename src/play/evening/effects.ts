// What a use has done to its targets, as its card showed it to every player (U7).
import { findCreature } from "../../data/actors/lookup.ts";
import { targetsRoll, type Consequence, type Party, type UseMessage } from "../../data/messages/use.ts";
import { formatList } from "../../platform/i18n.ts";
import { sum } from "../../rules/dice.ts";
import { checksFor, dueOn } from "../uses/due.ts";
import { entryOf } from "../uses/postings.ts";
import { consequenceText, isWound } from "../uses/wording.ts";
import { isCommonKnowledge } from "./gaps.ts";
import { isHero } from "./turns.ts";

export interface Effect {
  name: string;
  isHero: boolean;
  /** Such as "7 harm", or blank. */
  wounds: string;
  /** Such as "Asleep and −2 Mana", or blank. Both are blank for a target that the dice have spared. */
  others: string;
  /** It was meant ill, and has landed. */
  isHit: boolean;
  harm: number;
  hasCondition: boolean;
  isFelled: boolean;
}

export const isHostile = ({ system }: UseMessage): boolean =>
  targetsRoll(system) || system.consequences.some(({ kind }) => kind === "harm");

const textOf = (landed: { consequence: Consequence; amount: number }[]): string =>
  formatList(landed.map(({ consequence, amount }) => consequenceText(consequence, amount)));

/** None while it is undecided, secret, or waits for a click. */
function effectOn(message: UseMessage, target: Party): Effect[] {
  const { consequences, atOnce } = message.system;
  const checks = checksFor(message, target).filter(({ system }) => !system.voided);
  if (!checks.every(isCommonKnowledge)) return [];
  const actor = findCreature(target.uuid);
  const { fate, amounts } = dueOn(message, target);
  const landed = consequences.flatMap((consequence, index) => {
    const entry = actor ? entryOf(actor, message, index) : undefined;
    // What there was room for would tell of an NPC's health, so this is the amount due. A deleted token has no books.
    const amount = entry?.due ?? (atOnce ? amounts?.[index] : 0);
    return amount ? { consequence, amount, felled: entry?.felled } : [];
  });
  const isSpared = fate === "spared" && checks.some(({ system }) => system.outcome);
  if (!landed.length && !isSpared) return [];
  const effect = {
    name: target.name,
    isHero: isHero(target),
    wounds: textOf(landed.filter(({ consequence }) => isWound(consequence))),
    others: textOf(landed.filter(({ consequence }) => !isWound(consequence))),
    isHit: landed.length > 0 && isHostile(message),
    harm: sum(landed.map(({ consequence, amount }) => (consequence.kind === "harm" ? amount : 0))),
    hasCondition: landed.some(({ consequence }) => consequence.kind === "condition"),
    isFelled: landed.some(({ felled }) => felled) && !actor?.token?.hidden,
  };
  return [effect];
}

export const effectsOf = (message: UseMessage): Effect[] =>
  message.system.consequences.length ? message.system.targets.flatMap((target) => effectOn(message, target)) : [];
