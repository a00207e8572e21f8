import { loadCatalogue } from "../../data/catalogue.ts";
import { veto } from "../../data/limits.ts";
import { answerOf, asCheck, type CheckMessage } from "../../data/messages/check-index.ts";
import { asOpposed, type OpposedMessage } from "../../data/messages/opposed.ts";
import { type Creature, findCreature, findCreatures } from "../../data/actors/lookup.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { Refusal, unlessRefused } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { memberOf, seesDice, visibilityFor, whisperForGroup } from "../audience.ts";
import { traitsIn, bestOffered, rankTraits, storedOffer, type Candidate } from "../checks/best.ts";
import { check, makeChecks, planCheck, throwDice, type Thrown } from "../checks/check.ts";
import { stillOpen } from "../clocks/named.ts";
import { compose } from "../checks/compose.ts";
import type { Occasion } from "../checks/first-record.ts";
import { fittingTraits } from "./fitting.ts";
import { requireCreature, requireOwner } from "../guards.ts";
import { readOptions, type Trait, type CheckOptions } from "../checks/options.ts";

type SideChoices = Pick<
  CheckOptions,
  "skill" | "attribute" | "alternatives" | "modifier" | "edge" | "conditions" | "resistsSpell"
>;

function choicesIn(options: SideChoices): SideChoices {
  const { skill, attribute, alternatives, modifier, edge, conditions, resistsSpell } = options;
  return { skill, attribute, alternatives, modifier, edge, conditions, resistsSpell };
}

const namesRoll = (choices: SideChoices): boolean => traitsIn(choices).length > 0;

const AS_SIDE = { opposed: true };

function occasionFor(group: string, involved: Creature[]): Occasion {
  // C12: a contest with an NPC is the GM's doing. One among players is their own pick.
  return { group, involved, opposed: true, byGm: game.user.isGM || involved.some((actor) => !actor.hasPlayerOwner) };
}

export function occasionOfSide({ id, author, system }: OpposedMessage, roller?: Creature): Occasion {
  const involved = findCreatures(system.sides);
  const asked = author?.isGM ? system.sides.find(({ uuid }) => uuid === roller?.uuid) : undefined;
  return { ...occasionFor(id, involved), modifier: asked?.modifier };
}

/** What the challenge proposes for this side. */
export function sideOptions({ system }: OpposedMessage, actor: Creature): CheckOptions {
  const side = system.sides.find(({ uuid }) => uuid === actor.uuid);
  if (!side) throw new Refusal("SC.Refusal.notAsked", { name: participantOf(actor).name });
  return { ...choicesIn(side), ...stillOpen(side), rules: system.rules, visibility: system.visibility };
}

/** What the challenge names for this side, or else what fits the other side's roll. Best first; it may be empty. */
export function proposalsFor(message: OpposedMessage, actor: Creature): Candidate[] {
  const options = sideOptions(message, actor);
  if (namesRoll(options)) return rankTraits(actor, traitsIn(options), options, AS_SIDE);
  const challenge = challengeTo(message, actor);
  // The rival's own skill knows its domain and attribute, even if nobody else has it.
  const rival = findCreature(message.system.sides.find(({ uuid }) => uuid !== actor.uuid)?.uuid ?? "") ?? actor;
  const rolled = unlessRefused(() => compose(rival, { ...challenge, rules: options.rules }));
  return rolled ? rankTraits(actor, fittingTraits(actor, rolled.subject), options, AS_SIDE) : [];
}

/** What the other side rolls, as far as this user may know. */
export function challengeTo({ id, system }: OpposedMessage, actor: Creature): Trait {
  const side = system.sides.find(({ uuid }) => uuid !== actor.uuid);
  const answer = side && answerOf(id, side.uuid);
  const { skill, attribute } = answer && seesDice(answer) ? answer.system : (side ?? { skill: "", attribute: "" });
  return skill ? { skill } : { attribute };
}

/** Without choices, the side rolls the first of its proposals. */
export async function answerChallenge(
  message: OpposedMessage,
  actor: Creature,
  choices?: SideChoices,
): Promise<CheckMessage> {
  await loadCatalogue();
  const chosen = choices ?? proposalsFor(message, actor)[0]?.options;
  return check(
    actor,
    { ...sideOptions(message, actor), ...(chosen && choicesIn(chosen)) },
    occasionOfSide(message, actor),
  );
}

/** O7: what one side leaves out, the other decides; what both state must agree. */
function shared(name: "rules" | "visibility", sides: unknown[]): unknown {
  const [first, second = first] = sides.map((side) => valueAt(side, name)).filter((value) => value !== undefined);
  if (first !== second) throw new Refusal("SC.Refusal.sidesDiffer");
  return first;
}

/** Posts a challenge, and rolls each side that names a skill or attribute and that the caller owns. */
export async function oppose(challenger: unknown, challenged: unknown): Promise<OpposedMessage> {
  const given = [challenger, challenged];
  const terms = readOptions({ rules: shared("rules", given), visibility: shared("visibility", given) });
  const actorOf = (side: unknown): Creature => requireCreature(valueAt(side, "actor"));
  const actors = given.map(actorOf);
  const [{ rules }, visibility] = [terms, visibilityFor(actors, terms.visibility)];
  const sides = given.map((side) => {
    const actor = actorOf(side);
    const options = readOptions({ ...Object(side), rules });
    if (options.consequences?.length) throw new Refusal("SC.Use.Hazard.notHere");
    return { actor, task: options.task, options: { ...choicesIn(options), ...stillOpen(options), rules, visibility } };
  });
  if (new Set(actors.map(({ uuid }) => uuid)).size < 2) throw new Refusal("SC.Refusal.opposesSelf");
  if (!actors.some((actor) => actor.isOwner)) actors.forEach((actor) => requireOwner(actor));
  const rolledNow = sides.filter(({ actor, options }) => actor.isOwner && namesRoll(options));
  if (visibility === "self" && rolledNow.length < 2) throw new Refusal("SC.Refusal.selfOpposed");

  // Both sides are checked before anything is written, so that a refusal changes nothing.
  await loadCatalogue();
  const stored = sides.map(({ actor, options }) => ({
    ...memberOf(actor, actors),
    ...choicesIn(options),
    ...stillOpen(options),
    ...(namesRoll(options) && storedOffer([actor], options, AS_SIDE)),
  }));
  const _id = foundry.utils.randomID();
  const plans = await Promise.all(
    rolledNow.map(({ actor, options }) =>
      planCheck(actor, bestOffered(actor, options, AS_SIDE).options, occasionFor(_id, actors)),
    ),
  );
  // In turn, since real dice may have to be typed in.
  const thrown: Thrown[] = [];
  for (const plan of plans) thrown.push({ plan, roll: await throwDice(plan) });

  const whisper = whisperForGroup(visibility, actors);
  const task = sides.find((side) => side.task)?.task ?? "";
  const data = { _id, type: "opposed" as const, whisper, system: { rules, visibility, task, sides: stored } };
  const message = asOpposed(await ChatMessage.implementation.create(data, { keepId: true }));
  if (!message) throw new Refusal("SC.Refusal.notSaved");
  await makeChecks(thrown);
  return message;
}

export const isAnswered = ({ id, system }: OpposedMessage): boolean =>
  system.sides.every(({ uuid }) => answerOf(id, uuid));

const areDiceDown = ({ id, system }: OpposedMessage): boolean => system.sides.some(({ uuid }) => answerOf(id, uuid));

/** O7: once dice are down, withdrawing would be a free reroll, so only the GM may. */
function withdrawalRefusal(message: OpposedMessage): Refusal | null {
  if (!message.isAuthor && !game.user.isGM) return new Refusal("SC.Refusal.gmOnly");
  if (isAnswered(message)) return new Refusal("SC.Refusal.answered");
  return areDiceDown(message) && !game.user.isGM ? new Refusal("SC.Asked.diceAreDown") : null;
}

export const mayWithdraw = (message: OpposedMessage): boolean => !message.system.closed && !withdrawalRefusal(message);

export async function withdrawChallenge(message: OpposedMessage): Promise<void> {
  const refusal = withdrawalRefusal(message);
  if (refusal) throw refusal;
  await message.update({ system: { closed: true } });
}

/** Without its challenge a roll would never be judged, and without its check a side could roll again. */
function takesBackDice(message: ChatMessage.Implementation): boolean {
  const side = asCheck(message)?.system;
  const challenge = asOpposed(side ? game.messages.get(side.group) : message);
  if (!challenge || challenge.system.closed) return false;
  return side ? !side.voided : areDiceDown(challenge) && !isAnswered(challenge);
}

/** O7 holds for Foundry's own delete button too. */
export function guardChallenges(): void {
  Hooks.on(
    "preDeleteChatMessage",
    (message) => game.user.isGM || !takesBackDice(message) || veto("SC.Asked.diceAreDown"),
  );
}
