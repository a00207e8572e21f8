// What the names in a link stand for in this world.
import { knownItemNamed } from "../../data/catalogue.ts";
import {
  attributeAliases,
  attributeKeys,
  attributeLabel,
  houseRules,
  type HouseRules,
  type Rest,
  restLabel,
} from "../../data/house-rules.ts";
import { entryLabel, type NamedList } from "../../data/house-rules/labels.ts";
import { labelText, type Label } from "../../platform/i18n.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { stockRestNamed, stockRungNamed } from "../../text/check-link-vocabulary.ts";
import { splitWords } from "../../text/check-link-words.ts";
import { fold } from "../../text/identifier.ts";
import { vocabularyOf, type Vocabulary } from "../../text/npcs/vocabulary.ts";
import type { Trait } from "../checks/options.ts";
import { findRest } from "../rests/rest.ts";

export interface NamedTrait {
  trait: Trait;
  label: Label;
}

/** Slow to build, and good for as long as the house rules stay the same. */
const vocabularies = new WeakMap<object, Vocabulary>();

function attributeVocabulary(): Vocabulary {
  const rules = houseRules();
  const known = vocabularies.get(rules);
  if (known) return known;
  const attribute = attributeKeys().map((key) => ({ key, names: attributeAliases(key) }));
  const vocabulary = vocabularyOf({ attribute });
  vocabularies.set(rules, vocabulary);
  return vocabulary;
}

/** By its key, or by its name or abbreviation in any language. */
export function attributeNamed(name: string): NamedTrait | undefined {
  const term = attributeVocabulary()(name, "attribute");
  const candidates = term?.kind === "attribute" ? [name, term.key] : [name];
  const key = candidates.find((candidate) => attributeKeys().includes(candidate));
  return key ? { trait: { attribute: key }, label: attributeLabel(key) } : undefined;
}

export function skillNamed(name: string): NamedTrait | undefined {
  const skill = knownItemNamed("skill", name);
  return skill && { trait: { skill: skill.identifier }, label: skill.label };
}

/** A skill's name beats an attribute's abbreviation, but not its key. */
export function traitNamed(name: string): NamedTrait | undefined {
  return attributeKeys().includes(name) ? attributeNamed(name) : (skillNamed(name) ?? attributeNamed(name));
}

/** The entry that has this word as its key, its name, a former name, or its stock name in any language. */
export function entryNamed<Entry extends HouseRules["domains"][number]>(
  list: NamedList,
  entries: readonly Entry[],
  name: string,
  stockKey?: string,
): Entry | undefined {
  const isMeant = (text: string): boolean => fold(text) === fold(name);
  return (
    entries.find(({ key }) => key === name) ??
    entries.find((entry) => isMeant(labelText(entryLabel(list, entry)))) ??
    entries.find(({ key, formerNames }) => key === stockKey || [key, ...formerNames].some(isMeant))
  );
}

export const rungNamed = (rules: RuleSetId, name: string): number | undefined =>
  entryNamed("rungs", houseRules().ladders[rules], name, stockRungNamed(name))?.difficulty;

export interface PreparedRest {
  rest: Rest["key"];
}

/** Reads what follows `/rest`: a key or a name. A stock rest answers to its stock name in every language. */
export function resolveRest(text: string): PreparedRest {
  const name = splitWords(text)
    .map(({ value }) => value)
    .join(" ");
  const key = entryNamed("rests", houseRules().rests, name, stockRestNamed(name))?.key;
  return { rest: findRest(key ?? name, (listed) => labelText(restLabel(listed))).key };
}
