import { hasChance } from "../data/actors/in-sight.ts";
import { isCreature } from "../data/actors/lookup.ts";
import { upgradeToken } from "../data/migrations/upgrade.ts";
import { withoutCopiedHistory } from "./replacing.ts";

const NUMBERED = /^(.* \()(\d+)\)$/;

/** A name that ends in a number, as "Guard (1)" does, with the next number that is free. */
function freeName(name: string, taken: ReadonlySet<string>): string {
  const [, stem, number] = NUMBERED.exec(name) ?? [];
  return stem && taken.has(name) ? freeName(`${stem}${BigInt(number ?? 0) + 1n})`, taken) : name;
}

export class SystemToken extends TokenDocument {
  /** For one that arrives without its scene, as from a macro or a module's preset. */
  static override migrateData(
    ...args: Parameters<typeof TokenDocument.migrateData>
  ): ReturnType<typeof TokenDocument.migrateData> {
    upgradeToken(args[0]);
    return super.migrateData(...args);
  }

  override getBarAttribute(
    ...args: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...args);
    // Every token starts with a bar for chance points, whether or not its actor has any.
    if (bar?.attribute === "chance" && isCreature(this.actor) && !hasChance(this.actor)) return null;
    // Foundry lets a bar be edited where it finds a number field, and finds none below a resource's key.
    return bar?.attribute.startsWith("resources.") ? { ...bar, editable: true } : bar;
  }

  /** Foundry numbers each actor's tokens apart, and each drop from a compendium makes a new actor. */
  protected override async _preCreate(...args: Parameters<TokenDocument["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const taken = new Set(this.parent?.tokens.map(({ name }) => name));
    if (!this.actorLink && taken.has(this.name)) this.updateSource({ name: freeName(this.name, taken) });
    const isCopy = !args[1].keepId;
    if (isCopy) this.updateSource(withoutCopiedHistory(this));
    return undefined;
  }
}
