// The situations that advantages wait for, such as "in an emergency". A request can declare that one holds.
import type { Creature } from "../../data/actors/lookup.ts";
import { isAdvantage, type AdvantageItem } from "../../documents/item.ts";
import { labelText, type Label } from "../../platform/i18n.ts";

interface Situation {
  label: Label;
  /** The identifiers of the advantages and disadvantages that wait for it. */
  identifiers: string[];
}

/** One entry for each wording, however many advantages share it. */
export function situationsOf(advantages: readonly AdvantageItem[]): Situation[] {
  const byWording = new Map<string, Situation>();
  for (const { system } of advantages.filter(({ system }) => system.condition)) {
    const wording = labelText(system.conditionLabel).trim().toLowerCase();
    const situation = byWording.get(wording) ?? { label: system.conditionLabel, identifiers: [] };
    if (!situation.identifiers.includes(system.identifier)) situation.identifiers.push(system.identifier);
    byWording.set(wording, situation);
  }
  return [...byWording.values()];
}

/** How the conditions of these advantages read, as far as one of the actors has them. */
export function declaredSituations(actors: readonly Creature[], identifiers: readonly string[] = []): Label[] {
  const advantages = actors.flatMap((actor) => actor.items.contents.filter(isAdvantage));
  return situationsOf(advantages.filter(({ system }) => identifiers.includes(system.identifier))).map(
    ({ label }) => label,
  );
}
