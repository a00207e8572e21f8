import { usesAid } from "../data/house-rules.ts";
import { ports } from "./ports.ts";

export class SystemCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Foundry posts a message for each combatant. A call that brings options of its own is left to it. */
  override async rollInitiative(ids: string | string[], options: Combat.InitiativeOptions = {}): Promise<this> {
    const { updateTurn = true, ...others } = options;
    const isPlain = usesAid("initiative") && updateTurn && !Object.values(others).some(Boolean);
    return isPlain && (await ports().rollTogether(this, [ids].flat())) ? this : super.rollInitiative(ids, options);
  }
}
