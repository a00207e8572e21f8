import { applyChanges, type Data } from "../../shared/data.ts";
import { EMBEDDED, type Operation } from "../../shared/protocol.ts";
import { recordChanges, recordEmbedded } from "../../shared/token-delta.ts";
import { getDocumentClass } from "../core/config.ts";
import { guarded, Hooks } from "../core/hooks.ts";
import { fromWire } from "../core/operators.ts";
import type { DocumentCollection } from "./collections.ts";
import { Combat } from "./combat.ts";
import type { Document } from "./document.ts";
import { descend, packs, presenter, worldCollection } from "./registry.ts";
import { TokenDocument, type Scene } from "./scene.ts";
import type { User } from "./user.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

/** The parent and those above it, up to an actor: a token's actor is a root of its own. */
const ancestorsFrom = (parent: Document | null): Document[] =>
  parent ? [parent, ...(parent.documentName === "Actor" ? [] : ancestorsFrom(parent.parent))] : [];

function store({ action }: Operation, collection: DocumentCollection, entry: Data): Document | undefined {
  if (action === "create") return collection.add(entry);
  const document = collection.get(entry._id);
  if (action === "delete") collection.remove(String(entry._id));
  else if (document) {
    applyChanges(document._source, entry);
    document.reset();
  }
  return document;
}

function storeInToken(token: TokenDocument, entry: Data): Document | undefined {
  recordChanges(token._source, token.baseActor?._source ?? {}, entry);
  token.rebuildActor();
  return token.actor ?? undefined;
}

/** Keeps unlinked tokens in step: their delta with their actor, and their actor with its base. */
function syncTokens(operation: Operation, root: Document): void {
  if (root.documentName !== "Actor" || root.pack) return;
  if (root.parent instanceof TokenDocument) {
    if (operation.type === "Actor") return;
    const [type, id] = operation.parent[3] ?? [operation.type];
    const ids = id ? [id] : operation.entries.map(({ _id }) => _id);
    recordEmbedded(root.parent._source, root._source, EMBEDDED.Actor?.[type] ?? "", ids);
    root.parent.reset();
    return;
  }
  for (const scene of worldCollection<Scene>("Scene")) {
    for (const token of scene.tokens) if (token.actorId === root.id) token.rebuildActor()?.render();
  }
}

/** Applies what the server has stored, on every client alike, and returns the documents concerned. */
function apply(operation: Operation, userId: string): Document[] {
  const { action, type, entries } = operation;
  const pack = packs.get(operation.pack);
  const [[topType, topId] = [type], ...below] = operation.parent;
  const top: DocumentCollection = pack ?? worldCollection(topType);
  const parent = topId ? descend(top.get(topId), below.flat()) : null;
  if (topId && !parent) return [];
  if (!parent) pack?.updateIndex(operation);

  const changed = entries.flatMap((entry) => {
    const document =
      parent instanceof TokenDocument
        ? storeInToken(parent, entry)
        : store(operation, parent?.getEmbeddedCollection(type) ?? top, entry);
    return document ? [{ document, data: fromWire(entry) }] : [];
  });
  const documents = changed.map(({ document }) => document);
  const ancestors = type === "Actor" ? [] : ancestorsFrom(parent);
  const root = ancestors.at(-1);
  root?.reset();
  for (const document of root ? [root] : documents) syncTokens(operation, document);

  const options = { ...operation.options, action, parent, pack: operation.pack };
  for (const { document, data } of changed) {
    const args = action === "delete" ? [options, userId] : [data, options, userId];
    guarded(`${type}#_on${VERBS[action]}`, () => Reflect.apply(document[`_on${VERBS[action]}`], document, args));
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? args : [options, userId]));
  }
  if (parent instanceof Combat) parent.followCombatants(operation.options);
  const field = EMBEDDED[parent?.documentName ?? ""]?.[type];
  const details = changed.map(({ document, data }) => (action === "delete" ? document.id : data));
  for (const ancestor of ancestors) {
    if (operation.options.render !== false)
      ancestor.render(false, { renderContext: `${action}${field}`, renderData: details });
  }
  presenter.showChange(operation, documents);
  return documents;
}

/** Its writer waits for this. The less forgiving reading: the update of a token's actor is its delta's operation. */
export async function applyChange(operation: Operation, userId: string): Promise<Document[]> {
  const documents = apply(operation, userId);
  const { action, type, pack } = operation;
  const [first, user] = [documents[0], worldCollection<User>("User").get(userId)];
  if (!first || !user || first.parent instanceof TokenDocument) return documents;
  const options = { ...operation.options, action, parent: first.parent, pack };
  await getDocumentClass(type)[`_on${VERBS[action]}Operation`](documents, options, user);
  return documents;
}
