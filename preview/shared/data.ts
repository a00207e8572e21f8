/** Plain JSON-like data and the helpers that both the server and the client need for it. */
export type Data = Record<string, unknown>;

/** An object literal, from this realm or another one. */
export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value : []);
export const isObject = (value: unknown): value is Data => typeof value === "object" && value !== null;
export const isSafeKey = (key: string): boolean => !["__proto__", "constructor", "prototype"].includes(key);

export function mapValues(data: Data, map: (value: unknown, key: string) => unknown): Data {
  const result: Data = {};
  for (const key of Object.keys(data)) if (isSafeKey(key)) result[key] = map(data[key], key);
  return result;
}

/** Copies literals and arrays; instances of classes are kept by reference, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isData(value) ? (mapValues(value, deepClone) as T) : value;
}

export const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export function isEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => isEqual(v, b[i]));
  if (!isData(a) || !isData(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && isEqual(a[key], b[key]));
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce<unknown>((at, key) => (isObject(at) && key in at ? at[key] : undefined), object);
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (!keys.every(isSafeKey)) return false;
  const last = keys.pop() ?? "";
  let holder = object as Data;
  for (const key of keys) holder = (holder[key] ??= {}) as Data;
  const changed = !(last in holder) || holder[last] !== value;
  holder[last] = value;
  return changed;
}

export function expandObject(data: Data): Data {
  const expand = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(expand) : isData(value) ? expandObject(value) : value;
  const result: Data = {};
  for (const [path, value] of Object.entries(data)) setProperty(result, path, expand(value));
  return result;
}

/** Objects merge and arrays are replaced. On the wire, "-=key" deletes and "==key" replaces in both generations. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    const name = key.replace(/^(-=|==)/, "");
    if (!isSafeKey(name) || value === undefined) continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, name);
    else if (!isData(value)) target[name] = deepClone(value);
    else target[name] = applyChanges(key === name ? asData(target[name]) : {}, value);
  }
  return target;
}

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const randomID = (length = 16): string =>
  Array.from({ length }, () => ALPHABET[Math.floor(Math.random() * ALPHABET.length)]).join("");

export const isId = (value: unknown): value is string => typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
