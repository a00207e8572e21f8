import { asData, isData, mapValues, type Data } from "../../shared/data.ts";
import { DataField, ObjectField, type FieldOptions } from "./fields.ts";

function adopt(parent: DataField, child: DataField, name: string): DataField {
  if (!(child instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
  if (child.parent) throw new Error(`The "${child.fieldPath}" field already belongs to another parent.`);
  return Object.assign(child, { parent, name });
}

export class SchemaField extends ObjectField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: FieldOptions = {}) {
    super(options);
    this.fields = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, adopt(this, field, name)]));
  }

  get(name: string): DataField | undefined {
    return this.fields[name];
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  /** It finds nothing below a key of a `TypedObjectField`: foundryvtt/foundryvtt#13286 and #14300. */
  getField(path: string | string[]): DataField | undefined {
    const step = (field: DataField | undefined, name: string) =>
      field instanceof SchemaField ? field.get(name) : undefined;
    return (Array.isArray(path) ? path : path.split(".")).reduce<DataField | undefined>(step, this);
  }

  /** Keys outside the schema are dropped. */
  override _cleanType(value: unknown, options: { source?: Data }): Data {
    const data = asData(value);
    const cleaned: Data = {};
    for (const [name, field] of this.entries()) {
      const result = field.clean(data[name], { source: options.source ?? data });
      if (result !== undefined) cleaned[name] = result;
    }
    return cleaned;
  }

  protected override innerProblems(value: unknown, path: string, source: Data): string[] {
    return this.entries().flatMap(([name, field]) =>
      field.problems(asData(value)[name], path ? `${path}.${name}` : name, source),
    );
  }

  override initialize(value: unknown, model: object): unknown {
    return isData(value) ? mapValues(this.fields, (_, name) => this.get(name)?.initialize(value[name], model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? mapValues(this.fields, (_, name) => this.get(name)?.toObject(Reflect.get(value, name))) : value;
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  override _cleanType(value: unknown, options: { source?: Data }): Data {
    const { validateKey } = this.options;
    const kept = Object.entries(asData(value)).filter(
      ([key]) => typeof validateKey !== "function" || validateKey(key) !== false,
    );
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry, options));
  }

  protected override innerProblems(value: unknown, path: string, source: Data): string[] {
    return Object.entries(asData(value)).flatMap(([key, entry]) =>
      this.element.problems(entry, `${path}.${key}`, source),
    );
  }

  override initialize(value: unknown, model: object): unknown {
    return isData(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isData(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }
}

export class ArrayField extends DataField {
  declare min?: number;
  declare max?: number;
  readonly element: DataField;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = adopt(this, element, "element");
  }

  protected override emptyValue(): unknown {
    return [];
  }

  /** An object with numeric keys, as a form gives it, becomes the whole array. */
  override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isData(value)) return [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = entry;
    return [...list];
  }

  override _cleanType(value: unknown, options: { source?: Data }): unknown[] {
    return this._cast(value).map((entry) => this.element.clean(entry, options));
  }

  protected override innerProblems(value: unknown, path: string, source: Data): string[] {
    const list = this._cast(value);
    if (list.length < (this.min ?? 0) || list.length > (this.max ?? Infinity)) return [`${path}: has the wrong length`];
    return list.flatMap((entry, index) => this.element.problems(entry, `${path}.${index}`, source));
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? this._cast(value).map((entry) => this.element.toObject(entry)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: object): unknown {
    const list = super.initialize(value, model);
    return Array.isArray(list) ? new Set(list) : list;
  }
}
