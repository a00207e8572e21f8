// What a target's owner or the GM does to a use (U3, U6).
import * as v from "valibot";
import { isClosedUse } from "../../data/books/dealt.ts";
import { parseOrRefuse, requireWithin } from "../../data/limits.ts";
import { asUse, findUse, type Party, type UseMessage } from "../../data/messages/use.ts";
import { Refusal } from "../../platform/refusal.ts";
import { commit, type Draft } from "../books/commit.ts";
import { conditionsFollowed } from "../conditions/follow.ts";
import { requireGm, requireLiving } from "../guards.ts";
import { requireCheck } from "../reroll.ts";
import { amend } from "../rulings.ts";
import { settleUse } from "./dealing.ts";
import { dueOn, missingRefusal } from "./due.ts";
import { playOut } from "./follow.ts";
import { dealtPostings, followingPostings } from "./postings.ts";

async function book(message: UseMessage, target: Party, draft: Draft): Promise<void> {
  const living = requireLiving(target);
  await commit(living, (actor) => {
    if (!game.messages.has(message.id)) throw new Refusal("SC.Refusal.cardGone");
    if (isClosedUse(actor.system.ledgers.pages, target.place)) throw new Refusal("SC.Use.tooOld");
    return draft(actor);
  });
  await conditionsFollowed(living);
}

/** The click that consequences may wait for. From then on they follow the verdict by themselves. */
export function applyConsequences(message: UseMessage, target: Party): Promise<void> {
  return book(message, target, (actor) => {
    const { fate, fault } = dueOn(message, target);
    if (fault) throw fault;
    if (typeof fate === "string") throw new Refusal("SC.Refusal.stale");
    return followingPostings(actor, message, target, true);
  });
}

/** Sets the amount of one consequence for good; 0 takes it back. */
export async function setConsequence(message: UseMessage, target: Party, index: number, amount: number): Promise<void> {
  requireGm();
  const consequence = message.system.consequences[index];
  if (!consequence) throw new Refusal("SC.Refusal.doesNotApply");
  const missing = missingRefusal(consequence);
  if (missing) throw missing;
  const due = Math.min(requireWithin("count", amount), consequence.kind === "condition" ? 1 : Infinity);
  await book(message, target, (actor) => dealtPostings(actor, message, target, [{ index, due, setByGm: true }]));
}

/** Voids a check or a whole use. A use's defence that is voided is asked for again. */
export async function voidCheck(given: unknown): Promise<void> {
  requireGm();
  const message = asUse(given);
  if (message && !message.system.check) {
    if (!game.messages.has(message.id)) throw new Refusal("SC.Refusal.cardGone");
    if (message.system.isVoid) throw new Refusal("SC.Obstacle.void");
    await message.update({ system: { voided: true } });
    return settleUse(message);
  }
  const check = requireCheck(given);
  await amend(check, { kind: "void" });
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
  await amend(given, { kind: "correct", difficulty, modifier });
}
