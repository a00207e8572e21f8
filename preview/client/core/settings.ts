import { deepClone, type Data } from "../../shared/data.ts";
import type { Document } from "../documents/document.ts";
import { worldCollection } from "../documents/registry.ts";
import { getDocumentClass } from "./config.ts";
import { DataModel } from "./data-model.ts";
import { DataField } from "./fields.ts";
import { guarded } from "./hooks.ts";
import { session, type Renderable } from "./session.ts";

export interface SettingConfig {
  id: string;
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope: "client" | "user" | "world";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min?: number; max?: number; step?: number };
  requiresReload?: boolean;
  onChange?(value: unknown): unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => Renderable;
}

const isModel = (type: unknown): type is typeof DataModel =>
  Object.prototype.isPrototypeOf.call(DataModel, Object(type));

class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  /** The given object is completed and kept, so settings that share one also share their value. */
  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const fallback = config.type instanceof DataField ? config.type.getInitialValue() : undefined;
    const initial = config.default ?? fallback ?? null;
    const own = { scope: config.scope ?? "client", default: initial, namespace, key, id: `${namespace}.${key}` };
    this.settings.set(own.id, Object.assign(config, own));
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    if (typeof config.type?.prototype?.render !== "function")
      throw new Error("A settings menu needs an application class.");
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const { id, scope, type, default: initial } = this.#config(`${namespace}.${key}`);
    const json = scope === "client" ? session.environment.storage.getItem(id) : this.#stored(id)?._source.value;
    const value: unknown = typeof json === "string" ? JSON.parse(json) : deepClone(initial);
    if (type instanceof DataField) return type.initialize(type.clean(value), {});
    if (isModel(type)) return new type((value ?? {}) as Data);
    const cast = [String, Number, Boolean].find((primitive) => primitive === type);
    return cast && value !== null ? cast(value) : value;
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const { id, scope, type } = this.#config(`${namespace}.${key}`);
    const cleaned = type instanceof DataField ? type.clean(given) : isModel(type) ? new type(given as Data) : given;
    const problems = type instanceof DataField ? type.problems(cleaned, id, {}) : [];
    if (problems.length > 0) throw new Error(problems.join("\n"));
    const value = JSON.stringify(cleaned);
    if (scope === "client") {
      const changed = session.environment.storage.getItem(id) !== value;
      session.environment.storage.setItem(id, value);
      if (changed) this.announce(id);
    } else {
      if (!session.documentsReady) throw new Error("You may not set a world setting before the game is ready.");
      const user = scope === "user" ? session.userId : null;
      await (this.#stored(id)?.update({ value }) ?? getDocumentClass("Setting").create({ key: id, value, user }));
    }
    return this.get(namespace, key);
  }

  /** Tells a setting's owner of its new value. */
  announce(id: string): void {
    const config = this.settings.get(id);
    guarded(id, () => config?.onChange?.(this.get(config.namespace, config.key)));
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  #stored(id: string): Document | undefined {
    const user = this.#config(id).scope === "user" ? session.userId : null;
    return worldCollection("Setting").find(({ _source }) => _source.key === id && _source.user === user);
  }
}

export const settings = new ClientSettings();

export interface Keybinding {
  name: string;
  editable?: { key: string; modifiers?: string[] }[];
  uneditable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?(context: Data): unknown;
}

export const keybindings = {
  actions: new Map<string, Keybinding>(),
  register(namespace: string, action: string, binding: Keybinding): void {
    if (session.documentsReady) throw new Error("You cannot register a keybinding after the init hook.");
    keybindings.actions.set(`${namespace}.${action}`, binding);
  },
};
