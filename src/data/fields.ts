// Foundry's defaults differ from field to field, so these spell them out once.
// No number has `min` or `max`: Foundry would clamp silently, where we refuse with a message.
import type { AnyObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { FORMAT } from "./format.ts";

const { fields } = foundry.data;

export const text = () => new fields.StringField({ required: true, nullable: false, blank: true, initial: "" });

export const html = () => new fields.HTMLField({ required: true, nullable: false, blank: true, initial: "" });

export const flag = (initial = false) => new fields.BooleanField({ required: true, nullable: false, initial });

export const whole = (initial = 0) => new fields.NumberField({ required: true, nullable: false, initial });

export const wholeOrNull = () => new fields.NumberField({ required: true, nullable: true, initial: null });

export const texts = () => new fields.ArrayField(text());

type Choice<T extends string | null, Nullable extends boolean> = foundry.data.fields.StringField<
  { required: true; nullable: Nullable },
  T,
  T,
  T
>;

/** One of some strings; the first unless stated. */
export const oneOf = <T extends string>(choices: readonly [T, ...T[]]): Choice<T, false> =>
  new fields.StringField(choiceOptions(choices, choices[0], false));

export const oneOfOrNull = <T extends string>(choices: readonly T[]): Choice<T | null, true> =>
  new fields.StringField(choiceOptions(choices, null, true));

function choiceOptions<Nullable extends boolean>(
  choices: readonly string[],
  initial: string | null,
  nullable: Nullable,
) {
  return { required: true, nullable, blank: false, choices: [...choices], initial } as const;
}

/** The fields of a `Label`. */
export const labelFields = () => ({ key: text(), name: text() });

export const label = () => new fields.SchemaField(labelFields());

/**
 * Long records that Foundry need not copy each time that it prepares a document. They are read from `_source`, and
 * checked as they are read.
 */
class HistoryField extends fields.ObjectField {
  override initialize(value: AnyObject) {
    return value;
  }
}

export const history = (): foundry.data.fields.ObjectField => new HistoryField();

export const formatField = () => ({ format: whole(FORMAT) });
