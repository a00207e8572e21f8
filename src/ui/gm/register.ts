import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { openGmScreen, openRequestWindow, toggleGmScreen } from "../openers.ts";
import { addToolsToSidebar } from "../sidebar.ts";

const TOOLS = [
  { name: "scRequest", title: "SC.Ask.title", icon: "fa-solid fa-bullhorn", onChange: () => void openRequestWindow() },
  { name: "scGmScreen", title: "SC.Screen.title", icon: "fa-solid fa-chess-rook", onChange: () => void openGmScreen() },
];

/** A named NPC who is placed twice looks like two, and one blow then wounds both. */
function warnOfSecondToken(token: TokenDocument.Implementation, userId: string): void {
  if (userId !== game.user.id || !token.actorLink || token.actor?.type !== "npc") return;
  const same = token.parent?.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === token.actorId) ?? [];
  if (same.length > 1) notify("info", translate("SC.Screen.secondToken", { name: token.name }));
}

export function registerGmTools(): void {
  game.keybindings.register(SYSTEM_ID, "gmScreen", {
    name: "SC.Screen.title",
    editable: [{ key: "KeyG" }],
    restricted: true,
    onDown: ({ repeat }) => {
      if (!repeat) void toggleGmScreen();
      return true;
    },
  });
  addToolsToSidebar(TOOLS);
  Hooks.on("createToken", (token, _options, userId) => warnOfSecondToken(token, userId));
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens || !game.user.isGM) return;
    for (const tool of TOOLS) {
      tokens.tools[tool.name] = { ...tool, order: Object.keys(tokens.tools).length + 1, button: true, visible: true };
    }
  });
}
