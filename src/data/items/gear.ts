import { valueAt } from "../../platform/value-at.ts";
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
    return !this.equipped || this.quantity <= 0;
  }
}

/** "Rope", or "Coins ×12". */
export const countedName = (name: string, quantity: number): string =>
  quantity === 1 ? name : `${name}\u00a0×${quantity}`;
