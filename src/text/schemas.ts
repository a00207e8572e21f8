// The valibot schemas that all data from outside shares: a macro's options, an actor's receipts, an imported file.
import * as v from "valibot";

export const LONGEST_TEXT = 500;

export const Text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
export const Whole = v.pipe(v.number(), v.safeInteger());

export const StoredLabel = v.object({ key: v.string(), name: v.string() });

/** The ids of the users who may know of something; empty for everyone. */
export const Audience = v.array(v.string());
