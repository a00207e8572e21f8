// U8: an actor who falls to 0 health is marked defeated, on its token and in the tracker. Only the fall and the rise
// set the mark, so whatever the GM does with it in between stands.
import { resourceAccount } from "../../data/accounts.ts";
import {
  allCreatures,
  allTokens,
  changedActorsOf,
  findCreature,
  isOwnerOf,
  type Creature,
} from "../../data/actors/lookup.ts";
import { hasHarmRules, HEALTH, usesAid } from "../../data/house-rules.ts";
import { seeTo, type Duty } from "../duties.ts";
import { defeatStatus, isDefeated, placeStatus } from "./statuses.ts";

const MARK = "scDefeated000000";

/** The actors whose health this tab has seen pass 0, and whose mark has yet to follow. */
const fallenOrRisen = new Set<string>();

export const noteFall = ({ uuid }: Creature): void => void fallenOrRisen.add(uuid);

/** Health alone is a table aid. It fells an actor only where the world has rules on it, or a card has done harm. */
function isFelled(actor: Creature): boolean {
  if (!usesAid("health") || actor.system.health.value > 0) return false;
  return hasHarmRules() || resourceAccount(actor, HEALTH).receipts.some(({ card }) => card !== undefined);
}

function combatantsOf(uuid: string): Combatant.Implementation[] {
  const combatants = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  return combatants.filter(({ actor }) => actor?.uuid === uuid);
}

async function setInTracker(uuid: string, defeated: boolean): Promise<void> {
  await Promise.all(combatantsOf(uuid).map((combatant) => combatant.update({ defeated })));
}

/** The actor, if its mark has yet to follow its fall or rise. Otherwise that fall or rise is forgotten. */
function wronglyMarked(uuid: string): Creature | undefined {
  const actor = fallenOrRisen.has(uuid) ? findCreature(uuid) : null;
  if (actor && (isFelled(actor) ? !isDefeated(actor) : actor.effects.has(MARK))) return actor;
  fallenOrRisen.delete(uuid);
  return undefined;
}

/** An unlinked token inherits its original's mark, which is wrong for one that has health of its own. */
async function exemptTokens(original: Creature): Promise<void> {
  const tokens = original.isToken ? [] : allTokens().filter(({ actorId }) => actorId === original.id);
  await settleDefeats(changedActorsOf(tokens).filter((each) => isFelled(each) !== isFelled(original)));
}

/** Makes their marks agree with their health, whether or not this tab has seen it change. */
export async function settleDefeats(actors: readonly Creature[] = allCreatures()): Promise<void> {
  for (const actor of actors) {
    noteFall(actor);
    await seeTo(defeating(actor.uuid));
  }
}

export const defeating = (uuid: string): Duty => ({
  key: `defeat ${uuid}`,
  mayDo: isOwnerOf(uuid),
  isDone: () => !wronglyMarked(uuid),
  async run() {
    const actor = wronglyMarked(uuid);
    if (!actor) return;
    const defeated = isFelled(actor);
    if (defeated) await placeStatus(actor, defeatStatus(), MARK, { core: { overlay: true } });
    else await actor.deleteEmbeddedDocuments("ActiveEffect", [MARK]);
    await exemptTokens(actor);
    // Last, since this redraws the tracker, which also goes by the status.
    await setInTracker(uuid, defeated);
  },
});

/** For a mark that was just lifted, by whoever. */
export function clearTracker(uuid: string): Duty {
  fallenOrRisen.delete(uuid);
  const isLifted = (): boolean => findCreature(uuid)?.statuses.has(defeatStatus()) === false;
  return {
    key: `defeat ${uuid}`,
    mayDo: isOwnerOf(uuid),
    isDone: () => !isLifted() || !combatantsOf(uuid).some(({ defeated }) => defeated),
    run: () => setInTracker(uuid, false),
  };
}
