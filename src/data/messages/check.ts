import { facesOf, fitsCheck } from "../../dice/check-dice.ts";
import type { Label } from "../../platform/i18n.ts";
import { naturalOf, type Verdict } from "../../rules/check.ts";
import { criticalOfDice } from "../../rules/critical.ts";
import { isCritical, isFailure, type Outcome } from "../../rules/outcome.ts";
import { findCreature } from "../actors/lookup.ts";
import { checksOf, type CheckMessage } from "./check-index.ts";
import { checkSchema, type CheckRecord, type CheckSchema } from "./check-record.ts";
import { namesCost, standingTry, verdictOf } from "./check-result.ts";
import { revisionsAfter, revisionsIn, type Revision } from "./check-revisions.ts";

/** The record of one check. Its dice are the message's `rolls`; every verdict is derived from the two. */
export class CheckData extends foundry.abstract.TypeDataModel<CheckSchema, ChatMessage.Implementation> {
  /** The revisions that these fields show, by key. */
  declare applied: Map<string, Revision>;

  static override defineSchema(): CheckSchema {
    return checkSchema();
  }

  /** Those in the actor's books come first. While the world loads, only the card's own copies are at hand. */
  currentRevisions(): Map<string, Revision> {
    const pages = game.ready ? findCreature(this.actor.uuid)?.system.ledgers.pages : undefined;
    return revisionsAfter(this._source.revision, pages ? revisionsIn(pages, this.parent.id ?? "") : {}, this.revisions);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.applied = this.currentRevisions();
    for (const { number, change } of this.applied.values()) Object.assign(this, change, { revision: number });
  }

  /** Dice that cannot be rebuilt are left out, as Foundry does with stored ones, and the card is then damaged. */
  get rerolls(): Roll.Any[] {
    return [...this.applied.values()].flatMap(({ roll }) => {
      try {
        return roll ? Roll.fromData(JSON.parse(JSON.stringify(roll))) : [];
      } catch (error) {
        console.warn(error);
        return [];
      }
    });
  }

  /** The record as it stands, as plain data. */
  get record(): CheckRecord {
    const record = this.toObject();
    for (const { number, change } of this.applied.values()) Object.assign(record, change, { revision: number });
    return record;
  }

  get title(): Label {
    const { key = "", name = "" } = this.parts[0] ?? {};
    return { key, name };
  }

  /** The faces of each roll, the replaced ones included. */
  get throws(): number[][] {
    return this.parent.rolls.map(facesOf);
  }

  get standingFaces(): number[] {
    const roll = this.parent.rolls[standingTry(this)];
    return roll ? facesOf(roll) : [];
  }

  /** True when record and dice no longer belong together, as after an edit by hand. */
  get isDamaged(): boolean {
    if (this.automatic) return false;
    const { throws } = this;
    return standingTry(this) < 0 || throws.length !== this.tries.length || !throws.every((t) => fitsCheck(this, t));
  }

  /** The other side of an opposed roll. */
  get rival(): CheckMessage | undefined {
    if (!this.opposed) return undefined;
    const others = checksOf(this.group).filter(({ system }) => system.opposed && system.actor.uuid !== this.actor.uuid);
    return others.findLast(({ system }) => !system.voided) ?? others.at(-1);
  }

  get rivalTotal(): number | null {
    const rival = this.rival?.system;
    if (!rival) return this.against;
    return rival.voided || rival.isDamaged ? null : rival.total;
  }

  /** C9. A verdict tells of both sides, so one blind side is enough. */
  get isBlind(): boolean {
    return this.parent.blind || Boolean(this.rival?.blind);
  }

  get verdict(): Verdict {
    return verdictOf(this, this.standingFaces, this.rivalTotal);
  }

  get total(): number {
    return verdictOf(this, this.standingFaces, null).total;
  }

  /** Null until judged, in a stand-off, and once voided. */
  get outcome(): Outcome | null {
    return this.voided ? null : this.verdict.outcome;
  }

  /** The outcome, if it is critical. Some dice are so before the GM has named a difficulty (D3). */
  get critical(): Outcome | null {
    const { outcome } = this;
    if (outcome || this.opposed || this.voided) return isCritical(outcome) ? outcome : null;
    return criticalOfDice(this, naturalOf(this, this.standingFaces));
  }

  get levels(): number {
    return this.voided ? 0 : this.verdict.levels;
  }

  /** A failure that the GM has ruled a success at a cost (D9). The ruling rests while the check is no failure. */
  get hasCost(): boolean {
    return namesCost(this) && isFailure(this.outcome);
  }

  /** The users who see the result; empty for everyone. Foundry's own "reveal" edits `whisper`, so we read that. */
  get audience(): string[] {
    const { whisper, blind, author } = this.parent;
    const recipients = whisper.flatMap((id) => id ?? []);
    return recipients.length && !blind && author?.id ? [...new Set([...recipients, author.id])] : recipients;
  }
}

export function isInAudience(audience: readonly string[], user: User.Implementation = game.user): boolean {
  return !audience.length || audience.some((id) => id === user.id);
}
