// E1. Every step can be repeated without harm, and the recap comes last. So an ending that failed half-way is finished
// by trying again, and two tabs that end the same evening do between them what one would.
import * as v from "valibot";
import type { Creature } from "../../data/actors/lookup.ts";
import { usesAid } from "../../data/house-rules.ts";
import { parseOrRefuse, requireWithin } from "../../data/limits.ts";
import { setSetting } from "../../data/settings.ts";
import { labelFor, translate } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { award } from "../advancement/awards.ts";
import { clearAttempts, creaturesWithAttempts } from "../checks/attempt-rule.ts";
import { inTurn } from "../../platform/in-turn.ts";
import { endableOn } from "../conditions/borne.ts";
import { restartChance } from "../grants.ts";
import { requireCreature, requireGm } from "../guards.ts";
import { party } from "../party.ts";
import { keepAnswers, openRequests } from "../requests/replies.ts";
import { closeRequest } from "../requests/requests.ts";
import { refill } from "../resources.ts";
import { recapHtml } from "./page.ts";
import {
  eveningDeed,
  gainsExperience,
  hasChanceToReset,
  LONGEST_NOTES,
  usualChoices,
  type EveningChoices,
} from "./plan.ts";
import { endedNow, recapSoFar, type Recap } from "./recap.ts";
import { currentEvening, endingCardId, hasEnded, recapId } from "./record.ts";

const FOLDER_ID = "scEvenings000000";

/** Each of these is booked once for an evening, however often it is asked for. */
async function reward(actor: Creature, evening: number, choices: EveningChoices): Promise<void> {
  const deed = eveningDeed(evening);
  if (gainsExperience(actor) && !choices.except.includes(actor.uuid)) {
    await award(actor, choices.experience, labelFor("SC.Evening.reason"), deed);
  }
  for (const key of choices.refill) if (!hasEnded(evening)) await refill(actor, key, deed);
}

async function endConditions(actor: Creature, keys: readonly string[]): Promise<void> {
  const ending = (): string[] => endableOn(actor).flatMap(({ key, effects }) => (keys.includes(key) ? effects : []));
  const ids = [...new Set(ending())];
  // Another tab may have been quicker.
  if (ids.length) await actor.deleteEmbeddedDocuments("ActiveEffect", ids).catch(console.warn);
  if (ending().some((id) => ids.includes(id))) throw new Refusal("SC.Refusal.notSaved");
}

/** One failure keeps nobody else from their turn, and is thrown once all have had it. */
async function forAll<Item>(items: readonly Item[], act: (item: Item) => Promise<void>): Promise<void> {
  const results = await Promise.allSettled(items.map(act));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

async function makeFolder(): Promise<void> {
  if (game.folders.has(FOLDER_ID)) return;
  const data = { _id: FOLDER_ID, name: translate("SC.Recap.folder"), type: "JournalEntry" as const };
  await Folder.create(data, { keepId: true }).catch(console.warn);
}

async function tellPlayers(evening: number, { members }: Recap): Promise<void> {
  const gains = members.flatMap(({ name, experience }) => (experience ? { name, experience } : []));
  const data = { _id: endingCardId(evening), type: "evening" as const, system: { number: evening, gains } };
  await ChatMessage.implementation.create(data, { keepId: true }).catch(console.warn);
}

async function writeRecap(evening: number, notes: string): Promise<void> {
  const recap = recapSoFar();
  const ended = endedNow();
  const date = new Date().toLocaleDateString(game.i18n.lang, { dateStyle: "long" });
  const name = translate("SC.Recap.name", { evening, date });
  const flags: Record<string, Record<string, unknown>> = { [SYSTEM_ID]: { evening: ended } };
  const data = {
    _id: recapId(evening),
    name,
    folder: game.folders.get(FOLDER_ID)?.id,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    pages: [{ name, type: "text" as const, text: { content: recapHtml(recap, notes) } }],
    flags,
  };
  const entry = await JournalEntry.create(data, { keepId: true }).catch(console.warn);
  if (!entry) return;
  await setSetting("lastEvening", ended).catch(console.warn);
  await tellPlayers(evening, recap);
}

/** Ends the evening of this number, unless that has been done. Resolves to its recap. */
export function finishEvening(evening: number, choices: EveningChoices): Promise<JournalEntry.Implementation> {
  const steps = [
    // Conditions first, since they can change a maximum.
    () => forAll(party(), (actor) => endConditions(actor, choices.conditions)),
    () => forAll(party(), (actor) => reward(actor, evening, choices)),
    () => choices.resetChance && forAll(party().filter(hasChanceToReset), restartChance),
    () => choices.closeRequests && forAll(openRequests(), closeRequest),
    () => choices.clearAttempts && keepAnswers(),
    () => choices.clearAttempts && forAll(creaturesWithAttempts(), (actor) => clearAttempts(actor)),
    makeFolder,
    () => writeRecap(evening, choices.notes),
  ];
  return inTurn("ending an evening", async () => {
    requireGm();
    if (choices.notes.length > LONGEST_NOTES) throw new Refusal("SC.Refusal.tooLong", { max: LONGEST_NOTES });
    // A tab that has slept through the ending must not touch the next evening.
    for (const step of steps) if (!hasEnded(evening)) await step();
    const recap = game.journal.get(recapId(evening));
    if (!recap) throw new Refusal(hasEnded(evening) ? "SC.Evening.over" : "SC.Refusal.notSaved");
    return recap;
  });
}

/** `api.endEvening`. */
export async function endEvening(given: unknown = {}): Promise<JournalEntry.Implementation> {
  requireGm();
  const usual = usualChoices();
  const Options = v.strictObject({
    experience: v.optional(v.unknown(), usual.experience),
    except: v.optional(v.array(v.unknown()), []),
    refill: v.optional(v.array(v.picklist(usual.refill)), usual.refill),
    conditions: v.optional(v.array(v.picklist(usual.conditions)), usual.conditions),
    closeRequests: v.optional(v.boolean(), usual.closeRequests),
    clearAttempts: v.optional(v.boolean(), usual.clearAttempts),
    resetChance: v.optional(v.boolean(), usual.resetChance),
    notes: v.optional(v.string(), usual.notes),
  });
  const options = parseOrRefuse(Options, given);
  const experience = requireWithin("points", options.experience);
  if (experience && !usesAid("experience")) throw new Refusal("SC.Evening.noExperience");
  const except = options.except.map((actor) => requireCreature(actor).uuid);
  return finishEvening(currentEvening(), { ...options, experience, except });
}
