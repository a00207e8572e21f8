// Stores the whole world in today's format, once. Broken off, it carries on at the next start.
import { formatList, translate, type Placeholders } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { FORMAT, isFromNewerVersion } from "../format.ts";
import { setGameSettings } from "../settings/game-settings.ts";
import { setting } from "../settings/store.ts";
import { convertSettings } from "./game.ts";
import { AS_UPGRADE, isUnsaved, saveClock, saveUpgrade, upgradeOf, type Upgradable } from "./save.ts";
import { CONVERTED_ACTORS, isOld, isOldToken } from "./upgrade.ts";

const NAMED_FAILURES = 10;
const CARDS_A_WRITE = 100;

function tell(kind: "info" | "warn", key: string, placeholders?: Placeholders): void {
  const text = foundry.utils.escapeHTML(translate(`SC.Migration.${key}`, placeholders));
  ui.notifications[kind](text, { permanent: kind === "warn" });
}

const partsOf = (document: unknown): Upgradable[] =>
  document instanceof Scene ? document.tokens.contents : document instanceof Actor ? [document] : [];

const isUnconverted = (part: Upgradable): boolean =>
  isUnsaved(part) ||
  isOld(valueAt(part, "_source"), [...CONVERTED_ACTORS, "check"]) ||
  isOldToken(valueAt(part, "_source"));

/** Asked before every write, so that an assistant gives way to a GM who joins later. */
const isInCharge = (): boolean => Boolean(game.users.activeGM?.isSelf);

/** `catchUp` does once what older versions did at every start. */
export async function migrateWorld(catchUp: () => Promise<void>): Promise<void> {
  if (isFromNewerVersion()) return tell("warn", "newer");
  const stamp = game.settings.get(SYSTEM_ID, "format");
  if (stamp === FORMAT || !isInCharge()) return;
  // A world without a stamp is new.
  const isStored = !stamp || (await saveWorld());
  if (stamp && isInCharge()) await catchUp();
  if (isStored && isInCharge()) await game.settings.set(SYSTEM_ID, "format", FORMAT);
}

async function saveCards(): Promise<void> {
  const cards = game.messages.filter(isUnsaved);
  for (let first = 0; first < cards.length && isInCharge(); first += CARDS_A_WRITE) {
    const batch = cards
      .slice(first, first + CARDS_A_WRITE)
      .filter((card) => isUnsaved(card) && game.messages.has(card.id));
    await ChatMessage.implementation.updateDocuments(batch.map(upgradeOf), { ...AS_UPGRADE }).catch(console.warn);
  }
}

/**
 * Tokens are converted from their base actors as those were, and actors from their cards, so they are stored in that
 * order. Resolves to false if a write has failed, which the next start tries again.
 */
async function saveWorld(): Promise<boolean> {
  const failures: string[] = [];
  let isStored = true;
  const noteFailures = (parts: Upgradable[], invalid: Iterable<string>): void => {
    isStored &&= !parts.some(isUnsaved);
    failures.push(
      ...invalid,
      ...parts.filter(isUnconverted).map((part) => String(valueAt(part, "name") || valueAt(part, "uuid"))),
    );
  };
  async function saveAll(documents: unknown[], invalid: Iterable<string>): Promise<void> {
    const parts = documents.flatMap(partsOf);
    for (const part of parts) if (isInCharge()) await saveUpgrade(part).catch(console.warn);
    noteFailures(parts, invalid);
  }
  async function savePacks(type: string): Promise<void> {
    for (const pack of game.packs) {
      if (pack.metadata.packageType !== "world" || pack.documentName !== type || !isInCharge()) continue;
      const { locked } = pack;
      if (locked) await pack.configure({ locked: false });
      try {
        await saveAll(await pack.getDocuments(), pack.invalidDocumentIds);
      } finally {
        if (locked) await pack.configure({ locked });
      }
    }
  }

  tell("info", "started");
  await setGameSettings(convertSettings({ ruleSets: setting("ruleSets") }));
  await saveAll(game.scenes.contents, game.scenes.invalidDocumentIds);
  await savePacks("Scene");
  await saveAll(game.actors.contents, game.actors.invalidDocumentIds);
  await savePacks("Actor");
  await saveCards();
  noteFailures(game.messages.contents, game.messages.invalidDocumentIds);
  for (const entry of game.journal) if (isInCharge()) await saveClock(entry).catch(console.warn);

  if (isInCharge()) report(failures);
  return isStored;
}

function report(failures: string[]): void {
  if (!failures.length) return tell("info", "done");
  console.warn(failures);
  tell("warn", "failed", { count: failures.length, names: formatList(failures.slice(0, NAMED_FAILURES)) });
}
