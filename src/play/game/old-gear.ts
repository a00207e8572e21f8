// Stock gear in an older world has no use or no price. It gains them when the house rules first need them. Such gear
// may lack an identifier, so its picture tells which stock piece it is.
import { catalogueSources, isShipped } from "../../data/catalogue.ts";
import { houseRules, MONEY, type HouseRules } from "../../data/house-rules.ts";
import { hasArmour } from "../../data/house-rules/example.ts";
import { piecePriceOf } from "../../data/items/gear.ts";
import { isUsable, useOf, type Use } from "../../data/items/use.ts";
import { usesMoney } from "../../data/money.ts";
import { itemsOf } from "../../documents/item-copies.ts";
import { worldAndActorItems } from "./export.ts";

export interface OldGear {
  item: Item.Implementation;
  /** What it gains. */
  system: { use: Use } | { price: number };
}

function lacksUse(item: Item.Implementation): boolean {
  const use = useOf(item);
  return use !== null && !isUsable(use);
}

/** The world's gear that lacks something, with what `gainFrom` reads of its stock original. */
async function oldGear(
  lacks: (item: Item.Implementation) => boolean,
  gainFrom: (original: Item.Implementation) => OldGear["system"] | undefined,
): Promise<OldGear[]> {
  const stock = catalogueSources("gear").filter(isShipped);
  const bare = worldAndActorItems().filter((item) => item.type === "gear" && lacks(item));
  const gains = bare.map(async (item) => {
    const [original] = await itemsOf(stock.filter(({ img }) => img === item.img).slice(0, 1));
    const system = original && gainFrom(original);
    return system ? [{ item, system }] : [];
  });
  return (await Promise.all(gains)).flat();
}

/** What would gain a use because these rules bring armour into the world. The catalogue must be loaded. */
export async function oldGearFor(rules: HouseRules): Promise<OldGear[]> {
  if (hasArmour(houseRules()) || !hasArmour(rules)) return [];
  return oldGear(lacksUse, (original) => {
    const use = useOf(original);
    return use && isUsable(use) ? { use } : undefined;
  });
}

/** What would gain a price because these rules bring money into the world for the first time. */
export async function unpricedGearFor(rules: HouseRules): Promise<OldGear[]> {
  if (houseRules().resources.some(({ key }) => key === MONEY) || !usesMoney(rules)) return [];
  return oldGear(
    (item) => !piecePriceOf(item),
    (original) => ({ price: piecePriceOf(original) }),
  );
}

export async function complete(gear: readonly OldGear[]): Promise<void> {
  for (const { item, system } of gear) await item.update({ system: foundry.utils.deepClone(system) });
}
