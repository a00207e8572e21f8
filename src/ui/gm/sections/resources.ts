// Health and other resources, as they are shown and typed in a row of the GM screen.
import type { Creature } from "../../../data/actors/lookup.ts";
import { readCounter } from "../../../data/limits.ts";
import { participantOf } from "../../../data/messages/participant.ts";
import { labelText, translate } from "../../../platform/i18n.ts";
import { store } from "../../sheets/saving.ts";
import { valuesView } from "../../sheets/values.ts";
import { actorOfRow, type Screen, type ScreenSection } from "./section.ts";

/** For `partials/resource-field.hbs`. */
export interface ResourceField {
  key: string;
  path: string;
  name: string;
  /** Names the resource and its owner. */
  label: string;
  value: number;
  max: number | null;
  hasMaximum: boolean;
  /** How full it is, in per cent. */
  share: number;
}

/** The resources in play, health first. */
export function resourceFields(actor: Creature): ResourceField[] {
  const { health, resources } = valuesView(actor);
  const owner = participantOf(actor).name;
  return [...(health ? [health] : []), ...resources].map(({ key, path, source, max, hasMaximum, share, ...meter }) => {
    const name = labelText(meter.label);
    const label = translate("SC.Screen.resourceOf", { resource: name, name: owner });
    return { key, path: `${path}.value`, name, label, value: source, max, hasMaximum, share };
  });
}

async function saveResource(form: HTMLFormElement, screen: Screen): Promise<void> {
  const field = form.querySelector("input");
  if (!field || field.value === field.defaultValue) return;
  // Enter both changes the field and submits its form. What was typed must count, or be refused, once.
  const typed = field.value;
  field.value = field.defaultValue;
  const actor = actorOfRow(form.closest<HTMLElement>("tr, li")?.dataset ?? {});
  const resource = resourceFields(actor).find(({ path }) => path === field.name);
  if (!resource) return;
  const value = readCounter("health", typed, { value: resource.value, max: resource.max ?? undefined });
  await screen.save(form, () => store(actor, resource.path, value));
}

/** For a section whose forms each hold one resource. */
export const SAVES_RESOURCES: Pick<ScreenSection, "onSubmit" | "onChange"> = {
  onSubmit: saveResource,
  onChange: (form, _field, screen) => saveResource(form, screen),
};
