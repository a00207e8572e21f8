// What a plan adds, changes and retires, in words (G2).
import { formulaInWords, valueName } from "../../data/formulas.ts";
import { AIDS, entryLabel, houseRules, type HouseRules } from "../../data/house-rules.ts";
import { isSettingInPlay } from "../../data/in-play.ts";
import { definitionOf } from "../../data/items/types.ts";
import { usesMoney } from "../../data/money.ts";
import { GAME_SETTING_KEYS } from "../../data/settings/game-settings.ts";
import { SETTINGS } from "../../data/settings/table.ts";
import { labelText, translate } from "../../platform/i18n.ts";
import { valueAt } from "../../platform/value-at.ts";
import type { ItemChange } from "../../play/game/items.ts";
import type { GamePlan } from "../../play/game/store.ts";
import { isSameJson } from "../../text/same-json.ts";
import { contextOf } from "./editor/context.ts";
import { FIELDS } from "./editor/fields.ts";
import {
  listColumns,
  isPlayed,
  labelOf,
  LISTS,
  RESTS,
  type ListColumn,
  type Context,
  type ListEntry,
  type List,
} from "./editor/lists.ts";
import { scopeOf } from "./editor/summaries.ts";

const VERBS = ["added", "changed", "retired"] as const;

interface Change {
  verb: (typeof VERBS)[number];
  topic: string;
  name: string;
  /** It holds values, and so needs a line of its own. */
  isLine?: boolean;
}

export interface ChangeGroup {
  verb: string;
  topics: { topic: string; names: string }[];
}

/** The world's game or the plan's. */
interface Side extends Context {
  rules: HouseRules;
}

function valueText(value: unknown): string {
  if (typeof value === "boolean") return translate(value ? "SC.GameFile.on" : "SC.GameFile.off");
  return String(value ?? "") || "–";
}

function columnText({ kind, choices }: ListColumn, value: unknown, side: Side): string {
  if (kind === "formula" && value) return formulaInWords(String(value), (key) => valueName(key, side.names));
  return choices?.(side).find((choice) => choice.value === value)?.label ?? valueText(value);
}

const isBlank = (value: unknown): boolean => (value ?? "") === "";

/** "Difficulty: 24 → 20", or nothing if the two are the same. */
function columnChange(column: ListColumn, was: unknown, is: unknown, [world, plan]: [Side, Side]): string[] {
  if (was === is || !isPlayed(column.about, plan)) return [];
  const from = isBlank(was) ? "" : `${columnText(column, was, world)} → `;
  return [
    translate("SC.HouseRules.fieldOf", { field: labelOf(column, plan), name: from + columnText(column, is, plan) }),
  ];
}

/** "Ends: Exhausted → Exhausted, Prone", or nothing if the two are the same. */
function endsChange(entries: [ListEntry | undefined, ListEntry], sides: [Side, Side]): string[] {
  const namesIn = (entry: ListEntry | undefined, side: Side): string =>
    (entry &&
      scopeOf(RESTS, entry, side)
        ?.chosen.map(({ label }) => label)
        .join(", ")) ??
    "";
  const column = { property: "", label: "SC.HouseRules.rests.ended" };
  return columnChange(column, namesIn(entries[0], sides[0]), namesIn(entries[1], sides[1]), sides);
}

function listChanges(list: List, sides: [Side, Side]): Change[] {
  const [world, plan] = sides;
  const topic = list.title(plan);
  const inPlay = (entries: ListEntry[]): Map<string, ListEntry> =>
    new Map(entries.filter(({ retired }) => !retired).map((entry) => [entry.key, entry]));
  const [old, next] = [inPlay(world.entriesOf(list)), inPlay(plan.entriesOf(list))];
  const nameOf = (entry: ListEntry): string => labelText(entryLabel(list.names, entry));
  const changes = [...next.values()].flatMap((entry): Change[] => {
    const was = old.get(entry.key);
    if (isSameJson(was, entry)) return [];
    const name = [...new Set([nameOf(was ?? entry), nameOf(entry)])].join(" → ");
    // A new entry shows its formulas, and a new rest all that it does.
    const columns = listColumns(list, plan).filter(
      ({ property, kind }) => was ?? ((kind === "formula" || list === RESTS) && entry[property]),
    );
    const values = [
      ...columns.flatMap((column) => columnChange(column, was?.[column.property], entry[column.property], sides)),
      ...(list === RESTS ? endsChange([was, entry], sides) : []),
    ];
    const isLine = values.length > 0;
    return [{ verb: was ? "changed" : "added", topic, name: isLine ? `${name} (${values.join(", ")})` : name, isLine }];
  });
  const shared = (a: Map<string, ListEntry>, b: Map<string, ListEntry>): string[] =>
    [...a.keys()].filter((key) => b.has(key));
  if (!isSameJson(shared(old, next), shared(next, old))) {
    changes.push({ verb: "changed", topic, name: translate("SC.GameFile.order") });
  }
  const gone = [...old.values()].filter(({ key }) => !next.has(key));
  return [...changes, ...gone.map((entry): Change => ({ verb: "retired", topic, name: nameOf(entry) }))];
}

/** Each stands under the title of its panel. */
function fieldChanges(sides: [Side, Side]): Change[] {
  return FIELDS.filter(({ panel }) => panel !== "money" || usesMoney(sides[1].rules)).flatMap((field) => {
    const [was, is] = sides.map(({ rules }) => valueAt(rules, field.property));
    const topic = translate(`SC.HouseRules.${field.panel}.title`);
    // Where a whole part is switched off, its switch says so.
    const names = is === undefined ? [] : columnChange(field, was, is, sides);
    return names.map((name): Change => ({ verb: isBlank(was) ? "added" : "changed", topic, name, isLine: true }));
  });
}

function switchChanges([world, plan]: [Side, Side]): Change[] {
  const change = (topic: string, read: (side: Side) => unknown): Change[] => {
    const [was, is] = [valueText(read(world)), valueText(read(plan))];
    return was === is ? [] : [{ verb: "changed", topic: translate(topic), name: `${was} → ${is}` }];
  };
  return [
    ...AIDS.flatMap((aid) => change(`SC.HouseRules.Aid.${aid}`, ({ rules }) => !rules.aidsOff.includes(aid))),
    ...change("SC.HouseRules.creation.enabled", ({ rules }) => rules.creation !== null),
    ...GAME_SETTING_KEYS.filter((key) => isSettingInPlay(key, plan.setting)).flatMap((key) =>
      change(`SC.Setting.${key}.name`, ({ setting }) => {
        const label = SETTINGS[key].choices?.[String(setting(key))];
        return label ? translate(label) : setting(key);
      }),
    ),
  ];
}

/** It says so where an item will be hidden from players, or will no longer be. */
function itemChange({ data: { type, name }, existing, levels }: ItemChange): Change {
  const isHidden = levels.default === CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  const isTold = definitionOf(type)?.canBeSecret && (isHidden || (existing && Object.values(levels).some(Boolean)));
  return {
    verb: existing ? "changed" : "added",
    topic: translate(`SC.GameFile.items.${type}`),
    name: isTold ? translate(isHidden ? "SC.GameFile.hidden" : "SC.GameFile.shown", { name }) : name,
  };
}

/** Short names share a line. */
function joined(changes: Change[]): string {
  const isLong = changes.some(({ isLine }) => isLine);
  return changes.map(({ name }) => name).join(isLong ? "\n" : ", ");
}

export function changeGroups({ rules, settings, items }: GamePlan): ChangeGroup[] {
  const sides: [Side, Side] = [
    { rules: houseRules(), ...contextOf({ houseRules: houseRules(), settings: {}, items: [] }) },
    { rules, ...contextOf({ houseRules: rules, settings, items: items.map(({ data }) => data) }) },
  ];
  const changes = [
    ...LISTS.filter(({ about }) => isPlayed(about, sides[1])).flatMap((list) => listChanges(list, sides)),
    ...fieldChanges(sides),
    ...switchChanges(sides),
    ...items.map(itemChange),
  ];
  return VERBS.flatMap((verb) => {
    const own = changes.filter((change) => change.verb === verb);
    const topics = [...new Set(own.map(({ topic }) => topic))].map((topic) => ({
      topic,
      names: joined(own.filter((change) => change.topic === topic)),
    }));
    return topics.length ? { verb: translate(`SC.GameFile.${verb}`), topics } : [];
  });
}
