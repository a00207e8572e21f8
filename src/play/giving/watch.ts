// Notices parcels that still have a step to go: another user's, a closed tab's, or one whose write has failed.
import { allBookkeepers, bookkeepersAmong, findCreature, isCreature, type Creature } from "../../data/actors/lookup.ts";
import type { Parcel } from "../../data/books/pages.ts";
import { countedName } from "../../data/items/gear.ts";
import { veto } from "../../data/limits.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { labelText, translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { stepIn } from "../books/duties.ts";
import { parcelDuties } from "./delivery.ts";
import { hasArrived, receiverOf, underWay } from "./parcels.ts";

/** The actors whose books hold a parcel. Its next step may come with a change of quite another actor. */
const senders = new Set<string>();

/** The parcels that this tab has seen under way, so that it tells of each arrival once. */
const awaited = new Set<string>();

function announce(giver: Creature, parcel: Parcel): void {
  const { to, label } = parcel;
  const receiver = receiverOf(giver, parcel);
  const isReturned = receiver === giver;
  if (!to || !receiver.isOwner || game.user.isGM || (giver.isOwner && !isReturned)) return;
  const quantity = Number(valueAt(JSON.parse(parcel.json), "system.quantity") ?? 1);
  const names = { item: countedName(labelText(label), quantity), name: to.name, giver: participantOf(giver).name };
  notify("info", translate(isReturned ? "SC.Give.returned" : "SC.Give.received", names));
}

function noteArrivals(sender: Creature): void {
  for (const [id, parcel] of Object.entries(sender.system.ledgers.pages.parcels)) {
    if (!hasArrived(sender, id, parcel)) awaited.add(id);
    else if (awaited.has(id)) {
      awaited.delete(id);
      announce(sender, parcel);
    }
  }
}

function watch(changed: unknown, userId = ""): void {
  const uuids = new Set([...senders, ...(isCreature(changed) ? [changed.uuid] : [])]);
  senders.clear();
  for (const actor of [...uuids].flatMap((uuid) => findCreature(uuid) ?? [])) {
    if (Object.keys(actor.system.ledgers.pages.parcels).length) senders.add(actor.uuid);
    noteArrivals(actor);
    for (const duty of parcelDuties(actor)) stepIn(duty, game.users.get(userId));
  }
}

/** Until a gift has arrived, the giver's books are the only place where it is. */
function mayDelete(actor: unknown): boolean {
  if (!isCreature(actor) || !underWay(actor).some(([, { to }]) => to && findCreature(to.uuid))) return true;
  watch(actor);
  return veto("SC.Give.stillGiving", actor.name);
}

export function watchParcels(): void {
  Hooks.on("updateActor", (actor, _changes, _options, userId) => watch(actor, userId));
  Hooks.on("createActor", (actor, _options, userId) => watch(actor, userId));
  Hooks.on("createItem", (item, _options, userId) => watch(item.actor, userId));
  Hooks.on("deleteItem", (item, _options, userId) => watch(item.actor, userId));
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, () => watch(null));
  Hooks.on("preDeleteActor", mayDelete);
  Hooks.on("preDeleteToken", (token) => bookkeepersAmong([token]).every(mayDelete));
  Hooks.on("preDeleteScene", ({ tokens }) => bookkeepersAmong(tokens.contents).every(mayDelete));
  for (const actor of allBookkeepers()) watch(actor);
}
