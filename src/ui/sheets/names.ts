// The names of what an item can refer to.
import { catalogue, knownItem } from "../../data/catalogue.ts";
import { attributeKeys, attributeName, domainLabel, houseRules } from "../../data/house-rules.ts";
import { findByIdentifier } from "../../data/items/identity.ts";
import type { ItemType } from "../../data/items/types.ts";
import { compareText, labelText, translate } from "../../platform/i18n.ts";
import { shortened } from "../../text/shortened.ts";
import type { Option } from "../options.ts";

/** The keys on offer, and a name for any key, on offer or not. */
interface Naming {
  keys: () => string[];
  nameOf: (key: string) => string;
}

export type Names = Record<"attributes" | "domains" | "skills" | "advantages" | "powers" | "gear", Naming>;

function itemNaming(actor: Actor.Implementation | null, type: ItemType): Naming {
  const owned = actor?.items.filter((item) => item.type === type) ?? [];
  const nameOf = (key: string): string => {
    if (!key) return "";
    const found = findByIdentifier(owned, type, key) ?? knownItem(type, key);
    if (found) return labelText(found.label);
    // An identifier is made from the first name, so it is all that is left of a deleted item's.
    const name = key.charAt(0).toUpperCase() + key.slice(1).replaceAll("-", " ");
    return translate("SC.Catalogue.gone", { name });
  };
  const keys = (): string[] =>
    [...new Set([...catalogue(type).keys(), ...owned.map((item) => item.identifier)])]
      .map((key) => ({ key, name: nameOf(key) }))
      .sort((a, b) => compareText(a.name, b.name))
      .map(({ key }) => key);
  return { keys, nameOf };
}

/** An actor's own items go before the world's. */
export const namesFor = (actor: Actor.Implementation | null): Names => ({
  attributes: { keys: attributeKeys, nameOf: (key) => attributeName(key) },
  domains: { keys: () => houseRules().domains.map(({ key }) => key), nameOf: (key) => labelText(domainLabel(key)) },
  skills: itemNaming(actor, "skill"),
  advantages: itemNaming(actor, "advantage"),
  powers: itemNaming(actor, "power"),
  gear: itemNaming(actor, "gear"),
});

/** For a key that may be an attribute's or a skill's, as in a use's defence. */
export const traitName = ({ attributes, skills }: Names, key: string): string =>
  (attributes.keys().includes(key) ? attributes : skills).nameOf(key);

/** What is on offer, and what is chosen even if the world no longer lists it, so that nothing is lost. */
export function optionsOf({ keys, nameOf }: Naming, chosen: string): Option[] {
  return [...new Set([...keys(), chosen])].filter(Boolean).map((value) => ({ value, label: nameOf(value) }));
}

const LONGEST_IN_CAPTION = 24;

/** Names side by side below a row's own. Each is shortened by itself, so that a long one leaves room for the rest. */
export const captionOf = (...names: string[]): string =>
  names.flatMap((name) => shortened(name, LONGEST_IN_CAPTION) || []).join(" · ");
