// The duties that follow from a use. An attacker's player cannot write to the target, so each part is booked by a tab
// that owns the actor that it falls on: the cost by the user's owner, the harm by the target's.
import { findCreatures, isOwnerOf } from "../../data/actors/lookup.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { useFollowing, userRolls, type Dealt, type UseParticipant, type UseMessage } from "../../data/messages/use.ts";
import { throwOf } from "../../platform/dice-so-nice.ts";
import { isSameJson } from "../../text/same-json.ts";
import { defeating } from "../conditions/defeat.ts";
import { seeTo, type Duty } from "../duties.ts";
import { deal, dealtKey, hasBeenDealt, isOutstanding, receiptedOn } from "./dealt.ts";
import { checksFor } from "./due.ts";
import { isPaymentDue, pay, paymentOf } from "./payment.ts";

/** Anyone can post a message that names somebody else's actor. Such a card starts nothing. */
export function isAuthenticUse({ author, system }: UseMessage): boolean {
  // A hazard has no user to answer for it, so its author must own all whom it befalls.
  const named = findCreatures(system.hazard ? system.targets : [system.user]);
  return !author || named.every((actor) => actor.testUserPermission(author, "OWNER"));
}

export function paying(message: UseMessage): Duty {
  const isCurrent = (): boolean =>
    game.messages.has(message.id) && (isAuthenticUse(message) || paymentOf(message) !== "unpaid");
  return {
    key: `pay ${message.id}`,
    mayDo: isOwnerOf(message.system.user.uuid),
    isDone: () => !isCurrent() || !isPaymentDue(message),
    run: () => pay(message),
  };
}

export function dealing(message: UseMessage, target: UseParticipant): Duty {
  const isCurrent = (): boolean =>
    game.messages.has(message.id) && (isAuthenticUse(message) || hasBeenDealt(message, target.uuid));
  const flights = (): Promise<void>[] => checksFor(message, target).flatMap(({ id }) => throwOf(id) ?? []);
  return {
    key: `deal ${message.id} ${target.uuid}`,
    mayDo: isOwnerOf(target.uuid),
    isDone: () => !isCurrent() || !isOutstanding(message, target),
    async run() {
      // Health that moved while the dice still fly would tell the verdict.
      await Promise.all(flights());
      if (!flights().length) await deal(message, target);
    },
  };
}

/**
 * Copies onto the card what the targets' receipts say, so that it still shows the harm once a slain token is deleted. A
 * plain miss needs no copy.
 */
export function copyingDealt(message: UseMessage): Duty {
  function uncopied(): [string, Dealt][] {
    const { targets, consequences, dealt: copies } = message.system;
    return targets.flatMap((target) =>
      consequences.flatMap((_, index): [string, Dealt][] => {
        const [key, dealt] = [dealtKey(message, target, index), receiptedOn(message, target, index)];
        const isNews = copies[key] ? !isSameJson(copies[key], dealt) : dealt?.due || dealt?.setByGm;
        return dealt && isNews ? [[key, dealt]] : [];
      }),
    );
  }
  return {
    key: `copy ${message.id}`,
    mayDo: (user) => message.canUserModify(user, "update"),
    isDone: () => !game.messages.has(message.id) || !uncopied().length,
    run: async () => void (await message.update({ system: { dealt: Object.fromEntries(uncopied()) } })),
  };
}

/** The targets whose fate this check has a part in. */
export function targetsDecidedBy({ system: use }: UseMessage, check: CheckMessage): UseParticipant[] {
  return use.targets.filter(({ uuid }) => userRolls(use) || uuid === check.system.actor.uuid);
}

/** Waits until cost and consequences are booked, or until nobody is there who may book them. */
export async function settleUse(
  message: UseMessage,
  targets: readonly UseParticipant[] = message.system.targets,
): Promise<void> {
  await seeTo(paying(message));
  async function settleTarget(target: UseParticipant): Promise<void> {
    await seeTo(dealing(message, target));
    await seeTo(defeating(target.uuid));
  }
  await Promise.all(targets.map(settleTarget));
  const copy = copyingDealt(message);
  if (copy.mayDo(game.user)) await seeTo(copy);
}

/** The same, after a change of a check that may be part of a use. */
export async function settleUseOf(check: CheckMessage): Promise<void> {
  const message = useFollowing(check.system);
  if (message) await settleUse(message, targetsDecidedBy(message, check));
}
