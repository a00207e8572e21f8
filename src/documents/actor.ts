import * as v from "valibot";
import { absorbMoves, applyMoves } from "../data/books/moves.ts";
import { booksOfImport, booksOfNewActor } from "../data/books/replacing.ts";
import { replacementOf } from "../platform/generation.ts";
import { admits, veto } from "../data/limits.ts";
import { originOf } from "../data/items/origin.ts";
import { isCharacter, isCreature } from "../data/actors/lookup.ts";
import { startingValues } from "../data/actors/starting-values.ts";
import { isUpgrade, saveUpgradeBefore } from "../data/migrations/save.ts";
import { upgradeDocument } from "../data/migrations/upgrade.ts";
import { Refusal, reporting } from "../platform/refusal.ts";
import { systemPath } from "../platform/system.ts";
import { valueAt } from "../platform/value-at.ts";
import { stockAfter } from "../rules/stock.ts";
import { mayUpdateActor } from "./lock.ts";
import { followNewOrigin } from "./origin-gifts.ts";
import { ports } from "./ports.ts";
import { followPortrait, tokenDefaults } from "./prototype-token.ts";
import { stateMoves } from "./item-moves.ts";
import { detachTypedResources, undiffedOnMovedToken } from "./token-updates.ts";

export interface ChanceChange {
  from: number;
  to: number;
}

const Booking = v.object({ key: v.string(), follows: v.boolean(), from: v.number(), to: v.number() });

/** What an update that adds a link to the books tells every client, in its options. */
export type Booking = v.InferOutput<typeof Booking>;

export function bookingOf(options: object): Booking | undefined {
  const booking = valueAt(options, "booking");
  return v.is(Booking, booking) ? booking : undefined;
}

function admitsAttributes(data: object): boolean {
  const attributes = Object.values(valueAt(data, "system.attributes") ?? {});
  return admits("value", ...attributes.map((attribute: unknown) => valueAt(attribute, "value")));
}

function changesApproval(actor: unknown, system: unknown): boolean {
  const approved = valueAt(system, "approved");
  return isCharacter(actor) && approved !== undefined && approved !== actor.system.approved;
}

export class SystemActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override migrateData(...args: Parameters<typeof Actor.migrateData>): ReturnType<typeof Actor.migrateData> {
    upgradeDocument(args[0], "Actor");
    return super.migrateData(...args);
  }

  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const name = systemPath(`art/default/${data.type === "npc" ? "npc" : "character"}`);
    return { img: `${name}.svg`, texture: { src: `${name}-token.svg` } };
  }

  /** Items that are created with their actor pass by the item's own class, so an origin among them is followed here. */
  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    ...args: Parameters<typeof Actor.createDocuments<Temporary>>
  ): ReturnType<typeof Actor.createDocuments<Temporary>> {
    const created = await super.createDocuments(...args);
    for (const actor of created) if (isCreature(actor) && originOf(actor)) await followNewOrigin(actor);
    return created;
  }

  static override updateDocuments(
    ...[updates, operation]: Parameters<typeof Actor.updateDocuments>
  ): ReturnType<typeof Actor.updateDocuments> {
    return super.updateDocuments(updates, undiffedOnMovedToken(operation));
  }

  override prepareData(): void {
    super.prepareData();
    if (isCreature(this)) this.system.prepareFinalData();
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

  /** Exports, copies and macros get the numbers as they stand, with what the books have moved. */
  override toObject(source?: boolean | null): Actor.Source {
    const data = super.toObject(source);
    const system = valueAt(data, "system");
    // The books are not read until the actor has been prepared.
    if (source !== false && system && isCreature(this) && this.system.ledgers) {
      applyMoves(system, this.system);
      absorbMoves(system, this.system, { keepGiven: false });
      for (const stated of data.items) {
        const item = this.items.get(stated._id ?? "");
        if (item) stateMoves(item, stated);
      }
    }
    return data;
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (isCreature(this) && attribute === "health" && isDelta) {
      // Foundry holds a bar between 0 and its maximum, so harm would lift a value below 0.
      return super.modifyTokenAttribute("health.value", stockAfter(this.system.health, value), false, false);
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
    if (!admitsAttributes(this._source)) return false;
    if (!this.items.contents.every((item) => item.admitsValues(item._source))) return false;

    if (!user.isGM && isCharacter(this)) this.updateSource({ system: { approved: false } });
    this.updateSource(tokenDefaults(this.type, data));
    this.updateSource({ system: startingValues(this, data) });
    const books = booksOfNewActor(this, options.keepId && this.id && !this.pack ? `Actor.${this.id}` : undefined);
    if (books) this.updateSource({ system: replacementOf("books", books.volumes) });
    return undefined;
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Actor["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    await saveUpgradeBefore(this.token ?? this, changes, options);
    if (!isCreature(this) || isUpgrade(options)) return undefined;
    if (!this.isToken) followPortrait(this, changes);
    if (bookingOf(options)) return admitsAttributes(changes);
    if (!mayUpdateActor(this, changes, options, user)) return false;
    // On v13 a replaced key has a prefix.
    const path = "==system" in changes ? "==system" : "system";
    const system = valueAt(changes, path);
    if (!user.isGM && changesApproval(this, system)) return veto("SC.Creation.gmApproves");
    const books = system ? booksOfImport(this, system, options.recursive === false || path !== "system") : undefined;
    const balance = valueAt(changes, "system.chance.value");
    const bypassesLedger = balance !== undefined && !valueAt(system, "books") && !valueAt(system, "chance.ledger");
    if (!books && bypassesLedger && balance !== this.system.chance.value) return veto("SC.Refusal.chanceByLedger");
    if (system && books) Object.assign(system, { books: books.volumes });
    else if (system) {
      detachTypedResources(this, system);
      absorbMoves(system, this.system);
    }
    return admitsAttributes(changes);
  }

  protected override _onUpdate(...[changes, options, userId]: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(changes, options, userId);
    const booking = bookingOf(options);
    if (!booking || booking.from === booking.to || !isCreature(this)) return;
    if (!this.system.ledgers.chain.counted.has(booking.key)) return;
    /** Fires on every client after an actor's balance has changed. */
    Hooks.callAll("schicksal-chance.chanceChange", this, { from: booking.from, to: booking.to });
  }
}
