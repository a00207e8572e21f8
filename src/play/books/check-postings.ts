// All that one link says of a check: its revision, its points and its attempt. So a point is spent exactly when its
// reroll exists.
import type { Creature } from "../../data/actors/lookup.ts";
import { removalOf } from "../../data/books/ledger.ts";
import { isBlank, together, type Pages, type Postings } from "../../data/books/pages.ts";
import { findCheck, type CheckMessage } from "../../data/messages/check-index.ts";
import type { CheckRecord } from "../../data/messages/check-record.ts";
import { dueFor, standingTry, verdictOf } from "../../data/messages/check-result.ts";
import { revisionsAfter, type Change, type Revision } from "../../data/messages/check-revisions.ts";
import { facesOf } from "../../dice/check-dice.ts";
import { isSameJson } from "../../text/same-json.ts";
import { spendingPostings } from "../conditions/postings.ts";
import { attemptPostings, comesSecond } from "./attempt-postings.ts";
import { bookableOf, chancePostings, pointsFor, standingOf } from "./chance-postings.ts";
import { termsOfRequest } from "./request-terms.ts";

export interface Revising {
  change?: Change;
  roll?: Roll.Any;
  /** While the new dice fly, a moving balance would tell the verdict. The award then follows once they have landed. */
  defersAward?: boolean;
}

/** What cards have copied can go, but for the last few: a tab may learn of a revision from the books alone. */
const COPIED_REVISIONS_KEPT = 10;

function copiedRevisions({ revisions }: Pages): Postings {
  const old = Object.entries(revisions).slice(0, -COPIED_REVISIONS_KEPT);
  const copied = old.filter(([key, { check }]) => {
    const card = findCheck(check)?.system;
    return !card || revisionsAfter(card._source.revision, card.revisions).has(key);
  });
  return { revisions: removalOf(copied) };
}

function differences(record: CheckRecord, old: CheckRecord): Change {
  const differs = ([name, value]: [string, unknown]): boolean => !isSameJson(value, Reflect.get(old, name));
  return Object.fromEntries(Object.entries(record).filter(differs));
}

/** Whether the books know of a revision that this tab's card lacks. Nothing may be built on such a card. */
export const isBehind = ({ checks }: Pages, { id, system }: CheckMessage): boolean =>
  (checks[id]?.revision ?? 0) > system.revision;

/** Blank if the books say all that there is to say. What has changed around the check is always taken in as well. */
export function checkPostings(actor: Creature, message: CheckMessage, revising: Revising = {}): Postings {
  const { pages } = actor.system.ledgers;
  const { id, system: check } = message;
  const old = check.record;
  const record = { ...old, ...termsOfRequest(message), ...revising.change, against: check.rivalTotal };
  if (comesSecond(pages, message)) Object.assign(record, { voided: true, cameSecond: true });
  const faces = revising.roll ? facesOf(revising.roll) : (check.throws[standingTry(record)] ?? []);
  const verdict = verdictOf(record, faces, record.against);
  record.points = pointsFor(pages, message, record, revising.defersAward ? 0 : dueFor(record, verdict, check.isBlind));

  const change = differences(record, old);
  const number = old.revision + Number(Object.keys(change).length > 0);
  const revision: Revision = { number, change, roll: revising.roll?.toJSON() };
  const revisions = { [foundry.utils.randomID(8)]: { check: id, json: JSON.stringify(revision) } };
  const postings = together(
    chancePostings(pages, message, record),
    attemptPostings(pages, message, record, verdict),
    ...spendingPostings(pages, id, record, standingOf(pages, message) === "new"),
    number > old.revision ? together(copiedRevisions(pages), { revisions }) : {},
  );
  const endsOffer = record.followsOffer && !record.voided;
  const standing = standingOf(pages, message);
  if (isBlank(postings) && !(endsOffer && standing === "new")) return {};
  const place = Math.max(record.at, record.points.at);
  return { ...postings, checks: { [id]: { place, revision: number, net: bookableOf(record), endsOffer } } };
}
