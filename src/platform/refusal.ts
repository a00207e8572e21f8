import { translate, type Placeholders } from "./i18n.ts";

/** A "no" with a reason for the user. It keeps its key, so that another client can say it in another language. */
export class Refusal extends Error {
  constructor(
    readonly key: string,
    readonly placeholders: Placeholders = {},
  ) {
    super(translate(key, placeholders));
  }
}

/** Notifications are HTML, and names in them are users' text. */
export function notify(kind: "info" | "warn" | "error", text: string): void {
  ui.notifications[kind](foundry.utils.escapeHTML(text), { console: false });
}

export function report(error: unknown): void {
  if (error instanceof Refusal) return notify("warn", error.message);
  console.error(error);
  notify("error", translate("SC.Refusal.unexpected"));
}

/** Runs what a user asked for and tells them if it was refused. Resolves to undefined in that case. */
export async function reporting<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    report(error);
    return undefined;
  }
}

/** For previews, which show a refusal in place of a result. */
export function orRefusal<T>(action: () => T): T | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** For callers that have no use for the reason. */
export function unlessRefused<T>(action: () => T): T | undefined {
  const result = orRefusal(action);
  return result instanceof Refusal ? undefined : result;
}
