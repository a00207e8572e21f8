// What follows from a record is first the job of the tab that made it. If that tab may not do it, has closed or
// stalls, any other that may steps in. Two doing it at once is harmless, so nobody asks who else is there.
import { isFromNewerVersion } from "../data/format.ts";
import { inTurn, pause } from "../platform/in-turn.ts";
import { Refusal } from "../platform/refusal.ts";

export interface Duty {
  /** The same for the same job, so that it is scheduled once. */
  key: string;
  /** Whether this user may do it. */
  mayDo(user: User.Implementation): boolean;
  isDone(): boolean;
  /** Safe to run at any time, in several tabs, and again. */
  run(): Promise<void>;
}

/** Long enough for whoever is before this tab in line to come first. */
const TURN_MS = 1000;
const RETRY_MS = 3000;
const RETRIES = 5;
const LONGEST_WAIT_MS = 10_000;
const LOOK_MS = 25;

const scheduled = new Set<string>();

/** The user who caused it, then the active GM, then all others. It only spares needless writes. */
function placeInLine(duty: Duty, causedBy: string): number {
  const cause = game.users.get(causedBy);
  const { activeGM } = game.users;
  const causeGoesFirst = Boolean(cause && duty.mayDo(cause));
  return Number(causeGoesFirst) + Number(Boolean(activeGM && !activeGM.isSelf));
}

/** Nobody has asked for a duty, so a refusal concerns nobody. The duty is tried again. */
function logUnlessRefused(error: unknown): void {
  if (!(error instanceof Refusal)) console.warn(error);
}

/** This tab's runs of one duty take turns, or both would make the same document. */
const runInTurn = (duty: Duty): Promise<void> =>
  inTurn(duty.key, async () => (duty.isDone() ? undefined : duty.run().catch(logUnlessRefused)));

async function keepTrying(duty: Duty): Promise<void> {
  for (let retry = 0; retry <= RETRIES; retry++) {
    if (!duty.mayDo(game.user) || duty.isDone()) return;
    await runInTurn(duty);
    if (duty.isDone()) return;
    await pause(RETRY_MS);
  }
}

/** Sees to a duty in this tab's turn, unless it is done by then. */
export function stepIn(duty: Duty, causedBy = ""): void {
  if (scheduled.has(duty.key) || isFromNewerVersion() || !duty.mayDo(game.user) || duty.isDone()) return;
  scheduled.add(duty.key);
  setTimeout(
    () => {
      scheduled.delete(duty.key);
      void keepTrying(duty);
    },
    // Tabs with the same place set out at different moments.
    Math.round(placeInLine(duty, causedBy) * TURN_MS * (1 + Math.random() / 2)),
  );
}

/** For the tab that caused it: does it, or waits a while for somebody who may. Resolves to whether it is done. */
export async function seeTo(duty: Duty): Promise<boolean> {
  if (duty.isDone()) return true;
  if (duty.mayDo(game.user)) {
    await runInTurn(duty);
    stepIn(duty, game.user.id);
    return duty.isDone();
  }
  const isAnyoneThere = (): boolean => game.users.some((user) => user.active && duty.mayDo(user));
  for (let waited = 0; waited < LONGEST_WAIT_MS && !duty.isDone() && isAnyoneThere(); waited += LOOK_MS) {
    await pause(LOOK_MS);
  }
  return duty.isDone();
}
