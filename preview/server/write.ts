import { applyChanges, asData, asList, deepClone, isId, randomID, type Data } from "../shared/data.ts";
import { LEVELS, mayWrite, ownershipLevel, packLevel, ROLES, type Person } from "../shared/permissions.ts";
import { BUILDS, EMBEDDED, type Operation } from "../shared/protocol.ts";
import { applyDelta, recordChanges, recordEmbedded } from "../shared/token-delta.ts";
import { sanitiseDocument, touchedGmOnlyField } from "./declared-fields.ts";
import type { World } from "./world.ts";

interface Place {
  documents: Map<string, Data>;
  ancestors: { type: string; source: Data }[];
  /** Stores the changed documents where they came from. */
  commit(entries: Data[]): void;
}

function find(documents: Map<string, Data>, type: string, id: unknown): Data {
  const source = documents.get(String(id));
  if (!source) throw new Error(`${type} "${String(id)}" does not exist!`);
  return source;
}

function tokenActor(world: World, token: Data): Data | undefined {
  const base = world.collection("Actor").get(String(token.actorId));
  return base && !token.actorLink ? applyDelta(base, asData(token.delta)) : base;
}

function locate(world: World, { parent, type, pack }: Operation): Place {
  const types = [...parent.map(([name]) => name), type];
  const documents = pack ? world.pack(pack).documents : world.collection(types[0] ?? type);
  let place: Place = { documents, ancestors: [], commit: () => undefined };
  for (const [depth, [holderType, id]] of parent.entries()) {
    const outer = place;
    const source = find(outer.documents, holderType, id);
    const ancestors = [...outer.ancestors, { type: holderType, source }];
    const childType = types[depth + 1] ?? type;
    if (holderType === "Token" && childType === "Actor") {
      const actor = source.actorLink ? undefined : tokenActor(world, source);
      if (!actor) throw new Error(`Token "${id}" has no actor of its own.`);
      const base = find(world.collection("Actor"), "Actor", source.actorId);
      const commit = (entries: Data[]) => entries.forEach((changes) => recordChanges(source, base, changes));
      place = { documents: new Map([[String(actor._id), actor]]), ancestors, commit };
      continue;
    }
    const field = EMBEDDED[holderType]?.[childType];
    if (!field) throw new Error(`${childType} is not embedded in ${holderType}.`);
    const children = new Map(asList(source[field]).map((entry) => [String(entry._id), entry]));
    const token = outer.ancestors.at(-1);
    const commit = (entries: Data[]) => {
      source[field] = [...children.values()];
      const ids = entries.map(({ _id }) => _id);
      if (token?.type === "Token") recordEmbedded(token.source, source, field, ids);
      else outer.commit([{ _id: id }]);
    };
    place = { documents: children, ancestors, commit };
  }
  return place;
}

function owns(world: World, user: Person, chain: Place["ancestors"]): boolean {
  const { type, source } = chain.find((link) => ["Token", "Combatant"].includes(link.type)) ?? chain[0] ?? {};
  const holder = source && (type === "Token" || type === "Combatant") ? tokenActor(world, source) : source;
  return ownershipLevel(holder?.ownership, user.id) >= LEVELS.OWNER;
}

function giveIds(type: string, source: Data): void {
  for (const [childType, field] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const child of asList(source[field])) {
      child._id ??= randomID();
      giveIds(childType, child);
    }
  }
}

function prepareCreation(world: World, user: Person, { type, options }: Operation, place: Place, entry: Data): void {
  if (!options.keepId || !entry._id) entry._id = randomID();
  if (!isId(entry._id)) throw new Error(`"${String(entry._id)}" is not a valid id.`);
  if (place.documents.has(entry._id)) throw new Error(`The _id [${entry._id}] already exists in this collection.`);
  if (entry.ownership && place.ancestors.length === 0) asData(entry.ownership)[user.id] ??= LEVELS.OWNER;
  if (type === "ChatMessage") entry.timestamp ??= (world.setup.now ?? Date.now)();
}

/** Checks a whole operation, then stores it. Returns it as every client is to apply it. */
export function write(world: World, user: Person, operation: Operation): Operation {
  const { action, type, entries, pack } = operation;
  const { manifest, generation, now = Date.now } = world.setup;
  if (pack && world.pack(pack).locked) throw new Error(`The compendium pack "${pack}" is locked.`);
  const place = locate(world, operation);
  if (action !== "update" && place.ancestors.at(-1)?.type === "Token") {
    throw new Error("A token's actor can only be updated.");
  }
  const stats = {
    coreVersion: `${generation}.${BUILDS[generation]}`,
    systemId: manifest.id,
    systemVersion: manifest.version,
    modifiedTime: now(),
    lastModifiedBy: user.id,
  };
  for (const entry of entries) {
    if (action === "create") prepareCreation(world, user, operation, place, entry);
    const source = action === "create" ? entry : find(place.documents, type, entry._id);
    const changes = action === "update" ? entry : {};
    const embedded = place.ancestors.length > 0;
    const allowed = pack
      ? packLevel(world.pack(pack).metadata.ownership, user) >= LEVELS.OWNER
      : mayWrite(user, {
          action,
          type,
          source,
          changes,
          embedded,
          owns: owns(world, user, [...place.ancestors, { type, source }]),
        });
    const name = String(world.collection("User").get(user.id)?.name);
    if (!allowed) throw new Error(`User ${name} lacks permission to ${action} ${type} [${String(entry._id)}]`);
    // v14 refuses even a new document that merely has such a field.
    const before = action === "create" && generation >= 14 ? { type: source.type, system: {} } : source;
    const reserved =
      user.role < ROLES.ASSISTANT && touchedGmOnlyField(manifest, type, before, before === source ? changes : source);
    if (reserved) throw new Error(`User ${name} may not change the field "system.${reserved}".`);
    if (action === "delete") continue;
    giveIds(type, entry);
    sanitiseDocument(manifest, type, entry.type ?? source.type, entry);
    const created = action === "create" ? { createdTime: stats.modifiedTime } : {};
    if (type !== "Token") entry._stats = { ...asData(entry._stats), ...stats, ...created };
  }
  for (const entry of entries) {
    if (action === "create") place.documents.set(String(entry._id), deepClone(entry));
    else if (action === "update") applyChanges(find(place.documents, type, entry._id), entry);
    else place.documents.delete(String(entry._id));
  }
  place.commit(entries);
  const { combatTurn } = operation.options;
  if (type === "Combatant" && typeof combatTurn === "number") asData(place.ancestors[0]?.source).turn = combatTurn;
  return operation;
}
