import { deletionOf } from "../../../platform/generation.ts";
import { valueAt } from "../../../platform/value-at.ts";
import { TradingToken } from "../../trade/token.ts";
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
  return allOf({ health: isEditable("health"), resource: isEditable("resources.probe") });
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

/** Foundry asks this before a double click opens a sheet. */
function tokenView(): Finding {
  const { prototype } = CONFIG.Token.objectClass;
  return allOf({
    asked: "_canView" in foundry.canvas.placeables.Token.prototype,
    ours: prototype === TradingToken.prototype || prototype instanceof TradingToken,
  });
}

export const tokenSteps = (): Step[] => [
  step("prototypes", prototypes),
  step("unlinked", unlinked),
  step("bars", bars),
  step("tokenView", tokenView),
  step("typing", typing),
  step("tokenDeletion", tokenDeletion),
];
