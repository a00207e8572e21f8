import { deepClone, isData, type Data } from "../../shared/data.ts";
import { lineage } from "../core/utils.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Position, WindowOptions } from "./window-frame.ts";

type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?(event: Event, form: HTMLFormElement, formData: FormDataExtended): unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: WindowOptions;
  position: Position;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons?: number[] }>;
  form: FormOptions;
}

let lastId = 0;

export const BASE_OPTIONS = {
  id: "app-{id}",
  tag: "div",
  classes: [],
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  position: { width: "auto", height: "auto" },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
};

/** Objects merge, arrays concatenate and other values replace. */
function mergeOptions(target: Data, options: Data): Data {
  for (const [key, value] of Object.entries(options)) {
    const current = target[key];
    if (isData(current) && isData(value)) mergeOptions(current, value);
    else
      target[key] =
        Array.isArray(current) && Array.isArray(value) ? [...current, ...deepClone(value)] : deepClone(value);
  }
  return target;
}

/** The defaults of a class and its ancestors, oldest first, and then what was given. */
export function optionsFor(cls: { DEFAULT_OPTIONS: Data }, given: Data): ApplicationOptions {
  const own = lineage(cls).filter((each) => Object.hasOwn(each, "DEFAULT_OPTIONS"));
  const layers = [...own.reverse().map((each) => each.DEFAULT_OPTIONS), given];
  const options = layers.reduce(mergeOptions, {}) as ApplicationOptions;
  options.uniqueId = String(++lastId);
  options.classes = [...new Set([...(options.window.frame ? ["application"] : []), ...options.classes])];
  return options;
}
