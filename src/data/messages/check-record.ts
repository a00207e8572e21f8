import { EDGES } from "../../rules/dice.ts";
import { OUTCOMES } from "../../rules/outcome.ts";
import { RULE_SET_IDS } from "../../rules/rule-sets.ts";
import {
  flag,
  formatField,
  label,
  labelFields,
  oneOf,
  oneOfOrNull,
  text,
  texts,
  whole,
  wholeOrNull,
} from "../fields.ts";
import { participantFields } from "./participant.ts";

const { ArrayField, SchemaField, StringField, TypedObjectField } = foundry.data.fields;

const CORRECTED = ["difficulty", "modifier"] as const;

/** What the GM called a condition, for the day that it is deleted. Left out on most cards, which are to stay small. */
const ownName = () => new StringField({ required: false });

export const checkSchema = () => ({
  ...formatField(),
  actor: new SchemaField(participantFields()),
  /**
   * Copies of the rerolls and rulings, as JSON by number. The other fields are stored once; `CheckData` lays these over
   * them.
   */
  revisions: new TypedObjectField(text()),

  rules: oneOf(RULE_SET_IDS),
  skill: text(),
  attribute: text(),
  /** The first part is the skill or attribute that was rolled. */
  parts: new ArrayField(new SchemaField({ ...labelFields(), value: whole() })),
  shifts: new ArrayField(new SchemaField({ ...labelFields(), value: whole(), edge: oneOfOrNull(EDGES) })),
  modifier: whole(),
  edge: oneOfOrNull(EDGES),
  faces: whole(6),
  resistsSpell: flag(),
  difficulty: wholeOrNull(),
  hidden: flag(),
  decisive: flag(),
  /** Whether the GM set or confirmed the difficulty. */
  confirmed: flag(),
  /** C12: by how much a player has set the modifier below the GM's. */
  ownPenalty: whole(),
  /** D7: the training that made this a success without dice. */
  automatic: oneOfOrNull(["experienced", "passion"]),

  task: new SchemaField({ id: text(), name: text(), reopened: flag(), reason: text() }),
  /** The id of the request, opposed roll or use that shows this check. */
  group: text(),
  /** U10: the id of the message that keeps what befalls its actor on a failure. */
  hazard: text(),
  opposed: flag(),
  /** See `CheckInputs`. */
  opposedCriticals: flag(),
  /**
   * The request's terms as this answer last took them, and when the request had been edited then. `at` is 0 without
   * one.
   */
  asked: new SchemaField({ difficulty: wholeOrNull(), hidden: flag(), at: whole() }),
  /** K2: the ids of the clocks that a success and a failure fill. */
  clock: text(),
  danger: text(),
  /** What the roller chose, for another attempt on the same terms. */
  chosen: new SchemaField({ edge: oneOfOrNull(EDGES), conditions: texts() }),
  /** C11: it was made while an earlier check could still be rerolled. */
  followsOffer: flag(),
  /** The other side's total as last seen, which stands if that side's card is deleted. */
  against: wholeOrNull(),
  againstCritical: oneOfOrNull(OUTCOMES),

  /** One for each of the message's rolls. */
  tries: new ArrayField(new SchemaField({ paid: whole(), undone: flag() })),
  /** How chance applies, fixed when the check is made so that a later change of settings moves no points. */
  chance: oneOf(["off", "earns", "earnsIfConfirmed", "earnsNothing"]),
  points: new SchemaField({ due: whole(), credited: whole(), paid: whole() }),

  /** D9: blank unless the GM ruled a success at a cost. */
  cost: label(),
  /** S4: the key of the condition that the cost gives. */
  costCondition: text(),
  costConditionName: ownName(),
  /** S4: the friend whom a success helps, and the condition that it gives them. */
  helps: new SchemaField({ uuid: text(), name: text(), condition: text(), conditionName: ownName() }),
  /** S3: the conditions for the next check that end with this one. */
  spends: new ArrayField(new SchemaField({ effect: text(), key: text() })),
  preparedCost: text(),
  /** S4: the id of the clock that the cost moves. */
  costClock: text(),
  /** What the GM says happens on a critical result. */
  note: text(),
  freeReroll: flag(),
  voided: flag(),
  /** D5: voided because another attempt at its task, made at the same moment, was posted first. */
  cameSecond: flag(),
  corrections: new ArrayField(new SchemaField({ kind: oneOf(CORRECTED), from: whole(), to: whole() })),
});

export type CheckSchema = ReturnType<typeof checkSchema>;

/** All that a check stores beside its rolls, as plain data. */
export type CheckRecord = foundry.data.fields.SchemaField.SourceData<CheckSchema>;

/** What a reroll or ruling changes in it. */
export type Change = Partial<CheckRecord>;
