import { SYSTEM_ID } from "../platform/system.ts";

/** The version of everything that the system stores. Raise it together with a conversion in `migrations/`. */
export const FORMAT = 3;

/** A world that a later release has stored is opened, but nothing in it is rewritten unasked. */
export const isFromNewerVersion = (): boolean => game.settings.get(SYSTEM_ID, "format") > FORMAT;
