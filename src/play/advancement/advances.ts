// What experience can buy, at which price, and what buying or refunding each kind delivers.
import type { Character } from "../../data/actors/lookup.ts";
import { ownAttribute } from "../../data/actors/values.ts";
import { unknownSkillRefusal } from "../../data/catalogue.ts";
import { resultOf } from "../../data/formulas.ts";
import { attributeKeys, attributeLabel, houseRules, usesAid } from "../../data/house-rules.ts";
import { AdvantageData } from "../../data/items/advantage.ts";
import { findByIdentifier } from "../../data/items/identity.ts";
import { addedByOrigin, type ValueType } from "../../data/items/origin.ts";
import { labelText, type Label } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { ownSkill } from "../checks/compose.ts";
import { deliveryOf, type Delivery } from "../deliveries.ts";
import type { Bought, Purchase } from "./ledger.ts";

export const hasPrice = (type: Bought["type"]): boolean => usesAid("experience") && houseRules().prices[type] !== "";

/** Without prices, experience is a plain number, and nothing of advancement shows. */
export const hasPrices = (): boolean => usesAid("experience") && Object.values(houseRules().prices).some(Boolean);

/** `next` is the value that is bought, without origin or effects (A4). A formula that fails sells nothing. */
export function priceOf(type: Bought["type"], next: number): number {
  if (!hasPrice(type)) throw new Refusal(`SC.Advance.noPrice.${type}`);
  const price = resultOf(houseRules().prices[type], (key) => (key === "next" ? next : undefined));
  return Math.max(0, price);
}

/** How high this value can be bought: the world's cap, less what the origin adds (A7). */
export const capOf = (actor: Character, type: ValueType, key: string): number =>
  houseRules().caps[type] - addedByOrigin(actor, type, key);

interface Advance {
  /** Its value as bought so far. */
  valueOf(actor: Character, key: string): number;
  /** Raises it by one. `original` is the item on offer, for a character who lacks it. */
  buy(actor: Character, key: string, original?: Item.Implementation): { label: Label; delivery: Delivery };
  /** Lowers it by one. */
  takeBack(actor: Character, purchase: Purchase): Delivery;
}

function changing(does: Delivery["does"], target: string | null, by: number): Delivery {
  return { id: foundry.utils.randomID(8), does, target: target ?? "", by };
}

function creating({ label, uuid }: Item.Implementation): { label: Label; delivery: Delivery } {
  const id = foundry.utils.randomID();
  return { label, delivery: { id, does: "createItem", target: id, by: 1, source: uuid } };
}

/** The id of the item that a purchase has brought, if any. */
export function broughtBy({ receipt }: Purchase): string | undefined {
  const delivery = deliveryOf(receipt);
  return delivery?.does === "createItem" ? delivery.target : undefined;
}

const changedSince = ({ label }: Purchase): Refusal =>
  new Refusal("SC.Advance.changedSince", { name: labelText(label) });

const ATTRIBUTE: Advance = {
  valueOf: ownAttribute,
  buy(_actor, key) {
    if (!attributeKeys().includes(key)) throw new Refusal("SC.Refusal.unknownAttribute", { name: key });
    return { label: attributeLabel(key), delivery: changing("raiseAttribute", key, 1) };
  },
  takeBack(actor, purchase) {
    const { key, value } = purchase.bought;
    if (ownAttribute(actor, key) < value) throw changedSince(purchase);
    return changing("raiseAttribute", key, -1);
  },
};

const SKILL: Advance = {
  valueOf: (actor, key) => ownSkill(actor, key)?.system.value ?? 0,
  buy(actor, key, original) {
    const own = ownSkill(actor, key);
    if (own) return { label: own.label, delivery: changing("raiseItem", own.id, 1) };
    if (!original) throw unknownSkillRefusal(key);
    return creating(original);
  },
  takeBack(actor, purchase) {
    const own = ownSkill(actor, purchase.bought.key);
    if (!own || own.system.value < purchase.bought.value) throw changedSince(purchase);
    const isAsItCame = own.id === broughtBy(purchase) && own.system.value === 1 && own.system.training === "untrained";
    return changing(isAsItCame ? "removeItem" : "raiseItem", own.id, -1);
  },
};

const isForSale = ({ system }: Item.Implementation): boolean =>
  !(system instanceof AdvantageData) || system.kind === "advantage";

/** What a character either has or lacks. `unknown` is the refusal over one that is not for sale. */
const ownedOnce = (type: "advantage" | "power", unknown: string): Advance => ({
  valueOf: () => 0,
  buy(actor, key, original) {
    const own = findByIdentifier(actor.items.contents, type, key);
    if (own) throw new Refusal("SC.Refusal.alreadyOwned", { name: own.displayName });
    if (!original || !isForSale(original)) throw new Refusal(unknown, { name: original?.displayName ?? key });
    return creating(original);
  },
  takeBack(actor, purchase) {
    if (!findByIdentifier(actor.items.contents, type, purchase.bought.key)) throw changedSince(purchase);
    // One that an origin has brought in the meantime is the origin's, and stays.
    return changing("removeItem", broughtBy(purchase) ?? "", -1);
  },
});

export const ADVANCES: Record<Bought["type"], Advance> = {
  attribute: ATTRIBUTE,
  skill: SKILL,
  advantage: ownedOnce("advantage", "SC.Advance.noSuchAdvantage"),
  power: ownedOnce("power", "SC.Advance.noSuchPower"),
};
