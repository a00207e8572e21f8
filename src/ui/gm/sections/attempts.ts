// The attempts on record, newest first.
import type { Attempt } from "../../../data/actors/attempts.ts";
import { isInAudience } from "../../../data/messages/check.ts";
import { participantOf, type Participant } from "../../../data/messages/participant.ts";
import { labelText, translate } from "../../../platform/i18n.ts";
import { reporting } from "../../../platform/refusal.ts";
import { attemptsAtTasks, clearAttempts, creaturesWithAttempts } from "../../../play/checks/attempt-rule.ts";
import { keepAnswers } from "../../../play/requests/replies.ts";
import { promptReopen } from "../../cards/prompts.ts";
import { confirms } from "../../windows/confirm.ts";
import { verdictWords } from "../../wording.ts";
import { actorOfRow, pageOf, type RowClick, type Page, type Screen, type ScreenSection } from "./section.ts";

interface AttemptRow extends Participant, Partial<Pick<Attempt, "total">> {
  title: string;
  verdict?: string | null;
  task: string;
  reopened: boolean;
  scene: string | undefined;
}

/** Of an attempt that this GM may not see, only its owner is named. */
function view(screen: Screen): Page<AttemptRow> {
  const all = attemptsAtTasks().sort((a, b) => b.attempt.at - a.attempt.at);
  return pageOf(all, screen, ({ actor, task, attempt }) => {
    const { label, total, outcome, reopened } = attempt;
    const isSeen = isInAudience(attempt.audience);
    const verdict = outcome && verdictWords(outcome, attempt.hasCost).verdict;
    const seen = isSeen ? { title: labelText(label), total, verdict } : { title: translate("SC.Screen.unseen") };
    return { ...participantOf(actor), ...seen, task, reopened, scene: actor.token?.parent?.name };
  });
}

async function clearAttempt({ row }: RowClick): Promise<void> {
  await keepAnswers();
  await clearAttempts(actorOfRow(row), [row.task ?? ""]);
}

async function clearAll(): Promise<void> {
  if (!(await confirms("SC.Screen.ClearAll.title", "SC.Screen.ClearAll.question"))) return;
  await keepAnswers();
  // One actor's refusal does not keep the others from their turn.
  await Promise.all(creaturesWithAttempts().map((actor) => reporting(() => clearAttempts(actor))));
}

export const ATTEMPTS: ScreenSection<Page<AttemptRow>> = {
  id: "attempts",
  view,
  actions: {
    reopen: ({ row }) => promptReopen([actorOfRow(row)], row.task ?? ""),
    clearAttempt,
    clearAttempts: clearAll,
  },
};
