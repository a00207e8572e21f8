// An actor's conditions, as the sheet and the GM screen show them.
import type { Creature } from "../../data/actors/lookup.ts";
import { type Condition, conditionName, houseRules } from "../../data/house-rules.ts";
import { castingsOf, givenTermsOf, isBoon } from "../../data/items/given-effects.ts";
import { compareText, translate } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { borneBy, type Borne } from "../../play/conditions/borne.ts";
import { roundsLeftOf, type Lasting } from "../../play/conditions/lasting.ts";
import { conditionOf, iconOf, isDefeated } from "../../play/conditions/statuses.ts";
import type { Option } from "../options.ts";
import { changesOfEffect, changeText } from "../sheets/changes.ts";
import { displayNameOf, effectsOf, removeEffect, sourceOf } from "../sheets/effects.ts";
import { namesFor } from "../sheets/names.ts";
import { scopeText, worthTexts } from "../sheets/worth.ts";
import { tipOf, type Tip } from "../windows/tips.ts";
import { doingsOf, lastingText } from "./wording.ts";

type Effect = ActiveEffect.Implementation;

interface ConditionChoice {
  /** A condition's key, or an effect's UUID. */
  key: string;
  name: string;
  img: string;
}

interface Chip extends ConditionChoice {
  lasts: string;
  isBoon: boolean;
  tip: Tip;
}

export interface ConditionsView {
  /** Whose they are. */
  bearer: string;
  borne: Chip[];
  /** Empty for a reader. */
  offered: ConditionChoice[];
  /** Effects that one click switches on or off. */
  phases: (ConditionChoice & { isOn: boolean })[];
  isDefeated: boolean;
  mayEdit: boolean;
}

export const borneNames = (actor: Creature): string[] =>
  borneBy(actor).map(({ condition }) => conditionName(condition.key));

const choiceOf = (condition: Condition): ConditionChoice => ({
  key: condition.key,
  name: conditionName(condition.key),
  img: iconOf(condition),
});

export const conditionChoices = (): ConditionChoice[] =>
  houseRules()
    .conditions.map(choiceOf)
    .sort((a, b) => compareText(a.name, b.name));

export const conditionOptions = (): Option[] =>
  conditionChoices().map(({ key, name }) => ({ value: key, label: name }));

/** What is left of it. Of several effects, the longest counts. */
function leftOf(actor: Creature, { duration }: Lasting, effects: Effect[]): string {
  return lastingText({ duration, rounds: Math.max(...effects.map((effect) => roundsLeftOf(actor, effect) ?? 0)) });
}

const sourceText = (actor: Creature, effect: Effect): string => sourceOf(actor, effect) ?? translate("SC.Tip.byHand");

/** What a condition does. `borne` adds how it stands on one creature. */
export function conditionTip(condition: Condition, borne?: { lasts: string; source: string }): Tip {
  const { key, duration } = condition;
  return tipOf(conditionName(key), "conditions", {
    effect: doingsOf(condition).join(" · "),
    scope: worthTexts(condition).length ? scopeText(condition, namesFor(null)) : "",
    lasts: duration === "rounds" ? (borne?.lasts ?? lastingText(condition)) : translate(`SC.Tip.until.${duration}`),
    source: borne?.source,
  });
}

function conditionChip(actor: Creature, { condition, effects }: Borne): Chip {
  const lasts = leftOf(actor, condition, effects);
  const source = [...new Set(effects.flatMap((effect) => sourceText(actor, effect) || []))].join(", ");
  const tip = conditionTip(condition, { lasts, source });
  return { ...choiceOf(condition), lasts, isBoon: condition.kind === "advantage", tip };
}

const effectChoice = (effect: Effect): ConditionChoice => ({
  key: effect.uuid,
  name: displayNameOf(effect),
  img: effect.img ?? "",
});

/** The effects that uses have given, such as a blessing (U9). */
function effectChips(actor: Creature): Chip[] {
  return actor.appliedEffects.flatMap((effect) => {
    const terms = givenTermsOf(effect);
    if (!terms) return [];
    const lasts = leftOf(actor, terms, castingsOf(effect));
    const changes = changesOfEffect(effect, namesFor(actor)).map(changeText).join(" · ");
    const tip = tipOf(effect.name, "uses", { effect: changes, lasts, source: sourceText(actor, effect) });
    return { ...effectChoice(effect), lasts, isBoon: isBoon(effect), tip };
  });
}

/** An NPC's effects that wait for their moment. One that is switched on here is marked, and stays. */
function waitingEffectsOf(actor: Creature): Effect[] {
  const effects = actor.type === "npc" ? effectsOf(actor).filter(({ isSuppressed }) => !isSuppressed) : [];
  return effects.filter((effect) => effect.disabled || valueAt(effect, `flags.${SYSTEM_ID}.phase`));
}

/** Such as a boss's second phase. Effects of one name are one phase. */
function phasesOf(actor: Creature): ConditionsView["phases"] {
  const byName = new Map(waitingEffectsOf(actor).map((effect) => [effect.name, effect]));
  return [...byName.values()].map((effect) => ({ ...effectChoice(effect), isOn: !effect.disabled }));
}

async function switchPhase(actor: Creature, { name }: Effect, isOn: boolean): Promise<void> {
  for (const effect of waitingEffectsOf(actor).filter((each) => each.name === name)) {
    await effect.update({ disabled: !isOn, flags: { [SYSTEM_ID]: { phase: true } } });
  }
}

/** Null where there is nothing to show or to give. */
export function conditionsOf(actor: Creature, mayEdit: boolean): ConditionsView | null {
  const borne = [...borneBy(actor).map((each) => conditionChip(actor, each)), ...effectChips(actor)];
  if (!houseRules().conditions.length && !borne.length) return null;
  const offered = mayEdit ? conditionChoices().filter(({ key }) => !borne.some((each) => each.key === key)) : [];
  const phases = mayEdit ? phasesOf(actor) : [];
  const view = { bearer: actor.name, borne, offered, phases, isDefeated: isDefeated(actor), mayEdit };
  return borne.length || mayEdit || view.isDefeated ? view : null;
}

/** For the buttons of `partials/conditions.hbs`. */
export async function toggleCondition(actor: Creature, button: HTMLElement): Promise<void> {
  const { condition: key = "", active, phase } = button.dataset;
  button.closest("details")?.removeAttribute("open");
  const effect = effectsOf(actor).find(({ uuid }) => uuid === key);
  if (effect && phase) await switchPhase(actor, effect, phase === "on");
  else if (effect) await removeEffect(effect);
  else if (conditionOf(key)) await actor.toggleStatusEffect(key, { active: active === "true" });
}
