// Whether a check may be rerolled. The card asks in order to explain, the reroll in order to decide.
import { accountOf } from "../../data/accounts.ts";
import { chanceNoteOf } from "../../data/actors/chance-ledger.ts";
import { checksOf, madeAt, type CheckMessage } from "../../data/messages/check-index.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { findUse, isMoot, userRolls } from "../../data/messages/use.ts";
import { setting } from "../../data/settings.ts";
import { canPayReroll } from "../../rules/chance.ts";
import { successOddsOf } from "../../rules/check.ts";
import { isFailure, isSuccess } from "../../rules/outcome.ts";
import { seesDifficulty, seesVerdict } from "../audience.ts";
import { balanceWith } from "./entry.ts";
import { isClosedCard } from "../closing.ts";

/** Each is a key below `SC.Obstacle`. */
type Obstacle =
  | "unseen"
  | "void"
  | "noChance"
  | "notFailed"
  | "cost"
  | "reopened"
  | "ended"
  | "closed"
  | "limit"
  | "ownAward"
  | "noPoints";

/** The balance that the card shows, which the actor may reach only a moment later. */
export const balanceFor = (actor: Creature, message: CheckMessage): number => Math.max(0, balanceWith(actor, message));

/** A roll that somebody else has forced on the actor: against a use, or to resist a spell. */
export function isDefence(check: { actor: { uuid: string }; group: string; resistsSpell: boolean }): boolean {
  const use = findUse(check.group)?.system;
  return use ? !userRolls(use) || use.user.uuid !== check.actor.uuid : check.resistsSpell;
}

export const hasDice = ({ system }: CheckMessage): boolean => !system.voided && !system.automatic;

/** C11: a defence, a voided check and a success without dice end no offer. */
export const endsOffers = (message: CheckMessage): boolean => hasDice(message) && !isDefence(message.system);

/** The actor's last check of its own accord, and the defences since. */
function recentChecks({ uuid }: Creature): CheckMessage[] {
  const checks = checksOf(uuid);
  return checks.slice(Math.max(0, checks.findLastIndex(endsOffers))).filter(hasDice);
}

/**
 * Whether the actor has a check that can be rerolled, or may yet be. Only then does the next check need a receipt to
 * end that offer.
 */
export const hasOffer = (actor: Creature): boolean =>
  recentChecks(actor).some(({ system }) => system.chance !== "off" && (system.opposed || !isSuccess(system.outcome)));

/** C11: no dice could succeed, and this user can tell. The card then offers no reroll, though a macro may make one. */
export const isHopeless = ({ system: check }: CheckMessage): boolean =>
  isFailure(check.outcome) && seesDifficulty(check) && successOddsOf(check, check.rivalScore) === 0;

function hasEnded(actor: Creature, message: CheckMessage): boolean {
  if (!recentChecks(actor).some(({ id }) => id === message.id)) return true;
  // The later check's card may have been deleted.
  const chance = accountOf(actor, "chance");
  const later = chance.counted.filter(({ card = 0 }) => card > madeAt(message));
  return later.some(({ deed }) => chanceNoteOf(chance.latest(deed))?.endsOffer);
}

export function rerollObstacle(actor: Creature, message: CheckMessage, user: User.Implementation): Obstacle | null {
  const check = message.system;
  // First, so that the reason itself gives nothing away.
  if (!seesVerdict(message, user)) return "unseen";
  if (check.voided || isMoot(message)) return "void";
  if (isClosedCard(message)) return "closed";
  if (check.freeReroll) return null;
  if (check.chance === "off" || !actor.system.chance.enabled) return "noChance";
  if (check.isBlind) return "unseen";
  if (!isFailure(check.outcome)) return "notFailed";

  // The offer ends with the GM's ruling or the next check (C11).
  if (check.hasCost) return "cost";
  if (check.task.reopened) return "reopened";
  if (hasEnded(actor, message)) return "ended";

  const limit = setting("rerollLimit");
  if (limit && check.tries.filter(({ paid, undone }) => paid && !undone).length >= limit) return "limit";
  const balance = balanceFor(actor, message);
  if (canPayReroll(balance, check.points)) return null;
  return balance ? "ownAward" : "noPoints";
}
