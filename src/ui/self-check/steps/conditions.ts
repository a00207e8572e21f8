import { houseRules } from "../../../data/house-rules.ts";
import { wasCausedHere } from "../../../platform/this-tab.ts";
import { defeatStatus, placeStatus } from "../../../play/conditions/statuses.ts";
import type { Bench } from "../bench.ts";
import { allOf, step, type Finding, type Step } from "../step.ts";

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
  const finding = allOf({ started: combat.started, hasTurn, isMarked });
  await combat.delete();
  return finding;
}

export const conditionSteps = (): Step[] => [step("statuses", statuses), step("fight", fight)];
