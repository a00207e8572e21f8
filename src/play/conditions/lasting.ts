// How long an effect lasts (S2). Foundry's own durations end at other moments on v14, and never on v13, so the system
// counts rounds itself.
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import type { Condition } from "../../data/house-rules.ts";
import { givenTermsOf } from "../../data/items/given-effects.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { lastRoundOf, roundsLeft, type Turn } from "../../rules/duration.ts";
import { conditionOf } from "./statuses.ts";

type Effect = ActiveEffect.Implementation;
export type Fight = Combat.Implementation;
export type Lasting = Pick<Condition, "duration" | "rounds">;

/** A condition's terms are in the house rules. An effect that a use gave carries its own (U9). */
export const lastingOf = (effect: Effect): Lasting | undefined =>
  givenTermsOf(effect) ??
  [...effect.statuses].map(conditionOf).find((condition) => condition && condition.duration !== "untilRemoved");

function roundsOf(effect: Effect): number | undefined {
  const lasting = lastingOf(effect);
  return lasting?.duration === "rounds" ? lasting.rounds : undefined;
}

export function turnIn({ round, turn, turns }: Fight, { uuid }: Creature): Turn {
  return { round, turn: turn ?? 0, bearer: turns.findIndex(({ actor }) => actor?.uuid === uuid) };
}

/** The running fights in which this actor takes part. */
export const fightsOf = ({ uuid }: Creature): Fight[] =>
  game.combats.filter(({ started, combatants }) => started && combatants.some(({ actor }) => actor?.uuid === uuid));

/** The id of the fight in which its last round was noted. */
export const notedFightOf = (effect: Effect): unknown => valueAt(effect, `flags.${SYSTEM_ID}.fight`);

/** The fight in whose rounds it counts, and the last of them. Undefined outside a fight, and if it counts no rounds. */
export function endOf(actor: Creature, effect: Effect): { fight: Fight; lastRound: number } | undefined {
  const rounds = roundsOf(effect);
  const fights = rounds ? fightsOf(actor) : [];
  const fight = fights.find(({ id }) => id === notedFightOf(effect)) ?? fights[0];
  if (!rounds || !fight) return undefined;
  const isNotedHere = (notedFightOf(effect) ?? fight.id) === fight.id;
  const noted = isNotedHere ? valueAt(effect, `flags.${SYSTEM_ID}.lastRound`) : undefined;
  return { fight, lastRound: Number(noted ?? lastRoundOf(rounds)) };
}

/** Undefined for an effect that does not count rounds. */
export function roundsLeftOf(actor: Creature, effect: Effect): number | undefined {
  const end = endOf(actor, effect);
  return end ? roundsLeft(end.lastRound, turnIn(end.fight, actor)) : roundsOf(effect);
}

/** The changes with which an effect's rounds count from now on. Undefined if they have begun, or cannot yet. */
function startOfRounds(actor: Creature, effect: Effect): object | undefined {
  const [rounds, fights] = [roundsOf(effect), fightsOf(actor)];
  const [fight] = fights;
  if (!rounds || !fight || fights.some(({ id }) => id === notedFightOf(effect))) return undefined;
  return { flags: { [SYSTEM_ID]: { fight: fight.id, lastRound: lastRoundOf(rounds, turnIn(fight, actor)) } } };
}

/** For an effect about to be created: notes the round in which it ends. */
export function noteLastRound(effect: Effect): void {
  const changes = isCreature(effect.parent) && startOfRounds(effect.parent, effect);
  if (changes) effect.updateSource(changes);
}

/** For whoever joins a fight late, and brings effects along. */
export async function noteLastRounds(actor: Creature): Promise<void> {
  const updates = actor.effects.contents.flatMap((effect) => {
    const changes = startOfRounds(actor, effect);
    return changes ? { ...changes, _id: effect.id } : [];
  });
  if (updates.length) await actor.updateEmbeddedDocuments("ActiveEffect", updates);
}
