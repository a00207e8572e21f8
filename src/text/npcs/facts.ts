// Reads a list such as "Stärke 3, Klettern: +2 (erfahren)" or "Seil, 3× Fackel". What it does not understand, it keeps.
import { TRAININGS, type Training } from "../../rules/advantages.ts";
import { isWithin } from "../../rules/limits.ts";
import { parseWholeNumber } from "../whole-number.ts";
import { bare, unlinked } from "./lines.ts";
import {
  isKnownValue,
  isUnderstood,
  itemTypeOf,
  vitalsIn,
  withDoubtful,
  stray,
  type Fact,
  type Possession,
  type Value,
} from "./npc.ts";
import { isWeapon, takesNumber, type Section, type Vocabulary } from "./vocabulary.ts";

/** A dash between spaces parts label and number; after a colon it is a sign. `2W6` stays whole. */
export const NUMBER =
  /(?<= )[dwDW]\d+|(?:(?<=[:=(] ?)[-–—] ?|[+−] ?|[-–—])?(?:(?<= )[.,])?\d+(?:[.,]\d+)*(?: ?(?:\/|sur|von|of) ?\d+(?:[.,]\d+)?)*(?:[-–]\d+|[\p{L}%][\p{L}\d]*(?:[+-]\d+)?)?/gu;
const NUMBER_AND_REMARK = new RegExp(String.raw`(${NUMBER.source})(\)?(?: ?[([][^()[\]]*[)\]])?)`, "u");
/** Nothing within brackets parts a list, nor does a comma within a number, or a border between label and number. */
const ENTRY =
  /(?:\([^()]*\)|(?<=[\p{L}:)] ?)[,;|] ?(?=[-–−+]?\d[\d.,/]* ?(?:$|[,;|/(]))|(?<=\d),(?=\d)|(?<=\d ?)\/(?= ?\d)|(?<=\p{L})\/|(?<![\d)])\.|\.(?! )|[^,;|•·./\n])+/gu;
const AND = / (?:and|und|et|&) /i;
/** "10 m Seil" is one rope. */
const QUANTITY =
  /^(\d{1,4})(?: ?×| ?x | (?!(?:c?m|k?g|l|ft|feet|foot|lbs?|meters?|mètres?|schritt|pieds)(?![\p{L}]))(?=\p{L}))| (?:[x×] ?(\d{1,4})|\((\d{1,4})\))$/iu;
const TO_HIT = "(?: (?:to hit|au toucher|pour toucher))?";
const HARM = "(?:damage|harm|schaden|tp|(?:de )?d[ée]g[âa]ts)";
const DICE = String.raw`\d*[dw]\d+(?: ?[-+−–] ?\d+)?`;
/** A count, a name, a bonus, dice with or without a word for harm, and a remark: "2× Axt +4, 2W6 Schaden (blutend)". */
const ATTACK = new RegExp(
  String.raw`^(?:(\d)(?: ?×| ?x)? )?(\p{L}[\p{L}'’ -]*?)(?:(?: ?: | \(?)(\+\d+)${TO_HIT},?)?(?: ?[:(] ?| )` +
    String.raw`(?:${HARM} ?:? )?(${DICE})(?: ${HARM})?(?:\)?|(?:\)? ?\(|, ?)([^()]+)\))$`,
  "iu",
);
const PRICED = /^(.+?) ?\((\d{1,6}) ?(\p{L}[^()]*)\)$/u;
const SUM = /^(?:(?:treasure|loot|schatz|beute|tr[ée]sor|butin) ?: ?)?(\d{1,4}) ?(\p{L}[^,;\d]*?)\.?$/iu;
/** No comma parts a number, a bracket, or a bonus from its dice. "And" and "or" part two attacks. */
const ITEM_BORDER = new RegExp(
  String.raw`[;|•·\n]| / |,(?![^()]*\))(?!(?<=\d,)\d)(?!(?<=\p{L} ?:? \+\d+${TO_HIT},) (?:${HARM} ?:? )?${DICE})` +
    String.raw`| (?<=[dw]\d[^,;]{0,30})(?:and|or|und|oder|et|ou) (?![^()]*\))(?=[^,;]*\p{L}[ :(]+(?:\+\d|${DICE}))`,
  "iu",
);

/** Spreadsheets write 3 as `3,0` or `3.00`. Three zeros could as well be a thousand. */
export const wholeNumber = (text: string): number | null =>
  parseWholeNumber(
    text
      .trim()
      .replace(/[.,]00?$/, "")
      .replace("—", "-"),
  );

/** What people write where there is nothing to list. */
export const isNothing = (text: string): boolean =>
  /^([-–—−/.]*|n\/?a|none|keine?r?|nichts|aucune?s?|rien|néant)$/i.test(text);

export const countWords = (text: string): number => text.match(/\p{L}\S*/gu)?.length ?? 0;

export const isSentence = (text: string): boolean => countWords(text) > (/[.!?…]["”“»]?$/.test(text) ? 2 : 8);

function trainingIn(text: string, meaning: Vocabulary): Training | undefined {
  const term = meaning(text, "training");
  return TRAININGS.find((training) => term?.kind === "training" && term.key === training);
}

/** A label that means nothing else is a new skill. */
export function valueOf(label: string, number: string, meaning: Vocabulary, section?: Section): Value {
  const [, stem = "", aside = ""] = (!meaning(label) && /^(.+?) ?[([]([^()]+)[)\]]?$/.exec(label)) || [];
  const qualifier = meaning(aside);
  const training = trainingIn(aside, meaning);
  const name = training || takesNumber(qualifier) ? stem : label;
  const attribute = qualifier?.kind === "attribute" ? qualifier.key : "";
  const value: Value = { kind: "skill", key: "", name, number, attribute, training: training ?? "untrained" };
  const term = meaning(name, section === "skills" ? "skill" : undefined);
  if (takesNumber(term)) return { ...value, ...term };
  const limited = meaning(name.replace(/\bmax(?:imum|imale?)?(?:\b|_)|max$/i, ""));
  return limited?.kind === "points" ? { ...value, kind: "maximum", key: limited.key } : value;
}

/** Within a list of values, a `note` is a bracket, a unit or a number that is not ours. A `stray` is other text. */
const remark = (text: string): Fact => ({ kind: "note", text });

/** One label with its number, and the brackets or unit after that. */
export function readPair(value: Value, after: string, text: string, meaning: Vocabulary, section?: Section): Fact[] {
  const training = value.kind === "skill" ? trainingIn(after, meaning) : undefined;
  const term = meaning(value.name);
  if (!value.key && term?.kind === "advantage") return readItem(text, "advantage", meaning);
  const isListed = section === "skills";
  const isLabel = /^\p{L}(?:[\p{L}'’./& -](?!- ))*(?:\([^()]*\))?$/u.test(value.name);
  if (!value.key && (!isLabel || countWords(value.name) > (isListed ? 4 : 2))) return [stray(text)];
  const isNewSkill =
    (isListed || !(term || section || isAbbreviation(value.name))) && isWithin("value", wholeNumber(value.number));
  if (/[dw]\d/i.test(value.number) || !(value.key || isNewSkill)) return [remark(term ? text : value.name)];
  return training ? [{ ...value, training }] : [value, ...(bare(after) ? [remark(text)] : [])];
}

const isAbbreviation = (label: string): boolean => /^\p{Lu}\p{L}?\p{Lu}$/u.test(label);

/** "In", "For" and "Will" abbreviate attributes, and begin many a sentence. */
const isOrdinaryWord = (label: string): boolean => /^\p{L}\p{Ll}{1,3} *$/u.test(label);

function readWithoutNumber(entry: string, meaning: Vocabulary): Fact[] {
  if (meaning(entry)?.kind === "advantage") return readItem(entry, "advantage", meaning);
  const [, label = "", word = ""] = /^(.+?[:= ]) ?([^\s.!]+|-)$/.exec(entry) ?? [];
  const isAttribute = meaning(label)?.kind === "attribute" && !isOrdinaryWord(label);
  return [isAttribute ? valueOf(bare(label), isNothing(word) ? "0" : word, meaning) : stray(entry)];
}

/** An entry holds several pairs where only spaces part them. */
function readEntry(entry: string, meaning: Vocabulary, section?: Section): Fact[] {
  const pieces = entry.split(NUMBER_AND_REMARK);
  if (pieces.length === 1) return readWithoutNumber(entry, meaning);
  if (!/\p{L}/u.test(entry)) return [remark(entry)];
  const numberFirst = !bare(pieces[0] ?? "");
  const facts: Fact[] = [];
  for (let at = 0; at < pieces.length - 1; at += 3) {
    const [before = "", number = "", brackets = "", next = ""] = pieces.slice(at, at + 4);
    const label = numberFirst ? next : before;
    const words = !numberFirst && at === pieces.length - 4 ? bare(next) : "";
    const value = valueOf(bare(label.replace(/^\s*(?:and|und|et|&|[+*]) /i, "")), number, meaning, section);
    const isNamed = value.key !== "" || meaning(value.name) !== undefined;
    const isProse = words && !trainingIn(words, meaning) && (!isNamed || isOrdinaryWord(label));
    if (isProse || (numberFirst && !isNamed && section !== "skills")) return [...facts, stray(entry)];
    if (/\p{L}$/u.test(before) && /^[-–—]/.test(number) && !numberFirst) value.dash = "glued";
    if (/[-–—] $/.test(before) && /^\d/.test(number) && !numberFirst) value.dash = "spaced";
    facts.push(...readPair(value, `${brackets} ${words}`, entry, meaning, section));
    if (countWords(words) > 1) facts.push(stray(words));
  }
  return facts;
}

/** Values are sure if the text holds nothing else. If it does, all of it is one note. */
function readValues(text: string, meaning: Vocabulary, section?: Section): Fact[] {
  const facts: Fact[] = [];
  for (const entry of unlinked(text).match(ENTRY) ?? []) {
    const [last, training] = [facts.at(-1), trainingIn(entry, meaning)];
    if (last?.kind === "skill" && training) last.training = training;
    else if (!isNothing(bare(entry))) facts.push(...readEntry(entry.trim(), meaning, section));
  }
  const values = facts.filter((fact) => !("text" in fact));
  const known = values.filter(isKnownValue);
  // Among another game's abbreviations, ours may well mean something else.
  const foreign = facts.filter((fact) => "text" in fact && isAbbreviation(fact.text));
  const whole = text.trim();
  if (facts.every(isUnderstood) && foreign.length <= known.length)
    return values.length < facts.length ? [...values, stray(whole)] : values;
  const isDoubtful = section ? values.length > 0 : known.length > (isSentence(text) && facts[0] !== known[0] ? 1 : 0);
  return [{ kind: "stray", text: whole, doubtful: isDoubtful ? values : undefined }];
}

const isCoin = (unit: string, meaning: Vocabulary): boolean => meaning(unit, "coin")?.kind === "coin";

/** "15 silver", in the world's own unit. */
export function readSum(text: string, meaning: Vocabulary): Fact[] {
  const [, number = "", unit = ""] = SUM.exec(text.trim()) ?? [];
  return isCoin(unit, meaning) ? [{ ...valueOf(unit, number, meaning), kind: "points", key: "money" }] : [];
}

export function readItem(text: string, kind: Possession["kind"], meaning: Vocabulary): Fact[] {
  const [, ware = "", price, unit = ""] = (kind === "gear" && PRICED.exec(text)) || [];
  if (isCoin(unit, meaning))
    return readItem(ware, kind, meaning).map((fact) => ("quantity" in fact ? { ...fact, price: Number(price) } : fact));
  const type = itemTypeOf({ kind });
  const keyOf = (name: string): string => {
    const forms = kind === "gear" ? [name, name.replace(/[snex]$/, ""), name.replace(/e[nrs]$/, "")] : [name];
    return forms.map((form) => meaning(form, type)).find((term) => term?.kind === type)?.key ?? "";
  };
  const parts = text.split(AND);
  // "Réactif und Zäh" is two advantages, and "Kind und Kegel" is one.
  if (parts.length > 1 && !keyOf(text) && parts.some(keyOf))
    return parts.flatMap((part) => readItem(part, kind, meaning));
  const [, count, weapon = "", toHit = "", dice = "", aside = ""] = (kind === "gear" && ATTACK.exec(text)) || [];
  const harm = meaning(dice, "harm")?.key;
  if (harm) {
    const term = meaning(aside, "condition");
    const condition = term?.kind === "condition" ? term.key : undefined;
    const bonus = isWithin("value", wholeNumber(toHit)) ? Number(toHit) : undefined;
    const unread = count || (toHit && bonus === undefined) || (aside && !condition) ? [stray(text)] : [];
    return [
      { kind, key: keyOf(weapon), name: weapon, quantity: Number(count ?? 1), harm, bonus, condition },
      ...unread,
    ];
  }
  const quantity = kind === "gear" ? QUANTITY.exec(text)?.slice(1).find(Boolean) : undefined;
  const whole = quantity ? text.replace(QUANTITY, "").trim() || text : text;
  // In "Réactif (im Notfall)" or "Mutig +2" the rest may mean anything, so it is kept as a note.
  const stem = whole.replace(/(?<=\p{L}) ?(?:[(:=]|[-–—−+]? ?\d|[-–—] ).*$/u, "");
  const name = keyOf(whole) || (kind === "gear" && !keyOf(stem)) ? whole : stem;
  // A power that the world does not know could do nothing.
  if (kind === "power" && !keyOf(name)) return [stray(text)];
  return [{ kind, key: keyOf(name), name, quantity: Number(quantity ?? 1) }, ...(name === whole ? [] : [stray(text)])];
}

const ITEM_LISTS: Partial<Record<Section, Possession["kind"]>> = {
  advantages: "advantage",
  disadvantages: "disadvantage",
  gear: "gear",
  powers: "power",
};

/** Reads what stands after a section's label, in its column, or under no label at all. */
export function readList(text: string, meaning: Vocabulary, section?: Section): Fact[] {
  if (section === "notes")
    return text.split("\n").flatMap((note) => (note.trim() ? { kind: "note", text: note.trim() } : []));
  if (section === "concept") return [{ kind: "concept", text: bare(text) }];
  const kind = section && ITEM_LISTS[section];
  if (kind) return readItems(text, kind, meaning);
  const values = readValues(text, meaning, section);
  if ((section ? section !== "attacks" : isSentence(text)) || withDoubtful(values).some(isKnownValue)) return values;
  // With no label to say so, a list is surely gear if the world knows all of it. Any word may stand before dice.
  const items = readItems(text, "gear", meaning)
    .filter((item) => !meaning("name" in item ? item.name : ""))
    // Here a count is one of blows, not of weapons.
    .map((item) => ("harm" in item ? { ...item, quantity: 1 } : item))
    .map((item) => ("quantity" in item && !item.key && !isWeapon(item.name) ? { ...item, hidden: true } : item));
  const gear = items.filter((item) => item.kind === "gear");
  const isGear = gear.length === text.split(ITEM_BORDER).filter(bare).length;
  const couldBeGear = (item: Fact): boolean =>
    "quantity" in item && Boolean(item.key || (item.harm && countWords(item.name) <= (section ? 4 : 2)));
  if (!isGear || !gear.length || !gear.every(couldBeGear)) return values;
  const isSure = section === "attacks" || gear.every((item) => "key" in item && item.key);
  return isSure ? items : [{ kind: "stray", text: text.trim(), doubtful: gear }];
}

function readItems(text: string, kind: Possession["kind"], meaning: Vocabulary): Fact[] {
  // A description after a colon has commas of its own.
  const isDescribed = /^[^,;|\d]+: \D.*\.$/.test(text);
  const items = (isDescribed ? [text] : text.split(ITEM_BORDER)).map((item) => bare(item.replace(/^\s*[*+] /, "")));
  const isProse =
    !isDescribed && /[.!?]$/.test(text) && items.some((item) => countWords(item.replace(/[(:].*/, "")) > 4);
  if (isProse || text.includes("[[")) return [stray(text)];
  return items.flatMap((item) => {
    const sum = kind === "gear" ? readSum(item, meaning) : [];
    if (sum.length) return sum;
    // Health and the like may follow any list in a one-line stat block.
    const values = /\d/.test(item) && !isCoin(PRICED.exec(item)?.[3] ?? "", meaning) ? readValues(item, meaning) : [];
    if (kind === "power" ? vitalsIn(values).length : values.some(isKnownValue)) return values;
    return isNothing(item) ? [] : readItem(item, kind, meaning);
  });
}
