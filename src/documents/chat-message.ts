import { asCheck, forgetCheck, indexCheck } from "../data/messages/check-index.ts";
import { isConcealedFrom, isRollerUnseenBy } from "../data/messages/concealment.ts";
import { mobOf } from "../data/messages/mob.ts";
import { isCardName } from "../data/messages/models.ts";
import { asUse } from "../data/messages/use.ts";
import { saveUpgradeBefore } from "../data/migrations/save.ts";
import { upgradeMessage } from "../data/migrations/upgrade.ts";
import { rollsOnCard } from "../dice/check-dice.ts";
import { publicMode } from "../platform/generation.ts";
import { scratchOwnerOf } from "../platform/scratch.ts";
import { isSameJson } from "../text/same-json.ts";
import { deletedWith } from "./card-deletion.ts";
import { ports } from "./ports.ts";

export class SystemMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  static override migrateData(
    ...args: Parameters<typeof ChatMessage.migrateData>
  ): ReturnType<typeof ChatMessage.migrateData> {
    upgradeMessage(args[0]);
    return super.migrateData(...args);
  }

  static override deleteDocuments(
    ...[ids = [], operation]: Parameters<typeof ChatMessage.deleteDocuments>
  ): ReturnType<typeof ChatMessage.deleteDocuments> {
    return super.deleteDocuments([...new Set(ids.flatMap(deletedWith))], operation);
  }

  /** A check's `rolls` are the stored ones, and then the rerolls among its revisions. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const [check, first] = [asCheck(this)?.system, this.rolls[0]];
    if (!check || !first) return;
    this.rolls.splice(0, Infinity, ...rollsOnCard(check, [...this.rolls, ...check.rerollsOf(first)]));
  }

  /** Takes in what its actor's receipts have gained since it was prepared. Returns whether that was anything. */
  takeRevisions(): boolean {
    const check = asCheck(this);
    if (!check) return false;
    if (isSameJson(check.system.currentRevisions(), check.system.applied)) return false;
    this.reset();
    /** Fires on every client when a check has been rerolled or ruled on, which may be before its message is updated. */
    Hooks.callAll("schicksal-chance.revise", check);
    return true;
  }

  /**
   * Hides the messages of the installation check, whose whispered rolls would leave a stub in every log, hazards
   * that show on another card, the attacks of a private mob, and the checks of hidden tokens.
   */
  override get visible(): boolean {
    if (!super.visible || scratchOwnerOf(this)) return false;
    const [check, use] = [asCheck(this), asUse(this)];
    if (check) return !isRollerUnseenBy(check, game.user);
    return !use?.system.hangsOnChecks && (mobOf(use)?.visible ?? true);
  }

  /** Modules ask this before they show a message's dice. */
  override get isContentVisible(): boolean {
    const check = asCheck(this);
    return super.isContentVisible && !(check && isConcealedFrom(check, game.user));
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    // Only a notification has a button that closes it.
    const place = args[0]?.canClose ? "notification" : "log";
    if (isCardName(this.type)) await ports().drawCard(this, element, place);
    return element;
  }

  override export(): string {
    return isCardName(this.type) ? ports().exportCard(this) : super.export();
  }

  protected override _preCreate(
    ...[data, options, user]: Parameters<ChatMessage["_preCreate"]>
  ): ReturnType<ChatMessage["_preCreate"]> {
    // A card that is whispered to nobody is meant for all, whatever is chosen below the chat log.
    const isPublic = isCardName(this.type) && !this.whisper.length;
    return super._preCreate(data, isPublic ? { ...publicMode(), ...options } : options, user);
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<ChatMessage["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    await saveUpgradeBefore(this, changes, options);
    return undefined;
  }

  // Each of these does its own part first, because Foundry's part draws the card.

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    const check = asCheck(this);
    if (check) indexCheck(check);
    super._onCreate(...args);
  }

  protected override _onDelete(...args: Parameters<ChatMessage["_onDelete"]>): void {
    const check = asCheck(this);
    if (check) forgetCheck(check);
    super._onDelete(...args);
  }
}
