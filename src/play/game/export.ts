// A world's whole game as one file (G2).
import { houseRules, type HouseRules } from "../../data/house-rules.ts";
import { isItemType } from "../../data/items/types.ts";
import { gameSettings, type GameSettings } from "../../data/settings/game-settings.ts";
import { isItem } from "../../documents/item-copies.ts";
import { portableEffect } from "../../platform/portable-effect.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { requireGm } from "../guards.ts";
import { creaturesAmong } from "../party.ts";

/** Foundry's levels of ownership. Players go by their names, since their ids differ from world to world. */
export interface Ownership {
  default: number;
  players: Record<string, number>;
}

export interface GameItem {
  type: string;
  name: string;
  img?: string | null;
  system: object;
  effects: object[];
  /** A file may leave it out. */
  ownership?: Ownership;
}

export interface Game {
  houseRules: HouseRules;
  settings: GameSettings;
  items: GameItem[];
}

const isOurs = (item: unknown): item is Item.Implementation => isItemType(valueAt(item, "type"));

/** The world's own items, without those of the types that modules add. */
export function worldItems(): Item.Implementation[] {
  const items: unknown[] = game.items.contents;
  return items.filter(isOurs);
}

/** The same, and those that the world's actors have. */
export function worldAndActorItems(): Item.Implementation[] {
  const carried: unknown[] = creaturesAmong(game.actors).flatMap((actor) => actor.items.contents);
  return [...worldItems(), ...carried.filter(isItem)];
}

/** What an item is, without where it lies and who owns it. */
export function toGameItem(item: Item.Implementation): GameItem {
  const { type, name, img, system, effects } = item.toObject();
  return { type, name, img, system: system ?? {}, effects: effects.map(portableEffect) };
}

function ownershipOf({ ownership }: Item.Implementation): Ownership {
  const players = game.users.contents.flatMap(({ id, name, isGM }) => {
    const level = id && !isGM ? ownership[id] : undefined;
    return level === undefined || level < 0 ? [] : [[name, level]];
  });
  return { default: ownership.default ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE, players: Object.fromEntries(players) };
}

export function exportGame(): Game & { system: string } {
  requireGm();
  return {
    system: SYSTEM_ID,
    houseRules: foundry.utils.deepClone(houseRules()),
    settings: gameSettings(),
    items: worldItems().map((item) => ({ ...toGameItem(item), ownership: ownershipOf(item) })),
  };
}
