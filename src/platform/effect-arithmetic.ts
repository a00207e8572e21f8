// Foundry applies effects before derived data is worked out, so a formula's result would overwrite them.
// Their arithmetic is therefore repeated on that result, in the order that Foundry uses.
import { changesOf } from "./generation.ts";

const ARITHMETIC: Record<string, { priority: number; apply: (value: number, amount: number) => number }> = {
  multiply: { priority: 10, apply: (value, amount) => value * amount },
  add: { priority: 20, apply: (value, amount) => value + amount },
  subtract: { priority: 20, apply: (value, amount) => value - amount },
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

/** Gives what an actor's effects make of a number at a path, or of one that has several. */
export function effectArithmetic(actor: Actor.Implementation): (path: string | string[], value: number) => number {
  const changes = actor.appliedEffects.flatMap(numberChanges).sort((a, b) => a.priority - b.priority);
  return (path, value) => {
    const paths = [path].flat();
    return changes.reduce((result, { key, apply }) => (paths.includes(key) ? apply(result) : result), value);
  };
}
