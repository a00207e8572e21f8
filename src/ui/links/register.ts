import { typedText } from "../../platform/generation.ts";
import { decodeEntities } from "../../platform/plain-text.ts";
import { notify, reporting } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { resolveHazard } from "../../play/links/hazards.ts";
import { resolveRest } from "../../play/links/names.ts";
import { needsRequest, postRequest, rollersOf, sufferers } from "../../play/links/people.ts";
import { resolveLink } from "../../play/links/resolve.ts";
import { inflict } from "../../play/uses/hazards.ts";
import { CHECK_LINK, hazardCommandIn, isRestCommand } from "../../text/check-link.ts";
import { openRestWindow } from "../openers.ts";
import { bindLink, enrichLink, redrawLinks, rollFor } from "./enricher.ts";

/** A GM who has nobody to roll for asks the party. */
async function runCheck(text: string): Promise<void> {
  const link = await resolveLink(text);
  for (const warning of link.warnings) notify("warn", warning);
  const { isGM } = game.user;
  const rollers = rollersOf();
  await (needsRequest(link) || (isGM && !rollers.length) ? postRequest(link) : rollFor(rollers, link, isGM));
}

async function runCommand(command: string, text: string): Promise<void> {
  if (isRestCommand(command)) return openRestWindow(resolveRest(text).rest);
  const hazard = hazardCommandIn(command);
  if (!hazard) return runCheck(text);
  const { consequences, name } = await resolveHazard(hazard, text);
  await inflict(sufferers(), consequences, name);
}

export function registerCheckLinks(): void {
  const enricher = { id: `${SYSTEM_ID}-check`, pattern: CHECK_LINK, enricher: enrichLink, onRender: bindLink };
  CONFIG.TextEditor.enrichers.push(enricher);
  const redraw = foundry.utils.debounce(() => void reporting(redrawLinks), 50);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, ({ type }: Item.Implementation) => void ((type === "skill" || type === "advantage") && redraw()));
  }
  for (const hook of ["createActor", "schicksal-chance.settingsChange"] as const) Hooks.on(hook, redraw);

  // The hook serves both generations, where the list of chat commands is v14's alone.
  Hooks.on("chatMessage", (_log, message) => {
    const [, command, text = ""] = /^(\/(?:check|harm|heal|rest))(?:\s(.*))?$/is.exec(typedText(message)) ?? [];
    if (command) void reporting(() => runCommand(command, decodeEntities(text)));
    return !command;
  });
}
