// What a type of card consists of, and what its actions read from their buttons.
import type { Creature } from "../../data/actors/lookup.ts";
import { readNumber } from "../../data/limits.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import type { Participant } from "../../data/messages/participant.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { Trait } from "../../play/checks/options.ts";
import { requireLiving } from "../../play/guards.ts";
import { readTrait } from "../traits.ts";

/** What each button does, by its `data-sc-action`. */
export type Actions<Message> = Record<string, (message: Message, button: HTMLElement) => unknown>;

/** All that a type of card has beside its data model. */
interface CardType<Message, View> {
  recognise(message: unknown): Message | undefined;
  /** Below `templates/`. Of a card that is on screen, only those children of the root that differ are replaced. */
  template: string;
  /** Plain data, without what this viewer may not see. Null where the stored data makes no card. */
  view(message: Message): View | null;
  /** The lines of an exported chat log. They are made from the view, and so keep its secrets. */
  text(view: View): string[];
  actions?: Actions<Message>;
  /** Whether the card shows this check, which names it as its group. The check then has no card of its own. */
  shows?(message: Message, check: CheckMessage): boolean;
  /** The UUIDs of actors and the ids of messages that can change the view, beside its own message and checks. */
  dependsOn?(message: Message): string[];
  /** Whether it rings when it is posted, because somebody is to answer it. */
  rings?: boolean;
}

/** For a card that gathers its participants' checks. They are to answer it, so it rings. */
export function gathering<Message>(
  participantsOf: (message: Message) => readonly { uuid: string }[],
): Required<Pick<CardType<Message, unknown>, "shows" | "dependsOn" | "rings">> {
  const uuidsIn = (message: Message): string[] => participantsOf(message).flatMap(({ uuid }) => uuid || []);
  return {
    shows: (message, check) => uuidsIn(message).includes(check.system.actor.uuid),
    dependsOn: uuidsIn,
    rings: true,
  };
}

export interface Drawing {
  template: string;
  view: object;
  text(): string[];
}

/** One message as a card, whatever its type. */
export interface Card {
  rings: boolean;
  drawing(): Drawing | null;
  act(button: HTMLElement): unknown;
  shows(check: CheckMessage): boolean;
  dependsOn(): string[];
}

export type CardReader = (message: unknown) => Card | undefined;

export function defineCard<Message, View extends object>(type: CardType<Message, View>): CardReader {
  return (given) => {
    const message = type.recognise(given);
    if (!message) return undefined;
    return {
      rings: type.rings ?? false,
      drawing: () => {
        const view = type.view(message);
        return view && { template: type.template, view, text: () => type.text(view) };
      },
      act: (button) => type.actions?.[button.dataset.scAction ?? ""]?.(message, button),
      shows: (check) => type.shows?.(message, check) ?? false,
      dependsOn: () => type.dependsOn?.(message) ?? [],
    };
  };
}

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
