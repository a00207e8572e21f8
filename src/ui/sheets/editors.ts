// Text in an open editor is never lost: not to somebody else's save, and not to a reload.
import * as v from "valibot";
import { translate } from "../../platform/i18n.ts";
import { notify, reporting } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { openEditorsIn } from "../windows/fields.ts";

/** `base` is what was stored when the editor opened. */
const Draft = v.object({ uuid: v.string(), path: v.string(), base: v.string(), text: v.string() });
type Draft = v.InferOutput<typeof Draft>;

interface Written {
  uuid: string;
  name: string;
  _source: object;
  update(changes: object): Promise<unknown>;
}

/** An editor tidies the markup that it opens, which is no edit. So `text` is its own first reading. */
const openings = new WeakMap<Element, Draft>();

const textOf = (editor: Element): string => String(Reflect.get(editor, "value"));
const storedAt = (written: Written, path: string): string => String(valueAt(written._source, path) ?? "");

export function rememberOpenedText(written: Written, editor: Element): void {
  const path = editor.getAttribute("name") ?? "";
  openings.set(editor, { uuid: written.uuid, path, base: storedAt(written, path), text: textOf(editor) });
}

/** Undefined unless something has been typed. */
function draftIn(editor: Element): Draft | undefined {
  const opening = openings.get(editor);
  const text = textOf(editor);
  return opening && text !== opening.text ? { ...opening, text } : undefined;
}

/** If somebody else has written meanwhile, both texts are kept. */
async function saveDraft(written: Written, { path, base, text }: Draft): Promise<void> {
  const stored = storedAt(written, path);
  const isOvertaken = stored !== "" && stored !== base && stored !== text;
  await written.update({ [path]: isOvertaken ? `${stored}<hr>${text}` : text });
  if (isOvertaken) notify("warn", translate("SC.Window.bothKept", { name: written.name }));
}

export async function saveEditor(written: Written, editor: Element): Promise<void> {
  if (!openings.has(editor)) {
    await written.update({ [editor.getAttribute("name") ?? ""]: textOf(editor) });
    return;
  }
  const draft = draftIn(editor);
  if (!draft) return;
  await saveDraft(written, draft);
  openings.set(editor, { ...draft, base: draft.text });
}

const storageKey = (): string => `${SYSTEM_ID}.drafts.${game.user.id}`;

function keptDrafts(): Draft[] {
  const kept = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(Draft)), localStorage.getItem(storageKey()));
  return kept.success ? kept.output : [];
}

function keepDrafts(drafts: Draft[]): void {
  if (drafts.length) localStorage.setItem(storageKey(), JSON.stringify([...keptDrafts(), ...drafts]));
}

function openDrafts(): Draft[] {
  const editors = [...foundry.applications.instances.values()].flatMap(({ element }) =>
    element ? openEditorsIn(element) : [],
  );
  return editors.flatMap((editor) => draftIn(editor) ?? []);
}

async function recover(draft: Draft): Promise<void> {
  const written: unknown = await fromUuid(draft.uuid);
  if (!(written instanceof Actor || written instanceof Item) || !written.isOwner) return;
  await saveDraft(written, draft).catch((error: unknown) => {
    keepDrafts([draft]);
    throw error;
  });
  notify("info", translate("SC.Window.recovered", { name: written.name }));
}

/** A page that is going away cannot write. Its browser keeps the drafts, and they are saved at the next start. */
export async function guardDrafts(): Promise<void> {
  window.addEventListener("pagehide", () => keepDrafts(openDrafts()));
  const drafts = keptDrafts();
  localStorage.removeItem(storageKey());
  for (const draft of drafts) await reporting(() => recover(draft));
}
