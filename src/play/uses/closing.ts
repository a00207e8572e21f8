// A use that nobody has answered must not strike on another evening.
import { allUses, type UseMessage } from "../../data/messages/use.ts";
import { requireGm } from "../guards.ts";
import { awaitedIn } from "./answers.ts";

/** Those in this user's log that still wait for a roll. */
export const openUses = (): UseMessage[] =>
  allUses().filter((message) => !message.system.closed && message.visible && awaitedIn(message).length > 0);

/** Takes no more rolls. Its cost and what it has dealt stand. */
export async function closeUse(message: UseMessage): Promise<void> {
  requireGm();
  await message.update({ system: { closed: true } });
}
