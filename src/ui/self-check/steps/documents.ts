import type { Creature } from "../../../data/actors/lookup.ts";
import { ITEM_TYPES } from "../../../data/items/types.ts";
import { fullHealthOf } from "../../../documents/before-approval.ts";
import { additiveChange, deletionOf, replacementOf } from "../../../platform/generation.ts";
import { translate } from "../../../platform/i18n.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { valueAt } from "../../../platform/value-at.ts";
import { BENCH_SKILL, type Bench } from "../bench.ts";
import { allOf, step, type Finding, type Step } from "../step.ts";

const ACTOR_TYPES: Creature["type"][] = ["character", "npc"];

type Probed = Actor.Implementation | Item.Implementation;

/** One step for each type of actor and of item. */
export const stepsByType = (id: string, run: (document: Probed) => Finding | Promise<Finding>): Step[] => [
  ...ACTOR_TYPES.map((type) =>
    step(`${id}.${type}`, async (bench) => run(await bench.actor(type)), { type: translate(`TYPES.Actor.${type}`) }),
  ),
  ...ITEM_TYPES.map((type) =>
    step(`${id}.${type}`, async (bench) => run(await bench.newItem(type)), { type: translate(`TYPES.Item.${type}`) }),
  ),
];

/** A place in a temporary document's flags that a step may fill as it likes. */
export const PROBE = `flags.${SYSTEM_ID}.probe`;
export const inProbe = (value: object): object => ({ [PROBE]: value });
export const keysAt = (document: unknown, path: string): string[] => Object.keys(valueAt(document, path) ?? {}).sort();

function model(document: Probed): Finding {
  const { system } = document;
  return allOf({
    model: system instanceof foundry.abstract.TypeDataModel,
    stored: typeof valueAt(document.toObject(), "system.format") === "number",
  });
}

async function stats(bench: Bench): Promise<Finding> {
  const actor = await bench.actor();
  return allOf({
    createdTime: typeof valueAt(actor, "_stats.createdTime") === "number",
    lastModifiedBy: actor._stats.lastModifiedBy === game.user.id,
  });
}

async function hooks(bench: Bench): Promise<Finding> {
  const heard: [string, unknown][] = [];
  const names = ["createItem", "updateItem", "deleteItem"] as const;
  const listeners = names.map((name) => ({
    name,
    id: Hooks.on(name, (item: unknown) => void heard.push([name, item])),
  }));
  try {
    const item = await bench.newItem("gear");
    await item.update({ sort: 1 });
    await item.delete();
    return { expected: names, came: heard.filter(([, subject]) => subject === item).map(([name]) => name) };
  } finally {
    for (const { name, id } of listeners) Hooks.off(name, id);
  }
}

/**
 * A writer must wait for what follows: a second origin removes the first, and where health has a formula, a new
 * character stays unhurt while an effect moves its maximum.
 */
async function followUp(bench: Bench): Promise<Finding> {
  const actor = await bench.newActor();
  for (const name of ["A", "B"]) await actor.createEmbeddedDocuments("Item", [{ name, type: "origin" }]);
  const origins = actor.items.filter(({ type }) => type === "origin").map(({ name }) => name);
  const isUnhurt = (): boolean => !actor.system.hasHealthFormula || fullHealthOf(actor) !== null;
  const raising = (by: number): { name: string } => ({ name: actor.name, ...additiveChange("system.health.max", by) });
  const [effect] = await actor.createEmbeddedDocuments("ActiveEffect", [raising(2), raising(3)]);
  const effectCreated = isUnhurt();
  await effect?.update(raising(4));
  const effectUpdated = isUnhurt();
  await effect?.delete();
  return allOf({ originReplaced: origins.join() === "B", effectCreated, effectUpdated, effectDeleted: isUnhurt() });
}

async function keysAfter(bench: Bench, change: object): Promise<string[]> {
  const actor = await bench.newActor();
  await actor.update(inProbe({ a: 1, b: 2 }));
  await actor.update(change);
  return keysAt(actor, PROBE);
}

/** Receipts need writes that are under way together to keep each other's keys, and bring their options along. */
async function merging(bench: Bench): Promise<Finding> {
  const actor = await bench.newActor();
  const heard: string[] = [];
  const listener = Hooks.on("updateActor", (subject, _changes, options) => {
    if (subject === actor) heard.push(String(valueAt(options, "probe")));
  });
  const write = (probe: string): Promise<unknown> => {
    const options = { diff: false, probe };
    return actor.update(inProbe({ [probe]: 1 }), options);
  };
  await Promise.all([write("a"), write("b")]).finally(() => Hooks.off("updateActor", listener));
  return {
    expected: { keys: ["a", "b"], options: ["a", "b"] },
    came: { keys: keysAt(actor, PROBE), options: heard.sort() },
  };
}

async function effects(bench: Bench): Promise<Finding> {
  const actor = await bench.newActor();
  const paths = [`attributes.${bench.attribute}.value`, `bonuses.skills.${BENCH_SKILL.identifier}`, "bonuses.pool"];
  const read = (from: unknown): number[] => paths.map((path) => Number(valueAt(from, `system.${path}`) ?? 0));
  const gains = (now: number[], then: number[]): number[] => now.map((value, index) => value - (then[index] ?? 0));
  const [shown, stored] = [read(actor), read(actor.toObject())];
  const data = paths.map((path) => ({ name: actor.name, ...additiveChange(`system.${path}`, 2) }));
  await actor.createEmbeddedDocuments("ActiveEffect", data);
  return {
    expected: { shown: [2, 2, 2], stored: [0, 0, 0] },
    came: { shown: gains(read(actor), shown), stored: gains(read(actor.toObject()), stored) },
  };
}

export const documentSteps = (): Step[] => [
  ...stepsByType("model", model),
  step("stats", stats),
  step("hooks", hooks),
  step("followUp", followUp),
  step("deletion", async (bench) => ({ expected: ["b"], came: await keysAfter(bench, inProbe(deletionOf(["a"]))) })),
  step("replacement", async (bench) => ({
    expected: ["c"],
    came: await keysAfter(bench, { flags: { [SYSTEM_ID]: replacementOf("probe", { c: 3 }) } }),
  })),
  step("merging", merging),
  step("effects", effects),
];
