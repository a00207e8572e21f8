// Sees to all that follows from a use: in the tab that caused it, and in any other that has to step in.
import type { Account, Receipt } from "../../books/account.ts";
import { asCheck, findCheck } from "../../data/messages/check-index.ts";
import {
  allUses,
  asUse,
  findUse,
  useFollowing,
  type UseParticipant,
  type UseMessage,
} from "../../data/messages/use.ts";
import { valueAt } from "../../platform/value-at.ts";
import { cardOfDeed } from "../conditions/given.ts";
import { seeTo, stepIn } from "../duties.ts";
import { settle } from "../checks/settle.ts";
import { onBooking } from "../mending.ts";
import { defending } from "./answers.ts";
import { copyingDealt, dealing, paying, settleUse, targetsDecidedBy } from "./dealing.ts";
import { isUsePayment } from "./payment.ts";

/** Waits for the NPCs' defences, and then for the consequences. */
export async function playOut(message: UseMessage): Promise<void> {
  async function defend(target: UseParticipant): Promise<void> {
    await seeTo(defending(message, target));
    const defence = message.system.defenceOf(target.uuid);
    if (defence) await settle(defence);
  }
  await Promise.all(message.system.targets.map(defend));
  await settleUse(message);
}

function watch(message: UseMessage, targets: readonly UseParticipant[], userId?: string): void {
  stepIn(paying(message), userId);
  stepIn(copyingDealt(message), userId);
  for (const target of targets) {
    stepIn(defending(message, target), userId);
    stepIn(dealing(message, target), userId);
  }
}

function onMessage(changed: unknown, userId = ""): void {
  const check = asCheck(changed);
  const message = check ? useFollowing(check.system) : asUse(changed);
  if (message) watch(message, check ? targetsDecidedBy(message, check) : message.system.targets, userId);
}

/** A receipt of a use, or of one of its checks, has arrived. */
function onReceipt(account: Account, { deed, after }: Receipt, userId: string): void {
  const check = findCheck(deed);
  if (check || isUsePayment(deed)) onMessage(check ?? findUse(cardOfDeed(deed)), userId);
  // Revising one blow replays the later ones, which may then do more or less. So all their cards need a new copy.
  const changed = after ? account.count.deeds.keys() : [deed];
  for (const message of [...changed].flatMap((each) => findUse(cardOfDeed(each)) ?? [])) {
    stepIn(copyingDealt(message), userId);
  }
}

export function watchUses(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => onMessage(message, userId));
  Hooks.on("updateChatMessage", (message, changes, _options, userId) => {
    if (!valueAt(changes, "system.dealt")) onMessage(message, userId);
  });
  onBooking(onReceipt);
  for (const message of allUses()) onMessage(message);
}
