import * as v from "valibot";
import { refusalOver, requireWithin } from "../../data/limits.ts";
import { ruleSetsInPlay } from "../../data/settings.ts";
import { VISIBILITIES } from "../../platform/generation.ts";
import { translate } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { EDGES } from "../../rules/dice.ts";
import { NEEDS } from "../../rules/group.ts";
import { RULE_SET_IDS } from "../../rules/rule-sets.ts";
import { Text, Whole } from "../../text/schemas.ts";
import { requireOpenClocks } from "../clocks/named.ts";

const text = v.optional(Text);
const flag = v.optional(v.boolean());

/** A choice that is longer than this is no help at the table, and would not fit a card. */
const MOST_ALTERNATIVES = 8;

/** A skill, an attribute, or a skill with another attribute than its usual one. */
const Trait = v.object({ skill: text, attribute: text });

export type Trait = v.InferOutput<typeof Trait>;

/** An actor, or its UUID. */
const ActorUuid = v.union([
  v.pipe(
    v.object({ uuid: Text }),
    v.transform(({ uuid }) => uuid),
  ),
  Text,
]);

const MOST_CONSEQUENCES = 20;

/** As an item's use has it, less the kind that needs an item. */
const Consequence = v.object({
  kind: v.picklist(["harm", "restore", "condition"]),
  resource: v.exactOptional(Text),
  formula: v.exactOptional(Text),
  condition: v.exactOptional(Text),
  half: v.exactOptional(v.boolean()),
});

const CheckOptions = v.object({
  rules: v.picklist(RULE_SET_IDS),
  /** An attribute's key. Beside a skill, it replaces that skill's usual attribute in a pool. */
  attribute: text,
  /** A skill's identifier. */
  skill: text,
  /** Requests and opposed rolls: what may be rolled instead. */
  alternatives: v.optional(v.pipe(v.array(Trait), v.maxLength(MOST_ALTERNATIVES))),
  /** Before advantages. Left out, the GM judges later. */
  difficulty: v.optional(v.nullable(Whole)),
  hidden: flag,
  /** D8: always shows the difficulty. */
  decisive: flag,
  /** The identifiers of the conditional advantages that apply. */
  conditions: v.optional(v.array(Text)),
  /** In the roller's favour. */
  modifier: v.optional(Whole),
  edge: v.optional(v.nullable(v.picklist(EDGES))),
  resistsSpell: flag,
  minor: flag,
  /** It earns no chance points, whatever comes of it. */
  practice: flag,
  task: text,
  /** K2: the ids of the clocks that a success and a failure fill. */
  clock: text,
  danger: text,
  /** Offered to the GM if the check fails (D9). */
  cost: text,
  /** U10: what befalls whoever fails. */
  consequences: v.optional(v.pipe(v.array(Consequence), v.maxLength(MOST_CONSEQUENCES))),
  /** Left out, the user's chat setting. */
  visibility: v.optional(v.picklist(VISIBILITIES)),
  /** S4: the actor, or their UUID, whom a success helps. */
  helps: v.optional(v.unknown()),
  /** Requests only: how many must succeed. */
  need: v.optional(v.picklist(NEEDS)),
  /** Requests only: this actor rolls once, and its total is the difficulty. */
  against: v.optional(v.strictObject({ actor: ActorUuid, ...Trait.entries })),
});

export type CheckOptions = v.InferOutput<typeof CheckOptions>;

/**
 * A checked copy of options that may come from a macro or a hook.
 * The card that they answer, their `group`, can be finished even if the world has left its rule set since.
 */
export function readOptions(given: unknown, group = ""): CheckOptions {
  const result = v.safeParse(CheckOptions, given);
  if (!result.success) {
    const [issue] = result.issues;
    const path = v.getDotPath(issue);
    if (path === "difficulty" || path === "modifier") requireWithin(path, issue.input);
    throw refusalOver(issue);
  }
  const options = result.output;
  options.task &&= options.task.trim();
  const playable = [...ruleSetsInPlay(), valueAt(game.messages.get(group), "system.rules")];
  if (!playable.includes(options.rules)) throw new Refusal(`SC.Refusal.notInPlay.${options.rules}`);
  if (typeof options.difficulty === "number") requireWithin("difficulty", options.difficulty);
  requireWithin("modifier", options.modifier ?? 0);
  requireOpenClocks(options);
  return options;
}

/** `others` are the call's own. */
function unknownOptionsIn(given: unknown, others: readonly string[]): string[] {
  const known = [...Object.keys(CheckOptions.entries), ...others];
  return (typeof given === "object" && given ? Object.keys(given) : []).filter((name) => !known.includes(name));
}

/** For `check`, `request` and `oppose`, which docs/api.md promises to pass over an option that they do not know. */
export function warnOfUnknownOptions(given: unknown, ...others: string[]): void {
  for (const name of unknownOptionsIn(given, others)) console.warn(translate("SC.Refusal.unknownOption", { name }));
}

export function requireKnownOptions(given: unknown, ...others: string[]): void {
  const isOptions = typeof given === "object" && !Array.isArray(given) && !(given instanceof Actor);
  if (!isOptions) throw new Refusal("SC.Refusal.needsOptions");
  const [name] = unknownOptionsIn(given, others);
  if (name) throw new Refusal("SC.Refusal.unknownOption", { name });
}
