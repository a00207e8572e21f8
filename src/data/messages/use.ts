import { VISIBILITIES } from "../../platform/generation.ts";
import { EDGES } from "../../rules/dice.ts";
import { RULE_SET_IDS } from "../../rules/rule-sets.ts";
import { toDocumentId } from "../../text/identifier.ts";
import { termFields } from "../consequences.ts";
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
import { USE_AGAINST } from "../items/use.ts";
import { answerOf, checksOf, type CheckMessage } from "./check-index.ts";
import { memberFields } from "./participant.ts";
import { recogniserOf, allCards, type Recogniser } from "./recognise.ts";

const { ArrayField, ObjectField, SchemaField, TypedObjectField } = foundry.data.fields;

const useParticipantFields = () => ({
  ...memberFields(),
  /** What the formulas read of this actor, as it was when the use was made. */
  values: new TypedObjectField(whole()),
  /** What this actor's check has to reach, if it makes one against a difficulty. */
  difficulty: wholeOrNull(),
  /** S5: a target who was incapacitated or defeated, and so does not defend. */
  helpless: flag(),
});

const consequenceFields = () => ({
  ...termFields(),
  /** Of the resource or the condition, or the identifier of the item whose effects it gives. */
  key: text(),
  label: label(),
  /** The world had no such resource or condition. One that is added later does not bring an old card to life. */
  missing: flag(),
  /** Of a tick: the condition that it comes from. */
  cause: label(),
  /** The data of the effect that it gives, as the item had it. */
  effect: new ObjectField({ required: true, nullable: true, initial: null }),
  /** What the formula's dice show. They are thrown once, for all targets and all rerolls. */
  faces: new ArrayField(whole()),
});

const dealtFields = () => ({
  /** What it calls for. A condition or an effect counts as 1. */
  due: whole(),
  /** How much of that there was room for. */
  applied: whole(),
  /** It no longer follows the verdict (U6). */
  setByGm: flag(),
  /** This harm took the last of its target's health (U8). */
  felled: flag(),
});

const schema = () => ({
  ...formatField(),
  item: new SchemaField({ ...labelFields(), img: text() }),
  /** U10: it has no item and no user. */
  hazard: flag(),
  user: new SchemaField(useParticipantFields()),
  targets: new ArrayField(new SchemaField(useParticipantFields())),
  rules: oneOf(RULE_SET_IDS),
  visibility: oneOf(VISIBILITIES),
  against: oneOf(USE_AGAINST),
  hidden: flag(),
  /** U13: the id of the card that shows it among other attacks, or blank. */
  mob: text(),
  /** What the user rolls, should that check have to be made from the card. */
  rolled: new SchemaField({
    skill: text(),
    attribute: text(),
    modifier: whole(),
    edge: oneOfOrNull(EDGES),
    conditions: texts(),
    task: text(),
  }),
  defence: texts(),
  cost: new SchemaField({ resource: text(), label: label(), amount: whole() }),
  /** U11: the user's other gear of which it takes one piece. The id is blank where it needs none. */
  ammunition: new SchemaField({ id: text(), label: label() }),
  /** The id of the user's gear of which it takes one piece, or blank. */
  usesUp: text(),
  consequences: new ArrayField(new SchemaField(consequenceFields())),
  /**
   * Copies of what each consequence has done to each target, so that the card outlasts them.
   * See `play/uses/dealt.ts`.
   */
  dealt: new TypedObjectField(new SchemaField(dealtFields())),
  /** U6, as the world had it when the use was made. */
  atOnce: flag(),
  /** S5: the round whose ticks it tells. 0 for any other use. */
  round: whole(),
  /** S6: voided only because its turn was taken back, and not by a ruling. */
  steppedBack: flag(),
  /** Read `isVoid` instead: a use with a check of its own is voided with that check. */
  voided: flag(),
  /** The GM has closed it, and it waits for no more rolls. */
  closed: flag(),
});

type Source = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof schema>>;

/** The user or a target. */
export type UseParticipant = Source["user"];
export type Consequence = Source["consequences"][number];
export type Dealt = Source["dealt"][string];
export type UseRecord = Omit<
  Source,
  "format" | "hazard" | "mob" | "round" | "steppedBack" | "dealt" | "voided" | "closed"
>;

export const MOST_TARGETS = 30;

export const userRolls = ({ against }: Pick<UseRecord, "against">): boolean =>
  against === "difficulty" || against === "opposed";

export const targetsRoll = ({ against }: Pick<UseRecord, "against">): boolean =>
  against === "opposed" || against === "resisted";

/** Gear or a power in use: a house rule. Each roll in it is a check of its own that names this message as its group. */
export class UseData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema() {
    return schema();
  }

  /** The user's check, even a voided one. */
  get check(): CheckMessage | undefined {
    if (!userRolls(this)) return undefined;
    return checksOf(this.parent.id ?? "").findLast(
      ({ system }) => system.actor.uuid === this.user.uuid && !system.cameSecond,
    );
  }

  /** The check with which a target defends or resists, while it stands. */
  defenceOf(uuid: string): CheckMessage | undefined {
    return targetsRoll(this) ? answerOf(this.parent.id ?? "", uuid) : undefined;
  }

  /** Whether it is the hazard of a check or request. It then shows on their card, and its own message is hidden. */
  get hangsOnChecks(): boolean {
    return this.hazard && this.against === "resisted";
  }

  /** The id of the card that stands in for this tick, if its turn begins anew once it is closed. */
  get successor(): string {
    return toDocumentId(`after ${this.parent.id}`);
  }

  /** A tick that has a successor stays void, even if a slow tab has renewed it. */
  get isVoid(): boolean {
    return this.voided || Boolean(this.check?.system.voided) || (this.round > 0 && game.messages.has(this.successor));
  }
}

export type UseMessage = ChatMessage.Stored<"use">;

export const asUse: Recogniser<UseMessage> = recogniserOf(UseData);

export const findUse = (id: string): UseMessage | undefined => asUse(game.messages.get(id));

/** The use or hazard whose consequences follow this check. */
export const useFollowing = ({ hazard, group }: { hazard: string; group: string }): UseMessage | undefined =>
  findUse(hazard || group);

/** Whether the check is part of a use that was voided, so that nothing can come of it any more. */
export const isMoot = ({ system }: CheckMessage): boolean => findUse(system.group)?.system.isVoid ?? false;

export const allUses = (): UseMessage[] => allCards(asUse);

export const participantsOf = ({ system }: UseMessage): UseParticipant[] => [system.user, ...system.targets];
