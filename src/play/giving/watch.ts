// Notices when a gift can take its next step, tells the players of it, and keeps a giver from being deleted meanwhile.
import { accountPath, moneyAccount } from "../../data/accounts.ts";
import { allCreatures, changedActorsOf, type Creature, findCreature, isCreature } from "../../data/actors/lookup.ts";
import { veto } from "../../data/limits.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { stepIn } from "../duties.ts";
import { unsettledOrdersOf } from "../trade/orders.ts";
import { type Gift, giftsFrom, giftsOf, giftsOfMoney, giftText, hasArrived } from "./gifts.ts";
import { accepting, finishing, isOver, recovering } from "./handover.ts";

/**
 * By id, the gifts that this tab has seen under way. A gift is stored on its giver, so when only the receiver changes,
 * this is how it is found.
 */
const awaited = new Map<string, Gift>();

function announce(gift: Gift): void {
  const { from, to, order } = gift;
  const [giver, receiver] = [findCreature(from), findCreature(to.uuid)];
  const isConcerned = receiver ? receiver.isOwner && !giver?.isOwner : giver?.isOwner;
  if (order || !giver || !isConcerned || game.user.isGM) return;
  const names = { item: giftText(gift), name: to.name, giver: participantOf(giver).name };
  notify("info", translate(receiver ? "SC.Give.received" : "SC.Give.returned", names));
}

function watch(changed: Gift[], userId = ""): void {
  for (const gift of changed) {
    const giver = findCreature(gift.from);
    if (giver) stepIn(finishing(giver), userId);
    if (!hasArrived(gift)) awaited.set(gift.id, gift);
  }
  for (const gift of awaited.values()) {
    const giver = findCreature(gift.from);
    stepIn(accepting(gift), userId);
    if (giver && !isOver(gift)) continue;
    awaited.delete(gift.id);
    announce(gift);
    if (giver) stepIn(finishing(giver), userId);
  }
}

/** A gift is copied from the giver's item, so that must stay until the gift has arrived. */
const mayDelete = (name: string, gifts: Gift[]): boolean => gifts.every(isOver) || veto("SC.Give.stillGiving", name);

/** Whoever is deleted once an order has been answered would leave the other side with both goods and payment. */
function mayDeleteActor(actor: unknown): boolean {
  if (!isCreature(actor)) return true;
  const isTrading = unsettledOrdersOf(actor).some(({ answer }) => answer);
  return isTrading ? veto("SC.Trade.stillTrading", actor.name) : mayDelete(actor.name, giftsOf(actor));
}

/** An import drops an actor's receipts. What has been set aside for its order would then be held for ever. */
export const mayReplace = (actor: Creature): boolean =>
  !unsettledOrdersOf(actor).length || veto("SC.Trade.stillTrading", actor.name);

function watchActor(actor: unknown, userId = ""): void {
  if (isCreature(actor) && !actor.pack) stepIn(recovering(actor), userId);
  watch([], userId);
}

export function watchGifts(): void {
  Hooks.on("updateItem", (item, _changes, _options, userId) => watch(giftsFrom(item), userId));
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    if (!isCreature(actor)) return;
    if (valueAt(changes, accountPath(actor, "gifts"))) watchActor(actor, userId);
    const paths = [moneyAccount(actor).terms.path, accountPath(actor, "orders")];
    if (paths.some((path) => valueAt(changes, path))) watch(giftsOfMoney(actor), userId);
  });
  Hooks.on("deleteItem", ({ actor }, _options, userId) => watchActor(actor, userId));
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, () => watch([]));
  Hooks.on("preDeleteItem", (item) => mayDelete(item.actor?.name ?? "", giftsFrom(item)));
  Hooks.on("preDeleteActor", mayDeleteActor);
  Hooks.on("preDeleteToken", (token) => changedActorsOf([token]).every(mayDeleteActor));
  Hooks.on("preDeleteScene", ({ tokens }) => changedActorsOf(tokens.contents).every(mayDeleteActor));
  for (const actor of allCreatures()) {
    watch(giftsOf(actor));
    stepIn(recovering(actor));
  }
}
