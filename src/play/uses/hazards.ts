// A hazard is a use with no item and no user (U10): a trap, a fall, a healing spring.
import { loadCatalogue } from "../../data/catalogue.ts";
import type { Creature } from "../../data/actors/lookup.ts";
import { hasAmount, writtenConsequence, type WrittenConsequence } from "../../data/consequences.ts";
import { readFormula, resultOf, withDice } from "../../data/formulas.ts";
import { formulaNames } from "../../data/house-rules/formula-names.ts";
import {
  asUse,
  MOST_TARGETS,
  type Consequence,
  type UseParticipant,
  type UseMessage,
} from "../../data/messages/use.ts";
import { ruleSetFor, setting } from "../../data/settings.ts";
import { literalLabel } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { isSecret } from "../../rules/check.ts";
import { formulaName } from "../../text/formula/parse.ts";
import { respelled } from "../../text/formula/tokens.ts";
import { OWN_WORDS, TARGET } from "../../text/formula/words.ts";
import { memberOf, visibilityFor, whisperForGroup } from "../audience.ts";
import { requireOwner } from "../guards.ts";
import type { CheckOptions } from "../checks/options.ts";
import { settleUse } from "./dealing.ts";
import { missingRefusal } from "./due.ts";
import { consequencesOf } from "./terms.ts";
import { keysIn, namesOf, PLAIN_LANDING, valuesFor } from "./values.ts";

/** With no user, `@constitution` can only mean the target's. */
function completed(given: Parameters<typeof writtenConsequence>[0]): WrittenConsequence {
  const written = writtenConsequence(given);
  const formula = respelled(formulaNames().stored(written.formula), ({ key, isTargets }, asWritten) =>
    isTargets || OWN_WORDS.includes(key) ? asWritten : formulaName(`${TARGET}.${key}`),
  );
  return { ...written, formula };
}

function requireSound(consequence: Consequence): void {
  const missing = missingRefusal(consequence);
  if (missing) throw missing;
  if (!hasAmount(consequence)) return;
  const names = namesOf({}, valuesFor(null, keysIn(consequence.formula).target), PLAIN_LANDING);
  for (const key of readFormula(consequence.formula).keys) resultOf(formulaName(key), names);
}

/** As a card stores them. Refuses what the world lacks and a formula that cannot be read. Needs the catalogue. */
export function hazardConsequences(written: CheckOptions["consequences"] = []): Consequence[] {
  const consequences = consequencesOf({ consequences: written.map(completed) });
  consequences.forEach(requireSound);
  return consequences;
}

/** The options that bring about the same hazard again, with new dice. */
export function writtenIn(hazard: UseMessage | undefined): CheckOptions["consequences"] {
  return hazard?.system.consequences.flatMap(({ kind, key, formula, half }) =>
    kind === "effect" ? [] : { kind, formula, half, resource: key, condition: key },
  );
}

interface HazardRecord {
  hazard: boolean;
  consequences: Consequence[];
  targets: Partial<UseParticipant>[];
}

async function recordOf(targets: readonly Creature[], written: CheckOptions["consequences"]): Promise<HazardRecord> {
  if (targets.length > MOST_TARGETS) throw new Refusal("SC.Use.tooManyTargets", { max: MOST_TARGETS });
  await loadCatalogue();
  const consequences = await Promise.all(hazardConsequences(written).map(withDice));
  const read = keysIn(...consequences.map(({ formula }) => formula)).target;
  return {
    hazard: true,
    consequences,
    targets: targets.map((target) => ({ ...memberOf(target, targets), values: valuesFor(target, read) })),
  };
}

/**
 * The message that keeps the consequences of a check or a request, to be posted in one write with that card.
 * It never shows in the log: the checks name it as their `hazard`, and their card tells what it has dealt.
 */
export async function hazardFor(
  targets: readonly Creature[],
  options: CheckOptions,
): Promise<(ChatMessage.CreateData & { _id: string }) | undefined> {
  if (!options.consequences?.length) return undefined;
  const system = {
    ...(await recordOf(targets, options.consequences)),
    rules: options.rules,
    against: "resisted" as const,
    hidden: isSecret(options),
    atOnce: setting("applyAtOnce"),
  };
  return { _id: foundry.utils.randomID(), type: "use" as const, system };
}

/** `/harm` and `/heal`. Only an owner may do it, so nobody is asked to apply it. */
export async function inflict(
  targets: readonly Creature[],
  consequences: CheckOptions["consequences"],
  name = "",
): Promise<void> {
  for (const target of targets) requireOwner(target);
  const record = await recordOf(targets, consequences);
  const visibility = visibilityFor(targets);
  const system = { ...record, item: literalLabel(name), rules: ruleSetFor(), atOnce: true, visibility };
  const whisper = whisperForGroup(visibility, targets);
  const message = asUse(await ChatMessage.implementation.create({ type: "use", whisper, system }));
  if (!message) throw new Refusal("SC.Refusal.notSaved");
  await settleUse(message);
}
