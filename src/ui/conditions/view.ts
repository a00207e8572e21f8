// An actor's conditions, as the sheet and the GM screen show them.
import type { Creature } from "../../data/actors/lookup.ts";
import { conditionLabel, houseRules, type Condition } from "../../data/house-rules.ts";
import { compareText, labelText, translate, translateCount } from "../../platform/i18n.ts";
import { borneBy, type Borne } from "../../play/conditions/borne.ts";
import { roundsLeftOf } from "../../play/conditions/expiry.ts";
import { iconOf, isDefeated } from "../../play/conditions/statuses.ts";

export interface ConditionChoice {
  key: string;
  name: string;
  img: string;
}

export interface ConditionsView {
  /** Whose they are. */
  bearer: string;
  borne: (ConditionChoice & { lasts: string; isBoon: boolean })[];
  /** Empty for a reader. */
  offered: ConditionChoice[];
  isDefeated: boolean;
  mayEdit: boolean;
}

export const conditionName = (key: string): string => labelText(conditionLabel(key));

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

function lastingOf(actor: Creature, { condition: { duration }, effects }: Borne): string {
  if (duration === "untilRemoved") return "";
  if (duration !== "rounds") return translate(`SC.Conditions.${duration}`);
  return translateCount("SC.Conditions.rounds", Math.max(...effects.map((effect) => roundsLeftOf(actor, effect) ?? 0)));
}

/** Null where there is nothing to show or to give. */
export function conditionsOf(actor: Creature, mayEdit: boolean): ConditionsView | null {
  if (!houseRules().conditions.length) return null;
  const borne = borneBy(actor).map((each) => ({
    ...choiceOf(each.condition),
    lasts: lastingOf(actor, each),
    isBoon: each.condition.kind === "advantage",
  }));
  const offered = mayEdit ? conditionChoices().filter(({ key }) => !borne.some((each) => each.key === key)) : [];
  const view = { bearer: actor.name, borne, offered, isDefeated: isDefeated(actor), mayEdit };
  return borne.length || mayEdit || view.isDefeated ? view : null;
}

/** For the buttons of `partials/conditions.hbs`. */
export async function toggleCondition(actor: Creature, button: HTMLElement): Promise<void> {
  const { condition = "", active } = button.dataset;
  button.closest("details")?.removeAttribute("open");
  await actor.toggleStatusEffect(condition, { active: active === "true" });
}
