// What numbers and their receipts need of Foundry, on an actor in the sidebar and through an unlinked token.
import type { Account } from "../../../books/account.ts";
import { itemAccount, receiptsIn, resourceAccount } from "../../../data/accounts.ts";
import type { Creature } from "../../../data/actors/lookup.ts";
import { HEALTH } from "../../../data/house-rules.ts";
import { AS_HISTORY } from "../../../documents/replacing.ts";
import { deletionOf } from "../../../platform/generation.ts";
import { valueAt } from "../../../platform/value-at.ts";
import { BENCH_SKILL, type Bench } from "../bench.ts";
import { allOf, type Finding, required, step, type Step } from "../step.ts";

/** Keys are random, so this many come out sorted by chance once in 5,040 times. */
const WRITES = 7;

const keysOf = ({ receipts }: Account): string[] => receipts.map(({ key }) => key);
const skillOf = ({ items }: Creature): Item.Implementation => required(items.contents[0], "skill");
const skillAccount = (actor: Creature): Account => required(itemAccount(skillOf(actor)), "account");

/** An actor and a token that have no receipts yet. */
export async function holders(bench: Bench): Promise<Record<"actor" | "token", Creature>> {
  return { actor: await bench.newActor("npc"), token: await bench.newTokenOf(await bench.newActor("npc")) };
}

const onBoth =
  (holds: (actor: Creature) => Promise<boolean>) =>
  async (bench: Bench): Promise<Finding> => {
    const { actor, token } = await holders(bench);
    return allOf({ actor: await holds(actor), token: await holds(token) });
  };

/** Other tabs learn of a receipt from the changes that the hook brings. */
async function booksInOneUpdate(actor: Creature): Promise<boolean> {
  const harmed = actor.system.health.value - 1;
  const heard: object[] = [];
  const listener = Hooks.on("updateActor", ({ uuid }, changes) => void (uuid === actor.uuid && heard.push(changes)));
  await actor.applyDamage(1).finally(() => Hooks.off("updateActor", listener));
  const [changes = {}] = heard;
  const account = resourceAccount(actor, HEALTH);
  const hasBoth = valueAt(changes, "system.health.value") === harmed && receiptsIn(changes, account).length === 1;
  return heard.length === 1 && hasBoth && account.stored === harmed && account.count.value === harmed;
}

async function keepsItemReceipts(actor: Creature): Promise<boolean> {
  for (const value of [BENCH_SKILL.value + 2, BENCH_SKILL.value + 1])
    await skillOf(actor).update({ system: { value } });
  const { stored, receipts } = skillAccount(actor);
  return stored === BENCH_SKILL.value + 1 && String(receipts.map(({ by }) => by)) === "2,-1";
}

/** Changes an actor's health and its skill again and again. */
export async function writeReceipts(actor: Creature): Promise<void> {
  for (let written = 1; written <= WRITES; written++) {
    await actor.applyDamage(written % 2 ? 1 : -1);
    await skillOf(actor).update({ system: { value: BENCH_SKILL.value + (written % 2) } });
  }
}

/** Of two receipts for one deed the earlier counts, so keys must keep their order. Each knows how many came before it. */
export const isInOrder = (actor: Creature): boolean =>
  [resourceAccount(actor, HEALTH), skillAccount(actor)].every(
    ({ receipts }) => receipts.length === WRITES && receipts.every(({ seen }, place) => seen === place),
  );

async function keepsOrder(actor: Creature): Promise<boolean> {
  await writeReceipts(actor);
  return isInOrder(actor);
}

/** A long account drops its oldest receipts by deleting their keys. */
async function dropsReceipt(actor: Creature): Promise<boolean> {
  for (const amount of [1, -1, 1]) await actor.applyDamage(amount);
  const account = resourceAccount(actor, HEALTH);
  const [oldest = "", ...rest] = keysOf(account);
  await actor.update({ [account.terms.path]: deletionOf([oldest]) }, { ...AS_HISTORY });
  return rest.length === 2 && String(keysOf(resourceAccount(actor, HEALTH))) === String(rest);
}

export const receiptSteps = (): Step[] => [
  step("booking", onBoth(booksInOneUpdate)),
  step("itemReceipts", onBoth(keepsItemReceipts)),
  step("keyOrder", onBoth(keepsOrder)),
  step("dropping", onBoth(dropsReceipt)),
];
