import type { Data } from "../../shared/data.ts";
import { LEVELS } from "../../shared/permissions.ts";
import type { DocumentClass, RollClass } from "./late-types.ts";
import type { TypeDataModel } from "./data-model.ts";
import { session } from "./session.ts";
import { strict, unavailable } from "./strict.ts";
import { SORT_DENSITY } from "./utils.ts";

export interface DocumentConfig extends Data {
  documentClass: DocumentClass;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  replaceParent?: boolean;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): unknown;
}

export const documentConfigs = new Map<string, DocumentConfig>();
export const configOf = (name: string): DocumentConfig => documentConfigs.get(name) ?? unavailable(`CONFIG.${name}`);
export const getDocumentClass = (name: string): DocumentClass => configOf(name).documentClass;

export const CONFIG = {
  Dice: strict("CONFIG.Dice", { rolls: [] as RollClass[], randomUniform: (): number => 1 - Math.random() }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] as Enricher[] }),
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
  /** A few of Foundry's own. */
  statusEffects: ["dead", "sleep", "prone", "invisible"].map((id) => ({
    id,
    name: `PRACTICE.Status.${id}`,
    img: "icons/svg/mystery-man.svg",
  })),
  specialStatusEffects: strict("CONFIG.specialStatusEffects", { DEFEATED: "dead", INVISIBLE: "invisible" }),
};

export const EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };
export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

/** Who may see a message, and how this generation names the setting, the option and each choice. */
export function visibilityModes(): { key: string; names: Record<string, "public" | "gm" | "blind" | "self"> } {
  return session.generation === 13
    ? { key: "rollMode", names: { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" } }
    : { key: "messageMode", names: { public: "public", gm: "gm", blind: "blind", self: "self", ic: "public" } };
}

export function constants(): Data {
  return strict("CONST", {
    DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
    SORT_INTEGER_DENSITY: SORT_DENSITY,
    TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    ...(session.generation === 13 ? { ACTIVE_EFFECT_MODES: EFFECT_MODES } : { ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON }),
  });
}
