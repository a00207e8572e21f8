import Handlebars from "handlebars";
import { messageOf, type Data } from "../shared/data.ts";
import { escapeHTML } from "../shared/html.ts";
import { isUserName, type Transport } from "../shared/protocol.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { DocumentSheetConfig, DocumentSheetV2 } from "./apps/document-sheet.ts";
import { DragDrop } from "./apps/drag-drop.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { registerHelpers } from "./apps/helpers.ts";
import { ProseMirrorElement } from "./apps/prose-mirror.ts";
import { ActorSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { EnrichedContent, TextEditor } from "./apps/text-editor.ts";
import { connectionLost } from "./core/connection.ts";
import { say } from "./core/i18n.ts";
import { JournalEntrySheet } from "./shell/core-sheets.ts";
import { session } from "./core/session.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./core/templates.ts";
import { startGame } from "./game.ts";
import { installDiceSoNice } from "./shell/dice-so-nice.ts";
import { notifications } from "./shell/notifications.ts";
import { drawShell, drawStream, prepareShell } from "./shell/shell.ts";

const query = new URLSearchParams(location.search);
const user = isUserName(query.get("user")) ? String(query.get("user")) : "gm";
const language = ["en", "de", "fr"].find((code) => code === query.get("lang")) ?? "en";
const isStream = location.pathname === "/stream";
const theme = query.get("theme") === "light" ? "light" : "dark";

function openTransport(): Transport {
  const socket = new WebSocket(`ws://${location.host}/socket?user=${user}`);
  const lose = () => connectionLost(say("Disconnected"));
  socket.addEventListener("close", () => {
    notifications.warn(say("Disconnected"), { permanent: true, console: false });
    lose();
  });
  return {
    send: (message) => (socket.readyState === socket.OPEN ? socket.send(JSON.stringify(message)) : lose()),
    listen: (receive) => socket.addEventListener("message", ({ data }) => receive(JSON.parse(data))),
  };
}

async function readText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded (${response.status}).`);
  return response.text();
}

function load(parent: HTMLElement, node: HTMLElement, name: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    parent.append(
      Object.assign(node, { onload: resolve, onerror: () => reject(new Error(`${name} could not be loaded.`)) }),
    );
  });
}

async function loadSystem(game: Data): Promise<void> {
  const { id, styles = [], esmodules = [] } = session.manifest;
  prepareShell(game);
  installDiceSoNice(game, query.get("dice") === "hold");
  const sheets = styles.map((style) => `systems/${id}/${typeof style === "string" ? style : style.src}`);
  const textContent = sheets.map((path) => `@import "${path}" layer(system);`).join("\n");
  if (textContent)
    await load(document.head, Object.assign(document.createElement("style"), { textContent }), sheets.join(", "));
  for (const path of esmodules) {
    await load(
      document.head,
      Object.assign(document.createElement("script"), { type: "module", src: `systems/${id}/${path}` }),
      path,
    );
  }
}

const applications = (): Data => ({
  instances,
  api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
  apps: { DocumentSheetConfig },
  handlebars: { getTemplate, loadTemplates, renderTemplate },
  sheets: { ActorSheetV2, ItemSheetV2, journal: { JournalEntrySheet } },
  ux: { DragDrop, FormDataExtended, TextEditor },
});

document.documentElement.lang = language;
document.body.classList.add(`theme-${theme}`);
customElements.define("prose-mirror", ProseMirrorElement);
customElements.define("enriched-content", EnrichedContent);
registerHelpers();
Object.assign(globalThis, { Handlebars });

const starting = startGame({
  language,
  readText,
  applications,
  loadSystem,
  transport: openTransport(),
  // Each user has client settings of their own, as if at their own computer.
  storage: {
    getItem: (key) => localStorage.getItem(`${user}:${key}`),
    setItem: (key, value) => localStorage.setItem(`${user}:${key}`, value),
  },
  isStream,
  drawInterface: () => (isStream ? drawStream() : drawShell({ user, lang: language, theme })),
});
starting.catch((error: unknown) => {
  console.error(error);
  document.body.dataset.failure = messageOf(error);
  notifications.error(escapeHTML(messageOf(error)), { permanent: true });
});
