// What a condition or a rest holds besides its columns, and the line under which its details are folded.
import { translate } from "../../../platform/i18n.ts";
import { RULE_SET_IDS } from "../../../rules/rule-sets.ts";
import type { Option } from "../../options.ts";
import {
  ATTRIBUTES,
  choicesAmong,
  listColumns,
  CONDITIONS,
  DOMAINS,
  isPlayed,
  RESTS,
  skillChoices,
  type Context,
  type ListEntry,
  type List,
  type Scope,
} from "./lists.ts";
import type { ListRowView } from "./view-types.ts";

const among =
  (list: List, group?: string) =>
  (context: Context): Option[] =>
    choicesAmong(list, context.entriesOf(list), group && translate(group));

const SCOPE_CHOICES: Record<Scope, (context: Context) => Option[]> = {
  attributes: among(ATTRIBUTES, "SC.Term.attributes"),
  domains: among(DOMAINS, "SC.Term.domains"),
  skills: skillChoices,
  ends: among(CONDITIONS),
};

export function keysInScope(entry: ListEntry, scope: string): string[] {
  const keys = entry[scope];
  return Array.isArray(keys) ? keys.map(String) : [];
}

/** Values are `<scope>:<key>`. */
export function scopeOf({ scope }: List, entry: ListEntry, context: Context): ListRowView["scope"] {
  if (!scope) return undefined;
  const choices = scope.properties.flatMap((property) =>
    SCOPE_CHOICES[property](context).map((choice) => ({ ...choice, value: `${property}:${choice.value}` })),
  );
  const chosen = scope.properties
    .flatMap((property) => keysInScope(entry, property).map((key) => ({ value: `${property}:${key}`, label: key })))
    .map((unknown) => choices.find(({ value }) => value === unknown.value) ?? unknown);
  return {
    prompt: translate(scope.prompt),
    chosen: chosen.map((choice) => ({ ...choice, remove: translate("SC.HouseRules.remove", { name: choice.label }) })),
    choices: choices.filter((choice) => !chosen.includes(choice)),
  };
}

/** "Hinders · d20 2 · Dice pool 3 · Combat" */
function conditionSummary(entry: ListEntry, chosen: string, context: Context): string {
  const sizes = RULE_SET_IDS.filter((id) => Number(entry[id]) && isPlayed(id, context)).map((id) =>
    isPlayed("both", context) ? `${translate(`SC.Rules.${id}`)} ${entry[id]}` : String(entry[id]),
  );
  const others = ["changes", "tick"].flatMap((field) => (entry[field] ? translate(`SC.HouseRules.Does.${field}`) : []));
  if (!sizes.length && String(entry.edge) !== "true") return others.join(" · ") || translate("SC.HouseRules.noShift");
  const where = chosen || translate("SC.HouseRules.everyCheck");
  return [translate(`SC.HouseRules.Kind.${entry.kind}`), ...sizes, where, ...others].join(" · ");
}

/** "Refills · Ends Exhausted · Uses up Rations" */
function restSummary(entry: ListEntry, chosen: string, context: Context): string {
  const columns = listColumns(RESTS, context);
  const regained = columns.flatMap(({ property, subject }) => (subject && entry[property] ? subject : []));
  const gear = columns.flatMap(({ choices }) => choices?.(context) ?? []).find(({ value }) => value === entry.gear);
  const parts = {
    regains: regained.join(", "),
    refills: String(entry.refills) === "true",
    ends: chosen,
    gear: entry.gear && (gear?.label ?? entry.gear),
    byPlayers: String(entry.byPlayers) === "true",
  };
  const told = Object.entries(parts).flatMap(([part, name]) =>
    name ? translate(`SC.HouseRules.rests.Does.${part}`, { name: String(name) }) : [],
  );
  return told.join(" · ") || translate("SC.HouseRules.rests.Does.nothing");
}

/** Blank for a list whose rows have no details. */
export function rowSummary(list: List, entry: ListEntry, context: Context): string {
  const chosen = scopeOf(list, entry, context)?.chosen.map(({ label }) => label);
  return chosen ? (list === RESTS ? restSummary : conditionSummary)(entry, chosen.join(", "), context) : "";
}
