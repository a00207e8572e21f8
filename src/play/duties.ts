// A duty is a write that has to follow from something already stored: once a card says that a blow has hit, the target
// must lose health. The tab that caused it tries first, with `seeTo`. But it may not own the target, or may be closed
// halfway. So every tab watches for duties, and does with `stepIn` those that stay undone. Two tabs doing one at once
// is harmless, so none has to be elected.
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

/**
 * How many should get their chance before this tab: the user who caused it, then the active GM. The order only spares
 * needless writes.
 */
function placeInLine(duty: Duty, causedBy: string): number {
  const cause = game.users.get(causedBy);
  const { activeGM } = game.users;
  const causeGoesFirst = Boolean(cause && duty.mayDo(cause));
  return Number(causeGoesFirst) + Number(Boolean(activeGM && !activeGM.isSelf));
}

/** No user has clicked for a duty, so nobody is shown its refusal. It is simply tried again. */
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

/** Does a duty after a short wait, unless another tab has done it by then. `causedBy` is a user's id. */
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
