// What a use takes from its user: an amount of a resource, a piece of gear, or both (U3).
import type { Account } from "../../books/account.ts";
import { book, type Entry } from "../../books/booking.ts";
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { GearData } from "../../data/items/gear.ts";
import { madeAt } from "../../data/messages/check-index.ts";
import type { UseMessage } from "../../data/messages/use.ts";
import { Refusal } from "../../platform/refusal.ts";
import { changeResource } from "../resources.ts";
import { costAccounts } from "./accounts.ts";

/** `short`: another use got there first. `paid` also stands for no cost, and for a card too old to tell. */
export type Payment = "paid" | "unpaid" | "short" | "returned";

const PARTS = ["cost", "piece"] as const;
type Part = (typeof PARTS)[number];

const deedOf = ({ id }: UseMessage): string => `${id}_paid`;

export const isPayment = (deed: string): boolean => deed.endsWith("_paid");

const amountOf = ({ system }: UseMessage, part: Part): number => (part === "cost" ? system.cost.amount : 1);

export function paymentOfPart(message: UseMessage, part: Part): Payment {
  const account = costAccounts(message)[part];
  const [first] = account?.receiptsOf(deedOf(message)) ?? [];
  if (account && first)
    return account.dueOf(first.deed) ? "paid" : first.by || message.system.isVoid ? "returned" : "short";
  const isOpen = account && !account.isClosedTo(madeAt(message));
  // A piece does not come back to a stack that has gone. A user who has gone has nothing to say otherwise.
  if (message.system.isVoid) return isOpen || !findCreature(message.system.user.uuid) ? "returned" : "paid";
  return isOpen ? "unpaid" : "paid";
}

export function paymentOf(message: UseMessage): Payment {
  const { cost, usesUp } = message.system;
  const parts = PARTS.filter((part) => (part === "cost" ? cost.amount > 0 : usesUp));
  const payments = parts.map((part) => paymentOfPart(message, part));
  return (["short", "unpaid", "returned"] as const).find((payment) => payments.includes(payment)) ?? "paid";
}

/** Undefined for gear that was deleted or given away. */
export function gearOf(actor: Creature, id: string): GearData | undefined {
  const system: unknown = actor.items.get(id)?.system;
  return system instanceof GearData ? system : undefined;
}

/** A cost that cannot be paid whole is booked as 0, so that it is never paid later. The other part is then returned. */
function entryFor(message: UseMessage, part: Part, account: Account | undefined): Entry | undefined {
  const [deed, card, amount] = [deedOf(message), madeAt(message), amountOf(message, part)];
  if (!account || account.isClosedTo(card)) return undefined;
  const isOff = message.system.isVoid || paymentOf(message) === "short";
  if (account.latest(deed)) return isOff && account.dueOf(deed) ? { deed, card, by: -account.dueOf(deed) } : undefined;
  return { deed, card, isPayment: true, by: isOff || account.value < amount ? 0 : -amount };
}

export const isPaymentDue = (message: UseMessage): boolean =>
  PARTS.some((part) => entryFor(message, part, costAccounts(message)[part]));

export async function pay(message: UseMessage): Promise<void> {
  const { user, cost } = message.system;
  const actor = findCreature(user.uuid);
  const payCost = async (): Promise<void> => {
    if (!actor || !costAccounts(message).cost) return;
    await changeResource(actor, cost.resource, (account) => entryFor(message, "cost", account));
  };
  function pieces(): Account {
    const { piece } = costAccounts(message);
    if (!piece) throw new Refusal("SC.Refusal.notSaved");
    return piece;
  }
  await payCost();
  if (!costAccounts(message).piece) return;
  await book(pieces, (account) => entryFor(message, "piece", account));
  // If there was no piece left, this returns the cost.
  await payCost();
}
