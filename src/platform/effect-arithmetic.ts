// Foundry applies effects before derived data is worked out, so a formula's result would overwrite them.
// Their arithmetic is therefore repeated on that result, in the order that Foundry uses.
import { changesOf } from "./generation.ts";

/** The priority of an effect that adds. A lower one is applied earlier. */
export const ADDING = 20;

const ARITHMETIC: Record<string, { priority: number; apply: (value: number, amount: number) => number }> = {
  multiply: { priority: 10, apply: (value, amount) => value * amount },
  add: { priority: ADDING, apply: (value, amount) => value + amount },
  subtract: { priority: ADDING, apply: (value, amount) => value - amount },
  downgrade: { priority: 30, apply: Math.min },
  upgrade: { priority: 40, apply: Math.max },
  override: { priority: 50, apply: (_value, amount) => amount },
};

interface NumberChange {
  key: string;
  priority: number;
  apply: (value: number) => number;
}

function numberChanges(effect: ActiveEffect.Implementation): NumberChange[] {
  return changesOf(effect).flatMap((change) => {
    const arithmetic = ARITHMETIC[change.type];
    const amount = Number(change.value);
    // Foundry itself applies a change of the final phase, afterwards.
    if (!arithmetic || !Number.isFinite(amount) || change.isFinal) return [];
    return {
      key: change.key,
      priority: change.priority ?? arithmetic.priority,
      apply: (value: number) => arithmetic.apply(value, amount),
    };
  });
}

/**
 * Gives what an actor's effects make of a number at a path, or of one that has several.
 * `added` counts as one more effect that adds, so it comes on top of armour that is worn.
 */
export function effectArithmetic(
  actor: Actor.Implementation,
): (path: string | string[], value: number, added?: number) => number {
  const changes = actor.appliedEffects.flatMap(numberChanges);
  return (path, value, added = 0) => {
    const paths = [path].flat();
    const addition = { priority: ADDING, apply: (result: number) => result + added };
    return [addition, ...changes.filter(({ key }) => paths.includes(key))]
      .sort((a, b) => a.priority - b.priority)
      .reduce((result, { apply }) => apply(result), value);
  };
}
