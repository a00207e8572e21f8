// The requests that still wait for an answer, newest first.
import { asRequest } from "../../../data/messages/request.ts";
import { throwOf } from "../../../platform/dice-so-nice.ts";
import { formatList } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import { awaitedBy, openRequests } from "../../../play/replies.ts";
import { closeRequest } from "../../../play/requests.ts";
import type { RuleSetId } from "../../../rules/rule-sets.ts";
import { offerTitle } from "../../offer-title.ts";
import { pageOf, type Click, type Page, type Screen, type Section } from "./section.ts";

interface RequestRow {
  id: string;
  rules: RuleSetId;
  difficulty: number | null;
  name: string;
  names: string;
}

function view(screen: Screen): Page<RequestRow> {
  const open = openRequests().map((message) => ({ message, awaited: awaitedBy(message) }));
  return pageOf(open.reverse(), screen, ({ message: { id, system }, awaited }) => ({
    id,
    rules: system.rules,
    difficulty: throwOf(system.opponentCheck?.id ?? "") ? null : system.currentDifficulty,
    name: system.task || offerTitle(system),
    names: formatList(awaited.map(({ name }) => name)),
  }));
}

function close({ row }: Click): Promise<void> {
  const message = asRequest(game.messages.get(row.request ?? ""));
  if (!message) throw new Refusal("SC.Refusal.cardGone");
  return closeRequest(message);
}

export const REQUESTS: Section<Page<RequestRow>> = { id: "requests", view, actions: { closeRequest: close } };
