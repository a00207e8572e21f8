// What the entries of the house rules are called.
import { labelFor, labelText, literalLabel, type Label } from "../../platform/i18n.ts";
import { abbreviate } from "../../text/abbreviate.ts";
import { houseRules } from "./store.ts";

/** Health is a resource that keeps a path of its own, `system.health`. */
export const HEALTH = "health";

const STOCK_NAMES = {
  attributes: "SC.Attribute",
  domains: "SC.Domain",
  rungs: "SC.Rung",
  resources: "SC.Example.resources",
  derived: "SC.Example.derived",
  conditions: "SC.Example.conditions",
  rests: "SC.Example.rests",
};
export type NamedList = keyof typeof STOCK_NAMES;

export const entryLabel = (list: NamedList, { key, name }: { key: string; name: string }): Label =>
  name ? literalLabel(name) : { key: `${STOCK_NAMES[list]}.${key}`, name: key };

/** `name` is what an entry was called that the world may have lost. */
const labelIn = (list: Exclude<NamedList, "rungs">, key: string, name = ""): Label =>
  entryLabel(list, houseRules()[list].find((listed) => listed.key === key) ?? { key, name });

export const attributeLabel = (key: string): Label => labelIn("attributes", key);
export const domainLabel = (key: string): Label => labelIn("domains", key);
export const derivedLabel = (key: string): Label => labelIn("derived", key);
export const conditionLabel = (key: string): Label => labelIn("conditions", key);
export const restLabel = (key: string): Label => labelIn("rests", key);

export const resourceLabel = (key: string): Label =>
  key === HEALTH ? labelFor("SC.HouseRules.Aid.health") : labelIn("resources", key);

export const attributeName = (key: string): string => labelText(attributeLabel(key));
export const resourceName = (key: string): string => labelText(resourceLabel(key));
export const conditionName = (key: string, lastName?: string): string =>
  labelText(labelIn("conditions", key, lastName));

/** All that a link or a pasted text may call an attribute. */
export function attributeAliases(key: string): string[] {
  const { abbreviation = "", formerNames = [] } = houseRules().attributes.find((listed) => listed.key === key) ?? {};
  return [labelText(attributeLabel(key)), abbreviation, ...formerNames].filter(Boolean);
}

/** The GM's own, or else one that tells the attribute from all others in play. */
export function attributeAbbreviation(key: string): string {
  const listed = houseRules().attributes.filter((attribute) => !attribute.retired || attribute.key === key);
  const index = listed.findIndex((attribute) => attribute.key === key);
  const names = listed.map((attribute) => labelText(entryLabel("attributes", attribute)));
  return listed[index]?.abbreviation || (abbreviate(names)[index] ?? key);
}
