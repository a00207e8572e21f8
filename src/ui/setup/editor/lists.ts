// The lists of the house rules. Window, saving and an import's preview all follow from `LISTS`.
import { catalogue } from "../../../data/catalogue.ts";
import {
  DURATIONS,
  entryLabel,
  HEALTH,
  type HouseRules,
  MONEY,
  type NamedList,
  resourceName,
  TICK_KINDS,
} from "../../../data/house-rules.ts";
import type { FormulaNames, NamedKey } from "../../../data/house-rules/formula-names.ts";
import { isInPlay } from "../../../data/in-play.ts";
import type { setting } from "../../../data/settings.ts";
import { labelText, translate } from "../../../platform/i18n.ts";
import { systemPath } from "../../../platform/system.ts";
import { EDGES } from "../../../rules/dice.ts";
import type { Limit } from "../../../rules/limits.ts";
import { RULE_SET_IDS, ruleSet, type Aspect, type RuleSetId } from "../../../rules/rule-sets.ts";
import { byLabel, translatedOptions, type Option } from "../../options.ts";
import type { EditorPage } from "./pages.ts";

export type ListEntry = Record<string, unknown> & { key: string; name: string };

/** The game in which a field stands: a draft, a file or the world's own. */
export interface Context {
  entriesOf: (list: List) => ListEntry[];
  skills: NamedKey[];
  names: FormulaNames;
  setting: typeof setting;
}

export interface ListColumn {
  property: string;
  /** A translation key. */
  label: string;
  /** What stands for `{name}` in the label. */
  subject?: string;
  /** Takes its place in a game of one rule set. */
  labelAlone?: string;
  /** A translation key. */
  placeholder?: string;
  kind?: "short" | "formula" | "checkbox";
  /** Makes it a number. */
  limit?: Limit;
  choices?: (context: Context) => Option[];
  /** It shows only in a game that plays this. Its value stays. */
  about?: Aspect;
  isDetail?: boolean;
  /** Whether it has a meaning in this row. */
  applies?: (entry: ListEntry) => boolean;
  /** Whether a minus only repeats what the rest of the row says. */
  ignoresMinus?: (entry: ListEntry) => boolean;
}

export type Scope = "attributes" | "domains" | "skills" | "ends";

export interface List {
  id: string;
  /** Where the house rules hold it. */
  path: string;
  page: EditorPage;
  about?: Aspect;
  /** Has `SC.HouseRules.<names>.title`, `.hint`, `.add` and `.new`. */
  names: NamedList;
  title: (context: Context) => string;
  entries: (rules: HouseRules) => ListEntry[];
  /** Beside the name. */
  columns: ListColumn[];
  /** Those that depend on the rest of the game. They come first. */
  moreColumns?: (context: Context) => ListColumn[];
  /** The reverse of `entries`, where a row is not stored as it is edited. */
  stored?: (entry: ListEntry) => ListEntry;
  /** What a new row starts with. */
  blank?: Record<string, unknown>;
  /** Actors hold values for its entries, so a stored one is retired and never removed. */
  retires?: boolean;
  /** Formulas read its entries, so the GM sees and may choose a new one's key. */
  showsKey?: boolean;
  isSorted?: boolean;
  /** The properties that hold keys, each shown as a chip. `prompt` is the translation key of the list that adds one. */
  scope?: { prompt: string; properties: Scope[] };
}

export const isPlayed = (about: Aspect | undefined, { setting }: Context): boolean =>
  !about || isInPlay(about, setting);

export const translated = (values: readonly string[], prefix: string) => (): Option[] =>
  translatedOptions(values, prefix);

const plain = (id: Exclude<NamedList, "rungs">, page: EditorPage, traits: Partial<List> = {}): List => ({
  id,
  path: id,
  page,
  names: id,
  title: () => translate(`SC.HouseRules.${id}.title`),
  entries: (rules) => rules[id],
  columns: [],
  ...traits,
});

export const ATTRIBUTES = plain("attributes", "attributes", {
  retires: true,
  columns: [
    { property: "abbreviation", label: "SC.HouseRules.abbreviation", kind: "short" },
    { property: "group", label: "SC.HouseRules.group" },
  ],
});

export const DOMAINS = plain("domains", "attributes");

const ladderList = (rules: RuleSetId): List => ({
  id: `ladder-${rules}`,
  path: `ladders.${rules}`,
  page: "ladders",
  about: rules,
  names: "rungs",
  title: (context) =>
    isPlayed("both", context)
      ? translate("SC.HouseRules.rungs.titleOf", { rules: translate(`SC.Rules.${rules}`) })
      : translate("SC.HouseRules.rungs.title"),
  entries: ({ ladders }) => ladders[rules],
  columns: [{ property: "difficulty", label: "SC.Term.difficulty", limit: "difficulty" }],
  isSorted: true,
});

export const RESOURCES = plain("resources", "values", {
  retires: true,
  showsKey: true,
  columns: [{ property: "max", label: "SC.HouseRules.maximum", kind: "formula", applies: ({ key }) => key !== MONEY }],
});

export const DERIVED = plain("derived", "values", {
  retires: true,
  showsKey: true,
  columns: [{ property: "formula", label: "SC.HouseRules.formula", kind: "formula" }],
  blank: { formula: "0" },
});

/** People write a hindrance as "−2", and a help that lowers the difficulty as "−3". */
const sizeColumn = (id: RuleSetId): ListColumn => ({
  property: id,
  label: `SC.Rules.${id}`,
  labelAlone: "SC.HouseRules.size",
  about: id,
  limit: "size",
  isDetail: true,
  ignoresMinus: ({ kind }) => kind === "disadvantage" || ruleSet(id).shiftsMove === "difficulty",
});

const hasTick = ({ tick }: ListEntry): boolean => Boolean(tick);

const resourceChoices = (context: Context): Option[] => [
  { value: HEALTH, label: resourceName(HEALTH) },
  ...choicesAmong(RESOURCES, context.entriesOf(RESOURCES)).filter(({ value }) => value !== MONEY),
];

export const CONDITIONS = plain("conditions", "conditions", {
  scope: { prompt: "SC.HouseRules.onlyFor", properties: ["attributes", "domains", "skills"] },
  columns: [
    { property: "duration", label: "SC.HouseRules.duration", choices: translated(DURATIONS, "SC.HouseRules.Duration") },
    { property: "kind", label: "SC.HouseRules.kind", choices: translated(EDGES, "SC.HouseRules.Kind"), isDetail: true },
    ...RULE_SET_IDS.map(sizeColumn),
    {
      property: "rounds",
      label: "SC.HouseRules.rounds",
      limit: "rounds",
      isDetail: true,
      applies: ({ duration }) => duration === "rounds",
    },
    {
      property: "changes",
      label: "SC.HouseRules.changes",
      placeholder: "SC.HouseRules.changesExample",
      kind: "formula",
      isDetail: true,
    },
    {
      property: "tick",
      label: "SC.HouseRules.tick",
      placeholder: "SC.HouseRules.tickExample",
      kind: "formula",
      isDetail: true,
    },
    {
      property: "tickKind",
      label: "SC.HouseRules.tickKind",
      choices: translated(TICK_KINDS, "SC.Use.Editor.kind"),
      isDetail: true,
      applies: hasTick,
    },
    {
      property: "tickResource",
      label: "SC.Use.Editor.resource",
      choices: resourceChoices,
      isDetail: true,
      applies: hasTick,
    },
    { property: "img", label: "SC.HouseRules.icon", isDetail: true },
    {
      property: "edge",
      label: "SC.HouseRules.edge",
      kind: "checkbox",
      isDetail: true,
      about: RULE_SET_IDS.find((id) => ruleSet(id).has.edge),
    },
    { property: "incapacitates", label: "SC.HouseRules.incapacitates", kind: "checkbox", isDetail: true },
    { property: "endsOnHarm", label: "SC.HouseRules.endsOnHarm", kind: "checkbox", isDetail: true },
  ],
  blank: {
    ...Object.fromEntries(RULE_SET_IDS.map((id) => [id, 0])),
    duration: "untilRemoved",
    kind: "disadvantage",
    rounds: 1,
    tickKind: "harm",
    tickResource: HEALTH,
    img: systemPath("art/default/effect.svg"),
  },
});

function gearChoices({ setting }: Context): Option[] {
  const gear = [...catalogue("gear", setting("stockLists")).values()]
    .map(({ identifier, label }) => ({ value: identifier, label: labelText(label) }))
    .sort(byLabel);
  return [{ value: "", label: translate("SC.HouseRules.rests.noGear") }, ...gear];
}

/** A rest's formulas are edited as a column for each resource. */
const REGAINS = "regains.";

export const RESTS = plain("rests", "campaign", {
  entries: ({ rests }) =>
    rests.map(({ regains, ...rest }) => ({
      ...rest,
      ...Object.fromEntries(Object.entries(regains).map(([key, formula]) => [REGAINS + key, formula])),
    })),
  stored(entry) {
    const formulas = Object.entries(entry).filter(([property, formula]) => property.startsWith(REGAINS) && formula);
    return { ...entry, regains: Object.fromEntries(formulas.map(([key, text]) => [key.slice(REGAINS.length), text])) };
  },
  scope: { prompt: "SC.HouseRules.rests.ends", properties: ["ends"] },
  moreColumns: (context) =>
    resourceChoices(context).map(({ value, label }) => ({
      property: REGAINS + value,
      label: "SC.HouseRules.rests.regains",
      subject: label,
      kind: "formula",
      isDetail: true,
    })),
  columns: [
    { property: "gear", label: "SC.HouseRules.rests.gear", choices: gearChoices, isDetail: true },
    { property: "refills", label: "SC.HouseRules.rests.refills", kind: "checkbox", isDetail: true },
    { property: "byPlayers", label: "SC.HouseRules.rests.byPlayers", kind: "checkbox", isDetail: true },
  ],
});

export const LISTS = [ATTRIBUTES, DOMAINS, ...RULE_SET_IDS.map(ladderList), RESOURCES, DERIVED, CONDITIONS, RESTS];

export const listColumns = (list: List, context: Context): ListColumn[] => [
  ...(list.moreColumns?.(context) ?? []),
  ...list.columns,
];

/** Blank for a new row, and for one of the GM's own whose name was cleared. */
export const nameOf = (list: List, { key, name }: ListEntry): string =>
  name || labelText({ key: entryLabel(list.names, { key, name: "" }).key, name: "" });

export const labelOf = ({ label, labelAlone, subject = "" }: ListColumn, context: Context): string =>
  translate(labelAlone && !isPlayed("both", context) ? labelAlone : label, { name: subject });

/** A row stays on offer while it has no name, since the GM may be typing a better one. */
export const choicesAmong = (list: List, entries: ListEntry[], group?: string): Option[] =>
  entries
    .filter(({ retired }) => !retired)
    .map((entry) => ({
      value: entry.key,
      label: nameOf(list, entry) || translate(`SC.HouseRules.${list.names}.new`),
      group,
    }));

export const skillChoices = ({ skills }: Context): Option[] =>
  skills.map(({ key, name }) => ({ value: key, label: name, group: translate("SC.Term.skills") }));

export const successorChoices = (attributes: ListEntry[]): Option[] => [
  { value: "", label: translate("SC.HouseRules.noSuccessor") },
  ...choicesAmong(ATTRIBUTES, attributes),
];
