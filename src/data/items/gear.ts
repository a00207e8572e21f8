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
  /** Its effects work only while it is equipped. */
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
export const countedName = (name: string, quantity: number, countsOne = false): string =>
  quantity === 1 && !countsOne ? name : `${name}\u00a0×${quantity}`;

/** 0 for an item that is no gear. */
export const quantityOf = ({ system }: Item.Implementation): number =>
  system instanceof GearData ? system.quantity : 0;

/** 0 for an item that is no gear. */
export const piecePriceOf = ({ system }: Item.Implementation): number =>
  system instanceof GearData ? system.price : 0;

/** A2: gear at quantity 0 does nothing. */
export const isUsedUp = (item: Item.Implementation): boolean => item.type === "gear" && quantityOf(item) <= 0;

/** Whether wearing it changes anything. The effects that its use gives to a target do not count. */
export const changesWearer = ({ effects }: Item.Implementation): boolean => effects.some(({ transfer }) => transfer);

export const isWorn = ({ system }: Item.Implementation): boolean => system instanceof GearData && system.equipped;

/** An actor's stacks of some gear, the empty ones included. */
export const stacksOf = (actor: Actor.Implementation, identifier: string): Item.Implementation[] =>
  actor.items.filter((item) => item.type === "gear" && item.identifier === identifier);

/** The first that has a piece left, so that nobody is asked which. */
export const stackWithPiece = (actor: Actor.Implementation, identifier: string): Item.Implementation | undefined =>
  stacksOf(actor, identifier).find((stack) => quantityOf(stack) > 0);
