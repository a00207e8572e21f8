// What a target's owner or the GM does to a use (U3, U6).
import * as v from "valibot";
import { findCreature } from "../../data/actors/lookup.ts";
import { hasAmount } from "../../data/consequences.ts";
import { parseOrRefuse, requireWithin } from "../../data/limits.ts";
import { asCheck, checksOf } from "../../data/messages/check-index.ts";
import { asMob, type MobMessage } from "../../data/messages/mob.ts";
import { asRest } from "../../data/messages/rest.ts";
import { asUse, findUse, type UseParticipant, type UseMessage } from "../../data/messages/use.ts";
import { Refusal } from "../../platform/refusal.ts";
import { requireCheck } from "../checks/revise.ts";
import { settle } from "../checks/settle.ts";
import { isClosedCard, requireOpenCard } from "../closing.ts";
import { requireGm, requireLiving, requireOwner, requireInLog } from "../guards.ts";
import { takeBackRest } from "../rests/rest.ts";
import { ruleOn, hidesNewDifficulty } from "../checks/rulings.ts";
import { settleUse } from "./dealing.ts";
import { deal, dealAsSet } from "./dealt.ts";
import { dueOn, missingRefusal } from "./due.ts";
import { playOut } from "./follow.ts";

function requireReach(message: UseMessage, target: UseParticipant): void {
  requireOwner(requireLiving(target));
  requireInLog(message);
  requireOpenCard(message, target);
}

/** The click that consequences may wait for. From then on they follow the verdict by themselves. */
export async function applyConsequences(message: UseMessage, target: UseParticipant): Promise<void> {
  requireReach(message, target);
  const { fate, fault } = dueOn(message, target);
  if (fault) throw fault;
  if (typeof fate === "string") throw new Refusal("SC.Refusal.stale");
  await deal(message, target, { clicked: true });
  await settleUse(message, [target]);
}

/** Sets the amount of one consequence for good; 0 takes it back. */
export async function setConsequence(
  message: UseMessage,
  target: UseParticipant,
  index: number,
  amount: number,
): Promise<void> {
  requireGm();
  const consequence = message.system.consequences[index];
  if (!consequence) throw new Refusal("SC.Refusal.doesNotApply");
  const missing = missingRefusal(consequence);
  if (missing) throw missing;
  const due = Math.min(requireWithin("count", amount), hasAmount(consequence) ? Infinity : 1);
  requireReach(message, target);
  await dealAsSet(message, target, index, due);
  await settleUse(message, [target]);
}

/**
 * Voiding a use normally means voiding its user's check. Where it has none, or its user has been deleted, the use's own
 * card is marked instead. This gives that card, or undefined in the normal case.
 */
function useVoidedOnCard(given: unknown): UseMessage | undefined {
  const use = asUse(given) ?? findUse(asCheck(given)?.system.group ?? "");
  const check = use?.system.check;
  if (!use || (given !== use && given !== check)) return undefined;
  return check && findCreature(use.system.user.uuid) ? undefined : use;
}

export const mayVoid = (message: UseMessage): boolean => !message.system.isVoid && !isClosedCard(message);

async function voidMob(message: MobMessage): Promise<void> {
  requireInLog(message);
  const { attacks } = message.system;
  const open = attacks.filter(mayVoid);
  if (!open.length)
    throw new Refusal(attacks.some((each) => isClosedCard(each)) ? "SC.Obstacle.closed" : "SC.Obstacle.void");
  for (const attack of open) await voidCheck(attack);
}

/**
 * Voids a check, a rest, all attacks of a mob, or a whole use with the checks made against it.
 * A use's defence that is voided is asked for again.
 */
export async function voidCheck(given: unknown): Promise<void> {
  requireGm();
  const rest = asRest(given);
  if (rest) return takeBackRest(rest);
  const mob = asMob(given);
  if (mob) return voidMob(mob);
  const message = useVoidedOnCard(given);
  if (message) {
    requireInLog(message);
    if (message.system.isVoid) throw new Refusal("SC.Obstacle.void");
    requireOpenCard(message);
    await message.update({ system: { voided: true } });
    await Promise.all(checksOf(message.id).map(settle));
    return settleUse(message);
  }
  const check = requireCheck(given);
  await ruleOn(check, { kind: "void" });
  const use = findUse(check.system.group);
  if (use) await playOut(use);
}

const Correction = v.strictObject({ difficulty: v.optional(v.unknown()), modifier: v.optional(v.unknown()) });

/** Corrects a check, or the user's check of a use. */
export async function correctCheck(given: unknown, correction: unknown): Promise<void> {
  requireGm();
  const asked = parseOrRefuse(Correction, correction);
  const [difficulty, modifier] = (["difficulty", "modifier"] as const).map((name) =>
    asked[name] === undefined ? undefined : requireWithin(name, asked[name]),
  );
  if (difficulty === undefined && modifier === undefined) throw new Refusal("SC.Refusal.nothingToCorrect");
  if (difficulty !== undefined && requireCheck(given).system.opposed) throw new Refusal("SC.Refusal.noDifficulty");
  const hidden = (difficulty !== undefined && hidesNewDifficulty(requireCheck(given))) || undefined;
  await ruleOn(given, { kind: "correct", difficulty, modifier, hidden });
}

/** Takes no more rolls. Its cost and what it has dealt stand. */
export async function closeUse(message: UseMessage): Promise<void> {
  requireGm();
  await message.update({ system: { closed: true } });
}
