// Dividing loot. Each share is a gift of its own.
import { GearData } from "../../data/items/gear.ts";
import { requireWithin } from "../../data/limits.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { Refusal } from "../../platform/refusal.ts";
import { requireCreature } from "../guards.ts";
import { party } from "../party.ts";
import { give } from "./give.ts";

/** A giver who is in the party keeps a share, and any giver keeps what does not divide. Resolves to one share. */
export async function shareAmongParty(item: Item.Implementation, quantity: number): Promise<number> {
  if (!(item.system instanceof GearData)) throw new Refusal("SC.Give.onlyGear");
  const [giver, members, left] = [requireCreature(item.actor), party(), item.system.ownQuantity];
  if (requireWithin("share", quantity) > left) {
    throw new Refusal("SC.Give.tooFew", { item: item.displayName, name: participantOf(giver).name, left });
  }
  if (!members.length) throw new Refusal("SC.Give.nobody");
  const share = Math.floor(quantity / members.length);
  if (!share) throw new Refusal("SC.Give.tooFewToShare", { min: members.length });
  for (const member of members) if (member.uuid !== giver.uuid) await give(item, member, share);
  return share;
}
