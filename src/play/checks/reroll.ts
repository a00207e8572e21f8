import type { Creature } from "../../data/actors/lookup.ts";
import { asCheck, findCheck, type CheckMessage } from "../../data/messages/check-index.ts";
import { asUse } from "../../data/messages/use.ts";
import { facesOf, rollDice } from "../../dice/check-dice.ts";
import { throwDuration } from "../../platform/dice-so-nice.ts";
import { REROLL_COST } from "../../rules/chance.ts";
import { Refusal } from "../../platform/refusal.ts";
import { rerollObstacle } from "./offer.ts";
import { requireLiving, requireOwner } from "../guards.ts";
import { WITHOUT_RULINGS } from "./ruling-kinds.ts";
import { requireUnchanged, revise, sightOf } from "./revise.ts";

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
