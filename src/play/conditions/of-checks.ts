// What a check does to conditions by itself: it uses up those for the next check (S3), helps a friend, or gives one as
// the cost of a success (S4).
import { findCreature, isOwnerOf, type Creature } from "../../data/actors/lookup.ts";
import { madeAt, type CheckMessage, isSound } from "../../data/messages/check-index.ts";
import { throwOf } from "../../platform/dice-so-nice.ts";
import type { Duty } from "../duties.ts";
import { givingOf, setCondition, spend, spendingOf } from "./given.ts";
import type { CheckRecord } from "../../data/messages/check-record.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { Refusal } from "../../platform/refusal.ts";
import { requireCreature } from "../guards.ts";
import { helpingCondition } from "./borne.ts";

function giving(message: CheckMessage, uuid: string, reason: string, key: string, isDue: () => boolean): Duty {
  const source = { deed: `${message.id}_${reason}_${key}`, card: madeAt(message), key };
  // A blind check gives nothing away until it is revealed.
  const isWanted = (): boolean => !message.system.isBlind && isDue();
  return {
    key: `give ${source.deed}`,
    mayDo: isOwnerOf(uuid),
    isDone() {
      const bearer = findCreature(uuid);
      return !bearer || !isSound(message) || !givingOf(bearer, source, isWanted());
    },
    async run() {
      await throwOf(message.id);
      const bearer = findCreature(uuid);
      if (bearer) await setCondition(bearer, source, isWanted);
    },
  };
}

function spending(message: CheckMessage, spent: { effect: string; key: string }): Duty {
  const { uuid } = message.system.actor;
  const terms = { ...spent, cause: message.id, card: madeAt(message) };
  return {
    key: `spend ${message.id} ${spent.effect}`,
    mayDo: isOwnerOf(uuid),
    isDone() {
      const actor = findCreature(uuid);
      return !actor || !isSound(message) || !spendingOf(actor, terms, message.system.voided);
    },
    async run() {
      const actor = findCreature(uuid);
      if (actor) await spend(actor, terms, () => message.system.voided);
    },
  };
}

export function conditionDutiesOf(message: CheckMessage): Duty[] {
  const { actor, helps, spends, applied } = message.system;
  // Those of earlier rulings too, which have to be taken back.
  const costs = new Set(applied.flatMap(({ change }) => String(change.costCondition ?? "") || []));
  const isCost = (key: string) => (): boolean => message.system.hasCost && message.system.costCondition === key;
  return [
    ...spends.map((spent) => spending(message, spent)),
    ...(helps.uuid ? [giving(message, helps.uuid, "help", helps.condition, () => message.system.succeeds)] : []),
    ...[...costs].map((key) => giving(message, actor.uuid, "cost", key, isCost(key))),
  ];
}

/** S4: whom a check helps, and with what. `given` is an actor, a UUID or nothing. */
export function helpOf(helper: Creature, given: unknown): CheckRecord["helps"] {
  if (!given) return { uuid: "", name: "", condition: "", conditionName: undefined };
  const friend = requireCreature(typeof given === "string" ? findCreature(given) : given);
  const condition = helpingCondition();
  if (!condition) throw new Refusal("SC.Conditions.noHelp");
  if (friend.uuid === helper.uuid) throw new Refusal("SC.Conditions.helpsSelf");
  const conditionName = condition.name || undefined;
  return { uuid: friend.uuid, name: participantOf(friend).name, condition: condition.key, conditionName };
}
