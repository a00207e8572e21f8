// Foundry redraws a message when it changes. These are the cards that change because something else did.
import { accountPath } from "../../data/accounts.ts";
import { loadCatalogue } from "../../data/catalogue.ts";
import type { Clock } from "../../data/clocks/clock.ts";
import { onClockChange } from "../../data/clocks/lookup.ts";
import { asCheck } from "../../data/messages/check-index.ts";
import { asMob } from "../../data/messages/mob.ts";
import { asRequest } from "../../data/messages/request.ts";
import { isItem } from "../../documents/item-copies.ts";
import { throwOf } from "../../platform/dice-so-nice.ts";
import { valueAt } from "../../platform/value-at.ts";
import { clockIdsOf } from "../../play/clocks/of-checks.ts";
import { redrawCards } from "./draw.ts";

const EVERYTHING = "*";

/** Of a token, these decide which actor it has, who owns that and who sees it. */
const TOKEN_IDENTITY = ["actorId", "actorLink", "delta.ownership", "hidden"];

const changed = new Set<string>();

/** Several changes in a row draw a card once. */
function noteChange(...keys: string[]): void {
  if (!changed.size) {
    setTimeout(() => {
      const due = new Set(changed);
      changed.clear();
      redrawCards(due.has(EVERYTHING) ? "all" : due);
    });
  }
  for (const key of keys) changed.add(key);
}

function noteMessage(message: ChatMessage.Implementation): void {
  const id = message.id ?? "";
  const check = asCheck(message)?.system;
  const keys = check ? [id, check.group, check.actor.uuid] : [id, ...(asMob(message)?.system.uses ?? [])];
  // The end of an evening closes every card before it.
  noteChange(...(message.type === "evening" ? [EVERYTHING] : keys));
  void throwOf(id)?.then(() => noteChange(...keys));
}

function noteClock({ id }: Clock): void {
  for (const message of game.messages) {
    const check = asCheck(message);
    const request = asRequest(message)?.system;
    const named = check ? clockIdsOf(check) : [request?.clock, request?.danger];
    if (named.includes(id)) noteChange(message.id, check?.system.group ?? "");
  }
}

export function keepCardsCurrent(): void {
  onClockChange(noteClock);
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, noteMessage);
  }
  Hooks.on("schicksal-chance.revise", noteMessage);
  // What somebody could roll with a skill that they lack is known only once the compendia have been read.
  Hooks.once("ready", () => void loadCatalogue().then(() => noteChange(EVERYTHING)));
  Hooks.on("diceSoNiceRollStart", (id) => {
    const message = game.messages.get(id ?? "");
    if (message) noteMessage(message);
  });
  Hooks.on("updateActor", (actor, changes) => {
    // v13 names a replaced key `==ownership`. New owners concern every card, since unlinked tokens inherit them.
    const hasNewOwners = Object.keys(changes).some((key) => key.endsWith("ownership"));
    const closesCards = ["closings", "rests"].some((name) => valueAt(changes, accountPath(actor, name)) !== undefined);
    noteChange(hasNewOwners || closesCards ? EVERYTHING : actor.uuid);
  });
  Hooks.on("updateToken", (_token, changes) => {
    if (TOKEN_IDENTITY.some((path) => valueAt(changes, path) !== undefined)) noteChange(EVERYTHING);
  });
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item.Implementation) => noteChange(item.parent?.uuid ?? ""));
  }
  for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const) {
    Hooks.on(hook, ({ parent }: ActiveEffect.Implementation) =>
      noteChange((isItem(parent) ? parent.actor : parent)?.uuid ?? ""),
    );
  }
  const rare = ["createToken", "deleteToken", "deleteActor", "deleteScene", "schicksal-chance.settingsChange"] as const;
  for (const hook of rare) Hooks.on(hook, () => noteChange(EVERYTHING));
}
