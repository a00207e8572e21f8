// Where each character stands with a request. Its rows, its tally and the GM screen all read this, and so agree.
import { attemptAt, type Attempt } from "../../data/actors/attempts.ts";
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { answerOf, findCheck, latestCheckOf, type CheckMessage } from "../../data/messages/check-index.ts";
import { effortOf } from "../../data/messages/check-result.ts";
import type { Participant } from "../../data/messages/participant.ts";
import { asRequest, type RequestMessage } from "../../data/messages/request.ts";
import { findUse } from "../../data/messages/use.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { succeeds } from "../../rules/outcome.ts";
import { toTaskId } from "../../text/identifier.ts";
import { isSpent } from "../checks/attempt-rule.ts";
import { bestOffered, traitsIn } from "../checks/best.ts";
import { taskIdOf } from "../checks/check.ts";
import { stillOpen } from "../clocks/named.ts";
import { isClosedCard } from "../closing.ts";
import { goneRefusal } from "../guards.ts";
import type { CheckOptions, Trait } from "../checks/options.ts";
import { allCards } from "../../data/messages/recognise.ts";

export type Reply =
  /** `check` may have been rolled on another card: an attempt counts on every request for its task (D5). */
  | { state: "answered"; check: CheckMessage }
  /** The attempt is on record, but its card is gone or has yet to come. */
  | { state: "recorded"; attempt: Attempt }
  /** `before` is a check on this card that was voided or may be tried again. */
  | { state: "due" | "missed"; before?: CheckMessage }
  | { state: "unable"; reason: Refusal };

export const taskOfRequest = (message: RequestMessage): string => taskIdOf(message.system, { group: message.id });

export function askedOptions({ system }: RequestMessage): CheckOptions {
  const { rules, skill, attribute, alternatives, modifier, edge, conditions } = system.toObject();
  const { hidden, decisive, minor, practice, resistsSpell, visibility, task, cost } = system;
  const difficulty = system.currentDifficulty;
  const rolled = { rules, skill, attribute, alternatives, modifier, edge, conditions, ...stillOpen(system) };
  return { ...rolled, difficulty, hidden, decisive, minor, practice, resistsSpell, visibility, task, cost };
}

/** The entry of the offer that this skill or attribute is, if any. */
export const offeredIn = (asked: CheckOptions, { skill = "", attribute = "" }: Trait): Trait | undefined =>
  traitsIn(asked).find((each) => each.skill === skill && (skill || each.attribute === attribute));

function keptAnswer({ system }: RequestMessage, uuid: string): CheckMessage | undefined {
  return system.keptAnswers
    .map(findCheck)
    .findLast((check) => check?.system.actor.uuid === uuid && !check.system.voided);
}

export function replyOf(message: RequestMessage, target: Participant): Reply {
  const { uuid } = target;
  // The card comes before the attempt, so that an answer stands when attempts are cleared.
  const check = answerOf(message.id, uuid) ?? keptAnswer(message, uuid);
  if (check && !check.system.task.reopened) return { state: "answered", check };

  const actor = findCreature(uuid);
  const attempt = attemptAt(actor, taskOfRequest(message));
  if (attempt && isSpent(attempt)) {
    const elsewhere = findCheck(attempt.check);
    if (!elsewhere) return { state: "recorded", attempt };
    if (!elsewhere.system.voided) return { state: "answered", check: elsewhere };
  }

  const before = latestCheckOf(message.id, uuid);
  const hazard = findUse(message.system.hazard);
  const isOver = (message.system.closed && !attempt?.reopened) || (hazard && isClosedCard(hazard, target));
  if (check && (isOver || !actor)) return { state: "answered", check };
  if (!actor) return { state: "unable", reason: goneRefusal(target) };
  if (isOver) return { state: "missed", before };
  const roll = orRefusal(() => bestOffered(actor, askedOptions(message)));
  // The chat is drawn before the compendia have been read, and that says nothing about this character.
  const isUnable = roll instanceof Refusal && roll.key !== "SC.Catalogue.loading";
  return isUnable ? { state: "unable", reason: roll } : { state: "due", before };
}

/** What an answer came to. One that was rolled on this card has no `effort`, since it had these terms anyway. */
function resultIn({ id }: RequestMessage, reply: Reply): Pick<Attempt, "outcome" | "hasCost" | "effort"> | undefined {
  if (reply.state !== "answered") return reply.state === "recorded" ? reply.attempt : undefined;
  const { outcome, hasCost, group, record, standingFaces } = reply.check.system;
  return { outcome, hasCost, effort: group === id ? undefined : effortOf(record, standingFaces) };
}

/** D5: an earlier attempt succeeds only if it also meets this request's terms. Null while there is no verdict. */
export function succeedsOn(message: RequestMessage, reply: Reply): boolean | null {
  const { outcome, hasCost, effort } = resultIn(message, reply) ?? {};
  if (!outcome) return null;
  if (!succeeds({ outcome, hasCost })) return false;
  if (!effort) return true;
  const { rules, minor, currentDifficulty: difficulty } = message.system;
  if (effort.rules !== rules || !offeredIn(askedOptions(message), effort)) return false;
  if (!effort.reach) return minor;
  return difficulty === null ? null : effort.reach >= difficulty;
}

/** Those for whom the request still waits. */
export function awaitedBy(message: RequestMessage): Participant[] {
  return message.system.targets.filter((target) => replyOf(message, target).state === "due");
}

export const allRequests = (): RequestMessage[] => allCards(asRequest);

/** Those in this user's log that still wait for an answer, oldest first. */
export const openRequests = (): RequestMessage[] =>
  allRequests().filter((message) => !message.system.closed && message.visible && awaitedBy(message).length);

/** The newest open request that waits for this actor's attempt at the task of this name. */
export function requestAwaiting({ uuid }: Creature, task: string): RequestMessage | undefined {
  return openRequests().findLast(
    (message) =>
      toTaskId(message.system.task) === toTaskId(task) && awaitedBy(message).some((target) => target.uuid === uuid),
  );
}

/** Requests find an answer that was rolled elsewhere through its attempt. Call this before attempts are cleared. */
export async function keepAnswers(): Promise<void> {
  const updates = allRequests().flatMap((message) => {
    const { task, targets, keptAnswers } = message.system;
    const fresh = (task ? targets : [])
      .map((target) => replyOf(message, target))
      .flatMap((reply) => (reply.state === "answered" && reply.check.system.group !== message.id ? reply.check.id : []))
      .filter((id) => !keptAnswers.includes(id));
    return fresh.length ? { _id: message.id, system: { keptAnswers: [...keptAnswers, ...fresh] } } : [];
  });
  if (updates.length) await ChatMessage.implementation.updateDocuments(updates);
}
