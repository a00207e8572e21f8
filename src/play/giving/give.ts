// Giving gear (A2) and money (M1). It needs no right to the receiver, since at first only the giver's stack or purse
// changes.
import type { Account } from "../../books/account.ts";
import { book } from "../../books/booking.ts";
import { accountOf, moneyAccount } from "../../data/accounts.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { GearData } from "../../data/items/gear.ts";
import { requireWithin } from "../../data/limits.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { moneyName, usesMoney } from "../../data/money.ts";
import { isItem } from "../../documents/item-copies.ts";
import { translate } from "../../platform/i18n.ts";
import { notify, Refusal } from "../../platform/refusal.ts";
import { isRemoved } from "../deliveries.ts";
import { requireCreature, requireLiving, requireOwner } from "../guards.ts";
import { party } from "../party.ts";
import { giftEntry, isGivenAway, underWay } from "./gifts.ts";
import { handOver, stackAccount } from "./handover.ts";

/** No receipt is dropped while an older one is pending, so without a limit an actor could grow for ever. */
const MOST_WAITING = 50;

/** Gear on an actor in the world. */
export const canBeGiven = (item: Item.Implementation): boolean =>
  item.system instanceof GearData && Boolean(item.actor) && !item.pack;

/** A stack of gear, or a purse. */
interface Source {
  giver: Creature;
  item?: Item.Implementation;
  name: string;
  account: () => Account;
}

function gearOf(item: Item.Implementation): Source {
  if (!isItem(item) || !canBeGiven(item)) throw new Refusal("SC.Give.onlyGear");
  return { giver: requireCreature(item.actor), item, name: item.displayName, account: () => stackAccount(item) };
}

function purseOf(actor: Actor.Implementation): Source {
  const giver = requireCreature(actor);
  if (!usesMoney()) throw new Refusal("SC.Give.noMoney");
  return { giver, name: moneyName(), account: () => moneyAccount(requireLiving(giver)) };
}

/** If no owner of the receiver is online, it tells the user that the gift waits, and resolves. */
async function giveFrom(source: Source, to: Actor.Implementation, quantity?: number): Promise<void> {
  const { giver, item } = source;
  const { uuid, name } = participantOf(requireCreature(to));
  if (giver.uuid === uuid) throw new Refusal("SC.Give.toSelf", { item: source.name, name });
  requireOwner(giver);
  const names = { item: source.name, name: participantOf(giver).name };
  let id = "";
  await book(source.account, (account) => {
    const left = account.value;
    const given = quantity ?? left;
    if ((item && isGivenAway(item)) || !given) throw new Refusal("SC.Give.gone", names);
    if (given > left) throw new Refusal("SC.Give.tooFew", { ...names, left });
    if (underWay(giver).length >= MOST_WAITING) throw new Refusal("SC.Give.tooMany", { max: MOST_WAITING });
    const line = item ? undefined : ({ kind: "gave", other: name } as const);
    const terms = { from: giver.uuid, to: { uuid, name }, ...line };
    id = foundry.utils.randomID();
    return { ...giftEntry(account, id, given, terms), isAsked: true };
  });
  // Another tab may have removed the stack while the receipt was on its way. Such a gift will never arrive.
  const isAccepted = accountOf(requireCreature(to), "gifts").latest(id) !== undefined;
  if (item && !isAccepted && isRemoved(giver, item.id)) throw new Refusal("SC.Give.gone", names);
  await handOver(giver);
  const isWaiting = underWay(giver).some((gift) => gift.to.uuid === uuid);
  if (isWaiting) notify("info", translate("SC.Give.waits", { item: source.name, name }));
}

/** Moves so many, or the whole stack. */
export async function give(item: Item.Implementation, to: Actor.Implementation, quantity?: number): Promise<void> {
  await giveFrom(gearOf(item), to, quantity === undefined ? quantity : requireWithin("share", quantity));
}

export async function giveMoney(from: Actor.Implementation, to: Actor.Implementation, amount: number): Promise<void> {
  await giveFrom(purseOf(from), to, requireWithin("share", amount));
}

/** What each of so many gets. */
export function shareOf(quantity: number, members: number): number {
  if (!members) throw new Refusal("SC.Give.nobody");
  if (quantity < members) throw new Refusal("SC.Give.tooFewToShare", { min: members });
  return Math.floor(quantity / members);
}

/**
 * Shares gear, or an actor's money. A giver who is in the party keeps a share, and any giver keeps what does not divide.
 * Resolves to one share.
 */
export async function shareAmongParty(
  what: Item.Implementation | Actor.Implementation,
  quantity: number,
): Promise<number> {
  const source = isItem(what) ? gearOf(what) : purseOf(what);
  const [{ giver }, members, left] = [source, party(), source.account().value];
  if (requireWithin("share", quantity) > left) {
    throw new Refusal("SC.Give.tooFew", { item: source.name, name: participantOf(giver).name, left });
  }
  const share = shareOf(quantity, members.length);
  for (const member of members) if (member.uuid !== giver.uuid) await giveFrom(source, member, share);
  return share;
}
