import { html, iconButton, type Markup } from "../apps/dom.ts";
import { say } from "../core/i18n.ts";
import { Combat } from "../documents/combat.ts";
import { currentUser, worldCollection } from "../documents/registry.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { notifications } from "./notifications.ts";
import { SidebarTab } from "./panel.ts";

const currentCombat = () => worldCollection<Combat>("Combat").contents.at(-1);

export async function joinCombat(token: TokenDocument): Promise<unknown> {
  const sceneId = token.parent?.id;
  if (!currentCombat() && currentUser().isGM) await Combat.create({ scene: sceneId, active: true });
  const combat = currentCombat();
  if (!combat) return notifications.warn(say("Combat.None"));
  if (combat.combatants.some((combatant) => combatant.token === token)) return undefined;
  return combat.createEmbeddedDocuments("Combatant", [
    { sceneId, tokenId: token.id, actorId: token.actorId, hidden: token.hidden },
  ]);
}

export class CombatTracker extends SidebarTab {
  protected draw(): Markup {
    const combat = currentCombat();
    if (!combat) return html`<p class="hint">${say("Combat.None")}</p>`;
    const { isGM } = currentUser();
    const rows = combat.turns
      .filter(({ hidden }) => isGM || !hidden)
      .map(
        (combatant) => html`
          <li
            class="combatant directory-item ${combatant === combat.combatant && "active"} ${combatant.isDefeated && "defeated"}"
            data-combatant-id="${combatant.id}"
          >
            ${combatant.img && html`<img src="${combatant.img}" alt="" />`}
            <span class="entry-name">${combatant.name}</span>
            <strong class="token-initiative"
              >${combatant.initiative ?? (combatant.isOwner && iconButton("roll", "dice-d20", say("Combat.Roll")))}</strong
            >
          </li>
        `,
      );
    const tools = [
      iconButton("rollAll", "users", say("Combat.RollAll")),
      iconButton("previous", "backward-step", say("Combat.Previous")),
      iconButton("next", "forward-step", say("Combat.Next")),
      iconButton("end", "xmark", say("Combat.End")),
    ];
    return html`<header class="directory-header flexrow">
        <strong>${say("Combat.Round", { round: combat.round })}</strong>${isGM && tools}
      </header>
      <ol class="directory-list plain">
        ${rows}
      </ol>`;
  }

  protected onCommand(command: string, target: HTMLElement): unknown {
    const combat = currentCombat();
    if (command === "roll")
      return combat?.rollInitiative([target.closest<HTMLElement>(".combatant")?.dataset.combatantId ?? ""]);
    if (command === "rollAll") return combat?.rollAll();
    if (command === "previous") return combat?.previousTurn();
    if (command === "next") return combat?.started ? combat.nextTurn() : combat?.startCombat();
    return combat?.delete();
  }
}
