// Stores what was upgraded as it was read. Each document goes in one write, with its format.
import { replacementOf } from "../../platform/generation.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { upgradedClock } from "./format-3/clock.ts";
import { UNSAVED } from "./upgrade.ts";
import { allTokens } from "../actors/lookup.ts";

/** An actor, message or token. */
export interface Upgradable {
  documentName: string;
  toObject(): object;
  update(changes: object, options: object): Promise<unknown>;
}

export const isUnsaved = (document: object): boolean => valueAt(document, UNSAVED) === true;

/** Undiffed, because in memory the document already looks like this. Its parts are replaced, so that old fields go. */
export const AS_UPGRADE = { diff: false, recursive: false, upgrade: true };

/** Such an update is nobody's input, so the limits on input do not apply. */
export const isUpgrade = (options: object): boolean => valueAt(options, "upgrade") === true;

const UPGRADED_PARTS: Record<string, string[]> = {
  Actor: ["system", "items", "effects"],
  Token: ["delta"],
  ChatMessage: ["system"],
};

export function upgradeOf(document: Upgradable): object {
  const source = document.toObject();
  foundry.utils.setProperty(source, UNSAVED, false);
  const parts = ["_id", "flags", ...(UPGRADED_PARTS[document.documentName] ?? [])];
  return Object.fromEntries(parts.map((part) => [part, valueAt(source, part)]));
}

export async function saveUpgrade(document: Upgradable): Promise<void> {
  if (isUnsaved(document)) await document.update(upgradeOf(document), { ...AS_UPGRADE });
}

/** An old token's numbers rest on its base actor's, so it is stored before those change. */
function unsavedTokensOf(document: Upgradable): Upgradable[] {
  if (!(document instanceof Actor) || document.pack) return [];
  return allTokens().filter((token) => token.actorId === document.id && isUnsaved(token));
}

/** For `_preUpdate`. A new value stored among old ones would be converted a second time by the next reload. */
export async function saveUpgradeBefore(document: Upgradable | null, changes: object, options: object): Promise<void> {
  if (!document || !isUnsaved(document) || isUpgrade(options) || !valueAt(changes, "system")) return;
  for (const part of [...unsavedTokensOf(document), document]) await saveUpgrade(part);
}

export async function saveClock(entry: JournalEntry.Implementation): Promise<void> {
  const clock = upgradedClock(valueAt(entry, `flags.${SYSTEM_ID}.clock`));
  const flags: Record<string, object> = { [SYSTEM_ID]: replacementOf("clock", clock) };
  if (clock) await entry.update({ flags });
}
