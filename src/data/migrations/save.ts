import { replacementOf } from "../../platform/generation.ts";
import { valueAt } from "../../platform/value-at.ts";
import { FORMAT } from "../format.ts";
import { DELTA_FORMAT, UNSAVED } from "./upgrade.ts";

/** An actor, item, message or token. */
export interface Upgradable {
  documentName: string;
  toObject(): object;
  update(changes: object, options: { diff: boolean }): Promise<unknown>;
}

export const isUnsaved = (document: object): boolean => valueAt(document, UNSAVED) === true;

/** Stores a document that was upgraded as it was read. Data and format go into one write. */
export async function saveUpgrade(document: Upgradable): Promise<void> {
  if (!isUnsaved(document)) return;
  const source = document.toObject();
  const delta = valueAt(source, "delta.system");
  const changes =
    document.documentName === "Token"
      ? { [DELTA_FORMAT]: FORMAT, ...(delta ? { delta: { system: delta } } : {}) }
      : replacementOf("system", valueAt(source, "system"));
  // Undiffed, because in memory the document already looks like this.
  const options = { diff: false, upgrade: true };
  await document.update({ ...changes, [UNSAVED]: false }, options);
}

/** Such an update is nobody's input, so the limits on input do not apply. */
export const isUpgrade = (options: object): boolean => valueAt(options, "upgrade") === true;

/** For `_preUpdate`. A new value stored among old ones would be converted a second time by the next reload. */
export async function saveUpgradeBefore(document: Upgradable, changes: object, options: object): Promise<void> {
  if (!isUpgrade(options) && valueAt(changes, "system")) await saveUpgrade(document);
}
