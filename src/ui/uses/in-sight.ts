// A world that plays only the two texts never sees a use, though its stock gear has one.
import { worldHasUses } from "../../data/actors/in-sight.ts";
import { isUsable, useOf, type Use } from "../../data/items/use.ts";

/** The item's use, if there is one to offer. One that somebody has made for this world is offered in any case. */
export function offeredUse(item: Item.Implementation): Use | null {
  const use = useOf(item);
  const isStock = Boolean(item.model?.stock.name);
  return use && isUsable(use) && (!isStock || worldHasUses()) ? use : null;
}
