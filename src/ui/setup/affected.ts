// What new house rules would do to the world's characters and gear. The GM is told before anything is stored.
import { isCharacter } from "../../data/actors/lookup.ts";
import { valuesUnder } from "../../data/actors/values.ts";
import { HEALTH } from "../../data/house-rules.ts";
import { formatNumber, translate } from "../../platform/i18n.ts";
import { oldGearFor, unpricedGearFor, type OldGear } from "../../play/game/old-gear.ts";
import type { GamePlan } from "../../play/game/store.ts";
import { strandedBy } from "../../play/game/stranded.ts";
import { confirms } from "../windows/confirm.ts";
import type { ChangeGroup } from "./changes.ts";

type Topics = ChangeGroup["topics"];

function healthTopics({ rules }: GamePlan): Topics {
  const actors: unknown[] = rules.healthMax ? game.actors.contents : [];
  return actors.filter(isCharacter).flatMap((actor) => {
    const was = actor.system.health.max;
    const max = valuesUnder(actor, rules).resources[HEALTH]?.max ?? was;
    return max === was ? [] : { topic: actor.name, names: `${formatNumber(was)} → ${formatNumber(max)}` };
  });
}

function gearTopics(gear: OldGear[]): Topics {
  const items = gear.map(({ item }) => item);
  return [...new Set(items.map(({ name }) => name))].map((topic) => ({
    topic,
    names: items.flatMap(({ name, actor }) => (name === topic && actor ? actor.name : [])).join(", "),
  }));
}

const MOST_NAMES = 12;

function strandedTopics(plan: GamePlan): Topics {
  return strandedBy(plan).map(({ lost, names }) => {
    const listed = names.slice(0, MOST_NAMES).join(", ");
    const more = names.length - MOST_NAMES;
    return { topic: lost, names: more > 0 ? translate("SC.GameFile.andMore", { names: listed, more }) : listed };
  });
}

/** True at once if nothing would stop working. */
export async function acceptsStranded(plan: GamePlan): Promise<boolean> {
  const losses = strandedTopics(plan).map(({ topic, names }) => `${topic} (${names})`);
  return (
    !losses.length || confirms("SC.HouseRules.saveAnyway", "SC.HouseRules.stranded", { losses: losses.join(" · ") })
  );
}

export async function affectedGroups(plan: GamePlan): Promise<ChangeGroup[]> {
  const groups = [
    { verb: translate("SC.GameFile.stranded"), topics: strandedTopics(plan) },
    { verb: translate("SC.GameFile.newHealth"), topics: healthTopics(plan) },
    { verb: translate("SC.GameFile.gainsUse"), topics: gearTopics(await oldGearFor(plan.rules)) },
    { verb: translate("SC.GameFile.gainsPrice"), topics: gearTopics(await unpricedGearFor(plan.rules)) },
  ];
  return groups.filter(({ topics }) => topics.length);
}
