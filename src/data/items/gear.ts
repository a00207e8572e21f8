import { valueAt } from "../../platform/value-at.ts";
import { flag, whole } from "../fields.ts";
import { usableSchema, usableType } from "./use.ts";

const schema = () => ({
  ...usableSchema(),
  /** The stored number lacks what uses have taken since it was written. */
  quantity: whole(1),
  /** Its owner's books move the quantity and never write it. See `books/moves.ts`. */
  absorbed: whole(),
  /** Its effects work only while it is. True at first, so that gear of format 1 goes on working. */
  equipped: flag(true),
});

/** Its key among the moves in an actor's books. */
export const gearPath = (id: string): string => `gear.${id}`;

export class GearData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static readonly definition = usableType("gear", "any");

  static override defineSchema() {
    return schema();
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.quantity = this.ownQuantity;
  }

  /** How far its owner's books have moved the quantity. Books that have never heard of it agree with the stored number. */
  get moved(): number {
    const moves = valueAt(this.parent.actor, "system.ledgers.pages.moves");
    const moved: unknown = moves && Reflect.get(moves, gearPath(this.parent.id ?? ""));
    return typeof moved === "number" ? moved : this._source.absorbed;
  }

  /** As it stands, even before the item is prepared. */
  get ownQuantity(): number {
    return Math.max(0, this._source.quantity + this.moved - this._source.absorbed);
  }

  get suppressesEffects(): boolean {
    return !this.equipped;
  }
}

/** "Rope", or "Coins ×12". */
export const countedName = (name: string, quantity: number): string =>
  quantity === 1 ? name : `${name}\u00a0×${quantity}`;
