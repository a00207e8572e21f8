// Version 1 shipped its gear without uses and identifiers. Its picture still tells which stock piece it is.
import { catalogueSources, isShipped, type CatalogueEntry } from "../../data/catalogue.ts";
import { houseRules, type HouseRules } from "../../data/house-rules.ts";
import { hasArmour } from "../../data/house-rules/example.ts";
import { isUsable, useOf, type Use } from "../../data/items/use.ts";
import { itemsOf } from "../../documents/item-copies.ts";
import { worldAndActorItems } from "./export.ts";

export interface OldGear {
  item: Item.Implementation;
  use: Use;
}

function lacksUse(item: Item.Implementation): boolean {
  const use = useOf(item);
  return use !== null && !isUsable(use);
}

async function withStockUse(item: Item.Implementation, stock: readonly CatalogueEntry[]): Promise<OldGear[]> {
  const entry = stock.find(({ img }) => img === item.img);
  const [original] = await itemsOf(entry ? [entry] : []);
  const use = original && useOf(original);
  return use && isUsable(use) ? [{ item, use }] : [];
}

/** What would gain a use because these rules bring armour into the world. The catalogue must be loaded. */
export async function oldGearFor(rules: HouseRules): Promise<OldGear[]> {
  if (hasArmour(houseRules()) || !hasArmour(rules)) return [];
  const stock = catalogueSources("gear").filter(isShipped);
  const bare = worldAndActorItems().filter((item) => item.type === "gear" && lacksUse(item));
  return (await Promise.all(bare.map((item) => withStockUse(item, stock)))).flat();
}

export async function giveUses(gear: readonly OldGear[]): Promise<void> {
  for (const { item, use } of gear) await item.update({ system: { use: foundry.utils.deepClone(use) } });
}
