import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { attributeKeys } from "../../data/house-rules.ts";
import type { ItemType } from "../../data/items/types.ts";
import { ruleSetFor } from "../../data/settings.ts";
import { SystemItem } from "../../documents/item.ts";
import { translate } from "../../platform/i18n.ts";
import { scratchFlags, scratchOwnerOf, type ScratchFlags } from "../../platform/scratch.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { CheckOptions } from "../../play/checks/options.ts";
import { guardMessagesOf } from "./messages.ts";
import { required } from "./step.ts";

/** Every actor of the bench is experienced in this skill, at this value. */
export const BENCH_SKILL = { identifier: "installation-check", value: 2 };

/** Makes the temporary documents that the steps work on. No player can see them, and `clearScratch` removes them. */
export class Bench {
  readonly attribute = required(attributeKeys()[0], "attribute");
  readonly terms: CheckOptions = { rules: ruleSetFor(), skill: BENCH_SKILL.identifier, difficulty: 12 };
  readonly #shared = new Map<Creature["type"], Promise<Creature>>();
  #isClosed = false;

  /** One actor of each type serves all the steps that leave it as it is. */
  actor(type: Creature["type"] = "character"): Promise<Creature> {
    const actor = this.#shared.get(type) ?? this.newActor(type);
    this.#shared.set(type, actor);
    return actor;
  }

  async newActor(type: Creature["type"] = "character"): Promise<Creature> {
    const system = { ...BENCH_SKILL, attribute: this.attribute, training: "experienced" as const };
    const items = [{ name: translate("TYPES.Item.skill"), type: "skill" as const, system }];
    const data = { ...this.#basics(), type, items, system: { chance: { enabled: true } } };
    const actor = await Actor.implementation.create(data);
    if (!isCreature(actor)) throw new Error("The actor was not created");
    guardMessagesOf(actor);
    return actor;
  }

  async newItem(type: ItemType): Promise<Item.Implementation> {
    const item: unknown = await Item.implementation.create({ ...this.#basics(), type });
    if (!(item instanceof SystemItem)) throw new Error("The item was not created");
    return item;
  }

  /** Resolves to its id. */
  async newJournalEntry(given: ScratchFlags): Promise<string> {
    const basics = this.#basics();
    const flags: ScratchFlags = { [SYSTEM_ID]: { ...given[SYSTEM_ID], ...basics.flags[SYSTEM_ID] } };
    return required(await JournalEntry.create({ ...basics, flags }), "journal entry").id;
  }

  /** A journal entry of one page, made under this id. */
  async newJournalPage(_id: string, content: string): Promise<JournalEntry.Implementation> {
    const basics = this.#basics();
    const pages = [{ name: basics.name, type: "text" as const, text: { content } }];
    return required(await JournalEntry.create({ ...basics, _id, pages }, { keepId: true }), "journal entry");
  }

  /** An unlinked token, on a scene of its own. */
  async newToken(base: Creature): Promise<TokenDocument.Implementation> {
    // Left to itself, Foundry may activate a new scene in a world that has no active one.
    const data = { ...this.#basics(), active: false, navigation: false };
    const scene = required(await Scene.implementation.create(data), "scene");
    const [token] = await scene.createEmbeddedDocuments("Token", [{ actorId: base.id, actorLink: false }]);
    return required(token, "token");
  }

  /** The actor of a new unlinked token. */
  async newTokenOf(base: Creature): Promise<Creature> {
    const actor: unknown = (await this.newToken(base)).actor;
    if (!isCreature(actor)) throw new Error("The token has no actor");
    return actor;
  }

  /** It belongs to the token's scene, which nobody views, so no tracker shows it. */
  async newFight({ id, actorId, parent }: TokenDocument.Implementation): Promise<Combat.Implementation> {
    const scene = required(parent?.id, "scene");
    const combatants = [{ tokenId: id, sceneId: scene, actorId, hidden: true }];
    const { flags } = this.#basics();
    return required(await Combat.implementation.create({ scene, combatants, flags, active: false }), "fight");
  }

  /** A step that has run out of time may still be at work, and must make nothing after the clearing. */
  close(): void {
    this.#isClosed = true;
  }

  #basics(): { name: string; ownership: Record<string, CONST.DOCUMENT_OWNERSHIP_LEVELS>; flags: ScratchFlags } {
    if (this.#isClosed) throw new Error("The check is over");
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
    return { name: translate("SC.SelfCheck.temporary"), ownership, flags: scratchFlags() };
  }
}

/** What another GM has made stays while they are online, since their check may be under way. */
function leftOverIn(collection: { contents: { id: string | null }[] }): string[] {
  return collection.contents.flatMap((document) => {
    const owner = scratchOwnerOf(document);
    const isLeftOver = owner === game.user.id || (owner !== undefined && !game.users.get(owner)?.active);
    return isLeftOver && document.id ? [document.id] : [];
  });
}

/** Resolves to the number of temporary documents that are still there. */
export async function clearScratch(): Promise<number> {
  await Combat.implementation.deleteDocuments(leftOverIn(game.combats));
  await Scene.implementation.deleteDocuments(leftOverIn(game.scenes));
  await Actor.implementation.deleteDocuments(leftOverIn(game.actors));
  await Item.implementation.deleteDocuments(leftOverIn(game.items));
  await JournalEntry.deleteDocuments(leftOverIn(game.journal));
  // Last, because a card whose points are not yet booked stays for as long as its actor does.
  await ChatMessage.implementation.deleteDocuments(leftOverIn(game.messages));
  return [game.combats, game.scenes, game.actors, game.items, game.journal, game.messages].flatMap(leftOverIn).length;
}

/** The world decides with how many points an actor starts. */
export async function setBalance(actor: Creature, balance: number): Promise<void> {
  const missing = balance - actor.system.chance.value;
  if (missing) await actor.grantChance(missing);
}
