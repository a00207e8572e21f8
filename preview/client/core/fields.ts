import { deepClone, isData, isId, messageOf, type Data } from "../../shared/data.ts";

type Choices = unknown[] | Data;

export interface FieldOptions extends Data {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
}

/** Input is cleaned first, which casts and clamps without a word, and validated second. */
export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices?: Choices | (() => Choices);
  readonly options: FieldOptions;
  name = "";
  parent: DataField | undefined;

  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, initial: undefined, label: "", hint: "" };
  }

  constructor(options: FieldOptions = {}) {
    const { validate, ...settings } = options;
    this.options = options;
    Object.assign(this, new.target._defaults, settings);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined || !this.required) return deepClone(this.initial);
    return this.emptyValue();
  }

  /** What a required field starts with when it names no initial value. */
  protected emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value: unknown, options: { source?: Data } = {}): unknown {
    const given = value === undefined ? this.getInitialValue(options.source) : value;
    return given === null || given === undefined ? given : this._cleanType(this._cast(given), options);
  }

  _cast(value: unknown): unknown {
    return value;
  }

  _cleanType(value: unknown, _options: { source?: Data }): unknown {
    return value;
  }

  /** Every reason why a cleaned value is invalid, each with its path. */
  problems(value: unknown, path: string, source: Data): string[] {
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    try {
      this._validateType(value);
      const { validate, validationError = "is not a valid value" } = this.options;
      if (typeof validate === "function" && validate(value, { source }) === false)
        return [`${path}: ${validationError}`];
      return this.innerProblems(value, path, source);
    } catch (error) {
      return [`${path}: ${messageOf(error)}`];
    }
  }

  protected innerProblems(_value: unknown, _path: string, _source: Data): string[] {
    return [];
  }

  _validateType(value: unknown): void {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices || (Array.isArray(choices) ? choices.includes(value) : Object.hasOwn(choices, String(value)))) return;
    throw new Error(`${String(value)} is not a valid choice`);
  }

  initialize(value: unknown, _model: object): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  override _cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    const rounded = this.integer ? Math.round(value) : value;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
  }

  override _validateType(value: unknown): void {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && Number(value) <= 0) throw new Error("must be a positive number");
    super._validateType(value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true };
  }

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) this.blank = Boolean(options.blank);
  }

  protected override emptyValue(): unknown {
    return this.blank ? "" : super.emptyValue();
  }

  override _cast(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  override _validateType(value: unknown): void {
    if (value !== "") super._validateType(value);
    else if (!this.blank) throw new Error("may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

export class FilePathField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }

  override _validateType(value: unknown): void {
    const image = /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;
    if (value !== "" && !image.test(String(value))) throw new Error("does not have a valid file extension");
    super._validateType(value);
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }

  override _cast(value: unknown): string | null {
    return super._cast(Reflect.get(Object(value), "_id") ?? value);
  }

  override _validateType(value: unknown): void {
    if (!isId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override emptyValue(): unknown {
    return {};
  }

  override _cast(value: unknown): Data {
    if (isData(value)) return value;
    const toObject: unknown = Reflect.get(Object(value), "toObject");
    return typeof toObject === "function" ? toObject.call(value) : {};
  }

  override initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }
}
