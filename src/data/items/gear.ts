import { flag, history, whole } from "../fields.ts";
import { usableSchema, usableType } from "./use.ts";

const schema = () => ({
  ...usableSchema(),
  quantity: whole(1),
  receipts: history(),
  /** Its effects work only while it is. */
  equipped: flag(true),
});

export class GearData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly definition = usableType("gear", "any");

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
