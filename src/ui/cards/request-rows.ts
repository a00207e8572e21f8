// The rows of a request, one for each character who was asked.
import { attemptAt, type Attempt } from "../../data/actors/attempts.ts";
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import { findCheck, type CheckMessage } from "../../data/messages/check-index.ts";
import { isInAudience } from "../../data/messages/check.ts";
import { isUnseen } from "../../data/messages/concealment.ts";
import type { Member, Participant } from "../../data/messages/participant.ts";
import type { RequestMessage } from "../../data/messages/request.ts";
import { throwOf } from "../../platform/dice-so-nice.ts";
import { formatList, formatNumber, formatPercent, labelText, translate } from "../../platform/i18n.ts";
import { seenAmong, showsOdds } from "../../play/audience.ts";
import { isSpent } from "../../play/checks/attempt-rule.ts";
import { rankTraits, traitsIn, type Candidate } from "../../play/checks/best.ts";
import { circumstancesOf } from "../../play/checks/check.ts";
import { askedOptions, succeedsOn, taskOfRequest, type Reply } from "../../play/requests/replies.ts";
import { occasionOfAnswer } from "../../play/requests/requests.ts";
import { isSecret, successOddsOf } from "../../rules/check.ts";
import { borneNames } from "../conditions/view.ts";
import { traitValue } from "../traits.ts";
import { shortFormulaText, verdictWords } from "../wording.ts";
import { checkView, type CheckView } from "./check-view.ts";
import type { Note } from "./details-view.ts";
import { isOpen, plainResult, resultView, type ResultView } from "./result-view.ts";
import { line } from "./text.ts";

/** With more rows than this, a card folds away all that is not the viewer's own business. */
const ROOMY_ROWS = 3;

interface Offer {
  trait: string;
  text: string;
}

export interface RowView extends Participant {
  result: ResultView | null;
  /** Null unless it was rolled on this card. */
  check: CheckView | null;
  /** Whether the check's points and buttons wait inside its fold. */
  isFolded: boolean;
  /** Of a folded check. */
  story: Note[];
  /** The conditions of a character who is yet to roll, for its owners. */
  bears: string[];
  /** In place of a result. */
  status: string;
  isWaiting: boolean;
  /** Why this character cannot roll, or cannot reroll. */
  note: string;
  mayAnswer: boolean;
  /** Where the request offers a choice: what this character could roll, best first. */
  offers: Offer[];
  mayReopen: boolean;
}

function recordedResult({ audience, outcome, total, hasCost }: Attempt): ResultView {
  if (!isInAudience(audience) || !outcome) return plainResult("eye-slash", "SC.Ask.tried");
  const shown = total === null ? "" : formatNumber(total);
  return { total: shown, ...verdictWords(outcome, hasCost), remark: "" };
}

/** Null while there is no verdict that this viewer may see, so that a tally gives nothing away. */
export function seenSuccess(message: RequestMessage, reply: Reply): boolean | null {
  const isSeen =
    reply.state === "recorded" ? isInAudience(reply.attempt.audience) : "check" in reply && isOpen(reply.check);
  return isSeen ? succeedsOn(message, reply) : null;
}

/** D5: an earlier attempt names what it rolled, and says so if its success is none here. */
function earlierResult(message: RequestMessage, reply: Reply, own: ResultView): ResultView {
  const isOwnSuccess = ["success", "criticalSuccess", "cost"].includes(own.tone);
  const mayKnow = game.user.isGM || message.system.visibility !== "blind";
  const fallsShort = isOwnSuccess && mayKnow && seenSuccess(message, reply) === false;
  const rolled = "check" in reply && own.tone ? labelText(reply.check.system.title) : "";
  const remark = line(translate("SC.Asked.elsewhere"), rolled, own.remark);
  const verdict = fallsShort && { ...plainResult("xmark", "SC.Asked.fallsShort", own.total), tone: "failure" };
  return { ...own, ...verdict, remark };
}

export const offerOf = ({ options, check }: Candidate): Offer => ({
  trait: traitValue(options),
  text: `${labelText(check.title)} ${shortFormulaText(check)}`,
});

function offersFor(message: RequestMessage, actor: Creature): Offer[] {
  const asked = askedOptions(message);
  const traits = traitsIn(asked);
  return rankTraits(actor, traits.length > 1 ? traits : [], asked).map(offerOf);
}

/** Of the best roll on offer. Blank where the viewer may not know them, or where no dice may be needed. */
function oddsFor(message: RequestMessage, actor: Creature): string {
  const asked = askedOptions(message);
  const isKnown = asked.difficulty && !isSecret(asked) && !throwOf(message.system.opponentCheck?.id ?? "");
  if (!isKnown || asked.minor || !showsOdds()) return "";
  const circumstances = circumstancesOf(actor, asked, occasionOfAnswer(message, actor));
  const [best] = rankTraits(actor, traitsIn(asked), asked, circumstances);
  return best ? translate("SC.Card.rerollOdds", { percent: formatPercent(successOddsOf(best.check)) }) : "";
}

function dueRow(row: RowView, message: RequestMessage, actor: Creature | null): RowView {
  if (!actor?.isOwner) return { ...row, isWaiting: true, status: translate("SC.Request.waiting") };
  const offers = offersFor(message, actor);
  const due = { ...row, mayAnswer: true, bears: borneNames(actor) };
  // A folded row has no room for named buttons, so it says below the name what its one button rolls.
  if (row.isFolded && offers[0]) return { ...due, status: offers[0].text };
  return { ...due, offers, status: game.user.isGM ? "" : oddsFor(message, actor) };
}

/**
 * The obstacle to a reroll becomes the row's note, unless it is folded away with the rest. What came of the check
 * stays in sight. A folded row names its difficulty only where that is not the card's, which is `stated`.
 */
export function withCheck(row: RowView, message: CheckMessage, stated: number | null): RowView {
  const check = checkView(message);
  if (!check.open) return { ...row, check, result: check.result };
  const { actions, details, story } = check.open;
  const plain = row.isFolded ? resultView(message, stated) : check.result;
  const result = details?.corrections.length
    ? { ...plain, remark: line(plain.remark, translate("SC.Asked.corrected")) }
    : plain;
  if (row.isFolded) return { ...row, check: { ...check, open: { ...check.open, story: [] } }, result, story };
  const open = { ...check.open, actions: { ...actions, obstacle: "" } };
  return { ...row, check: { ...check, open }, result, note: actions.obstacle };
}

export function blankRow({ uuid, name, img }: Participant): RowView {
  const facts = { result: null, check: null, status: "", note: "", offers: [], story: [], bears: [] };
  return { uuid, name, img, ...facts, isFolded: false, isWaiting: false, mayAnswer: false, mayReopen: false };
}

/** Tells a GM, or its owner, that the others' card leaves a hidden token out. */
export function unseenText(members: readonly Member[]): string {
  const names = seenAmong(members).flatMap((member) => (isUnseen(member) ? member.name : []));
  return names.length ? translate("SC.Use.unseen", { names: formatList(names) }) : "";
}

export const isCrowded = (rows: number): boolean => rows > ROOMY_ROWS;

function isFoldedAmong(rows: number, actor: Creature | null): boolean {
  const isOwnBusiness = Boolean(actor?.isOwner) && !game.user.isGM;
  return isCrowded(rows) && !isOwnBusiness;
}

/** Whether an attempt from another card stands in this actor's way. */
export function mayReopen(message: RequestMessage, actor: Creature | null): boolean {
  const attempt = attemptAt(actor, taskOfRequest(message));
  return game.user.isGM && isSpent(attempt) && findCheck(attempt?.check ?? "")?.system.group !== message.id;
}

export function askedRow(message: RequestMessage, target: Participant, reply: Reply): RowView {
  const actor = findCreature(target.uuid);
  const row = { ...blankRow(target), isFolded: isFoldedAmong(seenAmong(message.system.targets).length, actor) };
  const stated = message.system.currentDifficulty;
  const fromElsewhere = (own: ResultView): RowView => ({
    ...row,
    result: earlierResult(message, reply, own),
    mayReopen: mayReopen(message, actor),
  });

  switch (reply.state) {
    case "answered":
      return reply.check.system.group === message.id
        ? withCheck(row, reply.check, stated)
        : fromElsewhere(resultView(reply.check));
    case "recorded":
      return fromElsewhere(recordedResult(reply.attempt));
    case "unable":
      return { ...row, note: reply.reason.message };
    case "missed":
      return reply.before
        ? withCheck(row, reply.before, stated)
        : { ...row, status: translate("SC.Request.unanswered") };
    case "due": {
      const due = dueRow(row, message, actor);
      return reply.before ? withCheck(due, reply.before, stated) : due;
    }
  }
}

/** A note that several rows share is said once, below them all. */
export function gatherNotes(rows: readonly RowView[]): { rows: RowView[]; notes: string[] } {
  const names = new Map<string, string[]>();
  for (const { note, name } of rows) if (note) names.set(note, [...(names.get(note) ?? []), name]);
  const shared = new Map([...names].filter(([, sharers]) => sharers.length > 1));
  return {
    rows: rows.map((row) => (shared.has(row.note) ? { ...row, note: "" } : row)),
    notes: [...shared].map(([note, sharers]) => `${formatList(sharers)} – ${note}`),
  };
}
