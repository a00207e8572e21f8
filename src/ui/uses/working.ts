// How an amount came about, in the reader's words and without the values that they may not see (U7).
import { findCreature } from "../../data/actors/lookup.ts";
import { attributeKeys, derivedKeys, derivedLabel, resourceKeys, resourceLabel } from "../../data/house-rules.ts";
import type { Consequence, Party, UseMessage } from "../../data/messages/use.ts";
import { formatNumber, labelText, translate } from "../../platform/i18n.ts";
import { seesDifficulty } from "../../play/audience.ts";
import { seesValues } from "../../play/uses/secrets.ts";
import { keysIn, namesOf, type Landing } from "../../play/uses/values.ts";
import { ruleSet } from "../../rules/rule-sets.ts";
import { inWords } from "../../text/formula/tokens.ts";
import { namesFor } from "../sheets/names.ts";
import type { Term } from "../wording.ts";

export interface Working {
  faces: number[];
  formula: string;
  terms: Term[];
  /** Why a part of the formula is always 0. */
  hint: string;
}

function nameOf(key: string, owner: Party): string {
  if (resourceKeys().includes(key)) return labelText(resourceLabel(key));
  if (derivedKeys().includes(key)) return labelText(derivedLabel(key));
  const { attributes, skills } = namesFor(findCreature(owner.uuid));
  return (attributeKeys().includes(key) ? attributes : skills).nameOf(key);
}

/** Null for a bare number, and for an NPC's use in a player's eyes. */
export function workingOf(
  { system: use }: UseMessage,
  target: Party,
  { formula, faces }: Consequence,
  landing: Landing,
): Working | null {
  if (!seesValues(use.user.uuid) || !/\D/.test(formula.trim())) return null;
  const keys = keysIn(formula);
  const valueOf = namesOf(use.user.values, target.values, landing);
  const terms = new Map<string, Term>();
  function add(key: string, text: string, isSeen: boolean): void {
    const value = isSeen ? valueOf(key) : undefined;
    terms.set(key, { text, value: value === undefined ? "?" : formatNumber(value) });
  }
  for (const key of keys.verdict) add(key, translate(`SC.Use.Working.${key}`), key !== "margin" || seesDifficulty(use));
  for (const key of keys.user) add(key, nameOf(key, use.user), true);
  for (const key of keys.target) {
    add(`target.${key}`, translate("SC.Use.Working.ofTarget", { name: nameOf(key, target) }), seesValues(target.uuid));
  }

  const isBareContest = use.against === "opposed" && !ruleSet(use.rules).has.levels;
  const isIdle = isBareContest && keys.verdict.some((key) => key !== "margin");
  return {
    faces: [...faces],
    formula: inWords(formula, {
      name: (key) => terms.get(key)?.text ?? key,
      dice: (dice, sides) => translate("SC.Term.dice", { dice, faces: sides }),
    }),
    terms: [...terms.values()],
    hint: isIdle ? translate("SC.Use.Working.bareContest") : "",
  };
}
