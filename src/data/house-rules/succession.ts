// What new house rules keep of the old ones, so that nothing that refers to those comes loose.
import { labelText } from "../../platform/i18n.ts";
import { perRuleSet } from "../../rules/rule-sets.ts";
import { rememberedNames } from "../../text/former-names.ts";
import { toIdentifier } from "../../text/identifier.ts";
import { keysInPlay } from "../house-rules.ts";
import { entryLabel, type NamedList } from "./labels.ts";
import type { HouseRules } from "./schema.ts";
import { isReserved } from "./soundness.ts";

/** A key made from a name. It stays when the name changes. */
export function freeKey(name: string, taken: readonly string[]): string {
  const wanted = toIdentifier(name) || "entry";
  let key = wanted;
  for (let suffix = 2; taken.includes(key) || isReserved(key); suffix++) key = `${wanted}-${suffix}`;
  return key;
}

function withFormerNames<Entry extends HouseRules["domains"][number]>(
  list: NamedList,
  entries: Entry[],
  before: Entry[],
): Entry[] {
  const inUse = entries.map((entry) => labelText(entryLabel(list, entry)));
  return entries.map((entry) => {
    const old = before.find(({ key }) => key === entry.key);
    const names = [...(old?.formerNames ?? []), ...entry.formerNames, old?.name ?? ""];
    return { ...entry, formerNames: rememberedNames(names, inUse) };
  });
}

/** Actors may hold values for any attribute or resource that the world has had, so one that is missing is retired. */
export function succeeding(before: HouseRules, next: HouseRules): HouseRules {
  const keys = [...next.attributes, ...next.resources, ...next.derived].map(({ key }) => key);
  const retiring = <Entry extends { key: string }>(entries: Entry[]) =>
    entries.filter(({ key }) => !keys.includes(key)).map((entry) => ({ ...entry, retired: true }));
  const attributes = [
    ...withFormerNames("attributes", next.attributes, before.attributes),
    ...retiring(before.attributes),
  ];

  const inPlay = keysInPlay(attributes);
  const lost = attributes.find(({ key, retired }) => retired && key === next.initiative.trait);
  const heir = inPlay.find((key) => key === lost?.successor) ?? inPlay[0];
  return {
    ...next,
    attributes,
    domains: withFormerNames("domains", next.domains, before.domains),
    ladders: perRuleSet((rules) => withFormerNames("rungs", next.ladders[rules], before.ladders[rules])),
    resources: [...withFormerNames("resources", next.resources, before.resources), ...retiring(before.resources)],
    derived: [...withFormerNames("derived", next.derived, before.derived), ...retiring(before.derived)],
    conditions: withFormerNames("conditions", next.conditions, before.conditions),
    rests: withFormerNames("rests", next.rests, before.rests),
    initiative: lost && heir ? { ...next.initiative, trait: heir } : next.initiative,
  };
}
