// A skill, an attribute or a use dropped on the hotbar becomes a macro. The macro holds only ids, so it survives renaming.
import { offeredUse } from "../data/actors/in-sight.ts";
import { findCreature, isCreature, type Creature } from "../data/actors/lookup.ts";
import { attributeName } from "../data/house-rules.ts";
import { participantOf } from "../data/messages/participant.ts";
import { isSkill } from "../documents/item.ts";
import { translate } from "../platform/i18n.ts";
import { bindAltKey } from "../platform/keyboard.ts";
import { notify, Refusal, reporting } from "../platform/refusal.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { valueAt } from "../platform/value-at.ts";
import { requireOwner } from "../play/guards.ts";
import { RULE_SET_IDS } from "../rules/rule-sets.ts";
import { startRoll, type Rolled } from "./rolling/start.ts";
import { isRepeated, pageInUse } from "./windows/gestures.ts";

interface Shortcut {
  actor: Creature;
  /** The UUID of gear or a power to be used. `rolled` then holds only the rule set. */
  used?: string;
  rolled: Rolled;
  name: string;
  img: string | null;
}

/** Undefined for anything else, which is left to Foundry. */
function shortcutOf(data: unknown): Shortcut | undefined {
  const [type, uuid = "", attribute] = ["type", "uuid", "attribute"].map((key) => String(valueAt(data, key) ?? ""));
  const [actorUuid = "", itemId = ""] = uuid.split(".Item.");
  const actor = findCreature(actorUuid);
  const rules = RULE_SET_IDS.find((id) => id === valueAt(data, "rules"));
  if (actor && attribute && type === `${SYSTEM_ID}.attribute`) {
    return { actor, rolled: { attribute, rules }, name: attributeName(attribute), img: actor.img };
  }
  const item = type === "Item" ? actor?.items.get(itemId) : undefined;
  if (!actor || !item) return undefined;
  if (offeredUse(item)) return { actor, used: uuid, rolled: { rules }, name: item.displayName, img: item.img };
  if (!isSkill(item)) return undefined;
  return { actor, rolled: { skill: item.system.identifier, rules }, name: item.displayName, img: item.img };
}

async function assign({ actor, used, rolled, name, img }: Shortcut, slot: number): Promise<void> {
  requireOwner(actor);
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("SC.Hotbar.noScripts");
  const [opener, subject] = used ? ["use", used] : ["shortcut", actor.uuid];
  const command = `game.system.api.windows.${opener}("${subject}", ${JSON.stringify(rolled)}, event);`;
  const trait = rolled.rules ? `${name} · ${translate(`SC.Rules.${rolled.rules}`)}` : name;
  const title = translate("SC.Hotbar.name", { trait, name: participantOf(actor).name });
  const macro =
    game.macros.find((known) => known.command === command && known.isAuthor) ??
    (await Macro.implementation.create({ type: "script", name: title, img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** What those macros call. They live on in worlds, so its parameters must stay as they are. */
export async function rollShortcut(uuid: string, rolled: Rolled, click?: { shiftKey: boolean }): Promise<void> {
  if (isRepeated(click)) return;
  const actor = findCreature(uuid);
  if (actor) await startRoll(actor, rolled, click);
  else notify("warn", translate(uuid.startsWith("Scene.") ? "SC.Hotbar.tokenGone" : "SC.Hotbar.actorGone"));
}

/** Five pages of ten. */
const SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

/** The roll button of a sheet that has the focus, as if it were dragged. */
function focusedShortcut(): Shortcut | undefined {
  const button = pageInUse().querySelector<HTMLElement>(".sc :is([data-action=roll], [data-action=useItem]):focus");
  const sheet = foundry.applications.instances.get(button?.closest(".application")?.getAttribute("id") ?? "");
  const actor = valueAt(sheet, "actor");
  if (!button || !isCreature(actor)) return undefined;
  const { itemId, attribute } = button.closest<HTMLElement>("[data-item-id], [data-attribute]")?.dataset ?? {};
  const dragged = itemId
    ? { type: "Item", uuid: `${actor.uuid}.Item.${itemId}` }
    : { type: `${SYSTEM_ID}.attribute`, uuid: actor.uuid, attribute };
  return shortcutOf({ ...dragged, rules: button.dataset.rules });
}

async function assignFocused(): Promise<void> {
  const shortcut = focusedShortcut();
  if (!shortcut) throw new Refusal("SC.Hotkey.noRoll");
  const slot = SLOTS.find((number) => !game.macros.has(game.user.hotbar[number] ?? ""));
  if (!slot) throw new Refusal("SC.Hotkey.full");
  await assign(shortcut, slot);
  notify("info", translate("SC.Hotkey.placed", { name: shortcut.name, slot }));
}

export function registerHotbar(): void {
  bindAltKey("hotbar", "SC.Hotkey.name", "KeyH", assignFocused);
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const shortcut = shortcutOf(data);
    if (shortcut) void reporting(() => assign(shortcut, Number(slot)));
    return !shortcut;
  });
}
