// Using gear or a power (U1 to U3). The card is the record: cost, defences and consequences all follow from it.
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { kindOf } from "../../data/consequences.ts";
import { isUsedUp } from "../../data/items/gear.ts";
import { effectsForTarget, givesEffects, isBoon } from "../../data/items/given-effects.ts";
import { isUsable, rolledBy, useOf, type Use } from "../../data/items/use.ts";
import { participantOf, showablePicture } from "../../data/messages/participant.ts";
import {
  asUse,
  MOST_TARGETS,
  targetsRoll,
  userRolls,
  type UseMessage,
  type UseRecord,
} from "../../data/messages/use.ts";
import { hidesDifficulty, ruleSetFor, setting, standingDifficulty } from "../../data/settings.ts";
import { isItem } from "../../documents/item-copies.ts";
import { Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { isSecret } from "../../rules/check.ts";
import { visibilityFor, whisperForGroup } from "../audience.ts";
import { namesTrait } from "../checks/best.ts";
import { seeTo } from "../duties.ts";
import { makeChecks, planCheck, throwDice, type Thrown } from "../checks/check.ts";
import type { Plan } from "../checks/first-record.ts";
import { conditionIn } from "../conditions/statuses.ts";
import { requireCreature, requireCreatures, requireOwner } from "../guards.ts";
import { readOptions, type CheckOptions } from "../checks/options.ts";
import { targetedCreatures } from "../party.ts";
import { occasionIn } from "./answers.ts";
import { paying } from "./dealing.ts";
import { playOut } from "./follow.ts";
import { paymentOf } from "./payment.ts";
import {
  againstFor,
  ammunitionOf,
  consequencesOf,
  costOf,
  difficultyOf,
  participantsFor,
  pieceOf,
  shortOf,
  tellsOfNpc,
} from "./terms.ts";
import { diceIn, withDice } from "../../data/formulas.ts";

export interface Usable {
  item: Item.Implementation;
  user: Creature;
  use: Use;
}

export function requireUsable(item: unknown): Usable {
  if (!isItem(item)) throw new Refusal("SC.Use.notAnItem");
  const name = item.displayName;
  const use = useOf(item);
  if (!use || !isUsable(use)) throw new Refusal("SC.Use.hasNone", { name });
  if (!isCreature(item.actor)) throw new Refusal("SC.Use.notCarried", { name });
  const user = requireCreature(item.actor);
  requireOwner(user);
  if (!user.items.has(item.id ?? "")) throw new Refusal("SC.Use.notCarried", { name });
  if (isUsedUp(item)) throw new Refusal("SC.Use.noneLeft", { name: participantOf(user).name, item: name });
  return { item, user, use };
}

export const needsTarget = (use: Use): boolean => targetsRoll(use) || use.consequences.length > 0;

/** One potion heals one drinker. A flask that each target resists bursts among them all. */
export const takesOneTarget = (use: Use): boolean =>
  use.against === "opposed" || (use.usesUp && use.against !== "resisted" && needsTarget(use));

/** Whether it can befall several at once, so that a radius makes sense (U12). */
export const mayHaveArea = (use: Use): boolean => needsTarget(use) && !takesOneTarget(use);

export const hasArea = (use: Use): boolean => use.radius > 0 && mayHaveArea(use);

export const onlyRestores = (use: Use): boolean =>
  !targetsRoll(use) && use.consequences.every((consequence) => kindOf(consequence).sign > 0);

export function isHostile({ item, use }: Usable): boolean {
  const hurts = use.consequences.some(
    (consequence) => kindOf(consequence).sign < 0 || conditionIn(consequence)?.kind === "disadvantage",
  );
  return hurts || targetsRoll(use) || (givesEffects(use) && !effectsForTarget(item).every(isBoon));
}

/** With none given, the targeted tokens. With none of those either, what only restores is for the user. */
function requireTargets({ item, user, use }: Usable, given: unknown): Creature[] {
  const targets = given === undefined ? targetedCreatures() : requireCreatures(given);
  if (targets.length > MOST_TARGETS) throw new Refusal("SC.Use.tooManyTargets", { max: MOST_TARGETS });
  if (takesOneTarget(use) && targets.length > 1) {
    throw new Refusal(use.against === "opposed" ? "SC.Use.oneTarget" : "SC.Use.onePiece", { name: item.displayName });
  }
  if (use.against === "opposed" && targets.includes(user)) throw new Refusal("SC.Refusal.opposesSelf");
  if (targets.length || !needsTarget(use)) return targets;
  if (onlyRestores(use)) return [user];
  throw new Refusal("SC.Use.noTarget");
}

/** The options of the user's check. A difficulty comes from the caller, else from the item, else from the GM. */
export function optionsFor({ user, use }: Usable, targets: readonly Creature[], given: unknown): CheckOptions {
  const asked = readOptions({ ...Object(given), rules: valueAt(given, "rules") ?? ruleSetFor() });
  const { rules } = asked;
  const isOwn = use.against === "difficulty" && asked.difficulty === undefined;
  const rivals = isOwn ? (targets.length ? targets : [null]) : [];
  const worked = rivals.flatMap((target) => difficultyOf(use, rules, user, target) ?? []);
  const standing = isOwn && !worked.length ? standingDifficulty(rules) : null;
  const isKeptBack = (game.user.isGM && hidesDifficulty(rules)) || tellsOfNpc(use, rules, user, targets);
  return {
    ...asked,
    ...(!namesTrait(asked) && rolledBy(use, rules)),
    difficulty: worked.length ? Math.max(...worked) : (standing?.difficulty ?? asked.difficulty),
    hidden: asked.hidden ?? standing?.hidden ?? isKeptBack,
    visibility: asked.visibility ?? visibilityFor(targets.length ? targets : [user]),
  };
}

function recordOf({ item, user, use }: Usable, targets: readonly Creature[], options: CheckOptions): UseRecord {
  const { rules, visibility = "public", difficulty = null } = options;
  const { skill = "", attribute = "", modifier = 0, edge = null, conditions = [], task = "" } = options;
  const img = item.img ?? "";
  return {
    item: { ...item.label, img: showablePicture(img) },
    ...participantsFor(use, user, targets, {
      user: use.against === "difficulty" ? difficulty : null,
      target: (target) => (use.against === "resisted" ? (difficulty ?? difficultyOf(use, rules, user, target)) : null),
    }),
    rules,
    visibility,
    against: againstFor(use, targets),
    hidden: isSecret(options),
    rolled: { skill, attribute, modifier, edge, conditions, task },
    defence: [...use.defence],
    cost: costOf(use, user),
    usesUp: pieceOf(item, user),
    ammunition: ammunitionOf(use, user),
    consequences: consequencesOf(use, item),
    atOnce: setting("applyAtOnce"),
  };
}

/**
 * Removes the card of a use that was refused after it was posted. It is voided first, which returns its cost, and stays
 * in the log if that fails.
 */
async function withdraw(message: UseMessage): Promise<void> {
  await message.update({ system: { voided: true } });
  if (paymentOf(message) === "paid" && !(await seeTo(paying(message)))) return;
  await message.delete();
}

async function requirePaid(message: UseMessage): Promise<void> {
  await seeTo(paying(message));
  const payment = paymentOf(message);
  if (payment !== "paid") throw payment === "short" ? shortOf(message) : new Refusal("SC.Refusal.notSaved");
}

export interface PlannedUse {
  /** Of the card that it will have. */
  _id: string;
  whisper: string[];
  speaker: ChatMessage.SpeakerData;
  itemUuid: string;
  record: UseRecord;
  /** Of the user's check, if there is one. */
  plan: Plan | null;
}

/** Everything that can refuse a use before a die is rolled. It writes nothing. */
export async function planUse(subject: unknown, given: unknown): Promise<PlannedUse> {
  await loadCatalogue();
  const usable = requireUsable(subject);
  const { user, use } = usable;
  const targets = requireTargets(usable, valueAt(given, "targets"));
  const options = optionsFor(usable, targets, given);
  if (options.consequences?.length) throw new Refusal("SC.Use.Hazard.notHere");
  if (!userRolls(use) && (options.clock || options.danger || options.helps)) {
    throw new Refusal("SC.Use.noCheck", { name: usable.item.displayName });
  }
  const record = recordOf(usable, targets, options);
  record.consequences.forEach(diceIn);

  const _id = foundry.utils.randomID();
  const involved = [user, ...targets];
  const plan = userRolls(record)
    ? await planCheck(user, options, occasionIn(_id, use.against, involved, game.user.isGM))
    : null;
  const visibility = plan?.visibility ?? record.visibility;
  if (visibility === "self" && !targets.every(({ isOwner }) => isOwner)) throw new Refusal("SC.Refusal.selfOpposed");
  const whisper = whisperForGroup(visibility, involved);
  const speaker = {
    ...ChatMessage.getSpeaker({ actor: user, token: user.token ?? undefined }),
    alias: record.user.name,
  };
  const itemUuid = usable.item.uuid ?? "";
  return {
    _id,
    whisper,
    speaker,
    itemUuid,
    plan,
    record: { ...record, rules: plan?.options.rules ?? record.rules, visibility },
  };
}

/**
 * Makes all of these uses or none, and resolves once all has happened that needs nobody's click. `mob` is the card
 * that shows them together, and is stored in the same write.
 */
export async function makeUses(
  planned: readonly PlannedUse[],
  mob?: ChatMessage.CreateData & { _id: string },
): Promise<UseMessage[]> {
  const throws: Thrown[] = [];
  const cards: ChatMessage.CreateData[] = mob ? [mob] : [];
  for (const { _id, whisper, speaker, itemUuid, record, plan } of planned) {
    if (plan) throws.push({ plan, roll: await throwDice(plan) });
    const consequences = await Promise.all(record.consequences.map(withDice));
    // Automated Animations finds the item by this flag, and its token by the speaker.
    const flags = { [SYSTEM_ID]: { itemUuid } };
    cards.push({ _id, type: "use", whisper, speaker, flags, system: { ...record, consequences, mob: mob?._id ?? "" } });
  }
  const created: unknown[] = await ChatMessage.implementation.createDocuments(cards, { keepId: true });
  const messages = created.flatMap((message) => asUse(message) ?? []);
  try {
    if (created.length < cards.length) throw new Refusal("SC.Refusal.notSaved");
    for (const message of messages) await requirePaid(message);
    await makeChecks(throws);
  } catch (error) {
    await Promise.all(messages.map(withdraw)).catch(console.warn);
    throw error;
  }
  for (const message of messages) await playOut(message);
  return messages;
}

export async function useItem(subject: unknown, given: unknown = {}): Promise<UseMessage> {
  const [message] = await makeUses([await planUse(subject, given)]);
  if (!message) throw new Refusal("SC.Refusal.notSaved");
  return message;
}
