/** Reads a dotted path from data of unknown shape, such as a partial update. */
export function valueAt(data: unknown, path: string): unknown {
  return typeof data === "object" && data ? foundry.utils.getProperty(data, path) : undefined;
}

/** Writes to a dotted path, and leaves it to the caller to check the result. */
export function setValueAt(data: object, path: string, value: unknown): void {
  foundry.utils.setProperty(data, path, value);
}
