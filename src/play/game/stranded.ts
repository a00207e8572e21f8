// What in the world still needs an attribute, resource, derived value, domain or condition that a plan takes away.
import { offeredUse } from "../../data/actors/in-sight.ts";
import { allTokens } from "../../data/actors/lookup.ts";
import { hasAmount, kindOf, subjectOf } from "../../data/consequences.ts";
import { entryLabel, HEALTH, houseRules, resourceLabel, type HouseRules } from "../../data/house-rules.ts";
import { isOrigin } from "../../data/items/origin.ts";
import type { Use } from "../../data/items/use.ts";
import { isAdvantage } from "../../documents/item.ts";
import { changedKeys } from "../../platform/generation.ts";
import { labelText, type Label } from "../../platform/i18n.ts";
import { creaturesAmong } from "../party.ts";
import { keysIn } from "../uses/values.ts";
import { worldAndActorItems } from "./export.ts";
import type { GamePlan } from "./store.ts";

interface Stranded {
  /** The name of what is taken away. */
  lost: string;
  /** The items that need it, and the actors that have it as a condition. */
  names: string[];
}

/** Attributes, resources and derived values share their keys, and so are all a "value". */
const need = (kind: "value" | "domain" | "condition", key: string): string => `${kind} ${key}`;

function supplyOf(rules: HouseRules): Map<string, Label> {
  const values = (["attributes", "resources", "derived"] as const).flatMap((list) =>
    rules[list].flatMap((entry) =>
      entry.retired ? [] : [[need("value", entry.key), entryLabel(list, entry)] as const],
    ),
  );
  const supply = new Map<string, Label>(values);
  if (!rules.aidsOff.includes("health")) supply.set(need("value", HEALTH), resourceLabel(HEALTH));
  for (const entry of rules.domains) supply.set(need("domain", entry.key), entryLabel("domains", entry));
  for (const entry of rules.conditions) supply.set(need("condition", entry.key), entryLabel("conditions", entry));
  return supply;
}

function needsOfUse({ attribute, defence, cost, consequences, difficulty, d20Difficulty }: Use): string[] {
  const amounts = consequences.filter(hasAmount);
  const { user, target } = keysIn(difficulty, d20Difficulty, ...amounts.map(({ formula }) => formula));
  const resources = [cost.amount ? cost.resource : "", ...amounts.map(subjectOf)];
  const conditions = consequences.filter((consequence) => kindOf(consequence).subjects?.field === "condition");
  return [
    ...[attribute, ...defence, ...resources, ...user, ...target].map((key) => need("value", key)),
    ...conditions.map(({ condition }) => need("condition", condition)),
  ];
}

/** A skill needs nothing: the GM is asked where those of a retired attribute go. */
function needsOf(item: Item.Implementation, use: Use | null): string[] {
  if (isOrigin(item)) return Object.keys(item.system.attributes).map((key) => need("value", key));
  if (!isAdvantage(item)) return use ? needsOfUse(use) : [];
  const { attributes, domains } = item.system;
  return [...attributes.map((key) => need("value", key)), ...domains.map((key) => need("domain", key))];
}

function needsOfEffects({ effects }: { effects: { contents: ActiveEffect.Implementation[] } }): string[] {
  const keyIn = (path: string): string | [] =>
    /^system\.(?:attributes|resources|derived)\.([^.]+)/.exec(path)?.[1] ?? [];
  return effects.contents
    .flatMap(changedKeys)
    .flatMap(keyIn)
    .map((key) => need("value", key));
}

/**
 * Looks at the world's items, actors and tokens, less the items that the plan replaces.
 *
 */
export function strandedBy({ rules, items }: GamePlan): Stranded[] {
  const kept = supplyOf(rules);
  const losses = [...supplyOf(houseRules())].filter(([needed]) => !kept.has(needed));
  if (!losses.length) return [];
  const tokens = allTokens().filter(({ actorLink }) => !actorLink);
  const unlinked = creaturesAmong(tokens.map(({ actor }) => actor));
  const carried = [...worldAndActorItems(), ...unlinked.flatMap((actor) => actor.items.contents)];
  const staying = carried.filter((item) => !items.some(({ existing }) => existing === item));
  const needers = [
    ...staying.map((item) => ({
      name: item.displayName,
      // A stock item's effect does without a value that the world lacks (G7).
      needs: [...needsOf(item, offeredUse(item)), ...(item.model?.stock.name ? [] : needsOfEffects(item))],
    })),
    ...[...creaturesAmong(game.actors), ...unlinked].map((actor) => ({
      name: actor.name,
      needs: [...[...actor.statuses].map((key) => need("condition", key)), ...needsOfEffects(actor)],
    })),
  ];
  return losses.flatMap(([needed, label]) => {
    const names = new Set(needers.filter(({ needs }) => needs.includes(needed)).map(({ name }) => name));
    return names.size ? { lost: labelText(label), names: [...names] } : [];
  });
}
