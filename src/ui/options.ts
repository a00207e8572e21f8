// The options of a select, in the shape that Foundry's `selectOptions` helper takes.
import type { Creature } from "../data/actors/lookup.ts";
import { participantOf } from "../data/messages/participant.ts";
import { compareText, translate } from "../platform/i18n.ts";

export interface Option {
  value: string;
  label: string;
  group?: string;
}

/** For `{{> sc-trait-options}}`. `heading` is a translation key. */
export interface OptionGroup {
  heading: string;
  choices: Option[];
}

export const byLabel = (a: Option, b: Option): number => compareText(a.label, b.label);

/** Each value is named by the key `<prefix>.<value>`. */
export const translatedOptions = (values: readonly string[], prefix: string): Option[] =>
  values.map((value) => ({ value, label: translate(`${prefix}.${value}`) }));

/** By the name in the sidebar. */
export const actorOption = ({ uuid, name }: Creature): Option => ({ value: uuid, label: name });

/** By the name of its token, which may be a disguise. */
export const tokenOption = (actor: Creature): Option => ({ value: actor.uuid, label: participantOf(actor).name });
