import { valueAt } from "../../platform/value-at.ts";
import { tradeOf } from "../actors/trade.ts";
import { flag, history, whole } from "../fields.ts";
import type { ItemTypeDefinition } from "./common.ts";
import { usableSchema, usableType } from "./use.ts";

const schema = () => ({
  ...usableSchema(),
  quantity: whole(1),
  /** Of one piece, in the world's money. */
  price: whole(),
  receipts: history(),
  /** Its effects work only while it is. */
  equipped: flag(true),
  /** A shop or loot does not offer it. */
  hidden: flag(),
});

const usable = usableType("gear", "any");

export class GearData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly definition: ItemTypeDefinition = {
    ...usable,
    numbersIn: (changes) => [...usable.numbersIn(changes), ["count", valueAt(changes, "system.price")]],
  };

  static override defineSchema() {
    return schema();
  }

  get suppressesEffects(): boolean {
    const isForSale = !this.hidden && tradeOf(this.parent.actor) === "shop";
    return !this.equipped || this.quantity <= 0 || isForSale;
  }
}

/** "Rope", or "Coins ×12". */
export const countedName = (name: string, quantity: number): string =>
  quantity === 1 ? name : `${name}\u00a0×${quantity}`;
