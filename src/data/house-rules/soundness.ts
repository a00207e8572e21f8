// What house rules must satisfy to be stored. Those that are stored already are read without these checks.
import { labelText, translate } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { FormulaError } from "../../text/formula/fault.ts";
import { inWorkingOrder } from "../../text/formula/order.ts";
import { formulaName, type Formula } from "../../text/formula/parse.ts";
import { OWN_WORDS, TARGET } from "../../text/formula/words.ts";
import { formulaRefusal, readFormula } from "../formulas.ts";
import { keysInPlay } from "../house-rules.ts";
import { changesIn, readChanges } from "./condition-changes.ts";
import { FormulaNames } from "./formula-names.ts";
import { workingSteps } from "./formulas.ts";
import { entryLabel, HEALTH, resourceLabel } from "./labels.ts";
import type { Condition, HouseRules, Rest } from "./schema.ts";

const MOST = { attributes: 40, resources: 20, derived: 40, conditions: 60, rests: 10 };
const VALUE_LISTS = ["attributes", "resources", "derived"] as const;

/** What prices and consequences call their own values. */
const FORMULA_WORDS = [HEALTH, TARGET, ...OWN_WORDS];

/** Keys become property names and names in formulas, so those with a meaning of their own cannot be used. */
export const isReserved = (key: string): boolean => key === "prototype" || key in {} || FORMULA_WORDS.includes(key);

/** What can be told from the rules alone. `path` is the place in a game file. */
export function requirePlayable(rules: HouseRules): void {
  for (const list of [...VALUE_LISTS, "conditions", "rests"] as const) {
    const count = list === "conditions" || list === "rests" ? rules[list].length : keysInPlay(rules[list]).length;
    if (count > MOST[list])
      throw new Refusal(`SC.Game.tooMany.${list}`, { max: MOST[list], path: `houseRules.${list}` });
  }
  if (!keysInPlay(rules.attributes).length) throw new Refusal("SC.HouseRules.lastAttribute");
  if (rules.creation && rules.creation.attributeStart > rules.creation.attributeMax)
    throw new Refusal("SC.HouseRules.creation.startsAbove", { path: "houseRules.creation.attributeStart" });
}

/** An attribute may share its key with a skill, and a formula then reads the attribute. */
function requireFreeKeys(rules: HouseRules, before: HouseRules, skills: readonly string[]): void {
  const all = VALUE_LISTS.flatMap((list) => rules[list].map(({ key }) => key));
  for (const list of VALUE_LISTS) {
    for (const entry of rules[list]) {
      const { key } = entry;
      if (before[list].some((old) => old.key === key)) continue;
      const isSkill = list !== "attributes" && skills.includes(key);
      if (!isSkill && !isReserved(key) && all.indexOf(key) === all.lastIndexOf(key)) continue;
      throw new Refusal("SC.Game.keyTaken", { name: labelText(entryLabel(list, entry)), key });
    }
  }
}

/** On v14 the status effects are an array that also holds each under its id. */
function requireStatusIds({ conditions }: HouseRules): void {
  const clash = conditions.find(({ key }) => key in [] || /^\d+$/.test(key));
  if (clash) throw new Refusal("SC.Game.statusTaken", { name: clash.name || clash.key, key: clash.key });
}

function faultIn(formula: Formula | FormulaError | undefined, keys: readonly string[]): FormulaError | undefined {
  if (!formula || formula instanceof FormulaError) return formula;
  return formula.dice.length ? new FormulaError("noDice") : unknownAmong(formula.keys, keys);
}

function unknownAmong(read: readonly string[], known: readonly string[]): FormulaError | undefined {
  const unknown = read.find((key) => !known.includes(key));
  return unknown === undefined ? undefined : new FormulaError("unknownName", formulaName(unknown));
}

interface FormulaMistake {
  /**
   * A resource's or derived value's key, `prices.<what>`, `conditions.<key>.<field>` or `rests.<key>.regains.<key>`.
   */
  place: string;
  name: string;
  refusal: Refusal;
}

function unknownRefusal(read: readonly string[], keys: readonly string[], names: FormulaNames): Refusal | undefined {
  const fault = unknownAmong(read, keys);
  return fault && formulaRefusal(fault, names, keys);
}

/** For a formula that may hold dice. */
function amountRefusal(text: string, keys: readonly string[], names: FormulaNames): Refusal | undefined {
  const formula = orRefusal(() => readFormula(text));
  return formula instanceof Refusal ? formula : unknownRefusal(formula.keys, keys, names);
}

function restMistakes(rest: Rest, keys: readonly string[], names: FormulaNames): FormulaMistake[] {
  const name = labelText(entryLabel("rests", rest));
  return Object.entries(rest.regains).flatMap(([key, formula]) => {
    const refusal = formula && keys.includes(key) ? amountRefusal(formula, keys, names) : undefined;
    return refusal ? { place: `rests.${rest.key}.regains.${key}`, name, refusal } : [];
  });
}

function conditionMistakes(condition: Condition, keys: readonly string[], names: FormulaNames): FormulaMistake[] {
  const { key, tick, tickResource, changes } = condition;
  const changed = changesIn(condition).map((change) => change.key);
  const refusals = {
    tick: tick ? (amountRefusal(tick, keys, names) ?? unknownRefusal([tickResource], keys, names)) : undefined,
    changes: readChanges(changes).includes(undefined)
      ? new Refusal("SC.HouseRules.badChanges")
      : unknownRefusal(changed, keys, names),
  };
  const name = labelText(entryLabel("conditions", condition));
  return Object.entries(refusals).flatMap(([field, refusal]) =>
    refusal ? { place: `conditions.${key}.${field}`, name, refusal } : [],
  );
}

/** Unknown names, circles, dice and bad syntax. `skills` has the identifiers that the world knows. */
export function formulaMistakes(
  rules: HouseRules,
  skills: readonly string[],
  names = new FormulaNames(rules),
): FormulaMistake[] {
  const keys = [HEALTH, ...VALUE_LISTS.flatMap((list) => keysInPlay(rules[list])), ...skills];
  const values = workingSteps(rules).map(({ key, list, formula }) => {
    const entry = rules[list].find((listed) => listed.key === key);
    const name = labelText(entry ? entryLabel(list, entry) : resourceLabel(key));
    return { place: key, name, fault: faultIn(formula, keys), readable: keys };
  });
  const priced = Object.entries(rules.prices).filter(([, text]) => text);
  const prices = [...inWorkingOrder(new Map(priced))].map(([what, formula]) => ({
    place: `prices.${what}`,
    name: translate(`SC.Game.price.${what}`),
    fault: faultIn(formula, ["next"]),
    readable: ["next"],
  }));
  const mistakes = [...values, ...prices].flatMap(({ fault, readable, ...where }) =>
    fault ? { ...where, refusal: formulaRefusal(fault, names, readable) } : [],
  );
  return [
    ...mistakes,
    ...rules.conditions.flatMap((condition) => conditionMistakes(condition, keys, names)),
    ...rules.rests.flatMap((rest) => restMistakes(rest, keys, names)),
  ];
}

/** Refuses rules that are to take the place of `before`, with the first thing that is wrong with them. */
export function requireSound(rules: HouseRules, before: HouseRules, skills: readonly string[]): void {
  requirePlayable(rules);
  requireFreeKeys(rules, before, skills);
  requireStatusIds(rules);
  const [mistake] = formulaMistakes(rules, skills);
  if (!mistake) return;
  const { place, name, refusal } = mistake;
  throw new Refusal("SC.Game.badFormula", { place, name, reason: refusal.message });
}
