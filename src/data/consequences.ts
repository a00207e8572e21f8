// The kinds of consequence (U4, U9). Booking, cards and editor ask `kindOf` what a kind is like.
import type { Label } from "../platform/i18n.ts";
import { flag, oneOf, text, whole } from "./fields.ts";
import { conditionKeys, conditionLabel, DURATIONS, HEALTH, resourceKeys, resourceLabel } from "./house-rules.ts";

export const CONSEQUENCE_KINDS = ["harm", "restore", "condition", "effect"] as const;
type ConsequenceKind = (typeof CONSEQUENCE_KINDS)[number];

/** A list in the house rules, of which a consequence names one entry. */
export interface Subjects {
  /** The consequence's field that holds the entry's key. */
  field: "resource" | "condition";
  /** What a blank field means. */
  usual: string;
  keys(): string[];
  labelOf(key: string): Label;
}

export const RESOURCE_SUBJECTS: Subjects = {
  field: "resource",
  usual: HEALTH,
  keys: resourceKeys,
  labelOf: resourceLabel,
};
const CONDITION_SUBJECTS: Subjects = { field: "condition", usual: "", keys: conditionKeys, labelOf: conditionLabel };

interface Kind {
  icon: string;
  /** Which way its formula moves a resource. 0: it has no formula, and is given whole or not at all. */
  sign: -1 | 0 | 1;
  /** Null: it gives the effects of its item. */
  subjects: Subjects | null;
  /** The translation key of the refusal for when there is nothing of that name. */
  missing: string;
}

const KINDS: Record<ConsequenceKind, Kind> = {
  harm: { icon: "burst", sign: -1, subjects: RESOURCE_SUBJECTS, missing: "SC.Use.noneToHarm" },
  restore: { icon: "heart", sign: 1, subjects: RESOURCE_SUBJECTS, missing: "SC.Use.noneToHarm" },
  condition: { icon: "person-rays", sign: 0, subjects: CONDITION_SUBJECTS, missing: "SC.Use.noCondition" },
  effect: { icon: "wand-sparkles", sign: 0, subjects: null, missing: "SC.Use.noEffect" },
};

interface OfKind {
  kind: ConsequenceKind;
}

export const kindOf = ({ kind }: OfKind): Kind => KINDS[kind];

export const hasAmount = (consequence: OfKind): boolean => kindOf(consequence).sign !== 0;

/** The fields that a card keeps as they were written. */
export const termFields = () => ({
  kind: oneOf(CONSEQUENCE_KINDS),
  formula: text(),
  /** U10: a target who resists gets half of the amount. */
  half: flag(),
  /** Of an effect. A condition has its own. */
  duration: oneOf(DURATIONS),
  rounds: whole(1),
});

/** A consequence as its author writes it. A card stores it as a `Consequence`. */
export const writtenConsequenceField = () =>
  new foundry.data.fields.SchemaField({
    ...termFields(),
    /** A resource's key. Blank is health. */
    resource: text(),
    condition: text(),
  });

export type WrittenConsequence = foundry.data.fields.SchemaField.InitializedData<
  ReturnType<typeof writtenConsequenceField>["fields"]
>;

/** Fills in what was left out. */
export const writtenConsequence = (given: OfKind & Partial<WrittenConsequence>): WrittenConsequence => ({
  resource: "",
  formula: "",
  condition: "",
  half: false,
  duration: "untilRemoved",
  rounds: 1,
  ...given,
});

/** The key of its resource or condition. Blank for an effect. */
export function subjectOf(consequence: WrittenConsequence): string {
  const { subjects } = kindOf(consequence);
  return subjects ? consequence[subjects.field] || subjects.usual : "";
}
