import { labelText, type Label } from "../platform/i18n.ts";
import { fold } from "../text/identifier.ts";

interface Entry {
  identifier: string;
  formerIdentifiers: string[];
  label: Label;
}

/** Of several entries under one key, the first keeps it. */
function indexBy<T>(entries: readonly T[], keysOf: (entry: T) => string[]): Map<string, T> {
  const index = new Map<string, T>();
  for (const entry of entries) {
    for (const key of keysOf(entry)) if (key && !index.has(key)) index.set(key, entry);
  }
  return index;
}

/** Items from one place, best first. Each index is built when it is first needed. */
export class Shelf<T extends Entry> {
  #byIdentifier?: Map<string, T>;
  #byName?: Map<string, T>;

  constructor(readonly entries: readonly T[]) {}

  get(identifier: string): T | undefined {
    this.#byIdentifier ??= indexBy(this.entries, (entry) => [entry.identifier]);
    return this.#byIdentifier.get(identifier);
  }

  /** By its name or any identifier that it has had, whatever the case, accents and punctuation. */
  named(name: string): T | undefined {
    const namesOf = ({ identifier, formerIdentifiers, label }: T): string[] => [
      ...new Set([labelText(label), label.name, identifier, ...formerIdentifiers]),
    ];
    this.#byName ??= indexBy(this.entries, (entry) => namesOf(entry).map(fold));
    return this.#byName.get(fold(name));
  }
}
