import { asData, type Data } from "../../shared/data.ts";
import { escapeHTML } from "../../shared/html.ts";
import { CONFIG, configOf, visibilityModes } from "../core/config.ts";
import { DocumentIdField, NumberField } from "../core/fields.ts";
import { say } from "../core/i18n.ts";
import { Roll } from "../core/roll.ts";
import { session } from "../core/session.ts";
import type { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import type { EmbeddedCollection } from "./collections.ts";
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

  static override defineSchema(): Fields {
    const own = { scene: new DocumentIdField(), active: flag(), round: integer(), turn: integer(null) };
    return { ...commonFields(), ...typedFields("Combat", ["base"]), ...own, combatants: new EmbeddedCollectionField() };
  }

  get turns(): Combatant[] {
    return this.combatants.contents.sort(this._sortCombatants);
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turns[this.turn ?? -1];
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (String(a.id) > String(b.id) ? 1 : -1);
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
