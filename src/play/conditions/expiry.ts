// What ends an effect by itself: its last round (S2), its bearer's leaving the fight (S2), and harm (S5). Where that
// cause is taken back, the effect returns (S6, U5).
import type { Account, Receipt } from "../../books/account.ts";
import { resourceAccount } from "../../data/accounts.ts";
import { findCreature, isOwnerOf, type Creature } from "../../data/actors/lookup.ts";
import { HEALTH } from "../../data/house-rules.ts";
import { roundsLeft } from "../../rules/duration.ts";
import type { Duty } from "../duties.ts";
import { borneBy } from "./borne.ts";
import { cardOfDeed, givenTo, spend, type Spending } from "./given.ts";
import { endOf, fightsOf, lastingOf, notedFightOf, turnIn, type Fight } from "./lasting.ts";

/** An effect that is to end, or to return. */
interface Step extends Spending {
  returns: boolean;
}

async function take(actor: Creature, steps: Step[]): Promise<void> {
  for (const step of steps) await spend(actor, step, () => step.returns);
}

/** The effects that a cause of this sort has ended, and whose cause no longer holds. */
function returning(actor: Creature, prefix: string, holds: (cause: string) => boolean): Step[] {
  return givenTo(actor).flatMap(({ spentBy = "", effect, key }) =>
    spentBy.startsWith(prefix) && !holds(spentBy.slice(prefix.length))
      ? { cause: spentBy, effect, key, returns: true }
      : [],
  );
}

/** What has run out as the fight stands now, and what has not after all. */
export function roundSteps(actor: Creature, fight: Fight): Step[] {
  const prefix = `round ${fight.id} `;
  const isOver = (lastRound: number): boolean => roundsLeft(lastRound, turnIn(fight, actor)) === 0;
  const ending = actor.effects.contents.flatMap((effect) => {
    const end = endOf(actor, effect);
    const hasEnded = end?.fight === fight && isOver(end.lastRound);
    return hasEnded && effect.id
      ? { cause: `${prefix}${end.lastRound}`, effect: effect.id, key: "", returns: false }
      : [];
  });
  return [...ending, ...returning(actor, prefix, (lastRound) => isOver(Number(lastRound)))];
}

export const countRounds = (actor: Creature, fight: Fight): Promise<void> => take(actor, roundSteps(actor, fight));

/** The fight is over for this actor, whether it was ended or they were taken off the tracker. */
export function leaving(actor: Creature, fight: Fight): Duty {
  const remaining = fightsOf(actor);
  function endsWithIt(effect: ActiveEffect.Implementation): boolean {
    const { duration } = { ...lastingOf(effect) };
    if (remaining.includes(fight) || (duration !== "rounds" && duration !== "endOfFight")) return false;
    return notedFightOf(effect) === fight.id || (fight.started && !remaining.length);
  }
  // Chosen now, so that one which is given a moment later stays.
  const ids = actor.effects.filter(endsWithIt).flatMap(({ id }) => id ?? []);
  const left = (): string[] => ids.filter((id) => findCreature(actor.uuid)?.effects.has(id));
  return {
    key: `leave ${fight.id} ${actor.uuid}`,
    mayDo: isOwnerOf(actor.uuid),
    isDone: () => !left().length,
    run: async () => void (await actor.deleteEmbeddedDocuments("ActiveEffect", left())),
  };
}

const HARM = "harm ";

/** Whether this deed or a later one still does harm. One so old that its receipts were dropped is taken to. */
function isHarmedSince(health: Account, deed: string): boolean {
  const deeds = [...health.count.deeds.keys()];
  return !deeds.includes(deed) || deeds.slice(deeds.indexOf(deed)).some((each) => health.dueOf(each) < 0);
}

/** For a receipt of health that has just arrived. The card that gave a condition does not end it by its own harm. */
export function harming(actor: Creature, { id, deed, by }: Receipt): Duty {
  const due = resourceAccount(actor, HEALTH).dueOf(deed);
  const isNewHarm = due < 0 && due - by >= 0;
  const ownEffects = givenTo(actor).flatMap((given) =>
    cardOfDeed(given.deed) === cardOfDeed(deed) ? given.effect : [],
  );
  const ending = (isNewHarm ? borneBy(actor) : []).flatMap(({ condition: { key, endsOnHarm }, effects }) =>
    effects.flatMap(({ id: effect }) =>
      endsOnHarm && effect && !ownEffects.includes(effect) ? { cause: HARM + deed, effect, key, returns: false } : [],
    ),
  );
  function steps(now: Creature | null): Step[] {
    if (!now) return [];
    const holds = (cause: string): boolean => isHarmedSince(resourceAccount(now, HEALTH), cause);
    return [...ending.filter(({ effect }) => now.effects.has(effect) && holds(deed)), ...returning(now, HARM, holds)];
  }
  return {
    key: `harm ${actor.uuid} ${id}`,
    mayDo: isOwnerOf(actor.uuid),
    isDone: () => !steps(findCreature(actor.uuid)).length,
    run: () => take(actor, steps(findCreature(actor.uuid))),
  };
}
