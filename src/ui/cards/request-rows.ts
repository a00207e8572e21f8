// The rows of a request, one for each character who was asked.
import type { Attempt } from "../../data/books/pages.ts";
import { findCreature, type Creature } from "../../data/actors/lookup.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { isInAudience } from "../../data/messages/check.ts";
import type { Participant } from "../../data/messages/participant.ts";
import type { RequestMessage } from "../../data/messages/request.ts";
import { formatList, formatNumber, labelText, translate } from "../../platform/i18n.ts";
import { isSpent } from "../../play/attempt-rule.ts";
import { rankTraits, traitsIn, type Candidate } from "../../play/best.ts";
import { askedOptions, taskOfRequest, type Reply } from "../../play/replies.ts";
import { traitValue } from "../traits.ts";
import { shortFormulaText, verdictWords } from "../wording.ts";
import { checkView, type CheckView } from "./check-view.ts";
import { plainResult, resultOf, type ResultView } from "./result-view.ts";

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

export const offerOf = ({ options, check }: Candidate): Offer => ({
  trait: traitValue(options),
  text: `${labelText(check.title)} ${shortFormulaText(check)}`,
});

function offersFor(message: RequestMessage, actor: Creature): Offer[] {
  const asked = askedOptions(message);
  const traits = traitsIn(asked);
  return rankTraits(actor, traits.length > 1 ? traits : [], asked).map(offerOf);
}

function dueRow(row: RowView, message: RequestMessage, actor: Creature | null): RowView {
  const waiting = { ...row, isWaiting: true, status: translate("SC.Request.waiting") };
  if (!actor?.isOwner) return waiting;
  const offers = offersFor(message, actor);
  // A low row has no room for named buttons, so it says below the name what its one button rolls.
  if (row.isFolded && offers[0]) return { ...row, mayAnswer: true, status: offers[0].text };
  return { ...waiting, mayAnswer: true, offers };
}

/** The obstacle to a reroll becomes the row's note, unless it is folded away with the rest. */
export function withCheck(row: RowView, message: CheckMessage): RowView {
  const check = checkView(message);
  if (!check.open || row.isFolded) return { ...row, check, result: check.result };
  const { actions } = check.open;
  const open = { ...check.open, actions: { ...actions, obstacle: "" } };
  return { ...row, check: { ...check, open }, result: check.result, note: actions.obstacle };
}

export function blankRow({ uuid, name, img }: Participant): RowView {
  const facts = { result: null, check: null, status: "", note: "", offers: [] };
  return { uuid, name, img, ...facts, isFolded: false, isWaiting: false, mayAnswer: false, mayReopen: false };
}

export function isFoldedAmong(rows: number, actor: Creature | null): boolean {
  const isOwnBusiness = Boolean(actor?.isOwner) && !game.user.isGM;
  return rows > ROOMY_ROWS && !isOwnBusiness;
}

export function rowOf(message: RequestMessage, target: Participant, reply: Reply): RowView {
  const actor = findCreature(target.uuid);
  const row = { ...blankRow(target), isFolded: isFoldedAmong(message.system.targets.length, actor) };
  const fromElsewhere = (result: ResultView): RowView => ({
    ...row,
    result: { ...result, remark: translate("SC.Asked.elsewhere") },
    mayReopen: game.user.isGM && isSpent(actor?.system.ownAttempts[taskOfRequest(message)]),
  });

  switch (reply.state) {
    case "answered":
      return reply.check.system.group === message.id
        ? withCheck(row, reply.check)
        : fromElsewhere(resultOf(reply.check));
    case "recorded":
      return fromElsewhere(recordedResult(reply.attempt));
    case "unable":
      return { ...row, note: reply.reason.message };
    case "missed":
      return reply.before ? withCheck(row, reply.before) : { ...row, status: translate("SC.Request.unanswered") };
    case "due": {
      const due = dueRow(row, message, actor);
      return reply.before ? withCheck(due, reply.before) : due;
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
