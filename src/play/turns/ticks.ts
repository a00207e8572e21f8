// A tick is what conditions harm or restore at the start of their bearer's turn, as bleeding takes 1 health (S5). All
// ticks of one turn share a card. That is an ordinary use with no roll, so it is booked, ruled on and voided like any
// other.
import type { Creature } from "../../data/actors/lookup.ts";
import { conditionLabel, type Condition } from "../../data/house-rules.ts";
import { showablePicture } from "../../data/messages/participant.ts";
import { findUse, type Consequence, type UseMessage, type UseRecord } from "../../data/messages/use.ts";
import { ruleSetFor, setting } from "../../data/settings.ts";
import { labelFor } from "../../platform/i18n.ts";
import { toDocumentId } from "../../text/identifier.ts";
import { isSameJson } from "../../text/same-json.ts";
import { whisperFor } from "../audience.ts";
import { isClosedCard } from "../closing.ts";
import { borneBy } from "../conditions/borne.ts";
import { endOf, type Fight } from "../conditions/lasting.ts";
import { iconOf, isDefeated, tickOf } from "../conditions/statuses.ts";
import { settleUse } from "../uses/dealing.ts";
import { consequencesOf, participantsFor } from "../uses/terms.ts";
import { withDice } from "../../data/formulas.ts";

/** A creature's place in a fight. One actor may have several. */
export interface Seat {
  fight: Fight;
  combatant: Combatant.Implementation;
  actor: Creature;
}

/** The id follows from fight, round and combatant. Two tabs that post the same tick therefore make one card. */
const cardIdOf = ({ fight, combatant }: Seat, round: number): string =>
  toDocumentId(`${fight.id} ${round} ${combatant.id}`);

function newestFrom(id: string): UseMessage | undefined {
  const card = findUse(id);
  return card && (newestFrom(card.system.successor) ?? card);
}

export const tickCardOf = (seat: Seat, round: number): UseMessage | undefined => newestFrom(cardIdOf(seat, round));

/** Where several turns are caught up at once, a condition may have run out in between. */
function tickingIn({ actor }: Seat, round: number): Condition[] {
  if (isDefeated(actor)) return [];
  const lasts = (effect: ActiveEffect.Implementation): boolean => round <= (endOf(actor, effect)?.lastRound ?? round);
  return borneBy(actor).flatMap(({ condition, effects }) => (condition.tick && effects.some(lasts) ? condition : []));
}

type TickRecord = Pick<UseRecord, "item" | "user" | "targets" | "rules" | "visibility" | "consequences" | "atOnce">;

async function recordOf(
  { actor, combatant }: Seat,
  conditions: Condition[],
  thrown: readonly Consequence[],
): Promise<TickRecord> {
  const use = { against: "none" as const, consequences: conditions.map(tickOf) };
  const causes = conditions.map(({ key }) => conditionLabel(key));
  const consequences = consequencesOf(use).map((consequence, index) => {
    const tick = { ...consequence, cause: causes[index] ?? consequence.cause };
    // The old dice are kept, or stepping back and on again would be a free reroll.
    const before = thrown.find(({ cause, formula }) => isSameJson([cause, formula], [tick.cause, tick.formula]));
    return before ? { ...tick, faces: before.faces } : withDice(tick);
  });
  const [only] = conditions.length === 1 ? conditions : [];
  return {
    item: only
      ? { ...conditionLabel(only.key), img: showablePicture(iconOf(only)) }
      : { ...labelFor("SC.Conditions.title"), img: "" },
    ...participantsFor(use, actor, [actor], { user: null, target: () => null }),
    rules: ruleSetFor(),
    visibility: combatant.hidden || combatant.token?.hidden ? "gm" : "public",
    consequences: await Promise.all(consequences),
    atOnce: setting("applyAtOnce"),
  };
}

/**
 * Posts and books the ticks of a turn. If the turn had been taken back, its card is filled anew, with the conditions
 * that the bearer has by now.
 */
export async function startTurn(seat: Seat, round: number): Promise<void> {
  const [earlier, conditions] = [tickCardOf(seat, round), tickingIn(seat, round)];
  if (earlier) await settleUse(earlier);
  if (earlier && !earlier.system.steppedBack) return;
  if (!conditions.length) return void (await earlier?.update({ system: { steppedBack: false } }));
  const record = await recordOf(seat, conditions, earlier?.system.consequences ?? []);
  const system = { ...record, round, voided: false, steppedBack: false };
  const data = { whisper: whisperFor(system.visibility, [seat.actor]), system };
  // After a rest the old card is closed. Its tick would count before that rest, which would heal it unseen.
  const _id = earlier?.system.successor ?? cardIdOf(seat, round);
  if (earlier && !isClosedCard(earlier)) await earlier.update(data);
  else await ChatMessage.implementation.create({ ...data, _id, type: "use" }, { keepId: true });
  // The earlier one too, which another tab may have renewed meanwhile.
  for (const card of new Set([earlier, tickCardOf(seat, round)])) if (card) await settleUse(card);
}

/** A tick from before a rest or an evening's end stands, as every closed card does (U5). */
export function canBeTakenBack(seat: Seat, round: number): boolean {
  const card = tickCardOf(seat, round);
  return card !== undefined && !card.system.voided && !isClosedCard(card);
}

export async function takeBackTurn(seat: Seat, round: number): Promise<void> {
  const card = tickCardOf(seat, round);
  if (!card) return;
  await card.update({ system: { voided: true, steppedBack: true } });
  await settleUse(card);
}
