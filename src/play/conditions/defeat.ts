// U8: at 0 health an actor is defeated, on its token and in the tracker. A mark that the GM set by hand is left alone.
import { findCreature, isOwnerOf, type Creature } from "../../data/actors/lookup.ts";
import { hasHarmRules, usesAid } from "../../data/house-rules.ts";
import type { Duty } from "../books/duties.ts";
import { defeatStatus, isDefeated, placeStatus } from "./statuses.ts";

const MARK = "scDefeated000000";

/** Health alone is a table aid. It fells an actor only where the world has rules on it, or a use has done harm. */
function isFelled({ system }: Creature): boolean {
  const hasRules = hasHarmRules() || "health.value" in system.ledgers.pages.moves;
  return hasRules && usesAid("health") && system.health.value <= 0;
}

function isMarkedRightly(actor: Creature): boolean {
  return isFelled(actor) ? isDefeated(actor) : !actor.effects.has(MARK);
}

async function mark(actor: Creature): Promise<void> {
  const defeated = isFelled(actor);
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const own = combatants.filter((combatant) => combatant.actor?.uuid === actor.uuid);
  if (defeated) await placeStatus(actor, defeatStatus(), MARK, { core: { overlay: true } });
  else await actor.deleteEmbeddedDocuments("ActiveEffect", [MARK]);
  // Last, since this redraws the tracker, which also goes by the status.
  await Promise.all(own.map((combatant) => combatant.update({ defeated })));
}

export function defeating({ uuid }: Creature): Duty {
  const wronglyMarked = (): Creature | undefined => {
    const actor = findCreature(uuid);
    return actor && !isMarkedRightly(actor) ? actor : undefined;
  };
  return {
    key: `defeat ${uuid}`,
    mayDo: isOwnerOf(uuid),
    isDone: () => !wronglyMarked(),
    async run() {
      const actor = wronglyMarked();
      if (actor) await mark(actor);
    },
  };
}
