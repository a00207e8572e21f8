// The lists of the house rules, as the window edits them.
import { DURATIONS, entryLabel, type HouseRules, type NamedList } from "../../../data/house-rules.ts";
import { labelText, translate } from "../../../platform/i18n.ts";
import { systemPath } from "../../../platform/system.ts";
import { EDGES } from "../../../rules/edge.ts";
import type { Limit } from "../../../rules/limits.ts";
import { RULE_SET_IDS, ruleSet, type RuleSetId } from "../../../rules/rule-sets.ts";
import type { Choice } from "./view-types.ts";

export type Entry = Record<string, unknown> & { key: string; name: string };

export interface Column {
  property: string;
  /** A translation key. */
  label: string;
  kind?: "short" | "formula" | "tick";
  /** Makes it a number. */
  limit?: Limit;
  choices?: () => Choice[];
  isDetail?: boolean;
  /** Whether it has a meaning in this row. */
  applies?: (entry: Entry) => boolean;
  /** Whether a minus only repeats what the rest of the row says. */
  ignoresMinus?: (entry: Entry) => boolean;
}

export interface List {
  id: string;
  names: NamedList;
  title: () => string;
  entries: (rules: HouseRules) => Entry[];
  /** Beside the name. */
  columns: Column[];
  /** What a new row starts with. */
  blank?: Record<string, unknown>;
  /** Actors hold values for its entries, so a stored one is retired and never removed. */
  retires?: boolean;
  /** Formulas read its entries, so the GM sees and may choose a new one's key. */
  showsKey?: boolean;
  isSorted?: boolean;
  hasScope?: boolean;
}

const choices = (values: readonly string[], prefix: string) => (): Choice[] =>
  values.map((value) => ({ value, label: translate(`${prefix}.${value}`) }));

const plain = (id: Exclude<NamedList, "rungs">, traits: Partial<List> = {}): List => ({
  id,
  names: id,
  title: () => translate(`SC.HouseRules.${id}.title`),
  entries: (rules) => rules[id],
  columns: [],
  ...traits,
});

export const ATTRIBUTES = plain("attributes", {
  retires: true,
  columns: [
    { property: "abbreviation", label: "SC.HouseRules.abbreviation", kind: "short" },
    { property: "group", label: "SC.HouseRules.group" },
  ],
});

export const DOMAINS = plain("domains");

export const ladderList = (rules: RuleSetId): List => ({
  id: `ladder-${rules}`,
  names: "rungs",
  title: () => translate("SC.HouseRules.rungs.title", { rules: translate(`SC.Rules.${rules}`) }),
  entries: ({ ladders }) => ladders[rules],
  columns: [{ property: "difficulty", label: "SC.Term.difficulty", limit: "difficulty" }],
  isSorted: true,
});

export const RESOURCES = plain("resources", {
  retires: true,
  showsKey: true,
  columns: [{ property: "max", label: "SC.HouseRules.maximum", kind: "formula" }],
});

export const DERIVED = plain("derived", {
  retires: true,
  showsKey: true,
  columns: [{ property: "formula", label: "SC.HouseRules.formula", kind: "formula" }],
  blank: { formula: "0" },
});

/** People write a hindrance as "−2", and a help that lowers the difficulty as "−3". */
const sizeColumn = (id: RuleSetId): Column => ({
  property: id,
  label: `SC.Rules.${id}`,
  limit: "size",
  isDetail: true,
  ignoresMinus: ({ kind }) => kind === "disadvantage" || ruleSet(id).shiftsMove === "difficulty",
});

export const CONDITIONS = plain("conditions", {
  hasScope: true,
  columns: [
    { property: "duration", label: "SC.HouseRules.duration", choices: choices(DURATIONS, "SC.HouseRules.Duration") },
    { property: "kind", label: "SC.HouseRules.kind", choices: choices(EDGES, "SC.HouseRules.Kind"), isDetail: true },
    ...RULE_SET_IDS.map(sizeColumn),
    {
      property: "rounds",
      label: "SC.HouseRules.rounds",
      limit: "rounds",
      isDetail: true,
      applies: ({ duration }) => duration === "rounds",
    },
    { property: "img", label: "SC.HouseRules.icon", isDetail: true },
    { property: "edge", label: "SC.HouseRules.edge", kind: "tick", isDetail: true },
    { property: "incapacitates", label: "SC.HouseRules.incapacitates", kind: "tick", isDetail: true },
  ],
  blank: {
    ...Object.fromEntries(RULE_SET_IDS.map((id) => [id, 0])),
    duration: "untilRemoved",
    kind: "disadvantage",
    rounds: 1,
    img: systemPath("art/default/effect.svg"),
  },
});

export const LISTS = [ATTRIBUTES, DOMAINS, ...RULE_SET_IDS.map(ladderList), RESOURCES, DERIVED, CONDITIONS];

/** Blank for a new row, and for one of the GM's own whose name was cleared. */
export const nameOf = (list: List, { key, name }: Entry): string =>
  name || labelText({ key: key && entryLabel(list.names, { key, name: "" }).key, name: "" });

export const choicesAmong = (list: List, entries: Entry[]): Choice[] =>
  entries
    .filter(({ key, retired }) => key && !retired)
    .map((entry) => ({ value: entry.key, label: nameOf(list, entry) }));

export const successorChoices = (attributes: Entry[]): Choice[] => [
  { value: "", label: translate("SC.HouseRules.noSuccessor") },
  ...choicesAmong(ATTRIBUTES, attributes),
];
