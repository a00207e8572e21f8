import { getDocumentClass } from "../core/config.ts";
import { html, iconButton, type Markup } from "../apps/dom.ts";
import { i18n, say } from "../core/i18n.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { currentUser, worldCollection } from "../documents/registry.ts";
import { importDialog, ownershipDialog } from "./document-dialogs.ts";
import { SidebarTab } from "./panel.ts";

interface Entry {
  id: unknown;
  uuid: unknown;
  name: unknown;
  img?: unknown;
  folder?: string;
}

/** Draggable rows by name, under the names of their folders. */
export function entryList(type: string, entries: Entry[], tools: (id: unknown) => unknown): Markup {
  const byName = (a: unknown, b: unknown) => String(a).localeCompare(String(b), i18n.lang);
  const row = ({ id, uuid, name, img }: Entry) => html`
    <li
      class="directory-item entry document"
      data-entry-id="${id}"
      ${type === "Compendium" && html`data-pack="${id}"`}
      data-uuid="${uuid}"
      data-type="${type}"
      data-drag
      draggable="true"
    >
      ${Boolean(img) && html`<img src="${img}" alt="" loading="lazy" draggable="false" />`}
      <button type="button" class="entry-name" data-command="open">${name}</button>
      <span class="entry-tools">${tools(id)}</span>
    </li>
  `;
  const groups = [...new Set(entries.map(({ folder = "" }) => folder))].sort(byName).map((name) => {
    const members = entries.filter(({ folder = "" }) => folder === name).sort((a, b) => byName(a.name, b.name));
    if (!name) return members.map(row);
    return html`<li class="folder">
      <header><i class="fa-solid fa-folder-open" inert></i> ${name}</header>
      <ol class="subdirectory plain">
        ${members.map(row)}
      </ol>
    </li>`;
  });
  return html`<ol class="directory-list plain">
    ${groups}
  </ol>`;
}

abstract class DocumentDirectory extends SidebarTab {
  abstract readonly documentName: string;

  get #class(): typeof ClientDocument {
    return getDocumentClass(this.documentName) as typeof ClientDocument;
  }

  protected draw(): Markup {
    const collection = worldCollection<ClientDocument>(this.documentName);
    const entries = collection
      .filter(({ visible }) => visible)
      .map(({ id, uuid, name, img, folder }) => ({ id, uuid, name, img, folder: folder?.name }));
    const tools = (id: unknown) => [
      collection.get(id)?.isOwner && [
        iconButton("export", "file-export", say("Export")),
        iconButton("import", "file-import", say("Import")),
      ],
      currentUser().isGM && [
        iconButton("ownership", "lock", say("Ownership.Title")),
        iconButton("delete", "trash", say("Delete")),
      ],
    ];
    const create = html`<button type="button" class="create-entry" data-command="create">
      <i class="fa-solid fa-plus" inert></i> ${say(`Create.${this.documentName}`)}
    </button>`;
    return html`
      <header class="directory-header">
        <div class="header-actions action-buttons flexrow">
          ${this.#class.canUserCreate(currentUser()) && this.documentName !== "RollTable" && create}
        </div>
      </header>
      ${entryList(this.documentName, entries, tools)}
      <footer class="directory-footer action-buttons flexcol"></footer>
    `;
  }

  protected onCommand(command: string, target: HTMLElement): unknown {
    const entry = worldCollection<ClientDocument>(this.documentName).get(
      target.closest<HTMLElement>(".entry")?.dataset.entryId,
    );
    if (!entry) return command === "create" && this.#class.createDialog();
    const commands: Record<string, () => unknown> = {
      open: () => entry.sheet?.render({ force: true }),
      export: () => entry.exportToJSON(),
      import: () => importDialog(entry),
      ownership: () => ownershipDialog(entry),
      delete: () => entry.deleteDialog(),
    };
    return commands[command]?.();
  }
}

// The names of these classes are the names of their render hooks.
export class ActorDirectory extends DocumentDirectory {
  readonly documentName = "Actor";
}

export class ItemDirectory extends DocumentDirectory {
  readonly documentName = "Item";
}

export class JournalDirectory extends DocumentDirectory {
  readonly documentName = "JournalEntry";
}

export class RollTableDirectory extends DocumentDirectory {
  readonly documentName = "RollTable";
}

export class MacroDirectory extends DocumentDirectory {
  readonly documentName = "Macro";
}
