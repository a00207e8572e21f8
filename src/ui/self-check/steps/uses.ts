import { HEALTH, usesAid } from "../../../data/house-rules.ts";
import { centreOf } from "../../../play/uses/area.ts";
import { applyConsequences, setConsequence } from "../../../play/uses/rulings.ts";
import { useItem } from "../../../play/uses/use.ts";
import { sum } from "../../../rules/dice.ts";
import type { Bench } from "../bench.ts";
import { withHiddenMessages } from "../messages.ts";
import { allOf, type Finding, required, SKIPPED, step, type Step } from "../step.ts";

/** Harm by two dice on an unlinked token, which is then taken back. */
async function harm(bench: Bench): Promise<Finding | typeof SKIPPED> {
  if (!usesAid("health")) return SKIPPED;
  const [user, base] = [await bench.newActor(), await bench.newActor("npc")];
  const token = await bench.newTokenOf(base);
  const use = { consequences: [{ kind: "harm" as const, resource: HEALTH, formula: "1d4 + 1d4" }] };
  const [item] = await user.createEmbeddedDocuments("Item", [{ name: user.name, type: "power", system: { use } }]);
  const full = token.system.health.value;

  const message = await withHiddenMessages(() => useItem(item, { targets: [token], visibility: "self" }));
  const target = required(message.system.targets[0], "target");
  const { faces } = required(message.system.consequences[0], "consequence");
  await applyConsequences(message, target);
  const harmed = { token: token.system.health.value, base: base.system.health.value };
  await setConsequence(message, target, 0, 0);
  return {
    expected: { dice: 2, token: full - sum(faces), base: full, takenBack: full },
    came: { dice: faces.length, ...harmed, takenBack: token.system.health.value },
  };
}

/** A radius measures from the centres of tokens, in the scene's units. */
async function radius(bench: Bench): Promise<Finding> {
  const token = await bench.newToken(await bench.newActor("npc"));
  const scene = required(token.parent, "scene");
  const before = centreOf(token, scene);
  await token.update({ x: token.x + 2 * scene.grid.size }, { animate: false });
  return { expected: 2 * scene.grid.distance, came: Math.round((centreOf(token, scene).x - before.x) * 1e6) / 1e6 };
}

/** Nothing is drawn, since the check leaves no trace on the scene in view. */
function floating(): Finding | typeof SKIPPED {
  const [token] = canvas?.tokens?.placeables ?? [];
  if (!token) return SKIPPED;
  return allOf({
    text: typeof canvas?.interface?.createScrollingText === "function",
    anchor: typeof CONST.TEXT_ANCHOR_POINTS.TOP === "number",
    centre: Number.isFinite(token.center.x),
    sight: typeof token.visible === "boolean" && typeof token.document.isSecret === "boolean",
    ring: !token.ring || typeof token.ring.flashColor === "function",
    bars: typeof token.renderFlags.set === "function",
    tracker: typeof Combatant.prototype.updateResource === "function",
  });
}

export const useSteps = (): Step[] => [step("use", harm), step("radius", radius), step("floating", floating)];
