// What a use deals and costs in its user's hands: "Harm 1d6 + 2 per level", "2 Mana".
// Its row, its dialogs and its own sheet all take their words from here.
import type { Creature } from "../../data/actors/lookup.ts";
import { gearLabel } from "../../data/catalogue.ts";
import { hasAmount } from "../../data/consequences.ts";
import { formulaInWords, readFormula, resultOf, valueName } from "../../data/formulas.ts";
import { HEALTH, resourceLabel } from "../../data/house-rules.ts";
import { quantityOf, stacksOf } from "../../data/items/gear.ts";
import { effectsForTarget } from "../../data/items/given-effects.ts";
import { useOf, type Use } from "../../data/items/use.ts";
import { userRolls, type Consequence } from "../../data/messages/use.ts";
import { costText, payableKeys } from "../../data/money.ts";
import { featureInPlay } from "../../data/settings.ts";
import { formatNumber, labelText, translate } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { landsByHalf } from "../../play/uses/due.ts";
import { consequencesOf } from "../../play/uses/terms.ts";
import { hasArea } from "../../play/uses/use.ts";
import { keysIn, namesOf, PLAIN_LANDING, valuesFor, type Landing } from "../../play/uses/values.ts";
import { sum } from "../../rules/dice.ts";
import { formulaName, type ValueOf } from "../../text/formula/parse.ts";
import { lastingText } from "../conditions/wording.ts";
import { changesOfEffect, changeText } from "../sheets/changes.ts";
import { namesFor } from "../sheets/names.ts";

export interface UseFact {
  kind: Consequence["kind"] | "cost" | "area" | "fault";
  text: string;
}

/** `brief` is for a row. It leaves out what a critical adds and what the target's values take off. */
type Length = "brief" | "full";

/** One addend of a formula, in the order in which they are told. */
interface Part {
  kind: (typeof PART_KINDS)[number];
  isNegative: boolean;
  text: string;
}

const PART_KINDS = ["dice", "number", "levels", "margin", "critical", "target"] as const;

/** Cuts a formula at each plus and minus that stands outside brackets and after an operand. */
function addendsOf(formula: string): { sign: "+" | "-"; text: string }[] {
  let last: { sign: "+" | "-"; text: string } = { sign: "+", text: "" };
  const addends = [last];
  let depth = 0;
  for (const letter of formula) {
    depth += Number(letter === "(") - Number(letter === ")");
    const isCut = depth === 0 && "+-−–".includes(letter) && /[\p{L}\p{N}_)]\s*$/u.test(last.text);
    if (isCut) addends.push((last = { sign: letter === "+" ? "+" : "-", text: "" }));
    else last.text += letter;
  }
  return addends.map(({ sign, text }) => ({ sign, text: text.trim() }));
}

/** What the verdict of this use can give in this world. The other names are always 0. */
function verdictNames(use: Use): (keyof Landing)[] {
  if (!userRolls(use)) return use.against === "resisted" ? ["margin"] : [];
  if (featureInPlay("levels")) return ["levels", "margin", "critical"];
  // Without levels, the higher total wins a contest and that is all (O6).
  return use.against === "opposed" ? ["margin"] : ["margin", "critical"];
}

/** What each step of `name` adds, if every step adds the same whole number. */
function stepOf(name: keyof Landing, resultAt: (landing: Landing) => number): number | undefined {
  const at = (steps: number): number => resultAt({ ...PLAIN_LANDING, [name]: steps });
  const samples = name === "critical" ? [0] : [0, 2, 3, 10, 100];
  return samples.every((steps) => at(steps) === steps * at(1)) ? at(1) : undefined;
}

/** Throws a `Refusal` for a formula that fails. */
function partsOf(formula: string, use: Use, user: Creature): Part[] {
  const { user: own, target } = keysIn(formula);
  const values = valuesFor(user, own);
  const live = verdictNames(use);
  const namesAt = (landing: Landing): ValueOf => namesOf(values, valuesFor(null, target), landing);
  const wordFor = (key: string): string => {
    const isKnown = !key.startsWith("target.") && !live.some((name) => name === key);
    return isKnown ? formatNumber(resultOf(formulaName(key), namesAt(PLAIN_LANDING))) : valueName(key);
  };
  const numberPart = (kind: Part["kind"], amount: number, text: string): Part[] =>
    amount ? [{ kind, isNegative: amount < 0, text }] : [];

  // A name that does not exist fails the whole formula, as it does on the card.
  for (const key of readFormula(formula).keys) resultOf(formulaName(key), namesAt(PLAIN_LANDING));

  // What is known already is added up in one go, since a formula is rounded only once.
  const known: string[] = [];
  const parts = addendsOf(formula).flatMap(({ sign, text }): Part[] => {
    const keys = keysIn(text);
    const [name, ...others] = keys.verdict.filter((key) => live.includes(key));
    const hasDice = readFormula(text).dice.length > 0;
    const isOpen = hasDice || keys.target.length > 0;
    if (!name && !isOpen) {
      known.push(sign + text);
      return [];
    }
    const step = name && !isOpen && !others.length ? stepOf(name, (at) => resultOf(text, namesAt(at))) : undefined;
    if (name && step !== undefined) {
      const words = translate(`SC.Use.Deals.${name}`, { amount: Math.abs(step) });
      return numberPart(name, sign === "-" ? -step : step, words);
    }
    const words = formulaInWords(text, wordFor);
    return [{ kind: hasDice ? "dice" : (name ?? "target"), isNegative: sign === "-", text: words }];
  });
  const number = known.length ? resultOf(known.join(""), namesAt(PLAIN_LANDING)) : 0;
  return [...parts, ...numberPart("number", number, String(Math.abs(number)))].sort(
    (a, b) => PART_KINDS.indexOf(a.kind) - PART_KINDS.indexOf(b.kind),
  );
}

/** "1d6 + 3 + 2 per level": the formula with the user's values in it. Blank for one that fails. */
export function amountText(formula: string, use: Use, user: Creature, length: Length = "full"): string {
  const all = orRefusal(() => partsOf(formula, use, user));
  if (all instanceof Refusal) return "";
  const main = all.filter(({ kind, isNegative }) => kind !== "critical" && !(kind === "target" && isNegative));
  const parts = length === "brief" && main.length ? main : all;
  if (parts.every(({ isNegative }) => isNegative)) return "0";
  const signed = parts.map(({ isNegative, text }) => `${isNegative ? "−" : "+"}\u00a0${text}`);
  return signed.join(" ").replace(/^\+\s/, "");
}

/** "Strength +2 (3 rounds)" */
function effectsText(item: Item.Implementation, consequence: Consequence, user: Creature): string {
  const changes = effectsForTarget(item).flatMap((effect) => changesOfEffect(effect, namesFor(user)));
  const [what, lasts] = [changes.map(changeText).join(", ") || labelText(consequence.label), lastingText(consequence)];
  return lasts ? `${what} (${lasts})` : what;
}

const fault = (key: string, name = ""): UseFact => ({ kind: "fault", text: translate(key, { name }) });

/** A use lands whole or not at all. So what the world lacks, or a formula that fails, is told in place of the rest. */
export function dealtBy(item: Item.Implementation, user: Creature, length: Length = "full"): UseFact[] {
  const use = useOf(item);
  if (!use) return [];
  const { amount: price, resource } = use.cost;
  if (price > 0 && !payableKeys().includes(resource)) {
    return [fault("SC.Use.Deals.missing", labelText(resourceLabel(resource)))];
  }
  const facts = consequencesOf(use, item).map((consequence): UseFact => {
    const { kind, key, label, formula, missing, effect } = consequence;
    const name = labelText(label);
    if (missing) return fault(kind === "effect" ? "SC.Use.Deals.noEffect" : "SC.Use.Deals.missing", name);
    if (effect) return { kind, text: effectsText(item, consequence, user) };
    if (!hasAmount(consequence)) return { kind, text: name };
    const amount = amountText(formula, use, user, length);
    if (!amount) return fault("SC.Use.Deals.badFormula");
    const wording = key === HEALTH ? `SC.Use.Deals.health.${kind}` : `SC.Use.Deals.${kind}`;
    const text = translate(wording, { name, amount });
    const isHalved = length === "full" && use.against === "resisted" && landsByHalf(consequence);
    return { kind, text: isHalved ? translate("SC.Use.Deals.half", { text }) : text };
  });
  const broken = facts.find(({ kind }) => kind === "fault");
  return broken ? [broken] : facts;
}

/** "3 Mana", "Arrows: 1 per use", or with `withStock` "Arrows (12 left)". Empty for a use that is free. */
export function costTexts(use: Use, user: Creature, { withStock = false } = {}): string[] {
  const { amount, item } = use.cost;
  const paid = amount ? [costText(use.cost)] : [];
  if (!item) return paid;
  const name = labelText(gearLabel(item, [user]));
  if (!withStock) return [...paid, translate("SC.Use.Deals.piece", { item: name })];
  const left = sum(stacksOf(user, item).map(quantityOf));
  return [...paid, translate("SC.Use.Deals.stock", { item: name, left })];
}

/** "Radius 3 m", in the units of the scene in view. Blank for a use with no area. */
export function areaText(use: Use): string {
  const units = game.scenes.current?.grid.units ?? "";
  return hasArea(use)
    ? translate("SC.Use.Deals.radius", { radius: `${formatNumber(use.radius)}\u00a0${units}`.trim() })
    : "";
}

/** For `{{> sc-deals}}`. */
export function factsOf(
  item: Item.Implementation,
  user: Creature,
  length: Length = "full",
  { withStock = false } = {},
): UseFact[] {
  const use = useOf(item);
  if (!use) return [];
  const area: UseFact[] = hasArea(use) ? [{ kind: "area", text: areaText(use) }] : [];
  const costs = costTexts(use, user, { withStock }).map((text): UseFact => ({ kind: "cost", text }));
  return [...dealtBy(item, user, length), ...area, ...costs];
}
