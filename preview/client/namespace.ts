import {
  deepClone,
  expandObject,
  getProperty,
  isData,
  mapValues,
  randomID,
  setProperty,
  type Data,
} from "../shared/data.ts";
import { escapeHTML } from "../shared/html.ts";
import { Collection } from "./core/collection.ts";
import { CONFIG, constants, documentConfigs, getDocumentClass, visibilityModes } from "./core/config.ts";
import { DataModel, TypeDataModel } from "./core/data-model.ts";
import { Die, NumericTerm, OperatorTerm, RollTerm } from "./core/dice-terms.ts";
import * as fields from "./core/fields.ts";
import { Hooks } from "./core/hooks.ts";
import * as nestedFields from "./core/nested-fields.ts";
import { ForcedDeletion, ForcedReplacement } from "./core/operators.ts";
import { Roll } from "./core/roll.ts";
import { session, ui } from "./core/session.ts";
import { refuse, strict } from "./core/strict.ts";
import { debounce, isEmpty, mergeObject, performIntegerSort, Semaphore } from "./core/utils.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor, Item } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, RollTable, TableResult } from "./documents/library.ts";
import { fromUuid, fromUuidSync, presenter } from "./documents/registry.ts";
import { Scene, Token, TokenDocument } from "./documents/scene.ts";
import { Setting, User } from "./documents/user.ts";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
};

const UTILS = {
  Collection,
  Semaphore,
  debounce,
  deepClone,
  escapeHTML,
  expandObject,
  getProperty,
  isEmpty,
  mergeObject,
  performIntegerSort,
  randomID,
  setProperty,
  saveDataToFile: (text: string, type: string, name: string) => presenter.saveFile(text, type, name),
};

/** Wraps every level of a namespace, so that `foundry.a.b.unknown` throws too. */
function strictTree(name: string, members: Data): Data {
  return strict(
    name,
    mapValues(members, (value, key) => (isData(value) ? strictTree(`${name}.${key}`, value) : value)),
  );
}

function configure(): Data {
  const modes = Object.entries(visibilityModes().names).map(([name, mode]) => [
    name,
    { label: `PRACTICE.Mode.${mode}`, icon: "" },
  ]);
  const extras: Record<string, Data> = {
    Actor: { trackableAttributes: {} },
    Token: { objectClass: Token },
    Combat: { initiative: { formula: null, decimals: 2 } },
    ChatMessage: session.generation === 14 ? { modes: Object.fromEntries(modes) } : {},
    ActiveEffect: session.generation === 13 ? { legacyTransferral: false } : {},
  };
  if (session.generation === 13) Object.assign(CONFIG.Dice, { rollModes: Object.fromEntries(modes) });
  CONFIG.Dice.rolls.push(Roll);
  for (const documentClass of Object.values(DOCUMENTS)) {
    const name = documentClass.documentName;
    documentConfigs.set(
      name,
      strict(`CONFIG.${name}`, { documentClass, dataModels: {}, typeLabels: {}, ...extras[name] }),
    );
  }
  return strict("CONFIG", Object.assign(CONFIG, Object.fromEntries(documentConfigs)));
}

function refuseOtherGeneration(): void {
  const foreign = session.generation === 13 ? "applyMode" : "applyRollMode";
  refuse("ChatMessage", ChatMessage, [foreign]);
  refuse("ChatMessage#", ChatMessage.prototype, [foreign, "getHTML", "user"]);
  if (session.generation === 14) refuse("ActiveEffect#", ActiveEffect.prototype, ["changes", "apply"]);
}

/** Foundry extends some built-ins, and systems lean on that. */
function extendPrimitives(): void {
  const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);
  Object.defineProperty(Math, "clamp", { value: clamp, configurable: true, writable: true });
}

/** Foundry's globals. `applications` is whatever the page adds below `foundry.applications`. */
export function createGlobals(applications: Data): Data {
  const isNewest = session.generation === 14;
  refuseOtherGeneration();
  extendPrimitives();
  const foundry = strictTree("foundry", {
    abstract: { DataModel, TypeDataModel, Document },
    applications,
    canvas: { placeables: { Token } },
    data: {
      fields: { ...fields, ...nestedFields },
      ...(isNewest && { operators: { ForcedDeletion, ForcedReplacement } }),
    },
    dice: { Roll, terms: { Die, DiceTerm: Die, NumericTerm, OperatorTerm, RollTerm } },
    documents: { ...DOCUMENTS, collections: { CompendiumCollection } },
    helpers: { Hooks },
    utils: UTILS,
  });
  const CONST = (foundry.CONST = constants());
  return {
    ...DOCUMENTS,
    foundry,
    CONST,
    Roll,
    Collection,
    Color: strict("Color", { from: Number }),
    fromUuid,
    fromUuidSync,
    getDocumentClass,
    ...(isNewest && { _del: new ForcedDeletion(), _replace: ForcedReplacement.create }),
    CONFIG: configure(),
    Hooks: strict("Hooks", Hooks),
    ui: strict("ui", ui, ["chat", "controls", "hotbar"]),
  };
}
