// Starting gear is paid from creation's sum (M1). Like the other budgets this is read from the character, so gear that
// is dropped on the sheet counts too. The purse changes once, with the approval.
import * as v from "valibot";
import { noteOf, type Account } from "../../books/account.ts";
import type { Entry } from "../../books/booking.ts";
import { accountOf, moneyAccount } from "../../data/accounts.ts";
import type { Character } from "../../data/actors/lookup.ts";
import { houseRules } from "../../data/house-rules.ts";
import { quantityOf, piecePriceOf } from "../../data/items/gear.ts";
import { usesMoney } from "../../data/money.ts";
import type { Funds } from "../../rules/creation.ts";
import { sum } from "../../rules/dice.ts";
import { deliveryOf } from "../deliveries.ts";
import type { MoneyNote } from "../money/ledger.ts";

/** 0 where gear is free. */
export const startingSum = (): number => (usesMoney() ? (houseRules().creation?.money ?? 0) : 0);

export const priceOfStack = (item: Item.Implementation, delivered = 0): number =>
  piecePriceOf(item) * Math.max(0, quantityOf(item) - delivered);

/** Pieces that were given to the character, or that it has bought in a shop, are paid for. */
function priceOfGear(actor: Character): number {
  const deliveries = accountOf(actor, "gifts").counted.flatMap((receipt) => deliveryOf(receipt) ?? []);
  const deliveredTo = (id: string | null): number => sum(deliveries.map(({ target, by }) => (target === id ? by : 0)));
  return sum(actor.items.map((item) => priceOfStack(item, deliveredTo(item.id))));
}

/** Of the receipt that withdraws an approval: what the gear of that moment costs. */
const Withdrawn = v.object({ carried: v.number() });

/**
 * What a character can spend on gear. At first that is the starting sum. If it is handed back after its approval, it
 * gets no second sum: `granted` is then the price of what it carried, and `saved` its purse.
 */
function meansOf(purse: Account): { deed: string; granted: number; saved: number } {
  const withdrawal = purse.counted.findLast((receipt) => noteOf(Withdrawn, receipt));
  const granted = noteOf(Withdrawn, withdrawal)?.carried ?? startingSum();
  return { deed: `creation${withdrawal?.id ?? ""}`, granted, saved: withdrawal ? purse.value : 0 };
}

export function fundsOf(actor: Character): Funds {
  if (!startingSum()) return { total: 0, spent: 0 };
  const { granted, saved } = meansOf(moneyAccount(actor));
  return { total: granted + saved, spent: priceOfGear(actor) };
}

/** What is left goes into the purse. Gear that a GM allows beyond the funds leaves no debt. */
export function approvalEntry(actor: Character, purse: Account): Entry {
  const { deed, granted, saved } = meansOf(purse);
  const isDue = startingSum() > 0 && !actor.system.approved && !purse.latest(deed);
  const by = isDue ? Math.max(granted - priceOfGear(actor), 0 - saved) : 0;
  return { deed, by, isPayment: true, note: { kind: "start" } satisfies MoneyNote };
}

export const withdrawalEntry = (actor: Character): Entry => ({ by: 0, note: { carried: priceOfGear(actor) } });
