import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { requireWithin } from "../../data/limits.ts";
import { checksOf, type CheckMessage } from "../../data/messages/check-index.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { asRequest, type RequestMessage } from "../../data/messages/request.ts";
import { hidesDifficulty } from "../../data/settings.ts";
import { translate } from "../../platform/i18n.ts";
import { notify, Refusal } from "../../platform/refusal.ts";
import { passesMinorTask } from "../../rules/advantages.ts";
import { isSecret } from "../../rules/check.ts";
import { netEdge } from "../../rules/dice.ts";
import { clampTo } from "../../rules/limits.ts";
import { memberOf, visibilityFor, whisperFor } from "../audience.ts";
import { bestOffered, namesTrait, storedOffer } from "../checks/best.ts";
import { check, makeCheck, planCheck, throwDice } from "../checks/check.ts";
import { warnOfFull } from "../clocks/named.ts";
import { isClosedCard } from "../closing.ts";
import type { Occasion } from "../checks/first-record.ts";
import { requireCreature, requireCreatures, requireGm } from "../guards.ts";
import { planOpponent, storedOpponent } from "./opponent.ts";
import { readOptions, type Trait, type CheckOptions } from "../checks/options.ts";
import { askedOptions, offeredIn, replyOf, requestAwaiting } from "./replies.ts";
import { termsOfRequest } from "../checks/request-terms.ts";
import { revise } from "../checks/revise.ts";
import { reveal } from "../checks/rulings.ts";
import { declaredSituations } from "../checks/situations.ts";
import { hazardFor } from "../uses/hazards.ts";

/** What is the roller's to choose when answering. Without a skill or attribute, the best on offer is rolled. */
export type AnswerChoices = Pick<CheckOptions, "conditions" | "modifier" | "edge" | "attribute" | "skill">;

export function occasionOfAnswer(message: RequestMessage, actor: Creature): Occasion {
  // Only a GM's request speaks for the GM. When a GM rolls for a player, that player still sees the roll.
  const { id, author, system } = message;
  return { byGm: author?.isGM ?? true, modifier: system.modifier, group: id, involved: game.user.isGM ? [actor] : [] };
}

/** A skill on offer may be rolled with another attribute, where the rule set adds one. */
function requireOffered(asked: CheckOptions, { skill = "", attribute = "" }: Trait): Trait {
  const offered = offeredIn(asked, { skill, attribute });
  if (!offered) throw new Refusal("SC.Asked.notOffered");
  return { skill, attribute: attribute || offered.attribute };
}

export async function answerRequest(
  message: RequestMessage,
  actor: Creature,
  choices: AnswerChoices = {},
): Promise<CheckMessage> {
  const target = message.system.targets.find(({ uuid }) => uuid === actor.uuid);
  if (!target) throw new Refusal("SC.Refusal.notAsked", { name: participantOf(actor).name });
  const asked = askedOptions(message);
  const { modifier, edge } = { ...asked, ...choices };
  // What the GM has declared holds for all, whether it helps or hinders.
  const conditions = [...new Set([...(asked.conditions ?? []), ...(choices.conditions ?? [])])];
  const terms = { ...asked, conditions, modifier, edge };
  await loadCatalogue();
  const options = namesTrait(choices)
    ? { ...terms, ...requireOffered(asked, choices) }
    : bestOffered(actor, terms).options;
  const plan = await planCheck(actor, options, occasionOfAnswer(message, actor));
  if (replyOf(message, target).state === "answered") throw new Refusal("SC.Asked.answered", { name: target.name });
  return makeCheck(plan);
}

/**
 * A check that somebody starts by themselves.
 * If a request waits for its task, it is the answer, on that request's terms (D5).
 */
export async function checkOrAnswer(subject: unknown, given: unknown, occasion: Occasion = {}): Promise<CheckMessage> {
  const actor = requireCreature(subject);
  const { task, skill, rules, attribute, conditions, modifier = 0, edge } = readOptions(given);
  const message = task && !occasion.group ? requestAwaiting(actor, task) : undefined;
  if (!message) return check(actor, given, occasion);
  const asked = askedOptions(message);
  const answer = await answerRequest(message, actor, {
    ...(rules === asked.rules && offeredIn(asked, { skill, attribute }) && { skill, attribute }),
    conditions,
    // The modifier of a link gives way to the request's. What the roller adds stays.
    modifier: clampTo("modifier", message.system.modifier + modifier - (occasion.modifier ?? 0)),
    edge: netEdge([asked.edge, edge]),
  });
  notify("info", translate("SC.Asked.onItsTerms", { task: message.system.task }));
  return answer;
}

/** In a minor task, the experienced succeed without being asked (D7). */
async function passExperienced(message: RequestMessage, actors: readonly Creature[]): Promise<void> {
  const passes = (actor: Creature): boolean =>
    replyOf(message, participantOf(actor)).state === "due" &&
    passesMinorTask(bestOffered(actor, askedOptions(message)).check.training);
  await Promise.all(actors.filter(passes).map((actor) => answerRequest(message, actor)));
}

/** Asks these actors for a check. */
export async function request(subjects: unknown, given: unknown): Promise<RequestMessage> {
  requireGm();
  const actors = requireCreatures(subjects);
  const { against, ...options } = readOptions(given);
  // D8: a difficulty that is still to be set on the card starts as the world says.
  const { hidden = !against && !options.difficulty && hidesDifficulty(options.rules) } = options;
  const visibility = visibilityFor(actors, options.visibility);
  const terms = { ...options, visibility, hidden: isSecret({ ...options, hidden }) };
  if (against && options.difficulty) throw new Refusal("SC.Asked.twoDifficulties");
  if (terms.visibility === "self" && !options.difficulty && !against)
    throw new Refusal("SC.Refusal.selfNeedsDifficulty");
  await loadCatalogue();
  const offer = storedOffer(actors, options);
  // Nobody is asked for a roll that they could not make.
  for (const actor of actors) bestOffered(actor, options);

  const hazard = await hazardFor(actors, terms);
  const _id = foundry.utils.randomID();
  const opponent = against && (await planOpponent(_id, against, terms, actors));
  const thrown = opponent && (await throwDice(opponent));
  const data = {
    _id,
    type: "request" as const,
    whisper: whisperFor(terms.visibility === "public" ? "public" : "gm", actors),
    system: {
      ...terms,
      ...offer,
      ...(opponent && { opponent: storedOpponent(opponent, actors) }),
      declared: declaredSituations(actors, options.conditions),
      targets: actors.map((actor) => memberOf(actor, actors)),
      hazard: hazard?._id,
    },
  };
  await ChatMessage.implementation.createDocuments(hazard ? [hazard, data] : [data], { keepId: true });
  const message = asRequest(game.messages.get(_id));
  if (!message) throw new Refusal("SC.Refusal.notSaved");
  warnOfFull(options);
  if (opponent) await makeCheck(opponent, thrown);
  if (options.minor) await passExperienced(message, actors);
  return message;
}

const revisableAnswers = (message: RequestMessage): CheckMessage[] =>
  checksOf(message.id)
    .filter(({ system }) => !system.opposed && !system.voided && !system.automatic && findCreature(system.actor.uuid))
    .filter((answer) => !isClosedCard(answer));

async function passOn(message: RequestMessage, term: "difficulty" | "hidden"): Promise<void> {
  const follow = (answer: CheckMessage): Promise<void> =>
    revise(answer, () => ({ change: termsOfRequest(answer, term) }));
  await Promise.all(revisableAnswers(message).map(follow));
}

/** Sets the difficulty of a request and of every answer so far. */
export async function judgeRequest(message: RequestMessage, difficulty: number): Promise<void> {
  requireGm();
  const system = { difficulty: requireWithin("difficulty", difficulty) };
  await message.update({ system });
  await passOn(message, "difficulty");
}

/** Tells the players a hidden difficulty, on the request and on every answer (D8). */
export async function showRequestDifficulty(message: RequestMessage): Promise<void> {
  requireGm();
  await message.update({ system: { hidden: false } });
  await passOn(message, "hidden");
  const { opponentCheck, visibility } = message.system;
  // The opponent's dice were kept back because they are the difficulty.
  if (opponentCheck && visibility === "public" && !message.whisper.length) await reveal([opponentCheck]);
}

/** Takes no more answers; those given stand. */
export async function closeRequest(message: RequestMessage): Promise<void> {
  requireGm();
  await message.update({ system: { closed: true } });
}
