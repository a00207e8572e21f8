// What the roll dialog's fields offer.
import { attributeKeys, attributeLabel } from "../../data/house-rules.ts";
import { hidesDifficulty, ruleSetsInPlay } from "../../data/settings.ts";
import { VISIBILITIES, type Visibility } from "../../platform/generation.ts";
import { labelText } from "../../platform/i18n.ts";
import type { CheckOptions } from "../../play/options.ts";
import { ruleSet, type RuleSetId } from "../../rules/rule-sets.ts";
import { clockChoices, type ClockChoice } from "../clocks/view.ts";
import { friendsOf } from "../conditions/friends.ts";
import { offeredChoices, traitChoices, traitValue, type TraitGroup } from "../traits.ts";
import { likelyOpponent, opponentsOf, type OpponentGroup } from "./opponents.ts";
import { picksDifficulty } from "./preview.ts";
import { mayResistSpell, type RollSetup } from "./setup.ts";

/** A field whose list is empty is not drawn. */
export interface Choices {
  isGm: boolean;
  isSheet: boolean;
  mayResistSpell: boolean;
  picksDifficulty: boolean;
  hidden: boolean;
  ruleSets: RuleSetId[];
  traits: TraitGroup[];
  trait: string;
  attributes: { key: string; text: string }[];
  clocks: ClockChoice[];
  friends: ReturnType<typeof friendsOf>;
  opponents: OpponentGroup[];
  likelyOpponent: ReturnType<typeof likelyOpponent>;
  visibilities: Visibility[];
  visibility: Visibility;
}

function traitsFor({ actor, traits, options, occasion }: RollSetup): TraitGroup[] {
  if (traits) return offeredChoices(actor, traits, options);
  return occasion.opposed ? traitChoices([actor]) : [];
}

export function choicesOf(setup: RollSetup, options: CheckOptions, proposed: Visibility): Choices {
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
    attributes: swapsAttribute ? attributeKeys().map((key) => ({ key, text: labelText(attributeLabel(key)) })) : [],
    clocks: isSheet ? clockChoices() : [],
    friends: isSheet ? friendsOf(actor) : [],
    opponents: kind === "challenge" ? opponentsOf(actor) : [],
    likelyOpponent: kind === "asked" ? undefined : likelyOpponent(actor),
    visibilities: kind === "asked" ? [] : visibilities,
    visibility: visibilities.find((visibility) => visibility === proposed) ?? "gm",
  };
}
