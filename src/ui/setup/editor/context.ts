// The game as it stands in a draft, half-typed rows included. Every tab reads this, and none the saved world.
import * as v from "valibot";
import { catalogue } from "../../../data/catalogue.ts";
import { HouseRules, houseRules } from "../../../data/house-rules.ts";
import { FormulaNames, type NamedKey } from "../../../data/house-rules/formula-names.ts";
import { withKeyedFormulas } from "../../../data/house-rules/formulas.ts";
import { setting } from "../../../data/settings.ts";
import type { SettingKey, SettingValues } from "../../../data/settings/table.ts";
import { compareText, labelText } from "../../../platform/i18n.ts";
import { setValueAt } from "../../../platform/value-at.ts";
import type { Game } from "../../../play/game/export.ts";
import { pastedSkills, type PastedSkills } from "../../../play/game/pasted-skills.ts";
import { skillsNamedIn } from "../../../play/game/store.ts";
import { skillChoicesOf, type RulesDraft } from "./draft.ts";
import { typedRows, withFinalKeys } from "./entries.ts";
import { FIELDS } from "./fields.ts";
import {
  ATTRIBUTES,
  CONDITIONS,
  DERIVED,
  DOMAINS,
  RESOURCES,
  RESTS,
  type Context,
  type ListEntry,
  type List,
} from "./lists.ts";
import { settingsOf } from "./outcome.ts";

export interface DraftContext extends Context {
  draft: RulesDraft;
  pasted: PastedSkills;
}

/** What would be offered under these settings, with the game's own skills. */
function skillsOf({ settings, items }: Pick<Game, "settings" | "items">): NamedKey[] {
  const offered = [...catalogue("skill", settings.stockLists).values()];
  const skills = [
    ...offered.map(({ identifier, label }) => ({ key: identifier, name: labelText(label) })),
    ...skillsNamedIn(items),
  ];
  return [...new Map(skills.map((skill) => [skill.key, skill])).values()].sort((a, b) => compareText(a.name, b.name));
}

/** For a game that is complete, such as the world's own or that of a file. */
export function contextOf({ houseRules: rules, settings, items }: Game): Context {
  return {
    entriesOf: (list) => list.entries(rules),
    skills: skillsOf({ settings, items }),
    names: new FormulaNames(rules, skillsNamedIn(items)),
    setting: <Key extends SettingKey>(key: Key): SettingValues[Key] => settings[key] ?? setting(key),
  };
}

/** Only the parts that formulas read or give. A draft that is past a limit has the world's. */
function formulaRules(entriesOf: Context["entriesOf"], fields: object = {}): HouseRules {
  const [attributes, resources, derived] = [ATTRIBUTES, RESOURCES, DERIVED].map(entriesOf);
  return v.parse(v.fallback(HouseRules, houseRules), { ...fields, attributes, resources, derived });
}

/** A new row has its provisional key here, so that whatever points at it outlasts a change of its name. */
export function draftContext(draft: RulesDraft): DraftContext {
  const rowsIn = (list: List): ListEntry[] =>
    typedRows(list, draft).map(({ entry, typed }) => ({ ...typed, key: entry.key }));
  const pasted = pastedSkills(
    draft.typed.skills?.value ?? "",
    rowsIn(ATTRIBUTES),
    rowsIn(DOMAINS),
    skillChoicesOf(draft),
  );
  const settings = settingsOf(draft, { withNumbers: false });
  return {
    ...contextOf({ houseRules: formulaRules(rowsIn), settings, items: pasted.items }),
    entriesOf: (list) => [...rowsIn(list), ...(list === DOMAINS ? pasted.newDomains : [])],
    draft,
    pasted,
  };
}

/** The values and formulas as they would be stored, to try them out. Of two rows with one key, the first counts. */
export function triedRules({ draft, pasted }: DraftContext): { rules: HouseRules; names: FormulaNames } {
  const entriesOf = (list: List): ListEntry[] =>
    typedRows(list, draft)
      .map(({ typed }) => typed)
      .filter(({ key }, index, all) => all.findIndex((other) => other.key === key) === index);
  const fields = structuredClone(houseRules());
  for (const { property } of FIELDS.filter(({ kind }) => kind === "formula")) {
    const typed = draft.typed[property];
    if (typed) setValueAt(fields, property, typed.value.trim());
  }
  // Their numbers may be half typed.
  const conditions = entriesOf(CONDITIONS).map((entry) => {
    const { key, name, changes, tick, tickResource } = entry;
    return { key, name, changes, tick, tickResource };
  });
  const rests = entriesOf(RESTS).map((entry) => ({ key: entry.key, regains: RESTS.stored?.(entry).regains }));
  const tried = withFinalKeys(formulaRules(entriesOf, { ...fields, conditions, rests }), draft);
  const rules = v.parse(v.fallback(HouseRules, houseRules), tried);
  const names = new FormulaNames(rules, skillsNamedIn(pasted.items));
  return { rules: withKeyedFormulas(rules, (text) => names.stored(text)), names };
}
