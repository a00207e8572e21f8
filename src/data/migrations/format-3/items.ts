// Converts an actor's items. Its books held how far a skill or a quantity had moved, and the items that were on their
// way.
import * as v from "valibot";
import { valueAt } from "../../../platform/value-at.ts";
import { toIdentifier } from "../../../text/identifier.ts";
import { holderFor, numberAt, OldPart, withoutOldFields, type Deeds, type Owner } from "./old-actor.ts";
import type { Pages } from "./old-books.ts";
import { oldWorld } from "./old-world.ts";
import { accountEndingAt, accountFrom } from "./receipts.ts";

/** Where an item's number is, its key among the moves, and where it noted how much of them that number held. */
function numberOf(item: OldPart): { field: string; move: string; absorbed: string } | undefined {
  if (item.type === "gear") return { field: "quantity", move: `gear.${item._id}`, absorbed: "absorbed" };
  if (item.type !== "skill") return undefined;
  const identifier = valueAt(item.system, "booked.identifier") || item.system.identifier;
  return {
    field: "value",
    move: `skills.${identifier || toIdentifier(String(item.name))}`,
    absorbed: "booked.absorbed",
  };
}

/** The item with the number that it showed, still in its old form. */
export function withMoves(item: OldPart, moves: Pages["moves"]): OldPart {
  const number = numberOf(item);
  if (!number) return item;
  const absorbed = numberAt(item.system, number.absorbed);
  const movedBy = (moves[number.move] ?? absorbed) - absorbed;
  const shown =
    item.type === "gear"
      ? Math.max(0, Number(item.system.quantity ?? 1) + movedBy)
      : numberAt(item.system, "value") + movedBy;
  const system = { ...foundry.utils.deepClone(item.system), [number.field]: shown };
  if (number.move in moves) foundry.utils.setProperty(system, number.absorbed, moves[number.move]);
  return { ...item, system };
}

function convertItem(item: OldPart, { moves }: Pages, deeds: Deeds, owner: Owner): OldPart {
  const system = withoutOldFields(withMoves(item, moves).system);
  const used = deeds.get(item._id);
  if (used) system.receipts = { [holderFor(owner)]: { number: accountEndingAt(Number(system.quantity), null, used) } };
  return { ...item, system };
}

/** A gift stays with its giver now, as an empty stack whose receipt says where the pieces go. */
function asGift(item: OldPart, to: object, owner: Owner): OldPart {
  const quantity = numberAt(item.system, "quantity");
  const gift = { deed: item._id, by: -quantity, isPending: true, note: { from: owner.uuid, to, empties: true } };
  const receipts = { [holderFor(owner)]: { number: accountFrom([gift], quantity, 0) } };
  return { ...item, system: { ...item.system, quantity: 0, receipts } };
}

/** What was bought and had yet to appear, and what was given and had yet to arrive. An export delivers no gifts. */
function itemsOnTheirWay(held: OldPart[], { parcels, receipts, departures }: Pages, owner: Owner): OldPart[] {
  return Object.entries(parcels).flatMap(([_id, { to, json, absorbed }]) => {
    const item = { ...v.parse(OldPart, JSON.parse(json)), _id };
    // An item was created before its receiver signed for it, and must not arrive a second time.
    if (to) return !owner.uuid || oldWorld().items.has(_id) ? [] : asGift(item, to, owner);
    const hasCome = _id in receipts || _id in departures || held.some((each) => each._id === _id);
    return hasCome ? [] : { ...item, system: { ...item.system, booked: { absorbed } } };
  });
}

export function convertItems(held: OldPart[], pages: Pages, deeds: Deeds, owner: Owner): OldPart[] {
  const kept = held.filter(({ _id }) => !(_id in pages.departures));
  return [...kept, ...itemsOnTheirWay(held, pages, owner)].map((item) => convertItem(item, pages, deeds, owner));
}
