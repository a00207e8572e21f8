// S2. Foundry's own durations end at other moments on v14, and never on v13, so the system counts rounds itself.
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { lastRoundOf, roundsLeft, type Turn } from "../../rules/duration.ts";
import type { Duty } from "../duties.ts";
import { borneBy } from "./borne.ts";
import { conditionOf } from "./statuses.ts";

type Effect = ActiveEffect.Implementation;
type Fight = Combat.Implementation;

const LAST_ROUND = `flags.${SYSTEM_ID}.lastRound`;

function turnIn({ round, turn, turns }: Fight, { uuid }: Creature): Turn {
  return { round, turn: turn ?? 0, bearer: turns.findIndex(({ actor }) => actor?.uuid === uuid) };
}

function fightOf(actor: Creature): Fight | undefined {
  const running = game.combats.contents.filter(({ started }) => started);
  return running.find((fight) => turnIn(fight, actor).bearer >= 0) ?? running.find(({ active }) => active);
}

const roundsOf = ({ statuses }: Effect): number | undefined =>
  [...statuses].map(conditionOf).find((condition) => condition?.duration === "rounds")?.rounds;

/** For an effect about to be made, however it was given. */
export function noteLastRound(effect: Effect): void {
  const [rounds, actor] = [roundsOf(effect), effect.parent];
  const fight = rounds && isCreature(actor) ? fightOf(actor) : undefined;
  if (!rounds || !fight || !isCreature(actor)) return;
  effect.updateSource(foundry.utils.expandObject({ [LAST_ROUND]: lastRoundOf(rounds, turnIn(fight, actor)) }));
}

/** Undefined for a condition that does not count rounds. */
export function roundsLeftOf(actor: Creature, effect: Effect, fight = fightOf(actor)): number | undefined {
  const rounds = roundsOf(effect);
  const turn = fight?.started ? turnIn(fight, actor) : undefined;
  if (!rounds || !turn || turn.bearer < 0) return rounds;
  return roundsLeft(Number(valueAt(effect, LAST_ROUND) ?? lastRoundOf(rounds)), turn);
}

function expiredOn(actor: Creature, fight: Fight, isOver: boolean): string[] {
  return borneBy(actor).flatMap(({ condition: { duration }, effects }) => {
    const endsWithFight = duration === "rounds" || duration === "endOfFight";
    const hasEnded = (effect: Effect): boolean => (isOver ? endsWithFight : roundsLeftOf(actor, effect, fight) === 0);
    return effects.filter((effect) => effect.parent === actor && hasEnded(effect)).flatMap(({ id }) => id ?? []);
  });
}

/** Ends what has run out as the fight stands now, or with it if it `isOver`. */
export function expiring(fight: Fight, isOver: boolean): Duty {
  const bearers = new Set(fight.combatants.contents.map(({ actor }): unknown => actor).filter(isCreature));
  const expired = [...bearers].map((actor) => ({ actor, ids: expiredOn(actor, fight, isOver) }));
  const left = (): typeof expired =>
    expired
      .map(({ actor, ids }) => ({ actor, ids: ids.filter((id) => actor.effects.has(id)) }))
      .filter(({ ids }) => ids.length);
  return {
    key: `expiry ${fight.id} ${isOver} ${fight.round} ${fight.turn}`,
    mayDo: (user) => left().every(({ actor }) => actor.testUserPermission(user, "OWNER")),
    isDone: () => !left().length,
    run: async () =>
      void (await Promise.all(left().map(({ actor, ids }) => actor.deleteEmbeddedDocuments("ActiveEffect", ids)))),
  };
}
