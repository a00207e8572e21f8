// Brings an actor in line with a rest's card, whether that stands or was taken back. Any tab that owns the actor can.
import type { Account } from "../../books/account.ts";
import { book, type Draft, type Entry } from "../../books/booking.ts";
import { accountOf, itemAccount, resourceAccount } from "../../data/accounts.ts";
import { findCreature, isOwnerOf, type Creature } from "../../data/actors/lookup.ts";
import { madeAt } from "../../data/messages/check-index.ts";
import { asRest, type Rester, type RestMessage } from "../../data/messages/rest.ts";
import { spend, spendingOf } from "../conditions/given.ts";
import { seeTo, stepIn, type Duty } from "../duties.ts";
import { bookOn } from "../guards.ts";
import { changeResource } from "../resources.ts";
import { returnOfPiece } from "../giving/handover.ts";
import { deliver } from "../deliveries.ts";

interface Step {
  isDue: boolean;
  take(): Promise<void>;
}

/**
 * A draft that books this amount once, and takes it back if the rest is undone. Rations that are gone by then are
 * booked as 0, so that new ones are not eaten later.
 */
const towards =
  (message: RestMessage, amount: number, isPayment = false): Draft =>
  (account) => {
    const [deed, card, { voided }] = [message.id, madeAt(message), message.system];
    if (account.isClosedTo(card)) return undefined;
    const booked = account.dueOf(deed);
    if (account.latest(deed)) return voided && booked ? { deed, card, by: -booked } : undefined;
    const isOff = voided || (isPayment && account.value + amount < 0);
    return { deed, card, by: isOff ? 0 : amount, ...(isPayment && { isPayment }) };
  };

function endings(message: RestMessage, { ends }: Rester, actor: Creature): Step[] {
  const isUndone = (): boolean => message.system.voided;
  return ends
    .flatMap(({ key, effects }) => effects.map((effect) => ({ cause: message.id, card: madeAt(message), effect, key })))
    .map((spending) => ({
      isDue: spendingOf(actor, spending, isUndone()) !== undefined,
      take: () => spend(actor, spending, isUndone),
    }));
}

function regaining(message: RestMessage, { regains }: Rester, actor: Creature): Step[] {
  return regains
    .filter(({ key, by }) => by && key in actor.system.worked.resources)
    .map(({ key, by }) => ({
      isDue: towards(message, by)(resourceAccount(actor, key)) !== undefined,
      take: () => changeResource(actor, key, towards(message, by)),
    }));
}

const piecesOf = ({ uuid, stack }: Rester): Account | undefined => itemAccount(findCreature(uuid)?.items.get(stack));

function usingUp(message: RestMessage, rester: Rester): Step[] {
  const pieces = piecesOf(rester);
  const draft = towards(message, -1, true);
  return pieces ? [{ isDue: draft(pieces) !== undefined, take: () => book(() => piecesOf(rester), draft) }] : [];
}

/** A rest that is undone returns its piece even if what was left of the stack has been given away since. */
function returning({ id, system }: RestMessage, { stack }: Rester, actor: Creature): Step {
  const entry = (): Entry | undefined => (system.voided ? returnOfPiece(actor, stack, id, id) : undefined);
  return {
    isDue: entry() !== undefined,
    async take() {
      await bookOn(actor, "gifts", entry);
      await deliver(actor);
    },
  };
}

/** This receipt closes the actor's earlier cards, and outlasts the rest's own. */
const closing = (message: RestMessage, actor: Creature): Step => ({
  isDue: towards(message, 1)(accountOf(actor, "rests")) !== undefined,
  take: () => bookOn(actor, "rests", (_now, account) => towards(message, 1)(account)),
});

/** Anyone can post a message that names somebody else's actor. Such a card starts nothing. */
const isAuthentic = ({ id, author }: RestMessage, actor: Creature): boolean =>
  !author || actor.testUserPermission(author, "OWNER") || accountOf(actor, "rests").latest(id) !== undefined;

function dueSteps(message: RestMessage, rester: Rester): Step[] {
  const actor = findCreature(rester.uuid);
  if (!actor || !game.messages.has(message.id) || !isAuthentic(message, actor)) return [];
  return [
    ...endings(message, rester, actor),
    ...regaining(message, rester, actor),
    ...usingUp(message, rester),
    returning(message, rester, actor),
    closing(message, actor),
  ].filter(({ isDue }) => isDue);
}

const resting = (message: RestMessage, rester: Rester): Duty => ({
  key: `rest ${message.id} ${rester.uuid}`,
  mayDo: isOwnerOf(rester.uuid),
  isDone: () => !dueSteps(message, rester).length,
  async run() {
    for (const step of dueSteps(message, rester)) await step.take();
  },
});

/** Whether this one had no piece to use up, or had lost the last by the time that it was booked. */
export const wentWithout = ({ id }: RestMessage, rester: Rester): boolean =>
  !rester.stack || piecesOf(rester)?.receiptsOf(id)[0]?.by === 0;

/** Waits until all is booked, or until nobody is there who may book it. */
export async function settleRest(message: RestMessage): Promise<void> {
  await Promise.all(message.system.resters.map((rester) => seeTo(resting(message, rester))));
}

function watch(changed: unknown, userId = ""): void {
  const message = asRest(changed);
  if (message) for (const rester of message.system.resters) stepIn(resting(message, rester), userId);
}

export function watchRests(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => watch(message, userId));
  Hooks.on("updateChatMessage", (message, _changes, _options, userId) => watch(message, userId));
  for (const message of game.messages) watch(message);
}
