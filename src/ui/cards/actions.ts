// What a card's action reads from its button.
import type { Creature } from "../../data/actors/lookup.ts";
import { readNumber } from "../../data/limits.ts";
import type { Participant } from "../../data/messages/participant.ts";
import { Refusal } from "../../platform/refusal.ts";
import { requireLiving } from "../../play/guards.ts";
import type { Trait } from "../../play/checks/options.ts";
import { readTrait } from "../traits.ts";

/** The clicked rung, or what is typed beside the button. */
export function judged(button: HTMLElement): number {
  const typed = button.dataset.difficulty ?? button.parentElement?.querySelector("input")?.value ?? "";
  const difficulty = readNumber("difficulty", typed);
  if (difficulty === null) throw new Refusal("SC.Card.typeDifficulty");
  return difficulty;
}

export function actorOf(participants: readonly Participant[], button: HTMLElement): Creature {
  return requireLiving(participants.find(({ uuid }) => uuid === button.dataset.uuid) ?? { uuid: "", name: "" });
}

/** A button that names none rolls the best on offer. */
export const traitOf = ({ dataset }: HTMLElement): Trait => (dataset.trait ? readTrait(dataset.trait) : {});
