import type { Creature } from "../../../data/actors/lookup.ts";
import { requireLiving } from "../../../play/guards.ts";

/** The jobs of the GM screen, of which it shows one at a time. */
export type TabId = "party" | "fight" | "trade" | "clocks" | "characters";

/** What a section may ask of the screen that it stands on. */
export interface Screen {
  readonly tab: TabId;
  /** What stands in the field of this name, in any section. Blank until the screen is drawn. */
  typed(field: string): string;
  /** How many rows a list shows. A button with the action `showMore` raises it. */
  readonly rowLimit: number;
  /** For a section whose view has changed though the world has not. */
  refresh(): void;
  /** Holds a form's fields still while `save` writes them. Afterwards they show what is stored. */
  save(form: HTMLFormElement, save: () => Promise<unknown>): Promise<void>;
}

/** A click on a button. `row` has the data attributes of the `tr` or `li` around it. */
export interface RowClick {
  screen: Screen;
  button: HTMLElement;
  row: DOMStringMap;
  event: MouseEvent;
}

/**
 * One panel of the GM screen. It is drawn from `templates/gm/screen-<id>.hbs`, which finds its view under that id.
 * The template's root is `hidden` unless `tab` is one that it belongs on, so what is typed in it outlasts a change of
 * tab. With the class `sc-half` it shares a line with another.
 */
export interface ScreenSection<View = unknown> {
  id: string;
  view(screen: Screen): View;
  /** By `data-action`. All sections share one set of names. */
  actions?: Record<string, (click: RowClick) => unknown>;
  /** A form in the section was submitted, or one of its fields was changed. */
  onSubmit?(form: HTMLFormElement, screen: Screen): unknown;
  onChange?(form: HTMLFormElement, field: EventTarget | null, screen: Screen): unknown;
}

/** The first rows of a list, and how many more there are. */
export interface Page<Row> {
  rows: Row[];
  more: number;
}

export function pageOf<Item, Row>(items: readonly Item[], { rowLimit }: Screen, toRow: (item: Item) => Row): Page<Row> {
  return { rows: items.slice(0, rowLimit).map(toRow), more: Math.max(0, items.length - rowLimit) };
}

export const actorOfRow = ({ uuid = "", name = "" }: DOMStringMap): Creature => requireLiving({ uuid, name });
