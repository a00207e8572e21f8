// Changing a check that has been posted: the way that rerolls and rulings share, and the reroll itself.
import type { Creature } from "../../data/actors/lookup.ts";
import { asCheck, type CheckMessage, findCheck } from "../../data/messages/check-index.ts";
import { asUse } from "../../data/messages/use.ts";
import { facesOf, rollDice } from "../../dice/check-dice.ts";
import { throwDuration } from "../../platform/dice-so-nice.ts";
import { Refusal } from "../../platform/refusal.ts";
import { REROLL_COST } from "../../rules/chance.ts";
import { requireOpenCard } from "../closing.ts";
import { bookOn, requireInLog, requireLiving, requireOwner } from "../guards.ts";
import { checkEntry, lacksRevision, type Revising } from "./entry.ts";
import { rerollObstacle } from "./offer.ts";
import { WITHOUT_RULINGS } from "./ruling-kinds.ts";
import { settle } from "./settle.ts";

/**
 * A fingerprint of what a user sees of a check, to notice if it changes between their click and the write. It leaves
 * out what changes by itself, such as the points and the other side's total.
 */
export function sightOf({ system }: CheckMessage): string {
  const following = { revisions: null, points: null, against: null, againstCritical: null, asked: null };
  return JSON.stringify({ ...system.record, ...following });
}

export function requireUnchanged(message: CheckMessage, sight: string): void {
  if (sightOf(message) !== sight) throw new Refusal("SC.Refusal.stale");
}

/**
 * Stores a change of a check with its points, and waits for what follows.
 * `decide` runs again if a rival comes first.
 */
export async function revise(message: CheckMessage, decide: (actor: Creature) => Revising): Promise<void> {
  await bookOn(message.system.actor, "chance", (actor) => {
    requireInLog(message);
    if (lacksRevision(actor, message)) throw new Refusal("SC.Books.outOfDate", { name: actor.name });
    const revising = decide(actor);
    // A task can be reopened however old its attempt is.
    if (!revising.change?.task) requireOpenCard(message);
    const entry = checkEntry(actor, message, revising);
    return entry && { ...entry, isAsked: true };
  });
  await settle(message);
}

/** A use's card stands for its user's check. */
export function requireCheck(given: unknown): CheckMessage {
  const id = (asCheck(given) ?? asUse(given)?.system.check)?.id;
  if (!id) throw new Refusal("SC.Refusal.notACheck");
  const message = findCheck(id);
  if (!message) throw new Refusal("SC.Refusal.cardGone");
  if (message.system.isDamaged) throw new Refusal("SC.Card.damaged");
  return message;
}

function requireOffer(actor: Creature, message: CheckMessage): void {
  const obstacle = rerollObstacle(actor, message, game.user);
  if (obstacle) throw new Refusal(`SC.Obstacle.${obstacle}`);
}

/** C2: rolls the whole check again with the inputs it has. */
export async function reroll(given: unknown): Promise<void> {
  const message = requireCheck(given);
  const sight = sightOf(message);
  const roller = requireLiving(message.system.actor);
  requireOwner(roller);
  requireOffer(roller, message);

  // Typing in real dice can take minutes, so all is checked again before they are stored.
  const roll = await rollDice(message.system, message.blind);
  await revise(message, (actor) => {
    requireUnchanged(message, sight);
    requireOffer(actor, message);
    const { freeReroll, tries } = message.system.record;
    const paid = freeReroll ? 0 : REROLL_COST;
    const change = { ...WITHOUT_RULINGS, tries: [...tries, { paid, undone: false }], freeReroll: false };
    return { change, faces: facesOf(roll), defersAward: throwDuration() > 0 };
  });
}
