// The checks of a use that are made from its card: defences, and the user's own if that is still missing.
import { type Creature, findCreature, findCreatures } from "../../data/actors/lookup.ts";
import { attemptAt } from "../../data/actors/attempts.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { attributeKeys } from "../../data/house-rules.ts";
import { answerOf, latestCheckOf, type CheckMessage } from "../../data/messages/check-index.ts";
import { participantOf } from "../../data/messages/participant.ts";
import {
  targetsRoll,
  userRolls,
  type UseParticipant,
  type UseMessage,
  type UseRecord,
  allUses,
} from "../../data/messages/use.ts";
import { setting } from "../../data/settings.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isSpent } from "../checks/attempt-rule.ts";
import { namesTrait, rankTraits, type Candidate } from "../checks/best.ts";
import { isClosedCard, requireOpenCard } from "../closing.ts";
import type { Duty } from "../duties.ts";
import { makeCheck, planCheck, taskIdOf, throwDice } from "../checks/check.ts";
import type { Occasion } from "../checks/first-record.ts";
import type { CheckOptions, Trait } from "../checks/options.ts";
import type { AnswerChoices } from "../requests/requests.ts";
import { isAuthenticUse } from "./dealing.ts";
import { hasBeenDealt } from "./dealt.ts";
import { stands } from "./due.ts";
import { requireInLog } from "../guards.ts";

const isUsersRoll = ({ system }: UseMessage, uuid: string): boolean => userRolls(system) && uuid === system.user.uuid;

/**
 * A world may let only those checks earn chance whose difficulty the GM has set (C12). A roll against an NPC counts as
 * such. A difficulty on a player's own item does not.
 */
export function occasionIn(
  group: string,
  against: UseRecord["against"],
  involved: Creature[],
  byGm: boolean,
): Occasion {
  const opposed = against === "opposed";
  return { group, involved, opposed, byGm: byGm || (opposed && involved.some((actor) => !actor.hasPlayerOwner)) };
}

export function occasionOfUse({ id, author, system: use }: UseMessage, actor: Creature): Occasion {
  const others = use.against === "resisted" ? [use.user] : [use.user, ...use.targets];
  const involved = [actor, ...findCreatures(others)];
  return occasionIn(id, use.against, involved, author?.isGM ?? true);
}

/** The listed skills and attributes that this actor can roll, best first. With none, any attribute will do. */
export function rankDefences(
  actor: Creature,
  listed: readonly string[],
  terms: CheckOptions,
  opposed: boolean,
): Candidate[] {
  const attributes = attributeKeys();
  const traitOf = (key: string): Trait => (attributes.includes(key) ? { attribute: key } : { skill: key });
  const ranked = rankTraits(actor, listed.map(traitOf), terms, { opposed });
  return ranked.length ? ranked : rankTraits(actor, attributes.map(traitOf), terms, { opposed });
}

/** What this actor may roll on the card, best first. */
export function rollsOnOffer(message: UseMessage, actor: Creature): Candidate[] {
  const { rules, visibility, hidden, against, rolled, defence, user, targets } = message.system;
  const opposed = against === "opposed";
  if (isUsersRoll(message, actor.uuid)) {
    return rankTraits(
      actor,
      [rolled],
      { ...rolled, rules, visibility, hidden, difficulty: user.difficulty },
      { opposed },
    );
  }
  const { difficulty } = targets.find(({ uuid }) => uuid === actor.uuid) ?? {};
  return rankDefences(actor, defence, { rules, visibility, hidden, difficulty, resistsSpell: !opposed }, opposed);
}

/** Whether the card waits for this actor's roll. A defence waits for the attack, and is asked for again once voided. */
export function awaits(message: UseMessage, uuid: string): boolean {
  const { id, system: use } = message;
  const isUser = isUsersRoll(message, uuid);
  const isAsked =
    isUser || (targetsRoll(use) && use.targets.some((target) => target.uuid === uuid && !target.helpless));
  const actor = findCreature(uuid);
  if (!actor || !isAsked || use.hazard || !stands(message)) return false;
  const answer = answerOf(id, uuid);
  if (answer) return answer.system.task.reopened;
  if (use.closed || isClosedCard(message)) return false;
  // Deleting a card is no way to roll again. The attack remembers the total of a deleted defence.
  if (!isUser && userRolls(use) && use.check?.system.rivalTotal !== null) return false;
  // The target's receipts remember what came of a deleted roll to resist.
  if (!isUser && !latestCheckOf(id, uuid) && hasBeenDealt(message, uuid)) return false;
  return !isSpent(attemptAt(actor, taskIdOf(isUser ? use.rolled : {}, { group: id })));
}

/** Those whose roll the card waits for. A user who is among the targets counts once. */
export function awaitedIn(message: UseMessage): UseParticipant[] {
  const { user, targets } = message.system;
  const rolling = userRolls(message.system) ? [user, ...targets.filter(({ uuid }) => uuid !== user.uuid)] : targets;
  return rolling.filter(({ uuid }) => awaits(message, uuid));
}

function requireAwaited(message: UseMessage, actor: Creature): void {
  requireInLog(message);
  if (!stands(message)) throw new Refusal("SC.Refusal.closed");
  if (awaits(message, actor.uuid)) return;
  if (message.system.closed) throw new Refusal("SC.Refusal.closed");
  requireOpenCard(message);
  throw new Refusal("SC.Asked.answered", { name: participantOf(actor).name });
}

/** Without a skill or attribute among the choices, the best on offer is rolled. */
export async function answerUse(
  message: UseMessage,
  actor: Creature,
  choices: AnswerChoices = {},
): Promise<CheckMessage> {
  await loadCatalogue();
  requireAwaited(message, actor);
  const isChosen = ({ options: { skill, attribute } }: Candidate): boolean =>
    !namesTrait(choices) || (skill ? skill === choices.skill : !choices.skill && attribute === choices.attribute);
  const offer = rollsOnOffer(message, actor).find(isChosen)?.options;
  if (!offer) throw new Refusal("SC.Asked.notOffered");
  const { modifier, edge, conditions } = { ...offer, ...choices };
  const options = { ...offer, modifier, edge, conditions, attribute: choices.attribute || offer.attribute };
  const plan = await planCheck(actor, options, occasionOfUse(message, actor));
  const thrown = await throwDice(plan);
  // Typing in real dice can take minutes.
  requireAwaited(message, actor);
  return makeCheck(plan, thrown);
}

const defendsItself = (actor: Creature | null): boolean =>
  actor?.type === "npc" && !actor.hasPlayerOwner && setting("npcsDefend");

/**
 * An NPC defends by itself, through a GM's tab (U7).
 * Should two GMs' tabs roll at once, the defence that is posted first stands.
 */
export function defending(message: UseMessage, { uuid }: UseParticipant): Duty {
  const isDue = (): boolean => game.messages.has(message.id) && isAuthenticUse(message) && awaits(message, uuid);
  return {
    key: `defend ${message.id} ${uuid}`,
    mayDo: (user) => user.isGM,
    isDone: () => !targetsRoll(message.system) || !defendsItself(findCreature(uuid)) || !isDue(),
    async run() {
      const actor = findCreature(uuid);
      if (actor) await answerUse(message, actor);
    },
  };
}

/** Those in this user's log that still wait for a roll. */
export const openUses = (): UseMessage[] =>
  allUses().filter((message) => !message.system.closed && message.visible && awaitedIn(message).length > 0);
