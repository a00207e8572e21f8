// The effects of an actor or an item: their rows, and what their buttons do.
import { offeredUse } from "../../data/actors/in-sight.ts";
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { writtenConsequence } from "../../data/consequences.ts";
import { conditionName, derivedKeys } from "../../data/house-rules.ts";
import { changesIn } from "../../data/house-rules/condition-changes.ts";
import { castingsOf, givesEffects, isForTarget, isSuperseded } from "../../data/items/given-effects.ts";
import { useOf } from "../../data/items/use.ts";
import { requireNumber } from "../../data/limits.ts";
import { asCheck } from "../../data/messages/check-index.ts";
import { asUse } from "../../data/messages/use.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { additiveChange, changesOf, type EffectChange } from "../../platform/generation.ts";
import { formatSigned, labelText, translate } from "../../platform/i18n.ts";
import { systemPath } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { borneBy } from "../../play/conditions/borne.ts";
import { cardOfDeed, givenTo } from "../../play/conditions/given.ts";
import { conditionOf } from "../../play/conditions/statuses.ts";
import { translatedOptions } from "../options.ts";
import { ask, type PromptField } from "../windows/prompt.ts";
import { amountOf, changesOfEffect, DERIVED_PATH, pathInWorld, pathOf, targetsOf, type ChangeView } from "./changes.ts";
import { namesFor, type Names } from "./names.ts";
import { type Edited, queued, requireName, store } from "./saving.ts";
import { confirmDeletion, openSheet } from "./shared.ts";

export interface EffectRow {
  uuid: string;
  name: string;
  img: string;
  /** Whether it really applies. */
  active: boolean;
  /** Why it does not, whatever its switch says. */
  hindrance: string;
  /** Blank on an item's own sheet, and where no item or card gave it. */
  source: string;
  /** Whether it is on the sheet of an item with a use, which could give it to a target. */
  hasUse: boolean;
  isForTarget: boolean;
  changes: ChangeView[];
}

const USUAL_ROUNDS = 3;

function hindranceOf(effect: ActiveEffect.Implementation): string {
  if (valueAt(effect, "duration.expired") === true) return translate("SC.Sheet.Effect.expired");
  if (!effect.isSuppressed) return "";
  const isUnequipped = effect.parent instanceof Item.implementation && effect.parent.suppressesEffects;
  return translate(isUnequipped ? "SC.Sheet.Effect.unequipped" : "SC.Sheet.Effect.suppressed");
}

/** Stock armour raises a value of the example set, and has nothing to show in a world without that value. */
function isIdleStock(effect: ActiveEffect.Implementation): boolean {
  const { parent } = effect;
  if (!(parent instanceof Item.implementation) || !parent.model?.stock.name) return false;
  const isAbsent = ({ key }: EffectChange): boolean =>
    key.startsWith(DERIVED_PATH) && !derivedKeys().includes(pathInWorld(key).slice(DERIVED_PATH.length));
  const changes = changesOf(effect);
  return changes.length > 0 && changes.every(isAbsent);
}

/** Those that a sheet shows. For an actor, its own and those that its items pass on. */
export function effectsOf(owner: Edited): ActiveEffect.Implementation[] {
  const all = "items" in owner ? [...owner.allApplicableEffects()] : owner.effects.contents;
  return all.filter((effect) => !isIdleStock(effect) && !isSuperseded(effect));
}

/** One that is named after its item, or is just a condition, has the name that this reader knows that by. */
export function displayNameOf(effect: ActiveEffect.Implementation): string {
  const { name, parent } = effect;
  if (parent instanceof Item.implementation) return name === parent.name ? parent.displayName : name;
  const [status = "", other] = effect.statuses;
  return conditionOf(status) && !other && !changesOf(effect).length ? conditionName(status) : name;
}

/** The item that carries it, or the use or check that gave it, as far as this user can see that card. Null if none did. */
export function sourceOf(actor: Creature, { id, parent }: ActiveEffect.Implementation): string | null {
  if (parent instanceof Item.implementation) return parent.displayName;
  const cardId = cardOfDeed(givenTo(actor).find(({ effect, deed }) => effect === id && deed !== id)?.deed ?? "");
  if (!cardId) return null;
  const card = game.messages.get(cardId);
  if (!card?.visible || !card.isContentVisible) return "";
  const [use, check] = [asUse(card)?.system, asCheck(card)?.system];
  if (use?.hazard) return labelText(use.item);
  if (use) return `${labelText(use.item)} (${use.user.name})`;
  return check ? `${labelText(check.title)} (${check.actor.name})` : "";
}

/** "Chain mail +2, Curse −1": the active effects and conditions that change this path. */
export function changesAt(actor: Actor.Implementation, path: string): string {
  const texts = actor.appliedEffects.flatMap((effect) =>
    changesOf(effect).flatMap((change) =>
      change.key === path ? `${displayNameOf(effect)}\u00a0${amountOf(change)}` : [],
    ),
  );
  const ofConditions = (isCreature(actor) ? borneBy(actor) : []).flatMap(({ condition }) =>
    changesIn(condition).flatMap(({ key, amount }) =>
      pathOf(key) === path ? `${conditionName(condition.key)}\u00a0${formatSigned(amount)}` : [],
    ),
  );
  return [...texts, ...ofConditions].join(", ");
}

export function effectRows(owner: Edited, names: Names): EffectRow[] {
  const hasUse = !("items" in owner) && offeredUse(owner) !== null;
  return effectsOf(owner).map((effect) => ({
    uuid: effect.uuid,
    name: displayNameOf(effect),
    img: effect.img ?? "",
    active: effect.active,
    hindrance: hindranceOf(effect),
    source: (isCreature(owner) && sourceOf(owner, effect)) || "",
    hasUse,
    isForTarget: isForTarget(effect),
    changes: changesOfEffect(effect, names),
  }));
}

/** An effect for the target needs a consequence that gives it. */
export async function giveEffectsWith(item: Item.Implementation): Promise<void> {
  const use = useOf(item);
  if (!use || givesEffects(use)) return;
  const added = writtenConsequence({ kind: "effect", duration: "rounds", rounds: USUAL_ROUNDS });
  await store(item, "system.use.consequences", [...use.consequences, added]);
}

/** Spells and potions are for their target, while a sword's own effect is for whoever wields it. */
function isMeantForTarget(item: Item.Implementation): boolean {
  const use = offeredUse(item);
  return use !== null && (item.type === "power" || use.usesUp);
}

function recipientField(owner: Edited, forTarget: boolean): PromptField[] {
  if ("items" in owner || !(forTarget || offeredUse(owner))) return [];
  const choices = translatedOptions(["target", "bearer"], "SC.Sheet.Effect.For");
  return [{ name: "for", label: "SC.Sheet.Effect.For.label", choices, value: forTarget ? "target" : "bearer" }];
}

export function createEffect(owner: Edited, forTarget = !("items" in owner) && isMeantForTarget(owner)): void {
  const [actor, name] = "items" in owner ? [owner, ""] : [owner.actor, owner.displayName];
  ask({
    heading: "SC.Sheet.Effect.add",
    about: owner.uuid,
    subject: name || owner.name,
    fields: [
      { name: "effect", label: "SC.Term.name", value: name },
      { name: "path", label: "SC.Sheet.Effect.target", choices: targetsOf(namesFor(actor)) },
      {
        name: "amount",
        label: "SC.Roll.modifier",
        value: "+1",
        hint: ruleSetsInPlay().length > 1 ? "SC.Sheet.Effect.hint" : "SC.Sheet.Effect.plainHint",
      },
      ...recipientField(owner, forTarget),
    ],
    button: "SC.Term.add",
    answer: async (typed) => {
      const transfer = typed.text("for") !== "target";
      const amount = requireNumber("modifier", typed.text("amount"));
      const effect = {
        name: requireName(typed.text("effect")),
        img: systemPath(`art/default/${amount < 0 ? "disadvantage" : "advantage"}.svg`),
        transfer,
        ...additiveChange(typed.text("path") ?? "", amount),
      };
      await ActiveEffect.implementation.create(effect, { parent: owner, pack: owner.pack });
      if (!transfer && !("items" in owner)) await queued(() => giveEffectsWith(owner));
    },
  });
}

async function switchRecipient(effect: ActiveEffect.Implementation): Promise<void> {
  const { parent, transfer } = effect;
  await effect.update({ transfer: !transfer });
  if (transfer && parent instanceof Item.implementation) await giveEffectsWith(parent);
}

/** With its earlier castings, which would otherwise count again. */
export async function removeEffect(effect: ActiveEffect.Implementation): Promise<void> {
  await Promise.all(castingsOf(effect).map((casting) => casting.delete()));
}

type Handler = (this: { document: Edited; isEditable: boolean }, event: MouseEvent, button: HTMLElement) => unknown;

/** An action on the effect of the button's row. */
function onEffect(action: (effect: ActiveEffect.Implementation) => unknown): Handler {
  return function (_event, button) {
    const uuid = button.closest("[data-effect]")?.getAttribute("data-effect");
    const effect = effectsOf(this.document).find((candidate) => candidate.uuid === uuid);
    return this.isEditable && effect && action(effect);
  };
}

export const EFFECT_ACTIONS: Record<string, Handler> = {
  createEffect() {
    if (this.isEditable) createEffect(this.document);
  },
  openEffect: onEffect(openSheet),
  toggleEffect: onEffect((effect) => queued(() => effect.update({ disabled: !effect.disabled }))),
  deleteEffect: onEffect(async (effect) => (await confirmDeletion(displayNameOf(effect))) && removeEffect(effect)),
  switchRecipient: onEffect((effect) => queued(() => switchRecipient(effect))),
};
