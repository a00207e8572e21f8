import { asData, asList, getProperty, setProperty, type Data } from "../../shared/data.ts";
import { CONFIG, EFFECT_MODES, SHOW_ICON } from "../core/config.ts";
import { HTMLField, ObjectField } from "../core/fields.ts";
import { i18n } from "../core/i18n.ts";
import { ArrayField, SchemaField, SetField } from "../core/nested-fields.ts";
import { session } from "../core/session.ts";
import { ClientDocument } from "./client-document.ts";
import type { Document } from "./document.ts";
import { worldCollection } from "./registry.ts";
import {
  commonFields,
  flag,
  image,
  integer,
  optionalText,
  requiredName,
  text,
  typedFields,
  type Fields,
} from "./schema.ts";
import type { Users } from "./user.ts";

/** v14's names, at the index of v13's modes. */
export const CHANGE_TYPES = Object.keys(EFFECT_MODES).map((mode) => mode.toLowerCase());

const ARITHMETIC: Record<string, (current: number, value: number) => number> = {
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  multiply: (current, value) => current * value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, value) => value,
};

interface PlannedChange {
  key: string;
  phase: string;
  priority: number;
  applyTo(target: object): unknown;
}

/** A field's `min` and `max` do not bound the result. */
function changedValue(current: unknown, type: string, value: unknown): unknown {
  if (typeof current === "number") return ARITHMETIC[type]?.(current, Number(value) || 0) ?? current;
  const cast = typeof current === "boolean" ? String(value) === "true" : value;
  if (type === "override" || (current ?? null) === null) return cast;
  return type === "add" && typeof current === "string" ? current + String(value) : current;
}

export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect";
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Fields {
    const change = () =>
      new SchemaField({ key: text(), value: text(), mode: integer(EFFECT_MODES.ADD), priority: integer(null) });
    return {
      ...commonFields(),
      ...typedFields("ActiveEffect", ["base"]),
      ...(session.generation === 13
        ? { changes: new ArrayField(change()) }
        : { showIcon: integer(SHOW_ICON.CONDITIONAL) }),
      name: requiredName(),
      img: image(),
      description: new HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      origin: optionalText(),
      duration: new ObjectField(),
      statuses: new SetField(text()),
      sort: integer(),
    };
  }

  static async fromStatusEffect(statusId: string): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}"`);
    return new this({
      name: i18n.localize(status.name),
      img: status.img,
      statuses: [statusId],
      showIcon: SHOW_ICON.ALWAYS,
    });
  }

  /** v14 reads effects in the shape of v13; the reverse does not hold. */
  static override migrateData(source: Data): Data {
    if (session.generation === 14 && source.changes) {
      const changes = asList(source.changes).map(({ mode = EFFECT_MODES.ADD, ...rest }) => ({
        type: CHANGE_TYPES[Number(mode)],
        ...rest,
      }));
      source.system = { ...asData(source.system), changes };
      delete source.changes;
    }
    return source;
  }

  override _initializeSource(data: Data, context: object): Data {
    const source = super._initializeSource(data, context);
    if (session.generation === 14) asData(source.system).changes ??= [];
    return source;
  }

  get isSuppressed(): boolean {
    return session.generation === 14 && getProperty(this, "duration.expired") === true;
  }

  /** No effect here has a duration of Foundry's. On v13 a status is enough. */
  get isTemporary(): boolean {
    return session.generation === 13 && this.statuses.size > 0;
  }

  /** With each new round, v14 ends an effect that counts as temporary and has no duration: foundryvtt/dnd5e#7002. */
  expire(): void {
    const isInCharge = session.generation === 14 && (worldCollection("User") as Users).activeGM?.isSelf;
    if (isInCharge && this.active && this.isTemporary) void this.update({ duration: { expired: true } });
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  plannedChanges(): PlannedChange[] {
    const changes = asList(getProperty(this, session.generation === 13 ? "changes" : "system.changes"));
    return changes.flatMap(
      ({ key, mode, type = CHANGE_TYPES[Number(mode)] ?? "add", value, phase = "initial", priority }) => {
        if (typeof key !== "string" || !key) return [];
        const applyTo = (target: object) => {
          const result = changedValue(getProperty(target, key), String(type), value);
          setProperty(target, key, result);
          return result;
        };
        const usual = CHANGE_TYPES.indexOf(type === "subtract" ? "add" : String(type)) * 10;
        return [{ key, phase: String(phase), priority: Number(priority ?? usual), applyTo }];
      },
    );
  }
}
