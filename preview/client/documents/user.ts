import { asData, type Data } from "../../shared/data.ts";
import { PERMISSIONS, ROLES, type Person } from "../../shared/permissions.ts";
import { DocumentIdField, ObjectField } from "../core/fields.ts";
import { fromWire } from "../core/operators.ts";
import { session } from "../core/session.ts";
import { settings } from "../core/settings.ts";
import { unavailable } from "../core/strict.ts";
import type { Actor, Token } from "../core/late-types.ts";
import { ClientDocument } from "./client-document.ts";
import { WorldCollection } from "./collections.ts";
import type { Document } from "./document.ts";
import { worldCollection } from "./registry.ts";
import { commonFields, image, integer, optionalText, requiredName, text, type Fields } from "./schema.ts";

/** Foundry adds these helpers to every Set; the table has only the one for targets. */
class UserTargets extends Set<Token> {
  first(): Token | undefined {
    return this.values().next().value;
  }
}

export class User extends ClientDocument {
  static override documentName = "User";
  declare role: number;
  declare color: string;
  declare hotbar: Record<string, string>;
  readonly targets = new UserTargets();

  static override defineSchema(): Fields {
    const own = { role: integer(ROLES.PLAYER), color: text("#888888"), avatar: image(), hotbar: new ObjectField() };
    return { ...commonFields(), ...own, name: requiredName(), character: new DocumentIdField() };
  }

  get person(): Person {
    return { id: String(this.id), role: this.role };
  }

  get character(): Actor | null {
    return worldCollection<Actor>("Actor").get(this._source.character) ?? null;
  }

  get active(): boolean {
    return session.activeUsers.has(String(this.id));
  }

  get isSelf(): boolean {
    return this.id === session.userId;
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  override getUserLevel(user: User): number {
    return user === this ? 3 : 0;
  }

  hasRole(role: keyof typeof ROLES | number, { exact = false } = {}): boolean {
    const wanted = typeof role === "string" ? ROLES[role] : role;
    return exact ? this.role === wanted : this.role >= wanted;
  }

  hasPermission(permission: string): boolean {
    return this.role >= (PERMISSIONS[permission] ?? unavailable(`The permission ${permission}`));
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(Number(asData(ROLES)[action])) : this.hasPermission(action);
  }

  assignHotbarMacro(macro: Document | null, slot?: number | string | null): Promise<unknown> {
    const place = slot ?? Array.from({ length: 50 }, (_, index) => index + 1).find((free) => !this.hotbar[free]);
    return this.update({ hotbar: macro ? { [`${place}`]: macro.id } : fromWire({ [`-=${place}`]: null }) });
  }
}

export class Users extends WorldCollection<User> {
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The highest role wins, whether or not the user is connected. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return (
      this.filter(condition).sort((a, b) => b.role - a.role || String(a.id).localeCompare(String(b.id), "en"))[0] ??
      null
    );
  }
}

export class Setting extends ClientDocument {
  static override documentName = "Setting";
  declare key: string;

  static override defineSchema(): Fields {
    return { ...commonFields(), key: requiredName(), value: optionalText(), user: new DocumentIdField() };
  }

  get value(): unknown {
    return JSON.parse(String(this._source.value));
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.#announce();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.#announce();
  }

  #announce(): void {
    if ((this._source.user ?? session.userId) === session.userId) settings.announce(this.key);
  }
}

declare global {
  interface LateTypes {
    User: User;
  }
}
