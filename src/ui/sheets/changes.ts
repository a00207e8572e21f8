// What effects and conditions change, in words: "Strength +2".
import { resourcePath } from "../../data/actors/resources.ts";
import {
  attributeKeys,
  type Condition,
  derivedKeys,
  derivedLabel,
  houseRules,
  resourceKeys,
  resourceName,
} from "../../data/house-rules.ts";
import { changesIn } from "../../data/house-rules/condition-changes.ts";
import { armourKey } from "../../data/house-rules/example.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { changesOf, type EffectChange } from "../../platform/generation.ts";
import { formatNumber, formatSigned, labelText, translate } from "../../platform/i18n.ts";
import { ARMOUR } from "../../text/formula/words.ts";
import type { Option } from "../options.ts";
import type { Names } from "./names.ts";

export interface ChangeView {
  target: string;
  amount: string;
}

const SKILL_PATH = "system.bonuses.skills.";
export const DERIVED_PATH = "system.derived.";

/** The paths that the system reads, as options of a select. */
export function targetsOf({ attributes, skills }: Names): Option[] {
  const group = (title: string, targets: [path: string, label: string][]): Option[] =>
    targets.map(([value, label]) => ({ value, label, group: translate(title) }));
  const maximumOf = (key: string): string => translate("SC.Sheet.maximum", { name: resourceName(key) });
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

const SIGNS: Record<string, string> = { multiply: "×", override: "=" };

export function amountOf({ type, value }: EffectChange): string {
  const number = value.trim() ? Number(value) : NaN;
  if (Number.isFinite(number) && type === "add") return formatSigned(number);
  if (Number.isFinite(number) && type === "subtract") return formatSigned(0 - number);
  const decimal = number.toLocaleString(game.i18n.lang, { useGrouping: false }).replace("-", "−");
  const text = Number.isInteger(number) ? formatNumber(number) : decimal;
  const sign = type === "upgrade" || type === "downgrade" ? translate(`SC.Sheet.Effect.${type}`) : SIGNS[type];
  return [sign, Number.isFinite(number) ? text : value].filter(Boolean).join("\u00a0");
}

/** What stock armour raises may be the GM's own "Rüstung". */
export const pathInWorld = (path: string): string =>
  path === DERIVED_PATH + ARMOUR ? DERIVED_PATH + (armourKey(houseRules()) ?? ARMOUR) : path;

function viewOf(path: string, amount: string, names: Names): ChangeView {
  const skill = path.startsWith(SKILL_PATH) && names.skills.nameOf(path.slice(SKILL_PATH.length));
  return { target: skill || (targetsOf(names).find(({ value }) => value === path)?.label ?? path), amount };
}

export const changesOfEffect = (effect: ActiveEffect.Implementation, names: Names): ChangeView[] =>
  changesOf(effect).map((change) => viewOf(pathInWorld(change.key), amountOf(change), names));

/** The path at which an effect would make the same change as a condition that names this key. */
export function pathOf(key: string): string {
  if (attributeKeys().includes(key)) return `system.attributes.${key}.value`;
  if (resourceKeys().includes(key)) return `${resourcePath(key)}.max`;
  return (derivedKeys().includes(key) ? DERIVED_PATH : SKILL_PATH) + key;
}

export const changesOfCondition = (condition: Condition, names: Names): ChangeView[] =>
  changesIn(condition).map(({ key, amount }) => viewOf(pathOf(key), formatSigned(amount), names));

export const changeText = ({ target, amount }: ChangeView): string => `${target}\u00a0${amount}`;
