// What a use takes from its user: an amount of a resource, a piece of the gear itself, a piece of ammunition (U3, U11).
import type { Account } from "../../books/account.ts";
import { book, type Entry } from "../../books/booking.ts";
import { accountOf } from "../../data/accounts.ts";
import { findCreature } from "../../data/actors/lookup.ts";
import { madeAt } from "../../data/messages/check-index.ts";
import type { UseMessage } from "../../data/messages/use.ts";
import { deliver } from "../deliveries.ts";
import { returnOfPiece } from "../giving/handover.ts";
import { bookOn } from "../guards.ts";
import { changeResource } from "../resources.ts";
import { PAYMENT_PARTS, paymentAccounts, type PaymentPart } from "./accounts.ts";

/**
 * - `paid`: it has been taken. Also where there is nothing to pay, or the card is too old to tell.
 * - `unpaid`: it has yet to be booked.
 * - `short`: too little was left by then, because another use was quicker.
 * - `returned`: the use was voided, or another part of its payment fell short.
 */
type Payment = "paid" | "unpaid" | "short" | "returned";

const deedOf = ({ id }: UseMessage): string => `${id}_paid`;

export const isUsePayment = (deed: string): boolean => deed.endsWith("_paid");

const amountOf = ({ system: { cost, usesUp, ammunition } }: UseMessage, part: PaymentPart): number =>
  ({ cost: cost.amount, piece: usesUp ? 1 : 0, ammunition: ammunition.id ? 1 : 0 })[part];

/**
 * The id of the delivery that returns a piece whose stack was given away. It may become an item's id, so it has 16
 * characters.
 */
const returnIdOf = ({ id }: UseMessage, part: PaymentPart): string => `${id.slice(1)}${PAYMENT_PARTS.indexOf(part)}`;

/** The entry that gives a voided use's piece back, where its stack has been given away since. */
function returnFor(message: UseMessage, part: PaymentPart): Entry | undefined {
  const { isVoid, user, usesUp, ammunition } = message.system;
  const [actor, stack] = [findCreature(user.uuid), { cost: "", piece: usesUp, ammunition: ammunition.id }[part]];
  return isVoid && actor && stack ? returnOfPiece(actor, stack, deedOf(message), returnIdOf(message, part)) : undefined;
}

export function paymentOfPart(message: UseMessage, part: PaymentPart): Payment {
  const account = paymentAccounts(message)[part];
  const [first] = account?.receiptsOf(deedOf(message)) ?? [];
  if (account && first)
    return account.dueOf(first.deed) ? "paid" : first.by || message.system.isVoid ? "returned" : "short";
  const isOpen = account && !account.isClosedTo(madeAt(message));
  const user = findCreature(message.system.user.uuid);
  // A voided use's piece stays lost if its stack was deleted. With the user deleted too, it is taken as returned.
  const isReturned = isOpen || !user || accountOf(user, "gifts").latest(returnIdOf(message, part));
  if (message.system.isVoid) return isReturned ? "returned" : "paid";
  return isOpen ? "unpaid" : "paid";
}

export function paymentOf(message: UseMessage): Payment {
  const parts = PAYMENT_PARTS.filter((part) => amountOf(message, part) > 0);
  const payments = parts.map((part) => paymentOfPart(message, part));
  return (["short", "unpaid", "returned"] as const).find((payment) => payments.includes(payment)) ?? "paid";
}

/**
 * What has to be booked for one part, if anything. A cost that cannot be paid whole is booked as 0, so that a later
 * refill does not pay it after all. The other parts are then returned.
 */
function entryFor(message: UseMessage, part: PaymentPart, account: Account | undefined): Entry | undefined {
  const [deed, card, amount] = [deedOf(message), madeAt(message), amountOf(message, part)];
  if (!account || account.isClosedTo(card)) return undefined;
  const isOff = message.system.isVoid || paymentOf(message) === "short";
  // In a tab that has missed the payment and got only its return, this is negative. Booking it would pay again.
  const taken = -account.dueOf(deed);
  if (account.latest(deed)) return isOff && taken > 0 ? { deed, card, by: taken } : undefined;
  return { deed, card, isPayment: true, by: isOff || account.value < amount ? 0 : -amount };
}

export const isPaymentDue = (message: UseMessage): boolean =>
  PAYMENT_PARTS.some((part) => entryFor(message, part, paymentAccounts(message)[part]) ?? returnFor(message, part));

async function payPart(message: UseMessage, part: PaymentPart): Promise<void> {
  const { user, cost } = message.system;
  const actor = findCreature(user.uuid);
  const draft = (account: Account): Entry | undefined => entryFor(message, part, account);
  const locate = (): Account | undefined => paymentAccounts(message)[part];
  if (actor && returnFor(message, part)) {
    await bookOn(actor, "gifts", () => returnFor(message, part));
    await deliver(actor);
  }
  if (!actor || !entryFor(message, part, locate())) return;
  await (part === "cost" ? changeResource(actor, cost.resource, draft) : book(locate, draft));
}

/** Goes through the parts twice. If the mana is paid and then the arrow is gone, the second pass returns the mana. */
export async function pay(message: UseMessage): Promise<void> {
  for (const part of [...PAYMENT_PARTS, ...PAYMENT_PARTS]) await payPart(message, part);
}
