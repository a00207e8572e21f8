// Draws a link, and answers its clicks.
import { isCreature, type Creature } from "../../data/actors/lookup.ts";
import { keepControlKeys } from "../../platform/keyboard.ts";
import { decodeEntities } from "../../platform/plain-text.ts";
import { Refusal, reporting } from "../../platform/refusal.ts";
import { valueAt } from "../../platform/value-at.ts";
import { warnOfClosed, warnOfFull } from "../../play/clocks/named.ts";
import { resolveHazard, type PreparedHazard } from "../../play/links/hazards.ts";
import { type PreparedRest, resolveRest } from "../../play/links/names.ts";
import { needsRequest, postRequest, rollersOf, sufferers } from "../../play/links/people.ts";
import { type PreparedCheck, resolveLink, termsOf } from "../../play/links/resolve.ts";
import { inflict } from "../../play/uses/hazards.ts";
import { mentionsSecret } from "../../text/check-link-vocabulary.ts";
import { hazardCommandIn, isRestCommand } from "../../text/check-link.ts";
import { openRestWindow } from "../openers.ts";
import { challengeTarget, rollPrepared } from "../rolling/start.ts";
import { elementFrom } from "../templates.ts";
import { viewOf, type LinkView } from "./view.ts";

/** What a check link or a `/check` command does. Each actor rolls the best of what it offers. */
export async function rollFor(
  actors: Creature[],
  link: PreparedCheck,
  byGm: boolean,
  click?: { shiftKey: boolean },
): Promise<void> {
  if (!actors.length) throw new Refusal("SC.Link.nobody");
  const { defence, clocks } = link;
  warnOfClosed(clocks);
  warnOfFull(clocks);
  for (const actor of actors) {
    const options = termsOf(link, byGm);
    if (defence) await challengeTarget(actor, options, { alternatives: defence.traits });
    else await rollPrepared(actor, options, { byGm }, click);
  }
}

type Prepared = PreparedCheck | PreparedHazard | PreparedRest;

type Link = Prepared & {
  label: string;
  /** The document that it stands in. Foundry names none for a chat message. */
  host: unknown;
};

interface BrokenView {
  fault: string;
  /** Nothing is wrong with it, but the world does not play its rule set, or has no rests. */
  isUnplayed: boolean;
  /** For the GM. */
  source: string;
}

// Enriched text travels as a string, and its attributes are there for a player to read.
// So the markup holds a meaningless id, and the options stay here. A link keeps its id from one render to the next.
const ids = new Map<string, string>();
const links = new Map<string, Link>();
const sources = new Map<string, { match: RegExpMatchArray; host: unknown }>();

function idFor(match: RegExpMatchArray, host: unknown): string {
  const key = `${String(valueAt(host, "uuid"))} ${match[0]}`;
  const id = ids.get(key) ?? foundry.utils.randomID();
  ids.set(key, id);
  sources.set(id, { match, host });
  return id;
}

const homeOf = (host: unknown): Creature | undefined => [host, host instanceof Item && host.actor].find(isCreature);

/** In a broken link, any number may be the hidden difficulty, and any word a piece of the cost or of a clock's name. */
function censor(word: string, text: string): string {
  if (game.user.isGM) return word;
  return mentionsSecret(text) ? "…" : word.replace(/\p{N}+/gu, "…");
}

const draw = (view: (LinkView | BrokenView) & { id: string }): Promise<HTMLElement | null> =>
  elementFrom("links/check", view);

async function resolve(command: string, text: string): Promise<Prepared> {
  if (isRestCommand(command)) return resolveRest(text);
  const hazard = hazardCommandIn(command);
  if (hazard) return resolveHazard(hazard, text);
  return resolveLink(text, { quote: (word) => censor(word, text), isLasting: true });
}

export async function enrichLink(match: RegExpMatchArray, options?: object): Promise<HTMLElement | null> {
  const [source, encoded = "", closed, label = ""] = match;
  const text = decodeEntities(encoded);
  const host = valueAt(options, "relativeTo");
  const id = idFor(match, host);
  try {
    if (!closed) throw new Refusal("SC.Link.Fault.unclosed");
    const link = { ...(await resolve(source.slice(2), text)), label, host };
    links.set(id, link);
    // Who wrote it shows only once it is on the page. Until then it is taken for the GM's word, which hides more.
    return await draw({ ...viewOf(link, label, true), id });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const isUnplayed = error.key.startsWith("SC.Refusal.notInPlay.") || error.key === "SC.Rest.none";
    // Without its brackets, so that text which is enriched twice does not turn into a link again.
    return draw({
      id,
      fault: error.message,
      isUnplayed,
      source: game.user.isGM ? source.slice(2).replace("]]", "") : "",
    });
  }
}

/** A player's own text cannot call a task minor, or confirm a difficulty. */
function isGmsWord({ host }: Link, element: HTMLElement): boolean {
  const message = game.messages.get(element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "");
  return game.user.isGM || (message ? Boolean(message.author?.isGM) : valueAt(host, "isOwner") === false);
}

function activate(this: HTMLElement, event: MouseEvent | KeyboardEvent): void {
  if ("key" in event && (event.repeat || !["Enter", " "].includes(event.key))) return;
  event.preventDefault();
  event.stopPropagation();
  // The second click of a double click is no wish to roll twice.
  if (event.detail > 1) return;
  void reporting(async () => {
    const link = links.get(this.parentElement?.dataset.scLink ?? "");
    if (!link) throw new Refusal("SC.Link.stale");
    if ("rest" in link) return openRestWindow(link.rest);
    if ("command" in link) return inflict(sufferers(), link.consequences, link.label.trim() || link.name);
    if (this.dataset.scUse === "request" || needsRequest(link)) return postRequest(link, homeOf(link.host));
    return rollFor(rollersOf(homeOf(link.host)), link, isGmsWord(link, this), event);
  });
}

/** A difficulty that a player has written is no secret from them. */
function showIfPlayers(button: HTMLElement): void {
  const link = links.get(button.parentElement?.dataset.scLink ?? "");
  const label = button.querySelector("span");
  if (!link || !label || isGmsWord(link, button)) return;
  // A document that a player owns, or a message that one wrote. With neither, the author is unknown.
  if (!link.host && !button.closest("[data-message-id]")) return;
  const { text, details } = viewOf(link, link.label, false);
  label.textContent = text;
  button.dataset.tooltipText = details;
}

/** The elements that hold a link, in whichever browser window. */
const holders = new Set<HTMLElement>();

/** Draws the links on screen again: one may have been waiting for a skill, or be of a rule set that is played no more. */
export async function redrawLinks(): Promise<void> {
  for (const holder of [...holders]) {
    const old = holder.querySelector<HTMLElement>("[data-sc-link]");
    const written = sources.get(old?.dataset.scLink ?? "");
    if (!holder.isConnected || !written) {
      holders.delete(holder);
      continue;
    }
    const fresh = await enrichLink(written.match, { relativeTo: written.host });
    if (!fresh || !old || fresh.isEqualNode(old)) continue;
    old.replaceWith(fresh);
    bindLink(holder);
  }
}

/** Foundry calls this whenever the element enters a page. The same listener is only ever added once. */
export function bindLink(element: HTMLElement): void {
  holders.add(element);
  keepControlKeys(element);
  for (const button of element.querySelectorAll<HTMLElement>("[data-sc-use]")) {
    showIfPlayers(button);
    button.addEventListener("click", activate);
    button.addEventListener("keydown", activate);
  }
}
