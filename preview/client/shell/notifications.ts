import type { Data } from "../../shared/data.ts";
import { escapeHTML } from "../../shared/html.ts";
import { element, find, html } from "../apps/dom.ts";
import { i18n } from "../core/i18n.ts";

const LIFETIME_MS = 5000;

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

interface Notification {
  message: string;
  pct: number;
  update(change: { pct?: number; message?: string }): void;
  remove(): void;
}

/** The message is HTML, as in Foundry: whoever puts a name into it must escape that name. */
function notify(given: unknown, type = "info", options: NotifyOptions = {}): Notification {
  const node = element(html`<div class="notification ${type} ${options.progress && "progress"}"><p></p></div>`);
  const values = Object.entries(options.format ?? {}).map(([name, value]) => [name, escapeHTML(value)]);
  const text = given instanceof Error ? given.message : String(given);
  const notification: Notification = {
    message: options.format
      ? i18n.format(text, Object.fromEntries(values))
      : options.localize
        ? i18n.localize(text)
        : text,
    pct: 0,
    remove: () => node.remove(),
    update(change) {
      Object.assign(notification, change);
      find("p", node).innerHTML = notification.message;
      node.style.setProperty("--pct", `${notification.pct * 100}%`);
      if (notification.pct >= 1) setTimeout(notification.remove, 500);
    },
  };
  notification.update({});
  node.addEventListener("click", notification.remove);
  find("#notifications").append(node);
  if (!options.permanent && !options.progress) setTimeout(notification.remove, LIFETIME_MS);
  return notification;
}

const ofType = (type: string) => (message: unknown, options?: NotifyOptions) => notify(message, type, options);

export const notifications = {
  notify,
  info: ofType("info"),
  warn: ofType("warning"),
  error: ofType("error"),
  remove: (notification: Notification): void => notification.remove(),
  clear: (): void => find("#notifications").replaceChildren(),
};
