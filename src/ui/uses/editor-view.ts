// The use on an item's sheet. Fields hold what is stored, and what stands beside them follows what is being typed.
import { isCreature } from "../../data/actors/lookup.ts";
import {
  CONSEQUENCE_KINDS,
  hasAmount,
  kindOf,
  RESOURCE_SUBJECTS,
  subjectOf,
  type Subjects,
  type WrittenConsequence,
} from "../../data/consequences.ts";
import { DURATIONS } from "../../data/house-rules.ts";
import { formulaNames } from "../../data/house-rules/formula-names.ts";
import { effectsForTarget, givesEffects } from "../../data/items/given-effects.ts";
import { USE_AGAINST, type Use } from "../../data/items/use.ts";
import { targetsRoll, userRolls, type Consequence } from "../../data/messages/use.ts";
import { payableKeys } from "../../data/money.ts";
import { featureInPlay, ruleSetsInPlay } from "../../data/settings.ts";
import { labelText, translate } from "../../platform/i18n.ts";
import { mayHaveArea } from "../../play/uses/use.ts";
import { ruleSet } from "../../rules/rule-sets.ts";
import { nameGroup, type NameGroup } from "../formula-fields.ts";
import { translatedOptions, type Option } from "../options.ts";
import { changesOfEffect, changeText } from "../sheets/changes.ts";
import { optionsOf, traitName, type Names } from "../sheets/names.ts";
import type { Picker } from "../sheets/picker.ts";
import {
  amountReading,
  difficultyReading,
  outlookView,
  trialOf,
  type OutlookView,
  type Reading,
  type Trial,
} from "./trial.ts";

/** What stands unsaved in a field, by its name below `system.use` or its `data-trial`. */
type Typed = (field: string) => string | undefined;

interface ConsequenceRow {
  index: number;
  kind: Consequence["kind"];
  icon: string;
  /** Its select, and the field that this sets. */
  subject: { field: Subjects["field"]; key: string; choices: Option[] } | null;
  /** Of an effect. `rounds` is 0 where it counts none. */
  lasting: { duration: string; choices: Option[]; rounds: number } | null;
  hasFormula: boolean;
  formula: string;
  reading: Reading | null;
  /** Null unless it is harm that can be resisted. */
  half: { isTicked: boolean } | null;
}

export interface UseEditor {
  /** The item's. */
  name: string;
  use: Use;
  against: Option[];
  /** Null where the user does not roll. */
  rolled: { skills: Option[]; attributes: Option[]; fault: string } | null;
  difficulties: { field: string; label: string; placeholder: string; formula: string; reading: Reading | null }[];
  defence: Picker | null;
  resources: Option[];
  ammunition: Option[];
  /** Null where it takes a single target, or none. */
  area: { units: string } | null;
  consequences: ConsequenceRow[];
  addable: { kind: Consequence["kind"]; icon: string }[];
  /** Empty where it has no formula. */
  names: NameGroup[];
  outlook: OutlookView | null;
}

const choicesOf = ({ keys, labelOf }: Subjects, chosen: string): Option[] =>
  optionsOf({ keys, nameOf: (key) => labelText(labelOf(key)) }, chosen);

function asTyped(use: Use, typed: Typed): Use {
  const formulaIn = (field: string): string | undefined => {
    const text = typed(field);
    return text && formulaNames().stored(text);
  };
  return {
    ...use,
    difficulty: formulaIn("difficulty") ?? use.difficulty,
    d20Difficulty: formulaIn("d20Difficulty") ?? use.d20Difficulty,
    consequences: use.consequences.map((consequence, index) => ({
      ...consequence,
      formula: formulaIn(`consequences.${index}.formula`) ?? consequence.formula,
    })),
  };
}

function lastingFields({ duration, rounds }: WrittenConsequence): ConsequenceRow["lasting"] {
  const choices = translatedOptions(DURATIONS, "SC.HouseRules.Duration");
  return { duration, choices, rounds: duration === "rounds" ? rounds : 0 };
}

/** What the target gets, or that there is nothing to get. */
function effectsReading(item: Item.Implementation, names: Names): Reading {
  const effects = effectsForTarget(item);
  if (!effects.length) return { text: translate("SC.Use.Editor.noEffect"), isFault: true };
  return {
    text: effects.flatMap((effect) => changesOfEffect(effect, names).map(changeText)).join(", "),
    isFault: false,
  };
}

function consequenceRows({ consequences }: Use, draft: Use, trial: Trial, effects: Reading): ConsequenceRow[] {
  return consequences.map((consequence, index) => {
    const { kind, formula } = consequence;
    const { icon, subjects, sign } = kindOf(consequence);
    const [key, hasFormula] = [subjectOf(consequence), hasAmount(consequence)];
    return {
      index,
      kind,
      icon,
      subject: subjects && { field: subjects.field, key, choices: choicesOf(subjects, key) },
      lasting: subjects ? null : lastingFields(consequence),
      half: draft.against === "resisted" && sign < 0 ? { isTicked: consequence.half } : null,
      hasFormula,
      formula: formulaNames().typed(formula),
      reading: hasFormula
        ? amountReading(draft.consequences[index]?.formula ?? formula, trial)
        : subjects
          ? null
          : effects,
    };
  });
}

function defencePicker({ defence }: Use, names: Names): Picker {
  const { attributes, skills } = names;
  const entryOf = (key: string): string => `use.defence.${key}`;
  const nameOf = (key: string): string => traitName(names, key);
  const chips = defence.map((key) => ({ entry: entryOf(key), name: nameOf(key), hasAmount: false, amount: null }));
  const offer = (title: string, keys: string[]): Picker["offered"][number] => ({
    title: translate(title),
    options: keys.filter((key) => !defence.includes(key)).map((key) => ({ value: entryOf(key), label: nameOf(key) })),
  });
  return {
    chosen: chips.length ? [{ list: "defence", title: translate("SC.Use.Editor.defence"), chips }] : [],
    offered: [offer("SC.Term.attributes", attributes.keys()), offer("SC.Term.skills", skills.keys())],
  };
}

/** A world of one rule set has one field: the one whose formula counts there. */
function difficultiesInPlay(use: Use): ("difficulty" | "d20Difficulty")[] {
  if (use.against !== "difficulty" && use.against !== "resisted") return [];
  const [only, second] = ruleSetsInPlay();
  if (!only || second) return ["difficulty", "d20Difficulty"];
  return [ruleSet(only).valuesGive === "bonus" && use.d20Difficulty.trim() ? "d20Difficulty" : "difficulty"];
}

function difficultyFields(use: Use, draft: Use, trial: Trial): UseEditor["difficulties"] {
  return difficultiesInPlay(use).map((field, position) => {
    const wording = position ? "d20Difficulty" : "difficulty";
    return {
      field,
      label: `SC.Use.Editor.${wording}`,
      placeholder: `SC.Use.Editor.blank.${wording}`,
      formula: formulaNames().typed(use[field]),
      reading: difficultyReading(draft[field], trial),
    };
  });
}

/** The names that a click puts into a formula. Those of the verdict are offered only where there is an amount. */
function nameGroups(use: Use, { skills }: Names): NameGroup[] {
  const hasFormula = use.consequences.some(hasAmount);
  if (!hasFormula && !difficultiesInPlay(use).length) return [];
  const names = formulaNames();
  const values = names.values.map(({ key }) => key);
  const verdict = hasFormula ? [...(featureInPlay("levels") ? ["levels"] : []), "critical", "margin"] : [];
  return [
    nameGroup("", names, [...verdict, ...values]),
    nameGroup("SC.Use.Editor.targetsValues", names, values, { isTargets: true }),
    nameGroup("SC.Term.skills", names, skills.keys()),
  ];
}

export function useEditor(item: Item.Implementation, use: Use, names: Names, typed: Typed): UseEditor {
  const { actor } = item;
  const draft = asTyped(use, typed);
  const picked = { user: typed("user") ?? "", target: typed("target") ?? "" };
  const trial = trialOf(draft, isCreature(actor) ? actor : null, picked);
  const rolled = {
    skills: optionsOf(names.skills, use.skill),
    attributes: use.skill && !featureInPlay("attributeBesideSkill") ? [] : optionsOf(names.attributes, use.attribute),
    fault: use.skill || use.attribute ? "" : translate("SC.Refusal.nothingToRoll"),
  };
  const canBeAdded = (kind: Consequence["kind"]): boolean =>
    Boolean(kindOf({ kind }).subjects?.keys().length ?? !givesEffects(use));
  return {
    name: item.displayName,
    use,
    against: translatedOptions(USE_AGAINST, "SC.Use.Editor.against"),
    rolled: userRolls(use) ? rolled : null,
    difficulties: difficultyFields(use, draft, trial),
    defence: targetsRoll(use) ? defencePicker(use, names) : null,
    resources: choicesOf({ ...RESOURCE_SUBJECTS, keys: payableKeys }, use.cost.resource),
    ammunition: optionsOf(names.gear, use.cost.item).filter(({ value }) => value !== item.identifier),
    area: mayHaveArea(use) ? { units: game.scenes.current?.grid.units ?? "" } : null,
    consequences: consequenceRows(use, draft, trial, effectsReading(item, names)),
    names: nameGroups(use, names),
    addable: CONSEQUENCE_KINDS.filter(canBeAdded).map((kind) => ({ kind, icon: kindOf({ kind }).icon })),
    outlook: outlookView(draft, trial),
  };
}
