// Books that arrive from outside: with a duplicate, an import or a restored backup.
import { valueAt } from "../../platform/value-at.ts";
import { isSameJson } from "../../text/same-json.ts";
import type { Creature } from "../actors/lookup.ts";
import { checksOf } from "../messages/check-index.ts";
import { placesOnCards } from "../messages/use.ts";
import { ACTORS_VOLUME, copyOf, readCopiedBooks, type Books } from "./books.ts";
import { lastUseIn } from "./dealt.ts";
import { lastPlaceIn } from "./ledger.ts";
import { pagesOf, type Pages } from "./pages.ts";
import { givenParcels, purchasedParcels } from "./parcels.ts";
import { replacingLink, type Writing } from "./writing.ts";

/** The balance is that of the new data, so no card that is older than it may ever be booked again. */
function closedToOlderCards(pages: Pages, uuid: string, replaced?: Books): Pages {
  const latestCard = checksOf(uuid).at(-1)?.system.at ?? 0;
  const closed = Math.max(latestCard, lastPlaceIn(pages), replaced ? lastPlaceIn(replaced.pages) : 0);
  const parcels = { ...purchasedParcels(pages), ...(replaced && givenParcels(replaced.pages)) };
  const usesClosed = Math.max(
    placesOnCards().get(uuid) ?? 0,
    lastUseIn(pages),
    replaced ? lastUseIn(replaced.pages) : 0,
  );
  return pagesOf({ ...pages, parcels }, { marks: { closed, ...(usesClosed && { usesClosed }) } });
}

/** For an actor about to be created. `uuid` is given if it takes the place of a deleted one. Nothing for blank books. */
export function booksOfNewActor({ system }: Creature, uuid?: string): Writing | undefined {
  const { chain, pages } = readCopiedBooks(system._source);
  const isUsed = chain.head || lastPlaceIn(pages) || Object.keys(pages.attempts).length;
  if (!isUsed && !(uuid && (checksOf(uuid).length || placesOnCards().has(uuid)))) return undefined;
  return replacingLink(ACTORS_VOLUME, uuid ? closedToOlderCards(pages, uuid) : copyOf(pages), chain.height);
}

/** For an update that is not a booking. Nothing if it leaves the books as they are. */
export function booksOfImport(actor: Creature, system: unknown, replacesAll: boolean): Writing | undefined {
  const bringsLedger = replacesAll || valueAt(system, "chance.ledger.opening") !== undefined;
  if (!bringsLedger && !valueAt(system, "books")) return undefined;
  const replaced = actor.system.ledgers;
  const { volume, chain, pages } = readCopiedBooks(system);
  // A blank actor has no card to close the books to, and no link under way.
  const isBlank = !replaced.chain.head && !checksOf(actor.uuid).length;
  if (isBlank && replacesAll && volume === replaced.volume) return undefined;
  // A stray link or two are no books to replace these with.
  if (!bringsLedger && !chain.head) return undefined;
  // Merging the books into themselves changes nothing. Replacing them with themselves drops any link still under way.
  const isSame = isSameJson([chain.head, pages], [replaced.chain.head, replaced.pages]);
  if (isSame && !replacesAll) return undefined;
  const closed = closedToOlderCards(pages, actor.uuid, replaced);
  return replacingLink(replaced.volume, closed, Math.max(chain.height, replaced.chain.height));
}
