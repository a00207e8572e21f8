// Opens the turn panel when this user's turn begins, and closes it when that ends (U14).
import { worldHasUses } from "../../data/actors/in-sight.ts";
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { isSettingInPlay } from "../../data/in-play.ts";
import { setting } from "../../data/settings.ts";
import { watchWorld } from "../windows/watch-world.ts";

export const PANEL_ID = "sc-turn-panel";

export interface OwnTurn {
  /** Differs from turn to turn. */
  key: string;
  combat: Combat.Implementation;
  actor: Creature;
}

/** A GM owns everyone, and plays those whom no player is there to play. */
function isPlayedHere(actor: Creature): boolean {
  if (!game.user.isGM) return actor.isOwner;
  return !game.users.some((user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER"));
}

/** Null unless the panel is wanted, and it is the turn of somebody whom this user plays. */
export function ownTurn(): OwnTurn | null {
  const { combat } = game;
  const combatant = combat?.started ? combat.combatant : null;
  if (!combat || !combatant || !setting("turnPanel") || !isSettingInPlay("turnPanel") || !worldHasUses()) return null;
  const { id, actor } = combatant;
  return isCreature(actor) && isPlayedHere(actor) ? { key: `${id} ${combat.round}`, combat, actor } : null;
}

/** Whose turns follow one another from this one on, because they are tokens of the same NPC. */
export function kinInTurn({ combat, actor }: OwnTurn): Combatant.Implementation[] {
  const coming = combat.turns.slice(combat.turn ?? 0);
  const stranger = coming.findIndex((combatant) => combatant.actorId !== actor.id);
  return stranger < 0 ? coming : coming.slice(0, stranger);
}

/** A panel that its user has closed stays so until their next turn. */
export function watchOwnTurns(openPanel: () => Promise<void>): void {
  let shown: string | undefined;
  watchWorld(() => {
    const key = ownTurn()?.key;
    if (!key) void foundry.applications.instances.get(PANEL_ID)?.close();
    else if (key !== shown) void openPanel();
    shown = key;
  });
}
