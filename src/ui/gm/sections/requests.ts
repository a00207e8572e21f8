// The requests and uses that still wait for an answer, newest first.
import { asRequest, type RequestMessage } from "../../../data/messages/request.ts";
import type { UseMessage } from "../../../data/messages/use.ts";
import { throwOf } from "../../../platform/dice-so-nice.ts";
import { formatList, labelText } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import { awaitedBy, openRequests } from "../../../play/requests/replies.ts";
import { closeRequest } from "../../../play/requests/requests.ts";
import { awaitedIn, openUses } from "../../../play/uses/answers.ts";
import { closeUse } from "../../../play/uses/rulings.ts";
import type { RuleSetId } from "../../../rules/rule-sets.ts";
import { offerTitle } from "../../wording.ts";
import { pageOf, type RowClick, type Page, type Screen, type ScreenSection } from "./section.ts";

interface RequestRow {
  id: string;
  rules: RuleSetId;
  difficulty: number | null;
  name: string;
  names: string;
}

const namesOf = (awaited: readonly { name: string }[]): string => formatList(awaited.map(({ name }) => name));

function requestRow(message: RequestMessage): RequestRow {
  const { id, system } = message;
  return {
    id,
    rules: system.rules,
    difficulty: throwOf(system.opponentCheck?.id ?? "") ? null : system.currentDifficulty,
    name: system.task || offerTitle(system),
    names: namesOf(awaitedBy(message)),
  };
}

/** The open uses by the id of the card that shows them, so that a mob is one row. */
function openCards(): Map<string, [UseMessage, ...UseMessage[]]> {
  const cards = new Map<string, [UseMessage, ...UseMessage[]]>();
  for (const use of openUses()) {
    const id = use.system.mob || use.id;
    const earlier = cards.get(id);
    cards.set(id, earlier ? [...earlier, use] : [use]);
  }
  return cards;
}

function useRow([id, uses]: [string, [UseMessage, ...UseMessage[]]]): RequestRow {
  const [{ system }] = uses;
  const awaited = [...new Map(uses.flatMap(awaitedIn).map((participant) => [participant.uuid, participant])).values()];
  const difficulties = new Set(awaited.map(({ difficulty }) => difficulty));
  const [difficulty = null] = difficulties.size === 1 ? difficulties : [];
  return { id, rules: system.rules, difficulty, name: labelText(system.item), names: namesOf(awaited) };
}

/** Uses come first, since a fight waits for them. */
function view(screen: Screen): Page<RequestRow> {
  const rows = [...openRequests().map(requestRow), ...[...openCards()].map(useRow)];
  return pageOf(rows.reverse(), screen, (row) => row);
}

async function close({ row }: RowClick): Promise<void> {
  const uses = openCards().get(row.request ?? "");
  if (uses) return void (await Promise.all(uses.map(closeUse)));
  const message = asRequest(game.messages.get(row.request ?? ""));
  if (!message) throw new Refusal("SC.Refusal.cardGone");
  return closeRequest(message);
}

export const REQUESTS: ScreenSection<Page<RequestRow>> = { id: "requests", view, actions: { closeRequest: close } };
