// Tells the GM what would stop working, before anything is stored.
import { translate } from "../../platform/i18n.ts";
import type { GamePlan } from "../../play/game/store.ts";
import { strandedBy } from "../../play/game/stranded.ts";
import { confirms } from "../windows/confirm.ts";
import { offeredUse } from "../uses/in-sight.ts";
import type { ChangeGroup } from "./changes.ts";

const MOST_NAMES = 12;

function topicsOf(plan: GamePlan): ChangeGroup["topics"] {
  return strandedBy(plan, offeredUse).map(({ lost, names }) => {
    const listed = names.slice(0, MOST_NAMES).join(", ");
    const more = names.length - MOST_NAMES;
    return { topic: lost, names: more > 0 ? translate("SC.GameFile.andMore", { names: listed, more }) : listed };
  });
}

export function strandedGroups(plan: GamePlan): ChangeGroup[] {
  const topics = topicsOf(plan);
  return topics.length ? [{ verb: translate("SC.GameFile.stranded"), topics }] : [];
}

/** True at once if nothing would stop working. */
export async function acceptsStranded(plan: GamePlan): Promise<boolean> {
  const losses = topicsOf(plan).map(({ topic, names }) => `${topic} (${names})`);
  return (
    !losses.length || confirms("SC.HouseRules.saveAnyway", "SC.HouseRules.stranded", { losses: losses.join(" · ") })
  );
}
