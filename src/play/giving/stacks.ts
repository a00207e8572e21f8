// Stacks of gear are split and joined by moves in the books, in the same link that sends or signs for the parcel.
import * as v from "valibot";
import type { Creature } from "../../data/actors/lookup.ts";
import { together, type Parcel, type Postings } from "../../data/books/pages.ts";
import { GearData, gearPath } from "../../data/items/gear.ts";
import { stockLabel } from "../../data/items/stock.ts";
import { labelText } from "../../platform/i18n.ts";
import { isWithin } from "../../rules/limits.ts";
import { isSameJson } from "../../text/same-json.ts";
import { departureOf, keptItems } from "./parcels.ts";

/** Takes the moves of gear that is gone off their page, which would otherwise grow with every stack. */
function forgottenMoves(actor: Creature): Postings {
  const held = new Set(actor.items.map(({ id }) => gearPath(id ?? "")));
  const paths = Object.keys(actor.system.ledgers.pages.moves);
  const gone = paths.filter((path) => path.startsWith(gearPath("")) && !held.has(path));
  return { moves: Object.fromEntries(gone.map((path) => [path, null])) };
}

export const moveQuantity = (owner: Creature, gear: GearData, by: number): Postings =>
  together(forgottenMoves(owner), { moves: { [gearPath(gear.parent.id ?? "")]: gear.moved + by } });

/** Gear with effects never joins a stack: each piece is equipped by itself. */
const Stackable = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    type: v.literal("gear"),
    effects: v.pipe(v.array(v.unknown()), v.empty()),
    system: v.object({
      identifier: v.string(),
      quantity: v.number(),
      description: v.string(),
      stock: v.object({ identifier: v.string(), description: v.string() }),
      use: v.unknown(),
    }),
  }),
);
type Sent = v.InferOutput<typeof Stackable>["system"];

/** Stock texts are compared as they are shown, since two stacks of coins may come from two languages' compendia. */
const isAlike = (item: Item.Implementation, { identifier, label }: Parcel, sent: Sent): boolean =>
  item.identifier === identifier &&
  item.effects.size === 0 &&
  item.displayName === labelText(label) &&
  item.displayDescription === labelText(stockLabel("gear", sent, "description", sent.description));

/** The receiver's stack of the same gear, if it has one, and how many the parcel adds to it. */
export function stackFor(receiver: Creature, parcel: Parcel): { stack: GearData; quantity: number } | undefined {
  const parsed = v.safeParse(Stackable, parcel.json);
  if (!parsed.success) return undefined;
  const sent = parsed.output.system;
  const stack = keptItems(receiver)
    .flatMap((item) => (item.system instanceof GearData && isAlike(item, parcel, sent) ? item.system : []))
    .find((gear) => isSameJson(gear._source.use, sent.use) && isWithin("count", gear.ownQuantity + sent.quantity));
  return stack && { stack, quantity: sent.quantity };
}

/**
 * Adds a parcel to a stack of the same gear, if the receiver has one. The parcel's own id counts as departed, so an
 * item that a slower tab still creates under it is removed again.
 */
export function joiningOf(receiver: Creature, id: string, parcel: Parcel): Postings | undefined {
  const joining = receiver.items.has(id) ? undefined : stackFor(receiver, parcel);
  return joining && { ...departureOf(id), ...moveQuantity(receiver, joining.stack, joining.quantity) };
}
