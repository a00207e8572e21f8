// Reads the request window's fields.
import { attributeKeys } from "../../data/house-rules.ts";
import { readNumber } from "../../data/limits.ts";
import { hidesDifficulty, ruleSetFor } from "../../data/settings.ts";
import { chatVisibility, VISIBILITIES } from "../../platform/generation.ts";
import { traitsIn } from "../../play/checks/best.ts";
import { consequencesIn } from "../../play/links/hazards.ts";
import type { CheckOptions, Trait } from "../../play/checks/options.ts";
import { NEEDS, type Need } from "../../rules/group.ts";
import { ruleSet, toRuleSetId, type RuleSetId } from "../../rules/rule-sets.ts";
import { chosenClocks } from "../clocks/view.ts";
import { readTrait } from "../traits.ts";
import type { Entries } from "../windows/live-form.ts";

/** Most requests are no group effort, so the window proposes the first. */
export const NEED_CHOICES: readonly Need[] = ["each", ...NEEDS.filter((need) => need !== "each")];

/** What the window opens with. `preferred` is used where the world plays it. */
export function firstOptions(trait: Trait, preferred: RuleSetId): CheckOptions {
  const rules = ruleSetFor(preferred);
  const rolled = trait.skill ? { skill: trait.skill } : { attribute: trait.attribute ?? attributeKeys()[0] };
  // A GM whose own rolls are for nobody else does not mean the players' rolls to pass the GM by.
  const visibility = chatVisibility() === "self" ? "gm" : chatVisibility();
  return { rules, ...rolled, visibility, hidden: hidesDifficulty(rules) };
}

/** The options that offer these values of a trait list, each once. */
export function traitsOffered(values: readonly string[]): Pick<CheckOptions, "skill" | "attribute" | "alternatives"> {
  const [first, ...alternatives] = traitsIn({ alternatives: values.map(readTrait) }).map(({ skill, attribute }) =>
    skill ? { skill } : { attribute },
  );
  return { ...first, ...(alternatives.length > 0 && { alternatives }) };
}

/** An opponent's roll, a clicked rung or the typed number. */
function difficultyIn(entries: Entries, rung?: number): Pick<CheckOptions, "against" | "difficulty"> {
  const actor = entries.text("opponent");
  const trait = entries.text("opponentTrait");
  if (actor) return { against: { actor, ...(trait && readTrait(trait)) } };
  return { difficulty: rung ?? readNumber("difficulty", entries.text("difficulty") ?? "") };
}

function hazardIn(entries: Entries): Pick<CheckOptions, "consequences"> {
  const [harm, gives] = [entries.text("harm")?.trim(), entries.text("gives")];
  if (!harm && !gives) return {};
  return { consequences: consequencesIn({ harm, half: entries.isOn("half"), gives: gives ? [gives] : [] }) };
}

/** The request as the fields have it, but for what is rolled. */
export function termsIn(entries: Entries, rung?: number): CheckOptions {
  const rules = toRuleSetId(entries.text("rules"));
  const need = entries.oneOf("need", NEEDS);
  const hazard = hazardIn(entries);
  const conditions = entries.list("situations").flatMap((identifiers) => identifiers.split(" "));
  return {
    rules,
    ...difficultyIn(entries, rung),
    modifier: readNumber("modifier", entries.text("modifier") ?? "") ?? 0,
    hidden: entries.isOn("secret"),
    decisive: entries.isOn("decisive"),
    minor: entries.isOn("minor"),
    resistsSpell: ruleSet(rules).has.spellResistance && entries.isOn("resistsSpell"),
    task: entries.text("task")?.trim(),
    cost: entries.text("cost")?.trim(),
    visibility: entries.oneOf("visibility", VISIBILITIES),
    ...chosenClocks(entries),
    ...hazard,
    ...(conditions.length > 0 && { conditions }),
    // A link says "all" only where it has a hazard, since it otherwise goes without saying.
    ...(need && (need !== "all" || hazard.consequences) && { need }),
  };
}
