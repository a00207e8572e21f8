// The party's experience, and awards for one or all.
import { isCharacter } from "../../../data/actors/lookup.ts";
import { readNumber } from "../../../data/limits.ts";
import { participantOf, type Participant } from "../../../data/messages/participant.ts";
import { Refusal, reporting } from "../../../platform/refusal.ts";
import { hasPrices } from "../../../play/advancement/advances.ts";
import { grantExperience } from "../../../play/advancement/awards.ts";
import { party } from "../../../play/party.ts";
import { actorOfRow, type RowClick, type ScreenSection } from "./section.ts";

interface ExperienceView {
  members: (Participant & { experience: number })[];
}

/** Null in a world where experience buys nothing. */
function view(): ExperienceView | null {
  if (!hasPrices()) return null;
  const members = party().flatMap((actor) =>
    isCharacter(actor) ? { ...participantOf(actor), experience: actor.system.experience } : [],
  );
  return { members };
}

/** For the row's character, or for the whole party. One refusal does not stop the rest. */
async function award({ screen, row }: RowClick): Promise<void> {
  const amount = readNumber("award", screen.typed("award"));
  if (!amount) throw new Refusal("SC.Sheet.needsNumber");
  const reason = screen.typed("awardReason").trim();
  const actors = row.uuid ? [actorOfRow(row)] : party().filter(isCharacter);
  await Promise.all(actors.map((actor) => reporting(() => grantExperience(actor, amount, reason))));
}

export const EXPERIENCE: ScreenSection<ExperienceView | null> = {
  id: "experience",
  view,
  actions: { awardExperience: award },
};
