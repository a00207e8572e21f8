// The syntax of a prepared check: `[[/check climbing 14 d20 hidden task="Cliff"]]{Label}`, and of `[[/harm 2d6]]`.
import { EDGES } from "../rules/dice.ts";
import { NEEDS } from "../rules/group.ts";
import { isWithin } from "../rules/limits.ts";
import { RULE_SET_IDS } from "../rules/rule-sets.ts";
import { canonical, stockRungNamed } from "./check-link-vocabulary.ts";
import { joinOptions, joinValues, quote, quoteName, splitWords, type Word } from "./check-link-words.ts";
import { parseWholeNumber } from "./whole-number.ts";

const CHOICES = {
  rules: RULE_SET_IDS,
  edge: EDGES,
  visibility: ["public", "gm", "blind", "self"],
  need: NEEDS,
} as const;
const CHOICE_KEYS = ["rules", "edge", "visibility", "need"] as const;
/** Each word, and the option that it sets. */
const FLAGS = [
  ["hidden", "hidden"],
  ["decisive", "decisive"],
  ["minor", "minor"],
  ["spell", "resistsSpell"],
  ["practice", "practice"],
  ["opposed", "opposed"],
  ["half", "half"],
] as const;
const TEXTS = ["trait", "skill", "attribute", "task", "cost", "clock", "danger", "harm", "resource"] as const;
const LISTS = new Map(Object.entries({ conditions: "conditions", or: "or", against: "defence", gives: "gives" }));

/** What befalls whoever fails. */
export interface HazardOptions {
  /** A formula. */
  harm?: string;
  /** What it harms, if not health. */
  resource?: string;
  /** A success takes half of the harm. */
  half?: boolean;
  /** Conditions, by key or name. */
  gives?: string[];
}

export interface LinkOptions extends HazardOptions {
  /** A skill or an attribute, by key or name. Only the world can tell which it is. */
  trait?: string;
  skill?: string;
  attribute?: string;
  rules?: (typeof CHOICES.rules)[number];
  difficulty?: number | null;
  /** A difficulty by its name on a ladder. */
  rung?: string;
  /** False for `shown`. */
  hidden?: boolean;
  practice?: boolean;
  /** What may be rolled instead. */
  or?: string[];
  opposed?: boolean;
  /** What the opponent may roll. */
  defence?: string[];
  decisive?: boolean;
  minor?: boolean;
  resistsSpell?: boolean;
  edge?: (typeof CHOICES.edge)[number] | null;
  visibility?: (typeof CHOICES.visibility)[number];
  modifier?: number;
  conditions?: string[];
  need?: (typeof CHOICES.need)[number];
  task?: string;
  cost?: string;
  /** Clocks, by name or id. */
  clock?: string;
  danger?: string;
}

interface LinkFault {
  cause:
    | "openQuote"
    | "unknownWord"
    | "unknownOption"
    | "badValue"
    | "twice"
    | "twoDifficulties"
    | "difficulty"
    | "modifier"
    | "nothingToRoll"
    | "noHarm"
    | "noAmount"
    | "strayText";
  word: string;
}

/** What only the world can tell. */
export interface WorldNames {
  isTrait(name: string): boolean;
  isRung(name: string): boolean;
}

const NO_NAMES: WorldNames = { isTrait: () => false, isRung: () => false };

/** Captures the options, the closing brackets and the label. It also finds a link that was never closed. */
export const CHECK_LINK =
  /\[\[\/(?:check|harm|heal|rest)(?![\p{L}\p{N}])(?:((?:(?!\[\[).)*?)(\]\])|[^[\]]*\]?)(?:\{([^{}]*)\})?/gisu;

/** Which of the two a text starts with, if either. */
export const hazardCommandIn = (text: string): "harm" | "heal" | undefined =>
  (["harm", "heal"] as const).find((command) => text.toLowerCase().startsWith(`/${command}`));

export const isRestCommand = (text: string): boolean => text.toLowerCase().startsWith("/rest");

const isOneOf = (list: readonly string[], word: string): boolean => list.includes(word);
const isRung = (word: string, world: WorldNames): boolean => Boolean(stockRungNamed(word)) || world.isRung(word);

/** The key and value that a word without `=` stands for, unless it is part of a name. */
function expand(word: string, world: WorldNames): [key: string, value: string] | undefined {
  const known = canonical(word);
  if (known === "shown" || FLAGS.some(([flag]) => flag === known)) return [known, "true"];
  const key = CHOICE_KEYS.find((choice) => isOneOf(CHOICES[choice], known));
  if (key) return [key, word];
  return /^\d[\d.,]*$/.test(word) || isRung(word, world) ? ["difficulty", word] : undefined;
}

function readOption(key: string, value: string, world: WorldNames): LinkOptions | LinkFault["cause"] {
  const known = canonical(value);
  if (key === "difficulty" || key === "modifier") {
    const number = parseWholeNumber(value);
    if (isWithin(key, number)) return { [key]: number };
    return key === "difficulty" && isRung(value, world) ? { rung: value } : key;
  }
  const [, flag] = FLAGS.find(([word]) => word === key) ?? [];
  if (flag || key === "shown") {
    if (known !== "true" && known !== "false") return "badValue";
    return flag ? { [flag]: known === "true" } : { hidden: known === "false" };
  }
  if (isOneOf(TEXTS, key)) return value ? { [key]: value } : {};
  const list = LISTS.get(key);
  if (list) return { [list]: value.split(",").flatMap((name) => name.trim() || []) };
  const choice = CHOICE_KEYS.find((listed) => listed === key);
  if (!choice) return "unknownWord";
  return isOneOf(CHOICES[choice], known) ? { [key]: known } : "badValue";
}

function wordsOf(text: string, world: WorldNames): readonly Word[] {
  const isOption = (phrase: string): boolean => expand(phrase, world) !== undefined;
  const takesOption = (key: string): boolean => isOneOf([...CHOICE_KEYS, "difficulty"], canonical(key));
  const words = joinValues(splitWords(text), takesOption, isOption);
  const marksName = words.some(({ key, quoted }) => (key ? isOneOf(["skill", "trait"], canonical(key)) : quoted));
  return joinOptions(marksName ? words : quoteName(words, world.isTrait, isOption), isOption);
}

/** Null for a part of the name. In quotes, only a rung that follows the name is an option. */
function optionIn({ key, value, quoted }: Word, hasName: boolean, world: WorldNames): [string, string] | null {
  if (key) return [canonical(key), value];
  if (quoted) return hasName && isRung(value, world) ? ["difficulty", value] : null;
  return expand(value, world) ?? null;
}

/** Reads what follows `/check`. */
export function parseCheckLink(text: string, world = NO_NAMES): LinkOptions | LinkFault {
  const options: LinkOptions = {};
  const contradicts = ([name, value]: [string, unknown]): boolean =>
    String(Reflect.get(options, name) ?? value) !== String(value);
  // It names neither, since they may be hidden.
  const twoDifficulties: LinkFault = { cause: "twoDifficulties", word: "" };
  let inName = false;
  for (const word of wordsOf(text, world)) {
    if (word.open) return { cause: "openQuote", word: word.source };
    const option = optionIn(word, Boolean(options.trait ?? options.skill), world);
    if (option) {
      const [key, value] = option;
      const read = readOption(key, value, world);
      if (typeof read === "string") return { cause: read, word: read === key ? value : word.source };
      if (Object.entries(read).some(contradicts))
        return read.rung ? twoDifficulties : { cause: "twice", word: word.source };
      Object.assign(options, read);
    } else {
      // Words in a row are one name, so its quotes may be left out.
      const isStray = (options.trait && !inName) || (!word.quoted && /^[+\-−–]\d/.test(word.value));
      if (isStray) return { cause: "unknownWord", word: word.value };
      options.trait = `${options.trait ?? ""} ${word.value}`.trim();
    }
    inName = !option;
  }
  if (options.rung && options.difficulty) return twoDifficulties;
  if ((options.half || options.resource) && !options.harm) return { cause: "noHarm", word: "" };
  if (options.trait && options.skill) return { cause: "twice", word: options.trait };
  return options.trait || options.skill || options.attribute ? options : { cause: "nothingToRoll", word: "" };
}

/** Words after a whole formula, as in "2d6 down the well". One of them may be meant as an option, so none is guessed. */
const STRAY_TEXT = /(?<=[\p{L}\d)] )\p{L}{2}[^@(]*$/u;

/**
 * Reads what follows `/harm` or `/heal`. All that is no option is the formula, so it needs no quotes.
 * A name may follow `#`, as in Foundry's `/roll`.
 */
export function parseHazardLink(typed: string): (HazardOptions & { name: string }) | LinkFault {
  const [text = "", ...named] = typed.split("#");
  const options: HazardOptions = {};
  const formula: string[] = [];
  for (const { key, value, source, open, quoted } of splitWords(text)) {
    const name = canonical(key);
    if (open) return { cause: "openQuote", word: source };
    if (!key) formula.push(quoted ? value : source);
    else if (name !== "gives" && name !== "resource") return { cause: "unknownOption", word: source };
    else if (name in options) return { cause: "twice", word: source };
    else Object.assign(options, readOption(name, value, NO_NAMES));
  }
  const harm = formula.join(" ");
  const [stray] = STRAY_TEXT.exec(harm) ?? [];
  if (stray) return { cause: "strayText", word: stray };
  return harm || options.gives?.length
    ? { ...options, harm, name: named.join("#").trim() }
    : { cause: "noAmount", word: "" };
}

type Rolled = Pick<LinkOptions, "skill" | "attribute">;

/** A link's own options, or those of a request. */
interface Terms extends LinkOptions {
  alternatives?: Rolled[];
  against?: Rolled;
}

const isPlain = (text: string): boolean => /^[\p{L}\p{N},-]+$/u.test(text);
const pair = (key: string, value = ""): string => value && `${key}=${isPlain(value) ? value : quote(value)}`;
const keyOf = ({ skill, attribute }: Rolled = {}): string => skill || attribute || "";

/** The link for a check. A skill that has an attribute's key as its identifier is told apart, given those keys. */
export function formatCheckLink(terms: Terms, attributeKeys: readonly string[] = []): string {
  const { skill, attribute, modifier, against } = terms;
  const trait = terms.trait || keyOf(terms);
  const needsQuotes = !isPlain(trait) || expand(trait, NO_NAMES) || trait.startsWith("-");
  const name = needsQuotes ? quote(trait) : trait;
  const defence = terms.defence?.join(",") ?? keyOf(against);
  const options = { ...terms, opposed: terms.opposed ?? (against && !defence) };
  const words = [
    skill && attributeKeys.includes(skill) ? pair("skill", skill) : name,
    pair("or", (terms.or ?? terms.alternatives?.map(keyOf))?.join(",")),
    pair("against", defence),
    terms.difficulty,
    pair("difficulty", terms.rung),
    terms.rules,
    terms.hidden === false && !terms.decisive && "shown",
    pair("harm", terms.harm),
    pair("resource", terms.resource),
    pair("gives", terms.gives?.join(",")),
    ...FLAGS.map(([word, option]) => options[option] && word),
    terms.edge,
    terms.visibility,
    (terms.trait || skill) && pair("attribute", attribute),
    modifier && `modifier=${modifier > 0 ? "+" : ""}${modifier}`,
    pair("conditions", terms.conditions?.join(",")),
    pair("need", terms.need),
    pair("clock", terms.clock),
    pair("danger", terms.danger),
    terms.task && `task=${quote(terms.task)}`,
    terms.cost && `cost=${quote(terms.cost)}`,
  ];
  return `[[/check ${words.filter(Boolean).join(" ")}]]`;
}
