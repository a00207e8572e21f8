import { catalogueSources, type CatalogueEntry } from "../../data/catalogue.ts";
import {
  conditionKeys,
  conditionLabel,
  derivedKeys,
  derivedLabel,
  entryLabel,
  HEALTH,
  houseRules,
  keysInPlay,
  MONEY,
  resourceLabel,
} from "../../data/house-rules.ts";
import { moneyName, usesMoney } from "../../data/money.ts";
import { labelFor, labelText, type Label } from "../../platform/i18n.ts";
import { SILVER, type Known } from "../../text/npcs/vocabulary.ts";

/** What an NPC can have an amount of. */
export function pointsInPlay(): { key: string; label: Label }[] {
  return [
    ...[HEALTH, ...keysInPlay(houseRules().resources)].map((key) => ({ key, label: resourceLabel(key) })),
    { key: "chance", label: labelFor("SC.Chance.title") },
    ...derivedKeys().map((key) => ({ key, label: derivedLabel(key) })),
  ];
}

function coinsInPlay(): Known["coin"] {
  const isStock = Boolean(resourceLabel(MONEY).key);
  return usesMoney() ? [{ key: MONEY, names: [moneyName(), ...(isStock ? SILVER.split(" ") : [])] }] : [];
}

/** What the world calls things. The compendia supply the other languages, once the catalogue is loaded. */
export function knownWords(): Known {
  const entry = (key: string, label: Label, ...more: string[]): Known["skill"][number] => ({
    key,
    names: [labelText(label), label.name, ...more],
  });
  const items = (type: CatalogueEntry["type"]): Known["skill"] =>
    catalogueSources(type).map(({ identifier, label }) => entry(identifier, label));
  const { attributes, domains } = houseRules();
  const attributesThatAre = (retired: boolean): Known["attribute"] =>
    attributes
      .filter((listed) => listed.retired === retired)
      .map((listed) => entry(listed.key, entryLabel("attributes", listed), listed.abbreviation, ...listed.formerNames));
  return {
    attribute: attributesThatAre(false),
    points: pointsInPlay().map(({ key, label }) => entry(key, label)),
    skill: items("skill"),
    advantage: items("advantage"),
    gear: items("gear"),
    power: items("power"),
    coin: coinsInPlay(),
    condition: conditionKeys().map((key) => entry(key, conditionLabel(key))),
    group: domains.map((domain) => entry(domain.key, entryLabel("domains", domain), ...domain.formerNames)),
    // A retired attribute takes no value, and its number is kept as a note.
    aside: attributesThatAre(true),
  };
}
