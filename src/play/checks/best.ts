// Which of several skills and attributes an actor should roll.
import type { Creature } from "../../data/actors/lookup.ts";
import { catalogue } from "../../data/catalogue.ts";
import type { Label } from "../../platform/i18n.ts";
import { orRefusal, Refusal, unlessRefused } from "../../platform/refusal.ts";
import { passesMinorTask } from "../../rules/advantages.ts";
import { meanResultOf } from "../../rules/check.ts";
import { compose, type Circumstances, type Composition } from "./compose.ts";
import type { Trait, CheckOptions } from "./options.ts";

export interface Candidate {
  /** The terms that were given, with this skill or attribute. */
  options: CheckOptions;
  check: Composition;
}

export const namesTrait = ({ skill, attribute }: Trait): boolean => Boolean(skill || attribute);

/** The skill or attribute that some options name, then their alternatives. */
export function traitsIn(options: Trait & { alternatives?: readonly Trait[] }): Trait[] {
  const named = [options, ...(options.alternatives ?? [])].filter(namesTrait);
  const traits = named.map(({ skill = "", attribute = "" }) => ({ skill, attribute }));
  return [...new Map(traits.map((trait) => [trait.skill || ` ${trait.attribute}`, trait])).values()];
}

/**
 * Those of the traits that the actor can roll on these terms, best first; equals keep their order.
 * The difficulty plays no part, so the order gives no hidden one away.
 */
export function rankTraits(
  actor: Creature,
  traits: readonly Trait[],
  terms: CheckOptions,
  circumstances: Circumstances = {},
): Candidate[] {
  const candidates = traits.flatMap(({ skill, attribute }) => {
    const options = { ...terms, skill, attribute, alternatives: undefined };
    const check = unlessRefused(() => compose(actor, options, circumstances));
    return check ? { options, check } : [];
  });
  const needsNoRoll = ({ check }: Candidate): number => Number(Boolean(terms.minor) && passesMinorTask(check.training));
  return candidates.sort((a, b) => needsNoRoll(b) - needsNoRoll(a) || meanResultOf(b.check) - meanResultOf(a.check));
}

/** The best of what the options offer. If the actor can roll none of it, the refusal gives the reason for the first. */
export function bestOffered(actor: Creature, options: CheckOptions, circumstances: Circumstances = {}): Candidate {
  const [best] = rankTraits(actor, traitsIn(options), options, circumstances);
  return best ?? { options, check: compose(actor, options, circumstances) };
}

export interface StoredTrait {
  skill: string;
  attribute: string;
  title: Label;
}

/** The offer as a card stores it. It refuses a part that none of these actors could roll. */
export function storedOffer(
  actors: readonly Creature[],
  options: CheckOptions,
  circumstances: Circumstances = {},
): StoredTrait & { alternatives: StoredTrait[] } {
  const [first, ...alternatives] = traitsIn(options).map(({ skill = "", attribute = "" }) => {
    const terms = { ...options, skill, attribute };
    const checks = actors.map((actor) => orRefusal(() => compose(actor, terms, circumstances)));
    const check =
      checks.find((each) => !(each instanceof Refusal)) ?? checks[0] ?? new Refusal("SC.Refusal.nobodyAsked");
    if (check instanceof Refusal) throw check;
    // A player may have renamed their copy of the skill.
    return { skill, attribute, title: catalogue("skill", true).get(skill)?.label ?? check.title };
  });
  if (!first) throw new Refusal("SC.Refusal.nothingToRoll");
  return { ...first, alternatives };
}
