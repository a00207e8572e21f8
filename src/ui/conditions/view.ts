// An actor's conditions, as the sheet and the GM screen show them.
import type { Creature } from "../../data/actors/lookup.ts";
import { conditionLabel, houseRules, type Condition } from "../../data/house-rules.ts";
import { asCheck } from "../../data/messages/check-index.ts";
import { asUse } from "../../data/messages/use.ts";
import { compareText, labelText, translate, translateCount } from "../../platform/i18n.ts";
import { borneBy, type Borne } from "../../play/conditions/borne.ts";
import { cardOf, givenTo } from "../../play/conditions/given.ts";
import { roundsLeftOf } from "../../play/conditions/lasting.ts";
import { iconOf, isDefeated } from "../../play/conditions/statuses.ts";
import { namesFor } from "../sheets/names.ts";
import { scopeText, worthTexts } from "../sheets/worth.ts";
import { tipOf, type Tip } from "../windows/tips.ts";

export interface ConditionChoice {
  key: string;
  name: string;
  img: string;
}

export interface ConditionsView {
  /** Whose they are. */
  bearer: string;
  borne: (ConditionChoice & { lasts: string; isBoon: boolean; tip: Tip })[];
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

/** The item that carries it, or the use or check that gave it, as far as this user can see that card. */
function sourceOf(actor: Creature, { id, parent }: ActiveEffect.Implementation): string {
  if (parent instanceof Item.implementation) return parent.displayName;
  const cardId = cardOf(givenTo(actor).find(({ effect, deed }) => effect === id && deed !== id)?.deed ?? "");
  if (!cardId) return translate("SC.Tip.byHand");
  const card = game.messages.get(cardId);
  if (!card?.visible || !card.isContentVisible) return "";
  const [use, check] = [asUse(card)?.system, asCheck(card)?.system];
  if (use) return `${labelText(use.item)} (${use.user.name})`;
  return check ? `${labelText(check.title)} (${check.actor.name})` : "";
}

/** What a condition does. `borne` adds how it stands on one creature. */
export function conditionTip(condition: Condition, borne?: { lasts: string; source: string }): Tip {
  const { key, duration, rounds, incapacitates } = condition;
  const effects = [
    ...worthTexts(condition).map(({ text }) => text),
    incapacitates && translate("SC.Tip.incapacitates"),
  ];
  const count = borne?.lasts ?? translateCount("SC.Conditions.rounds", rounds);
  return tipOf(conditionName(key), "conditions", {
    effect: effects.filter(Boolean).join(" · "),
    scope: scopeText(condition, namesFor(null)),
    lasts: duration === "rounds" ? count : translate(`SC.Tip.until.${duration}`),
    source: borne?.source,
  });
}

/** Null where there is nothing to show or to give. */
export function conditionsOf(actor: Creature, mayEdit: boolean): ConditionsView | null {
  if (!houseRules().conditions.length) return null;
  const borne = borneBy(actor).map((each) => {
    const { condition, effects } = each;
    const lasts = lastingOf(actor, each);
    const source = [...new Set(effects.flatMap((effect) => sourceOf(actor, effect) || []))].join(", ");
    const tip = conditionTip(condition, { lasts, source });
    return { ...choiceOf(condition), lasts, isBoon: condition.kind === "advantage", tip };
  });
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
