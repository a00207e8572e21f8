// What experience can buy, and what buying or refunding each kind writes into the books.
import type { Character } from "../../data/actors/lookup.ts";
import { attributePath, moveBy, ownAttribute } from "../../data/books/moves.ts";
import type { Postings } from "../../data/books/pages.ts";
import { unknownSkillRefusal } from "../../data/catalogue.ts";
import { attributeKeys, attributeLabel } from "../../data/house-rules.ts";
import { AdvantageData } from "../../data/items/advantage.ts";
import { findByIdentifier } from "../../data/items/identity.ts";
import { skillPath } from "../../data/items/skill.ts";
import { isSkill, type Skill } from "../../documents/item.ts";
import { labelText, type Label } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { departureOf, keptItems, parcelOf } from "../giving/parcels.ts";
import type { Bought, Purchase } from "./ledger.ts";

interface Step {
  label: Label;
  postings: Postings;
  /** The id of the item that it brings. */
  item?: string;
}

interface Ware {
  /** Its value as bought so far. */
  valueOf(actor: Character, key: string): number;
  /** Raises it by one. `original` is the item on offer, for a character who lacks it. */
  buy(actor: Character, key: string, original?: Item.Implementation): Step;
  /** Lowers it by one. */
  takeBack(actor: Character, purchase: Purchase): Postings;
}

const changedSince = ({ label }: Purchase): Refusal =>
  new Refusal("SC.Advance.changedSince", { name: labelText(label) });

const ATTRIBUTE: Ware = {
  valueOf: ({ system }, key) => ownAttribute(system, key),
  buy({ system }, key) {
    if (!attributeKeys().includes(key)) throw new Refusal("SC.Refusal.unknownAttribute", { name: key });
    return { label: attributeLabel(key), postings: moveBy(system.ledgers.pages, attributePath(key), 1) };
  },
  takeBack(actor, purchase) {
    const { key, value } = purchase.bought;
    if (ATTRIBUTE.valueOf(actor, key) < value) throw changedSince(purchase);
    return moveBy(actor.system.ledgers.pages, attributePath(key), -1);
  },
};

const skillOf = (actor: Character, key: string): Skill | undefined =>
  findByIdentifier(keptItems(actor).filter(isSkill), "skill", key);

const moveSkill = ({ system }: Skill, amount: number): Postings => ({
  moves: { [system.movePath]: system.moved + amount },
});

const isAwaited = ({ system }: Character, { item }: Bought): boolean => item in system.ledgers.pages.parcels;

/** Calls off an item that has not come yet. */
const recallOf = (id: string): Postings => ({ parcels: { [id]: null }, ...departureOf(id) });

const SKILL: Ware = {
  valueOf: (actor, key) => skillOf(actor, key)?.system.ownValue ?? 0,
  buy(actor, key, original) {
    const own = skillOf(actor, key);
    if (own) return { label: own.label, postings: moveSkill(own, 1) };
    if (!original) throw unknownSkillRefusal(key);
    const { pages } = actor.system.ledgers;
    const absorbed = pages.moves[skillPath(key)] ?? 0;
    const { id, parcel } = parcelOf(original, { value: 0, training: "untrained", favourite: false });
    const postings = { ...moveBy(pages, skillPath(key), 1), parcels: { [id]: { ...parcel, absorbed } } };
    return { label: original.label, postings, item: id };
  },
  takeBack(actor, purchase) {
    const { key, value, item } = purchase.bought;
    const own = skillOf(actor, key);
    if (!own && isAwaited(actor, purchase.bought)) {
      return { ...moveBy(actor.system.ledgers.pages, skillPath(key), -1), ...recallOf(item) };
    }
    if (!own || own.system.ownValue < value) throw changedSince(purchase);
    const isAsItCame = own.id === item && own.system.ownValue === 1 && own.system.training === "untrained";
    return { ...moveSkill(own, -1), ...(isAsItCame && recallOf(item)) };
  },
};

const advantageOf = (actor: Character, key: string): Item.Implementation | undefined =>
  findByIdentifier(keptItems(actor), "advantage", key);

const isForSale = ({ system }: Item.Implementation): boolean =>
  !(system instanceof AdvantageData) || system.kind === "advantage";

const ADVANTAGE: Ware = {
  valueOf: () => 0,
  buy(actor, key, original) {
    const own = advantageOf(actor, key);
    if (own) throw new Refusal("SC.Refusal.alreadyOwned", { name: own.displayName });
    if (!original || !isForSale(original)) {
      throw new Refusal("SC.Advance.noSuchAdvantage", { name: original?.displayName ?? key });
    }
    const { id, parcel } = parcelOf(original);
    return { label: original.label, postings: { parcels: { [id]: parcel } }, item: id };
  },
  takeBack(actor, purchase) {
    const own = advantageOf(actor, purchase.bought.key);
    if (!own && !isAwaited(actor, purchase.bought)) throw changedSince(purchase);
    // One that an origin has brought in the meantime is the origin's, and stays.
    return recallOf(purchase.bought.item);
  },
};

export const WARES: Record<Bought["type"], Ware> = { attribute: ATTRIBUTE, skill: SKILL, advantage: ADVANTAGE };
