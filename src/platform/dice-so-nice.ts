// Dice So Nice animates the rolls that a message stores. We show it those that it cannot see, and wait for both,
// so that nothing is given away.
import { pause } from "./in-turn.ts";
import { valueAt } from "./value-at.ts";

interface Dice3D {
  showForRoll(
    roll: Roll,
    user: User.Implementation,
    synchronize: boolean,
    users: null,
    blind: boolean,
    messageId: null,
    speaker: object,
  ): Promise<unknown>;
}

/** The module holds dice back while their tab is hidden. */
const LONGEST_THROW_MS = 8000;

const flights = new Map<string, Promise<void>>();

const isDice3D = (module: unknown): module is Dice3D =>
  typeof module === "object" && module !== null && "showForRoll" in module;

function dice3d(): Dice3D | null {
  const module: unknown = "dice3d" in game ? game.dice3d : null;
  return isDice3D(module) ? module : null;
}

/** How long another client's dice may still be rolling. */
export const throwDuration = (): number => (dice3d() ? LONGEST_THROW_MS : 0);

/** Settles when the message's dice have landed; undefined if none are in the air. */
export const throwOf = (messageId: string): Promise<void> | undefined => flights.get(messageId);

function track(messageId: string, animation: Promise<unknown>): void {
  const landings = Promise.allSettled([throwOf(messageId), animation]);
  const flight: Promise<void> = Promise.race([landings, pause(LONGEST_THROW_MS)]).then(() => {
    if (flights.get(messageId) === flight) flights.delete(messageId);
  });
  flights.set(messageId, flight);
}

/**
 * The module says when it throws a message's dice.
 * Of those that it skips it may say nothing, not even that it is done.
 */
export function watchThrows(): void {
  const landings = new Map<string, () => void>();
  Hooks.on("diceSoNiceRollStart", (id) => {
    if (id && !landings.has(id)) track(id, new Promise<void>((land) => landings.set(id, land)));
  });
  Hooks.on("diceSoNiceRollComplete", (id) => {
    landings.get(id)?.();
    landings.delete(id);
  });
}

/** Throws a message's dice on this screen alone. The module's own settings still decide whether they fly. */
export function showRolls(message: ChatMessage.Implementation, rolls: readonly Roll[]): void {
  const module = dice3d();
  if (!module || !message.id) return;
  const show = async (roll: Roll): Promise<unknown> =>
    module.showForRoll(roll, message.author ?? game.user, false, null, false, null, message.speaker);
  track(message.id, Promise.all(rolls.map(show)).catch(console.warn));
}

/**
 * Once a new message's dice have landed, the module takes its notification away.
 * It raises another in this case only.
 */
export const raisesAfterThrow = (): boolean => valueAt(ui, "sidebar.expanded") === false;
