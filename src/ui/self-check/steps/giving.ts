import { accountOf } from "../../../data/accounts.ts";
import { GearData } from "../../../data/items/gear.ts";
import { give } from "../../../play/giving/give.ts";
import { type Bench } from "../bench.ts";
import { step, type Finding, type Step } from "../step.ts";
import { required } from "../waiting.ts";

/** A gift arrives only if Foundry keeps the id that it is given, on a token too. */
async function giving(bench: Bench): Promise<Finding> {
  const giver = await bench.newActor();
  const receiver = await bench.newTokenOf(await bench.actor("npc"));
  const gearOf = ({ items }: Actor.Implementation): Item.Implementation[] =>
    items.filter(({ system }) => system instanceof GearData);
  await giver.createEmbeddedDocuments("Item", [{ name: giver.name, type: "gear" }]);
  await give(required(gearOf(giver)[0], "gear"), receiver);
  const { deeds } = accountOf(receiver, "gifts").count;
  return {
    expected: { left: 0, signedFor: [true] },
    came: { left: gearOf(giver).length, signedFor: gearOf(receiver).map(({ id }) => deeds.has(id ?? "")) },
  };
}

export const givingSteps = (): Step[] => [step("giving", giving)];
