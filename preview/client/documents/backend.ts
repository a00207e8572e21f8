import { expandObject, messageOf, type Data } from "../../shared/data.ts";
import type { Action, Step } from "../../shared/protocol.ts";
import { request } from "../core/connection.ts";
import { Hooks } from "../core/hooks.ts";
import { toWire } from "../core/operators.ts";
import { ui } from "../core/session.ts";
import type { Document, DocumentClass } from "../core/late-types.ts";
import { currentUser, descend, packs, worldCollection } from "./registry.ts";

export interface WriteOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
  diff?: boolean;
  recursive?: boolean;
}

const stepsTo = (document?: Document | null): Step[] =>
  document ? [...stepsTo(document.parent), [document.documentName, String(document.id)]] : [];

async function send(
  action: Action,
  type: string,
  entries: Data[],
  { parent, pack, ...options }: WriteOptions,
): Promise<Document[]> {
  if (entries.length === 0) return [];
  const operation = { action, type, entries, options, parent: stepsTo(parent), pack: pack ?? parent?.pack ?? null };
  return request({ kind: "write", operation });
}

async function existing(type: string, id: unknown, { parent, pack }: WriteOptions): Promise<Document> {
  if (typeof id !== "string") throw new Error("You must provide an _id for every object in the update data Array.");
  const found = parent
    ? descend(parent, [type, id])
    : pack
      ? await packs.get(pack)?.getDocument(id)
      : worldCollection(type).get(id);
  if (!found) throw new Error(`${type} "${id}" does not exist!`);
  return found;
}

/** Invalid data shows a notification and is skipped; the caller's promise does not reject. */
function unlessInvalid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    ui.notifications.error(messageOf(error), { console: false });
    Hooks.onError("Validation", error, { log: "error" });
    return undefined;
  }
}

export async function createDocuments(
  cls: DocumentClass,
  data: (Data | Document)[],
  given: WriteOptions,
): Promise<Document[]> {
  const options = { render: true, renderSheet: false, ...given };
  const user = currentUser();
  const documents: Document[] = [];
  for (const item of data) {
    const source = item instanceof cls ? item.toObject() : expandObject(item);
    if (!given.keepId) delete source._id;
    const document = unlessInvalid(() => new cls(source, { parent: options.parent, pack: options.pack }));
    if (!document || (await document._preCreate(source, options, user)) === false) continue;
    if (given.noHook || Hooks.call(`preCreate${cls.documentName}`, document, source, options, user.id))
      documents.push(document);
  }
  const entries = documents.map((document) => document.toObject());
  const operation = { ...options, data: entries };
  if (entries.length > 0 && (await cls._preCreateOperation(documents, operation, user)) === false) return [];
  const { data: allowed, ...others } = operation;
  return send("create", cls.documentName, allowed, others);
}

export async function updateDocuments(cls: DocumentClass, updates: Data[], given: WriteOptions): Promise<Document[]> {
  const options = { render: true, diff: true, recursive: true, ...given };
  const user = currentUser();
  const [documents, entries]: [Document[], Data[]] = [[], []];
  for (const update of updates) {
    const document = await existing(cls.documentName, update._id, options);
    const changes = cls.migrateDataSafe(expandObject(update), document.type);
    // The other generation's deletion keys must reject, not pass for invalid data.
    toWire(changes);
    if ((await document._preUpdate(changes, options, user)) === false) continue;
    if (!given.noHook && !Hooks.call(`preUpdate${cls.documentName}`, document, changes, options, user.id)) continue;
    const { diff, recursive } = options;
    const { _id, ...effective } =
      unlessInvalid(() => document.updateSource(changes, { dryRun: true, diff, recursive })) ?? {};
    if (Object.keys(effective).length === 0) continue;
    documents.push(document);
    entries.push({ ...toWire(effective), _id: document.id });
  }
  const operation = { ...options, updates: entries };
  if (entries.length > 0 && (await cls._preUpdateOperation(documents, operation, user)) === false) return [];
  const { updates: allowed, ...others } = operation;
  return send("update", cls.documentName, allowed, others);
}

export async function deleteDocuments(cls: DocumentClass, ids: string[], given: WriteOptions): Promise<Document[]> {
  const options = { render: true, ...given };
  const { documentName } = cls;
  const user = currentUser();
  const everything = () => [
    ...(options.parent?.getEmbeddedCollection(documentName) ?? worldCollection(documentName)).keys(),
  ];
  const documents: Document[] = [];
  for (const _id of given.deleteAll ? everything() : ids) {
    const document = await existing(documentName, _id, options);
    if ((await document._preDelete(options, user)) === false) continue;
    if (given.noHook || Hooks.call(`preDelete${documentName}`, document, options, user.id)) documents.push(document);
  }
  if (documents.length > 0 && (await cls._preDeleteOperation(documents, options, user)) === false) return [];
  const entries = documents.map(({ _id }) => ({ _id }));
  return send("delete", documentName, entries, options);
}
