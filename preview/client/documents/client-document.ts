import { asData, isData, type Data } from "../../shared/data.ts";
import { session, type Renderable } from "../core/session.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { Document } from "./document.ts";
import { currentUser, fromUuid, packs, presenter, worldCollection } from "./registry.ts";
import { subtypesOf } from "./schema.ts";
import type { User } from "../core/late-types.ts";

const sheets = new WeakMap<Document, Renderable | null>();

/** A document as the current user meets it: its sheet, dialogs, dragging and export. */
export class ClientDocument extends Document {
  declare img: string | null;

  static get TYPES(): string[] {
    return ["base", ...subtypesOf(this.documentName)];
  }

  static canUserCreate(user: User): boolean {
    return user.isGM || ["ChatMessage", "Macro"].includes(this.documentName);
  }

  static createDialog(data: Data = {}, context: Data = {}, options: Data = {}): Promise<unknown> {
    return presenter.createDialog(this.implementation, data, context, options);
  }

  static async fromDropData({ data, uuid }: Data): Promise<Document> {
    const document = isData(data) ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName)
      throw new Error("Failed to resolve Document from provided DragData.");
    return document;
  }

  get sheet(): Renderable | null {
    if (!sheets.get(this)) sheets.set(this, presenter.createSheet(this));
    return sheets.get(this) ?? null;
  }

  get folder(): Document | null {
    return worldCollection("Folder").get(this._source.folder) ?? null;
  }

  get compendium(): CompendiumCollection | null {
    return packs.get(this.pack) ?? null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return worldCollection<User>("User").some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  deleteDialog(): Promise<unknown> {
    return presenter.deleteDialog(this);
  }

  exportToJSON(): void {
    const { _id, sort, ownership, ...data } = this.toObject();
    const { id: systemId, version: systemVersion } = session.manifest;
    asData(data._stats).exportSource = { uuid: this.uuid, systemId, systemVersion };
    const slug = this.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
    presenter.saveFile(JSON.stringify(data, null, 2), "text/json", `fvtt-${this.documentName}-${slug}-${this.id}.json`);
  }

  async importFromJSON(json: string): Promise<this> {
    const { _id, sort, ownership, folder, ...data } = new this.ownClass(JSON.parse(json)).toObject();
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }
}
