import { usesAid } from "../data/house-rules.ts";
import { ports } from "./ports.ts";

export class SystemCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Foundry posts a message for each combatant. A call that brings its own formula or message is left to it. */
  override async rollInitiative(ids: string | string[], options: Combat.InitiativeOptions = {}): Promise<this> {
    const { updateTurn = true, ...others } = options;
    const isPlain = usesAid("initiative") && !Object.values(others).some(Boolean);
    const current = this.combatant;
    if (!isPlain || !(await ports().rollTogether(this, [ids].flat()))) return super.rollInitiative(ids, options);
    // In a fight that is under way, the turn stays with whoever has it.
    if (updateTurn && this.started && current && current.id !== this.combatant?.id) {
      await this.update({ turn: this.turns.findIndex(({ id }) => id === current.id) });
    }
    return this;
  }
}
