// The ways into the roll dialog. Each tells the user of a refusal itself.
import type { Creature } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { attributeKeys } from "../../data/house-rules.ts";
import { answerOf } from "../../data/messages/check-index.ts";
import type { OpposedMessage } from "../../data/messages/opposed.ts";
import type { RequestMessage } from "../../data/messages/request.ts";
import { ruleSetFor, standingDifficulty } from "../../data/settings.ts";
import { Refusal, reporting } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { bestOffered, traitsIn } from "../../play/checks/best.ts";
import type { Occasion } from "../../play/checks/first-record.ts";
import { compose } from "../../play/checks/compose.ts";
import { requireCreature, requireLiving, requireOwner } from "../../play/guards.ts";
import { occasionOfSide, sideOptions } from "../../play/requests/opposed.ts";
import { readOptions, type CheckOptions, type Trait } from "../../play/checks/options.ts";
import { askedOptions } from "../../play/requests/replies.ts";
import { answerRequest, checkOrAnswer, occasionOfAnswer } from "../../play/requests/requests.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import {
  answerWith,
  challenge,
  firstChallengeOf,
  likelyAnswer,
  opponentsOf,
  targetedOpponent,
  type Defence,
} from "./opponents.ts";
import { showRollDialog } from "./roll-dialog.ts";
import { withStanding, type RollSetup } from "./setup.ts";

/** A skill's identifier or an attribute's key. Without `rules`, the pool where the world plays it. */
export interface Rolled extends Trait {
  rules?: RuleSetId;
}

export interface Click {
  shiftKey: boolean;
}

function requireRoller(subject: unknown): Creature {
  const actor = requireCreature(subject);
  requireOwner(actor);
  return actor;
}

async function open(setup: RollSetup, defence?: Defence): Promise<void> {
  await loadCatalogue();
  showRollDialog(setup.occasion.group || JSON.stringify([setup.options, defence]), setup);
}

/** The best of what is on offer, and the rest to choose from. */
function choiceIn(actor: Creature, offered: CheckOptions): Pick<RollSetup, "options" | "traits"> {
  const traits = traitsIn(offered);
  return traits.length > 1 ? { options: bestOffered(actor, offered).options, traits } : { options: offered };
}

async function rollFromSheet(subject: unknown, rolled: Rolled, withDialog: boolean): Promise<void> {
  const actor = requireRoller(subject);
  const options = readOptions({ ...rolled, rules: rolled.rules ?? ruleSetFor() });
  const roll = (chosen: CheckOptions): Promise<unknown> => {
    // A standing difficulty is the GM's word, but it gives a player no say over what is minor.
    const byGm = game.user.isGM || (Boolean(standingDifficulty(chosen.rules)) && !chosen.minor);
    return checkOrAnswer(actor, withStanding(chosen), { byGm });
  };
  await (withDialog
    ? open({ kind: "sheet", actor, options, occasion: {}, choosesRules: !rolled.rules, roll })
    : roll(options));
}

/** A click on a sheet or the hotbar: the dialog, or straight to the dice. Shift swaps the two. */
export async function startRoll(actor: unknown, rolled: Rolled, click?: Click): Promise<void> {
  const withDialog = game.settings.get(SYSTEM_ID, "skipDialog") === Boolean(click?.shiftKey);
  await reporting(() => rollFromSheet(actor, rolled, withDialog));
}

export async function openRollDialog(actor: unknown, rolled: Rolled): Promise<void> {
  await reporting(() => rollFromSheet(actor, rolled, true));
}

/** A check whose terms are set. It rolls at once, unless there is a situation to choose; Shift swaps the two. */
export async function rollPrepared(subject: unknown, given: unknown, occasion: Occasion, click?: Click): Promise<void> {
  await reporting(async () => {
    const actor = requireRoller(subject);
    await loadCatalogue();
    const { options, traits } = choiceIn(actor, readOptions(given));
    const { conditional } = compose(actor, options);
    const hasChoice = conditional.some(({ system }) => !options.conditions?.includes(system.identifier));
    const roll = (chosen: CheckOptions): Promise<unknown> =>
      checkOrAnswer(actor, chosen, { modifier: options.modifier, ...occasion });
    await (hasChoice === Boolean(click?.shiftKey)
      ? roll(options)
      : open({ kind: "asked", actor, options, traits, occasion, roll }));
  });
}

export async function openAnswerDialog(message: RequestMessage, actor: Creature): Promise<void> {
  await loadCatalogue();
  const roll = (chosen: CheckOptions): Promise<unknown> => answerRequest(message, actor, chosen);
  await open({
    kind: "asked",
    actor,
    ...choiceIn(actor, askedOptions(message)),
    // The GM may change the request while the dialog is open.
    get options() {
      return choiceIn(actor, askedOptions(message)).options;
    },
    occasion: occasionOfAnswer(message, actor),
    rival: () => message.system.opponentCheck,
    roll,
  });
}

export async function openSideDialog(message: OpposedMessage, actor: Creature): Promise<void> {
  await loadCatalogue();
  await open({
    kind: "asked",
    actor,
    options: likelyAnswer(message, actor)?.options ?? { ...sideOptions(message, actor), attribute: attributeKeys()[0] },
    occasion: occasionOfSide(message),
    rival: () =>
      message.system.sides.flatMap(({ uuid }) => (uuid !== actor.uuid && answerOf(message.id, uuid)) || [])[0],
    roll: (chosen) => answerWith(message, actor, chosen),
  });
}

/** Opens the dialog in which an actor challenges another. Without `terms`, it starts as their last challenge did. */
export async function startChallenge(subject: unknown, terms?: CheckOptions, defence?: Defence): Promise<void> {
  await reporting(async () => {
    const actor = requireRoller(subject);
    const opponents = opponentsOf(actor);
    if (!opponents.length) throw new Refusal("SC.Roll.noOpponent");
    const roll: RollSetup["roll"] = async (chosen, entries) => {
      const uuid = entries.text("opponent") ?? "";
      const name = opponents.flatMap(({ choices }) => choices).find(({ value }) => value === uuid)?.label ?? "";
      return challenge(actor, chosen, requireLiving({ uuid, name }), defence);
    };
    await loadCatalogue();
    const options = terms ? bestOffered(actor, terms).options : firstChallengeOf(actor);
    await open({ kind: "challenge", actor, options, occasion: { opposed: true }, choosesRules: !terms, roll }, defence);
  });
}

/** An opposed roll whose terms are set, as by a link. With no token targeted, the dialog asks for the opponent. */
export async function challengeTarget(subject: unknown, options: CheckOptions, defence: Defence = {}): Promise<void> {
  await reporting(async () => {
    const actor = requireRoller(subject);
    const target = targetedOpponent(actor);
    await (target ? challenge(actor, options, target, defence) : startChallenge(actor, options, defence));
  });
}
