import { bearerOf, givenTermsOf, isPassing, isSuperseded } from "../data/items/given-effects.ts";
import { isV14 } from "../platform/system.ts";
import { wasCausedHere } from "../platform/this-tab.ts";
import { followWrite, noteWrite } from "./before-approval.ts";
import { mayWriteEffect } from "./lock.ts";

/** Health does not follow a passing effect, since a void could not take that back (U5). */
function beforeWriting(effect: ActiveEffect.Implementation, options: object): void {
  if (!isPassing(effect)) noteWrite(bearerOf(effect), options);
}

async function afterWriting([effect]: ActiveEffect.Implementation[], operation: object): Promise<void> {
  if (effect && wasCausedHere(operation)) await followWrite(bearerOf(effect), operation);
}

export class SystemEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
  protected static override async _onCreateOperation(
    ...[effects, operation, user]: [ActiveEffect.Implementation[], ActiveEffect.Database.Create, User.Implementation]
  ): Promise<void> {
    await super._onCreateOperation(effects, operation, user);
    await afterWriting(effects, operation);
  }

  protected static override async _onUpdateOperation(
    ...[effects, operation, user]: [ActiveEffect.Implementation[], ActiveEffect.Database.Update, User.Implementation]
  ): Promise<void> {
    await super._onUpdateOperation(effects, operation, user);
    await afterWriting(effects, operation);
  }

  protected static override async _onDeleteOperation(
    ...[effects, operation, user]: [ActiveEffect.Implementation[], ActiveEffect.Database.Delete, User.Implementation]
  ): Promise<void> {
    await super._onDeleteOperation(effects, operation, user);
    await afterWriting(effects, operation);
  }

  override get isSuppressed(): boolean {
    const { parent } = this;
    return (
      super.isSuppressed || (parent instanceof Item.implementation ? parent.suppressesEffects : isSuperseded(this))
    );
  }

  /**
   * On v13 a token shows only temporary effects, and Foundry does not know our durations.
   * Never on v14, which would end such an effect with the next round.
   */
  override get isTemporary(): boolean {
    return super.isTemporary || (!isV14() && givenTermsOf(this) !== undefined);
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<ActiveEffect["_preCreate"]>
  ): Promise<boolean> {
    beforeWriting(this, options);
    return (await super._preCreate(data, options, user)) !== false && mayWriteEffect(this, user);
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<ActiveEffect["_preUpdate"]>
  ): Promise<boolean> {
    beforeWriting(this, options);
    return (await super._preUpdate(changes, options, user)) !== false && mayWriteEffect(this, user, changes);
  }

  protected override async _preDelete(...[options, user]: Parameters<ActiveEffect["_preDelete"]>): Promise<boolean> {
    beforeWriting(this, options);
    return (await super._preDelete(options, user)) !== false && mayWriteEffect(this, user);
  }
}
