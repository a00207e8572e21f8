// The characters that wait for the GM's approval, those who are ready first.
import { isCharacter, type Character } from "../../../data/actors/lookup.ts";
import { houseRules } from "../../../data/house-rules.ts";
import { participantOf, type Participant } from "../../../data/messages/participant.ts";
import { setting } from "../../../data/settings.ts";
import { handBack } from "../../../play/creation/approval.ts";
import { requireCharacter } from "../../../play/guards.ts";
import { creaturesAmong, party, playersCharacters } from "../../../play/party.ts";
import { approveAsking, standingOf, type Standing } from "../../creation/standing.ts";
import { actorOfRow, type Section } from "./section.ts";

interface CreationView {
  waiting: (Participant & Standing)[];
  approved: Participant[];
}

/** A new character may not be on the roster yet. */
function candidates(): Character[] {
  const isUsed = houseRules().creation !== null || setting("lockApproved");
  const actors: unknown[] = isUsed ? creaturesAmong([...party(), ...playersCharacters()]) : [];
  return actors.filter(isCharacter).sort((a, b) => Number(b.system.ready) - Number(a.system.ready));
}

function view(): CreationView {
  const actors = candidates();
  const waiting = actors.filter(({ system }) => !system.approved);
  return {
    waiting: waiting.map((actor) => ({ ...participantOf(actor), ...standingOf(actor) })),
    approved: actors.filter(({ system }) => system.approved).map((actor) => participantOf(actor)),
  };
}

export const CREATION: Section<CreationView> = {
  id: "creation",
  view,
  actions: {
    approve: ({ row }) => approveAsking(actorOfRow(row)),
    handBack: ({ row }) => handBack(requireCharacter(actorOfRow(row))),
  },
};
