// Tells Foundry's typings about this system's documents, settings and hooks.
import type { CharacterData } from "./data/actors/character.ts";
import type { NpcData } from "./data/actors/npc.ts";
import type { ITEM_MODELS } from "./data/items/types.ts";
import type { CARD_MODELS } from "./data/messages/models.ts";
import type { SettingKey, SettingValues } from "./data/settings/table.ts";
import type { SystemEffect } from "./documents/active-effect.ts";
import type { SystemActor } from "./documents/actor.ts";
import type { SystemMessage } from "./documents/chat-message.ts";
import type { SystemCombatant } from "./documents/combatant.ts";
import type { NumberChange } from "./documents/number-changes.ts";
import type { SystemItem } from "./documents/item.ts";
import type { SystemToken } from "./documents/token.ts";
import type { CheckOptions } from "./play/checks/options.ts";

type SystemSettings = {
  [Key in SettingKey as `schicksal-chance.${Key}`]: SettingValues[Key] extends object
    ? ObjectConstructor
    : SettingValues[Key];
};
import type { VerdictChange } from "./play/checks/results.ts";
import type { DiceColours } from "./ui/cards/dice-colours.ts";
import type { HudApi, HudSystem } from "./ui/modules/hud-api.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    ActiveEffect: typeof SystemEffect<ActiveEffect.SubType>;
    Actor: typeof SystemActor<Actor.SubType>;
    Item: typeof SystemItem<Item.SubType>;
    ChatMessage: typeof SystemMessage<ChatMessage.SubType>;
    Combatant: typeof SystemCombatant;
    Token: typeof SystemToken;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: SystemMessage<SubType>;
  }

  interface DataModelConfig {
    Actor: { character: typeof CharacterData; npc: typeof NpcData };
    Item: typeof ITEM_MODELS;
    ChatMessage: typeof CARD_MODELS;
  }

  interface FlagConfig {
    ActiveEffect: { "schicksal-chance": { phase?: boolean } };
    ChatMessage: { "schicksal-chance": { itemUuid?: string } };
  }

  interface SettingConfig extends SystemSettings {
    "core.messageMode": string;
  }

  namespace Hooks {
    interface HookConfig {
      "schicksal-chance.preCheck": (actor: Actor.Implementation, options: CheckOptions) => unknown;
      "schicksal-chance.check": (message: ChatMessage.Implementation) => void;
      "schicksal-chance.verdictChange": (message: ChatMessage.Implementation, change: VerdictChange) => void;
      "schicksal-chance.renderCard": (message: ChatMessage.Implementation, card: HTMLElement) => void;
      tokenActionHudCoreApiReady: (module: { api: HudApi }) => void;
      tokenActionHudSystemReady: (system: { api: HudSystem }) => void;
      forceUpdateTokenActionHud: () => void;
      "item-piles-ready": () => void;
      diceSoNiceReady: (dice3d: DiceColours) => void;
      diceSoNiceRollStart: (messageId: string | null) => void;
      diceSoNiceRollComplete: (messageId: string) => void;
      "schicksal-chance.revise": (message: ChatMessage.Implementation) => void;
      "schicksal-chance.chanceChange": (actor: Actor.Implementation, change: NumberChange) => void;
      "schicksal-chance.resourceChange": (actor: Actor.Implementation, change: NumberChange & { key: string }) => void;
      "schicksal-chance.settingsChange": () => void;
    }
  }
}
