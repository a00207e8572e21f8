import { givenTermsOf, isSuperseded } from "../data/items/given-effects.ts";
import { isV14 } from "../platform/system.ts";
import { mayWriteEffect } from "./lock.ts";

export class SystemEffect<SubType extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<SubType> {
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
    return (await super._preCreate(data, options, user)) !== false && mayWriteEffect(this, user);
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<ActiveEffect["_preUpdate"]>
  ): Promise<boolean> {
    return (await super._preUpdate(changes, options, user)) !== false && mayWriteEffect(this, user, changes);
  }

  protected override async _preDelete(...[options, user]: Parameters<ActiveEffect["_preDelete"]>): Promise<boolean> {
    return (await super._preDelete(options, user)) !== false && mayWriteEffect(this, user);
  }
}
