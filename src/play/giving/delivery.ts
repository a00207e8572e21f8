// What follows from a parcel, in this order: the sender's item is removed, the receiver's is created under the id in the
// books, the receiver signs for it, and the sender's books let go of its data. Each step is for whoever owns that actor.
import * as v from "valibot";
import { isOwnerOf, type Creature } from "../../data/actors/lookup.ts";
import { removalOf } from "../../data/books/ledger.ts";
import type { Parcel } from "../../data/books/pages.ts";
import { findByIdentifier } from "../../data/items/identity.ts";
import { definitionOf, ITEM_TYPES } from "../../data/items/types.ts";
import { AS_PARCEL } from "../../documents/lock.ts";
import { followOrigin } from "../../documents/origin-gifts.ts";
import { commit } from "../books/commit.ts";
import { seeTo, type Duty } from "../books/duties.ts";
import { departedItems, hasArrived, keptItems, receiverOf, underWay } from "./parcels.ts";
import { joiningOf } from "./stacks.ts";

const ItemData = v.pipe(v.string(), v.parseJson(), v.looseObject({ name: v.string(), type: v.picklist(ITEM_TYPES) }));

const isOnceOnly = ({ type }: { type: string }): boolean => definitionOf(type)?.perActor === "oneOfEach";

function removal(actor: Creature): Duty {
  return {
    key: `remove ${actor.uuid}`,
    mayDo: isOwnerOf(actor.uuid),
    isDone: () => !departedItems(actor).length,
    async run() {
      const departed = departedItems(actor);
      const ids = departed.flatMap(({ id }) => id ?? []);
      await actor.deleteEmbeddedDocuments("Item", ids);
      // An origin does not give what its owner had bought, so it may owe that now.
      if (departed.some(isOnceOnly)) await followOrigin(actor);
    },
  };
}

/** A skill or advantage that has come by another way in the meantime stands for the parcel's. */
const holds = (receiver: Creature, id: string, parcel: Parcel): boolean =>
  receiver.items.has(id) ||
  (isOnceOnly(parcel) && Boolean(findByIdentifier(keptItems(receiver), parcel.type, parcel.identifier)));

function delivery(sender: Creature, id: string, parcel: Parcel): Duty {
  const isDone = (): boolean => !(id in sender.system.ledgers.pages.parcels) || hasArrived(sender, id, parcel);
  return {
    key: `deliver ${id}`,
    mayDo: (user) => isOwnerOf(receiverOf(sender, parcel).uuid)(user),
    isDone,
    async run() {
      // So the item is never in two places, not even for a moment.
      if (findByIdentifier(departedItems(sender), parcel.type, parcel.identifier)) return;
      const receiver = receiverOf(sender, parcel);
      if (joiningOf(receiver, id, parcel)) {
        await commit(receiver, (now) => (isDone() ? {} : (joiningOf(now, id, parcel) ?? {})), { follows: true });
        if (isDone()) return;
      }
      if (!holds(receiver, id, parcel)) {
        const data = { ...v.parse(ItemData, parcel.json), _id: id };
        await receiver.createEmbeddedDocuments("Item", [data], { keepId: true, ...AS_PARCEL });
      }
      if (!holds(receiver, id, parcel)) return;
      await commit(receiver, () => (isDone() ? {} : { receipts: { [id]: true } }), { follows: true });
    },
  };
}

function closing(sender: Creature): Duty {
  const arrived = (): [string, Parcel][] =>
    Object.entries(sender.system.ledgers.pages.parcels).filter(([id, parcel]) => hasArrived(sender, id, parcel));
  return {
    key: `close parcels ${sender.uuid}`,
    mayDo: isOwnerOf(sender.uuid),
    isDone: () => !arrived().length,
    run: () => commit(sender, () => ({ parcels: removalOf(arrived()) }), { follows: true }),
  };
}

export function parcelDuties(actor: Creature): Duty[] {
  const deliveries = underWay(actor).map(([id, parcel]) => delivery(actor, id, parcel));
  return [removal(actor), ...deliveries, closing(actor)];
}

/** For the tab that has just booked. What is on record stands, so a failure here refuses nothing. */
export async function settleParcels(actor: Creature): Promise<void> {
  for (const duty of parcelDuties(actor)) await seeTo(duty);
}
