// Whether a check may be rerolled. The card asks in order to explain, the reroll in order to decide.
import { accountOf } from "../data/accounts.ts";
import { chanceNoteOf } from "../data/actors/chance-ledger.ts";
import { checksOf, madeAt, type CheckMessage } from "../data/messages/check-index.ts";
import type { Creature } from "../data/actors/lookup.ts";
import { isMoot } from "../data/messages/use.ts";
import { setting } from "../data/settings.ts";
import { canPayReroll } from "../rules/chance.ts";
import { isFailure, isSuccess } from "../rules/outcome.ts";
import { seesVerdict } from "./audience.ts";
import { balanceWith } from "./checks/entry.ts";
import { isClosedCard } from "./closing.ts";

/** Each is a key below `SC.Obstacle`. */
export type Obstacle =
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

/** C11: a voided check and a success without dice end no offer. */
export const endsOffers = ({ system }: CheckMessage): boolean => !system.voided && !system.automatic;

const latestRolledCheck = ({ uuid }: Creature): CheckMessage | undefined => checksOf(uuid).findLast(endsOffers);

/** Whether the actor's next check ends an offer that is open, or could yet open. Only then need a receipt note it. */
export function hasOffer(actor: Creature): boolean {
  const latest = latestRolledCheck(actor)?.system;
  return latest !== undefined && latest.chance !== "off" && (latest.opposed || !isSuccess(latest.outcome));
}

function hasEnded(actor: Creature, message: CheckMessage): boolean {
  if (latestRolledCheck(actor)?.id !== message.id) return true;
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
