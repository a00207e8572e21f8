// What every client does when a clock changes. The changes of checks are noticed in `checks/watch.ts`.
import { CLOCK_PATH, clockOf, type Clock } from "../../data/clocks/clock.ts";
import { allClocks, onClockChange, seesClock } from "../../data/clocks/lookup.ts";
import { veto } from "../../data/limits.ts";
import { allChecks, asCheck, type CheckMessage } from "../../data/messages/check-index.ts";
import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { scratchOwnerOf } from "../../platform/scratch.ts";
import { isFull } from "../../rules/clocks.ts";
import { rememberedNames } from "../../text/former-names.ts";
import { stepIn } from "../duties.ts";
import { clockDutiesOf } from "./of-checks.ts";

/** Each clock as this client last saw it. */
const seen = new Map<string, Clock>();

function notice(clock: Clock): void {
  const { id, name } = clock;
  const before = seen.get(id);
  seen.set(id, clock);
  if (!before) return;
  if (isFull(clock) && !isFull(before) && seesClock(clock) && !scratchOwnerOf(clock.entry)) {
    notify("info", translate("SC.Clock.filled", { name }));
  }
  // A clock that is hidden or reopened takes the segments that it had to leave waiting.
  if (clock.hidden === before.hidden && clock.closed === before.closed) return;
  const checks = allChecks();
  for (const duty of checks.flatMap(clockDutiesOf)) stepIn(duty);
}

/** With no GM online, the card is the only record of the segments that it fills. */
function mayDelete(message: CheckMessage | undefined): boolean {
  return (
    !message ||
    game.user.isGM ||
    clockDutiesOf(message).every((duty) => duty.isDone()) ||
    veto("SC.Clock.Refusal.stillTicking")
  );
}

function rememberName(clock: Clock | undefined, changes: { name?: unknown }): void {
  const { name } = changes;
  if (!clock || typeof name !== "string" || name === clock.name) return;
  const formerNames = rememberedNames([...clock.formerNames, clock.name], [name]);
  foundry.utils.setProperty(changes, `${CLOCK_PATH}.formerNames`, formerNames);
}

export function watchClocks(): void {
  for (const clock of allClocks()) seen.set(clock.id, clock);
  onClockChange(notice);
  Hooks.on("preUpdateJournalEntry", (entry, changes) => rememberName(clockOf(entry), changes));
  Hooks.on("preDeleteChatMessage", (message) => mayDelete(asCheck(message)));
}
