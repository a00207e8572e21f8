import { asData, type Data } from "../../shared/data.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { closest, delegate, element, find, html, iconButton, trackPointer, type Markup } from "../apps/dom.ts";
import { DragDrop } from "../apps/drag-drop.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { CONFIG } from "../core/config.ts";
import { i18n, say } from "../core/i18n.ts";
import { Actor } from "../documents/actor.ts";
import { currentUser, presenter, worldCollection } from "../documents/registry.ts";
import { seesScene, selection, viewedScene, type TokenDocument } from "../documents/scene.ts";
import { joinCombat } from "./combat-tracker.ts";
import { notifications } from "./notifications.ts";

const FLOAT_MS = 2000;
const BARS = ["bar1", "bar2"];
const tokenAt = (node: Element | null) =>
  viewedScene()?.tokens.get(node?.closest<HTMLElement>(".token")?.dataset.tokenId);

function bar(token: TokenDocument, name: string): Markup | false {
  const data = token.isOwner && token.getBarAttribute(name);
  if (!data || data.type !== "bar") return false;
  const share = data.max ? Math.min(Math.max(data.value / data.max, 0), 1) : 0;
  return html`<span class="token-bar ${name}" style="--share: ${share * 100}%">${data.value} / ${data.max}</span>`;
}

function tokenElement(token: TokenDocument): HTMLElement {
  return element(html`
    <div
      class="token ${token.hidden && "concealed"}"
      data-token-id="${token.id}"
      style="left: ${token.x}px; top: ${token.y}px"
    >
      <img src="${token.texture.src ?? Actor.DEFAULT_ICON}" alt="" draggable="false" />
      ${BARS.map((name) => bar(token, name))}
      <span class="token-effects">
        ${token.actor?.appliedEffects.filter(({ statuses }) => statuses.size).map(({ img, name }) => html`<img src="${img}" alt="${name}" />`)}
      </span>
      <span class="token-name">${token.name}</span>
      <span class="token-tools">
        ${iconButton("target", "crosshairs", say("Board.Target"))}
        ${token.isOwner && [iconButton("bars", "heart-pulse", say("Board.Bars")), iconButton("status", "skull", say("Board.Status")), iconButton("combat", "shield-halved", say("Board.JoinCombat"))]}
        ${currentUser().isGM && iconButton("delete", "trash", say("Delete"))}
      </span>
    </div>
  `);
}

function showSelection(): void {
  for (const node of document.querySelectorAll("#board .token")) {
    node.classList.toggle("controlled", tokenAt(node)?.object.controlled ?? false);
    node.classList.toggle("targeted", tokenAt(node)?.object.isTargeted ?? false);
  }
}

/** It stands beside the board, whose children are replaced with every change. */
function floatText({ x, y }: { x: number; y: number }, text: string, { fill }: Data): void {
  const { left, top } = find("#board").getBoundingClientRect();
  const colour = `#${Number(fill).toString(16).padStart(6, "0")}`;
  const style = `left: ${left + x}px; top: ${top + y}px; color: ${colour}`;
  const node = element(html`<b class="floating-text" style="${style}" aria-hidden="true">${text}</b>`);
  find("#board").after(node);
  setTimeout(() => node.remove(), FLOAT_MS);
}

export function drawTokens(): void {
  const scene = viewedScene();
  const isDark = scene !== null && !seesScene(scene);
  const tokens = scene?.tokens.filter(({ object }) => object.visible) ?? [];
  const hint = element(html`<p class="board-hint">${say("Board.Hint")}</p>`);
  find("#board").classList.toggle("dark", isDark);
  find("#board").replaceChildren(...(tokens.length > 0 ? tokens.map(tokenElement) : [hint]));
  showSelection();
}

async function dropActor(event: DragEvent): Promise<unknown> {
  const data = TextEditor.getDragEventData(event);
  const scene = viewedScene();
  if (data.type !== "Actor" || !scene) return undefined;
  if (!currentUser().can("TOKEN_CREATE")) return notifications.warn(say("NoPermission"));
  const { left, top } = find("#board").getBoundingClientRect();
  const place = { x: Math.max(0, event.clientX - left - 40), y: Math.max(0, event.clientY - top - 40) };
  const dropped = await Actor.fromDropData(data);
  const actor = dropped.pack
    ? await Actor.create(worldCollection("Actor").fromCompendium(dropped, { clearFolder: true }))
    : dropped;
  return (
    actor instanceof Actor && scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(place)) as Data])
  );
}

/** As in Foundry's token HUD, a signed number changes the value and a bare one sets it. */
async function editBars(token: TokenDocument): Promise<void> {
  const bars = BARS.flatMap((name) => token.getBarAttribute(name) ?? []).filter(({ editable }) => editable);
  const rows = bars.map(
    ({ attribute, value }, index) =>
      html`<label class="form-group"
        >${attribute} <input type="text" name="bar${index + 1}" value="${value}"
      /></label>`,
  );
  const typed = asData(await DialogV2.input({ window: { title: "PRACTICE.Board.Bars" }, content: rows.join("") }));
  for (const [index, { attribute, value, type }] of bars.entries()) {
    const text = String(typed[`bar${index + 1}`] ?? value).trim();
    if (text === String(value) || !/^[+-]?\d+$/.test(text)) continue;
    await token.actor?.modifyTokenAttribute(attribute, Number(text), /^[+-]/.test(text), type === "bar");
  }
}

/** Stands for the status icons of Foundry's token HUD. */
async function pickStatus(token: TokenDocument): Promise<unknown> {
  const options = CONFIG.statusEffects.map(
    ({ id, name }) => html`<option value="${id}">${i18n.localize(name)}</option>`,
  );
  const content = String(
    html`<select name="status" aria-label="${say("Board.Status")}">
      ${options}
    </select>`,
  );
  const { status } = asData(await DialogV2.input({ window: { title: "PRACTICE.Board.Status" }, content }));
  return status && token.actor?.toggleStatusEffect(String(status));
}

function grab(node: HTMLElement, event: PointerEvent): void {
  const token = tokenAt(node);
  if (!token || event.button !== 0 || closest(event, "button")) return;
  if (event.shiftKey && token.object.controlled) return token.object.release();
  if (!token.object.control({ releaseOthers: !event.shiftKey })) return;
  let place: Data | undefined;
  const move = (dx: number, dy: number) => {
    if (!place && Math.hypot(dx, dy) < 5) return;
    place = { x: Math.max(0, token.x + dx), y: Math.max(0, token.y + dy) };
    Object.assign(node.style, { left: `${place.x}px`, top: `${place.y}px` });
  };
  trackPointer(event, move, () => place && token.update(place));
}

const toggleTarget = (token: TokenDocument | undefined, { shiftKey }: { shiftKey: boolean }) =>
  token?.object.setTarget(!token.object.isTargeted, { releaseOthers: !shiftKey });

/** T targets the token under the pointer, and Delete removes the selected ones. */
export function onBoardKey(event: KeyboardEvent): void {
  if (event.code === "KeyT") toggleTarget(tokenAt(document.querySelector("#board .token:hover")), event);
  if (event.code === "Delete" && currentUser().isGM)
    for (const token of selection.controlled) void token.document.delete();
}

export function drawBoard(): void {
  const board = find("#board");
  selection.onChange = showSelection;
  presenter.floatText = floatText;
  new DragDrop({ callbacks: { drop: dropActor } }).bind(board);
  board.addEventListener("pointerdown", (event) => {
    if (!closest(event, ".token")) selection.controlled.forEach((token) => token.release());
  });
  delegate(board, "pointerdown", ".token", grab);
  delegate(board, "dblclick", ".token", (node, event) => {
    const token = tokenAt(node);
    const mayView = !closest(event, "button") && token?.object._canView(currentUser(), event);
    return mayView && token?.actor?.sheet?.render({ force: true });
  });
  delegate(board, "click", "[data-command]", (button, event) => {
    const token = tokenAt(button);
    const { command } = button.dataset;
    if (!token || command === "target") return toggleTarget(token, event);
    if (command === "status") return pickStatus(token);
    return command === "bars" ? editBars(token) : command === "combat" ? joinCombat(token) : token.delete();
  });
  drawTokens();
}
