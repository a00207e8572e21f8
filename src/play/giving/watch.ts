// Notices parcels that still have a step to go: another user's, a closed tab's, or one whose write has failed.
import { allBookkeepers, bookkeepersAmong, findCreature, isCreature } from "../../data/actors/lookup.ts";
import { veto } from "../../data/limits.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { stepIn } from "../books/duties.ts";
import { parcelDuties } from "./delivery.ts";
import { underWay } from "./parcels.ts";

/** The actors whose books hold a parcel. Its next step may come with a change of quite another actor. */
const senders = new Set<string>();

function watch(changed: unknown, userId = ""): void {
  const uuids = new Set([...senders, ...(isCreature(changed) ? [changed.uuid] : [])]);
  senders.clear();
  for (const actor of [...uuids].flatMap((uuid) => findCreature(uuid) ?? [])) {
    if (Object.keys(actor.system.ledgers.pages.parcels).length) senders.add(actor.uuid);
    for (const duty of parcelDuties(actor)) stepIn(duty, game.users.get(userId));
  }
}

/** Until a gift has arrived, the giver's books are the only place where it is. */
function mayDelete(actor: unknown): boolean {
  if (!isCreature(actor) || !underWay(actor).some(([, { to }]) => to && findCreature(to.uuid))) return true;
  watch(actor);
  return veto("SC.Give.stillGiving", actor.name);
}

function announce({ id, actor, displayName }: Item.Implementation): void {
  if (!actor?.isOwner || game.user.isGM) return;
  for (const giver of [...senders].flatMap((uuid) => findCreature(uuid) ?? [])) {
    const to = giver.system.ledgers.pages.parcels[id ?? ""]?.to;
    if (!to || (giver.isOwner && to.uuid === actor.uuid)) continue;
    const names = { item: displayName, name: to.name, giver: participantOf(giver).name };
    notify("info", translate(to.uuid === actor.uuid ? "SC.Give.received" : "SC.Give.returned", names));
  }
}

export function watchParcels(): void {
  Hooks.on("updateActor", (actor, _changes, _options, userId) => watch(actor, userId));
  Hooks.on("createActor", (actor, _options, userId) => watch(actor, userId));
  Hooks.on("createItem", (item, _options, userId) => {
    announce(item);
    watch(item.actor, userId);
  });
  Hooks.on("deleteItem", (item, _options, userId) => watch(item.actor, userId));
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, () => watch(null));
  Hooks.on("preDeleteActor", mayDelete);
  Hooks.on("preDeleteToken", (token) => bookkeepersAmong([token]).every(mayDelete));
  Hooks.on("preDeleteScene", ({ tokens }) => bookkeepersAmong(tokens.contents).every(mayDelete));
  for (const actor of allBookkeepers()) watch(actor);
}
