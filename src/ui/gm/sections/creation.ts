// The characters that wait for the GM's approval, those who are ready first, and the players who have none.
import { isCharacter, type Character } from "../../../data/actors/lookup.ts";
import { houseRules } from "../../../data/house-rules.ts";
import { participantOf, type Participant } from "../../../data/messages/participant.ts";
import { setting } from "../../../data/settings.ts";
import { handBack } from "../../../play/creation/approval.ts";
import { createCharacterFor, isNewcomer } from "../../../play/creation/newcomers.ts";
import { stageOf } from "../../../play/creation/review.ts";
import { requireCharacter } from "../../../play/guards.ts";
import { creaturesAmong, party, playersCharacters } from "../../../play/party.ts";
import { outfitOf, type Outfit } from "../../creation/outfit.ts";
import { approveAllAsking, approveAsking, handBackAsking, type Progress, progressOf } from "../../creation/progress.ts";
import { actorOfRow, type ScreenSection } from "./section.ts";

interface CreationView {
  waiting: (Participant & Progress & Outfit)[];
  newcomers: { id: string; name: string }[];
  offersAll: boolean;
  approved: Participant[];
}

/** A new character may not be on the roster yet. */
function candidates(): Character[] {
  const isUsed = houseRules().creation !== null || setting("lockApproved");
  const actors: unknown[] = isUsed ? creaturesAmong([...party(), ...playersCharacters()]) : [];
  return actors.filter(isCharacter).sort((a, b) => Number(b.system.ready) - Number(a.system.ready));
}

const filledIn = (): Character[] => candidates().filter((actor) => ["begun", "ready"].includes(stageOf(actor)));

export const readyCharacters = (): Character[] => candidates().filter((actor) => stageOf(actor) === "ready");

export const hasCharactersToList = (): boolean => candidates().length > 0 || game.users.some(isNewcomer);

function view(): CreationView {
  const actors = candidates();
  const waiting = actors.filter(({ system }) => !system.approved);
  return {
    waiting: waiting.map((actor) => ({ ...participantOf(actor), ...progressOf(actor), ...outfitOf(actor) })),
    newcomers: game.users.filter(isNewcomer).map(({ id, name }) => ({ id, name })),
    offersAll: filledIn().length > 1,
    approved: actors.filter(({ system }) => system.approved).map((actor) => participantOf(actor)),
  };
}

export const CREATION: ScreenSection<CreationView> = {
  id: "creation",
  view,
  actions: {
    approve: ({ row }) => approveAsking(actorOfRow(row)),
    approveAll: () => approveAllAsking(filledIn()),
    handBack: ({ row }) => handBackAsking(actorOfRow(row)),
    withdrawApproval: ({ row }) => handBack(requireCharacter(actorOfRow(row))),
    createCharacter: ({ row }) => createCharacterFor(row.user ?? ""),
  },
};
