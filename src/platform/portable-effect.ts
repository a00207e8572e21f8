import { CHANGE_TYPES } from "./generation.ts";
import { isV14 } from "./system.ts";
import { valueAt } from "./value-at.ts";

function portableChange(change: unknown): object {
  const type = String(valueAt(change, "type"));
  const value = valueAt(change, "value");
  const text = typeof value === "string" ? value : JSON.stringify(value);
  const mode = CHANGE_TYPES.indexOf(type === "subtract" ? "add" : type);
  return {
    key: valueAt(change, "key"),
    mode: isV14() ? Math.max(0, mode) : valueAt(change, "mode"),
    value: type === "subtract" ? String(-Number(value)) : text,
    priority: valueAt(change, "priority") ?? null,
  };
}

export type PortableEffect = {
  name: string;
  img: unknown;
  description: unknown;
  disabled: unknown;
  transfer: unknown;
  statuses: string[];
  changes: object[];
};

/** An effect's source as data that both generations read: v14 takes the shape of v13, and not the reverse. */
export function portableEffect(effect: unknown): PortableEffect {
  const changes = valueAt(effect, isV14() ? "system.changes" : "changes");
  const statuses = valueAt(effect, "statuses");
  return {
    name: String(valueAt(effect, "name")),
    img: valueAt(effect, "img"),
    description: valueAt(effect, "description"),
    disabled: valueAt(effect, "disabled"),
    transfer: valueAt(effect, "transfer"),
    statuses: Array.isArray(statuses) ? statuses.map(String) : [],
    changes: Array.isArray(changes) ? changes.map(portableChange) : [],
  };
}
