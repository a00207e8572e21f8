// The GM can close a use that nobody has answered.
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
