// No message about a temporary actor reaches a player. It is caught on its way to the server, and is then
// either kept back or saved so that no client shows it.
import type { Creature } from "../../data/actors/lookup.ts";
import { Refusal } from "../../platform/refusal.ts";
import { scratchFlags, type ScratchFlags } from "../../platform/scratch.ts";
import { required } from "./step.ts";

type Message = ChatMessage.Implementation;

/** Never emptied, so that a roll that is finished long after its step is still kept back. */
const guarded = new Set<string>();
let handle: ((message: Message) => boolean) | undefined;

function onPreCreate(message: Message): boolean {
  const data = JSON.stringify(message.toObject());
  if (![...guarded].some((id) => data.includes(id))) return true;
  return handle?.(message) ?? false;
}

export function guardMessagesOf({ id }: Creature): void {
  if (!guarded.size) Hooks.on("preCreateChatMessage", onPreCreate);
  guarded.add(required(id, "id"));
}

async function handling<T>(handler: (message: Message) => boolean, action: () => Promise<T>): Promise<T> {
  handle = handler;
  return action().finally(() => {
    if (handle === handler) handle = undefined;
  });
}

/** The message that this action would post, unsaved. */
export async function unsavedMessage(action: () => Promise<unknown>): Promise<Message> {
  const caught: Message[] = [];
  const keepBack = (message: Message): boolean => {
    caught.push(message);
    return false;
  };
  await handling(keepBack, action).catch((error: unknown) => {
    if (!(caught.length && error instanceof Refusal)) throw error;
  });
  return required(caught[0], "message");
}

function hide(message: Message): boolean {
  const flags: ScratchFlags = { ...scratchFlags(), "dice-so-nice": { skip: true } };
  message.updateSource({ flags, whisper: [game.user.id], sound: null });
  return true;
}

/** Saves what this action posts, where neither a log nor Dice So Nice shows it. */
export const withHiddenMessages = <T>(action: () => Promise<T>): Promise<T> => handling(hide, action);
