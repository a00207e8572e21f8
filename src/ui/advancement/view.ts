// The experience tab of a character's sheet: what can be bought at which price, and the ledger.
import type { Character } from "../../data/actors/lookup.ts";
import { accountOf } from "../../data/accounts.ts";
import { catalogue, type CatalogueEntry } from "../../data/catalogue.ts";
import { attributeKeys, attributeName } from "../../data/house-rules.ts";
import { findByIdentifier } from "../../data/items/identity.ts";
import { compareText, formatNumber, labelText, timeFormat, translate } from "../../platform/i18n.ts";
import { hasPrice } from "../../play/advancement/advances.ts";
import { type ExperienceLine, experienceLines, experienceOf, newestPurchase } from "../../play/advancement/ledger.ts";
import { type Quote, quoteFor, type Wish } from "../../play/advancement/purchases.ts";
import { additionTexts } from "../sheets/additions.ts";
import { ledgerOf, type LedgerLine } from "../sheets/ledger.ts";

interface Named {
  key: string;
  name: string;
  /** Blank for an attribute. */
  img: string;
}

interface Offer extends Named, Wish, Quote {
  /** "3 → 4", as bought. Blank for what the character does not have yet. */
  step: string;
  /** What comes on top of that. */
  additions: string[];
  /** What its button does, in a sentence. */
  action: string;
  isAffordable: boolean;
}

interface OfferList {
  id: string;
  /** It lists what the character does not have yet, and is folded away. */
  isNew: boolean;
  offers: Offer[];
}

const byName = (a: Named, b: Named): number => compareText(a.name, b.name);

const attributes = (): Named[] => attributeKeys().map((key) => ({ key, name: attributeName(key), img: "" }));

const ownSkills = (actor: Character): Named[] =>
  actor.items
    .filter(({ type }) => type === "skill")
    .map(({ identifier, displayName, img }) => ({ key: identifier, name: displayName, img: img ?? "" }))
    .sort(byName);

function lacking(actor: Character, type: CatalogueEntry["type"]): Named[] {
  const owned = actor.items.contents;
  return [...catalogue(type).values()]
    .filter(({ identifier, kind }) => kind !== "disadvantage" && !findByIdentifier(owned, type, identifier))
    .map(({ identifier, label, img }) => ({ key: identifier, name: labelText(label), img }))
    .sort(byName);
}

const LISTS: { id: string; type: Wish["type"]; isNew: boolean; entries(actor: Character): Named[] }[] = [
  { id: "attributes", type: "attribute", isNew: false, entries: attributes },
  { id: "skills", type: "skill", isNew: false, entries: ownSkills },
  { id: "newSkills", type: "skill", isNew: true, entries: (actor) => lacking(actor, "skill") },
  { id: "newAdvantages", type: "advantage", isNew: true, entries: (actor) => lacking(actor, "advantage") },
  { id: "newPowers", type: "power", isNew: true, entries: (actor) => lacking(actor, "power") },
];

function offerOf(actor: Character, type: Wish["type"], entry: Named, isNew: boolean): Offer[] {
  const quote = quoteFor(actor, { type, key: entry.key });
  if (!quote) return [];
  const { price } = quote;
  const [now, next] = [formatNumber(quote.next - 1), formatNumber(quote.next)];
  const action = translate(isNew ? "SC.Advance.acquire" : "SC.Advance.raise", { name: entry.name, next, price });
  const isAffordable = price <= Math.max(0, experienceOf(actor));
  const additions = !isNew && (type === "attribute" || type === "skill") ? additionTexts(actor, type, entry.key) : [];
  return [{ ...entry, ...quote, type, action, isAffordable, additions, step: isNew ? "" : `${now} → ${next}` }];
}

const offersFor = (actor: Character): OfferList[] =>
  LISTS.filter(({ type }) => hasPrice(type))
    .map(({ id, type, isNew, entries }) => ({
      id,
      isNew,
      offers: entries(actor).flatMap((entry) => offerOf(actor, type, entry, isNew)),
    }))
    .filter(({ offers }) => offers.length);

interface AdvancementView {
  lists: OfferList[];
  /** Of the newest purchase: its line, and what the button does, in a sentence. */
  refund: { line: string; action: string } | null;
  /** Newest first. */
  lines: LedgerLine[];
}

/** "Strength 4", or the name of what has no value. */
export function boughtText({ label, bought }: ExperienceLine): string {
  const name = labelText(label);
  return bought?.type === "attribute" || bought?.type === "skill" ? `${name}\u00a0${formatNumber(bought.value)}` : name;
}

function refundOf(actor: Character): AdvancementView["refund"] {
  const line = newestPurchase(actor)?.receipt.id ?? "";
  const purchase = experienceLines(actor)[line];
  if (!purchase) return null;
  return {
    line,
    action: translate("SC.Advance.refundThis", { name: boughtText(purchase), price: 0 - purchase.amount }),
  };
}

function linesOf(actor: Character): LedgerLine[] {
  const times = timeFormat();
  const booked = Object.entries(experienceLines(actor)).map(([key, line]): LedgerLine => {
    const { kind, at, amount, refunded } = line;
    const [why = "", ...details] = [boughtText(line), translate(`SC.Advance.Kind.${kind}`), times.format(at)].filter(
      Boolean,
    );
    return { key, why, details: details.join(" · "), amount, isRefunded: refunded };
  });
  return ledgerOf(accountOf(actor, "experience"), booked);
}

export const advancementOf = (actor: Character, canSpend: boolean): AdvancementView => ({
  lists: canSpend ? offersFor(actor) : [],
  refund: canSpend ? refundOf(actor) : null,
  lines: linesOf(actor),
});
