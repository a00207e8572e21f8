// An actor's attempts at tasks (D5). They are kept on the actor, so that they outlast the chat log.
import * as v from "valibot";
import { valueAt } from "../../platform/value-at.ts";
import { OUTCOMES } from "../../rules/outcome.ts";
import { Audience, StoredLabel, Whole } from "../../text/schemas.ts";
import { holderOf } from "../accounts.ts";
import type { Creature } from "./lookup.ts";

/** What a request for its task judges an attempt by. `reach` is the highest difficulty that it meets. */
const Effort = v.object({ rules: v.string(), skill: v.string(), attribute: v.string(), reach: Whole });
export type Effort = v.InferOutput<typeof Effort>;

const OneAttempt = v.object({
  /** For display only. */
  at: Whole,
  label: StoredLabel,
  /** The id of the check's message. */
  check: v.string(),
  total: v.nullable(Whole),
  outcome: v.nullable(v.picklist(OUTCOMES)),
  hasCost: v.boolean(),
  audience: Audience,
  reopened: v.boolean(),
  withAdvantage: v.boolean(),
  /** Only at a named task. Attempts of formats 1 and 2 lack it. */
  effort: v.optional(Effort),
});

const StoredAttempt = v.object({
  ...OneAttempt.entries,
  /** It is at no named task, and only keeps a request or an opposed roll from taking a second answer. */
  isAnswer: v.boolean(),
  voided: v.boolean(),
  /** The reopened attempt that this one followed. It counts again if this one is voided. */
  before: v.nullable(OneAttempt),
});

export type Attempt = v.InferOutput<typeof OneAttempt>;
export type StoredAttempt = v.InferOutput<typeof StoredAttempt>;

export const attemptsPath = (actor: Creature): string => `system.attempts.${holderOf(actor)}`;

const storedOn = (actor: Creature): Record<string, unknown> => Object(valueAt(actor._source, attemptsPath(actor)));

export const tasksOf = (actor: Creature): string[] => Object.keys(storedOn(actor));

export function storedAttempt(actor: Creature, task: string): StoredAttempt | undefined {
  const { success, output } = v.safeParse(StoredAttempt, storedOn(actor)[task]);
  return success ? output : undefined;
}

/** The attempt at this task that counts. */
export function attemptAt(actor: Creature | null | undefined, task: string): Attempt | undefined {
  const stored = actor ? storedAttempt(actor, task) : undefined;
  const attempt = stored?.voided ? stored.before : stored;
  return attempt ? v.parse(OneAttempt, attempt) : undefined;
}
