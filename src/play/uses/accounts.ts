// The accounts that a use books on.
import type { Account } from "../../books/account.ts";
import { accountOf, itemAccount, resourceAccount } from "../../data/accounts.ts";
import { type Creature, findCreature, findCreatures } from "../../data/actors/lookup.ts";
import { hasAmount } from "../../data/consequences.ts";
import { madeAt } from "../../data/messages/check-index.ts";
import type { Consequence, UseMessage } from "../../data/messages/use.ts";

export const accountFor = (actor: Creature, consequence: Consequence): Account =>
  hasAmount(consequence) ? resourceAccount(actor, consequence.key) : accountOf(actor, "conditions");

export const PAYMENT_PARTS = ["cost", "piece", "ammunition"] as const;
export type PaymentPart = (typeof PAYMENT_PARTS)[number];

/** Undefined where the use takes no such thing, and once that has left the actor or the world. */
export function paymentAccounts({
  system: { user, cost, usesUp, ammunition },
}: UseMessage): Partial<Record<PaymentPart, Account>> {
  const actor = findCreature(user.uuid);
  if (!actor) return {};
  const hasCost = cost.amount > 0 && cost.resource in actor.system.worked.resources;
  return {
    cost: hasCost ? resourceAccount(actor, cost.resource) : undefined,
    piece: itemAccount(actor.items.get(usesUp)),
    ammunition: itemAccount(actor.items.get(ammunition.id)),
  };
}

/**
 * Whether any account that the use books on is closed to it. The whole card is then closed, or a ruling might give back
 * the harm and not the mana.
 */
export function isTooOldFor(message: UseMessage): boolean {
  const { targets, consequences } = message.system;
  const actors = findCreatures(targets);
  const dealtOn = actors.flatMap((actor) => consequences.map((consequence) => accountFor(actor, consequence)));
  return [...Object.values(paymentAccounts(message)), ...dealtOn].some((account) =>
    account?.isClosedTo(madeAt(message)),
  );
}
