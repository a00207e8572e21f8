// Health that is typed in a row of the GM screen.
import { requireWithin } from "../../../data/limits.ts";
import { parseStock } from "../../../text/stock.ts";
import { actorOfRow, type Screen, type Section } from "./section.ts";

async function saveHealth(form: HTMLFormElement, screen: Screen): Promise<void> {
  const field = form.querySelector("input");
  if (!field || field.value === field.defaultValue) return;
  // Enter both changes the field and submits its form. What was typed must count, or be refused, once.
  const typed = field.value;
  field.value = field.defaultValue;
  const actor = actorOfRow(form.closest<HTMLElement>("tr, li")?.dataset ?? {});
  const value = requireWithin("health", parseStock(typed, actor.system.health) ?? typed);
  await screen.save(form, () => actor.update({ system: { health: { value } } }));
}

/** For a section whose forms each hold one row's health. */
export const SAVES_HEALTH: Pick<Section, "onSubmit" | "onChange"> = {
  onSubmit: saveHealth,
  onChange: (form, _field, screen) => saveHealth(form, screen),
};
