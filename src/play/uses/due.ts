// What a use should do to each target, by its card and its checks as they stand. It writes nothing. Both the booking
// and the card's view ask here, so they cannot disagree.
import { hasAmount, kindOf } from "../../data/consequences.ts";
import { resultOf } from "../../data/formulas.ts";
import { checksOf, latestCheckOf, type CheckMessage } from "../../data/messages/check-index.ts";
import { userRolls, type Consequence, type UseParticipant, type UseMessage } from "../../data/messages/use.ts";
import { labelText } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { comesSecond } from "../checks/entry.ts";
import { paymentOf } from "./payment.ts";
import { existsInWorld } from "./terms.ts";
import { landingOf, namesOf, PLAIN_LANDING, type Landing } from "./values.ts";

/** Whether the use is paid for and not voided. Only then can it be defended against, or do anything. */
export const stands = (message: UseMessage): boolean => !message.system.isVoid && paymentOf(message) === "paid";

/** The checks that decide what happens to this target, voided ones included. */
export function checksFor({ id, system }: UseMessage, target: UseParticipant): readonly CheckMessage[] {
  return userRolls(system) ? checksOf(id) : checksOf(id).filter((check) => check.system.actor.uuid === target.uuid);
}

/**
 * A `Landing` is a hit, and `spared` a miss. With `open` there is no verdict to go by, so whatever was booked stays: a
 * check is still to come, is blind, or has been deleted.
 */
type Fate = Landing | "spared" | "open";

/** U10: a target who resists still takes half of it. */
export const landsByHalf = (consequence: Pick<Consequence, "kind" | "half">): boolean =>
  consequence.half && kindOf(consequence).sign < 0;

function fateOf(message: UseMessage, target: UseParticipant): Fate | "halved" {
  const { id, system: use } = message;
  if (!stands(message)) return "spared";
  if (use.against === "none" || target.helpless) return use.visibility === "blind" ? "open" : PLAIN_LANDING;
  const check = userRolls(use) ? use.check : (use.defenceOf(target.uuid) ?? latestCheckOf(id, target.uuid));
  if (!check || check.system.isBlind || checksFor(message, target).some(comesSecond)) return "open";
  if (check.system.isDamaged || check.system.rival?.system.isDamaged) return "open";

  if (!userRolls(use) && check.system.succeeds && use.consequences.some(landsByHalf)) return "halved";
  // It lands if its user succeeds, or, where only the target rolls, if the target fails.
  const lands = check.system.outcome !== null && check.system.succeeds === userRolls(use);
  return lands ? landingOf(check.system.verdict, userRolls(use)) : "spared";
}

export interface Due {
  fate: Fate;
  /** One for each consequence. A condition or effect counts as 1 if it is given. Null: leave what was booked. */
  amounts: number[] | null;
  /** Why nothing lands, though the verdict says so. */
  fault: Refusal | null;
  /** The target has resisted, and takes only what lands by half. */
  isHalved?: boolean;
}

export function missingRefusal(consequence: Consequence): Refusal | null {
  if (!consequence.missing && existsInWorld(consequence)) return null;
  return new Refusal(kindOf(consequence).missing, { name: labelText(consequence.label) });
}

/** All of a use's consequences land on a target, or none. */
export function dueOn(message: UseMessage, target: UseParticipant): Due {
  const { consequences, user } = message.system;
  const found = fateOf(message, target);
  const isHalved = found === "halved";
  const fate = isHalved ? PLAIN_LANDING : found;
  const nothing = consequences.map(() => 0);
  if (typeof fate === "string") return { fate, amounts: fate === "open" ? null : nothing, fault: null };

  const [missing] = consequences.flatMap((consequence) => missingRefusal(consequence) ?? []);
  if (missing) return { fate, amounts: null, fault: missing };
  const names = namesOf(user.values, target.values, fate);
  const amountOf = (consequence: Consequence): number =>
    hasAmount(consequence) ? Math.max(0, resultOf(consequence.formula, names, consequence.faces)) : 1;
  const halfOf = (consequence: Consequence): number =>
    landsByHalf(consequence) ? Math.floor(amountOf(consequence) / 2) : 0;
  const amounts = orRefusal(() => consequences.map(isHalved ? halfOf : amountOf));
  if (!(amounts instanceof Refusal)) return { fate, amounts, fault: null, isHalved };
  return { fate, amounts: nothing, fault: new Refusal("SC.Use.brokenFormula", { reason: amounts.message }) };
}
