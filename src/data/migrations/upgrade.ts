// Old data is upgraded as it is read, on every client: from the world, a compendium or an exported file.
// This writes nothing; it marks the document as one whose stored form is behind. Items need no more than their actor
// does.
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { FORMAT } from "../format.ts";
import { convertActor } from "./format-3/actor.ts";
import { convertCheck } from "./format-3/card.ts";
import { oldWorld } from "./format-3/old-world.ts";
import { convertDelta, hasOldDelta } from "./format-3/token.ts";

const FIRST_FORMAT = 1;

export const UNSAVED = `flags.${SYSTEM_ID}.unsaved`;
/** A token's delta is laid over an actor that is already upgraded, so its format is kept beside it. */
const DELTA_FORMAT = `flags.${SYSTEM_ID}.format`;

/** A document that cannot be converted stays as it is, and the GM is told its name. */
function upgrade(source: object, convert: () => object): void {
  try {
    // Noted before the first conversion, which rewrites the data that it is read from.
    oldWorld();
    Object.assign(source, convert());
    foundry.utils.setProperty(source, UNSAVED, true);
  } catch (error) {
    console.warn(error);
  }
}

/** Partial updates and new documents name no format, and are current. */
export function isOld(source: unknown, types: readonly string[]): boolean {
  const format = valueAt(source, "system.format") ?? (valueAt(source, "_stats.createdTime") ? FIRST_FORMAT : FORMAT);
  return types.includes(String(valueAt(source, "type"))) && Number(format) < FORMAT;
}

export const CONVERTED_ACTORS = ["character", "npc"];

export const isOldToken = (source: unknown): boolean =>
  valueAt(source, DELTA_FORMAT) !== FORMAT && hasOldDelta(valueAt(source, "delta"));

/** For `migrateData`. */
export function upgradeActor(source: object): void {
  if (isOld(source, CONVERTED_ACTORS)) upgrade(source, () => convertActor(source));
}

/** For `migrateData`. Other cards have only lost fields. */
export function upgradeMessage(source: object): void {
  if (!isOld(source, ["check"])) return;
  upgrade(source, () => {
    const system = { ...Object(valueAt(source, "system")), format: FORMAT };
    convertCheck(system);
    return { system };
  });
}

/** For `migrateData`. The id of its scene finds its cards; one that arrives alone has none. */
export function upgradeToken(source: object, scene = ""): void {
  if (!isOldToken(source)) return;
  upgrade(source, () => {
    const delta = { ...Object(valueAt(source, "delta")), ...convertDelta(source, scene) };
    foundry.utils.setProperty(source, DELTA_FORMAT, FORMAT);
    return { delta };
  });
}

/** For `migrateData`. */
export function upgradeScene(source: object): void {
  const tokens = valueAt(source, "tokens");
  if (Array.isArray(tokens)) for (const token of tokens) upgradeToken(token, String(valueAt(source, "_id")));
}
