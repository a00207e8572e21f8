// What the names in a use's formulas stand for (U4).
import type { Creature } from "../../data/actors/lookup.ts";
import { valuesOf } from "../../data/actors/values.ts";
import { readFormula } from "../../data/formulas.ts";
import { HEALTH, usesAid } from "../../data/house-rules.ts";
import { formulaNames } from "../../data/house-rules/formula-names.ts";
import { unlessRefused } from "../../platform/refusal.ts";
import type { Verdict } from "../../rules/check.ts";
import { FormulaError, orFormulaError } from "../../text/formula/fault.ts";
import type { Formula, ValueOf } from "../../text/formula/parse.ts";
import { OWN_WORDS } from "../../text/formula/words.ts";
import { ownSkill } from "../checks/compose.ts";

const OF_TARGET = "target.";

/** How well a use has landed: what its formulas read as `@levels`, `@margin` and `@critical`. */
export interface Landing {
  levels: number;
  margin: number;
  critical: number;
}

export const PLAIN_LANDING: Landing = { levels: 0, margin: 0, critical: 0 };

/**
 * Of the user's success, or of a target's failure to resist. A critical die or a ruled cost can overrule the total,
 * and the margin is then 0.
 */
export function landingOf({ outcome, levels, margin }: Verdict, isUsers: boolean): Landing {
  if (!isUsers) return { ...PLAIN_LANDING, margin: Math.max(0, -margin) };
  return { levels, margin: Math.max(0, margin), critical: Number(outcome === "criticalSuccess") };
}

const isOfVerdict = (key: string): key is keyof Landing => Object.hasOwn(PLAIN_LANDING, key);

type Values = Record<string, number>;

/** The keys that these formulas read of each side. A broken formula reads none. */
export function keysIn(...formulas: string[]): { user: string[]; target: string[]; verdict: (keyof Landing)[] } {
  const keys = [...new Set(formulas.flatMap((formula) => unlessRefused(() => readFormula(formula))?.keys ?? []))];
  return {
    user: keys.filter((key) => !isOfVerdict(key) && !key.startsWith(OF_TARGET)),
    target: keys.filter((key) => key.startsWith(OF_TARGET)).map((key) => key.slice(OF_TARGET.length)),
    verdict: keys.filter(isOfVerdict),
  };
}

/**
 * The key under which this world has the value that a formula names. Stock items' `armour` may be the GM's own
 * "Rüstung", and counts as 0 where there is none.
 */
function keyInWorld(written: string, actor: Creature | null): string | undefined {
  const key = actor && ownSkill(actor, written) ? written : formulaNames().keyOf(written);
  const isKnown = key !== undefined && !OWN_WORDS.includes(key) && (key !== HEALTH || usesAid("health"));
  return isKnown ? key : undefined;
}

/** A misspelt name is left out, so that its formula says so. With no actor, all known names are 0. */
export function valuesFor(actor: Creature | null, keys: readonly string[]): Values {
  const valueOf = actor ? valuesOf(actor) : () => 0;
  const values = keys.flatMap((written) => {
    const key = keyInWorld(written, actor);
    return key === undefined ? [] : [[written, valueOf(key) ?? 0]];
  });
  return Object.fromEntries(values);
}

const own = (values: Values, key: string): number | undefined => (Object.hasOwn(values, key) ? values[key] : undefined);

/** A difficulty is worked out before there is a verdict, and so has no `landing`. */
export function namesOf(user: Values, target: Values, landing?: Landing): ValueOf {
  return (key) => {
    if (isOfVerdict(key)) return landing?.[key];
    return key.startsWith(OF_TARGET) ? own(target, key.slice(OF_TARGET.length)) : own(user, key);
  };
}

/** What a formula's names mean between these two actors as they are now, for any way in which it lands. */
export function namesBetween(
  formula: string,
  user: Creature | null,
  target: Creature | null,
): (landing?: Landing) => ValueOf {
  const keys = keysIn(formula);
  const [users, targets] = [valuesFor(user, keys.user), valuesFor(target, keys.target)];
  return (landing) => namesOf(users, targets, landing);
}

/** For odds and forecasts. A formula that fails counts as 0, as it does on a card. */
export function amountOrNothing(formula: Formula, names: ValueOf, faces: readonly number[]): number {
  const amount = orFormulaError(() => formula.evaluate(names, faces));
  return amount instanceof FormulaError ? 0 : Math.max(0, amount);
}
