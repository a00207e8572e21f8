// What a GM does with clocks by hand (K1).
import * as v from "valibot";
import { book, type Entry } from "../../books/booking.ts";
import { CLOCK_PATH, type Clock } from "../../data/clocks/clock.ts";
import { allClocks, requireClock } from "../../data/clocks/lookup.ts";
import { saveClock } from "../../data/migrations/save.ts";
import { parseOrRefuse, requireWithin } from "../../data/limits.ts";
import { translate } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { MOST_OPEN_CLOCKS } from "../../rules/clocks.ts";
import { movedBy } from "../../rules/receipts.ts";
import { Text } from "../../text/schemas.ts";
import { inTurn } from "../../platform/in-turn.ts";
import { requireGm } from "../guards.ts";

type Flags = Record<string, Record<string, unknown>>;

const NewClock = v.strictObject({
  name: v.pipe(Text, v.trim()),
  size: v.unknown(),
  hidden: v.optional(v.boolean(), false),
});

/** Clocks are opened in turn, so that several at once neither pass the limit nor make a folder each. */
const OPENING = "opening a clock";

function requireRoom(): void {
  const open = allClocks().filter(({ closed }) => !closed);
  if (open.length >= MOST_OPEN_CLOCKS) throw new Refusal("SC.Clock.Refusal.tooMany", { max: MOST_OPEN_CLOCKS });
}

async function clockFolder(): Promise<string | undefined> {
  const flags: Flags = { [SYSTEM_ID]: { holdsClocks: true } };
  const folder =
    game.folders.find((each) => valueAt(each, `flags.${SYSTEM_ID}.holdsClocks`) === true) ??
    (await Folder.create({ name: translate("SC.Clock.title"), type: "JournalEntry", flags }));
  return folder?.id;
}

/** Resolves to its id, which prepared links may need to have chosen beforehand. */
export async function createClock(given: unknown, id?: string): Promise<string> {
  requireGm();
  const { name, hidden, size: asked } = parseOrRefuse(NewClock, given);
  if (!name) throw new Refusal("SC.Clock.Refusal.unnamed");
  const size = requireWithin("segments", asked);
  return inTurn(OPENING, async () => {
    requireRoom();
    const flags: Flags = { [SYSTEM_ID]: { clock: { size, value: 0, hidden, closed: false } } };
    const entry = await JournalEntry.create(
      { _id: id ?? null, name, folder: await clockFolder(), flags },
      { keepId: Boolean(id) },
    );
    if (!entry) throw new Refusal("SC.Refusal.notSaved");
    return entry.id;
  });
}

export function getClock(id: unknown): { name: string; size: number; value: number } {
  const { name, size, value } = requireClock(id);
  return { name, size, value };
}

/** Books what `draft` works out from the clock as it then stands. */
export async function bookOnClock(id: string, draft: (clock: Clock) => Entry | undefined): Promise<void> {
  await saveClock(requireClock(id).entry);
  await book(
    () => requireClock(id).account,
    () => draft(requireClock(id)),
  );
}

/** Fills segments, or empties them if negative. What a check fills at the same moment stays. */
export async function moveClock(id: string, segments: number): Promise<void> {
  requireGm();
  await bookOnClock(id, ({ closed, size: max, value }) => {
    if (closed) throw new Refusal("SC.Clock.Refusal.closed");
    const by = movedBy(value, { by: segments, max }) - value;
    return by ? { by, max, isAsked: true } : undefined;
  });
}

async function setClock(id: string, name: "hidden" | "closed", value: boolean): Promise<void> {
  requireGm();
  const { entry } = requireClock(id);
  await saveClock(entry);
  await entry.update({ [`${CLOCK_PATH}.${name}`]: value }).catch(console.warn);
  if (requireClock(id)[name] !== value) throw new Refusal("SC.Refusal.notSaved");
}

export const hideClock = (id: string, hidden: boolean): Promise<void> => setClock(id, "hidden", hidden);

export const closeClock = (id: string): Promise<void> => setClock(id, "closed", true);

export const reopenClock = (id: string): Promise<void> =>
  inTurn(OPENING, async () => {
    if (requireClock(id).closed) requireRoom();
    await setClock(id, "closed", false);
  });

export async function deleteClock(id: string): Promise<void> {
  requireGm();
  await requireClock(id).entry.delete();
}
