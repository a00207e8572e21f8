import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { party } from "../party.ts";
import { isBooked } from "./plan.ts";
import { currentEvening } from "./record.ts";

/** A tab that is reloaded while it ends the evening leaves experience given and no recap. */
export function warnOfUnfinishedEvening(): void {
  if (!game.user.isGM) return;
  const evening = currentEvening();
  if (party().some((actor) => isBooked(actor, evening)))
    notify("warn", translate("SC.Evening.unfinished", { evening }));
}
