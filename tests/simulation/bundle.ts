import { bundle, type Edit } from "../support/bundle.ts";

export type { Edit };

/** Accounts that keep 30 receipts drop them much more often, and are quicker to simulate. */
export const SHORT_ACCOUNTS: Edit[] = [{ file: "src/books/booking.ts", from: "KEPT = 120", to: "KEPT = 30" }];

/** The real system as one script: headless with a simulated player, or whole. */
export function bundleSystem({ headless = true, edits = [] as Edit[] } = {}): Promise<string> {
  const entry = new URL(headless ? "player.ts" : "../../src/main.ts", import.meta.url);
  return bundle(entry, { name: "player", headless, edits });
}
