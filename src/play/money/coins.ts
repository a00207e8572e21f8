// Coins that were kept as gear stay so until a GM converts them (M1).
import { moneyAccount } from "../../data/accounts.ts";
import { GearData } from "../../data/items/gear.ts";
import { requireWithin } from "../../data/limits.ts";
import { moneyName, usesMoney } from "../../data/money.ts";
import { Refusal } from "../../platform/refusal.ts";
import { systemPath } from "../../platform/system.ts";
import { fold } from "../../text/identifier.ts";
import { deliver, type Delivery } from "../deliveries.ts";
import { giftsFrom } from "../giving/gifts.ts";
import { bookOn, requireCreature, requireGm } from "../guards.ts";
import type { MoneyNote } from "./ledger.ts";

/** The stock coins, by their identifier or picture, and gear that is named as the money is. */
export const isCoins = ({ type, identifier, img, displayName }: Item.Implementation): boolean =>
  type === "gear" &&
  (identifier === "coins" || img === systemPath("art/gear/coins.svg") || fold(displayName) === fold(moneyName()));

/** What converting this gear would bring, or 0 if it cannot be converted. A coin without a price counts as one. */
export function worthAsMoney({ system, actor, pack }: Item.Implementation): number {
  return system instanceof GearData && actor && !pack && usesMoney() ? system.quantity * (system.price || 1) : 0;
}

/** The money counts with its receipt, and the gear is removed as that receipt's delivery. */
export async function convertToMoney(item: Item.Implementation): Promise<void> {
  requireGm();
  const actor = requireCreature(item.actor);
  const target = item.id ?? "";
  const deed = `converted${target}`;
  await bookOn(actor, moneyAccount, (now, account) => {
    const gear = now.items.get(target);
    const by = gear && worthAsMoney(gear);
    if (!by || !(gear.system instanceof GearData) || account.latest(deed)) return undefined;
    if (giftsFrom(gear).length) throw new Refusal("SC.Money.stillGiving", { item: gear.displayName });
    requireWithin("count", account.value + by);
    const note: MoneyNote = { kind: "converted", label: gear.label, quantity: gear.system.quantity };
    const delivery: Delivery = { id: deed, does: "removeItem", target, by: 0 };
    return { deed, by, isPending: true, note: { ...note, delivery } };
  });
  await deliver(actor);
}
