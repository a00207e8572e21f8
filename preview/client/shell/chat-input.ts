import type { Data } from "../../shared/data.ts";
import { escapeHTML } from "../../shared/html.ts";
import { visibilityModes } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { say } from "../core/i18n.ts";
import { Roll } from "../core/roll.ts";
import { session } from "../core/session.ts";
import { settings } from "../core/settings.ts";
import { ChatMessage } from "../documents/chat-message.ts";

const ROLL_COMMANDS: Record<string, string | undefined> = {
  r: undefined,
  roll: undefined,
  pr: "public",
  publicroll: "public",
  gmr: "gm",
  gmroll: "gm",
  br: "blind",
  blindroll: "blind",
  sr: "self",
  selfroll: "self",
};

/** What a user typed. On v14 the input is rich text, so hooks get it escaped and in a paragraph. */
export async function processMessage(log: object, typed: string): Promise<unknown> {
  if (!typed) return undefined;
  const rich = session.generation === 14;
  const line = (
    rich ? typed.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;") : typed
  ).replaceAll("\n", "<br>");
  const content = rich ? `<p>${line}</p>` : line;
  const chatData: Data = { speaker: ChatMessage.getSpeaker() };
  if (!Hooks.call("chatMessage", log, content, chatData)) return undefined;

  const { key, names } = visibilityModes();
  const [, command, rest = ""] = /^\/(\S+)\s*(.*)$/s.exec(typed) ?? [];
  if (!command) return ChatMessage.create({ ...chatData, content }, rich ? { [key]: settings.get("core", key) } : {});
  if (!Object.hasOwn(ROLL_COMMANDS, command))
    throw new Error(say("Chat.UnknownCommand", { command: escapeHTML(command) }));
  const [formula = "", flavor] = rest.split("#");
  if (!formula || !Roll.validate(formula)) throw new Error(say("Chat.BadFormula", { formula: escapeHTML(formula) }));
  const mode = Object.keys(names).find((name) => names[name] === ROLL_COMMANDS[command]);
  return Roll.create(formula).toMessage({ ...chatData, flavor }, { [key]: mode });
}
