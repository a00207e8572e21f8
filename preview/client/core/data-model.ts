import {
  applyChanges,
  asData,
  deepClone,
  expandObject,
  isData,
  isEqual,
  messageOf,
  type Data,
} from "../../shared/data.ts";
import type { DataField } from "./fields.ts";
import { guarded } from "./hooks.ts";
import { SchemaField } from "./nested-fields.ts";
import { fromWire, toWire } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The data is a clean part of the parent's source, to be shared and not copied. */
  shared?: boolean;
}

export interface ChangeOptions {
  dryRun?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** The requested changes as cleaning left them, without those that change nothing. */
function effectiveChanges(changes: Data, before: Data, after: Data, diff: boolean): Data {
  const result: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const name = key.replace(/^(-=|==)/, "");
    const [old, value] = [before[name], after[name]];
    if (value === undefined) {
      if (key.startsWith("-=") && (old !== undefined || !diff)) result[key] = null;
    } else if (key === name && isData(change) && isData(old) && isData(value)) {
      const inner = effectiveChanges(change, old, value, diff);
      if (Object.keys(inner).length > 0) result[key] = inner;
    } else if (!diff || !isEqual(old, value))
      result[key !== name && isData(value) ? `==${name}` : name] = deepClone(value);
  }
  return result;
}

export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data | DataModel = {}, context: ModelContext = {}) {
    const given = data instanceof DataModel ? data.toObject() : data;
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    const source = context.shared ? given : this._initializeSource(expandObject(given), context);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    if (!context.shared) this.validate();
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  /** Runs on whole documents and on partial updates alike; only a migration in place counts. */
  static migrateDataSafe(source: Data): Data {
    guarded(`${this.name}.migrateData`, () => {
      if (this.migrateData(source) !== source) throw new Error("migrateData must change its source and return it.");
    });
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return asData(this.schema.clean(source, { source }));
  }

  static validateJoint(_data: Data): void {}

  static problems(source: Data, path = ""): string[] {
    const problems = this.schema.problems(source, path, source);
    try {
      if (problems.length === 0) this.validateJoint(source);
      return problems;
    } catch (error) {
      return [messageOf(error)];
    }
  }

  protected get ownClass(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this.ownClass.schema;
  }

  _configure(_context: ModelContext): void {}

  _initializeSource(data: Data, _context: ModelContext): Data {
    return this.ownClass.cleanData(this.ownClass.migrateDataSafe(data));
  }

  _initialize(): void {
    for (const [name, field] of this.schema.entries())
      Reflect.set(this, name, field.initialize(this._source[name], this));
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes }: { changes?: Data } = {}): boolean {
    if (changes) this.updateSource(changes, { dryRun: true });
    else this.assertValid(this._source);
    return true;
  }

  protected assertValid(source: Data): void {
    const problems = this.ownClass.problems(source);
    if (problems.length > 0) throw new Error(`${this.ownClass.name} validation errors:\n  ${problems.join("\n  ")}`);
  }

  /** Lets a subclass adjust changes before they are merged. */
  protected resolveChanges(changes: Data): Data {
    return changes;
  }

  updateSource(changes: Data = {}, { dryRun = false, diff = true, recursive = true }: ChangeOptions = {}): Data {
    const entries = Object.entries(toWire(expandObject(changes)));
    const replace = (key: string) => (recursive || /^(-=|==|_id$)/.test(key) ? key : `==${key}`);
    const wanted = this.resolveChanges(Object.fromEntries(entries.map(([key, value]) => [replace(key), value])));
    const candidate = this.ownClass.cleanData(applyChanges(deepClone(this._source), wanted));
    this.assertValid(candidate);
    const effective = effectiveChanges(wanted, this._source, candidate, diff);
    if (!dryRun) {
      applyChanges(this._source, effective);
      this._initialize();
    }
    return fromWire(effective);
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : asData(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: Data = {}, context: ModelContext = {}): unknown {
    const data = applyChanges(this.toObject(), toWire(expandObject(changes)));
    return new this.ownClass(data, { parent: this.parent, ...context });
  }
}

/** The `system` of a document. The document calls these methods; a system overrides them. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  override _initialize(): void {
    for (const name of this.schema.keys()) {
      if (!Reflect.set(this, name, undefined))
        throw new Error(`${this.ownClass.name} has a field and a getter named "${name}".`);
    }
    super._initialize();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  async _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return undefined;
  }
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}
