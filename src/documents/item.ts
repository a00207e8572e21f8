import { bookedPath, bookTyped } from "../books/booking.ts";
import { itemAccount } from "../data/accounts.ts";
import { AdvantageData } from "../data/items/advantage.ts";
import { stockLabel } from "../data/items/common.ts";
import { GearData } from "../data/items/gear.ts";
import { identifierOf } from "../data/items/identity.ts";
import { isTypeOnOffer } from "../data/in-play.ts";
import { isOrigin } from "../data/items/origin.ts";
import { SkillData } from "../data/items/skill.ts";
import { definitionOf, isItemModel, type ItemModel } from "../data/items/types.ts";
import { admits } from "../data/limits.ts";
import { saveUpgradeBefore } from "../data/migrations/save.ts";
import { changesOf, replacementOf, type EffectChange } from "../platform/generation.ts";
import { labelText, literalLabel, type Label } from "../platform/i18n.ts";
import { systemPath } from "../platform/system.ts";
import { wasCausedHere } from "../platform/this-tab.ts";
import { valueAt } from "../platform/value-at.ts";
import { sum } from "../rules/dice.ts";
import { followWrite, noteWrite } from "./before-approval.ts";
import { identifyNewItem, keepIdentity } from "./item-identity.ts";
import { mayCreateItem, mayDeleteItem, mayUpdateItem } from "./lock.ts";
import { followNewOrigin, followOrigin } from "./origin-items.ts";

export type Skill = Item.Implementation & { system: SkillData };
export type AdvantageItem = Item.Implementation & { system: AdvantageData };

export const isSkill = (item: Item.Implementation): item is Skill => item.system instanceof SkillData;
export const isAdvantage = (item: Item.Implementation): item is AdvantageItem => item.system instanceof AdvantageData;

/** Where an actor may have only one of a type, the newest takes the place of the others. */
async function displaceOthers(created: Item.Implementation[]): Promise<void> {
  const newest = new Map(created.map((item) => [item.type, item]));
  for (const { id, type, actor } of newest.values()) {
    if (!actor || definitionOf(type)?.perActor !== "one") continue;
    const others = actor.items.filter((other) => other.type === type && other.id !== id);
    const ids = others.flatMap((other) => other.id ?? []);
    if (ids.length) await actor.deleteEmbeddedDocuments("Item", ids);
  }
}

/** An origin among the written items brings or takes others, and health follows once all of them are there. */
async function afterWriting(items: Item.Implementation[], operation: object, follow = followNewOrigin): Promise<void> {
  const actor = items[0]?.actor;
  if (actor && items.some(isOrigin)) await follow(actor);
  await followWrite(actor, operation);
}

/** Of worn pieces of one gear that change the same values, such as three shields, only the best counts. */
function isSpare(piece: Item.Implementation): boolean {
  const changesBy = ({ effects }: Item.Implementation): EffectChange[] => effects.contents.flatMap(changesOf);
  const kindOf = (item: Item.Implementation): string => [item.identifier, changesBy(item).map(({ key }) => key)].join();
  const worthOf = (item: Item.Implementation): number => sum(changesBy(item).map(({ value }) => Number(value) || 0));
  const isWorn = ({ system }: Item.Implementation): boolean => system instanceof GearData && !system.suppressesEffects;
  const kind = kindOf(piece);
  const alike = piece.actor?.items.filter((item) => item.effects.size > 0 && isWorn(item) && kindOf(item) === kind);
  const [best] = alike?.sort((a, b) => worthOf(b) - worthOf(a)) ?? [];
  return best !== undefined && best.id !== piece.id;
}

export class SystemItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const artwork = definitionOf(data.type)?.artwork(data);
    return artwork ? { img: systemPath(`art/default/${artwork}.svg`) } : super.getDefaultArtwork(data);
  }

  static override createDialog(
    ...[data, createOptions, options, ...rest]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const offered = this.TYPES.filter((type) => type !== "base" && (type === data?.type || isTypeOnOffer(type)));
    const types = options?.types ?? offered;
    // @ts-expect-error The typings allow `types` only for documents without subtypes, which is the wrong way round.
    return super.createDialog(data, createOptions, { ...options, types }, ...rest);
  }

  // These three run on every client. The one that wrote does what follows from the write, and its caller waits for it.
  protected static override async _onCreateOperation(
    ...[items, operation, user]: [Item.Implementation[], Item.Database.Create, User.Implementation]
  ): Promise<void> {
    await super._onCreateOperation(items, operation, user);
    if (!wasCausedHere(operation)) return;
    await displaceOthers(items);
    await afterWriting(items, operation);
  }

  protected static override async _onUpdateOperation(
    ...[items, operation, user]: [Item.Implementation[], Item.Database.Update, User.Implementation]
  ): Promise<void> {
    await super._onUpdateOperation(items, operation, user);
    if (wasCausedHere(operation)) await afterWriting(items, operation);
  }

  protected static override async _onDeleteOperation(
    ...[items, operation, user]: [Item.Implementation[], Item.Database.Delete, User.Implementation]
  ): Promise<void> {
    await super._onDeleteOperation(items, operation, user);
    if (wasCausedHere(operation)) await afterWriting(items, operation, followOrigin);
  }

  /** Its data, if it is of one of our types. */
  get model(): ItemModel | null {
    const system: unknown = this.system;
    return isItemModel(system) ? system : null;
  }

  get identifier(): string {
    return identifierOf(this);
  }

  get label(): Label {
    return this.model ? stockLabel(this.type, this.model, "name", this.name) : literalLabel(this.name);
  }

  /** The name in the reader's language. For display only: it is never written back. */
  get displayName(): string {
    return labelText(this.label);
  }

  /** The description in the reader's language, as HTML that is not yet enriched. */
  get displayDescription(): string {
    const { model } = this;
    return model ? labelText(stockLabel(this.type, model, "description", model.description)) : "";
  }

  get suppressesEffects(): boolean {
    const { model } = this;
    return model instanceof GearData && (model.suppressesEffects || isSpare(this));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.model) this.model.identifier = this.identifier;
  }

  /** Whether the numbers in this data are within the limits. Tells the user if not. */
  admitsValues(data: object): boolean {
    const numbers = definitionOf(this.type)?.numbersIn(data) ?? [];
    return numbers.every(([limit, value]) => admits(limit, value));
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<Item["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    noteWrite(this.actor, options);
    if (!this.model) return undefined;
    if (!mayCreateItem(this, options, user) || !identifyNewItem(this, this.model, options)) return false;
    // The receipts of the item that it was copied from count for nothing here.
    if ("receipts" in this.model) this.updateSource({ system: replacementOf("receipts", {}) });
    return this.admitsValues(this._source);
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Item["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    await saveUpgradeBefore(this.actor?.token ?? this.actor, changes, options);
    noteWrite(this.actor, options);
    if (!this.model || bookedPath(options)) return undefined;
    if (!mayUpdateItem(this, changes, options, user)) return false;
    this.#followArtwork(changes);
    this.#bookTyped(changes);
    return keepIdentity(this, this.model, changes) && this.admitsValues(changes);
  }

  protected override async _preDelete(...[options, user]: Parameters<Item["_preDelete"]>): Promise<boolean> {
    noteWrite(this.actor, options);
    return (await super._preDelete(options, user)) !== false && mayDeleteItem(this, options, user);
  }

  /**
   * A value or quantity that is written directly gets a receipt too.
   * Receipts that come with a snapshot are left out.
   */
  #bookTyped(changes: object): void {
    const account = itemAccount(this);
    Reflect.deleteProperty(Object(valueAt(changes, "system")), "receipts");
    if (account) bookTyped(account, changes);
  }

  /** A picture that nobody has chosen follows the data, as when an advantage becomes a disadvantage. */
  #followArtwork(changes: object): void {
    const artworkOf = (source: object): string =>
      systemPath(`art/default/${definitionOf(this.type)?.artwork(source)}.svg`);
    if ("img" in changes || this.img !== artworkOf(this._source)) return;
    const system = Object.assign({}, this._source.system, valueAt(changes, "system"));
    if (artworkOf({ system }) !== this.img) Object.assign(changes, { img: artworkOf({ system }) });
  }
}
