// All that an actor's books can hold. A new kind of booking is a new page here, and nothing else needs to know of it.
import * as v from "valibot";
import { OUTCOMES } from "../../rules/outcome.ts";
import { Whole } from "../../text/schemas.ts";

export const StoredLabel = v.object({ key: v.string(), name: v.string() });

/** The users who may know what an entry was for; empty for everyone. */
const Audience = v.array(v.string());

export const ChanceLine = v.object({
  /** When it was written, by its author's clock. For display only. */
  at: Whole,
  kind: v.picklist(["grant", "check", "correction", "void", "writeOff"]),
  /** The check's skill or attribute, or the reason of a grant. */
  label: StoredLabel,
  /** What the line adds to the balance, payments included. */
  amount: Whole,
  paid: Whole,
  /** Points that could not be taken back (C10). */
  forgiven: Whole,
  audience: Audience,
});

const FirstAttempt = v.object({
  /** For display only. */
  at: Whole,
  label: StoredLabel,
  /** The id of the check's message. */
  check: v.string(),
  total: v.nullable(Whole),
  outcome: v.nullable(v.picklist(OUTCOMES)),
  hasCost: v.boolean(),
  audience: Audience,
  reopened: v.boolean(),
  withAdvantage: v.boolean(),
});

/** `before` is the reopened attempt that this one followed, which returns if this one is voided. */
export const Attempt = v.object({ ...FirstAttempt.entries, before: v.optional(FirstAttempt) });

const BookedCheck = v.object({
  place: Whole,
  revision: Whole,
  /** What it has added to the balance so far. */
  net: Whole,
  /** It ends the offer to reroll an earlier check, even once its card is deleted (C11). */
  endsOffer: v.boolean(),
});

/** A reroll or ruling, as JSON. It counts from here, and is kept until the check's card has a copy. */
const Revision = v.object({ check: v.string(), json: v.string() });

const ExperienceLine = v.object({
  /** For display only. */
  at: Whole,
  /** `typed`: the number was written past the books. */
  kind: v.picklist(["award", "purchase", "refund", "typed"]),
  /** An award's reason, or what was bought. */
  label: StoredLabel,
  amount: Whole,
  /** Of a purchase or refund. `item` is the id of the item that the purchase brought, or blank. */
  bought: v.optional(
    v.object({
      type: v.picklist(["attribute", "skill", "advantage"]),
      key: v.string(),
      value: Whole,
      item: v.string(),
    }),
  ),
  refunded: v.boolean(),
});

/** An item that was bought or given, and has yet to appear on its actor. */
const Parcel = v.object({
  label: StoredLabel,
  type: v.string(),
  identifier: v.string(),
  /** Null for the keeper of these books. */
  to: v.nullable(v.object({ uuid: v.string(), name: v.string() })),
  /** The item's data. */
  json: v.string(),
  /** Of a skill: how far the books had moved it before it was bought. */
  absorbed: Whole,
});

const GivenCondition = v.object({
  key: v.string(),
  /** What gave it; blank if that was done by hand. */
  source: v.string(),
  wanted: v.boolean(),
  /** S3: the check that has used it up. */
  spentBy: v.string(),
  /** Its effect has been seen on the actor. */
  placed: v.boolean(),
  /** Its effect was removed or ran out, and is never placed again. */
  ended: v.boolean(),
});

/** A use's cost, the piece of gear that it takes, or one of its consequences on this actor. A condition counts as 1. */
const Dealt = v.object({
  /** The use's place among those that concern this actor. */
  place: Whole,
  due: Whole,
  /** How much of that there was room for. */
  applied: Whole,
  /** It no longer follows the verdict (U6). */
  setByGm: v.boolean(),
  /** This harm took the last of the actor's health (U8). */
  felled: v.optional(v.boolean()),
});

const PAGES = {
  /**
   * Single numbers. `opening`: the sum of the chance lines that were folded away. `folded`: the place of the newest check
   * that was. `closed`: no check up to this place moves points any more. `ended`: none before it can be rerolled.
   * `usesClosed`: no use up to this place is booked any more.
   */
  marks: Whole,
  /** By check or grant, oldest first. */
  chance: ChanceLine,
  /** By task. */
  attempts: Attempt,
  /** By message. */
  checks: BookedCheck,
  revisions: Revision,
  /** By use and consequence. See `dealt.ts`. */
  dealt: Dealt,
  /** By the id of the effect. */
  conditions: GivenCondition,
  /** By path: how far all bookings together have moved a number that is also typed. See `moves.ts`. */
  moves: Whole,
  /** Oldest first. `marks.experience` is the sum of the lines that were folded away. */
  experience: ExperienceLine,
  /** By the id that the item will have. */
  parcels: Parcel,
  /** By id, the items that have arrived in a parcel. */
  receipts: v.literal(true),
  /** By id, the items that were given away or refunded. One that turns up again is removed again. */
  departures: v.literal(true),
};

export type PageName = keyof typeof PAGES;
export type Entry<Name extends PageName> = v.InferOutput<(typeof PAGES)[Name]>;
export type Pages = { [Name in PageName]: Record<string, Entry<Name>> };
/** A change of the books. Null takes an entry off its page. */
export type Postings = { [Name in PageName]?: Record<string, Entry<Name> | null> };

export type ChanceLine = Entry<"chance">;
export type ExperienceLine = Entry<"experience">;
export type Parcel = Entry<"parcels">;
export type Attempt = Entry<"attempts">;

const isPageName = (name: string): name is PageName => name in PAGES;
const PAGE_NAMES = Object.keys(PAGES).filter(isPageName);

const blankPages = (): Pages => ({
  marks: {},
  chance: {},
  attempts: {},
  checks: {},
  revisions: {},
  dealt: {},
  conditions: {},
  moves: {},
  experience: {},
  parcels: {},
  receipts: {},
  departures: {},
});

const AnyPages = v.record(v.string(), v.record(v.string(), v.unknown()));

/** An entry that was damaged by hand is left out, and the rest of the books open. */
export function readPostings(stored: unknown): Postings {
  const pages = v.parse(AnyPages, stored);
  const readPage = (name: PageName): [string, unknown][] =>
    Object.entries(pages[name] ?? {}).flatMap(([key, entry]) => {
      const { success, output } = v.safeParse(v.nullable(PAGES[name]), entry);
      return success ? [[key, output]] : [];
    });
  return Object.fromEntries(PAGE_NAMES.map((name) => [name, Object.fromEntries(readPage(name))]));
}

/** Throws on an entry that readers would leave out, so that a booking never seems to count and does not. */
export function requireReadable(postings: Postings): void {
  for (const name of PAGE_NAMES) v.parse(v.record(v.string(), v.nullable(PAGES[name])), postings[name] ?? {});
}

function postPage<Name extends PageName>(pages: Pages, name: Name, postings: Postings): void {
  const page: Record<string, Entry<Name>> = pages[name];
  const posted: Record<string, Entry<Name> | null> = postings[name] ?? {};
  for (const [key, entry] of Object.entries(posted)) {
    if (entry === null) Reflect.deleteProperty(page, key);
    else page[key] = entry;
  }
}

/** New pages, with these postings on them in turn. */
export function pagesOf(...postings: Postings[]): Pages {
  const pages = blankPages();
  for (const posting of postings) for (const name of PAGE_NAMES) postPage(pages, name, posting);
  return pages;
}

export const isBlank = (postings: Postings): boolean =>
  Object.values(postings).every((page) => !Object.keys(page).length);

/** Several postings as one; of two for the same entry, the later stands. */
export function together(...postings: Postings[]): Postings {
  const pages = PAGE_NAMES.map((name) => [name, Object.assign({}, ...postings.map((posting) => posting[name]))]);
  return Object.fromEntries(pages.filter(([, page]) => Object.keys(page).length));
}
