// The buttons of Token Action HUD. Each does what its twin on the sheet does.
import { offeredUse } from "../../data/actors/in-sight.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { attributeKeys, attributeName } from "../../data/house-rules.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { isSkill } from "../../documents/item.ts";
import { reporting } from "../../platform/refusal.ts";
import { composerFor } from "../../play/checks/compose.ts";
import type { Trait } from "../../play/checks/options.ts";
import { conditionChoices } from "../conditions/view.ts";
import { startRoll } from "../rolling/start.ts";
import { itemsInOrder } from "../sheets/sorting.ts";
import { startUse } from "../uses/start.ts";
import { shortFormulaText } from "../wording.ts";
import type { HudAction } from "./hud-api.ts";

/** `click` tells how the button is being clicked. */
type Actions = (actor: Creature, click: () => { shiftKey: boolean }) => HudAction[];

const rolls =
  (traitsOf: (actor: Creature) => { id: string; name: string; trait: Trait }[]): Actions =>
  (actor, click) => {
    const compose = composerFor(actor);
    return traitsOf(actor).map(({ id, name, trait }) => {
      const formulas = ruleSetsInPlay().map((rules) => shortFormulaText(compose({ rules, ...trait })));
      return { id, name, info1: { text: formulas.join(" · ") }, onClick: () => void startRoll(actor, trait, click()) };
    });
  };

const attributes = rolls(() =>
  attributeKeys().map((key) => ({
    id: `attribute-${key}`,
    name: attributeName(key),
    trait: { attribute: key },
  })),
);

const skills = rolls((actor) =>
  itemsInOrder(actor, "skill")
    .filter(isSkill)
    .map(({ displayName: name, system: { identifier } }) => ({
      id: `skill-${identifier}`,
      name,
      trait: { skill: identifier },
    })),
);

const uses: Actions = (actor, click) =>
  actor.items.contents.flatMap((item) => {
    if (!offeredUse(item)) return [];
    const { id, displayName: name, img } = item;
    return { id: `use-${id}`, name, img: img ?? "", onClick: () => void startUse(item, undefined, click()) };
  });

const conditions: Actions = (actor) =>
  conditionChoices().map(({ key, name, img }) => ({
    id: `condition-${key}`,
    name,
    img,
    cssClass: actor.statuses.has(key) ? "toggle active" : "toggle",
    onClick: () => void reporting(() => actor.toggleStatusEffect(key)),
  }));

/** By the id of the HUD's group, which is named under `SC.Hud`. */
export const HUD_GROUPS: Record<string, Actions> = { skills, attributes, uses, conditions };
