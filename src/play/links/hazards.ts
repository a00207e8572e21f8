// The consequences that a link or a command names, in this world.
import { loadCatalogue } from "../../data/catalogue.ts";
import { HEALTH, houseRules, resourceKeys } from "../../data/house-rules.ts";
import { formulaNames } from "../../data/house-rules/formula-names.ts";
import { Refusal } from "../../platform/refusal.ts";
import { stockConditionNamed } from "../../text/check-link-vocabulary.ts";
import { parseHazardLink, type HazardOptions } from "../../text/check-link.ts";
import type { CheckOptions } from "../checks/options.ts";
import { hazardConsequences } from "../uses/hazards.ts";
import { entryNamed } from "./names.ts";

type Consequences = NonNullable<CheckOptions["consequences"]>;

/** What `/harm` or `/heal` does. */
export interface PreparedHazard {
  command: "harm" | "heal";
  name: string;
  consequences: Consequences;
}

function conditionNamed(name: string): string {
  const key = entryNamed("conditions", houseRules().conditions, name, stockConditionNamed(name))?.key;
  if (!key) throw new Refusal("SC.Link.Fault.unknownState", { word: name });
  return key;
}

function resourceNamed(name: string): string {
  const key = formulaNames().keyOf(name) ?? "";
  if (!resourceKeys().includes(key)) throw new Refusal("SC.Link.Fault.unknownResource", { word: name });
  return key;
}

/** Refuses what could not land. Needs the catalogue. */
export function consequencesIn(
  { harm, resource = HEALTH, half = false, gives = [] }: HazardOptions,
  kind: "harm" | "restore" = "harm",
): Consequences {
  const consequences: Consequences = [
    ...(harm ? [{ kind, resource: resourceNamed(resource), formula: formulaNames().stored(harm), half }] : []),
    ...gives.map((name) => ({ kind: "condition" as const, condition: conditionNamed(name) })),
  ];
  hazardConsequences(consequences);
  return consequences;
}

/** The options of a link that has these consequences. */
export function linkOptionsFor(consequences: Consequences = []): HazardOptions {
  const { formula, half, resource } = consequences.find(({ kind }) => kind === "harm") ?? {};
  const gives = consequences.flatMap(({ condition }) => condition || []);
  return { harm: formula, half, resource: resource === HEALTH ? undefined : resource, gives };
}

/** Reads what follows `/harm` or `/heal`, or refuses. */
export async function resolveHazard(command: PreparedHazard["command"], text: string): Promise<PreparedHazard> {
  await loadCatalogue();
  const parsed = parseHazardLink(text);
  if ("cause" in parsed) throw new Refusal(`SC.Link.Fault.${parsed.cause}`, { word: parsed.word });
  return { command, name: parsed.name, consequences: consequencesIn(parsed, command === "heal" ? "restore" : "harm") };
}
