// The effects of an actor or an item: their rows, and what their buttons do.
import { resourcePath } from "../../data/actors/resources.ts";
import { derivedKeys, derivedLabel, houseRules, resourceKeys, resourceLabel } from "../../data/house-rules.ts";
import { armourKey } from "../../data/house-rules/example.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { additiveChange, changesOf, type EffectChange } from "../../platform/generation.ts";
import { formatNumber, formatSigned, labelText, translate } from "../../platform/i18n.ts";
import { systemPath } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { ARMOUR } from "../../text/formula/words.ts";
import { ask } from "../windows/prompt.ts";
import { namesFor, type Names } from "./names.ts";
import { inOrder, requireName, requireNumber, type Edited } from "./saving.ts";
import { confirmDeletion, openSheet } from "./shared.ts";

interface Target {
  value: string;
  label: string;
  group: string;
}

export interface EffectRow {
  uuid: string;
  name: string;
  img: string;
  /** Whether it really applies. */
  active: boolean;
  /** Why it does not, whatever its switch says. */
  hindrance: string;
  /** Blank on an item's own sheet. */
  source: string;
  changes: { target: string; amount: string }[];
}

const SKILL_PATH = "system.bonuses.skills.";
const DERIVED_PATH = "system.derived.";

/** The paths that the system reads, as options of a select. */
function targetsOf({ attributes, skills }: Names): Target[] {
  const group = (title: string, targets: [path: string, label: string][]): Target[] =>
    targets.map(([value, label]) => ({ value, label, group: translate(title) }));
  const maximumOf = (key: string): string => translate("SC.Sheet.maximum", { name: labelText(resourceLabel(key)) });
  return [
    ...group(
      "SC.Term.attributes",
      attributes.keys().map((key) => [`system.attributes.${key}.value`, attributes.nameOf(key)]),
    ),
    ...group(
      "SC.Sheet.Effect.checks",
      ruleSetsInPlay().map((rules) => [
        `system.bonuses.${rules}`,
        translate(ruleSetsInPlay().length > 1 ? `SC.Sheet.Effect.${rules}` : "SC.Sheet.Worth.everyCheck"),
      ]),
    ),
    ...group("SC.Sheet.values", [
      ...resourceKeys().map((key): [string, string] => [`${resourcePath(key)}.max`, maximumOf(key)]),
      ...derivedKeys().map((key): [string, string] => [DERIVED_PATH + key, labelText(derivedLabel(key))]),
    ]),
    ...group(
      "SC.Term.skills",
      skills.keys().map((key) => [SKILL_PATH + key, skills.nameOf(key)]),
    ),
  ];
}

const SIGNS: Record<string, string> = { multiply: "×", override: "=", upgrade: "≥", downgrade: "≤" };

function amountOf({ type, value }: EffectChange): string {
  const number = value.trim() ? Number(value) : NaN;
  if (Number.isFinite(number) && type === "add") return formatSigned(number);
  if (Number.isFinite(number) && type === "subtract") return formatSigned(0 - number);
  const decimal = number.toLocaleString(game.i18n.lang, { useGrouping: false }).replace("-", "−");
  const text = Number.isInteger(number) ? formatNumber(number) : decimal;
  return [SIGNS[type], Number.isFinite(number) ? text : value].filter(Boolean).join("\u00a0");
}

function hindranceOf(effect: ActiveEffect.Implementation): string {
  if (valueAt(effect, "duration.expired") === true) return translate("SC.Sheet.Effect.expired");
  if (!effect.isSuppressed) return "";
  const isUnequipped = effect.parent instanceof Item.implementation && effect.parent.suppressesEffects;
  return translate(isUnequipped ? "SC.Sheet.Effect.unequipped" : "SC.Sheet.Effect.suppressed");
}

/** What stock armour raises may be the GM's own "Rüstung". */
const pathInWorld = (path: string): string =>
  path === DERIVED_PATH + ARMOUR ? DERIVED_PATH + (armourKey(houseRules()) ?? ARMOUR) : path;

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
  return all.filter((effect) => !isIdleStock(effect));
}

/** One that is named after its item shows in the reader's language, as the item does. */
const displayNameOf = ({ name, parent }: ActiveEffect.Implementation): string =>
  parent instanceof Item.implementation && name === parent.name ? parent.displayName : name;

/** "Chain mail +2, Curse −1": the active effects that change this path. */
export function changesAt(actor: Actor.Implementation, path: string): string {
  const texts = actor.appliedEffects.flatMap((effect) =>
    changesOf(effect).flatMap((change) =>
      change.key === path ? `${displayNameOf(effect)}\u00a0${amountOf(change)}` : [],
    ),
  );
  return texts.join(", ");
}

export function effectRows(owner: Edited, names: Names): EffectRow[] {
  const effects = effectsOf(owner);
  const labels = new Map(effects.length ? targetsOf(names).map(({ value, label }) => [value, label]) : []);
  const nameOf = (path: string): string =>
    labels.get(path) ?? (path.startsWith(SKILL_PATH) ? names.skills.nameOf(path.slice(SKILL_PATH.length)) : path);
  const sourceOf = ({ parent }: ActiveEffect.Implementation): string =>
    parent instanceof Item.implementation ? parent.displayName : owner.name;
  return effects.map((effect) => ({
    uuid: effect.uuid,
    name: displayNameOf(effect),
    img: effect.img ?? "",
    active: effect.active,
    hindrance: hindranceOf(effect),
    source: "items" in owner ? sourceOf(effect) : "",
    changes: changesOf(effect).map((change) => ({ target: nameOf(pathInWorld(change.key)), amount: amountOf(change) })),
  }));
}

function createEffect(owner: Edited): void {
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
    ],
    button: "SC.Term.add",
    answer: (typed) => {
      const amount = requireNumber("modifier", typed.text("amount"));
      const effect = {
        name: requireName(typed.text("effect")),
        img: systemPath(`art/default/${amount < 0 ? "disadvantage" : "advantage"}.svg`),
        transfer: true,
        ...additiveChange(typed.text("path") ?? "", amount),
      };
      return ActiveEffect.implementation.create(effect, { parent: owner, pack: owner.pack });
    },
  });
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
  toggleEffect: onEffect((effect) => inOrder(() => effect.update({ disabled: !effect.disabled }))),
  deleteEffect: onEffect(async (effect) => (await confirmDeletion(displayNameOf(effect))) && effect.delete()),
};
