import { startAdventure } from "../../play/game/adventure.ts";
import { confirms } from "../windows/confirm.ts";

/** Asks first, since it switches house rules on. Resolves to whether the adventure is now open. */
export async function askForAdventure(): Promise<boolean> {
  if (!(await confirms("SC.Adventure.start", "SC.Adventure.question"))) return false;
  const journal = await startAdventure();
  await journal.sheet?.render(true);
  return true;
}
