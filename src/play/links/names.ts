// What the names in a link stand for in this world.
import { knownItemNamed } from "../../data/catalogue.ts";
import {
  attributeAliases,
  attributeKeys,
  attributeLabel,
  houseRules,
  ladder,
  type Rest,
  restLabel,
} from "../../data/house-rules.ts";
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

/**
 * Of a list in the house rules, the key that is this word, or has it as its name, or as its stock name in any language.
 */
export function keyNamed(
  name: string,
  keys: readonly string[],
  labelOf: (key: string) => Label,
  stockKey?: string,
): string | undefined {
  return (
    keys.find((key) => key === name) ??
    keys.find((key) => fold(labelText(labelOf(key))) === fold(name)) ??
    keys.find((key) => key === stockKey)
  );
}

/** The difficulty of a rung. One that still has its stock name answers to it in every language. */
export function rungNamed(rules: RuleSetId, name: string): number | undefined {
  const hasName = (label: Label): boolean =>
    fold(labelText(label)) === fold(name) || (label.key !== "" && label.name === stockRungNamed(name));
  return ladder(rules).find(({ label }) => hasName(label))?.difficulty;
}

export interface PreparedRest {
  rest: Rest["key"];
}

/** Reads what follows `/rest`: a key or a name. A stock rest answers to its stock name in every language. */
export function resolveRest(text: string): PreparedRest {
  const name = splitWords(text)
    .map(({ value }) => value)
    .join(" ");
  const keys = houseRules().rests.map(({ key }) => key);
  const key = keyNamed(name, keys, restLabel, stockRestNamed(name));
  return { rest: findRest(key ?? name).key };
}
