import { houseRules, usesAid } from "../../../data/house-rules.ts";
import { additiveChange, withIcon } from "../../../platform/generation.ts";
import { isV14 } from "../../../platform/system.ts";
import { wasCausedHere } from "../../../platform/this-tab.ts";
import { valueAt } from "../../../platform/value-at.ts";
import { defeatStatus, placeStatus } from "../../../play/conditions/statuses.ts";
import { seeTo } from "../../../play/duties.ts";
import { TICKED, turning } from "../../../play/turns/follow.ts";
import { applyConsequences, setConsequence } from "../../../play/uses/rulings.ts";
import { useItem } from "../../../play/uses/use.ts";
import type { Bench } from "../bench.ts";
import { unsavedMessage, withHiddenMessages } from "../messages.ts";
import { allOf, type Finding, required, SKIPPED, step, type Step } from "../step.ts";

/** Defeat is the one status that every world has. */
async function statuses(bench: Bench): Promise<Finding> {
  const own = await bench.newTokenOf(await bench.newActor("npc"));
  const [status, id] = [defeatStatus(), foundry.utils.randomID()];
  await placeStatus(own, status, id);
  const [keepsItsId, isBorne] = [own.effects.has(id), own.statuses.has(status)];
  await own.toggleStatusEffect(status, { active: false });
  const listed = Object.values(CONFIG.statusEffects).map((each) => each.id);
  const areListed = [status, ...houseRules().conditions.map(({ key }) => key)].every((key) => listed.includes(key));
  return allOf({ areListed, keepsItsId, isBorne, isRemoved: !own.statuses.has(status) });
}

/** Conditions end by a fight's turns, in the tab that has marked the change as its own. */
async function fight(bench: Bench): Promise<Finding> {
  const token = await bench.newToken(await bench.newActor("npc"));
  const combat = await bench.newFight(token);
  let isMarked = false;
  const listener = Hooks.on("updateCombat", (subject, _changes, options) => {
    if (subject === combat) isMarked ||= wasCausedHere(options);
  });
  await combat.update({ round: 1, turn: 0 }).finally(() => Hooks.off("updateCombat", listener));
  const hasTurn = combat.turns.some(({ actor }) => actor && actor.uuid === token.actor?.uuid);
  await seeTo(turning(combat));
  const notes = combat.turns.map(({ id }) => ({ _id: id, [TICKED]: 1 }));
  await combat.updateEmbeddedDocuments("Combatant", notes);
  const keepsNote = combat.turns.every((combatant) => valueAt(combatant, TICKED) === 1);
  const hasResource = combat.turns.every(({ resource }) => resource !== undefined);
  let isLeavingSeen = false;
  const onLeaving = Hooks.on("deleteCombatant", ({ parent, actor }, options) => {
    if (parent === combat) isLeavingSeen = wasCausedHere(options) && actor?.uuid === token.actor?.uuid;
  });
  await combat.turns[0]?.delete().finally(() => Hooks.off("deleteCombatant", onLeaving));
  const finding = allOf({ started: combat.started, hasTurn, isMarked, keepsNote, hasResource, isLeavingSeen });
  await combat.delete();
  return finding;
}

/** Initiative for many is one card in place of Foundry's messages, and the turn panel can end a turn (U13, U14). */
async function initiative(bench: Bench): Promise<Finding | typeof SKIPPED> {
  if (!usesAid("initiative")) return SKIPPED;
  const base = await bench.newActor();
  const combat = await bench.newFight(await bench.newToken(base));
  // The message holds no id but this name, by which it is known as ours and kept back.
  await combat.createEmbeddedDocuments("Combatant", [{ actorId: base.id, name: base.id ?? "", hidden: true }]);
  const { type } = await unsavedMessage(() => combat.rollInitiative(combat.combatants.map(({ id }) => id ?? "")));
  const haveRolled = combat.combatants.contents.every((combatant) => combatant.initiative !== null);
  await combat.update({ round: 1, turn: 0 });
  await combat.nextTurn();
  const movesOn = combat.combatant?.id === combat.turns[1]?.id;
  const current = required(combat.combatant, "combatant");
  await current.update({ initiative: 1000 });
  const keepsTurn = combat.turn === 0 && combat.combatant?.id === current.id;
  await combat.delete();
  return allOf({ isOneCard: type === "initiative", haveRolled, movesOn, keepsTurn });
}

/** U9: an item's effect does nothing for its bearer, reaches an unlinked token, and is taken back. */
async function givenEffect(bench: Bench): Promise<Finding> {
  const [user, token] = [await bench.newActor(), await bench.newTokenOf(await bench.newActor("npc"))];
  const effects = [{ name: user.name, transfer: false, ...additiveChange("system.bonuses.pool", 2) }];
  const system = { use: { consequences: [{ kind: "effect" as const }] } };
  const [item] = await user.createEmbeddedDocuments("Item", [{ name: user.name, type: "power", system, effects }]);

  const message = await withHiddenMessages(() => useItem(item, { targets: [token], visibility: "self" }));
  const target = required(message.system.targets[0], "target");
  await applyConsequences(message, target);
  const given = { bearer: user.system.bonuses.pool, target: token.system.bonuses.pool };
  // On v14 Foundry would end a temporary one by itself.
  const hasIcon = token.effects.some((effect) =>
    isV14()
      ? !effect.isTemporary && valueAt(effect, "showIcon") === valueAt(withIcon(), "showIcon")
      : effect.isTemporary,
  );
  await setConsequence(message, target, 0, 0);
  return {
    expected: { bearer: 0, target: 2, hasIcon: true, takenBack: 0 },
    came: { ...given, hasIcon, takenBack: token.system.bonuses.pool },
  };
}

export const conditionSteps = (): Step[] => [
  step("statuses", statuses),
  step("fight", fight),
  step("initiative", initiative),
  step("givenEffect", givenEffect),
];
