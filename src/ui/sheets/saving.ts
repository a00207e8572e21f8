// A sheet saves the one field that was changed, never the whole form. So it cannot undo what another user
// has just done, copy inherited values into an unlinked token, or store a default or a translation.
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { formulaNames } from "../../data/house-rules/formula-names.ts";
import { readCounter, requireNumber } from "../../data/limits.ts";
import { fullHealthOf, keepUnhurt } from "../../documents/before-approval.ts";
import { translate } from "../../platform/i18n.ts";
import { inTurn } from "../../platform/in-turn.ts";
import { notify, Refusal, reporting } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { isSharedSkill } from "../../play/game/skill-names.ts";
import { LIMITS, type Limit } from "../../rules/limits.ts";
import { toIdentifier } from "../../text/identifier.ts";
import { isElement, isTag } from "../dom.ts";
import { openEditorsIn, whileSaving } from "../windows/fields.ts";
import { rememberOpenedText, saveEditor } from "./editors.ts";
import { askWhetherSameSkill, renameTokens } from "./rename.ts";

export type Edited = Actor.Implementation | Item.Implementation;

interface Sheet {
  document: Edited;
  element: HTMLElement;
  isEditable: boolean;
  render(): Promise<unknown>;
  /** Why what stands in a field cannot be stored. It then stays there, to be mended. */
  faultIn?(field: Element): string | undefined;
}

/** One write after another, so that each sees what the one before has stored, however fast the clicks come. */
export const queued = <T>(write: () => Promise<T>): Promise<T> => inTurn("writing from a sheet", write);

export function requireName(typed = ""): string {
  if (!typed.trim()) throw new Refusal("SC.Sheet.needsName");
  return typed.trim();
}

const valueOf = (field: Element): string => String(Reflect.get(field, "value"));

const isLimit = (name = ""): name is Limit => name in LIMITS;

function valueToStore(field: Element, path: string, typed: string, stored: unknown): unknown {
  if (!isTag(field, "input")) return typed;
  const { limit, counter, max } = field.dataset;
  if (limit && isLimit(limit) && counter !== undefined && typed.trim()) {
    return readCounter(limit, typed, {
      value: Number(stored ?? field.defaultValue),
      max: max ? Number(max) : undefined,
    });
  }
  if (limit && isLimit(limit)) return requireNumber(limit, typed);
  if ("formula" in field.dataset) return formulaNames().stored(typed);
  if (path === "name") return requireName(typed);
  if (path === "system.identifier") {
    if (!toIdentifier(typed)) throw new Refusal("SC.Sheet.Item.badIdentifier");
    return toIdentifier(typed);
  }
  return field.type === "checkbox" ? field.checked : typed;
}

export function itemAt(owner: Edited, element: Element): Item.Implementation | undefined {
  const id = element.closest("[data-item-id]")?.getAttribute("data-item-id");
  return id && "items" in owner ? owner.items.get(id) : undefined;
}

export function store(
  edited: { update(changes: object): Promise<unknown> },
  path: string,
  value: unknown,
): Promise<unknown> {
  return edited.update({ [path]: value });
}

/** Foundry cannot update one member of a list, so a field of one is stored with the list as it stands now. */
function withinList(edited: Edited, path: string, value: unknown): [path: string, value: unknown] {
  const [, listPath = "", index, field = ""] = /^(.+)\.(\d+)\.(\w+)$/.exec(path) ?? [];
  const list = listPath && valueAt(edited._source, listPath);
  if (!Array.isArray(list)) return [path, value];
  return [listPath, list.map((member: object, at) => (at === Number(index) ? { ...member, [field]: value } : member))];
}

/** A resource that is picked for a use's cost must cost something, and with none picked there is nothing to pay. */
function costIn(edited: Edited, resource: unknown): object {
  return { resource, amount: resource ? valueAt(edited._source, "system.use.cost.amount") || 1 : 0 };
}

/** A monster that is made tougher would otherwise come to its fight wounded. */
async function storeMaximum(actor: Creature, max: unknown): Promise<void> {
  const was = fullHealthOf(actor);
  await store(actor, "system.health.max", max);
  await keepUnhurt(actor, was);
}

export async function storeTyped(edited: Edited, path: string, value: unknown): Promise<void> {
  const { name } = edited;
  if (path === "name" && !("items" in edited) && value !== edited.displayName && isSharedSkill(edited))
    return askWhetherSameSkill(edited, String(value));
  if (path === "system.use.cost.resource") return void (await store(edited, "system.use.cost", costIn(edited, value)));
  if (path === "system.health.max" && isCreature(edited)) return storeMaximum(edited, value);
  await store(edited, ...withinList(edited, path, value));
  if (path === "name" && "items" in edited) await renameTokens(edited, name);
}

async function saveField(sheet: Sheet, field: Element): Promise<void> {
  const path = field.getAttribute("name");
  const edited = field.closest("[data-item-id]") ? itemAt(sheet.document, field) : sheet.document;
  const typed = valueOf(field);
  if (!path || !edited) return;
  const fault = sheet.faultIn?.(field);
  if (fault) return notify("warn", translate("SC.Formula.notSaved", { fault }));
  const save = (): Promise<unknown> =>
    field.localName === "prose-mirror"
      ? saveEditor(edited, field)
      : storeTyped(edited, path, valueToStore(field, path, typed, valueAt(edited._source, path)));
  await whileSaving(field, async () => {
    await reporting(() => queued(save));
    await sheet.render();
  });
}

/** The form's handler. Foundry calls it for a changed field, and after its file picker has set a picture. */
export async function saveChange(this: Sheet, { target }: Event, form: HTMLFormElement): Promise<void> {
  if (!this.isEditable) return;
  if (isElement(target) && target.matches("[name]:not(prose-mirror *)")) return saveField(this, target);
  const picture = form.querySelector<HTMLElement>("img[data-edit]");
  const chosen = picture?.getAttribute("src");
  if (chosen && chosen !== picture?.dataset.stored) await store(this.document, "img", chosen);
}

/** Closing a sheet keeps what was being typed. */
export function saveUnfinished(sheet: Sheet): void {
  if (!sheet.isEditable || !sheet.element) return;
  sheet.element.querySelector<HTMLElement>("input:focus")?.blur();
  for (const editor of openEditorsIn(sheet.element)) void saveField(sheet, editor);
}

/** An editor's events do not bubble, so they are caught on their way down. */
export function watchEditors(sheet: Sheet): void {
  const remember = ({ target }: Event): unknown => isElement(target) && rememberOpenedText(sheet.document, target);
  sheet.element.addEventListener("open", remember, { capture: true });
  // What someone else wrote while the editor was open is drawn once it has closed.
  sheet.element.addEventListener("close", () => void sheet.render(), { capture: true });
}
