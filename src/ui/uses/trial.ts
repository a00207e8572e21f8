// Tries a use on real actors while it is edited: what each formula gives (G5), and the odds of the whole.
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { readFormula, resultOf } from "../../data/formulas.ts";
import type { Use } from "../../data/items/use.ts";
import { targetsRoll } from "../../data/messages/use.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { formatNumber, formatPercent, translate } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { showsOdds } from "../../play/audience.ts";
import { creaturesAmong, party } from "../../play/party.ts";
import { outlookOf, type Sides } from "../../play/uses/outlook.ts";
import { keysIn, type Landing, namesBetween, PLAIN_LANDING } from "../../play/uses/values.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { actorOption, type Option } from "../options.ts";
import { amountText } from "./deals.ts";
import { consequenceText } from "./wording.ts";

/** Whom the use is tried on, by UUID. */
interface Picked {
  user: string;
  target: string;
}

export interface Trial {
  use: Use;
  /** Null where the viewer may read nobody's sheet. */
  sides: Sides | null;
  users: Creature[];
  targets: Creature[];
}

export interface Reading {
  text: string;
  isFault: boolean;
}

export interface OutlookView extends Picked {
  users: Option[];
  targets: Option[];
  lines: { rules: RuleSetId; odds: string; averages: string }[];
}

const isReadable = (actor: Creature): boolean => actor.testUserPermission(game.user, "OBSERVER");

/** Only those whose sheet the viewer may read, since results tell of both sides' values (U7). */
export function trialOf(use: Use, owner: Creature | null, picked: Picked): Trial {
  const readable = creaturesAmong(game.actors).filter(isReadable);
  const users = owner ? [] : [...new Set([...party().filter(isReadable), ...readable])];
  const user = owner ?? findCreature(picked.user) ?? users[0];
  const formulas = [use.difficulty, use.d20Difficulty, ...use.consequences.map(({ formula }) => formula)];
  const readsTarget = targetsRoll(use) || keysIn(...formulas).target.length > 0;
  const targets = readsTarget ? readable.filter((actor) => actor !== user) : [];
  const target = targets.find(({ uuid }) => uuid === picked.target) ?? targets.find(({ type }) => type !== user?.type);
  return { use, sides: user && isReadable(user) ? { user, target: target ?? null } : null, users, targets };
}

/** What is wrong with a formula whatever its values. Without `landing` it is a difficulty, which has no dice. */
export function faultOf(formula: string, user: Creature | null, landing?: Landing): Reading | null {
  const names = namesBetween(formula, user, null)(landing);
  const result = orRefusal(() => {
    const faces = landing ? readFormula(formula).dice : [];
    return resultOf(formula, (key) => (names(key) === undefined ? undefined : 1), faces);
  });
  const isFault = result instanceof Refusal && result.key !== "SC.Formula.divisionByZero";
  return isFault ? { text: result.message, isFault } : null;
}

function namesIn(formula: string, { user, target }: Sides): string {
  if (!target || !keysIn(formula).target.length) return user.name;
  return translate("SC.Use.onTarget", { user: user.name, target: target.name });
}

const meanText = (amount: number): string => amount.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });

/** A plain number needs no result beside it. */
const isPlain = (formula: string): boolean => !/\D/.test(formula.trim());

export function difficultyReading(formula: string, { sides }: Trial): Reading | null {
  if (!formula.trim()) return null;
  const fault = faultOf(formula, sides?.user ?? null);
  if (fault || !sides || isPlain(formula)) return fault;
  const names = namesBetween(formula, sides.user, sides.target)();
  const result = orRefusal(() => resultOf(formula, names));
  if (result instanceof Refusal) return { text: result.message, isFault: true };
  const text = translate("SC.HouseRules.result", { name: namesIn(formula, sides), value: formatNumber(result) });
  return { text, isFault: false };
}

export function amountReading(formula: string, { use, sides }: Trial): Reading | null {
  const fault = faultOf(formula, sides?.user ?? null, PLAIN_LANDING);
  if (fault || !sides || isPlain(formula)) return fault;
  const amount = amountText(formula, use, sides.user);
  const text = translate("SC.Use.Deals.inHandsOf", { name: sides.user.name, amount });
  return { text, isFault: false };
}

/** Null for a viewer who sees no odds. */
export function outlookView(use: Use, { sides, users, targets }: Trial): OutlookView | null {
  if (!sides || !showsOdds()) return null;
  const lines = ruleSetsInPlay().flatMap((rules) => {
    const outlook = outlookOf(use, rules, sides);
    if (!outlook) return [];
    const averages = outlook.averages.map(({ consequence, amount }) => consequenceText(consequence, meanText(amount)));
    return { rules, odds: formatPercent(outlook.odds), averages: averages.join(", ") };
  });
  return {
    user: sides.user.uuid,
    target: sides.target?.uuid ?? "",
    users: users.map(actorOption),
    targets: targets.map(actorOption),
    lines: use.against === "none" ? lines.filter(({ averages }) => averages).slice(0, 1) : lines,
  };
}
