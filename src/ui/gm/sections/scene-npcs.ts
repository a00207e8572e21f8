// The NPCs on the viewed scene, with health and conditions.
import type { Creature } from "../../../data/actors/lookup.ts";
import { hasHarmRules, usesAid } from "../../../data/house-rules.ts";
import { participantOf, type Participant } from "../../../data/messages/participant.ts";
import { compareText } from "../../../platform/i18n.ts";
import { creaturesAmong } from "../../../play/party.ts";
import { conditionsOf, toggleCondition, type ConditionsView } from "../../conditions/view.ts";
import { SAVES_HEALTH } from "./health.ts";
import { actorOfRow, pageOf, type Page, type Section } from "./section.ts";

interface NpcRow extends Participant {
  health: { value: number; max: number } | null;
  conditions: ConditionsView | null;
}

/** None in a world that has no rules on harm or conditions. */
function npcsOnScene(): Creature[] {
  const tokens = hasHarmRules() ? (game.scenes.current?.tokens.contents ?? []) : [];
  return creaturesAmong(tokens.map(({ actor }) => actor))
    .filter(({ type }) => type === "npc")
    .sort((a, b) => compareText(participantOf(a).name, participantOf(b).name));
}

const rowOf = (actor: Creature): NpcRow => ({
  ...participantOf(actor),
  health: usesAid("health") ? { value: actor.system.health.value, max: actor.system.health.max } : null,
  conditions: conditionsOf(actor, true),
});

export const SCENE_NPCS: Section<Page<NpcRow>> = {
  id: "npcs",
  view: (screen) => pageOf(npcsOnScene(), screen, rowOf),
  actions: { toggleCondition: ({ row, button }) => toggleCondition(actorOfRow(row), button) },
  ...SAVES_HEALTH,
};
