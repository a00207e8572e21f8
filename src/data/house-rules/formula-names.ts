// A formula is stored with keys (`@target.armour`), and typed and read with the names that people see
// (`@Ziel.Rüstung`).
import { distance } from "fastest-levenshtein";
import { labelText, translate } from "../../platform/i18n.ts";
import { unlessRefused } from "../../platform/refusal.ts";
import { abbreviate } from "../../text/abbreviate.ts";
import { formulaName } from "../../text/formula/parse.ts";
import { respelled, type Name } from "../../text/formula/tokens.ts";
import { ARMOUR, isArmourName, OWN_WORDS, ownWordMeant, TARGET, isStockMoneyName } from "../../text/formula/words.ts";
import { fold } from "../../text/identifier.ts";
import { vocabularyOf, type Vocabulary } from "../../text/npcs/vocabulary.ts";
import { catalogue, knownItem, knownItemNamed } from "../catalogue.ts";
import { armourKey } from "./example.ts";
import { derivedLabel, entryLabel, HEALTH, resourceName } from "./labels.ts";
import { type HouseRules, MONEY } from "./schema.ts";
import { houseRules } from "./store.ts";

export interface NamedKey {
  key: string;
  name: string;
}

const toWord = (name: string): string =>
  name
    .normalize()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("_") ?? "";

const ownWord = (key: string): string => translate(`SC.Formula.Word.${key}`);

const diceLetter = (): string => translate("SC.Term.dice", { dice: "", faces: "" });

/** What the names in formulas mean under some house rules, which need not be the world's yet. */
export class FormulaNames {
  /** The attributes, resources and derived values in play. */
  readonly values: NamedKey[];
  readonly #retired: NamedKey[];
  readonly #abbreviations: NamedKey[];
  readonly #formerNames: NamedKey[];
  readonly #newSkills: readonly NamedKey[];
  readonly #armour: string;
  readonly #hasStockMoney: boolean;
  readonly #vocabulary: Vocabulary;

  /** `newSkills` come with these rules, and are not in the world yet. */
  constructor(rules: HouseRules, newSkills: readonly NamedKey[] = []) {
    const named = (list: "attributes" | "resources" | "derived", retired: boolean): NamedKey[] =>
      rules[list]
        .filter((entry) => entry.retired === retired)
        .map((entry) => ({ key: entry.key, name: labelText(entryLabel(list, entry)) }));
    const attributes = rules.attributes.filter(({ retired }) => !retired);
    const short = abbreviate(named("attributes", false).map(({ name }) => name));
    const health = { key: HEALTH, name: resourceName(HEALTH) };
    this.values = [...named("attributes", false), health, ...named("resources", false), ...named("derived", false)];
    this.#retired = [...named("attributes", true), ...named("resources", true), ...named("derived", true)];
    this.#abbreviations = attributes.map(({ key, abbreviation }, at) => ({
      key,
      name: abbreviation || short[at] || key,
    }));
    this.#formerNames = [...rules.resources, ...rules.derived].flatMap(({ key, formerNames, retired }) =>
      retired ? [] : formerNames.map((name) => ({ key, name })),
    );
    this.#newSkills = newSkills;
    this.#armour = armourKey(rules) ?? this.values.find(({ name }) => isArmourName(name))?.key ?? ARMOUR;
    this.#hasStockMoney = rules.resources.some(({ key, name, retired }) => key === MONEY && !name && !retired);
    this.#vocabulary = vocabularyOf({
      attribute: attributes.map((entry) => ({ key: entry.key, names: [entry.name, ...entry.formerNames] })),
    });
  }

  /** The skills on offer. Until the catalogue has loaded, only the new ones. */
  get skills(): NamedKey[] {
    const offered = unlessRefused(() => [...catalogue("skill").values()]) ?? [];
    const old = offered.filter(({ identifier }) => !this.#newSkills.some(({ key }) => key === identifier));
    return [...old.map(({ identifier, label }) => ({ key: identifier, name: labelText(label) })), ...this.#newSkills];
  }

  /** The key that a name, abbreviation or key stands for, in any language. A key always stands for itself. */
  keyOf(name: string): string | undefined {
    if (this.#nameInPlay(name) !== undefined) return name;
    const isMeant = (text: string): boolean => fold(text) === fold(name);
    const own = [...this.values, ...this.#abbreviations, ...this.#newSkills];
    const inOtherWords = (): string | undefined => {
      const term = this.#vocabulary(name, "attribute");
      const renamed = this.#formerNames.find((former) => isMeant(former.name));
      return (this.values.find(({ key }) => isMeant(key) || key === term?.key) ?? renamed)?.key;
    };
    return (
      own.find((value) => isMeant(value.name))?.key ??
      (isArmourName(name) ? this.#armour : undefined) ??
      unlessRefused(() => knownItemNamed("skill", name))?.identifier ??
      ownWordMeant(name) ??
      (this.#hasStockMoney && isStockMoneyName(name) ? MONEY : undefined) ??
      inOtherWords()
    );
  }

  #nameInPlay(key: string): string | undefined {
    const listed = [...this.values, ...this.#newSkills].find((value) => value.key === key);
    if (listed) return listed.name;
    if (OWN_WORDS.includes(key)) return ownWord(key);
    const skill = unlessRefused(() => knownItem("skill", key));
    return skill && labelText(skill.label);
  }

  /** In the reader's language. A key that nothing has is its own name. */
  nameOf(key: string): string {
    const meant = this.keyOf(key) ?? key;
    const absent = [...this.#retired, { key: ARMOUR, name: labelText(derivedLabel(ARMOUR)) }];
    return this.#nameInPlay(meant) ?? absent.find((value) => value.key === meant)?.name ?? key;
  }

  /** What the reader would type, with its `@`. Where two things share a name, the second goes by its key. */
  wordFor({ key, isTargets }: Pick<Name, "key"> & Partial<Name>): string {
    const name = this.nameOf(key);
    const word = name === key ? key : toWord(name);
    const isClear = word && this.keyOf(word.replaceAll("_", "-")) === this.keyOf(key);
    return formulaName(`${isTargets ? `${ownWord(TARGET)}.` : ""}${isClear ? word : key}`);
  }

  /** The formula to store for one that was typed. A name that nothing has stays as it is. */
  stored(typed: string): string {
    const name = ({ key, isTargets }: Name): string =>
      formulaName(`${isTargets ? `${TARGET}.` : ""}${this.keyOf(key) ?? key}`);
    return respelled(typed.trim(), name, "d");
  }

  /** A stored formula as the reader would type it. `stored` turns it back. */
  typed(stored: string): string {
    return respelled(stored, (name) => this.wordFor(name), diceLetter());
  }

  /** The key among these whose name is nearest to a wrong one, unless even that differs in half its letters. */
  nearest(wrong: string, keys: readonly string[]): string | undefined {
    const typed = fold(wrong);
    const spellings = [
      ...keys.flatMap((key) => [this.nameOf(key), key].map((name) => ({ key, name }))),
      ...this.#abbreviations.filter(({ key }) => keys.includes(key)),
    ];
    const slipsFrom = (name: string): number =>
      typed.length > 2 && name.startsWith(typed) ? 1 : distance(typed, name);
    const [best] = spellings
      .map(({ key, name }) => ({ key, slips: slipsFrom(fold(name)) }))
      .filter(({ slips }) => slips < typed.length / 2)
      .sort((a, b) => a.slips - b.slips);
    return best?.key;
  }
}

const known = new WeakMap<HouseRules, FormulaNames>();

/** Those of the world as it is. */
export function formulaNames(): FormulaNames {
  const rules = houseRules();
  const names = known.get(rules) ?? new FormulaNames(rules);
  known.set(rules, names);
  return names;
}
