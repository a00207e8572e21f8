import { asData, asList, getProperty, isObject, type Data } from "../../shared/data.ts";
import { applyDelta } from "../../shared/token-delta.ts";
import { configOf, getDocumentClass } from "../core/config.ts";
import { DocumentIdField, NumberField, ObjectField, StringField } from "../core/fields.ts";
import { SchemaField } from "../core/nested-fields.ts";
import { session } from "../core/session.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor } from "../core/late-types.ts";
import { ClientDocument } from "./client-document.ts";
import type { EmbeddedCollection } from "./collections.ts";
import { currentUser, presenter, worldCollection } from "./registry.ts";
import {
  directoryFields,
  EmbeddedCollectionField,
  flag,
  integer,
  modelOf,
  tokenFields,
  type Fields,
} from "./schema.ts";
import type { User } from "./user.ts";

interface BarData {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

const ownActors = new WeakMap<TokenDocument, Actor>();
const placeables = new WeakMap<TokenDocument, Token>();

/** The tokens that this tab has selected, and who wants to hear of a change in selection or targets. */
export const selection = { controlled: new Set<Token>(), onChange: (): void => undefined };
presenter.controlledTokens = () => [...selection.controlled].map((token) => token.document);

/** A token as it stands on the board. */
export class Token {
  readonly document: TokenDocument;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string | null {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  /** No token here has a dynamic ring, and the board draws its bars anew with every change. */
  readonly ring = null;
  readonly renderFlags = { set: (_flags: Data): void => undefined };

  get center(): { x: number; y: number } {
    return this.document.getCenterPoint();
  }

  /** There are no walls and no darkness, so one token with sight shows a player the whole scene. */
  get visible(): boolean {
    const { hidden, parent } = this.document;
    if (currentUser().isGM || hidden) return currentUser().isGM;
    return this.isOwner || (parent instanceof Scene && seesScene(parent));
  }

  get controlled(): boolean {
    return selection.controlled.has(this);
  }

  get isTargeted(): boolean {
    return currentUser().targets.has(this);
  }

  /** Whether a double click opens its actor's sheet. */
  _canView(user: User, _event?: Event): boolean {
    return this.actor?.testUserPermission(user, "LIMITED") ?? false;
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of selection.controlled) if (other !== this) other.release();
    if (this.isOwner && !this.controlled) {
      selection.controlled.add(this);
      Hooks.callAll("controlToken", this, true);
      selection.onChange();
    }
    return this.controlled;
  }

  release(): void {
    if (!selection.controlled.delete(this)) return;
    Hooks.callAll("controlToken", this, false);
    selection.onChange();
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const user = currentUser();
    if (releaseOthers)
      for (const other of user.targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", user, this, targeted);
    selection.onChange();
  }
}

export class TokenDocument extends ClientDocument {
  static override documentName = "Token";
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare disposition: number;
  declare sight: { enabled: boolean };
  declare texture: { src: string | null };

  static override defineSchema(): Fields {
    const ids = { _id: new DocumentIdField(), actorId: new DocumentIdField() };
    return {
      ...tokenFields(),
      ...ids,
      x: integer(),
      y: integer(),
      hidden: flag(),
      delta: new ObjectField({ nullable: true }),
    };
  }

  get baseActor(): Actor | undefined {
    return worldCollection<Actor>("Actor").get(this.actorId);
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    if (!ownActors.has(this)) ownActors.set(this, this.#newActor(base));
    return ownActors.get(this) ?? null;
  }

  get object(): Token {
    const token = placeables.get(this) ?? new (configOf("Token").objectClass as typeof Token)(this);
    placeables.set(this, token);
    return token;
  }

  get isSecret(): boolean {
    return this.disposition === -2 && !this.testUserPermission(currentUser(), "OBSERVER");
  }

  getCenterPoint(): { x: number; y: number } {
    const size = this.parent instanceof Scene ? this.parent.grid.size : 0;
    return { x: this.x + (this.width * size) / 2, y: this.y + (this.height * size) / 2 };
  }

  override getUserLevel(user?: User): number {
    return this.baseActor?.getUserLevel(user) ?? 0;
  }

  /** A bar can be edited only if the actor's schema has a number field for its value. */
  getBarAttribute(bar: string, { alternative }: { alternative?: string } = {}): BarData | null {
    const attribute = alternative ?? String(asData(this._source[bar]).attribute ?? "");
    const isField = (path: string) => this.actor?.typeModel?.schema.getField(path) instanceof NumberField;
    const data = getProperty(this.actor?.system, attribute);
    if (typeof data === "number") return { type: "value", attribute, value: data, editable: isField(attribute) };
    if (!isObject(data) || !("value" in data) || !("max" in data)) return null;
    const editable = isField(`${attribute}.value`);
    return { type: "bar", attribute, value: Number(data.value), max: Number(data.max), editable };
  }

  /**
   * Brings this token's own actor up to date, if it has been asked for before.
   * The less forgiving reading: its data passes through `toObject`, which a system may have overridden.
   */
  rebuildActor(): Actor | undefined {
    const [actor, base] = [ownActors.get(this), this.baseActor];
    this.reset();
    if (!actor || !base || this.actorLink) return undefined;
    actor._source = actor._initializeSource(this.#newActor(base).toObject(), {});
    actor.reset();
    return actor;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if ("delta" in changes || "actorId" in changes || "actorLink" in changes) this.rebuildActor()?.render();
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    this.object.release();
    this.object.setTarget(false, { releaseOthers: false });
    for (const app of Object.values(ownActors.get(this)?.apps ?? {})) app.close();
    super._onDelete(options, userId);
  }

  #newActor(base: Actor): Actor {
    const source = applyDelta(base.toObject(), asData(this._source.delta));
    return new (getDocumentClass("Actor"))(source, { parent: this }) as Actor;
  }
}

export class Scene extends ClientDocument {
  static override documentName = "Scene";
  declare active: boolean;
  declare tokenVision: boolean;
  declare grid: { size: number; distance: number; units: string };
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): Fields {
    return {
      ...directoryFields(),
      active: flag(),
      navigation: flag(true),
      tokenVision: flag(true),
      width: integer(4000),
      height: integer(3000),
      grid: new SchemaField({
        size: integer(100),
        distance: new NumberField({ initial: session.manifest.grid?.distance ?? 1 }),
        units: new StringField({ initial: session.manifest.grid?.units ?? "" }),
      }),
      tokens: new EmbeddedCollectionField(),
    };
  }

  /** The less forgiving reading: a scene cleans the items of its tokens before it builds a token. */
  override _initializeSource(data: Data, context: object): Data {
    const source = super._initializeSource(data, context);
    for (const item of asList(source.tokens).flatMap(({ delta }) => asList(asData(delta).items))) {
      if (item.system) item.system = modelOf("Item", item.type)?.cleanData(asData(item.system)) ?? item.system;
    }
    return source;
  }

  activate(): Promise<unknown> {
    const others = worldCollection<Scene>("Scene").filter((scene) => scene.active && scene !== this);
    return Scene.updateDocuments([...others, this].map((scene) => ({ _id: scene.id, active: scene === this })));
  }
}

export function seesScene(scene: Scene): boolean {
  return (
    currentUser().isGM || !scene.tokenVision || scene.tokens.some(({ isOwner, sight }) => isOwner && sight.enabled)
  );
}

/** The board shows the active scene; the newest one if several claim to be. */
export const viewedScene = (): Scene | null =>
  worldCollection<Scene>("Scene").contents.findLast((scene) => scene.active) ?? null;

declare global {
  interface LateTypes {
    Token: Token;
    TokenDocument: TokenDocument;
  }
}
