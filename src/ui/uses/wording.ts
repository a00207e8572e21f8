import { hasAmount } from "../../data/consequences.ts";
import { HEALTH } from "../../data/house-rules.ts";
import type { Consequence } from "../../data/messages/use.ts";
import { labelText, translate } from "../../platform/i18n.ts";

export const isWound = ({ kind, key }: Consequence): boolean => kind === "harm" && key === HEALTH;

/** "4 harm", "+3 Mana", "Asleep". The amount may be a formula or an average. */
export function consequenceText(consequence: Consequence, amount: number | string): string {
  const { kind, label } = consequence;
  const name = labelText(label);
  if (!hasAmount(consequence)) return name;
  const wording = isWound(consequence) ? "wound" : kind;
  return translate(`SC.Use.dealt.${wording}`, { amount, name });
}
