import type { Account } from "../../books/account.ts";
import { flag, formatField, history, html, text, whole } from "../fields.ts";
import { HEALTH, houseRules, keysInPlay } from "../house-rules.ts";
import { setting } from "../settings.ts";
import { closeTargets, openTargets, roundTargets, type Bonuses } from "./effect-targets.ts";
import { resourcesField, roundValues, workOutValues, type WorkedValues } from "./resources.ts";

const { SchemaField, TypedObjectField } = foundry.data.fields;

/** The length of a token's chance bar where there is no cap, until the balance outgrows it. */
const CHANCE_BAR = 5;

export const creatureSchema = (hasChance: boolean) => ({
  ...formatField(),
  concept: text(),
  attributes: new TypedObjectField(new SchemaField({ value: whole() })),
  health: new SchemaField({ value: whole(10), max: whole(10) }),
  resources: resourcesField(),
  /** `max` is derived. It is a field so that Foundry lets a token bar edit `value`. */
  chance: new SchemaField({ enabled: flag(hasChance), value: whole(), max: whole() }),
  /** See `accounts.ts` and `attempts.ts`. */
  receipts: history(),
  attempts: history(),
  notes: html(),
});

type CreatureSchema = ReturnType<typeof creatureSchema>;

/** What characters and NPCs have in common: all that a check reads. */
export class CreatureData extends foundry.abstract.TypeDataModel<CreatureSchema, Actor.Implementation> {
  declare bonuses: Bonuses;
  /** By identifier, with what origin and effects add. A former identifier reads the same. */
  declare skillValues: Record<string, number>;
  declare derived: Record<string, number>;
  declare worked: WorkedValues;
  /** A cache of the accounts read since it was last prepared. See `data/accounts.ts`. */
  declare accounts: Map<string, Account>;

  static override defineSchema(): CreatureSchema {
    return creatureSchema(true);
  }

  /** Whether the world's formula gives its maximum health. An NPC keeps the number on its sheet. */
  get hasHealthFormula(): boolean {
    return this.parent.type === "character" && houseRules().healthMax !== "";
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.accounts = new Map();
    // An effect adds to what is there, so everything that it may target starts as a number.
    for (const { key } of houseRules().attributes) this.attributes[key] ??= { value: 0 };
    for (const key of keysInPlay(houseRules().resources)) this.resources[key] ??= { value: 0, max: 0 };
    openTargets(this.parent, this);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    roundTargets(this);
    this.prepareResources();
    const { chance } = this;
    chance.value = chance.enabled ? Math.max(0, Math.floor(chance.value)) : 0;
    chance.max = chance.enabled ? Math.max(setting("chanceCap") || CHANCE_BAR, chance.value) : 0;
  }

  /** Once every effect has been applied. On v14, some come after the derived data. */
  prepareFinalData(): void {
    roundTargets(this);
    roundValues(this.worked);
    closeTargets(this.parent, this);
  }

  /** `worked` shares its objects with the paths that effects change, so that both always read the same. */
  private prepareResources(): void {
    this.worked = workOutValues(this);
    this.derived = this.worked.derived;
    for (const [key, resource] of Object.entries(this.worked.resources)) {
      if (key === HEALTH) this.worked.resources[key] = Object.assign(this.health, resource);
      else this.resources[key] = resource;
    }
  }
}
