// What ending the evening would do, with the window's fields as they stand.
import type { Creature } from "../../data/actors/lookup.ts";
import { houseRules } from "../../data/house-rules.ts";
import { readNumber } from "../../data/limits.ts";
import { participantOf, type Participant } from "../../data/messages/participant.ts";
import { setting } from "../../data/settings.ts";
import { formatNumber, formatSigned, labelText, timeFormat, translate } from "../../platform/i18n.ts";
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { attemptsAtTasks } from "../../play/checks/attempt-rule.ts";
import { endableOn } from "../../play/conditions/borne.ts";
import {
  gainsExperience,
  hasChanceToReset,
  isBooked,
  refillsOf,
  usualChoices,
  type EveningChoices,
} from "../../play/evening/plan.ts";
import { recapSoFar } from "../../play/evening/recap.ts";
import { hasEnded } from "../../play/evening/record.ts";
import { startingPoints } from "../../play/grants.ts";
import { party } from "../../play/party.ts";
import { openRequests } from "../../play/requests/replies.ts";

/** What the GM has changed. */
export interface Edits {
  experience: string;
  notes: string;
  /** By name, the checkboxes on screen. One that is yet to be drawn counts as it is proposed. */
  checkboxes: ReadonlyMap<string, boolean>;
}

interface Checkbox {
  field: string;
  text: string;
  isProposed: boolean;
}

interface MemberRow extends Participant {
  /** Blank for one who cannot gain experience. */
  field: string;
  gain: string;
  changes: string[];
}

export interface EveningView {
  evening: number;
  isOver: boolean;
  hasExperience: boolean;
  problem: string;
  members: MemberRow[];
  groups: { title: string; checkboxes: Checkbox[] }[];
  requests: number;
  attempts: number;
  /** What a reset leaves each with. Null where it would change nothing. */
  reset: { points: number; isProposed: boolean } | null;
  /** Notes stay on screen if another GM ends the evening first. */
  showsNotes: boolean;
  /** The time of the first check that the recap counts, or blank. */
  since: string;
  isPartial: boolean;
}

/** In a world that has rests, resources are refilled by resting (E1). */
const proposesRefill = (): boolean => !houseRules().rests.length;

/** Throws a `Refusal` over an amount that is none. */
export function eveningChoicesOf({ experience, notes, checkboxes }: Edits): EveningChoices {
  const { refill, conditions } = usualChoices();
  const isOn = (field: string, proposed = true): boolean => checkboxes.get(field) ?? proposed;
  return {
    experience: readNumber("points", experience) ?? 0,
    except: party().flatMap(({ id, uuid }) => (isOn(`member-${id}`) ? [] : uuid)),
    refill: refill.filter((key) => isOn(`refill-${key}`, proposesRefill())),
    conditions: conditions.filter((key) => isOn(`condition-${key}`)),
    closeRequests: isOn("closeRequests"),
    clearAttempts: isOn("clearAttempts"),
    resetChance: isOn("resetChance", setting("resetsChance")),
    notes,
  };
}

function rowOf(actor: Creature, evening: number, choices: EveningChoices): MemberRow {
  const isDue = !isBooked(actor, evening);
  const gains = isDue && gainsExperience(actor);
  const refills = refillsOf(actor)
    .filter(({ key }) => choices.refill.includes(key))
    .map(({ label, value, max }) => `${labelText(label)} ${formatNumber(value)} → ${max}`);
  const endings = endableOn(actor)
    .filter(({ key }) => choices.conditions.includes(key))
    .map(({ label }) => translate("SC.Evening.ends", { condition: labelText(label) }));
  const isReset = choices.resetChance && hasChanceToReset(actor);
  const reset = isReset
    ? [translate("SC.Evening.points", { from: actor.system.chance.value, to: startingPoints() })]
    : [];
  return {
    ...participantOf(actor),
    field: gains ? `member-${actor.id}` : "",
    gain: gains && choices.experience && !choices.except.includes(actor.uuid) ? formatSigned(choices.experience) : "",
    changes: [...(isDue ? refills : [translate("SC.Evening.booked")]), ...reset, ...endings],
  };
}

const distinct = (checkboxes: Checkbox[]): Checkbox[] => [
  ...new Map(checkboxes.map((checkbox) => [checkbox.field, checkbox])).values(),
];

export function eveningView(evening: number, edits: Edits): EveningView {
  const members = party();
  const typed = orRefusal(() => eveningChoicesOf(edits));
  const choices = typed instanceof Refusal ? eveningChoicesOf({ ...edits, experience: "" }) : typed;
  const refills = members
    .flatMap(refillsOf)
    .map(({ key, label }) => ({ field: `refill-${key}`, text: labelText(label), isProposed: proposesRefill() }));
  const endings = members
    .flatMap(endableOn)
    .map(({ key, label }) => ({ field: `condition-${key}`, text: labelText(label), isProposed: true }));
  const { since, isPartial } = recapSoFar();
  return {
    evening,
    isOver: hasEnded(evening),
    hasExperience: members.some(gainsExperience),
    problem: typed instanceof Refusal ? typed.message : "",
    members: members.map((actor) => rowOf(actor, evening, choices)),
    groups: [
      { title: "SC.Evening.refill", checkboxes: distinct(refills) },
      { title: "SC.Evening.conditions", checkboxes: distinct(endings) },
    ].filter(({ checkboxes }) => checkboxes.length),
    requests: openRequests().length,
    attempts: attemptsAtTasks().length,
    reset: members.some(hasChanceToReset) ? { points: startingPoints(), isProposed: setting("resetsChance") } : null,
    showsNotes: !hasEnded(evening) || Boolean(edits.notes.trim()),
    since: since === null ? "" : timeFormat().format(since),
    isPartial,
  };
}
