// Compares what a use is due to do to a target (`due.ts`) with what the target's receipts say that it has done, and
// books the difference. So a hit that a reroll turns into a miss gives the health back (U5).
import * as v from "valibot";
import { noteOf } from "../../books/account.ts";
import { findCreature } from "../../data/actors/lookup.ts";
import { hasAmount, kindOf } from "../../data/consequences.ts";
import { HEALTH } from "../../data/house-rules.ts";
import { effectDataOf } from "../../data/items/given-effects.ts";
import { madeAt } from "../../data/messages/check-index.ts";
import type { Dealt, UseParticipant, UseMessage } from "../../data/messages/use.ts";
import { setCondition } from "../conditions/given.ts";
import { requireLiving } from "../guards.ts";
import { changeResource } from "../resources.ts";
import { accountFor } from "./accounts.ts";
import { checksFor, dueOn, stands } from "./due.ts";

/** Each consequence is a deed of its own, so that the GM can change one and leave the others. */
const deedOf = ({ id }: UseMessage, index: number): string => `${id}_${index}`;

/** The key of one consequence on one target in the card's `dealt`. */
export const dealtKey = ({ system }: UseMessage, { uuid }: UseParticipant, index: number): string =>
  `t${system.targets.findIndex((target) => target.uuid === uuid)}c${index}`;

const Note = v.object({ setByGm: v.literal(true) });

/** What one consequence has done, by the target's receipts. Undefined if it was never booked, or the target is gone. */
export function receiptedOn(message: UseMessage, target: UseParticipant, index: number): Dealt | undefined {
  const [actor, consequence] = [findCreature(target.uuid), message.system.consequences[index]];
  if (!actor || !consequence) return undefined;
  const account = accountFor(actor, consequence);
  const latest = account.latest(deedOf(message, index));
  const move = account.moveOf(latest);
  if (!latest || !move) return undefined;
  const due = Math.abs(account.dueOf(latest.deed));
  const applied = hasAmount(consequence) ? Math.abs(move.to - move.from) : due;
  const felled = consequence.key === HEALTH && move.from > 0 && move.to <= 0;
  return { due, applied, setByGm: Boolean(noteOf(Note, latest)), felled };
}

/** The same, or else as the card remembers it. */
export const dealtOn = (message: UseMessage, target: UseParticipant, index: number): Dealt | undefined =>
  receiptedOn(message, target, index) ?? message.system.dealt[dealtKey(message, target, index)];

export function hasBeenDealt(message: UseMessage, uuid: string): boolean {
  const { targets, consequences } = message.system;
  const target = targets.find((each) => each.uuid === uuid);
  return target !== undefined && consequences.some((_, index) => dealtOn(message, target, index));
}

/**
 * A miss is booked too, as 0. If a reroll makes it a hit, it then counts before the blows that were struck meanwhile.
 */
const hasMissed = (message: UseMessage, target: UseParticipant): boolean =>
  stands(message) && checksFor(message, target).some(({ system }) => system.outcome);

/**
 * The amount that a consequence has to be brought to. Undefined if it is right as it is, or if the GM has set it.
 * Unless the world applies consequences at once, the first booking waits for a click, which `clicked` stands for.
 */
function amountDue(message: UseMessage, target: UseParticipant, index: number, clicked: boolean): number | undefined {
  const [actor, consequence] = [findCreature(target.uuid), message.system.consequences[index]];
  if (!actor || !consequence || accountFor(actor, consequence).isClosedTo(madeAt(message))) return undefined;
  const due = dueOn(message, target).amounts?.[index];
  const dealt = receiptedOn(message, target, index);
  if (due === undefined || dealt) return dealt?.setByGm || dealt?.due === due ? undefined : due;
  const keepsPlace = hasAmount(consequence) && hasMissed(message, target);
  return clicked || (message.system.atOnce && (due > 0 || keepsPlace)) ? due : undefined;
}

export const isOutstanding = (message: UseMessage, target: UseParticipant): boolean =>
  message.system.consequences.some((_, index) => amountDue(message, target, index, false) !== undefined);

/** `amountNow` is a function because a booking is worked out again if another tab was quicker. */
async function bring(
  message: UseMessage,
  target: UseParticipant,
  index: number,
  amountNow: () => number | undefined,
  setByGm: boolean,
): Promise<void> {
  const [actor, consequence] = [requireLiving(target), message.system.consequences[index]];
  if (!consequence || amountNow() === undefined) return;
  const { key } = consequence;
  const source = { deed: deedOf(message, index), card: madeAt(message) };
  if (!hasAmount(consequence)) {
    const isWanted = (): boolean | undefined => (amountNow() === undefined ? undefined : Boolean(amountNow()));
    return setCondition(actor, { ...source, key, setByGm, data: effectDataOf(consequence) }, isWanted);
  }
  await changeResource(actor, key, (account) => {
    const amount = amountNow();
    if (amount === undefined) return undefined;
    const by = kindOf(consequence).sign * amount - account.dueOf(source.deed);
    return { ...source, by, ...(setByGm && { note: { setByGm }, isAsked: true }) };
  });
}

/** Brings a target in line with the verdict, and leaves what the GM has set. */
export async function deal(message: UseMessage, target: UseParticipant, { clicked = false } = {}): Promise<void> {
  for (const index of message.system.consequences.keys()) {
    await bring(message, target, index, () => amountDue(message, target, index, clicked), false);
  }
}

/** Gives one consequence an amount that no longer follows the verdict (U6). */
export const dealAsSet = (message: UseMessage, target: UseParticipant, index: number, amount: number): Promise<void> =>
  bring(message, target, index, () => amount, true);
