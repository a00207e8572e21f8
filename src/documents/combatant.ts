import { isCreature } from "../data/actors/lookup.ts";
import { ports } from "./ports.ts";

export class SystemCombatant extends Combatant {
  /** Once an unlinked token is deleted, Foundry gives its original, and harm to that would reach all its other tokens. */
  override get actor(): Combatant["actor"] {
    const actor = super.actor;
    return this.tokenId && !this.token && !actor?.prototypeToken.actorLink ? null : actor;
  }

  /**
   * Foundry sends the present turn along with every update of combatants, which takes back a turn that was ended
   * meanwhile. That is needed only where the update changes the order.
   */
  protected static override async _preUpdateOperation(
    ...[documents, operation, user]: [Combatant.Implementation[], Combatant.Database.Update, User.Implementation]
  ): Promise<boolean | undefined> {
    if ((await super._preUpdateOperation(documents, operation, user)) === false) return false;
    if (operation.combatTurn === operation.parent?.turn) delete operation.combatTurn;
    return undefined;
  }

  override getInitiativeRoll(formula?: string): Roll {
    const { actor } = this;
    if (formula || !isCreature(actor)) return super.getInitiativeRoll(formula || "1d20");
    return ports().initiativeRoll(actor);
  }
}
