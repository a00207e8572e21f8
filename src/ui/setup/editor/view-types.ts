import type { NameGroup } from "../../formula-fields.ts";
import type { PastePreview } from "../../npcs/preview.ts";
import type { Option } from "../../options.ts";

/** One control of `templates/setup/field.hbs`: a list if it has choices, a checkbox if it has `checkbox`, else text. */
export interface FieldView {
  name: string;
  label: string;
  /** What a screen reader hears, where the label alone would not tell one row from another. */
  spoken?: string;
  hint?: string;
  /** The world's value. What the GM has typed over it stays through a redraw. */
  value?: string;
  checkbox?: { checked: boolean };
  choices?: Option[];
  placeholder?: string;
  isFixed?: boolean;
  isLong?: boolean;
  isFormula?: boolean;
  /** A class that sizes the control. */
  look?: string;
  result?: FormulaResult;
}

export interface FormulaResult {
  text: string;
  isFault: boolean;
}

export interface ButtonView {
  edit: string;
  icon: string;
  label: string;
  disabled?: boolean;
}

export interface ListRowView {
  id: string;
  retired: boolean;
  img?: string;
  fields: FieldView[];
  /** Folded away under `summary`. */
  details: FieldView[];
  summary: string;
  scope?: { prompt: string; chosen: (Option & { remove: string })[]; choices: Option[] };
  buttons: ButtonView[];
}

export interface PanelView {
  id: string;
  title: string;
  hint?: string;
  /** A class that lays out `fields`. */
  look?: string;
  fields?: FieldView[];
  /** How a pasted list was read. */
  pasted?: PastePreview;
  list?: { id: string; add: string; rows: ListRowView[] };
  /** What a click puts into the formula that is being edited. */
  names?: NameGroup[];
}
