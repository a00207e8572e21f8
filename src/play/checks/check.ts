// The one kind of check. Sheets, macros, links, requests and opposed rolls all end up here.
import { attemptAt } from "../../data/actors/attempts.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import { attributeKeys } from "../../data/house-rules.ts";
import { asCheck, type CheckMessage } from "../../data/messages/check-index.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { asRequest } from "../../data/messages/request.ts";
import { findUse } from "../../data/messages/use.ts";
import { facesOf, rollDice } from "../../dice/check-dice.ts";
import { chatVisibility, type Visibility } from "../../platform/generation.ts";
import { Refusal } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { passesMinorTask } from "../../rules/advantages.ts";
import { naturalOf, scoreOf } from "../../rules/check.ts";
import { ruleSet } from "../../rules/rule-sets.ts";
import { toTaskId } from "../../text/identifier.ts";
import { requireFirstAttempt, triedRefusal } from "./attempt-rule.ts";
import { whisperFor } from "../audience.ts";
import { stillOpen, type NamedClocks } from "../clocks/named.ts";
import { requireOpenCard } from "../closing.ts";
import { compose, ownSkill, type Circumstances } from "./compose.ts";
import { firstRecord, type Occasion, type Plan } from "./first-record.ts";
import { requireCreature, requireOwner } from "../guards.ts";
import { readOptions, type CheckOptions } from "./options.ts";
import { settle } from "./settle.ts";
import { helpOf } from "../conditions/of-checks.ts";
import { askedBy } from "./request-terms.ts";
import { hazardConsequences, hazardFor, writtenIn } from "../uses/hazards.ts";

/**
 * The task that a check is the one attempt at.
 * A clock's task may be tried again, though only once for each card (K2).
 */
export function taskIdOf(options: NamedClocks & { task?: string }, { group = "" }: Occasion): string {
  // A request still names a clock that has been closed, where its answers no longer do.
  const { clock, danger } = asRequest(game.messages.get(group))?.system ?? options;
  return options.task && !clock && !danger ? toTaskId(options.task) : group;
}

export function circumstancesOf(actor: Creature, options: CheckOptions, occasion: Occasion): Circumstances {
  const attempt = attemptAt(actor, taskIdOf(options, occasion));
  return { opposed: occasion.opposed, withAdvantage: attempt?.reopened && attempt.withAdvantage };
}

/** The tasks whose card this tab is posting, by actor and task. */
const beingPosted = new Set<string>();

function requireOpen(actor: Creature, task: string, { group = "" }: Occasion): void {
  const isClosed = valueAt(game.messages.get(group), "system.closed") && !attemptAt(actor, task)?.reopened;
  requireFirstAttempt(actor, task, game.user);
  if (isClosed) throw new Refusal("SC.Refusal.closed");
  if (beingPosted.has(`${actor.uuid} ${task}`)) throw triedRefusal(actor, undefined, game.user);
}

/** An answer has its request's hazard. Consequences of a check's own get theirs when it is posted. */
async function hazardOf(
  actor: Creature,
  { consequences }: CheckOptions,
  { group = "", opposed }: Occasion,
): Promise<string> {
  if (consequences?.length) {
    if (group || opposed) throw new Refusal("SC.Use.Hazard.notHere");
    await loadCatalogue();
    hazardConsequences(consequences);
  }
  const hazard = opposed ? undefined : findUse(asRequest(game.messages.get(group))?.system.hazard ?? "");
  if (hazard) requireOpenCard(hazard, actor);
  return hazard?.id ?? "";
}

/** Everything that can refuse a check before a die is rolled. It writes nothing. */
export async function planCheck(subject: unknown, given: unknown, occasion: Occasion = {}): Promise<Plan> {
  const actor = requireCreature(subject);
  requireOwner(actor);
  const proposed = readOptions(given, occasion.group);
  const { rules, visibility: proposedVisibility } = proposed;
  const asked = {
    ...askedBy(occasion.group ?? ""),
    difficulty: proposed.difficulty ?? null,
    hidden: Boolean(proposed.hidden),
  };
  /** Fires on the roller's client. A listener may edit the options, or return false to cancel. */
  if (!Hooks.call("schicksal-chance.preCheck", actor, proposed)) throw new Refusal("SC.Refusal.cancelled");
  // O7: both sides use one rule set and one visibility, whatever a listener does.
  const edited = occasion.opposed ? { ...proposed, rules, visibility: proposedVisibility } : proposed;
  const options = readOptions(edited, occasion.group);

  const byGm = occasion.byGm ?? game.user.isGM;
  if (options.minor && !byGm) throw new Refusal("SC.Refusal.minorIsGms");
  if (options.skill && !ownSkill(actor, options.skill)) await loadCatalogue();
  const composition = compose(actor, options, circumstancesOf(actor, options, occasion));
  const automatic = Boolean(options.minor) && passesMinorTask(composition.training);
  const visibility: Visibility = options.visibility ?? chatVisibility();
  if (visibility === "self" && composition.difficulty === null && !automatic && !occasion.opposed) {
    throw new Refusal("SC.Refusal.selfNeedsDifficulty");
  }
  const task = taskIdOf(options, occasion);
  if (task) requireOpen(actor, task, occasion);
  const hazard = await hazardOf(actor, options, occasion);
  return {
    actor,
    options,
    occasion,
    composition,
    automatic,
    visibility,
    byGm,
    task,
    asked,
    helps: helpOf(actor, options.helps),
    hazard,
  };
}

/** A plan whose dice have been thrown; `roll` is null for a success without dice. */
export interface Thrown {
  plan: Plan;
  roll: Roll | null;
}

const facesIn = ({ roll }: Thrown): number[] => (roll ? facesOf(roll) : []);

/** `rival` is the other side of an opposed roll, where it is posted in the same write. */
function messageData(thrown: Thrown, rival?: Thrown): ChatMessage.CreateData {
  const { plan, roll } = thrown;
  const against = rival && scoreOf(rival.plan.composition, naturalOf(rival.plan.composition, facesIn(rival)));
  const { actor, visibility, occasion } = plan;
  const speaker = ChatMessage.getSpeaker({ actor, token: actor.token ?? undefined });
  const system = firstRecord(plan, facesIn(thrown), against);
  return {
    type: "check",
    speaker: { ...speaker, alias: system.actor.name },
    whisper: whisperFor(visibility, occasion.involved),
    blind: visibility === "blind",
    rolls: roll ? [JSON.stringify(roll)] : [],
    sound: roll ? CONFIG.sounds.dice : null,
    system,
  };
}

const areRivals = (a: Occasion, b: Occasion): boolean => Boolean(a.opposed) && a.group === b.group;

/** In one write, so that both sides of an opposed roll are stored or neither is. */
async function post(throws: readonly Thrown[], hazard?: ChatMessage.CreateData): Promise<CheckMessage[]> {
  // Typing in real dice can take minutes.
  for (const { plan } of throws) if (plan.task) requireOpen(plan.actor, plan.task, plan.occasion);
  const data = throws.map((thrown) =>
    messageData(
      thrown,
      throws.find((other) => other !== thrown && areRivals(other.plan.occasion, thrown.plan.occasion)),
    ),
  );
  const postings = throws.map(({ plan }) => `${plan.actor.uuid} ${plan.task}`);
  for (const posting of postings) beingPosted.add(posting);
  try {
    const created: unknown[] = await ChatMessage.implementation.createDocuments(hazard ? [hazard, ...data] : data, {
      keepId: Boolean(hazard),
    });
    return created.flatMap((message) => asCheck(message) ?? []);
  } finally {
    for (const posting of postings) beingPosted.delete(posting);
  }
}

/** Null for a success without dice. */
export async function throwDice({ automatic, composition, visibility }: Plan): Promise<Roll | null> {
  return automatic ? null : rollDice(composition, visibility === "blind");
}

async function conclude({ actor, task }: Plan, posted: readonly CheckMessage[]): Promise<CheckMessage> {
  const message = posted.find(({ system }) => system.actor.uuid === actor.uuid);
  if (!message) throw new Refusal("SC.Refusal.notSaved");
  await settle(message);
  if (message.system.cameSecond) {
    await message.delete().catch(console.warn);
    throw triedRefusal(actor, attemptAt(actor, task), game.user);
  }
  /** Fires on the roller's client, once the card and its points are stored. */
  Hooks.callAll("schicksal-chance.check", message);
  return message;
}

/** `thrown` is what `throwDice` gave for this plan, where the caller has rolled ahead. */
export async function makeCheck(plan: Plan, thrown?: Roll | null): Promise<CheckMessage> {
  const roll = thrown ?? (await throwDice(plan));
  const hazard = await hazardFor([plan.actor], plan.options);
  return conclude(plan, await post([{ plan: { ...plan, hazard: hazard?._id ?? plan.hazard }, roll }], hazard));
}

/**
 * One check each of several actors.
 * The sides of an opposed roll are stored with their verdicts, so none needs revising.
 */
export async function makeChecks(throws: readonly Thrown[]): Promise<CheckMessage[]> {
  const posted = throws.length ? await post(throws) : [];
  return Promise.all(throws.map(({ plan }) => conclude(plan, posted)));
}

export async function check(actor: unknown, options: unknown, occasion: Occasion = {}): Promise<CheckMessage> {
  return makeCheck(await planCheck(actor, options, occasion));
}

/** The options that make the same check again, once the GM has reopened its task. */
export function optionsToRetry({ system, blind, whisper }: CheckMessage): CheckOptions {
  const { rules, skill, attribute, difficulty, hidden, decisive, resistsSpell, modifier } = system;
  const reachesGm = whisper.some((id) => game.users.get(id ?? "")?.isGM);
  const openly = reachesGm ? "gm" : whisper.length ? "self" : "public";
  return {
    rules,
    skill,
    difficulty,
    hidden,
    decisive,
    resistsSpell,
    modifier,
    ...system.record.chosen,
    helps: system.helps.uuid || undefined,
    attribute:
      skill && (!ruleSet(rules).has.attributeBesideSkill || !attributeKeys().includes(attribute))
        ? undefined
        : attribute,
    task: system.task.name,
    ...stillOpen(system),
    cost: system.preparedCost,
    ...(system.hazard && !system.group && { consequences: writtenIn(findUse(system.hazard)) }),
    practice: system.chance === "earnsNothing",
    visibility: blind ? "blind" : openly,
  };
}

/** C12: a second attempt keeps whose difficulty and whose penalty it was. */
export function occasionToRetry({
  system: { group, confirmed, chance, modifier, ownPenalty },
}: CheckMessage): Occasion {
  return { group, byGm: confirmed || chance === "earns", modifier: modifier + ownPenalty };
}
