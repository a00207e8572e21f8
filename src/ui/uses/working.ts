// How an amount came about, in the reader's words and without the values that they may not see (U7).
import { formulaInWords, valueName } from "../../data/formulas.ts";
import type { Consequence, UseParticipant, UseMessage } from "../../data/messages/use.ts";
import { featureInPlay } from "../../data/settings.ts";
import { formatList, formatNumber, translate } from "../../platform/i18n.ts";
import { seesDifficulty, seesValues } from "../../play/audience.ts";
import { checksFor } from "../../play/uses/due.ts";
import { keysIn, namesOf, type Landing } from "../../play/uses/values.ts";
import { ruleSet } from "../../rules/rule-sets.ts";
import type { SumTerm } from "../wording.ts";

export interface Working {
  faces: number[];
  /** In words. Where it holds a secret, a sentence that names it. */
  formula: string;
  terms: SumTerm[];
  /** Why a part of the formula is always 0. */
  hint: string;
}

interface Operand {
  key: string;
  name: string;
  isSeen: boolean;
}

function operandsOf(target: UseParticipant, formula: string): Operand[] {
  const keys = keysIn(formula);
  return [
    ...keys.verdict.map((key) => ({ key, name: translate(`SC.Use.Working.${key}`), isSeen: true })),
    ...keys.user.map((key) => ({ key, name: valueName(key), isSeen: true })),
    ...keys.target.map((key) => ({
      key: `target.${key}`,
      name: valueName(`target.${key}`),
      isSeen: seesValues(target.uuid),
    })),
  ];
}

/** Stock weapons count success levels, of which a world that plays only the d20 has never heard. */
const isForeign = (key: string): boolean => key === "levels" && !featureInPlay("levels");

/** A part of the formula that never adds anything looks like a fault. */
function idleHint({ system: use }: UseMessage, operands: readonly Operand[]): string {
  const isIdle = !ruleSet(use.rules).has.levels && operands.some(({ key }) => key === "levels");
  return isIdle ? translate("SC.Use.Working.noLevels") : "";
}

/** From the amount, its dice and the word "margin", a reader could work out a hidden difficulty (D8). */
const readsHiddenMargin = (message: UseMessage, target: UseParticipant, formula: string): boolean =>
  keysIn(formula).verdict.includes("margin") &&
  !checksFor(message, target).every(({ system }) => seesDifficulty(system));

/** Null for a bare number, and in a player's eyes for an NPC's use or one that would tell a hidden difficulty. */
export function workingOf(
  message: UseMessage,
  target: UseParticipant,
  { formula, faces }: Consequence,
  landing: Landing,
): Working | null {
  const { user, hazard } = message.system;
  if (!(hazard || seesValues(user.uuid)) || !/\D/.test(formula.trim())) return null;
  if (readsHiddenMargin(message, target, formula)) return null;
  const operands = operandsOf(target, formula).filter(({ key }) => !isForeign(key));
  const valueOf = namesOf(user.values, target.values, landing);
  const seen = operands.filter(({ isSeen }) => isSeen);
  const unseen = operands.filter(({ isSeen }) => !isSeen).map(({ name }) => name);
  const sum = formulaInWords(
    formula,
    (key) => operands.find((operand) => operand.key === key)?.name ?? formatNumber(valueOf(key) ?? 0),
  );
  return {
    faces: [...faces],
    terms: seen.map(({ key, name }) => ({ text: name, value: formatNumber(valueOf(key) ?? 0) })),
    // From the sum and its other terms a reader could work out the secret one, so the sum is left out.
    formula: unseen.length ? translate("SC.Use.Working.unseen", { names: formatList(unseen) }) : sum,
    hint: idleHint(message, operands),
  };
}
