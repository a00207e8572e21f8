// What a use takes from its user: an amount of a resource, a piece of gear, or both together (U3).
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { moveResource } from "../../data/actors/resources.ts";
import { costKey, isClosedUse, pieceKey } from "../../data/books/dealt.ts";
import { together, type Postings } from "../../data/books/pages.ts";
import { GearData } from "../../data/items/gear.ts";
import type { UseMessage } from "../../data/messages/use.ts";
import { followDue } from "../../rules/consequence.ts";
import type { Stock } from "../../rules/stock.ts";
import { keptItems } from "../giving/parcels.ts";
import { moveQuantity } from "../giving/stacks.ts";

/** `short`: another use got there first. `paid` also stands for no cost, and for books that no longer tell. */
export type Payment = "paid" | "unpaid" | "short" | "returned";

const keysOf = ({ id, system: { cost, usesUp } }: UseMessage): string[] => [
  ...(cost.amount ? [costKey(id)] : []),
  ...(usesUp ? [pieceKey(id)] : []),
];

/** Both parts are booked together, so either tells of the whole. Only their return can differ. */
export function paymentOf(message: UseMessage, key = keysOf(message)[0]): Payment {
  const { user } = message.system;
  const pages = findCreature(user.uuid)?.system.ledgers.pages;
  if (!key || !pages) return "paid";
  const entry = pages.dealt[key];
  if (!entry) return isClosedUse(pages, user.place) ? "paid" : "unpaid";
  if (!entry.due) return "returned";
  return entry.applied < entry.due ? "short" : "paid";
}

interface Charge {
  key: string;
  amount: number;
  /** Undefined once it has left the actor or the world. Nothing can then be taken from it or returned to it. */
  stock: Stock | undefined;
  move(by: number): Postings;
}

function resourceCharge({ system }: Creature, { id, system: { cost } }: UseMessage): Charge {
  return {
    key: costKey(id),
    amount: cost.amount,
    stock: system.worked.resources[cost.resource],
    move: (by) => moveResource(system, cost.resource, by),
  };
}

/** Undefined for gear that was deleted or given away. */
export function gearOf(actor: Creature, id: string): GearData | undefined {
  const system: unknown = keptItems(actor).find((item) => item.id === id)?.system;
  return system instanceof GearData ? system : undefined;
}

function pieceCharge(actor: Creature, { id, system: { usesUp } }: UseMessage): Charge {
  const gear = gearOf(actor, usesUp);
  return {
    key: pieceKey(id),
    amount: 1,
    stock: gear && { value: gear.ownQuantity, max: null },
    move: (by) => (gear && by ? moveQuantity(actor, gear, by) : {}),
  };
}

/** A cost that cannot be paid whole goes on record as unpaid, so that it is never paid later. */
export function costPostings(actor: Creature, message: UseMessage): Postings {
  const { pages } = actor.system.ledgers;
  const { isVoid, user } = message.system;
  const keys = keysOf(message);
  if (!keys.length || isClosedUse(pages, user.place)) return {};
  const charges = [resourceCharge(actor, message), pieceCharge(actor, message)].filter(({ key }) => keys.includes(key));
  const isShort = charges.some(({ amount, stock }) => (stock?.value ?? 0) < amount);

  function postingsOf({ key, amount, stock, move }: Charge): Postings {
    const entry = pages.dealt[key];
    const due = isVoid ? 0 : amount;
    const booked = (applied: number): Postings => ({
      dealt: { [key]: { place: user.place, due, applied, setByGm: false } },
    });
    if (!entry) return isVoid || isShort ? booked(0) : together(booked(amount), move(-amount));
    if (!isVoid || !entry.applied || !stock) return {};
    return together(booked(0), move(followDue(entry, 0, stock, -1).value - stock.value));
  }
  return together(...charges.map(postingsOf));
}
