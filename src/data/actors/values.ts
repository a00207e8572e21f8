// What sheets, the GM screen and consequences ask about a creature's resources and derived values.
import type { Label } from "../../platform/i18n.ts";
import type { ValueOf } from "../../text/formula/parse.ts";
import { formulaRefusal } from "../formulas.ts";
import {
  derivedKeys,
  derivedLabel,
  houseRules,
  keysInPlay,
  resourceKeys,
  resourceLabel,
  type HouseRules,
} from "../house-rules.ts";
import { chanceInPlay } from "../settings.ts";
import type { Creature } from "./lookup.ts";
import { formulaValues, resourcePath, workOutValues, type Resource, type WorkedValues } from "./resources.ts";

export interface ShownValue {
  key: string;
  label: Label;
  value: number;
  /** Why its formula counts as 0, in the reader's language. Blank if it does not. */
  fault: string;
}

export interface ShownResource extends ShownValue, Resource {
  /** Has `.value` below it, which can be written. */
  path: string;
}

function faultOf({ system }: Creature, key: string): string {
  const fault = system.worked.faults[key];
  return fault ? formulaRefusal(fault).message : "";
}

/** The resources in play, health first. */
export const resourcesOf = (actor: Creature): ShownResource[] =>
  resourceKeys().flatMap((key) => {
    const resource = actor.system.worked.resources[key];
    if (!resource) return [];
    return { ...resource, key, label: resourceLabel(key), path: resourcePath(key), fault: faultOf(actor, key) };
  });

/**
 * A typed number may pass the maximum, and a maximum may fall.
 * One of 0, as from a failed formula, measures nothing.
 */
export const isOverfull = ({ value, max }: Resource): boolean => max !== null && max > 0 && value > max;

export const derivedOf = (actor: Creature): ShownValue[] =>
  derivedKeys().map((key) => ({
    key,
    label: derivedLabel(key),
    value: actor.system.derived[key] ?? 0,
    fault: faultOf(actor, key),
  }));

/** An attribute as it was typed or bought, before origin and effects. */
export const ownAttribute = ({ system }: Creature, key: string): number => system._source.attributes[key]?.value ?? 0;

/** What each `@key` is for this actor now. */
export const valuesOf = ({ system }: Creature): ValueOf => formulaValues(system, system.worked);

/** What a character would have under other house rules. */
export function valuesUnder({ system }: Creature, rules: HouseRules): WorkedValues {
  const { parent, attributes, health, skillValues, _source } = system;
  return workOutValues({ parent, attributes, health, skillValues, _source, hasHealthFormula: true }, rules);
}

/** Tells Foundry what a token's bars can show. */
function listTokenBars(): void {
  const { resources } = houseRules();
  const bars = keysInPlay(resources.filter(({ max }) => max)).map((key) => `resources.${key}`);
  const counts = keysInPlay(resources.filter(({ max }) => !max)).map((key) => `resources.${key}.value`);
  const bar = ["health", ...(chanceInPlay() ? ["chance"] : []), ...bars];
  const value = [...counts, ...derivedKeys().map((key) => `derived.${key}`)];
  CONFIG.Actor.trackableAttributes = { character: { bar, value: ["experience", ...value] }, npc: { bar, value } };
}

export function trackResources(): void {
  listTokenBars();
  Hooks.on("schicksal-chance.settingsChange", listTokenBars);
}
