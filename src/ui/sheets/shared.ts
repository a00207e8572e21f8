// What the sheets of actors and of items have in common.
import { templatePath } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { shortened } from "../../text/shortened.ts";
import { openBeside } from "../windows/beside.ts";
import { confirms } from "../windows/confirm.ts";
import type { WindowParts } from "../windows/window.ts";
import { saveChange, type Edited } from "./saving.ts";

export const SHEET_OPTIONS = {
  classes: ["sc", "sc-sheet"],
  window: { resizable: true },
  form: { handler: saveChange, submitOnChange: true },
  actions: {
    // Foundry's picker answers only a click on the image itself, which a keyboard cannot reach.
    pickImage: (_event: Event, button: HTMLElement): void => button.querySelector("img")?.click(),
  },
};

export const sheetTemplate = (name: string): string => templatePath(`sheets/${name}`);

export function sheetParts(page: string, partials: readonly string[]): WindowParts {
  return {
    page: { template: sheetTemplate(page), templates: ["portrait", "text", "effects", ...partials].map(sheetTemplate) },
  };
}

export function openSheet(opened?: Item.Implementation | ActiveEffect.Implementation): void {
  const sheet = opened?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) void openBeside(sheet);
}

export const confirmDeletion = (name: string): Promise<boolean> =>
  confirms("SC.Sheet.delete", "SC.Sheet.deleteQuestion", { name: shortened(name, 90) });

interface RichText {
  path: string;
  source: string;
  enriched: string;
}

/** `source` is the stored text, unless that has a translation to be shown in its place. */
export async function richText(
  edited: Edited,
  path: string,
  editable: boolean,
  source = String(valueAt(edited._source, path)),
): Promise<RichText> {
  const options = { relativeTo: edited, secrets: edited.isOwner };
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, options);
  // The source holds the secrets too, so only an editor gets it.
  return { path, enriched, source: editable ? source : "" };
}
