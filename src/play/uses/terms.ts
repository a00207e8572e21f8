// Fixes the terms of a use at the moment it is made. Nothing here writes.
import type { Creature } from "../../data/actors/lookup.ts";
import { gearLabel } from "../../data/catalogue.ts";
import { hasAmount, kindOf, subjectOf, type WrittenConsequence } from "../../data/consequences.ts";
import { resultOf } from "../../data/formulas.ts";
import { resourceLabel } from "../../data/house-rules.ts";
import { payableKeys } from "../../data/money.ts";
import { GearData, quantityOf, stackWithPiece } from "../../data/items/gear.ts";
import { effectGivenBy } from "../../data/items/given-effects.ts";
import { difficultyFormulaOf, type Use } from "../../data/items/use.ts";
import { participantOf } from "../../data/messages/participant.ts";
import { asDifficulty } from "../../data/messages/request.ts";
import {
  targetsRoll,
  type Consequence,
  type UseParticipant,
  type UseMessage,
  type UseRecord,
} from "../../data/messages/use.ts";
import { labelText, literalLabel } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { RuleSetId } from "../../rules/rule-sets.ts";
import { memberOf } from "../audience.ts";
import { isHelpless } from "../conditions/statuses.ts";
import { paymentOfPart } from "./payment.ts";
import { keysIn, valuesFor, namesBetween } from "./values.ts";

/** An effect is stored on its card, and so needs nothing of the world. */
export const existsInWorld = (consequence: Pick<Consequence, "kind" | "key">): boolean =>
  kindOf(consequence).subjects?.keys().includes(consequence.key) ?? true;

function subjectFor(
  written: WrittenConsequence,
  item?: Item.Implementation,
): Pick<Consequence, "key" | "label" | "missing" | "effect"> {
  const { subjects } = kindOf(written);
  const key = subjectOf(written);
  if (subjects) return { key, label: subjects.labelOf(key), missing: !subjects.keys().includes(key), effect: null };
  const effect = item ? effectGivenBy(item) : null;
  const label = effect && effect.name !== item?.displayName ? literalLabel(effect.name) : item?.label;
  return { key: item?.identifier ?? "", label: label ?? literalLabel(""), missing: !effect, effect };
}

/** As a card stores them, with no dice thrown yet. Without `item`, there are no effects to give. */
export function consequencesOf({ consequences }: Pick<Use, "consequences">, item?: Item.Implementation): Consequence[] {
  return consequences.map((written) => {
    const { kind, half, duration, rounds } = written;
    const formula = hasAmount(written) ? written.formula : "";
    return { kind, half, duration, rounds, formula, faces: [], cause: literalLabel(""), ...subjectFor(written, item) };
  });
}

function notEnough(name: string, { label, amount }: UseRecord["cost"]): Refusal {
  return new Refusal("SC.Use.notEnough", { name, resource: labelText(label), amount });
}

/** Refuses a cost that the user cannot pay (U3). */
export function costOf({ cost: { resource, amount } }: Use, user: Creature): UseRecord["cost"] {
  const cost = { resource, label: resourceLabel(resource), amount };
  if (amount <= 0) return { ...cost, amount: 0 };
  if (!payableKeys().includes(resource)) throw new Refusal("SC.Use.noResource", { name: labelText(cost.label) });
  if ((user.system.worked.resources[resource]?.value ?? 0) < amount) throw notEnough(participantOf(user).name, cost);
  return cost;
}

/** The id of gear that is used up by this use, or blank. Refuses where none is left. */
export function pieceOf(item: Item.Implementation, user: Creature): string {
  if (!(item.system instanceof GearData) || !item.system.use.usesUp) return "";
  if (quantityOf(item)) return item.id ?? "";
  throw new Refusal("SC.Use.noneLeft", { name: participantOf(user).name, item: item.displayName });
}

/** U11. Refuses where no piece is left. */
export function ammunitionOf(use: Use, user: Creature): UseRecord["ammunition"] {
  if (!use.cost.item) return { id: "", label: literalLabel("") };
  const stack = stackWithPiece(user, use.cost.item);
  if (stack) return { id: stack.id ?? "", label: stack.label };
  throw new Refusal("SC.Use.noneLeft", {
    name: participantOf(user).name,
    item: labelText(gearLabel(use.cost.item, [user])),
  });
}

/** For a use whose cost another has got to first. */
export function shortOf(message: UseMessage): Refusal {
  const { user, item, cost, ammunition } = message.system;
  if (cost.amount && paymentOfPart(message, "cost") === "short") return notEnough(user.name, cost);
  const lacking = paymentOfPart(message, "piece") === "short" ? item : ammunition.label;
  return new Refusal("SC.Use.noneLeft", { name: user.name, item: labelText(lacking) });
}

/** What the item's formula gives for this user against this target. Null where it has none. */
export function difficultyOf(
  use: Use,
  rules: RuleSetId,
  user: Creature | null,
  target: Creature | null,
): number | null {
  const formula = difficultyFormulaOf(use, rules);
  return formula ? asDifficulty(resultOf(formula, namesBetween(formula, user, target)())) : null;
}

/** A difficulty that was worked out from an NPC's values would give them away (U7). */
export function tellsOfNpc(use: Use, rules: RuleSetId, user: Creature, targets: readonly Creature[]): boolean {
  const keys = keysIn(difficultyFormulaOf(use, rules));
  const read = [...(keys.user.length ? [user] : []), ...(keys.target.length ? targets : [])];
  return read.some((actor) => !actor.hasPlayerOwner);
}

/** S5: an attack on somebody who does not defend just works, and nobody rolls. */
export function againstFor({ against }: Pick<Use, "against">, targets: readonly Creature[]): Use["against"] {
  return against === "opposed" && targets.length > 0 && targets.every(isHelpless) ? "none" : against;
}

/** User and targets as the card stores them. */
export function participantsFor(
  use: Pick<Use, "against" | "consequences">,
  user: Creature,
  targets: readonly Creature[],
  difficultyFor: { user: number | null; target: (target: Creature) => number | null },
): Pick<UseRecord, "user" | "targets"> {
  const keys = keysIn(...consequencesOf(use).map(({ formula }) => formula));
  const stored = (actor: Creature, read: string[], difficulty: number | null): UseParticipant => ({
    ...memberOf(actor, actor === user ? [user] : targets),
    values: valuesFor(actor, read),
    difficulty,
    helpless: actor !== user && targetsRoll(use) && isHelpless(actor),
  });
  return {
    user: stored(user, keys.user, difficultyFor.user),
    targets: targets.map((target) => stored(target, keys.target, difficultyFor.target(target))),
  };
}
