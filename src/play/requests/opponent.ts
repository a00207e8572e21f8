// A request whose difficulty is somebody's roll: the party sneaks past one guard.
import { type Creature, findCreatures } from "../../data/actors/lookup.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import type { Member } from "../../data/messages/participant.ts";
import type { RequestMessage } from "../../data/messages/request.ts";
import { Refusal } from "../../platform/refusal.ts";
import { memberOf } from "../audience.ts";
import { bestOffered, namesTrait, rankTraits, type StoredTrait } from "../checks/best.ts";
import { makeCheck, planCheck } from "../checks/check.ts";
import type { Plan } from "../checks/first-record.ts";
import { fittingTraits } from "./fitting.ts";
import { requireGm, requireLiving } from "../guards.ts";
import type { Trait, CheckOptions } from "../checks/options.ts";
import { askedOptions } from "./replies.ts";

type Against = NonNullable<CheckOptions["against"]>;

/** What the opponent rolls: what was named, or else its best skill that fits what the others are asked for. */
export function opponentOptions(against: Against, terms: CheckOptions, asked: readonly Creature[]): CheckOptions {
  const { actor: uuid, ...named } = against;
  const opponent = requireLiving({ uuid, name: uuid });
  if (asked.includes(opponent)) throw new Refusal("SC.Refusal.opposesSelf");
  const { rules } = terms;
  if (namesTrait(named) || !asked[0]) return { rules, ...named };
  const fitting: Trait[] = fittingTraits(opponent, bestOffered(asked[0], terms).check.subject);
  return rankTraits(opponent, fitting, { rules }, { opposed: true })[0]?.options ?? { rules };
}

/** It rolls as a side of an opposed roll does, so that its advantages move its total (O2). */
export function planOpponent(request: string, against: Against, terms: CheckOptions, asked: Creature[]): Promise<Plan> {
  const opponent = requireLiving({ uuid: against.actor, name: against.actor });
  // Its dice are the difficulty, so whoever may not know the one must not see the other.
  const visibility = terms.visibility === "public" && !terms.hidden ? "public" : "gm";
  const occasion = { group: request, opposed: true, involved: terms.hidden ? [] : asked };
  return planCheck(opponent, { ...opponentOptions(against, terms, asked), visibility }, occasion);
}

export function storedOpponent(
  { actor, options, composition }: Plan,
  asked: readonly Creature[],
): Member & StoredTrait {
  const { skill = "", attribute = "" } = options;
  return { ...memberOf(actor, asked), skill, attribute, title: composition.title };
}

/** Rolls for the opponent anew, after its check was voided or never saved. */
export async function rollOpponent(message: RequestMessage): Promise<CheckMessage> {
  requireGm();
  const { opponent, targets, opponentCheck } = message.system;
  if (opponentCheck) throw new Refusal("SC.Asked.answered", { name: opponent.name });
  const against = { actor: requireLiving(opponent).uuid, skill: opponent.skill, attribute: opponent.attribute };
  const asked = findCreatures(targets);
  return makeCheck(await planOpponent(message.id, against, askedOptions(message), asked));
}
