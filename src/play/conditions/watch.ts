// Notices when conditions have to be placed, ended or offered anew.
import { allBookkeepers, isCreature } from "../../data/actors/lookup.ts";
import { bookingOf } from "../../documents/actor.ts";
import { markAsCausedHere, wasCausedHere } from "../../platform/this-tab.ts";
import { valueAt } from "../../platform/value-at.ts";
import { seeTo, stepIn, type Duty } from "../books/duties.ts";
import { defeating } from "./defeat.ts";
import { expiring, noteLastRound } from "./expiry.ts";
import { placing } from "./follow.ts";
import { offerConditions } from "./statuses.ts";

function follow(duty: Duty, options: object, userId: string): void {
  if (wasCausedHere(options) && duty.mayDo(game.user)) void seeTo(duty);
  else stepIn(duty, game.users.get(userId));
}

function onActorUpdate(actor: unknown, changes: object, options: object, userId: string): void {
  if (!isCreature(actor)) return;
  const link = actor.system.ledgers.links.get(bookingOf(options)?.key ?? "");
  const movesHealth = link?.postings.moves?.["health.value"] !== undefined;
  // Only a change of health marks defeat, so that a GM can lift the mark by hand.
  if (movesHealth || valueAt(changes, "system.health.value") !== undefined || valueAt(changes, "system.absorbed")) {
    follow(defeating(actor), options, userId);
  }
  if (link) follow(placing(actor), options, userId);
}

export function watchConditions(): void {
  offerConditions();
  Hooks.on("schicksal-chance.settingsChange", offerConditions);
  Hooks.on("preCreateActiveEffect", (effect) => noteLastRound(effect));
  Hooks.on("preUpdateActor", (_actor, _changes, options) => markAsCausedHere(options));
  Hooks.on("preUpdateCombat", (_fight, _changes, options) => markAsCausedHere(options));
  Hooks.on("preDeleteCombat", (_fight, options) => markAsCausedHere(options));
  Hooks.on("preDeleteActiveEffect", (_effect, options) => markAsCausedHere(options));
  Hooks.on("updateActor", onActorUpdate);
  Hooks.on("updateCombat", (fight, _changes, options, userId) => follow(expiring(fight, false), options, userId));
  Hooks.on("deleteCombat", (fight, options, userId) => follow(expiring(fight, true), options, userId));
  Hooks.on("deleteActiveEffect", ({ parent }, options, userId) => {
    if (isCreature(parent)) follow(placing(parent), options, userId);
  });

  for (const actor of allBookkeepers()) {
    stepIn(placing(actor));
    if ("health.value" in actor.system.ledgers.pages.moves) stepIn(defeating(actor));
  }
}
