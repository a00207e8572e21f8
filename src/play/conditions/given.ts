// Conditions, and the effects that uses give (U9), are ordinary active effects. One that a card has given also has a
// receipt, by which the card takes back only what it gave, and gives nothing again that has ended since (U5).
import * as v from "valibot";
import { noteOf } from "../../books/account.ts";
import { accountOf } from "../../data/accounts.ts";
import { findCreature, isOwnerOf, type Creature } from "../../data/actors/lookup.ts";
import { withIcon } from "../../platform/generation.ts";
import { portableEffect } from "../../platform/portable-effect.ts";
import { toDocumentId } from "../../text/identifier.ts";
import { isSameJson } from "../../text/same-json.ts";
import { seeTo, type Duty } from "../duties.ts";
import { bookOn, requireLiving } from "../guards.ts";
import { bareStatusOf, conditionOf, placeStatus } from "./statuses.ts";

const Note = v.object({
  key: v.string(),
  /** The id of its active effect. */
  effect: v.string(),
  /** What to make that effect from. Left out where its condition says it all. */
  data: v.optional(v.looseObject({})),
  /** What has ended it, and brings it back if undone: a check (S3), harm (S5), a round (S6) or a rest (R2). */
  spentBy: v.optional(v.string()),
  /** The effect as it was then. */
  was: v.optional(v.looseObject({})),
  /** Its effect was removed by hand, or with a fight. */
  ended: v.optional(v.boolean()),
  setByGm: v.optional(v.boolean()),
});

interface Given extends v.InferOutput<typeof Note> {
  deed: string;
  /** Whether its card's verdict calls for it. */
  wanted: boolean;
}

/** The id of the card that a deed belongs to. */
export const cardOfDeed = (deed: string): string => deed.split("_")[0] ?? "";

const isDue = ({ wanted, spentBy, ended }: Given): boolean => wanted && !spentBy && !ended;

export function givenTo(actor: Creature): Given[] {
  const account = accountOf(actor, "conditions");
  return [...account.count.deeds.keys()].flatMap((deed) => {
    const note = noteOf(Note, account.latest(deed));
    return note ? { ...note, deed, wanted: account.dueOf(deed) > 0 } : [];
  });
}

const surplusOn = (actor: Creature | null): string[] =>
  actor
    ? givenTo(actor).flatMap((given) => (!isDue(given) && actor.effects.has(given.effect) ? given.effect : []))
    : [];

/** Removes the effects that their receipts have taken back. */
export const tidying = (uuid: string): Duty => ({
  key: `conditions ${uuid}`,
  mayDo: isOwnerOf(uuid),
  isDone: () => !surplusOn(findCreature(uuid)).length,
  async run() {
    const actor = findCreature(uuid);
    await actor?.deleteEmbeddedDocuments("ActiveEffect", surplusOn(actor));
  },
});

async function place(actor: Creature, { key, effect: _id, was, data }: Given): Promise<void> {
  const status = !data && bareStatusOf(was);
  // The world has lost this condition since it ended.
  if (status && !conditionOf(status)) return;
  const source = was ?? data;
  const effect = { name: key, ...source, ...withIcon(), _id };
  if (source) await actor.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true });
  else if (conditionOf(key)) await placeStatus(actor, key, _id);
}

/**
 * Books what `decide` works out. The effect is made before the receipt and removed after it, so an effect that is due
 * and missing has always been removed by hand, and is never given again.
 */
async function change(
  actor: Creature,
  card: number | undefined,
  decide: (now: Creature) => Given | undefined,
): Promise<void> {
  const next = decide(requireLiving(actor));
  if (!next) return;
  const wasDue = givenTo(actor).some((given) => given.deed === next.deed && isDue(given));
  if (isDue(next) && !wasDue && !actor.effects.has(next.effect)) await place(actor, next);
  await bookOn(actor, "conditions", (now, account) => {
    const given = decide(now);
    if (!given) return undefined;
    const { deed, wanted, ...note } = given;
    return { deed, card, note, by: Number(wanted) - account.dueOf(deed) };
  });
  await seeTo(tidying(actor.uuid));
}

/** What gives a condition. */
interface Source {
  deed: string;
  /** When its card was made. */
  card: number;
  key: string;
  data?: Given["data"];
  setByGm?: boolean;
}

/** What has to be booked so that the actor has, or lacks, what this source gives. Undefined if nothing has. */
export function givingOf(
  actor: Creature,
  { deed, card, key, data, setByGm }: Source,
  wanted: boolean,
): Given | undefined {
  if (accountOf(actor, "conditions").isClosedTo(card)) return undefined;
  const given = givenTo(actor).find((each) => each.deed === deed);
  // Two tabs that give it at once give the effect the same id, so there is one.
  const effect = given?.effect ?? toDocumentId(deed);
  if (!given)
    return wanted || setByGm || actor.effects.has(effect) ? { deed, key, effect, data, wanted, setByGm } : undefined;
  if (isSameJson([given.wanted, Boolean(given.setByGm)], [wanted, Boolean(setByGm)])) return undefined;
  const ended = !setByGm && (given.ended || (isDue(given) && !actor.effects.has(effect)));
  // What the GM gives again starts anew.
  return { ...given, wanted, ended, setByGm, ...(setByGm && wanted && { spentBy: "", was: undefined }) };
}

/**
 * Gives a condition or takes it back.
 * `isWanted` is asked anew if a rival comes first; undefined leaves all as it is.
 */
export function setCondition(actor: Creature, source: Source, isWanted: () => boolean | undefined): Promise<void> {
  return change(actor, source.card, (now) => {
    const wanted = isWanted();
    return wanted === undefined ? undefined : givingOf(now, source, wanted);
  });
}

export interface Spending {
  /** A check's id, or whatever else names what ends it. */
  cause: string;
  /** When the cause's card was made, if it has one. */
  card?: number;
  effect: string;
  key: string;
}

/** A cause ends an effect, and brings it back once it `isUndone`. Undefined if the actor is that way already. */
export function spendingOf(
  actor: Creature,
  { cause, card, effect, key }: Spending,
  isUndone: boolean,
): Given | undefined {
  if (card !== undefined && accountOf(actor, "conditions").isClosedTo(card)) return undefined;
  const given = givenTo(actor).find((each) => each.effect === effect) ?? { deed: effect, key, effect, wanted: true };
  if (isUndone) return given.spentBy === cause ? { ...given, spentBy: "" } : undefined;
  const source = actor.effects.get(effect)?.toObject();
  if (given.spentBy || !source) return undefined;
  return { ...given, spentBy: cause, was: { ...portableEffect(source), flags: source.flags } };
}

export const spend = (actor: Creature, spending: Spending, isUndone: () => boolean): Promise<void> =>
  change(actor, spending.card, (now) => spendingOf(now, spending, isUndone()));
