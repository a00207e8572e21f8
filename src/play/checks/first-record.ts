// The record that a check is posted with. It stays small, whatever the actor carries.
import { FORMAT } from "../../data/format.ts";
import { checksOf } from "../../data/messages/check-index.ts";
import type { CheckRecord } from "../../data/messages/check-record.ts";
import { dueFor, seenRival } from "../../data/messages/check-result.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { memberOn } from "../../data/messages/concealment.ts";
import { participantOf, tokenOf } from "../../data/messages/participant.ts";
import { setting, usesChance } from "../../data/settings.ts";
import type { Visibility } from "../../platform/generation.ts";
import { labelFor, literalLabel } from "../../platform/i18n.ts";
import { NO_POINTS, underCap } from "../../rules/chance.ts";
import { isSecret, type Score } from "../../rules/check.ts";
import { netEdge, sum } from "../../rules/dice.ts";
import { bytesOf, clip } from "../../text/bytes.ts";
import type { Composition } from "./compose.ts";
import type { CheckOptions } from "./options.ts";
import { spentOn } from "../conditions/borne.ts";
import { hasOffer, isDefence } from "./offer.ts";

/** All of a record that grows with its actor. */
type Snapshot = Pick<CheckRecord, "actor" | "skill" | "attribute" | "parts" | "shifts">;

/** What a card of 4 KB has left beside the rest of its message, with two rolls of nine dice. */
const SNAPSHOT_BYTES = 1350;
/** The first of these lengths at which all fits is the most that a name keeps. */
const NAME_BYTES = [200, 120, 80, 64, 48, 40];
const SHORTEST_NAME_BYTES = 32;
const MOST_SHIFTS = 6;

function withNamesOf(bytes: number, { actor, parts, shifts, ...rest }: Snapshot): Snapshot {
  const clipped = <T extends { name: string }>(named: T): T => ({ ...named, name: clip(named.name, bytes) });
  return { ...rest, actor: clipped(actor), parts: parts.map(clipped), shifts: shifts.map(clipped) };
}

/** The actor's name is stored a second time, as the message's speaker. */
const fits = (snapshot: Snapshot): boolean => bytesOf(snapshot) + bytesOf(snapshot.actor.name) <= SNAPSHOT_BYTES;

/** Those that do not fit share the last line, so no number is lost. */
function fewShifts(shifts: Snapshot["shifts"]): Snapshot["shifts"] {
  if (shifts.length <= MOST_SHIFTS) return shifts;
  const rest = shifts.slice(MOST_SHIFTS - 1);
  const others = {
    ...labelFor("SC.Shift.others"),
    value: sum(rest.map(({ value }) => value)),
    edge: netEdge(rest.map(({ edge }) => edge)),
  };
  return [...shifts.slice(0, MOST_SHIFTS - 1), others];
}

/** Names stay whole while there is room, and the longest give way first. */
function snapshotOf(whole: Snapshot): Snapshot {
  const listed = { ...whole, shifts: fewShifts(whole.shifts) };
  const bytes = NAME_BYTES.find((most) => fits(withNamesOf(most, listed))) ?? SHORTEST_NAME_BYTES;
  return withNamesOf(bytes, listed);
}

/** Why a check is made, as far as its roller does not choose that. */
export interface Occasion {
  /** Whether difficulty and "minor" are the GM's word. Left out: whether the roller is a GM. */
  byGm?: boolean;
  /** The modifier that came with those terms. Whatever a player takes off it is their own penalty (C12). */
  modifier?: number;
  /** The id of the request, opposed roll or use that it answers. */
  group?: string;
  opposed?: boolean;
  /** Actors whose owners see a roll "to the GM" as well. */
  involved?: Creature[];
}

export interface Plan {
  actor: Creature;
  options: CheckOptions;
  occasion: Occasion;
  composition: Composition;
  automatic: boolean;
  visibility: Visibility;
  byGm: boolean;
  /** The task's id, or blank. */
  task: string;
  asked: CheckRecord["asked"];
  helps: CheckRecord["helps"];
  hazard: CheckRecord["hazard"];
}

/** Rule set and actor must use chance at all (C7, C8), and a roll that no GM can see earns nothing (C12). */
function chanceFor({ actor, composition, visibility, options }: Plan): CheckRecord["chance"] {
  if (!actor.system.chance.enabled || !usesChance(composition.rules)) return "off";
  if (visibility === "self" || options.practice) return "earnsNothing";
  return setting("onlyGmDifficultiesEarn") ? "earnsIfConfirmed" : "earns";
}

/** With no token to go by, as when a disguised one was deleted, an answer bears the name that it was asked by. */
function rollerIn(group: string, actor: Creature): Snapshot["actor"] {
  const { uuid, name, img } = (!tokenOf(actor) && memberOn(group, actor.uuid)) || participantOf(actor);
  return { uuid, name, img };
}

/** The record of a check that has just been rolled, with its award. `against` is a rival that is not posted yet. */
export function firstRecord(plan: Plan, faces: number[], against?: Score): CheckRecord {
  const { actor, options, occasion, composition, automatic } = plan;
  const { rules, modifier, edge, resistsSpell, difficulty, opposed, subject, training, parts, shifts } = composition;
  const group = occasion.group ?? "";
  const isRival = ({ system }: { system: CheckRecord }): boolean =>
    system.opposed && system.actor.uuid !== actor.uuid && !system.voided;
  const rival = opposed ? checksOf(group).findLast(isRival) : undefined;
  const record: CheckRecord = {
    format: FORMAT,
    revisions: {},
    rules,
    modifier,
    edge,
    resistsSpell,
    difficulty,
    opposed,
    opposedCriticals: opposed,
    group,
    hazard: plan.hazard,
    asked: plan.asked,
    clock: options.clock ?? "",
    danger: options.danger ?? "",
    chosen: { edge: options.edge ?? null, conditions: options.conditions ?? [] },
    followsOffer: !automatic && !isDefence({ actor, group, resistsSpell }) && hasOffer(actor),
    ...snapshotOf({ actor: rollerIn(group, actor), skill: subject.skill, attribute: subject.attribute, parts, shifts }),
    faces: composition.faces,
    hidden: isSecret({ ...options, opposed }),
    decisive: Boolean(options.decisive),
    confirmed: plan.byGm,
    ownPenalty: game.user.isGM ? 0 : Math.max(0, (plan.byGm ? (occasion.modifier ?? 0) : 0) - modifier),
    automatic: automatic && training !== "untrained" ? training : null,
    task: { id: plan.task, name: options.task ?? "", reopened: false, reason: "" },
    ...seenRival(against ?? rival?.system.score),
    tries: automatic ? [] : [{ paid: 0, undone: false }],
    chance: chanceFor(plan),
    points: NO_POINTS,
    costCondition: "",
    costConditionName: undefined,
    helps: plan.helps,
    spends: automatic ? [] : spentOn(actor, subject),
    preparedCost: options.cost ?? "",
    cost: literalLabel(""),
    note: "",
    costClock: "",
    freeReroll: false,
    voided: false,
    cameSecond: false,
    corrections: [],
  };
  const due = dueFor(record, faces, plan.visibility === "blind");
  const credited = underCap(due, actor.system.chance.value, setting("chanceCap"));
  return { ...record, points: { ...record.points, due, credited } };
}
