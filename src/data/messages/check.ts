// A check's first record is never rewritten. A reroll or ruling is a revision, and counts from the receipt that pays
// for it, on the actor. The card gets a copy, so that it outlasts the actor.
import * as v from "valibot";
import type { Account, Receipt } from "../../books/account.ts";
import { facesOf, fitsCheck, rollShowing } from "../../dice/check-dice.ts";
import type { Label } from "../../platform/i18n.ts";
import { criticalOfDice, naturalOf, scoreOf, type Score, type Verdict } from "../../rules/check.ts";
import { isCritical, type Outcome, succeeds } from "../../rules/outcome.ts";
import { accountOf } from "../accounts.ts";
import { chanceNoteOf, Revision } from "../actors/chance-ledger.ts";
import { findCreature } from "../actors/lookup.ts";
import { checksOf, type CheckMessage } from "./check-index.ts";
import { checkSchema, type CheckRecord, type CheckSchema } from "./check-record.ts";
import { lastSeenRival, standingTry, verdictOf, isAtCost } from "./check-result.ts";

const Copy = v.pipe(v.string(), v.parseJson(), Revision);

const copyKey = (number: number): string => `r${number}`;

function copiesFrom(receipts: readonly Receipt[]): Record<string, string> {
  const revisions = receipts.flatMap((receipt) => chanceNoteOf(receipt)?.revision ?? []);
  return Object.fromEntries(revisions.map((revision) => [copyKey(revision.number), JSON.stringify(revision)]));
}

/**
 * The changes that bring a card's copies in line with the receipts. The copy of a revision that lost to a rival is
 * blanked.
 */
function dueCopies(chance: Account, check: string, copies: Record<string, string>): Record<string, string> {
  const lost = Object.entries(copiesFrom(chance.count.lost.filter(({ deed }) => deed === check)));
  const blanked = lost.flatMap(([key, json]) => (copies[key] === json ? [[key, ""] as const] : []));
  const due = Object.entries({ ...Object.fromEntries(blanked), ...copiesFrom(chance.receiptsOf(check)) });
  return Object.fromEntries(due.filter(([key, json]) => copies[key] !== json));
}

/** The revisions in order, up to the first that is missing. */
function readRevisions(copies: Record<string, string>): Revision[] {
  const revisions: Revision[] = [];
  for (;;) {
    const { success, output } = v.safeParse(Copy, copies[copyKey(revisions.length + 1)]);
    if (!success) return revisions;
    revisions.push(output);
  }
}

/** The record of one check. Its dice are the message's `rolls`; every verdict is derived from the two. */
export class CheckData extends foundry.abstract.TypeDataModel<CheckSchema, ChatMessage.Implementation> {
  /** The revisions that these fields show. */
  declare applied: Revision[];

  static override defineSchema(): CheckSchema {
    return checkSchema();
  }

  /** The copies that the card lacks. While the world loads, its actor is not at hand yet. */
  get dueCopies(): Record<string, string> {
    const actor = game.ready ? findCreature(this.actor.uuid) : null;
    return actor ? dueCopies(accountOf(actor, "chance"), this.parent.id ?? "", this.revisions) : {};
  }

  /** They count from their receipts, so a card shows them before it has a copy. */
  currentRevisions(): Revision[] {
    return readRevisions({ ...this.revisions, ...this.dueCopies });
  }

  /** What the revisions come to. Fields that a check does not have are left out. */
  private get change(): object {
    const changes = this.applied.flatMap(({ change }) => Object.entries(change));
    return Object.fromEntries(changes.filter(([name]) => this.schema.has(name)));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.applied = this.currentRevisions();
    Object.assign(this, this.change);
  }

  /** A reroll is stored as its faces. Its roll is rebuilt from the first. */
  rerollsOf(first: Roll.Any): Roll.Any[] {
    return this.applied.flatMap(({ faces }) => (faces ? rollShowing(this, first, faces) : []));
  }

  /** The record as it stands, as plain data. */
  get record(): CheckRecord {
    return Object.assign(this.toObject(), this.change);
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

  /** What this side of an opposed roll has to show. */
  get score(): Score {
    return scoreOf(this, naturalOf(this, this.standingFaces));
  }

  get rivalScore(): Score | null {
    const rival = this.rival?.system;
    if (!rival) return lastSeenRival(this);
    return rival.voided || rival.isDamaged ? null : rival.score;
  }

  get rivalTotal(): number | null {
    return this.rivalScore?.total ?? null;
  }

  /** C9. A verdict tells of both sides, so one blind side is enough. */
  get isBlind(): boolean {
    return this.parent.blind || Boolean(this.rival?.blind);
  }

  get verdict(): Verdict {
    return verdictOf(this, this.standingFaces, this.rivalScore);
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

  /** Whether it is a failure that the GM has ruled a success at a cost (D9). */
  get hasCost(): boolean {
    return isAtCost(this, this.outcome);
  }

  /** A success, or a success at a cost. */
  get succeeds(): boolean {
    return succeeds(this);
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
