import { HEALTH } from "../../data/house-rules.ts";
import type { Consequence } from "../../data/messages/use.ts";
import { labelText, translate } from "../../platform/i18n.ts";

/** "4 harm", "+3 Mana", "Asleep". The amount may be a formula or an average. */
export function consequenceText({ kind, key, label }: Consequence, amount: number | string): string {
  const name = labelText(label);
  if (kind === "condition") return name;
  const wording = kind === "harm" && key === HEALTH ? "wound" : kind;
  return translate(`SC.Use.dealt.${wording}`, { amount, name });
}
