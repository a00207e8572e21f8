import { asData, expandObject, getProperty, type Data } from "../../shared/data.ts";
import { getDocumentClass } from "../core/config.ts";
import { DataModel } from "../core/data-model.ts";
import { Hooks } from "../core/hooks.ts";
import { SchemaField } from "../core/nested-fields.ts";
import { session } from "../core/session.ts";
import type { ActiveEffect } from "./active-effect.ts";
import { ClientDocument } from "./client-document.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { viewedScene, type TokenDocument } from "./scene.ts";
import {
  directoryFields,
  EmbeddedCollectionField,
  flag,
  image,
  subtypesOf,
  tokenFields,
  typedFields,
  type Fields,
} from "./schema.ts";
import type { User } from "./user.ts";

export class Item extends ClientDocument {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): Fields {
    const img = image((source: Data) => (this.implementation as typeof Item).getDefaultArtwork(source).img);
    return { ...directoryFields(), ...typedFields("Item"), img, effects: new EmbeddedCollectionField() };
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent instanceof Actor ? this.parent : null;
  }

  getRollData(): unknown {
    return this.system;
  }
}

const prototypeFields = (): Fields => ({ ...tokenFields(), appendNumber: flag() });

class PrototypeToken extends DataModel {
  static override defineSchema(): Fields {
    return prototypeFields();
  }
}

class PrototypeTokenField extends SchemaField {
  override initialize(value: unknown, parent: Actor): unknown {
    return new PrototypeToken(asData(value), { parent, shared: true });
  }
}

export class Actor extends ClientDocument {
  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare overrides: Data;

  static override defineSchema(): Fields {
    return {
      ...directoryFields(),
      ...typedFields("Actor"),
      img: image((source: Data) => (this.implementation as typeof Actor).getDefaultArtwork(source).img),
      prototypeToken: new PrototypeTokenField(prototypeFields()),
      items: new EmbeddedCollectionField(),
      effects: new EmbeddedCollectionField(),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(
      subtypesOf("Item").map((type) => [type, this.items.filter((item) => item.type === type)]),
    );
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get statuses(): Set<string> {
    return new Set(this.appliedEffects.flatMap(({ statuses }) => [...statuses]));
  }

  async toggleStatusEffect(statusId: string, { active }: { active?: boolean } = {}): Promise<unknown> {
    const effect = await (getDocumentClass("ActiveEffect") as typeof ActiveEffect).fromStatusEffect(statusId);
    const existing = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(statusId));
    if (existing.length === 0) {
      return active === false
        ? undefined
        : (await this.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0];
    }
    if (!active)
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map(({ id }) => String(id)),
      );
    return Boolean(active);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override getUserLevel(user?: User): number {
    return this.token ? (this.token.baseActor?.getUserLevel(user) ?? 0) : super.getUserLevel(user);
  }

  override prepareData(): void {
    if (session.generation === 13) this.overrides = {};
    super.prepareData();
    if (session.generation === 14) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    this.overrides = {};
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (session.generation === 13) this.applyActiveEffects();
    else this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase?: string): void {
    if (session.generation === 14 && !phase) throw new Error("Actor#applyActiveEffects needs its phase in v14.");
    if (!this.overrides) throw new Error("Actor#prepareBaseData must call super in v14.");
    const changes = this.appliedEffects
      .flatMap((effect) => effect.plannedChanges())
      .filter((change) => !phase || change.phase === phase);
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      Object.assign(this.overrides, expandObject({ ...this.overrides, [change.key]: change.applyTo(this) }));
    }
  }

  getRollData(): unknown {
    return this.system;
  }

  async getTokenDocument(data: Data = {}, context: Data = {}): Promise<unknown> {
    const { appendNumber, ...prototype } = this.prototypeToken.toObject();
    const placed = viewedScene()?.tokens.filter(({ actorId }) => actorId === this.id).length ?? 0;
    const number = appendNumber && !prototype.actorLink ? ` (${placed + 1})` : "";
    const name = String(prototype.name || this.name) + number;
    return new (getDocumentClass("Token"))({ ...prototype, name, actorId: this.id, ...data }, context);
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const wanted = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const max = Number(getProperty(this.system, `${attribute}.max`));
    const updates = { [`system.${path}`]: isBar ? Math.min(Math.max(wanted, 0), max) : wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken._source;
    const artwork = (this.constructor as typeof Actor).getDefaultArtwork(this._source);
    const src = asData(texture).src ?? (this.img === artwork.img ? artwork.texture?.src : this.img);
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
    return undefined;
  }
}

declare global {
  interface LateTypes {
    Actor: Actor;
  }
}
