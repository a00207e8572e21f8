// Several attack together (U13). Each makes an ordinary use, and one more card shows them all.
import type { Creature } from "../../data/actors/lookup.ts";
import { asMob, findMob, type MobMessage } from "../../data/messages/mob.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { allCards } from "../../data/messages/recognise.ts";
import type { UseMessage } from "../../data/messages/use.ts";
import { Refusal } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { fightsOf } from "../conditions/lasting.ts";
import { requireCreatures } from "../guards.ts";
import { targetedCreatures } from "../party.ts";
import type { AnswerChoices } from "../requests/requests.ts";
import { answerUse, awaits } from "./answers.ts";
import { makeUses, planUse, requireUsable, type PlannedUse, type Usable } from "./use.ts";

const MOST_ATTACKERS = 30;

function requireAttackers(items: unknown): Usable[] {
  if (!Array.isArray(items) || !items.length) throw new Refusal("SC.Mob.nobody");
  if (items.length > MOST_ATTACKERS) throw new Refusal("SC.Mob.tooMany", { max: MOST_ATTACKERS });
  const usables = items.map(requireUsable);
  const users = usables.map(({ user }) => user);
  const twice = users.find((user, index) => users.indexOf(user) < index);
  if (twice) throw new Refusal("SC.Mob.twice", { name: participantOf(twice).name });
  return usables;
}

/** Targets are dealt out in turn: of three, the first gets the first attack and the fourth. */
export const targetAt = <Target>(targets: readonly Target[], index: number): Target | undefined =>
  targets[index % targets.length];

/**
 * The UUIDs of those who have attacked with a mob in the present round of their fight.
 * A mob may hold NPCs whose own turn is yet to come, and nobody should have to remember which.
 */
export function mobAttackersThisRound(): string[] {
  const mobs = allCards(asMob).filter(({ system }) => game.combats.get(system.fight)?.round === system.round);
  const attacks = mobs.flatMap(({ system }) => system.attacks);
  return attacks.flatMap(({ system }) => (system.isVoid ? [] : system.user.uuid));
}

/** If one of the attacks is refused, none is made. */
export async function useTogether(items: unknown, given: unknown = {}): Promise<MobMessage> {
  const attackers = requireAttackers(items);
  const named = valueAt(given, "targets");
  const targets = named === undefined ? targetedCreatures() : requireCreatures(named);
  if (!targets.length) throw new Refusal("SC.Use.noTarget");
  const planned: PlannedUse[] = [];
  for (const [index, { item }] of attackers.entries()) {
    planned.push(await planUse(item, { ...Object(given), targets: [targetAt(targets, index)] }));
  }

  const _id = foundry.utils.randomID();
  const readers = planned.map(({ whisper }) => whisper);
  const whisper = readers.every(({ length }) => length) ? [...new Set(readers.flat())] : [];
  const [fight] = attackers.flatMap(({ user }) => fightsOf(user));
  const system = { uses: planned.map((use) => use._id), fight: fight?.id ?? "", round: fight?.round ?? 0 };
  try {
    await makeUses(planned, { _id, type: "mob", whisper, system });
  } catch (error) {
    // Its attacks have been taken back.
    const emptied = findMob(_id);
    if (emptied && !emptied.system.attacks.length) await emptied.delete().catch(console.warn);
    throw error;
  }
  const message = findMob(_id);
  if (!message) throw new Refusal("SC.Refusal.cardGone");
  return message;
}

/** The attacks that wait for this target's defence. */
export const attacksAwaiting = ({ system }: MobMessage, uuid: string): UseMessage[] =>
  system.attacks.filter((attack) => attack.visible && attack.system.user.uuid !== uuid && awaits(attack, uuid));

/** One defence after the other, since each can earn a point or use up a condition that the next would count. */
export async function answerAll(message: MobMessage, actor: Creature, choices?: AnswerChoices): Promise<void> {
  for (const attack of attacksAwaiting(message, actor.uuid)) {
    if (awaits(attack, actor.uuid)) await answerUse(attack, actor, choices);
  }
}
