import type { Data } from "../shared/data.ts";
import { BUILDS, WORLD_COLLECTIONS, type Transport, type Welcome } from "../shared/protocol.ts";
import { Collection } from "./core/collection.ts";
import { documentConfigs, visibilityModes } from "./core/config.ts";
import { connect, followWorld, socket, type WorldEvent } from "./core/connection.ts";
import { Hooks } from "./core/hooks.ts";
import { i18n } from "./core/i18n.ts";
import { session, type Environment } from "./core/session.ts";
import { keybindings, settings } from "./core/settings.ts";
import { strict } from "./core/strict.ts";
import { applyChange } from "./documents/apply-change.ts";
import { WorldCollection } from "./documents/collections.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { collections, currentUser, packs, worldCollection, presenter } from "./documents/registry.ts";
import { selection, viewedScene } from "./documents/scene.ts";
import { subtypesOf } from "./documents/schema.ts";
import { Users } from "./documents/user.ts";
import { createGlobals } from "./namespace.ts";

export interface Host extends Environment {
  transport: Transport;
  /** What goes below `foundry.applications`. It is asked for once the generation is known. */
  applications(): Data;
  /** Runs the system's scripts, before `init`. */
  loadSystem(game: Data): Promise<void>;
  /** The stream view has neither `setup` nor `ready`, but `streamReady`. */
  isStream?: boolean;
  /** Draws the interface, between `setup` and `ready`. */
  drawInterface?(): Promise<void>;
}

/** Until `setup`, Foundry has no documents: these members are undefined, and do not throw. */
const LATE_MEMBERS = [...Object.values(WORLD_COLLECTIONS), "user", "packs"];

function applyEvent(event: WorldEvent): unknown {
  if (event.kind === "change") return applyChange(event.operation, event.userId);
  if (event.kind === "pack") {
    const pack = packs.get(event.pack.metadata.id) ?? new CompendiumCollection(event.pack);
    packs.set(pack.collection, Object.assign(pack, { locked: event.pack.locked }));
    return Hooks.callAll("practicePacksChanged");
  }
  session.activeUsers[event.active ? "add" : "delete"](event.userId);
  return Hooks.callAll("userConnected", worldCollection("User").get(event.userId), event.active);
}

function createGame({ manifest, generation, modules, userId, documents }: Welcome): Data {
  const version = `${generation}.${BUILDS[generation]}`;
  const members = {
    i18n,
    settings,
    userId,
    version,
    ready: false,
    data: strict("game.data", { actors: documents.Actor ?? [], messages: documents.ChatMessage ?? [] }),
    release: strict("game.release", { generation, build: BUILDS[generation], version }),
    system: { ...manifest },
    world: strict("game.world", { id: "practice", title: "Practice table" }),
    modules: new Collection(modules.map((id) => [id, { id, active: true }])),
    keybindings: strict("game.keybindings", keybindings),
    socket: strict("game.socket", socket),
    get combat() {
      return worldCollection("Combat").contents.at(-1) ?? null;
    },
  };
  return strict("game", members, [...LATE_MEMBERS, "dice3d", "babele"]);
}

function createCanvas(): Data {
  const tokens = {
    get controlled() {
      return [...selection.controlled];
    },
    get placeables() {
      return viewedScene()?.tokens.map((token) => token.object) ?? [];
    },
  };
  return strict("canvas", {
    tokens: strict("canvas.tokens", tokens),
    interface: strict("canvas.interface", {
      createScrollingText: async (...args: Parameters<typeof presenter.floatText>) => presenter.floatText(...args),
    }),
    get scene() {
      return session.documentsReady ? viewedScene() : null;
    },
    get ready() {
      return session.documentsReady && viewedScene() !== null;
    },
  });
}

function localizeTypes(): void {
  for (const [name, config] of documentConfigs) {
    for (const type of subtypesOf(name)) config.typeLabels[type] ??= `TYPES.${name}.${type}`;
  }
}

function loadCollection(type: string, { documents }: Welcome): WorldCollection {
  const collection: WorldCollection = type === "User" ? new Users(type) : new WorldCollection(type);
  collections.set(type, collection);
  for (const source of documents[type] ?? []) collection.load(source);
  return collection;
}

function loadDocuments(game: Data, welcome: Welcome): void {
  for (const summary of welcome.packs) packs.set(summary.metadata.id, new CompendiumCollection(summary));
  for (const [type, name] of Object.entries(WORLD_COLLECTIONS))
    if (type !== "Setting") game[name] = loadCollection(type, welcome);
  Object.assign(game, { packs, user: currentUser() });
  for (const name of ["active", "current", "viewed"]) Object.defineProperty(game.scenes, name, { get: viewedScene });
  session.documentsReady = true;
  for (const collection of collections.values()) collection.forEach((document) => document._safePrepareData());
}

/** Joins a world and takes the system through Foundry's start-up. Needs neither a DOM nor a network. */
export async function startGame(host: Host): Promise<Data> {
  const welcome = await connect(host.transport);
  const { generation, manifest, userId } = welcome;
  Object.assign(session, {
    generation,
    manifest,
    userId,
    environment: host,
    activeUsers: new Set(welcome.activeUsers),
  });
  const game = createGame(welcome);
  Object.assign(globalThis, createGlobals(host.applications()), { game, canvas: createCanvas() });
  loadCollection("Setting", welcome);
  const { key, names } = visibilityModes();
  settings.register("core", key, {
    type: String,
    default: Object.keys(names)[0],
    onChange: () => Hooks.callAll("practiceModeChanged"),
  });
  settings.register("core", "language", { type: String, default: host.language });

  await host.loadSystem(game);
  Hooks.callAll("init");
  await i18n.initialize();
  localizeTypes();
  Hooks.callAll("i18nInit");
  loadDocuments(game, welcome);
  if (!host.isStream) Hooks.callAll("setup");
  await host.drawInterface?.();
  followWorld(applyEvent);
  game.ready = !host.isStream;
  Hooks.callAll(host.isStream ? "streamReady" : "ready");
  return game;
}
