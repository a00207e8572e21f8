// Who may act, and on whom.
import type { Account } from "../books/account.ts";
import { book, type Entry } from "../books/booking.ts";
import { accountOf } from "../data/accounts.ts";
import { findCreature, isCharacter, isCreature, type Character, type Creature } from "../data/actors/lookup.ts";
import { participantOf } from "../data/messages/participant.ts";
import { Refusal } from "../platform/refusal.ts";
import { valueAt } from "../platform/value-at.ts";

/** An actor that can take part in a check: one of ours, in the world, and not deleted. */
export function requireCreature(actor: unknown): Creature {
  if (!isCreature(actor)) {
    const standsForOne = typeof actor === "string" ? findCreature(actor) : valueAt(actor, "actor");
    throw new Refusal(standsForOne ? "SC.Refusal.actorItself" : "SC.Refusal.notAnActor");
  }
  if (actor.pack) throw new Refusal("SC.Refusal.inCompendium", { name: actor.name });
  return requireLiving(participantOf(actor));
}

/** One actor, or an array or set of them. Each is listed once. */
export function requireCreatures(given: unknown): Creature[] {
  const listed: unknown[] = given instanceof Set || Array.isArray(given) ? [...given] : [given];
  return [...new Set(listed.map(requireCreature))];
}

export function requireCharacter(given: unknown): Character {
  const actor = requireCreature(given);
  const { name } = participantOf(actor);
  if (!isCharacter(actor)) throw new Refusal("SC.Advance.noExperience", { name });
  return actor;
}

export interface NamedActor {
  /** Null for an actor that was never saved. */
  uuid: string | null;
  name: string;
}

export function goneRefusal({ uuid, name }: NamedActor): Refusal {
  return new Refusal(uuid?.startsWith("Scene.") ? "SC.Refusal.tokenGone" : "SC.Refusal.actorGone", { name });
}

/** The actor that a card names, or a refusal that says what is gone. */
export function requireLiving(named: NamedActor): Creature {
  const actor = findCreature(named.uuid ?? "");
  if (!actor) throw goneRefusal(named);
  return actor;
}

export function requireInLog({ id }: { id: string }): void {
  if (!game.messages.has(id)) throw new Refusal("SC.Refusal.cardGone");
}

export function requireOwner(actor: Creature, user: User.Implementation = game.user): void {
  if (!actor.testUserPermission(user, "OWNER"))
    throw new Refusal("SC.Refusal.notOwner", { name: participantOf(actor).name });
}

/** Books on an actor that this user owns. `draft` gets actor and account as they are at that moment. */
export async function bookOn(
  named: NamedActor,
  name: Parameters<typeof accountOf>[1] | ((actor: Creature) => Account),
  draft: (actor: Creature, account: Account) => Entry | undefined,
): Promise<void> {
  const locate = typeof name === "string" ? (actor: Creature): Account => accountOf(actor, name) : name;
  requireOwner(requireLiving(named));
  await book(
    () => locate(requireLiving(named)),
    (account) => draft(requireLiving(named), account),
  );
}

export function requireGm(user: User.Implementation = game.user): void {
  if (!user.isGM) throw new Refusal("SC.Refusal.gmOnly");
}
