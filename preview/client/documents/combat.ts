import { applyChanges, asData, asList, type Data } from "../../shared/data.ts";
import { escapeHTML } from "../../shared/html.ts";
import { CONFIG, configOf, visibilityModes } from "../core/config.ts";
import { DocumentIdField, NumberField } from "../core/fields.ts";
import { say } from "../core/i18n.ts";
import { Roll } from "../core/roll.ts";
import { session } from "../core/session.ts";
import type { Actor } from "./actor.ts";
import type { WriteOptions } from "./backend.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import type { EmbeddedCollection } from "./collections.ts";
import type { Document } from "./document.ts";
import { worldCollection } from "./registry.ts";
import type { Scene, TokenDocument } from "./scene.ts";
import {
  commonFields,
  EmbeddedCollectionField,
  flag,
  image,
  integer,
  text,
  typedFields,
  type Fields,
} from "./schema.ts";
import type { User } from "./user.ts";

/**
 * Every write of combatants names the turn as its writer sees it, so that the turn stays with whoever has it. The
 * server stores that, even if the fight has moved on meanwhile: foundryvtt/foundryvtt#11531 and #12990.
 */
function keepTurn(operation: WriteOptions, change: (sources: Data[]) => Data[]): void {
  const combat = operation.parent;
  if (!(combat instanceof Combat) || !combat.combatant) return;
  const order = change(combat.combatants.toObject()).sort(byInitiative);
  const places = combat.turns.slice(combat.turn ?? 0).map(({ id }) => order.findIndex(({ _id }) => _id === id));
  operation.combatTurn ??= places.find((place) => place >= 0);
}

function byInitiative(a: { _id?: unknown; initiative?: unknown }, b: typeof a): number {
  const rank = ({ initiative }: typeof a): number => Number(initiative ?? -Infinity);
  return rank(b) - rank(a) || (String(a._id) > String(b._id) ? 1 : -1);
}

export class Combatant extends ClientDocument {
  static override documentName = "Combatant";
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;
  declare resource: null;

  static override defineSchema(): Fields {
    const ids = { actorId: new DocumentIdField(), tokenId: new DocumentIdField(), sceneId: new DocumentIdField() };
    const own = {
      name: text(),
      img: image(),
      hidden: flag(),
      defeated: flag(),
      initiative: new NumberField({ required: true }),
    };
    return { ...commonFields(), ...typedFields("Combatant", ["base"]), ...ids, ...own };
  }

  static override async _preCreateOperation(_documents: Document[], operation: WriteOptions): Promise<void> {
    keepTurn(operation, (sources) => [...sources, ...asList(operation.data)]);
  }

  static override async _preUpdateOperation(_documents: Document[], operation: WriteOptions): Promise<void> {
    const changesTo = (id: unknown): Data => asList(operation.updates).find(({ _id }) => _id === id) ?? {};
    keepTurn(operation, (sources) => sources.map((source) => applyChanges(source, changesTo(source._id))));
  }

  static override async _preDeleteOperation(documents: Document[], operation: WriteOptions): Promise<void> {
    keepTurn(operation, (sources) => sources.filter(({ _id }) => !documents.some(({ id }) => id === _id)));
  }

  get combat(): Combat | null {
    return this.parent instanceof Combat ? this.parent : null;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  get token(): TokenDocument | null {
    return worldCollection<Scene>("Scene").get(this._source.sceneId)?.tokens.get(this._source.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? worldCollection<Actor>("Actor").get(this._source.actorId) ?? null;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  /** The table's tracker shows no resource, so none is ever tracked. */
  updateResource(): null {
    return (this.resource = null);
  }

  override prepareDerivedData(): void {
    this.updateResource();
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  _getInitiativeFormula(): string {
    return String(asData(configOf("Combat").initiative).formula || session.manifest.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return Roll.create(formula || this._getInitiativeFormula(), (this.actor?.getRollData() ?? {}) as Data);
  }
}

interface InitiativeOptions {
  formula?: string | null;
  messageOptions?: Data;
  messageMode?: string;
}

export class Combat extends ClientDocument {
  static override documentName = "Combat";
  declare combatants: EmbeddedCollection<Combatant>;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];

  static override defineSchema(): Fields {
    const own = { scene: new DocumentIdField(), active: flag(), round: integer(), turn: integer(null) };
    return { ...commonFields(), ...typedFields("Combat", ["base"]), ...own, combatants: new EmbeddedCollectionField() };
  }

  override prepareDerivedData(): void {
    if (!this.turns?.length) this.setupTurns();
  }

  setupTurns(): void {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
  }

  /**
   * Foundry orders the turns anew in the fight's own handlers: foundryvtt/foundryvtt#9641. The less forgiving reading:
   * those come after the combatants' hooks.
   */
  followCombatants({ combatTurn }: Data): void {
    if (typeof combatTurn === "number") this.updateSource({ turn: combatTurn });
    this.setupTurns();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if ("combatants" in changes) this.setupTurns();
    if ("round" in changes) for (const { actor } of this.turns) actor?.effects.forEach((effect) => effect.expire());
    super._onUpdate(changes, options, userId);
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turns[this.turn ?? -1];
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return byInitiative(a, b);
  }

  startCombat(): Promise<unknown> {
    return this.update({ round: 1, turn: 0 });
  }

  nextTurn(): Promise<unknown> {
    const turn = (this.turn ?? -1) + 1;
    return this.update(turn < this.combatants.size ? { turn } : { round: this.round + 1, turn: 0 });
  }

  previousTurn(): Promise<unknown> {
    if (this.turn) return this.update({ turn: this.turn - 1 });
    const round = Math.max(0, this.round - 1);
    return this.update({ round, turn: round ? this.combatants.size - 1 : null });
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    const waiting = this.combatants.filter((combatant) => combatant.initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => String(id)),
      options,
    );
  }

  async rollInitiative(
    ids: string | string[],
    { formula, messageOptions = {}, messageMode }: InitiativeOptions = {},
  ): Promise<this> {
    const { key } = visibilityModes();
    const [updates, messages]: [Data[], Data[]] = [[], []];
    for (const combatant of [ids].flat().flatMap((id) => this.combatants.get(id) ?? [])) {
      if (!combatant.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = ChatMessage.getSpeaker({
        actor: combatant.actor ?? undefined,
        token: combatant.token ?? undefined,
        alias: combatant.name,
      });
      const flavor = say("Combat.Rolls", { name: escapeHTML(combatant.name) });
      const secret = key === "rollMode" ? "gmroll" : "gm";
      const mode =
        (key === "rollMode" ? messageOptions.rollMode : messageMode) ?? (combatant.hidden ? secret : undefined);
      const data = { speaker, flavor, flags: { core: { initiativeRoll: true } }, ...messageOptions };
      updates.push({ _id: combatant.id, initiative: roll.total });
      messages.push(asData(await roll.toMessage(data, { create: false, [key]: mode })));
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await ChatMessage.create(messages);
    return this;
  }
}
