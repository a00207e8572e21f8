// Keeps a card small, whatever the actor carries.
import type { CheckRecord } from "../../data/messages/check-record.ts";
import { labelFor } from "../../platform/i18n.ts";
import { sum } from "../../rules/dice.ts";
import { netEdge } from "../../rules/edge.ts";
import { bytesOf, clip } from "../../text/bytes.ts";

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
export function snapshotOf(whole: Snapshot): Snapshot {
  const listed = { ...whole, shifts: fewShifts(whole.shifts) };
  const bytes = NAME_BYTES.find((most) => fits(withNamesOf(most, listed))) ?? SHORTEST_NAME_BYTES;
  return withNamesOf(bytes, listed);
}
