// S6: brings everyone in a fight in line with where it stands. Foundry's turn events reach one GM only, skip a step
// back and repeat afterwards. So each combatant notes the last round that it has ticked in, and that is compared.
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

/** The rounds in which a combatant is to tick, and those to take back. */
interface Lag {
  seat: Seat;
  /** What it then notes. Undefined where that is noted already. */
  begun: number | undefined;
  ahead: number[];
  undone: number[];
}

const roundsAfter = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, step) => from + step + 1);

function lagOf(seat: Seat, bearer: number): Lag {
  const { round, turn } = seat.fight;
  if (!houseRules().conditions.some(({ tick }) => tick)) return { seat, begun: undefined, ahead: [], undone: [] };
  const begun = lastTurnBegun({ round, turn: turn ?? 0, bearer });
  const noted = valueAt(seat.combatant, TICKED);
  // One who joins late has missed nothing.
  const ticked = typeof noted === "number" ? noted : Math.max(0, begun - Number(turn === bearer));
  // The combatant's note is written last, and is missing if a tab closed midway. So the cards are looked at too.
  const ahead = roundsAfter(0, begun).filter((each) => each > ticked || tickCardOf(seat, each)?.system.steppedBack);
  const undone = roundsAfter(begun, Math.max(ticked, begun) + 1).filter((each) => canBeTakenBack(seat, each));
  return { seat, begun: noted === begun ? undefined : begun, ahead, undone: undone.reverse() };
}

function isInReach({ seat, ahead, undone }: Lag, user: User.Implementation): boolean {
  const cards = [...ahead, ...undone].flatMap((round) => tickCardOf(seat, round) ?? []);
  return seat.actor.testUserPermission(user, "OWNER") && cards.every((card) => card.canUserModify(user, "update"));
}

/** Of those whom this user can bring in line. The others wait for a GM. */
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
