import { applyChanges, asData, asList, getProperty, isData, randomID, type Data } from "../../shared/data.ts";
import { LEVELS, mayWrite, ownershipLevel } from "../../shared/permissions.ts";
import { EMBEDDED, type Action } from "../../shared/protocol.ts";
import { getDocumentClass } from "../core/config.ts";
import { DataModel, TypeDataModel, type ModelContext } from "../core/data-model.ts";
import { guarded } from "../core/hooks.ts";
import { fromWire } from "../core/operators.ts";
import { session, type Renderable, type RenderOptions } from "../core/session.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./backend.ts";
import { EmbeddedCollection } from "./collections.ts";
import { currentUser, packs } from "./registry.ts";
import { modelOf } from "./schema.ts";
import type { User } from "../core/late-types.ts";

function assertScope(scope: string): void {
  if (["core", "world", "dice-so-nice", session.manifest.id].includes(scope)) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

/**
 * Data, permissions and the life cycle. Its state is declared and not initialised,
 * because the base constructor has already prepared the document when class fields would be set.
 */
export class Document extends DataModel {
  static documentName = "";
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, Renderable>;
  declare readonly collections: Record<string, EmbeddedCollection>;
  declare _id: string | null;
  declare _initialized: boolean;
  declare name: string;
  declare type: string;
  declare sort: number;
  declare system: unknown;
  declare flags: Data;

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static override migrateDataSafe(source: Data, type = source.type): Data {
    super.migrateDataSafe(source);
    if (isData(source.system)) modelOf(this.documentName, source.type ?? type)?.migrateDataSafe(source.system);
    return source;
  }

  static createDocuments(data: (Data | Document)[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, options);
  }

  static updateDocuments(changes: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, changes, options);
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, options);
  }

  static async create(data: Data | Data[], options: WriteOptions = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  // Once for each write: before it on the client that asks, and after it on every client.
  static async _preCreateOperation(_documents: Document[], _operation: WriteOptions, _user: User): Promise<unknown> {
    return undefined;
  }
  static async _preUpdateOperation(_documents: Document[], _operation: WriteOptions, _user: User): Promise<unknown> {
    return undefined;
  }
  static async _preDeleteOperation(_documents: Document[], _operation: WriteOptions, _user: User): Promise<unknown> {
    return undefined;
  }
  static async _onCreateOperation(_documents: Document[], _operation: WriteOptions, _user: User): Promise<void> {}
  static async _onUpdateOperation(_documents: Document[], _operation: WriteOptions, _user: User): Promise<void> {}
  static async _onDeleteOperation(_documents: Document[], _operation: WriteOptions, _user: User): Promise<void> {}

  override _configure({ pack, parent }: ModelContext): void {
    Object.defineProperties(this, {
      pack: { value: pack ?? (parent instanceof Document ? parent.pack : null) },
      apps: { value: {} },
      _initialized: { value: false, writable: true },
    });
    const fields = Object.entries(EMBEDDED[this.documentName] ?? {});
    const value = Object.fromEntries(fields.map(([type, field]) => [field, new EmbeddedCollection(type, this)]));
    Object.defineProperty(this, "collections", { value });
  }

  override _initialize(): void {
    this._initialized = false;
    super._initialize();
    this._initialized = true;
    if (session.documentsReady && (this.parent?._initialized ?? true)) this._safePrepareData();
  }

  /** Embedded documents named in an update are merged by id, not replaced. */
  protected override resolveChanges(changes: Data): Data {
    if (changes.type !== undefined && changes.type !== this._source.type && !("==system" in changes)) {
      throw new Error("The type of a document can change only if its system data is replaced.");
    }
    for (const field of Object.keys(this.collections).filter((key) => key in changes)) {
      const merged = new Map(asList(this.toObject()[field]).map((entry) => [entry._id, entry]));
      for (const given of asList(changes[field])) {
        const entry = given instanceof Document ? given.toObject() : given;
        const _id = entry._id ?? randomID();
        merged.set(_id, applyChanges(merged.get(_id) ?? {}, { ...entry, _id }));
      }
      changes[field] = [...merged.values()];
    }
    return changes;
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }

  get id(): string | null {
    return this._id;
  }

  get uuid(): string {
    const above = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [above, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  getUserLevel(user: User = currentUser()): number {
    if (this.pack) return packs.get(this.pack)?.getUserLevel(user) ?? LEVELS.NONE;
    return this.parent?.getUserLevel(user) ?? ownershipLevel(this._source.ownership, String(user.id));
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    const owns = this.testUserPermission(user, "OWNER");
    const { documentName: type, _source: source, isEmbedded: embedded } = this;
    return mayWrite(user.person, { action, type, source, changes, embedded, owns });
  }

  _safePrepareData(): void {
    guarded(`Failed data preparation for ${this.uuid}`, () => this.prepareData());
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child._safePrepareData());
  }

  render(force = false, options: RenderOptions = {}): void {
    for (const app of Object.values(this.apps)) app.render({ ...options, force });
  }

  async update(changes: Data = {}, options: WriteOptions = {}): Promise<Document | undefined> {
    const { parent, pack } = this;
    return (
      await getDocumentClass(this.documentName).updateDocuments([{ ...changes, _id: this.id }], {
        ...options,
        parent,
        pack,
      })
    )[0];
  }

  async delete(options: WriteOptions = {}): Promise<Document | undefined> {
    const { parent, pack } = this;
    return (
      await getDocumentClass(this.documentName).deleteDocuments([String(this.id)], { ...options, parent, pack })
    )[0];
  }

  override clone(changes: Data = {}, { keepId = false, save = false, ...context }: Data = {}): unknown {
    const copy = super.clone(
      { ...changes, ...(!keepId && { _id: null }) },
      { pack: this.pack, ...context },
    ) as Document;
    const { parent, pack } = copy;
    return save ? getDocumentClass(this.documentName).create(copy.toObject(), { keepId, parent, pack }) : copy;
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: unknown, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name: string, data: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return getDocumentClass(name).createDocuments(data, { ...options, parent: this, pack: this.pack });
  }

  async updateEmbeddedDocuments(name: string, changes: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return getDocumentClass(name).updateDocuments(changes, { ...options, parent: this, pack: this.pack });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return getDocumentClass(name).deleteDocuments(ids, { ...options, parent: this, pack: this.pack });
  }

  getFlag(scope: string, key: string): unknown {
    assertScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<unknown> {
    assertScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<unknown> {
    assertScope(scope);
    const path = ["flags", scope, ...key.split(".")];
    const last = path.pop();
    return this.update({ [path.join(".")]: fromWire({ [`-=${last}`]: null }) });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this.typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this.typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return this.typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === session.userId)
      (Reflect.get(this, "sheet") as Renderable | null)?.render({ force: true });
    this.typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: asData(changes) });
    this.typeModel?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) app.close({ submit: false });
    this.typeModel?._onDelete(options, userId);
  }
}

declare global {
  interface LateTypes {
    Document: Document;
    DocumentClass: typeof Document;
  }
}
