// What an advantage or a condition does to checks, in words.
import { ruleSetsInPlay } from "../../data/settings.ts";
import { formatList, formatSigned, translate } from "../../platform/i18n.ts";
import { worthOf } from "../../rules/advantages.ts";
import { ruleSet, type RuleSetId } from "../../rules/rule-sets.ts";
import type { Names } from "./names.ts";

export const SCOPES = ["attributes", "domains", "skills"] as const;

export interface WorthText {
  rules: RuleSetId;
  text: string;
}

/** "Perception and Stealth", or "All checks". */
export function scopeText(scope: Record<(typeof SCOPES)[number], string[]>, names: Names): string {
  return (
    formatList(SCOPES.flatMap((list) => scope[list].map(names[list].nameOf))) || translate("SC.Sheet.Worth.everyCheck")
  );
}

/** "d20 +2", "Difficulty −3". */
export function worthTexts(shift: Parameters<typeof worthOf>[0]): WorthText[] {
  return ruleSetsInPlay().flatMap((rules) => {
    const { value, edge } = worthOf(shift, rules);
    // What helps a pool lowers its difficulty (P4).
    const amount = formatSigned(ruleSet(rules).shiftsMove === "difficulty" ? -value : value);
    const texts = [
      value && translate(`SC.Sheet.Worth.${rules}`, { amount }),
      edge && translate(`SC.Sheet.Worth.${edge}`),
    ];
    return texts.flatMap((text) => (text ? { rules, text } : []));
  });
}
