import type { Creature } from "../../data/actors/lookup.ts";
import { readNumber } from "../../data/limits.ts";
import type { CheckMessage } from "../../data/messages/check-index.ts";
import { asOpposed } from "../../data/messages/opposed.ts";
import { ruleSetsInPlay, standingDifficulty } from "../../data/settings.ts";
import { VISIBILITIES } from "../../platform/generation.ts";
import type { Occasion } from "../../play/checks/first-record.ts";
import type { CheckOptions, Trait } from "../../play/checks/options.ts";
import { EDGES, netEdge } from "../../rules/dice.ts";
import { ruleSet } from "../../rules/rule-sets.ts";
import { chosenClocks } from "../clocks/view.ts";
import { readTrait } from "../traits.ts";
import type { UseFact } from "../uses/deals.ts";
import type { Entries } from "../windows/live-form.ts";

/** What the roll dialog is opened for. */
export interface RollSetup {
  /** `sheet` leaves the terms to the roller; in `asked` somebody else has set them; a `challenge` picks its opponent. */
  kind: "sheet" | "asked" | "challenge";
  actor: Creature;
  options: CheckOptions;
  occasion: Occasion;
  /** Whether the roller may switch the rule set, as when a macro names none. */
  choosesRules?: boolean;
  /** Where the roller has a choice of skills and attributes, and only of these. */
  traits?: Trait[];
  /** The check whose total is to be beaten or reached. It may be rolled anew while the dialog is open. */
  rival?(): CheckMessage | undefined;
  /** The gear or power that is used with this check. */
  used?(): { name: string; facts: UseFact[] };
  roll(options: CheckOptions, entries: Entries): Promise<unknown>;
}

/** The standing difficulty takes the place of the roller's own pick. */
export function withStanding(options: CheckOptions): CheckOptions {
  return { ...options, ...standingDifficulty(options.rules) };
}

/** Whether it is the roller who says that a spell is resisted (D4). A request or a use has settled that. */
export const mayResistSpell = ({ kind, occasion }: RollSetup): boolean =>
  kind !== "asked" || Boolean(asOpposed(game.messages.get(occasion.group ?? "")));

/** The options as the dialog's fields have them. `rung` is a clicked or pointed-at difficulty. */
export function optionsFrom(setup: RollSetup, entries: Entries | null, rung?: number): CheckOptions {
  const { kind, options } = setup;
  if (!entries) return kind === "sheet" ? withStanding(options) : options;
  const rules = entries.oneOf("rules", ruleSetsInPlay()) ?? options.rules;
  // Just after a switch, the fields of the other rule set are still there.
  const { has } = ruleSet(rules);
  const trait = entries.text("trait");
  const chosen: CheckOptions = {
    ...options,
    rules,
    attribute: (has.attributeBesideSkill ? entries.text("attribute") : undefined) ?? options.attribute,
    ...(trait && readTrait(trait)),
    // The roller adds to what was asked for, and cannot take it away.
    conditions: [...new Set([...(options.conditions ?? []), ...entries.list("conditions")])],
    modifier: (options.modifier ?? 0) + (readNumber("modifier", entries.text("modifier") ?? "") ?? 0),
    edge: netEdge([options.edge, has.edge ? entries.oneOf("edge", EDGES) : undefined]),
    visibility: entries.oneOf("visibility", VISIBILITIES) ?? options.visibility,
    ...(mayResistSpell(setup) && { resistsSpell: has.spellResistance && entries.isOn("resistsSpell") }),
  };
  if (kind !== "sheet") return chosen;
  return withStanding({
    ...chosen,
    difficulty: rung ?? readNumber("difficulty", entries.text("difficulty") ?? ""),
    hidden: entries.isOn("secret"),
    decisive: entries.isOn("decisive"),
    minor: entries.isOn("minor"),
    task: entries.text("task"),
    helps: entries.text("helps") || undefined,
    ...chosenClocks(entries),
  });
}
