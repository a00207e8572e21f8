// A fight speaks of hits, misses and parries, and takes its colours from how things stand for the heroes.
import { findCreature } from "../../data/actors/lookup.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { findUse, participantsOf, userRolls, type UseMessage } from "../../data/messages/use.ts";
import { translate } from "../../platform/i18n.ts";
import { isFailure, type Outcome } from "../../rules/outcome.ts";
import { verdictWords, type VerdictWords } from "../wording.ts";

type Role = "attack" | "parry" | "dodge" | "resist";
type Verdict = Outcome | "cost";

const ICONS: Record<Role, Partial<Record<Verdict, string>>> = {
  attack: { success: "crosshairs" },
  parry: { success: "shield-halved", failure: "heart-crack", criticalFailure: "heart-crack" },
  dodge: { success: "person-running", failure: "heart-crack", criticalFailure: "heart-crack" },
  resist: { success: "shield-halved", failure: "bolt", criticalFailure: "bolt" },
};

/** What a foe's verdict is for the heroes. */
const REVERSED: Record<Verdict, Outcome> = {
  criticalSuccess: "criticalFailure",
  success: "failure",
  cost: "failure",
  failure: "success",
  criticalFailure: "criticalSuccess",
};

/** The stock skills that avoid a blow instead of meeting it. */
const EVASIONS = ["dodging", "acrobatics"];

/** Null for the user's roll of what does no harm: a healer does not hit. */
function roleIn({ system: use }: UseMessage, { actor, skill }: CheckMessage["system"]): Role | null {
  const harms = use.consequences.some(({ kind }) => kind === "harm");
  if (userRolls(use) && actor.uuid === use.user.uuid) return harms ? "attack" : null;
  if (!harms || use.against !== "opposed") return "resist";
  return EVASIONS.includes(skill) ? "dodge" : "parry";
}

function isHero({ uuid }: { uuid: string }): boolean {
  const actor = findCreature(uuid);
  return actor !== null && (actor.type === "character" || actor.hasPlayerOwner);
}

/** A check's verdict, in the words of a fight if it belongs to a use that this viewer has in the log. */
export function wordsOf({ system: check }: CheckMessage, outcome: Outcome): VerdictWords {
  const plain = verdictWords(outcome, check.hasCost);
  const use = findUse(check.group);
  const role = use?.visible && roleIn(use, check);
  if (!use || !role) return plain;
  const verdict = check.hasCost && isFailure(outcome) ? "cost" : outcome;
  const isFoe = !isHero(check.actor) && participantsOf(use).some(isHero);
  return {
    tone: isFoe ? REVERSED[verdict] : verdict,
    icon: ICONS[role][verdict] ?? plain.icon,
    verdict: translate(`SC.Fight.${role}.${verdict}`),
  };
}
