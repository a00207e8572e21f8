import { bookedPath, bookTyped } from "../books/booking.ts";
import { numbersOf } from "../data/accounts.ts";
import { HEALTH, MONEY } from "../data/house-rules.ts";
import { defaultArt, startingValues, followPortrait, tokenDefaults } from "./actor-defaults.ts";
import { admits, veto } from "../data/limits.ts";
import { originOf } from "../data/items/origin.ts";
import { isCharacter, isCreature, type Creature } from "../data/actors/lookup.ts";
import { isUnsaved, isUpgrade, saveUpgradeBefore } from "../data/migrations/save.ts";
import { UNSAVED, upgradeActor } from "../data/migrations/upgrade.ts";
import { Refusal, reporting } from "../platform/refusal.ts";
import { markAsCausedHere, wasCausedHere } from "../platform/this-tab.ts";
import { valueAt } from "../platform/value-at.ts";
import { counterAfter } from "../rules/counter.ts";
import { followWrite, noteWrite } from "./before-approval.ts";
import { mayUpdateActor } from "./lock.ts";
import { rememberNumbers } from "./number-changes.ts";
import { followNewOrigin } from "./origin-items.ts";
import { ports } from "./ports.ts";
import { historyOfNewActor, keepHistory, takeOverHistory } from "./replacing.ts";

function admitsAttributes(data: object): boolean {
  const attributes = Object.values(valueAt(data, "system.attributes") ?? {});
  return admits("value", ...attributes.map((attribute: unknown) => valueAt(attribute, "value")));
}

const admitsMoney = (data: object): boolean =>
  admits("count", valueAt(data, `system.resources.${MONEY}.value`) ?? undefined);

function changesApproval(actor: unknown, system: unknown): boolean {
  const approved = valueAt(system, "approved");
  return isCharacter(actor) && approved !== undefined && approved !== actor.system.approved;
}

/** A number that is written directly gets a receipt too, in the same update. */
function bookTypedNumbers(actor: Creature, changes: object): void {
  const attributes = Object.keys(valueAt(changes, "system.attributes") ?? {});
  for (const { account, max } of numbersOf(actor, attributes)) bookTyped(account, changes, max);
}

export class SystemActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override migrateData(...args: Parameters<typeof Actor.migrateData>): ReturnType<typeof Actor.migrateData> {
    upgradeActor(args[0]);
    return super.migrateData(...args);
  }

  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const { portrait, token } = defaultArt(data.type, data.name);
    return { img: portrait, texture: { src: token } };
  }

  /** Items that are created with their actor pass by the item's own class, so an origin among them is followed here. */
  protected static override async _onCreateOperation(
    ...[actors, operation, user]: [Actor.Implementation[], Actor.Database.Create, User.Implementation]
  ): Promise<void> {
    await super._onCreateOperation(actors, operation, user);
    if (!wasCausedHere(operation)) return;
    for (const actor of actors) if (isCreature(actor) && originOf(actor)) await followNewOrigin(actor);
  }

  protected static override async _onUpdateOperation(
    ...[actors, operation, user]: [Actor.Implementation[], Actor.Database.Update, User.Implementation]
  ): Promise<void> {
    await super._onUpdateOperation(actors, operation, user);
    if (wasCausedHere(operation)) for (const actor of actors) await followWrite(actor, operation);
  }

  /** A token's actor is written through its `delta`, which may be no operation on actors. */
  override async update(...[data = {}, operation]: Parameters<Actor["update"]>): Promise<this | undefined> {
    if (!this.isToken) return super.update(data, operation);
    const noted = {};
    noteWrite(this, noted, foundry.utils.expandObject(data));
    const updated = await super.update(data, operation);
    await followWrite(this, noted);
    return updated;
  }

  override prepareData(): void {
    super.prepareData();
    if (!isCreature(this)) return;
    this.system.prepareFinalData();
    rememberNumbers(this);
  }

  /** Harms health or another resource, down to 0. A negative amount restores it, up to its maximum. For owners. */
  async applyDamage(amount: number, options: { resource?: string } = {}): Promise<void> {
    await ports().applyDamage(this, amount, options);
  }

  /** Gives chance points, or takes them with a negative amount, through the ledger. For GMs only. */
  async grantChance(amount: number, reason = ""): Promise<void> {
    if (!isCreature(this)) throw new Refusal("SC.Refusal.notAnActor");
    await ports().grantChance(this, amount, reason);
  }

  /** Gives a character experience, or takes it with a negative amount, through the ledger. For GMs only. */
  async grantExperience(amount: number, reason = ""): Promise<void> {
    await ports().grantExperience(this, amount, reason);
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (isCreature(this) && attribute === HEALTH && isDelta) {
      // Foundry holds a bar between 0 and its maximum, so harm would lift a value below 0.
      return super.modifyTokenAttribute("health.value", counterAfter(this.system.health, value), false, false);
    }
    if (!isCreature(this) || !/^chance(\.value)?$/.test(attribute)) {
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }
    const amount = isDelta ? value : value - this.system.chance.value;
    await reporting(() => this.grantChance(amount));
    return this;
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<Actor["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isCreature(this)) return undefined;
    if (!admitsAttributes(this._source) || !admitsMoney(this._source)) return false;
    if (!this.items.contents.every((item) => item.admitsValues(item._source))) return false;

    markAsCausedHere(options);
    if (!user.isGM && isCharacter(this)) this.updateSource({ system: { approved: false } });
    if (isUnsaved(this)) this.updateSource(foundry.utils.expandObject({ [UNSAVED]: false }));
    this.updateSource(tokenDefaults(this.type, data));
    this.updateSource({ system: startingValues(this, data) });
    this.updateSource({ system: historyOfNewActor(this, Boolean(options.keepId && this.id && !this.pack)) });
    return undefined;
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Actor["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    await saveUpgradeBefore(this.token ?? this, changes, options);
    noteWrite(this, options, changes);
    if (!isCreature(this) || isUpgrade(options)) return undefined;
    if (!this.isToken) followPortrait(this, changes);
    if (bookedPath(options) || valueAt(options, "isHistory")) return admitsAttributes(changes);
    if (!mayUpdateActor(this, changes, options, user)) return false;
    // On v13 a replaced key has a prefix.
    const path = "==system" in changes ? "==system" : "system";
    const system = valueAt(changes, path);
    if (!user.isGM && changesApproval(this, system)) return veto("SC.Creation.gmApproves");
    const balance = Number(valueAt(changes, "system.chance.value") ?? this.system.chance.value);
    const replacesAll = options.recursive === false || path !== "system";
    if (replacesAll && !ports().mayReplace(this)) return false;
    const setsChance = !replacesAll && ![this.system.chance.value, this.system._source.chance.value].includes(balance);
    if (!user.isGM && setsChance) return veto("SC.Refusal.chanceByLedger");
    if (!admitsAttributes(changes) || !admitsMoney(changes)) return false;
    if (!system || this.pack) return undefined;
    if (valueAt(changes, UNSAVED)) foundry.utils.setProperty(changes, UNSAVED, false);
    if (replacesAll) takeOverHistory(this, system);
    else {
      keepHistory(this, system);
      bookTypedNumbers(this, changes);
    }
    return undefined;
  }
}
