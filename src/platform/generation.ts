// Every difference between Foundry v13 and v14 that the system meets. The typings describe v13 only,
// so what v14 adds is read here by reflection and checked before it is used.
import { isV14 } from "./system.ts";
import { valueAt } from "./value-at.ts";

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** What the user has chosen below the chat log. */
export function chatVisibility(): Visibility {
  const mode = String(isV14() ? game.settings.get("core", "messageMode") : game.settings.get("core", "rollMode"));
  return VISIBILITIES.find((visibility) => mode.startsWith(visibility)) ?? "public";
}

/** The option of `ChatMessage.create` that makes a message public. */
export const publicMode = (): object => (isV14() ? { messageMode: "public" } : { rollMode: "publicroll" });

/** Update data that deletes these keys from the object it is merged into. */
export function deletionOf(keys: readonly string[]): Record<string, never> {
  const operator: unknown = isV14() ? Reflect.get(globalThis, "_del") : null;
  const deletion = Object.fromEntries(keys.map((key) => [isV14() ? key : `-=${key}`, operator]));
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the typings know neither form of deletion
  return deletion as Record<string, never>;
}

/** Update data that replaces the object at this key, instead of merging into it. */
export function replacementOf(key: string, value: unknown): object {
  const replace: unknown = isV14() && Reflect.get(globalThis, "_replace");
  return typeof replace === "function" ? { [key]: replace(value) } : { [`==${key}`]: value };
}

/** v14's types of change, at the index of v13's modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export interface EffectChange {
  key: string;
  /** As v14 names it. */
  type: string;
  value: string;
  /** Null: that of its type. */
  priority: number | null;
  /** v14 applies such a change after derived data. */
  isFinal: boolean;
}

export function changesOf(effect: ActiveEffect.Implementation): EffectChange[] {
  const changes: unknown = isV14() ? Reflect.get(effect.system, "changes") : effect.changes;
  return (Array.isArray(changes) ? changes : []).map((change: unknown) => {
    const priority = valueAt(change, "priority");
    return {
      key: String(valueAt(change, "key")),
      type: String(isV14() ? valueAt(change, "type") : CHANGE_TYPES[Number(valueAt(change, "mode"))]),
      value: String(valueAt(change, "value") ?? ""),
      priority: typeof priority === "number" ? priority : null,
      isFinal: valueAt(change, "phase") === "final",
    };
  });
}

/** The paths that an active effect changes. */
export const changedKeys = (effect: ActiveEffect.Implementation): string[] => changesOf(effect).map(({ key }) => key);

/** The part of an active effect's data that changes the number at each path in one way. */
export function changesData(
  type: "add" | "override",
  numbers: readonly { key: string; value: number; priority?: number }[],
): object {
  const changes = numbers.map((change) => ({ ...change, value: String(change.value) }));
  if (isV14()) return { system: { changes: changes.map((change) => ({ ...change, type })) } };
  return { changes: changes.map((change) => ({ ...change, mode: CHANGE_TYPES.indexOf(type) })) };
}

export const additiveChange = (key: string, value: number): object => changesData("add", [{ key, value }]);

/** The part of an active effect's data that shows its icon on tokens. v13 goes by `isTemporary` instead. */
export const withIcon = (): object => (isV14() ? { showIcon: valueAt(CONST, "ACTIVE_EFFECT_SHOW_ICON.ALWAYS") } : {});

/** What the user typed, from what the `chatMessage` hook gets: on v14 that is HTML. Its entities stay. */
export function typedText(message: string): string {
  const spaced = message.replace(/<br\s*\/?>|<\/p>|&nbsp;/g, " ");
  return (isV14() ? spaced.replace(/<[^<>]*>/g, "") : spaced).trim();
}

/** Opens an application in the browser window of another. Undefined on v13, which has no detached windows. */
export function renderChild(parent: object, child: object): Promise<unknown> | undefined {
  const render: unknown = Reflect.get(parent, "renderChild");
  return typeof render === "function" ? Promise.resolve(render.call(parent, child)) : undefined;
}
