// Notices when conditions have to be placed, ended or offered anew.
import { resourceAccount } from "../../data/accounts.ts";
import { allCreatures, isCreature } from "../../data/actors/lookup.ts";
import { HEALTH } from "../../data/house-rules.ts";
import type { NumberChange } from "../../documents/number-changes.ts";
import { markAsCausedHere, wasCausedHere } from "../../platform/this-tab.ts";
import { seeTo, stepIn, type Duty } from "../duties.ts";
import { onBooking } from "../mending.ts";
import { turning } from "../turns/follow.ts";
import { clearTracker, defeating, noteFall } from "./defeat.ts";
import { harming, leaving } from "./expiry.ts";
import { tidying } from "./given.ts";
import { noteLastRound, noteLastRounds, type Fight } from "./lasting.ts";
import { defeatStatus, offerConditions } from "./statuses.ts";

function follow(duty: Duty, options: object, userId: string): void {
  if (wasCausedHere(options) && duty.mayDo(game.user)) void seeTo(duty);
  else stepIn(duty, userId);
}

function onHealthChange(actor: Actor.Implementation, { key, from, to }: NumberChange & { key: string }): void {
  if (key === HEALTH && isCreature(actor) && from > 0 !== to > 0) noteFall(actor);
}

function onLeaving(fight: Fight, { actor }: Combatant.Implementation, options: object, userId: string): void {
  if (isCreature(actor)) follow(leaving(actor, fight), options, userId);
}

function watchFights(): void {
  Hooks.on("preUpdateCombat", (_fight, _changes, options) => markAsCausedHere(options));
  Hooks.on("preDeleteCombat", (_fight, options) => markAsCausedHere(options));
  Hooks.on("preDeleteCombatant", (_combatant, options) => markAsCausedHere(options));
  Hooks.on("updateCombat", (fight, changes, options, userId) => {
    if ("round" in changes || "turn" in changes) follow(turning(fight), options, userId);
  });
  // These two hooks come before Foundry has ordered the turns anew, hence the timers.
  Hooks.on("createCombatant", ({ actor }, _options, userId) => {
    if (userId === game.user.id && isCreature(actor)) setTimeout(() => void noteLastRounds(actor).catch(console.warn));
  });
  Hooks.on("deleteCombatant", (combatant, options, userId) => {
    const { parent: fight } = combatant;
    if (!fight) return;
    onLeaving(fight, combatant, options, userId);
    // If it had the turn, that passes to the next one, and the fight itself is not updated.
    if (fight.started) setTimeout(() => stepIn(turning(fight), userId));
  });
  Hooks.on("deleteCombat", (fight, options, userId) => {
    for (const combatant of fight.combatants) onLeaving(fight, combatant, options, userId);
  });
  for (const fight of game.combats) if (fight.started) stepIn(turning(fight));
}

export function watchConditions(): void {
  offerConditions();
  Hooks.on("schicksal-chance.settingsChange", offerConditions);
  Hooks.on("preCreateActiveEffect", (effect) => noteLastRound(effect));
  Hooks.on("preDeleteActiveEffect", (_effect, options) => markAsCausedHere(options));
  Hooks.on("schicksal-chance.resourceChange", onHealthChange);
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    if (!isCreature(actor)) return;
    follow(defeating(actor.uuid), options, userId);
    stepIn(tidying(actor.uuid), userId);
  });
  Hooks.on("updateToken", ({ actor }, changes, _options, userId) => {
    if ("delta" in changes && actor) stepIn(defeating(actor.uuid), userId);
  });
  onBooking(({ terms }, receipt, userId, actor) => {
    if (!isCreature(actor) || terms.path !== resourceAccount(actor, HEALTH).terms.path) return;
    stepIn(harming(actor, receipt), userId);
  });
  Hooks.on("deleteActiveEffect", ({ parent, statuses }, options, userId) => {
    if (isCreature(parent) && statuses.has(defeatStatus())) follow(clearTracker(parent.uuid), options, userId);
  });
  for (const { uuid } of allCreatures()) stepIn(tidying(uuid));
  watchFights();
}
