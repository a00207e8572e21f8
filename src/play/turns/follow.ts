// Makes conditions tick and run out as a fight moves on, and takes that back when the GM steps back (S6).
//
// Foundry's turn events cannot be used: they reach one GM only, do not fire for a step back, and fire again for the
// same turn afterwards. So each combatant stores the last round in which it has ticked. If that is 2 and its turn in
// round 4 has begun, rounds 3 and 4 are due. If the fight is back in round 1, round 2 is taken back.
import { isCreature } from "../../data/actors/lookup.ts";
import { houseRules } from "../../data/house-rules.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { lastTurnBegun } from "../../rules/duration.ts";
import { countRounds, roundSteps } from "../conditions/expiry.ts";
import type { Fight } from "../conditions/lasting.ts";
import type { Duty } from "../duties.ts";
import { canBeTakenBack, startTurn, takeBackTurn, tickCardOf, type Seat } from "./ticks.ts";

export const TICKED = `flags.${SYSTEM_ID}.ticked`;

/** How far a combatant's ticks are from where the fight stands. */
interface Lag {
  seat: Seat;
  /** The round to store under `TICKED` afterwards. Undefined if that is stored already. */
  begun: number | undefined;
  /** The rounds that are to tick. */
  ahead: number[];
  /** The rounds to take back, the latest first. */
  undone: number[];
}

/** From 2 to 4, that is 3 and 4. */
const roundsAfter = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, step) => from + step + 1);

/** `bearer` is the combatant's place in the order of turns. */
function lagOf(seat: Seat, bearer: number): Lag {
  const { round, turn } = seat.fight;
  if (!houseRules().conditions.some(({ tick }) => tick)) return { seat, begun: undefined, ahead: [], undone: [] };
  const begun = lastTurnBegun({ round, turn: turn ?? 0, bearer });
  const noted = valueAt(seat.combatant, TICKED);
  // With nothing stored, it has just joined. It owes no earlier rounds, only this turn if that is its own.
  const ticked = typeof noted === "number" ? noted : Math.max(0, begun - Number(turn === bearer));
  // The stored round is written last, so a tab that closed midway leaves it wrong. Hence the cards are asked too: an
  // earlier one may have been taken back, and that of the next round may have been posted.
  const ahead = roundsAfter(0, begun).filter((each) => each > ticked || tickCardOf(seat, each)?.system.steppedBack);
  const undone = roundsAfter(begun, Math.max(ticked, begun) + 1).filter((each) => canBeTakenBack(seat, each));
  return { seat, begun: noted === begun ? undefined : begun, ahead, undone: undone.reverse() };
}

function isInReach({ seat, ahead, undone }: Lag, user: User.Implementation): boolean {
  const cards = [...ahead, ...undone].flatMap((round) => tickCardOf(seat, round) ?? []);
  return seat.actor.testUserPermission(user, "OWNER") && cards.every((card) => card.canUserModify(user, "update"));
}

/** The combatants that lag and that this user may write to. The others wait for a GM. */
function lagsIn(fight: Fight, user: User.Implementation): Lag[] {
  if (!game.combats.has(fight.id ?? "")) return [];
  const lags = fight.turns.flatMap((combatant, place) => {
    const { actor } = combatant;
    return isCreature(actor) ? lagOf({ fight, combatant, actor }, place) : [];
  });
  const hasWork = ({ begun, seat, ahead, undone }: Lag): boolean =>
    begun !== undefined || [...ahead, ...undone, ...roundSteps(seat.actor, fight)].length > 0;
  return lags.filter((lag) => hasWork(lag) && isInReach(lag, user));
}

async function catchUp(fight: Fight): Promise<void> {
  const lags = lagsIn(fight, game.user);
  for (const { seat, ahead, undone } of lags) {
    for (const round of undone) await takeBackTurn(seat, round);
    for (const round of ahead) await startTurn(seat, round);
    await countRounds(seat.actor, fight);
  }
  const notes = lags.flatMap(({ seat: { combatant }, begun }) =>
    begun !== undefined && fight.combatants.has(combatant.id ?? "") ? { _id: combatant.id, [TICKED]: begun } : [],
  );
  if (notes.length && game.combats.has(fight.id ?? "")) await fight.updateEmbeddedDocuments("Combatant", notes);
}

export const turning = (fight: Fight): Duty => ({
  key: `turn ${fight.id}`,
  mayDo: (user) => lagsIn(fight, user).length > 0,
  isDone: () => !lagsIn(fight, game.user).length,
  run: () => catchUp(fight),
});
