// What a GM does with clocks by hand (K1).
import * as v from "valibot";
import { allClocks } from "../../data/clocks/lookup.ts";
import { firstClockLink } from "../../data/clocks/writing.ts";
import { parseOrRefuse, requireWithin } from "../../data/limits.ts";
import { translate } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { valueAt } from "../../platform/value-at.ts";
import { MOST_OPEN_CLOCKS, valueAfter } from "../../rules/clocks.ts";
import { Text } from "../../text/schemas.ts";
import { inTurn } from "../books/commit.ts";
import { requireGm } from "../guards.ts";
import { commitClock, requireClock } from "./commit.ts";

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
  const flags: Record<string, Record<string, unknown>> = { [SYSTEM_ID]: { holdsClocks: true } };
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
    const { flags } = firstClockLink({ size, value: 0, hidden, closed: false, shares: {} });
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

/** It moves the clock as it then stands, so that a check's tick at the same moment stays. */
export async function tickClock(id: string, ticks: number): Promise<void> {
  requireGm();
  await commitClock(id, (clock) => {
    if (clock.closed) throw new Refusal("SC.Clock.Refusal.closed");
    const value = valueAfter(clock, ticks);
    return value === clock.value ? null : { value };
  });
}

export async function hideClock(id: string, hidden: boolean): Promise<void> {
  requireGm();
  await commitClock(id, (clock) => (clock.hidden === hidden ? null : { hidden }));
}

export async function closeClock(id: string): Promise<void> {
  requireGm();
  await commitClock(id, ({ closed }) => (closed ? null : { closed: true }));
}

export async function reopenClock(id: string): Promise<void> {
  requireGm();
  await inTurn(OPENING, () =>
    commitClock(id, ({ closed }) => {
      if (!closed) return null;
      requireRoom();
      return { closed: false };
    }),
  );
}

export async function deleteClock(id: string): Promise<void> {
  requireGm();
  await requireClock(id).entry.delete();
}
