// Reads a game file of any format. A mistake is refused with its cause and its place.
import * as v from "valibot";
import { FORMAT } from "../../data/format.ts";
import { HouseRules } from "../../data/house-rules.ts";
import { convertSettings, withLadders } from "../../data/migrations/game.ts";
import { requirePlayable } from "../../data/house-rules/soundness.ts";
import { ITEM_TYPES } from "../../data/items/types.ts";
import { GameSettings } from "../../data/settings/game-settings.ts";
import { Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import type { Game } from "./export.ts";
import { storeGame } from "./store.ts";

const LARGEST_MB = 5;
const LONGEST_QUOTE = 60;

const Level = v.picklist([0, 1, 2, 3]);

const GameFile = v.object({
  system: v.literal(SYSTEM_ID),
  houseRules: HouseRules,
  settings: v.optional(GameSettings, {}),
  items: v.optional(
    v.array(
      v.object({
        type: v.picklist(ITEM_TYPES),
        name: v.pipe(v.string(), v.trim(), v.nonEmpty()),
        img: v.nullish(v.string()),
        system: v.optional(v.looseObject({}), {}),
        effects: v.optional(v.array(v.looseObject({})), []),
        ownership: v.optional(v.object({ default: Level, players: v.optional(v.record(v.string(), Level), {}) })),
      }),
    ),
    [],
  ),
});

export function requireSmall(size: number): void {
  if (size > LARGEST_MB * 1024 * 1024) throw new Refusal("SC.GameFile.tooLarge", { max: LARGEST_MB });
}

function refusalAt(issue: v.BaseIssue<unknown>): Refusal {
  const { type, input, received } = issue;
  const path = v.getDotPath(issue) ?? "";
  if (type === "check_items")
    return new Refusal("SC.GameFile.doubledEntry", { path, key: String(valueAt(input, "key")) });
  if (input === undefined) return new Refusal("SC.GameFile.missing", { path });
  if (input === "") return new Refusal("SC.GameFile.blank", { path });
  if (type === "max_length") {
    const cause = typeof input === "string" ? "tooLong" : "tooMany";
    return new Refusal(`SC.GameFile.${cause}`, { path, max: Number(issue.requirement) });
  }
  if (type === "number" && typeof input === "string") return new Refusal("SC.GameFile.needsNumber", { path });
  const value = typeof input === "object" ? received : String(input).slice(0, LONGEST_QUOTE);
  return new Refusal("SC.GameFile.badValue", { path, value });
}

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** The path of the first key that a schema has dropped from its input, such as a misspelt one. */
function findStrayKey(given: unknown, parsed: unknown): string | undefined {
  if (!isRecord(given) || !isRecord(parsed)) return undefined;
  for (const [key, value] of Object.entries(given)) {
    if (value !== undefined && !Object.hasOwn(parsed, key)) return key;
    const below = findStrayKey(value, parsed[key]);
    if (below) return `${key}.${below}`;
  }
  return undefined;
}

export function gameIn(data: unknown): Game {
  if (valueAt(data, "system") !== SYSTEM_ID) throw new Refusal("SC.GameFile.foreign");
  if (Number(valueAt(data, "houseRules.format")) > FORMAT) throw new Refusal("SC.GameFile.newer");
  const parsed = v.safeParse(GameFile, data, { abortEarly: true });
  if (!parsed.success) throw refusalAt(parsed.issues[0]);
  const given = Object.assign({}, data, { houseRules: withLadders(valueAt(data, "houseRules")) });
  const path = findStrayKey(given, parsed.output);
  if (path) throw new Refusal("SC.GameFile.strayKey", { path });
  requirePlayable(parsed.output.houseRules);
  const { houseRules, settings } = parsed.output;
  return { ...parsed.output, settings: houseRules.format < FORMAT ? convertSettings(settings) : settings };
}

/** What a macro hands over is read as its JSON would be. */
function readGame(data: unknown): Game {
  let text: string;
  try {
    text = JSON.stringify(data ?? null);
  } catch {
    throw new Refusal("SC.GameFile.foreign");
  }
  requireSmall(new TextEncoder().encode(text).length);
  return gameIn(JSON.parse(text));
}

/** `api.importGame`. */
export async function importGame(file: object): Promise<void> {
  await storeGame(readGame(file));
}
