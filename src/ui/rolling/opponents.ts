// Whom one can roll against, and what this user chose last time. That is remembered until the page is reloaded.
import type { Creature } from "../../data/actors/lookup.ts";
import { attributeKeys } from "../../data/house-rules.ts";
import type { OpposedMessage } from "../../data/messages/opposed.ts";
import { ruleSetFor } from "../../data/settings.ts";
import { rankTraits, traitsIn, type Candidate } from "../../play/checks/best.ts";
import { answerChallenge, challengeTo, oppose, proposalsFor, sideOptions } from "../../play/requests/opposed.ts";
import type { CheckOptions, Trait } from "../../play/checks/options.ts";
import { creaturesAmong, party, targetedCreatures } from "../../play/party.ts";
import { byLabel, tokenOption, type OptionGroup } from "../options.ts";
import { traitValue } from "../traits.ts";

/** What the challenged side is to roll. Left empty, it chooses. */
export type Defence = Pick<CheckOptions, "skill" | "attribute" | "alternatives">;

/** Their actors. A player does not learn of a hidden combatant. */
export const fightersAmong = (combatants: readonly Combatant.Implementation[]): Creature[] =>
  creaturesAmong(combatants.filter(({ hidden }) => game.user.isGM || !hidden).map(({ actor }) => actor));

/** Whom these actors can be set against, targeted tokens first. Players are offered nobody they could not know of. */
export function opponentsOf(...challengers: Creature[]): OptionGroup[] {
  const tokens = game.user.isGM ? (game.scenes.current?.tokens.contents ?? []) : [];
  // The original of unlinked tokens is nobody in the scene, and would only be mistaken for one of them.
  const isOriginal = ({ id }: Creature): boolean =>
    tokens.some(({ actorLink, actorId }) => !actorLink && actorId === id);
  const groups: [string, Creature[]][] = [
    ["SC.Roll.targeted", targetedCreatures()],
    ["SC.Ask.party", party().filter((actor) => actor.hasPlayerOwner)],
    ["SC.Roll.onScene", creaturesAmong(tokens.map((token) => token.actor))],
    ["SC.Roll.otherActors", creaturesAmong(game.actors).filter((actor) => actor.visible && !isOriginal(actor))],
  ];
  const listed = new Set(challengers.map(({ uuid }) => uuid));
  return groups.flatMap(([heading, actors]) => {
    const fresh = actors.filter(({ uuid }) => !listed.has(uuid));
    for (const { uuid } of fresh) listed.add(uuid);
    return fresh.length ? { heading, choices: fresh.map(tokenOption).sort(byLabel) } : [];
  });
}

/** By the challenger's UUID. */
const lastChallenges = new Map<string, { opponent: string; options: CheckOptions }>();

/** What a challenge starts with: the rule set and the trait of this actor's last one, as far as they still exist. */
export function firstChallengeOf(actor: Creature): CheckOptions {
  const last = lastChallenges.get(actor.uuid)?.options;
  const terms = { rules: ruleSetFor(last?.rules) };
  return rankTraits(actor, last ? [last] : [], terms)[0]?.options ?? { ...terms, attribute: attributeKeys()[0] };
}

export const targetedOpponent = (challenger: Creature): Creature | undefined =>
  targetedCreatures().find((actor) => actor !== challenger);

/** The targeted token, or else the last opponent if it is still on offer. */
export function likelyOpponent(challenger: Creature): { uuid: string; name: string } | undefined {
  const uuid = targetedOpponent(challenger)?.uuid ?? lastChallenges.get(challenger.uuid)?.opponent;
  if (!uuid) return undefined;
  const choices = opponentsOf(challenger).flatMap((group) => group.choices);
  const listed = choices.find(({ value }) => value === uuid);
  return listed && { uuid, name: listed.label };
}

export async function challenge(
  actor: Creature,
  options: CheckOptions,
  opponent: Creature,
  defence: Defence = {},
): Promise<OpposedMessage> {
  const message = await oppose({ ...options, actor }, { ...defence, actor: opponent });
  const { rules, skill, attribute } = options;
  lastChallenges.set(actor.uuid, { opponent: opponent.uuid, options: skill ? { rules, skill } : { rules, attribute } });
  return message;
}

/** By the defender and what it was challenged with. */
const lastAnswers = new Map<string, Trait>();

const answerKey = (message: OpposedMessage, actor: Creature): string =>
  `${actor.uuid} ${traitValue(challengeTo(message, actor))}`;

/** What this side will roll unless another pick is made: the last answer to the same challenge, or the best fit. */
export function likelyAnswer(message: OpposedMessage, actor: Creature): Candidate | undefined {
  const options = sideOptions(message, actor);
  const last = traitsIn(options).length ? undefined : lastAnswers.get(answerKey(message, actor));
  const [again] = rankTraits(actor, last ? [last] : [], options, { opposed: true });
  return again ?? proposalsFor(message, actor)[0];
}

/** Answers with what was picked in the dialog, and proposes that next time. */
export async function answerWith(message: OpposedMessage, actor: Creature, chosen: CheckOptions): Promise<void> {
  await answerChallenge(message, actor, chosen);
  lastAnswers.set(answerKey(message, actor), { skill: chosen.skill, attribute: chosen.attribute });
}
