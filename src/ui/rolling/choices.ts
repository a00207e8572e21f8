// What the roll dialog's fields offer.
import type { Creature } from "../../data/actors/lookup.ts";
import { attributeKeys, attributeName } from "../../data/house-rules.ts";
import { participantOf, type Participant } from "../../data/messages/participant.ts";
import { hidesDifficulty, ruleSetsInPlay } from "../../data/settings.ts";
import { VISIBILITIES, type Visibility } from "../../platform/generation.ts";
import { helpingCondition } from "../../play/conditions/borne.ts";
import type { CheckOptions } from "../../play/checks/options.ts";
import { party, targetedCreatures } from "../../play/party.ts";
import { ruleSet, type RuleSetId } from "../../rules/rule-sets.ts";
import { clockChoices } from "../clocks/view.ts";
import type { Option, OptionGroup } from "../options.ts";
import { offeredChoices, traitChoices, traitValue } from "../traits.ts";
import { likelyOpponent, opponentsOf } from "./opponents.ts";
import { picksDifficulty } from "./preview.ts";
import { mayResistSpell, type RollSetup } from "./setup.ts";

/** A field whose list is empty is not drawn. */
export interface RollChoices {
  isGm: boolean;
  isSheet: boolean;
  mayResistSpell: boolean;
  picksDifficulty: boolean;
  hidden: boolean;
  ruleSets: RuleSetId[];
  traits: OptionGroup[];
  trait: string;
  attributes: { key: string; text: string }[];
  clocks: Option[];
  friends: Participant[];
  opponents: OptionGroup[];
  likelyOpponent: ReturnType<typeof likelyOpponent>;
  visibilities: Visibility[];
  visibility: Visibility;
}

function traitsFor({ actor, traits, options, occasion }: RollSetup): OptionGroup[] {
  if (traits) return offeredChoices(actor, traits, options);
  return occasion.opposed ? traitChoices([actor]) : [];
}

/** Whom this actor can help: targeted tokens, then the party. Nobody in a world without a condition for it. */
function friendsOf(helper: Creature): Participant[] {
  const friends = helpingCondition() ? new Set([...targetedCreatures(), ...party()]) : [];
  return [...friends].filter(({ uuid }) => uuid !== helper.uuid).map(participantOf);
}

export function rollChoicesOf(setup: RollSetup, options: CheckOptions, proposed: Visibility): RollChoices {
  const { kind, actor, occasion } = setup;
  const isSheet = kind === "sheet";
  const swapsAttribute =
    options.skill && ruleSet(options.rules).has.attributeBesideSkill && !occasion.opposed && !setup.traits;
  const visibilities = VISIBILITIES.filter((visibility) => isSheet || visibility !== "self");
  return {
    isGm: game.user.isGM,
    isSheet,
    mayResistSpell: mayResistSpell(setup),
    picksDifficulty: picksDifficulty(setup, options),
    hidden: hidesDifficulty(options.rules),
    ruleSets: setup.choosesRules && ruleSetsInPlay().length > 1 ? ruleSetsInPlay() : [],
    traits: traitsFor(setup),
    trait: traitValue(options),
    attributes: swapsAttribute ? attributeKeys().map((key) => ({ key, text: attributeName(key) })) : [],
    clocks: isSheet ? clockChoices() : [],
    friends: isSheet ? friendsOf(actor) : [],
    opponents: kind === "challenge" ? opponentsOf(actor) : [],
    likelyOpponent: kind === "asked" ? undefined : likelyOpponent(actor),
    visibilities: kind === "asked" ? [] : visibilities,
    visibility: visibilities.find((visibility) => visibility === proposed) ?? "gm",
  };
}
