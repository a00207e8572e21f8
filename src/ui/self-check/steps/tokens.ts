import type { Creature } from "../../../data/actors/lookup.ts";
import { accountOf } from "../../../data/accounts.ts";
import { AS_HISTORY } from "../../../documents/replacing.ts";
import { deletionOf } from "../../../platform/generation.ts";
import { valueAt } from "../../../platform/value-at.ts";
import { setBalance, type Bench } from "../bench.ts";
import { allOf, step, type Finding, type Step } from "../step.ts";
import { inProbe, keysAt, PROBE } from "./documents.ts";

async function prototypes(bench: Bench): Promise<Finding> {
  const [character, npc] = [await bench.actor("character"), await bench.actor("npc")];
  return allOf({
    linked: character.prototypeToken.actorLink,
    sight: valueAt(character, "prototypeToken.sight.enabled") === true,
    npcUnlinked: !npc.prototypeToken.actorLink,
    npcNumbered: npc.prototypeToken.appendNumber,
  });
}

/** The token starts with one point, and gives it up: no cap on chance stands in the way of either. */
async function unlinked(bench: Bench): Promise<Finding> {
  const base = await bench.newActor("npc");
  await setBalance(base, 1);
  const own = await bench.newTokenOf(base);
  const inherited = own.system.chance.value;
  await own.grantChance(-1);
  return {
    expected: { inherited: 1, token: 0, base: 1 },
    came: { inherited, token: own.system.chance.value, base: base.system.chance.value },
  };
}

/** Foundry lets a bar be edited only where it finds a number field behind it. */
async function bars(bench: Bench): Promise<Finding> {
  const base = await bench.newActor("npc");
  await base.update({ system: { resources: { probe: { value: 1, max: 2 } } } });
  const token = await bench.newToken(base);
  const isEditable = (alternative: string): boolean =>
    Boolean(token.getBarAttribute("bar1", { alternative })?.editable);
  return allOf({ health: isEditable("health"), chance: isEditable("chance"), resource: isEditable("resources.probe") });
}

/** Harm and a typed number both reach a token. */
async function typing(bench: Bench): Promise<Finding> {
  const own = await bench.newTokenOf(await bench.newActor("npc"));
  const full = own.system.health.value;
  await own.applyDamage(1);
  const harmed = own.system.health.value;
  await own.update({ system: { health: { value: full } } });
  return { expected: [full - 1, full], came: [harmed, own.system.health.value] };
}

async function tokenDeletion(bench: Bench): Promise<Finding> {
  const base = await bench.newActor("npc");
  await base.update(inProbe({ inherited: 1 }));
  const own = await bench.newTokenOf(base);
  await own.update(inProbe({ own: 1, kept: 1 }));
  await own.update(inProbe(deletionOf(["own", "inherited"])));
  const keys = keysAt(own, PROBE);
  return {
    expected: { token: ["kept"], base: ["inherited"] },
    came: { token: keys.filter((key) => key !== "inherited"), base: keysAt(base, PROBE) },
    noted: { inheritedKeyReturns: keys.includes("inherited") },
  };
}

function pathsIn(data: unknown): string[] {
  if (typeof data !== "object" || !data) return [];
  return Object.entries(data).flatMap(([key, value]) => [key, ...pathsIn(value).map((path) => `${key}.${path}`)]);
}

/** Of two receipts for one deed the earlier one counts, so a new key must come after those that are there. */
async function appendsKeys(actor: Creature): Promise<boolean> {
  const stored = (): string[] => pathsIn(valueAt(actor.toObject(), "system.receipts"));
  for (const balance of [1, 0, 1, 0]) {
    await setBalance(actor, 1 - balance);
    const before = stored();
    await setBalance(actor, balance);
    const after = stored();
    const kept = before.filter((path) => after.includes(path));
    if (kept.length === after.length || kept.some((path, index) => path !== after[index])) return false;
  }
  await actor.update(inProbe({ z: 1 }));
  await actor.update(inProbe({ a: 1 }));
  return String(pathsIn(valueAt(actor, PROBE))) === "z,a";
}

async function keyOrder(bench: Bench): Promise<Finding> {
  const token = await bench.newTokenOf(await bench.newActor("npc"));
  return allOf({ actor: await appendsKeys(await bench.newActor()), token: await appendsKeys(token) });
}

/** A long account drops its oldest receipts by deleting their keys. */
async function dropsReceipt(actor: Creature): Promise<boolean> {
  for (const balance of [1, 0, 1]) await setBalance(actor, balance);
  const keysNow = (): string[] => accountOf(actor, "chance").receipts.map(({ key }) => key);
  const [keys, { path }] = [keysNow(), accountOf(actor, "chance").terms];
  await actor.update({ [path]: deletionOf(keys.slice(0, 1)) }, { ...AS_HISTORY });
  return keys.length > 1 && String(keysNow()) === String(keys.slice(1));
}

async function folding(bench: Bench): Promise<Finding> {
  const token = await bench.newTokenOf(await bench.newActor("npc"));
  return allOf({ actor: await dropsReceipt(await bench.newActor()), token: await dropsReceipt(token) });
}

export const tokenSteps = (): Step[] => [
  step("prototypes", prototypes),
  step("unlinked", unlinked),
  step("bars", bars),
  step("typing", typing),
  step("tokenDeletion", tokenDeletion),
  step("keyOrder", keyOrder),
  step("folding", folding),
];
