// The pages of the window, in their order. Each has a name and a hint under `SC.Creation.Step.<id>`.
import type { Character } from "../../data/actors/lookup.ts";
import { houseRules, usesAid } from "../../data/house-rules.ts";
import { buildOf } from "../../play/creation/build.ts";
import type { BudgetId } from "../../rules/creation.ts";
import { canHave, canSpend, owns, type Making } from "./making.ts";
import { attributeScales, skillScales, type ScaleGroup } from "./scales.ts";
import { advantageTiles, originTiles, usableTiles, type TileGroup } from "./tiles.ts";

export interface CreationStep {
  id: string;
  /** The budgets that are spent here. */
  spends: BudgetId[];
  /** Whether there is anything to choose from. */
  applies(actor: Character): boolean;
  isDone(making: Making): boolean;
  scales?(making: Making): ScaleGroup[];
  tiles?(making: Making): Promise<TileGroup[]>;
}

const spending = (...spends: BudgetId[]): Pick<CreationStep, "spends" | "isDone"> => ({
  spends,
  isDone: ({ actor, budgets }) => spends.every((id) => budgets[id].left === 0 || !canSpend(actor, id)),
});

export const FINISH: CreationStep = {
  id: "finish",
  spends: [],
  applies: () => true,
  isDone: ({ actor }) => actor.system.ready,
};

export const STEPS: readonly CreationStep[] = [
  {
    id: "origin",
    spends: [],
    applies: (actor) => canHave(actor, "origin"),
    isDone: ({ actor }) => owns(actor, "origin"),
    tiles: originTiles,
  },
  {
    id: "attributes",
    ...spending("attributePoints"),
    applies: (actor) => canSpend(actor, "attributePoints"),
    scales: attributeScales,
  },
  {
    id: "skills",
    ...spending("skillPoints", "passions", "experienced"),
    applies: (actor) => canHave(actor, "skill"),
    scales: skillScales,
  },
  {
    id: "advantages",
    ...spending("advantages"),
    applies: (actor) => canHave(actor, "advantage"),
    tiles: advantageTiles,
  },
  {
    id: "powers",
    ...spending("powers"),
    // One that was dropped on the sheet can be given back here, even where the world allows none.
    applies: (actor) => canHave(actor, "power") && Boolean(houseRules().creation?.powers || buildOf(actor).powers),
    tiles: (making) => usableTiles(making, "power"),
  },
  {
    id: "gear",
    spends: ["money"],
    applies: (actor) => usesAid("gear") && canHave(actor, "gear"),
    isDone: ({ actor }) => owns(actor, "gear"),
    tiles: (making) => usableTiles(making, "gear"),
  },
  FINISH,
];
